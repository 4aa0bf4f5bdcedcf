"""Tell a right answer from a wrong one, and both from text that is no answer at all.

What is typed is read in the light of what is wanted. For a cell, `4-7` is row 4 and
column 7. For one number it is neither right nor wrong, so it is asked for again.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from coach.advice.keys import is_one_slip
from coach.page.atoms import AS_TYPED, Atom, atoms_in, atoms_of, is_same

NO_ANSWER = "Give an answer first. A guess is fine."
UNREAD = "That cannot be read as an answer, so it does not count."
GIVING_UP = re.compile(r"(i )?(have )?(no idea|do ?n.?t know|dunno|idk|pass|skip)\W*")
SOMETHING = re.compile(r"\w|[(\[{] *[)\]}]")
EMPTY: tuple[list[Atom], ...] = ([], ["none"])
# The letters by which a pattern describes an answer, one for each atom.
NUMBER, TRUTH, NONE, WORD = "n", "t", "o", "w"
LETTERS: dict[Atom, str] = {"true": TRUTH, "false": TRUTH, "none": NONE}
SHORTEST_MISSPELT = 4  # letters. In a shorter word, one slip may make another word.


def letter_for(atom: Atom) -> str:
    return LETTERS.get(atom, WORD if isinstance(atom, str) else NUMBER)


def letters_for(atoms: list[Atom]) -> str:
    return "".join(map(letter_for, atoms))


def is_giving_up(text: str) -> bool:
    return bool(GIVING_UP.fullmatch(text.strip().casefold()))


class Wanted(NamedTuple):
    """The values that a question asks for, in order."""

    values: tuple[Any, ...]
    text: str  # as they are shown. Only this tells a list of two numbers from a cell.
    constants: Mapping[str, Any] = {}  # names that may be typed for their values

    @property
    def atoms(self) -> list[Atom]:
        return list(atoms_of(self.values))

    @property
    def has_a_list(self) -> bool:
        has_a_set = any(type(value) is frozenset for value in self.values)
        return has_a_set or "[" in self.text

    def pattern_for(self, value: Any) -> str:
        """Return a pattern for the letters of all answers of a value's form."""
        letters = letters_for(list(atoms_of(value)))
        if not letters or letters == NONE:  # any value might have been in its place
            return f"[{NUMBER}{TRUTH}{NONE}]*"
        if self.has_a_list and type(value) in (tuple, frozenset):
            items = {letters_for(list(atoms_of(item))) for item in value}
            return f"(({'|'.join(items)})*|{NONE})"
        if letters == NUMBER:
            return NUMBER
        return f"({re.sub(f'{WORD}+', WORD + '{1,3}', letters)}|{NONE})"

    def spellings(self, text: str) -> Iterator[str]:
        """Yield some text, and each other way to punctuate it that suits the values."""
        yield text
        numbers = [atom for atom in self.atoms if not isinstance(atom, str)]
        if len(self.atoms) == 1:
            yield re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)  # 1,000
            if any(number % 1 for number in numbers):
                yield re.sub(r"(?<=\d),(?=\d)", ".", text)  # 22,4
        text = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)|[|\\]", " ", text)  # 4x7, 3rd
        text = re.sub(r"(?<=[a-z)])[-.](?=[a-z(])", " ", text)  # up-left
        if len(self.atoms) > 1:
            if all(number >= 0 for number in numbers):  # or a dash may be a minus
                text = re.sub(r"(?<=[\w)])(-| - )", " ", text)
            if not any(number % 1 for number in numbers):
                text = text.replace(".", " ")
            if re.fullmatch(r"\W*(\d+|\d\d(\W+\d\d)+)\W*", text):  # 101, or 12 03
                yield re.sub(r"(?<=\d)(?=\d)", " ", text)
        yield text

    def respelt(self, typed: re.Match[str]) -> str:
        """Return a word, or the word that it is a slip for."""
        words = [atom for atom in self.atoms if isinstance(atom, str)]
        pairs = [n.lower() for n, v in self.constants.items() if type(v) is tuple]
        known = [*words, *pairs, "true", "false"]
        if typed[0] == "".join(words):  # hotpink
            return " ".join(words)
        if typed[0] not in known:
            for word in known:
                if len(word) >= SHORTEST_MISSPELT and is_one_slip(typed[0], word):
                    return word
        return typed[0]

    def readings(self, typed: str) -> Iterator[list[Atom]]:
        """Yield the atoms that some text could stand for."""
        text = typed.translate(AS_TYPED).casefold()
        if not SOMETHING.search(text):
            return
        wanted = self.atoms
        constants = {n: v for n, v in self.constants.items() if n.lower() not in wanted}
        for spelling in self.spellings(re.sub(r"[a-z_]+", self.respelt, text)):
            atoms = list(atoms_in(spelling, constants))
            for place, (atom, meant) in enumerate(zip(atoms, wanted)):
                if letter_for(meant) == TRUTH and atom in (0, 1):
                    atoms[place] = "true" if atom else "false"
            yield atoms

    def first_wrong_in(self, atoms: list[Atom]) -> int | None:
        if set(letters_for(self.atoms)) == {NUMBER}:  # words round numbers are padding
            atoms = [atom for atom in atoms if letter_for(atom) == NUMBER]
        for place, value in enumerate(self.values):
            is_last = place == len(self.values) - 1
            size = len(atoms) if is_last else len(list(atoms_of(value)))
            mine, atoms = atoms[:size], atoms[size:]
            is_empty = value in ((), frozenset()) and mine in EMPTY
            if not is_empty and not is_same(value, mine):
                return place
        return None

    def is_right(self, typed: str) -> bool:
        return None in map(self.first_wrong_in, self.readings(typed))

    def wrong_answer_in(self, typed: str) -> list[Atom] | None:
        """Return the atoms of text that is not right, or None if it is no answer."""
        wanted = self.atoms
        pattern = "".join(map(self.pattern_for, self.values))
        for atoms in self.readings(typed):
            bare = [
                each for each in atoms if letter_for(each) != WORD or each in wanted
            ]
            if self.first_wrong_in(bare) is None:
                return None  # it may be "certainly True", or "not True"
            # In a list, a strange word may have been meant for an item.
            if WORD not in pattern and not self.has_a_list:
                atoms = bare
            if re.fullmatch(pattern, letters_for(atoms)):
                return atoms
        return None

    def what_to_type(self) -> str:
        """Say what form an answer has. That must not tell None from a cell, say."""
        count = len(self.values)
        forms = {self.pattern_for(value) for value in self.values}
        in_order = "in order, with commas between them"
        if forms == {NUMBER}:
            return (
                f"Type {count} numbers, {in_order}."
                if count > 1
                else "Type one number."
            )
        if forms == {self.pattern_for(True)}:
            each = f" for each of the {count}, {in_order}" if count > 1 else ""
            return f"Type True or False{each}."
        what = f"{count} values, {in_order}" if count > 1 else "just the value"
        return (
            f"Type {what}. Write a word in full, a cell as `(row, column)`, and an "
            "empty list as `[]`."
        )


def ask_again(typed: str, what_to_type: str) -> str:
    return f"{UNREAD if typed.strip() else NO_ANSWER} {what_to_type}"
