"""Where a run starts: a board that can be changed by clicks, and the lines to run."""

import re
from random import Random

from coach.course import Lesson, lessons
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.trace.recording import Cell
from positions import draw, find, snake
from rules.snake import DOWN, LEFT, RIGHT, UP, next_cell

A_CELL = re.compile(r"\(\s*-?\d+\s*,\s*-?\d+\s*\)")
# Each game's typed moves, as the lessons' functions make them.
MOVES = {
    "snake": {"tick": "step(game)"}
    | {way: f"steer(game, {way.upper()})" for way in ("up", "down", "left", "right")},
    "minesweeper": {
        "open": "open_cell(game, ({}, {}))",
        "flag": "toggle_flag(game, ({}, {}))",
    },
    "tetris": {
        "down": "fall(game)",
        "left": "move(game, 0, -1)",
        "right": "move(game, 0, 1)",
        "cw": "turn(game, True)",
        "ccw": "turn(game, False)",
        "drop": "hard_drop(game)",
    },
}
WHAT_A_CLICK_DOES = {
    "snake": "move the food, or to grow or shorten the tail",
    "minesweeper": "make it a mine, a flag, open or closed",
    "tetris": "add or remove a block",
}


def lines_for(lesson: Lesson, picture: str, moves: str, calls: list[str]) -> str:
    """Return a question as Python. With none, make a first move if the lesson can."""
    game, lines = lesson.game, []
    for move in re.findall(r"[^;\s][^;]*", moves.lower()):
        name, *numbers = move.replace(",", " ").split()
        lines.append(MOVES[game][name].format(*numbers))
    if lines + calls or game not in MOVES:
        return "; ".join(lines + calls)
    closed = find(picture.split(), ".") or [(0, 0)]
    line = next(iter(MOVES[game].values())).format(*closed[0])
    if game == "tetris" and "@" not in picture:
        line = "clear_lines(game.well)"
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
    rows = picture.split()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    if game == "snake":
        return clicked_snake(picture, cell)
    if game == "tetris":
        marks[cell] = {".": "X", "X": "."}.get(marks[cell], marks[cell])
    elif game == "minesweeper":
        marks[cell] = {".": "*", "*": "F", "F": "X", "X": "0"}.get(marks[cell], ".")
        mines = [each for each, mark in marks.items() if mark in "*F!"]
        for (row, column), mark in marks.items():
            if mark.isdigit():
                near = [max(abs(r - row), abs(c - column)) == 1 for r, c in mines]
                marks[row, column] = str(sum(near))
    return draw(len(rows), len(rows[0]), marks)


def clicked_snake(picture: str, cell: Cell) -> str:
    try:
        game = snake.read(picture, Random(0))
    except ValueError:  # a check can make a snake that no picture spells
        return picture
    behind = [next_cell(game.snake[-1], way) for way in (UP, DOWN, LEFT, RIGHT)]
    if cell in game.snake:
        del game.snake[max(1, game.snake.index(cell)) :]
    elif cell == game.food:
        game.food = None
    elif cell in behind:
        game.snake.append(cell)
    else:
        game.food = cell
    return snake.show(game)
