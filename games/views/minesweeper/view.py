"""One game of Minesweeper in the window: its keys and its timer."""

from rules.minesweeper_undo import repeat_board
from ui import theme
from ui.menus.menu import Button
from ui.pen import Pen
from ui.record import time_text
from ui.view import Outcome
from ui.window import Window
from views.minesweeper.play import Play
from views.minesweeper.scene import Scene
from words import plural

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
# Page Up, Page Down, Home and End do this, unless the player has given them other work.
LEAPS = {"prior": (-10, 0), "next": (10, 0), "home": (0, -10), "end": (0, 10)}
BOT_INTERVAL = 0.24  # seconds from one of the bot's moves to the next, at speed 1
FIRST_WORDS = "Start anywhere. The first cell is always safe."
CHORD_TIP = "Click a number whose mines have flags, to open the cells round it."
FAIR_WORDS = "This board never needs a guess."


class MinesweeperView:
    def __init__(self, window: Window, play: Play) -> None:
        self.window, self.game, self.play = window, play.game, play

    def press(self, key: str, repeat: bool) -> None:
        action = self.window.keymap.action(key)
        step = STEPS.get(action) if action else LEAPS.get(key)
        if step:
            self.play.move_cursor(*step)
            self.scene.viewport.reveal(self.play.cursor)
        elif action == "seek":
            self.play.seek()
            self.scene.viewport.reveal(self.play.cursor)
        elif repeat:
            return
        elif action in ("open", "mark"):
            self.make(action)
        elif action == "hint":
            self.show_hint()
        elif action == "undo":
            self.undo()
        elif key == "m" and self.play.refusal:
            self.window.show_title()

    def go_on(self, excuse: str) -> None:
        """Give up the record, and go back to the game if it had stopped."""
        self.window.record.forfeit(excuse)
        if self.window.state != "playing":
            self.window.enter("playing")

    def can_undo(self) -> bool:
        if self.window.watch.on or self.game.status == "won":
            return False
        return len(self.play.notes.past) > 0

    def undo(self) -> None:
        if self.can_undo():
            self.play.take_back()
            self.go_on("No record: you used undo.")
            self.window.refresh()

    def same_board(self) -> None:
        """Begin a new game with these mines."""
        window = self.window
        window.start()
        assert isinstance(window.view, MinesweeperView)
        new = window.view.play
        repeat_board(new.game, new.notes, self.game.mines, self.play.notes.first)
        window.record.forfeit("No record: a repeated board.")
        window.refresh()

    def make(self, move: str) -> None:
        self.play.make(move)
        if self.play.began is not None:
            self.window.record.begin()
        if self.game.status == "lost":  # a chord can hit a mine that is out of sight
            self.scene.viewport.reveal(self.play.cursor)

    def show_hint(self) -> None:
        self.go_on("No record: you had a hint.")
        self.play.ask()
        viewport = self.scene.viewport
        if any(viewport.nearest(cell) != cell for cell in self.play.marks):
            viewport.centre(self.play.cursor)
        self.window.refresh()

    def tick(self) -> float:
        """Let the bot move. Without it, wait until there is a new second to draw."""
        play, watch, viewport = self.play, self.window.watch, self.scene.viewport
        if not watch.on:
            return 1 - play.seconds() % 1
        play.follow(watch.plan)
        if viewport.nearest(play.cursor) != play.cursor:
            viewport.centre(play.cursor)
        if play.refusal:
            self.window.swap_player()
        return BOT_INTERVAL / watch.speed

    def outcome(self) -> Outcome:
        game = self.game
        if game.status == "playing":
            return Outcome("playing", None)
        if game.status == "won":
            time = int(self.play.seconds() * 100)
            return Outcome("won", time, f"Cleared in {time_text(time)}.")
        if self.window.watch.on:
            return Outcome("lost", None, "The computer had to guess, and hit a mine.")
        wrong = len(game.flags - game.mines)
        flags = f" {plural(wrong, 'wrong flag')}, crossed out." if wrong else ""
        return Outcome("lost", None, f"You opened a mine.{flags}")

    def buttons(self) -> list[Button]:
        window, shortcut, buttons = self.window, self.window.keymap.shortcut, []
        if self.game.status == "playing" and not window.watch.on:
            buttons.append(Button("Hint", shortcut("hint"), self.show_hint))
        if self.can_undo():
            buttons.append(Button("Undo", shortcut("undo"), self.undo))
        if self.game.mines:
            buttons.append(Button("Same board", shortcut("again"), self.same_board))
        return buttons

    def layout(self, pen: Pen, width: int, height: int) -> None:
        self.scene = Scene(pen, width, height, self.play)

    def draw(self) -> None:
        window, paused = self.window, self.window.state == "paused"
        if paused or window.watch.on and window.state == "playing":
            self.play.let_go()  # the release of a mouse button will not be heard of
        self.scene.draw(window.record.text(), *self.words(), hidden=paused)

    def words(self) -> tuple[str, str]:
        """Return the sentence under the board, and its colour."""
        game, play = self.game, self.play
        if self.window.state == "paused":
            return "The board is hidden while the clock is stopped.", theme.MUTED
        if play.refusal:
            way = "Pause" if self.window.keymap.action("m") else "Press M"
            return f"{play.refusal}\n{way} for the menu.", theme.RED
        if play.hint:
            return play.hint.sentence, theme.YELLOW
        if self.window.watch.on or game.status != "playing":
            return "", theme.MUTED
        if self.window.record.excuse:
            return self.window.record.excuse, theme.MUTED
        words = CHORD_TIP if game.mines or game.opened else FIRST_WORDS
        return f"{FAIR_WORDS} {words}" if play.no_guess else words, theme.MUTED
