"""The board and the Canvas of a run in progress, worked out only when they change."""

import copy
from collections import deque
from types import SimpleNamespace
from typing import Any

from coach.sandbox.hidden.snapshot import items_of
from coach.trace.values import is_a
from coach.verdict.results import Item
from positions import draw, minesweeper, snake, tetris
from rules.minesweeper import mines_around

MAX_CELLS = 10_000
POSITIONS = {"snake": snake, "minesweeper": minesweeper, "tetris": tetris}
# Early lessons' games have fewer parts than a picture needs.
LATER_PARTS: dict[str, Any] = {
    "food": None,
    "mines": set(),
    "flags": set(),
    "status": "playing",
}


def state_of(value: Any) -> Any:
    """Return a copy of a game that is quick to make and to compare."""
    if hasattr(type(value), "__dataclass_fields__"):
        return {name: state_of(part) for name, part in vars(value).items()}
    return copy.copy(value) if type(value) in (list, set, dict, deque) else value


class BoardNow:
    def __init__(self, course: str) -> None:
        self.course = course
        self.game: Any = None
        self.state: Any = None
        self.unseen_piece: Any = None
        self.last = ""

    def picture(self, game: Any, pictured: str) -> str:
        """Return the picture of a game or a well, which the check set as `pictured`."""
        state = state_of(game)
        if game is not self.game:
            self.game, self.state, self.last = game, None, ""
            # Tetris always has a piece, but a board with none is not about it.
            hidden = is_a(game, "Game") and pictured and "@" not in pictured
            self.unseen_piece = state.get("piece") if hidden else None
        if game is not None and state != self.state:
            try:
                self.last = self.opened_further(state) or self.whole(state)
                self.state = state
            except (AttributeError, TypeError, ValueError, LookupError):
                self.state = None  # it is no board now, so the last picture stays
        return self.last

    def whole(self, state: dict[str, Any]) -> str:
        field = getattr(self.game, "well", self.game)
        if field.rows * field.columns > MAX_CELLS:
            return ""
        if is_a(field, "Well") and state.get("piece") == self.unseen_piece:
            return draw(field.rows, field.columns, dict.fromkeys(field.blocks, "X"))
        return str(
            POSITIONS[self.course].show(
                SimpleNamespace(**LATER_PARTS | vars(self.game))
            )
        )

    def opened_further(self, state: dict[str, Any]) -> str:
        """Return the picture if just one safe cell has opened, as in a long flood."""
        old, game = self.state, self.game
        if not self.last or not old or "mines" not in old:
            return ""
        new = state["opened"] ^ old["opened"]
        if len(new) != 1 or old | {"opened": state["opened"]} != state:
            return ""
        ((row, column),) = new
        if (row, column) in old["opened"] or (row, column) in game.mines:
            return ""
        count, at = mines_around(game, (row, column)), row * (game.columns + 1) + column
        return f"{self.last[:at]}{count}{self.last[at + 1 :]}"


class CanvasNow:
    """The Canvas so far. Each item is kept once, however many steps show it."""

    def __init__(self) -> None:
        self.calls = {"delete"}  # those made to tkinter since it was last read
        self.count = 0  # of the items that it had then, seen or hidden
        self.shown: list[Item] | None = None

    def drawing(self, canvas: Any) -> list[Item] | None:
        """Return what is on the Canvas now: the very same list, if it is the same."""
        if not self.calls:
            return self.shown
        if all(call.startswith("create_") for call in self.calls):
            now = (self.shown or []) + items_of(canvas, skip=self.count)
        else:
            now = items_of(canvas)
        if now != self.shown:
            self.shown = now
        self.calls, self.count = set(), len(canvas.find_all())
        return self.shown
