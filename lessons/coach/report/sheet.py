"""The report as a CSV file for Excel: a line for every file."""

import csv
import io
import re

from coach.course import lessons
from coach.report.marking import Report
from coach.report.words import plain

START = '"Student","Game","Lesson"'
# What Excel would take for a formula, a number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE+-]*\d$")


def cell(value: object) -> object:
    if isinstance(value, int):
        return value
    text = plain(value)
    return f"'{text}" if NOT_TEXT.match(text) else text


def render(report: Report) -> str:
    longest = max((len(lessons(game)) for game in report.games()), default=0)
    heads = ["Student", "Game", "Lesson", "Status", "Task"]
    heads += [f"Lesson {number}" for number in range(1, longest + 1)]
    heads += ["Message", "Notes", "File"]
    lines: list[dict[str, object]] = []
    for game, rows in report.games().items():
        lines += [
            {
                "Student": row.name,
                "Game": game.title(),
                "Lesson": row.lesson.number,
                "Status": row.status,
                "Task": row.stuck.task.name if row.stuck else "",
                **{f"Lesson {n.number}": row.state_of(n) for n in lessons(game)},
                "Message": row.message,
                "Notes": " ".join(row.notes),
                "File": row.place,
            }
            for row in rows
        ]
    lines += [
        {"Status": "other file", "Notes": aside.reason, "File": aside.place}
        for aside in report.asides
    ]
    text = io.StringIO()
    writer = csv.DictWriter(text, heads, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({head: cell(line[head]) for head in line} for line in lines)
    return f"\ufeff{text.getvalue()}"  # without a BOM, Excel garbles accents
