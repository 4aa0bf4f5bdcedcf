"""Tetris positions: `.` empty, `X` settled, `@` the falling piece."""

from collections.abc import Callable
from functools import cache
from random import Random

from positions import draw, find, place, read_rows
from rules import tetris as rules
from rules.tetris import Cell, Game, Piece, Shape

CELLS = ".X@"
SETTLED = -2  # the kind of a block from a picture, which names no piece
MOVES: dict[str, Callable[[Game], object]] = {
    "left": lambda game: rules.move(game, 0, -1),
    "right": lambda game: rules.move(game, 0, 1),
    "down": rules.fall,
    "cw": lambda game: rules.turn(game, True),
    "ccw": lambda game: rules.turn(game, False),
    "drop": rules.hard_drop,
}
built_in_groups = cache(rules.built_in_groups)  # the checks read many positions


def match(shapes: list[Shape], cells: list[Cell]) -> Piece:
    """Return the first shape in the table that covers just `cells`, as a piece."""
    for index, shape in enumerate(shapes):
        row, column = min(rules.mask_cells(shape.mask, 0, 0))
        top, left = cells[0][0] - row, cells[0][1] - column
        if sorted(rules.mask_cells(shape.mask, top, left)) == cells:
            return Piece(index, top, left)
    raise ValueError(f"{place(cells[0])}: the @ cells do not make a piece")


def arrange(game: Game, rows: list[str]) -> None:
    """Put a picture in a new game. With no `@`, its first piece stays at the top."""
    game.well.blocks.update(dict.fromkeys(find(rows, "X"), SETTLED))
    if cells := find(rows, "@"):
        game.piece = match(game.shapes, cells)
    game.status = "playing" if rules.fits(game, game.piece) else "lost"


def read(text: str, dice: Random, shapes: list[Shape] | None = None) -> Game:
    """Return the classic game in a picture."""
    rows = read_rows(text, CELLS)
    shapes = shapes or rules.make_table(built_in_groups())
    game = rules.new_game(len(rows), len(rows[0]), shapes, dice)
    arrange(game, rows)
    return game


def show(game: Game) -> str:
    """Return the picture of `game`."""
    marks = dict.fromkeys(game.well.blocks, "X")
    if game.status != "lost":
        marks.update(dict.fromkeys(rules.piece_cells(game, game.piece), "@"))
    return draw(game.well.rows, game.well.columns, marks)


def play(game: Game, move: str) -> None:
    """Make one move by the classic rules."""
    if move not in MOVES:
        raise ValueError(f"the moves are {', '.join(MOVES)}")
    if game.status == "playing":
        MOVES[move](game)
