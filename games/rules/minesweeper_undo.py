"""Second thoughts in Minesweeper: question marks, undo, and the same board again."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules import minesweeper as rules
from rules.minesweeper import Cell, Game


@dataclass
class Change:
    """What one move did. `a ^ b` is the cells that are in one set but not the other."""

    opened: set[Cell]
    flags: set[Cell]  # those that it put on or took off
    doubts: set[Cell]  # and the same for question marks
    laid_mines: bool


@dataclass
class Notes:
    """What is kept beside a game."""

    doubts: set[Cell] = field(default_factory=set)  # the cells with a question mark
    past: list[Change] = field(default_factory=list)  # the latest comes last
    first: Cell | None = None  # the click that laid the mines
    opened: set[Cell] = field(default_factory=set)  # as they were before this move


def next_mark(game: Game, notes: Notes, cell: Cell) -> None:
    """Take a closed cell from no mark to a flag, to a question mark, and back."""
    if game.status != "playing" or cell in game.opened:
        return
    if cell in notes.doubts:
        notes.doubts.remove(cell)
        return
    if cell in game.flags:
        notes.doubts.add(cell)
    rules.toggle_flag(game, cell)


def make(game: Game, notes: Notes, cell: Cell, move: Callable[[], None]) -> bool:
    """Make a move at `cell`, and note it down. Return False if it did nothing."""
    if len(notes.opened) != len(game.opened):  # a large board is slow to copy
        notes.opened = set(game.opened)
    flags, doubts = set(game.flags), set(notes.doubts)
    had_mines = len(game.mines) > 0
    move()
    notes.doubts = notes.doubts - game.opened - game.flags
    laid_mines = len(game.mines) > 0 and not had_mines
    if laid_mines:
        notes.first = cell
    change = Change(set(), game.flags ^ flags, notes.doubts ^ doubts, laid_mines)
    if len(game.opened) > len(notes.opened):
        change.opened = game.opened - notes.opened
        notes.opened |= change.opened
    if not (change.opened or change.flags or change.doubts):
        return False
    notes.past.append(change)
    return True


def undo(game: Game, notes: Notes) -> None:
    """Take back the last move, if there is one, even if it ended the game."""
    if not notes.past:
        return
    change = notes.past.pop()
    game.opened -= change.opened
    game.flags ^= change.flags
    notes.doubts ^= change.doubts
    game.status = "playing"
    if change.laid_mines:  # so the next click is as safe as a first click always is
        game.mines, notes.first = set(), None


def repeat_board(
    game: Game, notes: Notes, mines: set[Cell], first: Cell | None
) -> None:
    """Give a new game the mines of an earlier one, and open it where that began."""
    game.mines, notes.first = set(mines), first
    if first is not None:
        game.flags.discard(first)
        rules.open_cell(game, first)
