"""Snake's title screen, its settings and its keys."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial

from rules.snake_modes import MODES, Match
from rules.snake_pace import MAX_SPEED, POINTS_PER_RISE
from ui import theme
from ui.choices import Choice, Number, Setting
from ui.menus.footer import Cap
from ui.menus.keymap import BOT, RESTART, Action, Keymap
from ui.view import Title
from ui.window import Window
from views.snake import art
from views.snake.view import Setup, SnakeView
from words import plural, size_text

Size = tuple[int, int]  # rows, columns
TAGLINES = {
    "walls": "Welcome! Eat the fruit to grow. Keep off the walls, and off yourself.",
    "wrap": "There are no walls. Leave by one edge, and come back at the other.",
    "rocks": "The rocks are as hard as the walls, and in new places every game.",
}
MODE_NAMES = {"walls": "walls", "wrap": "wrap-round", "rocks": "rocks"}
PLAYER_NAMES = {"1": "one", "2": "two", "bot": "you and the bot"}
FIRST_KEYS = ["left", "up", "down", "right"]
SECOND_KEYS = ["up 2", "left 2", "down 2", "right 2"]
ACTIONS = [
    Action("up", "Up", ["up"]),
    Action("down", "Down", ["down"]),
    Action("left", "Left", ["left"]),
    Action("right", "Right", ["right"]),
    Action("up 2", "Up (player 2)", ["w"]),
    Action("down 2", "Down (player 2)", ["s"]),
    Action("left 2", "Left (player 2)", ["a"]),
    Action("right 2", "Right (player 2)", ["d"]),
    Action("pause", "Pause", ["p", "space"]),
    RESTART,
    BOT,
]


class SnakeSettings:
    def __init__(
        self,
        options: Namespace,
        fields: dict[str, Size],
        deal: Callable[[Size, str, str], Match],
    ) -> None:
        """`deal(size, mode, players)` returns a new match."""
        names = {size: name for name, size in fields.items()}
        name = names.get(options.size, "custom")
        self.deal, self.fields = deal, fields | {name: options.size}
        sizes = {name: size_text(*size) for name, size in self.fields.items()}
        self.field = Choice("Field", list(self.fields), name, notes=sizes)
        self.speed = Number("Speed", 1, MAX_SPEED, options.speed)
        self.pace = Choice("Pace", ["steady", "rising"], "steady")
        self.mode = Choice("Mode", MODES, options.mode, names=MODE_NAMES)
        self.players = Choice(
            "Players", list(PLAYER_NAMES), options.players, names=PLAYER_NAMES
        )
        self.flags: dict[Setting, set[str]] = {
            self.speed: {"speed"},
            self.pace: set(),
            self.field: {"size"},
            self.mode: {"mode"},
            self.players: {"players"},
        }
        self.choices = list(self.flags)
        if options.board:  # which settles all the rest
            self.choices = [self.speed, self.pace]
        colours = list(theme.COLOURS)
        about = "The colour of your snake."
        self.colour = Choice("Colour", colours, theme.name_of(art.SKIN), about)
        about = "The colour of player 2, or of the bot. It always has a dark stripe."
        self.second_colour = Choice("Second snake", colours, "orange", about)
        self.keymap = Keymap(ACTIONS)
        self.wins: Counter[str] = Counter()  # of duels, until the window is closed

    def colours(self) -> list[str]:
        """Return the names of the two snakes' colours, which are never the same."""
        first, second = self.colour.value, self.second_colour.value
        if first == second:
            second = "blue" if first == "orange" else "orange"
        return [first, second]

    def about(self) -> str:
        if self.players.value != "1":
            return "Outlive the other snake. If both crash at once, more points wins."
        rows, columns = self.fields[self.field.value]
        speed = f"{plural(self.speed.value, 'cell')} a second"
        if self.pace.value == "rising":
            speed += f" and one more for every {POINTS_PER_RISE} points"
        return f"{rows} by {columns} cells, at {speed}."

    def records(self) -> str:
        """Return the name of this mode's top ten, or "" if it has none."""
        if self.players.value != "1":
            return ""
        rows, columns = self.fields[self.field.value]
        name = f"snake-{rows}x{columns}-{self.pace.value}-{self.speed.value}"
        return name if self.mode.value == "walls" else f"{name}-{self.mode.value}"

    def keys(self) -> list[Cap]:
        first, second = self.keymap.first(*FIRST_KEYS), self.keymap.first(*SECOND_KEYS)
        leave = Cap("Esc", "Leave", "leave")
        if self.players.value != "2":
            return [Cap(f"{first} or {second}", "Steer"), leave]
        one, two = (colour.capitalize() for colour in self.colours())
        return [Cap(second, two), Cap(first, one), leave]

    def title(self) -> Title:
        coats = art.coats(self.colours())
        return Title(
            "Snake",
            TAGLINES[self.mode.value],
            art.ACCENT,
            partial(art.draw_logo, coat=coats[0]),
            self.choices,
            about=self.about(),
            mode=self.records(),
            keymap=self.keymap,
            keys=self.keys(),
            preferences=[self.colour, self.second_colour],
            draw_sample=partial(art.draw_pair, coats=coats),
            escape_leaves=True,
            waits=True,
        )

    def start(self, window: Window) -> SnakeView:
        players, rising = self.players.value, self.pace.value == "rising"
        match = self.deal(self.fields[self.field.value], self.mode.value, players)
        setup = Setup(self.speed.value, rising, players, self.colours(), self.wins)
        return SnakeView(window, match, setup)
