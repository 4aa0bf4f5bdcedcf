"""What the stepper runs: a check, a lesson's board, or a start made from either."""

from dataclasses import dataclass

from coach.page.questions import Question
from coach.source.program import Program
from coach.trace import starts
from coach.trace.cases import check_case, title_of, typed_case
from coach.trace.recording import Case
from coach.verdict.results import CheckResult, Failure, Result, TaskResult

Start = tuple[str, str]  # a picture, and the lines to run on it


@dataclass
class Subject:
    program: Program | None  # their own
    result: Result | None = None
    task: TaskResult | None = None
    place: int = 0  # of the check, among the task's
    question: Question | None = None
    changed: Start | None = None  # a start of their own
    own: bool = True  # False for the kit's code

    @property
    def check(self) -> CheckResult | None:
        checks = self.task.checks if self.task else []
        return checks[self.place % len(checks)] if checks else None

    @property
    def start(self) -> Start | None:
        """The start, unless it is a check that sets it."""
        if self.changed or not (asked := self.question):
            return self.changed
        lines = starts.lines_for(asked.lesson, asked.picture, asked.moves, asked.calls)
        return asked.picture, lines

    @property
    def title(self) -> str:
        if not self.task:
            return "Your code" if self.own else "The kit's code"
        name, check = self.task.task.name, self.check
        if self.changed or not check:
            return f"{name}, from a start of your own" if self.changed else name
        count = len(self.task.checks)
        return (
            f"Check {self.place % count + 1} of {count} "
            f"{'fails' if check.failure else 'passes'}: "
            f"{name} {title_of(self.task, check)}"
        )

    def job(self) -> tuple[Program, Case, Failure | None]:
        """Return whose code to record, on what, and the check's verdict."""
        picture, lines = self.start or ("", "")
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
        if self.result and self.task and self.task.checks:
            tasks = self.result.tasks_of(self.task.lesson)
            checks = [(t, place) for t in tasks for place in range(len(t.checks))]
            now = checks.index((self.task, self.place % len(self.task.checks)))
            self.task, self.place = checks[(now + way) % len(checks)]

    def follow(self, program: Program, result: Result) -> bool:
        """Take their newer code. Return False if it no longer has the task."""
        self.program, self.result = program, result
        if not self.task:
            return True
        was = self.task.lesson.number, self.task.task.name
        same = [t for t in result.tasks if (t.lesson.number, t.task.name) == was]
        self.task = next(iter(same), self.task)
        return bool(same)
