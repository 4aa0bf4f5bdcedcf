"""Two races against the clock, on top of either set of Tetris rules.

A "sprint" is won by clearing 40 lines. A "timed" game lasts for two minutes.
There is no clock here: the window says what time it is.
"""

from dataclasses import dataclass

from rules.tetris import Game

MODES = ["endless", "sprint", "timed"]
SPRINT_LINES = 40
TIMED_SECONDS = 120


@dataclass
class Race:
    mode: str = "endless"
    seconds: float = 0  # since the game began; this stops when the game does


def set_clock(game: Game, race: Race, seconds: float) -> None:
    """Move the clock on to `seconds`, which may be the end of a timed game."""
    if game.status != "playing":
        return
    race.seconds = seconds
    if race.mode == "timed" and seconds >= TIMED_SECONDS:
        race.seconds = TIMED_SECONDS
        game.status = "won"


def check_finish(game: Game, race: Race) -> None:
    """End a sprint at its last line, even if the next piece would have no room."""
    if race.mode == "sprint" and game.lines >= SPRINT_LINES:
        game.status = "won"


def pieces_per_second(game: Game, race: Race) -> float:
    """Return the player's pace. The first second counts as a whole one."""
    return game.pieces / max(1, race.seconds)
