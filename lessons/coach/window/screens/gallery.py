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
from coach.verdict.results import Result
from coach.window.drawing.picture import PictureView
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import button, clear, paragraph
from coach.window.frame.worker import Worker

ACROSS = 4
MAX_FILES = 2000


def title_of(program: Program) -> str:
    if program.game and program.lesson.project:
        return f"{program.lesson.game.title()}: {program.lesson.title}"
    own = (program.remix or program.unknown).replace("-", " ")
    return own[:40] or game_in(program).title()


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
                is_game = program.game and program.kind.is_a_game
                if is_game or program.remix or program.unknown:
                    found.append(program._replace(name=program.name or place.parts[0]))
    # Hand in ends the lesson comment with the time.
    found.sort(key=lambda p: (at := COMMENT.search(p.source)) and at[0][-23:] or "")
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
        self.look, self.programs, self.choose = shell.look, programs, choose
        self.checker, self.worker = once(marking=True), Worker(shell.root)
        self.page, self.room = 0, ACROSS * rows
        self.pages = math.ceil(len(programs) / self.room)
        self.wall, strip = ttk.Frame(self, style="Gap.TFrame"), ttk.Frame(self)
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
        self.wanted = self.programs[self.page * self.room :][: self.room]
        clear(self.wall)
        for place, program in enumerate(self.wanted):
            row, column = divmod(place, ACROSS)
            gap = self.look.px(6)
            tile = self.tile(program)
            tile.grid(row=row, column=column, sticky="nsew", padx=gap, pady=gap)

    def tile(self, program: Program) -> ttk.Frame:
        def run() -> Result | None:
            return self.checker.check(program, []) if program in self.wanted else None

        def show(result: Result | None) -> None:
            if result and view.winfo_exists():
                view.words, view.picture = "It drew no picture.", result.run.picture
                view.draw()

        tile = ttk.Frame(self.wall, padding=self.look.px(8), style="Card.TFrame")
        tile.pack_propagate(False)
        choose = partial(self.choose, program)
        button(tile, title_of(program), choose).pack(side="bottom", fill="x")
        if program.name:
            ttk.Label(tile, text=program.name[:60], style="Heading.TLabel").pack()
        view = PictureView(tile, self.look, "…")
        view.pack(fill="both", expand=True, pady=self.look.px(4))
        view.bind("<Button-1>", lambda _: choose())
        self.worker.do(run, show, lambda _: None)
        return tile

    def destroy(self) -> None:
        self.checker.close()
        self.worker.close()
        super().destroy()


class Gallery(Screen):
    """A class's games. One plays at a time, and none can change this computer."""

    def __init__(self, shell: Shell, folder: Path, programs: list[Program]) -> None:
        super().__init__(shell)
        self.game: Game | None = None
        self.timer = ""
        header = self.add_way_back(folder.name)
        self.news = paragraph(header, "Choose a game, to play it.", "Muted.TLabel")
        self.news.pack(fill="both", expand=True, padx=self.look.px(20))
        tiles = Tiles(self, shell, programs, 2, self.play)
        tiles.pack(fill="both", expand=True, padx=self.look.px(8))
        self.actions["Prior"] = partial(tiles.turn, -1)
        self.actions["Next"] = partial(tiles.turn, 1)

    def play(self, program: Program) -> None:
        def watch() -> None:
            if game.asking:  # a visitor has no terminal to type in
                game.answer("1")
            if game.failure:
                self.news["text"] = f"{what} met an error. {game.failure.advice[:150]}"
            self.timer = "" if game.ended else self.after(200, watch)

        self.stop()
        self.game = game = Game(
            Launch(str(program.path), program.source), confined=True
        )
        self.news["text"] = what = f"{title_of(program)}, by {program.name[:60]}"
        watch()

    def stop(self) -> None:
        if self.timer:
            self.after_cancel(self.timer)
        if self.game:
            self.game.stop()

    def destroy(self) -> None:
        self.stop()
        super().destroy()
