"""Give a verdict its badge, and its first next step a button."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from coach.source.program import Program
from coach.source.starters import filled_in
from coach.verdict.meaning import Do, State, verdict_on
from coach.verdict.results import DONE, FAILED, Result, TaskResult, worst
from coach.window.frame.widgets import BROKEN, FILLED, NOW, TO_DO, Action, Choice
from coach.window.workspace.file_commands import FileCommands
from coach.window.workspace.verdict_pane import Verdict


class Ways(NamedTuple):
    """What a verdict's button can do."""

    choose_task: Callable[[str], object]
    next_lesson: Action
    file: FileCommands


def results_of(result: Result, task: str) -> list[TaskResult]:
    """Return a task's result in each lesson that sets it."""
    return [each for each in result.tasks if each.task.name == task]


def state_of(program: Program, result: Result | None, task: str) -> str:
    """Return a task's badge."""
    if not result:
        return TO_DO
    own = results_of(result, task)
    if (state := worst([each.state for each in own])) == FAILED:
        return TO_DO if own[-1].lesson.number == program.number else BROKEN
    return FILLED if task in filled_in(program) else state


def judge(
    program: Program, result: Result, task: str, whole: bool, ways: Ways
) -> Verdict:
    """Return the verdict for somebody who is working on `task`."""
    verdict = verdict_on(program, result, task, whole)
    badges = {
        State.TASK_NOT_BEGUN: NOW,
        State.TASK_FAILS: NOW,
        State.RUNS: DONE,
        State.TASK_DONE: state_of(program, result, task),
        State.LESSON_DONE: DONE,
    }
    onward: Choice | None = None
    for step in reversed(verdict.next_steps):
        actions: dict[Do, Action] = {
            Do.GO_TO_TASK: partial(ways.choose_task, step.target),
            Do.NEXT_LESSON: ways.next_lesson,
            Do.PLAY_MINE: ways.file.play_mine,
            Do.START_COURSE: ways.file.start_first_game,
            Do.PROJECTS: ways.file.open_projects,
        }
        is_open = ways.file.in_course or step.do in (Do.GO_TO_TASK, Do.PROJECTS)
        if step.do in actions and is_open:
            onward = step.label, actions[step.do]
    return Verdict(
        badges.get(verdict.state, BROKEN),
        verdict.heading,
        verdict.words,
        verdict.failure,
        onward,
        verdict.task if program.kind.can_step else None,
    )
