"""The `class join` command."""

from contextlib import suppress
from pathlib import Path

from coach.classroom.room import joining
from coach.classroom.room.desk import name_in
from coach.classroom.room.plan import SHARED_LOGIN
from coach.cli.naming import Parser, class_called
from coach.verdict.as_text import wrap
from coach.work.folder import choose_folder, folder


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


def run(words: list[str]) -> int:
    parser = Parser()
    parser.add_argument("folder", nargs="?", default="")
    parser.add_argument("--name", default="")
    options = parser.parse_args(words)
    return join(class_called(options.folder), options.name)
