"""What Sketch's questions ask, and the small runs that they ask it of."""

from collections.abc import Callable
from random import Random

from coach.questions.ideas import (
    EACH_RETURNS,
    ONLY_TRACE,
    PAINTS,
    PREDICT,
    TRACE,
    Ask,
    Idea,
    Setup,
)
from positions import draw

COLOURS = ["gold", "tomato", "white", "violet", "orange"]
LAST = Ask("Which cell is painted last?", ["canvas.cells(CELL_SIZE)[-1:]"], cells=True)


def whole_picture(task: str) -> Callable[[Random], Setup]:
    return lambda dice: Setup([f"{task}(canvas)"], draw(21, 21, {}))


def a_bar(dice: Random) -> Setup:
    row, column, length = dice.sample([1, 2, 3, 4], 3)
    call = f"draw_bar(canvas, {row}, {column}, {length + 1}, {dice.choice(COLOURS)!r})"
    return Setup([call], draw(5, 9, {}))


def an_alien(dice: Random) -> Setup:
    row, column = dice.sample(range(2, 15), 2)
    return Setup([f"draw_alien(canvas, {row}, {column}, {dice.choice(COLOURS)!r})"])


def mirrored_columns(dice: Random) -> Setup:
    first, second = dice.sample([*range(2, 10), *range(11, 19)], 2)
    return Setup([f"mirror_column({first})", f"mirror_column(mirror_column({second}))"])


def a_mirrored_cell(dice: Random) -> Setup:
    row, column = dice.sample([*range(2, 10), *range(11, 19)], 2)
    return Setup([f"mirror_cell({row, column})"])


def a_pair(dice: Random) -> Setup:
    cell = dice.randrange(3), dice.choice([*range(3, 10), *range(11, 18)])
    call = f"paint_both(canvas, {cell}, {dice.choice(COLOURS)!r})"
    return Setup(
        [call],
        draw(3, 21, {}),
        shows={"`mirror_cell((0, 0))` is": "mirror_cell((0, 0))"},
    )


IDEAS = [
    Idea(
        1,
        "draw_stars",
        "arguments in order",
        "The arguments of a call go to the parameters in order: the first to the "
        "first, the second to the second.",
        whole_picture("draw_stars"),
        LAST,
        (PREDICT, TRACE),
    ),
    Idea(
        1,
        "draw_ship",
        "following calls one by one",
        "Python runs one line at a time, and a line in a loop runs once for each item. "
        "Each call gets the values of that moment.",
        whole_picture("draw_ship"),
        LAST,
        (PREDICT, TRACE),
    ),
    Idea(
        2,
        "draw_bar",
        "where a bar starts and ends",
        "The bar starts in the column that it is given, and that cell counts as one of "
        "its length.",
        a_bar,
        PAINTS,
    ),
    Idea(
        2,
        "draw_alien",
        "parameters move a picture",
        "Put the call's arguments in place of the parameters, and then do each sum.",
        an_alien,
        kinds=ONLY_TRACE,
    ),
    Idea(
        2,
        "draw_fleet",
        "one function, many calls",
        "Each call starts the function afresh, with that call's arguments in its "
        "parameters.",
        whole_picture("draw_fleet"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        3,
        "mirror_column",
        "using what comes back",
        "A call stands for the value that it returns. With one call inside another, "
        "the inner one goes first.",
        mirrored_columns,
        EACH_RETURNS,
    ),
    Idea(
        3,
        "mirror_cell",
        "a cell is (row, column)",
        "The row comes first in a cell. The mirror changes only the column.",
        a_mirrored_cell,
    ),
    Idea(
        3,
        "paint_both",
        "a cell and its reflection",
        "Both cells are in the same row, and their columns add up to 20.",
        a_pair,
        PAINTS,
    ),
    Idea(
        3,
        "draw_boss",
        "cells in a loop",
        "A loop takes its items in order, and runs all the lines inside it for each.",
        whole_picture("draw_boss"),
        kinds=ONLY_TRACE,
    ),
]
