"""Where a run starts: a board that can be changed by clicks, and the lines to run."""

import re

from coach.course import Lesson, lessons
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.trace.recording import Cell
from coach.trace.stepping import stepping_of

A_CELL = re.compile(r"\(\s*-?\d+\s*,\s*-?\d+\s*\)")


def lines_for(lesson: Lesson, picture: str, moves: str, calls: list[str]) -> str:
    """Return a question as Python. With none, make a first move if the lesson can."""
    stepping = stepping_of(lesson.game)
    lines = []
    for move in re.findall(r"[^;\s][^;]*", moves.lower()):
        name, *numbers = move.replace(",", " ").split()
        lines.append(stepping.moves[name].format(*numbers))
    if lines or calls:
        return "; ".join(lines + calls)
    line = stepping.first_move(picture)
    return line if line.partition("(")[0] in blocks(lesson.source()) else ""


def kit_program(lesson: Lesson, lines: str) -> Program:
    """Return the lesson's stage, or the first later one that has what `lines` call."""
    later = lessons(lesson.game)[lesson.number - 1 :]
    called = set(re.findall(r"(\w+)\(", lines)) & set(blocks(later[-1].source()))
    lesson = next(each for each in later if called <= set(blocks(each.source())))
    return Program(lesson.stage_file, lesson.source(), lesson.game, lesson.number)


def picked(lines: str, cell: Cell) -> str:
    """Return `lines` with `cell` in place of the first cell in them."""
    return A_CELL.sub(str(cell), lines, count=1)


def clicked(game: str, picture: str, cell: Cell) -> str:
    """Return the picture after a click on a cell."""
    return stepping_of(game).click(picture, cell)
