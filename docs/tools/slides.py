"""A lesson's slides. docs/teachers/slides.md says how a deck is typed."""

import ast
import re
from collections.abc import Callable

import pages
from coach.page import macros
from coach.page.place import Place, page_file, read
from markup import div, raw, words

PARTS = (
    "Recall",
    "Explain",
    "Predict",
    "Model",
    "Now do",
    "Place to stop",
    "Find the bug",
    "Exit question",
)
FIGURE = re.compile(r"<svg\b.*?</svg>", re.DOTALL)
# In a listing's HTML: a sign with the spaces round it, or "or" with the space after it.
JOINT = re.compile(r' <span class="o">[^<]*</span> |<span class="ow">\w+</span> ')
FIGURE_TEXT = 1.1  # rem: the size of a figure's smallest words
HALF_A_SLIDE = 28  # rem: a wider figure has no words beside it


def bare(source: str) -> str:
    """Return code without its docstrings, comments and functions' type hints."""
    lines = source.split("\n")
    for node in reversed(ast.parse(source).body):
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            continue
        first = node.body[0]
        if ast.get_docstring(node):
            del lines[first.lineno - 1 : first.end_lineno]
        if isinstance(node, ast.FunctionDef):
            parameters = ", ".join(each.arg for each in node.args.args)
            lines[node.lineno - 1 : first.lineno - 1] = [
                f"def {node.name}({parameters}):"
            ]
    kept = [re.sub(r" +# .*", "", line) for line in lines]
    return "\n".join(filter(str.strip, kept)).replace("\ndef ", "\n\ndef ")


def without(source: str, span: str) -> str:
    """Return code with `...` in place of the lines that "FIRST..LAST" runs over."""
    first, last = map(re.escape, span.split(".."))
    lines = rf"(?m)^( *)(?=.*{first})(?:.*\n)*?.*{last}.*"
    if not re.search(lines, source):
        raise ValueError(f"no lines run from {span.replace('..', ' to ')}")
    return re.sub(lines, r"\1...", source, count=1)


def short_listing(source: str, spans: list[str]) -> str:
    source = bare(source)
    for span in spans:
        source = without(source, span)
    return macros.listing(source)


def code(place: Place, *typed: str) -> str:
    names, _, spans = " ".join(typed).partition(" without ")
    stage = place.lesson.source()
    parts = [macros.definition(stage, name) for name in names.split()]
    return short_listing("\n".join(parts), spans.split())


def bug(place: Place, *typed: str) -> str:
    which, _, spans = " ".join(typed).partition(" without ")
    return short_listing(macros.wrong_answer(place, *which.split()), spans.split())


def figure(place: Place, number: str) -> str:
    """Return a figure from the lesson's page, at a size that can be read."""
    figures = FIGURE.findall(read(page_file(place.lesson)))
    if not 1 <= int(number) <= len(figures):
        raise ValueError(f"the lesson's page has {len(figures)} figures")
    drawn = figures[int(number) - 1]
    smallest = min(map(float, re.findall(r'font-size="([\d.]+)"', drawn)))
    width = float(re.findall(r'viewBox="\S+ \S+ (\S+)', drawn)[0])
    width *= FIGURE_TEXT / smallest
    kind = "figure" if width <= HALF_A_SLIDE else "figure wide"
    return raw(f'<div class="{kind}" style="width:{width:.1f}rem">{drawn}</div>')


def tasks(place: Place, *names: str) -> str:
    """Return a card for each task, numbered as in the course window."""
    lesson = place.lesson
    cards = []
    for name in names:
        task = macros.task_named(lesson, name)
        number = div("number", str(lesson.tasks.index(task) + 1))
        cards.append(div("task", number, div("", words(f"`{name}`: {task.goal}"))))
    return raw(div("tasks", *cards))


def exit_question(place: Place) -> str:
    """Return the question and answer that end the lesson's notes."""
    notes = read(page_file(place.lesson, "notes"))
    _, heading, question = notes.partition("## Exit question\n")
    if not heading:
        raise ValueError("the lesson's notes have no Exit question")
    return pages.expand(question.partition("\n## ")[0], place)


MACROS: dict[str, Callable[..., str]] = {
    "code": code,
    "bug": bug,
    "figure": figure,
    "tasks": tasks,
    "exit_question": exit_question,
}


def section(kind: str, label: str, title: str, body: str) -> str:
    header = raw(f"<header>{div('part', label)}<h2>{words(title)}</h2></header>")
    return (
        f'<section class="slide {kind}" markdown>\n\n{header}\n\n{body}\n\n</section>'
    )


def opening(place: Place, typed: str) -> str:
    """Return the first slide: where the lesson ends, and the tasks on the way."""
    lesson = place.lesson
    names = " ".join(task.name for task in lesson.tasks)
    parts = ["{{ screenshot }}", typed, f"{{{{ tasks {names} }}}}"]
    body = pages.expand("\n\n".join(parts), place, MACROS)
    return section("opening", f"{lesson.course} · {lesson.place}", lesson.title, body)


def slide(place: Place, typed: str) -> str:
    heading, _, body = typed.partition("\n")
    part, _, title = heading.partition(": ")
    if part not in PARTS or not title:
        advice = f"a heading is PART: TITLE, and the parts are {', '.join(PARTS)}"
        raise macros.PageError(place, heading, ValueError(advice))
    kind = part.lower().replace(" ", "-")
    return section(kind, part, title, pages.expand(body, place, MACROS))


def with_sums_whole(page: str) -> str:
    """Make a deck's long lines of code wrap at a comma or an "or", and not in a sum."""
    return JOINT.sub(lambda joint: re.sub("^ | $", "&nbsp;", joint[0]), page)


def build(place: Place, typed: str) -> str:
    """Return the finished Markdown of a deck."""
    first, *others = re.split(r"(?m)^## ", typed)
    return "\n\n".join([opening(place, first), *(slide(place, s) for s in others)])
