"""A scratch copy of a game's folder, in which its code runs as if it were at home."""

import builtins
import itertools
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from coach import KIT
from coach.course import COURSES
from coach.sandbox.inside.confinement import Confinement, real
from coach.sandbox.inside.outside_files import OutsideFiles
from coach.sandbox.messages import Job
from coach.sandbox.neighbours import handed_in_with, listing, needed
from coach.sandbox.patches import Patches

MAX_FILES = 200
MAX_BYTES = 30_000_000
KIT_MODULES = str(KIT / "games"), str(KIT / "lessons" / "coach")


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


def file_of(module: object) -> str:
    return str(getattr(module, "__dict__", {}).get("__file__"))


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
        self.hide_the_kit(patches)
        self.renew()

    def hide_the_kit(self, patches: Patches) -> None:
        """Let their code import none of the kit's modules, as a real run could not."""
        real_import = builtins.__import__

        def import_module(
            name: str, globals: Any = None, *more: Any, **named: Any
        ) -> Any:
            module = real_import(name, globals, *more, **named)
            is_theirs = str((globals or {}).get("__file__")).startswith(str(self.root))
            if is_theirs and file_of(module).startswith(KIT_MODULES):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            return module

        patches.put(builtins, "__import__", import_module)

    def forget_modules(self) -> None:
        """Forget their own modules, and any of the kit's that have the same name."""
        own = {name.parts[0].removesuffix(".py") for name in self.neighbours}
        for name, module in list(sys.modules.items()):
            file = file_of(module)
            is_hidden = name in own and file.startswith(KIT_MODULES)
            if is_hidden or file.startswith(str(self.root)):
                del sys.modules[name]

    def renew(self) -> None:
        """Move to a fresh copy, as if the program had just been started in it."""
        self.forget_modules()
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
