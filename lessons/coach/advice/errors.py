"""Turn an error, or a failed check, into a Failure that says what to change."""

import itertools
import re
import sys
import traceback
from collections.abc import Iterator
from types import FrameType
from weakref import WeakKeyDictionary

from coach.advice.scene import Scene
from coach.advice.suggestions import Attempt, Suggestion, choose, line_of, near
from coach.advice.tk_errors import for_tk
from coach.advice.unknown_names import for_name, for_part
from coach.advice.unreadable import for_syntax, for_two_slips, in_general
from coach.advice.visible_slips import slips_in
from coach.advice.wrong_order import at_the_margin
from coach.advice.wrong_values import (
    for_argument,
    for_operation,
    for_values,
    in_values,
)
from coach.verdict.results import ENDS, Failure
from command import GET_TK

ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. If it is meant to, it needs a "
    "case in which it returns without another call, and each call must get closer to "
    "that case.",
    MemoryError: "This uses more and more memory. Is a loop adding to a list for ever?",
}
WINDOWS_MODULES = ("winsound", "winreg", "msvcrt")
# For each explained error: its plain advice and line, and all that might mend it.
SUGGESTIONS = WeakKeyDictionary[Failure, tuple[str, int, list[Suggestion]]]()


def their_calls(error: BaseException | None, path: str) -> list[tuple[FrameType, int]]:
    """Return the student's calls that an error passed through, outermost first."""
    steps = traceback.walk_tb(error.__traceback__ if error else None)
    return [(frame, n) for frame, n in steps if frame.f_code.co_filename == path]


def their_line(error: BaseException | None, path: str) -> int:
    """Return the student's last line in a traceback, or 0."""
    lines = [line for _, line in their_calls(error, path)]
    if lines and isinstance(error, RecursionError):  # the line that repeats
        return max(set(lines), key=lines.count)
    return lines[-1] if lines else 0


def for_error(error: BaseException, path: str, source: str) -> Iterator[Suggestion]:
    """Yield what could be behind an error that struck while the program ran."""
    calls = their_calls(error, path)
    if not calls or isinstance(error, (*ADVICE, OSError, ModuleNotFoundError)):
        return
    frame, line = calls[-1]
    scene = Scene(source, line, frame)
    for outer, _ in reversed(calls):  # before Python 3.12, a comprehension is a call
        if not outer.f_code.co_name.startswith("<") or outer.f_locals is scene.top:
            scene.own = Scene(source, line, outer).own | scene.own
            break
    if frame.f_locals is scene.top:
        yield from at_the_margin(source, line)
    if isinstance(error, NameError):
        for name in re.findall(r"'(\w+)'", str(error))[:1]:
            yield from for_name(name, scene)
        return
    for (caller, at), (called, _) in itertools.pairwise(calls[-4:]):
        yield from for_argument(called, Scene(source, at, caller))
    if isinstance(error, AttributeError) and error.name and error.obj is not None:
        yield from for_part(error.name, error.obj, scene)
    if type(error).__name__ == "TclError":
        yield from for_tk(str(error), scene)
    yield from for_values(error, scene)
    yield from for_operation(error, scene)
    if type(error).__name__ != "TclError":  # Tk's own words say more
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
    for meant in near(module, sys.stdlib_module_names - {module})[:1]:
        return f"Check the spelling, and its capitals. Did you mean `{meant}`?"
    return (
        f"`{module}` is not part of Python, and there is no {module}.py beside your "
        "game. Check the spelling. If that is right, it is not installed here."
    )


def plainly(error: BaseException, path: str) -> Failure:
    """Return an error in Python's own words, with the student's line."""
    line, words = their_line(error, path), str(error)[:300]
    if isinstance(error, SyntaxError) and error.filename == path:
        line, words = error.lineno or 1, error.msg
    said = f"{type(error).__name__}: {words}".rstrip(":. ")
    advice = ADVICE.get(type(error), f"Python stopped here, with {said}.")
    if isinstance(error, SystemExit):
        advice = ENDS
    elif isinstance(error, AttributeError) and hasattr(error.obj, "__file__"):
        if not line:  # it was a check that looked in their file
            advice = f"Your file has no `{error.name}`, and the checks need it."
    elif isinstance(error, NameError) and error.name and not line:
        advice = f"Your file has no `{error.name}`, and the checks need it."
    elif isinstance(error, ModuleNotFoundError):
        advice = why_not_found(error.name or "")
    return Failure(advice, line=line, error=said)


def explain(error: BaseException, path: str, source: str) -> Failure:
    """Return the failure for an error that came from running `source` as `path`."""
    failure = plainly(error, path)
    if isinstance(error, SyntaxError) and error.filename == path:
        failure.advice, failure.column = in_general(error, source), error.offset or 0
        margin = [*at_the_margin(source, failure.line)]
        found = for_syntax(error, source)
        if not any(each.sure for each in found):
            found += for_two_slips(failure.line, source)
        indent = isinstance(error, IndentationError) or "outside" in error.msg
        found = margin or found if indent else found + margin
        if empty := re.match(r"expected an indented block.* on line (\d+)", error.msg):
            failure.line, failure.column = int(empty[1]), 0
    else:
        lines = dict.fromkeys(line for _, line in their_calls(error, path)[-3:])
        slips = [s for n in lines for s in slips_in(source, "", n) if s.line <= n]
        cause = [s for s in slips if "NoneType" in failure.error and "None" in s.advice]
        maybe = [each._replace(sure=False) for each in slips]
        found = [*cause, *for_error(error, path, source), *maybe]
    SUGGESTIONS[failure] = failure.advice, failure.line, found
    return advised(failure, choose(found, source, None, ""), source)


def confirm(failure: Failure, source: str, task: str, attempt: Attempt) -> Failure:
    """Try the corrections for an error, or look for a slip behind a wrong answer."""
    if failure in SUGGESTIONS:
        failure.advice, failure.line, found = SUGGESTIONS[failure]
        failure.fix = ""
    else:
        found = slips_in(source, task, failure.line)
    return advised(failure, choose(found, source, attempt, failure.error), source)


def advised(failure: Failure, found: Suggestion | None, source: str) -> Failure:
    """Put a suggestion, if there is one, in place of what a failure says."""
    if found:
        old = line_of(source, found.line)
        failure.advice, failure.line, failure.fix = found.advice, found.line, found.fix
        pairs = enumerate(zip(f"{old}\n", f"{found.fix}\n"))
        same = next((place for place, (a, b) in pairs if a != b), len(old))
        failure.column = same + 1 if found.fix else 0
    return failure
