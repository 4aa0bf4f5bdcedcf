"""The Sketch course: what each lesson asks for, its hints, and how it goes wrong.

Its stages have no type hints, so that each line is one that a beginner could write.
"""

from coach.course import Course, Lesson, Mistake, Task

COURSE = Course(
    order=10,
    blurb="New to functions? Learn them by drawing.",
    cover="..a...a.. .aaaaaaa. aa.aaa.aa aaaaaaaaa a.a...a.a ...a.a...",
)

CALLING = Lesson(
    "calling",
    "Stars and a ship",
    "calling a function, arguments in order",
    [
        Task(
            "draw_stars",
            "paint a star",
            'One line does it: paint(canvas, 2, 3, "gold").',
            "Delete `pass`. In its place, still four spaces in, type paint and a "
            "pair of round brackets. Inside them put canvas, a row, a column and a "
            "colour, with commas between. Only the colour has quotes.",
            [
                Mistake(
                    '2, 3, "gold"',
                    "2, 3, gold",
                    "quotes",
                    "Python knows the names of the colours.",
                ),
                Mistake(
                    "canvas, 2, 3,",
                    "2, 3,",
                    "canvas",
                    "A function can find what it needs without being handed it.",
                ),
                Mistake(
                    '2, 3, "gold"',
                    '"gold", 2, 3',
                    "order",
                    "Arguments can go in any order.",
                ),
            ],
        ),
        Task(
            "draw_ship",
            "paint a spaceship of your own",
            "A ship is more calls to paint, one under another. Start with its nose: "
            'paint(canvas, 13, 10, "tomato").',
            "Draw your ship on squared paper, and note the row and column of each "
            "square. Call paint once for each. For a straight line, put one call "
            "inside a `for` loop, and use its variable as the row or the column.",
            [
                Mistake(
                    'row, column, "white"',
                    '"row", column, "white"',
                    "quotes",
                    "Every word in the brackets needs quotes.",
                )
            ],
        ),
    ],
    given="CELL_SIZE SKY paint main __main__",
)

DEFINING = Lesson(
    "defining",
    "An alien fleet",
    "defining a function, parameters",
    [
        Task(
            "draw_bar",
            "paint a line of any length",
            "Every cell of the bar is in the same row. Their columns are column + 0, "
            "column + 1, column + 2, and so on.",
            "Loop with a variable called step over range(length). Inside the loop, "
            "call paint with the canvas, the row, column + step and the colour.",
            [
                Mistake(
                    "column + step",
                    "step",
                    "start",
                    "A parameter takes effect even if the body never uses it.",
                ),
                Mistake(
                    "step, colour",
                    'step, "colour"',
                    "quotes",
                    "A colour always goes in quotes, even when it is in a parameter.",
                ),
                Mistake(
                    "range(length)",
                    "range(4)",
                    "`length`",
                    "The example's numbers belong in the function.",
                ),
            ],
        ),
        Task(
            "draw_alien",
            "write your own def",
            "Look at the first line of draw_bar. Yours has the same parts: def, the "
            "name, the parameters in round brackets, and a colon.",
            "At the very left, write def draw_alien, then canvas, row, column and "
            "colour in brackets, then a colon. Under it, four spaces in, call paint or "
            "draw_bar a few times. Make every place from `row` and `column`, as in "
            "row + 1 and column + 2.",
            [
                Mistake(
                    "row + 2, column,",
                    "2, column,",
                    "`row`",
                    "Numbers inside a function are counted from where it is drawn.",
                ),
                Mistake(
                    "row, column + 1, 3",
                    "row, 1, 3",
                    "`column`",
                    "If one line uses a parameter, the rest follow it.",
                ),
            ],
            stub="",
        ),
        Task(
            "draw_fleet",
            "call it, to draw a whole fleet",
            "You call your own function just as you call paint: its name, then its "
            "arguments in brackets.",
            "Call draw_alien with the canvas, a row, a column and a colour in quotes. "
            "Do that on two more lines, with different numbers each time.",
            [
                Mistake(
                    'canvas, 9, 1, "lime green"',
                    "canvas, row, column, colour",
                    "`row`",
                    "A call repeats the names in the def line.",
                ),
                Mistake(
                    'draw_alien(canvas, 8, 8, "hot pink")',
                    "draw_alien",
                    "brackets",
                    "Writing a function's name runs it.",
                ),
            ],
        ),
    ],
    given="main",
)

RETURNING = Lesson(
    "returning",
    "The mirror",
    "returning a value, cells as tuples",
    [
        Task(
            "mirror_column",
            "return the column across the mirror",
            "0 faces 20, 1 faces 19, and 2 faces 18. What does each pair add up to?",
            "Take the column away from 20. Put `return` in front of that, to hand the "
            "answer back.",
            [
                Mistake(
                    "return 20 - column",
                    "print(20 - column)",
                    "return",
                    "Printing an answer hands it back.",
                ),
                Mistake(
                    "20 - column",
                    "21 - column",
                    "last column",
                    "The last of 21 columns is column 21.",
                ),
            ],
        ),
        Task(
            "mirror_cell",
            "return the cell across the mirror",
            "The row stays the same. You have a function that works out the column.",
            "Unpack the cell into row and column. Return a tuple of two things: the "
            "row, and what mirror_column gives back for the column.",
            [
                Mistake(
                    "return (row, mirror_column(column))",
                    "mirror_column(column)\n    return (row, column)",
                    "gives back",
                    "Calling a function changes the variable that it is given.",
                ),
                Mistake(
                    "(row, mirror_column(column))",
                    "[row, mirror_column(column)]",
                    "round brackets",
                    "A list and a tuple are the same thing.",
                ),
            ],
        ),
        Task(
            "paint_both",
            "paint a cell and its reflection",
            "paint takes a row and a column, so each cell must be unpacked first.",
            "Unpack the cell into row and column, and paint there. Then unpack what "
            "mirror_cell(cell) gives back in the same way, and paint there too.",
            [
                Mistake(
                    "row, column = mirror_cell(cell)",
                    "mirror_cell(cell)",
                    "gives back",
                    "A value that is returned is kept somewhere by itself.",
                ),
                Mistake(
                    "row, column = cell",
                    "column, row = cell",
                    "row comes first",
                    "Unpacking goes by the names, not by their order.",
                ),
            ],
        ),
        Task(
            "draw_boss",
            "draw half a monster, and get all of it",
            'paint_both(canvas, (1, 6), "violet") paints two horns. Add some more.',
            "Draw the left half of your monster on squared paper, in columns 1 to 10. "
            "Put its cells in a list. Loop over the list, and call paint_both for each "
            "cell.",
            [
                Mistake(
                    "(3, 8)",
                    "3, 8",
                    "own brackets",
                    "A row and a column are two arguments, not one tuple.",
                )
            ],
        ),
    ],
    given="RAINBOW on_mouse main",
)

LESSONS = [CALLING, DEFINING, RETURNING]
