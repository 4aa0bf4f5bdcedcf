"""The editors of a program and of its data files, with a row of tabs above them."""

import re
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

DATA_FILE = re.compile(r"""["']([\w-]+\.txt)["']""")  # that the program names


class CodePane(ttk.Frame):
    """It sends <<DataSaved>>. `choose` is given the name on a tab that is pressed."""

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
        self.shell, self.remedies, look = shell, remedies, shell.look
        self.task = ""
        self.data_files: dict[str, OpenFile] = {}
        strip = ttk.Frame(self, padding=(look.px(6), look.px(4)))
        self.tabs = TaskTabs(strip, look, choose)
        self.fold_button = button(strip, "Fold it up", self.toggle_fold, "Quiet")
        self.fold_button.pack(side="right")
        self.tabs.pack(fill="x", expand=True)
        self.notes = Notes(self, look, self.focus_set)
        self.in_sight = self.file = OpenFile(self, shell, document, text, remedies)
        self.editor = self.file.editor
        self.editor.bind("<<Shown>>", lambda _: self.label_fold_button())
        for row, part in enumerate((strip, self.notes, self.file)):
            part.grid(row=row, column=0, sticky="nsew")
        self.notes.grid_remove()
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
        self.choose_tab(self.tabs.states)

    def open_task(self, task: str) -> None:
        self.task = task
        self.show()
        self.editor.open_function(task)

    def open_data_file(self, name: str) -> None:
        def opened(text: str) -> None:
            if name not in self.data_files:
                file = OpenFile(self, self.shell, document, text, self.remedies)
                file.bind("<<Synced>>", lambda _: self.event_generate("<<DataSaved>>"))
                self.data_files[name] = file
            self.show(self.data_files[name])

        path, mark = self.file.path.with_name(name), self.file.document.mark
        document = Document(path, optional=True, mark=mark)
        self.shell.disk.do(document.open, opened, self.shell.failed, owner=self)

    def show_tabs(self, states: dict[str, str], source: str) -> None:
        """Show a tab for each of these tasks, and each data file in `source`."""
        if data := dict.fromkeys(DATA_FILE.findall(source), ""):
            states = (states or {self.file.path.name: ""}) | data
        self.choose_tab(states)

    def choose_tab(self, states: dict[str, str]) -> None:
        task = self.task if self.in_sight is self.file else ""
        self.tabs.show(states, task or self.in_sight.path.name)

    def toggle_fold(self) -> None:
        editor = self.editor
        self.show()
        if editor.folded:
            editor.unfold()
        else:
            editor.show(editor.source, editor.function_at(editor.line) or self.task)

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
