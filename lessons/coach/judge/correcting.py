"""Run corrections for `advice/mending.py`: by the checks, or by playing the game."""

from collections.abc import Iterable

from coach.advice.known import Known
from coach.advice.mending import mend
from coach.checks.diagnose import Faults
from coach.checks.finding import Check, checks_of
from coach.checks.loading import compiled
from coach.checks.session import Session
from coach.course import Lesson
from coach.playtest.player import PATIENCE
from coach.playtest.whole_run import Script, run_whole
from coach.sandbox.hidden.canvas import NotChecked
from coach.sandbox.inside.limits import SLOW
from coach.source.blocks import blocks
from coach.verdict.results import Failure

MOST_TRIES = 40
MOST_PLAYS = 6
MOST_SECONDS = 1.0  # of work, for each failure


class Corrector:
    def __init__(
        self, session: Session, lessons: list[Lesson], worked: Iterable[str]
    ) -> None:
        self.session, self.lessons = session, lessons
        self.known = Known(session.program, worked)
        self.seen: dict[tuple[str, int], Failure] = {}  # one error may fail many tasks

    def checks_for(self, text: str, line: int, first: Check | None) -> list[Check]:
        """Return the checks of the task that failed, and of the one round `line`."""
        names = [n for n, each in blocks(text).items() if each.start < line <= each.end]
        if first:
            names.append(first.task)
        checks = [check for lesson in self.lessons for check in checks_of(lesson)]
        wanted = [check for check in checks if check.task in names]
        return sorted(wanted, key=lambda check: check != first)

    def by_checks(
        self, failure: Failure, source: str, check: Check | None = None
    ) -> None:
        """Mend the failure of a check, or else of the file as a whole."""
        session = self.session

        def attempt(text: str, line: int) -> Failure | None:
            try:
                with session.trying_text(text):
                    student = session.load(text, SLOW)
                    code = compiled(text, session.path)
                    faults = Faults(text, code, student, self.lessons)
                    if not check and (fault := faults.first()):
                        fault.is_a_stop = True
                        return fault
                    for each in self.checks_for(text, line, check):
                        if after := session.run_check(each, student, seconds=SLOW):
                            return after
            except Failure as unloaded:
                unloaded.is_a_stop = True
                return unloaded
            except NotChecked:  # it got as far as drawing, which is all that is known
                return Failure("") if failure.error else failure
            return None

        if failure.error:
            same = self.seen.setdefault((failure.error, failure.line), failure)
            if same is not failure:
                failure.advice, failure.fix = same.advice, same.fix
                failure.line, failure.column = same.line, same.column
                return
        may_go_on = session.allowance(MOST_TRIES, MOST_SECONDS)
        task = check.task if check else ""
        mend(failure, source, task, self.known, attempt, may_go_on)

    def by_playing(self, failure: Failure, script: Script | None) -> None:
        session = self.session

        def attempt(text: str, line: int) -> Failure | None:
            with session.trying_text(text):
                return run_whole(session, script, PATIENCE, picture=False).failure

        may_go_on = session.allowance(MOST_PLAYS, MOST_SECONDS)
        mend(failure, session.program.source, "", self.known, attempt, may_go_on)
        failure.advice = failure.setting + failure.advice.removeprefix(failure.setting)
