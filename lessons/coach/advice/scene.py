"""Where an error struck: the student's statement, and the values that it could see."""

import ast
import dataclasses
import inspect
import reprlib
from collections import deque
from types import FrameType
from typing import Any

from coach.advice.suggestions import Suggestion, swapped, tree_of
from words import plural

UNKNOWN = object()
HARMLESS = {"len", "range", "set", "list", "tuple", "str", "int", "abs", "max", "min"}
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
    is_data = dataclasses.is_dataclass(value)
    return list(getattr(value, "__dataclass_fields__", []) if is_data else [])


def kind_of(value: object) -> str:
    """Return what sort of thing a value is, in a beginner's words."""
    if value is None:
        return "None"
    if callable(value):
        return "a function" if inspect.isroutine(value) else "the name of a type"
    return KINDS.get(type(value)) or f"a {type(value).__name__}"


def quoted(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)


class Scene:
    def __init__(self, source: str, line: int, frame: FrameType) -> None:
        self.source, self.line, self.top = source, line, frame.f_globals
        self.own = {} if frame.f_locals is self.top else dict(frame.f_locals)
        self.around = [n for n in tree_of(source).body if n.lineno <= line][-1]
        self.nodes = [  # the innermost first, as Python works them out
            node
            for node in reversed(list(ast.walk(self.around)))
            if isinstance(node, ast.expr | ast.stmt) and self.is_here(node)
        ]

    def is_here(self, node: ast.expr | ast.stmt) -> bool:
        last = node.lineno if hasattr(node, "body") else node.end_lineno
        return node.lineno <= self.line <= (last or 0)

    def outcome(self, node: ast.expr) -> Any:
        """Return an expression's value or error, if it can be had with no effects."""
        calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
        if not all(ast.unparse(each) in HARMLESS for each in calls):
            return UNKNOWN
        try:
            return eval(ast.unparse(node), self.top | self.own)
        except Exception as error:
            return error

    def value(self, node: ast.expr) -> Any:
        found = self.outcome(node)
        return UNKNOWN if isinstance(found, Exception) else found

    def describe(self, node: ast.expr) -> str:
        """Return words like "`row` is a whole number, 3"."""
        value, text = self.value(node), ast.unparse(node)
        short = isinstance(value, int | float | str | tuple)
        shown = f", {reprlib.repr(value)}" * (short and repr(value) != text)
        if isinstance(value, list | set | dict | deque):
            shown = f" of {plural(len(value), 'item')}"
        return f"`{self.text(node)}` is {kind_of(value)}{shown}"

    def text(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.source, node) or ast.unparse(node)

    def say(self, advice: str) -> Suggestion:
        return Suggestion(self.line, advice)

    def swap(
        self, node: ast.expr | ast.stmt | ast.keyword, text: str, advice: str
    ) -> Suggestion:
        return Suggestion(node.lineno, advice, swapped(self.source, node, text))
