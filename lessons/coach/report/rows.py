"""The report as data: a row for each student and course, and what has no row."""

from collections import defaultdict
from typing import NamedTuple

from coach.report.gather import Aside, Gathering, HandIn
from coach.report.marking import Marked, Progress, mark_all
from coach.report.matching import Matcher
from coach.report.owners import Student, students_of
from coach.report.roster import Roster
from coach.report.versions import Versions, in_order
from coach.report.wording import NO_DISPLAY, alphabetical, words_of
from coach.source.program import COMMENT
from coach.verdict.results import NOT_CHECKED


class Row(NamedTuple):
    student: Student
    versions: Versions
    notes: list[str]

    @property
    def file(self) -> Marked:
        return self.versions.shown


class Report(NamedTuple):
    title: str
    students: list[Student]
    courses: dict[str, list[Row]]  # by title
    asides: list[Aside]  # every file that is not a row's
    # What the roster shows, by heading: each line is a name, and more about it.
    register: dict[str, list[tuple[str, str]]]
    notices: list[str]

    def rows_of(self, student: Student) -> list[Row]:
        every = [row for rows in self.courses.values() for row in rows]
        return [row for row in every if row.student is student]


NOTHING, NOT_FOUND = ABSENT = "Handed in nothing", "No program found"
AMBIGUOUS, NOBODY = UNMATCHED = "Ambiguous", "Matched nobody"


def summary(file: Marked) -> str:
    points = f"{file.total} of {file.out_of} points"
    return f"{file.lesson.place}, {file.status}, {points}"


def notes_on(
    student: Student, versions: Versions, credited: list[Student]
) -> list[str]:
    """Return what a teacher should know about a row before trusting its points."""
    file, best, notes = versions.shown, versions.best, []
    program, partners = file.hand_in.program, [s for s in credited if s is not student]
    for rival in versions.rivals:
        other = f"{rival.hand_in.place} ({summary(rival)})"
        notes.append(f"Nothing says which is newer, this file or {other}.")
    if best in versions.older:
        notes.append(
            f"The best is an older file, {best.hand_in.place}: {summary(best)}."
        )
    if file.filled:
        notes.append(f"Filled in by the kit, for no points: {', '.join(file.filled)}.")
    if file.allowance:
        notes.append(file.allowance)
    if partners:
        notes.append(f"Shared with {', '.join(each.name for each in partners)}.")
    names = " ".join(each.name for each in credited)
    if not {*words_of(program.name)} <= {*words_of(names), "and", "with"}:
        notes.append(f"Its comment says that it is by {program.name}.")
    if (found := COMMENT.search(program.source)) and found[2]:
        game, number = found[1].lower(), int(found[2])
        if (game, number) != (program.game, program.number):
            notes.append(f"Its comment claims {game.title()}, lesson {number}.")
    return notes


def register_of(
    students: list[Student], asides: list[Aside], matcher: Matcher
) -> dict[str, list[tuple[str, str]]]:
    """Return who has no work, and what work has nobody."""
    names = {each.person: each.name for each in students}
    leads = defaultdict(list)
    register = {heading: list[tuple[str, str]]() for heading in ABSENT + UNMATCHED}
    for each in students:
        places = ", ".join(str(hand_in.place) for hand_in in each.hand_ins)
        if each.maybe:
            choices = sorted((names[p] for p in each.maybe), key=alphabetical)
            register[AMBIGUOUS].append((places, f"could be {' or '.join(choices)}"))
            for person in each.maybe:
                leads[person].append(f"{places} may be theirs")
        elif not each.person:
            register[NOBODY].append((each.name, places * (places != each.name)))
    for aside in asides:
        if not aside.routine:
            for person in matcher.match(aside.place.with_suffix("")).people:
                leads[person].append(f"{aside.place}: {aside.reason}")
    for each in students:
        if each.person and not each.hand_ins:
            more = "; ".join(leads[each.person][:3])
            register[NOT_FOUND if more else NOTHING].append((each.name, more))
    return {heading: lines for heading, lines in register.items() if lines}


def make_report(
    found: Gathering,
    roster: Roster | None = None,
    up_to: int = 0,
    progress: Progress = None,
) -> Report:
    matcher = Matcher(roster) if roster else None
    students = students_of(found.hand_ins, matcher)
    marked = mark_all(found.hand_ins, up_to, progress)
    credited: dict[HandIn, list[Student]] = defaultdict(list)
    for student in students:
        for hand_in in student.hand_ins:
            credited[hand_in].append(student)
    courses: dict[str, list[Row]] = defaultdict(list)
    asides, notices = found.asides.copy(), []
    for student in students:
        for game in dict.fromkeys(each.program.game for each in student.hand_ins):
            files = [marked[h] for h in student.hand_ins if h.program.game == game]
            versions = in_order(files)
            notes = notes_on(student, versions, credited[versions.shown.hand_in])
            courses[files[0].lesson.course].append(Row(student, versions, notes))
            for file in versions.rivals + versions.older:
                about = f"another version by {student.name}: {summary(file)}"
                asides.append(Aside(file.hand_in.place, about))
    asides.sort(key=lambda aside: (aside.routine, alphabetical(aside.place)))
    tasks = [task for file in marked.values() for task in file.result.tasks]
    if any(task.state == NOT_CHECKED for task in tasks):
        notices.append(NO_DISPLAY)
    if roster and roster.skipped:
        notices.append(
            f"Not taken for names in the roster: {'; '.join(roster.skipped)}"
        )
    by_size = dict(sorted(courses.items(), key=lambda each: (-len(each[1]), each[0])))
    register = register_of(students, found.asides, matcher) if matcher else {}
    title = found.folder.resolve().name
    return Report(title, students, by_size, asides, register, notices)
