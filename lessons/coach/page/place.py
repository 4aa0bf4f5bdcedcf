"""What a page's path says about it: its game, its lesson and who reads it."""

import os
from pathlib import Path
from typing import NamedTuple

from coach import KIT
from coach.course import COURSES, PROJECTS, Lesson, last_lesson, lessons

DOCS = KIT / "docs"
REMIX_PAGE = DOCS / "projects" / "remix.md"
# Where each kind of page that a lesson has is kept.
PATTERNS = {
    "lesson": "{}.md",
    "notes": "teachers/{}.md",
    "worksheet": "teachers/{}-worksheet.md",
    "slides": "teachers/{}-slides.md",
}


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")


def page_file(lesson: Lesson, kind: str = "lesson") -> Path:
    if kind == "lesson":
        return lesson.page_file
    return DOCS / PATTERNS[kind].format(lesson.page)


def screenshot_file(lesson: Lesson) -> Path:
    return DOCS / "assets" / f"{lesson.page}.png"


class Place(NamedTuple):
    path: Path
    kind: str = "other"  # or one of the PATTERNS
    game: str = ""
    own_lesson: Lesson | None = None

    @property
    def lesson(self) -> Lesson:
        """The lesson whose code the page uses: its own, or its game's last."""
        if self.own_lesson:
            return self.own_lesson
        if not self.game:
            raise ValueError("this page belongs to no game")
        return last_lesson(self.game)

    def link(self, path: Path) -> str:
        """Return the way from this page to `path`."""
        if not self.path.is_relative_to(DOCS):  # it may even be on another drive
            return path.as_posix().replace(" ", "%20").replace(")", "%29")
        return Path(os.path.relpath(path, self.path.parent)).as_posix()


def place_of(path: Path, lesson: Lesson | None = None) -> Place:
    """Return the place of the page at `path`, which may be told its `lesson`."""
    for project, folder in PROJECTS.items():
        if path == folder / "brief.md":
            lesson = lessons(project)[-1]
            return Place(path, "brief", lesson.game, lesson)
    name = str(path.relative_to(DOCS)) if path.is_relative_to(DOCS) else path.name
    game = max((game for game in COURSES if game in name.lower()), key=len, default="")
    for each in lessons(game):
        for kind in PATTERNS:
            if path == page_file(each, kind):
                return Place(path, kind, game, each)
    return Place(path, "other", lesson.game if lesson else game, lesson)
