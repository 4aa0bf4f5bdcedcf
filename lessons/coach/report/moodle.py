"""Fill in Moodle's offline grading worksheet. Moodle leaves a blank grade as it was."""

import csv
import html
import io
import re

from coach.report.roster import Roster
from coach.report.rows import Report, Row
from coach.verdict.results import NOT_CHECKED

START = "Identifier,"
FORMULA = re.compile(r"\s*([=+@]|-.)")  # a lone dash is how Moodle writes "never"


def obstacle(rows: list[Row]) -> str:
    """Return why a student's grade is for the teacher to decide, or ""."""
    file = rows[0].file
    if len(rows) > 1:
        return "files for several games: choose one game"
    if file.count(NOT_CHECKED):
        return "some tasks were not checked"
    if any(rival.total != file.total for rival in rows[0].versions.rivals):
        return "nothing says which of their files is newer"
    return ""


def filled(report: Report, roster: Roster) -> tuple[str, list[str]]:
    """Return the worksheet with its grades, and what to know before uploading it."""
    width = len(roster.lines[0])
    lines = [line + [""] * (width - len(line)) for line in roster.lines]
    grade, most, comment = map(
        roster.column, ["grade", "maximumgrade", "feedbackcomments"]
    )
    assert grade is not None
    blank, replaced, games = [], [], set()
    for student in report.students:
        if not student.person or not (rows := report.rows_of(student)):
            continue
        line, file = lines[student.person.line], rows[0].file
        maximum = line[most].strip() if most else ""
        if not re.fullmatch(r"\d+([.,]\d+)?", maximum):
            blank.append(f"{student.name} (the worksheet has no maximum grade)")
        elif reason := obstacle(rows):
            blank.append(f"{student.name} ({reason})")
        else:
            share = file.points / file.out_of * float(maximum.replace(",", "."))
            new = f"{share:.2f}".replace(".", "," if "," in maximum else ".")
            if line[grade].strip() not in ("", new):
                replaced.append(f"{student.name} (was {line[grade]})")
            line[grade], title = new, file.lesson.course
            games.add(title)
            if comment and not line[comment].strip():
                words = f"{title}: {file.points} of {file.out_of} points. "
                words += f"{file.lesson.place.title()}: {file.status}."
                line[comment] = html.escape(words, quote=False)
    notices = [
        f"In the Moodle worksheet, {what}: {', '.join(names)}."
        for what, names in [
            ("no grade was filled in for", blank),
            ("a grade was replaced for", replaced),
            ("the grades are for different games", sorted(games) * (len(games) > 1)),
        ]
        if names
    ]
    text = io.StringIO()
    csv.writer(text).writerows(
        # Moodle reads the comments back, so the teacher's own must not change.
        [
            f"'{x}" if FORMULA.match(x) and i != comment else x
            for i, x in enumerate(line)
        ]
        for line in lines
    )
    return f"\ufeff{text.getvalue()}", notices
