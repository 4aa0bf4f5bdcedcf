"""Results as plain text, for the commands and for pytest. The marks are ASCII."""

from itertools import zip_longest

from coach.course import Lesson
from coach.verdict.results import DONE, FAILED, NOT_CHECKED, Failure, Result
from coach.verdict.story import Board, story_of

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


def side_by_side(boards: list[Board]) -> str:
    """Return some boards in columns, with the rows that differ marked."""
    columns = [[board.title, *board.picture.split("\n")] for board in boards]
    widths = [max(map(len, column)) + 4 for column in columns]
    is_a_comparison = len(boards) > 1 and boards[-1].other
    lines = []
    for number, row in enumerate(zip_longest(*columns, fillvalue="")):
        line = "".join(text.ljust(width) for text, width in zip(row, widths))
        if is_a_comparison and number > 0 and row[-1] != row[-2]:
            line += "<- differs"
        lines.append(line)
    return "\n".join(lines)


def failure_text(failure: Failure, filename: str) -> str:
    """Return the whole story of a failure: where, the call, the boards and advice."""
    story, parts = story_of(failure), []
    if story.line:
        code = story.code
        if story.pointer is not None:
            code += f"\n{' ' * story.pointer}^"
        parts.append(f"{filename}, line {story.line}:\n{indented(code)}")
    if story.call:
        parts.append(f"The check ran:\n{indented(story.call)}")
    if story.boards:
        parts.append(indented(side_by_side(story.boards)))
    if story.expected or story.yours:
        parts.append(indented(f"expected: {story.expected}\nyours:    {story.yours}"))
    if story.printed:
        parts.append(f"Your code printed:\n{indented(story.printed)}")
    if story.python_says:
        parts.append(wrap(f"Python says: {story.python_says}"))
    parts.append(wrap(story.advice))
    if story.fix:
        parts.append(f"Try:\n{indented(story.fix)}")
    return "\n\n".join(parts)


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
