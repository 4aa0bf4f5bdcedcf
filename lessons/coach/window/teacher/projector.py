"""A student's code for the whole class to step through, with no name on it."""

import tkinter as tk
from functools import partial
from tkinter import ttk

from coach.judge.checker import once
from coach.source.blocks import blocks
from coach.window.drawing.picture import PictureView
from coach.window.editor.code_view import CodeView
from coach.window.frame.checks import Checks
from coach.window.frame.shell import Screen, Shell
from coach.window.frame.widgets import paragraph
from coach.window.frame.worker import Worker
from coach.window.stepper.pane import Stepper
from coach.window.teacher.state.projecting import Shown, check_for_showing, nameless
from coach.window.teacher.state.seats import Seat

CODE_SHARE = 0.48  # of the width


class Projector(Screen):
    """The code is confined as it is in marking."""

    def __init__(self, shell: Shell, seat: Seat, classmates: list[str]) -> None:
        super().__init__(shell)
        self.checks = Checks(Worker(shell.root, shell.failed), once(marking=True))
        self.add_way_back(
            "Somebody's code", ("‹ Back to the names  Esc", shell.uncover)
        )
        body = ttk.Frame(self, style="Gap.TFrame")
        body.pack(fill="both", expand=True)
        gap = self.look.control_px(6)
        self.code = CodeView(body, self.look)
        self.code.place(relwidth=CODE_SHARE, relheight=1, width=-gap)
        self.side = ttk.Frame(body)
        self.side.place(relx=CODE_SHARE, relwidth=1 - CODE_SHARE, relheight=1)
        self.words = paragraph(self.side, "Checking it…")
        self.words.pack(fill="x", padx=2 * gap, pady=2 * gap)
        program = nameless(seat, classmates, self.is_colour)
        self.blocks = blocks(program.source).values()
        self.line = 0  # the last that was marked
        self.code.text.insert("1.0", program.source)
        self.code.text.mark_set("insert", "1.0")
        self.code.text.configure(state="disabled")
        job = partial(check_for_showing, self.checks.checker, program, seat.task)
        self.checks.do(job, self.show)

    def is_colour(self, words: str) -> bool:
        try:
            self.winfo_rgb(words)
        except tk.TclError:
            return False
        return True

    def show(self, shown: Shown) -> None:
        program, result, task = shown
        if task:
            self.words.destroy()
            mark = partial(self.mark_line, "step")
            stepper = Stepper(
                self.side, self.look, mark, self.shell.uncover, self.checks
            )
            stepper.pack(fill="both", expand=True)
            stepper.open_check(program, result, task)
            self.focus_to = stepper
            return
        failure = result.failure
        self.words["text"] = "It has no checks to step through."
        if failure:
            self.words["text"] = failure.advice.replace("`", "")
            self.mark_line("error", failure.line)
        if result.run.picture:
            picture = PictureView(self.side, self.look)
            picture.pack(fill="both", expand=True)
            picture.show(result.run.picture)

    def mark_line(self, kind: str, line: int) -> None:
        """Mark a line. On coming to another function, bring all of it into sight."""
        self.code.mark(kind, line)
        if not line:
            return
        for block in self.blocks:
            if block.holds(line) and not block.holds(self.line):
                self.code.text.yview(f"{block.start + 1}.0")
        self.line = line
        self.code.text.mark_set("insert", f"{line}.0")  # which a resize keeps in sight
        self.code.text.see("insert")

    def destroy(self) -> None:
        self.checks.close()
        super().destroy()
