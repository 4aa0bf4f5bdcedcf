"""A teacher's commands: make a class, see where its students are, and set a test."""

import sys
import time
from pathlib import Path

from coach.classroom.room import PLAN, START, is_class
from coach.classroom.room.live import LiveClass
from coach.classroom.room.making import make_class
from coach.classroom.room.permissions import NotPrivate
from coach.classroom.room.plan import OPEN, PRIVATE, SHARED_LOGIN, read_plan
from coach.classroom.room.rows import Row, grouped
from coach.cli.naming import (
    Parser,
    WrongCall,
    class_called,
    game_called,
    number_in,
    typed,
)
from coach.course import COURSES, Refusal, last_lesson, lessons
from coach.questions.paper import write_paper
from coach.questions.paper.setting import MOST_COPIES
from coach.verdict.as_text import wrap
from coach.work.saving import CannotSave

MADE = {
    PRIVATE: "It is private. Each student's window tests that before it saves there.",
    OPEN: "It is open: students may be able to read and change each other's work.",
    SHARED_LOGIN: "It is for a shared login, so it is open: students type their names "
    "each time, and can read and change each other's work.",
}
HEADINGS = ["Login", "Name", "Course", "Lesson", "Task", "Progress", "Hints", "Hand"]


def new(room: Path, privacy: str, group: str) -> int:
    was_a_class = is_class(room)
    try:
        plan = make_class(room, privacy, group)
    except NotPrivate as error:
        print(
            wrap(
                f"{error} Choose another drive, or else an open class, in which "
                "students can read each other's work:"
            ),
            file=sys.stderr,
        )
        print(typed(f'class new "{room}" --open'), file=sys.stderr)
        return 1
    if was_a_class:
        print(f"{room} has this kit now. Its students' work is as it was.")
    else:
        print(f"Your class is {room}")
    print(wrap(MADE[plan.privacy]))
    print(f"\nStudents open: {room / START}\nSet today's lesson in: {room / PLAN}")
    print("To see where they are:", typed(f'class "{room}"'))
    return 0


def cells_of(row: Row, now: float) -> list[str]:
    course = row.course or ("" if row.problem else "not started")
    hints, hand = str(row.hints or ""), "up" if row.hand else ""
    return [
        row.login,
        row.name,
        course,
        str(row.lesson or ""),
        row.task,
        row.progress(now),
        hints,
        hand,
    ]


def show_plan(room: Path) -> None:
    try:
        plan = read_plan(room)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return
    for problem in plan.problems:
        print(problem, file=sys.stderr)
    print(f"Today: {plan.lesson.short_heading if plan.lesson else 'no lesson is set'}")
    if plan.project:
        print(f"Project: {plan.project}")
    print(f"Answers open: {plan.answers}\nPrivacy: {plan.privacy}\n")


def show(room: Path) -> int:
    rows, now = LiveClass(room).rows(), time.time()
    if is_class(room):
        show_plan(room)
    if not rows:
        print("There are no students' folders here yet.")
        return 0
    table = [HEADINGS, *(cells_of(row, now) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table)]

    def print_line(cells: list[str]) -> None:
        print("  ".join(map(str.ljust, cells, widths)).rstrip())

    print_line(HEADINGS)
    groups = grouped(rows, now)
    for group in groups:
        if groups[0].needs_help:
            print(f"\n{group.heading}")
        for row in group.rows:
            print_line(cells_of(row, now))
            if row.problem:
                print(f"    {row.problem}")
            if row.message and group.needs_help:
                print(f"    {row.message}")
    return 0


def run_class(words: list[str]) -> int:
    """Do `class new FOLDER` or `class FOLDER`."""
    parser = Parser()
    parser.add_argument("folder", nargs="?", default="")
    if not words or words[0].lower() != "new":
        return show(class_called(parser.parse_args(words).folder))
    parser.add_argument("--group", default="")
    for privacy in MADE:
        flag = f"--{privacy.replace(' ', '-')}"
        parser.add_argument(
            flag, dest="privacy", action="store_const", const=privacy, default=""
        )
    options = parser.parse_args(words[1:])
    return new(class_called(options.folder), options.privacy, options.group)


def paper(words: list[str]) -> int:
    parser = Parser()
    parser.add_argument("game", nargs="?", default="")
    parser.add_argument("--up-to", default="")
    parser.add_argument("--copies", default="")
    parser.add_argument("--html", required=True)
    options = parser.parse_args(words)
    game = game_called(options.game)
    if game not in COURSES:
        raise WrongCall(f"A test is for a course: choose from {', '.join(COURSES)}.")
    number = number_in(options.up_to, "--up-to", len(lessons(game)))
    last = lessons(game)[number - 1] if number else last_lesson(game)
    copies = number_in(options.copies, "--copies", MOST_COPIES) or 30
    path = Path(options.html).expanduser().absolute()
    try:
        write_paper(path, last, copies)
    except CannotSave as error:  # it is no student's work that is at stake
        raise Refusal(str(error)) from None
    print(f"Wrote {path}")
    print("Open it in a browser, and print it on both sides of A4.")
    print(f"The first {2 * copies} pages are for the students. The rest are the keys.")
    return 0
