"""Check a student's file in a child process, which cannot hang or harm this one."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

from coach.course import COURSES, PROJECTS, Lesson
from coach.judge.record import DIED, Record
from coach.sandbox.children import Cancelled as Cancelled
from coach.sandbox.children import FreshChildren, KeptChild, Sandbox
from coach.sandbox.messages import Done, Job, Prepare
from coach.source.program import Program
from coach.verdict.clues import Clue, tasks_to_search
from coach.verdict.news import NO_PAST, OwnLessonOver, Past, Request
from coach.verdict.results import CannotCheck, Failure, Result

# These are named and not imported, because only a child may load them.
GET_READY = "coach.judge.judging.get_ready"
JUDGE = "coach.judge.judging.judge"
LOCATE = "coach.judge.locating.locate"
TRACER = "coach.trace.tracer.record"
QUESTIONER = "coach.questions.job.ask"
BOARD_JUDGE = "coach.questions.job.judge_board"

MAX_CHILDREN = 8  # when one dies, another takes the steps that are left


def why_no_start(error: str) -> CannotCheck:
    if "tkinter" in error or "libtk" in error:
        # Only now, for it tries to import tkinter, which no parent has to wait for.
        advice = import_module("command").GET_TK
        return CannotCheck(f"This Python has no tkinter. {advice}")
    return CannotCheck(f"Tell your teacher. {error}".strip())


class Checker:
    """Any thread may call any method, and several may check at once."""

    def __init__(self, sandbox: Sandbox, marking: bool = False) -> None:
        """When `marking`, the files are other people's, and may read much less."""
        self.sandbox, self.marking = sandbox, marking
        self.under_way: list[threading.Event] = []  # set one to cancel its job

    def check(
        self,
        program: Program,
        lessons: Sequence[Lesson] | None = None,
        early: Callable[[Result], None] | None = None,
        picture: bool = True,
        past: Past = NO_PAST,
    ) -> Result:
        """Run the checks of `lessons`: by default, the file's own and those before.

        Then run the whole program, unless `lessons` holds only lessons that are not
        the file's own. `early` is called first, with the result of its own lesson.
        In marking, a function that Python cannot read spoils only itself.
        With no `picture`, it is quicker.
        """
        lessons = program.so_far if lessons is None else lessons
        record = Record(program)

        def hear(news: object) -> None:
            if isinstance(news, OwnLessonOver) and early:
                early(record.result([x for x in lessons if x.number == program.number]))
            record.note(news)

        numbers = [lesson.number for lesson in lessons]
        with self.new_job() as cancelled:
            for earlier_tries in range(MAX_CHILDREN):
                record.step = ""
                request = Request(numbers, picture, record.over, record.stopped, past)
                job = self.job(JUDGE, program, request)
                ending = self.sandbox.run(job, hear, cancelled)
                if isinstance(ending, Done):
                    record.problem = ending.failure or record.problem
                    break
                if not record.step and not ending.last_words and not earlier_tries:
                    continue  # it went before it had run any of their code
                if not record.step:
                    record.problem = why_no_start(ending.last_words)
                    break
                if not record.note_death():
                    break
        return record.result(lessons)

    def clues(self, program: Program, result: Result) -> list[Clue]:
        """Look for the line at fault in each task that runs and is wrong."""
        if tasks := tasks_to_search(program, result):
            with suppress(Failure):  # the verdict stands without them
                return list(self.ask(LOCATE, program, tasks))
        return []

    def ask(self, function: str, program: Program, request: object) -> Any:
        """Return `function(context, request)`, as a child works it out.

        `function` is a dotted name. A Failure that it raises is raised here, as is one
        for the child's death.
        """
        with self.new_job() as cancelled:
            job = self.job(function, program, request)
            ending = self.sandbox.run(job, lambda _: None, cancelled)
        if not isinstance(ending, Done):
            raise Failure(DIED)
        if ending.failure:
            raise Record(program).with_its_line(ending.failure)
        return ending.answer

    def job(self, function: str, program: Program, request: object) -> Job:
        program = program._replace(path=program.path.absolute())
        project = str(PROJECTS.get(program.game, ""))
        return Job(function, program, request, project, self.marking)

    @contextmanager
    def new_job(self) -> Iterator[threading.Event]:
        cancelled = threading.Event()
        self.under_way.append(cancelled)
        try:
            yield cancelled
        finally:
            self.under_way.remove(cancelled)

    def branch(self) -> "Checker":
        """Return a Checker that uses the same children, but is cancelled apart."""
        return Checker(self.sandbox, self.marking)

    def cancel(self) -> None:
        """Make this Checker's jobs that are under way raise Cancelled."""
        for cancelled in list(self.under_way):
            cancelled.set()

    def close(self) -> None:
        """End every child. Jobs under way, and later ones, raise Cancelled."""
        self.sandbox.close()


def kept_child() -> KeptChild:
    """Start a child that will do one job after another, for any course."""
    jobs = JUDGE, LOCATE, TRACER, QUESTIONER
    return KeptChild(Prepare(GET_READY, COURSES, jobs, keep=True))


def prepare_for(job: Job) -> Prepare:
    courses = (job.program.lesson.game,) if job.program.game else ()
    return Prepare(GET_READY, courses, (job.function,), keep=False)


def once(marking: bool = False) -> Checker:
    """Return a Checker that starts a new child for each job."""
    return Checker(FreshChildren(prepare_for), marking)


def check(
    program: Program, lessons: Sequence[Lesson] | None = None, picture: bool = False
) -> Result:
    """Check one file, as `Checker.check` does."""
    return once().check(program, lessons, picture=picture)
