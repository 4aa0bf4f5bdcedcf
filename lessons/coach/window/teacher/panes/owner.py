"""Ask whose an unsettled file is."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.classroom.markbook.settled import NOBODY, Answer
from coach.report.contents import why_asked_again
from coach.window.frame.look import Look
from coach.window.frame.widgets import Action, button, paragraph, shorten, show_if

MOST_NAMES = 6


class OwnerPane(ttk.Frame):
    """It takes no digits, or a mark that is typed at the wrong row would answer it."""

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
        self.labels: list[str] = []
        self.columnconfigure(0, weight=1)
        self.grid_propagate(False)
        ttk.Label(self, text="Whose is this?", style="Caption.TLabel").grid(sticky="w")
        self.words = paragraph(self, "", "Note.TLabel")
        self.words.grid(sticky="ew", pady=look.control_px(6))
        self.buttons = [self.add_button(index) for index in range(MOST_NAMES + 2)]

    def add_button(self, index: int) -> ttk.Button:
        made = button(self, "", lambda: self.answers[index]())
        made.grid(sticky="ew", pady=self.look.control_px(3))
        made.bind("<Configure>", lambda _: self.label_buttons())
        return made

    def show(self, names: list[str], earlier: Answer | None) -> None:
        """`earlier` is what the teacher said of this file before it changed."""
        words = "It counts for nobody until you say. Your answer is remembered."
        self.words["text"] = why_asked_again(earlier) if earlier else words
        names = names[:MOST_NAMES]
        self.labels = [*names, "Somebody else…", "Nobody's: leave it out"]
        self.answers = [partial(self.settle, name) for name in names]
        self.answers += [self.ask_for_name, partial(self.settle, NOBODY)]
        for index, each in enumerate(self.buttons):
            show_if(each, index < len(self.labels))
        self.label_buttons()

    def label_buttons(self) -> None:
        for each, label in zip(self.buttons, self.labels):
            shorten(each, label[:80])
