"""Join a class: prove that it is private, make a folder in it, and bring work along."""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from coach.classroom.room import BY_NAME, STUDENTS, class_of, is_class
from coach.classroom.room.desk import name_in, save_name
from coach.classroom.room.permissions import (
    is_plain_folder,
    login,
    make_own_folder,
    prove_private,
)
from coach.classroom.room.plan import OPEN, PRIVATE, SHARED_LOGIN, read_plan
from coach.source.program import Refusal, read_program, text_in
from coach.work import history
from coach.work.copying import copy_work
from coach.work.facts.latest import one_line
from coach.work.folder import file_of, started, usual_folder
from coach.work.hand_in import MAX_NAME
from coach.work.projects import recall
from coach.work.pytest_setup import set_up_pytest
from coach.work.remix import slug
from coach.work.saving import CannotSave, append, write

WHO_SEES = {
    PRIVATE: "Your classmates cannot open your folder.",
    OPEN: "This is an open class, so your classmates may be able to open it too.",
    SHARED_LOGIN: "Your class shares a login, so your classmates can open it too.",
}
TEACHER_SEES = (
    "Your work is saved in the class's folder, so you need not hand it in. Your "
    "teacher sees your code, its picture and its last message, and the record of your "
    "hints, answers and pastes. None of that record costs points."
)


def privacy_of(room: Path) -> str:
    if not is_class(room):
        raise Refusal(f"There is no class in {room}. Is its drive connected?")
    return read_plan(room).privacy


def tidy_name(name: str) -> str:
    name = one_line(name)
    if not slug(name) or len(name) > MAX_NAME:
        raise Refusal(f"Type your name, in up to {MAX_NAME} letters.")
    return name


def plain(name: str) -> str:
    return slug(name).casefold()


def folder_named(room: Path, name: str) -> Path | None:
    """Return a folder that this login can open, whose student gave this name."""
    with suppress(OSError):
        folders = filter(is_plain_folder, sorted((room / STUDENTS).iterdir()))
        theirs = [each for each in folders if plain(name_in(each)) == plain(name)]
        if room / STUDENTS / login() in theirs:  # the others are namesakes'
            return room / STUDENTS / login()
        return next(iter(theirs), None)
    return None


def new_folder_for(room: Path, name: str) -> Path:
    """Return a folder to call after a name, which may be somebody else's login."""
    work, number = room / STUDENTS / plain(name), 1
    while name_in(work) or (os.path.lexists(work) and not os.access(work, os.W_OK)):
        number += 1
        work = work.with_name(f"{plain(name)}-{number}")
    return work


def take_over(room: Path, name: str, work: Path) -> None:
    """Make `work` of the folder that they had while the class shared a login."""
    earlier = folder_named(room, name)
    if earlier and os.path.lexists(earlier / BY_NAME):
        with suppress(OSError):  # it belongs to another login
            earlier.rename(work)
            (work / BY_NAME).unlink()


def folder_in(room: Path, name: str = "") -> Path:
    """Return this student's folder, once it is proved safe. It need not exist yet.

    Only where a login is shared does it go by their `name`.
    """
    privacy = privacy_of(room)
    if privacy == SHARED_LOGIN:
        name = tidy_name(name)
        return folder_named(room, name) or new_folder_for(room, name)
    work = room / STUDENTS / login()
    if privacy == PRIVATE:
        prove_private(room, work)
    return work


def require_private(work: Path) -> None:
    """Raise NotPrivate if a folder is in a class that should be private, and is not."""
    room = class_of(work)
    if room and privacy_of(room) == PRIVATE:
        prove_private(room, work)
        if work.name != login():
            raise Refusal(f"Your folder in this class is {work.with_name(login())}.")
        make_own_folder(work, is_private=True)


def join(room: Path, name: str = "") -> Path:
    """Return this student's folder in a class, which is made if they are new."""
    work, privacy = folder_in(room, name), privacy_of(room)
    if privacy != SHARED_LOGIN and plain(name) and not os.path.lexists(work):
        take_over(room, name, work)
    known = name_in(work)
    if name and known and plain(name) != plain(known):
        raise Refusal(
            f"This login is in the class already, as {known}. If that is somebody "
            "else, tell your teacher: a class must be set up to share a login."
        )
    new_name = tidy_name(name) if name and not known else ""
    try:
        make_own_folder(work, privacy == PRIVATE)
    except OSError as error:
        raise CannotSave(f"Could not make {work}: {error.strerror}.") from None
    if new_name:
        save_name(work, new_name)
        if privacy == SHARED_LOGIN:
            write(work / BY_NAME, "")
    return work


def old_folder(last: Path, work: Path) -> Path:
    """Return where they may have worked outside the class, given the last folder."""
    return usual_folder() if last.parent == work.parent else last


def settled_list(work: Path) -> Path:
    """Return the list of the texts that they have brought, or chosen to leave."""
    return work / "backups" / "brought-or-left.txt"


def mark_of(path: Path) -> str:
    return f"{path.name} {zlib.crc32(path.read_bytes())}"


def left_behind(old: Path, work: Path) -> list[str]:
    """Return the games in `old` that they have not been asked about as they are now."""
    settled = text_in(settled_list(work)).splitlines()
    games = started(everything=True, work=old)
    return [game for game in games if mark_of(file_of(game, old)) not in settled]


def settle(old: Path, work: Path) -> None:
    for game in left_behind(old, work):
        append(settled_list(work), mark_of(file_of(game, old)), under=work)


def bring_work(old: Path, work: Path) -> list[str]:
    """Copy their work to another folder, and return anything to tell them. `old` stays.

    Where both folders have a file, the one that is brought goes in the other's history.
    """
    try:
        copy_work(old, work)
    except CannotSave:
        raise
    except Refusal as refusal:  # there is too much, and asking again will not help
        settle(old, work)
        return [str(refusal)]
    notes = []
    for game in left_behind(old, work):
        theirs, path = file_of(game, old), file_of(game, work)
        if theirs.read_bytes() != path.read_bytes():
            notes.append(keep_both(theirs, path))
    settle(old, work)
    set_up_pytest(work)
    recall(work)
    return notes


def keep_both(brought: Path, path: Path) -> str:
    """Put a file in the history of its namesake, and return what to say."""
    stays = f"{path.parent} had a different {path.name} already, which stays."
    try:
        program, other = read_program(path), read_program(brought)
    except Refusal as refusal:
        return f"{stays} {refusal}"
    history.keep(program, history.REPLACED)
    version = history.keep(other._replace(path=path), history.BACKUP)
    return f"{stays} The other is version {version.number} in its history."
