"""The student's folder: where it is, and what is in it.

GAME.py                        the student's file
project_NAME.py, test_GAME.py  their projects
remix-NAME.py                  their remixes
backups/GAME/history.jsonl     a file's history
backups/projects/NAME.txt      where a teacher's project is
backups/hand-in-code.txt       what tells this student's copies from a namesake's
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from coach.course import COURSES, PROJECTS
from coach.source.program import REMIX, Program, Refusal, read_program, stem_of
from coach.work.saving import CannotSave, write


def choice_file() -> Path:
    variable = "APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME"
    settings = os.environ.get(variable) or os.path.expanduser("~/.config")
    return Path(settings, "gridcade", "work-folder.txt")


def folder() -> Path:
    """Return the work folder, which need not exist yet."""
    name = os.environ.get("GRIDCADE_WORK", "")
    if not name:
        with suppress(OSError, ValueError):
            name = choice_file().read_text(encoding="utf-8-sig").strip()
    return Path(os.path.expanduser(name or "~/gridcade-work")).absolute()


def choose_folder(path: Path) -> bool:
    """Work in `path` from now on. Return False if only this run can remember it."""
    os.environ["GRIDCADE_WORK"] = str(path.absolute())
    try:
        write(choice_file(), f"{path.absolute()}\n")
    except CannotSave:
        return False
    return True


def copy_work(destination: Path) -> None:
    """Copy the student's files and their histories elsewhere. Overwrite nothing."""
    files = [path for path in folder().glob("[!.]*") if path.is_file()]
    for path in [*files, *folder().glob("backups/**/[!.]*.*")]:
        copy = destination / path.relative_to(folder())
        if path.is_file() and not copy.exists():
            write(copy, path.read_bytes())


def file_of(game: str, work: Path | None = None) -> Path:
    """Return the file of a course, a project, or a remix such as "remix-Lasers"."""
    return (work or folder()) / f"{stem_of(game)}.py"


def remixes() -> list[str]:
    return sorted(path.stem for path in folder().glob(f"{REMIX}*.py"))


def backups_of(path: Path) -> Path:
    """Return the folder that holds what the coach keeps about one file."""
    return path.parent / "backups" / path.stem


def is_work_file(program: Program) -> bool:
    return program.path.absolute().parent.resolve() == folder().resolve()


def started(everything: bool = False) -> list[str]:
    """Return the courses that have a file in the work folder, last saved first.

    `everything` takes in projects and remixes.
    """
    games = [*COURSES, *PROJECTS, *remixes()] if everything else list(COURSES)
    games = [game for game in games if os.path.isfile(file_of(game))]
    return sorted(games, key=lambda game: -file_of(game).stat().st_mtime_ns)


def program_of(game: str, work: Path | None = None) -> Program:
    """Return the student's file for a course."""
    path = file_of(game, work)
    if not path.exists():
        raise Refusal(f"There is no {path} yet. Start the {game.title()} course first.")
    if game.startswith(REMIX):
        return read_program(path)
    program = read_program(path, game)
    if program.game != game:
        claim = program.game.title() or program.unknown or "a remix"
        raise Refusal(
            f"The lesson comment in {path} says that it is {claim}. "
            f"Rename the file, or correct the comment."
        )
    return program


def code_file() -> Path:
    return folder() / "backups" / "hand-in-code.txt"


def known_code() -> str:
    """Return this folder's hand-in code, or "" if it has never handed anything in."""
    with suppress(OSError, ValueError):
        if (code := code_file().read_text(encoding="utf-8-sig").strip()).isalnum():
            return code
    return ""


def signer(program: Program) -> str:
    """Return the code of the other folder that signed a file, or "" if none did."""
    return program.code if program.code and program.code != known_code() else ""
