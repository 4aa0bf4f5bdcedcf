"""A row of marks for each student and course."""

from coach.classroom.gather import HandIn
from coach.classroom.marking import Marked
from coach.classroom.owners import Student
from coach.classroom.versions import Versions


class Row(Versions):
    """A student's files for one course, and who shares the credit for the newest."""

    def __init__(
        self, student: Student, files: list[Marked], everyone: list[Student]
    ) -> None:
        super().__init__(files)
        self.student = student
        self.credited = [s for s in everyone if self.file.hand_in in s.hand_ins]


def rows_of(students: list[Student], marked: dict[HandIn, Marked]) -> list[Row]:
    rows = []
    for student in students:
        for hand_ins in student.by_game().values():
            rows.append(Row(student, [marked[each] for each in hand_ins], students))
    return rows
