"""Tetris positions under the modern rules. No time passes between moves."""

from collections.abc import Callable
from random import Random

from positions import read_rows
from positions import tetris as classic
from rules import tetris_modern as modern
from rules.tetris import Game
from rules.tetris_modern import Modern

MOVES: dict[str, Callable[[Modern], object]] = {
    "left": lambda game: modern.move(game, 0, -1),
    "right": lambda game: modern.move(game, 0, 1),
    "down": modern.soft_drop,
    "cw": lambda game: modern.turn(game, True),
    "ccw": lambda game: modern.turn(game, False),
    "half": modern.half_turn,
    "drop": modern.hard_drop,
    "hold": modern.hold,
}


def read(text: str, dice: Random) -> Modern:
    """Return the modern game in a picture."""
    rows = read_rows(text, classic.CELLS)
    game = modern.new_game(len(rows), len(rows[0]), dice)
    classic.arrange(game, rows)
    return game


def play(game: Game, move: str) -> None:
    """Make one move by whichever rules the game has."""
    if not isinstance(game, Modern):
        classic.play(game, move)
    elif move not in MOVES:
        raise ValueError(f"the moves are {', '.join(MOVES)}")
    elif game.status == "playing":
        MOVES[move](game)
