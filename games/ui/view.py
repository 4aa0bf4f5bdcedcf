"""What a game must tell the window. `ui/tetris.py` is an example.

Subclass View and pass one to `Window`. The window owns the screens, the clock,
the records and the keys B, P, R and Escape. It calls `new_game`, then `layout`,
and then `draw` after every key, tick and mouse event. A view may use:

    window.canvas            the Canvas to draw on
    window.on(event, do)     bind a mouse event on it (do this in `attach`)
    window.state             "playing", "over" and so on; see `ui/window.py`
    window.start()           begin a new game
    window.keyboard.held     the names of the keys that are down
    window.ticker.now()      seconds since this game began, less pauses
    window.record.text()     the best result, counting the game in progress
    window.record.forfeit()  make this game set no record
    window.watch             while it is `on`, `tick` must make the bot's moves
    window.say(words)        show a line at the top of the window; "" removes it
    window.scale             pixels per unit, to give to a Pen
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from ui.choices import Choice, Number
from ui.pen import Pen

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from ui.window import Window


class View(ABC):
    name: str
    tagline: str  # under the logo on the title screen
    accent: str  # the colour of headings and of the chosen button
    lowest_wins = False  # True if results are times
    waits = False  # True if every game waits for its first input
    glides = False  # True to be drawn between ticks too; see `Ticker.progress`
    pause_keys: Sequence[str] = ("p", "escape")
    pause_hides = False  # True to hide the board while paused
    pause_covers = True  # False to put the pause menu under the board
    end_covers = True  # False to put a loss under the board, where a win goes
    closing_screen = False  # True if Escape leads to a goodbye, and then closes
    repeating_keys: Sequence[str] = ()  # these act again while they are held

    def attach(self, window: "Window") -> None:
        """Meet the window, once, before anything else is called."""
        self.window = window

    # The title screen

    @abstractmethod
    def draw_logo(self, pen: Pen) -> None:
        """Draw between -400 and 400 units across, and 0 and 170 down."""

    @abstractmethod
    def choices(self) -> Sequence[Choice | Number]:
        """Return the settings to show now, five at most. The view keeps them."""

    def about(self) -> str:
        """Return a line that describes the chosen settings."""
        return ""

    @abstractmethod
    def mode(self) -> str:
        """Return a folder name for these settings' records, like "tetris-modern"."""

    @abstractmethod
    def keys(self) -> Sequence[tuple[str, str]]:
        """Return up to six pairs like ("↑ or X", "Turn") to show under the game."""

    # Playing

    @abstractmethod
    def new_game(self) -> None:
        """Begin again. A ValueError is shown to the player on the title screen."""

    @abstractmethod
    def layout(self, width: int, height: int) -> None:
        """Make every item, on an emptied Canvas of this many pixels."""

    @abstractmethod
    def draw(self) -> None:
        """Bring the items up to date, touching only those that have changed."""

    @abstractmethod
    def press(self, key: str) -> None:
        """Act on a key, named in lower case: "left", "space", "return", "z"."""

    def let_go(self) -> None:  # noqa: B027
        """Forget any mouse button that is down: its release will not be heard of."""

    @abstractmethod
    def interval(self) -> float | None:
        """Return the seconds from one tick to the next, or None for no ticks yet."""

    @abstractmethod
    def tick(self) -> None:
        """Let one interval pass."""

    # The end

    @abstractmethod
    def status(self) -> str:
        """Return "playing", "won" or "lost"."""

    @abstractmethod
    def result(self) -> int | None:
        """Return what would stand as a record if play stopped now, if anything."""

    def result_text(self, result: int) -> str:
        return f"{result:,}"

    @abstractmethod
    def ending(self) -> tuple[str, str]:
        """Return the heading and the line under it for a game that is over."""
