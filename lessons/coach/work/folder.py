"""The student's folder: where it is, and what is in it.

GAME.py                        the student's file
project_NAME.py, test_GAME.py  their projects
remix-NAME.py                  their remixes
backups/GAME/history.jsonl     a file's history
backups/GAME/latest.json       its last message; and in picture.json, its picture
backups/GAME/seen.txt          what tells the window's saves from another program's
backups/projects/NAME.txt      where a teacher's project is
backups/hand-in-code.txt       what tells this student's copies from a namesake's
backups/visits.txt             what tells this folder from another at the same path

A function that takes a folder called `work` uses the remembered one if it is given
none. That suits a command. A window always gives its own, because another window may
change what is remembered.
"""

import os
import sys
from pathlib import Path

from coach.course import COURSES, PROJECTS
from coach.source.kinds import kind_called
from coach.source.program import (
    REMIX,
    Program,
    Refusal,
    game_in,
    read_program,
    stem_of,
    text_in,
)
from coach.work.saving import CannotSave, make_folder, require_folder, write

USUAL_NAME = "gridcade-work"  # of the work folder, in a home folder


def choice_file() -> Path:
    variable = "APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME"
    settings = os.environ.get(variable) or os.path.expanduser("~/.config")
    return Path(settings, "gridcade", "work-folder.txt")


def write_setting(path: Path, text: str) -> None:
    """Save a file in this computer's settings. Raises CannotSave."""
    make_folder(path.parent)
    write(path, text)


def chosen_name() -> str:
    return text_in(choice_file()).strip()


def usual_folder() -> Path:
    return Path(os.path.expanduser("~"), USUAL_NAME).absolute()


def folder() -> Path:
    """Return the remembered work folder, which need not exist yet."""
    name = os.environ.get("GRIDCADE_WORK") or chosen_name()
    return Path(os.path.expanduser(name)).absolute() if name else usual_folder()


def choose_folder(path: Path) -> bool:
    """Remember `path` as the work folder. Return False if that cannot be done."""
    try:
        write_setting(choice_file(), f"{path.absolute()}\n")
    except CannotSave:
        return False
    return True


def has_existed(work: Path) -> bool:
    """Return True if a folder is there, or was there when somebody chose it."""
    return os.path.isdir(work) or work == Path(chosen_name())


def make_if_new(work: Path) -> None:
    """Make a student's first work folder. Raise FolderGone for one that has gone."""
    if has_existed(work):
        require_folder(work)
    else:
        make_folder(work)


def file_of(game: str, work: Path | None = None) -> Path:
    """Return the file of a course, a project, or a remix such as "remix-Lasers"."""
    return (work or folder()) / f"{stem_of(game)}.py"


def remixes(work: Path | None = None) -> list[str]:
    return sorted(path.stem for path in (work or folder()).glob(f"{REMIX}*.py"))


def backups_of(path: Path) -> Path:
    """Return the folder that holds what the coach keeps about one file."""
    return path.parent / "backups" / path.stem


def is_work_file(program: Program, work: Path) -> bool:
    return program.path.absolute().parent.resolve() == work.resolve()


def started(everything: bool = False, work: Path | None = None) -> list[str]:
    """Return the courses that have a file in the work folder, last saved first.

    `everything` takes in projects and remixes.
    """
    games = [*COURSES, *PROJECTS, *remixes(work)] if everything else list(COURSES)
    games = [game for game in games if os.path.isfile(file_of(game, work))]
    return sorted(games, key=lambda game: -file_of(game, work).stat().st_mtime_ns)


def program_of(game: str, work: Path | None = None) -> Program:
    """Return the student's file for a course."""
    path = file_of(game, work)
    if not path.exists():
        raise Refusal(f"There is no {path} yet. Start the {game.title()} course first.")
    if not kind_called(game).has_checks:
        return read_program(path)
    program = read_program(path, game)
    if program.game != game:
        claim = f"{game_in(program).title()}, {program.kind.label(program.number)}"
        raise Refusal(
            f"The lesson comment in {path} says that it is {claim}. "
            f"Rename the file, or correct the comment."
        )
    return program


def code_file(work: Path) -> Path:
    return work / "backups" / "hand-in-code.txt"


def known_code(work: Path) -> str:
    """Return this folder's hand-in code, or "" if it has never handed anything in."""
    code = text_in(code_file(work)).strip()
    return code if code.isalnum() else ""


def signer(program: Program, work: Path) -> str:
    """Return the code of the other folder that signed a file, or "" if none did."""
    return program.code if program.code and program.code != known_code(work) else ""
