"""Run one game at a time, and tell a widget how it goes."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from coach.play.running import Game, Launch
from coach.verdict.results import Failure
from coach.window.frame.worker import later, nothing

EVERY = 60  # milliseconds between looks at a running game


class Player:
    """`watch` is given the game at each look, and `crashed` its first error."""

    def __init__(
        self,
        owner: tk.Misc,
        crashed: Callable[[Game, Failure], object],
        watch: Callable[[Game], object] = nothing,
    ) -> None:
        self.owner = owner
        self.crashed = crashed
        self.watch = watch
        self.game: Game | None = None  # while it runs
        self.has_crashed = False

    def play(self, launch: Launch, confined: bool = False) -> None:
        self.stop()
        self.game = Game(launch, confined)
        self.has_crashed = False
        self.look_at(self.game)

    def look_at(self, game: Game) -> None:
        if game is not self.game:
            return
        if game.ended:  # asked first, so that its last words are not missed
            self.stop()
        later(self.owner, EVERY, partial(self.look_at, game))
        self.watch(game)
        if game.failure and not self.has_crashed:
            self.has_crashed = True
            self.crashed(game, game.failure)

    def stop(self) -> None:
        if self.game:
            self.game.stop()
        self.game = None
