"""Work out a program's text for another lesson, trying it against the checks.

Nothing here writes a file.
"""

import functools
from collections.abc import Callable
from typing import NamedTuple

from coach.course import Lesson, lessons
from coach.source.carry import carry, listed
from coach.source.definitions import (
    DOCSTRING,
    compiles,
    is_import,
    one_per_line,
    replace,
    texts,
)
from coach.source.given import as_given, their_stage
from coach.source.program import Program
from coach.source.starters import (
    fresh_file,
    is_untouched,
    marked,
    tasks_up_to,
    with_list,
)
from coach.verdict.results import FAILED, Failure, Result

Check = Callable[[Program], Result]


class Step(NamedTuple):
    source: str
    notes: list[str]  # what was done that the student did not ask for
    costs: list[str]  # what it takes from them, which they must agree to first


def most_that_works(names: list[str], works: Callable[[list[str]], bool]) -> list[str]:
    """Return the names that work together, halving them to find those that do not."""

    def add(kept: list[str], more: list[str]) -> list[str]:
        if works(kept + more):
            return kept + more
        half = len(more) // 2
        return add(add(kept, more[:half]), more[half:]) if half else kept

    return add([], names)


def quoted(lines: list[str]) -> str:
    shown = ", ".join(f"`{line.strip()}`" for line in lines[:3])
    return f"{shown} and {len(lines) - 3} more" if len(lines) > 3 else shown


@functools.lru_cache(maxsize=1)  # so that a window can ask before Next is pressed
def step_on(program: Program, check: Check) -> Step:
    """Return a program that passes its lesson, carried into the next."""
    lesson = lessons(program.game)[program.number]
    source, merged, clashes, renamed = carry(program.source, lesson)
    new_tasks = [task.name for task in lesson.tasks]

    def keeping(kept: list[str]) -> str:
        return replace(source, lesson.source(), merged.keys() - kept)

    @functools.cache
    def breakage(text: str) -> Failure | None:
        """Return what would still fail once the new tasks were done."""
        done = replace(text, lesson.source(), new_tasks)
        result = check(program._replace(source=done, number=lesson.number))
        new = result.stuck and result.stuck.lesson == lesson and not result.problem
        return None if new else result.failure

    costs = {
        name: f"Lesson {lesson.number} changes {listed([name])} where you have "
        f"changed it too, so this would go: {quoted(lines)}."
        for name, lines in clashes.items()
    }
    if broken := breakage(source):
        kept = most_that_works(list(merged), lambda kept: not breakage(keeping(kept)))
        if breakage(keeping(kept)):
            line = f" At `{broken.text}`:" if broken.text else ""
            costs[""] = (
                f"Something that works now would stop working in lesson "
                f"{lesson.number}.{line} {broken.advice}"
            )
        else:
            source = keeping(kept)
            for name in merged.keys() - kept:
                costs[name] = (
                    f"Your change to {listed([name])} does not work with lesson "
                    f"{lesson.number}'s code, so this would go: {quoted(merged[name])}."
                )
    notes = [
        f"The lesson needs the name {old}, so yours is now {new}."
        for old, new in renamed.items()
    ]
    return Step(source, notes, list(costs.values()))


def caught_up(program: Program, check: Check) -> Step | None:
    """Return a program with its lesson finished by the kit, keeping all that passes.

    Return None if the trouble is in code that is the student's alone.
    """
    source, lesson = one_per_line(program.source), program.lesson
    tasks = tasks_up_to(program.game, program.number)
    finished = their_stage(program)
    stage = marked(finished, tasks)
    theirs, ours = texts(source), texts(finished)
    names = [name for name in ours if name != DOCSTRING and not is_import(name)]
    unbegun = [t.name for t in lesson.tasks if is_untouched(source, lesson, t)]
    missing = [n for n in tasks if n not in theirs or n in unbegun]
    tried = [n for n in names if theirs.get(n, ours[n]) != ours[n] and n not in missing]

    def keeping(kept: list[str]) -> str:
        return replace(source, stage, {*missing, *tried} - set(kept))

    @functools.cache
    def passes(text: str) -> bool:
        return check(program._replace(source=text)).passed

    kept = most_that_works(tried, lambda kept: passes(keeping(kept)))
    if not passes(keeping(kept)):
        return None
    costs = [
        f"The checks do not pass with your change to {listed([name])}, so the kit's "
        "version would take its place."
        for name in tried
        if name not in kept + tasks
        and theirs[name] != as_given(name, theirs[name], lesson.game, lesson.number)
    ]
    return Step(keeping(kept), [], costs)


def earlier_starter(program: Program, lesson: Lesson, check: Check) -> str:
    """Return an earlier lesson's starter, with their code wherever it works there."""
    starter = with_list(fresh_file(lesson), [])
    if not compiles(program.source):
        return starter
    then, now = texts(lesson.source()), texts(program.lesson.source())
    names = [name for name in texts(program.source) if then.get(name) == now.get(name)]
    todo = [task.name for task in lesson.tasks]
    source = replace(starter, program.source, set(names) - set(todo))
    result = check(program._replace(source=source, number=lesson.number))
    failed = [each.task.name for each in result.tasks if each.state == FAILED]
    return source if not result.problem and set(failed) <= set(todo) else starter
