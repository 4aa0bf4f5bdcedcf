"""Moodle's offline grading worksheet, and its zip of feedback files."""

import csv
import html
import io
import re
from collections import defaultdict
from itertools import starmap, zip_longest
from zipfile import ZIP_DEFLATED, ZipFile

from coach.classroom.classwork import Classwork
from coach.classroom.grouping import grouped
from coach.classroom.roster import Roster
from coach.classroom.rows import Row
from coach.report.wording import outcome

START = "Identifier,"
FORMULA = re.compile(r"\s*([=+@]|-.)")  # a lone dash is how Moodle writes "never"
COMMENTS = "feedbackcomments"
# The form in which every release has put the points in a comment.
POINTS_GIVEN = re.compile(r"\w[^.<>]*: \d+ of \d+ points\. [^.<>]*\.")


def obstacle(rows: list[Row], before: dict[str, str]) -> str:
    """Return why a student's grade is for the teacher to decide, or ""."""
    file = rows[0].file
    if before.get("gradecanbechanged", "").lower() == "no":
        return "the grade is locked"
    if not re.fullmatch(r"\d+([.,]\d+)?", before.get("maximumgrade", "")):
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


class Worksheet:
    """The worksheet with its grades. Moodle leaves a blank grade as it was."""

    def __init__(self, work: Classwork, roster: Roster) -> None:
        self.headings = roster.headings
        width = len(self.headings)
        self.lines = [line + [""] * (width - len(line)) for line in roster.lines]
        self.news: dict[str, list[str]] = defaultdict(list)
        games = set()
        for person, rows in grouped(work.rows, lambda r: r.student.person).items():
            if not person:
                continue
            line = self.lines[person.line]
            before = dict(zip(self.headings, map(str.strip, line)))
            if reason := obstacle(rows, before):
                self.news["no grade was filled in for"] += [f"{person.name} ({reason})"]
            else:
                self.fill(line, before, rows[0])
                games.add(rows[0].file.lesson.course)
        if len(games) > 1:
            self.news["the grades are for different games"] = sorted(games)

    def fill(self, line: list[str], before: dict[str, str], row: Row) -> None:
        file, name, maximum = row.file, row.student.name, before["maximumgrade"]
        grade = f"{file.points / file.out_of * float(maximum.replace(',', '.')):.2f}"
        if "," in maximum:
            grade = grade.replace(".", ",")
        if before["grade"] not in ("", grade):
            self.news["a grade was replaced for"] += [f"{name} (was {before['grade']})"]
        line[self.headings.index("grade")] = grade
        if COMMENTS in before:
            line[self.headings.index(COMMENTS)] = comment_for(row, before[COMMENTS])

    def notices(self) -> list[str]:
        return [
            f"In the Moodle worksheet, {what}: {'; '.join(names)}."
            for what, names in self.news.items()
        ]

    def text(self) -> str:
        text = io.StringIO()
        for line in self.lines:
            csv.writer(text).writerow(starmap(cell, zip_longest(self.headings, line)))
        return f"\ufeff{text.getvalue()}"


def comment_for(row: Row, before: str) -> str:
    """Bring the points in a comment up to date, and keep all of the teacher's words."""
    points = html.escape(outcome(row.file), quote=False)
    comment = POINTS_GIVEN.sub(lambda _: points, before, count=1) or points
    own = html.escape(row.mark.comment, quote=False)
    if own in comment:
        return comment
    if row.has_changed:
        own = f"On an earlier version: {own}"
    return f"{comment} {own}"


def cell(heading: str | None, text: str) -> str:
    # Moodle reads the comments back, so the teacher's own must not change.
    return f"'{text}" if FORMULA.match(text) and heading != COMMENTS else text


def zipped(pages: dict[str, str]) -> bytes:
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, page in pages.items():
            archive.writestr(name, page)
    return data.getvalue()
