"""Tetris. Run this file to play, or add --help to see the flags.

The rules     rules/tetris.py         your functions; tetris_modern.py builds on them
The keys      views/tetris/view.py    `press` names a move, and play.py makes it
The timer     views/tetris/view.py    `tick` leads to rules/tetris_timing.py
The drawing   views/tetris/scene.py   with blocks.py beside it
The window    ui/window.py            hears the keys, runs the timer, shows the menus
"""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from random import Random

import bytecode  # noqa: F401
import command
from files import TextFile
from positions import play_all, tetris_shapes
from positions import tetris as classic_positions
from positions import tetris_modern as modern_positions
from positions import tetris_modes as race_positions
from rules import tetris as rules
from rules import tetris_modern as modern
from rules.tetris import Game
from rules.tetris_modes import MODES, Race, pieces_per_second

if command.HAS_TKINTER:  # without it there is no window, but --moves still works
    from ui.window import Window
    from views.tetris.settings import TetrisSettings

ROWS, COLUMNS = 20, 10
MAX_WINDOW_SIDE = 60  # cells; a larger well would be too small to see


def read_options(arguments: Sequence[str]) -> Namespace:
    parser = command.Parser("Play Tetris.", "left; cw; drop")
    add = parser.add_argument
    add("--classic", action="store_true", help="play by the rules of the lessons")
    add("--shapes", metavar="FILE", help="play classic rules with the pieces in FILE")
    modes = "sprint is 40 lines against the clock, and timed lasts two minutes"
    add("--mode", type=str.lower, choices=MODES, help=modes)
    options = parser.read(arguments)
    options.mode = options.mode or "endless"
    if options.shapes is not None:
        options.shapes = TextFile(options.shapes).parse(tetris_shapes.read)
        options.classic = True
    if options.board and options.moves is None:
        well = new_game(options, options.classic).well
        command.check_fits(options.board, well.rows, well.columns, MAX_WINDOW_SIDE)
    return options


def new_game(options: Namespace, classic: bool, first_level: int = 1) -> Game:
    """Return the game that the flags ask for, under either set of rules."""
    dice = Random(options.seed)
    board: TextFile | None = options.board
    if classic:
        shapes = options.shapes or rules.make_table(rules.built_in_groups())
        if board:
            return board.parse(lambda text: classic_positions.read(text, dice, shapes))
        return rules.new_game(ROWS, COLUMNS, shapes, dice)
    if board:
        game = board.parse(lambda text: modern_positions.read(text, dice))
    else:
        game = modern.new_game(ROWS, COLUMNS, dice)
    game.first_level = first_level
    return game


def play_moves(options: Namespace) -> None:
    game, race = new_game(options, options.classic), Race(options.mode)
    play_all(options.moves, partial(race_positions.play, game, race))
    facts = {"status": game.status, "score": game.score, "lines": game.lines}
    if race.mode != "endless":
        facts["time"] = f"{race.seconds:.2f}"
        facts["pace"] = f"{pieces_per_second(game, race):.2f}"
    command.print_game(classic_positions.show(game), **facts)


def open_window(options: Namespace) -> "Window":
    return Window(TetrisSettings(options, partial(new_game, options)), options)


if __name__ == "__main__":
    command.run(read_options, play_moves, open_window)
