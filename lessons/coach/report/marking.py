"""Check programs, and give each task its point. Every form of the report uses these."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from coach.course import Lesson, Task, lessons
from coach.judge.checker import Checker, once
from coach.report.gather import HandIn
from coach.source.blocks import blocks
from coach.source.starters import filled_in, is_untouched
from coach.verdict.results import (
    DONE,
    FAILED,
    NOT_CHECKED,
    CannotCheck,
    Failure,
    Result,
    TaskResult,
)

PASSED, FILLED, NOT_STARTED = "passed", "filled in by the kit", "not started"
MAX_WORKERS = 8
Progress = Callable[[int, int], None] | None  # is told how many are done, of how many


class Mark(NamedTuple):
    """How one task did. A task that a later lesson reworks has a mark there too."""

    lesson: Lesson
    task: Task
    state: str
    counts: bool  # False in a bonus lesson, or past the last lesson that was set

    @property
    def points(self) -> int:
        return int(self.state == PASSED)


@dataclass(eq=False)
class Marked:
    """How one file did."""

    hand_in: HandIn
    result: Result
    up_to: int = 0  # the last lesson that counts, if the teacher chose one
    was_run: bool = True

    @property
    def lesson(self) -> Lesson:
        return self.hand_in.program.lesson

    @property
    def course(self) -> list[Lesson]:
        """The lessons that can earn points. In a project, the earlier ones cannot."""
        return [self.lesson] if self.lesson.project else lessons(self.lesson.game)

    @cached_property
    def marks(self) -> list[Mark]:
        """A mark for every task of the course, however far they have got."""
        filled, marks = filled_in(self.hand_in.program), []
        for lesson in self.course:
            counts = lesson.number <= self.up_to if self.up_to else not lesson.bonus
            counts |= bool(lesson.project)
            states = [NOT_STARTED] * len(lesson.tasks)
            if lesson.number <= self.lesson.number:
                states = self.states_in(lesson)
            for task, state in zip(lesson.tasks, states):
                if task.name in filled and state in (PASSED, NOT_CHECKED):
                    state = FILLED
                marks.append(Mark(lesson, task, state, counts))
        return marks

    def states_in(self, lesson: Lesson) -> list[str]:
        if not self.was_run:
            return [NOT_CHECKED] * len(lesson.tasks)
        source, states = self.hand_in.program.source, list[str]()
        for each in self.result.tasks_of(lesson):
            # Earlier lessons are not blamed for calling this one's unfinished code.
            excused = each.state == FAILED and lesson.number <= self.result.knock_on
            if each.state == DONE or excused:
                states.append(PASSED)
            elif is_untouched(source, lesson, each.task) or (
                # A task to rework starts as their own code, so go by the one before.
                each.state == FAILED
                and states[-1:] == [NOT_STARTED]
                and each.task.name in blocks(lesson.source_before())
            ):
                states.append(NOT_STARTED)
            else:
                states.append(each.state)
        return states

    def count(self, state: str, counts: bool = True) -> int:
        return sum((m.state, m.counts) == (state, counts) for m in self.marks)

    @property
    def points(self) -> int:
        return sum(mark.points for mark in self.marks if mark.counts)

    @property
    def extra(self) -> int:
        return sum(mark.points for mark in self.marks if not mark.counts)

    @property
    def out_of(self) -> int:
        return sum(mark.counts for mark in self.marks)

    @property
    def total(self) -> int | str:
        """The points, or the range that they lie in if some tasks were not checked."""
        unknown = self.count(NOT_CHECKED)
        return f"{self.points} to {self.points + unknown}" if unknown else self.points

    @property
    def filled(self) -> list[str]:
        names = [mark.task.name for mark in self.marks if mark.state == FILLED]
        return list(dict.fromkeys(names))

    def state_of(self, lesson: Lesson) -> str:
        states = {m.state for m in self.marks if m.lesson.number == lesson.number}
        if states == {NOT_STARTED}:
            return NOT_STARTED
        if states & {FAILED, NOT_STARTED}:
            return FAILED
        return next(each for each in (NOT_CHECKED, FILLED, PASSED) if each in states)

    @property
    def stuck(self) -> TaskResult | None:
        """The first task that failed, unless the whole file must be mended first."""
        return None if self.result.problem else self.result.stuck

    @property
    def unbegun(self) -> bool:
        """True if what holds them up is a task that they have not tried."""
        stuck = self.stuck
        return any(
            m.state == NOT_STARTED for m in self.marks if stuck and m[:2] == stuck[:2]
        )

    @property
    def finished(self) -> bool:
        """True if all but the bonus passes, and is their own."""
        sound = self.result.passed or (self.stuck is not None and self.lesson.bonus)
        return sound and all(m.points for m in self.marks if not m.lesson.bonus)

    @property
    def status(self) -> str:
        if not self.was_run:
            return "the file could not be checked"
        if self.result.problem:
            return f"the file {'needs mending' if self.result.runs else 'does not run'}"
        if self.stuck:
            verb = "yet to begin" if self.unbegun else "stuck on"
            doing = f"{verb} {self.stuck.task.name}"
            if self.stuck.lesson.number != self.lesson.number:
                doing += f" (lesson {self.stuck.lesson.number})"
            return f"finished; in the bonus, {doing}" if self.finished else doing
        if self.result.failure:
            return "the tasks pass, but the game goes wrong"
        if self.result.unchecked:
            return "nothing failed, but drawing was not checked"
        if any(not lesson.bonus for lesson in self.course[self.lesson.number :]):
            return f"ready for lesson {self.lesson.number + 1}"
        return "finished" if self.finished else "at the end, with tasks filled in"

    @property
    def failure(self) -> Failure | None:
        """What the student is told, unless they have not tried yet."""
        return None if self.unbegun else self.result.failure

    @property
    def allowance(self) -> str:
        """Words on what marking pretended that this computer has, if anything."""
        if not self.result.allowed:
            return ""
        return (
            f"This game uses {', '.join(self.result.allowed)}, which the marking "
            "computer lacks. It was marked as if that were there."
        )

    @property
    def message(self) -> str:
        if not (failure := self.failure):
            return ""
        return f"Line {failure.line}: " * bool(failure.line) + failure.advice


def mark(hand_in: HandIn, checker: Checker, up_to: int) -> Marked:
    """Check one file, in a process and a folder of its own."""
    if hand_in.unreadable:
        result = Result([], Failure(f"It cannot be read: {hand_in.unreadable}"))
        return Marked(hand_in, result, up_to, was_run=False)
    try:
        result = checker.check(hand_in.program, picture=False)
    except Exception as error:  # whatever one file does, the others are marked
        result = Result([], CannotCheck(repr(error)))
    return Marked(hand_in, result, up_to, was_run=result.was_checked)


def mark_all(
    hand_ins: list[HandIn], up_to: int, progress: Progress = None
) -> dict[HandIn, Marked]:
    checker = once(marking=True)
    # One worker is spare, so that a file that only waits leaves no core idle.
    pool = ThreadPoolExecutor(min(MAX_WORKERS, (os.cpu_count() or 1) + 1))
    try:
        jobs = {each: pool.submit(mark, each, checker, up_to) for each in hand_ins}
        for done, _ in enumerate(as_completed(jobs.values()), start=1):
            if progress:
                progress(done, len(jobs))
        return {each: job.result() for each, job in jobs.items()}
    finally:  # after Ctrl+C, wait for nobody's endless loop
        pool.shutdown(wait=False, cancel_futures=True)
        checker.close()
        pool.shutdown()
