"""Which of a student's files is the newest. Copying resets dates, so none is used."""

import functools
import re
from typing import Any

from coach.classroom.downloads import CANVAS, TEAMS, download_of
from coach.classroom.gather import HandIn
from coach.classroom.marking import Marked
from coach.source.program import COMMENT

TIME = re.compile(r"\) at (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)")  # which Hand in writes


def time_handed_in(hand_in: HandIn) -> str:
    """Return the time in its lesson comment, which sorts as text, or ""."""
    comment = COMMENT.search(hand_in.program.source)
    time = TIME.search(comment[0]) if comment else None
    return time[1] if time else ""


@functools.lru_cache(maxsize=1000)
def clues(hand_in: HandIn) -> dict[object, Any]:
    """Return a file's place in each order that it is known to be in, surest first."""
    found: dict[object, Any] = {}
    place = hand_in.place
    download = download_of(place)
    if download and download.account.system == TEAMS:
        found[download.account, download.file] = download.upload
    if hand_in.code:
        # Hand in saves Ada_snake.py, then Ada_snake_2.py, and so on.
        stem = re.escape(hand_in.program.kind.stem)
        copy = rf"(?P<name>.+_{stem})(_(?P<number>\d+))?\.py"
        if found_copy := re.fullmatch(copy, str(place)):
            found[hand_in.code, found_copy["name"]] = int(found_copy["number"] or 1)
        # The copies that lie in a work folder were made from its game file.
        if hand_in.is_work_file:
            found[hand_in.code, place.parent] = 1
        elif place.parent.name == "hand-in":
            found[hand_in.code, place.parent.parent] = 0
    time = time_handed_in(hand_in)
    if time and not hand_in.is_work_file:
        found["handed in at"] = time  # by a clock that may be wrong
    if download and download.account.system == CANVAS:
        found[download.account] = download.upload  # files sent together differ too
    return found


def is_older(one: Marked, other: Marked) -> bool:
    """Go by the surest clue that both files have, and in which they differ."""
    theirs = clues(other.hand_in)
    for order, mine in clues(one.hand_in).items():
        if order in theirs and mine != theirs[order]:
            return bool(mine < theirs[order])
    return False


def likelihood(file: Marked) -> tuple[bool, int, int]:
    """The file that they work in outranks a stray copy, and then the furthest on."""
    is_live = file.hand_in.is_work_file and not download_of(file.hand_in.place)
    return is_live, file.lesson.number, file.points


def code_of(file: Marked) -> str:
    return COMMENT.sub("", file.program.source)


class Versions:
    """One student's files for one course.

    `file` is the newest. If nothing says which that is, it is the likeliest, and the
    others that might be are its `rivals`.
    """

    def __init__(self, files: list[Marked]) -> None:
        newest = [a for a in files if not any(is_older(a, b) for b in files)] or files
        self.file = max(newest, key=likelihood)
        self.rivals = [each for each in newest if code_of(each) != code_of(self.file)]
        likeliest = [self.file, *self.rivals]
        self.older = [each for each in files if each not in likeliest]
        self.best = max(likeliest + self.older, key=lambda each: each.points)
