"""Copy a teacher's own project into a class, where its students can reach it."""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from coach.classroom.room import OWN_PROJECTS
from coach.course import PROJECTS, STARTER, Refusal, read_project
from coach.work.saving import write

WHAT_IS_COPIED = (
    "Only project.py, brief.md, starter.py and the brief's pictures are copied to the "
    "class."
)


def files_of(folder: Path, pictures: list[str]) -> dict[Path, bytes]:
    """Return what students need. Anything else in the folder may be an answer."""
    names = ["project.py", "brief.md", *pictures]
    if (folder / STARTER).is_file():
        names.append(STARTER)
    for name in map(Path, names):
        if name.anchor or ".." in name.parts:
            raise Refusal(f"Put the picture {name} in the project's own folder.")
    return {Path(name): (folder / name).read_bytes() for name in names}


def require_enough(name: str, files: dict[Path, bytes]) -> None:
    """Raise Refusal if a project cannot be read from these files alone."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        trial = Path(scratch)
        for file, content in files.items():
            write(trial / file, content, under=trial)
        try:
            read_project(name, trial)
        except Refusal as refusal:
            why = str(refusal).replace(scratch, str(PROJECTS[name]))
            raise Refusal(f"{WHAT_IS_COPIED} It needs more: {why}") from None


def share_project(room: Path, name: str, pictures: list[str]) -> str:
    """Copy a known project, over any earlier copy. Return its place in the class."""
    files = files_of(PROJECTS[name], pictures)
    require_enough(name, files)
    place = Path(OWN_PROJECTS, name)
    if Path(STARTER) not in files:
        (room / place / STARTER).unlink(missing_ok=True)
    for file, content in files.items():
        write(room / place / file, content, under=room)
        with suppress(OSError):  # the drive has no permissions
            (room / place / file).chmod(0o644)
            for folder in (place / file).parents[:-1]:
                (room / folder).chmod(0o755)
    return place.as_posix()
