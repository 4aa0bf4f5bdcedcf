"""Check many texts in one kept child, as the window does. It is quicker than `check`.

The child has the environment of the first test that asked for it.
"""

import functools
from pathlib import Path

from coach.course import lessons
from coach.judge.checker import Cancelled, Checker, kept_child
from coach.source.program import Program


@functools.cache
def checker():
    return Checker(kept_child())


class Borrowed:
    """A Sandbox that uses the kept child, and leaves it for the next when it closes."""

    def __init__(self):
        self.sandbox, self.jobs, self.closed = checker().sandbox, [], False

    def run(self, job, hear, cancelled):
        self.jobs.append(cancelled)
        if self.closed:
            raise Cancelled
        return self.sandbox.run(job, hear, cancelled)

    def close(self):
        self.closed = True
        for cancelled in self.jobs:
            cancelled.set()


def check(program, lessons=None, picture=False):
    return checker().check(program, lessons, picture=picture)


def results(sources, lesson, earlier_too=False):
    """Return the Result of each text as a file of `lesson`."""
    course = lessons(lesson.game)[: lesson.number] if earlier_too else [lesson]
    path = Path.home() / "mine.py"
    return [
        check(Program(path, source, lesson.game, lesson.number), course)
        for source in sources
    ]
