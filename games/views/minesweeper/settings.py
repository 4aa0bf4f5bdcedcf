"""Minesweeper's title screen, its settings and its keys."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from rules.minesweeper import Game
from rules.minesweeper_levels import LEVELS, MAX_SIDE, MIN_SIDE, Level, most_mines
from ui.choices import Choice, Number, Setting
from ui.menus.footer import Cap
from ui.menus.keymap import BOT, PAUSE, RESTART, Action, Keymap
from ui.view import Title
from ui.window import Window
from views.minesweeper import art
from views.minesweeper.play import Play
from views.minesweeper.view import MinesweeperView
from words import plural, size_text

ACTIONS = [
    Action("up", "Move up", ["up"]),
    Action("down", "Move down", ["down"]),
    Action("left", "Move left", ["left"]),
    Action("right", "Move right", ["right"]),
    Action("open", "Open", ["space"]),
    Action("mark", "Flag", ["f", "return"]),
    Action("seek", "Next cell", ["tab"]),
    Action("hint", "Hint", ["h"]),
    Action("undo", "Undo", ["u"]),
    Action("again", "Same board", ["s"]),
    PAUSE,
    RESTART,
    BOT,
]
KINDS = ["ordinary", "no guessing"]


class MinesweeperSettings:
    def __init__(self, options: Namespace, deal: Callable[[Level], Game]) -> None:
        """`deal(level)` returns a new game."""
        self.deal, self.board = deal, options.board
        names = {level: name for name, level in LEVELS.items()}
        name = "custom" if self.board else names.get(options.level, "custom")
        sizes = {name: size_text(*level[:2]) for name, level in LEVELS.items()}
        self.named = Choice("Level", [*LEVELS, "custom"], name, notes=sizes)
        rows, columns, mines = options.level
        self.rows = Number("Rows", MIN_SIDE, MAX_SIDE, rows)
        self.columns = Number("Columns", MIN_SIDE, MAX_SIDE, columns)
        self.mines = Number("Mines", 1, most_mines(MAX_SIDE, MAX_SIDE), mines)
        self.kind = Choice("Board", KINDS, KINDS[options.no_guess])
        size_flags = {"level", "size", "mines"}
        self.flags: dict[Setting, set[str]] = {
            self.named: size_flags,
            self.rows: size_flags,
            self.columns: size_flags,
            self.mines: size_flags,
            self.kind: {"no_guess"},
        }
        about = "A note to yourself. It is not a flag, so the cell can still be opened."
        self.questions = Choice("Question marks", ["off", "on"], "off", about)
        self.keymap = Keymap(ACTIONS)

    def keys(self) -> list[Cap]:
        first = self.keymap.first
        return [
            Cap(f"Click or {first('open')}", "Open"),
            Cap(f"Right-click or {first('mark')}", "Flag"),
            Cap(first("left", "up", "down", "right"), "Move"),
            Cap(first("seek"), "Next cell", "seek"),
            Cap(first("hint"), "Hint", "hint"),
            Cap(first("undo"), "Undo", "undo"),
        ]

    def level(self) -> Level:
        custom = (self.rows.value, self.columns.value, self.mines.value)
        return LEVELS.get(self.named.value, custom)

    def title(self) -> Title:
        rows, columns, mines = self.level()
        about = f"{rows} by {columns} cells, with {plural(mines, 'mine')}."
        mode = f"minesweeper-{rows}x{columns}-{mines}"
        if self.kind.value == "no guessing":
            about, mode = f"{about} Logic alone can finish it.", f"{mode}-no-guess"
        numbers = []
        if self.named.value == "custom":
            numbers = [self.rows, self.columns, self.mines]
            self.mines.high = max(1, most_mines(rows, columns))
        return Title(
            "Minesweeper",
            "Each number counts the mines that touch it. Open every other cell.",
            art.ACCENT,
            art.draw_logo,
            choices=[] if self.board else [self.named, *numbers, self.kind],
            about=about,
            mode=mode,
            keymap=self.keymap,
            keys=self.keys(),
            preferences=[self.questions],
            draw_sample=partial(art.draw_marks, questions=self.questions.value == "on"),
            timed=True,
        )

    def start(self, window: Window) -> MinesweeperView:
        game = self.deal(self.level())
        no_guess = self.kind.value == "no guessing"
        questions = self.questions.value == "on"
        play = Play(game, window.clock.now, no_guess, questions)
        return MinesweeperView(window, play)
