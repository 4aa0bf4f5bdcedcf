"""Turn a page as it is typed into the Markdown that MkDocs reads."""

import contextlib
import re
import textwrap
from collections.abc import Iterator

import macros
import questions
from markup import div, raw
from place import Place, courses, paths, place_of, read

MACRO = r"\{\{ *(?P<name>\w+) *(?P<words>(?:(?!\}\}(?!\})).)*?) *\}\}(?!\})"
PART = re.compile(
    r"^(?P<margin> *)(?P<fence>```+) *(?P<language>.*)\n"
    r"(?P<body>(?:.*\n)*?) *(?P=fence) *$"
    r"|(?P<span>`[^`\n]+`)"
    rf"|(?P<indent>^ *)?{MACRO}",
    re.MULTILINE,
)
ANSWER = re.compile(r"^( *)\?\?\?\+? answer\b(.*\n(?:\1 {4}.*\n| *\n)*)", re.MULTILINE)
LINKS = {"lesson": "Lesson", "notes": "Notes", "worksheet": "Worksheet"}


class PageError(Exception):
    """A page asks for something that cannot be made."""


@contextlib.contextmanager
def blame(place: Place, typed: str) -> Iterator[None]:
    """Name the page, and what was typed there, in any error."""
    try:
        yield
    except Exception as error:  # a page may call anything in its stage
        problem = f"{type(error).__name__}: {error}"
        raise PageError(f"docs/{place.path}: {problem}\n{typed}") from error


def fill_code(code: str, place: Place) -> str:
    """Return `code` with its values filled in. Other macros are only quoted."""

    def fill(found: re.Match[str]) -> str:
        if found["name"] == "value" and place.own_lesson:
            return str(macros.evaluate(place, found["words"]))
        return found[0]

    return re.sub(MACRO, fill, code)


def expand_part(found: re.Match[str], place: Place) -> str:
    """Return what one fenced block, code span or macro stands for."""
    if found["fence"] and found["language"].strip() == "board":
        figure = raw(questions.figure(found["body"], place))
        return "\n" + textwrap.indent(figure, found["margin"]) + "\n"
    if not found["name"]:
        return fill_code(found[0], place)
    text, indent = macros.run(found["name"], found["words"], place), found["indent"]
    if found["name"] == "value":
        # At the start of a line, Markdown would renumber "3." as the "1." of a list.
        listlike = indent is not None and found.string.startswith(".", found.end())
        return (indent or "") + text + "\\" * listlike
    return "\n" + textwrap.indent(text, indent or "") + "\n"


def expand(markdown: str, place: Place) -> str:
    """Return `markdown` with its macros, boards and answers made for `place`."""

    def answer(found: re.Match[str]) -> str:
        room = textwrap.indent(raw(div("room", div("blank") * 3)), found[1]) + "\n\n"
        shown = f"{found[1]}!!! answer{found[2]}"
        # Notes have both: the styles keep the fold on screen and the box on paper.
        kinds = {"worksheet": room, "answers": shown, "notes": f"{found[0]}\n{shown}"}
        return kinds.get(place.kind, found[0])

    def part(found: re.Match[str]) -> str:
        with blame(place, found[0]):
            return expand_part(found, place)

    return PART.sub(part, ANSWER.sub(answer, markdown + "\n")).rstrip()


def worksheet_answers(game: str) -> str:
    """Return each worksheet of a course with its answers on show."""
    sheets = []
    for lesson in courses()[game]:
        path = paths(lesson)["worksheet"]
        typed = read(path).partition("\n")[2]
        sheets.append(f"## {lesson.number}. {lesson.title}")
        sheets.append(expand(typed, Place(path, "answers", game, lesson)))
    return "\n\n".join(sheets)


def banner(place: Place) -> str:
    """Return the line above a title, which says where in the course it is."""
    lesson = place.lesson
    where = f"{lesson.game.title()} · {'bonus ' * lesson.bonus}lesson {lesson.number}"
    links = [
        f'<a href="{place.link(path.removesuffix(".md"))}.html">{LINKS[kind]}</a>'
        for kind, path in paths(lesson).items()
        if kind != place.kind
    ]
    name = '<span class="name">Name</span>' * (place.kind == "worksheet")
    return raw(div(f"banner {place.kind}", f"<span>{where}</span>", *links, name))


def build(path: str, markdown: str) -> str:
    """Return the finished Markdown of the page at `path`, inside docs/."""
    place = place_of(path)
    if place.kind == "answers":
        marker = raw(div("banner answers"))
        return f"{marker}\n\n{markdown}\n{worksheet_answers(place.game)}"
    if place.own_lesson:
        return f"{banner(place)}\n\n{expand(markdown, place)}"
    return expand(markdown, place)
