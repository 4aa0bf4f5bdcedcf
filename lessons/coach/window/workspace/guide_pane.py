"""The left of the workspace: the lesson's page, or the stepper in its place."""

from collections.abc import Callable
from tkinter import ttk

from coach.judge.checker import Checker
from coach.page.questions import Question
from coach.source.program import Program
from coach.verdict.results import Result, TaskResult
from coach.window.frame.panes import Panes
from coach.window.lesson.pane import LessonPane
from coach.window.stepper.pane import Stepper
from coach.window.workspace.code_pane import CodePane

STEPPING = 0.48  # of the window's width


class GuidePane(ttk.Frame):
    def __init__(
        self, columns: Panes, code: CodePane, on_board: Callable[[Question], object]
    ) -> None:
        super().__init__(columns)
        self.columns, self.code = columns, code
        self.page = LessonPane(self, columns.look, on_board)
        self.page.place(relwidth=1, relheight=1)
        self.stepper: Stepper | None = None

    def show_task(self, program: Program, task: str) -> None:
        """Turn to the last lesson that sets a task."""
        self.close_stepper()
        for lesson in reversed(program.so_far):
            if task in [each.name for each in lesson.tasks]:
                self.page.show(lesson, task)
                return

    def hint(self, program: Program, task: str) -> None:
        if task:
            self.columns.share(self.columns.now or None)
            self.show_task(program, task)
            self.page.next_hint(task)

    def step_through(
        self, program: Program, result: Result, task: TaskResult, checker: Checker
    ) -> None:
        self.stepper = Stepper(
            self, self.columns.look, self.mark_step, self.close_stepper, checker
        )
        self.stepper.place(relwidth=1, relheight=1)
        self.page.place_forget()
        self.code.show()
        self.columns.share(STEPPING)
        self.stepper.open_check(program, result, task)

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
