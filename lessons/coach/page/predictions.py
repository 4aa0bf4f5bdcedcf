"""A reader's answer to a page's question, and whether it is right."""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass, field

from coach.course import Lesson
from coach.page.atoms import atoms_in, is_same, needed_for
from coach.page.boards import Cell, cells_of
from coach.page.questions import Question, answer
from coach.work import facts
from coach.work.facts import Fact
from coach.work.history import fingerprint

CLASS_NAME = re.compile(r"\b[A-Z]\w*(?=\()")  # as in Piece(row=2)


@dataclass
class Guess:
    cells: set[Cell] = field(default_factory=set)
    typed: dict[str, str] = field(default_factory=dict)  # by the call that it is for
    is_given: bool = False
    was_blank: bool = False  # when they last tried to give it


def blanks_in(question: Question | None) -> list[str]:
    """Return the calls whose values must be typed. "" stands for their own words."""
    return question.typed("ask") if question else [""]


def is_blank(question: Question | None, guess: Guess) -> bool:
    if calls := blanks_in(question):
        return not all(guess.typed.get(call, "").strip() for call in calls)
    return not guess.cells


def cells_wanted(question: Question) -> set[Cell]:
    """Return the cells that a `mark` names, or else those that change."""
    after, before = answer(question).board, cells_of(question.picture)
    if not after:
        return set()
    if question.typed("mark"):
        return after.marks.keys() & before.keys()
    left_out = "".join(question.typed("ignore"))
    now = cells_of(after.picture)
    return {
        cell
        for cell, was in before.items()
        if was != now.get(cell) and not (was in left_out and now.get(cell) == ".")
    }


def is_same_value(typed: str, value: str) -> bool:
    """Forgive spaces, capitals, brackets, quotes, and the names of fields."""
    typed, value = CLASS_NAME.sub("", typed), CLASS_NAME.sub("", value)
    wanted: object = tuple(atoms_in(value, {}))
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        literal = ast.literal_eval(value)
        if isinstance(literal, set):
            wanted = frozenset(literal)
        if ast.literal_eval(typed.strip()) == literal:  # a set may be inside it
            return True
    atoms = needed_for(wanted, atoms_in(typed, {}))
    return is_same(wanted, atoms) or (not wanted and atoms == ["none"])


def is_right(question: Question, guess: Guess) -> bool:
    values = answer(question).values
    if values:  # then they are what is asked, and the board only leads up to them
        return all(is_same_value(guess.typed[call], value) for call, value in values)
    return guess.cells == cells_wanted(question)


def as_fact(question: Question, guess: Guess, lesson: Lesson) -> Fact:
    key = str(fingerprint(f"{question.picture}{question.lines}"))
    right = is_right(question, guess)
    return Fact(
        facts.ANSWERED, lesson.number, question=facts.PAGE, key=key, right=right
    )
