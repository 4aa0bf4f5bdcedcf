"""Run corrections for `advice/mending.py`: by the checks, or by playing the game."""

from types import ModuleType

from coach.advice.known import Known
from coach.advice.mending import mend
from coach.checks.diagnose import Faults
from coach.checks.finding import Check, all_checks
from coach.checks.loading import compiled
from coach.checks.session import Session
from coach.course import Lesson
from coach.playtest.player import PATIENCE
from coach.playtest.whole_run import Script, run_whole
from coach.sandbox.hidden.canvas import NotChecked
from coach.sandbox.inside.limits import SLOW
from coach.source.blocks import blocks
from coach.verdict.news import Past
from coach.verdict.results import Failure

MOST_TRIES = 40
MOST_PLAYS = 6
MOST_SECONDS = 1.0  # of work, for each failure


class Corrector:
    def __init__(self, session: Session, lessons: list[Lesson], past: Past) -> None:
        self.session, self.lessons = session, lessons
        self.known = Known(session.program, past)
        self.seen: dict[tuple[str, int], Failure] = {}  # one error may fail many tasks

    def checks_for(self, text: str, line: int, first: Check | None) -> list[Check]:
        """Return the checks of the task that failed, and of the one round `line`."""
        names = [n for n, each in blocks(text).items() if each.holds(line)]
        if first:
            names.append(first.task)
        wanted = [check for check in all_checks(self.lessons) if check.task in names]
        return sorted(wanted, key=lambda check: check != first)

    def worst(
        self, checks: list[Check], student: ModuleType, line: int
    ) -> Failure | None:
        """Return an error on `line`, or else the first failure. None is a pass."""
        failures = [] if checks else [Failure("Nothing checks this line.")]
        for check in checks:
            if after := self.session.run_check(check, student, seconds=SLOW):
                if after.is_a_stop or (after.error and after.line == line):
                    return after
                failures.append(after)
        return next(iter(failures), None)

    def by_checks(
        self, failure: Failure, source: str, check: Check | None = None
    ) -> None:
        """Mend the failure of a check, or else of the file as a whole."""
        session = self.session

        def attempt(text: str, line: int) -> Failure | None:
            if not may_go_on():
                raise TimeoutError
            try:
                with session.trying_text(text):
                    student = session.load(text, SLOW)
                    code = compiled(text, session.path)
                    faults = Faults(text, code, student, self.lessons)
                    if not check and (fault := faults.first()):
                        fault.is_a_stop = True
                        return fault
                    checks = self.checks_for(text, line, check)
                    return self.worst(checks, student, line)
            except Failure as unloaded:
                unloaded.is_a_stop = True
                return unloaded
            except NotChecked:  # it got as far as drawing, which is all that is known
                return Failure("") if failure.error else failure

        if failure.error:
            same = self.seen.setdefault((failure.error, failure.line), failure)
            if same is not failure:
                failure.advice, failure.fix = same.advice, same.fix
                failure.line, failure.column = same.line, same.column
                return
        may_go_on = session.allowance(MOST_TRIES, MOST_SECONDS)
        task = check.task if check else ""
        mend(failure, source, task, self.known, attempt)

    def by_playing(self, failure: Failure, script: Script | None) -> None:
        session = self.session

        def attempt(text: str, line: int) -> Failure | None:
            if not may_go_on():
                raise TimeoutError
            with session.trying_text(text):
                return run_whole(session, script, PATIENCE, picture=False).failure

        may_go_on = session.allowance(MOST_PLAYS, MOST_SECONDS)
        mend(failure, session.program.source, "", self.known, attempt)
        failure.advice = failure.setting + failure.advice.removeprefix(failure.setting)
