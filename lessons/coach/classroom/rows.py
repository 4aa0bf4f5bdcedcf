"""A row of marks for each student and course."""

import secrets
from pathlib import Path

from coach.classroom.gather import HandIn
from coach.classroom.grouping import grouped
from coach.classroom.markbook.marks import Given, Work
from coach.classroom.marking import Marked
from coach.classroom.owners import Owners, Student
from coach.classroom.rubric import Mark
from coach.classroom.understanding import Record
from coach.classroom.versions import Versions
from coach.source.blocks import blocks
from coach.source.given import ever_given
from coach.verdict.standing import FILLED, NOT_STARTED


class Row(Versions):
    """A student's files for one course. A partner's counts only if they have none."""

    def __init__(self, student: Student, files: list[Marked], owners: Owners) -> None:
        codes = {each.code for each in student.own if each.code}
        # A pair's file that came from their own work folder is their own.
        own = [f for f in files if f.hand_in in student.own or f.hand_in.code in codes]
        super().__init__(own or files)
        self.student = student
        self.passed_over = [each for each in files if each not in (own or files)]
        self.partners = [
            other.name
            for other in owners.students
            if other is not student and self.file.hand_in in other.hand_ins
        ]
        self.record = Record(self.file)
        hand_in = self.file.hand_in
        self.work = Work(
            game=hand_in.program.game,
            student=student.name,
            place=str(hand_in.place),
            account=owners.account_of(hand_in),
            fingerprint=hand_in.fingerprint,
            is_shared=bool(self.partners),
        )
        self.given = self.no_mark()
        self.other_marks: list[Given] = []  # for work of theirs that no row shows

    @property
    def mark(self) -> Mark:
        return self.given.mark

    @property
    def has_changed(self) -> bool:
        """True if its mark was given for another text than the file has now."""
        return self.given.work.fingerprint != self.work.fingerprint

    def no_mark(self) -> Given:
        return Given(secrets.token_hex(6), self.work, Mark())

    def give(self, mark: Mark) -> None:
        """Mark the work as it is now."""
        self.given = Given(self.given.id, self.work, mark)

    def is_theirs(self, work: Work) -> bool:
        """Return True if some work was marked as this student's, or is so now."""
        files = [(str(each.place), each.fingerprint) for each in self.student.own]
        is_theirs_now = (work.place, work.fingerprint) in files and not work.is_shared
        was_theirs = work.student == self.student.name
        return work.game == self.work.game and (was_theirs or is_theirs_now)

    @property
    def work_folder(self) -> Path | None:
        """The student's own folder, to return a comment to, if the file lives there."""
        folder = self.file.program.path.parent  # a zip's has gone by now
        hand_in = self.file.hand_in
        is_theirs = hand_in.is_work_file and hand_in in self.student.own
        return folder if is_theirs and folder.is_dir() else None

    def own_code(self) -> dict[str, str]:
        """Return, by name, the definitions that the student has written or changed."""
        tasks = self.file.standing.tasks
        begun = {t.task.name for t in tasks if t.state not in (FILLED, NOT_STARTED)}
        waiting = {t.task.name for t in tasks} - begun
        given = ever_given(self.file.program)
        return {
            name: block.text
            for name, block in blocks(self.file.program.source).items()
            if name in begun or (name not in waiting and block.text not in given)
        }


def rows_of(owners: Owners, marked: dict[HandIn, Marked]) -> list[Row]:
    rows = []
    for student in owners.students:
        by_game = grouped(student.hand_ins, lambda each: each.program.game)
        for hand_ins in by_game.values():
            rows.append(Row(student, [marked[each] for each in hand_ins], owners))
    return rows
