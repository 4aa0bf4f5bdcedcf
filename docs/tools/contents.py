"""The parts of the site that nobody types: nav entries and whole files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pages
from coach.course import COURSES, lessons
from coach.page.place import DOCS, page_file
from ui import theme


def name(path: Path) -> str:
    return path.relative_to(DOCS).as_posix()


def students_nav(game: str) -> Iterator[dict[str, str]]:
    yield {"The course": f"{game}/index.md"}
    for lesson in lessons(game):
        title = f"{lesson.number}. {lesson.title}"
        if lesson.bonus:
            title += " (bonus)"
        yield {title: name(page_file(lesson))}


def teachers_nav(game: str) -> Iterator[dict[str, str]]:
    for lesson in lessons(game):
        yield {f"{lesson.number}. {lesson.title}": name(page_file(lesson, "notes"))}
        yield {f"Slides {lesson.number}": name(page_file(lesson, "slides"))}
        yield {f"Worksheet {lesson.number}": name(page_file(lesson, "worksheet"))}
    yield {"Worksheet answers": f"teachers/{game}/answers.md"}


def fill_nav(nav: list[Any], typed: str = "") -> Iterator[Any]:
    """Yield the entries of the nav in mkdocs.yml, with its shorthand filled in."""
    typed = typed or repr(nav)
    for entry in nav:
        if isinstance(entry, dict):
            ((title, inside),) = entry.items()
            inside = (
                inside if isinstance(inside, str) else list(fill_nav(inside, typed))
            )
            if inside:
                yield {title: inside}
        elif entry.startswith("teachers/") and not pages.TEACHERS.is_dir():
            continue
        elif entry.endswith("COURSES"):
            course = students_nav if entry == "COURSES" else teachers_nav
            yield from ({game.title(): list(course(game))} for game in COURSES)
        elif "*" in entry:
            found = sorted(DOCS.glob(entry), key=lambda p: (p.stem != "index", p))
            yield from (path for path in map(name, found) if repr(path) not in typed)
        elif pages.TEACHERS.is_dir() or (DOCS / entry).exists():
            yield entry


def palette() -> str:
    """Return the games' colours as CSS variables."""
    lines = [
        f"  --{name.lower()}: {colour};\n"
        for name, colour in vars(theme).items()
        if name.isupper() and str(colour).startswith("#")
    ]
    return f":root {{\n{''.join(lines)}}}\n"


def made_files() -> dict[str, str]:
    """Return the text of each file that is made at build time, by its path."""
    files = {"assets/palette.css": palette()}
    if not pages.TEACHERS.is_dir():
        return files
    for game in COURSES:
        files[f"teachers/{game}/answers.md"] = pages.worksheet_answers(game)
    return files
