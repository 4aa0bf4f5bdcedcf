"""Change a function in one small way at a time."""

import ast
import copy
import re

OPERATORS = {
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
# Any word in a group may be typed for any other.
MIXED_UP = [
    group.split()
    for group in """
    rows columns | rows ROWS | columns COLUMNS | ROWS COLUMNS | row column | x y
    down across | top left | other_row other_column | row other_row
    column other_column | UP DOWN LEFT RIGHT | min max | cell start other
    cell head | piece target | game fresh | heading last | index other | best place
    mines opened flags | mine_count MINE_COUNT | score lines pieces | mask kind
    append remove | add discard | popleft pop | started seconds | hits_wall hits_body
    OPEN_COLOUR CLOSED_COLOUR DANGER_COLOUR | playing paused lost won title
    """.replace("\n", "|").split("|")
]


def mixed_up_with(word):
    return sorted({w for group in MIXED_UP if word in group for w in group} - {word})


def altered(node, **parts):
    twin = copy.copy(node)
    vars(twin).update(parts)
    return twin


def without(items, index):
    return items[:index] + items[index + 1 :]


def constants_near(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [value + 1, value - 1]
    if isinstance(value, str):
        return [f"{value}x", *mixed_up_with(value)]
    return [False]


def replacements(node, numbers):
    """Yield what might be typed in place of `node`. `numbers` are the constants."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        for operator in OPERATORS[type(node.op)]:
            yield altered(node, op=operator())
    match node:
        case ast.BinOp():
            yield from (node.left, node.right)
        case ast.BoolOp():
            for index in range(len(node.values)):
                rest = without(node.values, index)
                yield altered(node, values=rest) if rest[1:] else rest[0]
        case ast.UnaryOp():
            yield node.operand
        case ast.Compare():
            for index, old in enumerate(node.ops):
                for new in OPERATORS[type(old)]:
                    operators = [*node.ops[:index], new(), *node.ops[index + 1 :]]
                    yield altered(node, ops=operators)
        case ast.Constant():
            yield from map(ast.Constant, constants_near(node.value))
        case ast.Name():
            yield from (altered(node, id=word) for word in mixed_up_with(node.id))
            if node.id in numbers:
                yield ast.Constant(numbers[node.id])
        case ast.Attribute():
            for word in mixed_up_with(node.attr):
                yield ast.Name(word) if word.isupper() else altered(node, attr=word)
        case ast.Tuple(elts=[first, second]):
            yield altered(node, elts=[second, first])
        case ast.Call(args=[*others, first, second]):
            yield altered(node, args=[*others, second, first])
        case ast.AugAssign():
            yield ast.Assign([node.target], node.value, lineno=0)
        case ast.If():
            yield altered(node, test=ast.Constant(True))
            yield altered(node, test=ast.Constant(False))
        case ast.While():
            yield ast.If(node.test, node.body, [])
        case ast.Continue():
            yield from (ast.Break(), ast.Return())
    if isinstance(node, ast.Call):
        for index in range(len(node.keywords)):
            yield altered(node, keywords=without(node.keywords, index))


def rearrangements(block):
    """Yield a block with a statement left out, doubled, moved, or indented wrongly."""
    for index, statement in enumerate(block):
        before, after = block[:index], block[index + 1 :]
        yield before + after or [ast.Pass()]
        if isinstance(statement, ast.Expr | ast.AugAssign):
            yield [*before, statement, statement, *after]
        if after:
            yield [*before, after[0], statement, *after[1:]]
        if isinstance(statement, ast.If | ast.For | ast.While):
            part = "orelse" if statement.orelse else "body"
            *inner, last = getattr(statement, part)
            if inner or statement.orelse:
                yield [*before, altered(statement, **{part: inner}), last, *after]
            if after:
                longer = altered(statement, **{part: [*inner, last, after[0]]})
                yield [*before, longer, *after[1:]]


def variants(node, numbers):
    """Yield copies of `node`, each with one change somewhere inside it."""
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        if field in ("body", "orelse") and isinstance(value, list):
            for block in rearrangements(value):
                yield altered(node, **{field: block})
        children = value if isinstance(value, list) else [value]
        for index, child in enumerate(children):
            if isinstance(child, ast.AST):
                for new in [*replacements(child, numbers), *variants(child, numbers)]:
                    changed = [*children[:index], new, *children[index + 1 :]]
                    yield altered(
                        node, **{field: changed if value is children else new}
                    )


def change(old, new):
    """Return the lines of `new` that differ from `old`, as one line of text."""
    old, new = old.splitlines(), new.splitlines()
    while old and new and old[0] == new[0]:
        old, new = old[1:], new[1:]
    while old and new and old[-1] == new[-1]:
        old, new = old[:-1], new[:-1]
    was, now = (re.sub(r"\s+", " ", "; ".join(lines)).strip() for lines in (old, new))
    if not now:
        return f"without {was}"
    if sorted(map(str.strip, old)) == sorted(map(str.strip, new)):
        return f"moved {now}"
    return now if was else f"added {now}"


def mutants(answer, numbers):
    """Return each changed version of a function, with a description of the change."""
    function = ast.parse(answer).body[0]
    function.body = function.body[bool(ast.get_docstring(function)) :]
    plain = ast.unparse(function)
    texts = dict.fromkeys(map(ast.unparse, variants(function, numbers)))
    return {text: change(plain, text) for text in texts if text != plain}
