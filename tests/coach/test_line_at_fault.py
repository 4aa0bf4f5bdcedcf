"""Code that runs and is wrong gets a line to look at, and no correction."""

import pytest

import one_child
import window_driver
from coach.verdict.clues import with_clues
from learner import save, stage
from wrong_answers import answered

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
        ("on_key", '== "left"', '== "right"', "same test"),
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
            "tetris",
            6,
            "is_full",
            "return False",
            'return "False"',
            'return "False"',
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


def test_the_window_marks_the_line(opened):
    save(stage("snake", 2).replace("row + down", "row - down", 1), "snake")
    student = opened()
    student.sees("A small change at line", "operators")
    text = student.editor.text
    assert "row - down" in text.get("error.first", "error.last")
