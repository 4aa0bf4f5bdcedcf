"""The `class join` command, and who a command is for where a login is shared."""

import os
from contextlib import suppress
from pathlib import Path

from coach.classroom.room import START, joining
from coach.classroom.room.desk import name_in
from coach.classroom.room.plan import SHARED_LOGIN
from coach.cli.naming import Parser, class_called, typed
from coach.course import Refusal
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
    if privacy == SHARED_LOGIN:  # if it were remembered, the next student would get it
        notes.append(f'To work there, put each command after "{room / START}".')
    elif not choose_folder(work) or folder() != work:
        notes.append("To work there, set the variable GRIDCADE_WORK to that folder.")
    print(f"Your folder in {room.name} is {work}", *map(wrap, notes), sep="\n\n")
    return 0


def sign_in(room: Path) -> None:
    """If the class shares a login, ask whose folder this command is to work in."""
    if joining.privacy_of(room) == SHARED_LOGIN and not os.environ.get("GRIDCADE_WORK"):
        name = joining.tidy_name(ask_name())
        work = joining.folder_named(room, name)
        if not work:
            join_now = typed(f'class join "{room}"')
            raise Refusal(f"Nobody called {name} is in this class. To join: {join_now}")
        os.environ["GRIDCADE_WORK"] = str(work)


def run(words: list[str]) -> int:
    parser = Parser()
    parser.add_argument("folder", nargs="?", default="")
    parser.add_argument("--name", default="")
    options = parser.parse_args(words)
    return join(class_called(options.folder), options.name)
