"""Describe the values in a running call as the lesson thinks of them.

Nothing here runs any of the student's code, not even a `__repr__`.
"""

import copy
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from coach.trace.reading import BIT, HEADING, INDEX, MASK, Reading
from coach.trace.recording import (
    CELL,
    CELLS,
    CELLS_IN_ORDER,
    PIECE,
    RETURNED,
    ROW,
    Box,
    Cell,
    Value,
)
from rules.tetris import WALL, mask_cells

MAX_CELLS = 200  # that one value marks on the board
MAX_ITEMS = 12  # that its text spells out
MAX_LETTERS = 80
MAX_BOXES = 8
HEADINGS = {(-1, 0): "UP", (1, 0): "DOWN", (0, -1): "LEFT", (0, 1): "RIGHT"}
BRACKETS: dict[type, str] = {
    list: "[]",
    tuple: "()",
    set: "{}",
    dict: "{}",
    deque: "[]",
}


def is_a(value: object, name: str) -> bool:
    """Return True for an object of the data class `name`, the student's or ours."""
    kind = type(value)  # which may be a check's own variety of that class
    return hasattr(kind, "__dataclass_fields__") and any(
        each.__name__ == name for each in kind.__mro__
    )


def is_cell(value: Any) -> bool:
    return (
        type(value) is tuple
        and len(value) == 2
        and type(value[0]) is type(value[1]) is int
        and abs(value[0]) + abs(value[1]) < 10_000
    )


def is_mask(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 16


def short(value: Any, room: int = MAX_ITEMS) -> str:
    """Return much what `repr` would, but quickly and briefly, however big it is."""
    kind = type(value)
    if kind is int and value.bit_length() > 128:
        return f"<a number of about {round(value.bit_length() * 0.30103):,} digits>"
    if kind is str:
        return repr(value[:MAX_LETTERS]) + "..." * (len(value) > MAX_LETTERS)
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
    text = ", ".join(parts) + "," * (kind is tuple and len(value) == 1)
    text = text.join(BRACKETS[kind])
    if kind is set and not value:
        return "set()"
    return f"deque({text})" if kind is deque else text


def spelt(value: Any, kind: str) -> str:
    """Return `short(value)`, but with a heading as its name."""
    if kind == HEADING:
        many = type(value) in (list, deque)
        ways = list(islice(value, MAX_ITEMS + 1)) if many else [value]
        if len(ways) <= MAX_ITEMS and all(is_cell(w) and w in HEADINGS for w in ways):
            names = ", ".join(HEADINGS[way] for way in ways)
            return f"[{names}]" if many else names
    return short(value)


def box_of(shapes: list[Any], index: int, chosen: bool = False) -> Box:
    shape = shapes[index]
    mask = shape.mask if is_mask(shape.mask) else 0
    link = f">{short(shape.next_index)}" if hasattr(shape, "next_index") else ""
    return Box(mask, f"{index}{link}", chosen=chosen)


def ring_of(shapes: list[Any], index: int) -> tuple[Box, ...]:
    """Return the shapes that `index` leads round, in the table's order."""
    ring: list[int] = []
    other = index
    while other in range(len(shapes)) and other not in ring and len(ring) < MAX_BOXES:
        ring.append(other)
        other = getattr(shapes[other], "next_index", other)
    return tuple(box_of(shapes, each, each == index) for each in sorted(ring))


def is_table(value: Any) -> bool:
    return isinstance(value, list) and is_a(next(list.__iter__(value), 0), "Shape")


class Scope:
    """The variables of one call."""

    def __init__(self, reading: Reading, function: str) -> None:
        self.reading, self.function = reading, function
        self.uses = reading.uses(function)
        self.names: dict[str, Any] = {}  # whoever watches it keeps these two up to date
        self.game: Any = None
        self.known: dict[str, tuple[Any, Value]] = {}

    def kind_of(self, name: str) -> str:
        key = self.function if name == RETURNED else f"{self.function}:{name}"
        return self.reading.kinds.get(key, "")

    def values(self, with_game: bool) -> Iterator[Value]:
        for name, value in self.names.items():
            if is_a(value, "Game") or is_a(value, "Well"):
                yield from self.parts(name, value) if with_game else ()
            elif type(value).__name__ != "Canvas":
                yield self.describe(name, value, self.kind_of(name))
        for pair in dict.fromkeys(self.uses.pairs):
            cell: Any = tuple(map(self.names.get, pair))
            if is_cell(cell):
                yield Value(f"({pair[0]}, {pair[1]})", repr(cell), CELL, (cell,))

    def parts(self, name: str, whole: Any) -> Iterator[Value]:
        """Describe those parts of a game or a well that this function is about."""
        for field, value in vars(whole).items():
            path = f"{name}.{field}"
            if is_a(value, "Well"):
                yield from self.parts(path, value)
            elif field in self.uses.fields and field not in ("dice", "shapes"):
                part = self.describe(path, value, self.reading.kinds.get(field, ""))
                on_board = part.kind in (CELLS, PIECE)  # so it needs no mark
                yield part._replace(kind="", cells=()) if on_board else part
            elif field == "status" and value != "playing":
                yield Value(path, short(value))

    def describe(self, name: str, value: Any, kind: str) -> Value:
        """Describe a value. Most are just as they were a step ago, so remember them."""
        was, old = self.known.get(name, (None, None))
        if (
            old
            and type(was) is type(value)
            and (was is value or old.kind != CELL and was == value)
        ):
            return old
        new = self.afresh(name, value, kind)
        if not new.boxes and (type(value) in (int, str, bool) or is_cell(value)):
            self.known[name] = value, new
        elif new.kind in (CELLS, CELLS_IN_ORDER) and len(value) <= 10 * MAX_CELLS:
            self.known[name] = copy.copy(value), new
        return new

    def afresh(self, name: str, value: Any, kind: str) -> Value:
        with suppress(AttributeError, TypeError, IndexError):  # it is not what it seems
            if found := self.as_tetris(name, value, kind):
                return found
        text = spelt(value, kind)
        if kind == HEADING and type(value) is not dict:
            return Value(name, text)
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

    def as_tetris(self, name: str, value: Any, kind: str) -> Value | None:
        if kind in (MASK, BIT) and is_mask(value):
            bits = [v for n, v in self.names.items() if self.kind_of(n) == BIT]
            bit = bits[0] if bits and is_mask(bits[0]) else 0
            boxes = (Box(value, bit=bit),) if kind == MASK else ()
            return Value(name, f"0b{value:019_b}", boxes=boxes)
        if kind == MASK and type(value) is list and all(map(is_mask, value[:99])):
            return Value(name, short(value), boxes=tuple(map(Box, value[:MAX_BOXES])))
        if kind == INDEX and type(value) is int:
            return Value(name, short(value), boxes=ring_of(self.shapes(), value))
        if is_a(value, "Shape") and is_mask(value.mask):
            return Value(name, short(value), boxes=(Box(value.mask),))
        if is_table(value):
            value = list.copy(value)
            few = range(len(value)) if len(value) <= MAX_BOXES else ()
            text = f"{len(value)} shape" + "s" * (len(value) > 1)
            return Value(name, text, boxes=tuple(box_of(value, each) for each in few))
        if is_a(value, "Piece") and is_cell((value.row, value.column)):
            shapes = self.shapes()
            covered = mask_cells(shapes[value.index].mask, value.row, value.column)
            turns = "next_index" in self.uses.fields
            ring = ring_of(shapes, value.index) if turns else ()
            return Value(name, short(value), PIECE, tuple(covered), ring)
        if (
            type(value) is dict
            and 0 < len(value) < 10_000
            and hasattr(self.game, "well")
        ):
            inside = {c: k for c, k in value.items() if type(k) is not int or k != WALL}
            if (walls := len(value) - len(inside)) and all(map(is_cell, inside)):
                text = f"{short(inside)} and {walls} of WALL"
                cells: tuple[Cell, ...] = tuple(islice(inside, MAX_CELLS))
                return Value(name, text, CELLS, cells)
        return None

    def shapes(self) -> list[Any]:
        tables: list[Any] = [*self.names.values(), getattr(self.game, "shapes", None)]
        return list.copy(next(filter(is_table, tables), []))  # a check may count looks

    def argument(self, name: str) -> str:
        """Return an argument as it would be written in a call."""
        value = self.names.get(name)
        if value is not None and value is self.game:
            return "game"
        for field in ("well", "shapes"):
            if value is not None and value is getattr(self.game, field, None):
                return f"game.{field}"
        if type(value).__name__ == "Canvas":
            return "canvas"
        if is_a(value, "Game") or is_a(value, "Well") or is_table(value):
            return name
        if self.kind_of(name) == MASK and is_mask(value):
            return f"0b{value:019_b}"
        return spelt(value, self.kind_of(name))
