"""A list from which one thing is picked, with a preview of whichever is selected."""

import tkinter as tk
from tkinter import ttk

from coach.window.frame.widgets import Action, bind_enter, pack_with_scrollbar


class Picker(ttk.Treeview):
    """Its rows are known by numbers. Enter does `accept`."""

    def __init__(self, parent: tk.Misc, preview: Action, accept: Action) -> None:
        super().__init__(parent, selectmode="browse", show="tree")
        self.bind("<<TreeviewSelect>>", lambda _: preview())
        bind_enter(self, accept)
        self.bind("<Configure>", lambda _: self.see(self.focus()))
        pack_with_scrollbar(self)

    @property
    def number(self) -> int:
        return int(self.focus())

    def select(self, number: int) -> None:
        self.focus(number)
        self.selection_set(number)
