"""Make a drop folder, and prove that it keeps one student out of another's work.

On Unix, students/ is sticky and set-group-id. So each student's folder is in the
teacher's group, which may open it, and nobody else may. On Windows, icacls lets every
login make a folder in it, and gives each folder to its maker and the teacher.
"""

import getpass
import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from coach.classroom.room import BY_NAME, STUDENTS, TEST
from coach.course import Refusal

if sys.platform != "win32":
    import pwd

DROP_FOLDER, OWN_FOLDER = 0o3777, 0o2770
# Windows knows these groups by number, as their names differ from language to language.
SYSTEM, ADMINISTRATORS = "*S-1-5-18", "*S-1-5-32-544"
LOGINS, MAKER = "*S-1-5-11", "*S-1-3-0"


class NotPrivate(Refusal):
    """This drive, or this login, cannot keep students' work from each other."""


def login() -> str:
    """Return the name of the account that this is running in."""
    if sys.platform == "win32":
        return getpass.getuser().lower()
    else:  # which tells mypy that only Unix comes here
        try:
            return pwd.getpwuid(os.getuid()).pw_name
        except KeyError:
            return f"user{os.getuid()}"


def icacls_commands(room: Path, teachers: list[str]) -> list[list[str]]:
    """Return the commands that set a class's permissions on Windows."""
    full = [f"{each}:(OI)(CI)F" for each in (*teachers, SYSTEM, ADMINISTRATORS)]
    drop = [f"{LOGINS}:(RD,AD,X,RA,RC,S)", f"{MAKER}:(OI)(CI)(IO)F"]
    grants = {room: [f"{LOGINS}:(OI)(CI)RX"], room / STUDENTS: drop}
    return [
        ["icacls", str(folder), "/inheritance:r", "/grant:r", *full, *others]
        for folder, others in grants.items()
    ]


def set_on_windows(room: Path, group: str) -> None:
    domain = os.environ.get("USERDOMAIN")
    teacher = f"{domain}\\{login()}" if domain else login()
    for command in icacls_commands(room, [teacher, group] if group else [teacher]):
        done = subprocess.run(command, capture_output=True, errors="replace")
        if done.returncode:
            raise OSError(f"icacls said: {(done.stderr or done.stdout).strip()}")


def set_on_unix(room: Path, group: str) -> None:
    modes = {
        room: 0o755,
        room / STUDENTS: DROP_FOLDER,
        room / STUDENTS / TEST: OWN_FOLDER,
    }
    for folder, mode in modes.items():
        if group and folder != room:
            shutil.chown(folder, group=group)
        folder.chmod(mode)
        if folder.stat().st_mode & 0o777 != mode & 0o777:
            raise OSError("its drive does not keep permissions")


def make_drop_folder(room: Path, group: str = "") -> None:
    """Set a class's permissions. `group` is the teachers', if it is not the usual."""
    try:
        if sys.platform == "win32":
            set_on_windows(room, group)
        else:
            set_on_unix(room, group)
    except LookupError:
        raise Refusal(f"This computer has no group called {group}.") from None
    except OSError as error:
        why = error.strerror or error
        raise NotPrivate(f"{room} cannot be made private: {why}.") from None


def can_open(folder: Path) -> bool:
    """Try for real. Only a refusal counts as a no, so any other error is raised."""
    try:
        os.listdir(folder)
    except PermissionError:
        return False
    return True


def prove_private(room: Path, work: Path) -> None:
    """Raise NotPrivate unless this login is kept out of the others' folders.

    Once `work` is there, only the teacher's folder is tried. Otherwise one student
    could shut out the whole class, by leaving their own folder open.
    """
    students, others = room / STUDENTS, []
    try:
        if not os.path.lexists(work):
            with suppress(PermissionError):  # a school may hide the list itself
                others = [each for each in students.iterdir() if is_plain_folder(each)]
        # One from when the class shared a login may be their own.
        others = [each for each in others if not os.path.lexists(each / BY_NAME)]
        opened = [each for each in [students / TEST, *others] if can_open(each)]
    except OSError as error:
        raise NotPrivate(
            f"Gridcade could not test whether {room} is private: {error.strerror}. "
            "Is its drive connected? If so, your teacher can mend it with `class new`."
        ) from None
    if opened:
        raise NotPrivate(
            f"This login can open {opened[0]}, which is not its own. So your "
            "classmates might be able to open yours. Tell your teacher, who can mend "
            "the permissions or make it an open class."
        )


def is_plain_folder(path: Path) -> bool:
    return stat.S_ISDIR(path.lstat().st_mode)


def make_own_folder(work: Path, is_private: bool) -> None:
    """Make a student's folder. It is never open to others, even for a moment."""
    umask = os.umask(0o007)  # chmod would not do, as it clears the set-group-id bit
    try:
        with suppress(FileExistsError):
            work.mkdir(0o770)
    finally:
        os.umask(umask)
    if not is_private or sys.platform == "win32":
        return
    if not is_plain_folder(work) or work.stat().st_uid != os.getuid():
        raise NotPrivate(
            f"{work} belongs to another login, so your work would not be private "
            "there. Tell your teacher, who can rename or remove it."
        )
    if work.stat().st_mode & 0o007:
        work.chmod(OWN_FOLDER)
    if work.stat().st_mode & 0o007:
        raise NotPrivate(f"This drive leaves {work} open to others. Tell your teacher.")
