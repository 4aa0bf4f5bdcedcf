"""Checks for Minesweeper 4: recursion.

They look only at which cells open, so they hold for lesson 5's queue too.
"""

CIRCLES = (
    "The flood goes round in circles. Open `start` before you spread from it. Then "
    "pass flood_fill each neighbour, but only if it is not open yet."
)


def flood(trial, call):
    try:
        trial.run(call)
    except RecursionError:
        trial.require(False, CIRCLES)


def test_flood_fill_opens_a_number_alone(trial):
    trial.board("""
        *..  ->  *1.
        ...      ...
    """)
    try:
        trial.run("flood_fill(game, (0, 1))")
    except RecursionError:
        trial.require(False, "A mine touches this cell. Open it, and stop at once.")
    trial.require(
        trial.game.opened,
        "Nothing opened. First of all, add `start` to game.opened, even if a mine "
        "touches it.",
    )
    trial.compare_board("The flood must stop at a cell that touches a mine.")


def test_flood_fill_spreads_both_ways(trial):
    game = trial.board("*.......*  ->  *1000001*")
    flood(trial, "flood_fill(game, (0, 4))")
    if game.opened == {(0, column) for column in range(3, 6)}:
        advice = (
            "The neighbours open, but the flood goes no further. Do not open them "
            "yourself: call flood_fill for each, and that call will open it."
        )
    elif game.opened == {(0, column) for column in range(2, 7)}:
        advice = "The flood stops one cell short. A number opens, but does not spread."
    else:
        advice = (
            "Spread to every neighbour, and on from each of those. A `return` inside "
            "the loop skips the rest."
        )
    trial.compare_board(advice)


def test_flood_fill_goes_round_corners_and_stops_at_numbers(trial):
    trial.board("""
        ...*...  ->  002*200
        ...*...      002*200
        .......      0011100
        .......      0000011
        ......*      000001*
    """)
    flood(trial, "flood_fill(game, (0, 0))")
    trial.compare_board("Every 0 that the flood reaches opens all its neighbours.")


def test_flood_fill_does_not_jump_a_wall(trial):
    trial.board("""
        ...*...  ->  002*...
        ...*...      002*...
    """)
    flood(trial, "flood_fill(game, (1, 0))")
    trial.compare_board("Open only the cells that the flood can reach from `start`.")


def test_open_cell_floods(trial):
    trial.board("""
        ...*.  ->  001*.
        .....      001..
    """)
    trial.expect_board(
        "open_cell(game, (0, 0))",
        "If the cell has no mine, call flood_fill, and leave that to open it.",
    )


def test_open_cell_opens_a_mine_alone(trial):
    trial.board("""
        ...  ->  ...
        .*.      .!.
        ...      ...
    """)
    trial.expect_board(
        "open_cell(game, (1, 1))",
        "A mine opens alone. If the cell is in game.mines, add it to game.opened, "
        "with no flood.",
    )


def test_open_cell_lays_the_mines_before_it_floods(trial):
    game = trial.game = trial.run("new_game(5, 5, 16, Random(0))")
    trial.run("open_cell(game, (2, 2))")
    trial.compare_cells(
        game.opened,
        [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)],
        "On the first click, lay the mines first and flood afterwards.",
    )
