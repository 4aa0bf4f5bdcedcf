"""Copy a student's work to another folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from coach.source.program import Refusal
from coach.work.folder import backups_of
from coach.work.saving import make_folder, require_folder, write

# A work folder may be a whole home drive, which nobody meant to copy.
MOST_ITEMS = 2000  # files and folders
MOST_MEGABYTES = 200


def contents(folder: Path, left_out: set[Path]) -> Iterator[Path]:
    """Yield all that is worth copying in a folder, each folder before what it holds."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__" or path in left_out:
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and path.resolve() == path:  # a link may lead anywhere
            yield path
            yield from contents(path, left_out)


def to_copy(work: Path, destination: Path) -> list[Path]:
    """Return what to copy, relative to `work`. Raise Refusal if it is too much."""
    left_out = {destination}
    for theirs in destination.glob("*.*"):
        # A file that is there already must not get the history of a different one.
        ours = work / theirs.name
        if theirs.is_file() and ours.is_file():
            if theirs.read_bytes() != ours.read_bytes():
                left_out.add(backups_of(ours))
    found, size = [], 0
    for path in contents(work, left_out):
        found.append(path.relative_to(work))
        if path.is_file():
            size += path.stat().st_size
        if len(found) > MOST_ITEMS or size > MOST_MEGABYTES * 1_000_000:
            raise Refusal(
                f"{work} holds too much to copy: the limit is {MOST_ITEMS:,} files and "
                f"folders, and {MOST_MEGABYTES} MB. Nothing was copied. Copy what you "
                "need yourself, with its backups folder, and then change folder again."
            )
    return found


def copy_work(work: Path, destination: Path) -> None:
    """Copy a work folder's files, subfolders and histories. Overwrite nothing."""
    require_folder(work)
    work, destination = work.resolve(), destination.resolve()
    for name in to_copy(work, destination):
        original, copy = work / name, destination / name
        if original.is_dir():
            make_folder(copy, under=destination)
        elif not os.path.lexists(copy):
            write(copy, original.read_bytes())
