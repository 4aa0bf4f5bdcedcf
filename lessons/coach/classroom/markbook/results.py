"""Keep what the checks said, so that only a file that has changed is checked again.

A result is found by a fingerprint of all that it depends on: the program, the files
beside it that it may use, the kit, a teacher's project and Python itself.
"""

import hashlib
import io
import itertools
import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from coach import KIT
from coach.classroom.markbook import save
from coach.course import PROJECTS, Refusal
from coach.judge.checker import Checker
from coach.sandbox.messages import OnlyData
from coach.sandbox.neighbours import Entry, handed_in_with
from coach.source.program import Program
from coach.verdict.results import Result

MOST_NEIGHBOURS = 200
LARGEST_NEIGHBOUR = 30_000_000  # bytes; no check sees more than these


def content_of(entry: Entry) -> str:
    """Return a fingerprint of a file. Unzipping resets dates, so they will not do."""
    with suppress(OSError):
        if entry.is_file() and entry.stat().st_size <= LARGEST_NEIGHBOUR:
            return hashlib.sha256(Path(entry).read_bytes()).hexdigest()
    return ""


def state_of(folders: Iterable[Path]) -> list[tuple[str, int, int]]:
    """Return the name, size and time of every file in some folders."""
    found = []
    for top in folders:
        for folder, inner, names in os.walk(top):
            inner[:] = sorted(set(inner) - {"__pycache__"})
            for name in sorted(names):
                with suppress(OSError):
                    file = os.stat(os.path.join(folder, name))
                    found.append((name, file.st_size, file.st_mtime_ns))
    return found


class KeptResults:
    """With no `folder`, nothing is kept. Several threads may ask for results."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = folder / "results.pickle" if folder else None
        self.has_display = sys.platform != "linux" or bool(os.environ.get("DISPLAY"))
        kit = [KIT / "lessons", KIT / "games", KIT / "tests" / "lessons"]
        state = state_of([*kit, *PROJECTS.values()])
        self.setting = repr([state, sys.version, sys.executable, self.has_display])
        self.earlier: dict[str, Result] = {}
        self.used: dict[str, Result] = {}

    def load(self) -> None:
        if self.path:
            with suppress(Exception):  # damaged data can raise almost anything
                self.earlier = dict(OnlyData(io.BytesIO(self.path.read_bytes())).load())

    def fingerprint(self, program: Program, neighbours: list[Entry]) -> str:
        parts: list[object] = [self.setting, program._replace(path=Path())]
        for entry in neighbours:
            name = Path(entry).relative_to(program.path.parent)
            parts.append((name, content_of(entry)))
        return hashlib.sha256(ascii(parts).encode()).hexdigest()

    def result(self, program: Program, checker: Checker) -> Result:
        """A picture can wait, unless it needs files that may have gone by then."""
        neighbours = list(itertools.islice(handed_in_with(program), MOST_NEIGHBOURS))
        key = self.fingerprint(program, neighbours)
        picture = bool(neighbours)
        result = self.earlier.get(key) or checker.check(program, picture=picture)
        display_failed = self.has_display and result.unchecked
        if result.was_checked and not display_failed:  # or else it may work next time
            self.used[key] = result
        return result

    def save(self) -> None:
        """Keep only this marking's results. If they cannot be kept, no harm is done."""
        if self.path and (self.used or self.earlier):
            with suppress(Refusal):
                save(self.path, pickle.dumps(self.used))
