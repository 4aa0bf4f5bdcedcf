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
    for row, column in [(2, 1), (0, 0), (0, 3)]:
        expect_fit(trial, row, column, True, "None of these four cells is occupied.")


def test_fits_not_in_the_wall(trial):
    advice = "Column -1 is wall. The question is about the `piece` that is given"
    if "piece" in trial.student.fits.__code__.co_names:
        advice += ", not game.piece"
    expect_fit(trial, 1, -1, False, f"{advice}.")
    advice = (
        "Column 5 is wall, and every cell of the piece counts. A `return True` inside "
        "the loop would answer too soon."
    )
    expect_fit(trial, 0, 4, False, advice)


def test_fits_not_on_a_block_or_in_the_floor(trial):
    expect_fit(trial, 2, 2, False, "Only the last cell is taken: look at every cell.")
    expect_fit(trial, 3, 0, False, "The floor is in game.well.blocks too.")


def test_fits_not_on_any_kind_of_block(trial):
    for kind, (row, column) in enumerate([(1, 0), (1, 1), (2, 0), (2, 1)]):
        game = trial.board(BESIDE_A_BLOCK)
        game.well.blocks[row, column] = kind
        trial.expect(
            "fits(game, game.piece)",
            False,
            f"The check put a block of kind {kind} at ({row}, {column}), under the "
            "piece. Any block in any of its cells is in the way.",
        )


def test_fits_looks_at_the_shape_that_it_is_given(trial):
    trial.board("@@@@ \n .... \n ..X.")
    trial.expect(
        f"fits(game, Piece({SQUARE}, 1, 1))", False, "That is the square, on the block."
    )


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
    advice = "A piece cannot move into a block, so it stays, and the answer is False."
    trial.compare(trial.expect_board("move(game, 1, 0)", advice), False, advice)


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
    game.upcoming = 0
    trial.run("lock(game)")
    blocks = game.well.blocks
    inside = [cell for cell in blocks if 0 <= cell[0] < 3 and 0 <= cell[1] < 4]
    trial.compare_cells(
        inside,
        [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1)],
        "Add each of the piece's cells to game.well.blocks.",
    )
    for cell in [(1, 0), (1, 1), (1, 2), (2, 1)]:
        trial.compare(
            blocks[cell],
            game.shapes[game.piece.index].kind,
            "Store the kind of the piece's shape, so that it keeps its colour.",
        )
    trial.require((3, 0) in blocks, "The floor and the walls must stay in the well.")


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
        trial.expect_board("spawn(game)", "The new piece is the old game.upcoming.")


def test_spawn_picks_another(trial):
    game = trial.board("......\n" * 5)
    picked = []
    for _ in range(20):
        trial.run("spawn(game)")
        picked.append(game.upcoming)
    trial.require(
        picked[1:] != picked[:-1], "game.upcoming never changes. pick_shape picks one."
    )
    trial.require(
        all(
            isinstance(index, int) and index in range(len(game.shapes))
            for index in picked
        ),
        "game.upcoming must be the index of a shape, as pick_shape gives.",
    )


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


def test_spawn_does_not_mind_the_piece_that_has_landed(trial):
    game = trial.board("...... \n ...... \n ....@@ \n ....@@")
    game.well.blocks.update(dict.fromkeys([(2, 4), (2, 5), (3, 4), (3, 5)], 0))
    game.upcoming = SQUARE
    trial.run("spawn(game)")
    trial.compare(
        game.status,
        "playing",
        "The old piece has just left its blocks. Only the new piece needs to fit.",
    )
