"""Minesweeper positions.

`.` closed, `*` closed mine, `0` to `8` open, `F` flag on a mine, `X` wrong flag,
`!` exploded.
"""

import re
from collections.abc import Callable
from random import Random

from positions import PRINTED_LINE, draw, find, place, read_rows
from rules import minesweeper as rules
from rules.minesweeper import Cell, Game
from rules.minesweeper_chording import chord

MOVES = "open R C, flag R C, chord R C"
NUMBERS = "012345678"
NO_MINES = "the picture has no mines: mark each with *, which the window hides"
Opener = Callable[[Game, Cell], None]


def read(text: str, dice: Random) -> Game:
    """Return the game in a picture."""
    rows = read_rows(text, ".*FX!" + NUMBERS)
    mines = find(rows, "*F!")
    game = rules.new_game(len(rows), len(rows[0]), len(mines), dice)
    game.mines = set(mines)
    game.opened = set(find(rows, NUMBERS + "!"))
    game.flags = set(find(rows, "FX"))
    for cell in find(rows, NUMBERS):
        typed, count = int(rows[cell[0]][cell[1]]), rules.mines_around(game, cell)
        if typed and not mines:
            raise ValueError(f"{place(cell)}: {typed}, but {NO_MINES}")
        if typed != count:
            raise ValueError(f"{place(cell)}: {typed}, but its mines make it {count}")
    if game.opened & game.mines:
        game.status = "lost"
    elif game.opened and rules.has_won(game):
        game.status = "won"
    return game


def check_mines_are_marked(game: Game, text: str) -> None:
    """Refuse a typed picture whose only marks are X, which must have meant mines."""
    printed = any(map(PRINTED_LINE.match, text.splitlines()))
    if game.flags and not game.mines and not printed:
        raise ValueError(f"{place(min(game.flags))}: X is a wrong flag, and {NO_MINES}")


def show(game: Game) -> str:
    """Return the picture of `game`."""
    marks = dict.fromkeys(game.mines, "*")
    for cell in game.flags:
        marks[cell] = "F" if cell in game.mines else "X"
    for cell in game.opened:
        marks[cell] = "!" if cell in game.mines else str(rules.mines_around(game, cell))
    return draw(game.rows, game.columns, marks)


def read_move(game: Game, move: str, moves: str = MOVES) -> tuple[str, Cell]:
    """Return the name of a move like "open 3 4", and its cell."""
    found = re.fullmatch(r"(open|flag|chord) (-?\d{1,9})(?: ?, ?| )(-?\d{1,9})", move)
    if not found:
        raise ValueError(f"the moves are {moves}")
    row, column = int(found[2]), int(found[3])
    if not (0 <= row < game.rows and 0 <= column < game.columns):
        raise ValueError(
            f"rows go from 0 to {game.rows - 1}, columns from 0 to {game.columns - 1}"
        )
    return found[1], (row, column)


def play(game: Game, move: str, open_cell: Opener = rules.open_cell) -> None:
    """Make one move."""
    name, cell = read_move(game, move)
    moves = {"open": open_cell, "flag": rules.toggle_flag, "chord": chord}
    moves[name](game, cell)
