"""Judge an answer by what it means, however it is spaced, quoted or bracketed."""

import re

from coach.page.atoms import AS_TYPED, atoms_in, atoms_of, is_same, needed_for
from coach.questions.question import CELLS, LINE, VALUE, Marked, Question

LONGEST = 2000  # characters
EMPTY: tuple[list[str], ...] = ([], ["none"])


def first_wrong(question: Question, text: str) -> int | None:
    """Return the place of the first of the values that is wrong, if any is."""
    values = question.key.value
    if len(values) == 1 and type(values[0]) is str:
        wanted = values[0].casefold()
        if text.strip("'\"`").casefold() in (wanted, wanted.strip()):
            return None
        if not re.search("[a-z]{2}", wanted):  # it is no word, so every mark counts
            return 0
    if question.key.text.startswith("0b") and re.fullmatch(r"[01 _]+", text):
        if values == (int("0" + re.sub("[ _]", "", text), 2),):
            return None
    # They may say the question's names back, as in "food[2].row is 7".
    for name in re.findall(r"`(.*?)`", question.words):
        text = re.sub(rf"(?<!\w){re.escape(name)} *(is\b|=|:)", " ", text)
    words = {str(atom).upper() for atom in atoms_of(values)}
    constants = {n: v for n, v in question.constants.items() if n not in words}
    typed = needed_for(values, atoms_in(text, constants))
    for place, value in enumerate(values):
        is_last = place == len(values) - 1
        size = len(typed) if is_last else len(list(atoms_of(value)))
        mine, typed = typed[:size], typed[size:]
        is_empty = value in ((), frozenset()) and mine in EMPTY
        if not is_empty and not is_same(value, mine):
            return place
    return None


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
    atoms = needed_for(question.key.value, atoms_in(text, {}))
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
    marked = Marked(False, explanation(question), call)
    if question.answer_by == CELLS:
        theirs = zip(atoms[::2], atoms[1::2])
        marked = marked._replace(left_out=question.key.value.difference(theirs))
    return marked


def board_in(typed: str) -> str:
    """Return the picture whose rows were typed, with spaces or slashes between."""
    return "\n".join(re.findall(r"[^\s/,|;'\"]+", typed[:LONGEST]))
