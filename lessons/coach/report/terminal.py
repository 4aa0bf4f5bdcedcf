"""The report as plain text. The marks are ASCII, as in `learn.py check`."""

import sys
import textwrap
import unicodedata

from coach.report.marking import FILLED, NOT_STARTED, PASSED
from coach.report.reteach import topics
from coach.report.rows import Report, Row
from coach.report.wording import RIGHT_TO_LEFT, plain
from coach.verdict.as_text import WIDTH
from coach.verdict.results import FAILED, NOT_CHECKED
from words import plural

MARKS = {PASSED: "+", FAILED: "F", FILLED: "k", NOT_CHECKED: "?", NOT_STARTED: "."}
MAX_NAME = 28  # a longer name pushes along its own row only


def show_progress(done: int, total: int) -> None:
    """Count on one line at a terminal, or else in 30 lines, which the window reads."""
    live = sys.stderr.isatty()
    if live or done * 30 // total > (done - 1) * 30 // total:
        end = "\r" if live and done < total else "\n"
        print(f"Checked {done} of {total}", end=end, file=sys.stderr, flush=True)


def width_of(text: str) -> int:
    """Return how many columns `text` takes. Chinese letters take two."""
    wide = sum(unicodedata.east_asian_width(each) in "WF" for each in text)
    return len(text) + wide - sum(bool(unicodedata.combining(each)) for each in text)


def paragraph(text: str, lead: str) -> str:
    return textwrap.fill(
        plain(text),
        WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )


def grid(rows: list[Row]) -> list[str]:
    course, names = rows[0].file.course, [plain(row.student.name) for row in rows]
    width = min(MAX_NAME, max(7, *map(width_of, names)))
    heads = " ".join("P" if each.project else str(each.number) for each in course)
    lines = [f"  {'Student':{width}}  {heads}  {'Points':>8}  Now"]
    for name, (_, (file, *_), notes) in zip(names, rows):
        marks = " ".join(MARKS[file.state_of(lesson)] for lesson in course)
        gap, points = " " * (width - width_of(name)), f"{file.total}/{file.out_of}"
        now = f"{file.lesson.place}: {file.status}"
        lines.append(f"  {name}{gap}  {marks}  {points:>8}  {now}")
        problem = [file.message] if file.result.problem else []
        lines += [paragraph(note, "      ") for note in problem + notes]
    return lines


def failures(rows: list[Row]) -> list[str]:
    lines = []
    for topic in topics(rows):
        lines += ["", paragraph(topic.title.replace("`", ""), "  ")]
        for cause, names in topic.causes:
            who = f"{plural(len(names), 'student')}: {', '.join(names)}"
            belief = f"They may think: {cause.belief}" * bool(cause.belief)
            lines.append(paragraph(who, "    "))
            lines += [paragraph(x, "      ") for x in (cause.advice, belief) if x]
    return lines


def render(report: Report) -> str:
    lines = [f"Class report: {plain(report.title)}"]
    if report.courses:
        lines.append("   ".join(f"{mark} {state}" for state, mark in MARKS.items()))
    else:
        lines.append("There is no program from a Gridcade course here.")
    lines += [paragraph(notice, "") for notice in report.notices]
    for title, rows in report.courses.items():
        lines += ["", f"{title}: {plural(len(rows), 'student')}", "", *grid(rows)]
        if found := failures(rows):
            lines += ["", f"Who needs help with what in {title}", *found]
    others = [(str(each.place), each.reason) for each in report.asides]
    for heading, pairs in [*report.register.items(), ("Other files", others)]:
        lines += ["", f"{heading}: {len(pairs)}", ""] * bool(pairs)
        lines += [plain("  " + ": ".join(filter(None, pair))) for pair in pairs]
    return RIGHT_TO_LEFT.sub("\\g<0>\N{LEFT-TO-RIGHT MARK}", "\n".join(lines))
