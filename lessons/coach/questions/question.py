"""A question and its key, as plain data. Code in its words is between backticks."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from coach.page.boards import Cell
from coach.questions.ideas import Setup

# How a question is answered.
CELLS, VALUE, LINE, BOARD = "cells", "value", "line", "board"


class Key(NamedTuple):
    """The right answer, as a run has just given it."""

    # For CELLS and LINE, a frozenset. For BOARD, one picture that would do.
    # For VALUE, a tuple with an item for each thing that is asked.
    value: Any
    text: str
    working: str = ""  # how it comes about in this run


class Stop(NamedTuple):
    """A moment in a run: when a line has just run for the `visit`th time."""

    line: int
    visit: int = 1


class Question(NamedTuple):
    kind: str
    game: str
    lesson: int
    task: str
    idea: str
    why: str  # the idea, in a sentence or two
    setup: Setup  # its board is `setup.picture`, and its calls are `setup.calls`
    code: str  # the function as it is shown, with any planted bug
    first_line: int  # of the function, in the file
    helpers: Sequence[str]  # what the functions that it calls do
    facts: Sequence[str]  # what the names that it uses hold at the start
    constants: Mapping[str, Any]  # names that an answer may use for their values
    then: str = ""  # what happens after the calls, if time goes by
    caption: str = ""  # for its board, where that is drawn
    on_blank: bool = False  # cells are picked on an empty board, beside its own
    timers: int = 0  # how often a timer makes the call again, in that time
    lead: str = ""  # to be read before the code
    words: str = ""  # the question itself
    answer_by: str = VALUE
    marked: int = 0  # the line to point at, if there is one
    compared: Sequence[tuple[str, Key]] = ()  # right and wrong results, with titles
    key: Key = Key(None, "")
    stop: Stop | None = None  # the moment that matters, if not the end of a call

    @property
    def listing(self) -> list[tuple[int, str]]:
        """Each line of the function, with its number."""
        return list(enumerate(self.code.split("\n"), start=self.first_line))

    @property
    def name(self) -> str:
        """A few letters that tell it from other questions, and give nothing away."""
        setup = self.setup
        shown = [self.code, setup.picture, self.words, self.then, *setup.calls]
        return f"{zlib.crc32(' '.join([*shown, *self.facts]).encode()):08x}"

    def repeats(self, other: "Question") -> bool:
        """Return True if whoever has seen `other` knows this one's answer."""
        if self.name == other.name:
            return True
        if (self.task, self.kind) != (other.task, other.kind):
            return False
        # An answer is explained with all else that its line does in that run.
        if self.marked and (self.setup, self.marked) == (other.setup, other.marked):
            return True
        return self.key.text == other.key.text


class Wish(NamedTuple):
    """A question that is wanted. Not every function lends itself to every kind."""

    lesson: int
    idea: str
    kind: str


class Order(NamedTuple):
    """Asks for a question: the first of these wishes that can be met."""

    wishes: Sequence[Wish]
    seed: str
    asked: Sequence[Question] = ()  # these must not come again, nor their answers


class Marked(NamedTuple):
    """An answer, judged."""

    right: bool
    says: str  # after a wrong answer: the right one, and why
    call: int = 0  # the first of the question's calls that they were wrong about
    left_out: frozenset[Cell] = frozenset()  # cells of the answer that they missed
    is_an_answer: bool = True  # if not, it counts for nothing, and `says` what to type
