"""The small changes that may mend a wrong idea."""

import ast
import itertools
from typing import Any

from coach.advice.suggestions import all_of
from coach.judge.grafts import WORD, renamed
from coach.source.blocks import blocks
from coach.source.definitions import nodes_in
from coach.source.variants import (
    Change,
    Variant,
    Variants,
    altered,
    with_item,
)

OPPOSITES = {"any": "all", "all": "any", "min": "max", "max": "min"}


def with_elif(first: Any, last: ast.If) -> Any:
    """Return an `if` and its `elif`s with one more, in place of any `else`."""
    match first.orelse:
        case [ast.If() as second]:
            return altered(first, orelse=[with_elif(second, last)])
    return altered(first, orelse=[last])


class Rethinker:
    """Gives the changes that undo a mistake, beside those that make one."""

    def __init__(
        self, function: ast.FunctionDef, answer: ast.FunctionDef, source: str
    ) -> None:
        self.nodes = nodes_in(function)
        self.called = [call.func for call in all_of(ast.Call, self.nodes)]
        self.parameters = [each.arg for each in function.args.args]
        both = self.nodes + nodes_in(answer)
        used = [n.id for n in all_of(ast.Name, self.nodes) if n not in self.called]
        self.constants = [name for name in blocks(source) if name.isupper()]
        self.names = sorted({*used, *self.parameters})
        self.parts = sorted({each.attr for each in all_of(ast.Attribute, both)})

    def __call__(self, node: Any) -> Variants:
        if isinstance(node, list):
            yield from self.in_block(node)
        elif isinstance(node, ast.Name) and node in self.called:
            if node.id in OPPOSITES:
                yield Variant(ast.Name(OPPOSITES[node.id]), Change.NAME)
        elif node in self.nodes:
            yield from self.in_place_of(node)

    def in_place_of(self, node: ast.AST) -> Variants:
        match node:
            case ast.Name(name, context):
                if isinstance(context, ast.Load):
                    yield Variant(ast.Constant(1), Change.NAME)
                    others = self.constants if name.isupper() else self.names
                    for other in others:
                        yield Variant(altered(node, id=other), Change.NAME)
                for owner in self.parameters[:2]:
                    part = ast.Attribute(ast.Name(owner), name.lower())
                    yield Variant(part, Change.NAME)
            case ast.Constant(int()):
                for name in self.names:
                    yield Variant(ast.Name(name), Change.VALUE)
            case ast.Expr(value):
                yield Variant(ast.Return(value), Change.RETURN)
            case ast.Constant(str(text)) if text.isidentifier():
                for name in text, text.upper():
                    yield Variant(ast.Name(name), Change.QUOTES)
                yield Variant(ast.Constant(text.lower()), Change.VALUE)
            case ast.Assign([target], value):
                yield Variant(ast.AugAssign(target, ast.Add(), value), Change.OPERATOR)  # type: ignore[arg-type]
                turned = ast.Name(f"{ast.unparse(value)} = {ast.unparse(target)}")
                yield Variant(ast.Expr(turned), Change.ORDER)
            case ast.If(test, body, []):
                yield Variant(ast.While(test, body, []), Change.BRANCH)
            case ast.BinOp(left, sign, right):
                yield Variant(ast.BinOp(right, sign, left), Change.ORDER)
                if isinstance(right, ast.BinOp):  # `a + b * c` for `(a + b) * c`
                    first = ast.BinOp(left, sign, right.left)
                    yield Variant(altered(right, left=first), Change.BRACKETS)
            case ast.Call(ast.Name(), [given]):
                yield Variant(given, Change.PART)
            case ast.Return(ast.expr() as value):
                yield Variant(ast.Expr(value), Change.RETURN)
                yield Variant(
                    ast.Return(ast.UnaryOp(ast.Not(), value)), Change.OPERATOR
                )
            case ast.Slice():
                for ends in ":-1", "1:", ":":
                    yield Variant(ast.Name(ends), Change.BOUND)
            case ast.For(iter=items):
                for ends in "[:-1]", "[1:]":
                    fewer = ast.Name(ast.unparse(items) + ends)
                    yield Variant(altered(node, iter=fewer), Change.BOUND)
            case ast.Break() | ast.Return():
                yield Variant(ast.Continue(), Change.RETURN)
        if isinstance(node, ast.If | ast.While):
            opposite = altered(node, test=ast.UnaryOp(ast.Not(), node.test))
            yield Variant(opposite, Change.TEST)
        if isinstance(node, ast.Compare) and len(node.ops) == 1:
            for asks in ast.In(), ast.NotIn(), ast.Eq():
                yield Variant(altered(node, ops=[asks]), Change.COMPARISON)
        if isinstance(node, ast.Attribute):
            for name in self.parts:
                yield Variant(altered(node, attr=name), Change.NAME)
            for name in self.names:
                yield Variant(ast.Name(name), Change.NAME)
        if isinstance(node, ast.Compare | ast.Call):
            yield from self.in_other_order(node)
        if isinstance(node, ast.Name | ast.Constant):
            yield Variant(ast.UnaryOp(ast.USub(), node), Change.VALUE)
        if isinstance(node, ast.Name | ast.Attribute | ast.Call):
            for sign in ast.Add(), ast.Sub():
                yield Variant(ast.BinOp(node, sign, ast.Constant(1)), Change.BOUND)

    def in_other_order(self, node: ast.AST) -> Variants:
        """Yield a call or a test with two values or names changed for each other."""
        given = getattr(node, "args", [])
        for index, (first, second) in enumerate(itertools.pairwise(given)):
            swapped = [*given[:index], second, first, *given[index + 2 :]]
            yield Variant(altered(node, args=swapped), Change.ORDER)
        text = ast.unparse(node)
        names = [name for name in self.names if name in WORD.findall(text)]
        for one, other in itertools.combinations(names, 2):
            new = ast.Name(renamed(text, {one: other, other: one}))
            yield Variant(new, Change.ORDER)

    def in_block(self, block: list[ast.stmt]) -> Variants:
        for index, step in enumerate(block):
            before, after = block[:index], block[index + 1 :]
            match step, after:
                case ast.If(), [ast.If() as second, *rest]:
                    joined = [*before, with_elif(step, second), *rest]
                    yield Variant(joined, Change.BRANCH, second.lineno)
                case ast.If(orelse=[ast.If() as second]), _:
                    parted = [*before, altered(step, orelse=[]), second, *after]
                    yield Variant(parted, Change.BRANCH, second.lineno)
                case ast.For(body=[first, _, *_]), _:
                    lifted = [*before, first, altered(step, body=step.body[1:]), *after]
                    yield Variant(lifted, Change.MOVED, first.lineno)
                case ast.Assign([ast.Name(name)]), _ if name in self.parameters:
                    new = with_item(block, index, ast.Pass())
                    yield Variant(new, Change.PARAMETER, step.lineno)
