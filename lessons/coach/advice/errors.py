"""Turn an error, or a failed check, into a Failure that says what to change."""

import ast
import re
import sys
import traceback
from pathlib import Path
from typing import Any

from coach.advice.crashes.scene import Calls, Scene
from coach.advice.crashes.tk_errors import for_misuse, for_tk
from coach.advice.crashes.unknown_names import for_name
from coach.advice.crashes.unknown_parts import for_part
from coach.advice.crashes.wrong_calls import for_argument
from coach.advice.crashes.wrong_values import for_operation, for_values, in_values
from coach.advice.keys import is_one_slip
from coach.advice.margin import at_the_margin
from coach.advice.suggestions import Suggestion, Suggestions, all_of
from coach.advice.unreadable import unreadable
from coach.advice.visible_slips import slips_in
from coach.source.definitions import compiles, with_lines
from coach.verdict.results import ENDS, Failure
from command import GET_TK

ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. If it is meant to, it needs a "
    "case in which it returns without another call, and each call must get closer to "
    "that case.",
    MemoryError: "This uses more and more memory. Is a loop adding to a list for ever?",
}
WINDOWS_MODULES = ("winsound", "winreg", "msvcrt")


class Explained(Failure):
    """A failure that keeps all that might mend it, for `mend` to try."""

    # These stay in the child, which sends only what is in `vars`.
    __slots__ = ("lines", "plain", "suggestions")

    def __init__(
        self, plain: Failure, suggestions: list[Suggestion], lines: list[int]
    ) -> None:
        super().__init__(
            plain.advice, line=plain.line, column=plain.column, error=plain.error
        )
        self.plain = plain  # what to say if no suggestion is any good
        self.suggestions = suggestions
        self.lines = lines  # the last few of theirs that the error passed through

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
    *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
    is_in_tk = innermost.f_globals.get("__name__", "").startswith("tkinter")
    if is_in_tk or type(error).__name__ in ("TclError", "RuntimeError"):
        yield from for_misuse(str(error), calls, source)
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
    if meant := [m for m in sorted(sys.stdlib_module_names) if is_one_slip(module, m)]:
        return f"Check the spelling, and its capitals. Did you mean `{meant[0]}`?"
    return (
        f"`{module}` is not part of Python, and there is no {module}.py beside your "
        "game. It would have to be installed, and a Gridcade game needs only tkinter."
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
    elif isinstance(error, ImportError) and "cannot import name" in words:
        said = said.partition(" (")[0]  # what follows is a long path
        advice = f"`{error.name}` has nothing of that name. Check its spelling."
        if Path(error.path or "").parent == Path(path).parent:
            advice += f" Is your own {error.name}.py hiding one of Python's?"
    elif isinstance(error, NameError | AttributeError) and error.name and not line:
        # No line of theirs was running, so it was a check that looked for the name.
        if isinstance(error, NameError) or hasattr(error.obj, "__file__"):
            advice = f"Your file has no `{error.name}`, and the checks need it."
    return Failure(advice, line=line, error=said)


def holds(found: Suggestion, source: str, calls: Calls) -> bool:
    """Try a fix where the error struck, as far as that can be done with no effects.

    It is all the proof that there can be for an error that only a real game meets.
    """
    _, line = calls[-1]
    mended = with_lines(source, found.line, found.fix)
    if found.lines != range(line, line + 1) or not found.fix or not compiles(mended):
        return False
    scene = Scene(mended, calls)
    outcomes = [
        scene.outcome(node)
        for node in all_of(ast.expr, scene.nodes)
        if not isinstance(getattr(node, "ctx", None), ast.Store)
    ]
    return not any(isinstance(each, Exception) for each in outcomes)


def explain(error: BaseException, path: str, source: str) -> Failure:
    """Return the failure for an error that came from running `source` as `path`."""
    plain = plainly(error, path)
    if isinstance(error, SyntaxError) and error.filename == path:
        failure = unreadable(error, source)
        failure.error = plain.error
        return failure
    calls = their_calls(error, path)
    lines = [line for _, line in calls[-3:]]
    found = []
    if "NoneType" in str(error):
        slips = [each for line in lines for each in slips_in(source, "", line)]
        found = [each for each in slips if each.explains_none]
    found += for_error(error, calls, source)
    failure = Explained(plain, found, lines)
    if best := next((each for each in found if each.sure), None):
        failure.advice, failure.line = best.advice, best.line
        if isinstance(error, NameError | AttributeError) and holds(best, source, calls):
            failure.fix = best.fix
    return failure
