"""Tetris as time passes: gravity, the lock delay and held keys.

There is no clock here. The window says how many seconds have gone by.
"""

from dataclasses import dataclass

from rules import tetris as rules
from rules import tetris_modern as modern
from rules.tetris import Game, Piece
from rules.tetris_modern import Modern

LOCK_DELAY = 0.5  # seconds that a modern piece may rest before it locks
MAX_RESETS = 15  # how often a move or a turn can start that wait again
INSTANT = 0.0001  # seconds; this stands in for 0, which would repeat for ever


@dataclass
class Handling:
    """How held keys feel, which a player can choose."""

    delay: float = 0.15  # seconds before a held key repeats
    repeat: float = 0.033  # seconds between repeats of left or right
    soft_drop: float = 0.033  # seconds for each row, while down is held


@dataclass
class Timing:
    """The timers of one piece. Each new piece gets new ones."""

    lowest: int  # the lowest row that its box has reached
    falling: float = 0  # seconds since it last moved down
    resting: float = 0  # seconds on the ground since the last reset
    resets: int = 0
    touched: bool = False  # has it been on the ground since it reached `lowest`?


@dataclass
class Repeat:
    """A key that is being held."""

    move: str = ""  # "" if there is none
    wait: float = 0  # seconds until it next repeats
    interval: float = 0  # seconds from one repeat to the next


def repeats(key: Repeat, seconds: float) -> int:
    """Return how many times a held key repeats in the next `seconds`."""
    count = 0
    key.wait -= seconds
    while key.move and key.wait <= 0:
        key.wait += max(INSTANT, key.interval)
        count += 1
    return count


def on_ground(game: Game) -> bool:
    """Return True if the piece cannot move down."""
    piece = game.piece
    return not rules.fits(game, Piece(piece.index, piece.row + 1, piece.column))


def note_depth(game: Game, timing: Timing) -> None:
    """Give a piece its resets back if it is lower than it has ever been."""
    if game.piece.row > timing.lowest:
        timing.lowest = game.piece.row
        timing.resting, timing.resets, timing.touched = 0, 0, False
    timing.touched = timing.touched or on_ground(game)


def note_move(game: Game, timing: Timing) -> None:
    """Start the lock delay again after a move or a turn, while resets remain."""
    if timing.touched and timing.resets < MAX_RESETS:
        timing.resets += 1
        timing.resting = 0
    note_depth(game, timing)


def pass_modern(game: Modern, timing: Timing, seconds: float, down: Repeat) -> None:
    """Let the piece fall or rest. It falls faster while the `down` key is held."""
    note_depth(game, timing)
    if on_ground(game):
        timing.falling = 0
        timing.resting += seconds
        if timing.resting >= LOCK_DELAY:
            modern.land(game)
        return
    if timing.resets == MAX_RESETS:  # kicking it into the air buys no more time
        timing.resting += seconds
    interval = modern.seconds_per_row(game)
    soft = down.move != ""
    if soft:
        interval = min(interval, max(INSTANT, down.interval))
    timing.falling = min(timing.falling, interval) + seconds
    while timing.falling >= interval:
        timing.falling -= interval
        if not (modern.soft_drop(game) if soft else modern.move(game, 1, 0)):
            break
    note_depth(game, timing)


def pass_classic(game: Game, timing: Timing, seconds: float) -> None:
    """Let the piece fall a row, or land, if its interval is up."""
    interval = rules.interval(game) / 1000
    timing.falling += seconds
    if timing.falling >= interval:
        timing.falling %= interval
        rules.fall(game)
