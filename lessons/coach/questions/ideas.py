"""What a course asks about. Its questions.py sets IDEAS, LEGEND and CAPTIONS."""

import ast
import functools
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from coach.course import Lesson, Task, extra

# The kinds of question. These words are stored in the record.
PREDICT, TRACE, FIND_THE_BUG, BREAK_IT = "predict", "trace", "find the bug", "break it"
KINDS = (PREDICT, TRACE, FIND_THE_BUG, BREAK_IT)
ONLY_TRACE = (TRACE,)


class Setup(NamedTuple):
    """A small run. Its Python may use the program's names, `game` and `canvas`."""

    calls: Sequence[str]
    picture: str = ""
    given: Sequence[str] = ()  # assignments that come before the calls
    shows: Mapping[str, str] = {}  # more that is needed: its words, and its expression
    wait: str = ""  # an expression: for so many milliseconds afterwards, timers fire


class Ask(NamedTuple):
    """What is asked about a run, and the expressions that answer it.

    An expression with `result` in it is worked out for each call. Any other is worked
    out at the end, when `painted` is the set of cells that were drawn in.
    """

    words: str
    expressions: Sequence[str]
    cells: bool = False  # the answer is some cells of the board
    any_order: bool = False
    on_blank: bool = False  # those cells are too many to mark on the board as it was


def after(*expressions: str) -> Ask:
    """Ask for the values of some expressions, once the calls are over."""
    *others, last = [f"`{each}`" for each in expressions]
    if others:
        return Ask(f"What are {', '.join(others)} and {last} afterwards?", expressions)
    return Ask(f"What is {last} afterwards?", expressions)


def which_cells(words: str, expression: str, on_blank: bool = False) -> Ask:
    return Ask(f"Which cells {words}?", [expression], cells=True, on_blank=on_blank)


RETURNS = Ask("What comes back?", ["result"])
EACH_RETURNS = Ask("What comes back from each, in order?", ["result"])
RETURNS_CELLS = which_cells("come back", "result")
PAINTS = which_cells("get painted", "painted")


class Idea(NamedTuple):
    """Something to understand about a task, and how to draw a run that turns on it."""

    lesson: int
    task: str
    name: str  # a few words, by which the teacher's report lists it
    why: str  # what to say after a wrong answer
    draw: Callable[[Random], Setup]
    ask: Ask = RETURNS
    kinds: Sequence[str] = (PREDICT, TRACE, FIND_THE_BUG)
    until: int = 1000  # the last lesson in whose program it makes sense


def caption_of(game: str, picture: str, kind: str) -> str:
    """Return what a reader must know about a board that is drawn, and not spelt."""
    captions: Mapping[str, str] = extra(game, "questions", "CAPTIONS", {})
    # A board that they change may come to hold anything.
    wanted = [mark for mark in captions if mark in picture or kind == BREAK_IT]
    return " ".join(captions[mark] for mark in wanted)


def legend_of(game: str, picture: str) -> str:
    """Return what the characters of a picture stand for."""
    legend: Mapping[str, str] = extra(game, "questions", "LEGEND", {})
    return "; ".join(
        meaning for marks, meaning in legend.items() if set(marks) & set(picture)
    )


@functools.cache
def checks_in(text: str) -> list[ast.FunctionDef]:
    return [node for node in ast.parse(text).body if isinstance(node, ast.FunctionDef)]


def setups_in_checks(lesson: Lesson, task: Task) -> Iterator[Setup]:
    """Yield the calls of a task that its checks spell out, each with its board."""
    for check in checks_in(lesson.checks_file.read_text(encoding="utf-8-sig")):
        calls = [node for node in ast.walk(check) if isinstance(node, ast.Call)]
        picture = ""
        for call in sorted(calls, key=lambda call: call.lineno):
            for argument in call.args:
                text = getattr(argument, "value", None)
                if not isinstance(text, str):
                    continue
                if ast.unparse(call.func) == "trial.board":
                    rows = text.strip().splitlines()
                    picture = "\n".join(row.split()[0] for row in rows)
                elif text.startswith(f"{task.name}("):
                    with suppress(SyntaxError):  # it is advice, and no call
                        yield Setup([ast.unparse(ast.parse(text))], picture)


def nudged(setup: Setup, dice: Random) -> Setup:
    """Return a setup with other numbers in its call, unless they must suit a board."""
    if setup.picture:
        return setup
    call = ast.parse(setup.calls[0])
    for node in ast.walk(call):
        if isinstance(node, ast.Constant) and type(node.value) is int:
            node.value += dice.randrange(4)
    return setup._replace(calls=[ast.unparse(call)])


def idea_from_checks(lesson: Lesson, task: Task) -> Idea:
    """Return an idea for a task that its course has written none for."""

    def draw(dice: Random) -> Setup:
        plain = [Setup([f"{task.name}()"]), Setup([f"{task.name}(canvas)"])]
        return nudged(dice.choice([*setups_in_checks(lesson, task)] or plain), dice)

    return Idea(lesson.number, task.name, task.goal, task.nudge, draw, kinds=ONLY_TRACE)


def ideas_of(lesson: Lesson) -> list[Idea]:
    """Return a lesson's ideas: one or more for each of its tasks."""
    written: list[Idea] = extra(lesson.game, "questions", "IDEAS", [])
    ideas = []
    for task in lesson.tasks:
        own = [i for i in written if (i.lesson, i.task) == (lesson.number, task.name)]
        ideas += own or [idea_from_checks(lesson, task)]
    return ideas
