"""Reach into a student's folder for their teacher, who can trust nothing in it."""

from coach.classroom.gather import read_in
from coach.classroom.room import guarded
from coach.course import Refusal
from coach.play.running import Launch
from coach.window.teacher.state.seats import Seat
from coach.work import history
from coach.work.facts import LAST_TIME
from coach.work.facts.latest import one_line
from coach.work.history import Version

MOST_VERSIONS = 2000  # the newest are shown
MOST_LINES = 5000  # in a version, as comparing longer ones would hold up the window


def is_sound(version: Version) -> bool:
    try:
        len(version.passed or [])
        is_short = version.source.count("\n") < MOST_LINES
        return is_short and 0 <= version.time < LAST_TIME
    except (TypeError, ValueError, LookupError, AttributeError):
        return False


def versions_of(seat: Seat) -> list[Version]:
    """Raises Refusal if there are none."""
    log = read_in(seat.work, history.log_of(seat.path)) if seat.work else b""
    try:
        found = history.versions_in(log, [])[-MOST_VERSIONS:]
    except (LookupError, AttributeError, RecursionError):
        found = []
    versions = [
        each._replace(number=number, why=one_line(each.why))
        for number, each in enumerate(filter(is_sound, found), start=1)
    ]
    if not versions:
        raise Refusal(f"{seat.name} has no history that can be read.")
    return versions


def launch_of(seat: Seat) -> Launch:
    """A game may use the files beside it, so their folder must still be their own."""
    if seat.work and guarded.is_link(seat.work):
        raise Refusal(f"{seat.name}'s folder is a link now, which is not followed.")
    return Launch(str(seat.path), seat.source)
