"""What a page's path says about it: its game, its lesson and who reads it."""

from typing import NamedTuple

from coach import KIT
from coach.course import GAMES, Lesson, lessons

DOCS = KIT / "docs"


def read(path: str) -> str:
    """Return the text of the file at `path`, which is inside docs/."""
    return (DOCS / path).read_text(encoding="utf-8-sig")


def courses() -> dict[str, list[Lesson]]:
    """Return the lessons of every course."""
    return {game: lessons(game) for game in GAMES}


def paths(lesson: Lesson) -> dict[str, str]:
    """Return the path inside docs/ of each kind of page that a lesson has."""
    return {
        "lesson": f"{lesson.page}.md",
        "notes": f"teachers/{lesson.page}.md",
        "worksheet": f"teachers/{lesson.page}-worksheet.md",
    }


def answers_path(game: str) -> str:
    return f"teachers/{game}/answers.md"


def screenshot_path(lesson: Lesson) -> str:
    return f"assets/{lesson.page}.png"


class Place(NamedTuple):
    path: str
    kind: str  # "lesson", "notes", "worksheet", "answers" or "other"
    game: str = ""
    own_lesson: Lesson | None = None

    @property
    def lesson(self) -> Lesson:
        if self.own_lesson is None:
            raise ValueError("this page belongs to no lesson in an outline")
        return self.own_lesson

    def link(self, path: str) -> str:
        """Return the way from this page to `path`, which is inside docs/."""
        return "../" * self.path.count("/") + path


def place_of(path: str) -> Place:
    """Return the place of the page at `path`, which is inside docs/."""
    game = next((game for game in GAMES if game in path), "")
    for lesson in courses().get(game, []):
        for kind, known in paths(lesson).items():
            if path == known:
                return Place(path, kind, game, lesson)
    return Place(path, "answers" if path == answers_path(game) else "other", game)
