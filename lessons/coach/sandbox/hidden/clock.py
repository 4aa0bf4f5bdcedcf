"""Put Tk's timers and the `time` module on simulated time."""

import time
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from coach.sandbox.patches import Patches
from coach.sandbox.timers import Timer, Timers

NOON = 1_800_014_400  # any moment would do, so long as it is always the same


def exists(widget: tk.Misc) -> bool:
    with suppress(tk.TclError):
        return bool(widget.winfo_exists())
    return False


class Clock(Timers):
    least_step = 0.001  # or a timer that sets itself with no wait would stop time

    def __init__(self, patches: Patches, line: Callable[[], int] = int) -> None:
        super().__init__(line)
        self.ignored: set[str] = set()  # functions that are never to be called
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

    def waiting(self) -> dict[str, Timer]:
        """Leave out any whose widget has gone, or whose function is ignored."""
        return {
            name: timer
            for name, timer in self.timers.items()
            if exists(timer.widget) and not timer.names & self.ignored
        }
