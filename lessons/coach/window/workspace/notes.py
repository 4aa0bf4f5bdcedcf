"""The strip above the editor that says what a check or a move has noticed."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from coach.window.frame.look import Look
from coach.window.frame.progress import NOW
from coach.window.frame.widgets import Action, Choice, Notice
from coach.work.history import Version
from coach.work.moves import Move
from coach.work.progress import OWN_RULE, Checked


class Notes(Notice):
    """`when_read` is called once the student has pressed OK."""

    def __init__(self, parent: tk.Misc, look: Look, when_read: Action) -> None:
        super().__init__(parent, look, row=1)
        self.when_read = when_read
        self.move: Move | None = None  # until its notes have been read
        self.dismissed = ""  # the notes that the student has had enough of

    def moved(self, move: Move) -> None:
        """Keep a move's notes, to show when the next check has none of its own."""
        self.move = move

    def checked(
        self,
        checked: Checked,
        bring_back: Callable[[Version], object],
        remix: Action,
        open_projects: Action,
    ) -> None:
        def take(version: Version) -> None:
            self.move = None
            self.show()
            bring_back(version)

        def dismiss() -> None:
            self.move = None
            self.dismissed = words
            self.show()
            self.when_read()

        news: Checked | Move = checked
        if self.move and not checked.notes:
            news = self.move
        words = " ".join(news.notes)
        choices: list[Choice] = []
        if news.offer:
            choices.append(("Bring it back", partial(take, news.offer)))
        elif not words and checked.passed_last:
            words = OWN_RULE
            choices = [("Remix…", remix)]
        elif not words and checked.program.kind.needs_folder:
            words = "This is a teacher's project. To check it, open its folder first."
            choices = [("Projects", open_projects)]
        shown = "" if words == self.dismissed else words
        self.show(shown, *choices, ("OK", dismiss), state=NOW)
