"""Move a puzzle's pieces with the mouse or the keys."""

import math
import tkinter as tk
from functools import partial

from coach.source.puzzle import Placed
from coach.window.frame.shortcuts import ALT, MODIFIER
from coach.window.frame.widgets import Action
from coach.window.frame.worker import later, nothing
from coach.window.puzzle.sheet import Sheet
from ui.wheel import bind_wheel

HELP = (
    "Drag a line, or click it. Drag it sideways to indent it.\n"
    "Keys: ↑ ↓ choose, Enter puts in or takes out, ← → indent, Shift+↑ ↓ move."
)
WOBBLE = 4  # pixels that the mouse may move in a click
CREEP = 60  # milliseconds between scrolls, while a piece is held at an edge


class Hands:
    """Calls `moved` after each move that changes the function."""

    def __init__(self, sheet: Sheet, moved: Action) -> None:
        self.sheet = sheet
        self.pieces = pieces = sheet.pieces
        self.moved = moved
        self.before: list[Placed] | None = None  # the order, while the button is down
        self.pressed = self.mouse = (0, 0)  # in the window, however it is scrolled
        self.grip = (0.0, 0.0)  # from the corner of the piece to the mouse
        keys: dict[str, Action] = {
            "Up": partial(pieces.choose_next, -1),
            "Down": partial(pieces.choose_next, 1),
            "Left": partial(pieces.nudge, 0, -1),
            "Right": partial(pieces.nudge, 0, 1),
        }
        for key in "Return", "KP_Enter", "space":
            keys[key] = pieces.add_or_take_out
        for key in "Delete", "BackSpace":
            keys[key] = pieces.take_out
        for held in "Shift", ALT:  # the second is as in the editor
            keys[f"{held}-Up"] = partial(pieces.nudge, -1, 0)
            keys[f"{held}-Down"] = partial(pieces.nudge, 1, 0)
        for key, move in keys.items():
            sheet.bind(f"<{key}>", partial(self.key, move))
        for key in "Return", "KP_Enter":  # these are for the verdict's button
            sheet.bind(f"<{MODIFIER}-{key}>", nothing)
        sheet.bind("<Button-1>", self.press)
        sheet.bind("<B1-Motion>", self.drag)
        sheet.bind("<ButtonRelease-1>", self.release)
        sheet.bind("<Motion>", self.hover)
        bind_wheel(sheet, lambda _, down, __: sheet.yview_scroll(down, "units"))

    def key(self, move: Action, _: object) -> None:
        if self.before is None:
            before = self.pieces.order.copy()
            move()
            self.finish(before)
            self.sheet.reveal()

    def finish(self, before: list[Placed]) -> None:
        if self.pieces.order != before:
            self.moved()
        self.sheet.draw()

    def on_sheet(self, x: int, y: int) -> tuple[float, float]:
        return x, float(self.sheet.tk.call(self.sheet, "canvasy", y))

    def piece_at(self, event: "tk.Event[tk.Canvas]") -> int | None:
        x, y = self.on_sheet(event.x, event.y)
        under = [piece for piece, box in self.sheet.boxes.items() if box.holds(x, y)]
        return under[0] if under else None

    def hover(self, event: "tk.Event[tk.Canvas]") -> None:
        self.sheet.configure(cursor="" if self.piece_at(event) is None else "fleur")

    def press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.sheet.focus_set()
        piece = self.piece_at(event)
        if piece is not None:
            self.pieces.chosen = piece
            self.before = self.pieces.order.copy()
            self.pressed = event.x, event.y
            x, y = self.on_sheet(*self.pressed)
            box = self.sheet.boxes[piece]
            self.grip = x - box.left, y - box.top
            self.sheet.draw()

    def drag(self, event: "tk.Event[tk.Canvas]") -> None:
        if self.before is None:
            return
        self.mouse = event.x, event.y
        if self.sheet.is_dragging:
            self.follow_mouse()
        elif math.dist(self.mouse, self.pressed) > WOBBLE:
            self.sheet.is_dragging = True
            self.follow_mouse()
            self.creep()

    def creep(self) -> None:
        """Scroll for as long as a piece is held near the top or the bottom."""
        sheet = self.sheet
        if sheet.is_dragging:
            _, y = self.mouse
            if not sheet.margin < y < sheet.winfo_height() - sheet.margin:
                sheet.yview_scroll(-1 if y <= sheet.margin else 1, "units")
                self.follow_mouse()
            later(sheet, CREEP, self.creep)

    def follow_mouse(self) -> None:
        """Make room for the piece in hand wherever it would land."""
        sheet, pieces = self.sheet, self.pieces
        x, y = self.on_sheet(*self.mouse)
        left, top = x - self.grip[0], y - self.grip[1]
        if y < sheet.tray_top:
            others = [
                sheet.boxes[each] for each in pieces.used if each != pieces.chosen
            ]
            above = [box for box in others if (box.top + box.bottom) / 2 < y]
            pieces.put(len(above), sheet.depth_at(left))
        else:
            pieces.take_out()
        sheet.draw()
        sheet.draw_in_hand(left, top)

    def release(self, _: object) -> None:
        before, self.before = self.before, None
        if before is not None:
            if not self.sheet.is_dragging:
                self.pieces.add()
            self.sheet.is_dragging = False
            self.finish(before)
