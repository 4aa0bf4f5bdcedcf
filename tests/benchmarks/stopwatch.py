"""Timers. Each returns milliseconds on the clock."""

import subprocess
import sys
from statistics import median
from time import perf_counter


def timed(action, *arguments):
    began = perf_counter()
    action(*arguments)
    return 1000 * (perf_counter() - began)


def settle(root):
    """Redraw, and wait until the X server has done so."""
    root.update()
    root.winfo_pointerxy()


def drawn(root, action, *arguments):
    """Time an action until its result is on the screen."""
    settle(root)
    return timed(action, *arguments) + timed(settle, root)


def python(*arguments, status=0, **options):
    """Time a new Python from start to exit. It must exit with `status`."""
    command, began = [sys.executable, *map(str, arguments)], perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return 1000 * (perf_counter() - began)


def medians(rounds, *timers):
    """Return each timer's median. They take turns, after one round to warm up."""
    times = [[timer() for timer in timers] for _ in range(1 + rounds)]
    return [median(column) for column in zip(*times[1:])]
