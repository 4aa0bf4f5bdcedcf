"""A game that the window has started, in a process of its own. No Tk here."""

import os
import shutil
import tempfile
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from coach.sandbox import messages
from coach.sandbox.system import hold, start_python
from coach.verdict.results import Failure

KEPT = 8000  # bytes from the end of what a game has printed


class Launch(NamedTuple):
    """What to run: `source` as the file `path`, or else a finished `game`."""

    path: str = ""  # with a finished game, the student's file whose rules it runs on
    source: str = ""
    game: str = ""
    scratch: str = ""  # if there is one, the game is confined to it, as in marking


class Asking(NamedTuple):
    """The game is waiting in `input()`."""


class Game:
    """`printed`, `asking`, `failure` and `ended` fill in as it goes."""

    def __init__(self, launch: Launch, confined: bool = False) -> None:
        if confined:
            launch = launch._replace(scratch=tempfile.mkdtemp(prefix="gridcade-"))
        self.launch, self.source = launch, launch.source
        self.output = b""
        self.asking = self.stopped = self.ended = False
        self.failure: Failure | None = None
        self.process = start_python("coach.play.launch", "-u")
        self.let_go = hold(self.process.pid)
        threading.Thread(target=self.follow, daemon=True).start()

    @property
    def printed(self) -> str:
        return self.output.decode(errors="replace").replace("\r", "")

    def answer(self, line: str) -> None:
        """Give a line to the game's `input()`."""
        assert self.process.stdin
        typed = f"{line}\n".encode(errors="replace")
        self.asking = False
        self.output += typed
        with suppress(OSError, ValueError):  # it has ended
            self.process.stdin.write(typed)
            self.process.stdin.flush()

    def hear_output(self) -> None:
        assert self.process.stdout
        with self.process.stdout as pipe:
            while more := os.read(pipe.fileno(), 2**16):
                self.output = (self.output + more)[-KEPT:]
                time.sleep(0.02)  # endless printing must not slow the window

    def hear_news(self) -> None:
        assert self.process.stdin and self.process.stderr
        with self.process.stderr as pipe, suppress(EOFError, OSError):
            messages.send(self.process.stdin, self.launch)
            while True:
                news = messages.from_child(pipe)
                self.asking = isinstance(news, Asking)
                if isinstance(news, Failure):
                    self.failure = news

    def follow(self) -> None:
        assert self.process.stdin
        listener = threading.Thread(target=self.hear_output, daemon=True)
        listener.start()
        self.hear_news()
        if (status := self.process.wait()) and not (self.failure or self.stopped):
            self.failure = Failure(f"Python stopped, with exit status {status}.")
        with suppress(OSError):
            self.process.stdin.close()
        listener.join(1)
        if self.launch.scratch:
            shutil.rmtree(self.launch.scratch, ignore_errors=True)
        self.asking, self.ended = False, True

    def stop(self) -> None:
        self.stopped = True
        self.process.kill()
        self.let_go()
