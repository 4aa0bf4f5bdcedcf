"""What every form of the class report tells the teacher, beside the marks."""

from collections.abc import Iterator

from coach.classroom.classwork import Classwork
from coach.classroom.downloads import MOODLE
from coach.classroom.gather import Aside
from coach.classroom.grouping import grouped
from coach.classroom.markbook.marks import Given
from coach.classroom.markbook.settled import Answer
from coach.classroom.marking import Marked
from coach.classroom.names import alphabetical, words_of
from coach.classroom.owners import Student
from coach.classroom.rows import Row
from coach.report.moodle import Worksheet
from coach.report.wording import NO_DISPLAY, allowance, message, score, status
from coach.source.program import COMMENT

UNSETTLED = "Unsettled files"


def notices(work: Classwork) -> Iterator[str]:
    roster = work.roster
    if any(file.standing.unchecked for file in work.marked.values()):
        yield NO_DISPLAY
    if roster and roster.skipped:
        yield f"Not taken for names in the roster: {'; '.join(roster.skipped)}"
    systems = {account.system for account in work.owners.accounts.values()}
    if roster and roster.system == MOODLE:
        yield from Worksheet(work, roster).notices()
    elif roster and MOODLE in systems:
        yield (
            "No grades are filled in for Moodle. For that, the roster must be its "
            "grading worksheet, downloaded in English."
        )
    for line in work.settled.unread:
        yield f'In {work.settled.path}, this line needs "FILE = NAME": {line}'
    for name in sorted(work.owners.misspelt):
        yield f"In {work.settled.path}, {name} fits no student, or more than one."
    for given in work.other_marks:
        yield kept_mark(given)


def kept_mark(given: Given) -> str:
    work, mark = given.work, given.mark
    parts = [f"{mark.total} of {mark.out_of}"] if mark.levels else []
    if mark.comment:
        parts.append(f"“{' '.join(mark.comment.split())}”")
    return (
        f"Your mark for work that no row shows is kept: {', '.join(parts)}. "
        f"You gave it to {work.student}, for {work.place}."
    )


def how_to_settle(work: Classwork) -> str:
    example = work.unsettled[0]
    return (
        f"To settle a file, add a line to {work.settled.path}, such as: "
        f"{example.label} = NAME"
    )


def guess_at(student: Student) -> str:
    if student.suggestions:
        return f"could be {' or '.join(student.suggestions)}"
    return "no name is like it"


def register(work: Classwork) -> dict[str, list[tuple[str, str]]]:
    """Return, by heading, the files that have nobody and the people who have none."""
    lists = {}
    if work.unsettled:
        lists[UNSETTLED] = [(each.label, guess_at(each)) for each in work.unsettled]
    for why, absent in grouped(work.absent, lambda each: each.why).items():
        lists[why] = [(each.student.name, each.leads) for each in absent]
    return lists


def other_files(work: Classwork) -> list[Aside]:
    """Return each file that might be somebody's work, and is not a row's."""
    asides = work.asides.copy()
    for row in work.rows:
        for file in row.rivals + row.older:
            about = f"another version by {row.student.name}: {summary(file)}"
            asides.append(Aside(file.hand_in.place, about))
    return sorted(asides, key=lambda aside: alphabetical(aside.place))


def summary(file: Marked) -> str:
    return f"{file.lesson.place}, {status(file)}, {score(file)}"


def why_asked_again(earlier: Answer) -> str:
    return f"This file has changed since you said that it was {earlier.name}'s."


def notes_on_mark(row: Row) -> Iterator[str]:
    if row.has_changed:
        yield "This work has changed since you marked it."
    yield from map(kept_mark, row.other_marks)


def notes_on(row: Row) -> Iterator[str]:
    """Yield what a teacher should know about a row before trusting its points."""
    file, best = row.file, row.best
    program = file.program
    if not row.student.is_settled:
        yield "This is nobody's until you say whose it is."
    if row.student.earlier:
        yield why_asked_again(row.student.earlier)
    for rival in row.rivals:
        other = f"{rival.hand_in.place} ({summary(rival)})"
        yield f"Nothing says which is newer, this file or {other}."
    if best in row.older:
        yield f"The best is an older file, {best.hand_in.place}: {summary(best)}."
    for each in row.passed_over:
        yield f"A partner's file names them too: {each.hand_in.place}, {score(each)}."
    if filled := file.standing.filled:
        yield f"Filled in by the kit, for no points: {', '.join(filled)}."
    if file.result.allowed:
        yield allowance(file)
    if row.partners:
        yield f"Shared with {'; '.join(row.partners)}."
    if is_signed_by_another(row):
        yield f"Its comment says that it is by {program.name}."
    found = COMMENT.search(program.source)
    if found and found[2]:
        game, number = found[1].lower(), int(found[2])
        if (game, number) != (program.game, program.number):
            yield f"Its comment claims {game.title()}, lesson {number}."


def is_signed_by_another(row: Row) -> bool:
    expected = words_of(" ".join([row.student.name, *row.partners, "and", "with"]))
    return not set(words_of(row.file.program.name)).issubset(expected)


def lines_under(row: Row) -> Iterator[str]:
    """Yield what is wrong with the file as a whole, and then the notes."""
    if row.file.result.problem:
        yield message(row.file)
    yield from notes_on_mark(row)
    yield from notes_on(row)
