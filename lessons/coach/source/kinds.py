"""The kinds of file that a student has. Each says what can be done with it."""

from pathlib import Path

from coach.course import COURSES, GAMES, PROJECTS, Lesson, Refusal, last_lesson, lessons

REMIX = "remix-"  # starts a remix's file name. No module can have a hyphen in its name.
HELP = "reference/window.md"  # in docs/


class Kind:
    """A program that Gridcade knows nothing about. The other kinds add to this."""

    has_checks = False
    has_lessons = False  # to move through, with Next lesson
    is_a_game = True  # so it has a picture, and can be played and remixed
    can_step = False  # through its checks
    command = ""  # the one that begins such a file
    has_full_game = False  # in games/, which can run on this file's rules
    has_projects = False  # for its game
    guide = HELP  # the page to show, if it has no lesson
    needs_folder = False  # a teacher's, before it can be checked

    def __init__(self, name: str = "") -> None:
        self.name = name

    @property
    def title(self) -> str:
        return self.name.replace("-", " ")

    @property
    def stem(self) -> str:
        """The name of its file in a work folder, without ".py"."""
        return self.name

    @property
    def lessons(self) -> list[Lesson]:
        return []

    def label(self, number: int) -> str:
        """Return what its lesson comment says after the game's name."""
        return "remix unnamed"

    def why_unmarked(self) -> str:
        return "not from a Gridcade course"

    def require_known(self, path: Path) -> None:
        """Raise a Refusal if `check` can do nothing with such a file."""
        raise Refusal(
            f"{path} has no lesson comment, and does not look like a lesson. "
            f"Give it a first line such as: # Gridcade: {COURSES[-1]}, lesson 1"
        )


class Remix(Kind):
    """A copy of a game, which no check holds back."""

    guide = "projects/remix.md"

    def __init__(self, name: str, own_title: str = "") -> None:
        super().__init__(name)
        self.own_title = own_title  # as it was typed, with any signs that a name lacks

    @property
    def title(self) -> str:
        return self.own_title or super().title

    @property
    def stem(self) -> str:
        return f"{REMIX}{self.name}"

    def label(self, number: int) -> str:
        return f"remix {self.name}"

    def why_unmarked(self) -> str:
        return "a remix, which has no checks"

    def require_known(self, path: Path) -> None:
        pass


class UnknownProject(Kind):
    """A teacher's project whose folder has not been opened here."""

    needs_folder = True

    def label(self, number: int) -> str:
        return f"project {self.name}"

    def why_unmarked(self) -> str:
        advice = "to mark it, name its folder with --project, or open it once"
        return f"a project called {self.name[:60]}: {advice}"

    def require_known(self, path: Path) -> None:
        raise Refusal(
            f"{path} is a teacher's project, {self.name}. Open that project's folder "
            "first, with: project FOLDER"
        )


class CheckedFile(Kind):
    has_checks = True
    can_step = True

    @property
    def lessons(self) -> list[Lesson]:
        return lessons(self.name)

    def require_known(self, path: Path) -> None:
        pass


class CourseFile(CheckedFile):
    has_lessons = True
    command = "start"

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.has_full_game = name in GAMES
        self.has_projects = name in GAMES

    @property
    def title(self) -> str:
        return self.name.title()

    def label(self, number: int) -> str:
        return f"lesson {number}"


class ProjectFile(CheckedFile):
    """A finished game, to which the student adds a rule."""

    command = "project"
    has_projects = True

    @property
    def title(self) -> str:
        return last_lesson(self.name).title

    @property
    def stem(self) -> str:
        return f"project_{self.name}".replace("-", "_")

    def label(self, number: int) -> str:
        return f"project {self.name}"


class TestsFile(ProjectFile):
    """Test it: the student writes tests, which must catch planted bugs."""

    __test__ = False  # for pytest, which goes by the name
    is_a_game = False
    can_step = False

    @property
    def stem(self) -> str:
        return self.name.replace("-", "_")


def kind_called(name: str) -> Kind:
    """Return the kind for a course, a project, or a remix such as "remix-Lasers"."""
    if name in COURSES:
        return CourseFile(name)
    if name in PROJECTS:
        return TestsFile(name) if name.startswith("test-") else ProjectFile(name)
    if name.startswith(REMIX):
        return Remix(name.removeprefix(REMIX))
    return Kind(name)
