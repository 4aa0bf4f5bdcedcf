"""Stop a student's code that goes on too long, or takes too much.

Time is counted in seconds of work for an ordinary computer, so a slow or busy one
gives the same verdicts.
"""

import _thread
import builtins
import copy
import functools
import io
import os
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from os import _exit
from time import monotonic, process_time, sleep
from types import FrameType
from typing import Any, NoReturn

from coach.sandbox.inside.confinement import FULL, Confinement
from coach.sandbox.inside.endless import Sample, sample, why_stopped
from coach.sandbox.patches import Patches
from coach.sandbox.system import MAX_MEMORY, memory_used
from coach.source.program import Program
from coach.verdict.results import ENDS, Failure

SECONDS = 2.0  # for each check: hundreds of times what the kit's answers need
SLOW = 0.25  # more than this earns a tip
SECONDS_AGAIN = 0.05  # for a function that has been stopped once already
BRIEF = 0.05  # briefer work is not sampled, as that would keep its images alive
CLOCK_SECONDS = 60.0  # for code that waits, and so does little work
MAX_SLEEP = 20.0
MAX_PRINTED = 500
MAX_ESCAPES = 20  # how often a bare `except:` may catch a stop
ORDINARY_SPEED = 25_000  # rounds of the loop in `slowness`, each second
TICK = 0.01

SLEEPS = "time.sleep freezes the whole window. To do something later, use `after`."


class Stopped(BaseException):
    """The student's code broke a limit. Their `except Exception` must not catch it."""


@functools.cache
def slowness() -> float:
    """Return how many times longer than an ordinary computer this one takes."""
    began, rounds = process_time(), 0
    while (spent := process_time() - began) < 0.04:
        cells = set()
        for number in range(500):
            cells.add(divmod(number, 20))
        rounds += 1
    return max(0.5, ORDINARY_SPEED * spent / rounds)


class Terminal(io.TextIOBase):
    """Keeps the start of what is printed."""

    printed = ""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.printed += text[: MAX_PRINTED - len(self.printed)]
        return len(text)

    def stand_in(self, patches: Patches) -> None:
        real_print = print

        def print_some(*values: object, **options: Any) -> None:
            is_for_terminal = options.get("file") in (None, self)
            if is_for_terminal and len(self.printed) == MAX_PRINTED:
                values = ()  # turning them into text could take longer than their work
            real_print(*values, **options)

        patches.put(sys, "stdout", self)
        patches.put(sys, "stderr", self)
        patches.put(builtins, "print", print_some)


class Limits:
    """The watch on a student's code, which looks at it a hundred times a second."""

    def __init__(
        self, program: Program, confinement: Confinement, cancelled: threading.Event
    ) -> None:
        self.path, self.source = str(program.path), program.source
        self.confinement, self.cancelled = confinement, cancelled
        self.terminal = Terminal()
        self.on_alive: Callable[[], None] = lambda: None
        self.on_giving_up: Callable[[Failure], None] = lambda _: None
        self.stopped: dict[str, Failure] = {}  # by the function that went on too long
        self.looking = False
        self.reserve = bytes(20_000_000)  # to be given up when memory runs out
        self.last_news = monotonic()
        self.begin()

    def begin(self, seconds: float = SECONDS) -> None:
        """Start the allowances afresh."""
        self.seconds = seconds
        self.broken: Failure | None = None  # the first limit that they broke
        self.terminal.printed = ""
        self.escapes = 0
        self.spent = self.slept = 0.0
        self.began, self.last_look = monotonic(), process_time()
        self.samples: dict[FrameType, list[Sample]] = {}
        self.most_memory = max(MAX_MEMORY, memory_used())
        self.busy: Counter[str] = Counter()  # how often each function was at work

    def impose(self, patches: Patches) -> None:
        main_thread = threading.get_ident()

        def pretend_to_sleep(seconds: Any, /) -> None:
            is_a_wait = isinstance(seconds, int | float) and seconds >= 0
            if threading.get_ident() != main_thread or not is_a_wait:
                return sleep(seconds)  # which refuses anything else at once
            self.slept += seconds
            if self.slept > MAX_SLEEP:
                self.stop(SLEEPS)

        self.terminal.stand_in(patches)
        patches.put(os, "_exit", lambda *_: self.stop(ENDS))
        patches.put(time, "sleep", pretend_to_sleep)
        signal.signal(signal.SIGINT, self.on_tick)
        patches.callback(signal.signal, signal.SIGINT, signal.SIG_IGN)
        over = threading.Event()
        ticker = threading.Thread(target=keep_ticking, args=[over], daemon=True)
        ticker.start()
        patches.callback(ticker.join)
        patches.callback(over.set)

    def frames(self) -> list[FrameType]:
        """Return the student's calls that are running, innermost first."""
        frame: FrameType | None = sys._getframe()
        found = []
        while frame:
            if frame.f_code.co_filename == self.path:
                found.append(frame)
            frame = frame.f_back
        return found

    def line(self) -> int:
        """Return the line of theirs that is running, or 0."""
        return next((frame.f_lineno for frame in self.frames()), 0)

    def stop(self, advice: str, line: int = 0) -> NoReturn:
        self.stop_with(Failure(advice, line=line))

    def stop_with(self, failure: Failure) -> NoReturn:
        failure.line = failure.line or self.line()
        self.broken = self.broken or failure
        raise Stopped

    def recover(self, error: BaseException | None) -> None:
        """If `error` is for want of memory, free enough to go on with."""
        if isinstance(error, MemoryError):
            self.reserve = b""
            step = error.__traceback__
            while step:
                with suppress(RuntimeError):  # it is still running
                    step.tb_frame.clear()
                step = step.tb_next

    def has_spent(self, seconds: float) -> bool:
        return self.spent > seconds / 2 and self.spent > seconds * slowness()

    def slow_functions(self) -> set[str]:
        """Return the function that took the time, if they have been slow."""
        if not self.has_spent(SLOW):
            return set()
        return {name for name, _ in self.busy.most_common(1)}

    def on_tick(self, *_: object) -> None:
        if not self.looking:
            self.looking = True
            try:
                if frames := self.frames():
                    self.look(frames)
            finally:
                self.looking, self.last_look = False, process_time()

    def look(self, frames: list[FrameType]) -> None:
        """Note what the student's code is doing, and stop it if it must not go on."""
        if self.broken:  # a bare `except:` caught the last stop
            self.escapes += 1
            if self.escapes > MAX_ESCAPES:
                self.on_giving_up(self.broken)
                _exit(1)
            raise Stopped
        if self.cancelled.is_set():
            self.stop("The check was cancelled.")
        names = [frame.f_code.co_name for frame in frames]
        if names.count("tick") > 10:
            raise RecursionError  # it would draw a thousand times before Python said so
        if memory_used() > self.most_memory:  # macOS and Wine set no limit themselves
            raise MemoryError
        if self.confinement.is_full():
            self.stop(FULL)
        if monotonic() > self.last_news + 1:
            self.last_news = monotonic()
            self.on_alive()
        self.spent += process_time() - self.last_look
        self.busy[next((name for name in names if name[0] != "<"), names[0])] += 1
        if self.spent > BRIEF or monotonic() > self.began + 1:
            earlier = self.samples
            self.samples = {f: [*earlier.get(f, []), sample(f)] for f in frames[:50]}
        again = next((name for name in names if name in self.stopped), "")
        if again and self.has_spent(SECONDS_AGAIN):
            self.stop_with(copy.copy(self.stopped[again]))
        if self.has_spent(self.seconds) or monotonic() > self.began + CLOCK_SECONDS:
            self.stop_lasting_call()

    def stop_lasting_call(self) -> NoReturn:
        """Stop the code, and blame the innermost call that has gone on a long time."""
        longest = max(map(len, self.samples.values()))
        samples = next(s for s in self.samples.values() if len(s) * 2 > longest)
        seconds = max(1, round(monotonic() - self.began))
        failure = why_stopped(self.source, samples[len(samples) // 2 :], seconds)
        if self.seconds == SECONDS:
            self.stopped[samples[-1].function] = copy.copy(failure)
        self.stop_with(failure)


def keep_ticking(over: threading.Event) -> None:
    while not over.wait(TICK):
        _thread.interrupt_main()
