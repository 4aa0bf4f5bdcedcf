"""A folder or a download, marked: all that the report and the teacher's window show."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from coach.classroom.downloads import folder_account
from coach.classroom.gather import Aside, Gathering, HandIn, Place
from coach.classroom.grouping import grouped
from coach.classroom.markbook import Choices, folder_for
from coach.classroom.markbook.marks import Given, Marks, share_out
from coach.classroom.markbook.results import KeptResults
from coach.classroom.markbook.settled import Answer, Settled
from coach.classroom.marking import Progress, mark_all
from coach.classroom.matching import Matcher
from coach.classroom.names import alphabetical
from coach.classroom.owners import Owners, Student
from coach.classroom.roster import Roster
from coach.classroom.rows import Row, rows_of
from coach.course import Refusal

# Why somebody has no row.
NOTHING, NOT_FOUND = "Handed in nothing", "No program found"
NOT_YET = "No file is known to be theirs yet"
MOST_LEADS = 3


class Absent(NamedTuple):
    student: Student
    why: str
    leads: str  # files that may be theirs


class Classwork:
    """Making one checks each file that has changed, or with `afresh`, every file.

    That takes seconds, and may raise a Refusal, such as the roster's WhichColumn.
    `progress` may raise an error of its own to stop it.
    """

    def __init__(
        self,
        choices: Choices,
        progress: Progress | None = None,
        afresh: bool = False,
    ) -> None:
        self.path = Path(choices.work).resolve()
        if not self.path.exists():
            raise Refusal(f"There is no folder called {choices.work}.")
        self.folder = folder_for(self.path)  # the teacher's own
        if choices.marks:
            self.folder = Path(choices.marks).resolve()
            if self.folder.is_relative_to(self.path):
                raise Refusal("Keep the marks in your own folder, outside the work.")
        self.roster = None
        self.matcher = None
        if choices.roster:
            self.roster = Roster(Path(choices.roster), choices.names)
            self.matcher = Matcher(self.roster)
        self.settled = Settled(self.folder / "owners.txt")
        self.marks = Marks(self.folder / "marks.json")
        kept = KeptResults(self.folder)
        if not afresh:
            kept.load()
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            self.found = Gathering(Path(choices.work), Path(scratch), choices.game)
            self.marked = mark_all(self.found.hand_ins, choices.up_to, kept, progress)
        kept.save()
        self.arrange()

    def arrange(self) -> None:
        """Sort the marked files into rows. This checks nothing, so it is quick."""
        self.owners = Owners(self.found, self.matcher, self.settled)
        self.students = self.owners.students
        self.unsettled = [each for each in self.students if not each.is_settled]
        self.rows = rows_of(self.owners, self.marked)
        self.courses = grouped(sorted(self.rows, key=course_of), course_of)
        self.asides = [each for each in self.found.asides if not each.routine]
        self.absent = self.absentees()
        for each, answer in self.owners.told.items():
            if answer.is_nobody:
                self.asides.append(Aside(each.place, "nobody's, as you have said"))
        self.asides.sort(key=lambda aside: alphabetical(aside.place))
        self.place_marks(self.marks.saved)
        if self.unsettled:
            with suppress(Refusal):
                self.settled.begin()

    def place_marks(self, marks: dict[str, Given]) -> None:
        """Give each row its mark, and keep the rest in sight."""
        given = [each for each in marks.values() if not each.mark.is_blank]
        placed = share_out(given, [row.work for row in self.rows])
        self.other_marks = [each for each in given if each not in placed.values()]
        for index, row in enumerate(self.rows):
            row.given = placed.get(index) or row.no_mark()
            row.other_marks = [x for x in self.other_marks if row.is_theirs(x.work)]

    def absentees(self) -> list[Absent]:
        """Return those with no row. While a file is unsettled, it may be anybody's."""
        leads = defaultdict(list)
        for aside in self.asides:
            for name in self.who_may_own(aside.place):
                leads[name].append(f"{aside.place}: {aside.reason}")
        if self.matcher:
            for each in self.found.hand_ins:
                for person in self.matcher.hinted_at(each.program.name):
                    leads[person.name].append(f"{each.place} may be theirs")
        found = []
        for student in self.students:
            if not student.hand_ins:
                theirs = "; ".join(leads[student.name][:MOST_LEADS])
                why = NOT_FOUND if theirs else NOTHING
                found.append(
                    Absent(student, NOT_YET if self.unsettled else why, theirs)
                )
        return found

    def who_may_own(self, place: Place) -> set[str]:
        """Return the names of those whom a path hints at, or whose folder it is in."""
        people = self.matcher.hinted_at(str(place)) if self.matcher else []
        names = {person.name for person in people}
        if (typed := self.found.work_folders.get(place.parent)) is not None:
            account = folder_account(place.parent, typed)
            names |= {student.name for student in self.owners.students_at(account)}
        return names

    def settle(self, hand_in: HandIn, name: str) -> None:
        """Say whose an unsettled file is, or NOBODY. The rows are then new ones.

        That holds for the account that it came from, or else for this text alone.
        """
        if account := self.owners.account_of(hand_in):
            self.settled.settle(account, name)
        else:
            self.settled.settle(str(hand_in.place), name, hand_in.fingerprint)
        self.arrange()

    def take_back(self, answer: Answer) -> None:
        self.settled.settle(answer.key, "")
        self.arrange()


def course_of(row: Row) -> str:
    """Return the title of a row's table, which names the last lesson that was set."""
    file = row.file
    limit = f", up to lesson {file.up_to}" if file.up_to else ""
    return file.lesson.course + limit
