"""Which of the files beside a program it might use."""

import itertools
import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from coach.source.program import COMMENT, Program
from coach.source.recognise import game_of

MAX_LISTED = 20_000
MAX_TEXT = 1_000_000  # bytes that are read of each module
TEXTS = (".py", ".txt")
# What a game is made of. Marks, class lists and archives are other kinds of file.
PARTS = (*TEXTS, ".json", ".png", ".gif", ".ppm", ".pgm", ".ico", ".wav", ".mp3")

Entry = os.DirEntry[str]


def listing(folder: str | Path) -> list[Entry]:
    with suppress(OSError), os.scandir(folder) as entries:
        found = itertools.islice(entries, MAX_LISTED)
        return sorted(found, key=lambda entry: entry.name)
    return []


def all_in(entry: Entry) -> Iterator[Entry]:
    """Yield a file or folder, and all that is in it."""
    yield entry
    if entry.is_dir(follow_symlinks=False):
        for inner in listing(entry.path):
            yield from all_in(inner)


def text_of(entry: Entry) -> str:
    if entry.is_file():
        with suppress(OSError), open(entry, "rb") as file:
            return file.read(MAX_TEXT).decode("utf-8-sig", "replace")
    return ""


def ending_of(entry: Entry) -> str:
    return Path(entry.name).suffix.casefold()


def beside(program: Program) -> list[Entry]:
    entries = listing(program.path.parent)
    return [entry for entry in entries if entry.name != program.path.name]


def mentioned(program: Program) -> Iterator[Entry]:
    """Yield the files and folders that the program might use, the likeliest first.

    That is what it or its own modules mention, by name or by ending, and anything that
    Python might import in place of one of its own modules.
    """
    left = {entry.name: entry for entry in beside(program)}
    texts, modules = [program.source], set(sys.stdlib_module_names)
    for text in texts:  # the list grows by each module that is imported
        for names in re.findall(r"\b(?:import|from) +([\w, ]+)", text):
            modules.update(re.findall(r"\w+", names))
        for name in [name for name in left if name.removesuffix(".py") in modules]:
            if name.endswith(".py") or os.path.exists(left[name].path + "/__init__.py"):
                texts.append(text_of(left[name]))
                yield left.pop(name)
    text = "\n".join(texts).casefold()
    quoted = set(re.split(r"[\"'/\\]", text))
    for name in [name for name in left if name.casefold() in quoted]:
        yield left.pop(name)
    words = set(re.findall(r"\w+", text))
    for name in sorted(left, key=lambda name: Path(name).stem.casefold() not in words):
        ending = ending_of(left[name])
        if ending not in ("", ".py") and ending in text and left[name].is_file():
            yield left[name]


def holds_work(entry: Entry) -> bool:
    """Return True if this is a Gridcade program, or a folder with one in it."""
    for each in itertools.islice(all_in(entry), MAX_LISTED):
        if ending_of(each) in TEXTS:
            text = text_of(each)
            if COMMENT.search(text) or game_of(text, ""):
                return True
    return False


def is_part_of_a_game(entry: Entry) -> bool:
    if entry.name.removesuffix(".py") in sys.stdlib_module_names:
        return False  # one student's `random.py` must not break the whole class
    return entry.is_dir() or ending_of(entry) in PARTS


def needed(program: Program) -> Iterator[Entry]:
    """Yield all that a student's own program might use."""
    for entry in mentioned(program):
        yield from all_in(entry)


def handed_in_with(program: Program) -> Iterator[Entry]:
    """Yield what a program that is being marked might use, but no classmate's work."""
    wanted = [entry for entry in mentioned(program) if entry.name != "backups"]
    if not wanted:
        return
    others = (entry for entry in beside(program) if entry.name != "backups")
    is_shared = any(map(holds_work, others))
    for entry in wanted:
        if is_shared and holds_work(entry):
            continue
        for each in all_in(entry):
            if not each.is_symlink() and (not is_shared or is_part_of_a_game(each)):
                yield each
