"""All that the workspace knows about the work. No Tk here.

It flows one way: the editor's text is checked, the screen gives each result and each
of the student's choices to a WorkState, and the panes draw that.
"""

import re
from typing import NamedTuple

from coach.source.given import is_wiped
from coach.source.program import Program
from coach.source.puzzle import Puzzle
from coach.source.starters import is_untouched
from coach.verdict.challenges import HEADING, Challenge, Scorecard, with_challenges
from coach.verdict.meaning import (
    Do,
    NextStep,
    State,
    Verdict,
    ending_the_day,
    verdict_on,
    verdict_on_crash,
    verdict_on_wiped,
    with_questions,
)
from coach.verdict.pieces import about_the_pieces
from coach.verdict.results import DONE, FAILED, Failure, Result, TaskResult
from coach.verdict.standing import NOT_STARTED, Standing
from coach.window.frame.progress import NOW, Progress

DATA_FILE = re.compile(r"""["']([\w-]+\.txt)["']""")  # that the program names
NOTHING_KNOWN = Standing(tasks=[], filled=[], finished=False, unchecked=False)
CHECKING = Verdict(State.COULD_NOT_CHECK, "Checking…", NOTHING_KNOWN)
BADGES = {
    State.TASK_NOT_BEGUN: NOW,
    State.TASK_FAILS: NOW,
    State.RUNS: DONE,
    State.LESSON_DONE: DONE,
}


def blames_whole_function(failure: Failure) -> bool:
    """Return True if a failure names a `def` line only for want of a better one."""
    return failure.text.startswith("def ") and not failure.fix


class News(NamedTuple):
    """What is to happen just once, because of a result."""

    turns_to_task: bool = False  # the task in hand was a guess, and a wrong one
    cheers: bool = False
    opens_next: bool = False
    turns_to_line: int = 0  # where an error is, in a file that they have just opened


class WorkState:
    """The state of one lesson's work. Another lesson gets a new one."""

    def __init__(self, program: Program, can_move: bool) -> None:
        self.has_next = can_move and program.number < len(program.kind.lessons)
        self.shown = Progress(program)  # what the verdict is about
        self.whole = self.shown  # the last that was not just the file's own lesson
        self.standing = NOTHING_KNOWN  # when the file could last be run
        self.verdict = CHECKING
        self.ends_the_day = False  # True if a class stops at this lesson today
        self.is_ahead = False  # True if it stops here or earlier
        self.has_crashed = False  # so the verdict is on a run, and not on a check
        self.is_stale = False  # the text has changed since the verdict
        self.tasks: list[str] = []  # this lesson's
        self.untouched: list[str] = []  # those that were so when it was opened
        if program.kind.has_checks:
            for task in program.lesson.tasks:
                self.tasks.append(task.name)
                if is_untouched(program.source, program.lesson, task):
                    self.untouched.append(task.name)
        self.task = next(iter(self.untouched or self.tasks), "")  # the one in hand
        self.is_guess = True  # until the student, or the first check, settles the task
        self.puzzle: Puzzle | None = None  # that they are making the task from
        self.card = Scorecard(program, {})
        self.challenge: Challenge | None = None  # the one in hand, if any
        self.can_ask = can_move and program.kind.has_lessons  # a copy has no record
        self.has_questions = self.can_ask  # that are still to be offered

    # What happens

    def typed(self) -> None:
        self.is_guess = False
        self.is_stale = True

    def replaced(self) -> None:
        self.is_stale = True

    def choose(self, task: str) -> None:
        self.task = task
        self.is_guess = False
        if self.verdict is not CHECKING:
            self.judge()

    def judge_again(self) -> None:
        """Take in a change that is not to the code. A crash stays on show."""
        if self.verdict is not CHECKING and not self.has_crashed:
            self.judge()

    def follow_class(self, ends_the_day: bool, is_ahead: bool) -> None:
        if (ends_the_day, is_ahead) != (self.ends_the_day, self.is_ahead):
            self.ends_the_day, self.is_ahead = ends_the_day, is_ahead
            self.judge_again()

    def hear(
        self, progress: Progress, is_whole: bool, typed_in: str = ""
    ) -> News | None:
        """Take in a result, or return None if the whole one is worth waiting for.

        `typed_in` is the function that was last typed in, which may change the task.
        """
        if typed_in in self.tasks:
            self.task = typed_in
        standing = progress.standing
        was = self.badge_of(self.task, self.standing)
        now = self.badge_of(self.task, standing)
        if not is_whole and (was == now == DONE or self.task not in self.tasks):
            return None
        cheers = was == NOT_STARTED and now == DONE and self.verdict is not CHECKING
        task_before = self.task
        was_open = self.is_next_open
        self.shown = progress
        if is_whole:
            self.whole = progress
        self.is_stale = False
        problem = progress.result.problem
        line = problem.line if problem and self.is_guess else 0
        if self.is_wiped:
            self.standing = NOTHING_KNOWN
            line = 0
        elif not problem:
            self.standing = standing
            self.settle_guess()
        self.judge()
        return News(
            self.task != task_before, cheers, self.is_next_open and not was_open, line
        )

    def hear_clues(self, progress: Progress) -> None:
        """Take in the last whole result again, now that it names lines at fault."""
        self.shown = self.whole = progress
        if not self.has_crashed:
            self.judge()

    def settle_guess(self) -> None:
        if self.is_guess:
            to_do = [
                t for t in self.tasks if self.badge_of(t, self.standing) == NOT_STARTED
            ]
            self.task = next(iter(to_do), self.task)
        self.is_guess = False

    def judge(self) -> None:
        program, result = self.shown
        self.verdict = verdict_on(program, result, self.task, self.shown is self.whole)
        if self.is_wiped:
            self.verdict = verdict_on_wiped(self.verdict.standing)
        elif self.puzzle:
            self.verdict = about_the_pieces(self.verdict, self.puzzle, program)
        if self.ends_the_day:
            self.verdict = ending_the_day(self.verdict)
        self.verdict = with_challenges(
            self.verdict, self.card, self.challenge, self.is_ahead
        )
        is_busy = self.challenge in self.card.to_do or not self.card.is_lesson_done
        if self.has_questions and not (self.challenge and is_busy):
            self.verdict = with_questions(self.verdict)
        self.has_crashed = False

    def crashed(self, failure: Failure) -> None:
        """Show an error in their running game, until the next result."""
        self.verdict = verdict_on_crash(failure, self.standing)
        self.has_crashed = True
        self.is_stale = False

    # What follows from it

    @property
    def program(self) -> Program:
        """The program as it was last checked."""
        return self.shown.program

    @property
    def is_wiped(self) -> bool:
        return not self.shown.result.passed and is_wiped(self.program)

    def is_about(self, program: Program) -> bool:
        """Return False for a program that has moved to another lesson."""
        return (program.game, program.number) == (
            self.program.game,
            self.program.number,
        )

    def is_a_task(self, function: str, is_shown_alone: bool) -> bool:
        """Return True if going to a function makes it the task in hand.

        An earlier lesson's task does only if the rest of the file is folded away.
        """
        if is_shown_alone:
            return function in self.program.task_names
        return function in self.tasks

    def is_explained_at(self, line: int) -> bool:
        """Return True if the verdict is on a line, and another task's might not be."""
        failure = self.verdict.failure
        if self.is_stale or self.verdict.state is State.FILE_BROKEN or not failure:
            return False
        return failure.line == line

    def holds_back(self, result: Result, typing_line: int) -> bool:
        """Return True for a setback that may only mean that a line is half typed."""
        mine = result.failing(self.task)
        failure = mine.failure if mine else result.failure
        if not typing_line or not failure:
            return False
        was_well = self.badge == DONE or self.is_at_challenge
        return bool(result.problem) or failure.line == typing_line or was_well

    @property
    def is_at_challenge(self) -> bool:
        return bool(self.challenge) and self.verdict.state is State.LESSON_DONE

    @property
    def is_next_open(self) -> bool:
        return self.has_next and self.whole.result.passed

    @property
    def badge(self) -> str:
        """The one beside the verdict's heading."""
        if self.verdict is CHECKING:
            return NOT_STARTED
        if self.verdict.state is State.TASK_DONE:
            return self.verdict.task_state
        if self.is_at_challenge and self.challenge in self.card.to_do:
            return NOW
        return BADGES.get(self.verdict.state, FAILED)

    @property
    def next_step(self) -> NextStep | None:
        """The one for the verdict's button. Hint has a button of its own."""
        for step in self.verdict.next_steps:
            is_shut = step.do is Do.NEXT_LESSON and not self.has_next
            if step.do is not Do.HINT and not is_shut:
                return step
        return None

    @property
    def place_at_fault(self) -> tuple[int, int | None]:
        """The line to mark in the editor, or 0, and the column if that is known."""
        failure = self.verdict.failure
        if not failure or blames_whole_function(failure):
            return 0, None
        return failure.line, failure.column - 1 if failure.column else None

    @property
    def task_to_step(self) -> TaskResult | None:
        can_step = self.program.kind.can_step and not self.is_at_challenge
        return self.verdict.task if can_step else None

    @property
    def why_no_steps(self) -> str:
        """What to say when there is no `task_to_step`."""
        if not self.program.kind.can_step:
            return "This file has no checks to step through. Run it, and use print."
        if self.verdict is CHECKING:
            return "Your code is still being checked. Try again in a moment."
        if self.verdict.state is State.FILE_BROKEN:
            return "Your file must run first. The message under your code says why not."
        return "The message under your code is not about a task's check."

    def badge_of(self, task: str, standing: Standing) -> str:
        """Return a task's badge. One that is reworked must pass in every lesson."""
        states = [
            each.state
            for each in standing.tasks
            if each.task.name == task and each.lesson.number <= self.program.number
        ]
        if not states or FAILED in states or NOT_STARTED in states:
            return NOT_STARTED if task in self.tasks else FAILED
        return states[-1]

    @property
    def tabs(self) -> dict[str, str]:
        """Each tab's badge, by its name. A file's tab has none."""
        names = self.tasks
        if self.task and self.task not in names:  # an earlier lesson's
            names = [self.task, *names]
        tabs = {name: self.badge_of(name, self.standing) for name in names}
        if tabs.get(self.task) == NOT_STARTED:
            tabs[self.task] = NOW
        files = DATA_FILE.findall(self.program.source)
        if files and not tabs:
            files.insert(0, self.program.path.name)
        tabs |= dict.fromkeys(files, "")
        if self.card.own and (self.challenge or self.whole.result.passed):
            tabs[HEADING] = DONE if self.card.is_lesson_done else NOT_STARTED
        return tabs
