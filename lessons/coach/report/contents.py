"""What every form of the class report holds, and its notes for the teacher."""

from collections.abc import Iterator

from coach.classroom.gather import Aside, Gathering
from coach.classroom.grouping import grouped
from coach.classroom.marking import Marked, Progress, mark_all
from coach.classroom.matching import Matcher
from coach.classroom.names import alphabetical, words_of
from coach.classroom.owners import students_of
from coach.classroom.register import register_of
from coach.classroom.roster import Roster
from coach.classroom.rows import Row, rows_of
from coach.report.wording import NO_DISPLAY, allowance, message, score, status
from coach.source.program import COMMENT


class Report:
    def __init__(
        self, found: Gathering, roster: Roster | None, up_to: int, progress: Progress
    ) -> None:
        matcher = Matcher(roster) if roster else None
        marked = mark_all(found.hand_ins, up_to, progress)
        self.title = found.folder.resolve().name
        self.roster = roster
        self.students = students_of(found.hand_ins, matcher)
        self.rows = rows_of(self.students, marked)
        self.courses = grouped(sorted(self.rows, key=course_of), course_of)
        self.register = {}
        if matcher:
            self.register = register_of(self.students, found.asides, matcher)
        self.asides = found.asides.copy()  # every file that is not a row's
        for row in self.rows:
            for file in row.rivals + row.older:
                about = f"another version by {row.student.name}: {summary(file)}"
                self.asides.append(Aside(file.hand_in.place, about))
        self.asides.sort(key=lambda aside: (aside.routine, alphabetical(aside.place)))
        self.notices = []
        if any(file.standing.unchecked for file in marked.values()):
            self.notices.append(NO_DISPLAY)
        if roster and roster.skipped:
            skipped = "; ".join(roster.skipped)
            self.notices.append(f"Not taken for names in the roster: {skipped}")


def course_of(row: Row) -> str:
    return row.file.lesson.course


def summary(file: Marked) -> str:
    return f"{file.lesson.place}, {status(file)}, {score(file)}"


def notes_on(row: Row) -> Iterator[str]:
    """Yield what a teacher should know about a row before trusting its points."""
    file, best = row.file, row.best
    program = file.program
    for rival in row.rivals:
        other = f"{rival.hand_in.place} ({summary(rival)})"
        yield f"Nothing says which is newer, this file or {other}."
    if best in row.older:
        yield f"The best is an older file, {best.hand_in.place}: {summary(best)}."
    if filled := file.standing.filled:
        yield f"Filled in by the kit, for no points: {', '.join(filled)}."
    if file.result.allowed:
        yield allowance(file)
    if partners := [each.name for each in row.credited if each is not row.student]:
        yield f"Shared with {', '.join(partners)}."
    expected = words_of(" ".join([row.student.name, *partners, "and", "with"]))
    if not set(words_of(program.name)).issubset(expected):
        yield f"Its comment says that it is by {program.name}."
    found = COMMENT.search(program.source)
    if found and found[2]:
        game, number = found[1].lower(), int(found[2])
        if (game, number) != (program.game, program.number):
            yield f"Its comment claims {game.title()}, lesson {number}."


def lines_under(row: Row) -> Iterator[str]:
    """Yield what is wrong with the file as a whole, and then the notes."""
    if row.file.result.problem:
        yield message(row.file)
    yield from notes_on(row)
