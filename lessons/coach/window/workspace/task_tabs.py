"""The row above the editor: a tab for each task, and for each data file."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.verdict.challenges import HEADING
from coach.window.frame.look import Look
from coach.window.frame.widgets import badge, button, clear


class TaskTabs(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, look: Look, choose: Callable[[str], object]
    ) -> None:
        super().__init__(parent)
        self.look = look
        self.choose = choose
        self.states: dict[str, str] = {}
        self.chosen = ""
        self.tabs: dict[str, ttk.Button] = {}
        self.bind("<Configure>", lambda _: self.draw())
        look.follow(self, self.draw)

    def show(self, states: dict[str, str], chosen: str) -> None:
        """`states` has each tab's badge, or "" for none, by its name."""
        if list(states) != list(self.tabs):
            clear(self)
            self.tabs = {
                name: button(self, name, partial(self.choose, name), "Quiet")
                for name in states
            }
            for tab in self.tabs.values():
                tab.pack(side="left", padx=(0, self.look.px(2)))
        self.states = states
        self.chosen = chosen
        self.draw()

    def press(self, place: int) -> None:
        if place < len(self.tabs):
            self.choose(list(self.tabs)[place])

    def fits(self, labels: list[str]) -> bool:
        words = sum(map(self.look.fonts["control"].measure, labels))
        return words + len(labels) * self.look.control_px(50) <= self.winfo_width()

    def labels(self) -> list[str]:
        """Where the names do not all fit, the other tasks have only their numbers."""
        labels = list(self.tabs)
        if not self.fits(labels):
            for place, name in enumerate(self.tabs):
                if self.states[name] and name not in (self.chosen, HEADING):
                    labels[place] = str(place + 1)
        if not self.fits(labels) and self.chosen != HEADING:
            labels = ["More" if label == HEADING else label for label in labels]
        return labels

    def draw(self) -> None:
        for label, (name, tab) in zip(self.labels(), self.tabs.items()):
            state = self.states[name]
            image = badge(self.look, state) if state else ""
            tab.configure(text=f" {label}", image=image, compound="left")
            tab.state(["selected" if name == self.chosen else "!selected"])
