"""Undo one slip of the fingers in a line: a key missed, doubled or out of turn."""

import builtins
import itertools
import keyword
import re
from collections import Counter
from os.path import commonprefix

from coach.advice.edits import REASONS, TOKEN, Edit, Edits
from coach.source.definitions import indent_of

MARKS = {
    ":": "a colon",
    ")": "a closing bracket",
    "]": "a closing square bracket",
    "}": "a closing curly bracket",
    ",": "a comma",
    '"': "a quote mark",
    "'": "a quote mark",
    '""': "two more quote marks",
    "(": "an opening bracket",
    "[": "an opening square bracket",
    "{": "an opening curly bracket",
    ".": "a dot",
    "=": "an equals sign",
    "= ": "an equals sign",
    " ": "a space",
    "()": "a pair of brackets",
}
BLOCKS = "A block is indented four spaces more than the line with the colon above it."
DOCSTRING = 'A docstring starts and ends with three quote marks, `"""`.'
WORD = re.compile(r"[^\W\d]\w*")
PYTHONS_WORDS = {*keyword.kwlist, *dir(builtins), *dir(list), *dir(set), *dir(dict)}


def is_one_slip(typed: str, meant: str) -> bool:
    """Return True if a key was missed or added, or only order or capitals differ."""
    start = len(commonprefix([typed, meant]))
    typed, meant = typed[start:], meant[start:]
    end = len(commonprefix([typed[::-1], meant[::-1]]))
    typed, meant = typed[: len(typed) - end], meant[: len(meant) - end]
    if len(typed + meant) <= 1:
        return typed != meant
    return typed.lower() == meant.lower() or (len(typed) == 2 and typed == meant[::-1])


def pairs_in(line: str) -> list[tuple[str, str]]:
    """Return each two tokens that stand side by side."""
    return list(itertools.pairwise(["", *TOKEN.findall(line.strip()), ""]))


class Habits:
    """How a file is written. A repair that makes a line like the rest is likelier."""

    def __init__(self, source: str) -> None:
        self.words = Counter(WORD.findall(source))
        self.pairs = Counter(pairs_in(source.replace("\n", " \n")))

    def strangers(self, line: str) -> list[str]:
        """Return the words of a line of the file that no other line has."""
        own = Counter(WORD.findall(line.partition("  #")[0]))
        alone = [word for word in own if own[word] >= self.words[word]]
        return [word for word in alone if word not in PYTHONS_WORDS]

    def oddness(self, fix: str, line: str) -> int:
        """Return how unlike the rest of the file `fix` is, in place of `line`."""
        own = Counter(pairs_in(line))
        odd = [pair for pair in pairs_in(fix) if self.pairs[pair] <= own[pair]]
        new = [word for word in WORD.findall(fix) if word not in PYTHONS_WORDS]
        new = [word for word in new if self.words[word] <= line.count(word)]
        return len(odd) + 2 * len(new)

    def rejoined(self, line: str) -> Edits:
        """Yield the line with two words made into a name that the file has."""
        for first, second in re.findall(r"\b(?=(\w+) (\w+))", line):
            if (name := f"{first}_{second}") in self.words:
                fix = line.replace(f"{first} {second}", name)
                yield Edit(fix, f"write `{name}`", "A name cannot have a space in it.")

    def respelt(self, line: str) -> Edits:
        """Yield the line with a stranger changed to a word that is known."""
        if first := re.match(r"( *)(\w+)( .*:)$", line):  # `or` may be a slip for `for`
            is_a_stranger = first[2] in self.strangers(line)  # the next loop has those
            for meant in "if", "elif", "for", "while":
                if is_one_slip(first[2], meant) and not is_a_stranger:
                    fix = first[1] + meant + first[3]
                    yield Edit(fix, f"start it with `{meant}`", sure=False)
        for typed in self.strangers(line):
            for meant in [*self.words, *sorted(PYTHONS_WORDS)]:
                if is_one_slip(typed, meant) and len(meant) > 1:
                    fix = re.sub(rf"\b{typed}\b", meant, line)
                    why = f"Nothing else in your file says `{typed}`."
                    if typed.lower() == meant.lower():
                        why = "Capital letters matter."
                    new = f'"{meant}"' if f'"{typed}"' in line else meant
                    yield Edit(fix, f"write `{new}`", why, sure=False)

    def repunctuated(self, line: str) -> Edits:
        """Yield the line with one mark put in, taken out or moved."""
        code = line.partition("  # ")[0].rstrip()
        strangers = self.strangers(line)
        places = {len(code)}
        for found in re.finditer(r"\w+|\S|(?<=\S) ", code):
            places.update(found.span())
            if found[0] in strangers or found[0][0].isdigit():  # it may be two
                places.update(range(*found.span()))
        for place in sorted(places, reverse=True):
            before, after = line[:place], line[place:]
            where = "at the start"
            if place == len(code):
                where = "at the end"
            elif last := re.search(r"(\w+|\S) *$", before):
                where = f"after `{last[1]}`"
            for mark, name in MARKS.items():
                if "=" in mark and after.startswith("("):
                    continue  # that would only stop a call from being made
                splits_a_number = before[-1:].isdigit() and after[:1].isdigit()
                if splits_a_number and mark != "." and ", " in code:
                    continue  # had they lost a comma, its space would be left
                what = f"add {name}, `{mark.strip() or mark}`, {where}"
                sure = mark == ":" and place == len(code)
                fix, why = before + mark + after, REASONS.get(mark, "")
                if fix.count('"""') > line.count('"""'):
                    why = DOCSTRING
                yield Edit(fix, what, why, sure)
            if place < len(code):
                yield from without_or_moved(before, after[0], after[1:], places)


def without_or_moved(before: str, key: str, after: str, places: set[int]) -> Edits:
    """Yield a line with the key between `before` and `after` gone, or elsewhere."""
    rest = before + after
    is_left_open = key in "([{" and not after.startswith(key)
    if not key.isalnum() and not is_left_open:
        name = "bracket " if key in "()[]{}" else ""
        what = "take out a space" if key == " " else f"take out the extra {name}`{key}`"
        if before.endswith(" ") and after.startswith(" "):
            yield Edit(before + after[1:], what, sure=False)
        yield Edit(rest, what, sure=False)
    if before.strip():
        swapped = before[:-1] + key + before[-1] + after
        what = f"write `{key}{before[-1]}` for `{before[-1]}{key}`"
        yield Edit(swapped, what, sure=False)
    if key == ")":
        for place in sorted(places):
            if before[:place].strip() and place < len(before):
                what = f"move a closing bracket to just after `{rest[:place].strip()}`"
                yield Edit(rest[:place] + key + rest[place:], what, sure=False)


def reindented(line: str, neighbours: list[str]) -> Edits:
    """Yield the line at each indent that its neighbours suggest, nearest first."""
    own = indent_of(line)
    width = len(own.expandtabs(4))
    indents = {indent_of(each) for each in neighbours if each.strip()}
    indents |= {each + "    " for each in indents}
    for indent in sorted(indents - {own}, key=lambda n: (abs(len(n) - width), -len(n))):
        fix = indent + line.lstrip()
        if "\t" in own + indent:
            why = "It mixes tabs with spaces."
            yield Edit(
                fix, "indent it like its neighbours", why, indent.startswith(" ")
            )
        else:
            way = "more" if len(indent) > width else "less"
            what = f"indent it {way}, so that it starts with {len(indent)} spaces"
            yield Edit(fix, what, BLOCKS, sure=False)
