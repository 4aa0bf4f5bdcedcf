"""Check the text in an editor after each pause in typing."""

import time
from collections.abc import Callable
from functools import partial

from coach.judge.memory import Memory
from coach.source.program import Program
from coach.verdict.clues import Clue, tasks_to_search, with_clues
from coach.verdict.results import Failure, Result
from coach.window.editor.open_file import OpenFile
from coach.window.frame.checks import Checks
from coach.window.frame.progress import Progress
from coach.work.history import passed_in
from coach.work.progress import memory_of

PAUSE = 300  # milliseconds without a key, before a check
REST = 700  # milliseconds more, before a search for the line at fault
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
        self.memory: Memory | None = None  # the first check reads it from the history
        self.seeker = checks.checker.branch()  # any key cancels its search
        self.clues: dict[str, list[Clue]] = {}  # of the last text that was searched

    @property
    def typing_line(self) -> int:
        """The line that they seem to be in the middle of, or else 0."""
        editor = self.editor
        is_recent = time.monotonic() - editor.edited_at < UNFINISHED
        return editor.line if is_recent and editor.line == editor.edited_line else 0

    def after_pause(self, milliseconds: int = PAUSE) -> None:
        self.checks.forget()
        self.seeker.cancel()
        self.checks.later(milliseconds, self.check)

    def now(self) -> None:
        """Check at once, and count no line as half typed."""
        self.editor.notice()
        self.editor.edited_at = 0
        self.check()

    def check(self) -> None:
        self.checks.cancel()
        self.seeker.cancel()
        found = self.checks.while_wanted(self.found)

        def early(program: Program, result: Result) -> None:
            self.checks.worker.post(partial(found, Progress(program, result), False))

        self.checks.do(self.job(early), lambda progress: found(progress, True))

    def seek_clues(self, progress: Progress, then: Callable[[Progress], None]) -> None:
        """Give `then` a result with its lines at fault, unless they type on first."""
        source = progress.program.source

        def mark(clues: list[Clue]) -> None:
            self.clues = {source: clues}
            if clues:
                then(progress._replace(result=with_clues(*progress, clues)))

        if source in self.clues:
            mark(self.clues[source])
        elif tasks_to_search(*progress):
            search = partial(self.seeker.clues, *progress)
            self.checks.later(REST, partial(self.checks.do, search, mark))

    def correct(self, crash: Failure, then: Callable[[Failure], object]) -> None:
        """Give `then` a game's error with a correction, if a check can find one."""

        def compare(progress: Progress) -> None:
            failure = progress.result.failure
            if failure and failure.fix and failure.error == crash.error:
                then(failure)

        self.checks.do(self.job(lambda *_: None), compare)

    def job(self, early: Callable[[Program, Result], None]) -> Callable[[], Progress]:
        """Return the work, for another thread, of checking the text as it is now."""
        source, editing = self.editor.source, self.editor.function

        def check() -> Progress:
            program = self.file.document.program(source)
            memory = self.memory = self.memory or memory_of(program)
            past = memory.past(source, editing)
            tell = partial(early, program)
            result = self.checks.checker.check(program, early=tell, past=past)
            memory.note(source, passed_in(result))
            return Progress(program, result)

        return check
