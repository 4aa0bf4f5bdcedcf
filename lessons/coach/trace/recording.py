"""A recorded run, as plain data."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coach.verdict.results import Failure, Item

Cell = tuple[int, int]

MAX_STEPS = 2000
CELL_SIZE = "CELL_SIZE"  # a program's name for the side of a cell, in pixels
# What a step shows: a line that is about to run, a call that ends, and so on.
LINE, RETURN, ERROR, END = "line", "return", "error", "end"
YIELD = "yield"
RETURNED = "returns"  # the name of the value that a call gives back
# The kinds of value that a board can show.
CELL, CELLS_IN_ORDER, CELLS, PIECE, ROW = "cell", "in order", "cells", "piece", "row"


class Case(NamedTuple):
    """What to record: a lesson's check, or else `lines` run on `picture`."""

    lesson: int = 0
    check: str = ""
    picture: str = ""
    lines: str = ""
    over: tuple[str, ...] = ()  # the functions to step over
    failing: tuple[str, str] | None = None  # the call that fails, and its board
    compare: bool = False  # whether to record the kit's answer too


class Box(NamedTuple):
    """A mask, to be shown as 4 x 4 cells."""

    mask: int
    bit: int = 0  # the bit that is being tested

    @property
    def rows(self) -> list[str]:
        bits = f"{self.mask:016b}".replace("0", ".").replace("1", "@")
        return [bits[start : start + 4] for start in range(0, 16, 4)]


class Slot(NamedTuple):
    place: int
    mask: int
    link: int  # the place of the slot that it leads to


class Pointer(NamedTuple):
    """A variable that holds the place of a slot."""

    name: str
    place: int


class Table(NamedTuple):
    """A list whose items each lead to another, or the part of it that matters now."""

    name: str
    slots: Sequence[Slot] = ()
    pointers: Sequence[Pointer] = ()


class Value(NamedTuple):
    name: str
    text: str
    kind: str = ""  # how to mark it on the board, if at all
    cells: Sequence[Cell] = ()
    boxes: Sequence[Box] = ()
    changed: bool = False  # since the last step of its call


class Call(NamedTuple):
    text: str  # such as "flood_fill(game, (0, 1))"
    function: str
    caller: int  # its place among the trace's calls, or -1 for the check
    start: int  # its first step
    cell: Cell | None  # the first that it was given
    repeatable: bool  # whether `text` is Python that can be run again


class Step(NamedTuple):
    event: str
    line: int  # or 0
    call: int  # its place among the trace's calls, or -1
    scopes: Sequence[Sequence[Value]]  # of the newest few calls, newest first
    board: str  # a picture, or "" if there is no game
    drawing: list[Item] | None = None  # the Canvas so far, if the call has one
    note: str = ""  # what is returned, or what went wrong
    table: Table | None = None
    cell_side: int = 0  # in pixels on the Canvas, if the program has cells

    @property
    def values(self) -> Sequence[Value]:
        """Those of the newest call."""
        return self.scopes[0] if self.scopes else ()


class Wrong(NamedTuple):
    """Where a run first leaves the right path."""

    step: int
    words: str
    cells: Sequence[Cell] = ()
    label: str = ""  # for those cells


class Trace(NamedTuple):
    steps: list[Step]  # the last is always an END
    calls: list[Call]
    game: str  # or "" if its boards are just grids, on which to mark cells
    source: str = ""
    cut: bool = False  # the run went on after the last step
    rolled: bool = False  # it used the game's dice
    failure: Failure | None = None
    expected: str = ""  # the board that should be there at the end, if that is known
    wrong: Wrong | None = None

    def stack(self, step: Step) -> Iterator[Call]:
        """Yield the calls in progress, newest first."""
        place = step.call
        while place >= 0:
            yield self.calls[place]
            place = self.calls[place].caller

    def outermost(self, number: int) -> Call | None:
        """Return the call that the check had last made, at a step."""
        made = [c for c in self.calls if c.caller < 0 and c.start <= number]
        return made[-1] if made else None

    def next_change(self, number: int, way: int = 1) -> int:
        """Return the next step at which the picture is new, or else the far end."""
        last = len(self.steps) - 1
        for other in range(number + way, last if way > 0 else 0, way):
            before, now = self.steps[other - 1 : other + 1]
            is_new = now.board != before.board or now.table != before.table
            if is_new or now.drawing is not before.drawing:
                return other
        return last if way > 0 else 0

    def wrong_at(self, number: int) -> Wrong | None:
        """Return what goes wrong, if this is the step where it first does."""
        return self.wrong if self.wrong and self.wrong.step == number else None

    def line_before(self, number: int) -> int:
        """Return the line that led to a step, in its own call or in an older one."""
        step = self.steps[number]
        earlier = reversed(self.steps[:number])
        return next((each for each in earlier if each.call <= step.call), step).line

    def code(self, step: Step) -> str:
        return self.source.split("\n")[step.line - 1].strip()[:200]

    def says(self, number: int) -> str:
        """Return what happens at a step, in a sentence or two."""
        step = self.steps[number]
        name = self.calls[step.call].function if step.call >= 0 else ""
        if step.event == END:
            return self.ending()
        if wrong := self.wrong_at(number):
            return wrong.words
        if step.event == YIELD:
            return f"`{name}` yields `{step.note or None}`, and waits."
        if step.event == RETURN:
            return (
                f"`{name}` returns `{step.note}`." if step.note else f"`{name}` ends."
            )
        return step.note or f"Next is line {step.line}:  `{self.code(step)}`"

    def ending(self) -> str:
        words = [self.steps[-1].note]
        if self.cut:
            words = [f"These are the first {len(self.steps) - 1:,} steps.", *words]
        if self.failure:
            words.append(self.failure.advice)
        if self.failure and self.failure.fix:
            words.append(f"Try `{self.failure.fix.strip()}`")
        return " ".join(filter(None, words))
