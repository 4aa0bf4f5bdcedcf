"""The board of a run in progress, worked out only when it changes."""

import copy
from collections import deque
from types import ModuleType, SimpleNamespace
from typing import Any

MAX_CELLS = 10_000


def state_of(value: Any) -> Any:
    """Return a copy of a game that is quick to make and to compare."""
    if hasattr(type(value), "__dataclass_fields__"):
        return {name: state_of(part) for name, part in vars(value).items()}
    return copy.copy(value) if type(value) in (list, set, dict, deque) else value


class BoardNow:
    # Early lessons' games have fewer parts than a picture needs. These stand in.
    later_parts: dict[str, Any] = {"status": "playing"}

    def __init__(self, positions: ModuleType | None) -> None:
        self.positions = positions
        self.follow(None, "")

    def follow(self, game: Any, pictured: str) -> None:
        """Turn to another game, which was set up from the picture `pictured`."""
        self.game = game
        self.state: Any = None  # of the game, when it was last drawn
        self.last = ""

    @property
    def grid(self) -> Any:
        """The part of the game that has `rows` and `columns`."""
        return self.game

    def draw(self) -> str:
        whole = SimpleNamespace(**self.later_parts | vars(self.game))
        return self.positions.show(whole) if self.positions else ""

    def redraw(self, state: dict[str, Any]) -> str:
        """Return the picture now that the game has changed to `state`."""
        return self.draw() if self.grid.rows * self.grid.columns <= MAX_CELLS else ""

    def picture(self, game: Any, pictured: str) -> str:
        if game is not self.game:
            self.follow(game, pictured)
        state = state_of(game)
        if state != self.state:
            try:
                self.last = self.redraw(state)
                self.state = state
            except (AttributeError, TypeError, ValueError, LookupError):
                self.state = None  # it is no board now, so the last picture stays
        return self.last
