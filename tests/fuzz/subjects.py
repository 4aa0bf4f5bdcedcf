"""The two kinds of window that are fuzzed: a finished game, and a stage file."""

import shutil
import sys
import tempfile
import time
import tkinter as tk
from collections import Counter

import scores
import ui.clock
import ui.window
import views.snake.view
from coach.course import import_file, lessons
from driver import Driver
from fuzz.clock import timers
from ui.choices import Choice

# Each adds an odd size to the menu: a field that can be filled, a board that scrolls.
FLAGS = {"snake": ["--size", "2x4"], "minesweeper": ["--size", "70x90"], "tetris": []}
SIZE = (600, 440)  # small, because painting takes most of the time; resizes go larger
DEEPEST_PILE = 4  # items of one type in one place, such as a cell and its cover


def take_focus(root):
    """With no window manager, a window that shrinks from the pointer loses its keys."""
    deadline = time.monotonic() + 20
    root.winfo_pointerxy()  # a round trip, so the news has arrived
    root.update()
    while not root.focus_get():
        assert time.monotonic() < deadline, "the window never had the focus"
        root.focus_force()
        root.update()


class FinishedGame:
    own_keys = ["Escape", "h", "b", "u"]
    ways_out = [["r"], ["p", "m"], ["Escape", "Escape"]]

    def __init__(self, name, clock, dice, patch):
        self.name, self.clock, self.dice = name, clock, dice
        for module in (ui.clock, ui.window):
            patch.setattr(module, "monotonic", clock.now)
        patch.setattr(views.snake.view, "FRAME", 0.06)  # fewer frames between steps
        self.saved = tempfile.TemporaryDirectory()  # for its scores and settings
        patch.setattr(scores, "data_folder", lambda: f"{self.saved.name}/gridcade")
        self.driver = driver = Driver(name, *FLAGS[name])
        self.window, self.root = driver.window, driver.root
        self.canvas, self.errors = self.window.canvas, driver.errors
        self.window.close = self.window.show_title  # one window must last the run
        self.first_keys = self.window.memory.values()["Keys"]
        self.first_speed = self.window.watch.speed
        settings = self.window.memory.settings
        self.settings = [(setting, dict(vars(setting))) for setting in settings]

    @property
    def view(self):
        return self.window.view

    def canvases(self):
        return [canvas for canvas in self.driver.canvases() if canvas.winfo_manager()]

    def resize(self, width, height):
        self.driver.resize(width, height)
        take_focus(self.root)

    def rest(self):
        """Go back to a new game, with the first settings, keys and size."""
        self.window.show_title()
        self.window.watch.speed = self.first_speed
        for setting, first in self.settings:
            vars(setting).update(first)
        self.window.keymap.reset()
        self.window.memory.initials = ""
        self.window.memory.known = self.window.memory.values()
        getattr(self.driver.settings, "wins", {}).clear()
        shutil.rmtree(f"{self.saved.name}/gridcade", ignore_errors=True)
        self.resize(*SIZE)
        self.window.start()

    def game_in_play(self):
        if self.window.state in ui.window.IN_PLAY and not self.window.watch.on:
            return self.view.game if self.view.game.status == "playing" else None

    def menu_target(self):
        if targets := self.window.screens.menu.targets:
            (left, top, right, bottom), _ = self.dice.choice(targets)
            return self.window.screens.front, ((left + right) // 2, (top + bottom) // 2)

    def change_settings(self):
        """Go to the title screen, with choices that random clicks seldom make."""
        self.window.show_title()
        for setting in self.window.memory.settings:
            if isinstance(setting, Choice):
                setting.value = self.dice.choice(setting.options)
        self.window.draw_screen()

    def viewport(self):
        return getattr(getattr(self.view, "scene", None), "viewport", None)

    def scroll_bar(self):
        if (viewport := self.viewport()) and viewport.thumbs:
            bar = viewport.bar(self.dice.choice(list(viewport.thumbs)), 0.5, 0.5)
            return round(bar[0]), round(bar[1])

    def pixels(self, game):
        """Return a pixel in each Minesweeper cell that is on show."""
        viewport = self.viewport()
        corner = viewport.grid.corner
        return {viewport.on_board(at): corner(at) for at in viewport.grid.items}

    def step_seconds(self):
        return 1 / self.view.speed()

    def most_timers(self, hands):
        return 1 if self.window.state == "playing" else 0

    def spare_items(self):
        """Return how many more items there are than this screen has when drawn anew."""
        self.window.refresh()  # a snake may have glided over an edge since its frame
        before = self.driver.item_count()
        self.window.resize(*self.window.size)
        return max(0, before - self.driver.item_count())

    def sights(self):
        """Return words for what the window is showing."""
        sights = [self.window.state]
        if self.window.state in ("playing", "over"):
            sights += game_sights(self.view.game)
            choices = [c for c in self.window.title.choices if isinstance(c, Choice)]
            sights += [f"{choice.label}: {choice.value}".lower() for choice in choices]
            if (viewport := self.viewport()) and viewport.first != (0, 0):
                sights.append("scrolled")
            if self.window.watch.on:
                sights.append("watching")
            if self.name == "minesweeper" and self.view.play.hint:
                sights.append("hint")
            if self.name == "minesweeper" and self.view.play.notes.doubts:
                sights.append("question mark")
            sights.append(self.window.record.excuse or "no help")
        if self.window.keymap.keys != self.first_keys:
            sights.append("own keys")
        return sights


class Stage:
    own_keys = []  # Escape would end the program
    ways_out = [["Return"], ["p", "p"]]

    def __init__(self, lesson, clock, dice, patch):
        self.name, self.clock, self.errors = lesson.game, clock, []
        self.module = import_file(lesson.stage_file)
        patch.setattr(self.module, "monotonic", clock.now, raising=False)
        found = {}
        patch.setattr(  # main stops here, and leaves its variables to be seen
            tk.Misc, "mainloop", lambda *_: found.update(sys._getframe(1).f_locals)
        )
        self.module.main()
        self.canvas, self.game = found["canvas"], found.get("game")
        self.root = self.canvas.winfo_toplevel()
        self.root.report_callback_exception = lambda _, e, __: self.errors.append(e)
        self.root.wait_visibility()
        take_focus(self.root)
        self.timers = len(timers(self.root.tk))
        # A good player needs all of the rules.
        self.whole = lesson.number >= sum(not x.bonus for x in lessons(lesson.game))

    def canvases(self):
        return [w for w in self.root.winfo_children() if isinstance(w, tk.Canvas)]

    def resize(self, width, height):
        self.root.geometry(f"{width}x{height}")
        take_focus(self.root)

    def rest(self):
        """Let the wait for a key's release end. Early stages cannot start again."""
        self.clock.advance(self.root.tk, 0.02)

    def game_in_play(self):
        return self.game if self.whole and self.game.status == "playing" else None

    def menu_target(self):
        """A stage has no menu."""

    def scroll_bar(self):
        """A stage does not scroll."""

    def pixels(self, game):
        size = self.module.CELL_SIZE
        cells = [divmod(n, game.columns) for n in range(game.rows * game.columns)]
        return {(row, column): (column * size, row * size) for row, column in cells}

    def step_seconds(self):
        return self.module.INTERVAL / 1000

    def most_timers(self, hands):
        """A stage may wait a moment to see if a key has really been let go."""
        waits = hasattr(self.module, "RELEASE_WAIT")
        return self.timers + waits * len(hands.just_released)

    def spare_items(self):
        """Return how many items are buried under others that were never wiped."""
        piles = Counter(
            (canvas, canvas.type(item), *canvas.coords(item))
            for canvas in self.canvases()
            for item in canvas.find_all()
        )
        return sum(max(0, pile - DEEPEST_PILE) for pile in piles.values())

    def sights(self):
        return game_sights(self.game)


def game_sights(game):
    counts = [name for name in ("score", "lines", "flags") if getattr(game, name, 0)]
    return [f"game {word}" for word in [getattr(game, "status", "shown"), *counts]]
