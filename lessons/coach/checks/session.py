"""One job's dealings with the student's text, inside the child process."""

import itertools
import tkinter as tk
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from time import process_time
from types import ModuleType
from typing import NoReturn

from coach.advice.errors import explain, plainly, their_line
from coach.checks import diagnose, loading
from coach.checks.finding import Check, checks_of
from coach.checks.trial import CALL, Trial
from coach.course import Lesson, lessons
from coach.sandbox.hidden.canvas import NotChecked, hidden_root
from coach.sandbox.inside.context import Context
from coach.sandbox.inside.limits import SECONDS, slowness
from coach.sandbox.inside.person import ANSWERS
from coach.sandbox.patches import Patches
from coach.verdict.results import CannotCheck, Failure

INPUT = (
    "This check failed after input() asked for typing, and nobody types during a "
    "check. A function gets its values from its parameters."
)
UNGUARDED = (
    "This starts the game as soon as the file is loaded, so no check can run. Keep "
    'mainloop() in main, and call main() only under `if __name__ == "__main__":`.'
)
NEEDS_A_DISPLAY = "This file opens a window as it loads, and there is no display."
MAINLOOP = "mainloop() waits until the window closes. Call it once, at the end of main."
ONLY_SHOWS = " `print` only shows a value, and `return` hands it back."


def error_in(check: Check, trial: Trial) -> BaseException | None:
    """Run a check, and return what it raises: a Failure, or an error of theirs.

    Raise NotChecked if it needs a display.
    """
    try:
        check.function(trial)
    except NotChecked:
        raise
    except BaseException as error:
        return error
    finally:
        trial.close()
    return None


def slip_in_checks(error: BaseException, lesson: Lesson) -> CannotCheck:
    """Return the problem for an error in a lesson's checks, with its file and line."""
    calls = traceback.extract_tb(error.__traceback__)
    folder = lesson.checks_file.parent
    own = [call for call in calls if Path(call.filename).parent == folder]
    last = (own or calls)[-1]
    where = f"{Path(last.filename).name}, line {last.lineno}"
    return CannotCheck(f"Tell your teacher: they stopped at {where}, with {error!r}.")


def is_missing_from(student: ModuleType, error: BaseException) -> bool:
    """Return True if a check has only asked for something that their file lacks."""
    if isinstance(error, AttributeError):
        kind = error.obj if isinstance(error.obj, type) else type(error.obj)
        return error.obj is student or kind.__module__ == student.__name__
    innermost = traceback.extract_tb(error.__traceback__)[-1]
    return isinstance(error, NameError) and innermost.filename == CALL


class Session:
    def __init__(self, context: Context) -> None:
        self.context, self.limits, self.typist = context, context.limits, context.typist
        self.program, self.path = context.program, str(context.program.path)
        self.trying = False  # a correction, whose own errors need no explaining
        self.slow: set[str] = set()  # the functions that have taken long
        self.tips: list[str] = []  # from the checks that passed

    @contextmanager
    def trying_text(self, source: str) -> Iterator[None]:
        """Work on another text for a while, and then go back to theirs."""
        program, limits = self.program, self.limits
        was_trying, text, stopped = self.trying, limits.source, dict(limits.stopped)
        self.program, self.trying = program._replace(source=source), True
        try:
            yield
        finally:
            self.program, self.trying = program, was_trying
            limits.source, limits.stopped = text, stopped

    def explain(self, error: BaseException) -> Failure:
        """Put an error from the text that was last run into words."""
        self.limits.recover(error)
        plain = plainly(error, self.path)
        if refusal := self.context.confinement.refusal_behind(error):
            return Failure(refusal, line=plain.line)
        if not self.trying:
            with suppress(Exception):  # their values may not bear looking at
                return explain(error, self.path, self.limits.source)
        return plain

    def allowance(self, tries: int, seconds: float) -> Callable[[], bool]:
        """Return a test of whether there may be one more try, which it counts."""
        count, began = itertools.count(1), process_time()

        def may_go_on() -> bool:
            spent = process_time() - began
            is_late = spent > seconds / 2 and spent > seconds * slowness()
            is_wanted = not self.context.cancelled.is_set()
            return next(count) <= tries and is_wanted and not is_late

        return may_go_on

    def check_named(self, lesson: int, name: str) -> Check:
        """Return the check that a Failure's `lesson` and `check` name."""
        found = checks_of(lessons(self.program.game)[lesson - 1])
        return next(check for check in found if check.name == name)

    def new_module(self, name: str = "") -> ModuleType:
        return loading.new_module(str(self.context.scratch.file), name)

    def execute(self, source: str, module: ModuleType) -> None:
        if source != self.limits.source:
            self.limits.source = source
            self.limits.stopped.clear()
        exec(loading.compiled(source, self.path), vars(module))

    def without_a_player(self, mainloop: Callable[..., object]) -> Patches:
        """Return patches by which a window of theirs is the checks' hidden one."""

        def close_windows() -> None:
            assert root
            for child in root.winfo_children():
                if isinstance(child, tk.Toplevel):
                    child.destroy()

        def share_root(window: tk.Tk, *_: object, **options: object) -> None:
            vars(window).update(vars(root), destroy=close_windows)

        def need_a_display(*_: object, **options: object) -> NoReturn:
            raise NotChecked

        patches, root = Patches(), hidden_root()
        patches.put(tk.Tk, "__init__", share_root if root else need_a_display)
        patches.put(tk, "mainloop", mainloop)
        patches.put(tk.Misc, "mainloop", mainloop)
        return patches

    def load(self, source: str, seconds: float = SECONDS) -> ModuleType:
        """Return `source` as a module, or raise a Failure that says why not."""

        def refuse(*_: object) -> None:
            self.limits.stop(UNGUARDED, self.limits.frames()[-1].f_lineno)

        failures = []
        reached: list[list[int]] = []  # for each, the lines that were running
        for attempt in range(len(ANSWERS) + 1):
            self.typist.begin(attempt)
            self.limits.begin(seconds)
            student = self.new_module()
            try:
                with self.without_a_player(refuse):
                    self.execute(source, student)
            except NotChecked:
                raise CannotCheck(NEEDS_A_DISPLAY) from None
            except BaseException as error:
                failures.append(self.limits.broken or self.explain(error))
                calls = traceback.extract_tb(error.__traceback__)
                theirs = [call for call in calls if call.filename == self.path]
                reached.append([call.lineno or 0 for call in theirs])
            else:
                if not self.limits.broken:
                    return self.started(source, student) or student
                failures.append(self.limits.broken)
                reached.append([])
            if not self.typist.asked:  # or else the answer may have been to blame
                break
        raise failures[reached.index(max(reached))]  # the one that got furthest

    def started(self, source: str, plain: ModuleType) -> ModuleType | None:
        """Return the module as it is at `mainloop`, if getting there sets its globals.

        An image or a name that `main` makes may be needed by the tasks. Numbers stay
        as they are in the `plain` module, for they may come of made-up answers.
        """
        if not diagnose.starting_sets_globals(source):
            return None
        for attempt in range(len(ANSWERS) + 1):
            self.typist.begin(attempt)
            self.limits.begin()
            student = self.new_module("__main__")
            reached = Failure(MAINLOOP)
            stop = partial(self.limits.stop_with, reached)
            with self.without_a_player(lambda *_, stop=stop: stop()) as patches:
                patches.put(tk.Misc, "after", lambda *_: "after#0")
                with suppress(BaseException):  # the whole run will report it
                    self.execute(source, student)
            if self.limits.broken is reached:
                for name, value in vars(plain).items():
                    if type(value) in (int, float):
                        setattr(student, name, value)
                return student
            if not self.typist.asked:
                break
        return None

    def typing(self, call: str = "") -> Failure | None:
        """Return what to say of a failed check, if it asked for typing."""
        asked = self.typist.asked
        return Failure(INPUT, call, line=min(asked)) if asked else None

    def run_check(
        self,
        check: Check,
        student: ModuleType,
        trial: Trial | None = None,
        seconds: float = SECONDS,
    ) -> Failure | None:
        """Return why a check fails, or None. Raise NotChecked if it needs a display."""
        limits = self.limits
        limits.begin(seconds)
        self.typist.begin(0)
        give_up = limits.on_giving_up
        with self.without_a_player(lambda *_: limits.stop(MAINLOOP)) as patches:
            patches.put(
                limits, "on_giving_up", lambda why: give_up(self.typing() or why)
            )
            trial = trial or Trial(student, check.lesson.game)
            error = error_in(check, trial)
        limits.recover(error)
        if not self.trying:
            self.slow |= limits.slow_functions()
            if not error:
                self.tips += trial.tips
        printed = limits.terminal.printed
        failure = self.failure_for(error, check, trial)
        if failure:
            failure.printed = printed
            if printed and trial.gave_none:
                failure.advice += ONLY_SHOWS
        return failure

    def failure_for(
        self, error: BaseException | None, check: Check, trial: Trial
    ) -> Failure | None:
        """Return what to say about a check that has just ended, perhaps in an error."""
        failure = self.limits.broken  # even if they caught the stop
        if failure:
            failure.is_a_stop = True
        if (failure or error) and (typing := self.typing(trial.call)):
            return typing
        if not failure:
            if error is None:
                return None
            if isinstance(error, Failure):
                error.line = error.line or their_line(error.__context__, self.path)
                return error
            failure = self.explain(error)
            if check.task and not self.trying and not their_line(error, self.path):
                self.require_sound(check, error, trial.student)
        failure.call, failure.before = trial.call, trial.before
        return failure

    def require_sound(
        self, check: Check, error: BaseException, student: ModuleType
    ) -> None:
        """Raise CannotCheck if an error outside their code is the check's own slip.

        It may instead come of a strange answer of theirs, or of a name that they lack.
        """
        if not check.lesson.has_answer:
            if not is_missing_from(student, error):
                raise slip_in_checks(error, check.lesson)
            return
        stage = check.lesson.source()
        with self.trying_text(stage):
            trial = Trial(self.load(stage), check.lesson.game)
            if slip := error_in(check, trial):
                raise slip_in_checks(slip, check.lesson)

    def attempt(self, source: str, check: Check | None = None) -> Failure | None:
        """Return why `source` does not load, or fails `check`, or else None."""
        try:
            student = self.load(source)
        except Failure as failure:
            return failure
        return self.run_check(check, student) if check else None
