"""A simulated clock, on which timers fire with no waiting."""

import itertools
import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from coach.sandbox.patches import Patches

NOON = 1_800_014_400  # any moment would do, so long as it is always the same


def exists(widget: tk.Misc) -> bool:
    with suppress(tk.TclError):
        return bool(widget.winfo_exists())
    return False


def names_of(function: Any) -> set[str]:
    """Return a function's name, or the names that a lambda uses."""
    name = getattr(function, "__name__", "")
    return set(function.__code__.co_names) if name == "<lambda>" else {name}


class Timer(NamedTuple):
    due: float
    wait: float
    widget: tk.Misc
    action: Callable[[], object]
    names: set[str]
    line: int  # where it was set


class Clock:
    """`line` tells which line of the student's is running."""

    def __init__(self, patches: Patches, line: Callable[[], int] = int) -> None:
        self.now, self.line = 0.0, line
        self.timers: dict[str, Timer] = {}
        self.ignored: set[str] = set()  # functions that are never to be called
        self.serial = itertools.count()
        real_after: Any = tk.Misc.after
        real_cancel = tk.Misc.after_cancel

        def after(
            widget: tk.Misc, ms: Any, func: Any = None, *args: Any, **named: Any
        ) -> str | None:
            # The real one goes first, to refuse whatever it would refuse.
            real_cancel(widget, real_after(widget, ms, func or int, *args, **named))
            wait = 0 if ms == "idle" else max(0, int(ms)) / 1000
            if func is None:
                self.skip(wait)
                return None
            return self.set_timer(widget, wait, func, lambda: func(*args, **named))

        def after_cancel(widget: tk.Misc, id: str) -> None:
            real_cancel(widget, id)
            self.timers.pop(str(id), None)

        patches.put(tk.Misc, "after", after)
        patches.put(tk.Misc, "after_cancel", after_cancel)

    def replace_time(self, patches: Patches) -> None:
        """Have the `time` module follow this clock too."""
        patches.put(time, "monotonic", self.read)
        patches.put(time, "perf_counter", self.read)
        patches.put(time, "time", lambda: NOON + self.read())
        patches.after(time, "sleep", self.skip)

    def read(self) -> float:
        self.now += 0.0001  # or a loop that watches the clock would never end
        return self.now

    def skip(self, seconds: float) -> None:
        self.now += seconds

    def set_timer(
        self, widget: tk.Misc, wait: float, function: Any, action: Callable[[], object]
    ) -> str:
        name = f"after#simulated{next(self.serial)}"
        due, names = self.now + wait, names_of(function)
        self.timers[name] = Timer(due, wait, widget, action, names, self.line())
        return name

    def waiting(self) -> dict[str, Timer]:
        """Return the timers that are yet to fire."""
        return {
            name: timer
            for name, timer in self.timers.items()
            if exists(timer.widget) and not timer.names & self.ignored
        }

    def next_timer(self, until: float) -> Timer | None:
        """Move on to the next timer and return it, unless `until` comes first."""
        waiting = self.waiting()
        name = min(waiting, key=lambda name: waiting[name].due, default="")
        if not name or waiting[name].due > until:
            self.now = max(self.now, until)
            return None
        self.now = max(self.now + 0.001, waiting[name].due)
        return self.timers.pop(name)
