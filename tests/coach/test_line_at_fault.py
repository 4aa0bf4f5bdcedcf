"""Code that runs and is wrong gets a line to look at, and no correction."""

# ruff: noqa: E501 (one case to a line)

from textwrap import indent

import pytest

import one_child
import window_driver
from coach.course import GAMES, lessons
from coach.verdict.clues import with_clues
from learner import learn, save, stage
from wrong_answers import answered, mistakes, rewritten

opened = window_driver.opened

AHEAD = "return (row + down, column + across)"
ROWS = "for row in range(game.rows):"


def failure_with_clues(program, task):
    result = one_child.check(program)
    clues = one_child.checker().clues(program, result)
    return with_clues(program, result, clues).failing(task).failure


@pytest.mark.parametrize(
    "task, right, wrong, words",
    [
        ("hits_wall", "row >= game.rows", "row > game.rows", "compares"),
        ("next_cell", "row + down", "row - down", "operators"),
        ("free_cells", "    return cells", "        return cells", "indent"),
        ("on_key", '== "left"', '== "right"', "names in it"),
    ],
)
def test_the_line_is_marked(task, right, wrong, words, screen):
    program = answered("snake", 5, task, right, wrong)
    failure = failure_with_clues(program, task)
    assert wrong in program.source.split("\n")[failure.line - 1]
    assert words in failure.advice
    assert not failure.fix


@pytest.mark.parametrize(
    "game, number, task, right, wrong, marked, words",
    [
        (
            "snake",
            5,
            "next_cell",
            AHEAD,
            f"return cell\n    {AHEAD}",
            "return cell",
            "never runs",
        ),
        (
            "snake",
            5,
            "free_cells",
            f"cells = []\n    {ROWS}",
            f"{ROWS}\n        cells = []",
            "cells = []",
            "when it runs",
        ),
        (
            "tetris",
            6,
            "clear_lines",
            "            cleared += 1",
            "        cleared += 1",
            "cleared += 1",
            "indent",
        ),
        (
            "snake",
            3,
            "on_key",
            "steer(game, UP)",
            'steer(game, "UP")',
            'steer(game, "UP")',
            "quotes",
        ),
    ],
)
def test_a_line_that_is_misplaced_or_quoted_is_marked(
    game, number, task, right, wrong, marked, words, screen
):
    program = answered(game, number, task, right, wrong)
    failure = failure_with_clues(program, task)
    assert program.source.split("\n")[failure.line - 1].strip() == marked
    assert words in failure.advice
    assert not failure.fix


def test_a_change_that_cuts_off_the_line_at_fault_is_no_clue(screen):
    text = "def interval(game):\n    wait = 500 - 2 * game.pieces\n    return min(wait, 80)"
    failure = failure_with_clues(rewritten("tetris", 7, text), "interval")
    assert failure.text == "return min(wait, 80)"


def test_the_window_marks_the_line(opened):
    save(stage("snake", 2).replace("row + down", "row - down", 1), "snake")
    student = opened()
    student.sees("One change to line", "operators")
    text = student.editor.text
    assert "row - down" in text.get("error.first", "error.last")


def test_a_mark_outlasts_a_second_check_and_goes_with_the_fault(opened):
    save(stage("snake", 2).replace("row + down", "row - down", 1), "snake")
    student = opened()
    student.sees("One change")
    student.press("Control-s")
    student.sees("One change")
    text = student.editor.text
    text.mark_set("insert", text.search("- down", "1.0"))
    student.press("Delete", "plus")
    student.stops_seeing("One change")
    assert not text.tag_ranges("error")


def finds(program, task, line):
    return failure_with_clues(program, task).line == line


def test_the_right_line_is_found_for_eight_in_ten_of_the_outlines_mistakes(screen):
    """A mistake has one line at fault if that is all that differs from the answer."""
    cases = []
    for lesson in [lesson for game in GAMES for lesson in lessons(game)]:
        good = answered(lesson.game, lesson.number).source.split("\n")
        for task in lesson.tasks:
            for program in mistakes(lesson.game, lesson.number, task.name).values():
                lines = program.source.split("\n")
                changed = [n for n, (a, b) in enumerate(zip(good, lines), 1) if a != b]
                if len(changed) == 1 and len(lines) == len(good):
                    cases.append((program, task.name, changed[0]))
    sample = cases[::4]
    assert len(sample) > 30
    assert sum(finds(*case) for case in sample) >= 0.8 * len(sample)


# Answers that are not written as the kit's are. The comment is on the line at fault.
IN_THEIR_OWN_WAY = [
    ("snake 3", "opposite(heading)", "a, b = heading\nreturn (-a -b)  #"),
    ("snake 3", "opposite(way)", "a, b = way\na = a * -1\nb = b * 1  #\nreturn a, b"),
    ("snake 3", "take_turn(game)", "if game.turns:\n  game.heading = game.turns[-1]  #\n  game.turns.pop(0)"),
    ("minesweeper 6", "toggle_flag(game, cell)", "if game.status == 'playing' and cell not in game.opened:\n  if cell == game.flags:  #\n    game.flags.remove(cell)\n  else:\n    game.flags.add(cell)"),
    ("sketch 3", "paint_both(canvas, cell, colour)", "paint(canvas, cell[0], cell[1], colour)\nfar = mirror_cell(cell)\npaint(canvas, far[1], far[0], colour)  #"),
    ("snake 1", "draw_cell(canvas, cell, colour)", "r, c = cell\nright = c + 1 * CELL_SIZE  #\ncanvas.create_rectangle(c * CELL_SIZE, r * CELL_SIZE, right, (r + 1) * CELL_SIZE, fill=colour)"),
    ("snake 5", "hits_body(game, cell)", "for part in game.snake:  #\n  if part == cell:\n    return True\nreturn False"),
    ("minesweeper 3", "mines_around(game, cell)", "n = 0\nfor near in neighbours(game, cell):\n  if cell in game.mines:  #\n    n += 1\nreturn n"),
    ("tetris 5", "previous_index(shapes, index)", "for i in range(len(shapes)):\n  if shapes[index].next_index == i:  #\n    return i"),
]  # fmt: skip


@pytest.mark.parametrize("lesson, head, body", IN_THEIR_OWN_WAY)
def test_the_line_is_found_in_an_answer_unlike_the_kits(lesson, head, body, screen):
    game, number = lesson.split()
    program = rewritten(game, int(number), f"def {head}:\n{indent(body, '  ')}")
    failure = failure_with_clues(program, head.partition("(")[0])
    assert failure.text.endswith("#")
    assert not failure.fix


def test_check_prints_the_line_after_the_verdict(screen):
    save(stage("tetris", 3).replace("game.piece = target", "piece = target"), "tetris")
    verdict, _, clue = learn("check", "tetris").stdout.partition("    piece = target")
    assert "The check ran" in verdict
    assert "Look at the names" in " ".join(clue.split())
    assert "Try:" not in verdict + clue
