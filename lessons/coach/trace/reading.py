"""Read a program to learn what its numbers stand for, whatever they are called.

A mask, an index and a row are all ints, and a heading looks like a cell. But the
kit's own fields and parameters have known kinds, and a variable that is assigned to,
compared with or passed as one of those is of the same kind.
"""

import ast
import functools
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from coach.trace.recording import CELL, ROW

SAME = "="  # how two values are used together
SUBSCRIPT = "[]"
AND = "&"
WORKED_OUT = "+"  # ends the key of a sum, such as `row + 1`
SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Expr, ast.Return, ast.Raise)


class Meanings(NamedTuple):
    """The kinds of value that a course has."""

    words: Mapping[str, str] = {}  # for each kind, the kit's names for it, with spaces
    # The kind of `b` in `a[b]` or `a & b`, by the kind of `a` and SUBSCRIPT or AND.
    implied: Mapping[tuple[str, str], str] = {}


class Uses(NamedTuple):
    """What one function's code mentions."""

    fields: set[str]  # such as "score", for game.score
    pairs: list[tuple[str, str]]  # names that it puts together, as in (row, column)
    statements: dict[int, int]  # for a line in a simple statement, its first line
    yields: set[int]  # the lines that have a `yield`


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
        case ast.BinOp(left=part, op=ast.Add() | ast.Sub() | ast.Mod()):
            return key(part, function) + WORKED_OUT
        case (
            ast.Call(func=ast.Attribute(value=part))
            | ast.Subscript(value=part)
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
    fields = ast.iter_child_nodes(node)
    return [ast.unparse(f.target) for f in fields if isinstance(f, ast.AnnAssign)]


def ties(function: ast.FunctionDef) -> Iterator[tuple[str, str, str]]:
    """Yield two keys, and SAME if they are of one kind, or how else they are used."""
    of = functools.partial(key, function=function.name)
    for place, name in enumerate(parameters(function)):
        yield f"{function.name}:{name}", f"{function.name}({place})", SAME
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
                yield of(one), of(other), SAME
            case ast.Return(value=value):
                yield of(value), function.name, SAME
            case ast.Call(func=ast.Name(id=name), args=arguments):
                for place, argument in enumerate(arguments):
                    yield of(argument), f"{name}({place})", SAME
            case ast.Subscript(value=one, slice=other):
                yield of(one), of(other), SUBSCRIPT
            case ast.BinOp(left=one, op=ast.BitAnd(), right=other):
                yield of(one), of(other), AND
                yield of(other), of(one), AND


def yields_in(function: ast.AST) -> set[int]:
    nodes = ast.walk(function)
    return {n.lineno for n in nodes if isinstance(n, ast.Yield | ast.YieldFrom)}


def uses_in(theirs: ast.AST, kits: ast.AST) -> Uses:
    """Read their version of a function. The fields that the kit's uses count too."""
    nodes = list(ast.walk(theirs))
    both = [*nodes, *ast.walk(kits)]
    fields = {node.attr for node in both if isinstance(node, ast.Attribute)}
    uses = Uses(fields, [], {}, yields_in(theirs))
    for node in nodes:
        match node:
            case ast.Tuple([ast.Name(row), ast.Name(column)], ast.Load()):
                uses.pairs.append((row, column))
        if isinstance(node, SIMPLE):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                uses.statements[line] = node.lineno
    for node in nodes:
        if isinstance(node, ast.While | ast.For):  # it may be all on one line
            uses.statements.pop(node.lineno, None)
    return uses


class Reading:
    def __init__(self, source: str, stage: str, meanings: Meanings) -> None:
        """`stage` is the kit's own version of the program."""
        self.theirs = definitions_in(source)
        self.kit = definitions_in(stage)
        self.kinds = {"row": ROW, "cell": CELL}
        for kind, words in meanings.words.items():
            self.kinds.update(dict.fromkeys(words.split(), kind))
        for name, node in self.kit.items():
            for place, parameter in enumerate(parameters(node)):
                self.kinds[f"{name}({place})"] = self.kinds.get(parameter, "")
        self.spread_kinds(meanings)
        self.known_uses: dict[str, Uses] = {}

    def spread_kinds(self, meanings: Meanings) -> None:
        """Pass kinds along the ties until no more are learnt."""
        functions = [n for n in self.theirs.values() if isinstance(n, ast.FunctionDef)]
        tied = [tie for function in functions for tie in ties(function)]
        kinds = self.kinds
        count = 0
        while count < len(kinds):
            count = len(kinds)
            for one, other, how in tied:
                if how == SAME:
                    self.learn(one, kinds.get(other.rstrip(WORKED_OUT)))
                    self.learn(other, kinds.get(one.rstrip(WORKED_OUT)))
                elif one in kinds:
                    self.learn(other, meanings.implied.get((kinds[one], how)))

    def learn(self, name: str, kind: str | None) -> None:
        """Note a kind, but not for a field or a built-in, which may serve many.

        A sum has the kind of its first part, but gives that part none: `i + first`
        may be an index when `i` only counts.
        """
        if name.endswith(WORKED_OUT):
            return
        if kind and (":" in name or name.partition("(")[0] in self.theirs):
            self.kinds.setdefault(name, kind)

    def uses(self, function: str) -> Uses:
        if function not in self.known_uses:
            theirs = self.theirs.get(function, ast.Pass())
            kits = self.kit.get(function, ast.Pass())
            self.known_uses[function] = uses_in(theirs, kits)
        return self.known_uses[function]
