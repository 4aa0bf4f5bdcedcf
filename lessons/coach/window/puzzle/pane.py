"""A puzzle in the lesson's place. Each move rewrites the task in the editor."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from coach.course import Refusal
from coach.source.blocks import blocks, text_of
from coach.source.puzzle import Puzzle
from coach.source.starters import placeholder
from coach.window.editor.open_file import OpenFile
from coach.window.editor.restart import restarted
from coach.window.frame.widgets import (
    Action,
    button,
    paragraph,
    scrollbar,
    show_if,
)
from coach.window.puzzle.arrangement import Arrangement
from coach.window.puzzle.hands import HELP, Hands
from coach.window.puzzle.sheet import Sheet
from coach.work import history

WORKS = "It works! Read it from the top, and say to yourself what each line does."


class PuzzlePane(ttk.Frame):
    """The editor stays the one holder of the text. Call `follow` when that changes."""

    def __init__(
        self, parent: tk.Misc, file: OpenFile, puzzle: Puzzle, close: Action
    ) -> None:
        look, px = file.shell.look, file.shell.look.control_px
        super().__init__(parent, padding=px(8))
        self.file = file
        self.puzzle = puzzle
        self.task = puzzle.task.name
        self.close = close
        self.at_first = self.function
        order = puzzle.order_in(self.at_first)
        # Any attempt of theirs stays in the editor until the first move.
        starts = puzzle.function([]), placeholder(puzzle.task)
        self.has_attempt = self.at_first not in starts
        self.sheet = Sheet(self, look, Arrangement(puzzle, order or []))
        self.hands = Hands(self.sheet, self.moved)
        bar = ttk.Frame(self)
        closer = button(bar, "Close  Esc", close)
        closer.pack(side="right")
        title = paragraph(bar, "Hint 3: put the lines in order", "Control_bold.TLabel")
        title.pack(fill="x", expand=True, padx=px(4))
        self.words = paragraph(self, HELP, "Note.TLabel")
        self.undoer = button(self, "Undo all my moves", self.give_up, "Link.Quiet")
        bar.grid(row=0, columnspan=2, sticky="ew", pady=(0, px(8)))
        self.sheet.grid(row=1, column=0, sticky="nsew")
        scrollbar(self.sheet, on_field=False).grid(row=1, column=1, sticky="ns")
        self.words.grid(row=2, columnspan=2, sticky="ew", padx=px(4), pady=(px(6), 0))
        self.undoer.grid(row=3, columnspan=2, sticky="w")
        self.undoer.grid_remove()
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        for each in self.sheet, closer, self.undoer:
            each.bind("<Escape>", lambda _: close())
        for event in "<<Undo>>", "<<Redo>>":
            self.sheet.bind(event, partial(self.pass_on, event))

    def pass_on(self, event: str, _: object) -> None:
        self.file.editor.text.event_generate(event)

    @property
    def function(self) -> str:
        """The task as the editor has it now."""
        return text_of(self.file.editor.source, self.task)

    def moved(self) -> None:
        file = self.file
        if self.has_attempt and self.function == self.at_first:
            job = partial(file.document.keep, file.editor.source, history.REPLACED)
            file.shell.disk.do(job)
        self.write(self.puzzle.function(self.sheet.pieces.order))

    def write(self, function: str) -> None:
        """Put a text in the task's place, as a step to undo. It is not a paste."""
        editor = self.file.editor
        if not self.file.locked:
            editor.notice()
            try:
                editor.replace(restarted(editor.content, self.task, function))
            except Refusal as refusal:  # the task has gone, from a file that is broken
                self.file.shell.failed(refusal)
            editor.show(editor.source, self.task)
        self.file.event_generate("<<Replaced>>")

    def give_up(self) -> None:
        self.write(self.at_first)
        self.close()

    def follow(self) -> None:
        """Take on the editor's order of the pieces, or close if it holds other code."""
        function, pieces = self.function, self.sheet.pieces
        order = self.puzzle.order_in(function)
        if order is None and function != self.at_first:
            self.close()
            return
        if function != self.puzzle.function(pieces.order):
            pieces.order = order or []
        show_if(self.undoer, self.has_attempt and function != self.at_first)
        self.mark(0, works=False)

    def mark(self, line: int, works: bool) -> None:
        """Show the verdict: the file's line that is at fault, or that it works."""
        sheet, order = self.sheet, self.sheet.pieces.order
        block = blocks(self.file.editor.source).get(self.task)
        if sheet.is_dragging or not block:
            return
        rows = [each.piece for each in order for _ in self.puzzle.lines_of(each)]
        first = self.puzzle.first_line(block)
        sheet.at_fault = dict(enumerate(rows, start=first)).get(line)
        sheet.works = works and bool(order)
        self.words["text"] = WORKS if sheet.works else HELP
        sheet.draw()
