"""A page to hand back to one student. It shows no path, and nobody else's name."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from coach.classroom.marking import Marked, count
from coach.classroom.rows import Row
from coach.page.boards import compared
from coach.page.svg import svg
from coach.report.contents import Report
from coach.report.hiding import Names
from coach.report.markup import document, prose, sign, text
from coach.report.safe_text import plain
from coach.report.wording import allowance, failure_to_show, next_step
from coach.verdict.results import NOT_CHECKED
from coach.verdict.standing import FILLED
from coach.verdict.story import Board, story_of

KEY = {
    FILLED: "filled in by the kit, so it earns nothing until you rewrite it",
    NOT_CHECKED: "not checked, so neither passed nor failed",
}
NO_WORK = "No program of yours was found. If you handed one in, tell your teacher."
MOST_LINES = 12  # in a listing
Hide = Callable[[str], str]  # takes classmates' names out of some text


def board(each: Board, game: str) -> str:
    """Return a picture as cells, with those that differ from its `other` ringed."""
    drawn = svg(compared(game, each.picture, each.other or each.picture))
    return f"<figure><figcaption>{each.title.title()}</figcaption>{drawn}</figure>"


def listing(title: str, code: str) -> str:
    if not code.strip():
        return ""
    lines = code.rstrip().expandtabs(4).split("\n")
    shown = "\n".join(map(text, lines[:MOST_LINES]))
    return f"<div><h4>{title}</h4><pre>{shown}</pre></div>"


def what_went_wrong(file: Marked, hide: Hide) -> str:
    verdict = file.verdict
    failure = failure_to_show(verdict)
    if not failure:
        return ""
    heading = "The first thing to mend" if file.result.was_checked else verdict.heading
    if verdict.task:
        heading += f": `{verdict.task.task.name}`"
    story = story_of(failure)
    boards = [board(each, file.lesson.game) for each in story.boards]
    values = listing("Expected", story.expected) + listing("Yours", hide(story.yours))
    return f"""<h3>{prose(heading)}</h3>
<div class="failure">
<p>{prose(hide(story.advice))}</p>
{listing(f"Line {story.line} of your file", hide(story.code))}
{listing("Try", hide(story.fix))}
{listing("The check ran", story.call)}
<div class="boards">{"".join(boards)}</div>
<div class="pair">{values}</div>
</div>"""


def task_lists(file: Marked) -> Iterator[str]:
    for lesson in file.course:
        title = lesson.title
        if file.program.kind.has_lessons:
            title = f"{'Bonus' if lesson.bonus else lesson.number}. {title}"
        yield f"<div><h4>{text(title)}</h4><ul>"
        for each in file.standing.tasks_of(lesson):
            yield f"<li>{sign(each.state)}<code>{text(each.task.name)}</code></li>"
        yield "</ul></div>"


def notes(row: Row) -> Iterator[str]:
    file = row.file
    if row.rivals:
        yield "You sent several files."
        if file.program.kind.has_lessons:
            yield f"This one is at {file.lesson.place}."
    if row.best is not file:
        yield f"Another of your files earned more: {row.best.total} points."
    yield allowance(file)
    if file.extra:
        yield f"You also earned {file.extra} extra, which the total leaves out."


def course_section(row: Row, hide: Hide) -> str:
    file = row.file
    key = [f"<li>{sign(s)}{KEY[s]}</li>" for s in KEY if count(file.tasks, s)]
    return f"""<section>
<div class="top">
<h2>{text(file.lesson.course)} <small>{text(row.student.short)}</small></h2>
<p class="score"><b>{file.total}</b> of {file.out_of} points</p>
</div>
<p>{text(" ".join(notes(row)))}</p>
<h3>What passed</h3>
<div class="lessons">{"".join(task_lists(file))}</div>
<ul class="key">{"".join(key)}</ul>
{what_went_wrong(file, hide)}
<div class="next"><h3>Your next step</h3>{prose(next_step(file))}</div>
</section>"""


def render(report: Report, folder: Path) -> dict[Path, str]:
    """Return each student's page, by its path in `folder`."""
    names = Names(report.students)
    pages = {}
    used = Counter[str]()
    for student in report.students:
        hide = partial(names.hidden, student)
        sections = [
            course_section(r, hide) for r in report.rows if r.student is student
        ]
        stem = re.sub(r'[<>:"/\\|?*. ]+', " ", plain(student.short))[:50].strip()
        name = f"{stem} feedback"
        used[stem.casefold()] += 1
        if used[stem.casefold()] > 1:
            name += f" {used[stem.casefold()]}"
        page = document("feedback", student.short, "".join(sections) or NO_WORK)
        pages[folder / f"{name}.html"] = page
    return pages
