from challenges import above, at_end, below, body, solves, swap
from rules import tetris as rules

INITIAL = {(12, 7): 1, (13, 7): 2, (14, 7): 3, (14, 8): 3}
ALIEN = "0b1001_0110_1111_1001"
BAR, SQUARE = 16, 18  # the first of each in the built-in table


def holding(play, index, row, column):
    """Return the game with an empty well, the usual shapes and this piece."""
    play.code.restart(play.game)
    play.game.shapes = play.code.make_table(play.code.built_in_groups())
    play.game.piece = play.code.Piece(index, row, column)
    return play.game


def on_show(play):
    """Return the cells of the well that hold a block, and are drawn."""
    cells = [(row, column) for row in range(20) for column in range(10)]
    return {c for c in cells if c in play.game.well.blocks and play.colour(c)}


BLOCKS = [
    above("main", "draw_well", f"well.blocks[{row}, {column}] = {kind}")
    for (row, column), kind in INITIAL.items()
]


@solves(1, 1, *BLOCKS)
@solves(1, 1, *BLOCKS, released=True)
def initial_in_the_well(play):
    assert on_show(play) >= set(INITIAL)


@solves(
    1,
    2,
    swap("draw_cell", "fill=colour", "fill=colour, outline=BACKGROUND, width=3"),
    swap("COLOURS", '"#ff8fc7", "#ffd866"', '"tomato", "sky blue"'),
)
def own_colours(play):
    play.code.draw(play.canvas, holding(play, 0, 5, 5))
    assert play.colour((5, 5)) == "tomato"
    block = play.canvas.find_overlapping(*play.middle((5, 5)) * 2)[-1]
    assert play.canvas.itemcget(block, "outline") == play.code.BACKGROUND


@solves(2, 1, below("main", "draw_shape", "print(bin(shape.mask))"))
@solves(2, 1, below("main", "draw_shape", "print(bin(shape.mask))"), released=True)
def prints_each_mask(play):
    masks = [bin(mask) for group in rules.built_in_groups() for mask in group]
    assert [line for line in play.printed() if line.startswith("0b")] == masks


@solves(
    2,
    2,
    above(
        "main",
        "draw_well",
        f"""
        for cell in mask_cells({ALIEN}, ROWS - BOX, 0):
            well.blocks[cell] = 3
        """,
    ),
)
def alien_in_the_corner(play):
    assert on_show(play) >= set(rules.mask_cells(int(ALIEN, 2), 16, 0))


@solves(
    2,
    2,
    above("main", "mainloop", f"draw_shape(canvas, Shape({ALIEN}, 3), 14, 21)"),
    released=True,
)
def alien_on_the_canvas(play):
    assert play.colour((14, 21)) == play.code.colour_of(3)  # though out of view by now


@solves(
    3,
    1,
    above(
        "on_key",
        'elif key == "down"',
        """
        elif key == "t":
            game.piece = new_piece(game.well, game.piece.index)
        """,
    ),
)
def back_to_the_top(play):
    game = holding(play, 0, 9, 5)
    play.press("t")
    assert game.piece.row == 0


@solves(
    3,
    2,
    *(
        swap("on_key", f'key == "{arrow}"', f'key in ("{arrow}", "{letter}")')
        for arrow, letter in zip(["left", "down", "right"], "asd")
    ),
)
def letters_steer(play):
    game = holding(play, 0, 5, 5)
    play.press("a", "a", "s", "d")
    assert (game.piece.row, game.piece.column) == (6, 4)


@solves(4, 1, above("main", "draw_well", "well.blocks[10, 4] = 2"))
@solves(4, 1, below("main", "new_game", "game.well.blocks[10, 4] = 2"), released=True)
def block_in_mid_air(play):
    play.game.shapes = rules.make_table(rules.built_in_groups())
    play.game.piece = play.code.Piece(SQUARE, 0, 4)
    assert play.code.landing(play.game, play.game.piece).row == 8
    assert (10, 4) in on_show(play)


@solves(4, 2, swap("main", "Random()", "Random(1)"))
@solves(4, 2, swap("main", "Random()", "Random(1)"), released=True)
def same_pieces_every_time(play):
    assert play.game.dice.random() == play.again().game.dice.random()


RINGS = "for index, shape in enumerate({}):\n    print(index, shape.next_index)"


@solves(5, 1, above("main", "mainloop", RINGS.format("shapes")))
@solves(5, 1, above("main", "mainloop", RINGS.format("game.shapes")), released=True)
def prints_the_rings(play):
    assert {"0 1", "1 2", "2 3", "3 0"} <= set(play.printed())


@solves(
    5,
    2,
    above(
        "turn",
        "if fits",
        """
        if not fits(game, target):
            target = Piece(index, piece.row, piece.column - 1)
        """,
    ),
)
def wall_kick(play):
    game = holding(play, BAR, 5, 7)
    play.press("up")
    assert (game.piece.index, game.piece.column) == (BAR + 1, 6)


@solves(
    6,
    1,
    body(
        "clear_lines",
        """
        cleared = 0
        row = well.rows - 1
        while row >= 0:
            if is_full(well, row):
                remove_row(well, row)
                cleared += 1
            else:
                row -= 1
        return cleared
        """,
    ),
)
def clears_from_the_bottom(play):
    game, removed, remove_row = holding(play, SQUARE, 0, 0), [], play.code.remove_row
    game.well.blocks |= {(r, c): 1 for r in (18, 19) for c in range(2, 10)}
    play.code.remove_row = lambda well, row: (
        removed.append(row),
        remove_row(well, row),
    )
    play.press("space")
    assert (game.lines, removed) == (2, [19, 19])


RUBBISH = """
    for row in range(ROWS - 4, ROWS):
        gap = game.dice.randrange(COLUMNS)
        for column in range(COLUMNS):
            if column != gap:
                game.well.blocks[row, column] = 4
"""


@solves(6, 2, above("main", "draw_well", RUBBISH))
@solves(6, 2, below("main", "new_game", RUBBISH), released=True)
def rows_of_rubbish(play):
    rows = [row for row, _ in on_show(play)]
    assert min(rows.count(row) for row in range(16, 20)) >= 9


@solves(7, 1, swap("hard_drop", "pass", "game.score += 1"))
def points_for_a_drop(play):
    game = holding(play, SQUARE, 0, 0)
    play.press("space")
    assert game.score == 18 + play.code.PIECE_POINTS


@solves(7, 2, at_end("draw_panel", 'draw_text(canvas, 8, f"Pieces {game.pieces}")'))
def pieces_landed(play):
    holding(play, SQUARE, 0, 1)
    play.press("space")
    assert "Pieces 1" in play.words()


def shape_file(*turns):
    """Return one piece of a shape file, from the top rows of each of its turns."""
    pictures = [(turn.split() + ["...."] * 3)[:4] for turn in turns]
    return "".join("\n".join(rows) + "\n\n" for rows in pictures) + "--------\n"


def sizes(play):
    """Return how many cells each shape has, and then the turn that follows it."""
    shapes = play.game.shapes
    pairs = [(shape, shapes[shape.next_index]) for shape in shapes]
    return [tuple(shape.mask.bit_count() for shape in pair) for pair in pairs]


@solves(
    8,
    1,
    shape_file=shape_file("@.@. @@@.", "@@.. @... @@..", "@@@. @.@.", "@@.. .@.. @@..")
    + shape_file(".@.. @@@. .@.."),
)
def cup_and_cross(play):
    assert sizes(play).count((5, 5)) == 5


@solves(8, 2, shape_file=shape_file("@...", "@@..") + shape_file("...@", "@..."))
def growing_and_hopping(play):
    assert (1, 2) in sizes(play)
    play.game.piece = hopper = play.code.Piece(len(play.game.shapes) - 2, 3, -3)
    play.press("up")
    assert play.game.piece == hopper


@solves(
    9,
    1,
    swap("HOLE_COST", "4", "6"),
    below(
        "judge",
        "score += row",
        """
        score += (row, column - 1) in game.well.blocks
        score += (row, column + 1) in game.well.blocks
        """,
    ),
)
def likes_a_snug_fit(play):
    game = holding(play, SQUARE, 0, 4)
    snug, loose = (play.code.Piece(SQUARE, 18, column) for column in (0, 4))
    assert play.code.judge(game, snug) > play.code.judge(game, loose)


@solves(
    9,
    2,
    above(
        "judge",
        "return score",
        """
        spare = Well(game.well.rows, game.well.columns, dict(game.well.blocks))
        for cell in cells:
            spare.blocks[cell] = 0
        clear_lines(spare)
        for (row, column), kind in spare.blocks.items():
            if kind != WALL:
                score -= (spare.rows - row) / 4
        """,
    ),
)
def judges_the_whole_well(play):
    game = holding(play, SQUARE, 0, 4)
    place = play.code.Piece(SQUARE, 18, 0)
    game.well.blocks |= {(19, column): 1 for column in range(2, 9)}
    before = play.code.judge(game, place)
    game.well.blocks[19, 9] = 1  # now the piece would clear a row
    assert play.code.judge(game, place) > before
