"""Games as a wall of pictures: a student's remixes, or those of a whole class."""

import itertools
import math
import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.judge.checker import once
from coach.play.running import Game, Launch
from coach.source.program import COMMENT, Program, Refusal, game_in, read_program
from coach.verdict.results import Failure, Result
from coach.window.drawing.picture import PictureView
from coach.window.frame.checks import Checks
from coach.window.frame.player import Player
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import button, clear, paragraph, shorten
from coach.window.frame.worker import Worker, nothing

ACROSS = 4
MAX_FILES = 2000


def title_of(program: Program) -> str:
    kind = program.kind
    if kind.has_checks and not kind.has_lessons:
        return f"{game_in(program).title()}: {kind.title}"
    return kind.title[:40]


def time_handed_in(program: Program) -> str:
    """Return the time with which Hand in ends the lesson comment. It sorts as text."""
    comment = COMMENT.search(program.source)
    return comment[0].rpartition(" at ")[2] if comment else ""


def games_in(folder: Path) -> list[Program]:
    """Return the last copy of each game in a folder, by the names of their makers."""
    if not folder.is_dir():
        raise Refusal(f"There is no folder called {folder}. Unzip a zip first.")
    found = []
    for path in itertools.islice(folder.rglob("[!.]*.py"), MAX_FILES):
        place = path.relative_to(folder).with_suffix("")
        with suppress(Refusal):
            if path.is_file() and "backups" not in place.parts:
                program = read_program(path)
                if program.kind.name and program.kind.is_a_game:
                    found.append(program._replace(name=program.name or place.parts[0]))
    found.sort(key=time_handed_in)
    last = {(each.name.casefold(), each.code, title_of(each)): each for each in found}
    return [last[key] for key in sorted(last)]


class Tiles(ttk.Frame):
    """A page of pictures at a time. Each program is run under guard, for its own."""

    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        programs: list[Program],
        rows: int,
        choose: Callable[[Program], object],
    ) -> None:
        super().__init__(parent, style="Gap.TFrame")
        self.look = shell.look
        self.programs = programs
        self.choose = choose
        self.checks = Checks(Worker(shell.root, nothing), once(marking=True))
        self.page = 0
        self.room = ACROSS * rows
        self.pages = math.ceil(len(programs) / self.room)
        self.wall = ttk.Frame(self, style="Gap.TFrame")
        strip = ttk.Frame(self)
        self.count = ttk.Label(strip)
        back = button(strip, "Previous", partial(self.turn, -1))
        for each in (back, self.count, button(strip, "More", partial(self.turn, 1))):
            each.pack(side="left", padx=self.look.px(8), pady=self.look.px(4))
        if self.pages > 1:
            strip.pack(side="bottom")
        self.wall.pack(fill="both", expand=True)
        self.wall.columnconfigure(list(range(ACROSS)), weight=1, uniform="tiles")
        self.wall.rowconfigure(list(range(rows)), weight=1, uniform="rows")
        self.turn(0)

    def turn(self, pages: int) -> None:
        self.page = (self.page + pages) % max(1, self.pages)
        self.count["text"] = f"{self.page + 1} of {self.pages}"
        self.checks.cancel()
        clear(self.wall)
        first = self.page * self.room
        for place, program in enumerate(self.programs[first : first + self.room]):
            row, column = divmod(place, ACROSS)
            gap = self.look.px(6)
            tile = self.tile(program)
            tile.grid(row=row, column=column, sticky="nsew", padx=gap, pady=gap)

    def tile(self, program: Program) -> ttk.Frame:
        def show(result: Result) -> None:
            view.words = "It drew no picture."
            view.picture = result.run.picture
            view.draw()

        tile = ttk.Frame(
            self.wall, padding=self.look.control_px(8), style="Card.TFrame"
        )
        tile.pack_propagate(False)
        choose = partial(self.choose, program)
        opener = button(tile, title_of(program), choose)
        opener.pack(side="bottom", fill="x")
        opener.bind("<Configure>", lambda _: shorten(opener, title_of(program)))
        if program.name:
            name = paragraph(tile, program.name[:60], "Control_bold.TLabel")
            name.configure(anchor="center", justify="center")
            name.pack(fill="x")
        view = PictureView(tile, self.look, "…")
        view.pack(fill="both", expand=True, pady=self.look.px(4))
        view.bind("<Button-1>", lambda _: choose())
        self.checks.do(partial(self.checks.checker.check, program, []), show)
        return tile

    def destroy(self) -> None:
        self.checks.checker.close()
        self.checks.worker.close()
        super().destroy()


class Gallery(Screen):
    """A class's games. One plays at a time, and none can change this computer."""

    def __init__(self, shell: Shell, folder: Path, programs: list[Program]) -> None:
        super().__init__(shell)
        self.player = Player(self, self.crashed, self.watch)
        header = self.add_way_back(folder.name)
        self.news = paragraph(header, "Choose a game, to play it.", "Muted.TLabel")
        self.news.pack(fill="both", expand=True, padx=self.look.px(20))
        tiles = Tiles(self, shell, programs, 2, self.play)
        tiles.pack(fill="both", expand=True, padx=self.look.px(8))
        self.actions["Prior"] = partial(tiles.turn, -1)
        self.actions["Next"] = partial(tiles.turn, 1)

    def play(self, program: Program) -> None:
        self.news["text"] = f"{title_of(program)}, by {program.name[:60]}"
        self.player.play(Launch(str(program.path), program.source), confined=True)

    def watch(self, game: Game) -> None:
        if game.asking:  # a visitor has no terminal to type in
            game.answer("1")

    def crashed(self, game: Game, failure: Failure) -> None:
        self.news["text"] += f" met an error. {failure.advice[:150]}"

    def destroy(self) -> None:
        self.player.stop()
        super().destroy()
