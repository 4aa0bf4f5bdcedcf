"""Gather the news about one program, from one child or several, into a Result."""

from collections.abc import Sequence

from coach.course import Lesson, Task
from coach.source.program import Program
from coach.verdict import news
from coach.verdict.news import LOADING, PLAYING, Planned, StepOver
from coach.verdict.results import (
    FAILED,
    NOT_CHECKED,
    CannotCheck,
    CheckResult,
    Failure,
    Picture,
    Result,
    Run,
    TaskResult,
    worst,
)

DIED = (
    "Python stopped, or had to be stopped, in the middle of your code. Look for "
    "something that ends the program, waits, or works out a huge value."
)


class Record:
    def __init__(self, program: Program) -> None:
        self.source = program.source
        self.step = ""  # the last that was begun
        self.plan: list[Planned] = []
        self.over: dict[str, StepOver] = {}
        self.stopped: dict[str, Failure] = {}
        self.problem: Failure | None = None
        self.knock_on = 0
        self.picture: Picture | None = None
        self.remarks = news.Remarks(tips=(), allowed=())

    def note(self, message: object) -> None:
        if isinstance(message, news.StepBegun):
            self.step = message.step
        elif isinstance(message, StepOver):
            self.over[message.step] = message
        elif isinstance(message, news.Plan):
            self.plan = message.checks
        elif isinstance(message, news.Problem):
            self.problem = message.failure
        elif isinstance(message, news.KnockOn):
            self.knock_on = message.lessons
        elif isinstance(message, news.Shown):
            self.picture = message.picture
        elif isinstance(message, news.Remarks):
            self.remarks = message
        elif isinstance(message, news.GaveUp):
            self.over[self.step] = StepOver(self.step, FAILED, message.failure)
            self.stopped = message.stopped

    def note_death(self) -> bool:
        """Blame the step that a child died in. Return True if another can go on."""
        died = StepOver(self.step, FAILED, Failure(DIED))
        blamed = self.over.setdefault(self.step, died)
        if self.step == LOADING:
            self.problem = self.problem or blamed.failure
        return self.step != LOADING

    def with_its_line(self, failure: Failure) -> Failure:
        """Give a failure the text of the line that it names."""
        failure.quote_from(self.source)
        return failure

    def check(self, planned: Planned) -> CheckResult:
        """Return the verdict on one check. If there is none, it has failed."""
        over = self.over.get(planned.step) or StepOver("", FAILED, Failure(DIED))
        if failure := over.failure:
            failure.lesson, failure.check = planned.lesson, planned.name
            self.with_its_line(failure)
        return CheckResult(planned.name, over.state, failure)

    def task(self, lesson: Lesson, task: Task) -> TaskResult:
        if isinstance(self.problem, CannotCheck):
            return TaskResult(lesson, task, NOT_CHECKED, None, [])
        checks = [
            self.check(planned)
            for planned in self.plan
            if planned.lesson == lesson.number and planned.task == task.name
        ]
        if not checks:
            return TaskResult(lesson, task, FAILED, self.problem, [])
        failure = next((each.failure for each in checks if each.failure), None)
        state = worst([each.state for each in checks])
        return TaskResult(lesson, task, state, failure, checks)

    def run(self) -> Run:
        over = self.over.get(PLAYING) or StepOver(PLAYING, NOT_CHECKED)
        failure = over.failure and self.with_its_line(over.failure)
        return Run(over.state, failure, self.picture)

    def result(self, lessons: Sequence[Lesson]) -> Result:
        return Result(
            [self.task(lesson, task) for lesson in lessons for task in lesson.tasks],
            problem=self.problem and self.with_its_line(self.problem),
            knock_on=self.knock_on,
            run=self.run(),
            tips=self.remarks.tips,
            allowed=self.remarks.allowed,
        )
