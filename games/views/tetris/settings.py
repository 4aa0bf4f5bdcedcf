"""Tetris's title screen, its settings and its keys."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial
from zlib import crc32

from rules.tetris import Game
from rules.tetris_modes import MODES, SPRINT_LINES
from rules.tetris_timing import Handling
from ui import theme
from ui.choices import Choice, Milliseconds, Number, Setting
from ui.menus.footer import Cap, cap
from ui.menus.keymap import BOT, PAUSE, RESTART, Action, Keymap
from ui.view import Title
from ui.window import Window
from views.tetris import art
from views.tetris.play import Play
from views.tetris.view import TetrisView

ABOUT = {
    "modern": "Hold, wall kicks, T-spins and combos. A level every ten lines.",
    "classic": "The game you build in the lessons. Each piece falls a little faster.",
    "your shapes": "Classic rules, with the pieces in your file.",
}
TAGLINES = {
    "endless": "Turn the falling pieces. Fill a row to clear it.",
    "sprint": f"Clear {SPRINT_LINES} lines as fast as you can.",
    "timed": "Score as much as you can in two minutes.",
}
MODE_NAMES = {"sprint": f"{SPRINT_LINES}-line sprint", "timed": "two minutes"}
PIECE_NAMES = "LJTZSIO"  # in the order of their kinds
ACTIONS = [
    Action("left", "Move left", ["left"]),
    Action("right", "Move right", ["right"]),
    Action("down", "Soft drop", ["down"]),
    Action("drop", "Hard drop", ["space"]),
    Action("cw", "Turn", ["up", "x"]),
    Action("ccw", "Turn back", ["z"]),
    Action("half", "Half turn", ["a"]),
    Action("hold", "Hold", ["c", "return"]),
    PAUSE,
    RESTART,
    BOT,
]


def colour_choices() -> list[Choice]:
    """Return a Choice for each kind of piece."""
    choices = []
    for piece, colour in zip(PIECE_NAMES, theme.PIECES):
        about = f"The colour of the {piece} piece, and of its ghost."
        choices.append(
            Choice(f"{piece} piece", list(theme.COLOURS), theme.name_of(colour), about)
        )
    return choices


class TetrisSettings:
    def __init__(self, options: Namespace, deal: Callable[[bool, int], Game]) -> None:
        """`deal(classic, first_level)` returns a new game."""
        self.deal, self.shapes = deal, options.shapes
        names = ["modern", "your shapes" if self.shapes else "classic"]
        self.rules = Choice("Rules", names, names[options.classic])
        self.level = Number("First level", 1, 15, 1)
        self.mode = Choice("Mode", MODES, options.mode, names=MODE_NAMES)
        self.flags: dict[Setting, set[str]] = {
            self.rules: {"classic", "shapes"},
            self.level: set(),
            self.mode: {"mode"},
        }
        usual = Handling()
        about = "How long you hold a key before it repeats. Players call this DAS."
        self.delay = Milliseconds(
            "Repeat delay", 20, 500, round(usual.delay * 1000), about
        )
        about = "The time from one repeat to the next. Players call this ARR."
        self.repeat = Milliseconds(
            "Repeat rate", 0, 200, round(usual.repeat * 1000), about
        )
        about = "The time that a piece takes to fall a row while you hold it down."
        self.soft_drop = Milliseconds(
            "Soft drop", 0, 200, round(usual.soft_drop * 1000), about
        )
        self.piece_colours = colour_choices()
        self.keymap = Keymap(ACTIONS)

    def records(self) -> str:
        """Return the name of this mode's top ten."""
        name = f"tetris-{self.rules.value}"
        if self.rules.value == "your shapes":  # each set has its own records
            masks = [(shape.mask, shape.kind) for shape in self.shapes]
            name = f"tetris-shapes-{crc32(str(masks).encode()):08x}"
        elif self.rules.value == "modern" and self.level.value != 1:
            name += f"-level-{self.level.value}"
        return name if self.mode.value == "endless" else f"{name}-{self.mode.value}"

    def colours(self) -> list[str]:
        """Return the colour of each kind of piece. A shape file may have an eighth."""
        chosen = [theme.COLOURS[choice.value] for choice in self.piece_colours]
        return chosen + theme.PIECES[len(chosen) :]

    def keys(self) -> list[Cap]:
        keymap = self.keymap
        keys = [
            Cap(keymap.first("left", "right"), "Move"),
            cap(keymap, "cw", "Turn"),
            cap(keymap, "ccw", "Turn back"),
            cap(keymap, "down", "Down"),
            cap(keymap, "drop", "Drop"),
        ]
        if self.rules.value == "modern":
            keys.insert(3, cap(keymap, "half", "Half turn"))
            keys.append(Cap(keymap.first("hold"), "Hold", "hold"))
        return keys

    def title(self) -> Title:
        modern, colours = self.rules.value == "modern", self.colours()
        return Title(
            "Tetris",
            TAGLINES[self.mode.value],
            art.ACCENT,
            partial(art.draw_logo, colours=colours),
            choices=list(self.flags) if modern else [self.rules, self.mode],
            about=ABOUT[self.rules.value],
            mode=self.records(),
            keymap=self.keymap,
            keys=self.keys(),
            preferences=[self.delay, self.repeat, self.soft_drop, *self.piece_colours],
            draw_sample=partial(art.draw_pieces, colours=colours),
            timed=self.mode.value == "sprint",
            waits=self.mode.value != "endless",
        )

    def start(self, window: Window) -> TetrisView:
        game = self.deal(self.rules.value != "modern", self.level.value)
        handling = Handling(
            self.delay.value / 1000,
            self.repeat.value / 1000,
            self.soft_drop.value / 1000,
        )
        return TetrisView(window, Play(game, self.mode.value, handling), self.colours())
