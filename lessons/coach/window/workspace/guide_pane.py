"""The left of the workspace: the lesson's page, or what stands in its place."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.course import Lesson
from coach.page.place import DOCS
from coach.page.questions import Question
from coach.source.puzzle import last_to_set, puzzle_for
from coach.verdict.results import Picture
from coach.window.frame.checks import Checks
from coach.window.frame.panes import WIDE, Panes
from coach.window.frame.widgets import Action
from coach.window.lesson.learner import Learner
from coach.window.lesson.pane import LessonPane
from coach.window.puzzle.pane import PuzzlePane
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
        learner.way_to_puzzle = self.way_to_puzzle
        self.page = LessonPane(self, columns.look, on_board, learner)
        self.page.place(relwidth=1, relheight=1)
        self.page.bind("<<Opened>>", lambda _: self.bring_page_back())
        self.stepper: Stepper | None = None
        self.puzzle: PuzzlePane | None = None
        self.large = LargePicture(self, code, self.close_picture)

    @property
    def focus_to(self) -> tk.Misc:
        if self.large.winfo_manager():
            return self.large.saver
        if self.puzzle:
            return self.puzzle.sheet
        return self.stepper or self.page.text

    def leave_room_for_code(self, wanted: int, width: int) -> int:
        return min(wanted, max(width // 2, width - self.columns.look.px(LEAST_CODE)))

    def put_away(self) -> None:
        """Close whichever pane has Esc on its button."""
        self.close_stepper()
        self.close_puzzle()

    def close_all(self) -> None:
        self.put_away()
        self.close_picture()

    def bring_page_back(self) -> None:
        self.close_all()
        self.columns.share(self.columns.now or None)

    def open_lesson(self, work: WorkState) -> None:
        """Show the file's page: from the top, unless they have begun its tasks."""
        self.close_all()
        program = work.program
        if not program.kind.has_checks:
            self.page.show(DOCS / program.kind.guide)
        elif program.kind.has_lessons and work.untouched != work.tasks:
            self.page.show(program.lesson, work.task)
        else:
            self.page.show(program.lesson)

    def show_task(self, work: WorkState) -> None:
        """Turn to the last lesson that sets the task in hand."""
        self.put_away()
        for lesson in reversed(work.program.so_far):
            if work.task in [each.name for each in lesson.tasks]:
                self.page.show(lesson, work.task)
                return

    def hint(self, work: WorkState) -> None:
        """Open the next hint. Once all are open, go between puzzle and answer."""
        if work.task:
            was_at_puzzle = bool(self.puzzle)
            self.bring_page_back()
            self.show_task(work)
            if not self.page.next_hint(work.task) and not was_at_puzzle:
                self.open_puzzle(work.task)

    def way_to_puzzle(self, lesson: Lesson, task: str) -> Action | None:
        """Return None if the file has not got that far, or has reworked the task."""
        found = last_to_set(self.code.file.program.so_far, task)
        if found and found[0].page == lesson.page:
            return partial(self.open_puzzle, task)
        return None

    def open_puzzle(self, task: str) -> None:
        if found := last_to_set(self.code.file.program.so_far, task):
            self.code.choose(task)
            self.close_all()
            puzzle = puzzle_for(*found)
            self.puzzle = PuzzlePane(self, self.code.file, puzzle, self.close_puzzle)
            self.cover_page(self.puzzle)
            self.puzzle.sheet.focus_set()
            self.event_generate("<<Puzzle>>")

    def close_puzzle(self) -> None:
        if puzzle := self.puzzle:
            self.puzzle = None
            puzzle.destroy()
            self.uncover_page()
            self.event_generate("<<Puzzle>>")

    def toggle_stepper(self, work: WorkState) -> None:
        task = work.task_to_step
        if self.stepper or not task:
            self.close_stepper()
            return
        self.close_all()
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
        self.put_away()
        self.large.view.show(picture, cell_side)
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
