"""What a result means: its state, the one failure to show, and the next step.

The window, the commands, pytest and the report draw a Verdict, and decide nothing.
"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from coach.course import course_after
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.verdict.results import (
    FAILED,
    NOT_CHECKED,
    Failure,
    Result,
    TaskResult,
)
from coach.verdict.standing import FILLED, NOT_STARTED, Standing, standing_of

TASK_HEADINGS = {
    FILLED: "The kit filled in {}",
    NOT_CHECKED: "{} could not be checked",
}


class State(Enum):
    COULD_NOT_CHECK = auto()  # through no fault of the file's
    FILE_BROKEN = auto()  # as by a syntax error
    TASK_NOT_BEGUN = auto()
    TASK_FAILS = auto()
    OLD_TASK_FAILS = auto()  # one from an earlier lesson, and not the one in hand
    GAME_FAILS = auto()  # the tasks pass, but the whole program goes wrong
    RUNS = auto()  # and has no checks
    TASK_DONE = auto()  # but others in the lesson are not, or are not yet known to be
    LESSON_DONE = auto()


class Do(Enum):
    CORRECT = auto()  # with the failure's `fix`
    GO_TO_TASK = auto()
    HINT = auto()
    NEXT_LESSON = auto()
    PLAY_MINE = auto()
    START_COURSE = auto()
    PROJECTS = auto()
    QUESTIONS = auto()
    CHALLENGE = auto()
    TICK = auto()  # a challenge that has no check, on the student's own word
    MORE = auto()  # with no next lesson: practice, a remix or a project


class NextStep(NamedTuple):
    do: Do
    label: str  # for a button
    target: str = ""  # the task or the course


class Verdict(NamedTuple):
    state: State
    heading: str
    standing: Standing
    words: Sequence[str] = ()  # sentences to show above the failure
    failure: Failure | None = None
    task: TaskResult | None = None  # the task that this is about
    next_steps: Sequence[NextStep] = ()  # the best comes first

    @property
    def task_state(self) -> str:
        """The state of the task that this is about, as `standing.py` names it."""
        if not self.task:
            return ""
        states = self.standing.tasks_of(self.task.lesson)
        return next(each.state for each in states if each.task == self.task.task)


def verdict_on(
    program: Program, result: Result, task: str = "", is_whole: bool = True
) -> Verdict:
    """Return the verdict for somebody at work on `task`, or else on the first to fail.

    A result that is not whole has only the tasks of the file's own lesson.
    """
    if not task and result.stuck and result.stuck.lesson.number == program.number:
        task = result.stuck.task.name
    return with_correction(Reading(program, result).verdict(task, is_whole))


def verdict_on_crash(failure: Failure, standing: Standing) -> Verdict:
    """Return the verdict on an error in a game that they are playing."""
    verdict = Verdict(State.GAME_FAILS, "Your game stopped", standing, failure=failure)
    return with_correction(verdict)


def verdict_on_wiped(standing: Standing) -> Verdict:
    """Return the verdict on a file with too little left for its errors to matter."""
    failure = Failure("Your file needs it to run. History has your earlier versions.")
    heading = "Most of the code has gone"
    return Verdict(State.FILE_BROKEN, heading, standing, failure=failure)


def with_correction(verdict: Verdict) -> Verdict:
    if not verdict.failure or not verdict.failure.fix:
        return verdict
    step = NextStep(Do.CORRECT, "Correct it")
    return verdict._replace(next_steps=[step, *verdict.next_steps])


def ending_the_day(verdict: Verdict) -> Verdict:
    """Return the verdict on the lesson that a class stops at today."""
    if verdict.state is not State.LESSON_DONE:
        return verdict
    more = NextStep(Do.MORE, "More to do")
    others = [step for step in verdict.next_steps if step.do is not Do.NEXT_LESSON]
    words = [*verdict.words, "That was today's last task."]
    return verdict._replace(words=words, next_steps=[more, *others])


def with_questions(verdict: Verdict) -> Verdict:
    """Return the verdict for somebody who has yet to answer the lesson's questions."""
    if verdict.state is not State.LESSON_DONE:
        return verdict
    step = NextStep(Do.QUESTIONS, "Three questions on your code")
    return verdict._replace(next_steps=[step, *verdict.next_steps])


def ending(program: Program, standing: Standing) -> str:
    """Return what to say to somebody whose course or project is finished."""
    name = program.kind.title
    if standing.filled:
        return f"That is all of {name}, with some tasks filled in by the kit."
    if standing.unchecked:
        return f"That is all of {name}, but some drawing was not checked."
    if program.kind.has_full_game:
        return f"You have finished {name}! The full game can now run on your rules."
    if following := course_after(program.game):
        return f"You have finished {name}! You are ready for {following.title()}."
    return program.lesson.praise or f"You have finished {name}!"


def called_by(source: str, function: str) -> set[str]:
    """Return the file's functions that one of them calls, however indirectly."""
    code, reached = blocks(source), [function]
    for name in reached:  # the list grows as it is read
        if name in code:
            called = re.findall(r"(?<![\w.])(\w+)\(", code[name].text)
            reached += (code.keys() & called) - set(reached)
    return set(reached) - {function}


class Reading:
    """Works out the verdict on one result."""

    def __init__(self, program: Program, result: Result) -> None:
        self.program, self.result = program, result
        self.standing = standing_of(program, result)

    def verdict(self, task: str, is_whole: bool) -> Verdict:
        result = self.result
        if problem := result.problem:
            state, heading = State.FILE_BROKEN, "It cannot run"
            if not result.was_checked:
                state, heading = State.COULD_NOT_CHECK, "It could not be checked"
            elif problem.line:
                heading = f"Look at line {problem.line}"
            return Verdict(state, heading, self.standing, failure=problem)
        if mine := result.failing(task):
            return self.not_yet(mine)
        if result.stuck and result.stuck.lesson.number < self.program.number:
            return self.old_task_fails(result.stuck)
        if failure := result.run.failure:
            heading = "Your game does not work yet"
            return Verdict(State.GAME_FAILS, heading, self.standing, failure=failure)
        if not result.tasks:
            words = ["Press F5 to play it.", *result.tips]
            return Verdict(State.RUNS, "It runs", self.standing, words)
        own = [each for each in result.tasks if each.task.name == task] or result.tasks
        if is_whole and not result.stuck:
            return self.lesson_done(own[-1])
        return self.task_done(own[-1])

    def not_yet(self, mine: TaskResult) -> Verdict:
        name = mine.task.name
        verdict = Verdict(
            State.TASK_FAILS,
            f"Not yet: {mine.lesson.name_of(mine.task)}",
            self.standing,
            failure=mine.failure,
            task=mine,
            next_steps=[NextStep(Do.HINT, "Hint", name)],
        )
        if verdict.task_state == NOT_STARTED:
            heading = f"Your task: {mine.task.goal}"
            verdict = verdict._replace(state=State.TASK_NOT_BEGUN, heading=heading)
        if helper := self.unfinished_helper(mine):
            words = f"`{name}` needs `{helper}`, which does not work yet."
            back = NextStep(Do.GO_TO_TASK, f"Go to {helper}", helper)
            return verdict._replace(
                words=[f"{words} Do that first."], next_steps=[back]
            )
        return verdict

    def unfinished_helper(self, mine: TaskResult) -> str:
        """Return an earlier task that fails, if this one calls it."""
        called = called_by(self.program.source, mine.task.name)
        for earlier in self.result.tasks[: self.result.tasks.index(mine)]:
            if earlier.task.name in called and self.result.failing(earlier.task.name):
                return earlier.task.name
        return ""

    def old_task_fails(self, stuck: TaskResult) -> Verdict:
        name = stuck.task.name
        return Verdict(
            State.OLD_TASK_FAILS,
            f"{name}, from lesson {stuck.lesson.number}, fails now",
            self.standing,
            failure=stuck.failure,
            task=stuck,
            next_steps=[
                NextStep(Do.GO_TO_TASK, f"Go to {name}", name),
                NextStep(Do.HINT, "Hint", name),
            ],
        )

    def task_done(self, mine: TaskResult) -> Verdict:
        lesson = self.program.lesson
        tasks = self.result.tasks_of(lesson)
        done = len([each for each in tasks if each.state != FAILED])
        words = f"You have done {done} of the {len(tasks)} tasks in this {lesson.noun}."
        steps = []
        if stuck := self.result.stuck:
            name = stuck.task.name
            steps.append(NextStep(Do.GO_TO_TASK, f"Next task: {name}", name))
        if mine in tasks and mine.task.name == lesson.stop_after:
            so_far = tasks[: tasks.index(mine) + 1]
            if so_far == [each for each in tasks if each.state != FAILED]:
                words += " Short of time? This is a good place to stop."
        said = [words, *self.result.tips]
        verdict = Verdict(
            State.TASK_DONE, "", self.standing, said, task=mine, next_steps=steps
        )
        heading = mine.lesson.done_heading(mine.task)
        if verdict.task_state in TASK_HEADINGS:
            heading = TASK_HEADINGS[verdict.task_state].format(mine.task.name)
        return verdict._replace(heading=heading)

    def lesson_done(self, mine: TaskResult) -> Verdict:
        program, standing = self.program, self.standing
        words = ["Press F5 to see what you have made, and then read on."]
        if standing.finished:
            words = [ending(program, standing)]
        if standing.filled:
            words.append(f"Filled in by the kit: {', '.join(standing.filled)}.")
        if standing.unchecked and not standing.finished:
            words.append("Some drawing could not be checked.")
        return Verdict(
            State.LESSON_DONE,
            program.lesson.done_heading(),
            standing,
            [*words, *self.result.tips],
            task=mine,
            next_steps=self.ways_on(),
        )

    def ways_on(self) -> list[NextStep]:
        program, steps = self.program, []
        if lesson := program.next_lesson:
            which = "Bonus" if lesson.bonus else "Next"
            steps.append(NextStep(Do.NEXT_LESSON, f"{which} lesson: {lesson.title}"))
        if not self.standing.finished:
            return steps
        if program.kind.has_full_game:
            steps.append(NextStep(Do.PLAY_MINE, "Play my rules", program.game))
        elif following := course_after(program.game):
            label = f"Start {following.title()}"
            steps.append(NextStep(Do.START_COURSE, label, following))
        if program.kind.has_projects:
            steps.append(NextStep(Do.PROJECTS, "More projects"))
        return steps
