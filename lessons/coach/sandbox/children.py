"""Two ways to get a job done: in one child that is kept, or in a new one each time."""

import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from typing import Protocol

from coach.sandbox.messages import Done, Job, Prepare
from coach.sandbox.process import GLANCE, Ended, Process

Hear = Callable[[object], None]  # is given each piece of a job's news
SETTLING = 0.5  # seconds after a child is ready, in which it still counts as new


class Cancelled(Exception):
    """A job was stopped from outside, so it has no result."""


class Sandbox(Protocol):
    """Any thread may call these, and several may do so at once."""

    def run(self, job: Job, hear: Hear, cancelled: threading.Event) -> Done | Ended:
        """Do a job. Setting `cancelled` makes this raise Cancelled."""

    def close(self) -> None:
        """End every child. Jobs under way, and later ones, raise Cancelled."""


def with_scratch(job: Job) -> Job:
    return job._replace(scratch=tempfile.mkdtemp(prefix="gridcade-"))


class FreshChildren:
    """Gives each job a child of its own, so that jobs can run side by side."""

    def __init__(self, prepare: Callable[[Job], Prepare]) -> None:
        self.prepare = prepare
        self.lock = threading.Lock()
        self.working: set[Process] = set()
        self.closed = False

    def run(self, job: Job, hear: Hear, cancelled: threading.Event) -> Done | Ended:
        job = with_scratch(job)
        try:
            ending = self.in_new_child(job, hear, cancelled)
        finally:
            shutil.rmtree(job.scratch, ignore_errors=True)
        if cancelled.is_set() or self.closed:
            raise Cancelled
        return ending

    def in_new_child(
        self, job: Job, hear: Hear, cancelled: threading.Event
    ) -> Done | Ended:
        with self.lock:
            if self.closed:
                raise Cancelled
            child = Process(self.prepare(job))
            self.working.add(child)
        try:
            return child.perform(job, hear, cancelled)
        finally:
            with self.lock:
                self.working.remove(child)
            child.end()

    def close(self) -> None:
        with self.lock:
            self.closed = True
            for child in self.working:
                child.kill()


class KeptChild:
    """Does jobs in turn in one child, which is replaced only when it has to be.

    After each job the child cleans up. If it cannot, it ends in place of saying Ready.
    """

    def __init__(self, prepare: Prepare) -> None:
        self.prepare = prepare
        self.closed = False
        self.lock = threading.Lock()  # held while the child is changed for another
        self.turn = threading.Lock()  # held from a job until the child is ready again
        self.ready_at: float | None = None  # when this child was first ready
        self.child = Process(prepare)
        self.turn.acquire()
        threading.Thread(target=self.settle_in).start()

    @property
    def is_new(self) -> bool:
        """True while a child starts, which is when it may take the keyboard."""
        return self.ready_at is None or time.monotonic() < self.ready_at + SETTLING

    def wait_until_ready(self) -> None:
        with self.turn:
            pass

    def settle_in(self) -> None:
        self.await_new_child()
        self.turn.release()

    def await_new_child(self) -> None:
        if not self.child.wait_until_ready():
            self.child.end()  # the next job will try again, and report why not
        self.ready_at = time.monotonic()

    def replace(self) -> None:
        with self.lock:
            self.child.end()
            if self.closed:
                return
            self.ready_at = None
            self.child = Process(self.prepare)
        self.await_new_child()

    def run(self, job: Job, hear: Hear, cancelled: threading.Event) -> Done | Ended:
        job = with_scratch(job)
        while not self.turn.acquire(timeout=GLANCE):
            if cancelled.is_set():
                shutil.rmtree(job.scratch)
                raise Cancelled
        try:
            if self.child.popen.poll() is not None:
                self.replace()
            ending = self.child.perform(job, hear, cancelled)
        finally:  # the answer need not wait for this
            threading.Thread(target=self.clear_up, args=[job]).start()
        if cancelled.is_set() or self.closed:
            raise Cancelled
        return ending

    def clear_up(self, job: Job) -> None:
        try:
            if not self.child.wait_until_ready():
                self.replace()
        finally:
            self.turn.release()
            shutil.rmtree(job.scratch, ignore_errors=True)

    def close(self) -> None:
        with self.lock:
            self.closed = True
            self.child.end()
