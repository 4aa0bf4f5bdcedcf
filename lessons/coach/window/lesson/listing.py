"""Write some code. A line that does not fit goes on below, with a sign."""

from collections.abc import Iterator
from itertools import pairwise

from coach.window.frame import colouring
from coach.window.lesson.column import Column

WRAPPED = "↳ "
# A diff's lines take their colours from their first characters.
DIFF = {"+": "green", "-": "red"}


def cuts(line: str, columns: int, hang: int) -> Iterator[int]:
    """Yield where to wrap a line so that it fits: before a comment, or at a space."""
    start, room = 0, columns
    while len(line) - start > room:
        end = start + room
        earliest = start + room // 2 if start else max(room // 2, hang)
        comment = line.rfind("  # ", start + hang, end + 2)
        space = line.rfind(" ", earliest, end + 1)
        if comment >= 0:
            start = comment + 2
        else:
            start = space + 1 if space > 0 else end
        room = columns - hang
        yield start


def write_listing(column: Column, source: str, language: str) -> None:
    paper, colours, font = column.paper, column.colours, column.fonts["code_small"]
    columns = max(12, column.width // font.measure("0") - 3)
    tag = column.line(colours.field, font=font, spacing1=column.px(2))
    faint = paper.style(foreground=colours.muted)
    column.gap(7, colours.field)
    quotes = ""  # those of a docstring that is open
    for line in source.split("\n"):
        inks = [""] * len(line)  # the tag for each character
        if language in ("python", "py"):
            spans, quotes = colouring.spans(line, quotes)
            for kind, start, end in spans:
                inks[start:end] = [kind] * (end - start)
        elif language == "diff" and line[:1] in DIFF:
            inks = [paper.style(foreground=getattr(colours, DIFF[line[0]]))] * len(line)
        indent = min(len(line) - len(line.lstrip()) + 2, columns // 3)
        breaks = list(cuts(line, columns, indent + len(WRAPPED)))
        changes = [n for n in range(1, len(line)) if inks[n] != inks[n - 1]]
        paper.write(" ", tag, "extra")
        for start, end in pairwise(sorted({0, *breaks, *changes, len(line)})):
            if start in breaks:
                paper.write(f"\n {' ' * indent}{WRAPPED}", tag, faint, "extra")
            paper.write(line[start:end], tag, inks[start] or "plain")
        paper.write("\n", tag)
    column.gap(8, colours.field)
