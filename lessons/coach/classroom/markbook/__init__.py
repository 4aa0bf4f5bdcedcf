"""The teacher's own folder. Nothing that is kept here is in a student's reach.

gridcade-marks/comments.txt      comments to use again, in any class
gridcade-marks/recent.json       what was opened lately, each with its roster
gridcade-marks/tests/            paper tests, with their keys
gridcade-marks/NAME-CODE/        one for each folder or zip that has been marked
    owners.txt                   whose the unsettled files are
    marks.json                   the rubric's levels, and comments
    results.pickle               what the checks said, so that they need not run again
"""

import json
import os
import re
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from coach.classroom.markbook.rubric import LEVELS, Mark
from coach.course import Refusal
from coach.source.program import typed_text
from coach.work.facts.latest import one_line
from coach.work.saving import append, make_folder, write

NOBODY = "nobody"
MOST_RECENT = 12
OWNERS_START = f"""\
# Say whose each unsettled file or folder is, on a line of its own, such as:
#     ivo_game_final.py = Ivo Marsh
# Put "and" between a pair's names. "{NOBODY}" leaves a file out of the marks.
"""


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


def as_key(label: object) -> str:
    """Return a file's label in one form, however it was typed."""
    text = unicodedata.normalize("NFC", str(label)).replace("\\", "/").casefold()
    return one_line(text, len(text)).strip('"“”/')


class Settled:
    """The teacher's answers to "Whose is this?". A later line outranks an earlier."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.answers: dict[str, str] = {}
        self.unread: list[str] = []  # lines that are no answer
        for line in lines_in(path):
            label, _, name = line.rpartition("=")
            if line.startswith("#") or not line:
                continue
            if label.strip():
                self.answers[as_key(label)] = name.strip().strip('"“”')
            else:
                self.unread.append(line)

    def answer(self, place: PurePosixPath, label: str) -> str:
        """Return the answer for a file, or else for its label or a folder it is in."""
        keys = map(as_key, [place, label, *place.parents])
        return next(filter(None, map(self.answers.get, keys)), "")

    def begin(self) -> None:
        """Make the file, so that the teacher can open it. Raises CannotSave."""
        if not self.path.exists():
            save(self.path, OWNERS_START)

    def settle(self, label: str, name: str) -> None:
        """Remember an answer. No name takes it back. Raises CannotSave."""
        self.begin()
        name = " ".join(name.replace("=", " ").split())
        append(self.path, f'"{as_key(label)}" = {name}', under=self.path.parent)
        self.answers[as_key(label)] = name


def folder_for(work: Path) -> Path:
    """Return the usual markbook for a folder. Two with one name get one each."""
    name = re.sub(r"[^\w-]+", " ", work.stem).strip()[:40]
    code = zlib.crc32(os.fsencode(os.path.normcase(work)))
    return home() / f"{name}-{code:08x}"


class Marks:
    """The marks in a markbook, by a student's label and then by course."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved = self.read()

    def read(self) -> dict[str, dict[str, Mark]]:
        """A damaged file is refused, so that the next mark cannot be saved over it."""
        try:
            found = json.loads(self.path.read_bytes()) if self.path.exists() else {}
            return {
                label: {game: mark_from(each) for game, each in games.items()}
                for label, games in found.items()
            }
        except (OSError, ValueError, TypeError, AttributeError) as error:
            raise Refusal(
                f"The marks in {self.path} cannot be read: {error}. Mend that file, "
                "or rename it to begin again."
            ) from None

    def put(self, label: str, game: str, mark: Mark) -> None:
        """Save one mark now. Raises Refusal."""
        saved = self.read()  # another window may have added to them
        saved.setdefault(label, {})[game] = mark_from(mark._asdict())
        plain = {
            who: {course: each._asdict() for course, each in games.items()}
            for who, games in saved.items()
        }
        save(self.path, json.dumps(plain, indent=1) + "\n")
        self.saved = saved


def mark_from(entry: dict[str, Any]) -> Mark:
    mark = Mark(**entry)
    for level in mark.levels.values():
        if not isinstance(level, int) or not 0 <= level < len(LEVELS):
            raise ValueError(f"a level is from 0 to {len(LEVELS) - 1}, not {level!r}")
    return Mark(dict(mark.levels), mark.comment.strip())
