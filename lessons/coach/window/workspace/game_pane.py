"""The student's game: its picture as they type, and what it prints when it is run."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.course import GAMES
from coach.play.running import Game, Launch
from coach.source.kinds import Kind
from coach.verdict.results import Failure, Picture
from coach.window.drawing.picture import PictureView
from coach.window.frame.look import Look
from coach.window.frame.player import Player
from coach.window.frame.widgets import ReadOnlyText, button, scrollbar


class GamePane(ttk.Frame):
    """`crashed` is given a run, and its first error."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        crashed: Callable[[Game, Failure], object],
        kind: Kind,
    ) -> None:
        super().__init__(parent, padding=look.px(8))
        self.look = look
        self.player = Player(self, crashed, self.watch)
        self.printed = ""
        is_a_drawing = kind.has_lessons and kind.name not in GAMES
        name = "Your picture" if is_a_drawing else "Your game"
        words = f"{name} shows here once it draws."
        if not kind.is_a_game:
            words = "Tests open no window, so there is no picture."
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, look.px(6)))
        self.stopper = button(row, "Stop", self.stop, "Quiet")
        self.picture = PictureView(self, look, words)
        self.console = ttk.Frame(self)
        self.entry = ttk.Entry(self.console, font=look.fonts["code"], width=1)
        self.entry.bind("<Return>", lambda _: self.answer())
        self.output = ReadOnlyText(self.console)
        self.output.grid(row=0, column=0, sticky="nsew")
        scrollbar(self.output).grid(row=0, column=1, sticky="ns")
        self.console.rowconfigure(0, weight=1)
        self.console.columnconfigure(0, weight=1)
        self.tabs: dict[tk.Widget, ttk.Button] = {
            page: button(row, label, partial(self.turn_to, page), "Quiet")
            for page, label in ((self.picture, name), (self.console, "Printed"))
        }
        self.tabs[self.picture].pack(side="left")
        self.turn_to(self.picture)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        self.look.style_text(self.output, self.look.colours.field, "code_small")
        self.output.configure(padx=self.look.px(6), pady=self.look.px(6))

    def turn_to(self, chosen: tk.Widget) -> None:
        has_both_tabs = self.tabs[self.console].winfo_manager()
        for page, tab in self.tabs.items():
            tab.state(["selected" if page is chosen and has_both_tabs else "!selected"])
            if page is not chosen:
                page.pack_forget()
        chosen.pack(fill="both", expand=True)

    def show_picture(self, picture: Picture | None) -> None:
        if picture and picture != self.picture.picture:
            self.picture.show(picture)
            if not self.player.game:
                self.turn_to(self.picture)

    def run(self, path: Path, source: str) -> None:
        """Run `source`, in place of the last run."""
        self.stop()
        self.stopper.pack(side="right")
        self.player.play(Launch(str(path.absolute()), source))

    def stop(self) -> None:
        self.player.stop()
        self.stopper.pack_forget()
        self.entry.grid_remove()

    def watch(self, game: Game) -> None:
        asks = game.asking and not self.entry.winfo_manager()
        printed = game.printed
        if printed != self.printed or asks:
            if asks or not self.printed:
                self.tabs[self.console].pack(side="left")
                self.turn_to(self.console)
            self.printed = printed
            self.output.show([(printed, "")])
            self.output.see("end")
        if asks:
            self.entry.grid(row=1, columnspan=2, sticky="ew", pady=(self.look.px(6), 0))
            self.winfo_toplevel().lift()
            self.entry.focus_force()
        if not self.player.game:
            self.stop()

    def answer(self) -> None:
        if self.player.game:
            self.player.game.answer(self.entry.get())
        self.entry.delete(0, "end")
        self.entry.grid_remove()
        self.event_generate("<<Answered>>")

    def destroy(self) -> None:
        self.stop()
        super().destroy()
