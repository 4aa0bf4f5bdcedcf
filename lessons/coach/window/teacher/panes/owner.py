"""Ask whose an unsettled file is."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.classroom.markbook import NOBODY
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, button, clear, paragraph, shorten

MOST_NAMES = 6


class OwnerPane(ttk.Frame):
    """`answers` holds what each digit does, from 1."""

    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        settle: Callable[[str], object],
        ask_for_name: Action,
    ) -> None:
        super().__init__(parent, padding=(look.control_px(12), look.control_px(8)))
        self.look = look
        self.settle = settle
        self.ask_for_name = ask_for_name
        self.answers: list[Action] = []

    def show(self, names: list[str]) -> None:
        clear(self)
        ttk.Label(self, text="Whose is this?", style="Caption.TLabel").pack(anchor="w")
        words = "It counts for nobody until you say. Your answer is remembered."
        paragraph(self, words, "Note.TLabel").pack(
            fill="x", pady=self.look.control_px(6)
        )
        self.answers = []
        for name in names[:MOST_NAMES]:
            self.add(name, partial(self.settle, name))
        self.add("Somebody else…", self.ask_for_name)
        self.add("Nobody's: leave it out", partial(self.settle, NOBODY))

    def add(self, label: str, action: Action) -> None:
        self.answers.append(action)
        words = f"{len(self.answers)}   {label[:80]}"
        made = button(self, words, action)
        made.pack(fill="x", pady=self.look.control_px(3))
        made.bind("<Configure>", lambda _: shorten(made, words))
