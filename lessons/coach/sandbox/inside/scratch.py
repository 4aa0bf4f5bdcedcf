"""A scratch copy of a game's folder, in which its code runs as if it were at home."""

import itertools
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from coach import KIT
from coach.course import COURSES
from coach.sandbox.inside import imports
from coach.sandbox.inside.confinement import Confinement, real
from coach.sandbox.inside.outside_files import OutsideFiles
from coach.sandbox.messages import Job
from coach.sandbox.neighbours import handed_in_with, listing, needed
from coach.sandbox.patches import Patches

MAX_FILES = 200
MAX_BYTES = 30_000_000


def python_and_the_kit(project: str) -> list[str]:
    """Return what marking may read. A class's files may be elsewhere in the kit."""
    lessons = KIT / "lessons"
    places: list[Any] = [each for each in sys.path if Path(each) != lessons]
    places += [lessons / name for name in ("coach", "released", *COURSES)]
    places += [KIT / "tests" / "lessons", KIT / "docs" / "projects"]
    if project:
        places += [entry.path for entry in listing(project) if entry.is_file()]
    if sys.pycache_prefix:
        places.append(sys.pycache_prefix)
    return [real(place) for place in places]


class Scratch:
    def __init__(self, job: Job, confinement: Confinement) -> None:
        self.job, self.program, self.confinement = job, job.program, confinement
        self.root = self.folder = Path(os.path.realpath(job.scratch))
        self.serial = itertools.count()
        self.outside = OutsideFiles(confinement)
        # What lies beside the program, by its path from there. A folder has None.
        self.neighbours: dict[Path, bytes | None] = {}

    @property
    def file(self) -> Path:
        """The copy of the program itself."""
        return self.folder / self.program.path.name

    def read_neighbours(self) -> None:
        find = handed_in_with if self.job.marking else needed
        room = MAX_BYTES
        for entry in itertools.islice(find(self.program), MAX_FILES):
            name = Path(entry).relative_to(self.program.path.parent)
            with suppress(OSError):
                if entry.is_dir():
                    self.neighbours[name] = None
                elif entry.is_file() and entry.stat().st_size <= room:
                    self.neighbours[name] = Path(entry).read_bytes()
                    room -= entry.stat().st_size

    def enter(self, patches: Patches) -> None:
        """Confine this process to the scratch folder, and move in."""
        self.read_neighbours()
        self.confinement.begin(self.job.scratch)
        places = ["TMPDIR"]
        if self.job.marking:
            places += ["HOME", "USERPROFILE", "APPDATA"]
            self.confinement.readable = python_and_the_kit(self.job.project)
        os.environ.update(dict.fromkeys(places, str(self.root)))
        self.outside.stand_in(patches)
        imports.stand_in(patches, self.root)
        self.renew()

    def renew(self) -> None:
        """Move to a fresh copy, as if the program had just been started in it."""
        own = {name.parts[0].removesuffix(".py") for name in self.neighbours}
        imports.forget(self.root, own)
        self.outside.forget()
        with suppress(ValueError):
            sys.path.remove(str(self.folder))
        old, self.folder = self.folder, self.root / str(next(self.serial))
        with self.confinement.not_counting():
            self.folder.mkdir()
            os.chdir(self.folder)
            if old != self.root:
                shutil.rmtree(old, ignore_errors=True)
            for name, content in self.neighbours.items():
                with suppress(OSError):
                    if content is None:
                        name.mkdir()
                    else:
                        name.write_bytes(content)
            self.file.write_text(self.program.source, "utf-8", "replace")
        sys.path.insert(0, str(self.folder))
        sys.argv = [str(self.file)]
