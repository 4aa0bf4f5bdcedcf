"""Describe the values in a running call as the lesson thinks of them.

Nothing here runs any of the student's code, not even a `__repr__`.
"""

import copy
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from coach.trace.reading import Reading
from coach.trace.recording import (
    CELL,
    CELLS,
    CELLS_IN_ORDER,
    PIECE,
    RETURNED,
    ROW,
    Table,
    Value,
)

MAX_CELLS = 200  # that one value marks on the board
MAX_ITEMS = 12  # that its text spells out
MAX_LETTERS = 80
BRACKETS: dict[type, str] = {
    list: "[%s]",
    tuple: "(%s)",
    set: "{%s}",
    dict: "{%s}",
    deque: "deque([%s])",
}


def is_a(value: object, name: str) -> bool:
    """Return True for an object of the data class `name`, the student's or ours."""
    kind = type(value)  # which may be a check's own variety of that class
    return hasattr(kind, "__dataclass_fields__") and any(
        each.__name__ == name for each in kind.__mro__
    )


def is_canvas(value: object) -> bool:
    return type(value).__name__ == "Canvas"


def is_cell(value: Any) -> bool:
    return (
        type(value) is tuple
        and len(value) == 2
        and type(value[0]) is type(value[1]) is int
        and abs(value[0]) + abs(value[1]) < 10_000
    )


def short(value: Any, room: int = MAX_ITEMS) -> str:
    """Return much what `repr` would, but quickly and briefly, however big it is."""
    kind = type(value)
    if kind is int and value.bit_length() > 128:
        return f"<a number of about {round(value.bit_length() * 0.30103):,} digits>"
    if kind is str:
        return (
            repr(value) if len(value) <= MAX_LETTERS else f"{value[:MAX_LETTERS]!r}..."
        )
    if kind in (int, float, bool, range, type(None)) or is_cell(value):
        return repr(value)
    if not room:
        return "..."
    if hasattr(kind, "__dataclass_fields__") and hasattr(value, "__dict__"):
        parts = [f"{name}={short(v, room // 3)}" for name, v in vars(value).items()]
        return f"{kind.__name__}({', '.join(parts)})"
    if kind not in BRACKETS:
        return f"<{kind.__name__}>"
    items = list(islice(value, MAX_CELLS if kind is set else room))
    if kind is set and all(map(is_cell, items)):
        items.sort()
    parts = [short(item, room // 3) for item in items[:room]]
    if kind is dict:
        parts = [f"{p}: {short(value[k], room // 3)}" for p, k in zip(parts, items)]
    if len(value) > room:
        parts.append(f"... {len(value):,} in all")
    if kind is tuple and len(value) == 1:
        return f"({parts[0]},)"
    if kind is set and not value:
        return "set()"
    return BRACKETS[kind] % ", ".join(parts)


class Scope:
    """The variables of one call. A course with values of its own adds to this."""

    boards: tuple[str, ...] = ("Game",)  # the data classes that a board can show
    shared_parts: tuple[str, ...] = ()  # those of the game that functions are passed

    def __init__(self, reading: Reading, function: str) -> None:
        self.reading = reading
        self.function = function
        self.uses = reading.uses(function)
        self.names: dict[str, Any] = {}  # whoever watches it keeps these two up to date
        self.game: Any = None
        self.known: dict[str, tuple[Any, Value]] = {}

    def kind_of(self, name: str) -> str:
        key = self.function if name == RETURNED else f"{self.function}:{name}"
        return self.reading.kinds.get(key, "")

    @classmethod
    def is_board(cls, value: object) -> bool:
        return any(is_a(value, name) for name in cls.boards)

    def values(self, with_game: bool) -> Iterator[Value]:
        for name, value in self.names.items():
            if self.is_board(value):
                if with_game:
                    yield from self.parts(name, value)
            elif not is_canvas(value):
                yield self.describe(name, value, self.kind_of(name))
        for row, column in dict.fromkeys(self.uses.pairs):
            cell: Any = self.names.get(row), self.names.get(column)
            if is_cell(cell):
                yield Value(f"({row}, {column})", repr(cell), CELL, (cell,))

    def table(self) -> Table | None:
        """Return the table of links that this call is about, in a course with one."""
        return None

    def parts(self, name: str, whole: Any) -> Iterator[Value]:
        """Describe those parts of a game that this function is about."""
        for field, value in vars(whole).items():
            path = f"{name}.{field}"
            if field in self.shared_parts and self.is_board(value):
                yield from self.parts(path, value)
            elif field in self.uses.fields and field not in (
                "dice",
                *self.shared_parts,
            ):
                part = self.describe(path, value, self.reading.kinds.get(field, ""))
                on_board = part.kind in (CELLS, PIECE)  # so it needs no mark
                yield part._replace(kind="", cells=()) if on_board else part
            elif field == "status" and value != "playing":
                yield Value(path, short(value))

    def describe(self, name: str, value: Any, kind: str) -> Value:
        """Describe a value. Most are just as they were a step ago, so remember them."""
        if name in self.known:
            was, old = self.known[name]
            # One cell can equal another that holds floats, so it must be the very same.
            if type(was) is type(value) and (
                was is value or old.kind != CELL and was == value
            ):
                return old
        new = self.afresh(name, value, kind)
        if not new.boxes and (type(value) in (int, str, bool) or is_cell(value)):
            self.known[name] = value, new
        elif new.kind in (CELLS, CELLS_IN_ORDER) and len(value) <= 10 * MAX_CELLS:
            self.known[name] = copy.copy(value), new
        return new

    def afresh(self, name: str, value: Any, kind: str) -> Value:
        text = short(value)
        if is_cell(value):
            return Value(name, text, CELL, (value,))
        if kind == ROW and type(value) is int and abs(value) < 10_000:
            return Value(name, text, ROW, ((value, 0),))
        if type(value) in BRACKETS:
            cells = tuple(islice(value, MAX_CELLS))
            if cells and all(map(is_cell, cells)):
                ordered = type(value) in (list, tuple, deque)
                return Value(name, text, CELLS_IN_ORDER if ordered else CELLS, cells)
        return Value(name, text)

    def argument(self, name: str) -> str:
        """Return an argument as it would be written in a call."""
        value = self.names.get(name)
        if value is not None and value is self.game:
            return "game"
        for field in self.shared_parts:
            if value is not None and value is getattr(self.game, field, None):
                return f"game.{field}"
        if is_canvas(value):
            return "canvas"
        return self.spelt(name, value, self.kind_of(name))

    def spelt(self, name: str, value: Any, kind: str) -> str:
        return name if self.is_board(value) else short(value)
