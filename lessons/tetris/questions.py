"""What Tetris's questions ask, and the small wells that they ask it in."""

from collections.abc import Callable
from random import Random

from coach.questions.ideas import (
    EACH_RETURNS,
    FIND_THE_BUG,
    KINDS,
    ONLY_TRACE,
    PAINTS,
    PREDICT,
    RETURNS_CELLS,
    Ask,
    Idea,
    Setup,
    after,
    which_cells,
)
from positions import draw
from positions import tetris as positions
from rules import tetris as rules
from rules.tetris import Game, Piece

CAPTIONS = {"@": "The marked blocks are the falling piece."}
HOLDERS = ["game.well", "game", "well"]
LEGEND = {
    "@": "`@` is the falling piece",
    "X": "`X` is a block",
    ".": "the walls and the floor are just outside",
}
SHAPES = rules.make_table(rules.built_in_groups())
SMALL = [
    i
    for i, shape in enumerate(SHAPES)
    if max(map(max, rules.mask_cells(shape.mask, 0, 0))) < 3
]
TURNING = [i for i in SMALL if sum(s.kind == SHAPES[i].kind for s in SHAPES) == 4]
THE_PIECE = {"`game.piece` is": "game.piece"}
PIECE = which_cells(
    "is the piece in afterwards",
    "mask_cells(game.shapes[game.piece.index].mask, game.piece.row, game.piece.column)",
)
BLOCKS = which_cells(
    "of the well hold a block afterwards",
    "[cell for cell, kind in game.well.blocks.items() if kind != WALL]",
    on_blank=True,
)


def a_game(
    dice: Random,
    rows: int = 5,
    columns: int = 5,
    stack: int = 0,
    among: list[int] = SMALL,
) -> Game:
    """Return a game with a piece at the top, over columns up to `stack` blocks high."""
    game = rules.new_game(rows, columns, SHAPES, dice)
    for column in range(columns):
        for row in range(rows - dice.randint(0, stack), rows):
            game.well.blocks[row, column] = 0
    game.piece = Piece(dice.choice(among), 0, dice.randint(0, columns - 3))
    return game


def land(game: Game) -> None:
    while rules.move(game, 1, 0):
        pass


def a_mask(dice: Random) -> str:
    return f"0b{SHAPES[dice.choice(SMALL)].mask:019_b}"


def cells_by_the_walls(dice: Random) -> Setup:
    rows, columns = dice.sample([3, 4, 5, 6], 2)
    row, column = dice.randrange(rows), dice.randrange(columns)
    cells = [
        (dice.choice([rows - 1, rows]), column),
        (row, dice.choice([columns - 1, columns])),
        dice.choice([(-1, column), (row, -1), (-1, -1)]),
    ]
    return Setup(
        [
            f"{cell} in new_well({rows}, {columns}).blocks"
            for cell in dice.sample(cells, 3)
        ]
    )


def a_square(dice: Random) -> Setup:
    return Setup([f"draw_cell(canvas, {tuple(dice.sample(range(1, 6), 2))}, 'gold')"])


def a_few_blocks(dice: Random) -> Setup:
    cells = dice.sample(
        [(row, column) for row in range(3) for column in range(4)], dice.randint(2, 4)
    )
    blocks = {cell: dice.randrange(7) for cell in cells}
    return Setup([f"draw_well(canvas, Well(3, 4, {blocks}))"], draw(3, 4, {}))


def bits(dice: Random) -> str:
    return "".join(dice.sample("@@@..", 5))


def low_bits(dice: Random) -> Setup:
    return Setup([f"to_mask({bits(dice).rjust(16, '.')!r})"])


def high_bits(dice: Random) -> Setup:
    return Setup([f"to_mask({('@' + bits(dice)).ljust(16, '.')!r})"])


def a_box(call: str) -> Callable[[Random], Setup]:
    def setup(dice: Random) -> Setup:
        top, left = dice.sample(range(3), 2)
        return Setup([call.format(a_mask(dice), top, left)], draw(6, 6, {}))

    return setup


def two_moves(dice: Random) -> Setup:
    game = a_game(dice, 5, 6)
    game.piece.column = dice.randint(1, 2)
    moves = [(dice.randint(1, 2), 0), (0, dice.choice([-1, 1]))]
    return Setup(
        [f"move(game, {down}, {across})" for down, across in dice.sample(moves, 2)],
        positions.show(game),
    )


def some_ticks(dice: Random) -> Setup:
    game = a_game(dice, 9, 4)
    game.piece.row = 0
    wait = f"{dice.randint(1, 5)} * interval(game) + interval(game) // 5"
    shows = {"`interval(game)` is": "interval(game)"}
    return Setup(["tick(canvas, game)"], positions.show(game), shows=shows, wait=wait)


def pressed(keys: list[str]) -> list[str]:
    return [f"on_key(canvas, game, {key!r})" for key in keys]


def some_keys(dice: Random) -> Setup:
    game = a_game(dice, 5, 7)
    game.piece.column = 2
    side = dice.choice(["left", "right"])
    keys = [side, dice.choice([side, "down"]), "down", dice.choice(["x", "tab"])]
    return Setup(pressed(dice.sample(keys, 4)), positions.show(game))


def places_nearby(dice: Random) -> Setup:
    game = a_game(dice, stack=2)
    land(game)
    game.piece.row = max(0, game.piece.row - dice.randrange(2))
    piece = game.piece
    calls = [
        f"fits(game, Piece({piece.index}, {piece.row + down}, {piece.column + across}))"
        for down, across in dice.sample([(1, 0), (0, -1), (0, 1), (1, 1)], 3)
    ]
    return Setup(calls, positions.show(game), shows=THE_PIECE)


def moves_that_may_fail(dice: Random) -> Setup:
    """Return three moves, of which some are made and some are not."""
    while True:
        game = a_game(dice, stack=2)
        picture, side = positions.show(game), dice.choice([-1, 1])
        moves = dice.sample([(1, 0), (0, side), dice.choice([(1, 0), (0, side)])], 3)
        if len({rules.move(game, *each) for each in moves}) == 2:
            return Setup(
                [f"move(game, {down}, {across})" for down, across in moves], picture
            )


def a_landing(dice: Random) -> Setup:
    game = a_game(dice, 4, 4, stack=1)
    land(game)
    cell = dice.choice(rules.piece_cells(game, game.piece))
    shows = {
        "`game.shapes[game.piece.index].kind` is": "game.shapes[game.piece.index].kind"
    }
    return Setup(["lock(game)"], positions.show(game), [f"cell = {cell}"], shows)


def a_high_stack(dice: Random) -> Setup:
    blocks = {
        (row, column): "X"
        for column in range(4)
        for row in range(dice.randint(1, 4), 4)
    }
    given = ["game.status = 'playing'", f"game.upcoming = {dice.choice(SMALL)}"]
    new = "sorted(piece_cells(game, new_piece(game.well, game.upcoming)))"
    return Setup(
        ["spawn(game)"],
        draw(4, 4, blocks),
        given,
        {"A new piece of the upcoming shape covers": new},
    )


def groups(dice: Random) -> list[list[int]]:
    sizes = dice.sample([1, 2, dice.randint(2, 4)], 3)
    masks = iter(dice.sample(range(20, 100), sum(sizes)))
    return [[next(masks) for _ in range(size)] for size in sizes]


def a_table(dice: Random) -> Setup:
    return Setup([f"make_table({groups(dice)})"])


def two_steps_back(dice: Random) -> Setup:
    masks = groups(dice)
    shapes = rules.make_table(masks)
    firsts = [s.next_index for i, s in enumerate(shapes) if s.next_index < i]
    first = dice.choice(firsts)
    other = dice.choice([i for i in range(len(shapes)) if i != first])
    calls = [
        f"previous_index(shapes, {index})" for index in dice.sample([first, other], 2)
    ]
    shows = {
        "From `shapes[0]` on, each `next_index` is": "[s.next_index for s in shapes]"
    }
    return Setup(calls, given=[f"shapes = make_table({masks})"], shows=shows)


def in_a_ring(dice: Random, calls: list[str]) -> Setup:
    """Return calls on a piece that has room to turn, with the links of its ring."""
    game = a_game(dice, 4, 5, among=TURNING)
    game.piece.column = 1
    ring = [i for i in TURNING if SHAPES[i].kind == SHAPES[game.piece.index].kind]
    words = (
        f"There is room to turn. The `next_index` of shapes {ring[0]} to {ring[-1]} is"
    )
    shows = {words: f"[game.shapes[index].next_index for index in {ring}]"}
    return Setup(calls, positions.show(game), shows=THE_PIECE | shows)


def some_turns(dice: Random) -> Setup:
    return in_a_ring(dice, [f"turn(game, {dice.random() < 0.5})"] * dice.randint(2, 3))


def turning_keys(dice: Random) -> Setup:
    keys = [dice.choice(["up", "z"])] * dice.choice([1, 3]) + [
        dice.choice(["left", "right"])
    ]
    return in_a_ring(dice, pressed(dice.sample(keys, len(keys))))


def a_well(dice: Random, gaps: list[int]) -> str:
    """Return the picture of a well 4 cells wide, with so many gaps in each row."""
    return "\n".join(
        "".join(dice.sample("." * gap + "X" * (4 - gap), 4)) for gap in gaps
    )


def nearly_full_rows(dice: Random) -> Setup:
    picture = a_well(dice, [4, *dice.sample([0, 1, dice.randrange(2)], 3)])
    return Setup(
        [f"is_full(game.well, {row})" for row in dice.sample([1, 2, 3], 3)], picture
    )


def a_row_to_go(dice: Random) -> Setup:
    gone = dice.randint(1, 2)
    gaps = [3, 2, 2, 2]
    gaps[gone] = 0
    return Setup([f"remove_row(game.well, {gone})"], a_well(dice, gaps))


def two_full_rows(dice: Random) -> Setup:
    gaps = [3, *dice.sample([0, 0, 1], 3)]
    return Setup(["clear_lines(game.well)"], a_well(dice, gaps))


def two_landings(dice: Random) -> Setup:
    calls = [f"add_score(game, {cleared})" for cleared in dice.sample(range(5), 2)]
    given = [
        f"game.score = {10 * dice.randint(1, 9)}",
        f"game.lines = {dice.randint(1, 5)}",
    ]
    return Setup(calls, draw(2, 4, {}), given)


def many_pieces(dice: Random) -> Setup:
    pieces = dice.choice([*range(150, 211, 5), 215, 230, 260])
    return Setup(["interval(game)"], draw(2, 4, {}), [f"game.pieces = {pieces}"])


def a_drop(call: str) -> Callable[[Random], Setup]:
    def setup(dice: Random) -> Setup:
        game = a_game(dice, 6, 4, stack=2)
        while rules.is_full(game.well, 5):
            game = a_game(dice, 6, 4, stack=2)
        return Setup([call], positions.show(game), shows=THE_PIECE)

    return setup


def keys_round_a_pause(dice: Random) -> Setup:
    game = a_game(dice, 4, 7)
    game.piece.column = dice.randint(1, 3)
    first, second = dice.sample(["left", "right"], 2)
    status, keys = dice.choice(
        [
            ("playing", ["p", first, "p", second]),
            ("paused", [first, "p", second, "p"]),
            ("playing", [first, "p", "return", second]),
        ]
    )
    given = [f"game.status = {status!r}"]
    return Setup(pressed(keys), positions.show(game), given, THE_PIECE)


def a_typed_row(dice: Random) -> Setup:
    marks = dice.sample(["1", dice.choice("1@"), "0", dice.choice("#.")], 4)
    line = (
        f"{marks[0]} {marks[1]}{marks[2]} {marks[3]} ; row {dice.choice(['1', '10'])}"
    )
    return Setup([f"read_row({line!r})"])


def a_missing_file(dice: Random) -> Setup:
    call = (
        f"load_shapes(Path('no such file'))[{dice.randrange(len(SHAPES))}].next_index"
    )
    shows = {
        "The sizes of the built-in groups are": "[len(g) for g in built_in_groups()]"
    }
    return Setup([call], shows=shows)


def a_place(dice: Random) -> Setup:
    game = a_game(dice, 4, 4, stack=1)
    land(game)
    return Setup(["judge(game, game.piece)"], positions.show(game))


def a_few_places(dice: Random) -> Setup:
    square = [i for i in SMALL if SHAPES[i].next_index == i]
    game = a_game(dice, 5, 6, stack=3, among=square)
    shows = {
        "The places from `placements(game)` have the columns": "[p.column for p in "
        "placements(game)]",
        "`judge` scores them": "[judge(game, p) for p in placements(game)]",
    }
    return Setup(["best_placement(game)"], positions.show(game), shows=shows)


BOX = (
    "The mask's 16 bits are the box's four rows, from the top left. Add `top` to each "
    "row and `left` to each column."
)
RING = (
    "Clockwise follows `next_index`, and the other way goes back along it. The last "
    "shape of a ring leads to the first."
)
IDEAS = [
    Idea(
        1,
        "new_well",
        "where the walls are",
        "Column -1 and column `columns` are walls, and row `rows` is the floor. The "
        "top is open, but the walls go on up past it.",
        cells_by_the_walls,
        Ask("Is each one True or False, in order?", ["result"]),
    ),
    Idea(
        1,
        "draw_cell",
        "from a cell to pixels",
        "A cell is (row, column). The column gives x, across, and the row gives y, "
        "down.",
        a_square,
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "draw_well",
        "a dictionary of blocks",
        "Each key of the dictionary is a cell, (row, column). Its value is the kind of "
        "block, which gives only the colour.",
        a_few_blocks,
        PAINTS,
    ),
    Idea(
        2,
        "to_mask",
        "what each bit is worth",
        "From the right, the characters are worth 1, 2, 4, 8 and 16. Add up those that "
        'are "@".',
        low_bits,
        Ask("Which number comes back?", ["int(result)"]),
        (PREDICT, FIND_THE_BUG),
    ),
    Idea(
        2,
        "to_mask",
        "building a number bit by bit",
        "Shifting left by one doubles a number, which makes room for the next bit.",
        high_bits,
        kinds=ONLY_TRACE,
    ),
    Idea(
        2,
        "mask_cells",
        "from bits to cells",
        BOX,
        a_box("mask_cells({}, {}, {})"),
        RETURNS_CELLS,
    ),
    Idea(
        2,
        "draw_shape",
        "a shape in its box",
        BOX,
        a_box("draw_shape(canvas, Shape({}, 0), {}, {})"),
        PAINTS,
    ),
    Idea(
        3,
        "move",
        "down and across",
        "The first number is added to the row, so it goes down. The second is added to "
        "the column, so -1 goes left.",
        two_moves,
        PIECE,
    ),
    Idea(
        3,
        "tick",
        "a timer that books itself again",
        "The first tick drops the piece a row at once. Each tick books one more, which "
        "comes one interval later.",
        some_ticks,
        Ask("What is `game.piece.row` by then?", ["game.piece.row"]),
    ),
    Idea(
        3,
        "on_key",
        "a key for each move",
        "Each arrow key moves the piece one cell. A key that the function does not "
        "name moves nothing.",
        some_keys,
        PIECE,
    ),
    Idea(
        4,
        "fits",
        "one blocked cell is enough",
        "A piece fits only if all four of its cells are free. Walls and floor are "
        "blocks too, but the falling piece is not.",
        places_nearby,
        EACH_RETURNS,
        KINDS,
    ),
    Idea(
        4,
        "move",
        "test before you move",
        "A move that does not fit changes nothing, and the next move starts from the "
        "same place.",
        moves_that_may_fail,
        PIECE,
        KINDS,
    ),
    Idea(
        4,
        "lock",
        "a piece becomes blocks",
        "Each of the piece's cells gets a block that holds its kind, not its index. "
        "The piece is then on top of those blocks.",
        a_landing,
        after("game.well.blocks[cell]", "fits(game, game.piece)"),
    ),
    Idea(
        4,
        "spawn",
        "no room for the next piece",
        "The upcoming shape becomes the piece. The game is lost only if one of its own "
        "cells holds a block.",
        a_high_stack,
        after("game.piece.index", "game.status"),
        (PREDICT, FIND_THE_BUG),
    ),
    Idea(
        5,
        "make_table",
        "the end of a ring",
        "Each shape leads to the next place in the table, but the last of a group "
        "leads back to the first of that group.",
        a_table,
        Ask(
            "What is the `next_index` of each shape that comes back, in order?",
            ["[shape.next_index for shape in result]"],
        ),
    ),
    Idea(
        5,
        "previous_index",
        "backward round a ring",
        "The shape before is the one whose `next_index` leads here. Before the first "
        "of a ring comes its last.",
        two_steps_back,
        EACH_RETURNS,
    ),
    Idea(
        5, "turn", "turning is a look-up", RING, some_turns, after("game.piece.index")
    ),
    Idea(
        5,
        "on_key",
        "turning both ways",
        RING,
        turning_keys,
        after("game.piece.index", "game.piece.column"),
    ),
    Idea(
        6,
        "is_full",
        "one gap is enough",
        "A row is full only if no column has a gap, from the first to the very last.",
        nearly_full_rows,
        EACH_RETURNS,
        KINDS,
    ),
    Idea(
        6,
        "remove_row",
        "only the rows above move",
        "Each block above the row moves down by exactly one, even over a gap. The "
        "blocks below stay.",
        a_row_to_go,
        BLOCKS,
        KINDS,
    ),
    Idea(
        6,
        "clear_lines",
        "the second full row",
        "Both full rows go. Each other row moves down one for every full row below it, "
        "and keeps its gaps.",
        two_full_rows,
        BLOCKS,
        KINDS,
    ),
    Idea(
        7,
        "add_score",
        "a list as a look-up table",
        "Each piece earns PIECE_POINTS, and also the item of LINE_POINTS for its rows. "
        "A list's items are counted from 0.",
        two_landings,
        after("game.score", "game.lines"),
    ),
    Idea(
        7,
        "interval",
        "a limit",
        "Take 2 off 500 for each piece. If that comes to less than 80, the answer is "
        "80.",
        many_pieces,
    ),
    Idea(
        7,
        "hard_drop",
        "down until it cannot",
        "The piece keeps its shape, and stops as soon as any one of its cells is "
        "blocked. It lands there, and any full row goes.",
        a_drop("hard_drop(game)"),
        BLOCKS,
        KINDS,
    ),
    Idea(
        7,
        "on_key",
        "a key means what the status says",
        'Follow the status from key to key. While the game is paused, only "p" does '
        "anything.",
        keys_round_a_pause,
        after("game.status", "game.piece.column"),
    ),
    Idea(
        8,
        "read_row",
        "cleaning typed text",
        'All from the ";" on is dropped, and so is every space. Then 1 becomes "@", '
        'and 0 and "#" become ".".',
        a_typed_row,
    ),
    Idea(
        8,
        "load_shapes",
        "when there is no file",
        "With no file, the built-in groups make the table. Count along them: the last "
        "of each group leads back to its first.",
        a_missing_file,
        Ask("There is no such file. What is that number?", ["result"]),
        (PREDICT,),
    ),
    Idea(
        9,
        "landing",
        "where a piece would stop",
        "The piece stops one row before any of its cells would meet a block. Its `row` "
        "is the top of its box.",
        a_drop("landing(game, game.piece)"),
        Ask("What is the `row` of the piece that comes back?", ["result.row"]),
        KINDS,
    ),
    Idea(
        9,
        "judge",
        "low is good, a hole is bad",
        "Add up the rows of the four cells. Take off HOLE_COST for each that has an "
        "empty cell just under it.",
        a_place,
        kinds=KINDS,
    ),
    Idea(
        9,
        "best_placement",
        "keeping the best so far",
        "The highest score wins. With a tie, the place that came first stays the best.",
        a_few_places,
        Ask("What is the `column` of the place that comes back?", ["result.column"]),
        (PREDICT, FIND_THE_BUG),
    ),
]
