"""Say whose each file is.

Files are one student's only by the roster, by Moodle's or Canvas's id, or by the
hand-in code. Any other file stands alone: a spare row is easy to see, and a lost
student is not.
"""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from coach.classroom.downloads import Account, Download, download_of
from coach.classroom.gather import HandIn
from coach.classroom.grouping import grouped
from coach.classroom.matching import NO_ONE, Match, Matcher, People
from coach.classroom.names import alphabetical, spellings, squeezed, words_of
from coach.classroom.roster import Person


@dataclass(eq=False)
class Student:
    name: str  # nobody else in the report has it
    short: str  # for their own page: with no folders in it, if that is enough
    id: str  # what tells them from a namesake, or ""
    person: Person | None = None
    maybe: People = NO_ONE  # who on the roster they could be
    hand_ins: list[HandIn] = field(default_factory=list)

    def by_game(self) -> dict[str, list[HandIn]]:
        return grouped(self.hand_ins, lambda each: each.program.game)


def accounts_of(hand_ins: list[HandIn]) -> dict[HandIn, Account]:
    """Return the account in each file's name, if Moodle or Canvas put one there."""
    uploads: dict[object, dict[HandIn, Download]] = defaultdict(dict)
    for each in hand_ins:
        if download := download_of(each.place):
            upload = download.account, download.upload, each.program.game
            uploads[upload][each] = download
    accounts: dict[HandIn, Account] = {}
    for downloads in uploads.values():
        if len(set(downloads.values())) == 1:  # Canvas never gives two files one number
            accounts |= {each: downloads[each].account for each in downloads}
    return accounts


def signature(hand_in: HandIn, same_code: list[HandIn]) -> str:
    """Return a file's signed name, at its fullest in any file with the same code.

    So "Ada" joins "Ada Ng", but two people who share a work folder stay apart.
    """
    name = hand_in.program.name
    if not hand_in.code:
        return name
    words = {each.program.name: set(words_of(each.program.name)) for each in same_code}
    fuller = [other for other in words if words[name] <= words[other]]
    for one in fuller:
        if all(words[other] <= words[one] for other in fuller):
            return one
    return name


def path_name(hand_in: HandIn) -> str:
    """Return a file's path, less the end of it that anybody's would have."""
    if hand_in.is_work_file and not hand_in.place.parent.name:
        return "Work folder"
    stem = re.escape(hand_in.program.kind.stem)
    ending = rf"(?i)(\.zip)?(/gridcade-work(\.zip)?)*/{stem}\.py$"
    return re.sub(ending, "", str(hand_in.place))


def students_of(hand_ins: list[HandIn], matcher: Matcher | None) -> list[Student]:
    """Return everybody who is on the roster or handed something in, in order."""
    by_code = grouped(hand_ins, lambda each: each.code)
    signed = {each: signature(each, by_code[each.code]) for each in hand_ins}
    accounts = accounts_of(hand_ins)
    # An account and a code are one student's only if the names agree: files get copied.
    codes = {
        account: (each.code, signed[each])
        for each, account in accounts.items()
        if each.code and squeezed(account.name) in spellings(signed[each])
    }
    students: dict[object, Student] = {}
    if matcher:
        for person in matcher.roster.people:
            first_id = person.ids[0] if person.ids else ""
            students[person] = Student(person.name, person.name, first_id, person)

    def unlisted(each: HandIn) -> Student:
        """Return the owner of a file that matches nobody on the roster."""
        name = signed[each]
        key: object = (each.code, name) if each.code else each.place
        number = each.program.code
        if account := accounts.get(each):
            key = codes.get(account, account)
            number = account.id
            if account not in codes:
                name = account.name
        path = path_name(each)
        short = name or path.split("/")[-1]
        return students.setdefault(key, Student(name or path, short, number))

    for each in sorted(hand_ins, key=lambda each: alphabetical(each.place)):
        match = Match()
        if matcher:
            match = matcher.match(each.place, signed[each], accounts.get(each))
        for owner in [students[p] for p in match.people] or [unlisted(each)]:
            owner.hand_ins.append(each)
            owner.maybe |= match.maybe
    everyone = list(students.values())
    tell_apart(everyone)
    return sorted(everyone, key=lambda student: alphabetical(student.name))


def namesakes(students: list[Student]) -> list[list[Student]]:
    """Return each group who share a name, and would be in one table or list."""
    groups = []
    for group in grouped(students, lambda each: each.name.casefold()).values():
        games = [game for student in group for game in student.by_game()]
        would_meet = len(games) > len(set(games)) or any(s.person for s in group)
        if len(group) > 1 and would_meet:
            groups.append(group)
    return groups


def tell_apart(students: list[Student]) -> None:
    """Add an id to the names of namesakes, and if that is not enough, a number."""
    for group in namesakes(students):
        for student in group:
            if student.id:
                student.name += f" ({student.id})"
    for group in namesakes(students):
        for number, student in enumerate(group, start=1):
            student.name += f" ({number})"
    counts = Counter(student.short.casefold() for student in students)
    for student in students:
        if counts[student.short.casefold()] > 1:
            student.short = student.name
