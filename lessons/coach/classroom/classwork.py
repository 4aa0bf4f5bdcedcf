"""A folder or a download, marked: all that the report and the teacher's window show."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from coach.classroom.downloads import folder_account
from coach.classroom.gather import Aside, Gathering, Place
from coach.classroom.grouping import grouped
from coach.classroom.markbook import Choices, Marks, Settled, as_key, folder_for
from coach.classroom.markbook.results import KeptResults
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
        self.rows = rows_of(self.students, self.marked)
        self.courses = grouped(sorted(self.rows, key=course_of), course_of)
        self.asides = [each for each in self.found.asides if not each.routine]
        self.absent = self.absentees()
        for each in self.owners.nobodys:
            self.asides.append(Aside(each.place, "nobody's, as you have said"))
        self.asides.sort(key=lambda aside: alphabetical(aside.place))
        self.marks_without_a_row = set(self.marks.saved)
        for row in self.rows:
            if self.was_settled_by_hand(row) and row.file.hand_in in row.student.own:
                # Then the mark goes with the file, if it turns out to be another's.
                row.mark_label = self.owners.label_of(row.file.hand_in)
            for label in self.labels_of(row):
                self.marks_without_a_row.discard(label)
                row.mark = self.marks.saved.get(label, {}).get(game_of(row), row.mark)
        if self.unsettled:
            with suppress(Refusal):
                self.settled.begin()

    def was_settled_by_hand(self, row: Row) -> bool:
        label = self.owners.label_of(row.file.hand_in)
        return bool(self.settled.answers.get(as_key(label)))

    def labels_of(self, row: Row) -> list[str]:
        """Return where a mark may be, surest last. It may be older than the roster."""
        of_files = map(self.owners.label_of, row.student.own)
        return [*of_files, row.student.label, row.mark_label]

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

    def settle(self, label: str, name: str) -> None:
        """Say whose an unsettled file is, or NOBODY. The rows are then new ones."""
        self.settled.settle(label, name)
        self.arrange()

    def save_mark(self, row: Row) -> None:
        """Save a row's mark in the teacher's own folder, now. Raises Refusal."""
        self.marks.put(row.mark_label, game_of(row), row.mark)


def course_of(row: Row) -> str:
    """Return the title of a row's table, which names the last lesson that was set."""
    file = row.file
    limit = f", up to lesson {file.up_to}" if file.up_to else ""
    return file.lesson.course + limit


def game_of(row: Row) -> str:
    return row.file.program.game
