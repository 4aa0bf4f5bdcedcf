"""Check the text in an editor after each pause in typing."""

import time
from collections.abc import Callable
from functools import partial

from coach.source.blocks import blocks
from coach.verdict.results import Result
from coach.window.editor.open_file import OpenFile
from coach.window.frame.checks import Checks
from coach.window.frame.progress import Progress

PAUSE = 300  # milliseconds without a key, before a check
UNFINISHED = 2.5  # seconds for which a line that fails may just be half typed


class LiveCheck:
    """Calls `found(progress, is_whole)`, but never about text that has changed.

    A result that is not whole holds only the file's own lesson, and comes first.
    """

    def __init__(
        self, checks: Checks, file: OpenFile, found: Callable[[Progress, bool], object]
    ) -> None:
        self.checks = checks
        self.file = file
        self.found = found
        self.editor = file.editor

    @property
    def typing_line(self) -> int:
        """The line that they seem to be in the middle of, or else 0."""
        editor = self.editor
        is_recent = time.monotonic() - editor.edited_at < UNFINISHED
        return editor.line if is_recent and editor.line == editor.edited_line else 0

    def after_pause(self, milliseconds: int = PAUSE) -> None:
        self.checks.forget()
        self.checks.later(milliseconds, self.check)

    def now(self) -> None:
        """Check at once, and count no line as half typed."""
        self.editor.notice()
        self.editor.edited_at = 0
        self.check()

    def check(self) -> None:
        source = self.editor.source
        self.checks.cancel()
        found = self.checks.while_wanted(self.found)

        def job() -> Progress:
            program = self.file.document.program(source)
            blocks(source)  # it is cached, so the window's thread need not work it out

            def early(result: Result) -> None:
                self.checks.worker.post(
                    partial(found, Progress(program, result), False)
                )

            return Progress(program, self.checks.checker.check(program, early=early))

        self.checks.do(job, lambda progress: found(progress, True))
