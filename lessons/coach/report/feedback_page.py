"""A page to hand back to one student. It shows no path, and nobody else's name."""

import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby, pairwise, permutations
from pathlib import Path

from coach.course import GAMES
from coach.page.boards import compared
from coach.page.svg import svg
from coach.report.marking import FILLED, Marked
from coach.report.markup import document, prose, sign, tag, text
from coach.report.matching import LONGEST_NAME
from coach.report.owners import Student
from coach.report.rows import Report, Row
from coach.report.wording import plain, words_of
from coach.verdict.results import NOT_CHECKED, Failure

QUOTED = re.compile(r"""#.*|"[^"]*"|'[^']*'""")
Hide = Callable[[str], str]


def next_step(file: Marked) -> str:
    """Return what the student should do now."""
    if not file.was_run:
        return (
            "Your file could not be checked, so it has no mark yet. Hand it in again."
        )
    if file.stuck:
        lesson, task = file.stuck.lesson, file.stuck.task
        if lesson.project:
            return f"Work on this: {task.goal}. {task.nudge}"
        verb = "Write" if file.unbegun else "Mend"
        return f"{verb} `{task.name}`, in lesson {lesson.number}. {task.nudge}"
    if file.failure:
        line = f" It is on line {file.failure.line}." * bool(file.failure.line)
        return f"Mend the mistake above, then run your file.{line}"
    steps = []
    if file.filled:
        steps.append(f"Rewrite `{file.filled[0]}` in your own way, to earn its point.")
    for lesson in file.course[file.lesson.number :][:1]:
        kind = (
            "Try the bonus lesson"
            if lesson.bonus
            else f"Go on to lesson {lesson.number}"
        )
        steps.append(f"{kind}, {lesson.title}.")
    if file.finished and file.lesson.game not in GAMES:
        steps.append(f"You are ready for {GAMES[0].title()}.")
    return " ".join(steps) or "You have done every task. Now add a rule of your own."


def board(title: str, picture: str, game: str, other: str = "") -> str:
    """Return a picture as cells, with those that differ from `other` ringed."""
    if not picture:
        return ""
    drawn = svg(compared(game, picture, other or picture))
    return tag("figure", tag("figcaption", title), drawn)


def listing(title: str, code: str) -> str:
    lines = "\n".join(map(text, code.rstrip().split("\n")[:12]))
    return tag("div", tag("h4", title), tag("pre", lines)) * bool(code.strip())


def failure_card(failure: Failure, game: str, hide: Hide) -> str:
    expected, got = failure.expected, failure.got
    boards, values = [board("Before", failure.before, game)], []
    if failure.pictures:
        boards.append(board("Expected", expected, game, got))
        boards.append(board("Yours", got, game, expected))
    else:
        values = [listing("Expected", expected), listing("Yours", hide(got))]
    return tag(
        "div",
        tag("p", prose(hide(failure.advice))),
        listing(f"Line {failure.line} of your file", hide(failure.text)),
        listing("Try", hide(failure.fix).strip()),
        listing("The check ran", failure.call),
        tag("div", *boards, kind="boards"),
        tag("div", "", *values, kind="pair"),
        kind="failure",
    )


def task_lists(file: Marked) -> str:
    lists = []
    for _, group in groupby(file.marks, key=lambda mark: mark.lesson.number):
        marks = list(group)
        lesson = marks[0].lesson
        title = f"{'Bonus' if lesson.bonus else lesson.number}. {lesson.title}"
        title = lesson.title if lesson.project else title
        tasks = [
            tag("li", sign(m.state), tag("code", text(m.task.name))) for m in marks
        ]
        lists.append(tag("div", tag("h4", text(title)), tag("ul", *tasks)))
    return tag("div", *lists, kind="lessons")


def course_section(row: Row, hide: Hide) -> str:
    file, best, notes = row.file, row.versions.best, []
    if row.versions.rivals:
        notes.append(
            "You sent several files."
            + f" This one is at {file.lesson.place}." * (not file.lesson.project)
        )
    if best is not file:
        notes.append(f"Another of your files earned more: {best.total} points.")
    if file.allowance:
        notes.append(text(file.allowance))
    if file.extra:
        notes.append(f"You also earned {file.extra} extra, which the total leaves out.")
    states = {mark.state for mark in file.marks}
    key = [
        tag("li", sign(state), words)
        for state, words in [
            (FILLED, "filled in by the kit, so it earns nothing until you rewrite it"),
            (NOT_CHECKED, "not checked, so neither passed nor failed"),
        ]
        if state in states
    ]
    score = tag(
        "p", tag("b", str(file.total)), f" of {file.out_of} points", kind="score"
    )
    title = text(file.lesson.course), " ", tag("small", text(row.student.short))
    parts = [tag("div", tag("h2", *title), score, kind="top")]
    parts += [tag("p", " ".join(notes)), tag("h3", "What passed"), task_lists(file)]
    parts.append(tag("ul", "", *key, kind="key"))
    if file.failure:
        where = f": `{file.stuck.task.name}`" if file.stuck else ""
        parts.append(tag("h3", prose(f"The first thing to mend{where}")))
        parts.append(failure_card(file.failure, file.lesson.game, hide))
    step = tag("div", tag("h3", "Your next step"), prose(next_step(file)), kind="next")
    return tag("section", *parts, step)


class Names:
    """Takes classmates' names out of what a student's own code says."""

    def __init__(self, students: list[Student]) -> None:
        names = [each.short for each in students if each.person or each.id]
        names += [h.program.name for each in students for h in each.hand_ins]
        words = [words_of(name)[:LONGEST_NAME] for name in names]
        self.words = {word for name in words for word in name if len(word) > 1}
        self.pairs = {pair for name in words for pair in permutations(name, 2)}

    def hidden(self, student: Student, said: str) -> str:
        """Hide two words of a name anywhere, and one in a comment or a string.

        Elsewhere, one word proves nothing: Max and Green are also Python.
        """
        own, found = set(words_of(student.short)), list(re.finditer(r"[^\W\d_]+", said))
        words = ["".join(words_of(each[0])) for each in found]
        quoted = [range(*each.span()) for each in QUOTED.finditer(said)]
        for index, word in reversed(list(enumerate(found))):
            near = words[max(0, index - 1) : index + 2]
            paired = any(pair in self.pairs for pair in pairwise(near))
            alone = words[index] in self.words and not word[0].islower()
            if words[index] not in own and (
                paired or alone and any(word.start() in span for span in quoted)
            ):
                said = f"{said[: word.start()]}…{said[word.end() :]}"
        return said


def render(report: Report) -> dict[Path, str]:
    """Return each student's page, by the name of its file."""
    names, pages, used = Names(report.students), {}, Counter[str]()
    nothing = "No program of yours was found. If you handed one in, tell your teacher."
    for student in report.students:
        hide = partial(names.hidden, student)
        parts = [course_section(row, hide) for row in report.rows_of(student)]
        stem = re.sub(r'[<>:"/\\|?*. ]+', " ", plain(student.short))[:50].strip()
        used[stem.casefold()] += 1
        number = f" {used[stem.casefold()]}" * (used[stem.casefold()] > 1)
        page = document("feedback", student.short, *parts or [tag("p", nothing)])
        pages[Path(f"{stem} feedback{number}.html")] = page
    return pages
