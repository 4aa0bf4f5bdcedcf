"""What a click does on the class's screen, besides working its button."""

import math
import tkinter as tk
from collections.abc import Iterator
from tkinter import ttk

from coach.window.frame.widgets import Action

DOUBLE_CLICK = 500  # milliseconds
SAME_SPOT = 12  # pixels


def buttons_in(parent: tk.Misc) -> Iterator[tk.Misc]:
    for child in parent.winfo_children():
        if isinstance(child, ttk.Button):
            yield child
        yield from buttons_in(child)


class Clicks(ttk.Frame):
    """It is never shown. It hears each click on some `widgets`, before they do.

    A double-click counts once, as its first click may bring another student's file
    under the second. And no button keeps the keys: `take_keys` has them back.
    """

    def __init__(
        self, parent: tk.Misc, widgets: list[tk.Misc], take_keys: Action
    ) -> None:
        super().__init__(parent)
        self.take_keys = take_keys
        self.last_time = 0
        self.last_spot = 0, 0
        self.bind("<Button-1>", self.pressed)
        self.bind("<ButtonRelease-1>", self.released)
        for widget in widgets:
            widget.bindtags((str(self), *widget.bindtags()))

    def pressed(self, event: "tk.Event[ttk.Frame]") -> str | None:
        spot = event.x_root, event.y_root
        is_soon = 0 < event.time - self.last_time < DOUBLE_CLICK
        if is_soon and math.dist(spot, self.last_spot) < SAME_SPOT:
            return "break"
        self.last_time, self.last_spot = event.time, spot
        return None

    def released(self, event: "tk.Event[ttk.Frame]") -> None:
        if str(self.tk.call("focus", "-lastfor", self)) == str(event.widget):
            self.take_keys()
