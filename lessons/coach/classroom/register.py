"""Who on the roster has no work, and what work has nobody."""

from collections import defaultdict
from typing import NamedTuple

from coach.classroom.gather import Aside
from coach.classroom.matching import Matcher
from coach.classroom.names import alphabetical
from coach.classroom.owners import Student

NOTHING = "Handed in nothing"
NOT_FOUND = "No program found"
AMBIGUOUS = "Ambiguous"
NOBODY = "Matched nobody"
MOST_LEADS = 3  # files to name, for somebody whose program was not found


class Entry(NamedTuple):
    name: str
    more: str


Register = dict[str, list[Entry]]  # by heading


def register_of(
    students: list[Student], asides: list[Aside], matcher: Matcher
) -> Register:
    register: Register = {NOTHING: [], NOT_FOUND: [], AMBIGUOUS: [], NOBODY: []}
    names = {each.person: each.name for each in students}
    leads = defaultdict(list)
    for each in students:
        places = ", ".join(str(hand_in.place) for hand_in in each.hand_ins)
        if each.maybe:
            choices = sorted((names[p] for p in each.maybe), key=alphabetical)
            register[AMBIGUOUS].append(
                Entry(places, f"could be {' or '.join(choices)}")
            )
            for person in each.maybe:
                leads[person].append(f"{places} may be theirs")
        elif not each.person:
            more = "" if places == each.name else places
            register[NOBODY].append(Entry(each.name, more))
    for aside in asides:
        if not aside.routine:
            for person in matcher.match(aside.place.with_suffix("")).people:
                leads[person].append(f"{aside.place}: {aside.reason}")
    for each in students:
        if each.person and not each.hand_ins:
            more = "; ".join(leads[each.person][:MOST_LEADS])
            register[NOT_FOUND if more else NOTHING].append(Entry(each.name, more))
    return {heading: entries for heading, entries in register.items() if entries}
