"""Time and dice that the fuzzer controls, so that a seed repeats a whole run."""

import random
import tkinter as tk

NEVER = 2_000_000_000  # milliseconds


class Clock:
    """Timers are still Tk's own, but they fire only when `advance` reaches them."""

    def __init__(self, patch):
        self.time = 0.0
        self.due = {}  # each timer's name, and when it should fire
        real_after = tk.Misc.after

        def after(widget, milliseconds, *call):
            if not isinstance(milliseconds, int) or not call:
                return real_after(widget, milliseconds, *call)
            timer = real_after(widget, NEVER, *call)
            self.due[timer] = self.time + max(1, milliseconds) / 1000
            return timer

        patch.setattr(tk.Misc, "after", after)

    def now(self):
        return self.time

    def advance(self, tcl, seconds):
        """Let time pass, firing each timer when it is due."""
        end = self.time + seconds
        while self.due and self.due[timer := min(self.due, key=self.due.get)] <= end:
            self.time = self.due.pop(timer)
            if timer in timers(tcl):  # it may have been cancelled
                script = tcl.splitlist(tcl.call("after", "info", timer))[0]
                tcl.call("after", "cancel", timer)
                tcl.eval(str(script))
        self.time = end

    def restart(self):
        """Count from 0 again, so that a replay has the same rounding."""
        self.due, self.time = dict.fromkeys(self.due, 0.0), 0.0


def timers(tcl):
    """Return the names of the timers that are waiting. Idle jobs are not timers."""
    names = map(str, tcl.splitlist(tcl.call("after", "info")))
    kinds = {name: tcl.splitlist(tcl.call("after", "info", name))[1] for name in names}
    return [name for name, kind in kinds.items() if str(kind) == "timer"]


def seed_new_dice(patch, dice):
    """Make every `Random()` without a seed take one from `dice`."""
    real_seed = random.Random.seed

    def seed(self, number=None, version=2):
        real_seed(self, dice.getrandbits(64) if number is None else number, version)

    patch.setattr(random.Random, "seed", seed)
