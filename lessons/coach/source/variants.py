"""Change a function in one small way at a time."""

import ast
import copy
from collections.abc import Callable, Iterator
from enum import IntEnum, auto
from typing import Any, NamedTuple

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.FloorDiv],
    ast.Div: [ast.FloorDiv, ast.Mult],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitAnd: [ast.BitOr, ast.Sub],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.IsNot, ast.Lt, ast.Gt],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq, ast.Eq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq, ast.Eq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
}


class Change(IntEnum):
    """What was changed. The earlier ones are the smaller."""

    PARAMETER = auto()
    PART = auto()
    COMPARISON = auto()
    OPERATOR = auto()
    QUOTES = auto()
    BRANCH = auto()
    ORDER = auto()
    RETURN = auto()
    INDENT = auto()
    NAME = auto()
    VALUE = auto()
    BOUND = auto()
    DROPPED = auto()
    MOVED = auto()
    TEST = auto()
    DOUBLED = auto()
    MISSING = auto()
    BRACKETS = auto()
    IDEA = auto()


class Variant(NamedTuple):
    new: Any  # a node, or a block of statements
    change: Change
    line: int = 0


Variants = Iterator[Variant]
More = Callable[[Any], Variants]  # gives further variants of a node or a block


def altered(node: ast.AST, **parts: object) -> Any:
    twin = copy.copy(node)
    vars(twin).update(parts)
    return twin


def with_item(items: list[Any], index: int, *new: object) -> list[Any]:
    return [*items[:index], *new, *items[index + 1 :]]


def replacements(node: ast.AST) -> Variants:
    """Yield what might be typed in place of `node`."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        for operator in OPERATORS.get(type(node.op), []):
            yield Variant(altered(node, op=operator()), Change.OPERATOR)
    match node:
        case ast.BinOp(left, _, right):
            yield Variant(left, Change.PART)
            yield Variant(right, Change.PART)
        case ast.BoolOp(_, sides):
            for index in range(len(sides)):
                rest = with_item(sides, index)
                new = altered(node, values=rest) if len(rest) > 1 else rest[0]
                yield Variant(new, Change.PART)
        case ast.UnaryOp(_, operand):
            yield Variant(operand, Change.OPERATOR)
        case ast.Compare(_, signs):
            for index, old in enumerate(signs):
                for sign in OPERATORS[type(old)]:
                    new = altered(node, ops=with_item(signs, index, sign()))
                    yield Variant(new, Change.COMPARISON)
        case ast.Constant(bool(truth)):
            yield Variant(ast.Constant(not truth), Change.VALUE)
        case ast.Constant(int(number) | float(number)):
            yield Variant(ast.Constant(number + 1), Change.VALUE)
            yield Variant(ast.Constant(number - 1), Change.VALUE)
        case ast.Tuple([first, second]):
            yield Variant(altered(node, elts=[second, first]), Change.ORDER)
        case ast.Call(args=[*others, first, second]):
            yield Variant(altered(node, args=[*others, second, first]), Change.ORDER)
        case ast.AugAssign(target, _, value):
            yield Variant(ast.Assign([target], value, lineno=0), Change.OPERATOR)
        case ast.If():
            yield Variant(altered(node, test=ast.Constant(True)), Change.TEST)
            yield Variant(altered(node, test=ast.Constant(False)), Change.TEST)
        case ast.While(test, body):
            yield Variant(ast.If(test, body, []), Change.BRANCH)
        case ast.Continue():
            yield Variant(ast.Break(), Change.RETURN)
            yield Variant(ast.Return(), Change.RETURN)
    if isinstance(node, ast.Call):
        for index in range(len(node.keywords)):
            new = altered(node, keywords=with_item(node.keywords, index))
            yield Variant(new, Change.PART)


def rearrangements(block: list[ast.stmt]) -> Variants:
    """Yield a block with a statement left out, doubled, moved, or indented anew."""
    for index, step in enumerate(block):
        before, after, line = block[:index], block[index + 1 :], step.lineno
        change = Change.RETURN if isinstance(step, ast.Return) else Change.DROPPED
        yield Variant(before + after or [ast.Pass()], change, line)
        if isinstance(step, ast.Expr | ast.AugAssign):
            yield Variant([*before, step, step, *after], Change.DOUBLED, line)
        if after:
            yield Variant([*before, after[0], step, *after[1:]], Change.MOVED, line)
        if isinstance(step, ast.If | ast.For | ast.While):
            part = "orelse" if step.orelse else "body"
            *inner, last = getattr(step, part)
            if inner or step.orelse:
                new = [*before, altered(step, **{part: inner}), last, *after]
                yield Variant(new, Change.INDENT, last.lineno)
            if after:
                longer = altered(step, **{part: [*inner, last, after[0]]})
                new = [*before, longer, *after[1:]]
                yield Variant(new, Change.INDENT, after[0].lineno)


def variants(node: ast.AST, more: More) -> Variants:
    """Yield copies of `node`, each with one of the usual changes, or one of `more`."""

    def changes(part: Any) -> Variants:
        yield from (
            rearrangements(part) if isinstance(part, list) else replacements(part)
        )
        yield from more(part)

    return placed(node, changes)


def placed(node: ast.AST, changes: More) -> Variants:
    """Yield copies of `node`, each with one change somewhere inside it."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        if field in ("body", "orelse") and isinstance(value, list):
            for each in changes(value):
                yield each._replace(new=altered(node, **{field: each.new}))
        children = value if isinstance(value, list) else [value]
        for index, child in enumerate(children):
            if not isinstance(child, ast.AST):
                continue
            for each in [*changes(child), *placed(child, changes)]:
                new = each.new
                if value is children:
                    new = with_item(children, index, new)
                line = each.line or getattr(child, "lineno", 0)
                yield Variant(altered(node, **{field: new}), each.change, line)
