"""Change the work folder, with or without the work that is in it."""

import os
import tempfile
from pathlib import Path

from coach import student, work
from coach.program import Refusal
from coach.pytest_setup import set_up_pytest


def typed_folder(text: str) -> Path:
    """Return the folder that `text` names. Windows copies a path with quotes."""
    name = text.strip().strip('"')
    path = Path(os.path.expanduser(name))
    if not path.is_absolute() or not name.isprintable():
        raise Refusal("Type the whole path of a folder, or use Browse.")
    return path


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Refusal(f"You cannot save in {folder}: {error.strerror}.") from None


def left_behind(folder: Path) -> list[str]:
    """Return the games that are started here, but have no file in `folder`."""
    return [game for game in student.started() if not (folder / f"{game}.py").exists()]


def move_to(folder: Path, games: list[str]) -> None:
    """Work in `folder`, copying these games and their backups. Overwrite nothing."""
    files = [work.code_file()] if games and work.code_file().exists() else []
    for game in games:
        files += [*work.backups_of(game).glob("*.py"), work.file_of(game)]
    for old in files:
        new = folder / old.relative_to(work.folder())
        if not new.exists():
            work.write(new, old.read_bytes())
    try:
        work.choose_folder(folder)
    except Refusal:
        raise Refusal(
            f"You are now working in {folder}. This computer could not save that "
            "choice, so pick the folder again next time."
        ) from None
    finally:
        if games:
            set_up_pytest()
