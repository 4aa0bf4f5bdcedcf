"""The child's usual job: the checks, then the whole program, with news of each step."""

import functools
import tkinter as tk
from contextlib import suppress
from types import ModuleType

from coach.checks import diagnose
from coach.checks.finding import Check, all_checks, checks_of, functions_in
from coach.checks.loading import compiled
from coach.checks.planted_bugs import judge_tests
from coach.checks.session import Session
from coach.course import Lesson, lessons, positions_of
from coach.judge.correcting import Corrector
from coach.judge.salvage import salvaged
from coach.playtest.player import PATIENCE
from coach.playtest.whole_run import (
    Script,
    change_to_blame,
    run_among_neighbours,
    run_whole,
)
from coach.sandbox.hidden.canvas import NotChecked, hidden_root
from coach.sandbox.inside.context import Context
from coach.sandbox.inside.limits import SLOW
from coach.source.definitions import compiles, replace
from coach.verdict import news
from coach.verdict.news import Planned, Request, StepOver
from coach.verdict.results import DONE, FAILED, NOT_CHECKED, CannotCheck, Failure

NO_DISPLAY = ("no display name", "couldn't connect to display")


def get_ready(courses: tuple[str, ...]) -> None:
    """Load the courses' checks. A slip in them is reported by the job that meets it."""
    for game in courses:
        positions_of(game)
        for lesson in lessons(game):
            with suppress(Exception):
                checks_of(lesson)
                script_for(lesson)


def require_working_tk() -> None:
    """Raise a Failure if no window can open, unless that is for want of a display."""
    try:
        hidden_root() or tk.Tk()
    except tk.TclError as error:
        if not str(error).startswith(NO_DISPLAY):
            said = str(error).strip().split("\n")[0].rstrip(":. ")
            raise CannotCheck(
                f"This Python's Tcl/Tk is broken, so no window can open: {said}. "
                "Ask your teacher to repair Python."
            ) from None


def script_for(lesson: Lesson) -> Script | None:
    """Return how to play a lesson's program. With no script, it is only watched."""
    if not lesson.has_answer:
        own: Script | None = functions_in(lesson.checks_file).get("play")
        if own or not lesson.starts_from:
            return own
        return script_for(lesson.starts_from)
    path = lesson.checks_file.with_name("whole_program.py")
    if not path.exists():
        return lambda player: player.wait()
    return functools.partial(functions_in(path)["play"], lesson=lesson.number)


def planned(check: Check) -> Planned:
    return Planned(check.lesson.number, check.task, check.name)


def judge(context: Context, request: Request) -> None:
    limits = context.limits
    limits.stopped.update(request.stopped)
    context.last_words = lambda why: news.GaveUp(why, limits.stopped)
    context.send(news.StepBegun(news.LOADING))
    require_working_tk()
    Judging(Session(context), request).judge()


class Judging:
    def __init__(self, session: Session, request: Request) -> None:
        self.session, self.program, self.request = session, session.program, request
        self.send, self.marking = session.context.send, session.context.job.marking
        self.lessons = [lessons(self.program.game)[n - 1] for n in request.lessons]
        self.own = [x for x in self.lessons if x.number == self.program.number]
        self.corrector = Corrector(session, self.lessons, request.past)
        self.failed: list[Check] = []
        self.stopped: dict[str, Failure] = {}  # once is enough for a task

    def begin(self, step: str) -> bool:
        """Announce a step, or return False if an earlier child has taken it."""
        if step in self.request.over:
            return False
        self.send(news.StepBegun(step))
        return True

    def judge(self) -> None:
        if not self.lessons and compiles(self.program.source):
            diagnose.require_code(self.program.source)
            self.run_whole(judged=True)  # it need not even have a `main`
            return
        if self.own and not self.program.kind.is_a_game:
            judge_tests(self.session)
            return
        student, faults = self.load()
        checks = all_checks(self.lessons)
        self.send(news.Plan([planned(check) for check in checks]))
        own = [check for check in checks if check.lesson in self.own]
        self.run_checks(own, student, faults)
        self.send(news.OwnLessonOver())
        self.run_checks([c for c in checks if c not in own], student, faults)
        if not faults.first() or faults.source != self.program.source:
            self.find_knock_on(faults)
        if self.own:
            self.run_whole(judged=not self.failed and not faults.first())
        allowed = sorted(self.session.context.other_programs.allowed)
        tips = dict.fromkeys([*self.session.tips, *self.tips(student)])
        self.send(news.Remarks(tuple(tips), tuple(allowed[:5])))

    def load(self) -> tuple[ModuleType, diagnose.Faults]:
        session, source = self.session, self.program.source
        diagnose.require_code(source)
        spoilt: dict[str, Failure] = {}
        try:
            student = session.load(source)
        except Failure as fault:
            if fault.error:
                self.corrector.by_checks(fault, source)
            if not (self.marking and self.lessons):
                raise
            self.send(news.Problem(fault))
            source, spoilt = salvaged(session, fault)
            student = session.load(source)
        last = max((lesson.number for lesson in self.lessons), default=0)
        so_far = lessons(self.program.game)[:last] if last else []
        faults = diagnose.Faults(
            source, compiled(source, session.path), student, so_far
        )
        if (first := faults.first()) and not spoilt:
            self.corrector.by_checks(first, source)
            self.send(news.Problem(first))
        for name, failure in spoilt.items():
            faults.note(name, failure)
        session.limits.source = source
        return student, faults

    def run_checks(
        self, checks: list[Check], student: ModuleType, faults: diagnose.Faults
    ) -> None:
        for check in checks:
            step = planned(check).step
            if self.begin(step):
                over = self.run_check(check, student, faults)
                self.send(over)
            else:
                over = self.request.over[step]
                if over.failure:
                    self.stopped[check.task] = over.failure
            if over.failure:
                self.failed.append(check)

    def run_check(
        self,
        check: Check,
        student: ModuleType,
        faults: diagnose.Faults,
    ) -> StepOver:
        step = planned(check).step
        if known := faults.of(check.task) or self.stopped.get(check.task):
            if known.fix and known is not faults.first():
                self.corrector.by_checks(known, faults.source, check)
            return StepOver(step, FAILED, known)
        state = DONE
        try:
            failure = self.session.run_check(check, student)
        except NotChecked:
            state, failure = NOT_CHECKED, diagnose.untouched(faults.source, check)
        if not failure:
            return StepOver(step, state)
        if failure is self.session.limits.broken:
            self.stopped[check.task] = failure
        elif not any(check.shares_task_with(each) for each in self.failed):
            self.corrector.by_checks(failure, faults.source, check)
        faults.locate(failure, check.task)
        return StepOver(step, FAILED, failure)

    def find_knock_on(self, faults: diagnose.Faults) -> None:
        """See if old tasks fail only because they call a new one that is wrong."""
        program, session = self.program, self.session
        new = [c.task for c in self.failed if c.lesson in self.own]
        old = [c for c in self.failed if c.lesson.number < program.number]
        broken = [c for c in old if faults.of(c.task) and c.task not in new]
        if broken or not program.lesson.has_answer:
            return
        if new and old and self.begin(news.KNOCK_ON):
            with suppress(Failure, NotChecked):
                mended = session.load(
                    replace(faults.source, program.lesson.source(), new)
                )
                if not any(session.run_check(check, mended) for check in old):
                    self.send(news.KnockOn(program.number - 1))

    def tips(self, student: ModuleType) -> list[str]:
        """Give the tasks big work, and say which are slow. This is for their author."""
        if self.marking or self.failed:
            return []
        for check in [c for lesson in self.own for c in checks_of(lesson, "speed")]:
            if self.begin(check.name):
                with suppress(NotChecked):
                    self.session.run_check(check, student, seconds=SLOW)
        return [tip(name) for name in sorted(self.session.slow)]

    def run_whole(self, judged: bool) -> None:
        """If the run is not `judged`, only its picture is wanted."""
        session, picture = self.session, self.request.picture
        if not hidden_root() or not (judged or picture):
            return
        if not self.begin(news.PLAYING if judged else news.DRAWING):
            return
        script = script_for(self.own[0]) if self.own else None
        run = run_whole(session, script, PATIENCE if judged else 1, picture)
        self.send(news.Shown(run.picture))
        if judged:
            if run.failure and (run.failure.error or run.failure.fix):
                self.corrector.by_playing(run.failure, script)
            if run.failure and script and self.program.lesson.has_answer:
                run.failure.advice += change_to_blame(session, script, run.failure)
            run = run_among_neighbours(session, script, run)
            self.send(StepOver(news.PLAYING, run.state, run.failure))


def tip(function: str) -> str:
    return (
        f"`{function}` works, but slowly, so a big game may lag. Does it do the same "
        "work many times, or search a long list where a set would do?"
    )
