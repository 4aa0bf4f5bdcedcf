"""What a check is written with: a Trial calls the student's code and judges it.

def test_move_goes_left(trial):
    trial.board('''
        .@@.  ->  @@..
        .@@.      @@..
    ''')
    trial.expect_board("move(game, 0, -1)", "Add `across` to the column.")
"""

import builtins
import copy
import dataclasses
import dis
import functools
import importlib
import inspect
import os
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from types import CodeType, FunctionType, ModuleType
from typing import Any, NoReturn

from coach.checks.adopting import adopt
from coach.course import about
from coach.sandbox.hidden.canvas import HiddenCanvas, NotChecked
from coach.verdict.results import Failure
from positions import draw

__all__ = ["CALL", "NO_RETURN", "NotChecked", "Trial", "adopt", "shown"]

CALL = "<check>"  # in a traceback, the file of a call that a check has made
MAX_VALUE = 130  # characters, or about two lines
NO_RETURN = (
    "This call gave back None. To give an answer, a function needs a `return` with "
    "a value, on every path through it."
)


def shown(value: object, other: object = "") -> str:
    """Return a value as text. A long one is cut to where it differs from `other`."""
    text, theirs = repr(value), repr(other)
    same = len(os.path.commonprefix([text, theirs]))
    if same > MAX_VALUE - 30 and max(len(text), len(theirs)) > MAX_VALUE:
        text = f"...{text[same - 30 :]}"
    return f"{text[:MAX_VALUE]}..." if len(text) > MAX_VALUE else text


@functools.lru_cache(maxsize=2000)
def compiled_call(call: str) -> CodeType:
    return compile(call, CALL, "eval")


def add_own_parts(student: ModuleType, game: Any, model: Any) -> None:
    """Give `game` any parts that the student has added, as their new_game sets them."""
    with suppress(Exception):  # the checks on new_game's helpers will say what is wrong
        code = student.new_game.__code__
        known = {*vars(model), *vars(student), *vars(builtins)}
        if not known.issuperset([*vars(game), *code.co_names]):
            values = [
                getattr(student, name.upper(), None) or copy.copy(getattr(game, name))
                for name in code.co_varnames[: code.co_argcount]
            ]
            for name, value in vars(student.new_game(*values)).items():
                if not hasattr(model, name):
                    setattr(game, name, value)


class NoCanvas:
    """Stands in for a Canvas. A check whose call makes use of it cannot be judged."""

    def __getattr__(self, name: str) -> NoReturn:
        raise NotChecked


class Trial:
    """One check's dealings with the student's file.

    A check may change the file's top-level names, as may the student's code:
    `close` puts them all back.
    """

    def __init__(self, student: ModuleType, game_name: str) -> None:
        self.student, self.game_name = student, game_name
        self.game: Any = None  # set by `board`
        self.call = self.before = ""
        self.gave_none = False  # whether a call has failed for want of a `return`
        self.tips: list[str] = []  # a check may add what is worth saying of a pass
        self.open_screen: HiddenCanvas | None = None
        self._names = dict(vars(student))

    @property
    def positions(self) -> ModuleType:
        """The module that reads this game's pictures. Only `board` needs one."""
        return importlib.import_module(f"positions.{about(self.game_name).rules}")

    @property
    def screen(self) -> HiddenCanvas:
        """A real Canvas, which calls know as `canvas`, and ways to look at it."""
        self.open_screen = self.open_screen or HiddenCanvas()
        return self.open_screen

    def close(self) -> None:
        vars(self.student).update(self._names)
        if self.open_screen:
            self.open_screen.close()
            self.open_screen = None

    # Calling their code

    def board(self, pictures: str, ignore: str = "", seed: int = 0) -> Any:
        """Set up `game` from a picture, and return it.

        A second picture, to the right, is what `expect_board` waits for; without
        one, the board must not change. `ignore` holds characters that land at
        random, such as new food.
        """
        rows = [line.split() for line in pictures.strip().splitlines()]
        self.before = "\n".join(row[0] for row in rows)
        self._after = "\n".join(row[-1] for row in rows)
        self._ignore = str.maketrans(dict.fromkeys(ignore, "."))
        self._model = self.positions.read(self.before, Random(seed))
        self.game = adopt(self.student, self._model)
        add_own_parts(self.student, self.game, self._model)
        return self.game

    def picture(self) -> str:
        """Return the board as it is now."""
        whole = copy.copy(self._model)  # early lessons' games have fewer parts
        vars(whole).update(vars(self.game))
        return str(self.positions.show(whole))

    def run(self, call: str, **names: Any) -> Any:
        """Return the value of `call`, which may use `game`, `canvas` and `names`."""
        self.call = call
        code = compiled_call(call)
        if "canvas" in code.co_names and "canvas" not in names:
            names["canvas"] = self.screen.canvas
        parts = dict(getattr(self.game, "__dict__", {}))
        value = eval(code, {**vars(self.student), "game": self.game, **names})
        for name, old in parts.items():
            new, kind = getattr(self.game, name), type(old)
            if kind in (list, set, dict) or dataclasses.is_dataclass(kind):
                if not isinstance(new, kind) and not isinstance(new, deque):
                    now = "an empty dictionary, {}" if new == {} else shown(new)
                    self.fail(
                        f"game.{name} must stay a {kind.__name__}, but now it is {now}."
                    )
        return value

    def act(self, call: str) -> None:
        """Run a key press or a click. With no display, it is run without its `draw`."""
        try:
            self.run(call)
        except NotChecked:
            self.stand_in("draw")
            self.run(call, canvas=NoCanvas())

    def result(self, call: str, **names: Any) -> Any:
        """Return the value of `call`, failing if the function returns nothing."""
        value = self.run(call, **names)
        if value is None:
            self.gave_none = True
            self.fail(NO_RETURN)
        return value

    def stand_in(self, name: str, act: Callable[..., Any] | None = None) -> list[Any]:
        """Put `act`, or else nothing, in place of one of their functions.

        Return a list that will hold the arguments of each call.
        """
        real, calls = self._names.get(name) or getattr(self.student, name), []
        signature = inspect.signature(real)

        def note(*given: Any, **named: Any) -> Any:
            try:
                arguments = signature.bind(*given, **named).args
            except TypeError:
                arguments = None
            if arguments is None:
                return real(*given, **named)  # Python says best what is wrong
            calls.append(arguments)
            return act(*arguments) if act else None

        setattr(self.student, name, note)
        return calls

    def uses(self, *functions: str) -> set[object]:
        """Return the names, numbers and strings in their functions and any helpers."""
        found: set[object] = set(functions)
        todo = [self._names.get(name) for name in functions]
        for each in todo:
            if isinstance(each, FunctionType):
                todo.append(each.__code__)
            elif isinstance(each, CodeType):
                for step in dis.get_instructions(each):
                    if step.opname.startswith("LOAD") and step.argval not in found:
                        found.add(step.argval)
                        todo.append(self._names.get(step.argval, step.argval))
        return found

    # Judging it

    def fail(self, advice: str) -> NoReturn:
        raise Failure(advice, self.call, self.before)

    def require(self, condition: object, advice: str) -> None:
        """Fail with `advice` unless `condition` holds."""
        if not condition:
            self.fail(advice)

    def compare(self, got: object, expected: object, advice: str) -> None:
        """Fail, showing both values, unless they are equal."""
        if got != expected:
            values = shown(expected, got), shown(got, expected)
            raise Failure(advice, self.call, self.before, *values)

    def compare_pictures(self, got: str, expected: str, advice: str) -> None:
        """Fail, showing both pictures, unless they are the same."""
        if got != expected:
            raise Failure(advice, self.call, self.before, expected, got, True)

    def compare_board(self, advice: str) -> None:
        """Fail unless the board is now as pictured."""
        got = self.picture().translate(self._ignore)
        self.compare_pictures(got, self._after.translate(self._ignore), advice)

    def compare_cells(self, got: object, expected: Iterable[Any], advice: str) -> None:
        """Fail unless `got` holds just the expected cells, once each, in any order."""
        if not isinstance(got, Iterable):
            self.fail(f"This should give some cells, not {shown(got)}.")
        got, expected = list(got), sorted(expected)
        for cell in got:
            if not isinstance(cell, tuple) or list(map(type, cell)) != [int, int]:
                advice = "A cell is two whole numbers in round brackets, not "
                self.fail(f"{advice}{shown(cell)}.")
        if sorted(got) == expected:
            return
        if got and sorted(cell[::-1] for cell in got) == expected:
            advice = "Your rows and columns are swapped: a cell is (row, column)."
        elif set(got) == set(expected):
            advice = "These are the right cells, but each should be there only once."
        both = got + expected
        if set(got) != set(expected) and all(0 <= n < 24 for c in both for n in c):
            lines = self.before.split()
            rows = max(len(lines), *(row + 1 for row, _ in both))
            columns = max([*map(len, lines), *(column + 1 for _, column in both)])
            self.compare_pictures(
                draw(rows, columns, dict.fromkeys(got, "#")),
                draw(rows, columns, dict.fromkeys(expected, "#")),
                advice,
            )
        self.compare(sorted(got), expected, advice)

    def expect(self, call: str, expected: object, advice: str, **names: Any) -> None:
        """Fail unless `call` returns `expected`."""
        self.compare(self.result(call, **names), expected, advice)

    def expect_board(self, call: str, advice: str, **names: Any) -> Any:
        """Fail unless `call` leaves the board as pictured. Return its value."""
        value = self.run(call, **names)
        self.compare_board(advice)
        return value

    def expect_square(self, call: str, cell: tuple[int, int], colour: str) -> None:
        """Fail unless `call` fills one cell's square. Its edges are a free choice."""
        self.screen.canvas.delete("all")
        self.run(call)
        size, (row, column) = self.student.CELL_SIZE, cell
        box = self.screen.extent(size)
        self.require(box, "Nothing was drawn. Use canvas.create_rectangle.")
        drawn = self.screen.colours(size, range(8), range(8), [colour])
        wanted = column, row, column + 1, row + 1
        advice = (
            "create_rectangle takes two corners: left, top, right, bottom. For this "
            f"cell they are {', '.join(str(edge * size) for edge in wanted)}."
        )
        miss = max(abs(edge - right) for edge, right in zip(box, wanted))
        if miss > max(0.25, 4 / size):
            if drawn:
                self.compare_cells(drawn, [cell], advice)
            self.fail(f"What you drew does not match the cell's square. {advice}")
        self.require(drawn, "The square is not filled in. Give it fill=colour.")
        self.compare(drawn.get(cell), colour, "The fill must be the `colour` given.")

    def watch_drawing(self) -> Callable[[str], None]:
        """Stand in for `draw`. Return a test that it has shown the latest game."""
        seen, screen = [], self.screen

        def state() -> tuple[str, str]:
            return self.picture(), getattr(self.game, "status", "")

        def note(canvas: Any, game: Any, *more: Any) -> None:
            if canvas is screen.canvas and game is self.game:
                seen.append(state())
            else:
                self._names["draw"](canvas, game, *more)

        def require_drawn(advice: str) -> None:
            self.require(seen[-1:] == [state()], advice)
            seen.clear()

        self.stand_in("draw", note)
        return require_drawn

    def expect_timer(self, call: str, advice: str = "", **names: Any) -> int:
        """Fail unless `call` sets one timer to make the same call. Return its wait."""
        name, _, listed = call[:-1].partition("(")
        words, screen = listed.split(", "), self.screen
        waits: list[int] = []
        how = (
            f"{words[0]}.after takes the wait, the name `{name}` with no brackets, "
            f"and then its arguments: {listed}."
        )

        def note(*_: Any) -> None:
            if not screen.firing:
                self.fail(f"{name} calls itself without waiting. {how}")
            waits.append(round(screen.firing.wait * 1000))

        screen.firing = None
        calls = self.stand_in(name, note)
        self.run(call, **{name: self._names[name]}, **names)
        try:
            screen.fire_timers()
        except TypeError as error:
            self.require(not str(error).startswith(f"{name}() "), how)
            raise
        if not waits:
            advice = advice or how
        self.require(
            len(waits) == 1,
            f"Each tick must leave one timer to call {name} again, and this one "
            f"leaves {len(waits) or 'none'}. {advice}".strip(),
        )
        given = {"canvas": screen.canvas, "game": self.game, **names}
        self.require(list(calls[0][: len(words)]) == [given[w] for w in words], how)
        return waits[0]

    def expect_no_timer(self, call: str, advice: str) -> None:
        """Run `call` and its timers, and fail if they start `tick` once more."""
        ticks = self.stand_in("tick")
        self.run(call)
        self.screen.fire_timers()
        self.require(not ticks, advice)

    def repeat(self, check: Callable[["Trial"], None], **constants: Any) -> None:
        """Run a check, and again with other constants, to catch a typed-in copy."""
        check(self)
        self.close()
        vars(self.student).update(constants)
        try:
            check(self)
        except Failure as failure:
            name = self.call.partition("(")[0]
            numbers = {n for n, v in self._names.items() if type(v) in (int, float)}
            others = self.uses(name) & numbers - set(constants)
            if others or self._names[name].__defaults__:
                return  # these may have been worked out from the old values
            changed = " and ".join(f"{n} to {v}" for n, v in constants.items())
            failure.advice = (
                f"This worked until the check changed {changed}. Use "
                f"{' and '.join(constants)} by name, not a typed-in number, so that "
                "the game follows when you change it."
            )
            raise
