"""Let a game seem to save outside its folder, such as a best score in the home folder.

The usual ways of saving are led to a copy in the scratch folder. This is a kindness
and not the protection: a way that is not named here is refused by the confinement.
"""

import builtins
import errno
import importlib
import io
import os
import pathlib
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote

from coach.sandbox.inside.confinement import WRITING, Confinement, real
from coach.sandbox.patches import Patches
from coach.sandbox.system import MAX_DISK

# Functions of `os`, and how many of their first arguments are paths that they change.
CHANGERS = {"remove": 1, "unlink": 1, "chmod": 1, "utime": 1, "rename": 2, "replace": 2}
SQLITE_OK, SQLITE_DENY, SQLITE_ATTACH = 0, 1, 24

try:
    SQLITE: Any = importlib.import_module("_sqlite3")
except ImportError:  # not every Python has it
    SQLITE = None


def is_path(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike) and value != os.devnull


def error_for(number: int, path: Any) -> OSError:
    return OSError(number, os.strerror(number), os.fspath(path))


def only_this_database(action: int, name: str | None, *_: object) -> int:
    """Refuse the SQL that opens a second file, since Python is not told of it."""
    return SQLITE_DENY if action == SQLITE_ATTACH and name != "" else SQLITE_OK


class OutsideFiles:
    def __init__(self, confinement: Confinement) -> None:
        self.confinement = confinement
        self.real_open, self.real_mkdir = open, os.mkdir
        self.copies: dict[str, str] = {}  # by the real file's path
        self.folders: set[str] = set()  # that they believe they have made
        self.count = 0

    def forget(self) -> None:
        self.copies.clear()
        self.folders.clear()

    def require_folder_for(self, path: Any) -> None:
        """Fail as the real program would, if it could not make this file."""
        folder = os.path.dirname(real(path))
        if folder in self.folders or not self.confinement.may_read(folder):
            return
        if not os.path.isdir(folder):
            raise error_for(errno.ENOENT, path)
        if not os.access(path if os.path.exists(path) else folder, os.W_OK):
            raise error_for(errno.EACCES, path)

    def require_existing(self, path: Any) -> None:
        """Fail with the file's own name, and not its copy's, if it is not there."""
        if not self.confinement.is_inside(path):
            self.confinement.require_readable(self.to_read(path))
            if not os.path.exists(self.to_read(path)):
                raise error_for(errno.ENOENT, path)

    def to_change(self, path: Any) -> Any:
        """Return what to change in place of `path`."""
        if not is_path(path):
            return path
        if self.confinement.is_inside(path):
            goes_up = os.pardir in pathlib.PurePath(os.fsdecode(path)).parts
            return os.path.realpath(path) if goes_up else path
        if real(path) not in self.copies:
            if os.path.isdir(path):
                return path  # which the confinement will refuse
            self.require_folder_for(path)
            self.count += 1
            copy = os.path.join(self.confinement.scratch, f"outside-{self.count}")
            if self.confinement.may_read(path) and os.path.isfile(path):
                with (
                    self.real_open(path, "rb") as old,
                    self.real_open(copy, "xb") as new,
                ):
                    new.write(old.read(MAX_DISK // 2))
            self.copies[real(path)] = copy
        return self.copies[real(path)]

    def to_read(self, path: Any) -> Any:
        return self.copies.get(real(path), path) if is_path(path) else path

    def open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        is_writing = isinstance(mode, str) and set(mode) & set("wax+")
        if not options.get("opener"):  # which chooses the path itself
            file = self.to_change(file) if is_writing else self.to_read(file)
        return self.real_open(file, mode, *more, **options)

    def mkdir(self, path: Any, *more: Any, **options: Any) -> None:
        if not is_path(path) or self.confinement.is_inside(path):
            self.real_mkdir(self.to_change(path), *more, **options)
        elif os.path.exists(path):
            raise error_for(errno.EEXIST, path)
        else:
            self.require_folder_for(path)
            self.folders.add(real(path))

    def led_to_copies(self, change: Callable[..., None], paths: int) -> Any:
        def change_copies(*arguments: Any, **options: Any) -> None:
            for path in filter(is_path, arguments[:1]):
                self.require_existing(path)
            copies = map(self.to_change, arguments[:paths])
            change(*copies, *arguments[paths:], **options)

        return change_copies

    def stand_in(self, patches: Patches) -> None:
        real_os_open = os.open

        def os_open(path: Any, flags: int, *more: Any, **options: Any) -> int:
            path = self.to_change(path) if flags & WRITING else self.to_read(path)
            return real_os_open(path, flags, *more, **options)

        def put(module: object, name: str, function: Callable[..., Any]) -> None:
            patches.put(module, name, function)
            # Python 3.10's pathlib holds a copy of each of them.
            if copies := getattr(pathlib, "_normal_accessor", None):
                patches.put(copies, name, function)

        patches.put(builtins, "open", self.open)
        patches.put(os, "open", os_open)
        put(io, "open", self.open)
        put(os, "mkdir", self.mkdir)
        for name, paths in CHANGERS.items():
            put(os, name, self.led_to_copies(getattr(os, name), paths))
        if SQLITE:
            patches.put(SQLITE, "connect", self.connector(SQLITE.connect))

    def connector(self, real_connect: Callable[..., Any]) -> Callable[..., Any]:
        def connect(database: Any, *more: Any, **options: Any) -> Any:
            path = os.fsdecode(database)
            if path.startswith("file:"):
                path = path_in(path)
            if path not in ("", ":memory:"):
                path = os.path.realpath(self.to_change(path))
                self.confinement.require_changeable(path)
            self.confinement.database = path
            connection = real_connect(path, *more, **options)
            connection.set_authorizer(only_this_database)
            return connection

        return connect


def path_in(uri: str) -> str:
    """Return the path in a `file:` address, which is how `shelve` names a database."""
    path = unquote(uri.removeprefix("file:").removeprefix("//").partition("?")[0])
    return path.lstrip("/") if os.name == "nt" else path
