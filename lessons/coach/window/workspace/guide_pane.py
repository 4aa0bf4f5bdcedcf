"""The left of the workspace: the lesson's page, or the stepper or the picture."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from coach.page.place import DOCS
from coach.page.questions import Question
from coach.verdict.results import Picture
from coach.window.frame.checks import Checks
from coach.window.frame.panes import WIDE, Panes
from coach.window.lesson.learner import Learner
from coach.window.lesson.pane import LessonPane
from coach.window.stepper.pane import Stepper
from coach.window.workspace.code_pane import CodePane
from coach.window.workspace.large_picture import LargePicture
from coach.window.workspace.state import WorkState

HALF = 0.48  # of the window's width, for the stepper or the picture
LEAST_CODE = 380  # pixels of width for the editor, at the usual text size


class GuidePane(ttk.Frame):
    def __init__(
        self,
        columns: Panes,
        rows: Panes,
        code: CodePane,
        on_board: Callable[[Question], object],
    ) -> None:
        super().__init__(columns)
        self.columns = columns
        self.rows = rows  # the code, above the verdict
        columns.limit = self.leave_room_for_code
        self.code = code
        learner = Learner(code.shell, code.file.document)
        self.page = LessonPane(self, columns.look, on_board, learner)
        self.page.place(relwidth=1, relheight=1)
        self.page.bind("<<Opened>>", lambda _: self.bring_page_back())
        self.stepper: Stepper | None = None
        self.large = LargePicture(self, code, self.close_picture)

    @property
    def focus_to(self) -> tk.Misc:
        if self.large.winfo_manager():
            return self.large.saver
        return self.stepper or self.page.text

    def leave_room_for_code(self, wanted: int, width: int) -> int:
        return min(wanted, max(width // 2, width - self.columns.look.px(LEAST_CODE)))

    def bring_page_back(self) -> None:
        self.close_stepper()
        self.close_picture()
        self.columns.share(self.columns.now or None)

    def open_lesson(self, work: WorkState) -> None:
        """Show the file's page: from the top, unless they have begun its tasks."""
        self.close_stepper()
        self.close_picture()
        program = work.program
        if not program.kind.has_checks:
            self.page.show(DOCS / program.kind.guide)
        elif program.kind.has_lessons and work.untouched != work.tasks:
            self.page.show(program.lesson, work.task)
        else:
            self.page.show(program.lesson)

    def show_task(self, work: WorkState) -> None:
        """Turn to the last lesson that sets the task in hand."""
        self.close_stepper()
        for lesson in reversed(work.program.so_far):
            if work.task in [each.name for each in lesson.tasks]:
                self.page.show(lesson, work.task)
                return

    def hint(self, work: WorkState) -> None:
        if work.task:
            self.bring_page_back()
            self.show_task(work)
            self.page.next_hint(work.task)

    def toggle_stepper(self, work: WorkState) -> None:
        task = work.task_to_step
        if self.stepper or not task:
            self.close_stepper()
            return
        self.close_picture()
        shell = self.code.shell
        checks = Checks(shell.checks, shell.checker)
        self.stepper = Stepper(
            self, shell.look, self.mark_step, self.close_stepper, checks
        )
        self.code.show()
        self.cover_page(self.stepper)
        if (
            shell.look.is_tight
        ):  # the stepper tells the verdict, so the code has its room
            self.columns.share(WIDE)
            self.rows.share(1)
        self.stepper.open_check(*work.shown, task)

    def mark_step(self, line: int) -> None:
        if line:
            self.code.editor.reveal(line)
        self.code.editor.mark("step", line)

    def close_stepper(self) -> None:
        if stepper := self.stepper:
            self.stepper = None
            stepper.destroy()
            self.mark_step(0)
            self.rows.share()
            self.uncover_page()

    def show_picture(self, picture: Picture, cell_side: int) -> None:
        """Show the picture in the page's place."""
        self.close_stepper()
        self.large.show(picture, cell_side)
        if not self.large.winfo_manager():
            self.cover_page(self.large)

    def close_picture(self) -> None:
        if self.large.winfo_manager():
            self.large.place_forget()
            self.uncover_page()

    def cover_page(self, pane: tk.Widget) -> None:
        pane.place(relwidth=1, relheight=1)
        self.page.place_forget()
        self.columns.share(HALF)

    def uncover_page(self) -> None:
        self.page.place(relwidth=1, relheight=1)
        self.columns.share()
        self.code.focus_set()
