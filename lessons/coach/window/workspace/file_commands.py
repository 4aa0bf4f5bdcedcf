"""What can be done with an open program as a whole: move it, copy it or leave it."""

from functools import partial

from coach.course import GAMES
from coach.source.program import Program, program_in
from coach.verdict.results import Result
from coach.window.frame.shell import Screen
from coach.window.screens import cards
from coach.window.screens.change_folder import change_folder
from coach.window.screens.history_screen import open_history
from coach.window.screens.shelf import ask_remix_name, open_shelf
from coach.window.workspace.code_pane import CodePane
from coach.window.workspace.mover import Mover
from coach.work import history
from coach.work.folder import file_of
from coach.work.moves import Move


class FileCommands:
    """Only a course's own file, which is `in_course`, can move between lessons."""

    def __init__(self, code: CodePane, game: str) -> None:
        self.code, self.game = code, game
        self.shell, self.file = code.shell, code.file
        path = self.file.path
        self.in_course = bool(game) and path == file_of(game, path.parent)
        self.moves = Mover(self.file, game, self.moved)

    @property
    def program(self) -> Program:
        """The program as it stands on screen."""
        return program_in(self.file.editor.source, self.file.path, self.game)

    def moved(self, move: Move) -> None:
        self.file.editor.done.clear()
        self.code.notes.moved(move)

    def open_lessons(self, result: Result | None) -> None:
        if self.in_course:
            passed = history.passed_in(result) if result else []
            jump = self.moves.jump
            cards.choose_lesson(self.shell, self.game, self.program, passed, jump)

    def open_history(self) -> None:
        open_history(self.code.in_sight)

    def play_mine(self) -> None:
        program = self.program
        self.file.change(lambda: None, lambda _: self.shell.play(program.game, program))

    def hand_in(self) -> None:
        cards.offer_hand_in(self.file, self.program)

    def remix(self) -> None:
        ask_remix_name(self.shell, self.file.document, self.program, self.code.leave)

    def change_folder(self) -> None:
        def reopen() -> None:
            self.shell.replace(partial(Screen, self.shell))
            path = self.shell.folder / self.file.path.name
            if self.in_course and path.exists():
                self.shell.open_file(path, self.game)
            else:
                self.shell.go_home()

        texts = {file.document: file.editor.source for file in self.code.files}
        change_folder(self.shell, reopen, texts)

    def open_projects(self) -> None:
        self.code.leave(partial(open_shelf, self.shell))

    def start_first_game(self) -> None:
        self.code.leave(partial(self.shell.open_course, GAMES[0]))

    def go_home(self) -> None:
        self.code.leave(self.shell.go_home)
