"""What `report` and `check --json` both take, and where they may save."""

import argparse
import os
from pathlib import Path

from coach.checks.finding import require_sound
from coach.classroom.file_types import PYTHON, start_of
from coach.course import COURSES, PROJECTS, Refusal, add_project
from coach.source.program import COMMENT
from coach.work.projects import recall
from coach.work.saving import require_writable


def lesson_number(word: str) -> int:
    if not (word.isdecimal() and len(word) < 4 and int(word)):
        raise argparse.ArgumentTypeError(f"give a lesson's number, not {word}")
    return int(word)


def parser_for(command: str, what: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(command)
    add = parser.add_argument
    add("path", type=Path, metavar=what, help="what was handed in; it may be a zip")
    add("--game", type=str.lower, default="", metavar="GAME",
        help="mark only this course or project")  # fmt: skip
    add("--project", type=Path, action="append", default=[], metavar="FOLDER",
        help="a project of your own, if it was not opened here")  # fmt: skip
    add("--up-to", type=lesson_number, default=0, metavar="LESSON",
        help="count only the lessons up to this one")  # fmt: skip
    return parser


def know_projects(options: argparse.Namespace) -> None:
    """Read the teacher's own projects. Nothing that was handed in can name one."""
    recall(None)
    for folder in options.project:
        require_sound(add_project(folder.resolve()))
    if options.game not in ("", *COURSES, *PROJECTS):
        games = ", ".join([*COURSES, *PROJECTS])
        raise Refusal(f"There is no game called {options.game}: choose from {games}.")


def require_safe(target: Path, handed_in: Path, *starts: str) -> None:
    """Raise Refusal if saving at `target` must fail, or could lose somebody's work.

    An earlier copy of what is to be saved begins with one of `starts`.
    """
    real = Path(os.path.realpath(target))
    if PYTHON.search(target.name) or PYTHON.search(real.name):
        raise Refusal(f"{target} is the name of a program. Choose another name.")
    if real.exists() and not real.is_file():
        raise Refusal(f"{target} is not a file. Give the report a file name.")
    text = start_of(real)
    theirs = real.is_relative_to(handed_in.resolve()) or COMMENT.search(text)
    if real.exists() and theirs and not text.startswith(starts):
        raise Refusal(f"{target} may be a student's file. Choose another name.")
    require_writable(next(filter(os.path.exists, real.parents)))
