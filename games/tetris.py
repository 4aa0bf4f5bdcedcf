"""Tetris. Run this file to play, or add --help to see the flags."""

from argparse import Namespace
from collections.abc import Sequence
from random import Random

import command
import positions
from files import TextFile
from positions import modern as modern_positions
from positions import shapes as shape_files
from positions import tetris as classic_positions
from rules import modern
from rules import tetris as rules

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from ui.window import Window

ROWS, COLUMNS = 20, 10


def read_options(arguments: Sequence[str]) -> Namespace:
    parser = command.Parser("Play Tetris.", "left; cw; drop")
    add = parser.add_argument
    add("--classic", action="store_true", help="play by the rules of the lessons")
    add("--shapes", metavar="FILE", help="play classic rules with the pieces in FILE")
    options = parser.read(arguments)
    if options.shapes is not None:
        options.shapes = TextFile(options.shapes).parse(shape_files.read)
        options.classic = True
    if options.board:
        new_game(options, options.classic)  # refuse a bad board before a window opens
    return options


def new_game(options: Namespace, classic: bool) -> rules.Game:
    """Return the game that the flags ask for, under either set of rules."""
    dice, board = Random(options.seed), options.board
    game: rules.Game
    if classic:
        shapes = options.shapes or rules.make_table(rules.built_in_groups())
        if board:
            game = board.parse(lambda text: classic_positions.read(text, dice, shapes))
        else:
            game = rules.new_game(ROWS, COLUMNS, shapes, dice)
    elif board:
        game = board.parse(lambda text: modern_positions.read(text, dice))
    else:
        game = modern.new_game(ROWS, COLUMNS, dice)
    return game


def play_moves(options: Namespace) -> None:
    game = new_game(options, options.classic)
    positions.play_all(options.moves, lambda move: modern_positions.play(game, move))
    picture = classic_positions.show(game)
    command.print_game(picture, status=game.status, score=game.score, lines=game.lines)


def open_window(options: Namespace) -> "Window":
    from ui.tetris import TetrisView
    from ui.window import Window

    view = TetrisView(options, lambda classic: new_game(options, classic))
    return Window(view, options)


if __name__ == "__main__":
    command.run(read_options, play_moves, open_window)
