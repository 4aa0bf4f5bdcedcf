"""owners.txt: the teacher's answers to "Whose is this?"."""

import re
import unicodedata
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from coach.classroom.markbook import lines_in, save
from coach.work.facts.latest import one_line
from coach.work.saving import append

NOBODY = "nobody"
START = f"""\
# Say whose each unsettled file or folder is, on a line of its own, such as:
#     ivo_game_final.py = Ivo Marsh
# Put "and" between a pair's names. "{NOBODY}" leaves a file out of the marks.
# A line that ends in [contents ...] holds only until its file changes.
"""
LINE = re.compile(r"(?P<label>.+)=(?P<name>[^=]*?)(\[contents (?P<fingerprint>\w+)\])?")


class Answer(NamedTuple):
    key: str  # the file, the folder or the account that it is about
    name: str
    fingerprint: str = ""  # of the only text that it holds for, if there is one

    @property
    def is_nobody(self) -> bool:
        return self.name.lower() == NOBODY

    def holds_for(self, fingerprint: str) -> bool:
        return self.fingerprint in ("", fingerprint)


def as_key(label: object) -> str:
    """Return a file's label in one form, however it was typed."""
    text = unicodedata.normalize("NFC", str(label)).replace("\\", "/").casefold()
    return one_line(text, len(text)).strip('"“”/')


class Settled:
    """A later line outranks an earlier, and one with no name takes an answer back."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.answers: dict[str, Answer] = {}
        self.unread: list[str] = []  # lines that are no answer
        for line in lines_in(path):
            if line and not line.startswith("#"):
                self.read(line)

    def read(self, line: str) -> None:
        found = LINE.fullmatch(line)
        if not found:
            self.unread.append(line)
            return
        key, name = as_key(found["label"]), found["name"].strip().strip('"“”')
        self.answers.pop(key, None)  # so that the latest comes last
        if name:
            self.answers[key] = Answer(key, name, found["fingerprint"] or "")

    def answers_about(self, place: PurePosixPath, label: str) -> list[Answer]:
        """Return the answers for a file, then for its label, then for its folders."""
        keys = map(as_key, [place, label, *place.parents])
        return [self.answers[key] for key in keys if key in self.answers]

    def begin(self) -> None:
        """Make the file, so that the teacher can open it. Raises CannotSave."""
        if not self.path.exists():
            save(self.path, START)

    def settle(self, label: str, name: str, fingerprint: str = "") -> None:
        """Remember an answer. No name takes it back. Raises CannotSave."""
        self.begin()
        name = " ".join(name.replace("=", " ").split())
        line = f'"{as_key(label)}" = {name}'
        if fingerprint:
            line += f" [contents {fingerprint}]"
        append(self.path, line, under=self.path.parent)
        self.read(line)
