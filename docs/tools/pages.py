"""Turn a page as it is typed into the Markdown that MkDocs reads."""

import re
import textwrap
from collections.abc import Callable, Mapping
from urllib.parse import quote

import examples
import exhibits
from coach.course import lessons
from coach.page import macros
from coach.page.place import DOCS, PATTERNS, Place, page_file, read
from coach.page.questions import read_question
from coach.source.starters import fresh_file
from markup import div, raw, words

ANSWER = re.compile(r"^( *)\?\?\?\+? answer\b(.*\n(?:\1 {4}.*\n| *\n)*)", re.MULTILINE)
# A paragraph of parts, (a) (b) (c), each of which is given a line of its own.
LETTERED = re.compile(r"(?<=\n)( *)\(a\) (?:.+\n)+")
LETTER = r"\s(?=\([b-h]\) )"
PICTURE_ROW = re.compile(
    r'<span class="code-line" style="'
    r'(?P<rest>[^"]*"><span class="\w+">(?P<row>\+?[@.][@.| ]{15,})</span>)'
)
TEACHERS = DOCS / "teachers"  # which the students' kit does not have


def start(place: Place) -> str:
    """Return {{ start }}, which only the site shows."""
    lesson = place.lesson
    if lesson.project:
        how = (
            f"Finish {lesson.game.title()} first. Then choose **Projects and remixes** "
            "in the course window's menu, and pick this one. Or run "
            f"`python lessons/learn.py project {lesson.project}`."
        )
        return macros.box("start", "Get your file", how)
    game, number = lesson.game, lesson.number
    command = f"python lessons/learn.py start {game}"
    # The file is inside its link, because a page on disk may not download another file.
    starter = quote(fresh_file(lesson), safe="")
    link = f'(data:text/x-python;charset=utf-8,{starter}){{ download="{game}.py" }}'
    if number == 1:
        ways = [f"Choose {game.title()} in the course window, or run `{command}`."]
    else:
        ways = [
            f"Finished lesson {number - 1}? Press **Next lesson** in the course "
            f"window, or run `python lessons/learn.py next {game}`.",
            f"Missed it? Catch up with `{command} {number}`.",
        ]
    ways.append(
        f"No `{game}.py` of your own yet? You can also [download the starter]{link} "
        "into your work folder."
    )
    return macros.box("start", "Get your file", "\n".join(f"- {way}" for way in ways))


def example(code: str, does: str, place: Place) -> str:
    """Return a listing that "prints" or "paints ROWS COLUMNS", with its result."""
    if does == "prints":
        result = exhibits.output(examples.printed(code, place.lesson), place.kind)
    else:
        rows, columns = map(int, does.split()[1:])
        colours = examples.painted(code, place.lesson)
        result = exhibits.painting(colours, rows, columns, place.kind)
    parts = ['<div class="example" markdown>', macros.listing(code), raw(result)]
    return "\n\n".join([*parts, "</div>"])


def expand(
    markdown: str, place: Place, own_macros: Mapping[str, Callable[..., str]] = {}
) -> str:
    """Return `markdown` with its macros, boards and answers made for `place`."""

    def answer(found: re.Match[str]) -> str:
        room = textwrap.indent(raw(div("room", div("blank") * 4)), found[1]) + "\n\n"
        shown = f"{found[1]}!!! answer{found[2]}"
        # Notes have both: the styles keep the fold on screen and the box on paper.
        kinds = {"worksheet": room, "answers": shown, "notes": f"{found[0]}\n{shown}"}
        kinds["slides"] = shown
        return kinds.get(place.kind, found[0])

    def exhibit(found: re.Match[str]) -> str:
        language, _, detail = found["language"].strip().partition(" ")
        try:
            if language == "board":
                question = read_question(found["body"], place, detail)
                if place.kind == "slides":
                    made = exhibits.position_on_slide(question)
                else:
                    made = exhibits.position(question, place.kind)
            elif language == "python" and detail.startswith(("prints", "paints")):
                return example(found["body"], detail, place)
            elif language == "diagram":
                made = exhibits.diagram(found["body"].strip())
            else:
                return found[0]
        except Exception as error:  # a board may call anything in its stage
            raise macros.PageError(place, found[0], error) from error
        return "\n" + textwrap.indent(raw(made), found["margin"]) + "\n"

    def lettered(found: re.Match[str]) -> str:
        parts = [" ".join(part.split()) for part in re.split(LETTER, found[0]) if part]
        if place.kind == "worksheet":
            lines = [div("line", div("", words(part)), div("blank")) for part in parts]
            return raw(div("parts", *lines)) + "\n"
        return "".join(f"{found[1]}{part}  \n" for part in parts if part)

    markdown = ANSWER.sub(answer, markdown + "\n")
    markdown = macros.expand(
        markdown, place, {**macros.MACROS, "start": start, **own_macros}
    )
    markdown = LETTERED.sub(lettered, markdown)
    return re.sub(macros.FENCE, exhibit, markdown, flags=re.MULTILINE).rstrip()


def worksheet_answers(game: str) -> str:
    """Return a page of each worksheet of a course, with its answers on show."""
    sheets = [raw(div("banner answers")), f"# {game.title()}: worksheet answers"]
    for lesson in lessons(game):
        path = page_file(lesson, "worksheet")
        typed = read(path).partition("\n")[2]
        sheets.append(f"## {lesson.number}. {lesson.title} {{#lesson-{lesson.number}}}")
        sheets.append(expand(typed, Place(path, "answers", game, lesson)))
    return "\n\n".join(sheets)


def banner(place: Place) -> str:
    """Return the line above a title, which says where in the course it is."""
    lesson = place.lesson
    bonus = "bonus " if lesson.bonus else ""
    where = f"{lesson.course} · {bonus}{lesson.place}"
    kinds = [kind for kind in PATTERNS if kind != place.kind and TEACHERS.is_dir()]
    targets = {"Common errors": DOCS / "errors.md"}
    targets |= {kind.title(): page_file(lesson, kind) for kind in kinds}
    links = [
        f'<a href="{place.link(path.with_suffix(".html"))}">{title}</a>'
        for title, path in targets.items()
    ]
    if place.kind != "lesson":
        links.append(f'<a href="answers.html#lesson-{lesson.number}">Answers</a>')
    name = '<span class="name">Name</span>' if place.kind == "worksheet" else ""
    return raw(div(f"banner {place.kind}", f"<span>{where}</span>", *links, name))


def build(place: Place, markdown: str) -> str:
    """Return the finished Markdown of a page."""
    top = f"{banner(place)}\n\n" if place.kind in PATTERNS else ""
    return top + expand(markdown, place)


def with_pictures_whole(page: str) -> str:
    """Mark the rows of pictures in a page's code, which must shrink and never wrap."""
    longest = max(
        (len(found["row"]) for found in PICTURE_ROW.finditer(page)), default=0
    )
    marked = rf'<span class="code-line picture-row" style="--columns:{longest};\g<rest>'
    return PICTURE_ROW.sub(marked, page)


def finish(page: str) -> str:
    """Return a page's HTML with what the styles and the search need to know."""

    def line_of_code(found: re.Match[str]) -> str:
        opening, spaces = found.groups()
        indent = f'<span class="indent">{spaces}</span>' if spaces else ""
        return (
            f'<span class="code-line" style="--indent:{len(spaces)}">{opening}{indent}'
        )

    page = re.sub(r'<span id="line-[\d-]+">((?:<span[^>]*>)?)( *)', line_of_code, page)
    page = with_pictures_whole(page)
    page = page.replace('<span class="p">(</span>', '<span class="p">(<wbr></span>')
    # A search result quotes its page, and must not give an answer away.
    # Nor should it quote what every lesson says.
    hidden = (
        r'<details class="(?:answer|hint|file)"'
        r'|<div class="(?:admonition answer|admonition start|banner \w+)"'
    )
    return re.sub(hidden, r"\g<0> data-search-exclude", page)
