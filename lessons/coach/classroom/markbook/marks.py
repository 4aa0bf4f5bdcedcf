"""marks.json: each mark, with the work that it was given for.

Work is known by three things: whose it is, which file it is, and its text. A mark stays
with it while any two are the same. So it follows a file to another owner or another
name, and outlasts a change to the text, but it never passes to other work.
"""

import json
from pathlib import Path
from typing import Any, NamedTuple

from coach.classroom.markbook import save
from coach.classroom.names import spellings, squeezed
from coach.classroom.rubric import LEVELS, Mark
from coach.course import Refusal


class Work(NamedTuple):
    game: str
    student: str  # their name
    place: str  # of the file
    account: str  # which all their files come from, if there is one
    fingerprint: str  # of its text
    is_shared: bool  # with partners, who each have a mark of their own


class Given(NamedTuple):
    id: str  # which stays the same when the mark is changed
    work: Work
    mark: Mark


def likeness(marked: Work, work: Work) -> int:
    """Return how surely `work` is what was marked. At 0, it is not."""
    same_account = bool(work.account) and marked.account == work.account
    same_file = same_account or marked.place == work.place
    same_text = marked.fingerprint == work.fingerprint
    same_student = marked.student == work.student
    if same_file and marked.student in marked.place:  # as it is named with no roster
        label = squeezed(marked.student)
        same_student |= any(name in label for name in spellings(work.student))
    is_personal = marked.is_shared or work.is_shared
    if marked.game != work.game or (is_personal and not same_student):
        return 0
    if same_file and same_text:
        return 4 if same_student else 3
    if same_account or (same_file and same_student):
        return 2
    return 1 if same_student and same_text else 0


def share_out(marks: list[Given], works: list[Work]) -> dict[int, Given]:
    """Return the mark of each of `works` that has one, by its index.

    No mark goes to two. The surest go first, and then the latest.
    """
    pairs = [
        (sureness, order, index)
        for order, given in enumerate(marks)
        for index, work in enumerate(works)
        if (sureness := likeness(given.work, work))
    ]
    found: dict[int, Given] = {}
    for _, order, index in sorted(pairs, reverse=True):
        if index not in found and marks[order] not in found.values():
            found[index] = marks[order]
    return found


class Marks:
    """The marks in a markbook, by their ids."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.saved = self.read()

    def read(self) -> dict[str, Given]:
        """A damaged file is refused, so that the next mark cannot be saved over it."""
        try:
            found = json.loads(self.path.read_bytes()) if self.path.exists() else []
            return {given.id: given for given in map(given_from, found)}
        except (OSError, ValueError, TypeError, LookupError, AttributeError) as error:
            raise Refusal(
                f"The marks in {self.path} cannot be read: {error}. Mend that file, "
                "or rename it to begin again."
            ) from None

    def put(self, given: Given) -> None:
        """Save one mark now. Raises Refusal."""
        saved = self.read()  # another window may have added to them
        saved[given.id] = given
        entries = [
            {"id": each.id, "work": each.work._asdict(), **each.mark._asdict()}
            for each in saved.values()
            if not each.mark.is_blank
        ]
        save(self.path, json.dumps(entries, indent=1) + "\n")
        self.saved = saved


def given_from(entry: dict[str, Any]) -> Given:
    for level in entry["levels"].values():
        if not isinstance(level, int) or not 0 <= level < len(LEVELS):
            raise ValueError(f"a level is from 0 to {len(LEVELS) - 1}, not {level!r}")
    mark = Mark(entry["levels"], entry["comment"].strip())
    return Given(entry["id"], Work(**entry["work"]), mark)
