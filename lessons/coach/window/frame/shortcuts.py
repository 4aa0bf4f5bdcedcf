"""Ctrl and a letter, or Command on a Mac, on any keyboard layout.

Tk binds its own shortcuts to Latin letters, so they fail on a Russian or Greek layout,
and it adds some from Emacs that would surprise a student. On a Mac it also cuts, copies
and pastes with F2, F3 and F4. These replace them all.
"""

import re
import sys
import tkinter as tk
from collections.abc import Callable

from ui.keyboard import latin_letter

MAC = sys.platform == "darwin"
MODIFIER = "Command" if MAC else "Control"
CTRL = "Cmd" if MAC else "Ctrl"  # as the key is labelled
ALT = "Option" if MAC else "Alt"
REPLACE_KEY = "H" if MAC else "h"  # Cmd+H hides the window, so there it needs Shift
SHIFT = 0x1
WINDOWS_ALT = 0x20000
SIGNS = {"/": "slash", "+": "plus", "-": "minus", "=": "equal"}  # as Tk 9 names them
# What each shortcut means to the widget that has the focus. A capital is with Shift.
EDITS = {
    "a": "<<SelectAll>>",
    "c": "<<Copy>>",
    "d": "<<Duplicate>>",
    "v": "<<Paste>>",
    "x": "<<Cut>>",
    "y": "<<Redo>>",
    "z": "<<Undo>>",
    "Z": "<<Redo>>",
    "slash": "<<Comment>>",
}
# The numbers by which each system knows the keys from 0 to 9, in the top row.
DIGIT_KEYS = {
    "win32": [48, 49, 50, 51, 52, 53, 54, 55, 56, 57],
    "darwin": [29, 18, 19, 20, 21, 23, 22, 26, 28, 25],
    "x11": [19, 10, 11, 12, 13, 14, 15, 16, 17, 18],
}


def shortcut_name(event: "tk.Event[tk.Misc]") -> str:
    """Return a key's name. A digit's key is that digit, even where it needs Shift."""
    if letter := latin_letter(event):
        return letter.upper() if int(event.state) & SHIFT else letter
    name = SIGNS.get(event.keysym, event.keysym)
    digits = DIGIT_KEYS.get(sys.platform, DIGIT_KEYS["x11"])
    number = event.keycode >> 24 if MAC else event.keycode
    if number in digits and name not in SIGNS.values():
        return str(digits.index(number))
    return name


def install(root: tk.Tk, act: Callable[[str], object]) -> None:
    """Send edits to the widget with the focus, and any other key's name to `act`."""
    tks_own = re.compile(r"<(Control|Mod1)-(Lock-|Shift-)*Key-([A-Za-z]|slash|/)>")
    function_key = re.compile(r"<Key-F([1-9]|1[012])>")
    for virtual in root.event_info():
        for keys in root.event_info(virtual):
            if tks_own.fullmatch(keys) or function_key.fullmatch(keys):
                root.event_delete(virtual, keys)
    for kind in ("Text", "TEntry"):
        for keys in filter(tks_own.fullmatch, root.bind_class(kind)):
            root.unbind_class(kind, keys)

    def pressed(event: "tk.Event[tk.Misc]") -> None:
        state = int(event.state)
        if sys.platform == "win32" and state & WINDOWS_ALT:
            return  # AltGr, which types brackets on many layouts
        name = shortcut_name(event)
        if name in EDITS and isinstance(event.widget, tk.Misc):
            event.widget.event_generate(EDITS[name])
        else:
            act(f"{CTRL}+{name}")

    root.bind(f"<{MODIFIER}-Key>", pressed)
    root.bind("<Key>", lambda event: act(event.keysym))
    for enter in ("Return", "KP_Enter"):
        root.bind_class("TButton", f"<{enter}>", "%W invoke")
        for kind in ("TButton", "Text"):
            root.bind_class(kind, f"<{MODIFIER}-{enter}>", "# the window's own")
