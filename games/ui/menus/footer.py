"""The row of keys at the bottom of the window. A click on one presses it."""

import tkinter as tk
from collections.abc import Sequence
from typing import NamedTuple

from ui import theme
from ui.menus.keymap import Keymap
from ui.pen import Pen, new_canvas
from ui.root import WIDTH
from ui.watch import Watch

OR = 24  # units between two keys that do the same
BADGE = 270  # units across the sign that the computer is playing
LEAST_GAP = 14  # units between two Caps


class Cap(NamedTuple):
    keys: str  # like "↑ or X"
    use: str  # like "Turn"
    action: str = ""  # what a click on it does


def cap(keymap: Keymap, action: str, use: str) -> Cap:
    """Return the Cap that shows all the keys of one action."""
    return Cap(keymap.either(action), use, action)


def cap_width(key: str) -> float:
    return max(28, 16 + 7.5 * len(key))


def caps_width(keys: str) -> float:
    return sum(cap_width(key) + OR for key in keys.split(" or ")) - OR


class Footer:
    def __init__(self, root: tk.Misc) -> None:
        self.canvas = new_canvas(root, theme.PANEL)
        self.drawn: object = None
        self.targets: list[tuple[range, str]] = []  # pixels across, and an action

    def action_at(self, x: int) -> str:
        for pixels, action in self.targets:
            if x in pixels:
                return action
        return ""

    def draw(self, pen: Pen, keys: Sequence[Cap], keymap: Keymap, bot: Watch) -> None:
        """Show a game's keys and the window's, each side of the pen."""
        if bot.on:
            speed = f"Speed \N{MULTIPLICATION SIGN}{bot.speed}"
            keys = [Cap("↓", "Slower", "down"), Cap("↑", speed, "up")]
        keys = [
            *keys,
            Cap(keymap.first("bot"), "Take over" if bot.on else "Watch bot", "bot"),
            Cap(keymap.first("pause"), "Pause", "pause"),
            Cap(keymap.first("restart"), "Restart", "restart"),
        ]
        if self.drawn != (keys, pen.scale, pen.left):
            self.drawn = (keys, pen.scale, pen.left)
            self.canvas.delete("all")
            self.draw_row(pen, keys, BADGE if bot.on else 0)

    def draw_row(self, pen: Pen, keys: Sequence[Cap], badge: float) -> None:
        widths = [max(caps_width(key.keys), 7 * len(key.use)) for key in keys]
        taken, gaps = sum(widths) + badge, len(keys) + (2 if badge else 1)
        gap = max(LEAST_GAP, min(40, (WIDTH - taken) / gaps))
        shrink = min(1, WIDTH / (taken + gap * gaps))  # for keys with long names
        pen = pen.inside(0, 32 * (1 - shrink), 100 * shrink)
        left = gap - (taken + gap * gaps) / 2
        if badge:
            pen.box((left, 12, left + badge, 52), theme.YELLOW)
            words = "The computer is playing"
            pen.text(left + badge / 2, 33, words, colour=theme.FIELD, bold=True)
            left += badge + gap
        self.targets = []
        for key, width in zip(keys, widths):
            self.draw_caps(pen, left + (width - caps_width(key.keys)) / 2, key.keys)
            pen.text(left + width / 2, 48, key.use, theme.SMALL, theme.MUTED)
            start, _, end, _ = pen.at(left, 0, left + width, 0)
            self.targets.append((range(start, end), key.action))
            left += width + gap

    def draw_caps(self, pen: Pen, left: float, keys: str) -> None:
        for index, key in enumerate(keys.split(" or ")):
            if index:
                pen.text(left - OR / 2, 22, "or", theme.SMALL, theme.MUTED)
            right = left + cap_width(key)
            pen.box((left, 10, right, 33), theme.LINE, radius=7)
            pen.text((left + right) / 2, 22, key, theme.SMALL)
            left = right + OR
