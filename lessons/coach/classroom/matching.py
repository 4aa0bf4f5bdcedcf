"""Find who on the roster a file names. If it could be either of two, pick neither."""

import re
from collections import defaultdict
from typing import NamedTuple

from coach.classroom.downloads import Account
from coach.classroom.file_types import PYTHON
from coach.classroom.gather import Place
from coach.classroom.names import LONGEST_NAME, squeezed, words_of
from coach.classroom.roster import Person, Roster
from coach.course import COURSES, KIT_PROJECTS
from coach.source.program import stem_of

AND = re.compile(r"[,;&+/]|(?<![^\W_])(?:and|with)(?![^\W_])", re.I)
FILES = "|".join(map(stem_of, [*KIT_PROJECTS, *COURSES]))
NO_NAME = re.compile(rf"{FILES}|gridcade-work|\.zip$|\(\d+\)", re.I)

People = frozenset[Person]
NO_ONE = People()


class Match(NamedTuple):
    people: People = NO_ONE  # all of them are credited
    maybe: People = NO_ONE  # it could be any of these, so none is


def could_stand_for(said: set[str], person: Person) -> bool:
    """Return True for the words of "Ada", "Ada N" or "Ada Mary Ng", and Ada Ng."""
    name = person.words
    initials = {word for word in said if len(word) == 1 and len(said) > 1}
    in_full = said - initials
    initials_fit = initials <= {word[0] for word in name - in_full}
    return name <= said or (in_full <= name and initials_fit)


def beyond_doubt(mentions: list[People]) -> People:
    return NO_ONE.union(*(people for people in mentions if len(people) == 1))


class Matcher:
    """A mention is a name in some text, given as the people whom it could mean."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.called: dict[str, People] = defaultdict(People)
        for person in roster.people:
            for spelling in (*person.spellings, *person.ids):
                self.called[spelling] |= {person}

    def named_in(self, text: str) -> list[People]:
        """Return a mention for each whole name or id in `text`."""
        words = words_of(text)
        mentions = []
        while words:
            for size in range(min(len(words), LONGEST_NAME), 0, -1):
                run = "".join(words[:size])
                if run in self.called and (size == 1 or not run.isdecimal()):
                    mentions.append(self.called[run])
                    break
            del words[:size]
        return mentions

    def partly_named_in(self, text: str) -> list[People]:
        """Return a mention for each part of a name in `text`."""
        mentions = []
        for piece in AND.split(text):
            said = set(words_of(piece))
            if said and not self.named_in(piece):
                fits = People(p for p in self.roster.people if could_stand_for(said, p))
                if fits:
                    mentions.append(fits)
        return mentions

    def holders(self, account: Account) -> Match | None:
        """Return whose an account is, or None if that cannot be told."""
        people = self.roster.people
        name = squeezed(account.name)
        if group := People(p for p in people if p.group and p.group == name):
            return Match(group)
        if account.system == self.roster.system and account.name != "anon":
            return Match(People(p for p in people if p.account == account.id))
        found = self.called.get(name, NO_ONE)
        found = People(p for p in found if account.id in p.ids) or found
        if len(found) == 1:
            return Match(found)
        return Match(maybe=found) if found else None

    def match(
        self, place: Place, signed: str = "", account: Account | None = None
    ) -> Match:
        """Return who is named by a file's account, its comment and its path."""
        parts = [NO_NAME.sub(" ", PYTHON.sub("", part)) for part in place.parts]
        in_comment = self.named_in(signed) + self.partly_named_in(signed)
        sources = [in_comment, *map(self.named_in, parts)]
        if not signed and not any(sources):
            innermost = next(filter(words_of, reversed(parts)), "")
            sources = [self.partly_named_in(innermost)]
        sure = [beyond_doubt(mentions) for mentions in sources]
        holders = self.holders(account) if account else None
        if holders:
            partners = [people for people in sure if people & holders.people]
            return holders._replace(people=holders.people.union(*partners))
        everyone = NO_ONE.union(*sure)
        unsure = NO_ONE
        for mentions in sources:
            unsure = unsure.union(*filter(everyone.isdisjoint, mentions))
        sources_agree = everyone in sure
        is_clearly_signed = sure[0]
        if sources_agree and (is_clearly_signed or not unsure):
            return Match(everyone, unsure)
        return Match(maybe=everyone | unsure)
