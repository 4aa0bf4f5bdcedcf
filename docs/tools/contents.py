"""The parts of the site that nobody types: nav entries and whole files."""

from typing import Any

from place import answers_path, courses, paths
from ui import theme


def course_nav(folder: str) -> list[Any]:
    """Return the nav of a folder such as "snake/" or "teachers/snake/"."""
    game = folder.split("/")[-2]
    for_students = folder == f"{game}/"
    entries = [("The course", f"{game}/index.md")] if for_students else []
    for lesson in courses()[game]:
        title, page = f"{lesson.number}. {lesson.title}", paths(lesson)
        if for_students:
            entries.append((title + " (bonus)" * lesson.bonus, page["lesson"]))
        else:
            entries.append((title, page["notes"]))
            entries.append((f"Worksheet {lesson.number}", page["worksheet"]))
    if not for_students:
        entries.append(("Worksheet answers", answers_path(game)))
    return [{title: path} for title, path in entries]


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
    for game in courses():
        files[answers_path(game)] = f"# {game.title()}: worksheet answers\n"
    return files
