"""Where an error struck: the student's statement, and the values that it could see."""

import ast
import inspect
import reprlib
from collections import deque
from collections.abc import Iterable
from types import FrameType
from typing import Any

from coach.advice.suggestions import Code, Suggestion, all_of, tree_of
from words import plural

Calls = list[tuple[FrameType, int]]  # each with its line, the outermost first

UNKNOWN = object()
HARMLESS = "len range set list tuple str int abs max min".split()
KINDS = {
    bool: "True or False",
    int: "a whole number",
    float: "a number with a decimal point",
    str: "text",
    list: "a list",
    tuple: "a tuple",
    set: "a set",
    dict: "a dictionary",
    deque: "a queue",
    range: "a range",
}


def parts_of(value: object) -> list[str]:
    """Return the fields of one of the game's data classes, or of its object."""
    return list(getattr(value, "__dataclass_fields__", []))


def type_in_words(kind: type) -> str:
    return KINDS.get(kind, f"a {kind.__name__}")


def kind_of(value: object) -> str:
    """Return what sort of thing a value is, in a beginner's words."""
    if value is None:
        return "None"
    if callable(value):
        return "a function" if inspect.isroutine(value) else "the name of a type"
    return type_in_words(type(value))


def quoted(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


class Scene(Code):
    """The line that the last of `calls` had reached."""

    def __init__(self, source: str, calls: Calls) -> None:
        super().__init__(source)
        frame, self.line = calls[-1]
        self.top = frame.f_globals  # the file's variables
        self.own: dict[str, Any] = {}  # the function's
        for frame, _ in reversed(calls):
            if frame.f_locals is not self.top:
                self.own = {**frame.f_locals, **self.own}
            # Before Python 3.12 a comprehension is a call, named like "<listcomp>".
            if not frame.f_code.co_name.startswith("<"):
                break
        above = [node for node in tree_of(source).body if node.lineno <= self.line]
        self.around = list(ast.walk(above[-1]))  # all of the function
        # This line's nodes, with the innermost first, as Python works them out.
        self.nodes = [node for node in reversed(self.around) if self.is_here(node)]
        self.calls = all_of(ast.Call, self.nodes)

    def is_here(self, node: ast.AST) -> bool:
        if not isinstance(node, ast.expr | ast.stmt):
            return False
        last = node.lineno if hasattr(node, "body") else node.end_lineno
        return node.lineno <= self.line <= (last or 0)

    def outcome(self, node: ast.expr) -> Any:
        """Return an expression's value or error, if it can be had with no effects."""
        for call in all_of(ast.Call, ast.walk(node)):
            if self.text(call.func) not in HARMLESS:
                return UNKNOWN
        try:
            return eval(ast.unparse(node), self.top | self.own)
        except Exception as error:
            return error

    def value(self, node: ast.expr) -> Any:
        found = self.outcome(node)
        return UNKNOWN if isinstance(found, Exception) else found

    def assigned_to(self, name: str) -> list[ast.expr]:
        """Return each value that this function stores in `name`."""
        steps = all_of(ast.Assign, self.around)
        return [step.value for step in steps if self.text(step.targets[0]) == name]

    def describe(self, node: ast.expr) -> str:
        """Return words like "`row` is a whole number, 3"."""
        value = self.value(node)
        words = f"`{self.text(node)}` is {kind_of(value)}"
        if isinstance(value, list | set | dict | deque):
            return f"{words} of {plural(len(value), 'item')}"
        is_short = isinstance(value, int | float | str | tuple)
        if is_short and repr(value) != ast.unparse(node):
            return f"{words}, {reprlib.repr(value)}"
        return words

    def say(self, advice: str) -> Suggestion:
        return Suggestion(self.line, advice)
