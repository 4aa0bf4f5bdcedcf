"""When a student worked and when they got on, from their history's lines alone.

No version's text is put together, so this is quick whatever the history holds.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from coach.work import facts, history
from coach.work.facts import Fact

MOST_LINES = 50_000  # a year's work is about a tenth of this


class Timeline(NamedTuple):
    lesson: int = 0  # of the last version
    passed: frozenset[str] = frozenset()  # in the last version that was checked
    progressed: float = 0
    times: tuple[float, ...] = ()
    facts: tuple[Fact, ...] = ()


def read_timeline(log: bytes) -> Timeline:
    """A damaged line is passed over. Raise ValueError if there are far too many."""
    if log.count(b"\n") > MOST_LINES:
        raise ValueError(f"it is over the limit of {MOST_LINES:,} lines")
    found, times = Timeline(), []
    reached: set[tuple[int, str]] = set()  # each lesson, and each task passed in it
    for line in log.split(b"\n"):
        with suppress(
            ValueError, LookupError, TypeError, OverflowError, RecursionError
        ):
            entry = json.loads(line)
            when, lesson = int(entry["time"]), int(entry["lesson"])
            if not 0 <= when < facts.LAST_TIME:
                continue
            times.append(when)
            if entry["why"] == history.STARTED:
                reached.clear()
            passed = frozenset(entry["passed"] or ())
            steps = {(lesson, task) for task in ("", *passed)}
            if steps - reached:
                found = found._replace(progressed=when)
            if entry["passed"] is not None:
                found = found._replace(passed=passed)
            reached |= steps
            found = found._replace(lesson=lesson)
    return found._replace(times=tuple(times), facts=tuple(facts.in_log(log)))
