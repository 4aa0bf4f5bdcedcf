"""What is recorded of how a student worked: answers, hints, challenges and pastes.

Each fact is a line of JSON in its file's history, among the versions. A copy that is
handed in carries the same lines at its end, as comments. A fact says what happened,
and never why: it costs no points. A student can edit it, as they can all their files.
"""

import json
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.source.program import Program
from coach.verdict.challenges import CLAIMED, PASSED
from coach.work.history import log_of
from coach.work.saving import CannotSave, append

# The kinds of fact. These words are stored.
ANSWERED, HINT, OPENED = "answered", "hint", "opened answer"
PASTED, ARRIVED = "pasted", "arrived"  # in the editor; saved by another program
WITHDRAWN = "challenge withdrawn"  # they took back a tick of their own
CHALLENGE_KINDS = (PASSED, CLAIMED, WITHDRAWN)
KINDS = (ANSWERED, HINT, OPENED, PASTED, ARRIVED, *CHALLENGE_KINDS)
PAGE = "page"  # the kind of question that a lesson's page asks

# What students are told. Keep it true of everything in this package.
IN_SHORT = "Your hints, answers and pastes are recorded. None of it costs points."
FOR_COMMANDS = (
    "Your file's history records your hints, your first answers to questions, your "
    "challenges, and how many lines your editor adds. Your teacher can see that. None "
    "of it costs points."
)
IN_FULL = (
    "Beside each version of your file, its history records each hint that you open, "
    "each answer that you look at, and whether your first try at a question was right. "
    "Your challenges, your last message and your game's picture are kept too.",
    "It records a block of code that you paste, or that another program saves in your "
    "file, such as IDLE or Thonny: how many lines, and in which task. Moving your own "
    "code about does not count.",
    "Your teacher sees this in what you hand in, or in your work folder if they can "
    "open it, as they can in a class. So could anyone else who can open that folder. "
    "Gridcade sends nothing anywhere.",
    "None of it costs points. It shows your teacher where you could use some help.",
)

CARRIED = "# Gridcade record: "
CARRIED_LINE = re.compile(rf"^{CARRIED}(.*)\n?", re.MULTILINE)
LAST_TIME = 2**33  # in the year 2242; a later time is damage


class Fact(NamedTuple):
    fact: str  # one of KINDS
    lesson: int
    task: str = ""  # "" if it is about no one task
    idea: str = ""  # what the question turned on
    question: str = ""  # its kind, such as "predict", or PAGE
    key: str = ""  # names a question that can be met again, so only one try counts
    right: bool = False
    level: int = 0  # of a hint, from 1
    lines: int = 0  # that were pasted, or arrived
    number: int = 0  # of a challenge, in its lesson
    time: int = 0  # `record` fills this in


def as_line(fact: Fact) -> str:
    """Return a fact as JSON, without the fields that say nothing."""
    fields = {name: value for name, value in fact._asdict().items() if value}
    return json.dumps(fields | {"lesson": fact.lesson}, separators=(",", ":"))


def from_lines(lines: Iterable[str | bytes]) -> list[Fact]:
    """Return the facts among some lines. Versions and damage are passed over."""
    found, blank = [], Fact("", 0)
    for line in lines:
        with suppress(ValueError, TypeError, RecursionError):
            entry = json.loads(line)
            fact = Fact(**{name: entry[name] for name in Fact._fields if name in entry})
            is_sound = list(map(type, fact)) == list(map(type, blank))
            if is_sound and fact.fact in KINDS and 0 <= fact.time < LAST_TIME:
                found.append(fact)
    return found


def in_log(log: bytes) -> list[Fact]:
    """Return the facts in the contents of a history, oldest first."""
    return from_lines(line for line in log.split(b"\n") if b'"fact"' in line)


def kept(path: Path) -> list[Fact]:
    """Return the facts in the history of the work file at `path`, oldest first."""
    with suppress(OSError):
        return in_log(log_of(path).read_bytes())
    return []


def carried(source: str) -> list[Fact]:
    """Return the facts that the text of a hand-in carries."""
    return from_lines(CARRIED_LINE.findall(source))


def facts_of(program: Program) -> list[Fact]:
    """Return the record of a work file or of a hand-in, oldest first."""
    return kept(program.path) or carried(program.source)


def without_record(source: str) -> str:
    """Return a hand-in's text as the student saw it."""
    return CARRIED_LINE.sub("", source)


def with_record(source: str, facts: list[Fact]) -> str:
    """Return `source` carrying these facts, in place of any that it carried."""
    source = without_record(source)
    if facts and not source.endswith("\n"):
        source += "\n"
    return source + "".join(f"{CARRIED}{as_line(fact)}\n" for fact in facts)


def is_repeat(fact: Fact, earlier: list[Fact]) -> bool:
    """Return True for a second try at a question, or a second look at some help."""
    if fact.fact in (HINT, OPENED) or fact.key:
        same = fact._replace(right=False, time=0)
        return any(each._replace(right=False, time=0) == same for each in earlier)
    return False


def record(path: Path, fact: Fact) -> None:
    """Add a fact to the history of the work file at `path`, unless it is a repeat.

    A folder that cannot be written stops nobody from learning, so this never raises.
    """
    if not is_repeat(fact, kept(path)):
        line = as_line(fact._replace(time=fact.time or round(time.time())))
        with suppress(CannotSave):
            append(log_of(path), line, under=path.parent)
