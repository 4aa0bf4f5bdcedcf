"""The small changes that may mend a wrong idea, and what to say of each.

The words name a kind of thing to look at, for finding the fix is the lesson.
"""

import ast
from typing import Any

from coach.advice.suggestions import all_of
from coach.source.variants import (
    Change,
    Variant,
    Variants,
    altered,
    variants,
    with_item,
)

LOOK_AT = {
    Change.COMPARISON: "Look at how it compares. What happens just at the edge?",
    Change.OPERATOR: "Look at its operators, such as `+`, `-`, `=`, `and` and `not`.",
    Change.QUOTES: "Look at its quotes. What is in quotes is only text.",
    Change.BRANCH: "Look at its first word. `if`, `elif` and `while` all differ.",
    Change.ORDER: "Look at the order of its values.",
    Change.NAME: "Look at the names in it. Is each the one that you mean?",
    Change.VALUE: "Look at the values that are typed in it.",
    Change.RETURN: "Look at where the function stops. A `return` ends it at once, even "
    "in a loop, and what comes after never runs.",
    Change.INDENT: "Look at its indent, which says what loop or `if` it belongs to.",
    Change.BOUND: "Look at its numbers and limits. Is one of them out by one?",
    Change.PART: "Look at each part of it. Does every one belong there?",
    Change.PARAMETER: "It replaces the value that the function was given.",
    Change.DROPPED: "Think about what it does, and whether that is wanted here.",
    Change.MOVED: "Look at when it runs. Is it too early, or too late?",
    Change.TEST: "Look at its test. When is that true?",
}


class Rethinker:
    """Gives the changes that undo a mistake, beside those that make one."""

    def __init__(self, function: ast.FunctionDef) -> None:
        nodes = [node for step in function.body for node in ast.walk(step)]
        called = [call.func for call in all_of(ast.Call, nodes)]
        self.values = [node for node in nodes if node not in called]
        self.parameters = [each.arg for each in function.args.args]
        used = [name.id for name in all_of(ast.Name, self.values)]
        self.names = sorted({*used, *self.parameters})

    def __call__(self, node: Any) -> Variants:
        if isinstance(node, list):
            yield from self.in_block(node)
        elif node in self.values:
            yield from self.in_place_of(node)

    def in_place_of(self, node: ast.AST) -> Variants:
        match node:
            case ast.Name(name):
                for other in self.names:
                    if other != name:
                        yield Variant(altered(node, id=other), Change.NAME)
            case ast.Constant(str(text)) if text.isidentifier():
                yield Variant(ast.Name(text), Change.QUOTES)
            case ast.Assign([target], value):
                yield Variant(ast.AugAssign(target, ast.Add(), value), Change.OPERATOR)  # type: ignore[arg-type]
            case ast.If(test, body, []):
                yield Variant(ast.While(test, body, []), Change.BRANCH)
            case ast.Return(ast.expr() as value):
                yield Variant(ast.Expr(value), Change.RETURN)
            case ast.Break():
                yield Variant(ast.Continue(), Change.RETURN)
        if isinstance(node, ast.If | ast.While):
            opposite = altered(node, test=ast.UnaryOp(ast.Not(), node.test))
            yield Variant(opposite, Change.TEST)
        if isinstance(node, ast.Attribute):
            for part in self.parts_like(node):
                yield Variant(altered(node, attr=part), Change.NAME)
        if isinstance(node, ast.Name | ast.Attribute | ast.Call):
            for sign in ast.Add(), ast.Sub():
                yield Variant(ast.BinOp(node, sign, ast.Constant(1)), Change.BOUND)

    def parts_like(self, node: ast.Attribute) -> list[str]:
        parts = {each.attr for each in all_of(ast.Attribute, self.values)}
        if node.attr in ("rows", "columns"):
            parts |= {"rows", "columns"}
        return sorted(parts - {node.attr})

    def in_block(self, block: list[ast.stmt]) -> Variants:
        for index, step in enumerate(block):
            before, after = block[:index], block[index + 1 :]
            match step, after:
                case ast.If(orelse=[]), [ast.If() as second, *rest]:
                    joined = [*before, altered(step, orelse=[second]), *rest]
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


def rethought(function: ast.FunctionDef) -> list[Variant]:
    """Return the function with each small change, the smallest first."""
    if ast.get_docstring(function) and len(function.body) > 1:
        function = altered(function, body=function.body[1:])
    found = variants(function, Rethinker(function))
    wanted = [each for each in found if each.change in LOOK_AT]
    return sorted(wanted, key=lambda each: each.change)
