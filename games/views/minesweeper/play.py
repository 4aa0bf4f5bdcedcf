"""One game of Minesweeper as it is played: the cursor, a hint, undo and the time.

There is no tkinter here, and the clock is an argument.
"""

from collections.abc import Callable
from functools import partial
from math import dist

from bots.minesweeper_hint import Hint, find_hint
from bots.minesweeper_no_guess import NoFairBoard, open_fairly
from bots.minesweeper_player import next_moves
from rules import minesweeper as rules
from rules import minesweeper_undo as undo
from rules.minesweeper import Cell, Game
from rules.minesweeper_chording import chord


class Play:
    def __init__(
        self,
        game: Game,
        now: Callable[[], float],
        no_guess: bool,
        questions: bool = False,
    ) -> None:
        """With `questions`, a flag comes off as a question mark."""
        self.game, self.now, self.no_guess = game, now, no_guess
        self.questions, self.notes = questions, undo.Notes()
        self.hint: Hint | None = None
        self.marks: dict[Cell, str] = {}  # the tiles that the hint puts on cells
        self.refusal = ""  # why the first click could not lay a no-guess board
        self.cursor = (game.rows // 2, game.columns // 2)  # keys and mouse move it
        self.held: str | int | None = None  # "open", "chord", "face" or a bar's axis
        self.pressing = ""  # the move that a mouse button will make when it is let go
        self.began: float | None = None
        self.ended: float | None = None

    def seconds(self) -> float:
        if self.began is None:
            return 0
        return (self.now() if self.ended is None else self.ended) - self.began

    def let_go(self) -> None:
        """Forget any mouse button that is down."""
        self.held, self.pressing = None, ""

    def make(self, move: str) -> None:
        """Make a move at the cursor: "open", "chord", "flag", or a player's "mark"."""
        game, now, opened = self.game, self.now(), len(self.game.opened)
        if undo.make(game, self.notes, self.cursor, partial(self.apply, move)):
            self.hint, self.marks = None, {}
        if len(game.opened) == opened:
            return
        if self.began is None:
            self.began = now = self.now()  # laying the mines is not the player's time
        if game.status != "playing":
            self.ended = now
            self.let_go()
            self.cursor = min(game.opened & game.mines, default=self.cursor)

    def apply(self, move: str) -> None:
        game, cell = self.game, self.cursor
        if move == "mark" and self.questions:
            undo.next_mark(game, self.notes, cell)
        elif move in ("mark", "flag"):
            rules.toggle_flag(game, cell)
        elif move == "chord" or cell in game.opened:
            chord(game, cell)
        elif self.no_guess and not game.mines:
            self.open_first()
        else:
            rules.open_cell(game, cell)

    def take_back(self) -> None:
        """Undo the last move. The time that it took is not given back."""
        undo.undo(self.game, self.notes)
        self.hint, self.marks, self.ended = None, {}, None

    def open_first(self) -> None:
        """Open a no-guess board or, if none can be found, leave it with no mines."""
        self.refusal = ""
        try:
            open_fairly(self.game, self.cursor)
        except NoFairBoard as error:
            self.hint, self.marks, self.refusal = None, {}, str(error)

    def ask(self) -> None:
        """Find a hint, mark its cells and put the cursor on the one it is about."""
        self.hint = hint = self.hint or find_hint(self.game)
        if hint is None:
            return
        self.marks = dict.fromkeys(set(hint.mines) - self.game.flags, "hint known")
        for number in hint.numbers:
            self.marks[number] = f"ringed {self.look(number)}"
        wrong = hint.kind == "safe" and hint.cell in self.game.flags
        self.marks[hint.cell] = "hint unflag" if wrong else f"hint {hint.kind}"
        self.cursor, self.refusal = hint.cell, ""

    def follow(self, plan: list[str]) -> None:
        """Make the bot's move that is nearest the cursor, and take it off `plan`."""

        def cell_of(move: str) -> Cell:
            _, row, column = move.split()
            return int(row), int(column)

        # A flood may have opened some of the cells since the plan was made.
        plan[:] = [move for move in plan if cell_of(move) not in self.game.opened]
        plan[:] = plan or next_moves(self.game)
        move = min(plan, key=lambda move: dist(cell_of(move), self.cursor))
        plan.remove(move)
        self.cursor = cell_of(move)
        self.make(move.split()[0])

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

    def look(self, cell: Cell) -> str:
        """Return the tile for `cell`, or "" if it is plainly closed."""
        game = self.game
        if cell in self.marks:
            return self.marks[cell]
        if cell in game.opened:
            return "hit" if cell in game.mines else str(rules.mines_around(game, cell))
        if cell in game.flags:
            wrong = game.status == "lost" and cell not in game.mines
            return "wrong" if wrong else "flag"
        if game.status != "playing" and cell in game.mines:
            return "flag" if game.status == "won" else "mine"
        return "doubt" if cell in self.notes.doubts else ""

    def mood(self) -> str:
        return "pressing" if self.pressing else self.game.status

    def mines_left(self) -> int:
        return 0 if self.game.status == "won" else rules.mines_left(self.game)
