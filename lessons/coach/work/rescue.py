"""Copies of work that could not be saved, kept on this computer until they are used.

Each is the student's text, under one comment that says where it belongs:

    # Rescued on visit 5f0c2a9e41d7b386 from E:\\work\\snake.py

The visit is a mark in its folder (see work/visits.py), and the path is only for people
to read. Release 0.2.0 left no marks, and wrote "# Rescued from PATH".
"""

import getpass
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.work import visits
from coach.work.folder import choice_file
from coach.work.saving import CannotSave, append, write

HEADING = re.compile(r"# Rescued (?:on visit (?P<mark>\S+) )?from (?P<path>.*)")


class Copy(NamedTuple):
    file: Path
    time: float
    text: str
    is_sure: bool  # False if nothing but its path says whose it is


def folders() -> Iterator[Path]:
    """Yield the places for copies: with the settings, or else a temporary one."""
    yield choice_file().with_name("rescued")
    with suppress(OSError, KeyError):
        shared = Path(tempfile.gettempdir(), f"gridcade-rescued-{getpass.getuser()}")
        if sys.platform == "win32" or not os.path.lexists(shared):
            yield shared
        elif shared.lstat().st_uid == os.getuid():  # nobody else's copies are trusted
            yield shared


def new_name(path: Path) -> str:
    return f"{os.urandom(4).hex()}-{path.name}"


def save(path: Path, mark: str, text: str, name: str) -> Path | None:
    """Keep `text` for the file at `path`. Return where, unless nowhere would do."""
    heading = f"# Rescued from {path}"
    if mark:
        heading = f"# Rescued on visit {mark} from {path}"
    for folder in folders():
        with suppress(OSError, CannotSave):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write(folder / name, f"{heading}\n{text}")
            return folder / name
    return None


def copies(path: Path) -> list[Copy]:
    """Return the copies that belong to the file at `path`, newest first."""
    marks, found = visits.marks_in(path.parent), []
    for file in (file for folder in folders() for file in folder.glob("*-*")):
        with suppress(OSError, ValueError):
            first_line, _, text = file.read_text(encoding="utf-8").partition("\n")
            if not (heading := HEADING.fullmatch(first_line)):
                continue
            home, mark = Path(heading["path"]), heading["mark"]
            if mark:
                belongs = mark in marks and home.name == path.name
            else:
                belongs = home == path and not is_disowned(file, path.parent)
            if belongs:
                found.append(Copy(file, file.stat().st_mtime, text, bool(mark)))
    return sorted(found, key=lambda copy: -copy.time)


def disowned_list(work: Path) -> Path:
    return work / "backups" / "not-mine.txt"


def disown(copy: Copy, work: Path) -> None:
    """Offer a copy to this folder no more. It stays where it is, for its owner."""
    append(disowned_list(work), copy.file.name, under=work)


def is_disowned(file: Path, work: Path) -> bool:
    names = disowned_list(work)
    return names.exists() and file.name in names.read_text("utf-8").split("\n")


def discard(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
