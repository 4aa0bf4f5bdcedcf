"""One game of Tetris in the window: its keys and its timer."""

from bots.tetris_player import next_moves
from positions import tetris as classic_positions
from positions import tetris_modern as modern_positions
from rules import tetris_modes as modes
from rules.tetris_modern import Modern
from rules.tetris_timing import on_ground
from ui.menus.menu import Button
from ui.pen import Pen
from ui.record import time_text
from ui.view import Outcome
from ui.window import Window
from views.tetris.play import Play
from views.tetris.scene import Scene
from words import plural

FRAME = 0.01  # seconds from one tick to the next
LONGEST_FRAME = 0.1  # after a stall, no more than this is made up
BOT_MOVE, BOT_ROW = 0.16, 0.024  # seconds for a move and for a row of a drop, at ×1
STOPPED = {"ready": ("Ready", "Move to start"), "paused": ("Paused", "")}


class TetrisView:
    def __init__(self, window: Window, play: Play, colours: list[str]) -> None:
        """`colours` has one for each kind of piece."""
        self.window, self.game, self.play = window, play.game, play
        self.colours = colours
        is_modern = isinstance(self.game, Modern)
        self.moves = modern_positions.MOVES if is_modern else classic_positions.MOVES
        self.time = 0.0  # of the last tick

    def press(self, key: str, repeat: bool) -> None:
        move = self.window.keymap.action(key)
        if move in self.moves and not repeat:  # `tick` repeats a held key, and sooner
            modes.set_clock(self.game, self.play.race, self.window.clock.now())
            self.play.press(move)

    def tick(self) -> float:
        window, now = self.window, self.window.clock.now()
        seconds, self.time = min(now - self.time, LONGEST_FRAME), now
        modes.set_clock(self.game, self.play.race, now)
        if window.watch.on:
            self.let_bot_play(seconds)
        else:
            held = [window.keymap.action(key) for key in window.keyboard.held]
            self.play.pass_time(seconds, held)
        return FRAME

    def let_bot_play(self, seconds: float) -> None:
        """Make the bot's moves slowly enough to follow, so with gravity off."""
        game, play, watch = self.game, self.play, self.window.watch
        play.age_words(seconds)
        if play.flash:
            return play.fade(seconds * max(1, watch.speed / 2))
        watch.wait = max(0, watch.wait) - seconds * watch.speed
        while watch.wait <= 0 and not play.flash and game.status == "playing":
            watch.plan = watch.plan or next_moves(game)
            falling = watch.plan == ["drop"] and not on_ground(game)
            play.make("down" if falling else watch.plan.pop(0))
            watch.wait += BOT_ROW if falling else BOT_MOVE

    def outcome(self) -> Outcome:
        game, race = self.game, self.play.race
        time = int(race.seconds * 100)
        result: int | None = game.score
        if race.mode == "sprint":
            result = time if game.status == "won" else None
        if game.status == "playing" or self.play.flash:
            return Outcome("playing", result)
        points, lines = plural(game.score, "point"), plural(game.lines, "line")
        if race.mode == "endless":
            return Outcome(game.status, result, f"{points} and {lines}.")
        pace = f"{modes.pieces_per_second(game, race):.2f} pieces a second"
        if race.mode == "sprint":
            words = f"{lines} in {time_text(time)}, at {pace}."
        else:
            words = f"{points} and {lines}, at {pace}."
        return Outcome(game.status, result, words, self.last_words())

    def last_words(self) -> str:
        if self.game.status != "won":
            return "Game over"
        return "Finished!" if self.play.race.mode == "sprint" else "Time's up!"

    def buttons(self) -> list[Button]:
        return []

    def layout(self, pen: Pen, width: int, height: int) -> None:
        self.scene = Scene(pen.canvas, width, height, self.play, self.colours)

    def draw(self) -> None:
        words = STOPPED.get(self.window.state, self.play.words)
        if self.window.state == "over":
            words = (self.last_words(), "")
        self.scene.draw(self.window.record.text(self.game.score), words)
