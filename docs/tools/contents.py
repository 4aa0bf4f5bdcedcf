"""The parts of the site that nobody types: nav entries and whole files."""

from typing import Any

from coach.program import labelled
from place import DOCS, answers_path, courses, paths, starter_path
from ui import theme


def course_nav(folder: str) -> list[Any]:
    """Return the nav of a folder such as "snake/" or "teachers/snake/"."""
    game = folder.split("/")[-2]
    entries = [("The course", f"{folder}index.md")]
    for lesson in courses()[game]:
        title, page = f"{lesson.number}. {lesson.title}", paths(lesson)
        if folder == f"{game}/":
            entries.append((title + " (bonus)" * lesson.bonus, page["lesson"]))
        else:
            entries.append((title, page["notes"]))
            entries.append((f"Worksheet {lesson.number}", page["worksheet"]))
    nav = [{title: path} for title, path in entries if (DOCS / path).exists()]
    if folder != f"{game}/":
        nav.append({"Worksheet answers": answers_path(game)})
    return nav


def fill_nav(nav: Any) -> Any:
    """Return `nav` with each course's folder replaced by its pages."""
    if isinstance(nav, list):
        return [fill_nav(entry) for entry in nav]
    if isinstance(nav, dict):
        return {title: fill_nav(entry) for title, entry in nav.items()}
    return course_nav(nav) if nav.endswith("/") else nav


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
    for game, course in courses().items():
        files[answers_path(game)] = f"# {game.title()}: worksheet answers\n"
        for lesson in course:
            files[starter_path(lesson)] = labelled(lesson.starter(), lesson)
    return files
