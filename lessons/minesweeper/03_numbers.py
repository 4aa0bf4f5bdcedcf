"""Minesweeper 3: numbers.

New: an open cell shows how many mines touch it.
Keys: click opens a cell.
Try: raise MINE_COUNT until you can find an 8.
Try: choose your own COLOURS for the numbers.
"""

import tkinter as tk
from dataclasses import dataclass
from random import Random

Cell = tuple[int, int]  # (row, column), counted from the top left

ROWS = 15
COLUMNS = 20
MINE_COUNT = 50
CELL_SIZE = 28  # pixels
MARGIN = 12  # pixels round the edge of the window
STRIP_HEIGHT = 54  # pixels under the board, for messages
FONT = ("Helvetica", -CELL_SIZE * 2 // 3, "bold")  # a size below 0 is in pixels
BACKGROUND = "#12162b"
CLOSED_COLOUR = "#4f63ad"
OPEN_COLOUR = "#1d2340"
TEXT_COLOUR = "#f2f4ff"
COLOURS = ["#6ea8ff", "#6fe0a0", "#ff7b7b", "#b99cff", "#ff9f5a", "#5ad7e0", "#ff8fc7"]


@dataclass
class Game:
    rows: int
    columns: int
    mine_count: int
    dice: Random
    mines: set[Cell]  # empty until the first click
    opened: set[Cell]


# The rules


def new_game(rows: int, columns: int, mine_count: int, dice: Random) -> Game:
    """Return a game with every cell closed and no mines laid yet."""
    return Game(rows, columns, mine_count, dice, set(), set())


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


def open_cell(game: Game, cell: Cell) -> None:
    """Open `cell`. If there are no mines yet, first lay them outside its safe area."""
    if not game.mines:
        lay_mines(game, safe_area(game, cell))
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


def middle(cell: Cell) -> tuple[float, float]:
    """Return the x and y of the pixel in the middle of `cell`."""
    row, column = cell
    return (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE


def draw_mine(canvas: tk.Canvas, cell: Cell) -> None:
    """Draw a mine in the middle of `cell`: a filled circle, with spikes if you like."""
    x, y = middle(cell)
    ball, spike = CELL_SIZE / 4, CELL_SIZE / 2.8
    canvas.create_oval(x - ball, y - ball, x + ball, y + ball, fill=TEXT_COLOUR)
    canvas.create_line(x - spike, y, x + spike, y, fill=TEXT_COLOUR, width=3)
    canvas.create_line(x, y - spike, x, y + spike, fill=TEXT_COLOUR, width=3)


def draw_number(canvas: tk.Canvas, cell: Cell, count: int) -> None:
    """Write `count` in the middle of `cell`, in colour. Write nothing for 0."""
    if count > 0:
        colour = COLOURS[(count - 1) % len(COLOURS)]
        canvas.create_text(middle(cell), text=count, fill=colour, font=FONT)


def draw_message(canvas: tk.Canvas, game: Game, text: str) -> None:
    """Fit the Canvas to the board, with `text` in a strip underneath."""
    width, height = game.columns * CELL_SIZE, game.rows * CELL_SIZE
    canvas.configure(width=width, height=height + STRIP_HEIGHT)
    x, y = width / 2, height + STRIP_HEIGHT * 2 / 3
    font = ("Helvetica", -14)  # a size below 0 is in pixels
    canvas.create_text(x, y, text=text, fill=TEXT_COLOUR, font=font, justify="center")


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_board(canvas, game)
    for cell in game.opened - game.mines:
        draw_number(canvas, cell, mines_around(game, cell))
    for cell in game.mines:  # on show, while you build the game
        draw_mine(canvas, cell)
    draw_message(canvas, game, "Click beside a mine.")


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
    game = new_game(ROWS, COLUMNS, MINE_COUNT, Random())
    canvas = open_window()
    canvas.bind("<Button-1>", lambda event: on_click(canvas, game, event.x, event.y))
    draw(canvas, game)
    canvas.mainloop()


if __name__ == "__main__":
    main()
