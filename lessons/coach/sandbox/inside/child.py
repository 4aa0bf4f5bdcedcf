"""The process in which a student's code runs. `messages.py` has its language."""

import contextvars
import gc
import os
import queue
import sys
import threading
from os import _exit
from pathlib import Path
from pkgutil import resolve_name

from coach.course import add_project
from coach.sandbox import messages, system
from coach.sandbox.hidden.canvas import hidden_root
from coach.sandbox.inside.clean_start import CleanStart
from coach.sandbox.inside.confinement import Confinement
from coach.sandbox.inside.context import Abandoned, Context
from coach.sandbox.inside.interpreters import Interpreters
from coach.sandbox.messages import Cancel, Done, Job, Prepare, Ready
from coach.verdict.results import CannotCheck, Failure


class Child:
    def __init__(self) -> None:
        # Messages go by copies of the pipes, so `print` and `input` cannot touch them.
        self.inward = os.fdopen(os.dup(0), "rb")
        self.outward = os.fdopen(os.dup(1), "wb")
        self.nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self.nowhere, 0)
        os.dup2(self.nowhere, 1)
        self.jobs: queue.SimpleQueue[tuple[Job, threading.Event]] = queue.SimpleQueue()
        self.confinement = Confinement()
        self.interpreters = Interpreters(self.confinement, hidden=True)

    def send(self, message: object) -> None:
        messages.send(self.outward, message)

    def listen(self) -> None:
        """In a thread: take the parent's messages, and end when the parent does."""
        cancelled = threading.Event()
        try:
            while True:
                message = messages.from_parent(self.inward)
                if isinstance(message, Cancel):
                    cancelled.set()
                else:
                    cancelled = threading.Event()
                    self.jobs.put((message, cancelled))
        finally:
            _exit(1)

    def get_ready(self) -> Prepare:
        """Load the kit's own code. Until this is over, an error goes to stderr."""
        system.leave_the_desktop()
        hidden_root()
        prepare: Prepare = messages.from_parent(self.inward)
        for name in prepare.jobs:
            resolve_name(name)
        resolve_name(prepare.function)(prepare.courses)
        gc.freeze()  # what is loaded now is here to stay
        gc.enable()
        system.limit_self()
        system.end_with_pipe(os.dup(2))
        os.dup2(self.nowhere, 2)
        sys.dont_write_bytecode = True
        threading.Thread(target=self.listen, daemon=True).start()
        return prepare

    def outcome(self, job: Job, context: Context) -> Done:
        try:
            if job.project:
                add_project(Path(job.project))
            function = resolve_name(job.function)
            context.enter()
            return Done(function(context, job.request))
        except Failure as failure:
            return Done(failure=failure)
        except Abandoned:
            return Done()
        except Exception as error:
            return Done(failure=CannotCheck(f"Tell your teacher: {error!r}."))

    def work(self) -> Context:
        """Wait for a job, and do it."""
        job, cancelled = self.jobs.get()
        context = Context(job, self.confinement, self.send, cancelled)
        # Some settings, such as the precision of `decimal`, live in this.
        self.send(contextvars.Context().run(self.outcome, job, context))
        return context

    def work_while_sound(self) -> None:
        self.interpreters.close_all()
        clean_start = CleanStart()
        while True:
            self.interpreters.open_ahead()
            self.send(Ready())
            context = self.work()
            clean_start.restore_builtins()
            context.leave()
            self.interpreters.close_all()
            del context
            if not clean_start.restore(self.confinement.rewired):
                return


def main() -> None:
    child = Child()
    prepare = child.get_ready()
    try:
        if prepare.keep:
            child.work_while_sound()
        else:
            child.work()
    finally:
        _exit(0)  # with no wait for a thread of theirs
