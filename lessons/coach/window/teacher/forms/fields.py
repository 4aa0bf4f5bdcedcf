"""A card with several things to fill in."""

import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk

from coach.course import COURSES, Refusal, lessons
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import (
    Action,
    Choice,
    MenuItem,
    bind_enter,
    button,
    paragraph,
    pop_up,
)
from coach.window.screens.form import JobCard, typed_folder

FOLDER = "Folder…"


class Chooser(ttk.Button):
    """A button that shows one of some `options`, and drops a menu of them all.

    `options` has each value's label. It sends <<Chosen>> when the menu is used.
    """

    def __init__(self, parent: tk.Misc, form: "Fields") -> None:
        super().__init__(parent, command=self.drop)
        self.look = form.look
        self.options: dict[str, str] = {}
        self.value = ""
        self.pack(side="left", padx=(0, self.look.control_px(6)))

    def offer(self, options: dict[str, str], value: str = "") -> None:
        self.options = options
        self.value = value if value in options else next(iter(options))
        self["text"] = f"{options[self.value][:44]}  ▾"

    def choose(self, value: str) -> None:
        self.offer(self.options, value)
        self.event_generate("<<Chosen>>")

    def drop(self) -> None:
        items: list[MenuItem] = [
            (label, "", partial(self.choose, value))
            for value, label in self.options.items()
        ]
        below = self.winfo_rootx(), self.winfo_rooty() + self.winfo_height()
        pop_up(self, self.look, items, below)


class Fields(JobCard):
    """Add its lines, and then `open` it. It stays until its job is done."""

    def __init__(self, shell: Shell, heading: str, words: str, label: str) -> None:
        self.accept: Action = shell.uncover
        choices: list[Choice] = [
            (label, lambda: self.accept()),
            ("Cancel", shell.uncover),
        ]
        super().__init__(shell, heading, [words], choices)
        self.body.columnconfigure(1, weight=1)
        ttk.Frame(self.body, height=self.look.control_px(10)).grid()
        self.problem = paragraph(self.body, "", "Problem.TLabel")
        self.problem.configure(font=self.look.fonts["control"])

    def add_line(self, label: str) -> ttk.Frame:
        px, row = self.look.control_px, self.body.grid_size()[1]
        name = ttk.Label(self.body, text=label, style="Control_bold.TLabel")
        name.grid(row=row, column=0, sticky="w", padx=(0, px(14)))
        line = ttk.Frame(self.body)
        line.grid(row=row, column=1, sticky="ew", pady=px(5))
        return line

    def add_note(self, words: str) -> ttk.Label:
        line = self.add_line("")
        note = paragraph(line, words, "Note.TLabel")
        line.grid_configure(pady=(0, self.look.control_px(5)))
        note.pack(fill="x")
        return note

    def add_entry(self, label: str, text: str, *browsers: str) -> ttk.Entry:
        """Each of `browsers` is a button: FOLDER, or else one that asks for a file."""
        line = self.add_line(label)
        entry = ttk.Entry(line, font=self.look.fonts["control"], width=4)
        entry.pack(side="left", fill="x", expand=True)
        entry.insert(0, text)
        entry.xview("end")
        bind_enter(entry, lambda: self.accept())
        for kind in browsers:
            made = button(line, kind, partial(self.browse, entry, kind))
            made.pack(side="left", padx=(self.look.control_px(6), 0))
        if not isinstance(self.focus_to, ttk.Entry):
            self.focus_to = entry
            entry.select_range(0, "end")
        return entry

    def browse(self, entry: ttk.Entry, kind: str) -> None:
        ask = filedialog.askdirectory if kind == FOLDER else filedialog.askopenfilename
        name = ask(parent=self.shell.root)
        if name and self.winfo_exists():
            entry.delete(0, "end")
            entry.insert(0, str(Path(name)))
            entry.xview("end")

    def add_chooser(self, label: str, options: dict[str, str], value: str) -> Chooser:
        chooser = Chooser(self.add_line(label), self)
        chooser.offer(options, value)
        return chooser

    def add_lesson(
        self, label: str, courses: dict[str, str], game: str, number: int, words: str
    ) -> tuple[Chooser, Chooser]:
        """Add a choice of course, and beside it, of that course's lessons.

        `words` go before a lesson's number. If there are any, no lesson need be chosen.
        """
        course = self.add_chooser(label, courses, game)
        lesson = Chooser(course.master, self)

        def list_lessons(value: str = "") -> None:
            options = {"0": "Every lesson"} if words else {}
            names = [course.value] if course.value else list(COURSES)
            longest = max(map(lessons, names), key=len)
            for each in longest:
                title = f": {each.title}" if course.value else ""
                options[str(each.number)] = f"{words or 'Lesson'} {each.number}{title}"
            lesson.offer(options, value)
            lesson.pack(side="left")
            if course.value not in COURSES and (course.value or not words):
                lesson.value = "0"
                lesson.pack_forget()

        course.bind("<<Chosen>>", lambda _: list_lessons())
        list_lessons(str(number))
        return course, lesson

    def open(self, accept: Action) -> None:
        self.accept = accept
        self.problem.grid(columnspan=2, sticky="ew")
        self.shell.cover(self)


def typed_path(text: str, what: str) -> Path:
    try:
        return typed_folder(text)
    except Refusal:
        raise Refusal(
            f"Type the whole path of {what}, or use a button beside it."
        ) from None


def course_names() -> dict[str, str]:
    return {name: name.title() for name in COURSES}
