"""The three screens that lead off the title screen: settings, keys and initials."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

import scores
from ui import theme
from ui.choices import Number
from ui.menus.keymap import SLOTS, key_label
from ui.menus.menu import Button
from ui.menus.top_ten import draw_top_ten
from ui.pen import Pen
from ui.record import Record
from ui.screens import LEFT, MIDDLE, PANEL_LEFT, RIGHT, Screens
from ui.view import Title

LETTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Page(Protocol):
    name: str  # the window's state while it is on show

    def press(self, key: str, new: bool) -> None:
        """Act on a key. It is not `new` if it is only being held down."""

    def draw(self, title: Title) -> None:
        """Cover the window with the page, as the settings now stand."""


class SettingsPage:
    """How the game looks and feels, with a picture that follows the choices."""

    name = "settings"

    def __init__(self, screens: Screens, title: Title, back: Callable[[], None]):
        self.screens, self.settings, self.back = screens, title.preferences, back

    def press(self, key: str, new: bool) -> None:
        if key == "escape":
            self.leave()
        elif new or key not in ("return", "space"):
            self.screens.menu.press(key)

    def leave(self) -> None:
        for setting in self.settings:
            if isinstance(setting, Number):
                setting.step(0)  # a typed number may be past its limits
        self.back()

    def reset(self) -> None:
        for setting in self.settings:
            setting.reset()

    def draw(self, title: Title) -> None:
        menu, settings = self.screens.menu, self.settings
        buttons = [Button("Done", "Esc", self.leave), Button("Reset", "", self.reset)]
        height = 42 * len(settings) + 46
        bottom = 60 + max(250, height)
        pen = self.screens.sheet("Settings", title, bottom + 44, [*settings, *buttons])
        top = (60 + bottom - height) / 2
        for index in range(len(settings)):
            menu.draw_row(pen, index, (LEFT, top, MIDDLE, top + 36))
            top += 42
        menu.draw_across(pen, len(settings), 2, (LEFT, top + 8, MIDDLE, top + 46))
        pen.box((PANEL_LEFT, 60, RIGHT, bottom), theme.FIELD, theme.LINE, radius=14)
        title.draw_sample(pen.inside((PANEL_LEFT + RIGHT) / 2, (60 + bottom) / 2, 100))
        words = "Your choices are remembered for next time."
        if menu.chosen < len(settings):
            words = settings[menu.chosen].about
        pen.text(0, bottom + 28, words, 16, theme.MUTED)


class KeysPage:
    """A row for each action, with a slot for each of its keys."""

    name = "keys"
    HELP = "Enter or a click changes a key, and Backspace clears it."

    def __init__(self, screens: Screens, title: Title, back: Callable[[], None]):
        self.screens, self.accent, self.back = screens, title.accent, back
        self.keymap, self.menu = title.keymap, screens.menu
        self.names = list(self.keymap.keys)
        self.slot = 0
        self.listening = False  # True while the next key is the one to be chosen
        self.news = ""

    def press(self, key: str, new: bool) -> None:
        if not new and (self.listening or key not in ("up", "down")):
            return
        listening, self.listening, self.news = self.listening, False, ""
        on_action = self.menu.chosen < len(self.names)
        try:
            if listening:
                self.hear(key)
            elif key == "escape":
                self.back()
            elif on_action and key in ("left", "right"):
                self.slot = 0 if key == "left" else 1
            elif on_action and key in ("backspace", "delete"):
                self.keymap.clear(self.names[self.menu.chosen], self.slot)
            else:
                self.menu.press(key)
        except ValueError as error:
            self.news = str(error)

    def listen(self, index: int, slot: int) -> None:
        self.menu.chosen, self.slot, self.listening, self.news = index, slot, True, ""

    def hear(self, key: str) -> None:
        if key == "escape":
            return
        keymap, name = self.keymap, self.names[self.menu.chosen]
        owner = keymap.action(key)
        keymap.choose(name, self.slot, key)
        if owner and owner != name:
            self.news = f"{keymap.labels[owner]} is now on {keymap.either(owner)}."

    def reset(self) -> None:
        self.keymap.reset()
        self.listening, self.news = False, "The keys are as they were at first."

    def draw(self, title: Title) -> None:
        count = len(self.names)
        rows = [
            Button("", "", partial(self.listen, n, self.slot)) for n in range(count)
        ]
        rows += [Button("Done", "Esc", self.back), Button("Reset", "", self.reset)]
        step = min(40, 430 / count)
        bottom = 60 + count * step + 44
        pen = self.screens.sheet("Keys", title, bottom + 40, rows)
        for index in range(count):
            self.draw_action(pen, index, 60 + index * step, step - 4)
        self.menu.draw_across(pen, count, 2, (-290, bottom - 38, 290, bottom))
        words = "Press the new key, or Escape to leave it." if self.listening else ""
        colour = theme.YELLOW if words or self.news else theme.MUTED
        pen.text(0, bottom + 24, words or self.news or self.HELP, 16, colour)

    def draw_action(self, pen: Pen, index: int, top: float, height: float) -> None:
        name, accent = self.names[index], self.accent
        chosen, y = index == self.menu.chosen, top + height / 2
        pen.box((-290, top, 290, top + height), theme.PANEL, accent if chosen else "")
        colour = accent if chosen else theme.MUTED
        pen.text(-274, y, self.keymap.labels[name], 16, colour, True, "w")
        labels = [key_label(key) for key in self.keymap.keys[name]]
        for slot in range(SLOTS):
            words, ground, ink = "\N{EN DASH}", theme.BACKGROUND, theme.MUTED
            if slot < len(labels):
                words, ground, ink = labels[slot], theme.LINE, theme.TEXT
            if chosen and slot == self.slot:
                ground, ink = accent, theme.BACKGROUND
                if self.listening:
                    words, ground = "Press a key", theme.YELLOW
            box = (slot * 145 - 4, top + 4, slot * 145 + 135, top + height - 4)
            pen.box(box, ground, radius=7)
            pen.text(slot * 145 + 65, y, words, theme.SMALL, ink, bold=True)
            self.menu.add_target(pen, box, partial(self.listen, index, slot))


class InitialsPage:
    """Three letters for a result that is already safe in the top ten."""

    name = "initials"

    def __init__(
        self,
        screens: Screens,
        record: Record,
        initials: str,
        done: Callable[[str], None],
    ) -> None:
        """`done` is given the initials, or "" if the player leaves them out."""
        self.screens, self.record, self.done = screens, record, done
        self.letters = list(initials.ljust(scores.MAX_INITIALS))
        self.place = 0  # the letter that the keys change
        self.typed = False  # the first letter typed replaces the last player's

    def press(self, key: str, new: bool) -> None:
        if key in ("up", "down"):
            self.spin(self.place, 1 if key == "up" else -1)
        elif not new:
            return
        elif key in ("return", "space"):
            self.save()
        elif key == "escape":
            self.done("")
        elif key in ("left", "right"):
            self.move(1 if key == "right" else -1)
        elif key == "backspace":
            if self.letters[self.place] == " ":
                self.move(-1)
            self.letters[self.place] = " "
        elif len(key) == 1 and key.upper() in LETTERS:
            if not self.typed:
                self.letters = [" "] * len(self.letters)
            self.letters[self.place] = key.upper()
            self.move(1)

    def move(self, by: int) -> None:
        self.place = max(0, min(len(self.letters) - 1, self.place + by))
        self.typed = True

    def spin(self, place: int, by: int) -> None:
        index = LETTERS.index(self.letters[place]) + by
        self.letters[place], self.place = LETTERS[index % len(LETTERS)], place

    def initials(self) -> str:
        return "".join(self.letters).replace(" ", "")

    def save(self) -> None:
        self.done(self.initials())

    def draw(self, title: Title) -> None:
        screens, record, accent = self.screens, self.record, title.accent
        skip = Button("Skip", "Esc", partial(self.done, ""))
        rows = [Button("Save", "", self.save), skip]
        pen = screens.sheet(record.news, title, 410, rows)
        x = (LEFT + MIDDLE) / 2
        pen.text(x, 84, "Type your initials, or use the arrows.", colour=theme.MUTED)
        for place in range(len(self.letters)):
            self.draw_letter(pen, place, x + (place - 1) * 116)
        screens.menu.draw_across(pen, 0, 2, (LEFT, 322, MIDDLE, 360))
        box = (PANEL_LEFT, 60, RIGHT, 360)
        draw_top_ten(pen, box, record, record.entry, accent, self.initials())
        words = "Only initials and results are kept. Anyone on this login sees them."
        pen.text(0, 390, words, theme.SMALL, theme.MUTED)

    def draw_letter(self, pen: Pen, place: int, x: float) -> None:
        chosen = place == self.place
        colour = self.screens.menu.accent if chosen else theme.MUTED
        pen.box((x - 48, 148, x + 48, 262), theme.PANEL, colour if chosen else "", 14)
        pen.text(x, 203, self.letters[place], 72, bold=True)
        pen.line([x - 26, 246, x + 26, 246], 3, colour if chosen else theme.LINE)
        for by, y in (1, 130), (-1, 280):
            pen.polygon([x - 13, y + 6 * by, x, y - 8 * by, x + 13, y + 6 * by], colour)
            box = (x - 48, y - 20, x + 48, y + 20)
            self.screens.menu.add_target(pen, box, partial(self.spin, place, by))
