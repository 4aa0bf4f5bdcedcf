"""Judge an answer by what it means, however it is spaced, quoted or bracketed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from coach.questions.question import CELLS, LINE, VALUE, Marked, Question

LONGEST = 2000  # characters
AS_TYPED = str.maketrans("−–“”‘’", "--\"\"''")
ATOM = re.compile(r"[^\s,;()\[\]{}'\"`]+")
FILLER = {"and", "then", "set", "deque", "row", "column", "line", "times", "="}
SPELLINGS = {"t": "true", "yes": "true", "f": "false", "no": "false", "twice": "2"}
EMPTY: tuple[list[str], ...] = ([], ["none"], ["nothing"], ["empty"])

Atom = str | float


def atoms_of(value: Any) -> Iterator[Atom]:
    """Yield the numbers and words of a value, without its brackets."""
    if type(value) in (tuple, frozenset):
        for item in sorted(value) if type(value) is frozenset else value:
            yield from atoms_of(item)
    elif type(value) in (int, float):
        yield value
    else:
        yield from atoms_in(str(value), {})


def atoms_in(text: str, constants: Mapping[str, Any]) -> Iterator[Atom]:
    """Yield the numbers and words that were typed. A constant gives its value."""
    for typed in ATOM.findall(re.sub(r"- +(?=\d)", "-", text).casefold()):
        word = typed.rstrip(".") if re.fullmatch(r"\w+\.", typed) else typed
        word = SPELLINGS.get(word, word)
        if word.upper() in constants:
            yield from atoms_of(constants[word.upper()])
        elif re.fullmatch(r"0b_?[01]+(_[01]+)*", word):
            yield int(word, 2)
        elif re.fullmatch(r"-?\d{1,20}(\.\d*)?|-?\.\d+", word):
            yield round(float(word), 6)
        elif word not in FILLER:
            yield word


def is_same(value: Any, typed: list[Atom]) -> bool:
    """Return True if these atoms are a value's. A set's items may be in any order."""
    expected = list(atoms_of(value))
    if type(value) is not frozenset or not value:
        return typed == expected
    size = len(expected) // len(value)
    items = {tuple(typed[at : at + size]) for at in range(0, len(typed), size)}
    return items == {tuple(atoms_of(item)) for item in value}


def first_wrong(question: Question, text: str) -> int | None:
    """Return the place of the first of the values that is wrong, if any is."""
    values = question.key.value
    if len(values) == 1 and type(values[0]) is str:  # its spaces may be the point
        return None if text.strip("'\"`").casefold() in same_text(values[0]) else 0
    if question.key.text.startswith("0b") and re.fullmatch(r"[01 _]+", text):
        if values == (int("0" + re.sub("[ _]", "", text), 2),):
            return None
    words = {str(atom).upper() for atom in atoms_of(values)}
    constants = {n: v for n, v in question.constants.items() if n not in words}
    typed = list(atoms_in(text, constants))
    for place, value in enumerate(values):
        is_last = place == len(values) - 1
        size = len(typed) if is_last else len(list(atoms_of(value)))
        mine, typed = typed[:size], typed[size:]
        is_empty = value in ((), frozenset()) and mine in EMPTY
        if not is_empty and not is_same(value, mine):
            return place
    return None


def same_text(value: str) -> set[str]:
    return {value.casefold(), value.casefold().strip()}


def explanation(question: Question) -> str:
    """Return the right answer, and why."""
    key = question.key
    answer = key.text if question.answer_by == LINE else f"`{key.text}`"
    return " ".join(
        filter(None, [f"The answer is {answer}.", key.working, question.why])
    )


def mark(question: Question, typed: str) -> Marked:
    """Judge any answer but a board, which has to be run."""
    text = typed[:LONGEST].translate(AS_TYPED).strip()
    atoms = list(atoms_in(text, {}))
    call = 0
    if question.answer_by == CELLS:
        right = is_same(question.key.value, atoms)
    elif question.answer_by == LINE:
        right = len(atoms) == 1 and atoms[0] in question.key.value
    else:
        place = first_wrong(question, text)
        right = place is None and bool(text)
        call = place or 0
    if right:
        return Marked(True, "")
    has_one_each = len(question.key.value) == len(question.setup.calls)
    if question.answer_by != VALUE or not has_one_each:
        call = len(question.setup.calls) - 1
    return Marked(False, explanation(question), call)


def board_in(typed: str) -> str:
    """Return the picture whose rows were typed, with spaces or slashes between."""
    return "\n".join(re.findall(r"[^\s/,|;'\"]+", typed[:LONGEST]))
