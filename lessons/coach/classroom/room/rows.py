"""One student's row in the view of a class, and the order of the rows."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from coach.classroom.names import alphabetical
from coach.verdict.challenges import Ticks
from coach.verdict.meaning import State
from coach.verdict.results import Picture
from coach.verdict.trouble import Trouble
from coach.work import facts
from coach.work.facts import Fact
from coach.work.facts.challenges import ticks
from words import plural

STUCK_SECONDS = 5 * 60  # with no progress, before somebody needs help
AWAY_SECONDS = 45 * 60  # with no sign of them, before they have left the room
AT_REST = (State.LESSON_DONE.name, State.RUNS.name)


class Row(NamedTuple):
    """All but `login` and `work` may be empty. Times are in seconds since 1970."""

    login: str  # the name of their folder
    work: Path
    name: str = ""
    course: str = ""  # or the project or remix, whichever they saved last
    lesson: int = 0
    task: str = ""
    state: str = ""  # the name of the State that they last saw
    message: str = ""
    advice: str = ""  # the message, without its heading
    trouble: Trouble | None = None
    line: int = 0  # that the message is about
    progressed: float = 0  # when a task first passed, or they began a lesson
    arrived: float = 0  # when they sat down to this spell of work
    active: float = 0  # when they last did anything
    hand: float = 0  # when it went up
    facts: Sequence[Fact] = ()
    source: str = ""
    picture: Picture | None = None
    problem: str = ""  # what could not be read

    @property
    def hints(self) -> int:
        """How many they have opened for the task in hand."""
        here = [each for each in self.facts if each.lesson == self.lesson]
        return sum(each.fact == facts.HINT and each.task == self.task for each in here)

    @property
    def challenges(self) -> Ticks:
        """Those that they have ticked, in any lesson of the course."""
        return ticks(self.facts)

    def is_here(self, now: float) -> bool:
        return bool(self.hand) or now - self.active < AWAY_SECONDS

    def waited(self, now: float) -> float:
        """Return the seconds since their last progress, counting only this sitting."""
        return max(0, now - max(self.progressed, self.arrived))

    def progress(self, now: float) -> str:
        if not self.course:
            return ""
        return f"{int(self.waited(now) // 60)} min" if self.is_here(now) else "away"

    def needs_help(self, now: float) -> bool:
        is_at_a_task = bool(self.lesson) and self.state not in AT_REST
        is_stuck = is_at_a_task and self.waited(now) >= STUCK_SECONDS
        return bool(self.hand) or (is_stuck and self.is_here(now))


class Group(NamedTuple):
    needs_help: bool
    trouble: Trouble | None  # that they all have, if they need help and it is known
    rows: list[Row]

    @property
    def heading(self) -> str:
        if not self.needs_help:
            return "Everyone else"
        who = f"{plural(len(self.rows), 'student')} to help"
        if not self.trouble:
            return who
        about = [part for part in (self.trouble.task, self.trouble.error) if part]
        return f"{who}: {', '.join(about) or 'the whole program'}"


def grouped(rows: list[Row], now: float) -> list[Group]:
    """Return those who need help, by their trouble, and then everybody else by name.

    Hands come first, in the order that they went up, and then the longest waits.
    """

    def urgency(row: Row) -> tuple[bool, float, float]:
        return not row.hand, row.hand, -row.waited(now)

    by_trouble = defaultdict(list)
    for row in sorted(rows, key=urgency):
        if row.needs_help(now):
            is_a_tasks = row.trouble and row.trouble.task  # so its course matters
            by_trouble[row.course if is_a_tasks else "", row.trouble].append(row)
    groups = [Group(True, same[0].trouble, same) for same in by_trouble.values()]
    others = [row for row in rows if not row.needs_help(now)]
    if others:
        others.sort(key=lambda row: alphabetical(row.name or row.login))
        groups.append(Group(False, None, others))
    return groups
