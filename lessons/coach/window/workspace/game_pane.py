"""The student's game: its picture as they type, and what it prints when it is run."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.play.running import Game, Launch
from coach.verdict.results import Failure
from coach.window.drawing.picture import PictureView
from coach.window.frame.look import Look
from coach.window.frame.widgets import ReadOnlyText, button, scrollbar

EVERY = 60  # milliseconds between looks at a running game


class GamePane(ttk.Frame):
    """`crashed` is given a run's first error, and the text that was run."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        crashed: Callable[[Failure, str], object],
        name: str,
    ) -> None:
        super().__init__(parent, padding=look.px(8))
        self.look, self.crashed = look, crashed
        self.game: Game | None = None
        self.timer, self.printed = "", ""
        self.last_failure: Failure | None = None
        row = ttk.Frame(self)
        row.pack(fill="x", pady=(0, look.px(6)))
        self.stopper = button(row, "Stop", self.stop, "Quiet")
        self.picture = PictureView(self, look, f"{name} shows here once it draws.")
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
        for page, tab in self.tabs.items():
            both = self.tabs[self.console].winfo_manager()
            tab.state(["selected" if page is chosen and both else "!selected"])
            if page is not chosen:
                page.pack_forget()
        chosen.pack(fill="both", expand=True)

    def run(self, path: Path, source: str) -> None:
        """Run `source`, in place of the last run."""
        self.stop()
        self.game = Game(Launch(str(path.absolute()), source))
        self.stopper.pack(side="right")
        self.watch()

    def stop(self) -> None:
        if self.game:
            self.game.stop()
        if self.timer:
            self.after_cancel(self.timer)
        self.game, self.timer = None, ""
        self.stopper.pack_forget()
        self.entry.grid_remove()

    def watch(self) -> None:
        game = self.game
        assert game
        ended, self.timer = game.ended, self.after(EVERY, self.watch)
        asks = game.asking and not self.entry.winfo_manager()
        if (printed := game.printed) != self.printed or asks:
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
        if game.failure and game.failure is not self.last_failure:
            self.last_failure = game.failure
            self.crashed(game.failure, game.source)
        if ended:
            self.stop()

    def answer(self) -> None:
        if self.game:
            self.game.answer(self.entry.get())
        self.entry.delete(0, "end")
        self.entry.grid_remove()
        self.event_generate("<<Answered>>")

    def destroy(self) -> None:
        self.stop()
        super().destroy()
