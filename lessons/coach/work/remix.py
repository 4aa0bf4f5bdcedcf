"""Make a remix: a named copy of a student's game, which has no checks."""

import unicodedata

from coach.source.program import (
    COMMENT,
    REMIX,
    TITLE_LINE,
    TITLE_START,
    Program,
    Refusal,
    game_in,
    labelled,
    program_in,
)
from coach.work import history
from coach.work.facts.latest import one_line
from coach.work.folder import file_of
from coach.work.moves import record
from coach.work.saving import write

MAX_NAME = 40


def slug(name: str) -> str:
    """Return a name's words, in any alphabet, with hyphens for all that is between."""
    letters = [
        each if unicodedata.category(each)[0] in "LMN" or each == "_" else " "
        for each in unicodedata.normalize("NFC", name)
    ]
    return "-".join("".join(letters).split())


def make_remix(program: Program, name: str) -> Program:
    """Save a copy of `program` beside it. It replaces nothing."""
    title = one_line(name, len(name))
    name = slug(name)
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"A remix needs a name of 1 to {MAX_NAME} letters or digits.")
    if not program.kind.is_a_game:
        raise Refusal("A remix is a copy of a game, and this file holds tests.")
    work = program.path.parent
    path = file_of(f"{REMIX}{name}", work)
    if path.name.casefold() in [each.name.casefold() for each in work.glob("*")]:
        raise Refusal(f"You have a remix called {name} already. Choose another name.")
    source = labelled(program.source, f"{game_in(program)}, remix {name}")
    source = TITLE_LINE.sub("", source)  # it may be a remix of a remix
    if title != name.replace("-", " "):
        line = f"\n{TITLE_START}{title}"
        source = COMMENT.sub(lambda comment: comment[0] + line, source, count=1)
    write(path, source)
    record(remix := program_in(source, path), history.STARTED)
    return remix
