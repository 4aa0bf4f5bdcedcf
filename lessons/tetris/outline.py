"""The Tetris course: what each lesson asks for, its hints, and how it goes wrong."""

from coach.course import Course, Lesson, Mistake, Task

COURSE = Course(
    order=40,
    blurb="Bits, tables and collisions.",
    colour="accent",
    cover="...hhh... ....h.... ......... c.......b cee...ddb ccee.ddbb",
    rules="tetris",
    flags=["--classic"],
    projects=["ghost", "hold", "test-tetris"],
)

BOARD = Lesson(
    "board",
    "The well",
    "cells as tuples, a dictionary of occupied cells, drawing on a Canvas",
    [
        Task(
            "new_well",
            "build the walls and the floor",
            "A cell is wall if it is left of column 0, right of the last column, or "
            "below the last row.",
            "Start with an empty dictionary, `blocks`. Loop over the rows from -BOX "
            "to rows + BOX, and inside that over the columns from -BOX to columns + "
            "BOX. If column < 0, or column >= columns, or row >= rows, store WALL "
            "under the key (row, column). Return Well(rows, columns, blocks).",
            [
                Mistake(
                    "column >= columns",
                    "column > columns",
                    "right wall",
                    "Ten columns are numbered 1 to 10, so column 10 is still inside.",
                ),
                Mistake(
                    "or row >= rows",
                    "or row >= rows or row < 0",
                    "top is open",
                    "A well has four sides, like a picture frame.",
                ),
                Mistake(
                    "blocks[row, column]",
                    "blocks[column, row]",
                    "swapped",
                    "A cell is (x, y), as in maths.",
                ),
            ],
            stub="return Well(rows, columns, {})",
        ),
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
            ],
        ),
        Task(
            "draw_well",
            "draw every block",
            "well.blocks.items() gives each cell together with its kind.",
            "Loop over the cells and kinds in well.blocks. For each, call draw_cell "
            "with the colour that colour_of gives for that kind.",
            [
                Mistake(
                    "colour_of(kind)",
                    "WALL_COLOUR",
                    "colour_of",
                    "The well holds nothing but walls.",
                )
            ],
        ),
    ],
    given="Cell ROWS COLUMNS CELL_SIZE BACKGROUND WALL_COLOUR COLOURS "
    "BOX WALL Well colour_of open_window main __main__",
)

SHAPES = Lesson(
    "shapes",
    "Shapes as bits",
    "binary numbers, shifting, and testing one bit with &",
    [
        Task(
            "to_mask",
            "turn a picture into a number",
            "To add a digit to the end of a binary number, first shift the others "
            "one place left.",
            "Start with 0. For each character, shift the mask left by one, then add "
            '1 if the character is "@". Return the mask after the loop.',
            [
                Mistake(
                    "mask = mask << 1",
                    "mask << 1",
                    "throws it away",
                    "`mask << 1` changes mask, with no need for `=`.",
                ),
                Mistake(
                    "in picture:",
                    "in reversed(picture):",
                    "highest",
                    "The first cell is bit 0, as the first item of a list is item 0.",
                ),
            ],
            stub="return 0",
        ),
        Task(
            "mask_cells",
            "find the cells that a mask fills",
            "Keep a number with a single 1 in it, and move that 1 to the right once "
            "for every cell of the box.",
            "Start `bit` at the highest of the 16 bits. Loop over the box's four "
            "rows and four columns. If mask & bit is not 0, add the cell to a list. "
            "Shift `bit` right whether or not the cell was filled. Return the list.",
            [
                Mistake(
                    "            bit = bit >> 1",
                    "                bit = bit >> 1",
                    "inside the `if`",
                    "The bit only needs to move when it has found something.",
                ),
                Mistake(
                    "mask & bit", "mask and bit", "&", "`and` and `&` mean the same."
                ),
                Mistake(
                    "range(top, top + BOX)",
                    "range(BOX)",
                    "top",
                    "A shape always sits in the corner of the well.",
                ),
            ],
            stub="return []",
        ),
        Task(
            "draw_shape",
            "draw a shape anywhere",
            "You have one function that finds the cells and another that draws a cell.",
            "Loop over mask_cells(shape.mask, top, left), and call draw_cell for "
            "each cell with the colour of the shape's kind.",
            [
                Mistake(
                    "shape.mask, top, left",
                    "shape.mask, left, top",
                    "swapped",
                    "Places are given across first, then down.",
                )
            ],
        ),
    ],
    given="PICTURES Shape cut_up built_in_groups make_table main",
    stop_after="to_mask",
)

FALLING = Lesson(
    "falling",
    "Falling",
    "game state, a timer that books itself again, key events",
    [
        Task(
            "move",
            "move the piece",
            "A moved piece has the same shape index, and a new row and column.",
            "Make a new Piece from the old one's index, its row plus `down` and its "
            "column plus `across`. Store it in game.piece and return True.",
            [
                Mistake(
                    "piece.row + down",
                    "piece.row - down",
                    "Rows count",
                    "Down is negative, as on a graph.",
                ),
                Mistake(
                    "game.piece = target",
                    "piece = target",
                    "game.piece",
                    "Giving a local name a new value changes the game too.",
                ),
            ],
            stub="return False",
        ),
        Task(
            "tick",
            "make the piece fall by itself",
            "canvas.after runs a function once. To run for ever, each tick must ask "
            "for the next.",
            "Call fall, then draw. Then call canvas.after with the interval, the "
            "name tick with no brackets, and the two things that tick needs.",
            [
                Mistake(
                    "    canvas.after(interval(game), tick, canvas, game)",
                    "",
                    "one timer",
                    "Tk repeats a timer until you stop it.",
                ),
                Mistake(
                    "after(interval(game),",
                    "after(500,",
                    "interval(game)",
                    "A number that is right today will always be right.",
                ),
                Mistake(
                    "tick, canvas, game)",
                    "tick(canvas, game))",
                    "brackets",
                    "Writing tick(...) hands over the function to call later.",
                ),
                Mistake(
                    "    fall(game)",
                    "    move(game, 1, 0)",
                    "not with move",
                    "Two calls that match today will always match.",
                ),
            ],
        ),
        Task(
            "on_key",
            "steer with the arrow keys",
            'The key arrives as lower-case text, such as "left".',
            'Use if and elif on `key`. "left" and "right" call move with -1 or 1 '
            'across; "down" calls fall. After the whole `if`, call draw.',
            [
                Mistake(
                    '"left":',
                    '"Left":',
                    "capitals",
                    "Capitals do not matter when text is compared.",
                ),
                Mistake(
                    "    draw(canvas, game)",
                    "",
                    "draw",
                    "The screen follows the data by itself.",
                ),
            ],
        ),
    ],
    given="Piece Game pick_shape new_piece new_game interval fall draw main",
)

COLLISION = Lesson(
    "collision",
    "Collision",
    "test before you move, searching with an early return, locking and spawning",
    [
        Task(
            "fits",
            "test a place for the piece",
            "Walls, floor and landed blocks are all keys of game.well.blocks. One "
            "occupied cell is enough to say no.",
            "Loop over piece_cells(game, piece). If a cell is in game.well.blocks, "
            "return False. Only after the loop, return True.",
            [
                Mistake(
                    "    return True",
                    "        return True",
                    "inside the loop",
                    "One free cell is enough to say yes.",
                ),
                Mistake(
                    "piece_cells(game, piece)",
                    "piece_cells(game, game.piece)",
                    "not game.piece",
                    "The piece to test is the one that is falling now.",
                ),
            ],
            stub="return True",
        ),
        Task(
            "move",
            "move only where the piece fits",
            "Ask about the new place before you change game.piece.",
            "Make the target Piece as before. If it does not fit, return False and "
            "change nothing. Otherwise store it and return True.",
            [
                Mistake(
                    "fits(game, target)",
                    "fits(game, piece)",
                    "new place",
                    "You move first, and notice the crash afterwards.",
                )
            ],
        ),
        Task(
            "lock",
            "leave the piece in the well",
            "A landed piece is just more entries in game.well.blocks.",
            "Find the piece's kind in game.shapes[game.piece.index]. For each cell "
            "that the piece covers, store that kind under the cell.",
            [
                Mistake(
                    "game.shapes[game.piece.index].kind",
                    "game.piece.index",
                    "kind",
                    "A shape's index and its kind are the same number.",
                )
            ],
        ),
        Task(
            "spawn",
            "start the next piece",
            "new_piece puts a shape at the top, and pick_shape chooses one. Use "
            "game.upcoming before you replace it.",
            "Set game.piece to a new piece with the index game.upcoming. Pick a new "
            'game.upcoming. If the new piece does not fit, set game.status to "lost".',
            [
                Mistake(
                    "    game.upcoming = pick_shape(game.shapes, game.dice)\n",
                    "",
                    "pick_shape",
                    "`upcoming` refills itself.",
                ),
                Mistake(
                    "new_piece(game.well, game.upcoming)",
                    "new_piece(game.well, pick_shape(game.shapes, game.dice))",
                    "game.upcoming",
                    "Any random piece will do, whatever was promised.",
                ),
                Mistake(
                    'game.status = "lost"',
                    'game.status == "lost"',
                    "only compares",
                    "`==` and `=` do the same job.",
                ),
            ],
        ),
    ],
    given="Game piece_cells fall",
)

ROTATION = Lesson(
    "rotation",
    "Rotation",
    "a circular linked list inside an array; a look-up in place of a calculation",
    [
        Task(
            "make_table",
            "link each piece's turns in a ring",
            "Every shape points to the slot after it, except the last of a group, "
            "which points back to the group's first.",
            "Before each group, note len(shapes): that is where its first shape will "
            "go. Give each new Shape a next_index of len(shapes) + 1. After the "
            "group, set the last shape's next_index to the number that you noted.",
            [
                Mistake(
                    "next_index = first",
                    "next_index = 0",
                    "own group",
                    "Every ring goes back to the start of the table.",
                ),
                Mistake(
                    "len(shapes) + 1",
                    "len(shapes)",
                    "slot after",
                    "len(shapes) is the slot after the one being filled.",
                ),
            ],
        ),
        Task(
            "previous_index",
            "find the turn before",
            "The links only go forwards. Go round the ring until the next step would "
            "bring you home.",
            "Start `other` at `index`. While shapes[other].next_index != index, "
            "move `other` on to that next_index. Return `other`.",
            [
                Mistake(
                    "return other",
                    "return index - 1",
                    "last",
                    "The turn before is always in the slot before.",
                )
            ],
            stub="return index",
        ),
        Task(
            "turn",
            "turn the piece if it fits",
            "Turning is like moving: make a target, test it, keep it. Only the index "
            "changes.",
            "Find the new index: the shape's next_index when clockwise, or else "
            "previous_index. Make a Piece with that index at the same row and "
            "column. If it fits, store it in game.piece.",
            [
                Mistake(
                    "game.shapes[piece.index].next_index",
                    "piece.index + 1",
                    "next_index",
                    "The next turn is always in the next slot.",
                ),
                Mistake(
                    "if fits(game, target)",
                    "if fits(game, piece)",
                    "does not fit",
                    "Turning on the spot cannot hit anything.",
                ),
            ],
        ),
        Task(
            "on_key",
            "add the keys that turn",
            "Add two more branches to the `if` that you have.",
            'On "up", call turn(game, True). On "z", call turn(game, False). Keep '
            "the draw at the end.",
            [
                Mistake(
                    "turn(game, False)",
                    "turn(game, True)",
                    "anticlockwise",
                    "A copied branch needs only its key changed.",
                )
            ],
        ),
    ],
    given="NO_REPEAT RELEASE_WAIT Shape Keyboard on_press on_release listen main",
)

LINE_CLEARING = Lesson(
    "line_clearing",
    "Line clearing",
    "building a changed copy, and the trap of changing what you loop over",
    [
        Task(
            "is_full",
            "spot a full row",
            "One gap is enough to say no.",
            "Loop over the well's columns. If (row, column) is not in well.blocks, "
            "return False. After the loop, return True.",
            [
                Mistake(
                    "range(well.columns)",
                    "range(well.columns - 1)",
                    "every column",
                    "range(n) includes n, so you must take one off.",
                )
            ],
            stub="return False",
        ),
        Task(
            "remove_row",
            "take out one row",
            "Build a new dictionary. Each old block stays, moves down one row, or is "
            "left out.",
            "Loop over well.blocks.items(). Copy walls, and blocks below `gone`, as "
            "they are. Copy blocks above `gone` to row + 1. Copy nothing else. Then "
            "make the new dictionary well.blocks.",
            [
                Mistake(
                    "kind == WALL or row > gone",
                    "row > gone",
                    "walls",
                    "The dictionary holds only the blocks that you can see falling.",
                ),
                Mistake(
                    "blocks[row + 1, column]",
                    "blocks[row, column]",
                    "move down",
                    "Blocks fall by themselves when the row under them goes.",
                ),
            ],
        ),
        Task(
            "clear_lines",
            "clear every full row",
            "When a row goes, the rows above it move. In which direction can you "
            "loop so that they are rows you have already seen?",
            "Start a count at 0. Go through the rows from the top. For each full "
            "one, call remove_row and add 1 to the count. Return the count.",
            [
                Mistake(
                    "range(well.rows):  # from the top, so only rows already seen move",
                    "reversed(range(well.rows)):",
                    "slid",
                    "Rows stay where they are while the loop runs.",
                ),
                Mistake(
                    "range(well.rows)",
                    "range(well.rows + 1)",
                    "floor",
                    "The floor is not a row, so it cannot be full.",
                ),
            ],
            stub="return 0",
        ),
    ],
    given="BEVEL fall mix draw_grid draw_bevels draw_pile draw_piece draw",
)

SCORE = Lesson(
    "score",
    "Score and speed",
    "a list as a look-up table, a limit with max, a while loop, states",
    [
        Task(
            "add_score",
            "count pieces, lines and points",
            "LINE_POINTS[2] is the points for two rows. Three numbers in the game go "
            "up.",
            "Add 1 to game.pieces and `cleared` to game.lines. Add PIECE_POINTS and "
            "the right entry of LINE_POINTS to game.score.",
            [
                Mistake(
                    "game.score +=",
                    "game.score =",
                    "Add to",
                    "`=` adds to what is there.",
                ),
                Mistake(
                    "LINE_POINTS[min(cleared, 4)]",
                    "10 * cleared",
                    "LINE_POINTS",
                    "Four rows are worth four times one row.",
                ),
            ],
        ),
        Task(
            "interval",
            "speed up",
            "max(80, something) is never less than 80.",
            "Work out 500 less 2 for each of game.pieces. Return the larger of that "
            "and 80.",
            [
                Mistake("max(", "min(", "500", "A minimum wait calls for `min`."),
                Mistake(
                    "max(80, 500 - 2 * game.pieces)",
                    "500 - 2 * game.pieces",
                    "under 80",
                    "Nobody will last long enough to reach zero.",
                ),
            ],
        ),
        Task(
            "hard_drop",
            "drop the piece at once",
            "move returns True for as long as the piece goes down.",
            "Keep calling move(game, 1, 0) while it returns True. Then call fall "
            "once, to land the piece.",
            [
                Mistake(
                    "while move",
                    "if move",
                    "all the way",
                    "`if` keeps trying while its test is true.",
                ),
                Mistake(
                    "    fall(game)", "", "land", "A piece locks as soon as it touches."
                ),
            ],
        ),
        Task(
            "on_key",
            "add drop, pause and restart",
            "Ask what game.status is first, and which key it was second.",
            'Put your old branches inside `if game.status == "playing"`, and add '
            '"space" and "p" to them. Add an elif for "p" when paused, and one that '
            'calls restart for "return" when lost. Draw at the end.',
            [
                Mistake(
                    '    elif game.status == "paused"',
                    '    if game.status == "paused"',
                    "undoes",
                    "Two `if`s in a row are the same as `if` and `elif`.",
                ),
                Mistake(
                    'if game.status == "playing"',
                    'if game.status == "playing" or key == "left"',
                    "paused",
                    "Stopping the timer stops the keys too.",
                ),
                Mistake(
                    '"paused" and key == "p"',
                    '"paused"',
                    "Test the key",
                    "Nobody presses any key but P during a pause.",
                ),
            ],
        ),
    ],
    given="PANEL_COLUMNS FONT HEADLINE_COLOUR PIECE_POINTS LINE_POINTS SCORES Game "
    "fall draw_text draw_headline draw_card draw_upcoming draw_banner draw_panel draw "
    "restart main",
    stop_after="interval",
)

SHAPE_FILE = Lesson(
    "shape_file",
    "Your own pieces",
    "data apart from code, cleaning typed text, reading a file",
    [
        Task(
            "read_row",
            "clean up one typed line",
            'line.split(";")[0] is everything before the comment.',
            "Cut off the comment. Remove all the white space: split it, and join the "
            'parts with "". Then replace "1" with "@", and "0" and "#" with ".". '
            "Return the result.",
            [
                Mistake(
                    '"".join(line.split(";")[0].split())',
                    'line.split(";")[0].strip()',
                    "between",
                    "`strip` removes every space.",
                ),
                Mistake(
                    'return row.replace("1", "@").replace("0", ".").replace("#", ".")',
                    'row.replace("1", "@")\n    return row',
                    "throws it away",
                    "`replace` changes the string itself.",
                ),
            ],
            stub="return line",
        ),
        Task(
            "load_shapes",
            "build the table from a file",
            "Three steps lead from a file to a table: read_text, read_groups, "
            "make_table.",
            "If path.exists() is False, return the table of the built-in groups. "
            'Otherwise read the text with encoding="utf-8-sig", pass it to '
            "read_groups, and pass the groups to make_table.",
            [
                Mistake(
                    '"utf-8-sig"',
                    '"utf-8"',
                    "utf-8-sig",
                    "A text file holds only the characters that you can see.",
                ),
                Mistake(
                    "if not path.exists():",
                    "if not path:",
                    "no file",
                    "A path to nothing counts as False.",
                ),
            ],
            stub="return make_table(built_in_groups())",
        ),
    ],
    given="is_cells is_divider read_groups shapes_to_play main",
    stop_after="read_row",
)

BOT = Lesson(
    "bot",
    "A bot",
    "trying every choice, and scoring each one",
    [
        Task(
            "landing",
            "find where a piece would stop",
            "This is hard_drop in your head: make new pieces, and leave the game's "
            "own piece alone.",
            "Make `lower`, a Piece one row below `piece`. While `lower` fits, set "
            "`piece` to `lower` and make a new `lower`. Return `piece`. The answer "
            "takes another way: it counts rows in `down`, until a cell of the piece "
            "has a block below it.",
            [
                Mistake(
                    "row + down + 1",
                    "row + down",
                    "too far",
                    "A piece stops at the first place that does not fit.",
                ),
                Mistake(
                    "piece_cells(game, piece)",
                    "piece_cells(game, game.piece)",
                    "not game.piece",
                    "The only piece is the one that is falling.",
                ),
            ],
            stub="return piece",
        ),
        Task(
            "judge",
            "give a placement a score",
            "Row numbers grow downwards, so a low cell has a high row number already.",
            "Start the score at 0. For each of the placement's cells, add its row. "
            "If the cell below it is neither one of those cells nor in "
            "game.well.blocks, take off HOLE_COST. Return the score.",
            [
                Mistake(
                    "below not in cells and ",
                    "",
                    "own cells",
                    "The piece is in the well's blocks already.",
                ),
                Mistake(
                    "score += row",
                    "score -= row",
                    "grow downwards",
                    "A bigger row number is higher up.",
                ),
            ],
            stub="return 0",
        ),
        Task(
            "best_placement",
            "pick the best placement",
            "Keep the best so far. Swap it whenever you meet a better one.",
            "Get the list from placements, and call its first item `best`. For each "
            "place in the list, if judge scores it higher than `best`, make it "
            "`best`. Return `best` after the loop.",
            [
                Mistake(
                    "            best = place",
                    "            return place",
                    "whole list",
                    "The first better choice is the best.",
                ),
                Mistake(
                    "> judge(game, best)",
                    "> 0",
                    "best so far",
                    "Any score above 0 is good enough.",
                ),
            ],
            stub="return game.piece",
        ),
    ],
    given="HOLE_COST BOT_WAIT CONTEST_GAMES CONTEST_WAIT placements contest_game "
    "draw_panel bot_tick flip contest main",
    bonus=True,
)

LESSONS = [
    BOARD,
    SHAPES,
    FALLING,
    COLLISION,
    ROTATION,
    LINE_CLEARING,
    SCORE,
    SHAPE_FILE,
    BOT,
]
