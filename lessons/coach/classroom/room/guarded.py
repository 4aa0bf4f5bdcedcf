"""Read and write in a student's folder, which they control, and follow no link out.

Each step down is opened from the one above, so a link that is swapped in meanwhile is
refused too. Windows cannot do that, so there each step is looked at first.
"""

import errno
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from coach.work.saving import draft_in

# A pipe must not make the reader wait.
FLAGS = sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
LINK_TAG = 0x20000000  # in the tag of each kind of link that Windows has


def is_link(path: Path) -> bool:
    """Return True for a symbolic link, or one of Windows's junctions."""
    found = path.lstat()
    tag = getattr(found, "st_reparse_tag", 0)
    return stat.S_ISLNK(found.st_mode) or bool(tag & LINK_TAG)


@contextmanager
def reached(top: Path, path: Path) -> Iterator[tuple[Path, int | None]]:
    """Yield what to call `path`, and the `dir_fd` for that. Only `top` is trusted."""
    with ExitStack() as opened:
        folder, above = top, None
        for name in path.parent.relative_to(top).parts:
            folder = folder / name
            if is_link(folder):
                raise OSError(errno.ELOOP, "it is behind a link, which is not followed")
            if sys.platform != "win32":
                step = folder if above is None else name
                above = os.open(step, FLAGS | os.O_DIRECTORY, dir_fd=above)
                opened.callback(os.close, above)
        yield (path if above is None else Path(path.name)), above


def read(top: Path, path: Path, limit: int) -> bytes:
    """Return a plain file of up to `limit` bytes. Raises OSError or ValueError."""
    with reached(top, path) as (name, above):
        if is_link(path):
            raise ValueError("it is a link, which is not followed")
        handle = os.open(name, FLAGS, dir_fd=above)
    try:
        if not stat.S_ISREG(os.fstat(handle).st_mode):
            raise ValueError("it is not a file")
        with open(handle, "rb", closefd=False) as file:
            data = file.read(min(limit, os.fstat(handle).st_size) + 1)
    finally:
        os.close(handle)
    if len(data) > limit:
        raise ValueError(f"it is over the limit of {limit:,} bytes")
    return data


def write(top: Path, path: Path, data: bytes) -> None:
    """Write a file whole. A link in its place is replaced. Raises OSError."""
    with reached(top, path) as (name, above):
        draft = draft_in(name.parent)
        handle = os.open(
            draft, FLAGS | os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=above
        )
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
                if sys.platform != "win32":
                    with suppress(OSError):  # the drive has no permissions
                        os.fchmod(handle, 0o644)  # for the folder's owner to read
            os.replace(draft, name, src_dir_fd=above, dst_dir_fd=above)
        finally:
            with suppress(OSError):
                os.unlink(draft, dir_fd=above)


def remove(top: Path, path: Path) -> None:
    with suppress(FileNotFoundError), reached(top, path) as (name, above):
        os.unlink(name, dir_fd=above)
