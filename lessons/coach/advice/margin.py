"""Spot a function's own lines, left outside it. The file need not compile."""

import builtins
import itertools
import re
import textwrap

from coach.advice.suggestions import Suggestion, Suggestions
from coach.source.merge import is_code
from coach.source.starters import DEFINE_HERE

TOP = re.compile(r"(def|class|if __name__)\b|@")  # what belongs at the margin


def at_the_margin(source: str, number: int) -> Suggestions:
    """Look from the last `def` above a line down to that line."""
    lines = source.split("\n")
    start = max(
        (n for n, line in enumerate(lines[:number]) if TOP.match(line)), default=0
    )
    loose = [n for n in range(start + 1, number) if re.match(r"[^\s#)]", lines[n])]
    if not loose or not lines[start].startswith("def "):
        return
    first = loose[0]
    name, *variables = re.findall(r"(?:def |[(,] *)(\w+)", lines[start])
    body = "\n".join(lines[start:first])
    for targets in re.findall(r"(?m)^ +(?:for )?([\w, ]+?) (?:=|in) ", body):
        variables += re.findall(r"\w+", targets)
    its_own = "|".join([r"^return\b", *(rf"\b{each}\b" for each in variables)])
    if not any(re.search(its_own, line) for line in lines[first:number]):
        return

    line = lines[first]
    called = line.partition("(")[0]
    below = next(filter(is_code, lines[first + 1 :]), "def")
    is_alone = TOP.match(below) or DEFINE_HERE in below
    if below.startswith(" "):
        if DEFINE_HERE in line or "= def " in line:
            advice = (
                "The lines below need a `def` line here, with nothing before `def`."
            )
            yield Suggestion(first + 1, advice)
            return
        is_new = f"def {called}(" not in source and not hasattr(builtins, called)
        if is_new and re.fullmatch(r"\w+\([\w, ]*\):?", line):
            advice = "To define a function, start with `def` and end with a colon."
            yield Suggestion(first + 1, advice, f"def {line.rstrip(':')}:")
    advice = (
        f"This line is at the margin, so it is outside `{name}`. Indent it by four "
        "spaces"
    )
    if not is_alone:
        block = itertools.takewhile(lambda each: not TOP.match(each), lines[first:])
        fix = textwrap.indent("\n".join(block).rstrip(), "    ")
        yield Suggestion(first + 1, f"{advice}.", f"    {line}", sure=False)
        advice += ", with the lines below that belong to it."
        yield Suggestion(first + 1, advice, fix)
        yield Suggestion(first + 1, advice)
    elif called != name:
        yield Suggestion(first + 1, f"{advice}.", f"    {line}")
    else:
        yield Suggestion(
            first + 1,
            "This call is at the margin, so it is outside every function. Move it into "
            f"the function that should call `{name}`, and indent it there.",
        )
