"""How a round went: each idea that was asked about, and confetti if it was earned."""

import tkinter as tk
from tkinter import ttk

from coach.questions.quiz import Quiz
from coach.verdict.results import DONE, FAILED
from coach.window.frame.cheer import Cheer
from coach.window.frame.look import Look
from coach.window.frame.widgets import badge, clear


class Pips(ttk.Frame):
    """A badge for each of some states, side by side."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.states: list[str] = []
        look.follow(self, lambda: self.show(self.states))

    def show(self, states: list[str]) -> None:
        self.states = states
        clear(self)
        for state in states:
            pip = ttk.Label(self, image=badge(self.look, state, 20))
            pip.pack(side="left", padx=self.look.control_px(3))


def states_of(quiz: Quiz) -> list[str]:
    return [DONE if marked.right else FAILED for marked in quiz.marks]


class Ending(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look, quiz: Quiz) -> None:
        px = look.control_px
        super().__init__(parent, padding=px(16))
        ideas: dict[str, list[str]] = {}
        for question, state in zip(quiz.asked, states_of(quiz)):
            ideas.setdefault(question.idea, []).append(state)
        asked = {question.idea: question for question in quiz.asked}
        table = ttk.Frame(self)
        table.pack(side="bottom", expand=True)
        for row, (idea, states) in enumerate(ideas.items()):
            pips = Pips(table, look)
            pips.show(states)
            pips.grid(row=row, column=0, sticky="ne", padx=px(10), pady=px(5))
            words = ttk.Frame(table)
            words.grid(row=row, column=1, sticky="w", pady=px(5))
            name = f"{asked[idea].task}: {idea}"
            ttk.Label(words, text=name, style="Control_bold.TLabel").pack(anchor="w")
            if idea in quiz.to_practise:
                why = asked[idea].why.replace("`", "")
                note = ttk.Label(words, text=why, style="Control.TLabel")
                note.configure(wraplength=px(620))
                note.pack(anchor="w")
        if not quiz.to_practise:
            cheer = Cheer(self, look)
            cheer.configure(height=1)
            cheer.pack(fill="both", expand=True)
            cheer.burst()
