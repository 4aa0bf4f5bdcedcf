"""A lesson's slides, made from what its page and its notes hold."""

import re
from collections.abc import Iterator

import pages
from coach.course import Lesson, lessons
from coach.page.macros import plain
from coach.page.place import Place, page_file, read

# A fence, a box with its indented body, or the lines up to a blank one.
CHUNK = re.compile(
    r"^```.*\n(?:.*\n)*?```|^(?:\?\?\?|!!!).*(?:\n+ {4}.*)*|(?:^(?!```).*\S.*\n)+",
    re.MULTILINE,
)
EXHIBIT = re.compile(r"```|\||<(?:figure|svg|div)|\{\{ *(?:bug|code)\b|(?:-|1\.) ")
ASKS = re.compile(r"(?s)\?\?\? answer|```board.*\n *(?:moves|run|ask|mark):")
OTHER = re.compile(r"#|!!!|\?\?\?|\{\{ *(?! |value)")
OWN_SLIDES = ("Find the bug", "Challenges")


def sections(lesson: Lesson, kind: str) -> dict[str, list[str]]:
    """Return the chunks of a page under each heading. The first heading is ""."""
    found: dict[str, list[str]] = {"": []}
    heading = ""
    for chunk in CHUNK.findall(read(page_file(lesson, kind)) + "\n"):
        if chunk.startswith("## "):
            heading = chunk[3:].strip()
        elif not chunk.startswith("# "):
            found.setdefault(heading, []).append(chunk.strip())
    return found


def questions(chunks: list[str]) -> Iterator[list[str]]:
    """Yield each question: its words, what they refer to, and its folded answer."""
    slide: list[str] = []
    for before, chunk, after in zip(["", *chunks], chunks, [*chunks[1:], ""]):
        if ASKS.match(chunk) or EXHIBIT.match(chunk):
            slide.append(chunk)
        elif OTHER.match(chunk):
            slide = []
        elif EXHIBIT.match(before) and after.startswith("??? answer"):
            slide.append(chunk)  # it asks about what is above it
        elif before.startswith("!!! note") and "\n    1. " in before:
            slide = [before, chunk]  # it follows the steps of a method
        else:
            slide = [chunk]
        if ASKS.match(chunk) and not ASKS.match(after):
            yield slide
            slide = []


def to_last_answer(chunks: list[str]) -> list[str]:
    """Return a section without the words after its answer, which may give it away."""
    ends = [number for number, chunk in enumerate(chunks) if ASKS.match(chunk)]
    return chunks[: ends[-1] + 1] if ends else chunks


def slide(lesson: Lesson, title: str, chunks: list[str], kind: str = "") -> str:
    """Return one slide, whose macros use `lesson`'s code."""
    place = Place(page_file(lesson, "slides"), "slides", lesson.game, lesson)
    body = pages.expand("\n\n".join(chunks), place)
    return (
        f'<section class="slide {kind}" markdown>\n\n## {title}\n\n{body}\n\n</section>'
    )


def slides(lesson: Lesson) -> Iterator[str]:
    page, notes = sections(lesson, "lesson"), sections(lesson, "notes")
    goals = "\n".join(f"1. {plain(task.goal)}" for task in lesson.tasks)
    opening = ["{{ screenshot }}", page[""][0], "**Your tasks**", goals]
    yield slide(lesson, f"{lesson.number}. {lesson.title}", opening, "goal")
    if lesson.number > 1:
        last = lessons(lesson.game)[lesson.number - 2]
        if recall := sections(last, "notes").get("Exit question"):
            yield slide(last, "From last lesson", to_last_answer(recall))
    for heading, chunks in page.items():
        for chunk in chunks:
            if re.match(r"\{\{ *diagram", chunk):
                yield slide(lesson, heading, [chunk])
        if heading not in OWN_SLIDES:
            for question in questions(chunks):
                yield slide(lesson, "Predict", question)
    for title, chunks in [
        ("Predict", notes.get("Project and predict", [])),
        ("Find the bug", page.get("Find the bug", [])),
        ("Exit question", notes.get("Exit question", [])),
    ]:
        if chunks:
            yield slide(lesson, title, to_last_answer(chunks))


def deck(lesson: Lesson) -> str:
    """Return the Markdown of a lesson's slides."""
    return "\n\n".join(["---\ntemplate: slides.html\n---", *slides(lesson)])
