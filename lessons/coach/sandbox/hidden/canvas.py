"""A real Canvas in a hidden window, for the checks on drawing, keys and timers."""

import functools
import tkinter as tk
from collections.abc import Container
from contextlib import suppress
from typing import Any

from coach.sandbox.hidden.clock import Clock
from coach.sandbox.hidden.fonts import keep_font
from coach.sandbox.patches import Patches
from coach.sandbox.timers import Timer

SHAPES = ("rectangle", "oval", "polygon", "arc")
# The options that say how each kind of item looks.
LOOKS = {"text": ["text"], "image": ["image"], "line": ["fill"]}
LOOKS |= dict.fromkeys(SHAPES, ["fill", "outline", "stipple"])


class NotChecked(Exception):
    """A drawing check cannot run, because no window can open here."""


@functools.cache
def hidden_root() -> tk.Tk | None:
    """Return the one Tk that all checks share, or None if there is no display."""
    try:
        root = tk.Tk()
    except tk.TclError:
        return None
    root.withdraw()
    return root


class HiddenCanvas:
    """A fresh Canvas, and what has been done to it."""

    def __init__(self) -> None:
        root = hidden_root()
        if root is None:
            raise NotChecked
        self.window = tk.Toplevel(root)
        self.window.withdraw()
        self.canvas = tk.Canvas(self.window, highlightthickness=0)
        self._tcl: Any = root.tk
        self._patches = Patches()
        self.clock = Clock(self._patches)
        self.firing: Timer | None = None  # the timer that fire_timers is running

    def fire_timers(self) -> None:
        """Run the waiting timers now. One that they set is left waiting."""
        for name in list(self.clock.timers):
            if timer := self.clock.timers.pop(name, None):  # unless it was cancelled
                self.firing = timer
                timer.action()

    def option(self, item: int, name: str) -> str:
        """Return one option of a Canvas item, such as its "fill"."""
        return str(self._tcl.call(self.canvas, "itemcget", item, f"-{name}"))

    def knows_colour(self, name: str) -> bool:
        """Return True if Tk has a colour of that name."""
        with suppress(tk.TclError):
            return bool(self.canvas.winfo_rgb(name))
        return False

    def colour_at(self, x: float, y: float, among: Container[str] = ()) -> str:
        """Return the colour of the top filled shape at a pixel, or "".

        A colour in `among` is preferred, so that a shine may be drawn over it.
        """
        fills = [
            self.option(item, "fill")
            for item in reversed(self.canvas.find_overlapping(x, y, x, y))
            if str(self.canvas.type(item)) in SHAPES
        ]
        preferred = [fill for fill in fills if fill in among]
        return next(filter(None, preferred + fills), "")

    def colours(
        self, size: int, rows: range, columns: range, among: Container[str] = ()
    ) -> dict[tuple[int, int], str]:
        """Return the colour in the middle of each cell that has one."""
        found = {}
        for row in rows:
            y = (row + 0.5) * size
            for column in columns:
                if colour := self.colour_at((column + 0.5) * size, y, among):
                    found[row, column] = colour
        return found

    def marks(self, size: int) -> dict[tuple[int, int], list[tuple[object, ...]]]:
        """Return how each small thing looks, by the cell that has its middle.

        The lowest comes first. What a big rectangle has painted over is left out.
        """
        found: dict[tuple[int, int], list[tuple[object, ...]]] = {}
        for item in self.canvas.find_all():
            kind = str(self.canvas.type(item))
            box = self.canvas.bbox(item) or (0, 0, 0, 0)
            left, top, right, bottom = (edge / size for edge in box)
            names = LOOKS.get(kind, [])
            look = (kind, box[2] - box[0], *(self.option(item, x) for x in names))
            if max(right - left, bottom - top) < 2 or kind in ("text", "image"):
                cell = int((top + bottom) // 2), int((left + right) // 2)
                found.setdefault(cell, []).append(look)
            elif kind == "rectangle" and self.option(item, "fill"):
                for row, column in list(found):
                    if top < row + 0.5 < bottom and left < column + 0.5 < right:
                        del found[row, column]
        return found

    def extent(self, size: int) -> tuple[float, ...]:
        """Return the left, top, right and bottom of all that is drawn, in cells."""
        return tuple(edge / size for edge in self.canvas.bbox("all") or ())

    def texts(self) -> list[tuple[str, float, float]]:
        """Return each text on the Canvas, with its x and y."""
        return [
            (self.option(item, "text"), x, y)
            for item in self.canvas.find_all()
            if str(self.canvas.type(item)) == "text"
            for x, y in [self.canvas.coords(item)]
        ]

    def close(self) -> None:
        self._patches.close()
        with suppress(tk.TclError):  # their code may have destroyed the Canvas
            for item in self.canvas.find_all()[-3:]:  # words are drawn last
                if str(self.canvas.type(item)) == "text":
                    keep_font(self._tcl, self.option(item, "font"))
        self.window.destroy()
