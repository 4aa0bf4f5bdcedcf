"""One game of Minesweeper as it is played: the cursor, a press and the time.

There is no tkinter here, and the clock is an argument.
"""

from collections.abc import Callable

from rules import minesweeper as rules
from rules.chording import chord
from rules.minesweeper import Cell, Game


class Play:
    def __init__(self, game: Game, now: Callable[[], float]) -> None:
        self.game, self.now = game, now
        self.cursor = (game.rows // 2, game.columns // 2)  # keys and mouse move it
        self.pressing = ""  # the move that a mouse button will make when it is let go
        self.began: float | None = None
        self.ended: float | None = None

    def seconds(self) -> float:
        if self.began is None:
            return 0
        return (self.now() if self.ended is None else self.ended) - self.began

    def make(self, move: str) -> None:
        """Make a move at the cursor: "open", "flag" or "chord"."""
        game, opened, now = self.game, len(self.game.opened), self.now()
        if move == "flag":
            rules.toggle_flag(game, self.cursor)
        elif move == "chord" or self.cursor in game.opened:
            chord(game, self.cursor)
        else:
            rules.open_cell(game, self.cursor)
        if len(game.opened) == opened:
            return
        if self.began is None:
            self.began = now
        if game.status != "playing":
            self.ended = now
            self.cursor = min(game.opened & game.mines, default=self.cursor)

    def move_cursor(self, down: int, across: int) -> None:
        row = max(0, min(self.game.rows - 1, self.cursor[0] + down))
        column = max(0, min(self.game.columns - 1, self.cursor[1] + across))
        self.cursor = (row, column)

    def is_closed(self, cell: Cell) -> bool:
        """Return True if `cell` is neither open nor flagged."""
        return cell not in self.game.opened and cell not in self.game.flags

    def seek(self) -> None:
        """Move the cursor on to the next closed cell, in reading order."""
        rows, columns = self.game.rows, self.game.columns
        start = self.cursor[0] * columns + self.cursor[1]
        for step in range(1, rows * columns):
            cell = divmod((start + step) % (rows * columns), columns)
            if self.is_closed(cell):
                self.cursor = cell
                return

    def pressed(self) -> set[Cell]:
        """Return the cells that look pushed in."""
        cells = [self.cursor] if self.pressing else []
        if self.pressing == "chord" or cells and self.cursor in self.game.opened:
            cells += rules.neighbours(self.game, self.cursor)
        return set(filter(self.is_closed, cells))

    def look(self, cell: Cell) -> str | None:
        """Return the tile for `cell`, or None if it is plainly closed."""
        game = self.game
        if cell in game.opened:
            return "hit" if cell in game.mines else str(rules.mines_around(game, cell))
        if cell in game.flags:
            wrong = game.status == "lost" and cell not in game.mines
            return "wrong" if wrong else "flag"
        if game.status != "playing" and cell in game.mines:
            return "flag" if game.status == "won" else "mine"
        return None

    def mood(self) -> str:
        return "pressing" if self.pressing else self.game.status

    def mines_left(self) -> int:
        return 0 if self.game.status == "won" else rules.mines_left(self.game)
