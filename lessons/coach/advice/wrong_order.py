"""Lines that stand in the wrong place: too early, inside a loop, or outside a block."""

import ast
import builtins
import itertools
import re
from collections.abc import Iterator

from coach.advice.suggestions import Suggestion, line_of
from coach.source.definitions import indent_of
from coach.source.merge import is_code
from coach.source.starters import DEFINE_HERE

INSIDE_LOOP = "This `return` is inside the loop, so it ends the function too soon."
EMPTY = ("[]", "{}", "set()", "0")


def at_the_margin(source: str, number: int) -> Iterator[Suggestion]:
    """Spot a function's own lines, left outside it. The file need not compile."""
    lines = source.split("\n")
    tops = [
        n for n in range(number) if re.match(r"(def|class|if __name__)\b", lines[n])
    ]
    if not tops or not lines[tops[-1]].startswith("def"):
        return
    name, *parameters = re.findall(r"(?:def |[(,] *)(\w+)", lines[tops[-1]])
    loose = [n for n in range(tops[-1] + 1, number) if re.match(r"[^\s#)]", lines[n])]
    body = "\n".join(lines[tops[-1] + 1 : min(loose, default=0)])
    for targets in re.findall(r"(?m)^ +(?:for )?([\w, ]+?) (?:=|in) ", body):
        parameters += re.findall(r"\w+", targets)
    own = rf"^return\b|\b({'|'.join(parameters) or 'return'})\b"
    if any(re.search(own, line) for n in loose for line in lines[n:number]):
        after = next(filter(is_code, lines[loose[0] + 1 :]), "def")
        alone = after.startswith(("def", "class", "if __name__", "@"))
        alone |= DEFINE_HERE in after
        first, called = lines[loose[0]], lines[loose[0]].partition("(")[0]
        if after.startswith(" ") and (DEFINE_HERE in first or "= def " in first):
            advice = (
                "The lines below need a `def` line here, with nothing before `def`."
            )
            yield Suggestion(loose[0] + 1, advice)
            return
        if re.fullmatch(r"\w+\([\w, ]*\):?", first) and after.startswith(" "):
            if f"def {called}(" not in source and not hasattr(builtins, called):
                advice = "To define a function, start with `def` and end with a colon."
                yield Suggestion(loose[0] + 1, advice, f"def {first.rstrip(':')}:")
        if called == name and alone:
            advice = (
                f"This call is at the margin, so it is outside every function. Move it "
                f"into the function that should call `{name}`, and indent it there."
            )
            yield Suggestion(loose[0] + 1, advice)
            return
        rest = "" if alone else ", with the lines below that belong to it"
        advice = (
            f"This line is at the margin, so it is outside `{name}`. Indent it by "
            f"four spaces{rest}."
        )
        yield Suggestion(loose[0] + 1, advice, f"    {first}" * alone)


def always_returns(body: list[ast.stmt]) -> bool:
    match body[-1:]:
        case [ast.If(_, then, otherwise)]:
            return always_returns(then) and always_returns(otherwise)
    return bool(body) and isinstance(body[-1], ast.Return)


def is_plain(value: ast.expr | None) -> bool:
    """Return True for the kind of value that a stub returns."""
    text = ast.unparse(value) if value else ""
    return bool(re.fullmatch(r"[\w.]*|\[]|{}|set\(\)", text))


def never_run(body: list[ast.stmt]) -> Iterator[Suggestion]:
    for step, after in itertools.pairwise(body):
        if isinstance(step, ast.Return | ast.Break | ast.Continue):
            word = type(step).__name__.lower()
            advice = (
                f"Line {after.lineno} never runs, because this `{word}` comes first. "
                "Delete this line, or move it below."
            )
            # A stub that is left below an answer does no harm.
            harmless = isinstance(after, ast.Return) and is_plain(after.value)
            if not harmless and not isinstance(after, ast.Pass):
                yield Suggestion(step.lineno, advice)


def ends_early(
    loop: ast.For | ast.While, function: ast.FunctionDef, source: str
) -> Iterator[Suggestion]:
    inside = list(ast.walk(loop))
    returns = [node for node in inside if isinstance(node, ast.Return)]
    if not returns:
        return
    last = max(returns, key=lambda node: node.lineno)
    line, advice = line_of(source, last.lineno), INSIDE_LOOP
    sure = always_returns(loop.body) and ast.Continue not in map(type, inside)
    if last.lineno == function.end_lineno and last in loop.body:
        fix = " " * function.body[0].col_offset + line.lstrip()
        advice += " Indent it less, so that it comes after the loop."
        yield Suggestion(last.lineno, advice, fix, sure)
    elif sure:
        advice += " The loop never goes round twice. An answer that needs every round"
        advice += " belongs after the loop, with no `else`."
        yield Suggestion(last.lineno, advice)
    elif ast.dump(last) == ast.dump(function.body[-1]):
        advice += " The one after the loop is enough."
        yield Suggestion(last.lineno, advice, f"{indent_of(line)}pass", sure=False)


def in_loop(
    loop: ast.For | ast.While, function: ast.FunctionDef
) -> Iterator[Suggestion]:
    """Spot a total that each round starts again, and a loop variable never used."""
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    read = [node for node in names if isinstance(node.ctx, ast.Load)]
    later = {node.id for node in read if node.lineno > (loop.end_lineno or 0)}
    for step in loop.body:
        match step:
            case ast.Assign([ast.Name(name)], start) if ast.unparse(start) in EMPTY:
                if name in later:
                    advice = (
                        f"This starts `{name}` again each time round the loop. Move it "
                        "above the loop."
                    )
                    yield Suggestion(step.lineno, advice)
    match loop:
        case ast.For(ast.Name(name), items) if name not in [node.id for node in read]:
            if name in ("row", "column") or "range" not in ast.unparse(items):
                advice = (
                    f"Nothing uses `{name}`, so this loop does the same each time "
                    "round."
                )
                yield Suggestion(loop.lineno, advice)


def at_block_ends(body: list[ast.stmt], source: str) -> Iterator[Suggestion]:
    """Try the lines on each side of a block's end on the other side of it."""
    for block, after in itertools.zip_longest(body, body[1:]):
        if not isinstance(block, ast.If | ast.For | ast.While):
            continue
        inner, word = block.orelse or block.body, type(block).__name__.lower()
        opener = f"the `{word}` on line {block.lineno}"
        moves = [(inner[-1], block, "inside", "less")] * (len(inner) > 1)
        for step, like, side, way in [*moves, (after, inner[-1], "outside", "more")]:
            early = isinstance(step, ast.Return) and word != "if"  # see `ends_early`
            if step and step.lineno == step.end_lineno and not early:
                fix = " " * like.col_offset + line_of(source, step.lineno).lstrip()
                advice = f"Its indent puts this line {side} {opener}. Indent it {way}."
                yield Suggestion(step.lineno, advice, fix, sure=False)


def in_order(function: ast.FunctionDef, source: str) -> Iterator[Suggestion]:
    for node in ast.walk(function):
        if isinstance(node, ast.For | ast.While):
            yield from ends_early(node, function, source)
            yield from in_loop(node, function)
        for part in ("body", "orelse") if isinstance(node, ast.stmt) else ():
            yield from never_run(getattr(node, part, []))
            yield from at_block_ends(getattr(node, part, []), source)
    for node in function.body:
        if isinstance(node, ast.FunctionDef) and node.name == function.name:
            advice = f"`{node.name}` has its `def` line already, so leave this one out."
            yield Suggestion(node.lineno, advice)
