"""Say what a student's code was seen doing, when it has to be stopped."""

import ast
from collections import deque
from types import FrameType
from typing import NamedTuple

from coach.verdict.results import Failure
from words import plural

LOOP_ADVICE = "For a loop to end, each time round must bring it closer to its end."
TICK_ADVICE = (
    "`tick` needs no loop, which would freeze the window: it does its work once, then "
    "sets a timer with `canvas.after` to call it again."
)


class Sample(NamedTuple):
    """What one running call was doing at one moment."""

    function: str
    line: int
    values: dict[str, object]  # each plain variable, or how many items it holds


class Items(int):
    """The length of a list or the like."""


def sample(frame: FrameType) -> Sample:
    values: dict[str, object] = {}
    for name, value in list(frame.f_locals.items()):
        if name.startswith("__"):  # Python's own
            continue
        if type(value) in (list, set, dict, deque):
            values[name] = Items(len(value))
        elif type(value) in (int, bool) and abs(value) < 10**15:
            values[name] = value
    code = frame.f_code
    return Sample(code.co_name, frame.f_lineno or code.co_firstlineno, values)


def loop_around(source: str, samples: list[Sample]) -> ast.While | ast.For | None:
    """Return the innermost loop that holds every sample. A `for` is seldom to blame."""
    lines = [each.line for each in samples]
    loops = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.While | ast.For)
        and node.lineno <= min(lines) <= max(lines) <= (node.end_lineno or 0)
    ]
    return max(loops, key=lambda n: (type(n) is ast.While, n.lineno), default=None)


def changes(loop: ast.While | ast.For, samples: list[Sample]) -> list[str]:
    """Say what became of the variables that decide whether a loop goes on."""
    test = loop.test if isinstance(loop, ast.While) else loop.iter
    names = [node.id for node in ast.walk(test) if isinstance(node, ast.Name)]
    inside = [node for node in ast.walk(loop) if isinstance(node, ast.Name)]
    stored = [node.id for node in inside if isinstance(node.ctx, ast.Store)]
    names.sort(key=lambda name: name not in stored)  # those that were meant to change
    seen = []
    for name in dict.fromkeys(names or samples[-1].values):
        values = [each.values[name] for each in samples if name in each.values]
        if not values:
            continue
        first, last = values[0], values[-1]
        if isinstance(last, Items):
            if isinstance(first, Items) and last > first:
                seen.append(f"`{name}` had grown to {last:,} items")
            elif last:
                seen.append(f"`{name}` still held {plural(last, 'item')}")
        elif len(set(values)) > 1:
            seen.append(f"`{name}` had reached {last:,}")
        elif names:
            seen.append(f"`{name}` was {last} at every look")
    return seen[:2]


def why_stopped(source: str, samples: list[Sample], seconds: int) -> Failure:
    """Return the failure for a call that was still running, given what it did last."""
    name, line = samples[-1].function, samples[-1].line
    what = "Your code" if name.startswith("<") else f"`{name}`"
    advice = (
        f"{what} was still running after {plural(seconds, 'second')}, "
        "so the check stopped it."
    )
    if loop := loop_around(source, samples):
        seen = ", and ".join(["It was going round this loop", *changes(loop, samples)])
        advice += f" {seen}. {TICK_ADVICE if name == 'tick' else LOOP_ADVICE}"
        line = loop.lineno
    return Failure(advice, line=line)
