"""One child process, as its parent sees it."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from coach.sandbox import messages
from coach.sandbox.messages import Alive, Cancel, Done, Job, Prepare, Ready
from coach.sandbox.system import hold, start_child

SILENCE = 20.0  # seconds without news, for what the child cannot stop by itself
GRACE = 2.0  # seconds in which a child must give up a job that is cancelled
GLANCE = 0.02  # seconds between looks at whether a job has been cancelled


class Ended(NamedTuple):
    """The child has gone. Its exit code is never believed."""

    last_words: str  # Python's complaint, if it could not even start


class Process:
    """It starts at once. One thread at a time may listen to it."""

    def __init__(self, prepare: Prepare) -> None:
        self.popen = start_child()
        self.let_go = hold(self.popen.pid)
        self.inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self.ended: Ended | None = None
        self.listener = threading.Thread(target=self.collect, daemon=True)
        self.listener.start()
        self.tell(prepare)

    def collect(self) -> None:
        assert self.popen.stdout and self.popen.stderr
        with self.popen.stdout, self.popen.stderr:
            with suppress(EOFError, OSError):
                while True:
                    self.inbox.put(messages.from_child(self.popen.stdout))
            self.kill()
            said = self.popen.stderr.read().decode(errors="replace").strip()
        self.ended = Ended(said.rpartition("\n")[2])
        self.inbox.put(self.ended)

    def tell(self, message: object) -> None:
        assert self.popen.stdin
        with suppress(OSError, ValueError):  # it has ended, as `listen` will find
            messages.send(self.popen.stdin, message)

    def listen(self, seconds: float) -> object:
        """Return the next message, or None if there is none in time."""
        if self.ended is not None and self.inbox.empty():
            return self.ended
        try:
            return self.inbox.get(timeout=seconds)
        except queue.Empty:
            return None

    def wait_until_ready(self) -> bool:
        """Return False if it ends instead, or keeps silent."""
        while True:
            message = self.listen(SILENCE)
            if isinstance(message, Ready):
                return True
            if message is None or isinstance(message, Ended):
                return False

    def perform(
        self, job: Job, hear: Callable[[object], None], cancelled: threading.Event
    ) -> Done | Ended:
        """Hand over a job, pass its news to `hear`, and return how it ended."""
        self.tell(job)
        deadline = time.monotonic() + SILENCE
        is_leaving = False
        while True:
            message = self.listen(GLANCE)
            if isinstance(message, Done | Ended):
                return message
            if cancelled.is_set() and not is_leaving:
                self.tell(Cancel())
                is_leaving = True
                deadline = time.monotonic() + GRACE
            if message is not None and not is_leaving:
                deadline = time.monotonic() + SILENCE
                if not isinstance(message, Alive | Ready):
                    hear(message)
            elif time.monotonic() > deadline:
                self.kill()

    def kill(self) -> None:
        """Stop it, from any thread."""
        self.popen.kill()
        self.let_go()

    def end(self) -> None:
        """Stop it, and wait until it has gone."""
        assert self.popen.stdin
        self.kill()
        self.popen.wait()
        with suppress(OSError):
            self.popen.stdin.close()
