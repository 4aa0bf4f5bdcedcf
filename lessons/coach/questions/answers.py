"""Judge an answer by what it means, however it is spaced, quoted or bracketed."""

import re

from coach.page.atoms import AS_TYPED
from coach.page.typed_answers import Wanted, ask_again, is_giving_up
from coach.questions.question import CELLS, LINE, VALUE, Marked, Question

LONGEST = 2000  # characters
RIGHT = Marked(True, "")
EACH_CELL = "Type each cell as (row, column), all on one line."


def without_names(question: Question, text: str) -> str:
    """Return an answer that says the question's names back, as its values in order.

    For `pet.row` and `pet.column`, "column is 7, pet.row = 4" gives 4 and then 7.
    """
    places: dict[str, int] = {}
    for place, name in enumerate(re.findall(r"`(.*?)`", question.words)):
        places |= {name: place, name.rpartition(".")[2]: place}
    if len(question.key.value) == 1:  # a cell may have a row and a column of its own
        places = {name: 0 for name in places if name not in ("row", "column")}
    if not places:
        return text
    names = "|".join(map(re.escape, places))
    start, *rest = re.split(rf"(?<![\w.])({names})(?: *(?:is\b|=|:)| )", text)
    named = sorted(zip(rest[::2], rest[1::2]), key=lambda pair: places[pair[0]])
    return " ".join([start, *[value for _, value in named]])


def explanation(question: Question) -> str:
    """Return the right answer, and why."""
    key = question.key
    answer = key.text if question.answer_by == LINE else f"`{key.text}`"
    return " ".join(
        filter(None, [f"The answer is {answer}.", key.working, question.why])
    )


def unread(text: str, what_to_type: str) -> Marked:
    return Marked(False, ask_again(text, what_to_type), is_an_answer=False)


def wrong(question: Question, place: int = 0) -> Marked:
    """`place` is that of the first of the values that they got wrong."""
    calls = len(question.setup.calls)
    has_one_each = question.answer_by == VALUE and len(question.key.value) == calls
    return Marked(False, explanation(question), place if has_one_each else calls - 1)


def mark_line(question: Question, text: str) -> Marked:
    lines = [number for number, _ in question.listing]
    for line in lines:
        if Wanted((line,), "").is_right(text):
            return RIGHT if line in question.key.value else wrong(question)
    return unread(text, f"Type one line's number, from {lines[0]} to {lines[-1]}.")


def mark_cells(question: Question, text: str) -> Marked:
    wanted = Wanted((question.key.value,), question.key.text)
    if wanted.is_right(text):
        return RIGHT
    atoms = wanted.wrong_answer_in(text)
    if atoms is None:
        return unread(text, EACH_CELL)
    left_out = question.key.value.difference(zip(atoms[::2], atoms[1::2]))
    return wrong(question)._replace(left_out=left_out)


def mark_values(question: Question, text: str) -> Marked:
    values = question.key.value
    if len(values) == 1 and type(values[0]) is str:
        key, said = values[0].casefold(), text.strip("'\"`").casefold()
        if said in (key, key.strip()) or said.replace(" ", "") == key:
            return RIGHT
        if said and not re.search("[a-z]{2}", key):  # no word, so every mark counts
            return wrong(question)
    if question.key.text.startswith("0b") and re.fullmatch(r"[01][01 _]*", text):
        if values == (int(re.sub("[ _]", "", text), 2),):
            return RIGHT
    wanted = Wanted(values, question.key.text, question.constants)
    bare = without_names(question, text)
    if wanted.is_right(bare):
        return RIGHT
    atoms = wanted.wrong_answer_in(bare)
    if atoms is None:
        return unread(text, wanted.what_to_type())
    return wrong(question, wanted.first_wrong_in(atoms) or 0)


def mark(question: Question, typed: str) -> Marked:
    """Judge any answer but a board, which has to be run."""
    text = typed[:LONGEST].translate(AS_TYPED).strip()
    marker = {LINE: mark_line, CELLS: mark_cells, VALUE: mark_values}
    marked = marker[question.answer_by](question, text)
    return wrong(question) if is_giving_up(text) and not marked.right else marked


def board_in(typed: str, columns: int) -> str:
    """Return the picture whose rows were typed, with spaces or slashes between."""
    rows = re.findall(r"[^\s/,|;'\"`]+", typed[:LONGEST])
    if len(rows) == 1 or all(len(row) == 1 for row in rows):  # nothing marks the rows
        rows = re.findall(rf".{{1,{columns}}}", "".join(rows))
    return "\n".join(rows)
