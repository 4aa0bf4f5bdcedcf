"""What Minesweeper's questions ask, and the small boards that they ask it on."""

from collections.abc import Callable
from random import Random

from coach.questions.ideas import (
    EACH_RETURNS,
    KINDS,
    ONLY_TRACE,
    RETURNS_CELLS,
    Ask,
    Idea,
    Setup,
    after,
    which_cells,
)
from positions import minesweeper as positions
from rules.minesweeper import Cell, Game, flood_fill, mines_around, neighbours, new_game

CAPTIONS = {
    "*": "Hidden mines are shown.",
    "F": "Each flag has a mine under it.",
    "X": "A crossed-out mine is a flag on a safe cell.",
}
LEGEND = {
    ".": "`.` is closed",
    "*": "`*` is a hidden mine",
    "012345678": "a number is open",
    "F": "`F` is a flag on a mine",
    "X": "`X` is a flag with no mine",
    "!": "`!` is an opened mine",
}
SIDE = 28  # of a cell in the lessons, in pixels
IN_PIXELS = {"`CELL_SIZE` is": "CELL_SIZE"}
OPENS = which_cells("are open afterwards", "game.opened")
MINES = which_cells("hold a mine afterwards", "game.mines")


def all_cells(game: Game) -> list[Cell]:
    return [(row, column) for row in range(game.rows) for column in range(game.columns)]


def a_game(dice: Random, mines: int, rows: int = 3, columns: int = 4) -> Game:
    game = new_game(rows, columns, mines, dice)
    game.mines = set(dice.sample(all_cells(game), mines))
    return game


def safe_cells(game: Game) -> list[Cell]:
    return [cell for cell in all_cells(game) if cell not in game.mines]


def numbers(game: Game) -> list[Cell]:
    """Return the safe cells from which no flood would spread."""
    return [cell for cell in safe_cells(game) if mines_around(game, cell)]


def edge_cells(game: Game) -> list[Cell]:
    return [cell for cell in all_cells(game) if len(neighbours(game, cell)) < 8]


def a_cell(dice: Random) -> Cell:
    row, column = dice.sample(range(1, 6), 2)
    return row, column


def drawn(call: str) -> Callable[[Random], Setup]:
    """Return how to draw a call that takes a cell, and perhaps a count."""
    return lambda dice: Setup(
        [call.format(a_cell(dice), dice.randint(1, 8))], shows=IN_PIXELS
    )


def a_small_board(dice: Random) -> Setup:
    game = a_game(dice, 0, dice.randint(2, 3), dice.randint(2, 5))
    game.opened = set(dice.sample(all_cells(game), dice.randint(2, 3)))
    return Setup(["draw_board(canvas, game)"], positions.show(game))


def two_pixels(dice: Random) -> list[str]:
    """Return a pixel on a board of 3 rows and 4 columns, and one close to its edge."""
    row, column = dice.sample(range(3), 2)
    inside = (
        f"{column * SIDE + dice.randint(16, 27)}, {row * SIDE + dice.randint(16, 27)}"
    )
    along, off = dice.randint(2, 3 * SIDE - 2), dice.choice([-1, 0, 0, 3])
    edge = dice.choice([f"{4 * SIDE + off}, {along}", f"{along}, {3 * SIDE + off}"])
    return dice.sample([inside, edge], 2)


def two_places(dice: Random) -> Setup:
    calls = [f"cell_at(game, {pixel})" for pixel in two_pixels(dice)]
    return Setup(calls, positions.show(a_game(dice, 0)))


def two_clicks(dice: Random) -> Setup:
    calls = [f"on_click(canvas, game, {pixel})" for pixel in two_pixels(dice)]
    return Setup(calls, positions.show(a_game(dice, 0)), shows=IN_PIXELS)


def just_enough_room(dice: Random) -> Setup:
    game = a_game(dice, 0, 2, 3)
    safe = dice.sample(all_cells(game), dice.randint(2, 3))
    given = [f"game.mine_count = {6 - len(safe)}"]
    return Setup([f"lay_mines(game, {safe})"], positions.show(game), given)


def the_first_two_clicks(dice: Random) -> Setup:
    game = a_game(dice, 0, 2, 3)
    calls = [f"open_cell(game, {cell})" for cell in dice.sample(all_cells(game), 2)]
    return Setup(calls, positions.show(game), ["game.mine_count = 5"])


def a_cell_on_the_edge(dice: Random) -> Setup:
    game = a_game(dice, 0, *dice.sample([3, 4, 5], 2))
    return Setup(
        [f"neighbours(game, {dice.choice(edge_cells(game))})"], positions.show(game)
    )


def two_counts(dice: Random) -> Setup:
    game = a_game(dice, 6, 4, 4)
    edge = [cell for cell in edge_cells(game) if cell not in game.mines]
    first = dice.choice(edge)
    second = dice.choice([cell for cell in all_cells(game) if cell != first])
    return Setup(
        [f"mines_around(game, {cell})" for cell in (first, second)],
        positions.show(game),
    )


def barely_room(dice: Random) -> Setup:
    game = a_game(dice, 0)
    first = dice.choice(edge_cells(game))
    room = 12 - 1 - len(neighbours(game, first))
    given = [f"game.mine_count = {room + dice.choice([0, 0, 1])}"]
    return Setup([f"safe_area(game, {first})"], positions.show(game), given)


def flooded(game: Game, start: Cell) -> set[Cell]:
    """Return the cells that a flood would open."""
    flood_fill(game, start)
    cells, game.opened = game.opened, set()
    return cells


def a_bay(dice: Random) -> tuple[Game, Cell]:
    """Return a game, and a cell whose flood goes past its neighbours and then stops."""
    while True:
        game = a_game(dice, 2, 3, 5)
        start = dice.choice(safe_cells(game))
        if len(neighbours(game, start)) + 1 < len(flooded(game, start)) <= 9:
            return game, start


def a_flood(dice: Random) -> Setup:
    game, start = a_bay(dice)
    return Setup([f"flood_fill(game, {start})"], positions.show(game))


def a_mine_and_a_number(dice: Random) -> Setup:
    game, start = a_bay(dice)
    mine = dice.choice(sorted(game.mines))
    cells = dice.sample([mine, dice.choice([start, dice.choice(numbers(game))])], 2)
    return Setup([f"open_cell(game, {cell})" for cell in cells], positions.show(game))


def part_way(dice: Random) -> Setup:
    game = a_game(dice, 2)
    game.opened = set(dice.sample(safe_cells(game), dice.randint(2, 8)))
    return Setup(["draw_progress(canvas, game)"], positions.show(game))


def some_flags(dice: Random) -> Setup:
    game = a_game(dice, 2)
    opened, twice, flagged, new = dice.sample(safe_cells(game), 4)
    game.opened, game.flags = {opened}, {flagged, min(game.mines)}
    cells = dice.sample([opened, dice.choice([twice, flagged]), twice, new], 4)
    return Setup([f"toggle_flag(game, {cell})" for cell in cells], positions.show(game))


def a_flag_in_the_way(dice: Random) -> Setup:
    game, start = a_bay(dice)
    game.flags = {dice.choice(sorted(flooded(game, start) - {start}))}
    return Setup([f"flood_fill(game, {start})"], positions.show(game))


def clicks_to_the_end(dice: Random) -> Setup:
    game = a_game(dice, 3)
    first, flagged, last = dice.sample(numbers(game), 3)
    game.flags = {flagged}
    cells = [*dice.sample([first, flagged], 2), dice.choice(sorted(game.mines)), last]
    return Setup([f"open_cell(game, {cell})" for cell in cells], positions.show(game))


def an_ending(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(4, 6))
    hit, flagged = dice.sample(sorted(game.mines), 2)
    game.opened = {hit}
    game.flags = {flagged, *dice.sample(safe_cells(game), dice.randint(1, 4))}
    return Setup(["draw_ending(canvas, game)"], positions.show(game), shows=IN_PIXELS)


def a_timed_game(dice: Random) -> Setup:
    game = a_game(dice, 2, 2, 4)
    start = dice.randint(10, 40)
    middle = start + dice.randint(2, 9) + 0.75
    calls = [
        f"update_clock(clock, game, {start})",
        f"open_cell(game, {dice.choice(numbers(game))})",
        f"update_clock(clock, game, {middle})",
        f"open_cell(game, {min(game.mines)})",
        f"update_clock(clock, game, {middle + dice.randint(2, 6)})",
    ]
    if dice.random() < 0.3:
        del calls[3]
    return Setup(calls, positions.show(game), ["clock = Clock()"])


def some_ticks(dice: Random) -> Setup:
    picture = positions.show(a_game(dice, 1, 2, 3))
    wait = str(50 * dice.randint(1, 8) + 20)
    return Setup(["tick(canvas, game, Clock())"], picture, wait=wait)


def right_and_wrong_flags(dice: Random) -> Setup:
    game = a_game(dice, dice.randint(2, 7))
    wrong = dice.sample(safe_cells(game), dice.randint(1, 3))
    game.flags = {*dice.sample(sorted(game.mines), dice.randint(1, 2)), *wrong}
    return Setup(["mines_left(game)"], positions.show(game))


def another_level(dice: Random) -> Setup:
    level = tuple(dice.sample(range(5, 10), 3))
    picture = right_and_wrong_flags(dice).picture
    return Setup([f"restart(canvas, game, {level})"], picture)


def a_clue(dice: Random) -> Setup:
    game = a_game(dice, 5)
    number = max(safe_cells(game), key=lambda cell: mines_around(game, cell))
    game.opened = {number, *dice.sample(safe_cells(game), 3)}
    near = sorted(game.mines.intersection(neighbours(game, number)))
    found = {dice.choice(near), dice.choice(sorted(game.mines))}
    return Setup([f"read_clue(game, {number}, {found})"], positions.show(game))


def three_clues(task: str) -> Callable[[Random], Setup]:
    def draw(dice: Random) -> Setup:
        around = neighbours(a_game(dice, 0), (1, 1))
        none, every, some = dice.randint(1, 3), dice.randint(1, 3), dice.randint(2, 3)
        calls = [
            f"{task}(Clue((1, 1), {set(dice.sample(around, size))}, {needed}))"
            for size, needed in [(none, 0), (every, every), (some, 1)]
        ]
        shows = {"The parts of a `Clue` are": "list(Clue.__dataclass_fields__)"}
        return Setup(dice.sample(calls, 3), shows=shows)

    return draw


def one_cell_left(dice: Random) -> Setup:
    game = a_game(dice, 3)
    left, wrong = dice.sample(safe_cells(game), 2)
    game.flags = game.mines | {wrong}
    game.opened = set(safe_cells(game)) - {left, wrong}
    return Setup(["guess(game)"], positions.show(game))


HOW_MANY = Ask("How many cells come back from each, in order?", ["len(result)"])
FLOOD = (
    "A flood spreads only from a cell that touches no mine. A cell with a number is "
    "opened, and the flood stops there."
)
IDEAS = [
    Idea(
        1,
        "draw_cell",
        "from a cell to pixels",
        "A cell is (row, column). The column gives x, across, and the row gives y, "
        "down.",
        drawn("draw_cell(canvas, {}, 'gold')"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "draw_board",
        "visiting every cell",
        "Every cell is drawn. With one loop inside another, the inner one runs right "
        "through for each turn of the outer.",
        a_small_board,
        kinds=ONLY_TRACE,
    ),
    Idea(
        1,
        "cell_at",
        "from pixels to a cell",
        "y gives the row and x gives the column, each divided by CELL_SIZE and rounded "
        "down. Row `game.rows` is already off the board.",
        two_places,
        EACH_RETURNS,
    ),
    Idea(
        1,
        "on_click",
        "a click may miss the board",
        "x comes first and gives the column. A click that is off the board opens "
        "nothing.",
        two_clicks,
        OPENS,
        until=1,
    ),
    Idea(
        2,
        "lay_mines",
        "different cells, none of them safe",
        "No two mines share a cell, and none goes in a safe one. Here that leaves the "
        "dice no choice.",
        just_enough_room,
        MINES,
    ),
    Idea(
        2,
        "open_cell",
        "mines are laid once",
        "The first click lays the mines, everywhere but under itself. The second click "
        "finds them already there.",
        the_first_two_clicks,
        MINES,
    ),
    Idea(
        2,
        "draw_mine",
        "measuring from the middle",
        "The column gives x and the row gives y. The middle is half a cell further on "
        "in each.",
        drawn("draw_mine(canvas, {})"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        3,
        "neighbours",
        "the edge",
        "Cells that touch at a corner count. The cell itself does not, and nor does "
        "anything off the board: row -1 is not the last row.",
        a_cell_on_the_edge,
        RETURNS_CELLS,
    ),
    Idea(
        3,
        "mines_around",
        "counting the mines that touch",
        "Count the mines at the sides and the corners. A mine in the cell itself does "
        "not count, and the board does not wrap round.",
        two_counts,
        EACH_RETURNS,
    ),
    Idea(
        3,
        "draw_number",
        "a number in its cell",
        "The column gives x and the row gives y. The middle is half a cell further on "
        "in each.",
        drawn("draw_number(canvas, {}, {})"),
        kinds=ONLY_TRACE,
    ),
    Idea(
        3,
        "safe_area",
        "just enough room",
        "The neighbours are kept safe if the other cells can hold all the mines, even "
        "with no cell to spare.",
        barely_room,
        RETURNS_CELLS,
    ),
    Idea(4, "flood_fill", "what stops the recursion", FLOOD, a_flood, OPENS, KINDS),
    Idea(
        4,
        "open_cell",
        "a mine opens alone",
        "A mine opens alone, and so does a cell that touches one. Only a cell that "
        "touches none starts a flood.",
        a_mine_and_a_number,
        OPENS,
        KINDS,
    ),
    Idea(5, "flood_fill", "the queue of cells to visit", FLOOD, a_flood, OPENS, KINDS),
    Idea(
        5,
        "draw_progress",
        "a share of the safe cells",
        "The bar is the open cells as a share of the safe cells. The mines are not "
        "counted.",
        part_way,
        kinds=ONLY_TRACE,
    ),
    Idea(
        6,
        "toggle_flag",
        "on, off, or not at all",
        "Each call puts a flag on or takes it off, so two calls undo each other. An "
        "open cell takes no flag.",
        some_flags,
        which_cells("have a flag afterwards", "game.flags"),
        KINDS,
    ),
    Idea(
        6,
        "flood_fill",
        "a flag stops the flood",
        "A cell with a flag stays closed, even if the flag is wrong, and the flood "
        "does not pass through it.",
        a_flag_in_the_way,
        OPENS,
        KINDS,
    ),
    Idea(
        6,
        "open_cell",
        "guards that return early",
        "A cell with a flag does not open. Once a mine has opened the game is lost, "
        "and no later click does anything.",
        clicks_to_the_end,
        OPENS,
    ),
    Idea(
        6,
        "draw_ending",
        "comparing two sets",
        "Sort the cells first: mines that were opened, mines with no flag, and flags "
        "with no mine. The opened mine has no flag.",
        an_ending,
        kinds=ONLY_TRACE,
    ),
    Idea(
        7,
        "update_clock",
        "when the clock starts and stops",
        "The clock counts from the last call before a cell was open. It drops any part "
        "of a second, and stops when the game ends.",
        a_timed_game,
        after("clock.seconds"),
    ),
    Idea(
        7,
        "tick",
        "one timer for the whole game",
        "The first tick runs at once. Each tick books one more, which comes 50 "
        "milliseconds later.",
        some_ticks,
        kinds=ONLY_TRACE,
    ),
    Idea(
        7,
        "mines_left",
        "every flag counts",
        "Every flag is taken off the count, right or wrong, so the count can go below "
        "0.",
        right_and_wrong_flags,
    ),
    Idea(
        7,
        "restart",
        "starting again in the same game",
        "A level is (rows, columns, mine_count). The mines are not laid until the "
        "first click.",
        another_level,
        after("game.columns", "game.mine_count", "len(game.mines)"),
    ),
    Idea(
        8,
        "read_clue",
        "what a number still needs",
        "A found mine that touches the number is taken off what it needs, and is no "
        "longer unknown. Nor is an open cell.",
        a_clue,
        Ask(
            "A `clue` comes back. What are `len(clue.unknown)` and `clue.needed`?",
            ["len(result.unknown)", "result.needed"],
        ),
        KINDS,
    ),
    Idea(
        8,
        "safe_cells",
        "no mines needed",
        "The unknown cells are safe only if the clue needs no more mines. Otherwise "
        "none comes back.",
        three_clues("safe_cells"),
        HOW_MANY,
    ),
    Idea(
        8,
        "sure_mines",
        "every cell needed",
        "The unknown cells are mines only if the clue needs as many mines as there are "
        "cells.",
        three_clues("sure_mines"),
        HOW_MANY,
    ),
    Idea(
        8,
        "guess",
        "what a player can see",
        "A guess is a cell that is closed and has no flag. The bot cannot tell a wrong "
        "flag from a right one.",
        one_cell_left,
    ),
]
