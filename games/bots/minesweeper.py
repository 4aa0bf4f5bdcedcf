"""The heart of the Minesweeper bot. You write these functions in the bonus lesson."""

from dataclasses import dataclass

from rules.minesweeper import (
    Cell,
    Game,
    mines_around,
    neighbours,
    open_cell,
    toggle_flag,
)


@dataclass
class Clue:
    number: Cell  # the open cell that gives the clue
    unknown: set[Cell]  # the closed cells round it that are still in doubt
    needed: int  # how many of those are mines


def read_clue(game: Game, number: Cell, found: set[Cell]) -> Clue:
    """Return what an open cell tells you, once the mines in `found` are counted."""
    unknown = set()
    needed = mines_around(game, number)
    for cell in neighbours(game, number):
        if cell in found:
            needed -= 1
        elif cell not in game.opened:
            unknown.add(cell)
    return Clue(number, unknown, needed)


def safe_cells(clue: Clue) -> set[Cell]:
    """Return the unknown cells if the clue needs no more mines, or else none."""
    if clue.needed == 0:
        return set(clue.unknown)
    return set()


def sure_mines(clue: Clue) -> set[Cell]:
    """Return the unknown cells if the clue needs every one of them, or else none."""
    if clue.needed == len(clue.unknown):
        return set(clue.unknown)
    return set()


def play_sure_move(game: Game) -> bool:
    """Open one safe cell or flag one sure mine. Return False if there is neither."""
    for number in sorted(game.opened):
        clue = read_clue(game, number, game.flags)  # the bot placed every flag
        for cell in safe_cells(clue):
            open_cell(game, cell)
            return True
        for cell in sure_mines(clue):
            toggle_flag(game, cell)
            return True
    return False
