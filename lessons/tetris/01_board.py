"""Tetris 1: the well.

New: a well whose walls and floor are occupied cells, drawn on a Canvas.
Keys: none yet.
Try: change ROWS, COLUMNS and CELL_SIZE.
Try: in main, put more blocks in the well to spell your initial.
"""

import tkinter as tk
from dataclasses import dataclass

Cell = tuple[int, int]  # (row, column), counted from the top left

ROWS = 20
COLUMNS = 10
CELL_SIZE = 28  # pixels
BACKGROUND = "#12162b"
WALL_COLOUR = "#39426b"
COLOURS = ["#ff8fc7", "#ffd866", "#5ad7e0", "#6fe0a0", "#ff9f5a", "#b99cff", "#6ea8ff"]

BOX = 4  # every piece fits in a box of 4 x 4 cells
WALL = -1  # the kind of block that the walls and the floor are made of


@dataclass
class Well:
    rows: int
    columns: int
    blocks: dict[Cell, int]  # each occupied cell, and the kind of block in it


# The rules


def new_well(rows: int, columns: int) -> Well:
    """Return an empty well. Its walls and floor are BOX thick; its top is open."""
    blocks = {}
    for row in range(-BOX, rows + BOX):
        for column in range(-BOX, columns + BOX):
            if column < 0 or column >= columns or row >= rows:
                blocks[row, column] = WALL
    return Well(rows, columns, blocks)


# The window


def colour_of(kind: int) -> str:
    """Return the colour of a kind of block."""
    if kind == WALL:
        return WALL_COLOUR
    return COLOURS[kind % len(COLOURS)]  # after the last colour, start again


def draw_cell(canvas: tk.Canvas, cell: Cell, colour: str) -> None:
    """Fill the square of `cell` with `colour`. Cell (0, 0) starts at pixel 0, 0."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def draw_well(canvas: tk.Canvas, well: Well) -> None:
    """Draw every block of the well, walls too, in the colour of its kind."""
    for cell, kind in well.blocks.items():
        draw_cell(canvas, cell, colour_of(kind))


def open_window(columns: int) -> tk.Canvas:
    """Return a Canvas that shows column -1, then `columns` more, and the floor."""
    window = tk.Tk()
    window.title("Tetris")
    left, right = -CELL_SIZE, columns * CELL_SIZE
    top, bottom = 0, (ROWS + 1) * CELL_SIZE
    canvas = tk.Canvas(window, bg=BACKGROUND, highlightthickness=0)
    canvas.configure(width=right - left, height=bottom - top)
    canvas.configure(scrollregion=(left, top, right, bottom))  # the pixels to show
    canvas.xview_moveto(0)  # start from the left of them
    canvas.pack(expand=True)
    return canvas


def main() -> None:
    canvas = open_window(COLUMNS + 1)
    well = new_well(ROWS, COLUMNS)
    well.blocks[ROWS - 1, 0] = 0  # one block of kind 0, in the bottom left corner
    draw_well(canvas, well)
    canvas.mainloop()


if __name__ == "__main__":
    main()
