"""Take a marked game's picture when it is first shown, so that no mark waits for it."""

from functools import partial

from coach.judge.checker import once
from coach.source.program import Program
from coach.verdict.results import Picture
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action
from coach.window.frame.worker import Worker, nothing
from coach.window.teacher.state.seats import Seat


class Camera:
    """It calls `redraw` when a picture has come."""

    def __init__(self, shell: Shell, redraw: Action) -> None:
        self.redraw = redraw
        self.checker = once(marking=True)
        self.worker = Worker(shell.root, nothing)
        self.taken: dict[Program, Picture | None] = {}
        self.wanted: Program | None = None

    def with_picture(self, seat: Seat) -> Seat:
        """Return a seat with its picture, or else send for that."""
        if not seat.marked or seat.picture or not seat.is_a_game:
            return seat
        program = seat.marked.file.program
        if program in self.taken:
            picture = self.taken[program]
            return seat._replace(picture=picture, no_picture="It drew no picture.")
        if program != self.wanted:
            self.wanted = program
            self.checker.cancel()  # the last one may be in an endless loop
            self.worker.do(partial(self.take, program), lambda _: self.redraw())
        return seat._replace(no_picture="…")

    def take(self, program: Program) -> None:
        """The teacher may have gone past this student by now."""
        if program == self.wanted and program not in self.taken:
            self.taken[program] = self.checker.check(program, []).run.picture

    def close(self) -> None:
        self.worker.close()
        self.checker.close()
