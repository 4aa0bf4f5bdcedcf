"""Notice typing that is about to be wiped out, so that the history can keep it."""

import os
import re
from collections import Counter, deque

MOST_LOST = 8  # words and signs that can go without a version being kept: a short line


def words_in(lines: Counter[str]) -> Counter[str]:
    return Counter(re.findall(r"\w+|\S", "\n".join(lines.elements())))


def words_lost(before: str, after: str) -> int:
    """Only lines that differ are searched, as keys wait while a search goes on."""
    old = Counter(before.split("\n"))
    new = Counter(after.split("\n"))
    return (words_in(old - new) - words_in(new - old)).total()


def only_removes(before: str, after: str) -> bool:
    """Return True if `after` is `before` with one piece taken out."""
    if len(after) > len(before):
        return False
    same = len(os.path.commonprefix([before, after]))
    return before.endswith(after[same:])


class Erasures:
    """The window's thread calls `edited`, and the disk's thread calls `take`."""

    def __init__(self) -> None:
        self.edits: deque[tuple[str, str]] = deque()
        self.latest = ""
        self.fullest = ""  # the text after the last edit that added something

    def edited(self, before: str, after: str) -> None:
        self.edits.append((before, after))

    def take(self) -> list[str]:
        """Return the texts that have lost a lot since the last call, oldest first.

        They may have lost it all at once, or a key at a time.
        """
        erased = []
        while self.edits:
            before, after = self.edits.popleft()
            if before != self.latest:  # it came from the file, not from the keys
                self.fullest = before
            lost = words_lost(self.fullest, after)
            if lost > MOST_LOST or (lost and not after.strip()):
                erased.append(self.fullest)
                self.fullest = ""
            if not only_removes(before, after):
                self.fullest = after
            self.latest = after
        return erased
