"""What a course may add to the stepper. Its stepping.py calls this STEPPING."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from coach.course import extra
from coach.trace.board_now import BoardNow
from coach.trace.reading import Meanings
from coach.trace.recording import Cell
from coach.trace.values import Scope


class Stepping(NamedTuple):
    # Each typed move as the lessons' functions make it, with {} for its numbers.
    moves: Mapping[str, str] = {}
    # What to run on a picture that asks no question.
    first_move: Callable[[str], str] = lambda picture: ""
    # The picture after a click on one of its cells, and what such a click is for.
    click: Callable[[str, Cell], str] = lambda picture, cell: picture
    click_is_to: str = ""
    meanings: Meanings = Meanings()
    scope: type[Scope] = Scope  # which describes a call's variables
    board: type[BoardNow] = BoardNow  # which turns a game into a picture


def stepping_of(game: str) -> Stepping:
    return extra(game, "stepping", "STEPPING", Stepping())
