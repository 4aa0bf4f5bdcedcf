"""The finished Minesweeper bot: logic while it lasts, then the safest guess."""

from bots.chances import mine_chances
from bots.hint import first_cell, safest
from bots.solver import Solver, closed_cells
from rules.minesweeper import Game


def next_moves(game: Game) -> list[str]:
    """Return moves that flag sure mines and open safe cells, or make one guess."""
    if game.status != "playing":
        return []
    solver = Solver(game)
    safe = [] if game.mines else [first_cell(game)]
    while step := solver.find():
        safe += sorted(step.safe)
        solver.learn(step)
    if not safe:
        chances, _ = mine_chances(solver, closed_cells(game) - solver.mines)
        safe = sorted(cell for cell in chances if chances[cell] == 0)
        safe = safe or [safest(game, chances)]
    # A flag move also takes a flag off, as it must before that cell will open.
    flags = sorted(solver.mines - game.flags) + sorted(game.flags.intersection(safe))
    moves = [f"flag {row} {column}" for row, column in flags]
    return moves + [f"open {row} {column}" for row, column in safe]
