"""Games as a wall of pictures: a student's remixes, or the games of a whole class."""

import math
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import NamedTuple

from coach.judge.checker import once
from coach.source.program import Program
from coach.verdict.results import Picture, Result
from coach.window.drawing.picture import PictureView
from coach.window.frame.checks import Checks
from coach.window.frame.look import Look
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action, button, button_row, shorten
from coach.window.frame.worker import Worker, nothing

SMALLEST = 160, 145  # pixels across and down, for a tile
SHAPE = 1.15  # of a tile that suits most games: its width over its height


class Tile(NamedTuple):
    label: str
    picture: Picture | None = None
    program: Program | None = None  # to run under guard, if its picture is not known


class TileView(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, choose: Action) -> None:
        super().__init__(parent, padding=look.control_px(6), style="Card.TFrame")
        self.tile = Tile("")
        self.pack_propagate(False)
        self.opener = button(self, "", choose, "Quiet")
        self.opener.pack(side="bottom", fill="x")
        self.opener.bind("<Configure>", lambda _: self.label())
        self.view = PictureView(self, look)
        self.view.pack(fill="both", expand=True, pady=(look.control_px(3), 0))
        self.view.bind("<Button-1>", lambda _: choose())

    def label(self) -> None:
        shorten(self.opener, self.tile.label[:80])

    def show(self, picture: Picture | None, words: str) -> None:
        self.view.picture = picture
        self.view.words = words
        self.view.draw()


class Wall(ttk.Frame):
    """A page of tiles at a time. With no size given, it has as many as will fit."""

    def __init__(
        self, parent: tk.Misc, shell: Shell, across: int = 0, down: int = 0
    ) -> None:
        super().__init__(parent, style="Gap.TFrame")
        self.look = shell.look
        self.fixed_size = across, down
        self.checks = Checks(Worker(shell.root, shell.failed), once(marking=True))
        self.tiles: list[Tile] = []
        self.choose: Callable[[int], object] = nothing
        self.views: list[TileView] = []
        self.page = 0
        self.first = 0  # the place of this page's first tile
        self.strip = ttk.Frame(self, padding=self.look.control_px(4))
        turns = [
            ("Previous  PgUp", partial(self.turn, -1)),
            ("More  PgDn", partial(self.turn, 1)),
        ]
        button_row(self.strip, self.look, turns, "Link.Quiet")
        self.count = ttk.Label(self.strip, style="Control.TLabel")
        self.count.pack(side="right")
        self.room = ttk.Frame(self, style="Gap.TFrame")
        self.room.pack(fill="both", expand=True)
        self.bind("<Configure>", lambda _: self.draw())

    def show(self, tiles: list[Tile], choose: Callable[[int], object]) -> None:
        """`choose` is given the place of a tile that is clicked."""
        self.tiles = tiles
        self.choose = choose
        self.draw()

    def turn(self, pages: int) -> None:
        self.page += pages
        self.draw()

    def best_size(self) -> tuple[int, int]:
        """Return the columns and rows that show them all largest, or else the most."""
        width, height = self.winfo_width(), self.winfo_height()
        most_across = max(1, width // self.look.control_px(SMALLEST[0]))
        most_down = max(1, height // self.look.control_px(SMALLEST[1]))
        sizes = [
            (across, down)
            for across in range(1, most_across + 1)
            for down in range(1, most_down + 1)
            if across * down >= len(self.tiles)
        ]
        return max(
            sizes,
            key=lambda size: min(width / size[0] / SHAPE, height / size[1]),
            default=(most_across, most_down),
        )

    def draw(self) -> None:
        across, down = self.fixed_size if all(self.fixed_size) else self.best_size()
        pages = max(1, math.ceil(len(self.tiles) / (across * down)))
        self.page %= pages
        self.first = self.page * across * down
        self.count["text"] = f"{self.page + 1} of {pages}"
        if pages > 1:
            self.strip.pack(side="bottom", fill="x", before=self.room)
        else:
            self.strip.pack_forget()
        tiles = self.tiles[self.first : self.first + across * down]
        while len(self.views) > len(tiles):
            self.views.pop().destroy()
        while len(self.views) < len(tiles):
            click = partial(self.click, len(self.views))
            self.views.append(TileView(self.room, self.look, click))
        gap = self.look.control_px(3)
        for place, (view, tile) in enumerate(zip(self.views, tiles)):
            row, column = divmod(place, across)
            view.place(
                relx=column / across, relwidth=1 / across, x=gap, width=-2 * gap,
                rely=row / down, relheight=1 / down, y=gap, height=-2 * gap,
                bordermode="outside",
            )  # fmt: skip
            if tile != view.tile:
                self.fill(view, tile)

    def click(self, place_on_page: int) -> None:
        self.choose(self.first + place_on_page)

    def fill(self, view: TileView, tile: Tile) -> None:
        def run(program: Program) -> Result | None:
            is_in_sight = view.tile is tile
            return self.checks.checker.check(program, []) if is_in_sight else None

        def show(result: Result | None) -> None:
            if result and view.tile is tile and view.winfo_exists():
                view.show(result.run.picture, "It drew no picture.")

        view.tile = tile
        view.label()
        view.show(tile.picture, "…" if tile.program else "No picture yet")
        if tile.program:
            self.checks.do(partial(run, tile.program), show)

    def destroy(self) -> None:
        self.checks.close()
        super().destroy()
