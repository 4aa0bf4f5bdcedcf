"""What the stepper knows about Minesweeper: its moves and what a click does."""

from typing import Any

from coach.page.boards import cells_of, shape_of
from coach.trace.board_now import BoardNow
from coach.trace.reading import Meanings
from coach.trace.recording import CELL, Cell
from coach.trace.stepping import Stepping
from positions import draw, find
from rules.minesweeper import mines_around

AFTER_A_CLICK = {".": "*", "*": "F", "F": "X", "X": "0"}  # and any other is closed


class Field(BoardNow):
    later_parts = {"mines": set(), "flags": set()}

    def redraw(self, state: dict[str, Any]) -> str:
        """Change one character if one safe cell has opened, as in a long flood."""
        cell = self.only_change(state)
        if not cell:
            return super().redraw(state)
        row, column = cell
        at = row * (self.game.columns + 1) + column
        return f"{self.last[:at]}{mines_around(self.game, cell)}{self.last[at + 1 :]}"

    def only_change(self, state: dict[str, Any]) -> Cell | None:
        """Return the safe cell that has opened, if nothing else has changed."""
        old = self.state
        if not self.last or not old or "mines" not in old:
            return None
        changed = state["opened"] ^ old["opened"]
        if len(changed) != 1 or old | {"opened": state["opened"]} != state:
            return None
        cell: Cell = changed.pop()
        return None if cell in old["opened"] or cell in state["mines"] else cell


def first_move(picture: str) -> str:
    closed = find(picture.split(), ".")
    return f"open_cell(game, {closed[0] if closed else (0, 0)})"


def click(picture: str, cell: Cell) -> str:
    cells = cells_of(picture)
    cells[cell] = AFTER_A_CLICK.get(cells[cell], ".")
    mines = [each for each, character in cells.items() if character in "*F!"]
    for (row, column), character in cells.items():
        if character.isdigit():
            near = [max(abs(r - row), abs(c - column)) == 1 for r, c in mines]
            cells[row, column] = str(sum(near))
    return draw(*shape_of(picture), cells)


STEPPING = Stepping(
    moves={"open": "open_cell(game, ({}, {}))", "flag": "toggle_flag(game, ({}, {}))"},
    first_move=first_move,
    click=click,
    click_is_to="make it a mine, a flag, open or closed",
    meanings=Meanings({CELL: "start"}),
    board=Field,
)
