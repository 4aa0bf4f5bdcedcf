"""Put one task back as it began."""

import re

from coach.source.blocks import Block, blocks
from coach.source.definitions import compiles, replace, texts
from coach.source.program import Program, Refusal
from coach.source.starters import starter_of
from coach.window.editor.editor import Content
from coach.work import history

SETS_A_VARIABLE = re.compile(r"[a-z]\w* *=(?! None)")  # not a CONSTANT, nor a stub


def beginning_of(program: Program, task: str) -> str:
    """Return a task's text as it stood when its lesson began.

    One that the lesson reworks began as the student's own earlier answer.
    """
    lesson = next(
        lesson
        for lesson in reversed(program.so_far)
        if task in [each.name for each in lesson.tasks]
    )
    if task in texts(lesson.source_before()):
        for version in history.own_versions(program):
            is_a_move = version.why == history.MOVED_ON
            is_a_start = is_a_move and version.lesson == lesson.number
            if is_a_start and task in blocks(version.source):
                return blocks(version.source)[task].text
    return texts(starter_of(lesson))[task]


def end_of_attempt(code: str, block: Block) -> int:
    """Return where a task ends, with any of its lines that have lost their indent."""
    later = [other for other in blocks(code).values() if other.start >= block.end]
    end = block.end
    for other in sorted(later):
        if not SETS_A_VARIABLE.match(other.text):
            break
        end = other.end
    return end


def with_beginning(code: str, task: str, beginning: str) -> str:
    """Return `code`, which need not compile, with a task's text replaced."""
    if block := blocks(code).get(task):
        lines = code.split("\n")
        lines[block.start : end_of_attempt(code, block)] = [beginning]
        return "\n".join(lines)
    if not compiles(code):
        raise Refusal(f"There is no {task} in your file. Bring it back from History.")
    return replace(code, beginning, [task])


def restarted(content: Content, task: str, beginning: str) -> str:
    """Return the file with a task as it began. What is folded round it is safe."""
    if content.function != task:
        return with_beginning(content.source, task, beginning)
    shown = beginning
    if task in blocks(content.shown):  # they may have added other functions there
        shown = with_beginning(content.shown, task, beginning)
    return content._replace(shown=shown).source
