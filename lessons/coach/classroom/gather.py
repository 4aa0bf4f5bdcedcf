"""Find the programs in a folder or zip, and give a reason for every other file."""

import hashlib
import os
import tempfile
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from coach.classroom.file_types import (
    BACKUP,
    PAGE_START,
    PYTHON,
    SHEET_START,
    is_clutter,
    is_work_folder,
    start_of,
)
from coach.classroom.room import PLAN, STUDENTS, class_of, desk, guarded
from coach.classroom.zips import parts_of, unpack
from coach.course import COURSES, PROJECTS, Refusal
from coach.source.program import COMMENT, Program, program_in, read_program, stem_of
from coach.source.recognise import game_of, lesson_reached
from coach.work import facts
from coach.work.folder import code_file
from coach.work.history import log_of
from files import MAX_BYTES

MAX_FILES = 20_000
MAX_READ = 1_000_000_000  # bytes in all, once unzipped
MAX_HISTORY = 20_000_000  # bytes
MAX_DEPTH = 3  # zips inside zips

KIT_PARTS = ("games", "lessons", "tests", "docs", "site")
WORK_FOLDER_PARTS = ("backups", "lesson-pages", "conftest.py")
SUBMITTED, DRAFTS = "Submitted files", "Working files"  # folders of Teams

Place = PurePosixPath  # where the teacher finds a file. A zip counts as a folder.


class HandIn(NamedTuple):
    place: Place
    program: Program
    unreadable: str  # why it cannot be run, or ""
    code: str  # stands for the work folder that it came from, if that is known
    is_work_file: bool  # the file itself, in its work folder, and no copy
    home: Place | None  # that work folder, if the file is still in it
    record: tuple[facts.Fact, ...]  # how it was done, as the student's window noted

    @property
    def fingerprint(self) -> str:
        """What tells its text from any other."""
        text = self.program.source.encode(errors="replace")
        return hashlib.sha256(text).hexdigest()[:12]


class Aside(NamedTuple):
    """A file that was not run."""

    place: Place
    reason: str
    routine: bool = False  # True if it cannot be somebody's missing work


class Gathering:
    """Everything in `folder`, or of one `game`. Zips are unpacked into `scratch`."""

    def __init__(self, folder: Path, scratch: Path, game: str = "") -> None:
        self.folder = folder
        self.scratch = scratch
        self.game = game
        self.hand_ins: list[HandIn] = []
        self.asides: list[Aside] = []
        self.remixes: list[HandIn] = []  # which have no marks, but can be played
        self.work_folders: dict[Place, str] = {}  # with the name typed in a class
        self.files = self.bytes = 0
        top = "" if folder.is_dir() or folder.suffix.lower() == ".zip" else folder.name
        self.take(Place(top), folder.resolve())
        if own := [each for each in self.hand_ins if not is_stage(each)]:
            for stage in filter(is_stage, self.hand_ins):
                self.set_aside(stage.place, "one of the kit's own files")
            self.hand_ins = own
        self.keep_apart()

    def keep_apart(self) -> None:
        """Let a program use the files beside it, unless they could be a classmate's.

        It is renamed too, so that no message about it can hold a student's name.
        """
        counts = Counter((h.place.parent, h.program.game) for h in self.hand_ins)
        for index, each in enumerate(self.hand_ins):
            program = each.program
            home = self.scratch / "nothing"
            if each.is_work_file or counts[each.place.parent, program.game] == 1:
                home = program.path.parent
            program = program._replace(path=home / f"{program.kind.stem}.py")
            self.hand_ins[index] = each._replace(program=program)

    def set_aside(self, place: Place, why: str, routine: bool = False) -> None:
        if not place.name:
            place = Place(self.folder.name)
        self.asides.append(Aside(place, why, routine))

    def count(self, files: int = 0, size: int = 0) -> None:
        self.files += files
        self.bytes += size
        if self.files > MAX_FILES or self.bytes > MAX_READ:
            raise Refusal(
                f"{self.folder} holds more than {MAX_FILES:,} files or "
                f"{MAX_READ:,} bytes. Choose a folder with just the class's work."
            )

    def take(self, place: Place, path: Path) -> None:
        """Sort out a folder, a zip or a file."""
        try:
            if guarded.is_link(path):  # it might lead to a classmate's work
                self.set_aside(place, "a link, which is not followed")
            elif path.is_dir():
                self.take_folder(place, path)
            elif not path.is_file():  # opening a pipe would wait for ever
                self.set_aside(place, "missing, or not an ordinary file")
            elif path.suffix.lower() == ".zip":
                self.take_zip(place, path)
            elif PYTHON.search(place.name) or place.suffix.lower() in (".txt", ""):
                self.take_text(place, path)
            elif start_of(path).startswith((PAGE_START, SHEET_START)):
                self.set_aside(place, "part of an earlier report", routine=True)
            else:
                self.set_aside(place, "not a Python file")
        except OSError as error:
            self.set_aside(place, f"could not be opened: {error.strerror}")

    def take_folder(self, place: Place, folder: Path) -> None:
        names = sorted(os.listdir(folder))
        if PLAN in names and STUDENTS in names:
            names = [STUDENTS]  # the rest is the teacher's
        if class_of(folder):
            return self.take_desk(place, folder, names)
        if not folder.is_relative_to(self.scratch):  # a zip's are counted already
            self.count(files=len(names))
        if not names and place.name:
            self.set_aside(place, "empty")
        is_kit = os.path.isfile(folder / "lessons/learn.py")
        if is_work_folder(folder):
            self.work_folders[place] = ""
        for name in names:
            inner = place / unicodedata.normalize("NFC", name)  # macOS splits accents
            if is_kit and name in KIT_PARTS:
                self.set_aside(inner, "part of a copy of the kit", routine=True)
            elif place in self.work_folders and name in WORK_FOLDER_PARTS:
                self.set_aside(inner, "the kit's, in a work folder", routine=True)
            elif name == DRAFTS and SUBMITTED in names:
                self.set_aside(inner, "Teams' drafts, which were not handed in")
            elif is_clutter(name):
                self.set_aside(inner, "a hidden or system file", routine=True)
            elif BACKUP.search(name) and BACKUP.sub("", name) in names:
                self.set_aside(inner, "an editor's backup", routine=True)
            else:
                self.take(inner, folder / name)

    def take_desk(self, place: Place, folder: Path, names: list[str]) -> None:
        """Take only the games from a folder in a class, whatever else it holds."""
        self.work_folders[place] = desk.name_in(folder)
        stems = [stem_of(game) for game in (*COURSES, *PROJECTS)]
        for name in names:
            is_a_game = name.removesuffix(".py") in stems or name.startswith("project_")
            if is_a_game and not os.path.isdir(folder / name):
                self.take(place / name, folder / name)

    def take_zip(self, place: Place, path: Path) -> None:
        if str(place).lower().count(".zip/") >= MAX_DEPTH:
            return self.set_aside(place, "inside too many zips: unzip it")
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        try:
            with ZipFile(path) as archive:
                members = archive.infolist()
                self.count(len(members), sum(each.file_size for each in members))
                for member in members:
                    try:
                        unpack(archive, member, folder)
                    except Exception:  # each kind of compression has errors of its own
                        self.set_aside(
                            place.joinpath(*parts_of(member)),
                            "could not be unzipped, or has a password",
                        )
        except (BadZipFile, NotImplementedError, ValueError):
            return self.set_aside(place, "a damaged zip")
        if os.listdir(folder) or not members:  # a zip that is locked is not "empty"
            self.take_folder(place, folder)

    def take_text(self, place: Place, path: Path) -> None:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES)
        self.count(size=len(data))
        # Enough to tell the lesson by, even if the file is not UTF-8 and cannot run.
        lines = data.decode("ascii", "ignore").replace("\0", "").splitlines()
        source = "\n".join(lines)
        if not PYTHON.search(place.name) and not COMMENT.search(source):
            return self.set_aside(place, "not a Python file")
        unreadable = ""
        try:
            program = read_program(path)
        except Refusal as refusal:
            program = program_in(source, path)
            unreadable = str(refusal).removeprefix(f"{path}: ")
        record = facts.carried(program.source)
        program = as_written(program)
        has_games_name = path.stem.lower() in (program.kind.stem, *COURSES)
        is_work_file = has_games_name and place.parent in self.work_folders
        code, home = program.code, None
        if is_work_file:
            home = place.parent
            code = code_in(path.parent) or code or f"{home}/"
            record = facts.in_log(read_in(path.parent, log_of(path))) or record
        elif (
            place.parent.name == "hand-in" and place.parent.parent in self.work_folders
        ):
            if code == code_in(path.parent.parent):
                home = place.parent.parent
        hand_in = HandIn(
            place, program, unreadable, code, is_work_file, home, tuple(record)
        )
        if not program.kind.has_checks:
            self.set_aside(place, unreadable or program.kind.why_unmarked())
            if program.remix:
                self.remixes.append(hand_in)
        elif self.game not in ("", program.game):
            self.set_aside(place, f"{program.game.title()}, not {self.game.title()}")
        elif not code and self.work_folders.keys() & place.parents:
            self.set_aside(place, "in a work folder, but not one of its game files")
        else:
            self.hand_ins.append(hand_in)


def read_in(work: Path, path: Path) -> bytes:
    """Return one of the kit's files in a work folder, or nothing if it is unfit."""
    with suppress(OSError, ValueError):
        return guarded.read(work.parent, path, MAX_HISTORY)
    return b""


def code_in(work: Path) -> str:
    return desk.as_name(read_in(work, code_file(work)))


def as_written(program: Program) -> Program:
    """Return `program` at the lesson that its code has reached, whatever it claims."""
    if program.kind.has_lessons:
        game = game_of(program.source, program.game)
        claimed = program.number if game == program.game else 1
        number = lesson_reached(program.source, game, claimed)
        program = program._replace(game=game, number=number)
    name = unicodedata.normalize("NFC", program.name)[:200]
    return program._replace(name=name, source=facts.without_record(program.source))


def is_stage(hand_in: HandIn) -> bool:
    lesson = hand_in.program.lesson
    named = hand_in.place.name == lesson.stage_file.name
    return named and hand_in.program.source == lesson.source()
