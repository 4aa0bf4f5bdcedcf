"""All that the window asks of a game: its Settings, and a View for each game played.

The window owns the menus, the clock, the records and what is remembered.
`views/snake/` is the shortest example.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from ui.choices import Setting
from ui.menus.footer import Cap
from ui.menus.keymap import Keymap
from ui.menus.menu import Button
from ui.pen import Pen


class Title(NamedTuple):
    """A game, as its settings stand."""

    name: str
    tagline: str
    accent: str  # the colour of headings and of the chosen button
    draw_logo: Callable[[Pen], None]  # from -400 to 400 units across, 0 to 170 down
    choices: Sequence[Setting]  # on the title screen; five at most
    about: str  # a line that describes what is chosen
    mode: str  # a folder name for its records, like "tetris-modern"; "" for none
    keymap: Keymap
    keys: Sequence[Cap]  # those to show under the game
    preferences: Sequence[Setting]  # on the settings page; ten at most
    draw_sample: Callable[[Pen], None]  # shows them, within 160 units of (0, 0)
    escape_leaves: bool = False  # True if Escape ends a game, and does not pause it
    timed: bool = False  # True if results are hundredths of a second, not points
    waits: bool = False  # True if nothing moves until the first key


class Outcome(NamedTuple):
    status: str  # "playing", "won", "drawn" or "lost"
    result: int | None  # what would stand as a record if play stopped now
    words: str = ""  # how the game ended
    heading: str = ""  # in place of "You win!" or "Game over"
    tally: str = ""  # in place of the score, on leaving a game of many rounds


class View(Protocol):
    """One game, from its first move to its last."""

    def press(self, key: str, repeat: bool) -> None:
        """Act on a key like "left", "space" or "z". A held key repeats."""

    def tick(self) -> float:
        """Do what is due by `window.clock`. Return the seconds until the next tick."""

    def outcome(self) -> Outcome:
        """Return how the game stands."""

    def buttons(self) -> list[Button]:
        """Return the game's own buttons, for the strip under it once it has stopped."""

    def layout(self, pen: Pen, width: int, height: int) -> None:
        """Make every item, on an emptied Canvas of this many pixels."""

    def draw(self) -> None:
        """Bring the items up to date. This follows every key and every tick."""


class Settings(Protocol):
    """What the player chooses on the title screen."""

    flags: dict[Setting, set[str]]  # every choice, and the flags that can set it

    def title(self) -> Title:
        """Describe the game that `start` would begin."""

    def start(self, window: Any) -> View:
        """Begin a game in a `Window`. A ValueError is shown on the title screen."""
