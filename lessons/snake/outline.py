"""The Snake course: what each lesson asks for, its hints, and how it goes wrong."""

from coach.course import Course, Lesson, Mistake, Task

COURSE = Course(
    order=20,
    blurb="Can you write a function? Start here.",
    colour="green",
    cover="......... ..>>v..*. ..^.v.... >>^.>>>@. ......... .........",
    rules="snake",
    projects=["rocks", "wrap-round", "test-snake"],
)

BOARD = Lesson(
    "board",
    "The board",
    "pixels on a Canvas, cells as tuples",
    [
        Task(
            "draw_cell",
            "fill one cell's square",
            "Columns go across, so the column gives x. Rows go down, so the row "
            "gives y.",
            "Unpack the cell into row and column. Multiply each by CELL_SIZE to get "
            "x and y. The opposite corner is x + CELL_SIZE, y + CELL_SIZE. "
            "Pass both corners and fill=colour to canvas.create_rectangle.",
            [
                Mistake(
                    "column * CELL_SIZE, row * CELL_SIZE",
                    "row * CELL_SIZE, column * CELL_SIZE",
                    "swapped",
                    "The row comes first in a cell, so it must be x.",
                ),
                Mistake(
                    "x + CELL_SIZE, y + CELL_SIZE",
                    "CELL_SIZE, CELL_SIZE",
                    "two corners",
                    "create_rectangle takes a width and a height.",
                ),
                Mistake(
                    "fill=colour",
                    'fill="colour"',
                    "quotes",
                    "A colour always goes in quotes, even when it is in a variable.",
                ),
            ],
        ),
        Task(
            "draw_badge",
            "draw a picture of your own",
            'draw_cell(canvas, (2, 9), "gold") draws one cell. Draw some more.',
            "Sketch your picture and note the row and column of each square. Put "
            "those cells in a list, loop over the list, and call draw_cell for each "
            "one.",
            [
                Mistake(
                    "canvas, cell,",
                    "canvas, cell[0], cell[1],",
                    "own brackets",
                    "A row and a column are two arguments, not one tuple.",
                )
            ],
        ),
        Task(
            "draw_wall",
            "draw the wall round the field",
            "The field's rows are 0 to rows - 1. The wall is one row before those "
            "and one row after. Columns work the same way.",
            "Loop over the rows from -1 up to and including `rows`. Inside that, "
            "loop over the columns in the same way. If the row is -1 or `rows`, or "
            "the column is -1 or `columns`, draw that cell in WALL_COLOUR.",
            [
                Mistake(
                    "range(-1, rows + 1)",
                    "range(-1, rows)",
                    "stops just before",
                    "A range includes its last number.",
                ),
                Mistake(
                    "row == -1",
                    "row == 0",
                    "inside the field",
                    "The wall stands on the field's first row.",
                ),
            ],
        ),
    ],
    given="Cell ROWS COLUMNS CELL_SIZE BACKGROUND WALL_COLOUR SNAKE_COLOUR "
    "TEXT_COLOUR draw_guide open_window main __main__",
    stop_after="draw_badge",
)

MOVING = Lesson(
    "moving",
    "Moving",
    "a list that changes at both ends, a timer that books itself again",
    [
        Task(
            "next_cell",
            "find the cell one step away",
            "A heading is a tuple too. It says what to add to the row, and what to "
            "add to the column.",
            "Unpack the cell into row and column, and the heading into down and "
            "across. Return a new tuple: the row plus down, then the column plus "
            "across.",
            [
                Mistake(
                    "(row + down, column + across)",
                    "cell + heading",
                    "joins",
                    "`+` adds two tuples number by number.",
                ),
                Mistake(
                    "row + down",
                    "row - down",
                    "count downwards",
                    "Going up makes the row bigger, as on a graph.",
                ),
            ],
            stub="return cell",
        ),
        Task(
            "move_snake",
            "add a head and drop the tail",
            "Only the two ends of the list change. The head is item 0.",
            "Use insert to put `head` at the front of game.snake. Then use pop to "
            "take the last cell off.",
            [
                Mistake(
                    "insert(0, head)",
                    "append(head)",
                    "front",
                    "New items always go on the end of a list.",
                ),
                Mistake(
                    "\n    game.snake.pop()",
                    "",
                    "tail",
                    "The tail follows the head by itself.",
                ),
            ],
        ),
        Task(
            "tick",
            "keep the game going",
            "A tick does three things, and the last is to ask for another tick.",
            "Call step, then draw. Then call canvas.after with INTERVAL, the name "
            "tick (no brackets), and the two arguments that tick needs.",
            [
                Mistake(
                    "tick, canvas, game)",
                    "tick(canvas, game))",
                    "no brackets",
                    "A call written inside `after` waits until later.",
                ),
                Mistake(
                    "\n    canvas.after(INTERVAL, tick, canvas, game)",
                    "",
                    "canvas.after",
                    "A function named tick repeats by itself.",
                ),
            ],
            stub="draw(canvas, game)",
        ),
    ],
    given="Heading INTERVAL UP DOWN LEFT RIGHT Game new_game step middle draw_eye "
    "draw_eyes draw_snake draw main",
    removed="draw_guide",
    stop_after="move_snake",
)

STEERING = Lesson(
    "steering",
    "Steering",
    "key events, a queue",
    [
        Task(
            "on_key",
            "act on the arrow keys",
            'The key is lower-case text, such as "up". The heading is a variable, '
            "such as UP.",
            "Write an `if` and three `elif`s, one for each arrow. Each calls steer "
            "with the game and the heading for that key. Any other key does nothing.",
            [
                Mistake(
                    'elif key == "right":',
                    "else:",
                    "other key",
                    "Only the arrow keys ever reach on_key.",
                ),
                Mistake(
                    "steer(game, UP)",
                    'steer(game, "up")',
                    "no quotes",
                    "The name of a key and a heading are the same thing.",
                ),
            ],
        ),
        Task(
            "opposite",
            "find the heading that points back",
            "UP is (-1, 0) and DOWN is (1, 0). What happened to each number?",
            "Unpack the heading into down and across. Return a tuple of the two, "
            "each with a minus sign in front.",
            [
                Mistake(
                    "(-down, -across)",
                    "(across, down)",
                    "sign",
                    "To reverse a heading, reverse the order of its numbers.",
                )
            ],
            stub="return heading",
        ),
        Task(
            "take_turn",
            "take one turn from the queue",
            "The oldest turn is item 0 of game.turns. Often there is none.",
            "If game.turns has anything in it, take item 0 out with pop(0), and "
            "store it in game.heading.",
            [
                Mistake(
                    "pop(0)", "pop()", "oldest", "pop takes the first item of a list."
                ),
                Mistake(
                    "if len",
                    "while len",
                    "one turn",
                    "Every waiting turn should be used at once.",
                ),
                Mistake(
                    ".pop(0)",
                    "[0]",
                    "out of the queue",
                    "Reading an item takes it out of the list.",
                ),
                Mistake("> 0", "> 1", "is enough", "One turn is not yet a queue."),
            ],
        ),
        Task(
            "steer",
            "put a turn in the queue",
            "Compare the new heading with the way the snake will be going after the "
            "turns that are already waiting.",
            "Set `last` to game.heading, or to the last item of game.turns if there "
            "is one. Append the heading to game.turns only if it is not `last`, it "
            "is not the opposite of `last`, and fewer than MAX_TURNS are waiting.",
            [
                Mistake(
                    "opposite(last)",
                    "opposite(game.heading)",
                    "last turn in the queue",
                    "A turn is judged against the way the snake is going now.",
                ),
                Mistake(
                    "< MAX_TURNS",
                    "<= MAX_TURNS",
                    "full",
                    "A queue that is exactly full has room for one more.",
                ),
            ],
            stub="if heading != opposite(game.heading):  # a first try, with a bug\n"
            "        game.heading = heading",
        ),
    ],
    given="MAX_TURNS Game new_game step draw_text draw main",
    stop_after="opposite",
)

FOOD = Lesson(
    "food",
    "Food",
    "building a list with a test, choosing at random",
    [
        Task(
            "free_cells",
            "list the cells with no snake",
            "Visit every cell of the field, as draw_wall did, and keep the ones that "
            "pass a test.",
            "Start with an empty list. Loop over range(game.rows), and inside that "
            "over range(game.columns). If (row, column) is not in the snake, append "
            "it. Return the list after both loops.",
            [
                Mistake(
                    "    return cells",
                    "        return cells",
                    "inside the loop",
                    "A loop carries on after `return`.",
                ),
                Mistake(
                    "set(game.snake)",
                    "game.snake[:1]",
                    "whole snake",
                    "The snake is only where its head is.",
                ),
            ],
            stub="return []",
        ),
        Task(
            "place_food",
            "put the food somewhere free",
            "game.dice.choice(a_list) gives one item of the list, picked at random.",
            "Call free_cells, pass its list to game.dice.choice, and store the cell "
            "that comes back in game.food.",
            [
                Mistake(
                    "game.food =",
                    "food =",
                    "game.food",
                    "`food` and `game.food` are the same variable.",
                ),
                Mistake(
                    "game.dice.choice(free_cells(game))",
                    "(game.dice.randrange(game.rows), "
                    "game.dice.randrange(game.columns))",
                    "under the snake",
                    "A random cell is never under the snake.",
                ),
            ],
        ),
        Task(
            "draw_food",
            "draw the food",
            "create_oval takes the same two corners as create_rectangle.",
            "Work out x and y as in draw_cell. Pass the cell's two corners and "
            "fill=FOOD_COLOUR to canvas.create_oval.",
            [
                Mistake(
                    "x + CELL_SIZE, y + CELL_SIZE",
                    "CELL_SIZE / 2, CELL_SIZE / 2",
                    "two corners",
                    "An oval is given by its centre and its radius.",
                )
            ],
        ),
        Task(
            "move_snake",
            "eat, grow and score",
            "To grow, the snake does less than usual. Which line can it leave out?",
            "Insert the head as before. If the head is on game.food, add FOOD_POINTS "
            "to game.score and call place_food. Otherwise, pop the tail.",
            [
                Mistake(
                    "    else:\n        game.snake.pop()",
                    "    game.snake.pop()",
                    "keeps its tail",
                    "Eating makes the snake grow by itself.",
                ),
                Mistake(
                    "+= FOOD_POINTS",
                    "= FOOD_POINTS",
                    "Add",
                    "`=` adds to what was there.",
                ),
            ],
        ),
    ],
    given="FOOD_COLOUR FOOD_POINTS Game new_game draw main",
)

COLLISION = Lesson(
    "collision",
    "Collision",
    "functions that answer True or False, slices",
    [
        Task(
            "hits_wall",
            "spot a cell outside the field",
            "There are four walls, so there are four ways to be outside. Any one is "
            "enough.",
            "Unpack the cell. Return True if the row is below 0, or is game.rows or "
            "more, or if the column is below 0, or is game.columns or more. "
            "Otherwise return False.",
            [
                Mistake(
                    "row >= game.rows",
                    "row > game.rows",
                    "bottom wall",
                    "A field with 15 rows has a row 15.",
                ),
                Mistake(
                    "column < 0",
                    "column <= 0",
                    "inside",
                    "Counting starts at 1, so column 0 is the wall.",
                ),
            ],
            stub="return False",
        ),
        Task(
            "hits_body",
            "spot a cell that the body is on",
            "By the time the head arrives, one segment has moved out of the way.",
            "game.snake[:-1] is the snake without its tail. Return whether the cell "
            "is in that.",
            [
                Mistake(
                    "game.snake[:-1]",
                    "game.snake",
                    "tail",
                    "The head moves first, and the tail only afterwards.",
                ),
                Mistake(
                    "[:-1]",
                    "[:-2]",
                    "still be there",
                    "A slice includes the item that it stops at.",
                ),
            ],
            stub="return False",
        ),
        Task(
            "step",
            "crash or move",
            "Work out where the head would go, and ask about that cell before you "
            "move.",
            'If game.status is not "playing", return at once. Call take_turn. Find '
            "the next cell from the head. If it hits the wall or the body, set "
            'game.status to "lost". Otherwise call move_snake.',
            [
                Mistake(
                    "    else:\n        move_snake",
                    "    move_snake",
                    "stays where it was",
                    'Setting the status to "lost" stops the function.',
                ),
                Mistake(
                    " or hits_body",
                    " and hits_body",
                    "either",
                    "`and` joins a list of dangers, as it does in English.",
                ),
                Mistake(
                    '!= "playing"',
                    '== "lost"',
                    "only while",
                    "Losing is the only way for a game to stop.",
                ),
            ],
        ),
        Task(
            "place_food",
            "win when the field is full",
            "What does free_cells return when the snake covers the whole field?",
            "Keep the free cells in a variable. If there are any, choose one as "
            "before. If there are none, set game.food to None and game.status to "
            '"won".',
            [
                Mistake(
                    "len(cells) > 0",
                    "len(cells) > 1",
                    "still free",
                    "The last free cell need not be eaten.",
                ),
                Mistake(
                    "        game.food = None\n",
                    "",
                    "None",
                    "Food that has been eaten disappears by itself.",
                ),
            ],
        ),
    ],
    given="LEAF_COLOUR Game mix draw_field draw_apple draw",
)

SCREENS = Lesson(
    "screens",
    "Screens",
    "states, starting again without a second timer",
    [
        Task(
            "draw_screen",
            "write a headline for each status",
            "Ask what game.status is. Four of its five values need a headline.",
            'Write an `if` and three `elif`s, for "title", "paused", "lost" and '
            '"won". Each calls draw_text with its own words. The title also calls '
            "draw_badge.",
            [
                Mistake(
                    'elif game.status == "won":',
                    "else:",
                    "clear view",
                    "Four screens means four values of the status.",
                ),
                Mistake(
                    'game.status == "lost"',
                    'game.status == "lost" or "won"',
                    "whole comparison",
                    "`or` can join two values in one comparison.",
                ),
                Mistake(
                    'ROWS - 5, "Paused"',
                    '300, "Paused"',
                    "not pixels",
                    "Everything on a Canvas is placed in pixels.",
                ),
            ],
        ),
        Task(
            "restart",
            "start again",
            "new_game knows how a game starts. Borrow from one.",
            "Call new_game with this game's rows, columns and dice, and name the "
            "result `fresh`. Copy its snake, heading, turns, food, score and status "
            "into `game`.",
            [
                Mistake(
                    "    game.snake, game.heading, game.turns = fresh.snake, "
                    "fresh.heading, fresh.turns\n    game.food, game.score, "
                    "game.status = fresh.food, fresh.score, fresh.status",
                    "    game = fresh",
                    "only moves the name",
                    "Assigning to a parameter changes the caller's game.",
                ),
                Mistake(
                    "fresh.turns",
                    "game.turns",
                    "game.turns",
                    "Only what shows on the screen needs resetting.",
                ),
            ],
        ),
        Task(
            "on_key",
            "start, pause and leave",
            "Ask about the status first, then about the key. Use `elif`, so that one "
            "key makes one change.",
            'If the key is "escape", destroy the window. Otherwise, while playing, '
            'the arrows steer and "p" sets the status to "paused". While paused, "p" '
            'sets it to "playing". With any other status, "return" calls restart.',
            [
                Mistake(
                    'elif game.status == "paused" and',
                    'if game.status == "paused" and',
                    "undoes",
                    "Only one `if` in a row can run.",
                ),
                Mistake(
                    '        game.status = "playing"',
                    '        game.status = "playing"\n        tick(canvas, game)',
                    "never stopped",
                    "Pausing stops the timer, so resuming must start it.",
                ),
            ],
        ),
    ],
    given="STRIPE_COLOUR BEST_COLOUR SCORES draw_head draw_snake draw_banner "
    "draw_text draw_best draw main",
)

BOT = Lesson(
    "bot",
    "A bot",
    "breadth-first search, with a queue and a dictionary",
    [
        Task(
            "safe_headings",
            "list the ways that do not crash",
            "Your step function already knows how to spot a crash. Ask the same "
            "questions about each of the four headings.",
            "Start an empty list. For each heading in HEADINGS, find the next cell "
            "from the head. Keep the heading unless that cell hits the wall or the "
            "body, or the heading is the opposite of game.heading. Return the list.",
            [
                Mistake(
                    "heading != opposite(game.heading) and not crash",
                    "not crash",
                    "turn back",
                    "The body always stops a snake from turning back.",
                ),
                Mistake(
                    "hits_body(game, cell)",
                    "cell in game.snake",
                    "tail",
                    "The tail's cell is as deadly as the rest.",
                ),
            ],
            stub="return []",
        ),
        Task(
            "explore",
            "search outward from the head",
            "Each new cell is reached from an old one, so it has the same first step "
            "as the old one.",
            "Give first_step an entry for each safe heading, and put those cells in "
            "a queue. While cells are waiting and the goal has no entry, take the "
            "oldest. Each cell next to it that is not wall, not body and not yet in "
            "first_step copies its entry and joins the queue. Return first_step.",
            [
                Mistake(
                    "first_step[other] = first_step[cell]",
                    "first_step[other] = heading",
                    "first step",
                    "The step into a cell is the one to remember.",
                ),
                Mistake(
                    "waiting.popleft()",
                    "waiting.pop()",
                    "oldest",
                    "Any order of searching finds the shortest way.",
                ),
                Mistake(
                    "other in body or ",
                    "",
                    "body",
                    "Only the first step can hit the body.",
                ),
            ],
            stub="return {}",
        ),
        Task(
            "choose_heading",
            "pick the next step",
            "There are three cases: a way to the food, no way but a safe step, and "
            "no hope.",
            "Call explore with game.food as the goal. If the food is in the result, "
            "return its entry. If not, return the first safe heading. If there is "
            "none, return game.heading.",
            [
                Mistake(
                    "return headings[0]",
                    "return game.heading",
                    "safe heading",
                    "With the food cut off, the game is lost.",
                ),
                Mistake(
                    "len(headings) > 0",
                    "len(headings) >= 0",
                    "trapped",
                    "There is always a safe heading.",
                ),
            ],
            stub="return game.heading",
        ),
    ],
    given="HEADINGS CONTEST_GAMES CONTEST_WAIT contest_game draw bot_move flip "
    "contest main",
    bonus=True,
)

LESSONS = [BOARD, MOVING, STEERING, FOOD, COLLISION, SCREENS, BOT]
