"""The window that every game runs in. `ui/view.py` says what it asks of a game.

A key arrives at `key_down`, and the timer at `tick`. Each goes on to the game's view,
and then `refresh` draws the result.

The state is "title", "ready" (a game waiting for its first input), "playing",
"paused", "over", "closing" or "error", or the name of a page in `menus/pages.py`.
The clock and the timer run only in "playing".
"""

import math
import os
import sys
import tkinter as tk
import traceback
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from time import monotonic
from types import TracebackType

from ui.choices import Number
from ui.clock import Clock
from ui.keyboard import Keyboard, key_name
from ui.menus.keymap import MENU_KEYS, key_label
from ui.menus.memory import Memory
from ui.menus.menu import Button
from ui.menus.pages import InitialsPage, KeysPage, Page, SettingsPage
from ui.pen import Pen, new_canvas
from ui.record import Record
from ui.root import new_root
from ui.screens import Screens
from ui.view import Settings, View
from ui.watch import Watch

IN_PLAY = ("ready", "playing")
STOPPED = ("paused", "over", "error")
ARROWS = ("up", "down", "left", "right")
TOO_LATE = 0.5  # seconds after a game ends in which a key was meant for the game
MODIFIERS = ("shift", "control", "alt", "meta", "super", "caps", "num", "win")


class Window:
    """Opens on the title screen or, with --board or --watch, on a game."""

    def __init__(self, settings: Settings, options: Namespace) -> None:
        self.settings, self.options, self.title = settings, options, settings.title()
        self.keymap = self.title.keymap
        self.memory = Memory(settings, options)
        self.title = settings.title()
        self.root, width, height = new_root(self.title.name)
        self.canvas = new_canvas(self.root)
        self.screens = Screens(self.root, self.title.accent, width)
        self.keyboard, self.watch = Keyboard(), Watch(options.watch)
        self.clock, self.record = Clock(), Record(self.title.mode, self.title.timed)
        self.view: View | None = None
        self.page: Page | None = None
        self.timer: str | None = None
        self.state = "title"
        self.playing_keys = set(ARROWS)  # the menus' keys that this game is played with
        self.problem = self.memory.problem  # or why a game did not start, or stopped
        self.root.report_callback_exception = self.show_error
        self.root.protocol("WM_DELETE_WINDOW", self.close)
        self.root.bind("<KeyPress>", self.key_down)
        self.root.bind("<KeyRelease>", self.keyboard.release)
        self.root.bind("<FocusOut>", self.lose_focus)
        self.root.bind("<Configure>", self.configured)
        self.screens.front.bind("<ButtonRelease-1>", self.click_menu)
        self.screens.footer.canvas.bind("<ButtonRelease-1>", self.click_key)
        self.resize(width, height)
        if options.board or options.watch:
            self.start()

    def run(self) -> None:
        self.root.focus_force()
        try:
            self.root.mainloop()
        except KeyboardInterrupt:
            self.close()

    # Keys and the timer

    def key_down(self, event: "tk.Event[tk.Misc]") -> None:
        self.press(key_name(event), self.keyboard.press(event))

    def press(self, key: str, new: bool) -> None:
        """Send a key to a page, the window, the game or the menu."""
        state, view, page = self.state, self.view, self.page
        if page:
            return self.work_menu(lambda: page.press(key, new))
        idle = key.partition("_")[0] in MODIFIERS and not self.keymap.action(key)
        if state == "ready" and (idle or not new):
            return
        if state == "over" and self.meant_for_game(key):
            return
        if new and (command := self.command(key)):
            command()
        elif view and state in IN_PLAY:
            if not self.watch.on:
                if key in MENU_KEYS:
                    self.playing_keys.add(key)
                self.act(lambda: view.press(key, repeat=not new))
            elif new:
                self.watch.press(key)
                self.draw_screen()
        elif new or (state == "title" and key not in ("return", "space")):
            self.work_menu(lambda: self.screens.menu.press(key))

    def act(self, action: Callable[[], object]) -> None:
        """Pass an input to the game. The first one starts a game that is waiting."""
        if self.state == "ready":
            self.enter("playing")
        action()
        self.refresh()

    def tick(self) -> None:
        assert self.view
        due = self.clock.now() + self.view.tick()
        self.refresh()
        self.set_timer(due)

    def set_timer(self, due: float) -> None:
        """Tick when the clock reaches `due`. There is never more than one timer."""
        if self.timer:
            self.root.after_cancel(self.timer)
        wait = max(1, math.ceil((due - self.clock.now()) * 1000))
        playing = self.state == "playing"
        self.timer = self.root.after(wait, self.tick) if playing else None

    def refresh(self) -> None:
        """Notice if the game has ended, and draw it."""
        if not self.view or self.state not in (*IN_PLAY, "paused", "over"):
            return
        if self.state != "over" and self.view.outcome().status != "playing":
            self.save_record()
            self.enter("over")
        self.view.draw()

    def command(self, key: str) -> Callable[[], None] | None:
        """Return what `key` does to the window itself, if anything."""
        state = self.state
        if key == "escape":
            return self.way_out()
        if state not in IN_PLAY and key in MENU_KEYS:
            return None  # whatever the player has chosen, these work the menu
        commands = self.commands()
        action = self.keymap.action(key)
        return commands.get(action) or self.screens.menu.shortcut(key_label(key))

    def commands(self) -> dict[str, Callable[[], None]]:
        """Return those of the window's own actions that can be done now."""
        state, commands = self.state, {}
        if state in ("title", *IN_PLAY, *STOPPED):
            commands["bot"] = self.swap_player
        if state in (*IN_PLAY, *STOPPED):
            commands["restart"] = self.start
        if state in (*IN_PLAY, "paused"):
            commands["pause"] = self.resume if state == "paused" else self.pause
        return commands

    def way_out(self) -> Callable[[], None]:
        """Return what Escape does."""
        if self.state in ("title", "closing"):
            return self.close
        if self.title.escape_leaves and self.state != "error":
            return self.say_goodbye
        return self.commands().get("pause", self.show_title)

    def meant_for_game(self, key: str) -> bool:
        """Keys that are still being hammered as a game ends must not work its menu."""
        just_ended = monotonic() - self.entered < TOO_LATE
        return key == "space" or (just_ended and key in self.playing_keys)

    def click_key(self, event: "tk.Event[tk.Canvas]") -> None:
        action = self.screens.footer.action_at(event.x)
        if action in self.commands():
            self.commands()[action]()
        elif action == "leave" and self.state in IN_PLAY:
            self.say_goodbye()
        elif action and self.state in IN_PLAY:
            # While the computer plays, the footer has only the keys for its speed.
            key = action if self.watch.on else self.keymap.keys[action][0]
            self.press(key, new=True)

    def click_menu(self, event: "tk.Event[tk.Canvas]") -> None:
        if action := self.screens.menu.action_at(event):
            self.work_menu(action)

    def work_menu(self, action: Callable[[], None]) -> None:
        if self.state == "title":
            self.problem = ""  # it was about the settings as they stood
        action()
        try:
            self.memory.keep_changes()
        except OSError as error:
            self.screens.say(f"Your settings were not saved: {error.strerror}.")
        self.draw_screen()

    def lose_focus(self, event: "tk.Event[tk.Misc]") -> None:
        self.keyboard.held.clear()  # their releases will go to another window
        if self.state == "playing" and not self.watch.on:
            self.pause()

    # Changes of state

    def enter(self, state: str, page: Page | None = None) -> None:
        self.state, self.page, self.entered = state, page, monotonic()
        self.screens.menu.chosen = 0
        self.clock.run(state == "playing")
        self.set_timer(0)
        self.draw_screen()

    def save_record(self) -> None:
        """Keep a result that is in the top ten, even if the game was given up."""
        self.screens.say("")
        if self.view:
            try:
                self.record.save(self.view.outcome().result)
            except OSError as error:
                self.screens.say(f"Your score was not saved: {error.strerror}.")

    def start(self) -> None:
        """Begin a new game with the chosen settings."""
        self.save_record()
        self.title = title = self.settings.title()
        self.view, self.problem, self.clock = None, "", Clock()
        self.playing_keys = set(ARROWS)
        counts = bool(title.mode) and not self.options.practice
        self.record = Record(title.mode, title.timed, counts)
        try:
            for choice in title.choices:
                if isinstance(choice, Number):
                    choice.check()
            self.view = self.settings.start(self)
        except ValueError as error:
            self.problem, self.state, self.watch.on = str(error), "title", False
            self.set_timer(0)
            return self.draw_screen()
        self.layout()
        self.hand_over(waits=title.waits or bool(self.options.board))

    def hand_over(self, waits: bool) -> None:
        """Give the game to whoever is to play it. The computer never waits."""
        self.watch.plan.clear()
        if self.watch.on:
            self.record.forfeit("No record: the computer played.")
        self.enter("ready" if waits and not self.watch.on else "playing")
        self.refresh()

    def swap_player(self) -> None:
        """Let the computer play, or take over from it. With no game on, begin one."""
        self.watch.on = not self.watch.on
        if self.state in (*IN_PLAY, "paused"):
            self.hand_over(waits=True)
        else:
            self.start()

    def pause(self) -> None:
        self.enter("paused")
        self.refresh()

    def resume(self) -> None:
        self.enter("playing")
        self.refresh()

    def show_title(self) -> None:
        self.save_record()
        self.view, self.problem, self.watch.on = None, "", False
        self.enter("title")

    def show_page(self, kind: type[SettingsPage | KeysPage]) -> None:
        page = kind(self.screens, self.title, self.show_title)
        self.enter(page.name, page)

    def ask_for_initials(self) -> None:
        page = InitialsPage(self.screens, self.record, self.memory.initials, self.sign)
        self.enter(page.name, page)

    def sign(self, initials: str) -> None:
        self.show_title()
        if initials:
            self.memory.initials = initials
            try:
                self.record.sign(initials)
            except OSError as error:
                self.screens.say(f"Your initials were not saved: {error.strerror}.")

    def say_goodbye(self) -> None:
        self.save_record()
        self.watch.on = False
        self.enter("closing")

    def close(self) -> None:
        self.enter("closed")
        try:
            self.save_record()
        finally:
            self.root.destroy()

    def show_error(
        self, _: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Stop the game and say what went wrong, and on which line."""
        if isinstance(error, KeyboardInterrupt):
            return self.close()
        if sys.stderr:  # pythonw has none
            traceback.print_exception(error)
        self.problem = f"{type(error).__name__}: {error}"[:300]
        for place in traceback.extract_tb(trace)[-1:]:
            file = os.path.basename(place.filename)
            self.problem += f"\nin {place.name} ({file}, line {place.lineno})"
        self.enter("error")

    # Drawing

    def configured(self, event: "tk.Event[tk.Misc]") -> None:
        if event.widget is self.root and (event.width, event.height) != self.size:
            self.resize(event.width, event.height)

    def resize(self, width: int, height: int) -> None:
        self.size: tuple[int, int] = (width, height)
        self.screens.resize(width, height)
        self.draw_screen()
        if self.state != "error":
            self.layout()
            self.refresh()

    def layout(self) -> None:
        if self.view:
            width, height = self.screens.width, self.screens.height
            self.canvas.delete("all")
            self.canvas.place(width=width, height=height)
            self.view.layout(Pen(self.canvas, self.screens.scale), width, height)

    def draw_screen(self) -> None:
        """Draw the keys, and whatever this state puts in front of them or the game."""
        if self.state == "closed":
            return
        screens, state = self.screens, self.state
        news = self.record.news if self.record.mode else ""
        self.title = title = self.settings.title()
        screens.draw_keys(title, self.watch)
        if self.page:
            self.page.draw(title)
        elif state == "title":
            screens.title(title, self.buttons(), self.record.entry, self.problem)
        elif state == "error":
            heading = "Something went wrong"
            screens.message(title, heading, self.problem, "", self.buttons())
        elif state == "paused":
            screens.strip("paused", "Paused", "Take your time.", "", self.buttons())
        elif self.view and state == "over":
            outcome = self.view.outcome()
            winner = "The computer wins!" if self.watch.on else "You win!"
            usual = winner if outcome.status == "won" else "Game over"
            heading = outcome.heading or usual
            screens.strip(outcome.status, heading, outcome.words, news, self.buttons())
        elif self.view and state == "closing":
            outcome = self.view.outcome()
            whose = "Final" if self.record.excuse else "Your"
            score = outcome.tally or f"{whose} score: {outcome.result:,}"
            screens.message(title, "Thanks for playing", score, news, self.buttons())
        else:
            screens.hide()

    def buttons(self) -> list[Button]:
        """Return the menu of this state. Enter works the first button."""
        state, shortcut = self.state, self.keymap.shortcut
        menu = Button("Menu", "" if self.keymap.action("m") else "M", self.show_title)
        verb = "Watch" if self.watch.on else "Play"
        again = Button(f"{verb} again", shortcut("restart"), self.start)
        sign = []
        if self.record.needs_initials and self.record.mode == self.title.mode:
            sign.append(Button("Add initials", "", self.ask_for_initials))
        if state == "title":
            return [
                Button("Play", "", self.start),
                Button("Settings", "", partial(self.show_page, SettingsPage)),
                Button("Keys", "", partial(self.show_page, KeysPage)),
                Button("Watch bot", "", self.swap_player),
                *sign,
            ]
        if state == "closing":
            return [Button("Close", "Esc", self.close), *sign, menu]
        if self.view and state == "paused":
            resume = Button("Resume", shortcut("pause"), self.resume)
            restart = Button("Restart", shortcut("restart"), self.start)
            others = self.view.buttons()
            if self.watch.on:
                others.append(Button("Take over", shortcut("bot"), self.swap_player))
            return [resume, restart, *others, menu]
        if self.view and state == "over":
            return [*sign, again, *self.view.buttons(), menu]
        return [again, menu]
