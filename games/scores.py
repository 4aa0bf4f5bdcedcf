"""The top ten of each mode, kept in the user's own folder.

Each mode has a folder, and each record is a new file in it holding one whole
number. Initials go in the file's name. No file is ever rewritten, so neither a
crash nor a second window can spoil a record, and nothing needs a lock.
"""

import os
import re
import sys
from contextlib import suppress
from typing import NamedTuple

MAX_BYTES = 100
PLACES = 10
MAX_INITIALS = 3


class Entry(NamedTuple):
    result: int
    initials: str  # "" if there are none
    name: str  # its file's name, up to the initials
    saved: int  # when, so that the first to reach a result stays ahead


def data_folder() -> str:
    variable = "APPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"
    data = os.environ.get(variable) or os.path.expanduser("~/.local/share")
    return os.path.join(data, "gridcade")


def folder(mode: str) -> str:
    """Return the folder that holds the records of `mode`, like "tetris-modern"."""
    return os.path.join(data_folder(), "scores", mode)


def files_in(path: str) -> list[str]:
    try:
        return os.listdir(path)
    except OSError:
        return []


def as_initials(text: object) -> str:
    """Return `text` if it is one to three capital letters, and otherwise ""."""
    if isinstance(text, str) and re.fullmatch("[A-Z]+", text):
        return text if len(text) <= MAX_INITIALS else ""
    return ""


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


def top_ten(mode: str, lowest_wins: bool = False) -> list[Entry]:
    """Return the best records of `mode`, best first. The others stay in the folder."""
    entries = []
    for file in files_in(folder(mode)):
        path = os.path.join(folder(mode), file)
        result = read_record(path) if file.endswith(".txt") else None
        if result is not None:
            name, _, initials = file.removesuffix(".txt").partition("-")
            with suppress(OSError):  # another window has just added its initials
                saved = os.stat(path).st_mtime_ns
                entries.append(Entry(result, as_initials(initials), name, saved))
    entries.sort(key=lambda entry: (entry.saved, entry.name))
    entries.sort(key=lambda entry: entry.result, reverse=not lowest_wins)
    return entries[:PLACES]


def best(mode: str, lowest_wins: bool = False) -> int | None:
    """Return the best record of `mode`, or None if there is none."""
    entries = top_ten(mode, lowest_wins)
    return entries[0].result if entries else None


def beats(result: int, record: int | None, lowest_wins: bool = False) -> bool:
    """Return True if `result` is better than `record`. No points is no record."""
    if lowest_wins:
        return record is None or result < record
    return result > (record or 0)


def save(mode: str, result: int) -> str:
    """Add a record, whole or not at all, and return its name. Or raise OSError."""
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
    return os.path.basename(path)


def sign(mode: str, name: str, initials: str) -> None:
    """Add initials to the record that `save` called `name`, or raise OSError."""
    path = os.path.join(folder(mode), name)
    os.rename(f"{path}.txt", f"{path}-{as_initials(initials)}.txt")


def add_game(mode: str, won: bool) -> None:
    """Count a game, as an empty file of its own, or raise OSError."""
    games = os.path.join(folder(mode), "games")
    os.makedirs(games, exist_ok=True)
    name = os.urandom(8).hex() + (".won" if won else ".played")
    open(os.path.join(games, name), "xb").close()


def count_games(mode: str) -> tuple[int, int]:
    """Return how many games of `mode` have been won, and how many played."""
    files = files_in(os.path.join(folder(mode), "games"))
    endings = [file.rpartition(".")[2] for file in files]
    return endings.count("won"), endings.count("won") + endings.count("played")
