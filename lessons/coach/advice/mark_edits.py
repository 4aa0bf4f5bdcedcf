"""Edits to the punctuation of a line, and to its indent."""

import keyword
import re

from coach.advice.edits import REASONS, TOKEN, Edit, Edits
from coach.advice.suggestions import halves
from coach.source.definitions import indent_of
from coach.source.merge import is_code

NOISE = "var let const int new then do end is".split()
MARKS = {
    ":": "a colon",
    ",": "a comma",
    ")": "a closing bracket",
    "]": "a closing square bracket",
    "(": "an opening bracket",
    "[": "an opening square bracket",
    "}": "a closing curly bracket",
    '"': "a quote mark",
    "'": "a quote mark",
    '""': "two more quote marks",
    "()": "a pair of brackets",
    ".": "a dot",
    " =": "an equals sign",
}
GUESSES = {" in": "the word", " *": "a times sign", " ==": "a comparison"}
ALIKE = (")]}", "([{", "\"'", ".,;:")  # marks that are taken for each other
TWO_WORDS = "A name cannot have a space in it, and two values need a comma."
BLOCKS = "A block is indented four spaces more than the line with the colon above it."


def is_name(token: str) -> bool:
    return token.isidentifier() and not keyword.iskeyword(token)


def is_value(token: str) -> bool:
    """Return True for a name, a number or some text."""
    return bool(re.match(r"""\w|["'].""", token)) and not keyword.iskeyword(token)


def separated(line: str) -> Edits:
    """Yield the line with its commas put in, if it lacks several."""
    start, bracket, rest = line.partition("(")
    tokens = TOKEN.findall(rest)
    count = 0
    for n, (first, gap, second) in enumerate(zip(tokens, tokens[1:], tokens[2:])):
        if is_value(first) and gap == " " and is_value(second):
            tokens[n] += ","
            count += 1
    if count > 1:
        fix = start + bracket + "".join(tokens)
        yield Edit(fix, "put commas between the things in the brackets")


class Marks:
    """One line's edits. Each kind is tried from the right, where most slips are."""

    def __init__(self, line: str) -> None:
        self.tokens = TOKEN.findall(line)
        backwards = reversed(list(enumerate(self.tokens)))
        self.places = [(n, token) for n, token in backwards if is_code(token)]

    def put(self, place: int, text: str, size: int = 1) -> str:
        """Return the line with `text` in place of `size` tokens."""
        return "".join([*self.tokens[:place], text, *self.tokens[place + size :]])

    def edits(self, known: set[str]) -> Edits:
        """`known` holds the names that the rest of the file uses."""
        for n, token in self.places:
            yield from self.at_a_word(n, token, known)
        for mark, name in (MARKS | GUESSES).items():
            yield from self.added(mark, name)
            if mark == ")":  # an extra mark is likelier than the lack of a rarer one
                yield from self.taken_out()
        yield from self.changed()

    def at_a_word(self, n: int, token: str, known: set[str]) -> Edits:
        after = "".join(self.tokens[n + 1 : n + 3])
        if token in "()[]" and after.startswith(token):
            what = f"take out the extra bracket `{token}`"
            yield Edit(self.put(n, ""), what, sure=False)
        for head, tail in halves(token):
            if token.isidentifier() and head in known and token not in known:
                for mark in "([":
                    what = f"add {MARKS[mark]}, `{mark}`, after `{head}`"
                    yield Edit(self.put(n, head + mark + tail), what)
        if token in NOISE:  # one of the spaces beside it goes too
            start = n if after.startswith(" ") else n - 1
            yield Edit(self.put(start, "", 2), f"take out the word `{token}`")
        second = after[1:]
        if is_name(token) and after.startswith(" ") and is_name(second):
            for joint in ", ", "_", "":
                text = token + joint + second
                yield Edit(self.put(n, text, 3), f"write `{text}`", TWO_WORDS)
            for text in token, second:
                what = f"write just `{text}`"
                yield Edit(self.put(n, text, 3), what, TWO_WORDS, sure=False)

    def added(self, mark: str, name: str) -> Edits:
        sure = mark in MARKS or (mark == " in" and "for" in self.tokens)
        what = f"add {name}, `{mark.strip()}`,"
        for place in self.places:
            n, token = place
            where = "at the end" if place == self.places[0] else f"after `{token}`"
            why = REASONS.get(mark, "")
            yield Edit(self.put(n, token + mark), f"{what} {where}", why, sure)
            if mark in "([" or (mark in "\"'" and place != self.places[-1]):
                yield Edit(self.put(n, mark + token), f"{what} before `{token}`")

    def taken_out(self) -> Edits:
        for n, token in self.places:
            if re.fullmatch(r"[^\w\"']+|[\"']", token):
                name = "bracket " if token in "()[]{}" else ""
                is_spaced = self.tokens[n - 1 : n + 2] == [" ", token, " "]
                fix = self.put(n, "", 2 if is_spaced else 1)
                yield Edit(fix, f"take out the extra {name}`{token}`")

    def changed(self) -> Edits:
        for n, token in self.places:
            if keyword.iskeyword(token):
                what = f"take out the word `{token}`"
                yield Edit(self.put(n, "", 2), what, sure=False)
            elif re.fullmatch(r"\W", token):
                for mark in ":,)]([.\"'":
                    what = f"write {MARKS[mark]}, `{mark}`, in place of `{token}`"
                    alike = any(token in kind and mark in kind for kind in ALIKE)
                    yield Edit(self.put(n, mark), what, sure=alike)


def reindented(line: str, lines: list[str]) -> Edits:
    """Yield the line at each indent that its neighbours suggest, nearest first."""
    own = indent_of(line)
    width = len(own.expandtabs(4))
    indents = {indent_of(each) for each in lines if is_code(each)}
    indents |= {each + "    " for each in indents}
    for indent in sorted(indents - {own}, key=lambda n: (abs(len(n) - width), -len(n))):
        fix = indent + line.lstrip()
        if "\t" in own + indent:
            why = "It mixes tabs with spaces."
            yield Edit(fix, "indent it like its neighbours", why)
        else:
            way = "more" if len(indent) > width else "less"
            what = f"indent it {way}, so that it starts with {len(indent)} spaces"
            yield Edit(fix, what, BLOCKS)
