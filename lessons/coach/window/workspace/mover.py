"""Move an open file to another lesson, asking first if that would cost anything."""

from collections.abc import Callable
from functools import partial

from coach.judge.checker import Cancelled
from coach.verdict.results import Result
from coach.window.editor.open_file import OpenFile
from coach.window.frame.widgets import Action
from coach.work import moves
from coach.work.moves import Clash, Move, NotYet


class Mover:
    def __init__(
        self, file: OpenFile, game: str, moved: Callable[[Move], object]
    ) -> None:
        self.file, self.game, self.moved = file, game, moved
        self.shell, self.check = file.shell, file.shell.checker.check
        self.work = file.path.parent

    def go_on(self, result: Result | None, anyway: bool = False) -> None:
        """`result` saves a check, if there is one for the text on screen."""
        job = partial(moves.go_on, self.game, anyway, result, self.check, self.work)
        self.move(job, partial(self.go_on, None, True))

    def jump(self, number: int, anyway: bool = False) -> None:
        job = partial(moves.start, self.game, number, anyway, self.check, self.work)
        self.move(job, partial(self.jump, number, True))

    def move(self, job: Callable[[], Move], insist: Action) -> None:
        def done(move: Move) -> None:
            if move.changed:
                self.moved(move)
            else:
                self.shell.tell("Your file is as it was", *move.notes)

        def failed(error: Exception) -> None:
            if isinstance(error, Clash):
                self.shell.ask(
                    "This would undo some of your work",
                    [*error.costs, "Your file as it is now would stay in History."],
                    ("Stay here", lambda: None),
                    ("Go on anyway", insist),
                ).actions["Escape"] = self.shell.uncover
            elif isinstance(error, NotYet):
                result = error.checked.result
                stuck = None if result.problem else result.stuck
                what = stuck.task.name if stuck else "your game"
                self.shell.tell("Not yet", f"You can go on once {what} works.")
            elif not isinstance(error, Cancelled):
                self.shell.failed(error)

        self.file.change(job, done, failed)
