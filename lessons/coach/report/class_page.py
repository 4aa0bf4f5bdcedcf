"""The report as one page to print or send. It opens with who needs help with what."""

import html
from collections.abc import Iterator

from coach.classroom.grouping import grouped
from coach.classroom.marking import Marked, count
from coach.classroom.register import Register
from coach.classroom.rows import Row
from coach.report.contents import Report, lines_under
from coach.report.markup import SIGNS, document, prose, sign, text
from coach.report.reteach import Topic, cause_of, names_in, topics
from coach.report.wording import NO_PROGRAMS, failure_to_show, now, word_for
from coach.verdict.standing import TaskState
from words import plural


def topic_card(topic: Topic, rows: list[Row]) -> str:
    causes = ""
    for cause, who in grouped(rows, cause_of).items():
        causes += f"""<li>
<p class="who">{text(names_in(who))}</p>
<p>{prose(cause.advice)}</p>
<p class="belief">{prose(cause.belief)}</p>
</li>"""
    number, noun = plural(len(rows), "student").split()
    return f"""<article class="{"calm" if topic.is_untried else ""}">
<p class="tally"><b>{number}</b>{noun}</p>
<div><h4>{prose(topic.title)}</h4><ul>{causes}</ul></div>
</article>"""


def who_needs_help(title: str, rows: list[Row]) -> str:
    checked = [row.file for row in rows if row.file.result.was_checked]
    stuck = [file for file in checked if failure_to_show(file.verdict)]
    done = [file for file in checked if file.standing.won]
    cards = "".join(topic_card(*each) for each in topics(rows).items())
    return f"""<h3>{text(title)} <small>
{plural(len(rows), "student")} · {len(stuck)} stuck · {len(done)} finished</small></h3>
<div class="cards">{cards or "<p>No check failed.</p>"}</div>"""


def register_lists(register: Register) -> Iterator[str]:
    if not register:
        yield "<p>Everybody handed something in, and every file is matched.</p>"
    for heading, entries in register.items():
        yield f"<div><h4>{heading} <small>{len(entries)}</small></h4><ul>"
        for name, more in entries:
            yield f"<li>{text(name)}<small>{text(more)}</small></li>"
        yield "</ul></div>"


def column_class(each: TaskState) -> str:
    """A gap goes before each lesson's first task."""
    return "first" if each.task is each.lesson.tasks[0] else ""


def table_head(file: Marked) -> str:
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
<tr class="lessons"><th>Lesson</th><th class="total"></th>{lessons}</tr>
<tr class="tasks">
<th>Student</th><th class="total">Points<small>of {file.out_of}</small></th>{tasks}
</tr>
</thead>"""


def student_lines(row: Row) -> str:
    file = row.file
    more = ""
    if row.best is not file:
        more = f"best {row.best.total}"
    elif file.extra:
        more = f"+{file.extra} extra"
    cells = [f'<td class="{column_class(t)}">{sign(t.state)}</td>' for t in file.tasks]
    return f"""<tbody>
<tr>
<th scope="row">{text(row.student.name)}<small>{text(now(file))}</small></th>
<td class="total">{file.total}<small>{more}</small></td>{"".join(cells)}
</tr>
<tr class="notes"><td colspan="{len(cells) + 2}">
<span class="file">{text(file.hand_in.place)}</span> {prose(" ".join(lines_under(row)))}
</td></tr>
</tbody>"""


def marks_section(title: str, rows: list[Row]) -> str:
    key = [f"<li>{sign(state)}{word_for(state)}</li>" for state in SIGNS]
    columns = zip(*(row.file.tasks for row in rows))
    sums = [f"<td>{count(column)}</td>" for column in columns]
    return f"""<section class="marks">
<h2>Marks for {text(title)} <small>a point for each task that passes</small></h2>
<ul class="key">{"".join(key)}</ul>
<div class="grid"><table>
{table_head(rows[0].file)}
{"".join(map(student_lines, rows))}
<tbody class="sums"><tr><th>Passed</th><td></td>{"".join(sums)}</tr></tbody>
</table></div>
</section>"""


def parts_of(report: Report) -> Iterator[str]:
    for notice in report.notices:
        yield f'<p class="notice">{text(notice)}</p>'
    yield "<section><h2>Who needs help with what</h2>"
    for title, rows in report.courses.items():
        yield who_needs_help(title, rows)
    if not report.rows:
        yield f"<p>{NO_PROGRAMS}</p>"
    yield "</section>"
    if report.roster:
        yield '<section><h2>Roster</h2><div class="register">'
        yield from register_lists(report.register)
        yield "</div></section>"
    for title, rows in report.courses.items():
        yield marks_section(title, rows)
    if report.asides:
        yield f"""<section class="others">
<h2>Other files <small>{len(report.asides)}</small></h2><table>"""
        for aside in report.asides:
            yield f"""<tr class="{"routine" if aside.routine else ""}">
<td>{text(aside.place)}</td><td>{text(aside.reason)}</td></tr>"""
        yield "</table></section>"


def render(report: Report) -> str:
    return document("class report", report.title, "\n".join(parts_of(report)))
