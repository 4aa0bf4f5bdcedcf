"""Know a work folder again, whatever its path is now and whatever else has that path.

Two memory sticks may take turns at one drive letter, and one stick may come back under
another. So each time that a file is opened, a random mark is added to a list in its
folder. A folder that has the mark is that folder, or a copy that was made since. One
fixed mark would not do, as a whole class's folders may begin as copies of one.
"""

import os
from contextlib import suppress
from pathlib import Path

from coach.work.saving import CannotSave, append


def list_of(work: Path) -> Path:
    return work / "backups" / "visits.txt"


def marks_in(work: Path) -> list[str]:
    with suppress(FileNotFoundError, NotADirectoryError):
        return list_of(work).read_text(encoding="ascii", errors="replace").split()
    return []


def leave_mark(work: Path, mark: str = "") -> str:
    """Mark a folder, with a new mark unless one is given. Return the mark.

    A folder that is full or read-only goes by its latest mark, or "" if it has none.
    """
    mark = mark or os.urandom(8).hex()
    with suppress(CannotSave):
        append(list_of(work), mark, under=work)
        return mark
    with suppress(OSError, IndexError):
        return marks_in(work)[-1]
    return ""
