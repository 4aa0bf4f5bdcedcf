"""A row of marks for each student and course."""

from pathlib import Path

from coach.classroom.gather import HandIn
from coach.classroom.grouping import grouped
from coach.classroom.markbook.rubric import Mark
from coach.classroom.marking import Marked
from coach.classroom.owners import Student
from coach.classroom.understanding import Record
from coach.classroom.versions import Versions
from coach.source.blocks import blocks
from coach.source.given import ever_given
from coach.verdict.standing import FILLED, NOT_STARTED


class Row(Versions):
    """A student's files for one course. A partner's counts only if they have none."""

    def __init__(
        self, student: Student, files: list[Marked], everyone: list[Student]
    ) -> None:
        codes = {each.code for each in student.own if each.code}
        # A pair's file that came from their own work folder is their own.
        own = [f for f in files if f.hand_in in student.own or f.hand_in.code in codes]
        super().__init__(own or files)
        self.student = student
        self.passed_over = [each for each in files if each not in (own or files)]
        self.partners = [
            other.name
            for other in everyone
            if other is not student and self.file.hand_in in other.hand_ins
        ]
        self.record = Record(self.file)
        self.mark = Mark()
        self.mark_label = student.label  # what the mark is saved under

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


def rows_of(students: list[Student], marked: dict[HandIn, Marked]) -> list[Row]:
    rows = []
    for student in students:
        by_game = grouped(student.hand_ins, lambda each: each.program.game)
        for hand_ins in by_game.values():
            rows.append(Row(student, [marked[each] for each in hand_ins], students))
    return rows
