"""Try a teacher's brief, so that they meet its mistakes before their class does."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from coach.course import Lesson, Refusal
from coach.page.macros import PART, PageError, expand
from coach.page.markdown import PICTURE
from coach.page.place import place_of, read
from coach.page.questions import answer, read_question


def check_picture(path: Path, is_alone: bool) -> None:
    """Raise a ValueError if the course window would leave this picture out."""
    if not path.is_file():
        raise ValueError(f"there is no picture called {path.name} in this folder")
    if not path.read_bytes().startswith(b"\x89PNG"):
        raise ValueError(f"{path.name} must be saved as a PNG")
    if not is_alone:
        raise ValueError("give this picture a line of its own")


def parts_of(text: str) -> Iterator[re.Match[str]]:
    return re.finditer(f"{PART.pattern}|{PICTURE}", text, re.MULTILINE)


def pictures_in(lesson: Lesson) -> list[str]:
    """Return the files that its brief shows, by their paths from the brief."""
    parts = parts_of(read(lesson.page_file))
    return [unquote(part["file"]) for part in parts if part["file"]]


def check_brief(lesson: Lesson) -> None:
    """Raise a Refusal that names the line of the first mistake."""
    path = lesson.page_file
    place = place_of(path)
    try:
        text = read(path)
    except UnicodeError:
        raise Refusal(f"{path}: this is not UTF-8 text; save it as UTF-8.") from None
    for part in parts_of(text):
        line = text.count("\n", 0, part.start()) + 1
        try:
            expand(part[0], place)
            language, _, game = (part["language"] or "").partition(" ")
            if language == "board":
                answer(read_question(part["body"], place, game))
            if part["file"]:
                is_alone = text.split("\n")[line - 1].strip() == part[0]
                check_picture(path.parent / unquote(part["file"]), is_alone)
        except Exception as error:  # a page may call anything in its stage
            cause = error.__cause__ if isinstance(error, PageError) else error
            raise Refusal(f"{path}, line {line}: {cause}") from None
