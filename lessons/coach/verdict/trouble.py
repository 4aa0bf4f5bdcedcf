"""What holds a student up, as data, so that those with the same trouble can be grouped.

Advice is about one student's own code, so its words say nothing about who is alike.
"""

from typing import NamedTuple

from coach.course import Mistake
from coach.source.blocks import blocks
from coach.source.starters import code_in, code_of
from coach.verdict.meaning import Verdict


class Trouble(NamedTuple):
    """Only text and numbers, so it can be stored as JSON."""

    state: str  # the name of the verdict's State
    lesson: int = 0  # these three are for trouble with one task
    task: str = ""
    check: str = ""  # the first that failed
    error: str = ""  # the class of Python's error, such as "IndexError"


def trouble_of(verdict: Verdict) -> Trouble | None:
    """Return what holds somebody up, or None if nothing fails."""
    failure, mine = verdict.failure, verdict.task
    if not failure:
        return None
    error = failure.error.partition(":")[0]
    if not mine:
        return Trouble(verdict.state.name, error=error)
    lesson, task = mine.lesson.number, mine.task.name
    return Trouble(verdict.state.name, lesson, task, failure.check, error)


def known_mistake(verdict: Verdict, source: str) -> Mistake | None:
    """Return the typical wrong answer that has just the same code as a failing task."""
    mine = verdict.task
    if not (verdict.failure and mine and mine.lesson.has_answer):
        return None
    answer = blocks(mine.lesson.source())[mine.task.name].text
    theirs = code_of(source, mine.task.name)
    for mistake in mine.task.mistakes:
        if theirs == code_in(answer.replace(mistake.right, mistake.wrong)):
            return mistake
    return None
