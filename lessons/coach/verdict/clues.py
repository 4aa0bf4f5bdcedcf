"""The line at fault in code that runs and is wrong. It is found after the verdict."""

import copy
from typing import NamedTuple

from coach.source.program import Program
from coach.source.starters import is_untouched
from coach.verdict.results import Failure, Result, TaskResult

MOST_TASKS = 3


class Clue(NamedTuple):
    task: str
    line: int
    look_at: str  # a kind of thing, and never the fix

    @property
    def words(self) -> str:
        return f"A small change at line {self.line} is enough. {self.look_at}"


def wants_a_clue(program: Program, mine: TaskResult) -> bool:
    """Return True for a task that has been begun, and fails for no cause yet found."""
    failure = mine.failure
    if not failure or failure.error or failure.fix or not mine.lesson.has_answer:
        return False
    is_vague = failure.text.startswith(f"def {mine.task.name}(") or failure.is_a_stop
    return is_vague and not is_untouched(program.source, mine.lesson, mine.task)


def tasks_to_search(program: Program, result: Result) -> list[str]:
    if result.problem:
        return []
    names = [each.task.name for each in result.at_fault if wants_a_clue(program, each)]
    return list(dict.fromkeys(names))[:MOST_TASKS]


def marked(failure: Failure, clue: Clue, source: str) -> Failure:
    """Return a copy of a failure that names the clue's line."""
    failure = copy.copy(failure)
    failure.line = clue.line
    failure.quote_from(source)
    failure.advice = f"{failure.advice} {clue.words}"
    return failure


def with_clues(program: Program, result: Result, clues: list[Clue]) -> Result:
    by_task = {clue.task: clue for clue in clues}
    tasks = []
    for each in result.tasks:
        if each.failure and (clue := by_task.get(each.task.name)):
            each = each._replace(failure=marked(each.failure, clue, program.source))
        tasks.append(each)
    return result._replace(tasks=tasks)
