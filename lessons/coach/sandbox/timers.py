"""Simulated time, in which timers fire with no waiting. It needs no Tk."""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple


class Timer(NamedTuple):
    due: float
    wait: float
    widget: Any
    action: Callable[[], object]
    names: set[str]
    line: int  # where it was set


def names_of(function: Any) -> set[str]:
    """Return a function's name, or the names that a lambda uses."""
    name = getattr(function, "__name__", "")
    return set(function.__code__.co_names) if name == "<lambda>" else {name}


class Timers:
    """`line` tells which line of the student's is running."""

    least_step = 0.0  # the time that goes by, at least, before each timer fires

    def __init__(self, line: Callable[[], int] = int) -> None:
        self.now = 0.0
        self.line = line
        self.timers: dict[str, Timer] = {}
        self.serial = itertools.count()

    def set_timer(
        self, widget: object, wait: float, function: Any, action: Callable[[], object]
    ) -> str:
        name = f"after#simulated{next(self.serial)}"
        due, names = self.now + wait, names_of(function)
        self.timers[name] = Timer(due, wait, widget, action, names, self.line())
        return name

    def waiting(self) -> dict[str, Timer]:
        """Return the timers that are yet to fire."""
        return self.timers

    def next_timer(self, until: float) -> Timer | None:
        """Move on to the next timer and return it, unless `until` comes first."""
        waiting = self.waiting()
        name = min(waiting, key=lambda name: waiting[name].due, default="")
        if not name or waiting[name].due > until:
            self.now = max(self.now, until)
            return None
        self.now = max(self.now + self.least_step, waiting[name].due)
        return self.timers.pop(name)
