"""A task's three hints: a nudge, a plan, and lines to put in order."""

from contextlib import suppress
from typing import NamedTuple

from coach.course import Lesson, Task
from coach.source.puzzle import last_to_set, puzzle_for
from coach.work import facts
from coach.work.facts import Fact
from coach.work.folder import backups_of
from coach.work.progress import Checked
from coach.work.saving import CannotSave, write


class Hint(NamedTuple):
    task: Task
    level: int
    text: str
    out_of: int = 3
    code: str = ""  # the lines of hint 3


def hint_count(lesson: Lesson) -> int:
    """A project has no answer to shuffle."""
    return 3 if lesson.has_answer else 2


def hint_for(lesson: Lesson, task: Task, level: int) -> Hint:
    """Return one of a task's three hints."""
    if level < 3:
        words = task.nudge if level == 1 else task.plan
        return Hint(task, level, words, hint_count(lesson))
    puzzle = puzzle_for(lesson, task)
    return Hint(task, level, puzzle.instruction, code=puzzle.as_text)


def hint(checked: Checked, level: int | None = None) -> Hint | None:
    """Return a hint for the failing task: by default, one more than last time.

    Return None if no task is failing, or the whole file must be mended first.
    """
    stuck = checked.result.stuck
    if checked.result.problem or not stuck:
        return None
    note = backups_of(checked.program.path) / "hint.txt"
    about = f"{stuck.lesson.number} {stuck.task.name} "
    if level is None:
        level = 1
        with suppress(OSError, ValueError):
            level = min(3, int(note.read_text("utf-8").removeprefix(about)) + 1)
    level = min(level, hint_count(stuck.lesson))
    with suppress(CannotSave):
        write(note, f"{about}{level}", under=checked.program.path.parent)
    lesson, task, program = stuck.lesson, stuck.task, checked.program
    given = Fact(facts.HINT, lesson.number, stuck.task.name, level=level)
    facts.record(program.path, given)
    if level == 3:  # a later lesson may have reworked the answer
        lesson, task = last_to_set(program.so_far, task.name) or (lesson, task)
    return hint_for(lesson, task, level)
