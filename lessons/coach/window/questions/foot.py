"""The strip under a question. It asks, takes an answer, and says how that went."""

import tkinter as tk
from tkinter import ttk

from coach.window.frame.look import Look
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    Choice,
    badge,
    bind_enter,
    button,
    paragraph,
    prose,
    show_if,
)
from coach.window.frame.worker import later, nothing
from coach.window.questions.texts import Words

WORDS_SHARE = 0.18  # of the window's height: the most that the words take


class Foot(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, onward: Action) -> None:
        px = look.control_px
        super().__init__(parent, padding=(px(14), px(8)))
        self.look = look
        self.state_shown = self.said = ""
        self.sign = ttk.Label(self)
        self.heading = paragraph(self)
        self.words = Words(self, look)
        self.words.pack_propagate(False)
        self.entry = ttk.Entry(self, font=look.fonts["code_aside"], width=1)
        buttons = ttk.Frame(self)
        self.bright = button(buttons, "", onward, "Accent")
        self.other = button(buttons, "", nothing)
        self.sign.grid(row=0, column=0, padx=(0, px(10)))
        self.heading.grid(row=0, column=1, sticky="ew", ipady=px(3))
        self.words.grid(row=1, column=1, sticky="ew")
        self.entry.grid(row=2, column=1, sticky="ew", pady=(px(6), 0))
        buttons.grid(row=0, column=2, rowspan=3, sticky="se", padx=(px(12), 0))
        self.other.grid(row=0, sticky="ew", pady=(0, px(6)))
        self.bright.grid(row=1, sticky="ew")
        self.columnconfigure(1, weight=1)
        self.rowconfigure(1, weight=1)
        bind_enter(self.entry, onward)
        self.words.text.bind("<Configure>", lambda _: self.fit(), add=True)
        look.follow(self, self.restyle)

    def restyle(self) -> None:
        self.sign["image"] = badge(self.look, self.state_shown, 26)
        self.heading["style"] = (
            "Bold.TLabel" if self.look.is_tight else "Heading.TLabel"
        )
        later(self, 0, self.fit)

    def fit(self) -> None:
        most = round(self.winfo_toplevel().winfo_height() * WORDS_SHARE)
        self.words.configure(height=min(self.words.needs(), most))

    def say(self, state: str, heading: str, words: str, bright: str = "") -> None:
        """`state` is that of its badge, and `bright` the label of its main button."""
        self.state_shown, self.said = state, words
        self.sign["image"] = badge(self.look, state, 26)
        self.heading["text"] = heading.replace("`", "")
        self.words.show(prose(words))
        self.bright["text"] = f"{bright}    {CTRL}+Enter"
        show_if(self.bright, bright)
        show_if(self.entry, False)
        show_if(self.other, False)
        self.fit()

    def nudge(self, words: str) -> None:
        """Put a reminder before what was said."""
        self.words.show(prose(words, "strong") + prose(self.said))
        self.fit()

    def offer(self, choice: Choice) -> None:
        """Add a second button to what was said."""
        label, action = choice
        self.other.configure(text=label, command=action)
        show_if(self.other, True)

    def take_typing(self) -> None:
        self.entry.delete(0, "end")
        show_if(self.entry, True)
        self.entry.focus_set()
