"""The words that a slip gets: plain, short, and about that slip."""

import pytest

import one_child
from coach.advice.errors import explain
from coach.checks.loading import load
from coach.checks.trial import Trial
from coach.source.program import read_program
from coach.verdict.results import Failure
from learner import save, stage, with_function

STAGE = stage("tetris", 7)
GAME = "new_game(4, 4, make_table(built_in_groups()), Random())"


def advice_on(line):
    source = f"{STAGE}\ndef slip(game, start):\n    {line}\nslip({GAME}, (0, 0))\n"
    with pytest.raises(Exception) as caught:
        load(source, "mine.py")
    return explain(caught.value, "mine.py", source).advice


def failure_of(game, number, function):
    path = save(with_function(stage(game, number), function), game)
    return one_child.check(read_program(path)).failure


@pytest.mark.parametrize(
    "line, words",
    [
        ("row", "`row, column = start`"),
        ("rows = 3; row", "`row` has no value yet"),
        ("[cell for _ in start]", "`game`, `start`"),
        ("cell_size", "Did you mean `CELL_SIZE`?"),
        ("Peice(0, 0, 0)", "Did you mean `Piece`?"),
        ("piece.row", "Did you mean `game.piece`?"),
        ("set().add(1, 2)", "own brackets"),
        ("colour_of(1, 2)", "takes 1 value: `colour_of(kind)`"),
        ("for cell in piece_cells: pass", "call it"),
        ("Piece.index", "`Piece` is the class"),
        ("start in game.well", "after a dot: `rows`, `columns`, `blocks`"),
        ("game.well[start]", "after a dot: `rows`, `columns`, `blocks`"),
        ("game.piece.kind", "Its parts are `index`, `row`, `column`"),
        ("start.row", "Unpack it"),
        ("row, column = 1", "2 names on the left"),
        ("game.well.blocks[[1, 2]]", "round brackets"),
        ("start[0] = 1", "Make a new one"),
        ("range(4 / 2)", "`//`"),
        ("[].pop()", "`[]` is empty"),
        ("for cell in game.well.blocks: del game.well.blocks[cell]", "over a copy"),
    ],
)
def test_an_error_is_explained(line, words):
    advice = advice_on(line)
    assert words in advice
    assert "?." not in advice and ":=" not in advice


@pytest.mark.parametrize(
    "colour, words", [("colour", "leave out the quotes"), ("gren", "its spelling")]
)
def test_a_colour_that_the_canvas_does_not_know(colour, words, screen):
    function = (
        f"def draw_cell(c, _, colour): c.create_oval(0, 0, 9, 9, fill={colour!r})"
    )
    assert words in failure_of("tetris", 1, function).advice


def test_a_loop_in_tick_is_pointed_to_a_timer(screen):
    function = "def tick(canvas, game):\n    while True:\n        step(game)"
    assert "canvas.after" in failure_of("snake", 2, function).advice


@pytest.mark.parametrize("body", ["pass", "print(False)"])
def test_print_is_blamed_only_if_something_was_printed(body):
    advice = failure_of("snake", 5, f"def hits_wall(game, cell): {body}").advice
    assert "needs a `return`" in advice
    assert ("`print`" in advice) == ("print" in body)


def test_long_values_are_cut_to_where_they_differ():
    cells = [(row, -1) for row in range(-500, 500)]
    with pytest.raises(Failure) as caught:
        Trial(load("", ""), "snake").compare_cells([*cells, (7, -9)], cells, "")
    expected, got = caught.value.expected, caught.value.got
    assert "(7, -9)" in got and "(7, -1)" in expected
    assert max(len(got), len(expected)) < 140
