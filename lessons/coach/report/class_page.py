"""The report as one page to print or send. It opens with who needs help with what."""

import html
from collections.abc import Iterator

from coach.classroom.classwork import Classwork
from coach.classroom.marking import Marked, count
from coach.classroom.rows import Row
from coach.classroom.understanding import Tally
from coach.report.contents import (
    how_to_settle,
    lines_under,
    notices,
    other_files,
    register,
)
from coach.report.markup import SIGNS, bar, document, prose, sign, text
from coach.report.reteach import Topic, causes, ideas, needs_help, topics
from coach.report.wording import (
    ABOUT_THE_RECORD,
    NO_PROGRAMS,
    challenges_done,
    failure_to_show,
    now,
    word_for,
)
from coach.verdict.standing import TaskState
from words import plural


def who(rows: list[Row]) -> str:
    """Each name has a box of its own, as it may have a comma in it."""
    names = [f"<span>{text(row.student.name)}</span>" for row in rows]
    return f'<p class="who">{" ".join(names)}</p>'


def topic_card(topic: Topic, rows: list[Row]) -> str:
    items = ""
    for cause in causes(rows):
        items += f"""<li>
{who(cause.rows)}
<p>{prose(cause.advice)}</p>
<p class="belief">{prose(cause.belief)}</p>
</li>"""
    number, noun = plural(len(rows), "student").split()
    return f"""<article class="{"calm" if topic.is_untried else ""}">
<p class="tally"><b>{number}</b>{noun}</p>
<div><h4>{prose(topic.title)}</h4><ul>{items}</ul></div>
</article>"""


def who_needs_help(title: str, rows: list[Row]) -> str:
    checked = [r.file for r in rows if r.file.result.was_checked and needs_help(r)]
    stuck = [file for file in checked if failure_to_show(file.verdict)]
    done = [row for row in rows if row.file.points == row.file.out_of]
    cards = "".join(topic_card(*each) for each in topics(rows).items())
    return f"""<h3>{text(title)} <small>{plural(len(rows), "student")}
· {len(stuck)} stuck · {len(done)} with every point</small></h3>
<div class="cards">{cards or "<p>No check failed.</p>"}</div>"""


def register_section(work: Classwork) -> Iterator[str]:
    yield "<section><h2>Whose work</h2>"
    if work.unsettled:
        yield f'<p class="notice">{text(how_to_settle(work))}</p>'
    elif not work.absent:
        yield "<p>Everybody handed something in, and every file is matched.</p>"
    yield '<div class="register">'
    for heading, entries in register(work).items():
        yield f"<div><h4>{heading} <small>{len(entries)}</small></h4><ul>"
        for name, more in entries:
            yield f"<li>{text(name)}<small>{text(more)}</small></li>"
        yield "</ul></div>"
    yield "</div></section>"


def understanding_section(title: str, rows: list[Row]) -> str:
    lines = ""
    for idea in ideas(rows):
        lines += f"""<li><h4>{prose(idea.name)}</h4>{bar(idea.tally)}
{who(idea.missed_by)}</li>"""
    if not lines:
        return ""
    return f"""<section>
<h2>Understanding in {text(title)} <small>by idea, with who missed one</small></h2>
<p class="about">{ABOUT_THE_RECORD}</p>
<ul class="ideas">{lines}</ul>
</section>"""


def column_class(each: TaskState) -> str:
    """A gap goes before each lesson's first task."""
    return "first" if each.task is each.lesson.tasks[0] else ""


def scores_of(row: Row) -> dict[str, Tally]:
    """Return what stands beside the points, by its heading."""
    rubric = Tally(row.mark.total, row.mark.out_of)
    return {"Questions": row.record.questions, "Rubric": rubric}


def table_head(file: Marked, scores: list[str]) -> str:
    beside = "".join(f'<th class="total">{name}</th>' for name in scores)
    lessons = ""
    for lesson in file.course:
        name = lesson.number if file.program.kind.has_lessons else lesson.place.title()
        lessons += f"""<th class="first" colspan="{len(lesson.tasks)}"
title="{html.escape(lesson.title)}">{"Bonus" if lesson.bonus else name}</th>"""
    tasks = ""
    for each in file.tasks:
        extra = "" if each in file.counted else "extra"
        tasks += f"""<th class="{column_class(each)} {extra}" scope="col">
<span>{text(each.task.name)}</span></th>"""
    return f"""<thead>
<tr class="lessons"><th>Lesson</th><th colspan="{len(scores) + 1}"></th>{lessons}</tr>
<tr class="tasks">
<th>Student</th><th class="total">Points<small>of {file.out_of}</small></th>
{beside}{tasks}
</tr>
</thead>"""


def record_of(row: Row) -> str:
    """Return how each task was done, and the teacher's own comment."""
    parts = [
        f"<li><code>{text(task)}</code> {how}</li>"
        for task, how in row.record.how.items()
    ]
    if challenges := challenges_done(row):
        parts.append(f"<li>{text(challenges)}</li>")
    return f"""<ul class="how">{"".join(parts)}</ul>
<p class="comment">{text(" ".join(row.mark.comment.split()))}</p>"""


def student_lines(row: Row, scores: list[str]) -> str:
    file = row.file
    more = ""
    if row.best is not file:
        more = f"best {row.best.total}"
    elif file.extra:
        more = f"+{file.extra} extra"
    cells = []
    for name in scores:
        tally = scores_of(row)[name]
        shown = f"{tally.right}<small>of {tally.asked}</small>" if tally.asked else "–"
        cells.append(f'<td class="total beside">{shown}</td>')
    cells += [f'<td class="{column_class(t)}">{sign(t.state)}</td>' for t in file.tasks]
    return f"""<tbody>
<tr>
<th scope="row">{text(row.student.name)}<small>{text(now(file))}</small></th>
<td class="total">{file.total}<small>{more}</small></td>{"".join(cells)}
</tr>
<tr class="notes"><td colspan="{len(cells) + 2}"><div>
<span class="file">{text(file.hand_in.place)}</span> {prose(" ".join(lines_under(row)))}
{record_of(row)}</div></td></tr>
</tbody>"""


def marks_section(title: str, rows: list[Row]) -> str:
    key = [f"<li>{sign(state)}{word_for(state)}</li>" for state in SIGNS]
    columns = zip(*(row.file.tasks for row in rows))
    sums = [f"<td>{count(column)}</td>" for column in columns]
    scores = [n for n in scores_of(rows[0]) if any(scores_of(r)[n].asked for r in rows)]
    return f"""<section class="marks">
<h2>Marks for {text(title)} <small>a point for each task that passes</small></h2>
<ul class="key">{"".join(key)}</ul>
<div class="grid" tabindex="0"><table>
{table_head(rows[0].file, scores)}
{"".join(student_lines(row, scores) for row in rows)}
<tbody class="sums"><tr><th>Passed</th>
<td colspan="{len(scores) + 1}"></td>{"".join(sums)}</tr></tbody>
</table></div>
</section>"""


def parts_of(work: Classwork) -> Iterator[str]:
    for notice in notices(work):
        yield f'<p class="notice">{text(notice)}</p>'
    yield "<section><h2>Who needs help with what</h2>"
    for title, rows in work.courses.items():
        yield who_needs_help(title, rows)
    if not work.rows:
        yield f"<p>{NO_PROGRAMS}</p>"
    yield "</section>"
    if work.roster or register(work):
        yield from register_section(work)
    for title, rows in work.courses.items():
        yield understanding_section(title, rows)
        yield marks_section(title, rows)
    if asides := other_files(work):
        yield """<section class="others">
<h2>Other files</h2><table>"""
        for aside in asides:
            yield f"<tr><td>{text(aside.place)}</td><td>{text(aside.reason)}</td></tr>"
        yield "</table></section>"


def render(work: Classwork) -> str:
    return document("class report", work.path.name, "\n".join(parts_of(work)))
