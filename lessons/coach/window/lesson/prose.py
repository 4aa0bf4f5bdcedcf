"""Set words, code and tables on the Paper, within a margin."""

import functools
import re
from collections.abc import Callable, Iterator
from tkinter import font
from typing import Any, NamedTuple

from coach.page.markdown import Span, Table, Words
from coach.window.frame import colouring
from coach.window.frame.widgets import Action
from coach.window.lesson.paper import Paper

WRAPPED = "↳ "  # before the rest of a line of code that is too long for the pane
SHORT = 24  # letters; code in a sentence is kept on one line if it is no longer
DIFF = {"+": "green", "-": "red"}


class Margin(NamedTuple):
    ground: str
    left: int = 0
    right: int = 0


def cuts(line: str, columns: int, hang: int) -> Iterator[int]:
    """Yield where to wrap a line of code so that it fits: at a space, if it can."""
    start, room = 0, columns
    while len(line) - start > room:
        end = start + room
        space = line.rfind("  # ", start + hang, end + 2) + 1  # a comment goes whole
        space = space or line.rfind(
            " ", start + max(room // 2, hang * (not start)), end + 1
        )
        start = space + 1 if space > 0 else end
        room = columns - hang
        yield start


def is_short_code(span: Span) -> bool:
    return "code" in span.styles and len(span.text) <= SHORT


class Prose:
    """`action_for` says what a link does, or gives None if it leads nowhere."""

    def __init__(
        self, paper: Paper, action_for: Callable[[str], Action | None]
    ) -> None:
        self.paper, self.action_for = paper, action_for
        self.colours, self.fonts = paper.look.colours, paper.look.fonts
        self.px = paper.look.px
        self.measure = functools.cache(
            lambda name, text: self.fonts[name].measure(text)
        )

    def room(self, margin: Margin) -> int:
        return self.paper.width - margin.left - margin.right

    def line(self, margin: Margin, hang: int = 0, **options: Any) -> str:
        """Return the tag for a whole line. After wrapping, it is `hang` further in."""
        return self.paper.style(
            lmargin1=margin.left,
            lmargin2=margin.left + hang,
            rmargin=margin.right,
            lmargincolor=margin.ground,
            rmargincolor=margin.ground,
            **{"background": margin.ground, **options},
        )

    def gap(self, margin: Margin, pixels: int, colour: str = "") -> None:
        tiny, tall = ("Helvetica", -1), max(0, self.px(pixels) - 2)
        line = self.line(
            margin, background=colour or margin.ground, font=tiny, spacing1=tall
        )
        self.paper.write("\n", line, "extra")

    def font_of(self, span: Span, base: str) -> str:
        small, bold = base.startswith("small"), base.endswith("bold")
        if base in ("heading", "title"):
            return base
        if "code" in span.styles:
            bold = bold or "strong" in span.styles
            return "code_small" if small else "code_bold" if bold else "code"
        if "key" in span.styles or "strong" in span.styles:
            return "small_bold" if small or "key" in span.styles else "bold"
        return "italic" if "em" in span.styles and not small else base

    def words(self, words: Words, base: str, *tags: str, colour: str = "") -> None:
        for span in words:
            text, stop, options = span.text, [], dict[str, Any]()
            ink = self.colours.yellow if "code" in span.styles else self.colours.text
            if "key" in span.styles:
                text = f"\N{NO-BREAK SPACE}{text}\N{NO-BREAK SPACE}"
                options["background"] = self.colours.line
            if is_short_code(span):
                text = text.replace(" ", "\N{NO-BREAK SPACE}")
            if "raised" in span.styles:
                options["offset"] = self.px(5)
            if span.link and (action := self.action_for(span.link)):
                ink, options["underline"] = self.colours.accent, True
                stop = [self.paper.stop(action)]
            face = self.fonts[self.font_of(span, base)].name
            ink = ink if stop else colour or ink
            style = self.paper.style(font=face, foreground=ink, **options)
            self.paper.write(text, style, *stop, *tags)

    def paragraph(
        self, words: Words, margin: Margin, base: str = "body", **options: Any
    ) -> None:
        colour, lead = options.pop("colour", ""), self.px(4)
        line = self.line(margin, spacing2=lead, **options)
        self.words(words, base, line, colour=colour)
        self.paper.write("\n", line, self.paper.style(font=self.fonts["small"].name))

    def button(self, label: str, action: Action, name: str, *tags: str) -> None:
        colours, face = self.colours, self.fonts["small_bold"].name
        style = self.paper.style(font=face, foreground=colours.accent)
        text = f" {label} ".replace(" ", "\N{NO-BREAK SPACE}")
        self.paper.write(text, style, self.paper.stop(action, name), "extra", *tags)

    def code(self, source: str, language: str, margin: Margin) -> None:
        """Write a listing. A line that does not fit goes on below, with a sign."""
        paper, field = self.paper, self.colours.field
        face: font.Font = self.fonts["code_small"]
        columns = max(12, self.room(margin) // face.measure("0") - 3)
        line = self.line(margin, background=field, font=face.name, spacing1=self.px(2))
        faint = paper.style(foreground=self.colours.muted)
        self.gap(margin, 7, field)
        for pieces in self.coloured(source, language):
            whole = "".join(piece for piece, _ in pieces)
            indent = min(len(whole) - len(whole.lstrip()) + 2, columns // 3)
            breaks, at = list(cuts(whole, columns, indent + len(WRAPPED))), 0
            paper.write(" ", line, "extra")
            for piece, tag in pieces:
                while breaks and breaks[0] < at + len(piece):
                    cut = breaks.pop(0) - at
                    paper.write(piece[:cut], line, tag)
                    paper.write(f"\n {' ' * indent}{WRAPPED}", line, faint, "extra")
                    piece, at = piece[cut:], at + cut
                paper.write(piece, line, tag)
                at += len(piece)
            paper.write("\n", line)
        self.gap(margin, 8, field)

    def coloured(self, source: str, language: str) -> list[list[tuple[str, str]]]:
        """Return each line of a listing as pieces, with their tags."""
        lines: list[list[tuple[str, str]]] = [[]]
        if language in ("python", "py"):
            for piece, tag in colouring.coloured(source):
                lines[-1].append((piece.removesuffix("\n"), tag or "plain"))
                if piece.endswith("\n"):
                    lines.append([])
            return lines
        inks = DIFF if language == "diff" else {}
        return [
            [(line, self.paper.style(foreground=getattr(self.colours, ink)))]
            for line in source.split("\n")
            for ink in [inks.get(line[:1], "text")]
        ]

    def width_of(self, words: Words, base: str) -> int:
        return sum(
            self.measure(self.font_of(span, base), span.text)
            + self.px(8) * ("key" in span.styles)
            for span in words
        )

    def wrapped(self, words: Words, base: str, width: int) -> list[Words]:
        """Return `words` in lines. Only a line of one word is ever over `width`."""
        lines: list[Words] = [[]]
        for span in words:
            whole = "key" in span.styles or span.link or is_short_code(span)
            for text in [span.text] if whole else re.findall(r"\S+ ?| ", span.text):
                word, last = span._replace(text=text), lines[-1]
                may_break = last and last[-1].text.endswith(" ")
                if may_break and self.width_of([*last, word], base) > width:
                    lines.append([])
                lines[-1].append(word)
        return lines

    def column_widths(self, table: Table, room: int) -> list[int] | None:
        """Share out the room, or return None if a table would be too cramped."""
        pad, columns = self.px(14), list(zip(*table.rows))
        most = [max(self.width_of(c, "small_bold") for c in cs) + pad for cs in columns]
        least = [
            max(
                self.width_of(line, "small_bold") + pad
                for cell in cells
                for line in self.wrapped(cell, "small_bold", 0)
            )
            for cells in columns
        ]
        spare, wanted = room - sum(least), sum(most) - sum(least)
        if spare < 0 or (len(columns) > 2 and sum(most) > 1.8 * room):
            return None
        share = min(1, spare / max(1, wanted))
        over = max(0, spare - wanted) // len(columns)
        return [a + int((b - a) * share) + over for a, b in zip(least, most)]

    def table(self, table: Table, margin: Margin) -> None:
        """Write a table in columns if it fits, and otherwise a row at a time."""
        pad = self.px(8)
        widths = self.column_widths(table, self.room(margin) - pad)
        for number, row in enumerate(table.rows):
            if not widths and not number:
                continue
            ground = self.colours.raised if not number else margin.ground
            self.gap(margin, 5, ground)
            if widths:
                base = "small" if number else "small_bold"
                self.row(row, widths, base, margin, ground)
            else:
                self.record(table.rows[0], row, margin)
            self.gap(margin, 5, ground)
            self.gap(margin, 0, self.colours.line)

    def row(
        self, cells: list[Words], widths: list[int], base: str, margin: Margin, on: str
    ) -> None:
        left = margin.left + self.px(8)
        stops = tuple(left + sum(widths[:n]) for n in range(len(widths)))
        line = self.line(margin, tabs=stops, background=on, spacing1=self.px(2))
        small = self.paper.style(font=self.fonts["small"].name)
        columns = [
            self.wrapped(cell, base, width - self.px(12))
            for cell, width in zip(cells, widths)
        ]
        for number in range(max(map(len, columns))):
            for column in columns:
                self.paper.write("\t", line, small)
                self.words(column[number] if number < len(column) else [], base, line)
            self.paper.write("\n", line, small)

    def record(self, headings: list[Words], cells: list[Words], margin: Margin) -> None:
        self.paragraph(cells[0], margin, "bold", spacing1=self.px(3))
        for heading, cell in zip(headings[1:], cells[1:]):
            label = [span._replace(styles=("strong",)) for span in heading]
            words = [*label, Span(": "), *cell] if label else cell
            self.paragraph(words, margin, "small", spacing1=self.px(4))
