"""A student at the course window. The fixture `opened` opens and closes it."""

import os
import shutil
import subprocess
import time
import tkinter as tk
from tkinter import ttk

import pytest

import display
import one_child
from coach.window.app import App
from coach.window.frame import shell
from coach.window.frame.widgets import ReadOnlyText
from coach.window.lesson.paper import Paper

PATIENCE = 60  # seconds
KEYSYMS = dict(
    zip(
        " \n\t!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~",
        "space Return Tab exclam quotedbl numbersign dollar percent ampersand "
        "apostrophe parenleft parenright asterisk plus comma minus period slash colon "
        "semicolon less equal greater question at bracketleft backslash bracketright "
        "asciicircum underscore grave braceleft bar braceright asciitilde".split(),
    )
)


class Student:
    """Reads what is on screen, and sends key and mouse events."""

    def __init__(self, size="1350x690", room=None):
        self.app = App(room)
        self.root, self.errors, self.closed = self.app.root, [], False
        self.root.report_callback_exception = lambda *error: self.errors.append(
            error[1]
        )
        self.root.bind("<Destroy>", self.note_closing)
        self.root.geometry(size)
        self.root.wait_visibility()
        self.root.focus_force()
        self.wait_for(self.text)

    def note_closing(self, event):
        self.closed |= event.widget is self.root

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            if not self.closed:
                self.root.update()
            if self.errors:
                raise self.errors.pop()
            if answer := condition():
                return answer
            assert time.monotonic() < deadline, f"gave up, at: {self.text()[-1500:]}"
            time.sleep(0.005)

    def widgets(self, kind=tk.Misc):
        """Return the widgets of a kind that are in sight."""
        found = [self.root]
        for widget in found:
            found += [each for each in widget.winfo_children() if each.winfo_ismapped()]
        return [each for each in found if isinstance(each, kind)]

    def text(self):
        """Return the words in sight, but for those of the lesson and the editor."""
        words = []
        for widget in self.widgets():
            if isinstance(widget, ttk.Label | ttk.Button):
                words.append(str(widget["text"]))
            elif isinstance(widget, ttk.Treeview):
                words += [widget.item(row, "text") for row in widget.get_children()]
            elif isinstance(widget, ReadOnlyText) and not isinstance(widget, Paper):
                words.append(widget.get("1.0", "end"))
        return " ".join(" ".join(words).split())

    def sees(self, *phrases):
        self.wait_for(lambda: all(phrase in self.text() for phrase in phrases))

    def stops_seeing(self, phrase):
        self.wait_for(lambda: phrase not in self.text())

    @property
    def workspace(self):
        return self.app.screens[0]

    @property
    def editor(self):
        return self.workspace.code.in_sight.editor

    @property
    def code(self):
        """The text in the editor, without what is folded away."""
        return self.editor.text.get("1.0", "end-1c")

    @property
    def page(self):
        return self.workspace.guide.page.text.get("1.0", "end").replace("\xa0", " ")

    def take_focus(self):
        """There is no desktop to give it, or to give it back after a game."""
        if not self.root.focus_get():
            self.root.focus_lastfor().focus_force()
            self.root.update()

    def press(self, *keys):
        """Send keys such as "F5" and "Control-z" to whatever has the focus."""
        for key in keys:
            *modifiers, keysym = key.split("-")
            self.take_focus()
            for kind in ("KeyPress", "KeyRelease"):
                self.root.event_generate(f"<{'-'.join([*modifiers, kind, keysym])}>")
                if self.closed:
                    return
            self.root.update()

    def type(self, text):
        self.press(*(KEYSYMS.get(character, character) for character in text))

    def xdotool(self, *words):
        """Use the X server's own keyboard, on the tests' private display."""
        if display.PRIVATE not in os.environ or not shutil.which("xdotool"):
            pytest.skip("no Xvfb or no xdotool")
        self.take_focus()
        with subprocess.Popen(["xdotool", *words]) as keyboard:
            self.wait_for(lambda: keyboard.poll() is not None)

    def paste(self, text):
        self.root.clipboard_clear()
        self.root.clipboard_append(text)
        self.press("Control-v")

    def write(self, code):
        """Type lines of code, with Tab and Backspace wherever the indent changes."""
        for number, line in enumerate(code.split("\n")):
            if number:
                self.press("Return")
                indent = len(line) - len(line.lstrip())
                while line.strip() and self.column() > indent:
                    self.press("BackSpace")
                while line.strip() and self.column() < indent:
                    self.press("Tab")
            self.type(line.strip())

    def fill_in(self, words):
        """Answer a card that has a box to type in."""
        self.wait_for(lambda: self.widgets(ttk.Entry))
        self.press("Control-a")
        self.paste(str(words))
        self.press("Return")

    def column(self):
        return int(self.editor.text.index("insert").partition(".")[2])

    def click(self, label):
        """Click the first button whose words begin with `label`."""

        def find():
            buttons = self.widgets(ttk.Button)
            return [b for b in buttons if str(b["text"]).strip().startswith(label)]

        button = self.wait_for(find)[0]
        for event in ("<Enter>", "<Button-1>", "<ButtonRelease-1>"):
            button.event_generate(event, x=5, y=5)
        self.wait_for(lambda: True)

    def click_on_page(self, words):
        """Scroll to the first place where the lesson has `words`, and click there."""
        paper = self.workspace.guide.page.text
        index = paper.search(words.replace(" ", "."), "1.0", regexp=True)
        paper.see(index)
        self.root.update()
        x, y, _, _ = paper.bbox(index)
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            paper.event_generate(event, x=x + 2, y=y + 4)
        self.root.update()

    def choose(self, label):
        """Choose from the menu."""
        with pytest.MonkeyPatch.context() as patch:
            if os.name == "nt":  # where a posted menu waits for a real hand
                patch.setattr(tk.Menu, "tk_popup", lambda *_: None)
            self.press("F10")
        menu = self.root.nametowidget("menu")
        menu.grab_release()
        menu.unpost()
        self.app.screens[-1].focus_to.focus_force()
        menu.invoke(f"{label}*")
        self.root.update()

    def close(self):
        """Press the window's own close button."""
        self.root.tk.call(self.root.protocol("WM_DELETE_WINDOW"))


@pytest.fixture
def opened(screen):
    """Return a function that opens the course window, and gives its Student.

    The window borrows the tests' kept child, unless it is to start its `own_child`.
    """
    students = []

    def open_window(own_child=False, **settings):
        with pytest.MonkeyPatch.context() as patch:
            if not (own_child or shell.NEW_CHILD_TAKES_FOCUS):
                patch.setattr(shell, "kept_child", one_child.Borrowed)
            students.append(Student(**settings))
        return students[-1]

    yield open_window
    for student in students:
        if not student.closed:
            student.app.destroy()
    errors = [error for student in students for error in student.errors]
    students.clear()
    assert not errors
