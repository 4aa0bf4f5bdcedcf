"""What a student and their teacher leave for each other in the student's folder.

.name.txt            what the student is called
.hand-up             there while their hand is up
comment-STEM.txt     what the teacher said about STEM.py

The names that begin with a dot are not copied when the work moves to another folder.
"""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import guarded
from coach.course import Refusal
from coach.source.program import text_in
from coach.work.facts.latest import one_line
from coach.work.folder import file_of
from coach.work.hand_in import MAX_NAME
from coach.work.history import fingerprint
from coach.work.saving import append, not_saved, write

NAME, HAND, COMMENT = ".name.txt", ".hand-up", "comment-"
HAND_SECONDS = 3600  # after which a hand that was left up has come down
LONGEST_COMMENT = 20_000  # letters
SMALL_FILE = 100_000  # bytes


class Comment(NamedTuple):
    about: str  # the name of their file
    text: str
    time: float
    is_new: bool

    @property
    def mark(self) -> str:
        """What stands for it in the list of those that have been read."""
        return str(fingerprint(f"{self.about} {self.time} {self.text}"))


def as_name(data: bytes) -> str:
    return one_line(data.decode("utf-8-sig", "replace"), MAX_NAME)


def name_in(work: Path) -> str:
    with suppress(OSError, ValueError):
        return as_name(guarded.read(work, work / NAME, SMALL_FILE))
    return ""


def save_name(work: Path, name: str) -> None:
    write(work / NAME, f"{name}\n")


def raise_hand(work: Path) -> None:
    write(work / HAND, "")


def lower_hand(work: Path) -> None:
    """The student or the teacher may do this. Raises OSError."""
    guarded.remove(work.parent, work / HAND)


def changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.lstat().st_mtime
    return 0


def hand_raised(work: Path) -> float:
    """Return when their hand went up, or 0 if it is down."""
    raised = changed_at(work / HAND)
    return raised if time.time() - raised < HAND_SECONDS else 0


def comment_file(work: Path, course: str) -> Path:
    return work / f"{COMMENT}{file_of(course, work).stem}.txt"


def returned_comment(work: Path, course: str) -> str:
    """Return the comment on a course that is in a student's folder now, if any."""
    with suppress(OSError, ValueError):
        return guarded.read(
            work.parent, comment_file(work, course), SMALL_FILE
        ).decode()
    return ""


def return_comment(work: Path, course: str, text: str) -> None:
    """Put a comment on a course or a project in a student's folder. Raises Refusal.

    It takes the place of the last one on that file. No text takes that away.
    """
    if len(text) > LONGEST_COMMENT:
        raise Refusal(f"A comment may have up to {LONGEST_COMMENT:,} letters.")
    path = comment_file(work, course)
    try:
        if text.strip():
            guarded.write(work.parent, path, text.encode(errors="replace"))
        else:
            guarded.remove(work.parent, path)
    except OSError as error:
        raise not_saved(path, error) from None


def read_list(work: Path) -> Path:
    return work / "backups" / "comments-read.txt"


def comments_in(work: Path) -> list[Comment]:
    """Return the teacher's comments, newest first."""
    marks = text_in(read_list(work)).split()
    found = []
    for path in work.glob(f"{COMMENT}*.txt"):
        with suppress(OSError, ValueError):
            text = guarded.read(work, path, SMALL_FILE).decode("utf-8-sig", "replace")
            about = f"{path.stem.removeprefix(COMMENT)}.py"
            text = "\n".join(text.strip().splitlines())
            comment = Comment(about, text, path.stat().st_mtime, is_new=False)
            found.append(comment._replace(is_new=comment.mark not in marks))
    return sorted(found, key=lambda comment: -comment.time)


def mark_as_read(work: Path, comments: list[Comment]) -> None:
    for comment in comments:
        if comment.is_new:
            append(read_list(work), comment.mark, under=work)
