"""What a page can ask for between {{ and }}. Each macro returns Markdown."""

import difflib
import re
import textwrap
from collections.abc import Callable, Mapping

from coach import course
from coach.classroom.rubric import LEVELS, RUBRIC
from coach.course import Lesson, Task
from coach.page.diagrams import diagrams_of
from coach.page.place import DOCS, Place, page_file, screenshot_file
from coach.page.stages import stage
from coach.source.definitions import texts
from coach.source.starters import starter_of
from coach.work.hints import hint_for

MACRO = r"\{\{ *(?P<name>\w+) *(?P<words>(?:(?!\}\}(?!\})).)*?) *\}\}(?!\})"
FENCE = (
    r"^(?P<margin> *)(?P<fence>```+) *(?P<language>.*)\n"
    r"(?P<body>(?:.*\n)*?) *(?P=fence) *$"
)
PART = re.compile(rf"{FENCE}|`[^`\n]+`|(?P<indent>^ *)?{MACRO}", re.MULTILINE)


class PageError(Exception):
    """A page asks for something that cannot be made."""

    def __init__(self, place: Place, typed: str, error: Exception) -> None:
        super().__init__(f"{place.path}: {type(error).__name__}: {error}\n{typed}")


def listing(source: str, language: str = "python") -> str:
    return f"```{language}\n{source.rstrip()}\n```"


def box(kind: str, title: str, body: str, opener: str = "!!!") -> str:
    return f'{opener} {kind} "{title}"\n\n{textwrap.indent(body, "    ")}'


def fold(kind: str, title: str, body: str) -> str:
    return box(kind, title, body, "???")


def plain(text: str) -> str:
    """Return Markdown in which nothing but the backticks of `text` is special."""
    parts = re.split("(`.+?`)", text)
    for index in range(0, len(parts), 2):
        escaped = parts[index].replace("&", "&amp;").replace("<", "&lt;")
        parts[index] = re.sub(r"[\\*_\[\]|]", r"\\\g<0>", escaped)
    return "".join(parts)


def task_named(lesson: Lesson, name: str) -> Task:
    tasks = {task.name: task for task in lesson.tasks}
    if name not in tasks:
        raise ValueError(f"this lesson's tasks are {', '.join(tasks)}")
    return tasks[name]


def definition(source: str, name: str) -> str:
    found = texts(source)
    if name not in found:
        raise ValueError(f"the stage does not define {name}")
    return found[name]


def screenshot(place: Place) -> str:
    if place.own_lesson:
        path = screenshot_file(place.lesson)
        when = "at the end of this lesson"
    else:
        path = DOCS / "assets" / f"{place.game}.png"
        when = "as a finished game"
    return f"![{place.game.title()} {when}]({place.link(path)}){{ .screenshot }}"


def start(place: Place) -> str:
    """Nothing: a student who reads this in the window has their file already."""
    return ""


def task_title(lesson: Lesson, task: Task) -> str:
    return f"Task {lesson.tasks.index(task) + 1}: {plain(task.goal)}"


def task(place: Place, name: str) -> str:
    lesson = place.lesson
    chosen = task_named(lesson, name)
    parts = [
        fold("hint", "Hint 1: a nudge", plain(chosen.nudge)),
        fold("hint", "Hint 2: a plan", plain(chosen.plan)),
    ]
    if lesson.has_answer:
        third = hint_for(lesson, chosen, 3)
        lines = f"{third.text}\n\n{listing(third.code)}"
        parts = [
            listing(definition(starter_of(lesson), name)),
            *parts,
            fold("hint", "Hint 3: lines to put in order", lines),
            fold("answer", "Answer", listing(definition(lesson.source(), name))),
        ]
    return box("task", task_title(lesson, chosen), "\n\n".join(parts))


def stop(place: Place) -> str:
    """Mark where a lesson with many new ideas can be cut in two."""
    words = "Short of time? The rest can wait. Next time, read on from here."
    return box("stop", "A good place to stop", words)


def code(place: Place, *names: str) -> str:
    if not names:
        raise ValueError("name at least one definition")
    parts = [definition(place.lesson.source(), name) for name in names]
    spaced = [f"\n\n{part}\n\n" if "\n" in part else part for part in parts]
    return listing(re.sub("\n{4,}", "\n\n\n", "\n".join(spaced).strip()))


def wrong_answer(place: Place, name: str, number: str) -> str:
    mistakes = task_named(place.lesson, name).mistakes
    if not 1 <= int(number) <= len(mistakes):
        raise ValueError(f"the wrong answers go from 1 to {len(mistakes)}")
    mistake = mistakes[int(number) - 1]
    right = definition(place.lesson.source(), name)
    return right.replace(mistake.right, mistake.wrong)


def bug(place: Place, name: str, number: str) -> str:
    return listing(wrong_answer(place, name, number))


def whole_file(place: Place) -> str:
    lesson = place.lesson
    before, after = lesson.source_before().splitlines(), lesson.source().splitlines()
    lines = list(difflib.unified_diff(before, after, n=2, lineterm=""))[3:]
    changes = "\n".join("..." if line.startswith("@@") else line for line in lines)
    name = f"lessons/{lesson.game}/{lesson.stage_file.name}"
    return "\n\n".join(
        [
            fold("file", "What changed in this lesson", listing(changes, "diff")),
            fold("file", f"The whole file: `{name}`", listing(lesson.source())),
        ]
    )


def diagram(place: Place, name: str) -> str:
    """Look in the page's own course first, so that no other's diagrams are loaded."""
    for game in (place.game, *course.COURSES):
        if name in diagrams_of(game):
            return listing(f"{game} {name}", "diagram")
    names = [each for game in course.COURSES for each in diagrams_of(game)]
    raise ValueError(f"the diagrams are {', '.join(names)}")


def evaluate(place: Place, expression: str) -> str:
    """Return a value. A slow one says what it comes to, and a test holds it to that."""
    if known := re.search(r" # (\d+)$", expression):
        return known[1]
    return str(eval(expression, dict(vars(stage(place.lesson)))))


def value(place: Place, expression: str) -> str:
    return plain(evaluate(place, expression))


def misconceptions(place: Place) -> str:
    rows = ["| In | A student may believe |", "|---|---|"]
    for each in place.lesson.tasks:
        beliefs = " ".join(f"“{plain(wrong.belief)}”" for wrong in each.mistakes)
        rows.append(f"| `{each.name}` | {beliefs} |")
    return "\n".join(rows)


def lessons(place: Place, game: str) -> str:
    rows = ["| Lesson | Ideas | For you |", "|---|---|---|"]
    for lesson in course.lessons(game):
        page, notes, sheet, slides = (
            place.link(page_file(lesson, kind))
            for kind in ("lesson", "notes", "worksheet", "slides")
        )
        title = f"[{lesson.number}. {lesson.title}]({page})"
        if lesson.bonus:
            title += " (bonus)"
        links = f"[Notes]({notes}), [slides]({slides}), [worksheet]({sheet})"
        rows.append(f"| {title} | {plain(lesson.ideas)} | {links} |")
    return "\n".join(rows)


def rubric(place: Place) -> str:
    heads = [f"{level}: {LEVELS[level]}" for level in range(1, len(LEVELS))]
    rows = [f"| | {' | '.join(heads)} | Marks |", "|---|---|---|---|---|"]
    for each in RUBRIC:
        name = f"**{each.name}** ×&nbsp;{each.weight}"
        rows.append(f"| {name} | {each.starting} | {each.secure} | {each.strong} | |")
    most = sum(each.weight for each in RUBRIC) * len(heads)
    return "\n".join([*rows, f"| **Total**, out of {most} | | | | |"])


MACROS: dict[str, Callable[..., str]] = {
    "screenshot": screenshot,
    "start": start,
    "task": task,
    "stop": stop,
    "code": code,
    "bug": bug,
    "whole_file": whole_file,
    "diagram": diagram,
    "value": value,
    "misconceptions": misconceptions,
    "lessons": lessons,
    "rubric": rubric,
}


def fill_code(code: str, place: Place) -> str:
    """Return `code` with its values filled in. Other macros are only quoted."""

    def fill(found: re.Match[str]) -> str:
        if found["name"] == "value" and place.own_lesson:
            return evaluate(place, found["words"])
        return found[0]

    return re.sub(MACRO, fill, code)


def expand(
    markdown: str, place: Place, macros: Mapping[str, Callable[..., str]] = MACROS
) -> str:
    """Return `markdown` with its macros made for `place`. Raises PageError."""

    def make(found: re.Match[str]) -> str:
        name, words, indent = found["name"], found["words"], found["indent"]
        if not name:
            return fill_code(found[0], place)
        if name not in macros:
            raise ValueError(f"the macros are {', '.join(macros)}")
        if name != "value":
            text = macros[name](place, *words.split())
            return "\n" + textwrap.indent(text, indent or "") + "\n"
        # At the start of a line, Markdown would renumber "3." as the "1." of a list.
        if indent is not None and markdown.startswith(".", found.end()):
            return f"{indent}{value(place, words)}\\"
        return (indent or "") + value(place, words)

    def part(found: re.Match[str]) -> str:
        try:
            return make(found)
        except Exception as error:  # a page may call anything in its stage
            raise PageError(place, found[0], error) from error

    return PART.sub(part, markdown)
