"""A list of settings and buttons, worked by keyboard or mouse."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ui import theme
from ui.choices import Choice, Number, Setting
from ui.pen import Box, Pen

ROW = 46  # units from one row to the next
GAP = 8  # units between two buttons
NARROW = 180  # units; a button with less has its key under its label
STEPS = {"left": -1, "right": 1, "next": -10, "prior": 10}  # prior is Page Up


class Button(NamedTuple):
    label: str
    key: str
    action: Callable[[], None]


Row = Setting | Button


class Menu:
    """Remembers which row is chosen, and where each was drawn."""

    def __init__(self, accent: str) -> None:
        self.accent = accent
        self.rows: Sequence[Row] = []
        self.chosen = 0
        self.targets: list[tuple[list[int], Callable[[], None]]] = []

    def fill(self, rows: Sequence[Row]) -> None:
        self.rows, self.targets = rows, []
        self.chosen = max(0, min(self.chosen, len(rows) - 1))

    def choose(self, index: int, by: int = 0) -> None:
        """Move to a row and, if it is a setting, step it."""
        self.chosen = index % len(self.rows)
        row = self.rows[self.chosen]
        if isinstance(row, Number):
            row.typing = False
        if by and not isinstance(row, Button):
            row.step(by)

    def press(self, key: str) -> None:
        row = self.rows[self.chosen]
        if key in ("return", "space"):
            self.default_button().action()
        elif key in ("up", "down", "tab"):
            self.choose(self.chosen + (-1 if key == "up" else 1))
        elif key in STEPS and not isinstance(row, Button):
            row.step(STEPS[key])
        elif key in ("left", "right"):
            self.choose(self.chosen + STEPS[key])
        elif isinstance(row, Number) and (key.isdecimal() or key == "backspace"):
            row.type(key)

    def action_at(self, event: "tk.Event[tk.Canvas]") -> Callable[[], None] | None:
        for (left, top, right, bottom), action in self.targets:
            if left <= event.x < right and top <= event.y < bottom:
                return action
        return None

    def add_target(self, pen: Pen, box: Box, action: Callable[[], None]) -> None:
        """Make a click in `box` call `action`."""
        self.targets.append((pen.at(*box), action))

    def default_button(self) -> Button:
        """Return the button that Enter works: the chosen one, or else the first."""
        rows = [self.rows[self.chosen], *self.rows]
        return next(row for row in rows if isinstance(row, Button))

    def shortcut(self, label: str) -> Callable[[], None] | None:
        """Return the action of the button that names this key, if one does."""
        for row in self.rows:
            if isinstance(row, Button) and row.key == label:
                return row.action
        return None

    def draw_across(self, pen: Pen, first: int, count: int, box: Box) -> None:
        """Draw `count` rows side by side, to fill `box`."""
        left, top, right, bottom = box
        step = (right - left + GAP) / count
        for place in range(count):
            x = left + place * step
            self.draw_row(pen, first + place, (x, top, x + step - GAP, bottom))

    def draw_column(self, pen: Pen, top: float, half: float) -> None:
        """Draw the rows one under another, `half` units each side of the middle."""
        for index in range(len(self.rows)):
            y = top + index * ROW
            self.draw_row(pen, index, (-half, y, half, y + ROW - 8))

    def draw_row(self, pen: Pen, index: int, box: Box) -> None:
        row = self.rows[index]
        if isinstance(row, Button):
            self.draw_button(pen, row, box)
        else:
            self.draw_setting(pen, index, row, box)

    def draw_button(self, pen: Pen, button: Button, box: Box) -> None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, (top + bottom) / 2
        lit = button is self.default_button()
        ink = theme.BACKGROUND if lit else theme.TEXT
        key = "Enter" if lit else button.key
        pen.box(box, self.accent if lit else theme.LINE)
        if right - left >= NARROW:
            pen.text(left + 16, y, button.label, colour=ink, bold=True, anchor="w")
            pen.text(right - 16, y, key, theme.SMALL, ink, anchor="e")
        elif bottom - top >= ROW and key:
            pen.text(x, y - 8, button.label, 16, ink, bold=True)
            pen.text(x, y + 11, key, 13, ink)
        else:
            pen.text(x, y, button.label, 16, ink, bold=True)
        self.add_target(pen, box, button.action)

    def draw_setting(self, pen: Pen, index: int, row: Setting, box: Box) -> None:
        left, top, right, bottom = box
        chosen, y = index == self.chosen, (top + bottom) / 2
        colour = self.accent if chosen else theme.MUTED
        pen.box(box, theme.PANEL, self.accent if chosen else "")
        pen.text(left + 16, y, row.label, colour=colour, bold=True, anchor="w")
        ink = theme.COLOURS.get(str(row.value), theme.TEXT)
        pen.text(right - 140, y, row.text(), colour=ink, bold=True)
        for by in (-1, 1):
            x = right - 140 + by * 116
            pen.polygon([x - 4 * by, y - 7, x + 5 * by, y, x - 4 * by, y + 7], colour)
            arrow = (x - 24, top, x + 24, bottom)
            self.add_target(pen, arrow, partial(self.choose, index, by))
        by = 1 if isinstance(row, Choice) else 0
        self.add_target(pen, box, partial(self.choose, index, by))
