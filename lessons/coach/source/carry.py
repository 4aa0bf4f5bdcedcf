"""Carry a student's program into the next lesson. Text goes in and text comes out."""

import ast
from typing import NamedTuple

from coach.course import Lesson, lessons
from coach.source.definitions import (
    DOCSTRING,
    MAIN_GUARD,
    compiles,
    definitions,
    is_import,
    one_per_line,
    replace,
    same_code,
    texts,
)
from coach.source.docstrings import with_docstring
from coach.source.given import as_given, names_given
from coach.source.merge import edits, is_code, merge
from coach.source.renaming import bound_names, rename, used_names
from coach.source.starters import starter_of, tasks_up_to

LABELS = {DOCSTRING: "the description at the top", MAIN_GUARD: "the last lines"}


class Carried(NamedTuple):
    source: str
    merged: dict[str, list[str]]  # their lines in given code that the lesson changed
    clashes: dict[str, list[str]]  # those of them that had to give way
    renamed: dict[str, str]  # their own definitions whose names the lesson needs


def listed(names: list[str]) -> str:
    """Return some definitions' names as a student would know them, once each."""
    return ", ".join(LABELS.get(name, name) for name in dict.fromkeys(names))


def parameters(node: ast.stmt) -> list[str] | None:
    if isinstance(node, ast.FunctionDef):
        return [argument.arg for argument in node.args.args]
    return None


def new_names(lesson: Lesson) -> set[str]:
    return bound_names(lesson.source()) - bound_names(lesson.source_before())


def with_my(name: str) -> str:
    if name.isupper():
        return f"MY_{name}"
    return f"My{name}" if name[0].isupper() else f"my_{name}"


def make_room(source: str, lesson: Lesson) -> tuple[str, dict[str, str]]:
    """Rename whatever of theirs has a name that `lesson` brings to their file."""
    stage, renamed = lesson.source(), {}
    theirs, ours = definitions(source), definitions(stage)
    tasks = [task.name for task in lesson.tasks]
    # To import a name that the lesson also imports is no clash.
    imported = bound_names(stage) - bound_names(stage, imports=False)
    taken = bound_names(source, imports=False) | bound_names(source) - imported
    given = names_given(bound_names(source), lesson.game, lesson.number - 1)
    for name in sorted(taken & bound_names(stage) - given):
        if name in theirs and name in ours:
            their, our = theirs[name].node, ours[name].node
            ahead = name in tasks and parameters(their) == parameters(our)
            if ahead or ast.dump(their) == ast.dump(our):
                continue
        renamed[name] = with_my(name)
        while renamed[name] in source:
            renamed[name] += "_"
        source = rename(source, name, renamed[name])
    return source, renamed


def own_lines(given: str, theirs: str) -> list[str]:
    """Return the lines of code that they have added to a definition, or changed."""
    if same_code(given, theirs):
        return []
    old = given.split("\n")
    lines = [line for line in theirs.split("\n") if is_code(line)]
    cut = [a for a, b in zip(old, edits(old, theirs.split("\n")).became) if b is None]
    return [line for line in lines if line.rstrip() not in old] or cut or lines


def with_new_definitions(source: str, starter: str, before: str) -> str:
    """Return `source` with whatever it lacks from the starter."""
    theirs = texts(source)
    bound, defined = bound_names(source), bound_names(source, imports=False)
    missing = [
        name
        for name in texts(starter)
        if name not in theirs
        and not (bound_names(name) <= bound if is_import(name) else name in defined)
    ]
    outgrown = [  # `from a import b` gives way to `from a import b, c`
        name
        for name in theirs
        if is_import(name)
        and name in texts(before)
        and any(bound_names(name) < bound_names(n) for n in missing if is_import(n))
    ]
    return replace(source, starter, missing + outgrown)


def without_unused(source: str, names: list[str]) -> str:
    """Return `source` without those of the definitions that the rest does not use."""
    while names and (used := used_names(replace(source, "", names)) & set(names)):
        names = [name for name in names if name not in used]
    return replace(source, "", names)


def carry(source: str, lesson: Lesson) -> Carried:
    """Return `source`, which is at the lesson before `lesson`, moved on to it."""
    course = lessons(lesson.game)
    if lesson.number < len(course):
        two_lessons = new_names(lesson) | new_names(course[lesson.number])
        if two_lessons <= bound_names(source):  # so it is ahead of its lesson comment
            return Carried(source, {}, {}, {})
    source, renamed = make_room(one_per_line(source), lesson)
    starter, before = starter_of(lesson), lesson.source_before()
    new, tasks = texts(starter), tasks_up_to(lesson.game, lesson.number)
    has = bound_names(source)
    arriving = bound_names(starter) - has
    updated, merged, clashes, dropped = {}, {}, {}, []
    for name, mine in texts(source).items():
        given = as_given(name, mine, lesson.game, lesson.number - 1, has)
        if name in [task.name for task in lesson.tasks]:
            updated[name] = with_docstring(mine, new[name], given)
        elif name in tasks or is_import(name) or given in ("", new.get(name)):
            continue
        elif name not in new:
            if mine.split() == given.split():
                dropped.append(name)
        elif name in [DOCSTRING, *lesson.names] or mine == given:
            text, lost = merge(given, mine, new[name])
            if name == DOCSTRING:  # words cannot clash, so theirs may stand
                updated[name] = text if compiles(text) and not lost else mine
                continue
            updated[name] = text if compiles(text) else new[name]
            if lines := own_lines(given, mine):
                merged[name] = lines
                if lost or not compiles(text):
                    clashes[name] = lost if compiles(text) else lines
        elif used_names(new[name]) & arriving:
            # An earlier release gave them this, and today's calls something new. The
            # lesson can do without that, so here it is the student who wins a clash.
            text, lost = merge(given, mine, new[name])
            if compiles(text) and not lost:
                updated[name] = text
                if lines := own_lines(given, mine):
                    merged[name] = lines
    source = replace(source, "\n".join(updated.values()), updated)
    source = with_new_definitions(source, starter, before)
    return Carried(without_unused(source, dropped), merged, clashes, renamed)
