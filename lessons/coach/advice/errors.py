"""Turn an error, or a failed check, into a Failure that says what to change."""

import re
import sys
import traceback
from collections.abc import Callable
from os.path import commonprefix
from typing import Any

from coach.advice.margin import at_the_margin
from coach.advice.scene import Calls, Scene
from coach.advice.suggestions import Suggestion, Suggestions, line_of, near, with_line
from coach.advice.tk_errors import for_tk
from coach.advice.unknown_names import for_name
from coach.advice.unknown_parts import for_part
from coach.advice.unreadable import for_syntax, in_general
from coach.advice.visible_slips import slips_in
from coach.advice.wrong_calls import for_argument
from coach.advice.wrong_values import for_operation, for_values, in_values
from coach.verdict.results import ENDS, Failure
from command import GET_TK

Attempt = Callable[[str], Failure | None]  # runs what failed again, on another text

MAX_TRIES = 12
ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. If it is meant to, it needs a "
    "case in which it returns without another call, and each call must get closer to "
    "that case.",
    MemoryError: "This uses more and more memory. Is a loop adding to a list for ever?",
}
WINDOWS_MODULES = ("winsound", "winreg", "msvcrt")


class Explained(Failure):
    """A failure that keeps all that might mend it, for `confirm` to try."""

    # These stay in the child, which sends only what is in `vars`.
    __slots__ = ("is_unreadable", "plain", "suggestions")

    def __init__(
        self, plain: Failure, suggestions: list[Suggestion], is_unreadable: bool
    ) -> None:
        super().__init__(
            plain.advice, line=plain.line, column=plain.column, error=plain.error
        )
        self.plain = plain  # what to say if no suggestion is any good
        self.suggestions = suggestions
        self.is_unreadable = is_unreadable  # Python could not compile the file

    def __reduce__(self) -> tuple[Any, ...]:
        _, *contents = super().__reduce__()
        return Failure, *contents


def their_calls(error: BaseException | None, path: str) -> Calls:
    """Return the student's calls that an error passed through."""
    steps = traceback.walk_tb(error.__traceback__ if error else None)
    return [(frame, line) for frame, line in steps if frame.f_code.co_filename == path]


def their_line(error: BaseException | None, path: str) -> int:
    """Return the student's last line in a traceback, or 0."""
    lines = [line for _, line in their_calls(error, path)]
    if not lines:
        return 0
    if isinstance(error, RecursionError):  # the line that repeats
        return max(set(lines), key=lines.count)
    return lines[-1]


def for_error(error: BaseException, calls: Calls, source: str) -> Suggestions:
    """Yield what could be behind an error that struck while the program ran."""
    if not calls or isinstance(error, (*ADVICE, OSError, ModuleNotFoundError)):
        return
    scene = Scene(source, calls)
    frame, _ = calls[-1]
    if frame.f_locals is scene.top:
        yield from at_the_margin(source, scene.line)
    if isinstance(error, NameError):
        if name := re.search(r"'(\w+)'", str(error)):
            yield from for_name(name[1], scene)
        return
    for depth in range(1, len(calls))[-3:]:  # the innermost few
        called, _ = calls[depth]
        yield from for_argument(called, Scene(source, calls[:depth]))
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        yield from for_part(error.name, error.obj, scene)
    if type(error).__name__ == "TclError":
        yield from for_tk(str(error), scene)
    else:
        yield from for_values(str(error), scene)
        yield from for_operation(error, scene)
        yield from in_values(scene)


def why_not_found(module: str) -> str:
    """Return why a module cannot be imported."""
    if module in ("tkinter", "_tkinter"):
        return f"This Python has no tkinter. {GET_TK}"
    if module in WINDOWS_MODULES:
        return (
            f"Only Windows has `{module}`, so your game stops here on this computer. "
            'Import it and use it only under `if sys.platform == "win32":`.'
        )
    if meant := near(module, sys.stdlib_module_names):
        return f"Check the spelling, and its capitals. Did you mean `{meant[0]}`?"
    return (
        f"`{module}` is not part of Python, and there is no {module}.py beside your "
        "game. Check the spelling. If that is right, it is not installed here."
    )


def plainly(error: BaseException, path: str) -> Failure:
    """Return an error in Python's own words, with the student's line."""
    line = their_line(error, path)
    words = str(error)[:300]
    if isinstance(error, SyntaxError) and error.filename == path:
        line = error.lineno or 1
        words = error.msg
    said = f"{type(error).__name__}: {words}".rstrip(":. ")
    advice = ADVICE.get(type(error), f"Python stopped here, with {said}.")
    if isinstance(error, SystemExit):
        advice = ENDS
    elif isinstance(error, ModuleNotFoundError):
        advice = why_not_found(error.name or "")
    elif isinstance(error, NameError | AttributeError) and error.name and not line:
        # No line of theirs was running, so it was a check that looked for the name.
        if isinstance(error, NameError) or hasattr(error.obj, "__file__"):
            advice = f"Your file has no `{error.name}`, and the checks need it."
    return Failure(advice, line=line, error=said)


def explain(error: BaseException, path: str, source: str) -> Failure:
    """Return the failure for an error that came from running `source` as `path`."""
    plain = plainly(error, path)
    if isinstance(error, SyntaxError) and error.filename == path:
        plain.advice = in_general(error, source)
        plain.column = error.offset or 0
        if empty := re.match(r"expected an indented block.* on line (\d+)", error.msg):
            plain.line, plain.column = int(empty[1]), 0
        failure = Explained(plain, for_syntax(error, source), is_unreadable=True)
    else:
        calls = their_calls(error, path)
        slips: list[Suggestion] = []
        for _, line in calls[-3:]:
            slips += [each for each in slips_in(source, "", line) if each.line <= line]
        found = []
        if "NoneType" in str(error):
            found = [each for each in slips if each.explains_none]
        found += for_error(error, calls, source)
        found += [each._replace(sure=False) for each in dict.fromkeys(slips)]
        failure = Explained(plain, found, is_unreadable=False)
    best = next((each for each in failure.suggestions if each.sure), None)
    return advised(failure, best, source)


def confirm(failure: Failure, source: str, task: str, attempt: Attempt) -> Failure:
    """Try the corrections for an error, or look for a slip behind a wrong answer.

    The first whose fix passes is taken, or else the first sure one that gets further.
    """
    if isinstance(failure, Explained):
        failure.advice, failure.line = failure.plain.advice, failure.plain.line
        failure.fix = ""
        found = failure.suggestions
    else:
        found = slips_in(source, task, failure.line)
    likely: list[Suggestion] = []
    doubtful: list[Suggestion] = []  # they make the line readable, but it still fails
    tries = 0
    for each in found:
        rank = likely
        if each.fix and tries < MAX_TRIES:
            tries += 1
            after = attempt(with_line(source, each.line, each.fix))
            if after is None:
                return advised(failure, each, source)
            if after.error and after.line == each.line:
                if after.error == failure.error:
                    continue
                if isinstance(failure, Explained) and failure.is_unreadable:
                    rank = doubtful
        if each.sure:
            rank.append(each)
    return advised(failure, next(iter(likely + doubtful), None), source)


def advised(failure: Failure, found: Suggestion | None, source: str) -> Failure:
    """Put a suggestion, if there is one, in place of what a failure says."""
    if found:
        failure.advice, failure.line, failure.fix = found.advice, found.line, found.fix
        unchanged = commonprefix([line_of(source, found.line), found.fix])
        failure.column = len(unchanged) + 1 if found.fix else 0
    return failure
