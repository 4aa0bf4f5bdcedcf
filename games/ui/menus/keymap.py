"""Which key does what. Whatever a player chooses, every action keeps a key.

The menus do not use this. They always answer to the arrows, Space, Enter and Escape.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

SLOTS = 2  # the most keys that one action can have
MENU_KEYS = ("up", "down", "left", "right", "space", "return", "escape", "tab")
# Escape is always the way out. The others stick down, or belong to the system.
KEPT_BACK = re.compile(r"escape|.*_lock|(alt|meta|super|win)_[lr]")
LABELS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "return": "Enter",
    "escape": "Esc",
    "prior": "Page Up",
    "next": "Page Down",
    "shift_l": "Left Shift",
    "shift_r": "Right Shift",
    "control_l": "Left Ctrl",
    "control_r": "Right Ctrl",
    "bracketleft": "[",
    "bracketright": "]",
    "period": "Full stop",
}


class Action(NamedTuple):
    name: str
    label: str
    keys: list[str]  # until the player changes them


PAUSE = Action("pause", "Pause", ["p"])
RESTART = Action("restart", "Restart", ["r"])
BOT = Action("bot", "Watch bot", ["b"])


def key_label(key: str) -> str:
    """Return what is printed on a key."""
    return LABELS.get(key, key.replace("_", " ").title())


def can_be_chosen(key: object) -> bool:
    if not isinstance(key, str) or KEPT_BACK.fullmatch(key):
        return False
    return re.fullmatch("[a-z0-9_]{1,30}", key) is not None


class Keymap:
    def __init__(self, actions: Sequence[Action]) -> None:
        self.actions = actions
        self.labels = {action.name: action.label for action in actions}
        self.reset()

    def reset(self) -> None:
        self.keys = {action.name: list(action.keys) for action in self.actions}

    def action(self, key: str) -> str:
        """Return the name of what `key` does, or "" if it does nothing."""
        for name, keys in self.keys.items():
            if key in keys:
                return name
        return ""

    def choose(self, name: str, slot: int, key: str) -> None:
        """Give `key` to an action, or raise ValueError to say why not.

        If it is another action's only key, the two actions swap.
        """
        if not can_be_chosen(key):
            raise ValueError("That key cannot be used in a game. Choose another.")
        keys, owner = self.keys[name], self.action(key)
        replaced = keys[slot : slot + 1]
        if owner == name:
            if replaced and replaced != [key]:
                keys.reverse()
            return
        if owner:
            others = [other for other in self.keys[owner] if other != key]
            if not others and not replaced:
                raise ValueError(
                    f"{key_label(key)} is the only key for {self.labels[owner]}. "
                    "Give that another key first."
                )
            self.keys[owner] = others or replaced
        keys[slot : slot + 1] = [key]

    def clear(self, name: str, slot: int) -> None:
        """Take a key away from an action, or raise ValueError if it is the last."""
        if slot == 0 and len(self.keys[name]) == 1:
            raise ValueError(f"{self.labels[name]} must keep one key.")
        del self.keys[name][slot : slot + 1]

    def recall(self, saved: object) -> None:
        """Take the keys from a settings file, if they keep to the rules above."""
        if not isinstance(saved, dict):
            return
        keys = {name: saved.get(name, usual) for name, usual in self.keys.items()}
        used = []
        for chosen in keys.values():
            if not isinstance(chosen, list) or not 1 <= len(chosen) <= SLOTS:
                return
            used += chosen
        if all(map(can_be_chosen, used)) and len(set(used)) == len(used):
            self.keys = keys

    def either(self, name: str) -> str:
        """Return words like "↑ or X" for all the keys of one action."""
        return " or ".join(map(key_label, self.keys[name]))

    def first(self, *names: str) -> str:
        """Return words like "← →" for the first key of each of these actions."""
        return " ".join(key_label(self.keys[name][0]) for name in names)

    def shortcut(self, name: str) -> str:
        """Return the label of a key that does this action in a menu too, or ""."""
        for key in self.keys[name]:
            if key not in MENU_KEYS:
                return key_label(key)
        return ""
