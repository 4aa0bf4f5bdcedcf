"""The report as a CSV file for Excel: a line for every student and every file."""

import csv
import io
import re

from coach.report.marking import FILLED
from coach.report.rows import ABSENT, Report, Row
from coach.report.wording import plain
from coach.verdict.results import NOT_CHECKED

# What Excel would take for a formula, a number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE+-]*\d$")
FIRST = ["Student", "Game", "Lesson", "Status", "Task", "Points", "Out of", "Best"]
FIRST += ["Extra points", "Filled in by the kit", "Roster"]
LAST = ["Message", "Notes", "File"]


def cell(value: object) -> object:
    if isinstance(value, int):
        return value
    text = plain(value)
    return f"'{text}" if NOT_TEXT.match(text) else text


def line_of(title: str, row: Row, has_roster: bool) -> dict[str, object]:
    file, student = row.file, row.student
    match = "matched" if student.person else "ambiguous" if student.maybe else "nobody"
    where = "project" if file.lesson.project else file.lesson.number
    values = [student.name, title, where, file.status]
    values += [file.stuck.task.name if file.stuck else "", file.total, file.out_of]
    values += [row.versions.best.total, file.extra, ", ".join(file.filled)]
    line = dict(zip(FIRST, [*values, match * has_roster]))
    line |= {each.place.title(): file.state_of(each) for each in file.course}
    for mark in file.marks:
        value = mark.state if mark.state in (NOT_CHECKED, FILLED) else mark.points
        number = f" {mark.lesson.number}" * (not mark.lesson.project)
        line[f"{title}{number}: {mark.task.name}"] = value
    return line | dict(
        zip(LAST, [file.message, " ".join(row.notes), file.hand_in.place])
    )


def render(report: Report) -> str:
    has_roster = any(student.person for student in report.students)
    lines = [
        line_of(title, row, has_roster)
        for title, rows in report.courses.items()
        for row in rows
    ]
    middle = dict.fromkeys(h for line in lines for h in line if h not in FIRST + LAST)
    heads = FIRST + sorted(middle, key=lambda head: ":" in head) + LAST
    lines += [
        {"Student": name, "Status": heading.lower(), "Notes": more}
        for heading in ABSENT
        for name, more in report.register.get(heading, [])
    ]
    lines += [
        {"Status": "other file", "Notes": aside.reason, "File": aside.place}
        for aside in report.asides
    ]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(cell, heads))
    writer.writerows([cell(line.get(head, "")) for head in heads] for line in lines)
    return f"\ufeff{text.getvalue()}"  # without a BOM, Excel garbles accents
