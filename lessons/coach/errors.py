"""Put an error from a student's code into plain words, with their own line."""

import sys
from collections.abc import Iterable

from coach.results import Failure

ENDS = (
    "This ends the whole program, and the checks with it. To leave a function, use "
    "`return`."
)
TABS = (
    "The indentation here mixes tabs with spaces. Delete the space at the start of "
    "this line and its neighbours, and type four spaces for each level."
)
PASTED = {
    "\u2018\u2019\u201c\u201d": "curly quotes. Type them again as straight ones",
    "\u00a0\u2002\u2003\u2009\u202f\u200b\ufeff": (
        "a special space that you cannot see. Delete the spaces and type them again"
    ),
    "\u2013\u2014\u2212": "a long dash. Type it again as a minus sign",
}
ADVICE: dict[type[BaseException], str] = {
    RecursionError: "A function keeps calling itself. It needs a case in which it "
    "returns without another call, and each call must get closer to that case.",
    MemoryError: "This uses more and more memory. Is a loop adding to a list for ever?",
    IndexError: "An index is past the end. Counting starts at 0, and the row comes "
    "before the column.",
    KeyError: "That key is not there. If it is a cell, the row comes before the "
    "column.",
    UnboundLocalError: "Give the variable a value before this line uses it.",
}


class Stopped(BaseException):
    """The student's code broke a limit. Their `except Exception` must not catch it."""


def closest(name: str, names: Iterable[str]) -> str:
    """Return the one of `names` that looks like a slip for `name`, or ""."""
    from difflib import get_close_matches

    names = [each for each in names if not each.startswith("__")]
    spelt = {each.lower(): each for each in reversed(names)}  # the first one wins
    found = get_close_matches(name.lower(), spelt, n=1, cutoff=0.75)
    return spelt[found[0]] if found else ""


def their_line(error: BaseException | None, path: str) -> tuple[int, list[str]]:
    """Return the student's last line in a traceback, and the names known there."""
    lines, names = [], []
    step = error.__traceback__ if error else None
    while step:
        if step.tb_frame.f_code.co_filename == path:
            lines.append(step.tb_lineno or 0)
            names = [*step.tb_frame.f_code.co_varnames, *step.tb_frame.f_globals]
        step = step.tb_next
    if lines and isinstance(error, RecursionError):  # the line that repeats
        return max(set(lines), key=lines.count), names
    return lines[-1] if lines else 0, names


def explain_syntax(error: SyntaxError, source: str) -> str:
    if isinstance(error, IndentationError):
        above = [line for line in source.split("\n")[: error.lineno] if line.strip()]
        starts = {line[0] for line in above[-2:]}
        if isinstance(error, TabError) or starts == {" ", "\t"}:
            return TABS
        return (
            f"IndentationError: {error.msg}. The lines of a block start at the same "
            "place, four spaces further in than the line with the colon."
        )
    for characters, cure in PASTED.items():
        if any(f"U+{ord(character):04X}" in error.msg for character in characters):
            return f"This line was probably pasted from a page, for it has {cure}."
    return (
        f"SyntaxError: {error.msg}. Python cannot read this line. If it looks right, "
        "look at the line above."
    )


def advice_on(error: BaseException, names: list[str]) -> str:
    """Return what to do about an error, or "" if Python's own words must do."""
    if isinstance(error, ImportError) and "tkinter" in str(error.name):
        if "tkinter" not in sys.modules:
            from command import GET_TK

            return f"This Python has no tkinter. {GET_TK}"
    if isinstance(error, ModuleNotFoundError):
        return "Check the spelling, and keep all of your own code in this one file."
    if type(error) in ADVICE:
        return ADVICE[type(error)]
    if "'NoneType'" in str(error):
        return (
            "A value here is None. Does a function that it came from lack a `return`?"
        )
    if isinstance(error, AttributeError):
        names = dir(error.obj)
    if isinstance(error, NameError | AttributeError) and error.name:
        if (meant := closest(error.name, names)) not in ("", error.name):
            return f"Did you mean `{meant}`?"
    return ""


def explain(error: BaseException, path: str, source: str = "") -> Failure:
    """Return the failure for an error that came from running the file at `path`."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return Failure(explain_syntax(error, source), line=error.lineno or 0)
    line, names = their_line(error, path)
    if isinstance(error, SystemExit):
        return Failure(ENDS, line=line)
    if isinstance(error, AttributeError) and getattr(error.obj, "__file__", "") == path:
        return Failure(f"Your file has no `{error.name}`, and the checks need it.")
    said = f"{type(error).__name__}: {str(error)[:300]}".rstrip(":. ")
    return Failure(f"{said}. {advice_on(error, names)}".strip(), line=line)
