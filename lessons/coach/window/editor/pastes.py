"""Watch an editor's pastes, for the record that work/facts/ keeps."""

import tkinter as tk
from contextlib import suppress
from functools import partial

from coach.window.editor.document import Document
from coach.window.editor.editor import Editor
from coach.window.editor.keys import add_tag
from coach.work.facts.elsewhere import note_paste

# X11 also pastes with the middle button, from whatever is selected.
SOURCES = {"<<Paste>>": "CLIPBOARD", "<<PasteSelection>>": "PRIMARY"}


class Pastes:
    """Call `edited` after each change to the text."""

    def __init__(self, editor: Editor, document: Document) -> None:
        self.editor = editor
        self.document = document
        self.block = ""  # that is being pasted just now
        self.cut_from = ""  # the text when they last cut or copied from it
        first = add_tag(editor.text, 0)
        for event in "<<Cut>>", "<<Copy>>":
            first.bind(event, self.copying)
        for event, source in SOURCES.items():
            first.bind(event, partial(self.pasting, source))

    def copying(self, _: object) -> None:
        self.cut_from = self.editor.source

    def pasting(self, source: str, _: object) -> None:
        self.editor.notice()  # what they typed just before is no part of it
        with suppress(tk.TclError):  # there is no text to paste
            self.block = self.editor.selection_get(selection=source)  # type: ignore[no-untyped-call]
            self.editor.winfo_toplevel().after_idle(self.pasted)

    def pasted(self) -> None:
        self.block = ""

    def edited(self, before: str, after: str) -> None:
        if self.block:
            program = self.document.program(after)
            job = partial(note_paste, self.block, before, program, self.cut_from)
            self.document.unrecorded.append(job)
            self.block = ""
