"""Code that runs and is wrong gets a line to look at, and no correction."""

import pytest

import one_child
from coach.verdict.clues import with_clues
from wrong_answers import answered


@pytest.mark.parametrize(
    "task, right, wrong, words",
    [
        ("hits_wall", "row >= game.rows", "row > game.rows", "compares"),
        ("next_cell", "row + down", "row - down", "operators"),
        ("free_cells", "    return cells", "        return cells", "indent"),
    ],
)
def test_the_line_is_marked(task, right, wrong, words, screen):
    program = answered("snake", 5, task, right, wrong)
    result = one_child.check(program)
    clues = one_child.checker().clues(program, result)
    failure = with_clues(program, result, clues).failing(task).failure
    assert wrong in program.source.split("\n")[failure.line - 1]
    assert words in failure.advice
    assert not failure.fix
