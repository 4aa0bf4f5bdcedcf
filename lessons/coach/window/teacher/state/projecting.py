"""A student's file for the whole class to see, with nothing to say whose it is."""

import builtins
import keyword
import re
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from coach.classroom.names import squeezed
from coach.course import lessons
from coach.judge.checker import Checker
from coach.source.program import COMMENT, Program, comment, game_in, program_in
from coach.verdict.results import Result, TaskResult
from coach.window.teacher.state.seats import Seat

# A string, or a comment. Either may be left open, as the file need not compile.
PROSE = re.compile(
    r"""(?P<comment>\#.*)
      | (?P<long>\"\"\"|''')(?s:.*?)(?P=long)
      | "(?:\\.|[^"\\\n])*"
      | '(?:\\.|[^'\\\n])*'
    """,
    re.VERBOSE,
)
WORD = re.compile(r"\w+")
# In a word's shape, with A for a capital and a for any other letter: one of its parts.
PART = re.compile(r"A+(?!a)|A?a+|_+")
ALIAS = "someone"
LONGEST, LONGEST_LINE = 100_000, 1000  # letters; more would hold up the window


class Shown(NamedTuple):
    program: Program
    result: Result
    task: TaskResult | None  # to step through


def everybodys_words(course: str) -> set[str]:
    """Return the words that say nothing of who wrote a file: Python's and the kit's."""
    stages = " ".join(lesson.source() for lesson in lessons(course))
    return {*keyword.kwlist, *dir(builtins), *WORD.findall(stages)}


def parts_of(text: str) -> list[str]:
    """Return text cut up, as "AdaNg_2" is into "Ada", "Ng" and "_2"."""
    shape = "".join("A" if c.isupper() else "a" if c.isalpha() else "_" for c in text)
    return [text[found.start() : found.end()] for found in PART.finditer(shape)]


def without_names(
    source: str,
    names: Iterable[str],
    common: set[str],
    is_colour: Callable[[str], bool],
) -> str:
    """Return `source` with no comments and no part of `names`, on the same lines.

    It must still run as it did. So Max keeps `max`, and Rose Green keeps "green".
    """
    parts = {squeezed(part) for name in names for part in parts_of(name)}
    secrets = {part for part in parts if len(part) > 1 and part.isalpha()}
    aliases: dict[str, str] = {}

    def hide_part(part: str) -> str:
        plain = squeezed(part)
        if secrets.isdisjoint([plain, plain.removesuffix("s")]):
            return part
        return aliases.setdefault(part, f"{ALIAS}{len(aliases) or ''}")

    def hide_word(found: re.Match[str]) -> str:
        word = found[0]
        return word if word in common else "".join(map(hide_part, parts_of(word)))

    pieces, at = [], 0
    for found in PROSE.finditer(source):
        pieces.append(WORD.sub(hide_word, source[at : found.start()]))
        if not found["comment"]:
            hidden = WORD.sub(hide_word, found[0])
            is_needed = hidden != found[0] and is_colour(found[0][1:-1])
            pieces.append(found[0] if is_needed else hidden)
        at = found.end()
    pieces.append(WORD.sub(hide_word, source[at:]))
    return "\n".join(line.rstrip() for line in "".join(pieces).split("\n"))


def is_too_long(source: str) -> bool:
    return len(source) > LONGEST or max(map(len, source.split("\n"))) > LONGEST_LINE


def nameless(
    seat: Seat, classmates: list[str], is_colour: Callable[[str], bool]
) -> Program:
    """Return a seat's program, as if it were in a folder that is nobody's."""
    program = program_in(seat.source, seat.path)
    if seat.marked:
        program = seat.marked.file.program
    names = [*seat.names, program.name, *classmates]
    common = everybodys_words(game_in(program))
    lines = without_names(seat.source, names, common, is_colour).split("\n")
    if program.game and (found := COMMENT.search(seat.source)):
        lines[seat.source.count("\n", 0, found.start())] = comment(program.lesson)
    path = Path(tempfile.gettempdir(), "gridcade-nobody", "game.py").absolute()
    return Program(path, "\n".join(lines), program.game, program.number)


def check_for_showing(checker: Checker, program: Program, task: str) -> Shown:
    """Choose the task that fails, or else the one in hand, or else the last."""
    result = checker.check(program)
    if result.problem or not program.kind.can_step:
        return Shown(program, result, None)
    tasks = result.tasks_of(program.lesson)
    in_hand = [each for each in tasks if each.task.name == task]
    failing = result.failing(task) or result.stuck
    return Shown(program, result, failing or (in_hand or tasks)[-1])
