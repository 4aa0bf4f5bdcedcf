"""Minesweeper 1: the board.

New: a grid of cells, and a click that finds its cell.
Keys: click opens a cell.
Try: change ROWS, COLUMNS and CELL_SIZE.
Try: in on_click, print x, y and the cell.
"""

import tkinter as tk
from dataclasses import dataclass

Cell = tuple[int, int]  # (row, column), counted from the top left

ROWS = 15
COLUMNS = 20
CELL_SIZE = 28  # pixels
MARGIN = 12  # pixels round the edge of the window
STRIP_HEIGHT = 54  # pixels under the board, for messages
BACKGROUND = "#12162b"
CLOSED_COLOUR = "#4f63ad"
OPEN_COLOUR = "#1d2340"


@dataclass
class Game:
    rows: int
    columns: int
    opened: set[Cell]


# The rules


def new_game(rows: int, columns: int) -> Game:
    """Return a game with every cell closed."""
    return Game(rows, columns, set())


def open_cell(game: Game, cell: Cell) -> None:
    game.opened.add(cell)


# The window


def draw_cell(canvas: tk.Canvas, cell: Cell, colour: str) -> None:
    """Fill the square of `cell` with `colour`. Cell (0, 0) starts at pixel 0, 0."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def draw_board(canvas: tk.Canvas, game: Game) -> None:
    """Draw every cell, in OPEN_COLOUR if it is open and CLOSED_COLOUR if not."""
    for row in range(game.rows):
        for column in range(game.columns):
            colour = OPEN_COLOUR if (row, column) in game.opened else CLOSED_COLOUR
            draw_cell(canvas, (row, column), colour)


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_board(canvas, game)
    width, height = game.columns * CELL_SIZE, game.rows * CELL_SIZE
    canvas.configure(width=width, height=height + STRIP_HEIGHT)


def cell_at(game: Game, x: int, y: int) -> Cell | None:
    """Return the cell under pixel x, y, or None if that is off the board."""
    row, column = y // CELL_SIZE, x // CELL_SIZE
    if 0 <= row < game.rows and 0 <= column < game.columns:
        return (row, column)
    return None


def on_click(canvas: tk.Canvas, game: Game, x: int, y: int) -> None:
    """Open the cell under pixel x, y, if there is one. Then draw."""
    cell = cell_at(game, x, y)
    if cell is not None:
        open_cell(game, cell)
    draw(canvas, game)


def open_window() -> tk.Canvas:
    """Open the window, and return the Canvas in it."""
    window = tk.Tk()
    window.title("Minesweeper")
    window.configure(bg=BACKGROUND, padx=MARGIN, pady=MARGIN)
    canvas = tk.Canvas(window, bg=BACKGROUND, highlightthickness=0)
    canvas.pack(expand=True)
    return canvas


def main() -> None:
    game = new_game(ROWS, COLUMNS)
    canvas = open_window()
    canvas.bind("<Button-1>", lambda event: on_click(canvas, game, event.x, event.y))
    draw(canvas, game)
    canvas.mainloop()


if __name__ == "__main__":
    main()
