"""Give a hidden window its real size on Windows, as Tk does by itself elsewhere.

There a hidden window stays 200 pixels square, and cuts short all that is in it, until
Tk has cause to build its frame again. `wm resizable` gives it cause.
"""

import tkinter as tk
from contextlib import suppress
from weakref import WeakKeyDictionary

from coach.sandbox.patches import Patches


class Sizes:
    def __init__(self) -> None:
        # The size that each window asked for when it was last fitted.
        self.asked = WeakKeyDictionary[tk.Misc, tuple[int, int]]()

    def forget(self, window: tk.Misc, *_: object, **__: object) -> None:
        """Call this once a window's geometry has been set."""
        self.asked.pop(window, None)

    def fit(self, widget: tk.Misc) -> None:
        """Call this once a widget's window has been laid out."""
        with suppress(tk.TclError):  # it has been closed
            window = widget.winfo_toplevel()
            size = window.winfo_reqwidth(), window.winfo_reqheight()
            if self.asked.get(window) != size:
                self.asked[window] = size
                window.resizable(*window.resizable())
                width, height = window.winfo_width(), window.winfo_height()
                window.event_generate("<Configure>", width=width, height=height)
                window.tk.call("update", "idletasks")


def keep_fitted(patches: Patches) -> None:
    sizes = Sizes()
    for name in ("update", "update_idletasks"):
        patches.after(tk.Misc, name, sizes.fit)
    for name in ("geometry", "wm_geometry"):
        patches.after(tk.Wm, name, sizes.forget)
