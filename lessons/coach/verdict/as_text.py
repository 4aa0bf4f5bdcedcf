"""Results as plain text, for the commands and for pytest. The marks are ASCII."""

from itertools import zip_longest

from coach.course import Lesson
from coach.verdict.results import DONE, FAILED, NOT_CHECKED, Failure, Result

MARKS = {DONE: "[x]", FAILED: "[ ]", NOT_CHECKED: "[?]"}
NO_DISPLAY = "[?] means not checked: drawing needs a display. It does not hold you up."
WIDTH = 79


def wrap(text: str) -> str:
    """Return `text` in lines that fit a terminal. A long word stays whole."""
    lines = [""]
    for word in text.split(" "):
        if lines[-1] and len(lines[-1]) + len(word) > WIDTH:
            lines.append("")
        lines[-1] += f"{word} "
    return "\n".join(line.rstrip() for line in lines)


def indented(text: str) -> str:
    return "\n".join(f"    {line}".rstrip() for line in text.splitlines())


def heading(lesson: Lesson) -> str:
    if lesson.project:
        return f"{lesson.game.title()} project: {lesson.title}"
    kind = "bonus lesson" if lesson.bonus else "lesson"
    return f"{lesson.game.title()}, {kind} {lesson.number}: {lesson.title}"


def boards(failure: Failure) -> str:
    """Return a failure's pictures side by side, with the rows that differ marked."""
    pictures = {"before": failure.before}
    if failure.pictures:
        pictures |= {"expected": failure.expected, "yours": failure.got}
    columns = [[title, *text.split("\n")] for title, text in pictures.items() if text]
    widths = [max(map(len, column)) + 4 for column in columns]
    lines: list[str] = []
    for row in zip_longest(*columns, fillvalue=""):
        line = "".join(text.ljust(width) for text, width in zip(row, widths))
        differs = lines and failure.pictures and len(row) > 1 and row[-1] != row[-2]
        lines.append(f"{line}<- differs" if differs else line)
    return "\n".join(lines)


def moves(failure: Failure) -> bool:
    """Return True if the correction changes the line's indent."""
    indent = len(failure.fix) - len(failure.fix.lstrip())
    return bool(failure.fix) and indent != failure.margin


def pointed(failure: Failure) -> str:
    """Return a failure's line, with a mark under the place if that is known."""
    cut = 0 if moves(failure) else failure.margin
    text, offset = " " * (failure.margin - cut) + failure.text, failure.column - 1 - cut
    if not failure.column or not 0 <= offset <= len(text):
        return text
    return f"{text}\n{' ' * offset}^"


def corrected(failure: Failure) -> str:
    """Return the corrected line, indented to match `pointed`."""
    return failure.fix if moves(failure) else failure.fix.strip()


def failure_text(failure: Failure, filename: str) -> str:
    """Return the whole story of a failure: where, the call, the boards and advice."""
    parts = []
    if failure.line:
        parts.append(f"{filename}, line {failure.line}:\n{indented(pointed(failure))}")
    if failure.call:
        parts.append(f"The check ran:\n{indented(failure.call)}")
    parts.append(indented(boards(failure)))
    if (failure.expected or failure.got) and not failure.pictures:
        parts.append(indented(f"expected: {failure.expected}\nyours:    {failure.got}"))
    if failure.printed.strip():
        start = "\n".join(failure.printed.splitlines()[:5])
        parts.append(f"Your code printed:\n{indented(start)}")
    if failure.error:
        parts.append(wrap(f"Python says: {failure.error}"))
    parts.append(wrap(failure.advice))
    if failure.fix:
        parts.append(f"Try:\n{indented(corrected(failure))}")
    return "\n\n".join(filter(None, parts))


def task_list(result: Result, lesson: Lesson) -> str:
    """Return the lesson's tasks, ticked off, after any earlier ones not done."""
    if not result.was_checked:
        return "\n".join(f"  [?] {task.name}: {task.goal}" for task in lesson.tasks)
    lines = [
        f"  {MARKS[each.state]} {each.task.name} (lesson {each.lesson.number})"
        for each in result.tasks
        if result.knock_on < each.lesson.number < lesson.number
        and each.state == FAILED
        and each.checks
    ]
    if len(lines) > 4:
        lines[3:] = [f"  [ ] and {len(lines) - 3} more from earlier lessons"]
    for each in result.tasks_of(lesson):
        lines.append(f"  {MARKS[each.state]} {each.task.name}: {each.task.goal}")
    if result.run.state != NOT_CHECKED:
        lines.append(f"  {MARKS[result.run.state]} the whole program runs")
    if result.unchecked:
        lines.append(f"  {NO_DISPLAY}")
    return "\n".join(lines)
