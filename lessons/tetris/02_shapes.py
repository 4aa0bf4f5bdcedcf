"""Tetris 2: shapes.

New: each 4 x 4 picture becomes one 16-bit number, its mask.
Keys: none yet.
Try: change one of the PICTURES, and find it in the window.
Try: in main, print(bin(shape.mask)) and find the picture in the bits.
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
PICTURES = """
@... @@@. @@.. ..@. | .@.. @... @@.. @@@. | @@@. .@.. .@.. @...
@... @... .@.. @@@. | .@.. @@@. @... ..@. | .@.. @@.. @@@. @@..
@@.. .... .@.. .... | @@.. .... @... .... | .... .@.. .... @...
.... .... .... .... | .... .... .... .... | .... .... .... ....

@@.. .@.. | .@@. @... | @... @@@@ | @@..
.@@. @@.. | @@.. @@.. | @... .... | @@..
.... @... | .... .@.. | @... .... | ....
.... .... | .... .... | @... .... | ....
"""


@dataclass
class Well:
    rows: int
    columns: int
    blocks: dict[Cell, int]  # each occupied cell, and the kind of block in it


@dataclass
class Shape:
    mask: int
    kind: int  # which piece this is a turn of: 0, 1, 2...


# The rules


def new_well(rows: int, columns: int) -> Well:
    """Return an empty well. Its walls and floor are BOX thick; its top is open."""
    blocks = {}
    for row in range(-BOX, rows + BOX):
        for column in range(-BOX, columns + BOX):
            if column < 0 or column >= columns or row >= rows:
                blocks[row, column] = WALL
    return Well(rows, columns, blocks)


def to_mask(picture: str) -> int:
    """Return 16 characters as a 16-bit number, with a 1 for each "@"."""
    mask = 0
    for character in picture:
        mask = mask << 1  # make room for one more bit
        if character == "@":
            mask = mask + 1
    return mask


def mask_cells(mask: int, top: int, left: int) -> list[Cell]:
    """Return the cells that `mask` fills when its box starts at (top, left)."""
    cells = []
    bit = 0b1000_0000_0000_0000
    for row in range(top, top + BOX):
        for column in range(left, left + BOX):
            if mask & bit:
                cells.append((row, column))
            bit = bit >> 1
    return cells


def cut_up(band: str) -> list[str]:
    """Return the pictures that stand side by side in four lines of text."""
    lines = band.splitlines()
    pictures = lines[0].split()  # so far, only the top row of each
    for line in lines[1:]:
        for index, row in enumerate(line.split()):
            pictures[index] = pictures[index] + row
    return pictures


def built_in_groups() -> list[list[int]]:
    """Return a group of masks for each piece in PICTURES: one mask per turn."""
    groups = []
    for band in PICTURES.strip().split("\n\n"):  # a blank line ends a band
        group: list[int] = []
        for picture in cut_up(band):
            if picture == "||||":  # the fence between two pieces
                groups.append(group)
                group = []
            else:
                group.append(to_mask(picture))
        groups.append(group)
    return groups


def make_table(groups: list[list[int]]) -> list[Shape]:
    """Return all the shapes in one list."""
    shapes: list[Shape] = []
    for kind, group in enumerate(groups):
        for mask in group:
            shapes.append(Shape(mask, kind))
    return shapes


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


def draw_shape(canvas: tk.Canvas, shape: Shape, top: int, left: int) -> None:
    """Draw `shape` in the colour of its kind, with its box starting at (top, left)."""
    for cell in mask_cells(shape.mask, top, left):
        draw_cell(canvas, cell, colour_of(shape.kind))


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
    wide = 26  # columns: room to show off every shape
    canvas = open_window(wide + 1)
    well = new_well(ROWS, wide)
    draw_well(canvas, well)
    for index, shape in enumerate(make_table(built_in_groups())):
        shelf, place = index // 5, index % 5  # five shapes to a shelf
        draw_shape(canvas, shape, 1 + shelf * BOX, 1 + place * (BOX + 1))
    canvas.mainloop()


if __name__ == "__main__":
    main()
