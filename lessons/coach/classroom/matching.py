"""Find who on the roster a whole name or an id stands for, and suggest who else might.

Part of a name never says whose a file is. It can only suggest, or raise a doubt.
"""

import difflib
import re
from collections import Counter, defaultdict
from itertools import dropwhile

from coach.classroom.downloads import FOLDER, Account
from coach.classroom.file_types import PYTHON
from coach.classroom.gather import Place
from coach.classroom.names import LONGEST_NAME, squeezed, words_of
from coach.classroom.roster import Person, Roster
from coach.course import COURSES, PROJECTS

AND = re.compile(r"[;&+/]|(?<![^\W_])(?:and|with)(?![^\W_])", re.I)
NEW_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])")  # as in AdaNgSnake
ALIKE = 0.65  # enough for Tom and Thomas
MOST_SUGGESTIONS = 3

People = frozenset[Person]
NO_ONE = People()


def words_in(text: str) -> list[str]:
    return words_of(NEW_WORD.sub(" ", text))


def unexplained(place: Place, signed: str) -> set[str]:
    """Return the words in a path that are neither the kit's nor in the signed name."""
    known = " ".join([*COURSES, *PROJECTS, "project gridcade work hand in zip", signed])
    words = set(words_in(PYTHON.sub("", str(place)))) - set(words_in(known))
    return {word for word in words if len(word) > 1 and word.isalpha()}


def beyond_doubt(mentions: list[People]) -> People:
    return NO_ONE.union(*(people for people in mentions if len(people) == 1))


class Matcher:
    """A mention is a whole name or an id, given as all the people whom it fits."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.called: dict[str, People] = defaultdict(People)
        self.with_word: dict[str, People] = defaultdict(People)
        for person in roster.people:
            for spelling in filter(None, [*person.spellings, *person.ids]):
                self.called[spelling] |= {person}
            for word in [*person.words, *words_of(person.group)]:
                self.with_word[word] |= {person}
        for person in roster.people:  # a namesake's name has an id after it
            self.called[squeezed(person.name)] |= {person}

    def named_in(self, text: str) -> list[People]:
        """Return each mention in the name of a file or a folder."""
        words = words_in(text)
        mentions = []
        while words:
            for size in range(min(len(words), LONGEST_NAME), 0, -1):
                run = "".join(words[:size])
                if run in self.called and (size == 1 or not run.isdecimal()):
                    mentions.append(self.called[run])
                    break
            del words[:size]
        return mentions

    def listed_in(self, text: str) -> list[People]:
        """Return the mentions in "Ada Ng and Bo Li", or none unless it has no more."""
        by_and = AND.split(text)
        by_comma = [name for piece in by_and for name in piece.split(",")]
        for pieces in ([text], by_and, by_comma):
            names = [squeezed(piece) for piece in pieces if squeezed(piece)]
            if all(name in self.called for name in names):
                return [self.called[name] for name in names]
        return []

    def holders(self, account: Account, has_namesake: bool) -> People:
        """Return whose an account is, by its id or else its name. It may be a group."""
        people = self.roster.people
        name = squeezed(account.name)
        if account.system == FOLDER:
            return self.holder_of_folder(Place(account.id), account.name)
        if group := People(p for p in people if p.group and squeezed(p.group) == name):
            return group
        if account.system == self.roster.system and account.name != "anon":
            return People(p for p in people if p.account == account.id)
        found = self.called.get(name, NO_ONE)
        by_id = People(p for p in found if account.id in p.ids)
        if by_id or has_namesake:
            found = by_id
        return found if len(found) == 1 else NO_ONE

    def holder_of_folder(self, place: Place, typed: str) -> People:
        """A login may only happen to spell a classmate's name, as annlee does."""
        found = NO_ONE.union(*self.in_path(place))
        if len(found) != 1 or self.points_elsewhere(place, found):
            return NO_ONE
        (person,) = found
        is_by_id = any(squeezed(part) in person.ids for part in place.parts)
        called = beyond_doubt(self.listed_in(typed))
        return found if is_by_id or not called or person in called else NO_ONE

    def points_elsewhere(self, place: Place, named: People) -> bool:
        """Return True if a path goes on from those `named` to another's name.

        A folder above theirs may be called anything, such as "Mr Green's class".
        """
        parts = dropwhile(lambda part: not self.named_in(part), place.parts)
        words = unexplained(Place(*parts), " ".join(each.name for each in named))
        hints = [self.with_word[word] for word in words if word in self.with_word]
        return any(people.isdisjoint(named) for people in hints)

    def in_path(self, place: Place) -> list[People]:
        """Return who is named beyond doubt in each part of a path."""
        return [beyond_doubt(self.named_in(part)) for part in place.parts]

    def could_be(self, word: str) -> People:
        """Return everybody with a name that is `word`, or that it is short for."""
        names = [word]
        if len(word) > 2:
            names = [name for name in self.with_word if name.startswith(word)]
        return NO_ONE.union(*(self.with_word.get(name, NO_ONE) for name in names))

    def owners(self, place: Place, signed: str) -> tuple[People, People]:
        """Return whose own a file is, and all who share it. In any doubt, nobody."""
        signers = self.listed_in(signed)
        sources = [beyond_doubt(signers), *self.in_path(place)]
        everyone = NO_ONE.union(*sources)
        names = " ".join(person.name for person in everyone)
        others = [self.could_be(word) for word in unexplained(place, names)]
        if not signed:
            others = self.named_in(str(place))
            if self.points_elsewhere(place, everyone):
                return NO_ONE, NO_ONE
        hints_at_another = any(
            people and people.isdisjoint(everyone) for people in signers + others
        )
        strange_words = set(words_of(signed)) - set(words_of(names))
        is_signed_by_another = strange_words and not signers
        if everyone not in sources or hints_at_another or is_signed_by_another:
            return NO_ONE, NO_ONE
        own = beyond_doubt(sources)
        return own if len(own) == 1 else NO_ONE, everyone

    def named_and_left(self, text: str) -> tuple[People, set[str]]:
        """Return everybody whose whole name is in `text`, and its other words."""
        named = NO_ONE.union(*self.named_in(text))
        return named, unexplained(Place(text), " ".join(each.name for each in named))

    def hinted_at(self, text: str) -> People:
        named, left = self.named_and_left(text)
        return named.union(*map(self.could_be, left))

    def likely(self, text: str) -> list[Person]:
        """Return those whose names are most like the words of `text`, best first."""
        named, left = self.named_and_left(text)
        scores = Counter(dict.fromkeys(named, 4))
        for word in left:
            alike = difflib.get_close_matches(word, self.with_word, cutoff=ALIKE)
            scores.update(NO_ONE.union(*(self.with_word[each] for each in alike)))
            scores.update(dict.fromkeys(self.could_be(word), 2))
        ranked = sorted(scores, key=lambda person: (-scores[person], person.name))
        return ranked[:MOST_SUGGESTIONS]

    def suggestions(self, where: str, signed: str) -> list[str]:
        """Return some answers to "Whose is this?", best first. One may be a pair."""
        names = [person.name for person in self.likely(f"{where} {signed}")]
        each_signer = [self.likely(piece) for piece in AND.split(signed)]
        if len(each_signer) > 1 and all(each_signer):
            names.insert(0, " and ".join(people[0].name for people in each_signer))
        return names
