"""For marking, make a file that will not load fit to check.

There is one rule: an error costs only the task that it is in. The kit's own text stands
in for a definition that has an error, and any other statement with one is left out.
"""

import ast
import re

from coach.checks.session import Session
from coach.source.blocks import blocks
from coach.source.definitions import compiles, name_of
from coach.source.given import their_stage
from coach.source.program import Program
from coach.verdict.results import CannotCheck, Failure

HAS_A_BODY = (ast.FunctionDef, ast.ClassDef)
MOST_ERRORS = 10  # in statements that Python can read
# It is indented, or its first word is misspelt or missing.
SPOILT_DEF = re.compile(r"(?:\s*(?i:def\w*) *|\w+ +|)(\w+) *\(.*(?::|->)")


def heading(line: str, names: set[str]) -> str:
    """Return `line`, or a plain `def` if it is a spoilt one for one of `names`."""
    found = SPOILT_DEF.match(line)
    return f"def {found[1]}():" if found and found[1] in names else line


def stand_in(program: Program, name: str, size: int) -> list[str]:
    """Return `size` lines that hold the kit's definition of a name, if it has one."""
    ours = blocks(their_stage(program)).get(name)
    return [f"exec({ours.text!r})" if ours else "", *[""] * (size - 1)]


def readable(program: Program) -> tuple[str, dict[str, str]]:
    """Return the source with the kit's text for each unreadable definition.

    Also return, for each of those, the file with only that one left as it was.
    Every line keeps its number.
    """
    ours, lines = blocks(their_stage(program)), program.source.split("\n")
    lacking = set(ours) - set(blocks(program.source))
    headed = [heading(line, lacking) for line in lines]
    broken = {
        name: (start, end, text)
        for name, (start, end, _) in blocks("\n".join(headed)).items()
        if not compiles(text := "\n".join(lines[start:end]))
    }
    mended = lines.copy()
    for name, (start, end, _) in broken.items():
        mended[start:end] = stand_in(program, name, end - start)
    alone = {
        name: "\n".join([*mended[:start], text, *mended[end:]])
        for name, (start, end, text) in broken.items()
    }
    return "\n".join(mended), alone


def statement_behind(session: Session, source: str, line: int) -> ast.stmt | None:
    """Return the top-level statement that was running when `line` went wrong."""
    lines = source.split("\n")
    for node in ast.parse(source).body:
        end = node.end_lineno or node.lineno
        if node.lineno <= line <= end and not isinstance(node, HAS_A_BODY):
            return node
        # The line may be in a function, which a later statement called.
        if line <= end and session.attempt("\n".join(lines[:end])):
            return node
    return None


def salvaged(session: Session, first: Failure) -> tuple[str, dict[str, Failure]]:
    """Return a text that loads, and the error in each name that was left out of it.

    If there is no such text, raise `first`, which is why their own does not load.
    """
    program, source = session.program, session.program.source
    spoilt = {}
    failure: Failure | None = first
    if not compiles(source):
        source, alone = readable(program)
        spoilt = {name: session.attempt(text) or first for name, text in alone.items()}
        failure = session.attempt(source)
    for _ in range(MOST_ERRORS):
        if not failure:
            return source, spoilt
        if isinstance(failure, CannotCheck) or not compiles(source):
            break
        node = statement_behind(session, source, failure.line)
        if not node:
            break
        name, lines = name_of(node, first=False), source.split("\n")
        spoilt[name] = failure
        start = min(x.lineno for x in [node, *getattr(node, "decorator_list", [])]) - 1
        end = node.end_lineno or node.lineno
        lines[start:end] = stand_in(program, name, end - start)
        source = "\n".join(lines)
        failure = session.attempt(source)
    raise first
