"""What a child is asked to judge, and the news that it sends back as it goes."""

from typing import NamedTuple

from coach.verdict.results import Failure, Picture

# Steps that are not checks. A check's step is named after its lesson and its name.
LOADING, KNOCK_ON, PLAYING, DRAWING = "loading", "knock-on", "playing", "drawing"


class StepBegun(NamedTuple):
    """If the child dies now, this step is to blame."""

    step: str


class StepOver(NamedTuple):
    step: str
    state: str
    failure: Failure | None = None


class Planned(NamedTuple):
    """One check that is going to be run."""

    lesson: int
    task: str
    name: str

    @property
    def step(self) -> str:
        return f"{self.lesson} {self.name}"


class Plan(NamedTuple):
    checks: list[Planned]


class Problem(NamedTuple):
    """Something is wrong with the file as a whole."""

    failure: Failure


class OwnLessonOver(NamedTuple):
    """The file's own lesson has been checked, and the earlier ones are to come."""


class KnockOn(NamedTuple):
    """So many lessons fail only because they call the next one's code."""

    lessons: int


class Shown(NamedTuple):
    picture: Picture | None


class Remarks(NamedTuple):
    tips: tuple[str, ...]
    allowed: tuple[str, ...]


class GaveUp(NamedTuple):
    """The child is about to end, as it cannot get out of the step that it is in."""

    failure: Failure
    stopped: dict[str, Failure]  # the functions for which the next need not wait


class Past(NamedTuple):
    """What is known of how a file came to be as it is. Corrections go by it."""

    worked: tuple[str, ...] = ()  # each task's text, from when it last passed
    editing: str = ""  # the function that was last typed in


NO_PAST = Past()


class Request(NamedTuple):
    lessons: list[int]
    picture: bool
    # What an earlier child found out, before it died.
    over: dict[str, StepOver]
    stopped: dict[str, Failure]
    past: Past = NO_PAST
