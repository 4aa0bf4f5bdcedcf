"""Where each key and click goes: to the window, to its menu or to the game."""

import tkinter as tk
from collections.abc import Callable
from time import monotonic

from ui import watch
from ui.keyboard import key_name

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from ui.window import Window

IN_PLAY = ("ready", "playing")
ARROWS = ("up", "down", "left", "right")
TOO_LATE = 0.5  # seconds after a game ends in which an arrow was meant for the game
MODIFIERS = ("shift", "control", "alt", "meta", "super", "caps", "num", "win")


class Controls:
    def __init__(self, window: "Window") -> None:
        self.window, self.view, self.menu = window, window.view, window.screens.menu
        window.root.bind("<KeyPress>", self.key_down)
        window.root.bind("<KeyRelease>", window.keyboard.release)
        window.root.bind("<FocusOut>", self.lose_focus)
        window.screens.front.bind("<ButtonRelease-1>", self.click_menu)
        window.screens.front.bind("<Motion>", window.screens.point)

    def key_down(self, event: "tk.Event[tk.Misc]") -> None:
        window, state = self.window, self.window.state
        key, new = key_name(event), window.keyboard.press(event)
        if state == "ready" and key.partition("_")[0] in MODIFIERS:
            return
        if new and (command := self.command(key)):
            command()
        elif state in IN_PLAY:
            if window.watch.on and new:
                window.watch.press(key)
                window.draw_screen()
            elif not window.watch.on and (new or key in self.view.repeating_keys):
                window.act(lambda: self.view.press(key))
        # Keys still being held or hammered as a game ends must not work its menu.
        elif state == "over" and (key == "space" or self.too_late(key)):
            return
        elif new or (state == "title" and key not in ("return", "space")):
            self.work_menu(lambda: self.menu.press(key))

    def too_late(self, key: str) -> bool:
        return key in ARROWS and monotonic() - self.window.entered < TOO_LATE

    def command(self, key: str) -> Callable[[], None] | None:
        """Return what `key` does to the window itself, if anything."""
        window, state = self.window, self.window.state
        if key == watch.KEY and state != "closing":
            return window.swap_player
        if key == "m" and state in ("paused", "over", "closing", "error"):
            return window.show_title
        if state in ("title", "closing"):
            return window.close if key == "escape" else None
        if key == "escape" and self.view.closing_screen and state != "error":
            return window.say_goodbye
        if key == "r":
            return window.start
        if state in ("over", "error"):
            return window.show_title if key == "escape" else None
        if key in self.view.pause_keys:
            return window.resume if state == "paused" else window.pause
        return None

    def click_menu(self, event: "tk.Event[tk.Canvas]") -> None:
        if action := self.menu.action_at(event):
            self.work_menu(action)

    def work_menu(self, action: Callable[[], None]) -> None:
        if self.window.state == "title":
            self.window.problem = ""  # it was about the settings as they stood
        action()
        self.window.draw_screen()

    def lose_focus(self, event: "tk.Event[tk.Misc]") -> None:
        window = self.window
        window.keyboard.held.clear()  # their releases will go to another window
        if window.state == "playing" and not window.watch.on:
            window.pause()
