"""The Basics course: what each lesson asks for, its hints, and how it goes wrong.

A student only types inside functions that are given, and none returns a value. The
pages call a parameter "a variable that is filled in for you", and leave it at that.
"""

from coach.course import Course, Lesson, Mistake, Task

COURSE = Course(
    order=5,
    blurb="Never coded? Start here, with a pet fish.",
    colour="blue",
    cover=".g...o ...jo. f*p..o ww.www",
)

VARIABLES = Lesson(
    "variables",
    "A fish with a name",
    "instructions, numbers and strings, variables",
    [
        Task(
            "draw_visitors",
            "put a fish in the tank",
            'One line does it: add_fish(canvas, 2, 5, "gold").',
            "Delete `pass`. In its place, type add_fish and a pair of round brackets. "
            "Inside them put canvas, a row, a column and a colour, with commas "
            "between. Only the colour has quotes.",
            [
                Mistake(
                    '"gold"',
                    "gold",
                    "quotes",
                    "Python knows the names of the colours.",
                ),
                Mistake(
                    '2, 5, "gold"',
                    '"gold", 2, 5',
                    "order",
                    "Python works out which value is which.",
                ),
                Mistake(
                    '"gold"',
                    '"goold"',
                    "spelling",
                    "Python can tell what I meant.",
                ),
            ],
        ),
        Task(
            "draw_family",
            "colour three fish with one variable",
            'Make the variable first, on a line of its own: colour = "hot pink".',
            "Under that line, write three add_fish lines, each with a different "
            "column. Where the colour goes, write the variable's name, with no quotes.",
            [
                Mistake(
                    "3, colour)",
                    '3, "colour")',
                    "no quotes",
                    "A variable that holds a string needs quotes too.",
                ),
                Mistake(
                    "6, colour)",
                    '6, "hot pink")',
                    "variable",
                    "Typing the same value again links it to the variable.",
                ),
                Mistake(
                    'colour = "hot pink"\n    add_fish(canvas, 4, 3, colour)',
                    'add_fish(canvas, 4, 3, colour)\n    colour = "hot pink"',
                    "`colour`",
                    "Python reads all the lines at once.",
                ),
            ],
        ),
        Task(
            "draw_pet",
            "draw your pet, and its name",
            "Use add_fish as before, but write row and column in place of the numbers.",
            "Keep your pet's name in a variable. Draw a fish at row and column. Then "
            "use add_words with the canvas, row - 1, column and your variable.",
            [
                Mistake(
                    "row - 1",
                    "9",
                    "left behind",
                    "A number that looks right once is right every time.",
                ),
                Mistake(
                    "column, name)",
                    'column, "name")',
                    "no quotes",
                    "Python looks inside quotes for variables.",
                ),
                Mistake(
                    "canvas, row, column,",
                    "canvas, column, row,",
                    "row comes first",
                    "Python goes by a variable's name, not by its place.",
                ),
            ],
        ),
    ],
    given="CELL_SIZE WIDTH HEIGHT BACKGROUND add_fish add_words add_blob shade "
    "draw_water draw_numbers on_point main __main__",
)

LOOPS = Lesson(
    "loops",
    "Weeds and bubbles",
    "for loops, range, indenting",
    [
        Task(
            "draw_garden",
            "plant a weed in every column",
            "There are 21 columns, so begin with: for column in range(21):",
            "Under the `for` line, four spaces further in, use add_weed with the "
            "canvas, the variable column and a colour in quotes.",
            [
                Mistake(
                    "range(21)",
                    "range(20)",
                    "stops just before",
                    "range(20) ends with 20.",
                ),
                Mistake(
                    "canvas, column,",
                    "canvas, 3,",
                    "`column`",
                    "A loop moves things along by itself.",
                ),
            ],
        ),
        Task(
            "draw_bubbles",
            "blow a line of bubbles",
            "range can take two numbers: where to start, and where to stop. It stops "
            "just before the second.",
            "Write a `for` line with a variable called row, and a range that starts at "
            "3 and stops before 12. Inside the loop, use add_bubble with the canvas, "
            "row and any column.",
            [
                Mistake(
                    "range(3, 12)",
                    "range(3, 11)",
                    "stops just before",
                    "A range includes both of its ends.",
                ),
                Mistake(
                    "range(3, 12)",
                    "range(9)",
                    "start",
                    "A range only says how many times.",
                ),
                Mistake(
                    "row, 19",
                    "11, row",
                    "one row",
                    "A variable called row always goes down the screen.",
                ),
            ],
        ),
        Task(
            "draw_shoal",
            "draw a shoal of any size",
            "range(count) goes round once for each fish. Multiply the loop's variable "
            "to spread them out.",
            "Loop with a variable called number over range(count). Inside the loop, "
            "make column from number * 3 + 2. Then, still inside, add a fish there.",
            [
                Mistake(
                    "        add_fish",
                    "    add_fish",
                    "`for`",
                    "Every line below a `for` is repeated.",
                ),
                Mistake(
                    "range(count)",
                    "range(6)",
                    "`count`",
                    "The number in the picture belongs in the code.",
                ),
                Mistake(
                    "number * 3",
                    "number + 3",
                    "squashed",
                    "Adding 3 to each column puts 3 between them.",
                ),
            ],
        ),
    ],
    given="add_weed add_bubble drift main",
)

DECISIONS = Lesson(
    "decisions",
    "Teach it to swim",
    "if, else and elif, comparing numbers",
    [
        Task(
            "draw_giggle",
            "giggle near the weeds",
            "Ask the question first: if row > 9:",
            "Under the `if` line, four spaces further in, use add_words with the "
            "canvas, row - 2, column and some words in quotes.",
            [
                Mistake(
                    "row > 9",
                    "row < 9",
                    "more than",
                    "Deeper rows have smaller numbers, as on a graph.",
                ),
                Mistake(
                    "row > 9",
                    "row >= 9",
                    "9 is not more than 9",
                    "“More than 9” includes 9.",
                ),
            ],
        ),
        Task(
            "draw_lamp",
            "light the lamp above your pet",
            "Is column the same as pet_column? Two equals signs ask that.",
            "If column == pet_column, use add_lamp with the canvas, column and a "
            "bright colour. Then write else: in line with the `if`. Under it, add a "
            "lamp in a dim colour.",
            [
                Mistake(
                    "column == pet_column",
                    "row == pet_column",
                    "`row`",
                    "A variable from one task can be used in every other.",
                ),
                Mistake(
                    "else:\n        add_lamp",
                    "add_lamp",
                    "`else`",
                    "The line after an `if` runs only when the answer is no.",
                ),
            ],
        ),
        Task(
            "swim_across",
            "swim left and right",
            "If pet.column is less than goal.column, the goal is to the right. Which "
            "way must pet.column change?",
            "If pet.column is less than goal.column, make it 1 more. Then use elif: if "
            "it is more than goal.column, make it 1 less.",
            [
                Mistake(
                    "elif pet.column > goal.column:",
                    "else:",
                    "stay still",
                    "What is not less must be more.",
                ),
                Mistake(
                    "pet.column = pet.column + 1",
                    "pet.column + 1",
                    "keep",
                    "A sum changes the variable that is in it.",
                ),
            ],
        ),
        Task(
            "swim_up_or_down",
            "swim up and down",
            "It has the same shape as swim_across, with rows in place of columns.",
            "If pet.row is less than goal.row, make it 1 more. Then use elif: if it is "
            "more than goal.row, make it 1 less.",
            [
                Mistake(
                    "pet.row + 1",
                    "pet.row - 1",
                    "wrong way",
                    "Going down makes the row smaller.",
                ),
                Mistake(
                    "pet.row = pet.row - 1",
                    "goal.row = pet.row - 1",
                    "left of",
                    "It does not matter which name is on the left of =.",
                ),
            ],
        ),
    ],
    given="Spot Tank add_lamp take_stroke glide draw_swimmer animate aim_at listen "
    "main",
    removed="on_point",
    stop_after="draw_lamp",
)

LISTS = Lesson(
    "lists",
    "Feeding time",
    "lists: looping, append, index and len",
    [
        Task(
            "draw_jellies",
            "draw a jellyfish for each colour",
            'Begin with a list: palette = ["violet", "pale green", "pink"].',
            "Make the list, and start a variable column at 12. Loop with: for colour "
            "in palette. Inside the loop, add a jellyfish, and then make column 2 "
            "more.",
            [
                Mistake(
                    "column, colour)",
                    "column, palette)",
                    "loop",
                    "A list and one of its items are the same thing.",
                ),
                Mistake(
                    "        column = column + 2",
                    "    column = column + 2",
                    "`for`",
                    "Every line below a `for` is repeated.",
                ),
            ],
        ),
        Task(
            "draw_flakes",
            "show the food",
            "The list is made for you. Loop over it: for flake in food:",
            "Inside the loop, use add_flake with the canvas, flake.row, flake.column "
            "and a colour in quotes.",
            [
                Mistake(
                    "flake.row",
                    "food.row",
                    "row",
                    "A list has whatever its items have.",
                ),
                Mistake(
                    "flake.row, flake.column",
                    "flake.column, flake.row",
                    "swapped",
                    "Across always comes before down.",
                ),
            ],
        ),
        Task(
            "feed",
            "drop a flake with a click",
            "append puts one more item on the end of a list.",
            "Write the list's name, a dot and append. Then put flake in round "
            "brackets. It is one line.",
            [
                Mistake(
                    "food.append(flake)",
                    "food = [flake]",
                    "new list",
                    "= adds to a list.",
                ),
                Mistake(
                    "append(flake)",
                    'append("flake")',
                    "no quotes",
                    "The items of a list always have quotes.",
                ),
            ],
        ),
        Task(
            "chase",
            "chase the first flake",
            "The first flake is food[0]. But an empty list has none, so ask about "
            "len(food) before you look.",
            "If len(food) is more than 0, keep food[0] in a variable called first. "
            "Still inside the `if`, write swim_across(pet, first). Do the same with "
            "swim_up_or_down.",
            [
                Mistake(
                    "food[0]",
                    "food[1]",
                    "from 0",
                    "The first item is number 1.",
                ),
                Mistake(
                    "len(food) > 0",
                    "len(food) >= 0",
                    "empty",
                    "Every list has a first item.",
                ),
            ],
        ),
    ],
    given="Tank add_jelly add_flake take_stroke animate listen_for_food main",
)

LESSONS = [VARIABLES, LOOPS, DECISIONS, LISTS]
