"""The rubric, which the manual and the marking both show, and a teacher's mark."""

from collections.abc import Mapping
from typing import NamedTuple

LEVELS = ("Not shown", "Starting", "Secure", "Strong")  # a level is its place here


class Criterion(NamedTuple):
    name: str  # marks are stored under it
    weight: int
    starting: str
    secure: str
    strong: str

    def words_for(self, level: int) -> str:
        return ("Nothing to show yet.", self.starting, self.secure, self.strong)[level]


RUBRIC = (
    Criterion(
        "Works",
        weight=2,
        starting="The program runs, and some tasks pass.",
        secure="Most of the tasks that were set pass.",
        strong="Every task that was set passes, and the game plays.",
    ),
    Criterion(
        "Understands",
        weight=4,
        starting="Gets a third of the paper test right.",
        secure="Gets two thirds of it right.",
        strong="Gets nearly all of it right, and can say why a line is needed.",
    ),
    Criterion(
        "Changes",
        weight=3,
        starting="Changes a constant, and predicts the effect.",
        secure="Completes a challenge, and the checks still pass.",
        strong="Designs a new rule, builds it and tests its edge cases.",
    ),
    Criterion(
        "Writes clearly",
        weight=1,
        starting="The code can be followed with help.",
        secure="Names say what things are.",
        strong="No repeats; comments say why; rules stay apart from drawing.",
    ),
)


class Mark(NamedTuple):
    """What a teacher says of one student's work on one course."""

    levels: Mapping[str, int] = {}  # by criterion; one that is not marked is left out
    comment: str = ""

    @property
    def is_blank(self) -> bool:
        return not self.levels and not self.comment

    @property
    def given(self) -> dict[Criterion, int]:
        return {c: self.levels[c.name] for c in RUBRIC if c.name in self.levels}

    @property
    def total(self) -> int:
        return sum(each.weight * level for each, level in self.given.items())

    @property
    def out_of(self) -> int:
        """The most that the criteria which were marked could earn."""
        return sum(each.weight * (len(LEVELS) - 1) for each in self.given)
