"""The Minesweeper course: each lesson's tasks, their hints, and how they go wrong."""

from coach.course import Course, Lesson, Mistake, Task

COURSE = Course(
    order=30,
    blurb="Grids, sets and flood fill.",
    colour="orange",
    cover="0001F.... 000112F.. 1100012.. F100012.. .10001... .11111...",
    rules="minesweeper",
    projects=["chording", "undo", "test-minesweeper"],
)

BOARD = Lesson(
    "board",
    "The board",
    "sets, nested loops, and // to turn a click's pixels into a cell",
    [
        Task(
            "draw_cell",
            "draw one square",
            "The column decides x, and the row decides y.",
            "Unpack the cell into row and column. Multiply each by CELL_SIZE to find "
            "x and y. The opposite corner is x + CELL_SIZE, y + CELL_SIZE. "
            "Give both corners to canvas.create_rectangle, with fill=colour.",
            [
                Mistake(
                    "row, column = cell",
                    "column, row = cell",
                    "swapped",
                    "The first number in a cell must be x.",
                ),
                Mistake(
                    "x + CELL_SIZE, y + CELL_SIZE",
                    "CELL_SIZE, CELL_SIZE",
                    "two corners",
                    "A rectangle is a corner and a size.",
                ),
            ],
        ),
        Task(
            "draw_board",
            "draw the whole grid",
            "One loop counts the rows. A second loop, inside it, counts the columns.",
            "For each row in range(game.rows) and each column in "
            "range(game.columns), ask whether (row, column) is in game.opened. Pick "
            "the colour from the answer, and call draw_cell.",
            [
                Mistake(
                    "range(game.columns)",
                    "range(game.rows)",
                    "game.columns",
                    "A board is always square.",
                ),
                Mistake(
                    "(row, column) in game.opened",
                    "game.opened",
                    "each cell",
                    "`if game.opened` asks about this one cell.",
                ),
            ],
        ),
        Task(
            "cell_at",
            "turn a pixel into a cell",
            "How many whole cells fit to the left of x? That is the column.",
            "Divide y and x by CELL_SIZE with // to get the row and the column. If "
            "each is at least 0 and less than the board's size, return the pair. "
            "Otherwise return None.",
            [
                Mistake(
                    "row < game.rows",
                    "row <= game.rows",
                    "last row",
                    "A board of 4 rows has a row 4.",
                ),
                Mistake(
                    "y // CELL_SIZE, x // CELL_SIZE",
                    "x // CELL_SIZE, y // CELL_SIZE",
                    "swapped",
                    "x comes first, so it gives the row.",
                ),
                Mistake(
                    "y // CELL_SIZE, x // CELL_SIZE",
                    "round(y / CELL_SIZE), round(x / CELL_SIZE)",
                    "rounds down",
                    "The nearest grid line names the cell.",
                ),
            ],
            stub="return None",
        ),
        Task(
            "on_click",
            "open the cell that was clicked",
            "cell_at may give back None, and None is not a cell.",
            "Ask cell_at for the cell. If it is not None, pass it to open_cell. Then "
            "call draw.",
            [
                Mistake(
                    "    if cell is not None:\n        open_cell",
                    "    open_cell",
                    "misses",
                    "Every click lands on the board.",
                ),
                Mistake(
                    "\n    draw(canvas, game)",
                    "",
                    "Call draw",
                    "The window follows the data by itself.",
                ),
            ],
        ),
    ],
    given="Cell ROWS COLUMNS CELL_SIZE MARGIN STRIP_HEIGHT BACKGROUND CLOSED_COLOUR "
    "OPEN_COLOUR Game new_game open_cell draw open_window main __main__",
    stop_after="draw_board",
)

MINES = Lesson(
    "mines",
    "Laying mines",
    "random choices with no repeats, and putting off a choice until it is needed",
    [
        Task(
            "lay_mines",
            "pick different random cells",
            "Do not pick and hope. List every cell that is allowed, then deal from "
            "the list.",
            "Loop over every row and column, and add each cell that is not in `safe` "
            "to a list. game.dice.sample(that list, game.mine_count) picks different "
            "ones. Store them in game.mines, as a set.",
            [
                Mistake(
                    "sample(places, game.mine_count)",
                    "choices(places, k=game.mine_count)",
                    "twice",
                    "Random picks never repeat.",
                ),
                Mistake(
                    "not in safe", "!= safe", "not in", "`!=` looks inside a list."
                ),
                Mistake(
                    "game.mines =",
                    "mines =",
                    "game.mines",
                    "A variable called mines is the game's mines.",
                ),
            ],
        ),
        Task(
            "open_cell",
            "lay the mines on the first click",
            "Before the first click, game.mines is an empty set.",
            "If game.mines is empty, call lay_mines with safe_area(game, cell). "
            "Then, on every click, add the cell to game.opened.",
            [
                Mistake(
                    "    if not game.mines:\n        lay_mines",
                    "    lay_mines",
                    "once",
                    "The game knows by itself which click is the first.",
                ),
                Mistake(
                    "safe_area(game, cell)",
                    "[]",
                    "first click",
                    "A cell cannot get a mine once it has been clicked.",
                ),
            ],
        ),
        Task(
            "draw_mine",
            "draw a mine",
            "create_oval takes the two corners of the box round the circle.",
            "Get x and y from middle(cell). Choose a radius, such as CELL_SIZE / 4. "
            "One corner is that far left and up from the middle, and the other is "
            "that far right and down. Give the oval a fill.",
            [
                Mistake(
                    "x - ball, y - ball, x + ball, y + ball",
                    "x, y, ball, ball",
                    "two corners",
                    "An oval is given by its centre and radius.",
                )
            ],
        ),
    ],
    given="MINE_COUNT TEXT_COLOUR Game new_game safe_area middle "
    "draw_message draw main",
)

NUMBERS = Lesson(
    "numbers",
    "Numbers",
    "the eight neighbours, the edges of a grid, and the trap of index -1",
    [
        Task(
            "neighbours",
            "list the cells that touch a cell",
            "Think of the 3 x 3 block round the cell. Some of those nine do not count.",
            "Loop over row - 1, row and row + 1, and inside that over the three "
            "columns. Add a cell to a list only if its row and its column are both "
            "on the board. Take out the cell itself, and return the list.",
            [
                Mistake(
                    "0 <= other_row < game.rows",
                    "other_row < game.rows",
                    "-1",
                    "Python will complain if a row is -1.",
                ),
                Mistake(
                    "    cells.remove(cell)\n",
                    "",
                    "own neighbour",
                    "The 3 x 3 block holds only neighbours.",
                ),
                Mistake(
                    "(row - 1, row, row + 1)",
                    "range(row - 1, row + 1)",
                    "stops before",
                    "range includes its last number.",
                ),
            ],
            stub="return []",
        ),
        Task(
            "mines_around",
            "count the mines that touch a cell",
            "neighbours has dealt with the edges already. Use it.",
            "Count the cells of neighbours(game, cell) that are in game.mines. A "
            "loop with a counter works, and so does the len of an intersection. "
            "Return the count.",
            [
                Mistake(
                    "len(game.mines.intersection(neighbours(game, cell)))",
                    "len(game.mines and neighbours(game, cell))",
                    "are in game.mines",
                    "`and` finds what two collections share.",
                )
            ],
            stub="return 0",
        ),
        Task(
            "draw_number",
            "write a number in a cell",
            "create_text centres its text on the pixel that you give it.",
            "If count is more than 0, call canvas.create_text at middle(cell), with "
            "text=count, font=FONT and a fill from COLOURS. The list has only seven "
            "colours, so use % to stay inside it.",
            [
                Mistake(
                    "count > 0",
                    "count >= 0",
                    "blank",
                    "Every open cell shows a number.",
                ),
                Mistake(
                    "(count - 1) % len(COLOURS)",
                    "count",
                    "COLOURS has",
                    "A list has an item for any number.",
                ),
                Mistake(
                    " fill=colour,",
                    "",
                    "too dark",
                    "Text shows up on any background.",
                ),
            ],
        ),
        Task(
            "safe_area",
            "keep mines away from the first click",
            "How many cells would be left for the mines if you kept the whole area "
            "clear?",
            "Make a list of `first` and its neighbours. If the cells outside it are "
            "fewer than game.mine_count, return [first]. Otherwise return the whole "
            "list.",
            [
                Mistake(
                    "[first] + neighbours",
                    "neighbours",
                    "itself",
                    "A cell's neighbours include the cell.",
                ),
                Mistake(
                    "< game.mine_count",
                    "<= game.mine_count",
                    "just fit",
                    "The mines need a spare cell.",
                ),
            ],
        ),
    ],
    given="FONT COLOURS draw",
)

RECURSION = Lesson(
    "recursion",
    "Recursion",
    "a function that calls itself, what stops it, and how deep Python lets it go",
    [
        Task(
            "flood_fill",
            "open an empty area",
            "Do the work for one cell only. Trust flood_fill to do the same for each "
            "neighbour.",
            "Add `start` to game.opened. If a mine touches it, return. Otherwise, "
            "for each neighbour that is not open yet, call flood_fill on that "
            "neighbour.",
            [
                Mistake(
                    "        if other not in game.opened:\n            flood_fill",
                    "        flood_fill",
                    "round in circles",
                    "A flood will not go back to where it has been.",
                ),
                Mistake(
                    "    if mines_around(game, start) > 0:\n        return\n",
                    "",
                    "stop at",
                    "The flood keeps away from mines by itself.",
                ),
                Mistake(
                    "            flood_fill(game, other)",
                    "            return flood_fill(game, other)",
                    "every neighbour",
                    "A recursive call always needs `return`.",
                ),
            ],
        ),
        Task(
            "open_cell",
            "start the flood with a click",
            "There are two kinds of cell, and only one of them should start a flood.",
            "Keep the lines that lay the mines. Then, if the cell is in game.mines, "
            "add it to game.opened. Otherwise call flood_fill.",
            [
                Mistake(
                    "cell in game.mines:",
                    "cell == game.mines:",
                    "ask with `in`",
                    "`==` looks inside a set.",
                )
            ],
        ),
    ],
    given="draw try_big_board main",
)

FLOOD_FILL = Lesson(
    "flood_fill",
    "Flood fill with a queue",
    "a queue of work to do, marking a cell as it joins, and queue against stack",
    [
        Task(
            "flood_fill",
            "flood a board of any size",
            "Where the old version called itself, write the cell on a list of cells "
            "to visit later.",
            "Open `start` and put it in a deque. While the deque is not empty, take "
            "a cell from its front and find its neighbours. If any of them is a mine, "
            "go on to the next cell. Otherwise open each closed one and append it.",
            [
                Mistake(
                    "            continue",
                    "            return",
                    "still waiting",
                    "One number ends the whole flood, as it ended one call.",
                ),
                Mistake(
                    "                game.opened.add(other)  # mark it now, or it "
                    "joins the queue twice",
                    "                game.opened.add(cell)",
                    "as it joins",
                    "A cell can be marked later, when its turn comes.",
                ),
                Mistake(
                    "neighbours(game, cell)",
                    "neighbours(game, start)",
                    "just taken",
                    "`start` moves along as the flood spreads.",
                ),
                Mistake(
                    "    game.opened.add(start)\n",
                    "",
                    "before the loop",
                    "Putting a cell in the queue opens it.",
                ),
                Mistake(
                    "deque([start])",
                    "deque(start)",
                    "deque([start])",
                    "`deque(start)` holds one cell.",
                ),
            ],
        ),
        Task(
            "draw_progress",
            "show how much is open",
            "Work out a fraction from 0 to 1, then multiply it by the board's width "
            "in pixels.",
            "Divide the number of open cells that are not mines by the number of "
            "safe cells. Draw a filled rectangle from x = 0 to that fraction of the "
            "board's width, a few pixels below the last row.",
            [
                Mistake(
                    ") / (",
                    ") // (",
                    "rounds down",
                    "`//` and `/` are the same division.",
                ),
                Mistake(
                    "(game.rows * game.columns - game.mine_count)",
                    "(game.rows * game.columns)",
                    "safe cells",
                    "The player has to open every cell.",
                ),
            ],
        ),
    ],
    given="draw",
    stop_after="flood_fill",
)

FLAGS = Lesson(
    "flags",
    "Flags, winning and losing",
    "a game's status, guards that return early, and comparing sets with - and &",
    [
        Task(
            "toggle_flag",
            "put a flag on, or take it off",
            "First decide when nothing should happen. Then there are two cases left.",
            'Return at once if the status is not "playing" or the cell is open. If '
            "the cell is in game.flags, remove it. Otherwise add it.",
            [
                Mistake(
                    "    else:\n",
                    "    if cell not in game.flags:\n",
                    "comes off",
                    "Two `if`s do the same as `if` and `else`.",
                ),
                Mistake(
                    " or cell in game.opened",
                    "",
                    "open cell",
                    "Nobody would right-click an open cell.",
                ),
            ],
        ),
        Task(
            "flood_fill",
            "keep the flood off the flags",
            "One test decides which neighbours join the queue.",
            "Keep your flood as it is, but let a neighbour join only if it is not "
            "open and also has no flag.",
            [
                Mistake(
                    "other not in game.flags",
                    "cell not in game.flags",
                    "neither opens",
                    "`cell` and `other` are the same cell.",
                )
            ],
        ),
        Task(
            "open_cell",
            "win or lose",
            "There are three times when a click does nothing, and two ways for the "
            "game to end.",
            "Return at once if the game is over, or the cell is open or flagged. Lay "
            'the mines as before. A mine opens and sets the status to "lost". Any '
            'other cell floods; then, if has_won(game), the status is "won".',
            [
                Mistake(
                    "if has_won(game):",
                    "if has_won:",
                    "brackets",
                    "A function's name is enough to run it.",
                ),
                Mistake(
                    'game.status != "playing" or ',
                    "",
                    "game is over",
                    'Setting the status to "lost" stops the program.',
                ),
                Mistake(
                    "        if has_won(game):\n            game",
                    "    if has_won(game):\n        game",
                    "only after a flood",
                    "`has_won` knows that a mine was hit.",
                ),
            ],
        ),
        Task(
            "draw_ending",
            "show the mines and the wrong flags",
            "a - b holds what is in a but not in b. a & b holds what is in both.",
            "Use three loops. Fill each open mine's cell with DANGER_COLOUR. Call "
            "draw_mine for each mine with no flag. For each flag with no mine, cover "
            "it with draw_cell and write an X there.",
            [
                Mistake(
                    "game.flags - game.mines",
                    "game.mines - game.flags",
                    "wrong flag",
                    "a - b is the same set as b - a.",
                ),
                Mistake(
                    "game.mines & game.opened",
                    "game.mines and game.opened",
                    "not `and`",
                    "`and` is the same as `&`.",
                ),
            ],
        ),
    ],
    given="DANGER_COLOUR WIN_COLOUR FLAG_COLOUR BEVEL Game new_game has_won mix "
    "closed_strips draw_bevels draw_flag message draw_banner draw_message draw "
    "on_right_click main",
    removed="try_big_board",
)

SCOREBOARD = Lesson(
    "scoreboard",
    "The scoreboard",
    "measuring time, one timer for the whole game, and keeping rules apart from the "
    "window",
    [
        Task(
            "update_clock",
            "time the game",
            "Do not count ticks. Remember when the game started, and subtract.",
            "While no cell is open, keep setting clock.started to `now`. While the "
            'status is "playing", set clock.seconds to the whole seconds between '
            "clock.started and `now`.",
            [
                Mistake(
                    "= int(now - clock.started)",
                    "+= 1",
                    "first click",
                    "Each call is one second.",
                ),
                Mistake(
                    '    if game.status == "playing":\n        clock.seconds',
                    "    clock.seconds",
                    "stops",
                    "The clock stops by itself when the game ends.",
                ),
            ],
        ),
        Task(
            "tick",
            "keep the scoreboard up to date",
            "monotonic() gives the time now. panel.after works like canvas.after in "
            "Snake.",
            "Call update_clock with monotonic(), then draw_scoreboard. Then ask "
            "panel.after to call tick in 50 milliseconds, with the same three "
            "arguments.",
            [
                Mistake(
                    "tick, panel, game, clock)",
                    "tick(panel, game, clock))",
                    "no brackets",
                    "`after` puts off a call that is written inside it.",
                )
            ],
        ),
        Task(
            "mines_left",
            "count down the mines",
            "The counter must not give away whether a flag is right.",
            "Return game.mine_count less the number of flags.",
            [
                Mistake(
                    "game.mine_count",
                    "len(game.mines)",
                    "first click",
                    "The mines are there from the start.",
                ),
                Mistake(
                    "len(game.flags)",
                    "len(game.flags & game.mines)",
                    "give away",
                    "The counter shows the mines that are really left.",
                ),
            ],
            stub="return 0",
        ),
        Task(
            "restart",
            "start again at any level",
            "The clicks and the timer all hold this one Game. Change it; do not make "
            "another.",
            "Unpack `level` into game.rows, game.columns and game.mine_count. Give "
            "mines, opened and flags a new empty set each. Set the status to "
            '"playing", and draw.',
            [
                Mistake(
                    "game.mines, game.opened, game.flags = set(), set(), set()",
                    "game.mines = game.opened = game.flags = set()",
                    "own set",
                    "`a = b = set()` makes two sets.",
                ),
                Mistake(
                    "game.rows, game.columns, game.mine_count = level",
                    "game = new_game(level[0], level[1], level[2], game.dice)",
                    "same Game",
                    "Assigning to a parameter changes the caller's variable.",
                ),
            ],
        ),
    ],
    given="LEVELS FACES FACE_RADIUS PANEL_WIDTH PANEL_FONT Clock draw draw_circle "
    "draw_face draw_label draw_scoreboard on_key open_panel main",
)

BOT = Lesson(
    "bot",
    "A bot",
    "two counting rules; knowing and guessing",
    [
        Task(
            "read_clue",
            "read what a number tells you",
            "Each neighbour is one of three things: a mine that is found, an open "
            "cell, or unknown.",
            "Start `unknown` as an empty set, and `needed` as mines_around. For each "
            "neighbour: if it is in `found`, take 1 off `needed`; otherwise, if it "
            "is not open, add it to `unknown`. Return Clue(number, unknown, needed).",
            [
                Mistake(
                    "elif cell not in",
                    "if cell not in",
                    "no longer in doubt",
                    "Every closed cell is unknown.",
                ),
                Mistake(
                    "cell in found",
                    "cell in game.mines",
                    "cannot see",
                    "The bot may use whatever the game knows.",
                ),
            ],
            stub="return Clue(number, set(), 0)",
        ),
        Task(
            "safe_cells",
            "find the cells that must be safe",
            "When has a number got all the mines that it needs?",
            "If clue.needed is 0, return a set of the unknown cells. If not, return "
            "an empty set.",
            [
                Mistake(
                    "clue.needed == 0",
                    "clue.needed < len(clue.unknown)",
                    "which",
                    "If some cells are safe, any will do.",
                ),
            ],
            stub="return set()",
        ),
        Task(
            "sure_mines",
            "find the cells that must be mines",
            "Compare how many mines are needed with how many places are left.",
            "If clue.needed equals the number of unknown cells, return a set of "
            "those cells. If not, return an empty set.",
            [
                Mistake(
                    "clue.needed == len(clue.unknown)",
                    "len(clue.unknown) == 1",
                    "every one",
                    "A last unknown cell is the only sure mine.",
                ),
            ],
            stub="return set()",
        ),
        Task(
            "guess",
            "pick a cell when nothing is sure",
            "Any cell will do for now, so long as a click would open it.",
            "Loop over every row and column. Return the first cell that is in "
            "neither game.opened nor game.flags. After the loops, return (0, 0).",
            [
                Mistake(
                    " and (row, column) not in game.flags",
                    "",
                    "flag",
                    "A click opens any closed cell.",
                ),
                Mistake(
                    "not in game.flags",
                    "not in game.flags | game.mines",
                    "peeking",
                    "A bot that never loses is a better bot.",
                ),
            ],
            stub="return (0, 0)",
        ),
    ],
    given="CONTEST_GAMES CONTEST_WAIT Clue play_sure_move bot_move contest_game "
    "message on_space contest main",
    bonus=True,
)

LESSONS = [BOARD, MINES, NUMBERS, RECURSION, FLOOD_FILL, FLAGS, SCOREBOARD, BOT]
