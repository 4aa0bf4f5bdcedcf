"""Tell a correction that someone could have meant from one that only compiles."""

import ast
import builtins
import re
from contextlib import suppress

from coach.advice.suggestions import Suggestion, all_of, line_of, tree_of
from coach.source.definitions import with_lines

IDLE_BRACKETS = re.compile(r"(?<![\w)\]])\([\w.]*\)")  # round one name, or nothing
TEXTS_THAT_TOUCH = re.compile(r"""\w(["'])\1(?!\1)""")


def definitions_on(lines: range, source: str) -> list[ast.stmt]:
    above = [top for top in tree_of(source).body if top.lineno < lines.stop]
    return [top for top in above if (top.end_lineno or 0) >= lines.start]


def nodes_on(lines: range, source: str) -> list[ast.AST]:
    """Return what starts on some lines, or on the first if the rest cannot be read."""
    with suppress(SyntaxError):
        nodes = [
            node for top in definitions_on(lines, source) for node in ast.walk(top)
        ]
        return [node for node in nodes if getattr(node, "lineno", 0) in lines]
    # An `elif` needs an `if` above it, and every node must keep its line.
    above_it = "if True: pass" + "\n" * max(1, lines.start - 1)
    line = above_it + line_of(source, lines.start).strip()
    for block in "", "\n pass":
        with suppress(SyntaxError):
            return list(ast.walk(ast.parse(line + block)))
    return []


def is_nonsense(node: ast.AST, source: str) -> bool:
    """Return True for a step or a test that is idle, or a call that cannot work."""
    match node:
        case ast.Compare(left, _, [right]):  # such as `row >= row`
            return ast.dump(left) == ast.dump(right)
        case ast.Expr(ast.Constant()):
            return '"""' not in line_of(source, node.lineno)
        case ast.Expr(value):
            return not isinstance(value, ast.Call | ast.Yield)
        case ast.AnnAssign(value=None):  # which is good only in a class
            above = "\n".join(source.split("\n")[: node.lineno])
            return re.findall(r"(?m)^\w+", above)[-1:] != ["class"]
        case ast.AnnAssign(annotation=ast.Name(kind)):  # such as `free: cells = []`
            return kind.islower() and not hasattr(builtins, kind)
        case ast.Assign([_, _, *_]):  # such as `free = cells = []`
            return True
        case ast.Call(ast.Name(name), given, []):
            head = re.search(rf"(?m)^def {name}\(([^=*\[)]+)\)", source)
            return bool(head and len(given) != head[1].count(",") + 1)
    return isinstance(node, ast.NamedExpr)


def makes_sense(found: Suggestion, source: str, whole_file: str) -> bool:
    """Return False if a fix to `source` leaves nonsense, or makes up a name."""
    mended = with_lines(source, found.line, found.fix)
    nodes = nodes_on(found.lines, mended)
    if any(is_nonsense(node, mended) for node in nodes):
        return False
    typed = line_of(source, found.line)
    for oddity in IDLE_BRACKETS, TEXTS_THAT_TOUCH:
        if oddity.search(line_of(mended, found.line)) and not oddity.search(typed):
            return False
    adds_a_store = "=" in found.fix and "=" not in typed
    for name in all_of(ast.Name, nodes):
        uses = len(re.findall(rf"\b{name.id}\b", whole_file))
        if not uses and not hasattr(builtins, name.id):
            return False
        if adds_a_store and isinstance(name.ctx, ast.Store):
            if uses == 1 or f"def {name.id}(" in whole_file:
                return False
    return True


def meaning(found: Suggestion, source: str) -> str:
    """Return text that is the same for two fixes if they make the same program."""
    mended = with_lines(source, found.line, found.fix)
    with suppress(SyntaxError):
        return "".join(map(ast.dump, definitions_on(found.lines, mended)))
    return mended
