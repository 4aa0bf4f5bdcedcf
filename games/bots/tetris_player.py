"""The finished Tetris bot. It tries every placement, and weighs the well it leaves.

It makes only turns that fit without a wall kick, so its moves mean the same under
the classic and the modern rules. A row is a number here, with a bit for each cell.
"""

from bots.tetris import placements
from rules.tetris import BOX, Cell, Game, Piece, piece_cells

# Dellacherie's six features and two more, as Thiery and Scherrer weighed them.
HEIGHT, ERODED, ROW_EDGES, COLUMN_EDGES = -12.63, 6.60, -9.22, -19.77
HOLES, PITS, BURYING, HOLED_ROWS = -13.08, -10.49, -1.61, -24.04


def row_bits(game: Game) -> dict[int, int]:
    """Return each row from the top down, with a bit of wall at each end."""
    well = game.well
    rows = dict.fromkeys(range(-BOX, well.rows), 1 | 1 << well.columns + 1)
    for row, column in well.blocks:
        if row in rows and 0 <= column < well.columns:
            rows[row] |= 2 << column
    return rows


def weigh_stack(rows: list[int], full: int) -> float:
    """Return a score for the shape of the stack: smooth and solid is best."""
    score = 0.0
    walls = above = full ^ full >> 1 | 1
    covered = 0  # the columns with a block somewhere above
    pits: list[int] = []  # the columns in a pit at least 1, 2, 3... deep
    for index, row in enumerate(rows):
        if row == walls == above and not covered:
            continue  # the empty rows on top
        score += ROW_EDGES * (((row ^ row >> 1) & full >> 1).bit_count() - 2)
        score += COLUMN_EDGES * (row ^ above).bit_count()
        pit = ~row & row << 1 & row >> 1
        pits = [pit] + [pit & deep for deep in pits if pit & deep]
        for deep in pits:
            score += PITS * deep.bit_count()
        if holes := covered & ~row:
            score += HOLED_ROWS + HOLES * holes.bit_count()
            score += BURYING * sum((holes & over).bit_count() for over in rows[:index])
        covered |= row ^ walls
        above = row
    return score + COLUMN_EDGES * (above ^ full).bit_count()


def weigh(game: Game, before: dict[int, int], cells: list[Cell]) -> float:
    """Return a score for a piece that lands on `cells`."""
    full = (1 << game.well.columns + 2) - 1
    rows = before.copy()
    for row, column in cells:
        rows[row] |= 2 << column
    kept = [row for row in rows.values() if row != full]
    eroded = (len(rows) - len(kept)) * sum(rows[row] == full for row, _ in cells)
    height = game.well.rows - (cells[0][0] + cells[-1][0]) / 2
    return HEIGHT * height + ERODED * eroded + weigh_stack(kept, full)


def moves_to(game: Game, place: Piece) -> list[str]:
    """Return the moves that take the falling piece to one of its placements."""
    moves, index = [], game.piece.index
    while index != place.index:
        moves.append("cw")
        index = game.shapes[index].next_index
    across = place.column - game.piece.column
    return moves + ["right" if across > 0 else "left"] * abs(across) + ["drop"]


def next_moves(game: Game) -> list[str]:
    """Return the moves that place the falling piece. The last one is "drop"."""
    if game.status != "playing":
        return []
    before = row_bits(game)
    plans = [
        (weigh(game, before, piece_cells(game, place)), moves_to(game, place))
        for place in placements(game)
    ]
    # Of equals, the shortest: asked again half way, the bot keeps to its plan.
    return max(plans, key=lambda plan: (plan[0], -len(plan[1])))[1]
