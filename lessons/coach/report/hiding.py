"""Take classmates' names out of what a student's own code says."""

import re
from itertools import pairwise, permutations

from coach.classroom.names import LONGEST_NAME, squeezed, words_of
from coach.classroom.owners import Student

WORD = re.compile(r"[^\W\d_]+")
QUOTED = re.compile(r"""#.*|"[^"]*"|'[^']*'""")


class Names:
    def __init__(self, students: list[Student]) -> None:
        names = [each.short for each in students if each.person or each.id]
        names += [h.program.name for each in students for h in each.hand_ins]
        words = [words_of(name)[:LONGEST_NAME] for name in names]
        self.words = {word for name in words for word in name if len(word) > 1}
        self.pairs = {pair for name in words for pair in permutations(name, 2)}

    def hidden(self, student: Student, said: str) -> str:
        """Hide two words of a name anywhere, and one in a comment or a string.

        Elsewhere, one word proves nothing: Max and Green are also Python.
        """
        starts = set()  # of the words that are names
        for one, other in pairwise(WORD.finditer(said)):
            if (squeezed(one[0]), squeezed(other[0])) in self.pairs:
                starts |= {one.start(), other.start()}
        for quoted in QUOTED.finditer(said):
            for word in WORD.finditer(said, *quoted.span()):
                if squeezed(word[0]) in self.words and not word[0].islower():
                    starts.add(word.start())

        def shown(word: re.Match[str]) -> str:
            is_own = squeezed(word[0]) in words_of(student.short)
            return "…" if word.start() in starts and not is_own else word[0]

        return WORD.sub(shown, said)
