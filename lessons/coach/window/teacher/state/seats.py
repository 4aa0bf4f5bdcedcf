"""A seat is one line of the teacher's list, and all that choosing it shows."""

from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import rows as live
from coach.classroom.rows import Row
from coach.verdict.results import Picture

Piece = tuple[str, str]  # some text, and its tag
MOST_LINES = 60  # in one part of a record
NOW, PICTURES, MARK = "Now", "Pictures", "Mark"  # the views of a class


class Seat(NamedTuple):
    key: str  # the same after every refresh
    name: str
    cells: tuple[str, ...] = ()  # that follow the name in the list
    sign: str = ""
    summary: str = ""
    title: str = ""  # of a project or a remix
    record: tuple[Piece, ...] = ()
    path: Path = Path()  # of their file
    source: str = ""
    task: str = ""  # the one in hand
    tasks: tuple[str, ...] = ()  # of their lesson
    line: int = 0  # that is at fault
    own_code: tuple[str, ...] | None = None  # its names, if the file has been marked
    picture: Picture | None = None
    no_picture: str = "No picture yet"  # what stands in its place
    is_a_game: bool = False
    work: Path | None = None  # their work folder, if the file is in one
    names: tuple[str, ...] = ()  # any that the projector must not show
    seen: live.Row | None = None
    marked: Row | None = None


class Section(NamedTuple):
    heading: str
    seats: list[Seat]
    is_urgent: bool = False


def seats_in(sections: list[Section]) -> list[Seat]:
    return [seat for section in sections for seat in section.seats]


def same_seat(old: Seat, seats: list[Seat]) -> Seat:
    """Return a seat as it is now, or the one that has its file, or the first.

    Once a file is settled, the next to settle comes up. After the last, the file stays
    in sight, so that digits which are meant for it mark nobody else.
    """
    same = [seat for seat in seats if seat.key == old.key]
    if old.marked:
        place = old.marked.file.hand_in.place
        was_settled = old.marked.student.is_settled
        for seat in seats:
            if seat.marked:
                student = seat.marked.student
                are_unsettled = not (student.is_settled or was_settled)
                if are_unsettled or place in [each.place for each in student.hand_ins]:
                    same.append(seat)
    same += [seat for seat in seats if old.work and seat.path == old.path]
    return next(iter(same or seats), Seat("", ""))


def titled(heading: str, lines: list[str]) -> list[Piece]:
    """Return one part of a record, or nothing if it has no lines."""
    body = [(f"{line}\n", "") for line in lines[:MOST_LINES] if line]
    if len(lines) > MOST_LINES:
        body.append((f"And {len(lines) - MOST_LINES:,} more.\n", ""))
    return [(f"{heading}\n", "heading"), *body] if body else []
