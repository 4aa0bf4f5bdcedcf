"""A program with its result, and the badges that its lessons earn. No Tk here.

A badge is one of the states in `verdict/standing.py`, or else NOW.
"""

from typing import NamedTuple

from coach.source.program import Program
from coach.verdict.results import FAILED, CannotCheck, Result
from coach.verdict.standing import NOT_STARTED, PART_DONE, Standing, standing_of

NOW = "now"  # the badge that says "you are here"
HAND = "hand up"  # the badge of a student who has asked for help
UNFINISHED = (FAILED, NOT_STARTED, PART_DONE)
NO_RESULT = Result([], CannotCheck("They have not been started yet."))


class Progress(NamedTuple):
    program: Program  # at lesson 0, if the course has not been begun
    result: Result = NO_RESULT

    @property
    def standing(self) -> Standing:
        return standing_of(self.program, self.result)

    def lesson_badges(self) -> list[str]:
        """Return a badge for each lesson. The one in hand waits until all passes."""
        standing = self.standing
        badges = []
        for lesson in self.program.kind.lessons:
            badge = standing.state_of(lesson)
            if lesson.number == self.program.number and not self.result.passed:
                badge = NOW
            elif lesson.number < self.program.number and badge in UNFINISHED:
                badge = FAILED
            badges.append(badge)
        return badges
