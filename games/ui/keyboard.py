"""Which keys are down, and whether a press is new or the system repeating it."""

import tkinter as tk

REPEAT_GAP = 1  # milliseconds; no finger lets go and presses again so fast
SAME_KEY = {"kp_enter": "return", "iso_left_tab": "tab"}


def key_name(event: "tk.Event[tk.Misc]") -> str:
    """Return a name like "left" or "z", whatever Caps Lock and Shift are doing."""
    name = event.keysym.lower()
    return SAME_KEY.get(name, name.removeprefix("kp_"))


class Keyboard:
    """Windows repeats a held key as presses; X11 and macOS as release and press."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self.released = ("", 0)  # the last key let go, and when

    def press(self, event: "tk.Event[tk.Misc]") -> bool:
        """Note a press. Return True if it is new, and False if it is a repeat."""
        key = key_name(event)
        last_key, when = self.released
        # An event made by a program has no time, and is never half of a pair.
        paired = key == last_key and when != 0 and abs(event.time - when) <= REPEAT_GAP
        new = key not in self.held and not paired
        self.held.add(key)
        return new

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        self.held.discard(key_name(event))
        self.released = (key_name(event), event.time)
