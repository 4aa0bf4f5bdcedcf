"""Colour Python in a Text, a line at a time, whether or not it would compile."""

import builtins
import keyword
import re
import tkinter as tk
from collections.abc import Iterator
from typing import NamedTuple

from coach.window.frame.look import Look

# Each kind of word is a tag, and this is its colour in the theme.
COLOURS = {
    "keyword": "pink",
    "builtin": "blue",
    "constant": "orange",
    "number": "orange",
    "string": "green",
    "defined": "yellow",
    "comment": "purple",
    "type_hint": "faint",
}
WORD = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<string>[rRbBfFuU]{0,2}
          (?:(?P<long>\"\"\"|''') | "(?:\\.|[^"\\])*"? | '(?:\\.|[^'\\])*'?))
      | (?P<number>(?:\d|\.\d)[\w.]*)
      | (?P<name>\w+)""",
    re.VERBOSE,
)
TYPE = r"(?:[\w.|\"]| (?=\|)|(?<=\|) |\[(?:[^][]|\[(?:[^][]|\[[^][]*\])*\])*\])+"
HINT_IN_DEF = re.compile(rf"(?<=\w): {TYPE}| -> {TYPE}")
HINT_OF_NAME = re.compile(rf"\s*(\w+)(: {TYPE})(?= =|,?\s*(#|$))")
LONGEST = 1000  # characters of a line that are coloured


class Span(NamedTuple):
    kind: str
    start: int  # line[start:end] is the word
    end: int


def kind_of(name: str, before: str) -> str:
    """Return the kind of a name that comes after the text `before`, if it has one."""
    if name in ("True", "False", "None") or (name.isupper() and len(name) > 1):
        return "constant"
    if keyword.iskeyword(name):
        return "keyword"
    if before.endswith(("def ", "class ")):
        return "defined"
    return "builtin" if hasattr(builtins, name) and not before.endswith(".") else ""


def type_hints(line: str) -> Iterator[tuple[int, int]]:
    if line.lstrip().startswith(("def ", ") ->")):
        yield from (hint.span() for hint in HINT_IN_DEF.finditer(line))
    elif (hint := HINT_OF_NAME.match(line)) and not keyword.iskeyword(hint[1]):
        yield hint.span(2)


def spans(line: str, quotes: str = "") -> tuple[list[Span], str]:
    """Return what to colour, and the triple quotes that are open at the line's end.

    `quotes` are those that were open at its start.
    """
    found: list[Span] = []
    line = line[:LONGEST]
    at = start = 0
    while True:
        if quotes:
            if (end := line.find(quotes, at)) < 0:
                return [*found, Span("string", start, len(line))], quotes
            at = end + len(quotes)
            quotes = ""
            found.append(Span("string", start, at))
        if not (word := WORD.search(line, at)):
            break
        start, at = word.span()
        kind = word.lastgroup
        if kind == "name":
            kind = kind_of(word[0], line[:start])
        if word["long"]:
            quotes = word["long"]
        elif kind:
            found.append(Span(kind, start, at))
    prose = [range(a, b) for kind, a, b in found if kind in ("string", "comment")]
    for start, end in type_hints(line):
        if not any(start in columns for columns in prose):
            found.append(Span("type_hint", start, end))
    return found, ""


def coloured_line(line: str, quotes: str) -> tuple[list[tuple[str, str]], str]:
    """Return a line in pieces, each with its tag or "", and the quotes left open."""
    found, quotes = spans(line, quotes)
    pieces, at = [], 0
    for kind, start, end in sorted(found, key=lambda span: span.start):
        if start >= at:  # a word inside a type hint has no colour of its own
            pieces += [(line[at:start], ""), (line[start:end], kind)]
            at = end
    return [*pieces, (line[at:], "")], quotes


def coloured(code: str) -> Iterator[tuple[str, str]]:
    """Yield all of `code` in pieces, each with its tag or "", ready for `insert`."""
    quotes = ""
    for line in code.splitlines(keepends=True):
        pieces, quotes = coloured_line(line, quotes)
        yield from pieces


def style_tags(text: tk.Text, look: Look) -> None:
    """Give the tags their colours. Call this again when the look changes."""
    for kind, colour in COLOURS.items():
        text.tag_configure(kind, foreground=getattr(look.colours, colour))
