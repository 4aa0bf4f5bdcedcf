"""The line at fault in code that runs and is wrong. It is found after the verdict."""

import copy
from typing import NamedTuple

from coach.source.program import Program
from coach.source.starters import is_untouched
from coach.source.variants import Change
from coach.verdict.results import Failure, Result, TaskResult

MOST_TASKS = 3
# Each names a kind of thing to look at, for finding the fix is the lesson.
LOOK_AT = {
    Change.COMPARISON: "Look at how it compares. When is that true, and when false?",
    Change.OPERATOR: "Look at its operators: signs like `+`, and words like `or`.",
    Change.QUOTES: "Look at its quotes. What is in quotes is only text.",
    Change.BRANCH: "Look at its first word. `if`, `elif`, `else` and `while` each run "
    "a block at different times.",
    Change.ORDER: "Look at the order of its values.",
    Change.NAME: "Look at the names in it. Is each the one that you mean?",
    Change.VALUE: "Look at the values that are typed in it.",
    Change.RETURN: "Look at where the function stops, and what it gives back. A "
    "`return` ends it at once, even in a loop, and what comes after never runs.",
    Change.INDENT: "Look at its indent, which says what loop or `if` it belongs to.",
    Change.BOUND: "Look at its numbers and limits. Is one of them out by one?",
    Change.PART: "Look at each part of it. Does every one belong there?",
    Change.PARAMETER: "It replaces the value that the function was given.",
    Change.DROPPED: "Think about what it does, and whether that is wanted here.",
    Change.MOVED: "Look at when it runs. Is it too early, or too late?",
    Change.MISSING: "Something is missing from it. Read the task again.",
    Change.BRACKETS: "Look at its brackets and commas.",
    Change.IDEA: "Say in words what it works out. Is that what the task asks for?",
    Change.TEST: "Look at its test. When is that true?",
}


class Clue(NamedTuple):
    task: str
    line: int
    look_at: str  # a kind of thing, and never the fix

    @property
    def words(self) -> str:
        return f"One change to line {self.line} can make it pass. {self.look_at}"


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
    failure.advice = f"{failure.advice}\n{clue.words}"
    return failure


def with_clues(program: Program, result: Result, clues: list[Clue]) -> Result:
    by_task = {clue.task: clue for clue in clues}
    tasks = []
    for each in result.tasks:
        if each.failure and (clue := by_task.get(each.task.name)):
            each = each._replace(failure=marked(each.failure, clue, program.source))
        tasks.append(each)
    return result._replace(tasks=tasks)
