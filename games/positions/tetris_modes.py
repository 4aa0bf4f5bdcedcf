"""Tetris moves in a race. Only `wait` lets time pass, and no piece falls in it."""

import re

from positions import tetris_modern
from rules import tetris_modes as modes
from rules.tetris import Game
from rules.tetris_modes import Race


def play(game: Game, race: Race, move: str) -> None:
    """Make one move, or let the seconds of a move like "wait 1.5" go by."""
    if race.mode == "endless":
        tetris_modern.play(game, move)
    elif wait := re.fullmatch(r"wait (\d{1,6}(\.\d{1,6})?)", move):
        modes.set_clock(game, race, round(race.seconds + float(wait[1]), 6))
    else:
        try:
            tetris_modern.play(game, move)
        except ValueError as error:
            raise ValueError(f"{error}, wait SECONDS") from None
        modes.check_finish(game, race)
