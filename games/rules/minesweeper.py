"""The rules of Minesweeper. You write these functions in the lessons."""

from collections import deque
from dataclasses import dataclass
from random import Random

Cell = tuple[int, int]  # (row, column), counted from the top left


@dataclass
class Game:
    rows: int
    columns: int
    mine_count: int
    dice: Random
    mines: set[Cell]  # empty until the first click
    opened: set[Cell]
    flags: set[Cell]
    status: str = "playing"


def new_game(rows: int, columns: int, mine_count: int, dice: Random) -> Game:
    """Return a game with every cell closed and no mines laid yet."""
    return Game(rows, columns, mine_count, dice, set(), set(), set())


def neighbours(game: Game, cell: Cell) -> list[Cell]:
    """Return the cells on the board that touch `cell`: eight at most."""
    row, column = cell
    cells = []
    for other_row in (row - 1, row, row + 1):
        if 0 <= other_row < game.rows:
            for other_column in (column - 1, column, column + 1):
                if 0 <= other_column < game.columns:
                    cells.append((other_row, other_column))
    cells.remove(cell)
    return cells


def mines_around(game: Game, cell: Cell) -> int:
    """Return how many mines touch `cell`."""
    return len(game.mines.intersection(neighbours(game, cell)))


def safe_area(game: Game, first: Cell) -> list[Cell]:
    """Return `first` with its neighbours, or alone if the mines need the room."""
    area = [first] + neighbours(game, first)
    if game.rows * game.columns - len(area) < game.mine_count:
        return [first]
    return area


def lay_mines(game: Game, safe: list[Cell]) -> None:
    """Hide the mines in different random cells, none of them in `safe`."""
    places = []
    for row in range(game.rows):
        for column in range(game.columns):
            if (row, column) not in safe:
                places.append((row, column))
    game.mines = set(game.dice.sample(places, game.mine_count))


def flood_fill(game: Game, start: Cell) -> None:
    """Open `start`, and keep opening around every cell that touches no mine."""
    game.opened.add(start)
    waiting = deque([start])
    while waiting:
        cell = waiting.popleft()
        around = neighbours(game, cell)  # found once, used twice
        if len(game.mines.intersection(around)) > 0:
            continue
        for other in around:
            if other not in game.opened and other not in game.flags:
                game.opened.add(other)  # mark it now, or it joins the queue twice
                waiting.append(other)


def has_won(game: Game) -> bool:
    """Return True if every cell without a mine is open."""
    return len(game.opened) == game.rows * game.columns - game.mine_count


def open_cell(game: Game, cell: Cell) -> None:
    """Open a closed cell that has no flag, which may win or lose the game."""
    if game.status != "playing" or cell in game.opened or cell in game.flags:
        return
    if not game.mines:
        lay_mines(game, safe_area(game, cell))
    if cell in game.mines:
        game.opened.add(cell)
        game.status = "lost"
    else:
        flood_fill(game, cell)
        if has_won(game):
            game.status = "won"


def toggle_flag(game: Game, cell: Cell) -> None:
    """Put a flag on a closed cell, or take its flag off."""
    if game.status != "playing" or cell in game.opened:
        return
    if cell in game.flags:
        game.flags.remove(cell)
    else:
        game.flags.add(cell)


def mines_left(game: Game) -> int:
    """Return the number of mines less the number of flags."""
    return game.mine_count - len(game.flags)
