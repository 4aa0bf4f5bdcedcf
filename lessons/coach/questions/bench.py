"""Run one function of a program on a setup, as it is or with its text changed."""

import __future__

import ast
import functools
import random
import warnings
from collections import deque
from collections.abc import Iterable
from random import Random
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from coach.checks.adopting import adopt
from coach.course import Lesson, positions_of
from coach.questions.easel import Easel
from coach.questions.ideas import Ask, Setup
from coach.source.blocks import blocks
from coach.trace.reading import Reading
from coach.trace.recorder import Note, watch
from coach.trace.recording import CELL_SIZE, RETURNED
from coach.trace.stepping import stepping_of
from coach.trace.values import Scope, is_cell, short

MAX_STEPS = 20_000
DEEPEST = 60  # calls inside calls
RERUNS = 12  # that must agree, before luck is ruled out
ANY_ORDER = "_in_any_order"
KEEP_ORDER = ("list", "deque", "extend")  # calls that give a set's items an order
LAZY_ANNOTATIONS = __future__.annotations.compiler_flag  # paper needs no tkinter


class TooLong(BaseException):
    """The run is ended. Their `except Exception` must not catch this."""


class Outcome(NamedTuple):
    answer: Any  # to what was asked, as a Key holds it
    values: list[Any]  # that the answer is made of
    rest: object  # all else that could be seen: what came back, and the board
    steps: int
    rolled: bool  # whether dice were used


def plain(value: Any, any_order: bool = False) -> Any:
    """Return a value as tuples and frozensets, or raise TypeError if it is not data."""
    if type(value) is float:
        return round(value, 6)
    if value is None or type(value) in (int, bool, str):
        return value
    if type(value) not in (list, tuple, deque, set, frozenset):
        raise TypeError(value)
    items = tuple(plain(item) for item in value)
    is_a_set = any_order or type(value) in (set, frozenset)
    return frozenset(items) if is_a_set else items


def in_any_order(items: Any) -> Any:
    """Shuffle items whose order a reader cannot know, such as a set's or a helper's."""
    is_unordered = isinstance(items, set | dict | type({}.items()) | type({}.keys()))
    is_cells = isinstance(items, list) and all(map(is_cell, items))
    if is_unordered or is_cells:
        return random.sample(list(items), len(items))
    return items


def shuffle_loops(tree: ast.AST) -> None:
    """Change a function so that it takes such items in a new order on each run."""

    def shuffled(node: ast.expr) -> ast.expr:
        if isinstance(node, ast.List):  # its order is there to be read
            return node
        call = ast.Call(ast.Name(ANY_ORDER, ast.Load()), [node], [])
        return ast.copy_location(call, node)

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.For | ast.comprehension):
            node.iter = shuffled(node.iter)
        elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add):
            node.value = shuffled(node.value)
        elif isinstance(node, ast.Call):
            if ast.unparse(node.func).rpartition(".")[2] in KEEP_ORDER:
                node.args = [shuffled(each) for each in node.args]
    ast.fix_missing_locations(tree)


def no_drawing(*values: object, **options: object) -> None:
    """Stands in for `draw`, which no question is about."""


@functools.lru_cache(maxsize=200)
def compiled(text: str, filename: str, shuffling: bool) -> CodeType:
    tree = ast.parse(text)
    if shuffling:
        shuffle_loops(tree)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about a planted slip, such as `is not 0`
        code: CodeType = compile(tree, filename, "exec", LAZY_ANNOTATIONS)
    return code


class Bench:
    """A loaded program, and the one function in it that is asked about."""

    def __init__(
        self, lesson: Lesson, module: ModuleType, source: str, path: str, task: str
    ) -> None:
        """`module` is made from `source`, a file of `lesson` that is called `path`."""
        self.lesson, self.module, self.source, self.path = lesson, module, source, path
        self.task = task
        block = blocks(source)[task]
        self.code, self.first_line = block.text, block.start + 1
        self.stepping = stepping_of(lesson.game)
        self.easel = Easel()  # of the latest run
        self.model: Any = None  # its game, made from the kit's own classes

    def tree(self, code: str = "") -> ast.FunctionDef:
        """Return the function, or another text of it, with the file's line numbers."""
        function = ast.parse(self.in_place(code or self.code)).body[0]
        assert isinstance(function, ast.FunctionDef)
        return function

    def in_place(self, code: str) -> str:
        return "\n" * (self.first_line - 1) + code

    @functools.cached_property
    def scope(self) -> Scope:
        reading = Reading(self.source, self.lesson.source(), self.stepping.meanings)
        return self.stepping.scope(reading, self.task)

    def spelt(self, expression: str, value: Any) -> str:
        """Return a value as the stepper would show it, such as a heading by name."""
        if expression == "result":
            kind = self.scope.kind_of(RETURNED)
        elif "." in expression:
            kind = self.scope.reading.kinds.get(expression.rpartition(".")[2], "")
        else:
            kind = self.scope.kind_of(expression)
        if type(value) is float:
            return f"{value:g}"
        if hasattr(value, "__dataclass_fields__"):
            return short(value)
        return self.scope.spelt(expression, value, kind)

    def start(self, setup: Setup, seed: int = 0) -> dict[str, Any]:
        """Return the names that a setup's Python may use, as they are at its start."""
        self.easel = Easel()
        random.seed(seed)
        reader = positions_of(self.lesson.game)
        self.model = None
        if reader and setup.picture:
            self.model = reader.read(setup.picture, Random(seed))
        game = adopt(self.module, self.model)
        names = {**vars(self.module), "game": game, "canvas": self.easel}
        for line in setup.given:
            exec(line, names)
        return names

    def call(self, setup: Setup, names: dict[str, Any]) -> list[Any]:
        """Make a setup's calls, and return what comes back from each."""
        wait = eval(setup.wait, names) if setup.wait else -1
        results = [eval(call, names) for call in setup.calls]
        self.easel.wait_until(wait)
        return results

    def answers(
        self, ask: Ask, names: dict[str, Any], results: Iterable[Any]
    ) -> list[Any]:
        values = []
        for expression in ask.expressions:
            if "result" in expression:
                values += [eval(expression, names | {"result": r}) for r in results]
            else:
                if "painted" in expression:
                    names["painted"] = set(self.easel.cells(names[CELL_SIZE]))
                values.append(eval(expression, names))
        return values

    def observe(
        self, setup: Setup, ask: Ask, seed: int, most: int, note: Note | None
    ) -> Outcome:
        names = self.start(setup, seed)
        board = self.stepping.board(positions_of(self.lesson.game))
        board.follow(self.model, setup.picture)
        steps, rolled = 0, False
        results: list[Any] = []

        def wanted(frame: FrameType) -> bool:
            nonlocal rolled
            rolled |= frame.f_globals.get("__name__") == "random"
            return frame.f_code.co_filename == self.path

        def count(event: str, frames: list[FrameType], value: Any) -> None:
            nonlocal steps
            steps += 1
            # At any other event, a generator that is being closed could swallow it.
            if event == "line" and (steps > most or len(frames) > DEEPEST):
                raise TooLong
            if note:
                note(event, frames, value)

        watch(lambda: results.extend(self.call(setup, names)), wanted, count)
        picture = setup.picture
        if self.model:
            vars(self.model).update(vars(names["game"]))  # early games have fewer parts
            picture = board.draw()
        values = self.answers(ask, names, results)
        answer = tuple(plain(value, ask.cells or ask.any_order) for value in values)
        status = getattr(names["game"], "status", "")
        rest = [short(each) for each in results], picture, status
        return Outcome(answer[0] if ask.cells else answer, values, rest, steps, rolled)

    def run(
        self,
        setup: Setup,
        ask: Ask,
        code: str = "",
        rerun: int = 0,
        most: int = MAX_STEPS,
        note: Note | None = None,
    ) -> Outcome | None:
        """Return what comes of a setup, or None for an error or more than `most` steps.

        `code` takes the function's place. Each `rerun` has other dice, and takes the
        items of a set in another order.
        """
        names = vars(self.module)
        before, dice = dict(names), random.getstate()
        try:
            names.update({"draw": no_drawing, ANY_ORDER: in_any_order})
            text = self.in_place(code or self.code)
            exec(compiled(text, self.path, rerun > 0), names)
            return self.observe(setup, ask, rerun, most, note)
        except (Exception, SystemExit, TooLong):
            return None
        finally:
            names.clear()
            names.update(before)
            random.setstate(dice)

    def steady(self, setup: Setup, ask: Ask, code: str = "") -> Outcome | None:
        """Return what comes of a setup, if luck has no part in the answer."""
        first = self.run(setup, ask, code)
        if not first:
            return None
        for rerun in range(1, RERUNS + 1):
            again = self.run(setup, ask, code, rerun)
            if not again or again.answer != first.answer:
                return None
            if not again.rolled:
                break
        return first
