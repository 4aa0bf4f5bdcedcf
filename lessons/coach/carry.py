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
from coach.edits import (
    bound_names,
    comments,
    rename,
    same_code,
    used_names,
    with_comments,
    with_docstring,
)

LABELS = {DOCSTRING: "the description at the top", MAIN_GUARD: "the last lines"}


class Carried(NamedTuple):
    source: str
    replaced: list[str]  # given code that they had changed, and that had to go
    renamed: dict[str, str]  # their own definitions whose names the lesson needs


def listed(names: list[str]) -> str:
    """Return some definitions' names as a student would know them, once each."""
    return ", ".join(LABELS.get(name, name) for name in dict.fromkeys(names))


def parameters(node: ast.stmt) -> list[str] | None:
    if isinstance(node, ast.FunctionDef):
        return [argument.arg for argument in node.args.args]
    return None


def make_room(source: str, lesson: Lesson) -> tuple[str, dict[str, str]]:
    """Rename whatever of theirs has a name that `lesson` brings in."""
    stage, renamed = lesson.source(), {}
    theirs, ours = definitions(source), definitions(stage)
    tasks = [task.name for task in lesson.tasks]
    # To import a name that the lesson also imports is no clash.
    imported = bound_names(stage) - bound_names(stage, imports=False)
    taken = bound_names(source, imports=False) | bound_names(source) - imported
    for name in sorted(
        taken & bound_names(stage) - bound_names(lesson.source_before())
    ):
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
    replaced = []
    for name in [name for name in changed + removed if name in theirs]:
        ours = [version[name] for version in (old, new) if name in version]
        remarks = set(comments(theirs[name]).values())
        remarks.difference_update(*(comments(text).values() for text in ours))
        if not any(same_code(theirs[name], text) for text in ours):
            replaced.append(name)
        elif remarks and name in removed:
            replaced.append(name)
        elif remarks:
            noted = with_comments(new[name], theirs[name], remarks)
            source = replace(source, noted, [name])
    return Carried(replace(source, "", removed), replaced, renamed)


def tasks_up_to(lesson: Lesson) -> list[str]:
    """Return the name of every task in `lesson` and those before it, once each."""
    so_far = lessons(lesson.game)[: lesson.number]
    return list(dict.fromkeys(task.name for each in so_far for task in each.tasks))
