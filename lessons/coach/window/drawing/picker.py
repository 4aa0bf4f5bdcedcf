"""Let the cells of a board be picked by a click or a drag, or the arrows and Space."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from coach.window.drawing.boards import DASHED, SHADE, Board, Cell, Mark, shape_of
from coach.window.frame.widgets import Action, bind_enter
from ui import theme

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def moved(cursor: Cell, step: Cell, picture: str) -> Cell:
    """Return where an arrow takes a cursor. It wraps round the board's edges."""
    rows, columns = shape_of(picture)
    (row, column), (down, across) = cursor, step
    return (row + down) % rows, (column + across) % columns


class Picker:
    """It changes the set `picked`, and then calls `draw`. Enter calls `submit`."""

    def __init__(
        self, board: Board, picked: set[Cell], draw: Action, submit: Action
    ) -> None:
        self.board, self.picked, self.draw = board, picked, draw
        # What a click on a cell does, if that is not to pick it. A drag then does none.
        self.instead: Callable[[Cell], object] | None = None
        self.cursor: Cell | None = None  # until the keyboard is used
        self.is_unasked = False  # True if the focus is coming, and not by their Tab
        self.is_picking = True  # or else a drag takes cells away
        board.configure(cursor="hand2", takefocus=True)
        board.bind("<Button-1>", self.press)
        board.bind("<B1-Motion>", self.drag)
        board.bind("<FocusIn>", lambda _: self.focused())
        board.bind("<FocusOut>", lambda _: self.hide_cursor())
        board.bind("<space>", lambda _: self.press_space())
        bind_enter(board, submit)
        for key, step in ARROWS.items():
            board.bind(f"<{key}>", partial(self.move_cursor, step))

    @property
    def marks(self) -> list[Mark]:
        picked = sorted(self.picked)
        marks = [Mark(picked, SHADE), Mark(picked)]
        if self.cursor:
            marks.append(Mark([self.cursor], DASHED, theme.TEAL))
        return marks

    def flip(self, cell: Cell | None) -> None:
        if not cell:
            return
        if self.cursor:
            self.cursor = cell
        if self.instead:
            self.instead(cell)
        else:
            self.picked ^= {cell}
            self.is_picking = cell in self.picked
        self.draw()

    def press(self, event: "tk.Event[tk.Canvas]") -> None:
        self.flip(self.board.cell_at(event.x, event.y))

    def drag(self, event: "tk.Event[tk.Canvas]") -> None:
        cell = self.board.cell_at(event.x, event.y)
        if not self.instead and (cell in self.picked) != self.is_picking:
            self.flip(cell)

    def take_keys(self) -> None:
        """Take the focus, but show no cursor until a key is pressed."""
        self.is_unasked = True
        self.board.focus_set()

    def focused(self) -> None:
        if not self.is_unasked:
            self.move_cursor()
        self.is_unasked = False

    def press_space(self) -> None:
        if self.cursor:
            self.flip(self.cursor)
        else:
            self.move_cursor()

    def move_cursor(self, step: Cell = (0, 0), _: object = None) -> None:
        self.cursor = moved(self.cursor or (0, 0), step, self.board.picture)
        self.draw()

    def hide_cursor(self) -> None:
        self.cursor = None
        self.draw()
