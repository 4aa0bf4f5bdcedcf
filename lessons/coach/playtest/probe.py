"""What a challenge's check is written with. Their program is running, out of sight.

def challenge_1_1_badge(probe):  # lesson 1, challenge 1
    colours = probe.colours(probe.drawn_by("draw_badge(canvas)"))
    probe.require(len(colours) >= 3, "Your badge needs three colours.")

The words of a `require` are all that a student is told, so each says what was seen.
"""

import ast
import re
from collections.abc import Iterable
from functools import partial
from typing import Any

from coach.playtest.player import Player
from coach.sandbox.hidden.canvas import SHAPES
from coach.sandbox.hidden.snapshot import items_of
from coach.source.definitions import definitions
from coach.verdict.results import Item

Cell = tuple[int, int]


class NotYet(Exception):
    """Their program runs, but does not do what a challenge asks."""


class Probe:
    """`player` can press keys, click and wait. `code` is their file, as a module."""

    def __init__(self, player: Player, printed: list[str]) -> None:
        self.player = player
        self.code = player.student
        self.canvas = player.canvas
        self.printed = printed  # each line so far, which a check may clear

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise NotYet(otherwise)

    # Their code

    def variable(self, name: str) -> Any:
        """Return the value of a variable of their `main`."""
        for frame in self.player.limits.frames():
            if name in frame.f_locals:
                return frame.f_locals[name]
        raise NotYet(f"The check looks for a variable called `{name}` in `main`.")

    def require_function(self, name: str) -> None:
        is_there = callable(getattr(self.code, name, None))
        self.require(is_there, f"Your file has no function called `{name}`.")

    def parts_of(self, function: str) -> list[ast.AST]:
        """Return every node of a function's syntax tree."""
        found = definitions(self.player.limits.source).get(function)
        return list(ast.walk(found.node)) if found else []

    def run(self, call: str, **names: Any) -> Any:
        """Return the value of `call`, which may use `canvas`, `game` and `names`."""
        player, answers = self.player, []
        self.require_function(call.partition("(")[0])
        known = vars(self.code) | {"canvas": self.canvas, "game": player.game} | names
        player.doing, player.line = f"in `{call}`", 0
        player.do(partial(player.call, lambda: answers.append(eval(call, known))))
        return answers[0]

    def calls_to(self, function: str, call: str, **names: Any) -> list[dict[str, Any]]:
        """Run `call`. Return the arguments of each call that it makes to `function`."""
        self.require_function(function)
        real, calls = getattr(self.code, function), []

        def note(*given: Any, **named: Any) -> Any:
            calls.append(dict(zip(real.__code__.co_varnames, given)) | named)
            return real(*given, **named)

        setattr(self.code, function, note)
        try:
            self.run(call, **names)
        finally:
            setattr(self.code, function, real)
        return calls

    # What is on show

    def drawn_by(self, call: str, **names: Any) -> list[Item]:
        """Wipe the Canvas, run `call`, and return what it has drawn."""
        self.canvas.delete("all")
        self.run(call, **names)
        return list(items_of(self.canvas))

    def colours(self, items: Iterable[Item]) -> set[str]:
        """Return the colours that these are filled with, or edged with if hollow."""
        options = [item.options for item in items]
        return {each.get("fill") or each.get("outline", "") for each in options} - {""}

    def colour(self, cell: Cell) -> str:
        """Return the colour of the top shape in the middle of a cell, or ""."""
        canvas: Any = self.canvas
        y, x = ((place + 0.5) * self.code.CELL_SIZE for place in cell)
        for item in reversed(canvas.find_overlapping(x, y, x, y)):
            if canvas.type(item) in SHAPES and canvas.itemcget(item, "fill"):
                return str(canvas.itemcget(item, "fill"))
        return ""

    def words(self, items: Iterable[Item] | None = None) -> list[str]:
        """Return each line of words among these items, or else in the whole window."""
        lines = []
        if items is None:
            items = [item for each in self.player.canvases for item in items_of(each)]
            lines = list(map(str, self.player.words()))
        for item in items:
            lines += str(item.options.get("text", "")).splitlines()
        return lines

    def numbers(self, lines: Iterable[str]) -> list[int]:
        """Return the whole numbers in some lines of words."""
        return [int(digits) for digits in re.findall(r"\d{1,9}", " ".join(lines))]

    def click(self, cell: Cell) -> None:
        row, column = cell
        size = self.code.CELL_SIZE
        self.player.click((column + 0.5) * size, (row + 0.5) * size, canvas=self.canvas)
