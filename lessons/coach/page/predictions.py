"""A reader's answer to a page's question, and whether it is right."""

import ast
import re
from contextlib import suppress
from dataclasses import dataclass, field

from coach.course import Lesson
from coach.page.atoms import atoms_in
from coach.page.boards import Cell, cells_of
from coach.page.questions import Question, answer
from coach.page.typed_answers import NO_ANSWER, Wanted, ask_again, is_giving_up
from coach.work import facts
from coach.work.facts import Fact
from coach.work.history import fingerprint

CLASS_NAME = re.compile(r"\b[A-Z]\w*(?=\()")  # as in Piece(row=2)
NO_LITERAL = ValueError, SyntaxError, TypeError, RecursionError, MemoryError


@dataclass
class Guess:
    cells: set[Cell] = field(default_factory=set)
    typed: dict[str, str] = field(default_factory=dict)  # by the call that it is for
    is_given: bool = False
    not_taken: str = ""  # why not, when they last tried to give it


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


def wanted_for(value: str) -> Wanted:
    """Return what must be typed for a value, which is given as Python shows it."""
    text = CLASS_NAME.sub("", value)
    with suppress(*NO_LITERAL):
        if isinstance(literal := ast.literal_eval(text), set):
            return Wanted((frozenset(literal),), text)
    return Wanted((tuple(atoms_in(text, {})),), text)


def is_same_value(typed: str, value: str) -> bool:
    """Forgive spaces, capitals, brackets, quotes, and the names of fields."""
    typed, wanted = CLASS_NAME.sub("", typed), wanted_for(value)
    with suppress(*NO_LITERAL):  # a set may be inside it
        if ast.literal_eval(typed.strip()) == ast.literal_eval(wanted.text):
            return True
    return wanted.is_right(typed)


def why_not_taken(question: Question | None, guess: Guess) -> str:
    """Return what to say to a guess that is no answer yet, or "" if it is one."""
    if is_blank(question, guess):
        return NO_ANSWER
    if not question or not question.typed("ask"):
        return ""
    for call, value in answer(question).values:
        typed, wanted = guess.typed[call], wanted_for(value)
        if is_same_value(typed, value) or is_giving_up(typed):
            continue
        if wanted.wrong_answer_in(CLASS_NAME.sub("", typed)) is None:
            return ask_again(typed, wanted.what_to_type())
    return ""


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
