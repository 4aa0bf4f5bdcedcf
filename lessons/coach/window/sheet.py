"""Write down a Canvas, one paragraph under another, as on a sheet of paper."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ui import theme
from ui.pen import Pen, font

SIZE = 16  # of ordinary words
GAP = 9  # units between paragraphs
PAD = 12  # units inside a box
MAX_LINE = 300  # characters
UNSAFE = re.compile("[\0\U00010000-\U0010ffff]")  # emoji crash some older systems


class Sheet:
    """`y` is how far down the writing has reached, in the pen's units."""

    def __init__(self, pen: Pen, left: float, right: float, top: float) -> None:
        self.pen, self.canvas = pen, pen.canvas
        self.left, self.right, self.y = left, right, top
        self.fixed = str(
            self.canvas.tk.call("font", "actual", "TkFixedFont", "-family")
        )

    def code_font(self, size: float) -> tuple[str, int, str]:
        return self.fixed, -round((size - 1) * self.pen.scale), "normal"

    def put(
        self, x: float, text: str, face: tuple[str, int, str], colour: str
    ) -> tuple[float, float]:
        """Write `text` from `x`, wrapping at the edge. Return its far corner."""
        ascent = int(self.canvas.tk.call("font", "metrics", face, "-ascent"))
        pen, (left, top) = self.pen, self.pen.at(x, self.y)
        item = self.canvas.create_text(
            left,
            top - face[1] - ascent,  # so that different faces share a baseline
            text=text,
            font=face,
            fill=colour,
            anchor="nw",
            width=round((self.right - x) * pen.scale),
        )
        _, _, right, bottom = self.canvas.bbox(item)
        return (right - pen.left) / pen.scale, (bottom - pen.top) / pen.scale

    def words(
        self, text: str, colour: str = theme.TEXT, size: int = SIZE, bold: bool = False
    ) -> None:
        """Write a paragraph, with whatever is in backticks set as code."""
        text = UNSAFE.sub("?", text)
        x, line, plain = self.left, size * 1.4, font(size * self.pen.scale, bold)
        for index, part in enumerate(re.split("`(.+?)`", text)):
            face = self.code_font(size) if index % 2 else plain
            ink = theme.TEAL if index % 2 else colour
            for word in re.findall(r"\S+ *| +", re.sub(r"\s", " ", part)):
                pixels = self.canvas.tk.call("font", "measure", face, word)
                width = int(pixels) / self.pen.scale
                if x > self.left and x + width > self.right:
                    x, self.y = self.left, self.y + line
                end, bottom = self.put(x, word, face, ink)
                x += width
                if x > self.right:  # a long path, which Tk has wrapped
                    x, self.y = end, max(self.y, bottom - line)
        self.y += line + GAP

    def label(self, text: str, colour: str = theme.MUTED) -> None:
        """Write a small heading, close above what comes next."""
        self.words(text, colour, theme.SMALL, bold=True)
        self.y -= GAP - 3

    def code(self, text: str, label: str = "", colour: str = theme.TEXT) -> None:
        """Write code or values on a dark strip, with a label at its left."""
        text = "\n".join(line[:MAX_LINE] for line in text.splitlines())
        text = UNSAFE.sub("?", text)
        with self.box(theme.FIELD, pad=6):
            self.put(self.left, label, font(theme.SMALL * self.pen.scale), theme.MUTED)
            x = self.left + (112 if label else 0)
            self.y = self.put(x, text, self.code_font(SIZE), colour)[1] + GAP
        self.y -= GAP - 4

    @contextmanager
    def box(self, fill: str, outline: str = "", pad: float = PAD) -> Iterator[None]:
        """Put a box behind whatever is written inside the `with`."""
        left, top, right = self.left, self.y, self.right
        under = self.canvas.create_line(0, 0, 0, 0, fill="")
        self.left, self.right, self.y = left + PAD, right - PAD, top + pad
        yield
        self.left, self.right, self.y = left, right, self.y + pad
        box = self.pen.box((left, top, right, self.y - GAP), fill, outline)
        self.canvas.tag_lower(box, under)

    @contextmanager
    def notice(self, colour: str, heading: str = "") -> Iterator[None]:
        with self.box(theme.mix(theme.PANEL, colour, 0.1), colour):
            if heading:
                self.label(heading, colour)
            yield
            self.y -= 3
        self.y += 3
