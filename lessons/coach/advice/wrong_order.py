"""Lines that stand in the wrong place: too early, inside a loop, or outside a block."""

import ast
import itertools
import re

from coach.advice.suggestions import Code, Suggestion, Suggestions, all_of, line_of

Loop = ast.For | ast.While

EMPTY = ("[]", "{}", "set()", "0")
# What a lesson's stub may be. It does no harm if it is left below an answer.
STUB = re.compile(r"pass|return ?([\w.]*|\[]|{}|set\(\))")


def moved(step: ast.stmt, like: ast.stmt, source: str) -> str:
    """Return the line of `step`, with the indent of `like`."""
    return " " * like.col_offset + line_of(source, step.lineno).lstrip()


def names_read(function: ast.FunctionDef, after: int = 0) -> set[str]:
    """Return the names whose values are used below the line `after`."""
    return {
        name.id
        for name in all_of(ast.Name, ast.walk(function))
        if isinstance(name.ctx, ast.Load) and name.lineno > after
    }


def always_returns(body: list[ast.stmt]) -> bool:
    match body:
        case [*_, ast.If(_, then, otherwise)]:
            return always_returns(then) and always_returns(otherwise)
        case [*_, ast.Return()]:
            return True
    return False


def never_run(body: list[ast.stmt]) -> Suggestions:
    for step, after in itertools.pairwise(body):
        leaves = isinstance(step, ast.Return | ast.Break | ast.Continue)
        if leaves and not STUB.fullmatch(ast.unparse(after)):
            yield Suggestion(
                step.lineno,
                f"Line {after.lineno} never runs, because this "
                f"`{type(step).__name__.lower()}` comes first. Delete this line, or "
                "move it below.",
            )


def ends_early(loop: Loop, function: ast.FunctionDef, source: str) -> Suggestions:
    returns = all_of(ast.Return, ast.walk(loop))
    if not returns:
        return
    last = max(returns, key=lambda node: node.lineno)
    advice = "This `return` is inside the loop, so it ends the function too soon."
    sure = always_returns(loop.body) and not all_of(ast.Continue, ast.walk(loop))
    if last.lineno == function.end_lineno and last in loop.body:
        advice += " Indent it less, so that it comes after the loop."
        fix = moved(last, function.body[0], source)
        yield Suggestion(last.lineno, advice, fix, sure)
    elif sure:
        advice += (
            " The loop never goes round twice. An answer that needs every round "
            "belongs after the loop, with no `else`."
        )
        yield Suggestion(last.lineno, advice)
    elif ast.dump(last) == ast.dump(function.body[-1]):
        advice += " The one after the loop is enough."
        yield Code(source).swap(last, "pass", advice, sure=False)


def in_loop(loop: Loop, function: ast.FunctionDef) -> Suggestions:
    """Spot a total that each round starts again, and a loop variable never used."""
    for step in loop.body:
        match step:
            case ast.Assign([ast.Name(name)], start) if ast.unparse(start) in EMPTY:
                if name in names_read(function, after=loop.end_lineno or 0):
                    yield Suggestion(
                        step.lineno,
                        f"This starts `{name}` again each time round the loop. Move it "
                        "above the loop.",
                    )
    match loop:
        case ast.For(ast.Name(name), items) if name not in names_read(function):
            if name in ("row", "column") or "range" not in ast.unparse(items):
                yield Suggestion(
                    loop.lineno,
                    f"Nothing uses `{name}`, so this loop does the same each time "
                    "round.",
                )


def at_block_ends(body: list[ast.stmt], source: str) -> Suggestions:
    """Try the lines on each side of a block's end on the other side of it."""
    for block, after in itertools.zip_longest(body, body[1:]):
        if not isinstance(block, ast.If | Loop):
            continue
        *others, last = block.orelse or block.body
        moves = [(after, last, "outside", "more")]
        if others:
            moves.insert(0, (last, block, "inside", "less"))
        for step, like, side, way in moves:
            if isinstance(step, ast.Return) and isinstance(block, Loop):
                continue  # `ends_early` says more
            if step and step.lineno == step.end_lineno:
                advice = (
                    f"Its indent puts this line {side} the "
                    f"`{type(block).__name__.lower()}` on line {block.lineno}. Indent "
                    f"it {way}."
                )
                fix = moved(step, like, source)
                yield Suggestion(step.lineno, advice, fix, sure=False)


def in_order(function: ast.FunctionDef, source: str) -> Suggestions:
    for node in all_of(ast.stmt, ast.walk(function)):
        if isinstance(node, Loop):
            yield from ends_early(node, function, source)
            yield from in_loop(node, function)
        for part in "body", "orelse":
            body = getattr(node, part, [])
            yield from never_run(body)
            yield from at_block_ends(body, source)
    for inner in all_of(ast.FunctionDef, function.body):
        if inner.name == function.name:
            advice = (
                f"`{inner.name}` has its `def` line already, so leave this one out."
            )
            yield Suggestion(inner.lineno, advice)
