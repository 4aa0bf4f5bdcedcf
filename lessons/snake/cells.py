"""How Snake's boards look, on a page and in the course window."""

from collections.abc import Mapping, Sequence

from coach.page.boards import Cell, Pieces
from coach.page.shapes import NO_INK, WHITE, Line, Polygon, Shape, disc
from ui import theme

STEPS = {">": (0, 1), "v": (1, 0), "<": (0, -1), "^": (-1, 0)}
EDGE = "#27855f"
APPLE = (
    Line((50, 32, 47, 12), 6, "#c99a6b"),
    Polygon((50, 23, 54, 13, 63, 7, 76, 5, 72, 15, 63, 22), theme.GREEN),
    disc(37, 54, 27, theme.RED),
    disc(63, 54, 27, theme.RED),
    disc(42, 68, 24, theme.RED),
    disc(58, 68, 24, theme.RED),
    Line((21, 52, 24, 45, 31, 40), 6, theme.TEXT, WHITE),
)
# The snake's parts face right, from the middle of their cell. Lowest first.
LINK = (0, 0, 100, 0)
SKULL = (-4, 0, 6, 0)
OUTLINE = Line(LINK, 76, EDGE, NO_INK)
HEAD_OUTLINE = Line(SKULL, 94, EDGE, NO_INK)
SKIN = Line(LINK, 62, theme.GREEN, "#b4b4b4")
HEAD = Line(SKULL, 80, theme.GREEN)
ARROW = Line((-6, -14, 8, 0, -6, 14), 7, theme.FIELD)
EYES = [disc(2, y, 19, theme.TEXT, WHITE) for y in (-21, 21)]
EYES += [disc(8, y, 11, theme.FIELD) for y in (-21, 21)]


def turned(part: Line, ways: Mapping[Cell, Cell]) -> list[Line]:
    """Return a copy of `part` in each of these cells, facing that cell's way."""
    copies = []
    for (row, column), (down, across) in ways.items():
        points: list[float] = []
        for x, y in zip(part.points[::2], part.points[1::2]):
            points.append(column * 100 + 50 + x * across - y * down)
            points.append(row * 100 + 50 + x * down + y * across)
        copies.append(part._replace(points=points))
    return copies


def whole_snake(cells: Mapping[Cell, str], numbered: bool) -> Sequence[Shape]:
    """Join each piece of the body to the one that it points at."""
    body = {cell: STEPS[arrow] for cell, arrow in cells.items() if arrow in STEPS}
    entered = {
        (row + down, column + across): (down, across)
        for (row, column), (down, across) in body.items()
    }
    heads = {cell: entered.get(cell, (0, 1)) for cell in cells if cells[cell] == "@"}
    shapes = turned(OUTLINE, body) + turned(HEAD_OUTLINE, heads)
    shapes += turned(SKIN, body) + turned(HEAD, heads)
    if numbered:
        shapes += turned(ARROW, body)
    for part in EYES:
        shapes += turned(part, heads)
    return shapes


PIECES = Pieces({"*": APPLE, **dict.fromkeys(["@", *STEPS], ())}, across=whole_snake)
