"""Write a file whole or not at all, and say plainly why when it cannot be done.

A folder that is missing may be on a drive that was pulled out, so no write makes one
unless it is asked to.
"""

import os
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from coach.source.program import Refusal

RETRIES = 10  # scanners and sync clients hold a file for a moment, on Windows
RETRY_SECONDS = 0.05
UMASK = threading.Lock()  # as the whole process has only one


class CannotSave(Refusal):
    """A folder is read-only or full, or a file is held. What it had is as it was."""


class FileInUse(CannotSave):
    """The folder can be written, but this file in it cannot be replaced."""


class FolderGone(CannotSave):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"The folder {folder} has gone. Is its drive plugged in?")


def not_saved(path: Path, error: OSError) -> CannotSave:
    return CannotSave(f"Could not save {path}: {error.strerror}.")


def require_folder(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise FolderGone(folder)


@contextmanager
def making_in(folder: Path) -> Iterator[None]:
    """Let a folder's group read what is made in it, if the folder is set-group-id.

    That is how a teacher reads a student's work, however strict the student's umask.
    """
    if not folder.stat().st_mode & stat.S_ISGID:
        yield
        return
    with UMASK:
        umask = os.umask(0o077)
        try:
            os.umask(umask & ~0o050)
            yield
        finally:
            os.umask(umask)


def make_folder(folder: Path, under: Path | None = None) -> None:
    """Make a folder and those above it, but only as far up as `under`."""
    try:
        if under is None:
            folder.mkdir(parents=True, exist_ok=True)
            return
        require_folder(under)
        for name in folder.relative_to(under).parts:
            under = under / name
            if not under.is_dir():
                with making_in(under.parent):
                    under.mkdir(exist_ok=True)
    except OSError as error:
        raise CannotSave(f"Could not save in {folder}: {error.strerror}.") from None


def draft_in(folder: Path) -> Path:
    return folder / f".gridcade-{os.urandom(4).hex()}.tmp"


def require_writable(folder: Path) -> None:
    """Try the folder for real: on Windows, `os.access` errs and `tempfile` hangs."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (draft := draft_in(folder)).touch(exist_ok=False)
        draft.unlink()
    except OSError as error:
        raise CannotSave(f"You cannot save in {folder}: {error.strerror}.") from None


def put(path: Path, data: bytes, mode: str) -> None:
    """Write `data` and wait until it is on the disk."""
    with making_in(path.parent):
        file = open(path, mode)
    with file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def swap(draft: Path, target: Path) -> None:
    for _ in range(RETRIES):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(RETRY_SECONDS)
    raise FileInUse(
        f"Could not save {target}: another program has it open, or it is read-only. "
        "Close it there, and try again."
    )


def write(path: Path, content: str | bytes, under: Path | None = None) -> None:
    """Write a file so that it holds its old content or the new, whatever happens.

    Any folders that are missing between `under` and the file are made.
    """
    make_folder(path.parent, under or path.parent)
    if isinstance(content, str):
        content = content.replace("\n", os.linesep).encode("utf-8")
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = draft_in(target.parent)
    try:
        put(draft, content, "xb")
        with suppress(OSError):  # there may be no old file, or no permissions to copy
            draft.chmod(target.stat().st_mode | 0o200)
        swap(draft, target)
    except OSError as error:
        raise not_saved(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def append(path: Path, line: str, under: Path) -> None:
    """Add a line to a file. One that a crash cuts short cannot spoil the next."""
    make_folder(path.parent, under)
    try:
        put(path, f"\n{line}".encode(), "ab")
    except OSError as error:
        raise not_saved(path, error) from None
