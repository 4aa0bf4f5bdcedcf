"""Make a class's folder."""

import io
import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from coach import KIT
from coach.classroom.room import PACKED_KIT, PLAN, START, STUDENTS, TEST, is_class
from coach.classroom.room.edition import is_teachers_code
from coach.classroom.room.permissions import NotPrivate, make_drop_folder
from coach.classroom.room.plan import PRIVATE, Plan, read_plan, write_plan
from coach.course import Refusal
from coach.work.saving import make_folder, write

FOLDERS = ("games", "lessons", "tests/lessons", "docs")
TEACHERS_PAGES = ("docs/teachers/", "docs/tools/")


def kit_files() -> Iterator[str]:
    """Yield each file's path from the top of the kit."""
    for part in FOLDERS:
        for path in sorted((KIT / part).rglob("*")):
            names = path.relative_to(KIT).parts
            is_litter = any(name.startswith((".", "__pycache__")) for name in names)
            if path.is_file() and not is_litter:
                yield "/".join(names)


def packed_kit() -> bytes:
    """Return the students' kit as a zip, which is the same whenever the kit is."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in kit_files():
            if not name.startswith(TEACHERS_PAGES) and not is_teachers_code(name):
                undated, content = zipfile.ZipInfo(name), (KIT / name).read_bytes()
                archive.writestr(undated, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def make_class(room: Path, privacy: str = "", group: str = "") -> Plan:
    """Make a class, or renew the kit and the permissions of one. Raises Refusal.

    `privacy` is one of plan.py's choices. If it is left out, a new class is private and
    an old one stays as it is. NotPrivate means that only an open class will do here.
    """
    is_new, was_there = not is_class(room), os.path.isdir(room)
    if is_new and was_there and any(room.glob("[!.]*")):
        raise Refusal(f"{room} has other things in it. Choose a new or empty folder.")
    old = Plan() if is_new else read_plan(room)
    plan = old._replace(privacy=privacy or old.privacy)
    try:
        make_folder(room / STUDENTS / TEST)
        try:
            make_drop_folder(room, group)
        except NotPrivate:
            if plan.privacy == PRIVATE:
                raise
        write(room / PACKED_KIT, packed_kit())
        write(room / START, Path(__file__).with_name("start_gridcade.py").read_bytes())
        if is_new or plan != old:
            write_plan(room, plan)
    except Refusal:
        if is_new:
            undo(room, was_there)
        raise
    for name, mode in (PACKED_KIT, 0o644), (START, 0o755), (PLAN, 0o644):
        with suppress(OSError):  # the drive has no permissions
            (room / name).chmod(mode)
    return plan


def set_privacy(room: Path, privacy: str) -> Plan:
    """Raises NotPrivate if it is to be private, and the drive cannot do that."""
    plan = read_plan(room)._replace(privacy=privacy)
    if privacy == PRIVATE:
        make_drop_folder(room)
    write_plan(room, plan)
    return plan


def undo(room: Path, was_there: bool) -> None:
    """Take away a class that is half made, so that it can be tried again."""
    shutil.rmtree(room / STUDENTS, ignore_errors=True)
    with suppress(OSError):
        for name in PACKED_KIT, START:
            (room / name).unlink(missing_ok=True)
        if not was_there:
            room.rmdir()
