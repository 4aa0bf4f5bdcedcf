"""A page to hand back to one student. All that it shows is from their own row."""

import re
from collections import Counter
from collections.abc import Iterator

from coach.classroom.classwork import Classwork, course_of
from coach.classroom.downloads import MOODLE
from coach.classroom.marking import Marked, count
from coach.classroom.owners import Student
from coach.classroom.rows import Row
from coach.classroom.rubric import LEVELS
from coach.page.boards import compared
from coach.page.svg import svg
from coach.report.contents import is_signed_by_another
from coach.report.markup import bar, document, prose, sign, text
from coach.report.safe_text import plain
from coach.report.wording import allowance, each_challenge, failure_to_show, next_step
from coach.verdict.results import NOT_CHECKED
from coach.verdict.standing import FILLED
from coach.verdict.story import Board, story_of

KEY = {
    FILLED: "filled in by the kit, so it earns nothing until you rewrite it",
    NOT_CHECKED: "not checked, so neither passed nor failed",
}
NO_WORK = "No program is known to be yours. If you handed one in, tell your teacher."
MOST_LINES = 12  # in a listing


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


def what_went_wrong(file: Marked) -> str:
    verdict = file.verdict
    failure = failure_to_show(verdict)
    if not failure:
        return ""
    heading = "The first thing to mend" if file.result.was_checked else verdict.heading
    if verdict.task:
        heading += f": `{verdict.task.task.name}`"
    story = story_of(failure)
    boards = [board(each, file.lesson.game) for each in story.boards]
    values = listing("Expected", story.expected) + listing("Yours", story.yours)
    return f"""<h3>{prose(heading)}</h3>
<div class="failure">
<p>{prose(story.advice)}</p>
{listing(f"Line {story.line} of your file", story.code)}
{listing("Try", story.fix)}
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


def from_the_teacher(row: Row) -> Iterator[str]:
    mark = row.mark
    if row.has_changed:
        yield "<h3>From your teacher <small>on an earlier version</small></h3>"
    elif not mark.is_blank:
        yield "<h3>From your teacher</h3>"
    if mark.comment:
        lines = "<br>".join(map(prose, mark.comment.splitlines()))
        yield f'<p class="comment">{lines}</p>'
    if mark.levels:
        yield '<table class="rubric">'
        for each, level in mark.given.items():
            yield f"""<tr><th>{each.name}</th>
<td><b>{LEVELS[level]}.</b> {each.words_for(level)}</td></tr>"""
        yield f"<tr><th>Marks</th><td><b>{mark.total} of {mark.out_of}</b></td></tr>"
        yield "</table>"


def their_record(row: Row) -> Iterator[str]:
    if row.partners or is_signed_by_another(row):
        return  # it may be a classmate's record
    if row.record.ideas:
        yield """<h3>Questions on your code <small>at your first try</small></h3>
<ul class="ideas">"""
        for idea, tally in row.record.ideas.items():
            yield f"<li><h4>{prose(idea)}</h4>{bar(tally)}</li>"
        yield "</ul>"
    if challenges := each_challenge(row, "your own word"):
        yield '<h3>Challenges that you did</h3><ul class="how">'
        yield from (f"<li>{text(each)}</li>" for each in challenges)
        yield "</ul>"
    if row.record.how:
        yield """<h3>How you worked <small>none of this costs points</small></h3>
<ul class="how">"""
        for task, how in row.record.how.items():
            yield f"<li><code>{text(task)}</code> {how}</li>"
        yield "</ul>"


def course_section(row: Row) -> str:
    file = row.file
    key = [f"<li>{sign(s)}{KEY[s]}</li>" for s in KEY if count(file.tasks, s)]
    return f"""<section>
<div class="top">
<h2>{text(course_of(row))} <small>{text(row.student.name)}</small></h2>
<p class="score"><b>{file.total}</b> of {file.out_of} points</p>
</div>
<p>{text(" ".join(notes(row)))}</p>
<div class="next"><h3>Your next step</h3>{prose(next_step(file))}</div>
{"".join(from_the_teacher(row))}
{what_went_wrong(file)}
<h3>What passed</h3>
<div class="lessons">{"".join(task_lists(file))}</div>
<ul class="key">{"".join(key)}</ul>
{"".join(their_record(row))}
</section>"""


def page_for(student: Student, work: Classwork) -> str:
    sections = [course_section(row) for row in work.rows if row.student is student]
    return document("feedback", student.name, "".join(sections) or NO_WORK)


def as_file_name(name: str) -> str:
    return re.sub(r'[<>:"/\\|?*. ]+', " ", plain(name))[:50].strip()


def render(work: Classwork) -> dict[str, str]:
    """Return each student's page, by its file's name. An unsettled file has none."""
    pages = {}
    used = Counter[str]()
    for student in work.students:
        if student.is_settled:
            stem = as_file_name(student.name)
            used[stem.casefold()] += 1
            number = f" {used[stem.casefold()]}" if used[stem.casefold()] > 1 else ""
            pages[f"{stem} feedback{number}.html"] = page_for(student, work)
    return pages


def moodle_id(student: Student, work: Classwork) -> str:
    """Return the student's id in the worksheet, or else in their own download."""
    if student.person and work.roster and work.roster.system == MOODLE:
        return student.person.account
    accounts = filter(None, map(work.owners.accounts.get, student.own))
    ids = {account.id for account in accounts if account.system == MOODLE}
    return ids.pop() if len(ids) == 1 else ""


def for_moodle(work: Classwork) -> dict[str, str]:
    """Return the pages by the paths that Moodle needs in a zip of feedback files."""
    pages = {}
    for student in work.students:
        number = moodle_id(student, work)
        if number and student.is_settled and student.hand_ins:
            name = as_file_name(student.name.replace("_", " "))
            path = f"{name}_{number}_assignsubmission_file/feedback.html"
            pages[path] = page_for(student, work)
    return pages
