"""The `class` commands: make a class, join one, and see where its students are."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from coach.classroom.room import PLAN, START, is_class, joining
from coach.classroom.room.desk import name_in
from coach.classroom.room.live import LiveClass
from coach.classroom.room.making import make_class
from coach.classroom.room.permissions import NotPrivate
from coach.classroom.room.plan import OPEN, PRIVATE, SHARED_LOGIN, read_plan
from coach.classroom.room.rows import Row, grouped
from coach.cli.naming import Parser, WrongCall, typed
from coach.course import Refusal
from coach.verdict.as_text import wrap
from coach.work.folder import choose_folder, folder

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


def ask_name() -> str:
    with suppress(EOFError):
        return input("Your name, as your teacher knows it: ").strip()
    print()
    return ""


def join(room: Path, name: str) -> int:
    privacy = joining.privacy_of(room)
    if not name and (privacy == SHARED_LOGIN or not name_in(joining.folder_in(room))):
        name = ask_name()
    work = joining.join(room, name)
    old = joining.old_folder(folder(), work)
    notes = [f"{joining.TEACHER_SEES} {joining.WHO_SEES[privacy]}"]
    if joining.left_behind(old, work):
        if privacy == SHARED_LOGIN:
            notes.append(f"The work in {old} may be anyone's, so it has stayed there.")
        else:
            came = f"Your work has come with you. {old} is as it was."
            notes += joining.bring_work(old, work) or [came]
    if not choose_folder(work) or folder() != work:
        notes.append("To work there, set the variable GRIDCADE_WORK to that folder.")
    print(f"Your folder in {room.name} is {work}", *map(wrap, notes), sep="\n\n")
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


def run(words: list[str]) -> int:
    """Do `class new FOLDER`, `class join FOLDER` or `class FOLDER`."""
    verb = words[0].lower() if words else ""
    parser = Parser()
    parser.add_argument("folder", nargs="?")
    if verb == "new":
        parser.add_argument("--group", default="")
        for privacy in MADE:
            flag = f"--{privacy.replace(' ', '-')}"
            parser.add_argument(
                flag, dest="privacy", action="store_const", const=privacy, default=""
            )
    elif verb == "join":
        parser.add_argument("--name", default="")
    options = parser.parse_args(words[1:] if verb in ("new", "join") else words)
    if not options.folder:
        raise WrongCall("Name the class's folder. See --help.")
    room = Path(os.path.abspath(os.path.expanduser(options.folder)))
    if verb == "new":
        return new(room, options.privacy, options.group)
    if verb == "join":
        return join(room, options.name)
    return show(room)
