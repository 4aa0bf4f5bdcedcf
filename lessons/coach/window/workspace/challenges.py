"""Check the challenges while nothing else needs the child, and record their ticks."""

from functools import partial

from coach.source.program import Program
from coach.verdict.challenges import CLAIMED, PASSED, Challenge, Key
from coach.window.editor.open_file import OpenFile
from coach.window.frame.checks import Checks
from coach.window.frame.widgets import Action
from coach.window.frame.worker import nothing
from coach.window.workspace.state import WorkState
from coach.work import facts
from coach.work.facts.challenges import outcomes, record_tick, ticks

AFTER_VERDICT = 150  # milliseconds, before the challenge in hand is checked
# The others wait so many more, as each plays the whole game and there may be twenty.
REST = 2000


class ChallengeCheck:
    """Calls `changed` when there is something new to draw, and `cheer` at a tick."""

    def __init__(self, file: OpenFile, changed: Action, cheer: Action) -> None:
        self.file = file
        self.changed = changed
        self.cheer = cheer
        self.checks = Checks(file.shell.checks, file.shell.checker)
        file.bind("<Destroy>", lambda _: self.stop(), add=True)

    def stop(self) -> None:
        """Give the child up at once, so that no verdict has to wait for it."""
        self.checks.cancel()

    def recall(self, work: WorkState) -> None:
        """Fetch the ticks that the file's history holds."""

        def read() -> dict[Key, str]:
            self.file.document.catch_up_record()
            return ticks(facts.kept(self.file.path))

        def take(kept: dict[Key, str]) -> None:
            work.card.ticks.update(kept)
            self.changed()

        self.file.shell.disk.do(read, take, nothing, owner=self.file)

    def start(self, work: WorkState) -> None:
        """Check those that are not ticked, if the lesson's own checks all pass."""
        self.stop()
        program, result = work.whole
        if not result.passed:
            work.card.advice.clear()  # as it is about other code
            return
        waiting = [each for each in work.card.to_do if each.check]
        for each in waiting:
            work.card.advice.setdefault(each.key, "Checking…")
        in_hand = [each for each in waiting if each == work.challenge]
        others = [each for each in waiting if each != work.challenge]

        def rest() -> None:
            self.checks.later(REST, partial(self.go_on, work, program, others, nothing))

        first = partial(self.go_on, work, program, in_hand, rest)
        self.checks.later(AFTER_VERDICT, first)

    def go_on(
        self, work: WorkState, program: Program, waiting: list[Challenge], then: Action
    ) -> None:
        """Each is a job of its own, so that any other job can come between two."""

        def heard(said: dict[Key, str]) -> None:
            for each in work.card.hear(said):
                self.record(each, PASSED)
                if each.key in work.card.missed:  # or the lesson's end is the news
                    work.challenge = each
                    self.cheer()
            self.changed()
            self.go_on(work, program, waiting[1:], then)

        if waiting:
            job = partial(outcomes, self.checks.checker, program, waiting[:1])
            self.checks.do(job, heard)
        else:
            then()

    def flip(self, work: WorkState, challenge: Challenge) -> None:
        """Tick a challenge on the student's own word, or take that tick away."""
        if work.card.ticks.pop(challenge.key, None):
            self.record(challenge, facts.WITHDRAWN)
        else:
            work.card.ticks[challenge.key] = CLAIMED
            self.record(challenge, CLAIMED)
        work.challenge = challenge
        self.changed()

    def record(self, challenge: Challenge, how: str) -> None:
        job = partial(record_tick, self.file.path, challenge, how)
        self.file.document.unrecorded.append(job)
