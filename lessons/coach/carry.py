"""Carry a student's program into the next lesson. Text goes in and text comes out."""

import ast
from typing import NamedTuple

from coach.course import Lesson, lessons
from coach.definitions import (
    DOCSTRING,
    MAIN_GUARD,
    definitions,
    is_import,
    one_per_line,
    replace,
    texts,
)
from coach.edits import bound_names, rename, used_names, with_docstring
from coach.program import COMMENT

LABELS = {DOCSTRING: "the description at the top", MAIN_GUARD: "the last lines"}


class Carried(NamedTuple):
    source: str
    replaced: list[str]  # given code that they had changed, and that had to go
    renamed: dict[str, str]  # their own definitions whose names the lesson needs


def label(name: str) -> str:
    """Return a definition's name as a student would know it."""
    return LABELS.get(name, name)


def same(one: str, other: str) -> bool:
    """Return True if two texts differ only in white space."""
    return one.split() == other.split()


def parameters(node: ast.stmt) -> list[str] | None:
    if isinstance(node, ast.FunctionDef):
        return [argument.arg for argument in node.args.args]
    return None


def make_room(source: str, lesson: Lesson) -> tuple[str, dict[str, str]]:
    """Rename whatever of theirs has a name that `lesson` brings in."""
    stage, renamed = lesson.source(), {}
    theirs, ours = definitions(source), definitions(stage)
    tasks = [task.name for task in lesson.tasks]
    taken = bound_names(source, imports=False)
    for name in sorted(bound_names(stage) - bound_names(lesson.source_before())):
        if name not in taken:
            continue
        if name in theirs and name in ours:
            their, our = theirs[name].node, ours[name].node
            ahead = name in tasks and parameters(their) == parameters(our)
            if ahead or ast.dump(their) == ast.dump(our):
                continue
        prefix = "MY_" if name.isupper() else "My" if name[0].isupper() else "my_"
        renamed[name] = prefix + name
        while renamed[name] in source:
            renamed[name] += "_"
        source = rename(source, name, renamed[name])
    return source, renamed


def carry(source: str, lesson: Lesson) -> Carried:
    """Return `source`, which is at the lesson before `lesson`, moved on to it."""
    source, renamed = make_room(one_per_line(source), lesson)
    starter = lesson.starter()
    theirs, old, new = texts(source), texts(lesson.source_before()), texts(starter)
    tasks = [task.name for task in lesson.tasks]
    bound, defined = bound_names(source), bound_names(source, imports=False)
    changed = [DOCSTRING, *lesson.given.split()]
    missing = [
        name
        for name in new
        if name not in theirs
        and not (bound_names(name) <= bound if is_import(name) else name in defined)
    ]
    outgrown = [  # `from a import b` gives way to `from a import b, c`
        name
        for name in theirs
        if is_import(name)
        and name in old
        and any(bound_names(name) < bound_names(n) for n in missing if is_import(n))
    ]
    source = replace(source, starter, changed + missing + outgrown)
    for name in tasks:
        if name in theirs:
            reworked = with_docstring(theirs[name], new[name], old.get(name, ""))
            source = replace(source, reworked, [name])
    removed = lesson.removed.split()
    while still_used := used_names(replace(source, "", removed)).intersection(removed):
        removed = [name for name in removed if name not in still_used]
    replaced = [
        name
        for name in changed + removed
        if name in theirs
        and not any(same(theirs[name], ours.get(name, "")) for ours in (old, new))
    ]
    return Carried(replace(source, "", removed), replaced, renamed)


def loose_lines(source: str) -> list[str]:
    """Return the lines outside every definition, which are mostly comments."""
    lines = COMMENT.sub("", source).split("\n")
    for each in definitions(source).values():
        lines[each.start : each.end] = [""] * (each.end - each.start)
    return [line for line in lines if line.strip()]


def bring_back(source: str, base: str, later: str) -> tuple[str, list[str]]:
    """Add to `source` the work that turned `base` into `later`.

    Also return the names that both changed. For those, `source` has its way.
    """
    now, before, after = texts(source), texts(base), texts(later)
    here = [name for name in now if now[name] != before.get(name)]
    there = [name for name in after if after[name] != before.get(name)]
    both = [name for name in here if name in there and now[name] != after[name]]
    if loose_lines(source) == loose_lines(base):
        return replace(later, source, here), both
    return replace(source, later, set(there) - set(here)), both


def tasks_up_to(lesson: Lesson) -> list[str]:
    """Return the name of every task in `lesson` and those before it, once each."""
    so_far = lessons(lesson.game)[: lesson.number]
    return list(dict.fromkeys(task.name for each in so_far for task in each.tasks))
