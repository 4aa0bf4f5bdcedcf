"""A program's window, redrawn from plain data at whatever size there is room for."""

import math
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any

from coach.verdict.results import Drawing, Picture
from coach.window.frame.look import Look
from ui import theme

GRID = theme.mix(theme.BACKGROUND, theme.LINE, 0.6)


def cells_along(start: float, length: int, side: int) -> range:
    """Return the numbers of the rows or columns whose middles are in a stretch."""
    return range(
        math.ceil(start / side - 0.5), math.ceil((start + length) / side - 0.5)
    )


def board_in(picture: Picture) -> Drawing:
    """Return the drawing that has the cells: the first, but for labels above it."""
    largest = max(each.width * each.height for each in picture.drawings)
    return next(d for d in picture.drawings if 4 * d.width * d.height >= largest)


class PictureView(tk.Canvas):
    """Shows a Picture, or `words` until it has one.

    It grows to `zoom` times its own size at most. If it is `numbered`, its cells have
    a grid, and its rows and columns have numbers.
    """

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        words: str = "",
        zoom: int = 1,
        numbered: bool = False,
    ) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0)
        self.look = look
        self.words = words
        self.zoom = zoom
        self.numbered = numbered
        self.picture: Picture | None = None
        self.cell_side = 0  # in the program's own pixels, or 0 if it has no cells
        self.ratio = 1.0  # of a length here to the program's own
        self.parts: list[tk.Canvas] = []  # one for each of theirs, to clip it
        self.images: dict[str, tk.PhotoImage] = {}
        self.name_place: Callable[[str], object] | None = None
        self.bind("<Configure>", lambda _: self.draw())
        look.follow(self, self.draw)

    def show(self, picture: Picture | None, cell_side: int = 0) -> None:
        if (picture, cell_side) != (self.picture, self.cell_side):
            self.picture = picture
            self.cell_side = cell_side
            self.draw()

    def draw(self) -> None:
        self.configure(background=self.look.colours.panel)
        self.delete("all")
        if not self.picture:
            self.write(self.words)
            return
        try:
            self.draw_picture(self.picture)
        except (tk.TclError, ValueError, OverflowError):  # it was read from a bad file
            self.delete("all")
            self.write("This picture is damaged.")

    def write(self, words: str) -> None:
        width, height, look = self.winfo_width(), self.winfo_height(), self.look
        note = self.create_text(width / 2, height / 2, text=words, width=width)
        self.itemconfigure(note, fill=look.colours.muted, font=look.fonts["small"])
        self.itemconfigure(note, justify="center")

    def draw_picture(self, picture: Picture) -> None:
        width, height, look = self.winfo_width(), self.winfo_height(), self.look
        is_numbered = self.numbered and self.cell_side
        gutter = look.fonts["small"].measure("000") if is_numbered else 0
        across, down = max(1, picture.width), max(1, picture.height)
        fits = min((width - gutter - 2) / across, (height - gutter - 2) / down)
        scale = self.ratio = max(0.01, min(fits, self.zoom * look.scale))
        left = round(width + gutter - across * scale) // 2
        top = round(height + gutter - down * scale) // 2
        box = left - 1, top - 1, left + round(across * scale), top + round(down * scale)
        self.create_rectangle(box, fill=picture.background, outline=look.colours.line)
        self.images = {n: self.scaled(png, scale) for n, png in picture.images.items()}
        while len(self.parts) < len(picture.drawings):
            self.add_part()
        for part, drawing in zip(self.parts, picture.drawings):
            place = drawing.x, drawing.y, drawing.width, drawing.height
            x, y, wide, high = (round(length * scale) for length in place)
            self.create_window(
                left + x, top + y, window=part, anchor="nw", width=wide, height=high
            )
            self.fill(part, drawing, scale)
            if is_numbered:
                self.number(part, drawing, left + x, top + y)

    def add_part(self) -> None:
        part = tk.Canvas(self, highlightthickness=0)
        part.bind("<Button-1>", lambda _: self.event_generate("<Button-1>"))
        part.bind("<Motion>", partial(self.point, len(self.parts)))
        part.bind("<Leave>", lambda _: self.point_away(part))
        self.parts.append(part)

    def number(self, part: tk.Canvas, drawing: Drawing, left: int, top: int) -> None:
        """Put a grid beneath a drawing whose corner is here, and numbers round it."""
        side = self.cell_side
        font = self.look.fonts["small"]
        ink = self.look.colours.muted
        step = side * self.ratio
        every = next((n for n in (1, 2, 5) if n * step > font.measure("00") + 2), 10)
        for row in cells_along(drawing.top, drawing.height, side):
            y = (row * side - drawing.top) * self.ratio
            part.create_line(
                0, y, drawing.width * self.ratio, y, fill=GRID, tags="grid"
            )
            if row % every == 0:
                at: tuple[float, float] = left - 4, top + y + step / 2
                self.create_text(at, text=row, anchor="e", font=font, fill=ink)
        for column in cells_along(drawing.left, drawing.width, side):
            x = (column * side - drawing.left) * self.ratio
            part.create_line(
                x, 0, x, drawing.height * self.ratio, fill=GRID, tags="grid"
            )
            if column % every == 0:
                at = left + x + step / 2, top - 2
                self.create_text(at, text=column, anchor="s", font=font, fill=ink)
        part.tag_lower("grid")

    def point(self, place: int, event: "tk.Event[tk.Canvas]") -> None:
        """Name the cell under the pointer, and frame it. Or else name a pixel."""
        if not self.name_place or not self.picture:
            return
        drawings = self.picture.drawings
        if place >= len(drawings):  # the picture has just changed
            return
        drawing = drawings[place]
        x = math.floor(event.x / self.ratio + drawing.left)
        y = math.floor(event.y / self.ratio + drawing.top)
        side = self.cell_side
        if not side or drawing is not board_in(self.picture):
            self.name_place(f"x {x}, y {y}")
            return
        row = y // side
        column = x // side
        self.name_place(f"row {row}, column {column}")
        left = (column * side - drawing.left) * self.ratio
        top = (row * side - drawing.top) * self.ratio
        box = left, top, left + side * self.ratio, top + side * self.ratio
        part = self.parts[place]
        part.delete("pointed")
        for ink, width in (theme.FIELD, 4), (theme.YELLOW, 2):
            part.create_rectangle(box, outline=ink, width=width, tags="pointed")

    def point_away(self, part: tk.Canvas) -> None:
        part.delete("pointed")
        if self.name_place:
            self.name_place("")

    def scaled(self, png: str, scale: float) -> tk.PhotoImage:
        """Tk can only multiply and divide an image's size by whole numbers."""
        ratio = Fraction(scale).limit_denominator(6) or Fraction(1, round(1 / scale))
        image = tk.PhotoImage(master=self, data=png)
        return image.zoom(ratio.numerator).subsample(ratio.denominator)

    def fill(self, canvas: tk.Canvas, drawing: Drawing, scale: float) -> None:
        canvas.delete("all")
        canvas.configure(background=drawing.background)
        for kind, coords, theirs in drawing.items:
            options: dict[str, Any] = dict(theirs)
            if "width" in options:
                options["width"] *= scale
            if "font" in options:
                family, size, style = options["font"]
                options["font"] = family, min(-1, round(size * scale)), style
            if "image" in options:
                options["image"] = self.images.get(options["image"], "")
            with suppress(tk.TclError):  # one odd item must not cost the rest
                getattr(canvas, f"create_{kind}")(
                    [c * scale for c in coords], **options
                )
