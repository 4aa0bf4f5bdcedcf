"""Read a typed value as its numbers and words, however a child has put it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

AS_TYPED = str.maketrans("−–“”‘’", "--\"\"''")
ATOM = re.compile(r"[^\s,;:=&/!?#()\[\]{}'\"`]+")
FILLER = "and then it is are the answer set deque row col column line times".split()
NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen "
    "fourteen fifteen sixteen seventeen eighteen nineteen twenty"
).split()
SPELLINGS = {
    **dict.fromkeys(["t", "y", "yes"], "true"),
    **dict.fromkeys(["f", "n", "no"], "false"),
    **dict.fromkeys(["nothing", "empty"], "none"),
    **{word: str(number) for number, word in enumerate(NUMBERS)},
    "once": "1",
    "twice": "2",
}
# Other ways to write the same thing, each with the way in which it is read.
REWRITES = {
    r"\b\w+ *=|\b(line|row|col|column)(?=\d)|-?>": " ",  # x = 5, line57, up -> left
    r"(-|\bminus|\bnegative) +(?=\d)": "-",
    r"(?<=[\w)\]'\"])\.(?!\S)": "",  # a full stop
}
ROW, COLUMN = r"(?<![a-z])r(?:ow)?\W*?(-?\d+)", r"(?<![a-z])c(?:ol|olumn)?\W*?(-?\d+)"
COLUMN_FIRST = re.compile(rf"{COLUMN}\W*(?:and )?{ROW}")

Atom = str | float


def atoms_of(value: Any) -> Iterator[Atom]:
    """Yield the numbers and words of a value, without its brackets."""
    if type(value) is frozenset:
        value = tuple(sorted(value))
    if type(value) is tuple:
        for item in value:
            yield from atoms_of(item)
    elif type(value) in (int, float):
        yield value
    else:
        yield from atoms_in(str(value), {})


def words_in(typed: str) -> list[str]:
    text = typed.translate(AS_TYPED).casefold()
    if re.search(COLUMN, re.split(ROW, text)[0]):
        text = COLUMN_FIRST.sub(r" \2 \1 ", text)
    for pattern, plainly in REWRITES.items():
        text = re.sub(pattern, plainly, text)
    if re.fullmatch("[tf]+", text.strip()):  # a letter for each True or False
        return list(text.strip())
    return ATOM.findall(text)


def atoms_in(text: str, constants: Mapping[str, Any]) -> Iterator[Atom]:
    """Yield the numbers and words that were typed. A constant gives its value."""
    for typed in words_in(text):
        word = SPELLINGS.get(typed, typed)
        if word.upper() in constants:
            yield from atoms_of(constants[word.upper()])
        elif re.fullmatch(r"0b_?[01]+(_[01]+)*", word):
            yield int(word, 2)
        elif re.fullmatch(r"[-+]?\d{1,20}(\.\d*)?|-?\.\d+", word):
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
