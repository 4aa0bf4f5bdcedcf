"""The teacher's own folder. Nothing that is kept here is in a student's reach.

gridcade-marks/comments.txt      comments to use again, in any class
gridcade-marks/recent.json       what was opened lately, each with its roster
gridcade-marks/tests/            paper tests, with their keys
gridcade-marks/NAME-CODE/        one for each folder or zip that has been marked
    owners.txt                   whose the unsettled files are
    marks.json                   levels and comments, each with the work that it is for
    results.pickle               what the checks said, so that they need not run again
"""

import json
import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.course import Refusal
from coach.source.program import typed_text
from coach.work.saving import make_folder, write

MOST_RECENT = 12


class Choices(NamedTuple):
    """What to mark. It is all text and numbers, so that it can be remembered."""

    work: str = ""  # a folder or a zip
    roster: str = ""
    names: tuple[str, ...] = ()  # the roster's columns, if its headings are not known
    game: str = ""
    up_to: int = 0
    marks: str = ""  # the markbook's folder, if not the usual one


def home() -> Path:
    return Path(os.path.expanduser("~/gridcade-marks"))


def make_private(folder: Path) -> None:
    """Make a folder for marks, which other accounts cannot open. Raises CannotSave."""
    is_new = not folder.exists()
    make_folder(folder)
    with suppress(OSError):  # the drive has no permissions
        if folder.is_relative_to(home()):
            home().chmod(0o700)
        elif is_new:
            folder.chmod(0o700)


def save(path: Path, content: str | bytes) -> None:
    make_private(path.parent)
    write(path, content)


def lines_in(path: Path) -> list[str]:
    """Return the lines of a file that the teacher may have typed in, or not made."""
    text = typed_text(path) if path.exists() else ""
    return [line.strip() for line in text.splitlines()]


def recent() -> list[Choices]:
    """Return what has been opened in the window, the latest first."""
    with suppress(OSError, ValueError, TypeError):
        saved = json.loads((home() / "recent.json").read_bytes())
        found = [Choices(**each) for each in saved]
        return [each._replace(names=tuple(each.names)) for each in found]
    return []


def save_recent(everything: list[Choices]) -> None:
    with suppress(Refusal):  # they can be opened again by their paths
        plain = [each._asdict() for each in everything[:MOST_RECENT]]
        save(home() / "recent.json", json.dumps(plain, indent=1))


def remember(choices: Choices) -> None:
    save_recent([choices, *(each for each in recent() if each.work != choices.work)])


def forget(work: str) -> None:
    """Take a folder off the recent ones. Its marks stay."""
    save_recent([each for each in recent() if each.work != work])


def saved_comments() -> list[str]:
    return [line for line in lines_in(home() / "comments.txt") if line]


def save_comments(comments: list[str]) -> None:
    """Keep some comments to use again, in place of the last. Raises CannotSave."""
    lines = dict.fromkeys(" ".join(comment.split()) for comment in comments)
    save(home() / "comments.txt", "".join(f"{line}\n" for line in lines if line))


def folder_for(work: Path) -> Path:
    """Return the usual markbook for a folder. Two with one name get one each."""
    name = re.sub(r"[^\w-]+", " ", work.stem).strip()[:40]
    code = zlib.crc32(os.fsencode(os.path.normcase(work)))
    return home() / f"{name}-{code:08x}"
