"""What the stepper knows about Tetris: its moves, masks, table of shapes and well."""

from contextlib import suppress
from itertools import islice
from typing import Any

from coach.page.boards import cells_of, shape_of
from coach.trace.board_now import BoardNow, state_of
from coach.trace.reading import AND, SUBSCRIPT, Meanings
from coach.trace.recording import (
    CELL,
    CELLS,
    PIECE,
    RETURNED,
    ROW,
    Box,
    Cell,
    Pointer,
    Slot,
    Table,
    Value,
)
from coach.trace.stepping import Stepping
from coach.trace.values import MAX_CELLS, Scope, is_a, is_cell, short
from positions import draw
from rules.tetris import WALL, mask_cells
from words import plural

MAX_BOXES = 8
MAX_SLOTS = 8
LONGEST_RING = 4  # that is shown whole, in a table that is too long to show
MASK = "mask"
BIT = "bit"
INDEX = "index"
TABLE = "table"
WORDS = {
    MASK: "mask to_mask",
    INDEX: "index next_index upcoming previous_index pick_shape",
    TABLE: "shapes make_table",
    ROW: "gone",
    CELL: "start",
}


def is_mask(value: object) -> bool:
    return type(value) is int and 0 <= value < 1 << 16


def is_table(value: Any) -> bool:
    return isinstance(value, list) and is_a(next(list.__iter__(value), 0), "Shape")


def in_binary(mask: int) -> str:
    return f"0b{mask:019_b}"


def is_index(value: object) -> bool:
    return type(value) is int and abs(value) < 100_000


def slot_of(shapes: list[Any], index: int) -> Slot | None:
    """Return None unless the table has a Shape there, with a number for its link."""
    if index not in range(len(shapes)) or not is_a(shapes[index], "Shape"):
        return None
    mask = getattr(shapes[index], "mask", 0)
    link: Any = getattr(shapes[index], "next_index", None)
    return Slot(index, mask if is_mask(mask) else 0, link) if is_index(link) else None


def slots_to_show(shapes: list[Any], pointers: list[Pointer]) -> tuple[Slot, ...]:
    """Return all of a short table. Of a long one, return the rings that are in use."""
    places = set(range(len(shapes)))
    if len(shapes) > MAX_SLOTS:
        places = set()
        ahead = [pointer.place for pointer in pointers]
        ahead = ahead or [len(shapes) - count for count in range(1, LONGEST_RING + 1)]
        for _ in range(LONGEST_RING):
            if len(places.union(ahead)) > MAX_SLOTS:
                break
            places.update(ahead)
            ahead = [slot.link for place in ahead if (slot := slot_of(shapes, place))]
    return tuple(filter(None, (slot_of(shapes, place) for place in sorted(places))))


def blocks_value(name: str, blocks: dict[Any, Any]) -> Value | None:
    """Describe a well's blocks, and only count those that are its walls."""
    inside = {
        cell: kind
        for cell, kind in blocks.items()
        if type(kind) is not int or kind != WALL
    }
    walls = len(blocks) - len(inside)
    if not walls or not all(map(is_cell, inside)):
        return None
    text = f"{short(inside)} and {walls} of WALL"
    return Value(name, text, CELLS, tuple(islice(inside, MAX_CELLS)))


class WithShapes(Scope):
    boards = ("Game", "Well")
    shared_parts = ("well", "shapes")

    def spelt(self, name: str, value: Any, kind: str) -> str:
        if is_table(value):
            return plural(len(value), "shape") if name == RETURNED else name
        if kind == MASK and is_mask(value):
            return in_binary(value)
        return super().spelt(name, value, kind)

    def afresh(self, name: str, value: Any, kind: str) -> Value:
        with suppress(AttributeError, TypeError, IndexError):  # it is not what it seems
            if found := self.pictured(name, value, kind):
                return found
        return super().afresh(name, value, kind)

    def pictured(self, name: str, value: Any, kind: str) -> Value | None:
        if kind == BIT and is_mask(value):
            return Value(name, in_binary(value))
        if kind == MASK and is_mask(value):
            return Value(name, in_binary(value), boxes=(Box(value, bit=self.bit()),))
        if kind == MASK and type(value) is list and all(map(is_mask, value[:99])):
            return Value(name, short(value), boxes=tuple(map(Box, value[:MAX_BOXES])))
        if kind == INDEX and is_index(value) and value >= 0 and not self.is_about_links:
            return Value(name, short(value), boxes=(Box(self.shapes()[value].mask),))
        if is_a(value, "Shape") and is_mask(value.mask):
            return Value(name, short(value), boxes=(Box(value.mask),))
        if is_table(value):
            return Value(name, plural(len(value), "shape"))
        if is_a(value, "Piece") and is_cell((value.row, value.column)):
            mask = self.shapes()[value.index].mask
            covered = mask_cells(mask, value.row, value.column)
            return Value(name, short(value), PIECE, tuple(covered))
        if type(value) is dict and len(value) < 10_000 and hasattr(self.game, "well"):
            return blocks_value(name, value)
        return None

    @property
    def is_about_links(self) -> bool:
        return "next_index" in self.uses.fields

    def table(self) -> Table | None:
        if not self.is_about_links:
            return None
        pointers = [
            Pointer(name, value)
            for name, value in self.names.items()
            if self.kind_of(name) == INDEX and is_index(value)
        ]
        index: Any = getattr(getattr(self.game, "piece", None), "index", None)
        if "piece" in self.uses.fields and is_index(index):
            pointers.insert(0, Pointer("game.piece", index))
        return Table("shapes", slots_to_show(self.shapes(), pointers), tuple(pointers))

    def bit(self) -> int:
        """Return the bit that is being tested, or 0."""
        for name, value in self.names.items():
            if self.kind_of(name) == BIT:
                return value if is_mask(value) else 0
        return 0

    def shapes(self) -> list[Any]:
        """Return a plain copy of the table, as a check may count each look at it."""
        tables: list[Any] = [*self.names.values(), getattr(self.game, "shapes", None)]
        return list.copy(next(filter(is_table, tables), []))


class WellNow(BoardNow):
    """The picture of a game, or of a well alone."""

    def follow(self, game: Any, pictured: str) -> None:
        super().follow(game, pictured)
        # A game always has a piece, but a picture with none is not about it.
        self.unseen_piece = None
        if pictured and "@" not in pictured:
            self.unseen_piece = state_of(getattr(game, "piece", None))

    @property
    def grid(self) -> Any:
        return getattr(self.game, "well", self.game)

    def draw(self) -> str:
        well = self.grid
        if state_of(getattr(self.game, "piece", None)) == self.unseen_piece:
            return draw(well.rows, well.columns, dict.fromkeys(well.blocks, "X"))
        return super().draw()


def click(picture: str, cell: Cell) -> str:
    cells = cells_of(picture)
    cells[cell] = {".": "X", "X": "."}.get(cells[cell], cells[cell])
    return draw(*shape_of(picture), cells)


def first_move(picture: str) -> str:
    return "fall(game)" if "@" in picture else "clear_lines(game.well)"


STEPPING = Stepping(
    moves={
        "down": "fall(game)",
        "left": "move(game, 0, -1)",
        "right": "move(game, 0, 1)",
        "cw": "turn(game, True)",
        "ccw": "turn(game, False)",
        "drop": "hard_drop(game)",
    },
    first_move=first_move,
    click=click,
    click_is_to="add or remove a block",
    meanings=Meanings(WORDS, {(TABLE, SUBSCRIPT): INDEX, (MASK, AND): BIT}),
    scope=WithShapes,
    board=WellNow,
)
