"""A teacher's first screen: their recent classes, and the ways to begin another."""

import time
from functools import partial
from pathlib import Path
from tkinter import ttk

from coach.classroom import markbook
from coach.classroom.markbook import Choices
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import Action, Scrolled, button, paragraph, shorten
from coach.window.teacher.forms.opening import ask_what_to_open
from coach.window.teacher.forms.paper import ask_for_paper
from coach.window.teacher.forms.setting_up import ask_for_new_class
from coach.window.teacher.screen import ClassScreen
from coach.window.teacher.state.following import Follower, Glance
from coach.window.teacher.state.seats import MARK, NOW

WIDTH = 840
NEW = (
    "A folder on a drive that your students can reach. They work in it, so you see "
    "who is stuck, and nothing is handed in."
)
OPEN = (
    "A class that is made already, home drives, a folder of handed-in files, or a zip "
    "from Moodle, Canvas or Teams."
)
PAPER = "One sheet to print for each student, all different, with the keys for you."


def open_classes(shell: Shell) -> None:
    shell.disk.do(markbook.recent, lambda recent: shell.replace(Classes(shell, recent)))


def open_class(shell: Shell, choices: Choices, view: str) -> None:
    def look() -> tuple[Follower, Glance]:
        follower = Follower(choices)
        return follower, follower.glance(time.time())

    def show(found: tuple[Follower, Glance]) -> None:
        follower, glance = found
        back = partial(open_classes, shell)
        screen = ClassScreen(shell, choices, follower, glance, back)
        shell.replace(screen)  # with no name in its title, for the projector's sake
        screen.switch(view or (NOW if follower.can_follow else MARK))

    shell.disk.do(look, show)


class Classes(Screen):
    def __init__(self, shell: Shell, recent: list[Choices]) -> None:
        super().__init__(shell)
        px = self.look.control_px
        self.add_way_back("Your classes", ("‹ Courses", shell.go_home))
        middle = ttk.Frame(self, style="Gap.TFrame")
        middle.pack(expand=True, pady=px(10))
        ttk.Frame(middle, width=px(WIDTH), style="Gap.TFrame").pack()
        ways = ttk.Frame(middle, style="Gap.TFrame")
        ways.pack(fill="x")
        ways.columnconfigure([0, 1, 2], weight=1, uniform="ways")
        new = partial(ask_for_new_class, shell)
        self.focus_to = self.add_way(ways, "New class", NEW, new)
        self.add_way(
            ways, "Open a folder or zip", OPEN, partial(ask_what_to_open, shell)
        )
        self.add_way(ways, "A paper test", PAPER, partial(ask_for_paper, shell))
        if not recent:
            self.focus_to["style"] = "Accent.TButton"
            return
        card = ttk.Frame(middle, padding=px(18), style="Card.TFrame")
        card.pack(fill="x", padx=px(6), pady=px(6))
        ttk.Label(card, text="Recent", style="Caption.TLabel").pack(anchor="w")
        lines = Scrolled(card, self.look)
        lines.pack(fill="both", pady=(px(6), 0))
        self.focus_to, *_ = [self.add_recent(lines.inside, each) for each in recent]

    def add_way(
        self, parent: ttk.Frame, label: str, words: str, action: Action
    ) -> ttk.Button:
        px = self.look.control_px
        card = ttk.Frame(parent, padding=px(18), style="Card.TFrame")
        column = len(parent.grid_slaves())
        card.grid(row=0, column=column, sticky="nsew", padx=px(6), pady=px(6))
        made = button(card, label, action)
        made.pack(fill="x", pady=(0, px(10)))
        paragraph(card, words, "Control.TLabel").pack(fill="x")
        return made

    def add_recent(self, parent: ttk.Frame, choices: Choices) -> ttk.Button:
        px = self.look.control_px
        path = Path(choices.work)
        line = ttk.Frame(parent)
        line.pack(fill="x", pady=px(3))
        opener = button(line, path.name, partial(self.shell.open_class, choices))
        opener.configure(width=22)
        opener.pack(side="left")
        opener.bind("<Configure>", lambda _: shorten(opener, path.name))
        forget = partial(self.forget_class, choices)
        button(line, "Forget", forget, "Link.Quiet").pack(side="right")
        where = paragraph(line, str(path.parent), "Note.TLabel")
        where.pack(fill="both", expand=True, padx=px(12))
        return opener

    def forget_class(self, choices: Choices) -> None:
        self.shell.disk.do(partial(markbook.forget, choices.work))
        open_classes(self.shell)
