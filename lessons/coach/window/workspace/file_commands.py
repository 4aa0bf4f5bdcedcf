"""What can be done with an open program as a whole: move it, copy it or leave it."""

from collections.abc import Callable
from functools import partial

from coach.play.finished import why_unfinished
from coach.source.program import Program
from coach.verdict.standing import standing_of
from coach.window.editor.editor import Content
from coach.window.editor.restart import beginning_of, restarted
from coach.window.frame.progress import Progress
from coach.window.frame.shell import Screen
from coach.window.frame.widgets import CANCEL, Action
from coach.window.frame.worker import nothing
from coach.window.screens.change_folder import change_folder
from coach.window.screens.form import Form
from coach.window.screens.shelf import open_shelf
from coach.window.workspace.code_pane import CodePane
from coach.work import moves
from coach.work.moves import Clash, Move, NotYet
from coach.work.remix import make_remix


class FileCommands:
    def __init__(self, code: CodePane) -> None:
        self.code = code
        self.shell = code.shell
        self.file = code.file
        self.course = code.file.document.course

    def go_on(self, checked: Progress) -> None:
        """Go to the next lesson. It is quicker if the text is as it was checked."""
        is_fresh = checked.result.was_checked and checked.program == self.file.program
        self.move(partial(moves.go_on, result=checked.result if is_fresh else None))

    def jump(self, number: int) -> None:
        self.move(partial(moves.start, number=number))

    def move(self, how: Callable[..., Move], anyway: bool = False) -> None:
        """Move the file to another lesson, asking first if that would cost anything."""
        shell = self.shell

        def job() -> Move:
            work = self.file.path.parent
            return how(self.course, anyway=anyway, check=shell.checker.check, work=work)

        def done(move: Move) -> None:
            if move.changed:
                self.file.editor.done.clear()
                self.code.notes.moved(move)
            else:
                shell.tell("Your file is as it was", *move.notes)

        def failed(error: Exception) -> None:
            if isinstance(error, Clash):
                shell.ask(
                    "This would undo some of your work",
                    [*error.costs, "Your file as it is now would stay in History."],
                    ("Stay here", nothing),
                    ("Go on anyway", partial(self.move, how, anyway=True)),
                ).actions["Escape"] = shell.uncover
            elif isinstance(error, NotYet):
                stuck = error.checked.verdict.task
                what = stuck.task.name if stuck else "your game"
                shell.tell("Not yet", f"You can go on once {what} works.")
            else:
                shell.failed(error)

        if self.course:
            self.file.change(job, done, failed)

    def play_mine(self, game: str) -> None:
        """Start the finished game on their rules, or say why that cannot be yet."""
        program = self.file.program

        def why_not() -> str:
            result = self.shell.checker.check(program)
            return why_unfinished(program, standing_of(program, result))

        def play(reason: str) -> None:
            if reason:
                self.shell.tell("Your rules cannot run the full game yet", reason)
            else:
                self.shell.play(game, self.file.path)

        self.file.change(why_not, play)

    def restart(self, task: str, then: Action) -> None:
        """Put a task back as it began, if they are sure, and call `then`."""

        def job(program: Program, content: Content) -> None:
            source = restarted(content, task, beginning_of(program, task))
            self.file.document.replace_with(source)

        def start_again() -> None:
            work = partial(job, self.file.program, self.file.editor.content)
            self.file.change(work, lambda _: then())

        self.shell.ask(
            f"Start {task} again?",
            ["It goes back to how it began. What you have written stays in History."],
            ("Start again", start_again),
            CANCEL,
        )

    def remix(self) -> None:
        program = self.file.program

        def save(name: str) -> Program:
            self.file.document.require_folder()
            return make_remix(program, name)

        def saved(remix: Program) -> None:
            self.code.leave(partial(self.shell.open_file, remix.path))

        def make() -> None:
            form.submit_entry(save, saved)

        words = [
            "A remix is a copy of your game that has no checks, so the rules are "
            "yours.",
            f"{program.path.name} stays as it is. If its checks fail, take your rule "
            "out of it afterwards, or bring back an earlier version from History.",
        ]
        form = Form(
            self.shell,
            "Remix your game",
            words,
            "A name for it",
            ("Make the remix", make),
        )

    def change_folder(self) -> None:
        def reopen() -> None:
            self.shell.replace(Screen(self.shell))
            path = self.shell.folder / self.file.path.name
            if self.course and path.exists():
                self.shell.open_file(path)
            else:
                self.shell.go_home()

        texts = {file.document: file.editor.source for file in self.code.files}
        change_folder(self.shell, reopen, texts)

    def open_projects(self) -> None:
        self.code.leave(partial(open_shelf, self.shell))

    def go_home(self) -> None:
        self.code.leave(self.shell.go_home)
