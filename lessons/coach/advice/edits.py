"""A small change to a line that Python cannot read, and the line's tokens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TOKEN = re.compile(r"""#.*|"[^"]*"|'[^']*'|\d+\.\d+|\w+|\s+|[-+*/<>=!&|]+|.""")
# What to say when an edit puts one of these in.
REASONS = {
    "elif": "`else` takes no test. For another test, Python's word is `elif`.",
    "else": "`elif` needs a test. For everything that is left, use `else`.",
    "==": "A single `=` stores a value, and two compare.",
    ":": "A line that opens a block ends with a colon.",
}


class Edit(NamedTuple):
    fix: str  # the whole line, changed
    what: str  # the words that end "It can if you", with no full stop
    why: str = ""
    sure: bool = True  # it undoes a well-known mistake, and is not a blind try


Edits = Iterator[Edit]
