"""Take the keyboard back from a child that has just started, as macOS gives it away."""

import tkinter as tk

from coach.sandbox.children import KeptChild


def keep_focus(root: tk.Tk, child: KeptChild) -> None:
    def take_back() -> None:
        has_left_the_window = not root.tk.eval("focus")
        if has_left_the_window and child.is_new:
            root.tk.eval("focus -force [focus -lastfor .]")

    root.bind("<FocusOut>", lambda _: root.after_idle(take_back), add=True)
