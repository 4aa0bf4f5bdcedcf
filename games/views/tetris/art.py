"""Tetris's logo, and the blocks that it is made of."""

from rules import tetris_srs as srs
from rules.tetris import mask_cells
from ui import theme
from ui.pen import Pen

ACCENT = theme.TEAL
# Each digit is a block, in the colour of that kind of piece.
LOGO = """
...222..................1...
....2...................1...
.......................11...
...........................5
0..........................5
033..2.................44665
0033222...............44.665
"""


def draw_block(pen: Pen, x: float, y: float, size: float, colour: str) -> None:
    """Draw a bevelled block. For a few, this is quicker than making pictures."""
    left, top, right, bottom = pen.at(x, y, x + size, y + size)
    edge, draw = (right - left) // 8, pen.canvas.create_polygon
    draw(left, top, right, top, left, bottom, fill=theme.mix(colour, "#ffffff", 0.45))
    draw(
        right, top, right, bottom, left, bottom, fill=theme.mix(colour, "#000000", 0.35)
    )
    face = (left + edge, top + edge, right - edge, bottom - edge)
    pen.canvas.create_rectangle(face, fill=colour, width=0)


def draw_logo(pen: Pen, colours: list[str]) -> None:
    pen.text(0, 100, "Tetris", 104, bold=True)
    for row, line in enumerate(LOGO.split()):
        for column, kind in enumerate(line):
            if kind != ".":
                x, y = (column - len(line) / 2) * 26, row * 26 - 12
                draw_block(pen, x, y, 25, colours[int(kind)])


def draw_pieces(pen: Pen, colours: list[str]) -> None:
    """Draw the seven pieces, two to a row."""
    for kind, group in enumerate(srs.groups()):
        cells = mask_cells(group[0], 0, 0)
        width = len({column for _, column in cells})
        first_column = min(column for _, column in cells)
        pair, side = divmod(kind, 2)
        middle = 0 if kind == 6 else 150 * side - 75
        for row, column in cells:
            x = middle + (column - first_column - width / 2) * 31
            y = 96 * pair - 175 + row * 31
            draw_block(pen, x, y, 30, colours[kind])
