"""What the questions of Basics ask, and the small runs that they ask it of."""

from collections.abc import Callable
from random import Random

from coach.questions.ideas import ONLY_TRACE, PREDICT, TRACE, Ask, Idea, Setup, after
from positions import draw

# A fish is six shapes, and the third is its body.
FISH = "canvas.cells(CELL_SIZE, 'fish')[2::6]"
WORDS = (
    "[cell for cell, shape in zip(canvas.cells(CELL_SIZE), canvas.drawn)"
    " if shape.method == 'create_text']"
)
PET = Ask("Which cells get a fish or words?", [f"{FISH} + {WORDS}"], cells=True)
LAST_COLUMN = Ask("In which column is the last fish?", [f"{FISH}[-1][1]"])
LAST_FISH = Ask("Which cell gets the last fish?", [f"{FISH}[-1:]"], cells=True)
ROWS_WITH_WORDS = Ask(
    "In which rows do words appear, in order?",
    [
        "[int(each.numbers[1] // CELL_SIZE) for each in canvas.drawn"
        " if each.method == 'create_text']"
    ],
)


def whole_picture(task: str) -> Callable[[Random], Setup]:
    return lambda dice: Setup([f"{task}(canvas)"])


def the_visitors(dice: Random) -> Setup:
    return Setup(["draw_visitors(canvas)"], draw(16, 21, {}))


def a_pet(dice: Random) -> Setup:
    row, column = dice.sample(range(2, 7), 2)
    return Setup([f"draw_pet(canvas, {row}, {column})"], draw(8, 9, {}))


def a_shoal(dice: Random) -> Setup:
    return Setup([f"draw_shoal(canvas, {dice.randint(3, 7)})"])


def rows_round_nine(dice: Random) -> Setup:
    rows = [9, dice.randint(10, 14), dice.choice([7, 8, 10, 11, 12])]
    dice.shuffle(rows)
    return Setup([f"draw_giggle(canvas, {row}, 5)" for row in rows])


def some_lamps(dice: Random) -> Setup:
    pet = dice.randint(3, 15)
    above, beside = dice.choice([(2, 5), (3, 4), (4, 3), (5, 2)])
    columns = [pet] * above + [pet + dice.choice([-2, -1, 1, 2]) for _ in range(beside)]
    dice.shuffle(columns)
    return Setup([f"draw_lamp(canvas, {column}, {pet})" for column in columns])


def spot(row: int, column: int) -> str:
    return f"Spot(row={row}, column={column})"


def a_swim(task: str) -> Callable[[Random], Setup]:
    """The goal is so near that the pet may arrive before the calls are over."""

    def draw(dice: Random) -> Setup:
        row, column = dice.sample(range(4, 12), 2)
        down, across = dice.sample([-3, -2, -1, 1, 2, 3], 2)
        given = [
            f"pet = {spot(row, column)}",
            f"goal = {spot(row + down, column + across)}",
        ]
        return Setup([f"{task}(pet, goal)"] * dice.randint(2, 3), given=given)

    return draw


def some_food(dice: Random, count: int) -> str:
    numbers = dice.sample(range(1, 14), 2 * count)
    return f"food = [{', '.join(map(spot, numbers[:count], numbers[count:]))}]"


def three_flakes(dice: Random) -> Setup:
    return Setup(["draw_flakes(canvas, food)"], given=[some_food(dice, 3)])


def two_feeds(dice: Random) -> Setup:
    rows = dice.sample(range(1, 14), 2)
    calls = [f"feed(food, {spot(row, dice.randint(1, 19))})" for row in rows]
    return Setup(calls, given=[some_food(dice, dice.randint(1, 2))])


def a_chase(dice: Random) -> Setup:
    given = [f"pet = {spot(*dice.sample(range(5, 10), 2))}", some_food(dice, 2)]
    return Setup(["chase(pet, food)"] * 2, given=given)


IDEAS = [
    Idea(
        1,
        "draw_visitors",
        "arguments in order",
        "The things in the brackets always come in the same order: the canvas, the "
        "row, the column and the colour.",
        the_visitors,
        LAST_FISH,
        (PREDICT, TRACE),
    ),
    Idea(
        1,
        "draw_family",
        "a variable stands for its value",
        "Where a variable's name has no quotes, Python uses the value that it holds.",
        whole_picture("draw_family"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "draw_pet",
        "sums with variables",
        "The numbers in the brackets fill in `row` and `column`. Then do any sum.",
        a_pet,
        PET,
        (PREDICT, TRACE),
    ),
    Idea(
        2,
        "draw_garden",
        "a loop counts from 0",
        "With one number, a range starts at 0. So the first time round, the loop's "
        "variable is 0.",
        whole_picture("draw_garden"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        2,
        "draw_bubbles",
        "where a range starts and stops",
        "A range starts at its first number, and stops just before its second.",
        whole_picture("draw_bubbles"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        2,
        "draw_shoal",
        "a sum inside a loop",
        "The lines inside a loop run again each time round, so the sum is done afresh "
        "for each fish. `range(4)` goes 0, 1, 2, 3.",
        a_shoal,
        LAST_COLUMN,
    ),
    Idea(
        3,
        "draw_giggle",
        "more than is not the same as",
        "9 is not more than 9, so in row 9 Python skips the lines under the `if`.",
        rows_round_nine,
        ROWS_WITH_WORDS,
        (PREDICT,),
    ),
    Idea(
        3,
        "draw_lamp",
        "one branch or the other",
        "Python runs the lines under `if`, or those under `else`, and never both.",
        some_lamps,
        kinds=ONLY_TRACE,
    ),
    Idea(
        3,
        "swim_across",
        "one step, until it is there",
        "The pet moves only one column each time. Once it is in the goal's column, "
        "both conditions say no, and it stays still.",
        a_swim("swim_across"),
        after("pet.column"),
    ),
    Idea(
        3,
        "swim_up_or_down",
        "rows count down",
        "The pet moves only one row each time. Once it is in the goal's row, both "
        "conditions say no, and it stays still.",
        a_swim("swim_up_or_down"),
        after("pet.row"),
    ),
    Idea(
        4,
        "draw_jellies",
        "a loop over a list",
        "The loop takes the list's items in order, and runs all the lines inside it "
        "for each.",
        whole_picture("draw_jellies"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        4,
        "draw_flakes",
        "each item in turn",
        "The first time round, the loop's variable is the list's first item. Next time "
        "it is the second.",
        three_flakes,
        kinds=ONLY_TRACE,
    ),
    Idea(
        4,
        "feed",
        "append adds to the end",
        "`append` makes the list one longer. The new flake goes on the end. The "
        "first item's index is 0.",
        two_feeds,
        after("len(food)", "food[2].row"),
        (PREDICT,),
    ),
    Idea(
        4,
        "chase",
        "the first item is number 0",
        "`food[0]` is the first flake. Each time, the pet takes one step across and "
        "one up or down, towards that flake.",
        a_chase,
        after("pet.row", "pet.column"),
    ),
]
