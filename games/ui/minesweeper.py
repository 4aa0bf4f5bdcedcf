"""Minesweeper in the window: its title screen, its settings and its keys."""

from argparse import Namespace
from collections.abc import Callable

from rules.levels import LEVELS, MAX_SIDE, MIN_SIDE, Level, most_mines
from ui import minesweeper_art, theme
from ui.choices import Choice, Number
from ui.minesweeper_mouse import Mouse
from ui.pen import Pen
from ui.view import View, count

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from rules.minesweeper import Game
    from ui.window import Window

STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
    "prior": (-10, 0),  # Page Up
    "next": (10, 0),
    "home": (0, -10),
    "end": (0, 10),
}
MOVES = {"space": "open", "f": "flag", "return": "flag"}
CLOCK_INTERVAL = 0.1  # seconds from one look at the clock to the next


class MinesweeperView(View):
    name = "Minesweeper"
    tagline = "Each number counts the mines that touch it. Open every other cell."
    accent = theme.ORANGE
    lowest_wins = True
    pause_hides = True
    end_covers = False
    repeating_keys = (*STEPS, "tab")

    def __init__(self, options: Namespace, deal: Callable[[Level], "Game"]) -> None:
        """`deal(level)` returns a new game."""
        self.deal, self.board = deal, options.board
        names = {level: name for name, level in LEVELS.items()}
        name = "custom" if self.board else names.get(options.level, "custom")
        self.named = Choice("Level", [*LEVELS, "custom"], name)
        rows, columns, mines = options.level
        self.rows = Number("Rows", MIN_SIDE, MAX_SIDE, rows)
        self.columns = Number("Columns", MIN_SIDE, MAX_SIDE, columns)
        self.mines = Number("Mines", 1, most_mines(rows, columns), mines)

    def attach(self, window: "Window") -> None:
        super().attach(window)
        self.mouse = Mouse(self)

    def level(self) -> Level:
        custom = (self.rows.value, self.columns.value, self.mines.value)
        return LEVELS.get(self.named.value, custom)

    def draw_logo(self, pen: Pen) -> None:
        minesweeper_art.draw_logo(pen)

    def choices(self) -> list[Choice | Number]:
        if self.board:
            return []
        if self.named.value != "custom":
            return [self.named]
        self.mines.high = max(1, most_mines(self.rows.value, self.columns.value))
        return [self.named, self.rows, self.columns, self.mines]

    def about(self) -> str:
        rows, columns, mines = self.level()
        return f"{rows} by {columns} cells, with {count(mines, 'mine')}."

    def mode(self) -> str:
        return "minesweeper-{}x{}-{}".format(*self.level())

    def keys(self) -> list[tuple[str, str]]:
        keys = [("Click  Space", "Open"), ("Right-click  F  Enter", "Flag")]
        keys += [("Click a number", "Open round it"), ("← ↑ ↓ →", "Move")]
        return keys + [("Tab", "Next cell"), ("P  Esc", "Pause"), ("R", "Restart")]

    def new_game(self) -> None:
        from ui.minesweeper_play import Play  # the title screen needs no rules

        self.game = self.deal(self.level())
        self.play = Play(self.game, self.window.ticker.now)
        self.mouse.let_go()

    def layout(self, width: int, height: int) -> None:
        from ui.minesweeper_scene import Scene

        pen = Pen(self.window.canvas, self.window.scale)
        self.scene = Scene(pen, width, height, self.play)

    def draw(self) -> None:
        unlaid = not self.game.mines and not self.game.opened
        words = "Start anywhere. The first cell is always safe." if unlaid else ""
        rings = {self.play.cursor: theme.TEXT} if self.status() == "playing" else {}
        self.scene.draw(self.window.record.text(), words, rings)

    def press(self, key: str) -> None:
        if key in MOVES:
            return self.make(MOVES[key])
        if key in STEPS:
            self.play.move_cursor(*STEPS[key])
        elif key == "tab":
            self.play.seek()
        else:
            return
        self.scene.viewport.reveal(self.play.cursor)

    def let_go(self) -> None:
        self.mouse.let_go()
        self.draw()

    def make(self, move: str) -> None:
        self.play.make(move)
        if self.status() != "playing":
            self.mouse.let_go()
        if self.status() == "lost":  # a chord can hit a mine that is out of sight
            self.scene.viewport.reveal(self.play.cursor)

    def interval(self) -> float | None:
        return None if self.play.began is None else CLOCK_INTERVAL

    def tick(self) -> None:
        """Only the clock moves, and `draw` reads that."""

    def status(self) -> str:
        return self.game.status

    def result(self) -> int | None:
        """Return the hundredths of a second that a win took."""
        return int(self.play.seconds() * 100) if self.status() == "won" else None

    def result_text(self, result: int) -> str:
        minutes, hundredths = divmod(result, 6000)
        return f"{minutes}:{hundredths / 100:05.2f}"

    def ending(self) -> tuple[str, str]:
        if (result := self.result()) is not None:
            return "You win!", f"Cleared in {self.result_text(result)}."
        wrong = len(self.game.flags - self.game.mines)
        flags = f" {count(wrong, 'wrong flag')}, crossed out." if wrong else ""
        return "Game over", f"You opened a mine.{flags}"
