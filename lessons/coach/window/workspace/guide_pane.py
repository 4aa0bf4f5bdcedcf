"""The left of the workspace: the lesson's page, or the stepper in its place."""

from collections.abc import Callable
from tkinter import ttk

from coach.page.place import DOCS, REMIX_PAGE
from coach.page.questions import Question
from coach.window.frame.checks import Checks
from coach.window.frame.panes import Panes
from coach.window.lesson.pane import LessonPane
from coach.window.stepper.pane import Stepper
from coach.window.workspace.code_pane import CodePane
from coach.window.workspace.state import WorkState

STEPPING = 0.48  # of the window's width
HELP = "reference/window.md"


class GuidePane(ttk.Frame):
    def __init__(
        self, columns: Panes, code: CodePane, on_board: Callable[[Question], object]
    ) -> None:
        super().__init__(columns)
        self.columns = columns
        self.code = code
        self.page = LessonPane(self, columns.look, on_board)
        self.page.place(relwidth=1, relheight=1)
        self.stepper: Stepper | None = None

    def open_lesson(self, work: WorkState) -> None:
        """Show the file's page: from the top, unless they have begun its tasks."""
        self.close_stepper()
        program = work.program
        if not program.kind.has_checks:
            self.page.show(REMIX_PAGE if program.remix else DOCS / HELP)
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
            self.columns.share(self.columns.now or None)
            self.show_task(work)
            self.page.next_hint(work.task)

    def toggle_stepper(self, work: WorkState) -> None:
        task = work.task_to_step
        if self.stepper or not task:
            self.close_stepper()
            return
        shell = self.code.shell
        checks = Checks(shell.checks, shell.checker)
        self.stepper = Stepper(
            self, shell.look, self.mark_step, self.close_stepper, checks
        )
        self.stepper.place(relwidth=1, relheight=1)
        self.page.place_forget()
        self.code.show()
        self.columns.share(STEPPING)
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
            self.page.place(relwidth=1, relheight=1)
            self.columns.share()
            self.code.focus_set()
