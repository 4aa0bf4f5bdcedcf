"""Check the text in an editor after each pause in typing."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.judge.checker import Cancelled
from coach.source.blocks import blocks
from coach.source.program import Program, program_in
from coach.verdict.results import Result
from coach.window.editor.editor import Editor
from coach.window.frame.shell import Shell

PAUSE = 300  # milliseconds without a key, before a check
UNFINISHED = 2.5  # seconds for which a line that fails may just be half typed


class LiveCheck:
    """Calls `found(program, result, whole)`, but never about text that has changed.

    A result that is not `whole` holds only the file's own lesson, and comes first.
    `is_setback(result)` says whether to keep one back while a line is being typed.
    """

    def __init__(
        self,
        shell: Shell,
        editor: Editor,
        path: Path,
        game: str,
        found: Callable[[Program, Result, bool], object],
        is_setback: Callable[[Result], bool],
    ) -> None:
        self.shell, self.editor, self.path, self.game = shell, editor, path, game
        self.checker = shell.checker.branch()  # cancelling this one spares a move
        self.found, self.is_setback = found, is_setback
        self.wanted: str | None = None  # the text whose result is to be shown
        self.timer = ""

    def later(
        self, milliseconds: int = 0, action: Callable[[], object] | None = None
    ) -> None:
        """Do `action` after a while, in place of whatever was waiting."""
        if self.timer:
            self.editor.after_cancel(self.timer)
        self.timer = self.editor.after(milliseconds, action) if action else ""

    def typed(self) -> None:
        self.wanted = None
        self.later(PAUSE, self.check)

    def now(self) -> None:
        """Check at once, and show the result whatever it is."""
        self.editor.notice()
        self.editor.edited_at = 0
        self.check()

    def check(self) -> None:
        self.later()
        self.wanted = source = self.editor.source
        shell = self.shell
        self.checker.cancel()

        def job() -> tuple[Program, Result]:
            if source is not self.wanted:
                raise Cancelled
            program = program_in(source, self.path, self.game)
            blocks(source)  # it is cached, so the window's thread need not work it out

            def early(result: Result) -> None:
                shell.checks.post(partial(self.deliver, program, result, False))

            lessons = program.so_far if program.game else []
            return program, self.checker.check(program, lessons, early)

        def failed(error: Exception) -> None:
            if not isinstance(error, Cancelled):
                shell.failed(error)

        shell.checks.do(job, lambda found: self.deliver(*found, True), failed)

    def deliver(self, program: Program, result: Result, whole: bool) -> None:
        if program.source != self.wanted:
            return
        editor = self.editor
        typing = time.monotonic() - editor.edited_at < UNFINISHED
        if not (
            typing and editor.line == editor.edited_line and self.is_setback(result)
        ):
            self.found(program, result, whole)
        elif whole:
            self.later(50, partial(self.deliver, program, result, whole))

    def stop(self) -> None:
        self.wanted = None
        self.later()
        self.checker.cancel()
