"""Minesweeper. Run this file to play, or add --help to see the flags.

The rules     rules/minesweeper.py         the functions that you wrote in the lessons
The mouse     views/minesweeper/mouse.py   leads to play.py and to your `open_cell`
The keys      views/minesweeper/view.py    in `press`; and the timer is `tick`
The drawing   views/minesweeper/scene.py   with art.py beside it
The window    ui/window.py                 hears the keys, runs the timer, shows menus
"""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from random import Random

import bytecode  # noqa: F401
import command
from bots.minesweeper_no_guess import open_fairly
from positions import play_all
from positions.minesweeper import (
    MOVES,
    check_mines_are_marked,
    play,
    read,
    read_move,
    show,
)
from rules import minesweeper as rules
from rules import minesweeper_undo as undo
from rules.minesweeper import Game
from rules.minesweeper_levels import (
    DEFAULT_LEVEL,
    LEVELS,
    MAX_SIDE,
    MIN_SIDE,
    Level,
    most_mines,
)

if command.HAS_TKINTER:  # without it there is no window, but --moves still works
    from ui.window import Window
    from views.minesweeper.mouse import bind_mouse
    from views.minesweeper.settings import MinesweeperSettings

CELLS_PER_MINE = 6  # when --size comes without --mines


def read_options(arguments: Sequence[str]) -> Namespace:
    """Return the options. `level` becomes the rows, the columns and the mines."""
    parser = command.Parser("Play Minesweeper.", "open 3 4; flag 0 0; chord 1 1; undo")
    add = parser.add_argument
    sizes = [f"{name} ({level[0]}x{level[1]})" for name, level in LEVELS.items()]
    names = f"{', '.join(sizes)}; the default is {DEFAULT_LEVEL}"
    add("--level", type=str.lower, choices=LEVELS, metavar="NAME", help=names)
    add("--size", metavar="ROWSxCOLS", help=f"a custom board, to {MAX_SIDE}x{MAX_SIDE}")
    add("--mines", type=int, metavar="N", help="how many mines a custom board has")
    add("--no-guess", action="store_true", help="lay a board that needs no guess")
    options = parser.read(arguments)
    if options.board and (options.level or options.size is not None):
        parser.error("--board sets the size, so leave out --level and --size")
    if options.level and (options.size is not None or options.mines is not None):
        parser.error("give --level, or --size and --mines, but not both")
    rows, columns, mines = read_level(options)
    if options.mines is not None:
        mines, most = options.mines, most_mines(rows, columns)
        if not 1 <= mines <= most:
            raise ValueError(f"--mines goes from 1 to {most} on {rows}x{columns} cells")
    options.level = (rows, columns, mines)
    return options


def read_level(options: Namespace) -> Level:
    """Return the level that --board, --size or --level asks for."""
    if options.board:
        game = read_board(options)
        if options.mines is None:
            options.board.parse(partial(check_mines_are_marked, game))
        if (game.mines or game.opened) and (
            options.no_guess or options.mines is not None
        ):
            flag = "--no-guess" if options.no_guess else "--mines"
            raise ValueError(f"{flag} needs a position with no mines and no open cells")
        return game.rows, game.columns, game.mine_count
    if options.size is not None:
        rows, columns = command.read_size(options.size, MIN_SIDE, MAX_SIDE)
        return rows, columns, max(1, rows * columns // CELLS_PER_MINE)
    return LEVELS[options.level or DEFAULT_LEVEL]


def read_board(options: Namespace) -> Game:
    game: Game = options.board.parse(lambda text: read(text, Random(options.seed)))
    return game


def new_game(options: Namespace, level: Level) -> Game:
    rows, columns, mines = level
    if not options.board:
        return rules.new_game(rows, columns, mines, Random(options.seed))
    game = read_board(options)
    game.mine_count = mines
    return game


def play_moves(options: Namespace) -> None:
    game, notes = new_game(options, options.level), undo.Notes()
    open_cell = open_fairly if options.no_guess else rules.open_cell

    # On a large board it is slow to take notes, so take none unless they are needed.
    takes_notes = "undo" in options.moves.lower() or "again" in options.moves.lower()

    def play_one(move: str) -> None:
        nonlocal game, notes
        if move == "undo":
            undo.undo(game, notes)
        elif move == "again":
            mines, first = game.mines, notes.first
            game, notes = new_game(options, options.level), undo.Notes()
            undo.repeat_board(game, notes, mines, first)
        else:
            _, cell = read_move(game, move, f"{MOVES}, undo, again")
            if takes_notes:
                undo.make(game, notes, cell, partial(play, game, move, open_cell))
            else:
                play(game, move, open_cell)

    play_all(options.moves, play_one)
    command.print_game(show(game), status=game.status)


def open_window(options: Namespace) -> "Window":
    window = Window(MinesweeperSettings(options, partial(new_game, options)), options)
    bind_mouse(window)
    return window


if __name__ == "__main__":
    command.run(read_options, play_moves, open_window)
