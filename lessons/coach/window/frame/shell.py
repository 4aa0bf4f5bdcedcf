"""The window itself: one screen at a time, the cards that cover it, and the keys."""

import gc
import json
import signal
import sys
import tkinter as tk
import traceback
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import TYPE_CHECKING, Any

from coach.judge.checker import Cancelled, Checker, kept_child
from coach.play.running import Game, Launch
from coach.sandbox.system import NEW_CHILD_TAKES_FOCUS
from coach.source.program import Refusal
from coach.verdict.results import Failure
from coach.window.frame import shortcuts
from coach.window.frame.checks import Checks
from coach.window.frame.focus import keep_focus
from coach.window.frame.look import SIZES, THEMES, USUAL, Look, Taste
from coach.window.frame.player import Player
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import (
    Action,
    Choice,
    MenuItem,
    Scrolled,
    button,
    button_row,
    paragraph,
)
from coach.window.frame.worker import Worker, nothing
from coach.work.folder import choice_file, folder, make_if_new, write_setting
from coach.work.saving import require_folder
from ui.root import new_root

if TYPE_CHECKING:  # the students' kit has no markbook
    from coach.classroom.markbook import Choices

WIDEST = 1500
TALLEST = 900
SETTINGS = "window.json"
SIZE_KEYS = {"plus": 1, "equal": 1, "KP_Add": 1, "minus": -1, "KP_Subtract": -1}


def remembered_taste() -> Taste:
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        saved = json.loads(choice_file().with_name(SETTINGS).read_bytes())
        # Before there were three themes, the file said only whether it was "light".
        theme = saved.get("theme", "light" if saved.get("light") is True else "dark")
        if theme in THEMES and saved["size"] in SIZES:
            return Taste(theme, int(saved["size"]), saved.get("is_spaced") is True)
    return USUAL


class Screen(ttk.Frame):
    """Something that fills the window. `actions` says what each key's name does."""

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell.root, style="Gap.TFrame")
        self.shell = shell
        self.look = shell.look
        self.checks = Checks(shell.checks, shell.checker)
        self.actions: dict[str, Action] = {}
        self.focus_to: tk.Misc = self  # what has the focus when it comes into sight

    def add_header(self) -> ttk.Frame:
        px = self.look.control_px
        header = ttk.Frame(self, padding=(px(8), px(6)))
        header.pack(fill="x", pady=(0, px(6)))
        return header

    def add_way_back(self, title: str, back: Choice | None = None) -> ttk.Frame:
        """Add a header whose first button leaves, by default to the screen beneath."""
        label, action = back or ("Back  Esc", self.shell.uncover)
        header = self.add_header()
        button(header, label, action, "Quiet" if back else "").pack(side="left")
        ttk.Label(header, text=f"  {title}", style="Caption.TLabel").pack(side="left")
        self.actions["Escape"] = action
        return header

    def leave(self, then: Action) -> None:
        """Call `then` once it is safe for this screen to go."""
        then()

    def destroy(self) -> None:
        self.checks.cancel()
        super().destroy()


class Card(Screen):
    """A question or a message. Escape works the last button, and Enter the first."""

    def __init__(
        self, shell: "Shell", heading: str, words: Sequence[str], choices: list[Choice]
    ) -> None:
        super().__init__(shell)
        px = self.look.control_px
        panel = ttk.Frame(self, padding=px(24), style="Card.TFrame")
        panel.pack(expand=True)
        width = min(self.look.px(580), shell.root.winfo_width() - px(80))
        ttk.Frame(panel, width=width).pack()
        row = ttk.Frame(panel)
        row.pack(side="bottom", anchor="e", pady=(px(16), 0))
        self.words = Scrolled(panel, self.look)
        paragraph(self.words.inside, heading, "Title.TLabel").pack(fill="x")
        for each in words:
            paragraph(self.words.inside, each).pack(fill="x", pady=(px(10), 0))
        self.body = ttk.Frame(panel)
        # What is packed last gives way on a small screen. Words can, as they scroll.
        self.body.pack(side="bottom", fill="both", expand=True)
        self.words.pack(fill="both")
        if not words:
            self.words.pack(before=self.body)
        row.lift()  # so that Tab comes to the buttons last
        self.buttons = button_row(row, self.look, choices)
        self.buttons[0]["style"] = "Accent.TButton"
        self.focus_to = self.buttons[0]
        self.actions["Escape"] = self.buttons[-1].invoke
        self.actions["Up"] = partial(self.words.scroll, -1)
        self.actions["Down"] = partial(self.words.scroll, 1)


class Shell(ABC):
    """`screens` is a pile, of which the last is in sight."""

    def __init__(self) -> None:
        child = kept_child()
        if NEW_CHILD_TAKES_FOCUS:  # so it must start before the window does
            child.wait_until_ready()
        try:
            self.root = root = new_root("Courses")[0]
        except tk.TclError:
            child.close()
            raise
        self.look = look = Look(root, remembered_taste())
        width = min(root.winfo_screenwidth() - 16, round(WIDEST * look.scale))
        height = root.winfo_screenheight() - round(80 * look.screen_scale)
        root.geometry(f"{width}x{min(height, round(TALLEST * look.scale))}+0+0")
        root.minsize(round(640 * look.screen_scale), round(400 * look.screen_scale))
        root.update_idletasks()
        sys.setswitchinterval(0.0005)  # a busy worker must not hold up a key
        self.disk = Worker(root, self.failed)
        self.checks = Worker(root, self.failed)
        self.checker = Checker(child)
        if NEW_CHILD_TAKES_FOCUS:
            keep_focus(root, child)
        self.full_game = Player(root, self.game_stopped)
        # The folder of the open file, or of the last one. The remembered folder is read
        # only this once, because another window may change it.
        self.folder = folder()
        self.had_folder = False  # True once it is known to have existed
        self.name = ""  # these two are kept from one hand-in to the next
        self.tray: Path | None = None
        self.screens: list[Screen] = []
        self.cover(Screen(self))  # until the disk answers
        self.actions: dict[str, Action] = {
            f"{CTRL}+0": partial(self.restyle, size=USUAL.size),
            f"{CTRL}+t": self.swap_theme,
            f"{CTRL}+q": self.close,
        }
        for key, step in SIZE_KEYS.items():
            self.actions[f"{CTRL}+{key}"] = partial(self.resize_text, step)
        shortcuts.install(root, self.act)
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.createcommand("tk::mac::Quit", self.close)
        root.report_callback_exception = self.report

    def act(self, key: str) -> None:
        keys = self.actions | self.screens[-1].actions
        if key in keys:
            keys[key]()

    def need_folder(self) -> None:
        """Make the work folder if it is new, but not if it has gone. This may wait."""
        if self.had_folder:
            require_folder(self.folder)
        else:
            make_if_new(self.folder)
        self.had_folder = True

    # Places to go. App knows the screens for them.

    @abstractmethod
    def go_home(self) -> None:
        """Show the list of courses."""

    @abstractmethod
    def open_course(self, game: str, number: int | None = None) -> None:
        """Open a course's file. If there is none, begin at lesson `number`."""

    @abstractmethod
    def open_file(self, path: Path) -> None:
        """Open any program."""

    @abstractmethod
    def open_classes(self) -> None:
        """Show a teacher's first screen."""

    @abstractmethod
    def ask_what_to_mark(self) -> None:
        """Ask a teacher for some work, and mark it."""

    @abstractmethod
    def ask_for_games(self) -> None:
        """Ask a teacher for some work, and show its pictures."""

    @abstractmethod
    def open_class(self, choices: "Choices", view: str = "") -> None:
        """Open a class, or any folder or zip of work, for its teacher."""

    # Screens

    def cover(self, screen: Screen) -> None:
        """Show `screen` over the one in sight, or in its place if that is a card."""
        if self.screens and isinstance(self.screens[-1], Card):
            self.screens.pop().destroy()
        elif self.screens:
            beneath = self.screens[-1]
            with suppress(KeyError):  # the focus is in a menu or dialog of Tk's own
                focus = self.root.focus_lastfor()
                if focus and str(focus).startswith(f"{beneath}."):
                    beneath.focus_to = focus
            beneath.pack_forget()
        self.screens.append(screen)
        self.raise_last()

    def uncover(self) -> None:
        if len(self.screens) > 1:
            self.screens.pop().destroy()
            self.raise_last()

    def raise_last(self) -> None:
        screen = self.screens[-1]
        screen.pack(fill="both", expand=True)
        (screen.focus_to if screen.focus_to.winfo_exists() else screen).focus_set()

    def replace(self, screen: Screen, title: str = "Gridcade") -> None:
        """Put a new screen in the place of them all."""
        while self.screens:
            self.screens.pop().destroy()
        self.cover(screen)
        self.root.title(title)

    def ask(self, heading: str, words: Sequence[str], *choices: Choice) -> Card:
        """Show a card, which goes away when any of its buttons is pressed."""

        def choose(action: Action) -> None:
            self.uncover()
            action()

        buttons: list[Choice] = [
            (label, partial(choose, act)) for label, act in choices
        ]
        card = Card(self, heading, words, buttons)
        self.cover(card)
        return card

    def tell(self, heading: str, *words: str, offers: Sequence[Choice] = ()) -> None:
        """Show a card that both Enter and Escape put away, whatever else it offers."""
        card = self.ask(heading, words, ("OK", nothing), *offers)
        card.actions["Escape"] = self.uncover

    def failed(self, error: Exception) -> None:
        if isinstance(error, Refusal | OSError):
            self.tell("That did not work", str(error))
        elif not isinstance(error, Cancelled):
            raise error

    def report(
        self, kind: type, error: BaseException, trace: TracebackType | None
    ) -> None:
        """Show a fault in the kit, as there may be no terminal to print it in."""
        if sys.stderr:
            traceback.print_exception(error)
        self.tell("Something went wrong", f"{kind.__name__}: {error}")

    def play(self, game: str, rules: Path | str = "") -> None:
        """Start a finished game, on the `rules` in a student's file if one is named."""
        self.full_game.play(Launch(str(rules), game=game))

    def game_stopped(self, game: Game, failure: Failure) -> None:
        self.tell("The game stopped", failure.advice)

    # The look

    def restyle(self, **changes: Any) -> None:
        """Change some parts of the look's Taste, and remember it."""
        self.look.change(self.look.taste._replace(**changes))
        saved = json.dumps(self.look.taste._asdict())
        remember = partial(write_setting, choice_file().with_name(SETTINGS), saved)
        self.disk.do(remember, failed=nothing)  # it holds for now, at least

    def resize_text(self, step: int) -> None:
        place = SIZES.index(self.look.taste.size) + step
        self.restyle(size=SIZES[min(max(place, 0), len(SIZES) - 1)])

    def other_theme(self) -> str:
        return "light" if self.look.taste.theme == "dark" else "dark"

    def swap_theme(self) -> None:
        self.restyle(theme=self.other_theme())

    def look_items(self) -> list[MenuItem]:
        """Return the part of a menu that changes the look."""
        taste = self.look.taste
        spacing = "Usual line spacing" if taste.is_spaced else "Wider line spacing"
        items: list[MenuItem] = [
            ("Larger text", f"{CTRL}+plus", partial(self.resize_text, 1)),
            ("Smaller text", f"{CTRL}+minus", partial(self.resize_text, -1)),
            (spacing, "", partial(self.restyle, is_spaced=not taste.is_spaced)),
        ]
        for theme in THEMES:
            if theme != taste.theme:
                key = f"{CTRL}+T" if theme == self.other_theme() else ""
                choose = partial(self.restyle, theme=theme)
                items.append((f"{theme.title()} theme", key, choose))
        return items

    # Opening and closing

    def run(self) -> None:
        def heed_signals() -> None:
            """Tk gives Python no turn to see a signal, unless a timer is running."""
            self.root.after(200, heed_signals)
            if signals:
                signals.clear()
                self.close()

        signals: list[int] = []
        for each in (signal.SIGINT, signal.SIGTERM):
            with suppress(ValueError):  # an editor may run this in a thread
                signal.signal(each, lambda number, _: signals.append(number))
        gc.freeze()  # so that no collection holds up a key to look through the modules
        heed_signals()
        self.root.mainloop()

    def close(self) -> None:
        self.screens[0].leave(self.destroy)

    def destroy(self) -> None:
        self.checker.close()
        self.full_game.stop()
        for screen in self.screens:
            screen.destroy()
        self.disk.close()
        self.checks.close()
        for timer in self.root.tk.splitlist(self.root.tk.call("after", "info")):
            self.root.tk.call("after", "cancel", timer)
        self.root.destroy()
