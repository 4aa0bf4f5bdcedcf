"""Courses, lessons and tasks, as each lessons/GAME/outline.py describes them.

A folder of lessons/ that has an outline is a course. The coach names none of them.
A project is a course too, named after its folder: the lessons that it starts from,
and one more.
"""

import functools
import importlib.util
import re
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, TypeVar

from coach import KIT

LESSONS = KIT / "lessons"
PROJECTS_HOME = KIT / "docs" / "projects"
STARTER = "starter.py"  # in a project's folder
Extra = TypeVar("Extra")


class Refusal(Exception):
    """Something cannot be done. The message is written for whoever asked."""


class Course(NamedTuple):
    """What an outline says about its whole course, under the name COURSE."""

    order: int = 1000  # courses are taken from the lowest to the highest
    blurb: str = ""  # for its card on the first screen
    colour: str = "yellow"  # of its title there
    cover: str = "......... " * 6  # the rows of the card's board, with spaces between
    rules: str = ""  # its module in games/rules/ and games/positions/, if it has one
    flags: Sequence[str] = ()  # that the finished game needs, on a student's rules
    projects: Sequence[str] = ()  # the order of those in docs/projects/


class Mistake(NamedTuple):
    """A typical wrong answer: the task's answer with `right` changed to `wrong`."""

    right: str
    wrong: str
    says: str  # words that the failure must hold
    belief: str  # the misconception behind it, for the teacher's notes


class Task(NamedTuple):
    """A function that the student writes or reworks. In a project, a behaviour."""

    name: str
    goal: str  # a few words, for the list of tasks
    nudge: str  # hint 1
    plan: str  # hint 2; hint 3 is made from the answer, by source/puzzle.py
    mistakes: Sequence[Mistake] = ()
    stub: str = "pass"  # its harmless first body, or "" if they write the `def` too


class Lesson(NamedTuple):
    topic: str  # as in the stage file's name
    title: str
    ideas: str  # what it teaches, in a line
    tasks: Sequence[Task]
    given: str = ""  # the other definitions that are new or changed, with spaces
    removed: str = ""
    bonus: bool = False
    stop_after: str = ""  # if it has many new ideas, the task that can end an hour
    game: str = ""  # `lessons` fills in these two
    number: int = 0
    project: str = ""  # its name, if this is one
    set_aside: Sequence[str] = ()  # its checks that a project's new rule contradicts

    @property
    def noun(self) -> str:
        return "lesson"

    @property
    def has_answer(self) -> bool:
        """True if the kit has its answer: to hint at, compare with and fill in."""
        return True

    @property
    def course(self) -> str:
        """The title of its course or project."""
        return self.game.title()

    @property
    def subject(self) -> str:
        """What it is listed under."""
        return self.game.title()

    @property
    def place(self) -> str:
        """Where it comes in its course, as in "lesson 3"."""
        return f"lesson {self.number}"

    @property
    def heading(self) -> str:
        bonus = "bonus " if self.bonus else ""
        return f"{self.game.title()}, {bonus}{self.place}: {self.title}"

    @property
    def short_heading(self) -> str:
        return f"{self.game.title()} {self.number}: {self.title}"

    @property
    def praise(self) -> str:
        """Words of its own for somebody who has finished it, if it has any."""
        return ""

    def name_of(self, task: Task) -> str:
        """Return what a student knows one of its tasks as."""
        return task.name

    def done_heading(self, task: Task | None = None) -> str:
        """Return the heading for when one of its tasks is done, or all of them."""
        return f"{task.name} works!" if task else f"Lesson {self.number} is done!"

    @property
    def starts_from(self) -> "Lesson | None":
        """The lesson of its course that comes before it."""
        return lessons(self.game)[self.number - 2] if self.number > 1 else None

    @property
    def stem(self) -> str:
        return f"{self.number:02}_{self.topic}"

    @property
    def stage_file(self) -> Path:
        return LESSONS / self.game / f"{self.stem}.py"

    @property
    def checks_file(self) -> Path:
        return KIT / "tests" / "lessons" / self.game / f"test_{self.stem}.py"

    @property
    def page(self) -> str:
        """The page's path inside docs/ or the built site, without its ending."""
        return f"{self.game}/{self.stem.replace('_', '-')}"

    @property
    def page_file(self) -> Path:
        return KIT / "docs" / f"{self.page}.md"

    @property
    def names(self) -> list[str]:
        """The definitions that this lesson adds or changes."""
        return [task.name for task in self.tasks] + self.given.split()

    def source(self) -> str:
        """Return the stage: the whole program at the end of this lesson."""
        return self.stage_file.read_text(encoding="utf-8-sig")

    def source_before(self) -> str:
        """Return the stage before this one, which is empty for lesson 1."""
        return self.starts_from.source() if self.starts_from else ""


class ProjectLesson(Lesson):
    """A project. Its tasks are behaviours, not functions, and the kit has no answer."""

    @property
    def noun(self) -> str:
        return "project"

    @property
    def has_answer(self) -> bool:
        return False

    @property
    def course(self) -> str:
        return f"{self.game.title()} project: {self.project}"

    @property
    def place(self) -> str:
        return "project"

    @property
    def heading(self) -> str:
        return f"{self.game.title()} project: {self.title}"

    @property
    def short_heading(self) -> str:
        return self.heading

    def name_of(self, task: Task) -> str:
        return task.goal

    def done_heading(self, task: Task | None = None) -> str:
        return f"Done: {task.goal}" if task else "The project is done!"

    @property
    def stage_file(self) -> Path:
        """The program that it starts from."""
        if self.starts_from:
            return self.starts_from.stage_file
        return last_lesson(self.game).stage_file

    @property
    def checks_file(self) -> Path:
        return PROJECTS[self.project] / "project.py"

    @property
    def page_file(self) -> Path:
        return PROJECTS[self.project] / "brief.md"

    @property
    def names(self) -> list[str]:
        return []


class ExerciseLesson(ProjectLesson):
    """A project that starts from a teacher's own starter.py, and from no lesson."""

    @property
    def subject(self) -> str:
        return "Exercises"

    @property
    def course(self) -> str:
        return f"Exercise: {self.project}"

    @property
    def heading(self) -> str:
        return f"Exercise: {self.title}"

    @property
    def stage_file(self) -> Path:
        return PROJECTS[self.project] / STARTER


class TestItLesson(ProjectLesson):
    """A project in which the student writes tests. Each task has bugs to catch."""

    __test__ = False  # for pytest, which goes by the name

    @property
    def praise(self) -> str:
        bugs = sum(len(task.mistakes) for task in self.tasks)
        return f"You caught {bugs} of {bugs}. Not one bug got past your tests!"


class Project:
    """A project's folder, and the lessons that were read from it."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.folder = folder

    @functools.cached_property
    def lessons(self) -> list[Lesson]:
        return read_project(self.name, self.folder)


class Projects(Mapping[str, Path]):
    """The folder of each project that is known here: the kit's, then any teacher's.

    Any thread may read this while another adds to it. The table is replaced whole,
    never changed, and a name that a thread has once seen stays in it.
    """

    def __init__(self) -> None:
        self.known = {
            name: Project(name, PROJECTS_HOME / name) for name in KIT_PROJECTS
        }
        self.this_thread = threading.local()
        self.adding_one = threading.Lock()

    @property
    def table(self) -> dict[str, Project]:
        return getattr(self.this_thread, "table", self.known)

    def __getitem__(self, name: str) -> Path:
        return self.table[name].folder

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def __len__(self) -> int:
        return len(self.table)

    @contextmanager
    def adding(self, project: Project) -> Iterator[None]:
        """Show a project to this thread alone, and to all if the block ends well."""
        with self.adding_one:
            self.this_thread.table = self.known | {project.name: project}
            try:
                yield
                self.known = self.this_thread.table
            finally:
                del self.this_thread.table


def import_file(path: Path) -> ModuleType:
    """Return a file of the kit's as a module, though others have the same name."""
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@functools.cache
def module_of(game: str, name: str) -> ModuleType | None:
    """Return lessons/GAME/NAME.py, if there is one. It is loaded when first needed."""
    path = LESSONS / game / f"{name}.py"
    return import_file(path) if game and path.is_file() else None


def extra(game: str, module: str, name: str, default: Extra) -> Extra:
    """Return what a course's module calls `name`, or `default` if it has neither."""
    return getattr(module_of(game, module), name, default)


def about(game: str) -> Course:
    return extra(game, "outline", "COURSE", Course())


def positions_of(game: str) -> ModuleType | None:
    """Return the module that reads a course's pictures. Pixel art needs none."""
    rules = about(game).rules
    return importlib.import_module(f"positions.{rules}") if rules else None


def lessons(game: str) -> list[Lesson]:
    """Return the lessons of a course or a project, in order."""
    if game in PROJECTS:
        return PROJECTS.table[game].lessons
    return read_outline(game)


@functools.cache
def read_outline(game: str) -> list[Lesson]:
    outline: list[Lesson] = extra(game, "outline", "LESSONS", [])
    return [
        lesson._replace(game=game, number=number)
        for number, lesson in enumerate(outline, start=1)
    ]


def last_lesson(game: str) -> Lesson:
    """Return the lesson that ends a course. Only bonus lessons come after it."""
    return [lesson for lesson in lessons(game) if not lesson.bonus][-1]


def course_after(game: str) -> str:
    """Return the course to go on to, or "" if this is the last or is no course."""
    return dict(pairwise(COURSES)).get(game, "")


def wrong_answer(game: str, task: str, number: int, nudge: str) -> Mistake:
    """Return one of an outline's wrong answers, as a bug to plant in Test it."""
    tasks = [t for lesson in lessons(game) for t in lesson.tasks if t.name == task]
    mistakes = [mistake for each in tasks for mistake in each.mistakes]
    return mistakes[number - 1]._replace(says=nudge)


def mistake_in(path: Path, name: str, advice: str) -> Refusal:
    """Return a refusal that names the line on which `name` is set, or else quoted."""
    text = path.read_text("utf-8-sig", "replace")
    name = re.escape(name)
    found = re.search(rf"""(?m)^(def )?{name}\b|["']{name}["']""", text)
    line = text.count("\n", 0, found.start() if found else 0) + 1
    return Refusal(f"{path}, line {line}: {advice}")


def read_project(name: str, folder: Path) -> list[Lesson]:
    """Return the lessons that a project's file must pass. The last is the project."""
    path = folder / "project.py"
    for needed in (path, path.with_name("brief.md")):
        if not needed.is_file():
            raise Refusal(f"There is no {needed}, which a project needs.")
    given: dict[str, Any]
    try:
        given = {"SET_ASIDE": [], "ABOUT": ""} | vars(import_file(path))
    except (Exception, SystemExit) as error:
        calls = traceback.extract_tb(error.__traceback__)
        lines = [call.lineno for call in calls if call.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 0) or 1
        said = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        raise Refusal(f"{path}, line {line}: {said}") from None

    def require(name: str, is_right: object, what: str) -> None:
        if not is_right:
            raise mistake_in(path, name, f"{name} must be {what}.")

    def is_list(value: object, kind: type) -> bool:
        return isinstance(value, list) and all(isinstance(v, kind) for v in value)

    has_starter = path.with_name(STARTER).is_file()
    if has_starter:
        require("LESSON", "LESSON" not in given, f"left out, as there is a {STARTER}")
        given.setdefault("GAME", COURSES[0])  # a lesson comment always names a course
    game = str(given.get("GAME")).strip().lower()
    choices = ", ".join(map(repr, COURSES))
    require("GAME", game in COURSES, f"one of {choices}, unless there is a {STARTER}")
    start = given.get("LESSON", last_lesson(game).number)
    most = len(lessons(game))
    is_a_lesson = isinstance(start, int) and 1 <= start <= most
    require("LESSON", is_a_lesson, f"a number from 1 to {most}, with no quotes")
    tasks = given.get("TASKS")
    for part in ("TITLE", "ABOUT"):
        require(part, isinstance(given.get(part), str), "set to some words, in quotes")
    require("TASKS", tasks and is_list(tasks, Task), "set to a list of Task(...)")
    require("SET_ASIDE", is_list(given["SET_ASIDE"], str), "a list of names in quotes")
    names = [task.name for task in given["TASKS"]]
    for task in given["TASKS"]:
        words = [task.name, task.goal, task.nudge, task.plan]
        is_sound = is_list(words, str) and task.name.isidentifier()
        what = "a name of its own with no spaces, a goal and two hints, all in quotes"
        require(str(task.name), is_sound and names.count(task.name) == 1, what)
    kind = ProjectLesson
    if name.startswith("test-"):
        kind = TestItLesson
    elif has_starter:
        kind = ExerciseLesson
    project = kind(name, given["TITLE"], given["ABOUT"], given["TASKS"], game=game)
    project = project._replace(project=name, number=1)
    if kind is not ProjectLesson:
        return [project]
    aside = given["SET_ASIDE"]
    earlier = lessons(game)[:start]
    for index, lesson in enumerate(earlier):
        kept = [task for task in lesson.tasks if task.name not in aside]
        earlier[index] = lesson._replace(tasks=kept, set_aside=aside)
    return [*earlier, project._replace(number=len(earlier) + 1)]


def project_name(folder: Path) -> str:
    return "-".join(re.findall(r"[^\W_]+", folder.name.lower()))


def add_project(folder: Path, vet: Callable[[Lesson], None] | None = None) -> str:
    """Know a teacher's project until this process ends, and return its name.

    `vet` may try the project first, and raise a Refusal to keep it out.
    This runs the folder's code, so no text in a student's file may choose the folder.
    """
    name = project_name(folder)
    if name in ("", *COURSES, *KIT_PROJECTS) and folder != PROJECTS.get(name):
        raise Refusal(
            f"A project is named after its folder, and the kit uses the name "
            f"{name}. Rename {folder}."
        )
    with PROJECTS.adding(Project(name, folder)):
        lesson = last_lesson(name)
        if vet:
            vet(lesson)
    return name


def folders_with(home: Path, filename: str) -> list[str]:
    return sorted(path.parent.name for path in home.glob(f"[!._]*/{filename}"))


def find_projects() -> tuple[str, ...]:
    """Return the kit's projects in their courses' order, then any that none lists."""
    found = folders_with(PROJECTS_HOME, "project.py")
    listed = [
        name for game in COURSES for name in about(game).projects if name in found
    ]
    return tuple(dict.fromkeys(listed + found))


# These come last because each outline imports the classes above.
COURSES = tuple(
    sorted(folders_with(LESSONS, "outline.py"), key=lambda game: about(game).order)
)
GAMES = tuple(game for game in COURSES if (KIT / "games" / f"{game}.py").is_file())
KIT_PROJECTS = find_projects()
PROJECTS = Projects()
