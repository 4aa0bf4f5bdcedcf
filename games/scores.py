"""Best scores, kept in the user's own folder.

Each mode has a folder, and each record is a new file in it holding one whole
number. No file is ever rewritten, so neither a crash nor a second window can
spoil a record, and nothing needs a lock.
"""

import os
import sys
from contextlib import suppress

MAX_BYTES = 100


def folder(mode: str) -> str:
    """Return the folder that holds the records of `mode`, like "tetris-modern"."""
    variable = "APPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"
    data = os.environ.get(variable) or os.path.expanduser("~/.local/share")
    return os.path.join(data, "gridcade", "scores", mode)


def read_record(path: str) -> int | None:
    """Return the number in a file. A damaged file is set aside under a new name."""
    with suppress(OSError):
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES)
        text = data.decode("utf-8-sig", "replace").strip()
        if text.isdecimal() and len(data) < MAX_BYTES:
            return int(text)
        os.rename(path, f"{path}.{os.urandom(4).hex()}.damaged")
    return None


def best(mode: str, lowest_wins: bool = False) -> int | None:
    """Return the best record of `mode`, or None if there is none."""
    try:
        names = [name for name in os.listdir(folder(mode)) if name.endswith(".txt")]
    except OSError:
        return None
    found = [read_record(os.path.join(folder(mode), name)) for name in names]
    records = [record for record in found if record is not None]
    return (min if lowest_wins else max)(records, default=None)


def beats(result: int, record: int | None, lowest_wins: bool = False) -> bool:
    """Return True if `result` is better than `record`. No points is no record."""
    if lowest_wins:
        return record is None or result < record
    return result > (record or 0)


def save(mode: str, result: int) -> None:
    """Add a record, whole or not at all. Raise OSError if it cannot be kept."""
    os.makedirs(folder(mode), exist_ok=True)
    path = os.path.join(folder(mode), os.urandom(8).hex())
    try:
        with open(path + ".part", "x", encoding="utf-8") as file:
            file.write(f"{result}\n")
            file.flush()
            os.fsync(file.fileno())
        os.rename(path + ".part", path + ".txt")
    finally:
        with suppress(OSError):
            os.remove(path + ".part")
