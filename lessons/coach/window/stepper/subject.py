"""What the stepper runs: a check, a lesson's board, or a start made from either."""

from dataclasses import dataclass
from typing import NamedTuple

from coach.page.questions import Question
from coach.questions.moment import Moment
from coach.source.program import Program
from coach.trace import starts
from coach.trace.cases import check_case, title_of, typed_case
from coach.trace.recording import Case
from coach.verdict.results import CheckResult, Failure, Result, TaskResult


class Start(NamedTuple):
    picture: str
    lines: str  # to run on it


@dataclass
class Subject:
    program: Program | None  # their own
    result: Result | None = None
    task: TaskResult | None = None
    place: int = 0  # of the check, among the task's
    question: Question | None = None
    moment: Moment | None = None  # of a question about their own code
    changed: Start | None = None  # a start of their own
    own: bool = True  # False for the kit's code

    @property
    def check(self) -> CheckResult | None:
        if self.task and self.place < len(self.task.checks):
            return self.task.checks[self.place]
        return None

    @property
    def start(self) -> Start | None:
        """The start, unless it is a check that sets it."""
        asked = self.question
        if self.moment and not self.changed:
            return Start(self.moment.case.picture, self.moment.case.lines)
        if self.changed or not asked:
            return self.changed
        lines = starts.lines_for(asked.lesson, asked.picture, asked.moves, asked.calls)
        return Start(asked.picture, lines)

    @property
    def title(self) -> str:
        task, check = self.task, self.check
        if self.moment:
            return self.moment.title
        if not task:
            return "Your code" if self.own else "The kit's code"
        name = task.task.name
        if self.changed:
            return f"{name}, from a start of your own"
        return title_of(task, check) if check else name

    def job(self) -> tuple[Program, Case, Failure | None]:
        """Return whose code to record, on what, and the check's verdict."""
        picture, lines = self.start or ("", "")
        if self.moment:
            case = self.moment.case._replace(picture=picture, lines=lines)
            return self.moment.program, case, None
        program, check = self.program, self.check
        if self.question and not self.own:
            program = starts.kit_program(self.question.lesson, lines)
        assert program
        if self.result and self.task and check and not self.changed:
            case = check_case(program, self.result, self.task, check)
            return program, case, check.failure
        return program, typed_case(program, picture, lines, self.own), None

    def move_on(self, way: int) -> None:
        """Go to the next check or the one before, among all those of the lesson."""
        assert self.result and self.task
        tasks = self.result.tasks_of(self.task.lesson)
        checks = [(task, place) for task in tasks for place in range(len(task.checks))]
        now = checks.index((self.task, self.place))
        self.task, self.place = checks[(now + way) % len(checks)]

    def follow(self, program: Program, result: Result) -> bool:
        """Take their newer code. Return False if it no longer has the task."""
        self.program, self.result = program, result
        if not self.task:
            return True
        for each in result.tasks_of(self.task.lesson):
            if each.task.name == self.task.task.name:
                self.task = each
                return True
        return False
