"""A student's file, and the lesson comment by which it describes itself:

# Gridcade: tetris, lesson 3, by Ada (code 4f7a21) at 2027-01-02 11:41:33 UTC

In place of "lesson 3" it may say "project hold" or "remix Lasers".
Hand in adds the name, a code that tells namesakes apart, and the time.
Students keep these files, so every later release must go on reading that line.
"""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.course import COURSES, PROJECTS, Lesson, lessons
from coach.course import Refusal as Refusal
from coach.source.kinds import REMIX as REMIX
from coach.source.kinds import Kind, Remix, UnknownProject, kind_called
from coach.source.merge import is_code
from coach.source.recognise import game_of, lesson_reached
from files import TextFile

COMMENT = re.compile(
    rf"^[^\S\n]*#[^\w\n]*gridcade[^\w\n]*({'|'.join(COURSES)})[^\w\n]*"
    r"(?:lesson[^\w\n]*(\d{1,3})\b|(?P<kind>project|remix)[ :]+(?P<title>[^\s,.]+))"
    r"(?:[^\w\n]*by\b[ :]*(?P<by>.*))?.*$",
    re.IGNORECASE | re.MULTILINE,
)
TITLE_START = "# Remix title: "  # of a line for a title that no file's name could hold
TITLE_LINE = re.compile(rf"^{TITLE_START}(.{{1,60}}).*\n", re.MULTILINE)
SIGNATURE = re.compile(r"(?i)(?P<name>.*?)\s*\( *code +(?P<code>\w+) *\)")


class Program(NamedTuple):
    path: Path
    source: str  # with plain newlines and no BOM
    game: str  # its course or project; "" if it has none, and so has no checks
    number: int  # its lesson, which is always one that the course has
    name: str = ""  # the student's
    labelled: bool = True  # False if the comment is missing and the lesson a guess
    code: str = ""  # the same in every copy that is handed in from one work folder
    remix: str = ""  # its name, if it is one
    unknown: str = ""  # the project that it claims to be, if that is not known here

    @property
    def kind(self) -> Kind:
        if self.remix:
            title = TITLE_LINE.search(self.source)
            return Remix(self.remix, title[1].strip() if title else "")
        if self.unknown:
            return UnknownProject(self.unknown)
        return kind_called(self.game)

    @property
    def lesson(self) -> Lesson:
        return lessons(self.game)[self.number - 1]

    @property
    def next_lesson(self) -> Lesson | None:
        return next(iter(self.kind.lessons[self.number :]), None)

    @property
    def so_far(self) -> list[Lesson]:
        """Its lesson and the ones before."""
        return self.kind.lessons[: self.number]

    @property
    def task_names(self) -> list[str]:
        """The tasks of its lesson and the ones before."""
        return [task.name for lesson in self.so_far for task in lesson.tasks]


def comment(lesson: Lesson | str, name: str = "", code: str = "") -> str:
    """Return the lesson comment. A remix, which has no lesson, gives its own words."""
    if isinstance(lesson, Lesson):
        kind = kind_called(lesson.project or lesson.game)
        lesson = f"{lesson.game}, {kind.label(lesson.number)}"
    line = f"# Gridcade: {lesson}"
    if name:
        line += f", by {name}"
    if code:
        line += f" (code {code})"
    return line


def labelled(source: str, lesson: Lesson | str, name: str = "", code: str = "") -> str:
    """Return `source` with its lesson comment brought up to date, or added."""
    line = comment(lesson, name, code)
    source, found = COMMENT.subn(lambda _: line, source, count=1)
    if found:
        return source
    lines = source.split("\n")
    lines.insert(1 if source.startswith("#!") else 0, line)
    return "\n".join(lines)


def game_in(program: Program) -> str:
    """Return the course that a program came from, even if it has left it."""
    if program.game:
        return program.lesson.game
    found = COMMENT.search(program.source)
    return found[1].lower() if found else game_of(program.source, "") or COURSES[0]


def label_of(program: Program) -> str:
    """Return what a program's lesson comment should say that it is."""
    return f"{game_in(program)}, {program.kind.label(program.number)}"


def has_code(source: str) -> bool:
    """Return True if `source` holds more than comments and white space."""
    return any(map(is_code, source.split("\n")))


def typed_text(path: Path) -> str:
    """Return a file that a person may have saved, or raise a Refusal that says why."""
    try:
        return TextFile(str(path)).text
    except ValueError as error:
        raise Refusal(f"{error}.") from None


def text_in(path: Path) -> str:
    """Return a file that the kit can do without, or "" if it cannot be read."""
    with suppress(OSError, ValueError):
        return path.read_text(encoding="utf-8-sig")
    return ""


def read_program(path: Path, game: str = "") -> Program:
    """Read a file without running it. Raise Refusal if it is too big or not text.

    `game` is the course to assume when the file has no lesson comment.
    """
    text = typed_text(path)
    if "\0" in text:  # as in UTF-16
        raise Refusal(f"{path}: this is not UTF-8 text; save it as UTF-8.")
    return program_in(text.replace("\r\n", "\n").replace("\r", "\n"), path, game)


def program_in(source: str, path: Path, game: str = "") -> Program:
    """Return the program that `source` is, or would be if it were saved at `path`."""
    comment = COMMENT.search(source)
    if comment and (program := as_commented(source, path, comment)):
        return program
    if path.name.startswith(REMIX):
        return Program(path, source, "", 0, remix=path.stem.removeprefix(REMIX))
    game = game or next((each for each in PROJECTS if stem_of(each) == path.stem), "")
    if game in PROJECTS:
        return Program(path, source, game, len(lessons(game)), labelled=False)
    game = game or game_of(source, game_named(path.name))
    number = lesson_reached(source, game) if game else 0
    return Program(path, source, game, number, labelled=False)


def as_commented(source: str, path: Path, comment: re.Match[str]) -> Program | None:
    """Return the program that a lesson comment describes, if it makes sense."""
    game, kind = comment[1].casefold(), (comment["kind"] or "").lower()
    if game not in COURSES:  # ignoring case, a pattern takes some foreign letters too
        return None
    program = Program(path, source, "", 0, name=(comment["by"] or "").strip())
    if signed := SIGNATURE.match(program.name):
        program = program._replace(name=signed["name"], code=signed["code"])
    if kind == "remix":
        return program._replace(remix=comment["title"])
    if kind == "project":
        project = comment["title"].lower()
        if project not in PROJECTS:
            return program._replace(unknown=project)
        return program._replace(game=project, number=len(lessons(project)))
    if 1 <= (number := int(comment[2])) <= len(lessons(game)):
        return program._replace(game=game, number=number)
    return None


def stem_of(game: str) -> str:
    """Return the name, without ".py", of the file for a course or a project."""
    return kind_called(game).stem


def game_named(filename: str) -> str:
    return next((game for game in COURSES if game in filename.lower()), "")
