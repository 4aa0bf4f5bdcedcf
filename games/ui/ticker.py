"""The game's clock, and the one timer that runs on it."""

import math
import tkinter as tk
from collections.abc import Callable
from time import monotonic

FRAME = 16  # milliseconds from one call of `between` to the next


class Ticker:
    """Calls `tick` every `interval()` seconds of play, or never if that is None.

    Each tick is due an interval after the last was due, so the work done in a
    tick does not slow the game. After a stall the missed ticks are dropped.
    While it waits it calls `between`, if there is one, to keep a picture moving.
    """

    def __init__(
        self,
        root: tk.Misc,
        interval: Callable[[], float | None],
        tick: Callable[[], None],
        between: Callable[[], None] | None = None,
    ) -> None:
        self.root, self.interval, self.tick = root, interval, tick
        self.between = between
        self.played = 0.0  # seconds of play up to the last pause
        self.since: float | None = None  # when play resumed; None while stopped
        self.last = 0.0  # when the last tick was due
        self.due: float | None = None
        self.timer: str | None = None

    def now(self) -> float:
        """Return the seconds of play so far. Pauses do not count."""
        return self.played + (0 if self.since is None else monotonic() - self.since)

    def run(self) -> None:
        """Start or carry on. However often this is called, there is one timer."""
        if self.since is None:
            self.since = monotonic()
        if self.due is None and (interval := self.interval()) is not None:
            if self.now() - self.last > interval / 2:
                self.last = self.now()
            self.due = self.last + interval
        if self.timer is None and self.due is not None:
            wait = math.ceil((self.due - self.now()) * 1000)
            if self.between and wait > 1.5 * FRAME:
                self.timer = self.root.after(FRAME, self.frame, self.between)
            else:
                self.timer = self.root.after(max(1, wait), self.fire, self.due)

    def progress(self) -> float:
        """Return how much of the wait for the next tick is over, from 0 to 1."""
        if self.due is None:
            return 0
        return max(0, min(1, (self.now() - self.last) / (self.due - self.last)))

    def frame(self, between: Callable[[], None]) -> None:
        self.timer = None
        between()
        self.run()

    def fire(self, due: float) -> None:
        self.last, self.due, self.timer = due, None, None
        self.tick()
        if self.since is not None:
            self.run()

    def stop(self) -> None:
        """Stop the clock. The next tick keeps whatever time it had left."""
        self.played, self.since = self.now(), None
        if self.timer is not None:
            self.root.after_cancel(self.timer)
            self.timer = None

    def reset(self) -> None:
        self.stop()
        self.played, self.last, self.due = 0.0, 0.0, None
