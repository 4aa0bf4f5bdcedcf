"""Find and replace the top-level definitions of a Python file.

This one operation keeps the stage files in step, makes starters and moves a
student's file on. It works on whole lines, so comments and layout survive.
"""

import ast
import functools
from collections.abc import Collection
from typing import NamedTuple

DOCSTRING = "__doc__"
MAIN_GUARD = "__main__"


class Definition(NamedTuple):
    start: int  # lines[start:end] is its text
    end: int
    text: str
    node: ast.stmt


class Edit(NamedTuple):
    start: int  # lines[start:end] is to become `lines`
    end: int
    lines: list[str]


def is_import(name: str) -> bool:
    """Return True if `name` names an import, which goes by its own text."""
    return name.startswith(("import ", "from "))


def name_of(node: ast.stmt, first: bool) -> str:
    """Return the name that a statement goes by, or "" if it defines nothing."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
        case ast.Import() | ast.ImportFrom():
            return ast.unparse(node)
        case ast.If(test=test) if "'__main__'" in ast.unparse(test):
            return MAIN_GUARD
        case ast.Expr(ast.Constant(str())) if first:
            return DOCSTRING
    return ""


@functools.lru_cache(maxsize=200)  # one move reads the same few texts many times
def statements(source: str) -> list[ast.stmt]:
    return ast.parse(source).body


@functools.lru_cache(maxsize=200)
def definitions(source: str) -> dict[str, Definition]:
    """Return the definitions by name. As in Python, the last of a name counts."""
    lines = source.split("\n")
    found = {}
    for index, node in enumerate(statements(source)):
        decorators = getattr(node, "decorator_list", [])
        start = min(part.lineno for part in [node, *decorators]) - 1
        end = node.end_lineno or node.lineno
        for number in range(end, len(lines)):  # indented comments end a body
            if lines[number][:1].isspace() and lines[number].lstrip()[:1] == "#":
                end = number + 1
            elif lines[number].strip():
                break
        if name := name_of(node, index == 0):
            found[name] = Definition(start, end, "\n".join(lines[start:end]), node)
    return found


def texts(source: str) -> dict[str, str]:
    """Return the text of each definition, by name."""
    return {name: each.text for name, each in definitions(source).items()}


def compiles(source: str) -> bool:
    try:
        return bool(compile(source, "", "exec"))
    except (SyntaxError, ValueError):
        return False


def same_code(one: str, other: str) -> bool:
    """Return True if two texts differ only in comments and layout."""
    trees = ast.parse(one), ast.parse(other)
    for node in [node for tree in trees for node in ast.walk(tree)]:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = " ".join(node.value.split())  # editors re-indent docstrings
    return ast.dump(trees[0]) == ast.dump(trees[1])


def break_before(source: str, node: ast.stmt, indent: str) -> str:
    """Return `source` with `node` moved from the middle of a line to a new one."""
    lines = source.split("\n")
    line = lines[node.lineno - 1].encode()  # ast counts columns in bytes
    left, right = line[: node.col_offset].decode(), line[node.col_offset :].decode()
    if left.strip():
        lines[node.lineno - 1] = f"{left.rstrip().removesuffix(';')}\n{indent}{right}"
    return "\n".join(lines)


def one_per_line(source: str) -> str:
    """Return `source` with no two top-level statements on the same line."""
    if ";" not in source:
        return source
    for node in reversed(statements(source)):
        if node.col_offset:
            source = break_before(source, node, "")
    return source


def blanks_before(lines: list[str], start: int) -> int:
    """Return how many blank lines stand just above lines[start]."""
    count = 0
    while count < start and not lines[start - count - 1].strip():
        count += 1
    return count


def needs(node: ast.stmt) -> set[str]:
    """Return the names that must have a value by the time Python reaches `node`."""
    parts: list[ast.AST] = [node]
    if isinstance(node, ast.FunctionDef):
        parts = [node.args, *filter(None, [node.returns])]
    nodes = [inner for part in parts for inner in ast.walk(part)]
    return {each.id for each in nodes if isinstance(each, ast.Name)}


def replace(source: str, donor: str, names: Collection[str]) -> str:
    """Return `source` with the named definitions as they are in `donor`.

    One that `source` lacks goes in below whatever it follows in `donor`, and below
    what it needs, with any new heading above it. One that `donor` lacks is taken out.
    """
    if not names:
        return source
    source, donor = one_per_line(source), one_per_line(donor)
    lines, donor_lines = source.split("\n"), donor.split("\n")
    old, new = definitions(source), definitions(donor)
    edits = [
        Edit(each.start - blanks_before(lines, each.start), each.end, [])
        for name, each in old.items()
        if name in names and name not in new
    ]
    ends = {name: each.end for name, each in old.items()}
    # Nothing goes above the comments that open the file, or below its main guard.
    below = next((n for n, line in enumerate(lines) if line[:1] != "#"), len(lines))
    last, donor_end = len(lines), len(donor_lines)
    if MAIN_GUARD in old:
        last = old[MAIN_GUARD].start - blanks_before(lines, old[MAIN_GUARD].start)
    # Go down the donor. `below` follows in `source`, and is where a new one would go.
    for name, each in new.items():
        if name in old:
            below = old[name].end
            if name in names:
                edits.append(Edit(old[name].start, below, [each.text]))
        elif name in names:
            needed = [ends.get(other, 0) for other in needs(each.node)]
            if name != DOCSTRING:
                needed += [old[n].end for n in old if n.startswith("from __future__")]
            below = ends[name] = min(last, max([below, *needed]))
            gap = donor_lines[donor_end : each.start]
            if not all(line[:1] == "#" and line not in lines for line in gap if line):
                gap = [""] * blanks_before(donor_lines, each.start)
            text = [*gap, each.text]
            under = next((n for n in old if n in new and new[n].start == each.end), "")
            if under and gap == lines[below : old[under].start]:  # it opens a group
                below, text = old[under].start, [each.text]
            edits.append(Edit(below, below, text))
        donor_end = each.end
    for start, end, text in reversed(sorted(edits, key=lambda e: (e.start, e.end))):
        lines[start:end] = text
    return "\n".join(lines)


def indent_of(line: str) -> str:
    return line.removesuffix(line.lstrip())


def with_lines(source: str, number: int, fix: str) -> str:
    """Return `source` with the lines of `fix` in place of as many from `number`."""
    lines, new = source.split("\n"), fix.split("\n")
    lines[number - 1 : number - 1 + len(new)] = new
    return "\n".join(lines)


def steps_of(function: ast.FunctionDef) -> list[ast.stmt]:
    """Return a function's body, without its docstring."""
    return function.body if ast.get_docstring(function) is None else function.body[1:]


def nodes_in(function: ast.FunctionDef) -> list[ast.AST]:
    """Return every node below a function's `def` line."""
    return [node for step in function.body for node in ast.walk(step)]


def split_function(text: str) -> tuple[str, str]:
    """Return a function's `def` line with its docstring, and the rest of it."""
    node = ast.parse(text).body[0]
    assert isinstance(node, ast.FunctionDef)
    lines, first = text.split("\n"), node.body[0]
    indent = indent_of(lines[first.lineno - 1])
    for each in node.body[:2]:  # as in `def f(): return 1`
        inside = indent if len(indent) == first.col_offset else "    "
        if (opened := break_before(text, each, inside)) != text:
            if each is first or ast.get_docstring(node) is not None:
                return split_function(opened)
    if ast.get_docstring(node) is not None:
        cut = first.end_lineno or first.lineno
    else:
        cut = first.lineno - 1
        while cut > 0 and lines[cut - 1].strip()[:1] in ("", "#"):
            cut -= 1
    return "\n".join(lines[:cut]), "\n".join(lines[cut:])
