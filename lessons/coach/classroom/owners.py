"""Say whose each file is.

The teacher's word comes first. Then comes the account that a file is in: a work folder,
or a download from a school's system. Then comes a whole name or an id that nothing
contradicts. Any other file is unsettled: it is marked, in a row that is nobody's.
"""

from collections import Counter
from dataclasses import dataclass, field

from coach.classroom.downloads import (
    FOLDER,
    USUAL_FOLDER,
    Account,
    accounts_of,
    folder_account,
    namesakes,
)
from coach.classroom.gather import Gathering, HandIn
from coach.classroom.grouping import grouped
from coach.classroom.markbook.settled import NOBODY, Answer, Settled
from coach.classroom.matching import NO_ONE, Matcher, People, beyond_doubt, unexplained
from coach.classroom.names import alphabetical, spellings, squeezed
from coach.classroom.roster import Person


@dataclass(eq=False)
class Student:
    name: str
    label: str  # what tells them apart in a list, and an unsettled file is settled by
    id: str = ""  # what tells them from a namesake
    person: Person | None = None
    suggestions: list[str] | None = None  # if this is an unsettled file, and nobody
    earlier: Answer | None = None  # whose that file was, before it changed
    own: list[HandIn] = field(default_factory=list)
    shared: list[HandIn] = field(default_factory=list)  # they are named as a partner

    @property
    def is_settled(self) -> bool:
        return self.suggestions is None

    @property
    def hand_ins(self) -> list[HandIn]:
        return self.own + self.shared


def path_name(hand_in: HandIn) -> str:
    """Return a file's path, less the end of it that anybody's would have."""
    place = hand_in.place
    if place.stem.lower() != hand_in.program.kind.stem:
        return str(place)
    folder = "/".join(place.parent.parts)
    return USUAL_FOLDER.sub("", folder, count=1) or str(place)


def bears_its_name(hand_in: HandIn) -> bool:
    """Return True if a file is signed, and nothing else in its path might be a name."""
    signed = hand_in.program.name
    in_path = squeezed(signed) in squeezed(hand_in.place.name)
    return bool(signed) and (in_path or not unexplained(hand_in.place, signed))


class Owners:
    """`students` is everybody, and each unsettled file, in order of name."""

    def __init__(
        self, found: Gathering, matcher: Matcher | None, settled: Settled
    ) -> None:
        self.matcher = matcher
        self.accounts = accounts_of(found)
        self.known: dict[object, Student] = {}
        self.told: dict[HandIn, Answer] = {}  # the teacher's answers that hold
        self.lapsed: dict[HandIn, Answer] = {}  # those for a file that has changed
        self.misspelt: set[str] = set()  # the teacher's answers that fit nobody
        self.holders: dict[Account, People] = {}
        folders = found.work_folders.items()
        desks = [folder_account(place, name) for place, name in folders if name]
        if matcher:
            for person in matcher.roster.people:
                self.known[person] = Student(person.name, person.name, person=person)
            self.find_holders(matcher, {*self.accounts.values(), *desks})
        else:
            for account in desks:  # they are in the class, though they may have no work
                self.student_with(account)
        hand_ins = sorted(found.hand_ins, key=lambda each: alphabetical(each.place))
        for each in hand_ins:
            self.look_up(each, settled)
        # The teacher's answers come last, as they may name any of the others.
        for each in sorted(hand_ins, key=lambda each: each in self.told):
            if each in self.told:
                self.place_as_told(each, self.told[each].name)
            elif each in self.lapsed:
                self.leave_unsettled(each)
            elif matcher:
                self.give(each, *self.by_roster(each, matcher))
            else:
                self.place_alone(each)
        everyone = list(dict.fromkeys(self.known.values()))
        tell_apart(everyone)
        self.students = sorted(everyone, key=lambda each: alphabetical(each.name))

    def look_up(self, hand_in: HandIn, settled: Settled) -> None:
        answers = settled.answers_about(hand_in.place, self.label_of(hand_in))
        holding = [each for each in answers if each.holds_for(hand_in.fingerprint)]
        if holding:
            self.told[hand_in] = holding[0]
        elif answers:
            self.lapsed[hand_in] = answers[0]

    def find_holders(self, matcher: Matcher, accounts: set[Account]) -> None:
        """A student types their own name in a class, so it must be theirs alone."""
        twins = namesakes(self.accounts)
        self.holders = {each: matcher.holders(each, each in twins) for each in accounts}
        typed = {
            account: beyond_doubt(matcher.listed_in(account.name))
            for account in accounts
            if account.system == FOLDER and not self.holders[account]
        }
        claims = Counter(
            p for x in [*self.holders.values(), *typed.values()] for p in x
        )
        for account, people in typed.items():
            if len(people) == 1 and all(claims[person] == 1 for person in people):
                self.holders[account] = people

    def label_of(self, hand_in: HandIn) -> str:
        return self.account_of(hand_in) or str(hand_in.place)

    def account_of(self, hand_in: HandIn) -> str:
        """Return what its sender's later files will be known by too, if anything.

        A path will not do, as next week another student's file may have it.
        """
        program = hand_in.program
        if hand_in in self.accounts:
            return self.accounts[hand_in].label
        if program.code and bears_its_name(hand_in):
            others = unexplained(hand_in.place, program.name)
            if not (self.matcher and any(map(self.matcher.could_be, others))):
                return f"{program.name} (code {program.code})"
        return ""

    def students_at(self, account: Account) -> list[Student]:
        """Return those whose account this is."""
        keys = self.holders.get(account, [account])
        return [self.known[key] for key in keys if key in self.known]

    def student_with(self, account: Account) -> Student:
        student = Student(account.name, account.label, account.id)
        return self.known.setdefault(account, student)

    def leave_unsettled(self, hand_in: HandIn) -> None:
        label, signed = self.label_of(hand_in), hand_in.program.name
        suggestions = [signed]
        if self.matcher:
            account = self.accounts.get(hand_in)
            where = f"{account.name} {label}" if account else str(hand_in.place)
            suggestions = self.matcher.suggestions(where, signed)
        earlier = self.lapsed.get(hand_in)
        if earlier and not earlier.is_nobody and self.knows(earlier.name):
            suggestions.insert(0, earlier.name)
        suggestions = list(dict.fromkeys(filter(None, suggestions)))
        student = Student(label, label, suggestions=suggestions, earlier=earlier)
        self.known.setdefault(label, student).own.append(hand_in)

    def knows(self, answer: str) -> bool:
        """Return True if each name in a teacher's answer can be only one student's."""
        if not self.matcher or answer.lower() == NOBODY:
            return True
        return {len(people) for people in self.matcher.listed_in(answer)} == {1}

    def place_as_told(self, hand_in: HandIn, answer: str) -> None:
        if answer.lower() == NOBODY:
            return
        if not self.knows(answer):
            self.misspelt.add(answer)
            self.leave_unsettled(hand_in)
        elif self.matcher:
            people = beyond_doubt(self.matcher.listed_in(answer))
            own = people
            if len(people) > 1:  # a pair's file must not replace a partner's own
                own = people & self.by_roster(hand_in, self.matcher)[0]
            self.give(hand_in, own, people)
        else:
            everyone = {each for each in self.known.values() if each.is_settled}
            same = [s for s in everyone if squeezed(s.name) == squeezed(answer)]
            if len(same) != 1:
                same = [
                    self.known.setdefault(squeezed(answer), Student(answer, answer))
                ]
            same[0].own.append(hand_in)

    def by_roster(self, hand_in: HandIn, matcher: Matcher) -> tuple[People, People]:
        """Return whose own a file is, and all who share it."""
        signed = hand_in.program.name
        if hand_in not in self.accounts:
            return matcher.owners(hand_in.place, signed)
        own = self.holders[self.accounts[hand_in]]
        signers = beyond_doubt(matcher.listed_in(signed))
        return own, signers if signers & own else NO_ONE

    def give(self, hand_in: HandIn, own: People, partners: People) -> None:
        for person in own:
            self.known[person].own.append(hand_in)
        for person in partners - own:
            self.known[person].shared.append(hand_in)
        if not own and not partners:
            self.leave_unsettled(hand_in)

    def place_alone(self, hand_in: HandIn) -> None:
        """With no roster, only an account or Hand in's code brings files together."""
        signed, code = hand_in.program.name, hand_in.program.code
        account, label = self.accounts.get(hand_in), self.label_of(hand_in)
        signature = (code, squeezed(signed))
        if account:
            student = self.student_with(account)
            # Files get copied, so a code joins two downloads only if the names agree.
            names_agree = squeezed(account.name) in spellings(signed)
            if code and names_agree and account.system != FOLDER and not student.own:
                student = self.known[account] = self.known.setdefault(
                    signature, student
                )
        elif bears_its_name(hand_in):
            key = signature if code else label
            student = self.known.setdefault(key, Student(signed, label, code))
        elif signed:
            return self.leave_unsettled(hand_in)
        else:
            student = self.known.setdefault(label, Student(path_name(hand_in), label))
        student.own.append(hand_in)


def tell_apart(students: list[Student]) -> None:
    """Add an id, or else the label, to namesakes who would meet in a table."""
    for group in grouped(students, lambda each: each.name.casefold()).values():
        games = [game for s in group for game in {h.program.game for h in s.hand_ins}]
        if len(games) > len(set(games)):
            for student in group:
                student.name += f" ({student.id or student.label})"
