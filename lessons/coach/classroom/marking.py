"""Check programs, and give a point for each task that the verdict says is done."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from coach.classroom.gather import HandIn
from coach.classroom.markbook.results import KeptResults
from coach.judge.checker import Checker, once
from coach.verdict.meaning import verdict_on
from coach.verdict.results import DONE, NOT_CHECKED, CannotCheck, Failure, Result, Run
from coach.verdict.standing import TaskState

MAX_WORKERS = 8
Progress = Callable[[int, int], None]  # is told how many are done, of how many


def count(tasks: Sequence[TaskState], state: str = DONE) -> int:
    return [each.state for each in tasks].count(state)


class Marked:
    """One file's verdict and points. `up_to` is the last lesson that was set, or 0."""

    def __init__(self, hand_in: HandIn, result: Result, up_to: int) -> None:
        self.hand_in = hand_in
        self.result = result
        self.program = program = hand_in.program
        self.lesson = program.lesson
        self.verdict = verdict_on(program, result)
        self.standing = self.verdict.standing
        self.up_to = 0  # as a project has no lessons to leave out
        # A project earns nothing for the lessons of the game that it builds on.
        self.course = were_set = [self.lesson]
        if program.kind.has_lessons:
            self.course = program.kind.lessons
            were_set = [lesson for lesson in self.course if not lesson.bonus]
            if up_to:
                were_set = self.course[:up_to]
                self.up_to = len(were_set)
        if program.number > self.up_to > 0:  # what was not set holds nobody up
            tasks = [each for each in result.tasks if each.lesson in were_set]
            self.verdict = verdict_on(
                program._replace(number=up_to),
                result._replace(tasks=tasks, run=Run()),
            )
        self.tasks = [t for t in self.standing.tasks if t.lesson in self.course]
        self.counted = [t for t in self.tasks if t.lesson in were_set]
        self.out_of = len(self.counted)
        self.points = count(self.counted)
        self.extra = count(self.tasks) - self.points
        self.unchecked = count(self.counted, NOT_CHECKED)

    @property
    def is_behind(self) -> bool:
        """True if it has not reached the last lesson that was set."""
        return self.program.number < self.up_to

    @property
    def is_ahead(self) -> bool:
        """True if it has every point that was set, and has gone on."""
        return self.program.number > self.up_to > 0 and self.points == self.out_of

    @property
    def total(self) -> int | str:
        """The points, or their range if some are unknown, or "?" for no mark at all."""
        if not self.result.was_checked:
            return "?"
        if self.unchecked:
            return f"{self.points} to {self.points + self.unchecked}"
        return self.points


def result_of(hand_in: HandIn, checker: Checker, kept: KeptResults) -> Result:
    """Check one file, in a process and a folder of its own."""
    if hand_in.unreadable:
        return Result([], Failure(f"It cannot be read: {hand_in.unreadable}"))
    try:
        return kept.result(hand_in.program, checker)
    except Exception as error:  # whatever one file does, the others are marked
        return Result([], CannotCheck(repr(error)))


def mark_all(
    hand_ins: list[HandIn],
    up_to: int,
    kept: KeptResults,
    progress: Progress | None = None,
) -> dict[HandIn, Marked]:
    checker = once(marking=True)
    # One worker is spare, so that a file that only waits leaves no core idle.
    pool = ThreadPoolExecutor(min(MAX_WORKERS, (os.cpu_count() or 1) + 1))
    marked = {}
    try:
        results = pool.map(lambda each: result_of(each, checker, kept), hand_ins)
        for hand_in, result in zip(hand_ins, results):
            marked[hand_in] = Marked(hand_in, result, up_to)
            if progress:
                progress(len(marked), len(hand_ins))
        return marked
    finally:  # after Ctrl+C, wait for nobody's endless loop
        pool.shutdown(wait=False, cancel_futures=True)
        checker.close()
        pool.shutdown()
