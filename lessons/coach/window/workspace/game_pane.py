"""The student's game: its picture as they type, and what it prints when it is run."""

import re
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.play.running import Game, Launch
from coach.source.kinds import Kind
from coach.trace.recording import CELL_SIZE
from coach.verdict.results import Failure, Picture
from coach.window.drawing.picture import PictureView
from coach.window.frame.look import Look
from coach.window.frame.player import Player
from coach.window.frame.widgets import ReadOnlyText, bind_enter, button, scrollbar
from coach.window.workspace.guide_pane import GuidePane

CELL_SIDE = re.compile(rf"^{CELL_SIZE} *= *(\d{{1,4}}) *(#.*)?$", re.MULTILINE)
NO_WINDOW = "This program opens no window. Press F5, and what it prints shows here."


def cell_side_in(source: str) -> int:
    """Return the pixels to a cell, or 0 unless the program plainly says."""
    found = CELL_SIDE.search(source)
    return int(found[1]) if found else 0


class GamePane(ttk.Frame):
    """`crashed` is given a run, and its first error. `guide` has more room."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        crashed: Callable[[Game, Failure], object],
        kind: Kind,
        guide: GuidePane,
    ) -> None:
        super().__init__(parent, padding=look.control_px(8))
        self.look = look
        self.guide = guide
        self.player = Player(self, crashed, self.watch)
        self.printed = ""
        is_a_drawing = kind.has_lessons and not kind.has_full_game
        name = "Your picture" if is_a_drawing else "Your game"
        words = f"{name} shows here once it draws."
        if not kind.is_a_game:
            words = "Tests open no window, so there is no picture."
        self.can_run = kind.is_a_game
        self.only_prints = False  # True for a program that opens no window
        self.has_console = False
        row = self.row = ttk.Frame(self)
        row.columnconfigure(1, weight=1)
        row.bind("<Configure>", lambda _: self.fit_row())
        row.pack(fill="x", pady=(0, look.px(6)))
        self.stopper = button(row, "Stop", self.stop, "Quiet")
        self.enlarger = button(row, "Large  F8", self.toggle_large, "Link.Quiet")
        self.picture = PictureView(self, look, words)
        self.picture.name_place = self.name_place
        self.place_name = ttk.Label(self, style="Note_bold.TLabel", anchor="center")
        self.console = ttk.Frame(self)
        self.entry = ttk.Entry(self.console, font=look.fonts["code"], width=1)
        bind_enter(self.entry, self.answer)
        self.output = ReadOnlyText(self.console)
        self.output.grid(row=0, column=0, sticky="nsew")
        scrollbar(self.output).grid(row=0, column=1, sticky="ns")
        self.console.rowconfigure(0, weight=1)
        self.console.columnconfigure(0, weight=1)
        self.tabs: dict[tk.Widget, ttk.Button] = {
            page: button(row, label, partial(self.turn_to, page), "Quiet")
            for page, label in ((self.picture, name), (self.console, "Printed"))
        }
        self.turn_to(self.picture)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        self.look.style_text(self.output, self.look.colours.field, "code_small")
        self.output.configure(padx=self.look.px(6), pady=self.look.px(6))

    def turn_to(self, chosen: tk.Widget) -> None:
        self.page = chosen
        for page, tab in self.tabs.items():
            is_lit = page is chosen and self.has_console
            tab.state(["selected" if is_lit else "!selected"])
            if page is not chosen:
                page.pack_forget()
        chosen.pack(fill="both", expand=True)
        self.fit_row()

    def show_picture(self, picture: Picture | None, source: str) -> None:
        """Show the picture that `source` has drawn."""
        has_window = picture or self.picture.picture or "tkinter" in source
        self.only_prints = self.can_run and not has_window
        if self.only_prints:
            self.turn_to(self.console)
            if not self.printed:
                self.output.show([(NO_WINDOW, "")])
        elif not self.has_console:
            self.turn_to(self.picture)
        if not picture:
            return
        if picture != self.picture.picture and not self.player.game:
            self.turn_to(self.picture)
        self.picture.show(picture, cell_side_in(source))
        self.fit_row()
        if self.guide.large.winfo_manager():
            self.guide.show_picture(picture, self.picture.cell_side)

    def forget_picture(self) -> None:
        self.picture.show(None)
        self.guide.close_picture()
        self.fit_row()

    def toggle_large(self) -> None:
        if self.guide.large.winfo_manager():
            self.guide.close_picture()
        elif self.picture.picture:
            self.guide.show_picture(self.picture.picture, self.picture.cell_side)
            self.guide.code.focus_set()  # they will type on
        else:
            words = NO_WINDOW if self.only_prints else self.picture.words
            self.guide.code.shell.tell("No picture yet", words)

    def name_place(self, name: str) -> None:
        """Name what is under the pointer, at the edge that is further from it."""
        picture = self.picture
        self.place_name["text"] = name
        down = picture.winfo_pointery() - picture.winfo_rooty()
        if not name:
            self.place_name.place_forget()
        elif down < picture.winfo_height() / 2:
            self.place_name.place(in_=picture, relwidth=1, rely=1, anchor="sw")
        else:
            self.place_name.place(in_=picture, relwidth=1, rely=0, anchor="nw")

    def fit_row(self) -> None:
        """Show the buttons that are wanted, as far as there is room for them."""
        picture, console = self.tabs.values()
        wanted = []  # the most needed first
        if self.player.game:
            wanted.append(self.stopper)
        if self.only_prints:
            wanted.append(console)
        elif self.has_console:  # each tab is the only way to its page
            wanted += (
                [console, picture] if self.page is self.picture else [picture, console]
            )
        if self.picture.picture:
            wanted.append(self.enlarger)
        if not self.has_console and not self.only_prints:
            wanted.append(picture)
        room = self.row.winfo_width()
        shown: list[ttk.Button] = []
        for each in wanted:
            if each.winfo_reqwidth() <= room or not shown:
                shown.append(each)
                room -= each.winfo_reqwidth()
        for column, each in enumerate([picture, console, self.enlarger, self.stopper]):
            if each in shown:
                each.grid(row=0, column=column, sticky="w")
            else:
                each.grid_remove()

    def run(self, path: Path, source: str) -> None:
        """Run `source`, in place of the last run."""
        self.stop()
        self.player.play(Launch(str(path.absolute()), source))
        self.fit_row()

    def stop(self) -> None:
        self.player.stop()
        self.fit_row()
        self.entry.grid_remove()

    def watch(self, game: Game) -> None:
        asks = game.asking and not self.entry.winfo_manager()
        printed = game.printed
        if printed != self.printed or asks:
            if asks or not self.printed:
                self.has_console = True
                self.turn_to(self.console)
            self.printed = printed
            self.output.show([(printed, "")])
            self.output.see("end")
        if asks:
            if not self.winfo_ismapped():  # it has given up its room
                self.guide.bring_page_back()
                self.guide.columns.share()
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
