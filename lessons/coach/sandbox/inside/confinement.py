"""Keep a student's code from changing anything outside its scratch folder.

Python announces whatever could matter, as an audit event, and all but the events that
are known to be harmless are refused. Compiled modules can act unannounced, so they
too are refused unless they are known. `confinement.tcl` does the same for Tcl.

This stops accidents and pranks. It runs in the same process as the code that it
watches, so it is no defence against a determined attacker.
"""

import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from coach.sandbox.inside import harmless
from coach.sandbox.system import MAX_DISK

MAX_SAVED = 1000  # files and folders that one job may change
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC

REFUSAL = "The checks do not let a program"
CHANGE = "change files outside its own folder"
READ = "use other people's files while it is being marked"
PROGRAMS = "start or stop other programs"
SYSTEM = "reach into the operating system"
FULL = (
    f"{REFUSAL} save more than {MAX_DISK // 10**6} MB, or {MAX_SAVED:,} files. "
    "Is a loop writing for ever?"
)
# Better words for some of the events that are refused, by how their names begin.
PURPOSES = {
    "use the network": ("socket.", "urllib.", "http."),
    PROGRAMS: (
        "os.exec",
        "os.fork",
        "os.kill",
        "os.posix_spawn",
        "os.spawn",
        "pty.",
        "subprocess.",
        "_posixsubprocess.",
        "_winapi.CreateProcess",
        "_winapi.CreateNamedPipe",
    ),
    "make links to files": ("os.link", "os.symlink", "_winapi.CreateJunction"),
}
# Events that are allowed in the scratch folder, and which arguments are the paths.
CHANGES = {
    "os.chflags": [0],
    "os.chmod": [0],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.setxattr": [0],
    "os.truncate": [0],
    "os.utime": [0],
    "shutil.rmtree": [0],
    "_winapi.CopyFile2": [1],
}
LOOKS = ("os.listdir", "os.scandir", "os.listxattr", "os.getxattr", "_winapi.CopyFile2")
# The functions in the known modules that act with no event, and so are taken away.
UNANNOUNCED = {
    "os.mkfifo": SYSTEM,
    "os.mknod": SYSTEM,
    "posix.mkfifo": SYSTEM,
    "posix.mknod": SYSTEM,
    "_posixsubprocess.fork_exec": PROGRAMS,
}


def real(path: Any) -> str:
    return os.path.normcase(os.path.realpath(os.fsdecode(path)))


def is_within(path: str, folder: str) -> bool:
    return (path + os.sep).startswith(folder.rstrip(os.sep) + os.sep)


class Confinement:
    """There is one in a process. Once `begin` has been called, it is never lifted."""

    def __init__(self) -> None:
        self.scratch = ""
        self.readable: list[str] | None = None  # None if anything may be read
        self.libraries: set[str] = set()  # Tcl's and Tk's, which it reads as it goes
        self.changed: set[str] = set()  # the paths, which count towards the limit
        self.rewired: set[int] = set()  # for `clean_start.py`, which cannot see this
        self.last_refusal = ""
        self.database: str | None = None  # one that `outside_files.py` is about to open
        self.take_away_unannounced()

    def begin(self, scratch: str) -> None:
        """Let only this folder be changed, from now on."""
        if not self.scratch:
            sys.addaudithook(self.audit)
        self.scratch = real(scratch)
        self.changed.clear()
        self.rewired.clear()
        self.last_refusal = ""

    def take_away_unannounced(self) -> None:
        for name, what in UNANNOUNCED.items():

            def refused(*_: object, what: str = what, **__: object) -> NoReturn:
                self.refuse(what)

            module, function = name.split(".")
            with suppress(ImportError):
                if hasattr(owner := importlib.import_module(module), function):
                    setattr(owner, function, refused)

    def refuse(self, what: str, kind: type[Exception] = PermissionError) -> NoReturn:
        self.last_refusal = f"{REFUSAL} {what}."
        raise kind(self.last_refusal)

    def refusal_behind(self, error: BaseException) -> str:
        """Return the refusal that led to an error, or "" if none did."""
        if isinstance(error, OSError) and self.is_full():
            return FULL
        is_ours = isinstance(error, Exception) and error.args == (self.last_refusal,)
        return self.last_refusal if is_ours else ""

    def is_inside(self, path: Any) -> bool:
        return is_within(real(path), self.scratch)

    def is_full(self) -> bool:
        used = 0
        for path in list(self.changed):
            with suppress(OSError):
                used += os.stat(path).st_size
        return used >= MAX_DISK or len(self.changed) > MAX_SAVED

    @contextmanager
    def not_counting(self) -> Iterator[None]:
        """Let the kit's own copying go uncounted, and forget what it has deleted."""
        theirs, self.changed = self.changed, set()
        try:
            yield
        finally:
            self.changed = set(filter(os.path.exists, theirs))

    def may_read(self, path: Any) -> bool:
        if self.readable is None:
            return True
        place, allowed = real(path), [self.scratch, *self.readable, *self.libraries]
        return any(is_within(place, each) for each in allowed)

    def require_readable(self, path: Any) -> None:
        if not self.may_read(path):
            self.refuse(READ, FileNotFoundError)  # as on the student's own computer

    def require_changeable(self, path: Any) -> None:
        # An event does not say if a path starts from an open folder. Those are all in
        # the scratch folder, so a path that never goes up cannot leave it.
        if isinstance(path, int) or os.pardir in os.fsdecode(path).split(os.sep):
            self.refuse(CHANGE)
        if not self.is_inside(path):
            self.refuse(CHANGE)
        self.changed.add(real(path))
        if len(self.changed) > MAX_SAVED:
            raise OSError(FULL)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Raise an error, unless this event can do no harm."""
        if event == "object.__setattr__":
            self.rewired.add(id(arguments[0]))
        if event in harmless.EVENTS or event.startswith(harmless.FAMILIES):
            return
        if event == "open":
            self.audit_opening(*arguments)
        elif event == "import":
            self.audit_import(name=arguments[0], compiled_file=arguments[1])
        elif event in CHANGES or event in LOOKS:
            self.audit_paths(event, arguments)
        elif event == "ctypes.dlsym" and arguments[1] in harmless.WINDOWS_CALLS:
            return
        elif event == "sqlite3.connect" and os.fsdecode(arguments[0]) == self.database:
            return
        else:
            for purpose, beginnings in PURPOSES.items():
                if event.startswith(beginnings):
                    self.refuse(purpose)
            self.refuse(f"{SYSTEM}, as `{event}` does")

    def audit_opening(self, path: Any, mode: str | None, flags: int) -> None:
        if isinstance(path, int) or path == os.devnull:
            return
        opens_a_folder = mode is None and os.path.isdir(path)
        if flags & WRITING or opens_a_folder:
            self.require_changeable(path)
        else:
            self.require_readable(path)

    def audit_import(self, name: str, compiled_file: str | None) -> None:
        is_compiled = compiled_file or name in sys.builtin_module_names
        if is_compiled and not harmless.is_known_module(name):
            package = name.partition(".")[0]
            self.refuse(
                f"use `{package}`, as they cannot watch what it does to files. If your "
                "game can do without it, put the import under `try:`, and add "
                "`except ImportError:`",
                ImportError,
            )

    def audit_paths(self, event: str, arguments: tuple[Any, ...]) -> None:
        is_open_already = isinstance(arguments[0], int)
        if event in LOOKS and not is_open_already:
            folder = arguments[0] or os.curdir
            if folder not in harmless.IMPORT_FOLDERS:
                self.require_readable(folder)
        if event == "os.truncate":
            if arguments[1] >= MAX_DISK:
                self.refuse(f"save more than {MAX_DISK // 10**6} MB")
            if is_open_already:  # for writing, so it is inside
                return
        for place in CHANGES.get(event, []):
            self.require_changeable(arguments[place])

    def answer_tcl(self, wish: str, path: str) -> str:
        """Return why Tcl may not "read" or "change" a path, or "" if it may."""
        try:
            if wish == "read":
                self.require_readable(path)
            elif wish == "change" and not path.startswith("~"):  # Tcl 8 expands that
                self.require_changeable(path)
            else:
                self.refuse(CHANGE if wish == "change" else f"use Tcl's `{wish}`")
        except (OSError, ValueError) as refusal:
            return str(refusal)
        return ""
