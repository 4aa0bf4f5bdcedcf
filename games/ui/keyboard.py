"""Which key an event is, on any layout, and whether it is new or a repeat."""

import sys
import tkinter as tk

REPEAT_GAP = 1  # milliseconds; no finger lets go and presses again so fast
SAME_KEY = {"kp_enter": "return", "iso_left_tab": "tab"}
# Each system numbers the keys in its own way. These are the letters of a US
# keyboard, each at the place in the string that is its key's number.
X11_KEYS = " " * 24 + "qwertyuiop    asdfghjkl     zxcvbnm"
WINDOWS_KEYS = " " * 65 + "abcdefghijklmnopqrstuvwxyz"
MAC_KEYS = "asdfhgzxcv bqweryt             ou ip lj k    nm"


def latin_letter(event: "tk.Event[tk.Misc]", system: str = sys.platform) -> str:
    """Return the letter from "a" to "z" that a key stands for, or "" if none.

    A key that types a Latin letter is that letter, wherever the layout has put
    it. One that types Russian, say, is the letter that a US keyboard has there.
    """
    symbol, number = event.keysym_num, event.keycode
    if 0 < symbol < 128:
        return chr(symbol).lower() if chr(symbol).isalpha() else ""
    if 0xFF00 <= symbol <= 0xFFFF:  # the arrows, Enter, Shift and their like
        return ""
    keys = WINDOWS_KEYS if system == "win32" else X11_KEYS
    if system == "darwin":
        keys, number = MAC_KEYS, number >> 24  # the lower bits hold the character
    return keys[number : number + 1].strip()


def key_name(event: "tk.Event[tk.Misc]") -> str:
    """Return a name like "left" or "z", whatever Caps Lock and Shift are doing."""
    name = latin_letter(event) or event.keysym.lower()
    return SAME_KEY.get(name, name.removeprefix("kp_"))


class Keyboard:
    """Windows repeats a held key as presses; X11 and macOS as release and press."""

    def __init__(self) -> None:
        self.held: set[str] = set()
        self.released = ("", 0)  # the last key let go, and when
        self.names: dict[int, str] = {}  # what each key was called as it went down

    def press(self, event: "tk.Event[tk.Misc]") -> bool:
        """Note a press. Return True if it is new, and False if it is a repeat."""
        key = key_name(event)
        last_key, when = self.released
        # An event made by a program has no time, and is never half of a pair.
        paired = key == last_key and when != 0 and abs(event.time - when) <= REPEAT_GAP
        new = key not in self.held and not paired
        self.held.add(key)
        if self.names.get(event.keycode, key) != key:  # Shift has renamed a held key
            self.held.discard(self.names[event.keycode])
        self.names[event.keycode] = key
        return new

    def release(self, event: "tk.Event[tk.Misc]") -> None:
        self.held -= {key_name(event), self.names.pop(event.keycode, "")}
        self.released = (key_name(event), event.time)
