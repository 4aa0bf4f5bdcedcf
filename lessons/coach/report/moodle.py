"""Fill in Moodle's offline grading worksheet. Moodle leaves a blank grade as it was."""

import csv
import html
import io
import re
from collections import defaultdict
from itertools import starmap, zip_longest

from coach.classroom.grouping import grouped
from coach.classroom.roster import Roster
from coach.classroom.rows import Row
from coach.report.contents import Report
from coach.report.wording import outcome

START = "Identifier,"
FORMULA = re.compile(r"\s*([=+@]|-.)")  # a lone dash is how Moodle writes "never"
COMMENTS = "feedbackcomments"


def obstacle(rows: list[Row], maximum: str) -> str:
    """Return why a student's grade is for the teacher to decide, or ""."""
    file = rows[0].file
    if not re.fullmatch(r"\d+([.,]\d+)?", maximum):
        return "the worksheet has no maximum grade"
    if len(rows) > 1:
        return "files for several games: choose one game"
    if not file.result.was_checked:
        return "the checks could not run"
    if file.unchecked:
        return "some tasks were not checked"
    if any(rival.total != file.total for rival in rows[0].rivals):
        return "nothing says which of their files is newer"
    return ""


def filled(report: Report, roster: Roster) -> str:
    """Return the worksheet with its grades, and add its notices to the report's."""
    headings = roster.headings
    lines = [line + [""] * (len(headings) - len(line)) for line in roster.lines]
    notices = defaultdict(list)
    games = set()
    by_person = grouped(report.rows, lambda row: row.student.person)
    for person, rows in by_person.items():
        if not person:
            continue
        line = lines[person.line]
        before = dict(zip(headings, map(str.strip, line)))
        maximum = before.get("maximumgrade", "")
        name = rows[0].student.name
        file = rows[0].file
        if reason := obstacle(rows, maximum):
            notices["no grade was filled in for"].append(f"{name} ({reason})")
            continue
        grade = f"{file.points / file.out_of * float(maximum.replace(',', '.')):.2f}"
        if "," in maximum:
            grade = grade.replace(".", ",")
        if before["grade"] not in ("", grade):
            notices["a grade was replaced for"].append(
                f"{name} (was {before['grade']})"
            )
        line[headings.index("grade")] = grade
        if before.get(COMMENTS) == "":
            line[headings.index(COMMENTS)] = html.escape(outcome(file), quote=False)
        games.add(file.lesson.course)
    if len(games) > 1:
        notices["the grades are for different games"] = sorted(games)
    for what, names in notices.items():
        report.notices.append(f"In the Moodle worksheet, {what}: {', '.join(names)}.")
    text = io.StringIO()
    for line in lines:
        csv.writer(text).writerow(starmap(cell, zip_longest(headings, line)))
    return f"\ufeff{text.getvalue()}"


def cell(heading: str | None, text: str) -> str:
    # Moodle reads the comments back, so the teacher's own must not change.
    return f"'{text}" if FORMULA.match(text) and heading != COMMENTS else text
