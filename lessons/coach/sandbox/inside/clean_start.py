"""Put Python back as it was before a job, or find out that it cannot be.

A student's code can change any module, so all of them are copied once: their names,
their classes, and the lists, sets and dictionaries that those hold. Whatever differs
after a job is put back. What cannot be, such as a thread, ends the child instead.
"""

import builtins
import copy
import gc
import locale
import os
import re
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import FunctionType
from typing import Any, NamedTuple

from coach.sandbox.system import MAX_WORK, memory_used

MAX_GROWTH = 100 * 2**20  # bytes of memory
FILE_NUMBERS = range(64)  # the system gives out the lowest that is free
SIGNALS = sorted(signal.valid_signals() - {signal.SIGINT})  # each job sets that one
# These only save time, and every job would have to fill them again.
CACHES = [value for name, value in vars(re).items() if name.startswith("_cache")]


def set_environment(values: dict[str, str]) -> None:
    for name in os.environ.keys() - values.keys():
        del os.environ[name]
    for name, value in values.items():
        if os.environ.get(name) != value:
            os.environ[name] = value


class Setting(NamedTuple):
    """Something that Python keeps in no module, and how to put it back."""

    read: Callable[[], Any]
    write: Callable[[Any], object]


SETTINGS = [
    Setting(sys.getrecursionlimit, sys.setrecursionlimit),
    Setting(sys.getswitchinterval, sys.setswitchinterval),
    Setting(sys.gettrace, sys.settrace),
    Setting(sys.getprofile, sys.setprofile),
    Setting(threading.stack_size, threading.stack_size),
    Setting(lambda: dict(os.environ), set_environment),
]


def open_files() -> list[int]:
    found = []
    for number in FILE_NUMBERS:
        with suppress(OSError):
            os.get_inheritable(number)
            found.append(number)
    return found


def traces() -> dict[str, object]:
    """Return the things that a job could leave behind, and that are not put back."""
    mask = os.umask(0)
    os.umask(mask)
    found = {
        "threads": set(sys._current_frames()),
        "open files": open_files(),
        "signals": [signal.getsignal(number) for number in SIGNALS],
        "umask": mask,
        "locale": locale.setlocale(locale.LC_ALL),
        "collector": (gc.isenabled(), gc.get_threshold()),
        "digits": getattr(sys, "get_int_max_str_digits", int)(),
    }
    if sys.platform != "win32":
        found["alarm"] = signal.getitimer(signal.ITIMER_REAL)
    return found


class SavedNames:
    """A dictionary as it was. A module keeps its names in one, as do most objects."""

    def __init__(self, names: Any) -> None:
        self.names, self.copy = names, dict(names)

    def parts(self) -> Iterable[object]:
        return self.copy.values()

    def is_unchanged(self) -> bool:
        return bool(self.names == self.copy)

    def restore(self) -> None:
        # It is never emptied, because another thread may be using it.
        for name in self.names.keys() - self.copy.keys():
            del self.names[name]
        self.names.update(self.copy)


class SavedClass(SavedNames):
    def __init__(self, kind: type) -> None:
        super().__init__(vars(kind))
        self.kind = kind

    def restore(self) -> None:
        for name in self.names.keys() - self.copy.keys():
            type.__delattr__(self.kind, name)
        for name, value in self.copy.items():
            if name not in self.names or self.names[name] is not value:
                type.__setattr__(self.kind, name, value)


class SavedItems:
    """A list, a set or a queue as it was."""

    def __init__(self, items: Any) -> None:
        self.items, self.copy = items, copy.copy(items)

    def parts(self) -> Iterable[object]:
        return list(self.copy)

    def is_unchanged(self) -> bool:
        return bool(self.items == self.copy)

    def restore(self) -> None:
        self.items.clear()
        if isinstance(self.items, set):
            self.items.update(self.copy)
        else:
            self.items.extend(self.copy)


class CleanStart:
    """Make one when no student's code has run yet."""

    def __init__(self) -> None:
        self.saved: list[SavedNames | SavedItems] = []
        self.seen: dict[int, object] = {id(cache): cache for cache in CACHES}
        self.save_all_within(sys.modules)
        self.builtins, self.saved_builtins = vars(builtins), dict(vars(builtins))
        self.settings = [setting.read() for setting in SETTINGS]
        gc.collect()
        gc.freeze()  # so that later collections look only at what a job has made
        self.traces = traces()
        self.memory = memory_used()

    def save_all_within(self, start: object) -> None:
        waiting = [start]
        while waiting:
            thing = waiting.pop()
            if id(thing) not in self.seen:
                self.seen[id(thing)] = thing
                waiting += self.save(thing)

    def save(self, thing: object) -> Iterable[object]:
        """Copy one thing, if it can be changed, and return the things within it."""
        kind = type(thing)
        saved: SavedNames | SavedItems
        if kind is FunctionType:
            return []
        if issubclass(kind, tuple):
            return tuple(thing)  # type: ignore[arg-type]
        if issubclass(kind, type):
            saved = SavedClass(thing)  # type: ignore[arg-type]
        elif issubclass(kind, dict):
            saved = SavedNames(thing)
        elif issubclass(kind, list | set | deque):
            saved = SavedItems(thing)
        elif kind.__dictoffset__ and hasattr(thing, "__dict__"):
            return [vars(thing)]
        else:
            return []
        self.saved.append(saved)
        return saved.parts()

    def restore_builtins(self) -> None:
        """Do this first, since all the rest of the cleaning needs them."""
        self.builtins.update(self.saved_builtins)

    def restore(self, rewired: set[int]) -> bool:
        """Undo the last job. Return False if it has left something behind.

        `rewired` has the ids of what it has given new code, defaults or base classes.
        """
        for setting, value in zip(SETTINGS, self.settings):
            setting.write(value)
        for each in self.saved:
            if not each.is_unchanged():
                each.restore()
        gc.collect()  # which closes the files that they left open
        gc.freeze()  # what is left is in the kit's caches, which grow
        return (
            not rewired & self.seen.keys()
            and traces() == self.traces
            and memory_used() < self.memory + MAX_GROWTH
            and time.process_time() < MAX_WORK - 100  # which is time for one more job
        )
