"""Make a test to print."""

import time
from functools import partial
from pathlib import Path

from coach.classroom import markbook
from coach.course import Lesson, Refusal, lessons
from coach.questions.paper import write_paper
from coach.questions.paper.setting import MOST_COPIES
from coach.window.frame.desktop import open_path
from coach.window.frame.shell import Shell
from coach.window.frame.worker import nothing
from coach.window.teacher.forms.fields import Fields, course_names

USUAL_COPIES = 30


def make_paper(last: Lesson, typed: str) -> tuple[Path, int]:
    """The file has the keys, so it goes in the teacher's own folder."""
    typed = typed.strip()
    copies = int(typed) if typed.isdecimal() and len(typed) < 9 else 0
    if not 1 <= copies <= MOST_COPIES:
        raise Refusal(f"Type a number of copies, from 1 to {MOST_COPIES}.")
    folder = markbook.home() / "tests"
    markbook.make_private(folder)
    name = f"{last.course} {last.number}, {time.strftime('%Y-%m-%d %H.%M.%S')}.html"
    write_paper(folder / name, last, copies)
    return folder / name, copies


def ask_for_paper(shell: Shell, today: Lesson | None = None, students: int = 0) -> None:
    words = "Each copy asks about the same ideas, and has different answers."
    form = Fields(shell, "A paper test", words, "Make the test")
    game, number = (today.game, today.number) if today else ("", 0)
    course, lesson = form.add_lesson("Up to", course_names(), game, number, "")
    copies = form.add_entry("Copies", str(students or USUAL_COPIES))

    def show(made: tuple[Path, int]) -> None:
        path, count = made
        words = [
            f"Print it on both sides of A4. The first {2 * count} pages are for the "
            "students, a sheet each. The rest are your keys.",
            f"It is saved as {path}",
        ]
        open_it = "Open it", partial(open_path, path)
        shell.ask("The test is ready", words, open_it, ("Close", nothing))

    def accept() -> None:
        last = lessons(course.value)[int(lesson.value) - 1]
        form.submit(partial(make_paper, last, copies.get()), show)

    form.open(accept)
