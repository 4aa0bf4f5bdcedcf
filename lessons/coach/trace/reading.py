"""Read a program to learn what its numbers stand for, whatever they are called.

A mask, an index and a row are all ints, and a heading looks like a cell. But the
kit's own fields and parameters have known kinds, and a variable that is assigned to,
compared with or passed as one of those is of the same kind.
"""

import ast
import functools
from collections.abc import Iterator
from typing import NamedTuple

from coach.trace.recording import CELL, ROW

MASK, BIT, INDEX, TABLE, HEADING = "mask", "bit", "index", "table", "heading"
KIT_WORDS = {
    MASK: "mask to_mask",
    INDEX: "index next_index upcoming previous_index pick_shape",
    TABLE: "shapes make_table",
    HEADING: "heading turns opposite safe_headings choose_heading UP DOWN LEFT RIGHT",
    ROW: "row gone",
    CELL: "cell start head next_cell",
}
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Raise)


class Uses(NamedTuple):
    """What one function's code mentions."""

    fields: set[str]  # such as "snake", for game.snake
    pairs: list[tuple[str, str]]  # names that it puts together, as in (row, column)
    statements: dict[int, int]  # for a line in a simple statement, its first line


@functools.cache
def definitions_in(source: str) -> dict[str, ast.stmt]:
    return {node.name: node for node in ast.parse(source).body if hasattr(node, "name")}


def key(node: ast.AST | None, function: str) -> str:
    """Return the variable, field or function that gives an expression its kind."""
    match node:
        case ast.Name(id=name):
            return name if name.isupper() else f"{function}:{name}"
        case ast.Attribute(attr=name) | ast.Call(func=ast.Name(id=name)):
            return name
        case (
            ast.Call(func=ast.Attribute(value=part))
            | ast.Subscript(value=part)
            | ast.BinOp(left=part, op=ast.Add() | ast.Sub() | ast.Mod())
            | ast.IfExp(body=part)
            | ast.List(elts=[part, *_])
            | ast.Tuple(elts=[part, _, _, _])
        ):
            return key(part, function)
    return ""


def parameters(node: ast.stmt) -> list[str]:
    """Return what a function or a data class is given."""
    if isinstance(node, ast.FunctionDef):
        return [parameter.arg for parameter in node.args.args]
    fields = node.body if isinstance(node, ast.ClassDef) else []
    return [ast.unparse(f.target) for f in fields if isinstance(f, ast.AnnAssign)]


def ties(function: ast.FunctionDef) -> Iterator[tuple[str, str, str]]:
    """Yield two keys, and "=" if they are of one kind, or how else they are used."""
    of = functools.partial(key, function=function.name)
    for place, name in enumerate(parameters(function)):
        yield f"{function.name}:{name}", f"{function.name}({place})", "="
    for node in ast.walk(function):
        match node:
            case (
                ast.Assign(targets=[one], value=other)
                | ast.AnnAssign(target=one, value=other)
                | ast.For(target=one, iter=other)
                | ast.Compare(
                    left=one, ops=[ast.Eq() | ast.NotEq()], comparators=[other]
                )
                | ast.Call(func=ast.Attribute(value=one, attr="append"), args=[other])
            ):
                yield of(one), of(other), "="
            case ast.Return(value=value):
                yield of(value), function.name, "="
            case ast.Call(func=ast.Name(id=name), args=arguments):
                for place, argument in enumerate(arguments):
                    yield of(argument), f"{name}({place})", "="
            case ast.Subscript(value=one, slice=other):
                yield of(one), of(other), "[]"
            case ast.BinOp(left=one, op=ast.BitAnd(), right=other):
                yield from ((of(one), of(other), "&"), (of(other), of(one), "&"))


class Reading:
    def __init__(self, source: str, stage: str) -> None:
        """`stage` is the kit's own version of the program."""
        self.theirs, self.kit = definitions_in(source), definitions_in(stage)
        self.kinds = {
            w: kind for kind, words in KIT_WORDS.items() for w in words.split()
        }
        for name, node in self.kit.items():
            for place, parameter in enumerate(parameters(node)):
                self.kinds[f"{name}({place})"] = self.kinds.get(parameter, "")
        self.spread_kinds()
        self.known_uses: dict[str, Uses] = {}

    def spread_kinds(self) -> None:
        functions = [n for n in self.theirs.values() if isinstance(n, ast.FunctionDef)]
        tied = [tie for function in functions for tie in ties(function)]
        tied = [(one, other, how) for one, other, how in tied if one and other]
        kinds, count = self.kinds, 0
        while count != (count := len(kinds)):
            for one, other, how in tied:
                if how == "=":
                    self.learn(one, kinds.get(other))
                    self.learn(other, kinds.get(one))
                elif how == "[]" and kinds.get(one) == TABLE:
                    self.learn(other, INDEX)
                elif how == "&" and kinds.get(one) == MASK:
                    self.learn(other, BIT)

    def learn(self, name: str, kind: str | None) -> None:
        """Note a kind, but not for a field or a built-in, which may serve many."""
        if kind and (":" in name or name.partition("(")[0] in self.theirs):
            self.kinds.setdefault(name, kind)

    def uses(self, function: str) -> Uses:
        if function not in self.known_uses:
            uses = self.known_uses[function] = Uses(set(), [], {})
            for node in ast.walk(self.kit.get(function, ast.Pass())):
                if isinstance(node, ast.Attribute):
                    uses.fields.add(node.attr)
            for node in ast.walk(self.theirs.get(function, ast.Pass())):
                match node:
                    case ast.Attribute(attr=name):
                        uses.fields.add(name)
                    case ast.Tuple([ast.Name(row), ast.Name(column)], ast.Load()):
                        uses.pairs.append((row, column))
                    case ast.stmt(lineno=first, end_lineno=int(last)) if isinstance(
                        node, SIMPLE
                    ):
                        uses.statements.update(
                            dict.fromkeys(range(first, last + 1), first)
                        )
            for node in ast.walk(self.theirs.get(function, ast.Pass())):
                if isinstance(node, ast.While | ast.For):  # it may be all on one line
                    uses.statements.pop(node.lineno, None)
        return self.known_uses[function]
