"""Draw a board as SVG, for the site and for a feedback page."""

import html

from coach.page.boards import Board, Cell, cells_of, pieces_of, shape_of
from coach.page.shapes import BLACK, NO_INK, WHITE, Line, Tile, element
from ui import theme

EMS = 1.7  # the side of a cell on the page, so that a board grows with the text
WALL = "#7580b3"
RING = 'x="7" y="7" width="86" height="86" rx="16" fill="none" stroke="currentColor"'
BACKING = element("rect", theme.FIELD, WHITE, f'{RING} stroke-width="17"')
DASHES = 'stroke-width="8" stroke-dasharray="17 12" stroke-linecap="butt"'
MARKS = {
    "mark": Tile((7, 7, 93, 93), f"{theme.YELLOW}30", NO_INK).svg()
    + BACKING
    + element("rect", theme.YELLOW, BLACK, f'{RING} stroke-width="10"'),
    "wait": BACKING + element("rect", theme.TEAL, BLACK, f"{RING} {DASHES}"),
    "hit": Tile((7, 7, 93, 93), theme.FIELD, WHITE).svg()
    + element("rect", theme.RED, BLACK, f'{RING} stroke-width="10"')
    + Line((21, 21, 79, 79, 50, 50, 79, 21, 21, 79), 10, theme.RED).svg(),
}


def at(cell: Cell, shapes: str) -> str:
    row, column = cell
    return f'<g transform="translate({column * 100} {row * 100})">{shapes}</g>'


def empty_grid(board: Board) -> str:
    rows, columns = shape_of(board.picture)
    width, height = columns * 100, rows * 100
    lines = [f"M0 {y}H{width}" for y in range(0, height + 1, 100)]
    lines += [f"M{x} 0V{height}" for x in range(0, width + 1, 100)]
    grid = f'd="{"".join(lines)}" stroke="currentColor" stroke-width="2.5"'
    drawn = Tile((0, 0, width, height), theme.FIELD, WHITE, radius=0).svg()
    drawn += element("path", theme.LINE, "#888", grid)
    if board.walls and pieces_of(board.game).walls:
        right, bottom = width + 8, height + 8
        drawn += Line((-8, 8, -8, bottom, right, bottom, right, 8), 16, WALL).svg()
    return drawn


def contents(board: Board, numbered: bool) -> str:
    pieces = pieces_of(board.game)
    cells = cells_of(board.picture)
    parts = []
    for cell, character in cells.items():
        look = pieces.look(character)
        if numbered:
            look = pieces.lettered.get(character, look)
        if look:
            parts.append(at(cell, "".join(shape.svg() for shape in look)))
    parts += [shape.svg() for shape in pieces.across(cells, numbered)]
    return "".join(parts)


def number(index: int, x: int, y: int) -> str:
    return (
        f'<text x="{x}" y="{y}" dy=".35em" font-size="42" opacity=".7">{index}</text>'
    )


def svg(board: Board, blank: bool = False, numbered: bool = True) -> str:
    """Return a board, with room for any marks that are off its edge."""
    parts = [empty_grid(board)]
    label = "An empty board to draw on"
    if not blank:
        parts.append(contents(board, numbered))
        label = (
            f"{board.game.title()} board, row by row: {' '.join(board.picture.split())}"
        )
    if board.colours:
        for cell, colour in board.colours.items():
            parts.append(at(cell, Tile((3, 3, 97, 97), colour, "#888").svg()))
        label = f"Painted: {', '.join(map(str, board.colours))}"
    if board.marks:
        parts += [at(cell, MARKS[mark]) for cell, mark in board.marks.items()]
        label += f". Marked: {', '.join(map(str, board.marks))}"
    rows, columns = zip((0, 0), *cells_of(board.picture), *board.marks, *board.beyond)
    left, top = min(columns) * 100 - 20, min(rows) * 100 - 20
    if numbered:
        for row in range(min(rows), max(rows) + 1):
            parts.append(number(row, left - 34, row * 100 + 50))
        for column in range(min(columns), max(columns) + 1):
            parts.append(number(column, column * 100 + 50, top - 18))
        left, top = left - 68, top - 50
    width, height = max(columns) * 100 + 120 - left, max(rows) * 100 + 120 - top
    return (
        f'<svg class="board" viewBox="{left} {top} {width} {height}" role="img" '
        f'style="width:{width / 100 * EMS:.1f}em" aria-label="{html.escape(label)}" '
        'fill="currentColor" stroke-linecap="round" stroke-linejoin="round" '
        f'text-anchor="middle" data-search-exclude>{"".join(parts)}</svg>'
    )
