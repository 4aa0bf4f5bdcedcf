"""One game of Snake in the window: where the keys and the timer meet the rules."""

from collections import Counter
from typing import NamedTuple

from bots import snake_player, snake_rival, snake_rocks
from positions import snake_modes as positions
from positions.snake import TURNS
from rules import snake as rules
from rules import snake_duel as duel
from rules import snake_modes as modes
from rules.snake import Game
from rules.snake_modes import Match
from rules.snake_pace import rising_speed
from ui.menus.menu import Button
from ui.pen import Pen
from ui.view import Outcome
from ui.window import Window
from views.snake import art
from views.snake.glide import Glide
from views.snake.scene import Scene
from words import plural

FRAME = 0.016  # seconds from one picture to the next, between two steps


class Setup(NamedTuple):
    speed: int
    rising: bool
    players: str  # "1", "2" or "bot"
    colours: list[str]  # the name of each snake's
    wins: Counter[str]  # how many duels each of the `names` has won


class SnakeView:
    def __init__(self, window: Window, match: Match, setup: Setup) -> None:
        self.window, self.match, self.setup = window, match, setup
        self.game, self.is_duel = match.games[0], len(match.games) == 2
        self.glides = [Glide(game) for game in match.games]
        self.last_step = 0.0  # when it was due, by the game's clock
        self.hunger = 0  # steps since the first snake last ate
        self.names = (
            ["Player 1", "Player 2"] if setup.players == "2" else ["You", "Bot"]
        )

    def press(self, key: str, repeat: bool) -> None:
        turn, _, player = self.window.keymap.action(key).partition(" ")
        if turn in TURNS and not repeat:
            second = player == "2" and self.setup.players == "2"
            rules.steer(self.match.games[1] if second else self.game, TURNS[turn])

    def tick(self) -> float:
        """Take a step if one is due. Return the seconds until the next tick."""
        now, interval = self.window.clock.now(), 1 / self.speed()
        due = self.last_step + interval
        if now >= due:
            self.step()
            # Count from when the step was due, or slow drawing would slow the snake.
            # After a stall, count from now, or it would rush to catch up.
            self.last_step = due if now - due < interval / 2 else now
        wait = self.last_step + 1 / self.speed() - now
        return FRAME if wait > 1.5 * FRAME else wait

    def step(self) -> None:
        games = self.match.games
        if self.window.watch.on:
            for game in games:
                self.let_bot_steer(game)
        elif self.setup.players == "bot":
            self.let_bot_steer(games[1])
        ends = [(game.snake[0], game.snake[-1]) for game in games]
        score = self.game.score
        positions.tick(self.match)
        self.hunger = 0 if self.game.score > score else self.hunger + 1
        for glide, (head, tail) in zip(self.glides, ends):
            glide.follow(head, tail)
        if self.is_duel and not self.window.record.excuse:
            self.count_win()

    def count_win(self) -> None:
        status, (one, two) = duel.status(self.match), self.names
        if status == "won":
            self.setup.wins[one] += 1
        elif status == "lost":
            self.setup.wins[two] += 1

    def let_bot_steer(self, game: Game) -> None:
        if game.turns:  # a player's turns that are still waiting come first
            return
        rocks = self.match.rocks
        if self.is_duel:
            rules.steer(game, snake_rival.choose_heading(self.match, game))
        elif rocks:
            rules.steer(game, snake_rocks.choose_heading(game, rocks, self.hunger))
        else:
            for move in snake_player.next_moves(game):
                if move in TURNS:
                    rules.steer(game, TURNS[move])

    def speed(self) -> int:
        """Return the steps in a second."""
        speed, watch = self.setup.speed, self.window.watch
        if self.setup.rising:
            speed = rising_speed(speed, sum(game.score for game in self.match.games))
        return speed * watch.speed if watch.on else speed

    def outcome(self) -> Outcome:
        game = self.game
        if self.is_duel:
            return self.duel_outcome()
        if game.status == "playing":
            return Outcome("playing", game.score)
        points = plural(game.score, "point")
        if game.status == "won":
            return Outcome("won", game.score, f"The field is full: {points}.")
        what = modes.obstacle(self.match, game) or "something"  # by a student's rules
        return Outcome("lost", game.score, f"The snake hit {what}, with {points}.")

    def duel_outcome(self) -> Outcome:
        first, second = self.match.games
        if first.status == "playing":
            return Outcome("playing", first.score, tally=self.tally())
        one, two = (colour.capitalize() for colour in self.setup.colours)
        if first.status == second.status:
            what = "Both crashed" if first.status == "lost" else "The field is full"
            words = (
                f"{what}. {one} has {first.score:,} points, and {two} {second.score:,}."
            )
        elif first.status == "lost":
            words = f"{one} hit {duel.obstacle(self.match, first)}."
        else:
            words = f"{two} hit {duel.obstacle(self.match, second)}."
        status = duel.status(self.match)
        if status == "drawn":
            heading = "A draw"
        elif self.setup.players == "2" or self.window.watch.on:
            status, heading = "won", f"{one if status == 'won' else two} wins!"
        else:
            heading = "You win!" if status == "won" else "The bot wins"
        return Outcome(status, first.score, words, heading, self.tally())

    def tally(self) -> str:
        one, two = (self.setup.wins[name] for name in self.names)
        rival = "player 2" if self.setup.players == "2" else "the bot"
        return f"{self.names[0]} won {plural(one, 'round')}, and {rival} won {two}."

    def buttons(self) -> list[Button]:
        return []

    def layout(self, pen: Pen, width: int, height: int) -> None:
        self.scene = Scene(pen, width, height, self.match)
        self.scene.add_snakes(self.glides, art.coats(self.setup.colours), self.names)

    def draw(self) -> None:
        window, speed = self.window, self.speed()
        best = window.record.text(self.game.score)
        if self.is_duel:
            one, two = (self.setup.wins[name] for name in self.names)
            best = f"{two} \N{EN DASH} {one}"
        behind = self.glides[0].behind((window.clock.now() - self.last_step) * speed)
        self.scene.draw(behind, speed, best, self.words())

    def words(self) -> str:
        """Return the sentence under the field."""
        if self.window.state != "ready":
            return ""
        words = f"Steer to {'go on' if self.glides[0].steps else 'start'}."
        one, two = self.setup.colours
        if self.setup.players == "2":
            return (
                f"Player 1 is {one}, and player 2 is {two} with a dark stripe. {words}"
            )
        if self.setup.players == "bot":
            return f"You are {one}, and the bot has the dark stripe. {words}"
        return words
