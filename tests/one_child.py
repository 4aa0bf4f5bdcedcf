"""Check many texts in one kept child, as the window does. It is quicker than `check`.

The child has the environment of the first test that asked for it.
"""

import functools
from pathlib import Path

from coach.course import lessons
from coach.judge.checker import Checker, kept_child
from coach.source.program import Program


@functools.cache
def checker():
    return Checker(kept_child())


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
