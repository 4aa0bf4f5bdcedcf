"""Checks for Minesweeper 4: recursion.

They look only at which cells open, so they hold for lesson 5's queue too.
"""

CIRCLES = (
    "RecursionError: the flood goes round in circles. It ends only if `start` opens "
    "before the flood spreads, and it spreads just to neighbours that are not open."
)


def flood(trial, call):
    try:
        trial.run(call)
    except RecursionError:
        trial.fail(CIRCLES)


def test_flood_fill_opens_a_number_alone(trial):
    advice = "A mine touches this cell, so it opens, and the flood must stop at it."
    for pictures in ("*..  ->  *1. \n ...  ...", "*.*  ->  *2* \n ...  ..."):
        trial.board(pictures)
        try:
            trial.run("flood_fill(game, (0, 1))")
        except RecursionError:
            trial.fail(f"RecursionError: the flood kept going. {advice}")
        trial.compare_board(advice)


def test_flood_fill_spreads_both_ways(trial):
    game = trial.board("*.......*  ->  *1000001*")
    flood(trial, "flood_fill(game, (0, 4))")
    if game.opened == {(0, column) for column in range(3, 6)}:
        advice = (
            "The neighbours open, but the flood goes no further. It must carry on "
            "from each of them, just as it did from `start`."
        )
    elif game.opened == {(0, column) for column in range(2, 7)}:
        advice = "The flood stops one cell short. A number opens, but does not spread."
    else:
        advice = "The flood spreads to every neighbour, and on from each of those."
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


def test_flood_fill_keeps_what_was_open(trial):
    for _ in range(2):  # nothing may be left over from the last game
        trial.board("...*100  ->  001*100")
        flood(trial, "flood_fill(game, (0, 0))")
        trial.compare_board("A flood adds to the cells that are open, in every game.")


def test_flood_fill_slips_between_corners(trial):
    trial.board("""
        ...*  ->  001*
        ....      0011
        ....      1100
        *...      *100
    """)
    flood(trial, "flood_fill(game, (0, 0))")
    trial.compare_board("Cells that touch at a corner are neighbours too.")


def test_open_cell_floods(trial):
    trial.board("""
        ...*.  ->  001*.
        .....      001..
    """)
    trial.expect_board(
        "open_cell(game, (0, 0))",
        "A cell with no mine starts a flood, with flood_fill.",
    )


def test_open_cell_opens_a_mine_alone(trial):
    trial.board("""
        ...  ->  ...
        .*.      .!.
        ...      ...
    """)
    trial.expect_board(
        "open_cell(game, (1, 1))",
        "A mine opens alone: it joins game.opened, with no flood. "
        "To find out if the set game.mines holds a cell, ask with `in`.",
    )


def test_open_cell_lays_the_mines_before_it_floods(trial):
    game = trial.game = trial.run("new_game(5, 5, 16, Random(0))")
    trial.run("open_cell(game, (2, 2))")
    trial.compare_cells(
        game.opened,
        [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)],
        "The first click lays the 16 mines outside its safe area, and then floods.",
    )
