"""Checks for Tetris 4: collision."""

SQUARE = 18  # its index in the table
BESIDE_A_BLOCK = """
    .....
    @@...
    @@...
    ...X.
"""


def expect_fit(trial, row, column, expected, advice):
    game = trial.board(BESIDE_A_BLOCK)
    call = f"fits(game, Piece({game.piece.index}, {row}, {column}))"
    trial.expect(call, expected, advice)
    trial.compare_board("fits only asks a question. It must change nothing.")


def test_fits_in_free_space(trial):
    expect_fit(trial, 2, 1, True, "None of these four cells is occupied.")


def test_fits_not_in_the_wall(trial):
    expect_fit(
        trial,
        1,
        -1,
        False,
        "Column -1 is wall. Test the `piece` that you are given, not game.piece.",
    )


def test_fits_not_on_a_block_or_in_the_floor(trial):
    expect_fit(trial, 2, 2, False, "Only the last cell is taken: look at every cell.")
    expect_fit(trial, 3, 0, False, "The floor is in game.well.blocks too.")


def test_move_stops_at_the_wall(trial):
    trial.board(BESIDE_A_BLOCK)
    moved = trial.expect_board(
        "move(game, 0, -1)",
        "Test the new place, and move only if the piece fits there.",
    )
    trial.compare(moved, False, "Return False when the piece cannot move.")


def test_move_stops_on_a_block(trial):
    trial.board("""
        .@@.
        .@@.
        ..X.
    """)
    trial.expect_board("move(game, 1, 0)", "A piece cannot move into a block.")


def test_move_says_when_it_moved(trial):
    trial.board("""
        .@@.  ->  ....
        .@@.      .@@.
        X..X      X@@X
    """)
    moved = trial.expect_board("move(game, 1, 0)", "The piece fits, so it moves.")
    trial.compare(moved, True, "Return True when the piece has moved.")


def test_lock_leaves_blocks_of_the_right_kind(trial):
    game = trial.board("""
        ....
        @@@.
        X@..
    """)
    trial.run("lock(game)")
    blocks = game.well.blocks
    inside = [cell for cell in blocks if 0 <= cell[0] < 3 and 0 <= cell[1] < 4]
    trial.compare_cells(
        inside,
        [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1)],
        "Add each of the piece's cells to game.well.blocks.",
    )
    trial.compare(
        blocks[1, 0],
        game.shapes[game.piece.index].kind,
        "Store the kind of the piece's shape, so that it keeps its colour.",
    )


def test_spawn_starts_the_upcoming_piece(trial):
    game = trial.board("""
        ......  ->  .@@...
        ......      .@@...
        @@@@..      ......
    """)
    game.upcoming = SQUARE
    trial.expect_board(
        "spawn(game)", "The new piece has the index that game.upcoming held."
    )
    trial.compare(game.status, "playing", "There is room, so the game goes on.")
    for _ in range(10):  # a piece picked at random could be the square by luck
        game.upcoming = SQUARE
        trial.expect_board("spawn(game)", "Use game.upcoming before you replace it.")


def test_spawn_picks_another(trial):
    game = trial.board("......\n" * 5)
    picked = set()
    for _ in range(30):
        trial.run("spawn(game)")
        picked.add(game.upcoming)
    trial.require(len(picked) > 1, "Choose a new game.upcoming with pick_shape.")


def test_spawn_with_no_room_loses(trial):
    game = trial.board("""
        ......
        .XX.@@
        .XX.@@
    """)
    game.upcoming = SQUARE
    trial.run("spawn(game)")
    trial.compare(
        game.status, "lost", 'If the new piece does not fit, set game.status to "lost".'
    )
