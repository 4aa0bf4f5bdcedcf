"""What checking a file gives back. These are data: nothing here prints."""

from typing import Any, NamedTuple

from coach.course import Lesson, Task

DONE, FAILED, NOT_CHECKED = "done", "failed", "not checked"
MAX_PART = 5000  # characters in each part of a failure that a child sends
ENDS = (
    "This ends the whole program, and the checks with it. To leave a function, use "
    "`return`."
)


class Failure(Exception):
    """Why a check did not pass. Any part but the advice may be empty."""

    def __init__(
        self,
        advice: str,
        call: str = "",
        before: str = "",  # always a picture
        expected: str = "",
        got: str = "",
        pictures: bool = False,  # whether `expected` and `got` are pictures too
        line: int = 0,  # in the student's file, counting from 1
        text: str = "",  # what stands on that line
        printed: str = "",  # the start of what their code printed
        column: int = 0,  # the place in that line, counting from 1 with its indent
        fix: str = "",  # whole lines, with indents, to replace as many from `line`
        lesson: int = 0,  # the number of the lesson whose check failed
        check: str = "",  # and the name of that check
        error: str = "",  # Python's own words, if the advice explains an error
    ) -> None:
        super().__init__(advice)
        self.advice, self.call, self.before = advice, call, before
        self.expected, self.got, self.pictures = expected, got, pictures
        self.line, self.text, self.printed = line, text, printed
        self.column, self.fix, self.lesson, self.check = column, fix, lesson, check
        self.error = error
        self.margin = 0  # how much white space was taken from the start of `text`
        self.setting = ""  # the words that open the advice, on when it happened
        self.is_a_stop = False  # their code broke a limit, as an endless loop does

    @property
    def advice_with_line(self) -> str:
        return f"Line {self.line}: {self.advice}" if self.line else self.advice

    def quote_from(self, source: str) -> None:
        """Take the text of the line that this names."""
        lines = source.split("\n")
        if 0 < self.line <= len(lines):
            line = lines[self.line - 1]
            self.text = line.strip()[:200]
            self.margin = len(line) - len(line.lstrip())

    def __reduce__(self) -> tuple[Any, ...]:
        """Say how it travels from a child: with each part cut to a sensible size."""
        parts = {
            name: value[:MAX_PART] if isinstance(value, str) else value
            for name, value in vars(self).items()
        }
        return type(self), ("",), parts

    def __str__(self) -> str:
        return self.advice


class CannotCheck(Failure):
    """The trouble lies with the kit, a teacher's checks or Python, not the file."""

    def __init__(self, why: str) -> None:
        super().__init__(f"The checks could not run. {why}")


class CheckResult(NamedTuple):
    name: str
    state: str
    failure: Failure | None


class TaskResult(NamedTuple):
    lesson: Lesson
    task: Task
    state: str
    failure: Failure | None  # of its first failing check
    checks: list[CheckResult]  # empty if the file would not load


class Item(NamedTuple):
    """One thing on a Canvas, as in `canvas.create_KIND(coords, **options)`."""

    kind: str
    coords: list[float]  # from the top left of the part of the Canvas that shows
    options: dict[str, Any]  # a font is [family, -pixels, style]; a width, a number


class Drawing(NamedTuple):
    """One Canvas, and where it lies in its window."""

    x: int
    y: int
    width: int
    height: int
    background: str
    items: list[Item]  # the lowest first
    left: float = 0  # the Canvas's own x and y, at the corner of the part that shows
    top: float = 0


class Picture(NamedTuple):
    """A program's window, at one moment of its run."""

    title: str
    width: int
    height: int
    background: str
    drawings: list[Drawing]
    images: dict[str, str]  # for each item's "image" option, a PNG in base 64


class Run(NamedTuple):
    """How the whole program did. It is judged only once its tasks are done."""

    state: str = NOT_CHECKED
    failure: Failure | None = None
    picture: Picture | None = None


class Result(NamedTuple):
    tasks: list[TaskResult]  # in lesson order, then task order
    problem: Failure | None  # with the file as a whole, such as a syntax error
    # The lessons up to this number pass once the new lesson's tasks are right, so their
    # failures are not their own fault.
    knock_on: int = 0
    run: Run = Run()
    tips: tuple[str, ...] = ()  # worth knowing, and no bar to going on
    allowed: tuple[str, ...] = ()  # what it needs that the marking computer lacks

    @property
    def was_checked(self) -> bool:
        """False if this is no verdict at all, as the checks themselves went wrong."""
        return not isinstance(self.problem, CannotCheck)

    @property
    def runs(self) -> bool:
        """False if the file could not even be loaded."""
        return not self.problem or any(each.checks for each in self.tasks)

    def failing(self, task: str) -> TaskResult | None:
        """Return a task's result in the first lesson that it fails by its own fault."""
        own = (each for each in self.at_fault if each.task.name == task)
        return next(own, None)

    @property
    def at_fault(self) -> list[TaskResult]:
        failed = [each for each in self.tasks if each.state == FAILED]
        return [each for each in failed if each.lesson.number > self.knock_on]

    @property
    def stuck(self) -> TaskResult | None:
        """The first task that failed by its own fault."""
        return next(iter(self.at_fault), None)

    @property
    def failure(self) -> Failure | None:
        """The one failure to show."""
        return self.problem or (self.stuck.failure if self.stuck else self.run.failure)

    @property
    def passed(self) -> bool:
        """True if nothing failed. A task that was not checked is no bar."""
        return self.failure is None

    @property
    def unchecked(self) -> bool:
        """True if a task could not be checked, so that passing earns no praise."""
        states = [each.state for each in self.tasks]
        return self.was_checked and NOT_CHECKED in states

    def tasks_of(self, lesson: Lesson) -> list[TaskResult]:
        return [each for each in self.tasks if each.lesson.number == lesson.number]

    def state_of(self, lesson: Lesson) -> str:
        """Return DONE, FAILED or NOT_CHECKED for a whole lesson."""
        return worst([each.state for each in self.tasks_of(lesson)])


def worst(states: list[str]) -> str:
    """Return the state of a whole, given those of its parts."""
    if FAILED in states:
        return FAILED
    return NOT_CHECKED if NOT_CHECKED in states or not states else DONE
