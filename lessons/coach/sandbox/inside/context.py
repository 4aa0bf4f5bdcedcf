"""What a job is given in the child: its program, and all that stands round it."""

import os
import threading
from collections.abc import Callable

from coach.sandbox.inside.confinement import Confinement
from coach.sandbox.inside.dice import Dice
from coach.sandbox.inside.limits import Limits
from coach.sandbox.inside.other_programs import OtherPrograms
from coach.sandbox.inside.person import Typist
from coach.sandbox.inside.scratch import Scratch
from coach.sandbox.messages import Alive, Done, Job
from coach.sandbox.patches import Patches
from coach.verdict.results import Failure


class Abandoned(BaseException):
    """The parent no longer wants this job."""


class Context:
    """From `enter` to `leave`, Python is fit to run a student's code."""

    def __init__(
        self,
        job: Job,
        confinement: Confinement,
        send: Callable[[object], None],
        cancelled: threading.Event,
    ) -> None:
        self.job, self.program = job, job.program
        self.confinement, self.cancelled = confinement, cancelled
        self.tell_parent = send
        self.patches = Patches()
        self.scratch = Scratch(job, confinement)
        self.limits = Limits(self.program, confinement, cancelled)
        self.limits.on_alive = lambda: send(Alive())
        self.limits.on_giving_up = self.give_up
        self.typist = Typist(self.program.source, self.limits.line)
        self.dice = Dice()
        self.other_programs = OtherPrograms(job.marking)
        # What to send if the process has to end. A job may replace this.
        self.last_words: Callable[[Failure], object] = lambda why: Done(failure=why)

    def enter(self) -> None:
        self.scratch.enter(self.patches)
        self.other_programs.stand_in(self.patches)
        self.typist.stand_in(self.patches)
        self.dice.stand_in(self.patches)
        self.limits.impose(self.patches)

    def leave(self) -> None:
        self.patches.close()
        os.chdir(os.path.dirname(self.job.scratch))  # so that it can be deleted

    def start_afresh(self, attempt: int = 0) -> None:
        """Undo what their code has done to the folder and the dice."""
        self.scratch.renew()
        self.dice.begin()
        self.typist.begin(attempt)

    def send(self, news: object) -> None:
        """Tell the parent how the job is going, or else give up if it is cancelled."""
        if self.cancelled.is_set():
            raise Abandoned
        self.tell_parent(news)

    def give_up(self, why: Failure) -> None:
        """Send the last news of a process that cannot get out of a loop."""
        self.tell_parent(self.last_words(why))
