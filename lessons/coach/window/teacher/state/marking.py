"""The seats of a class that has been marked, and the marks that are being made."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.classroom.classwork import Classwork
from coach.classroom.gather import HandIn, read_in
from coach.classroom.markbook import saved_comments
from coach.classroom.markbook.marks import Given
from coach.classroom.room import desk
from coach.classroom.room.timeline import read_timeline
from coach.classroom.rows import Row
from coach.classroom.rubric import RUBRIC, Mark
from coach.classroom.versions import time_handed_in
from coach.report import contents, wording
from coach.verdict.results import DONE, FAILED
from coach.verdict.standing import NOT_STARTED
from coach.window.frame.progress import NOW
from coach.window.teacher.state.seats import Piece, Seat, Section, seats_in, titled
from coach.work.facts.latest import one_line
from coach.work.history import log_of
from words import plural

COLUMNS = {"Student": 0, "Points": 46, "Mark": 44}
FIRST_COMMENTS = [
    "Clear and correct. Now try a challenge.",
    "Your names make the code easy to read.",
    "Step through the failing check, and find where it first goes wrong.",
    "Come and talk me through this one.",
]


class Checked(NamedTuple):
    """All that is read from the disk to mark a class."""

    work: Classwork
    sections: list[Section]
    returned: dict[str, str]  # by a seat's key, the comment that is in their folder
    remixes: list[Seat]
    comments: list[str]  # to use again
    time: float


def checked(work: Classwork) -> Checked:
    sections = sections_of(work)
    returned = {
        seat.key: desk.returned_comment(seat.work, seat.marked.work.game)
        for seat in seats_in(sections)
        if seat.work and seat.marked
    }
    comments = saved_comments() or FIRST_COMMENTS
    return Checked(work, sections, returned, remix_seats(work), comments, time.time())


def sections_of(work: Classwork) -> list[Section]:
    """Files to settle come first, and whatever has no mark comes last."""
    unsettled = [seat_of(row) for row in work.rows if not row.student.is_settled]
    sections = [Section("Whose are these?", unsettled, is_urgent=True)]
    for course, rows in work.courses.items():
        seats = [seat_of(row) for row in rows if row.student.is_settled]
        sections.append(Section(course, seats))
    for heading, people in contents.register(work).items():
        if heading != contents.UNSETTLED:
            seats = [note(name, heading, [leads]) for name, leads in people]
            sections.append(Section(heading, seats))
    notes = []
    if notices := list(contents.notices(work)):
        notes.append(note(plural(len(notices), "notice"), "Worth knowing", notices))
    if asides := contents.other_files(work):
        lines = [f"{each.place}: {each.reason}" for each in asides]
        notes.append(note(plural(len(lines), "other file"), "Not marked", lines))
    sections.append(Section("Notes", notes))
    return [section for section in sections if section.seats]


def note(name: str, summary: str, lines: list[str]) -> Seat:
    """Return a seat that has words, and no program."""
    record = tuple((f"{one_line(line, 2000)}\n", "") for line in lines)
    return Seat(f"{summary}/{name}", one_line(name), summary=summary, record=record)


def key_of(row: Row) -> str:
    return f"{row.student.label}/{row.work.game}"


def seat_of(row: Row) -> Seat:
    file, student = row.file, row.student
    program, work = file.program, row.work_folder
    stuck = wording.stuck_on(file.verdict)
    failure = wording.failure_to_show(file.verdict)
    points = "?" if file.unchecked else f"{file.total}/{file.out_of}"
    return Seat(
        key=key_of(row),
        name=one_line(student.name),
        cells=(points,),
        summary=f"{wording.score(file)} · {wording.now(file)}",
        title="" if program.kind.has_lessons else program.kind.title,
        record=tuple(record_of(row, work)),
        path=program.path,
        source=program.source,
        task=stuck.task.name if stuck else "",
        tasks=tuple(each.name for each in file.lesson.tasks),
        line=failure.line if failure else 0,
        own_code=tuple(row.own_code()),
        picture=file.result.run.picture,
        is_a_game=program.kind.is_a_game,
        work=work,
        names=(student.name, student.id, program.name, *row.partners),
        marked=row,
    )


def record_of(row: Row, work: Path | None) -> list[Piece]:
    record, file = row.record, row.file
    message = one_line(wording.message(file).replace("`", ""))
    ideas = [f"{one_line(idea)}: {tally}" for idea, tally in record.ideas.items()]
    how = [f"{task}: {words}" for task, words in record.how.items()]
    pieces = titled("What fails", [message])
    pieces += titled("Notes", list(map(one_line, contents.notes_on(row))))
    pieces += titled(f"Questions right at the first try: {record.questions}", ideas)
    pieces += titled("How it was done", how)
    pieces += titled("Challenges", wording.each_challenge(row))
    if work:
        pieces += titled("History", [time_spent(work, file.program.path)])
    return pieces + titled("File", [one_line(file.hand_in.place)])


def time_spent(work: Path, path: Path) -> str:
    times: tuple[float, ...] = ()
    with suppress(ValueError):
        times = read_timeline(read_in(work, log_of(path))).times
    days = [time.strftime("%d %b", time.localtime(each)) for each in sorted(times)]
    if not days:
        return ""
    if len(set(days)) == 1:
        return f"All of it was on {days[0]}."
    return f"Worked on {len(set(days))} days, from {days[0]} to {days[-1]}."


def remix_seats(work: Classwork) -> list[Seat]:
    """Return the last copy of each remix, which is for the wall alone."""

    def seat(each: HandIn) -> Seat:
        program = each.program
        maker = one_line(program.name or each.place.parts[0])
        return Seat(
            key=f"{maker.casefold()}/{program.code}/{program.remix}",
            name=maker,
            title=one_line(program.kind.title),
            path=program.path,
            source=program.source,
            is_a_game=True,
        )

    in_order = sorted(work.found.remixes, key=time_handed_in)
    return list({each.key: each for each in map(seat, in_order)}.values())


class MarkSheet:
    """The marks of one window. They outlast checking the files again."""

    def __init__(self) -> None:
        self.checked: Checked | None = None
        self.made: dict[str, Given] = {}  # by id
        self.unsaved: set[str] = set()
        self.returned: dict[str, str] = {}

    def take(self, fresh: Checked) -> None:
        """Keep any mark that was made while the files were being checked.

        One that has followed its file to a student is saved as theirs.
        """
        self.checked = fresh
        fresh.work.place_marks(fresh.work.marks.saved | self.made)
        for row in fresh.work.rows:
            is_named = row.student.person or row.file.hand_in in fresh.work.owners.told
            if is_named and row.given.work != row.work and not row.has_changed:
                self.give(row, row.mark)

    def change(self, row: Row, mark: Mark) -> None:
        """The same mark again says that it stands for work that has changed."""
        if mark != row.mark or row.has_changed:
            self.give(row, mark)

    def give(self, row: Row, mark: Mark) -> None:
        row.give(mark)
        self.made[row.given.id] = row.given
        self.unsaved.add(row.given.id)

    def save(self, ids: set[str]) -> None:
        """This waits for the disk. Raises Refusal."""
        for each in ids:
            assert self.checked
            self.checked.work.marks.put(self.made[each])

    def comment_with(self, seat: Seat) -> str:
        """Return the comment that a student has."""
        found = self.checked.returned if self.checked else {}
        return self.returned.get(seat.key, found.get(seat.key, ""))

    def is_returned(self, seat: Seat) -> bool:
        comment = seat.marked.mark.comment if seat.marked else ""
        return bool(comment) and self.comment_with(seat) == comment

    def with_mark(self, seat: Seat) -> Seat:
        if not seat.marked:
            return seat
        mark = seat.marked.mark
        sign = NOT_STARTED
        if not seat.marked.student.is_settled:
            sign = FAILED
        elif seat.marked.has_changed:
            sign = NOW
        elif self.is_returned(seat):
            sign = DONE
        elif not mark.is_blank:
            is_waiting = seat.work and mark.comment  # to be returned
            is_whole = len(mark.levels) == len(RUBRIC)
            sign = DONE if is_whole and not is_waiting else NOW
        total = f"{mark.total}/{mark.out_of}" if mark.levels else ""
        notes = [one_line(note, 2000) for note in contents.notes_on_mark(seat.marked)]
        record = *titled("Your mark", notes), *seat.record
        return seat._replace(sign=sign, cells=(*seat.cells, total), record=record)

    def sections(self) -> list[Section]:
        if not self.checked:
            return []
        shown = []
        for section in self.checked.sections:
            seats = list(map(self.with_mark, section.seats))
            heading = section.heading
            if seats[0].marked and not section.is_urgent:
                done = sum(seat.sign == DONE for seat in seats)
                heading += f": {done} of {len(seats)} done"
            shown.append(section._replace(heading=heading, seats=seats))
        return shown
