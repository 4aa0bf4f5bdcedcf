"""The report as plain text. The marks are ASCII, as in `learn.py check`."""

import sys
import textwrap
import unicodedata
from collections.abc import Iterator

from coach.classroom.classwork import Classwork
from coach.classroom.rows import Row
from coach.report.contents import (
    how_to_settle,
    lines_under,
    notices,
    other_files,
    register,
)
from coach.report.reteach import causes, ideas, names_in, topics
from coach.report.safe_text import RIGHT_TO_LEFT, plain
from coach.report.wording import (
    NO_PROGRAMS,
    challenges_done,
    how_each_was_done,
    status,
    word_for,
)
from coach.verdict.as_text import WIDTH
from coach.verdict.results import DONE, FAILED, NOT_CHECKED
from coach.verdict.standing import FILLED, NOT_STARTED, PART_DONE
from words import plural

MARKS = {
    DONE: "+",
    PART_DONE: "~",
    FAILED: "F",
    FILLED: "k",
    NOT_CHECKED: "?",
    NOT_STARTED: ".",
}
MAX_NAME = 28  # a longer name pushes along its own row only


def show_progress(done: int, total: int) -> None:
    """Count on one line at a terminal, or else in up to 30 lines."""
    live = sys.stderr.isatty()
    if live or done * 30 // total > (done - 1) * 30 // total:
        end = "\r" if live and done < total else "\n"
        print(f"Checked {done} of {total}", end=end, file=sys.stderr, flush=True)


def width_of(text: str) -> int:
    """Return how many columns `text` takes. Chinese letters take two."""
    return sum(
        2 if unicodedata.east_asian_width(each) in ("W", "F") else 1
        for each in text
        if not unicodedata.combining(each)
    )


def paragraph(text: str, indent: int) -> list[str]:
    lines = textwrap.wrap(
        plain(text), WIDTH - indent, break_on_hyphens=False, break_long_words=False
    )
    return [" " * indent + line for line in lines]


def grid(rows: list[Row]) -> Iterator[str]:
    first = rows[0].file
    names = [plain(row.student.name) for row in rows]
    width = min(MAX_NAME, max(map(width_of, ["Student", *names])))
    heads = "P"
    if first.program.kind.has_lessons:
        heads = " ".join(str(lesson.number) for lesson in first.course)
    has_answers = any(row.record.ideas for row in rows)
    questions = "  Questions" if has_answers else ""
    yield f"  {'Student':{width}}  {heads}    Points{questions}  Now"
    for name, row in zip(names, rows):
        file = row.file
        name += " " * (width - width_of(name))
        marks = " ".join(MARKS[file.standing.state_of(each)] for each in file.course)
        points = f"{file.total}/{file.out_of}"
        if has_answers:
            questions = f"{row.record.questions.right}/{row.record.questions.asked}"
            points = f"{points:>8}{questions:>11}"
        yield f"  {name}  {marks}  {points:>8}  {file.lesson.place}: {status(file)}"
        for note in lines_under(row):
            yield from paragraph(note, 6)
        yield from paragraph(how_each_was_done(row), 6)
        yield from paragraph(challenges_done(row), 6)


def who_needs_help(title: str, rows: list[Row]) -> Iterator[str]:
    found = topics(rows)
    if found:
        yield f"\nWho needs help with what in {title}"
    for topic, held_up in found.items():
        yield ""
        yield from paragraph(topic.title.replace("`", ""), 2)
        for cause in causes(held_up):
            who = cause.rows
            yield from paragraph(f"{plural(len(who), 'student')}: {names_in(who)}", 4)
            yield from paragraph(cause.advice, 6)
            yield from paragraph(cause.belief, 6)


def understanding(title: str, rows: list[Row]) -> Iterator[str]:
    found = ideas(rows)
    if found:
        yield f"\nQuestions right at the first try in {title}\n"
    for idea in found:
        yield from paragraph(f"{idea.name}: {idea.tally}", 2)
        if idea.missed_by:
            yield from paragraph(f"Missed by {names_in(idea.missed_by)}", 6)


def lines_of(work: Classwork) -> Iterator[str]:
    yield f"Class report: {plain(work.path.name)}"
    key = "  ".join(f"{mark} {word_for(state)}" for state, mark in MARKS.items())
    yield key if work.rows else NO_PROGRAMS
    for notice in notices(work):
        yield from paragraph(notice, 0)
    for title, rows in work.courses.items():
        yield f"\n{title}: {plural(len(rows), 'student')}\n"
        yield from grid(rows)
        yield from who_needs_help(title, rows)
        yield from understanding(title, rows)
    for heading, entries in register(work).items():
        yield f"\n{heading}: {len(entries)}\n"
        for name, more in entries:
            yield plain(f"  {name}: {more}" if more else f"  {name}")
    if asides := other_files(work):
        yield f"\nOther files: {len(asides)}\n"
    for aside in asides:
        yield plain(f"  {aside.place}: {aside.reason}")
    if work.unsettled:
        yield f"\n{plain(how_to_settle(work))}"


def render(work: Classwork) -> str:
    text = "\n".join(lines_of(work))
    return RIGHT_TO_LEFT.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", text)
