"""The editors of a program and of its data files, with a row of tabs above them."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.window.editor.document import Document
from coach.window.editor.open_file import OpenFile
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action, Choice, button
from coach.window.frame.worker import while_alive
from coach.window.workspace.notes import Notes
from coach.window.workspace.task_tabs import TaskTabs


class CodePane(ttk.Frame):
    """It sends <<DataSaved>>. `choose` is given a task whose tab is pressed."""

    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        document: Document,
        text: str,
        choose: Callable[[str], object],
        remedies: list[Choice],  # for a file that cannot be saved
    ) -> None:
        super().__init__(parent)
        self.shell = shell
        self.choose = choose
        self.remedies = remedies
        look = shell.look
        self.task = ""  # whose tab is lit while the program is in sight
        self.data_files: dict[str, OpenFile] = {}
        strip = ttk.Frame(self, padding=(look.px(6), look.px(4)))
        self.tabs = TaskTabs(strip, look, self.open_tab)
        self.fold_button = button(strip, "Fold it up", self.toggle_fold, "Quiet")
        self.fold_button.pack(side="right")
        self.tabs.pack(fill="x", expand=True)
        self.notes = Notes(self, look, self.focus_set)
        self.in_sight = self.file = OpenFile(self, shell, document, text, remedies)
        self.editor = self.file.editor
        self.editor.bind("<<Shown>>", lambda _: self.label_fold_button(), add=True)
        strip.grid(row=0, sticky="ew")
        self.file.grid(row=2, sticky="nsew")
        self.rowconfigure(2, weight=1)
        self.columnconfigure(0, weight=1)

    @property
    def files(self) -> list[OpenFile]:
        return [self.file, *self.data_files.values()]

    def focus_set(self) -> None:
        self.in_sight.editor.text.focus_set()

    def show(self, file: OpenFile | None = None) -> None:
        """Bring a data file into sight, or else the program."""
        file = file or self.file
        if file is not self.in_sight:
            self.in_sight.grid_remove()
            file.grid(row=2, column=0, sticky="nsew")
        self.in_sight = file
        if self.winfo_viewable():
            self.focus_set()
        self.show_tabs(self.tabs.states, self.task)

    def open_tab(self, name: str) -> None:
        if name == self.file.path.name:
            self.show()
        elif name.endswith(".txt"):
            self.open_data_file(name)
        else:
            self.choose(name)

    def open_task(self, task: str) -> None:
        self.show()
        self.editor.open_function(task)

    def open_data_file(self, name: str) -> None:
        def opened(text: str) -> None:
            if name not in self.data_files:
                file = OpenFile(self, self.shell, document, text, self.remedies)
                for event in ("<<Saved>>", "<<Replaced>>"):
                    file.bind(event, lambda _: self.event_generate("<<DataSaved>>"))
                self.data_files[name] = file
            self.show(self.data_files[name])

        path = self.file.path.with_name(name)
        document = Document(path, optional=True, mark=self.file.document.mark)
        self.shell.disk.do(document.open, opened, owner=self)

    def show_tabs(self, badges: dict[str, str], task: str) -> None:
        self.task = task
        shows_task = task and self.in_sight is self.file
        self.tabs.show(badges, task if shows_task else self.in_sight.path.name)

    def find(self) -> None:
        self.in_sight.find_bar.open()

    def replace(self) -> None:
        self.in_sight.find_bar.open(is_replacing=True)

    def go_to(self) -> None:
        self.in_sight.go_to.open()

    def toggle_fold(self) -> None:
        editor = self.editor
        self.show()
        if editor.folded:
            editor.unfold()
        else:
            editor.show(editor.source, editor.function_at(editor.line) or self.task)
            editor.event_generate("<<Jumped>>")

    def label_fold_button(self) -> None:
        self.fold_button["text"] = "Whole file" if self.editor.folded else "Fold it up"

    def save_data(self, then: Action) -> None:
        """Call `then` once the data files have been saved."""
        texts = {file.document: file.editor.source for file in self.data_files.values()}
        if texts:
            self.shell.disk.do(
                lambda: [each.sync(text) for each, text in texts.items()],
                lambda _: then(),
                owner=self,
            )
        else:
            then()

    def leave(self, then: Action) -> None:
        for file in reversed(self.files):
            then = partial(while_alive(file, file.leave), then)
        then()
