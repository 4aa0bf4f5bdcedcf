"""How each task and lesson of a file stands, and whether its course is finished."""

from typing import NamedTuple

from coach.course import Lesson, Task, last_lesson
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.source.starters import filled_in, is_untouched
from coach.verdict.results import DONE, FAILED, NOT_CHECKED, Result, TaskResult

# A task is in one of these states, or else DONE, FAILED or NOT_CHECKED.
FILLED, NOT_STARTED = "filled in by the kit", "not started"
PART_DONE = "part done"  # only a lesson can be this


class TaskState(NamedTuple):
    """A task that a later lesson reworks has a state in that lesson too."""

    lesson: Lesson
    task: Task
    state: str


class Standing(NamedTuple):
    tasks: list[TaskState]  # of the whole course, however far they have got
    filled: list[str]  # the tasks that are not the student's own work
    finished: bool  # all of the course passes, whatever the state of a bonus lesson
    unchecked: bool  # some drawing could not be checked

    @property
    def won(self) -> bool:
        """True if the course is finished, all checked and all their own."""
        return self.finished and not self.unchecked and not self.filled

    def tasks_of(self, lesson: Lesson) -> list[TaskState]:
        return [each for each in self.tasks if each.lesson.number == lesson.number]

    def state_of(self, lesson: Lesson) -> str:
        states = {each.state for each in self.tasks_of(lesson)}
        if FAILED in states:
            return FAILED
        if states <= {NOT_STARTED}:
            return NOT_STARTED
        if NOT_STARTED in states:
            return PART_DONE
        return next(each for each in (NOT_CHECKED, FILLED, DONE) if each in states)


def state_of(each: TaskResult, program: Program, result: Result, before: str) -> str:
    """Return a task's state. `before` is that of the lesson's task before it."""
    # Earlier lessons are not blamed for calling this one's unfinished code.
    is_excused = each.lesson.number <= result.knock_on
    if each.state == DONE or (each.state == FAILED and is_excused):
        return DONE
    if is_untouched(program.source, each.lesson, each.task):
        return NOT_STARTED
    # A task to rework starts as their own code, so go by the one before.
    is_reworked = each.task.name in blocks(each.lesson.source_before())
    if each.state == FAILED and is_reworked and before == NOT_STARTED:
        return NOT_STARTED
    return each.state


def is_finished(program: Program, result: Result) -> bool:
    if not program.kind.has_checks or result.problem:
        return False
    last = last_lesson(program.game)
    if result.stuck:
        return result.stuck.lesson.number > last.number
    return program.number >= last.number and result.passed


def standing_of(program: Program, result: Result) -> Standing:
    filled, tasks = filled_in(program), []
    for lesson in program.kind.lessons:
        checked = {each.task.name: each for each in result.tasks_of(lesson)}
        state = ""
        for task in lesson.tasks:
            if task.name in checked:
                state = state_of(checked[task.name], program, result, before=state)
            elif lesson.number <= program.number:
                state = NOT_CHECKED
            else:
                state = NOT_STARTED
            if task.name in filled and state in (DONE, NOT_CHECKED):
                state = FILLED
            tasks.append(TaskState(lesson, task, state))
    return Standing(tasks, filled, is_finished(program, result), result.unchecked)
