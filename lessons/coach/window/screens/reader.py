"""A lesson or a board that fills the window, for reading ahead or for the class."""

from coach.course import Lesson
from coach.page.questions import Question
from coach.source.program import Program
from coach.window.frame.shell import Screen, Shell
from coach.window.lesson.learner import Learner
from coach.window.lesson.pane import LessonPane
from coach.window.stepper.pane import Stepper


class LessonScreen(Screen):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell)
        self.add_way_back(lesson.heading)
        pane = LessonPane(
            self,
            self.look,
            lambda q: shell.cover(BoardScreen(shell, q)),
            Learner(shell),
        )
        margin = max(0, (shell.root.winfo_width() - self.look.px(820)) // 2)
        pane.pack(fill="both", expand=True, padx=margin)
        pane.show(lesson)
        self.focus_to = pane.text


class BoardScreen(Screen):
    """A lesson's board, on the kit's code or on what the student has typed."""

    def __init__(
        self, shell: Shell, question: Question, program: Program | None = None
    ) -> None:
        super().__init__(shell)
        self.focus_to = self.stepper = Stepper(
            self, self.look, lambda _: None, shell.uncover, self.checks
        )
        self.stepper.pack(fill="both", expand=True)
        self.stepper.open_board(question, program)
