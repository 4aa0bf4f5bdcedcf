"""Write a table in columns if it fits, and otherwise a row at a time."""

import functools
import re
from itertools import accumulate, zip_longest

from coach.page.markdown import Span, Words
from coach.window.lesson.column import Column, font_of, is_short_code


class TableWriter:
    def __init__(self, column: Column) -> None:
        self.column, self.px = column, column.px
        self.measure = functools.cache(
            lambda font, text: column.fonts[font].measure(text)
        )

    def write(self, rows: list[list[Words]]) -> None:
        column = self.column
        headings, *records = rows
        widths = self.share_out(rows)
        # With no room for columns, each record repeats the headings for itself.
        shown = rows if widths else records
        for row in shown:
            is_heading = row is headings
            ground = column.colours.raised if is_heading else ""
            column.gap(5, ground)
            if widths:
                self.row(row, widths, "small_bold" if is_heading else "small", ground)
            else:
                self.record(headings, row)
            column.gap(5, ground)
            column.gap(0, column.colours.line)

    def width_of(self, words: Words, base: str = "small_bold") -> int:
        width = 0
        for span in words:
            width += self.measure(font_of(span, base), span.text)
            if "key" in span.styles:
                width += self.px(8)
        return width

    def wrapped(self, words: Words, base: str, width: int) -> list[Words]:
        """Return `words` in lines. Only a line of one word is ever over `width`."""
        lines: list[Words] = [[]]
        for span in words:
            texts = re.findall(r"\S+ ?| ", span.text)
            if "key" in span.styles or span.link or is_short_code(span):
                texts = [span.text]
            for text in texts:
                word, last = span._replace(text=text), lines[-1]
                may_break = last and last[-1].text.endswith(" ")
                if may_break and self.width_of([*last, word], base) > width:
                    lines.append([])
                lines[-1].append(word)
        return lines

    def share_out(self, rows: list[list[Words]]) -> list[int]:
        """Return the width of each column, or none if they would be too cramped."""
        room, pad = self.column.width - self.px(8), self.px(14)
        least, most = [], []
        for cells in zip(*rows):
            words = [word for cell in cells for word in self.wrapped(cell, "small", 0)]
            least.append(max(map(self.width_of, words)) + pad)
            most.append(max(map(self.width_of, cells)) + pad)
        spare, wanted = room - sum(least), sum(most) - sum(least)
        if spare < 0 or (len(most) > 2 and sum(most) > 1.8 * room):
            return []
        share = min(1, spare / max(1, wanted))
        over = max(0, spare - wanted) // len(most)
        return [a + int((b - a) * share) + over for a, b in zip(least, most)]

    def row(
        self, cells: list[Words], widths: list[int], base: str, ground: str
    ) -> None:
        column = self.column
        stops = tuple(accumulate(widths, initial=column.left + self.px(8)))
        tag = column.line(ground, tabs=stops, spacing1=self.px(2))
        wrapped = [
            self.wrapped(cell, base, width - self.px(12))
            for cell, width in zip(cells, widths)
        ]
        for line in zip_longest(*wrapped):
            for words in line:
                column.small_space("\t", tag)
                column.words(words or [], base, tag)
            column.small_space("\n", tag)

    def record(self, headings: list[Words], cells: list[Words]) -> None:
        self.column.paragraph(cells[0], "bold", spacing1=self.px(3))
        for heading, cell in zip(headings[1:], cells[1:]):
            label = [span._replace(styles=("strong",)) for span in heading]
            words = [*label, Span(": "), *cell] if label else cell
            self.column.paragraph(words, "small", spacing1=self.px(4))
