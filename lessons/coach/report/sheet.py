"""The report as a CSV file for Excel: a line for each student or other file."""

import csv
import io
import re

from coach.classroom.classwork import Classwork
from coach.classroom.rows import Row
from coach.classroom.rubric import RUBRIC
from coach.report.contents import notes_on, notes_on_mark, other_files
from coach.report.safe_text import plain
from coach.report.wording import (
    each_challenge,
    how_each_was_done,
    message,
    status,
    stuck_on,
    word_for,
)
from coach.verdict.challenges import CLAIMED, PASSED
from coach.verdict.results import DONE, FAILED
from coach.verdict.standing import NOT_STARTED

# What Excel would take for a formula, a number or a date.
NOT_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\d\s.,:/%eE+-]*\d$")
# The columns before and after those for each lesson and task.
FIRST = [
    "Student", "Game", "Lesson", "Status", "Task", "Points", "Out of", "Best",
    "Extra points", "Filled in by the kit", "Roster", "Up to lesson",
    "Questions right", "Questions asked",
    "Challenges checked", "Challenges by own word",
    *(each.name for each in RUBRIC), "Rubric", "Rubric out of", "Comment",
]  # fmt: skip
LAST = ["By idea", "Challenges", "How it was done", "Message", "Notes", "File"]
POINTS = {DONE: 1, FAILED: 0, NOT_STARTED: 0}  # any other state is given in words


def cell(value: object) -> object:
    if isinstance(value, int):
        return value
    text = plain(value)
    return f"'{text}" if NOT_TEXT.match(text) else text


def line_of(row: Row) -> dict[str, object]:
    file, student = row.file, row.student
    has_lessons = file.program.kind.has_lessons
    stuck = stuck_on(file.verdict)
    line: dict[str, object] = {
        "Student": student.name,
        "Game": file.lesson.course,
        "Lesson": file.lesson.number if has_lessons else file.lesson.place,
        "Status": status(file),
        "Task": stuck.task.name if stuck else "",
        "Points": file.total,
        "Out of": file.out_of,
        "Best": row.best.total,
        "Extra points": file.extra if file.result.was_checked else "",
        "Filled in by the kit": ", ".join(file.standing.filled),
        "Up to lesson": file.up_to or "",
        "Comment": " ".join(row.mark.comment.split()),
        "How it was done": how_each_was_done(row),
        "Message": message(file),
        "Notes": " ".join([*notes_on_mark(row), *notes_on(row)]),
        "File": file.hand_in.place,
    }
    if not student.is_settled:
        line["Roster"] = "unsettled"
    elif student.person:
        line["Roster"] = "matched"
    if row.record.ideas:
        line["Questions right"] = row.record.questions.right
        line["Questions asked"] = row.record.questions.asked
        line["By idea"] = "; ".join(f"{i}: {n}" for i, n in row.record.ideas.items())
    if hows := list(row.record.challenges.values()):
        line["Challenges checked"] = hows.count(PASSED)
        line["Challenges by own word"] = hows.count(CLAIMED)
        line["Challenges"] = "; ".join(each_challenge(row))
    if row.mark.levels:
        line |= {each.name: level for each, level in row.mark.given.items()}
        line |= {"Rubric": row.mark.total, "Rubric out of": row.mark.out_of}
    points = POINTS if file.result.was_checked else {}
    for lesson, task, state in file.tasks:
        line[lesson.place.title()] = word_for(file.standing.state_of(lesson))
        where = f"{lesson.course} {lesson.number}" if has_lessons else lesson.course
        line[f"{where}: {task.name}"] = points.get(state, state)
    return line


def render(work: Classwork) -> str:
    lines = [line_of(row) for rows in work.courses.values() for row in rows]
    middle = dict.fromkeys(h for line in lines for h in line if h not in FIRST + LAST)
    lessons_then_tasks = sorted(middle, key=lambda head: ":" in head)
    heads = FIRST + lessons_then_tasks + LAST
    for student, why, leads in work.absent:
        lines.append({"Student": student.name, "Status": why.lower(), "Notes": leads})
    for aside in other_files(work):
        lines.append(
            {"Status": "other file", "Notes": aside.reason, "File": aside.place}
        )
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(cell, heads))
    for line in lines:
        writer.writerow(cell(line.get(head, "")) for head in heads)
    return f"\ufeff{text.getvalue()}"  # without a BOM, Excel garbles accents
