"""Two panes with a sash between them, which keep their shares as the window resizes."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Literal

from coach.window.frame.look import Look

WIDE = 0.66  # the first pane's share, when it is widened by a key
# Given the length that the first pane wants and the whole, it returns what it may have.
Limit = Callable[[int, int], int]


class Panes(ttk.Panedwindow):
    def __init__(
        self,
        parent: tk.Misc,
        look: Look,
        way: Literal["horizontal", "vertical"],
        roomy: float,
        tight: float,
    ) -> None:
        """The first pane's share is `roomy`, or `tight` with large text."""
        super().__init__(parent, orient=way, width=1, height=1)
        self.look = look
        self.roomy = roomy
        self.tight = tight
        self.length = self.winfo_width if way == "horizontal" else self.winfo_height
        self.now = roomy
        self.limit: Limit = lambda wanted, length: wanted
        for event in "<Configure>", "<Map>":  # Tk moves the sash while it is hidden
            self.bind(event, lambda _: self.share(self.now))
        self.bind("<ButtonRelease-1>", lambda _: self.dragged())

    @property
    def usual(self) -> float:
        return self.tight if self.look.is_tight else self.roomy

    def hold(self, first: tk.Widget, second: tk.Widget) -> None:
        self.add(first, weight=0)
        self.add(second, weight=1)
        self.look.follow(self, self.share)

    def share(self, first: float | None = None) -> None:
        """Give the first pane this share, or else its usual one."""
        self.now = self.usual if first is None else first
        length = self.length()
        self.tk.call(self, "sashpos", 0, self.limit(round(self.now * length), length))

    def next_share(self) -> None:
        """Widen the first pane, then hide it, then put it back."""
        if self.now == WIDE:
            self.share(0)
        else:
            self.share(WIDE if self.now else self.usual)

    def dragged(self) -> None:
        self.now = int(self.tk.call(self, "sashpos", 0)) / self.length()
        self.roomy = self.tight = self.now or self.usual
        self.share(self.now)
