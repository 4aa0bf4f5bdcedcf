"""A student at a terminal, for the tests of learn.py."""

import os
import subprocess
import sys

from coach import KIT
from coach.course import lessons
from coach.source.definitions import replace
from coach.source.program import labelled
from coach.work import history
from coach.work.folder import file_of, program_of
from coach.work.progress import check_program


def learn(*words, kit=KIT, **variables):
    """Run learn.py. `said` is all that it printed, with single spaces."""
    command = [sys.executable, str(kit / "lessons" / "learn.py"), *map(str, words)]
    return run(command, **variables)


def run(command, folder=None, typing=None, **variables):
    done = subprocess.run(
        command,
        cwd=folder,
        input=typing,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=900,  # only for a hang: a tour of the window is slow on a busy machine
    )
    done.said = " ".join((done.stdout + done.stderr).split())
    assert "Traceback" not in done.said, done.stdout + done.stderr
    return done


def stage(game, number):
    """Return a student's file with the lesson just finished."""
    lesson = lessons(game)[number - 1]
    return labelled(lesson.source(), lesson)


def with_function(source, text):
    """Return `source` with one function as in `text`."""
    return replace(source, text, [text.removeprefix("def ").partition("(")[0]])


def save(source, game="tetris"):
    path = file_of(game)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")  # so that a window never sees half a file
    draft.write_text(source, encoding="utf-8")
    draft.replace(path)
    return path


def saved(game="tetris"):
    return file_of(game).read_text(encoding="utf-8")


def kept(game="tetris"):
    """Return the text of each version in the file's history, oldest first."""
    return [version.source for version in history.versions(file_of(game))]


def check_game(game):
    return check_program(program_of(game))
