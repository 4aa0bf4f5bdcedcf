"""A card that asks for a line of text, such as a name or a folder."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import filedialog, ttk

from coach.source.program import Refusal
from coach.window.frame.shell import Card, Shell
from coach.window.frame.widgets import Choice, bind_enter, paragraph
from coach.window.frame.worker import Answer


class JobCard(Card):
    """A card that stays until its first button's job is done."""

    problem: ttk.Label  # says why the job was refused

    def submit(
        self, job: Callable[[], Answer], then: Callable[[Answer], object]
    ) -> None:
        """Give `job` to the disk's thread. Show its refusal, or use its answer."""

        def accepted(answer: Answer) -> None:
            self.shell.uncover()
            then(answer)

        def refused(error: Exception) -> None:
            self.buttons[0].state(["!disabled"])
            if not isinstance(error, Refusal | OSError):
                raise error
            self.problem["text"] = str(error)

        if self.buttons[0].instate(["!disabled"]):
            self.buttons[0].state(["disabled"])
            self.problem["text"] = ""
            self.shell.disk.do(job, accepted, refused, self)


class Form(JobCard):
    """It shows itself, and stays until what is typed is accepted or they cancel."""

    def __init__(
        self, shell: Shell, heading: str, words: list[str], label: str, *choices: Choice
    ) -> None:
        super().__init__(shell, heading, words, [*choices, ("Cancel", shell.uncover)])
        px = self.look.control_px
        title = ttk.Label(self.body, text=label, style="Bold.TLabel")
        title.pack(anchor="w", pady=(px(14), px(4)))
        self.focus_to = self.entry = ttk.Entry(self.body, font=self.look.fonts["body"])
        self.entry.pack(fill="x")
        bind_enter(self.entry, self.buttons[0].invoke)
        self.problem = paragraph(self.body, "", "Problem.TLabel")
        self.problem.pack(fill="x", pady=(px(6), 0))
        shell.cover(self)

    def suggest(self, text: str) -> None:
        self.entry.delete(0, "end")
        self.entry.insert(0, text)
        self.entry.select_range(0, "end")

    def submit_entry(
        self, job: Callable[[str], Answer], then: Callable[[Answer], object]
    ) -> None:
        """Give what was typed to `job`."""
        self.submit(partial(job, self.entry.get()), then)

    def browse(self, start: Path, then: Callable[[str], object]) -> None:
        """Have the system's own dialog ask for a folder."""
        name = filedialog.askdirectory(parent=self.shell.root, initialdir=start)
        if name and self.winfo_exists():
            then(str(Path(name)))


def typed_folder(text: str) -> Path:
    """Return the folder that `text` names. Windows copies a path with quotes."""
    name = text.strip().strip('"')
    path = Path(os.path.expanduser(name))
    if not path.is_absolute() or not name.isprintable():
        raise Refusal("Type the whole path of a folder, or use Browse.")
    return path


def ask_for_folder(
    shell: Shell,
    heading: str,
    words: str,
    job: Callable[[Path], Answer],
    then: Callable[[Answer], object],
) -> Form:
    """Ask until `job` accepts a folder, and give its answer to `then`."""

    def use() -> None:
        form.submit_entry(lambda typed: job(typed_folder(typed)), then)

    def pick() -> None:
        form.browse(shell.folder, form.suggest)

    form = Form(
        shell, heading, [words], "Folder", ("Use this folder", use), ("Browse…", pick)
    )
    return form
