"""Checks for Tetris 6: line clearing. No piece is falling in these pictures."""

ROWS = """
    .XXX
    XXX.
    X.XX
    XXXX
"""


def test_is_full_with_no_gap(trial):
    trial.board(ROWS)
    trial.expect(
        "is_full(game.well, 3)",
        True,
        "Row 3 has no gap, so it is full. The width of this well is well.columns.",
    )


def test_is_full_not_with_a_gap(trial):
    trial.board(ROWS)
    for row in range(3):
        trial.expect(
            f"is_full(game.well, {row})",
            False,
            f"Row {row} has a gap. Look at every column, from the first to the last.",
        )


def test_remove_row_moves_only_what_is_above(trial):
    trial.board(
        """
        X...  ->  ....
        XX.X      X...
        XXXX      XX.X
        .XX.      .XX.
    """,
        ignore="@",
    )
    before = dict(trial.game.well.blocks)
    trial.run("remove_row(game.well, 2)")
    trial.compare_board(
        "Nothing changed. Build a new dictionary, then store it in well.blocks."
        if trial.game.well.blocks == before
        else "Blocks above the row move down by one, blocks below it stay, and blocks "
        "in it are left out."
    )


def test_remove_row_keeps_walls_and_colours(trial):
    blocks = trial.board(ROWS).well.blocks
    walls = {cell for cell in blocks if blocks[cell] == trial.student.WALL}
    blocks[0, 1] = 5
    trial.run("remove_row(game.well, 3)")
    blocks = trial.game.well.blocks
    trial.require(
        walls == {cell for cell in blocks if blocks[cell] == trial.student.WALL},
        "The walls must stay just as they were. Copy every WALL block unchanged.",
    )
    trial.compare(blocks.get((1, 1)), 5, "A block keeps its kind when it moves.")


def test_clear_lines_with_none_full(trial):
    trial.board(
        """
        X...
        XX.X
    """,
        ignore="@",
    )
    trial.expect(
        "clear_lines(game.well)", 0, "No row is full. The floor does not count as one."
    )
    trial.compare_board("With no full row, nothing changes.")


def test_clear_lines_that_touch(trial):
    trial.board(
        """
        X...  ->  ....
        XXXX      ....
        XXXX      X...
        X.XX      X.XX
    """,
        ignore="@",
    )
    cleared = trial.expect_board(
        "clear_lines(game.well)",
        "Both full rows must go. If one is left, it slid into a row that your loop "
        "had already passed.",
    )
    trial.compare(cleared, 2, "Return how many rows were cleared.")


def test_clear_lines_at_the_top_and_bottom(trial):
    trial.board(
        """
        XXXX  ->  ....
        .X..      ....
        XXXX      ....
        XXXX      .X..
    """,
        ignore="@",
    )
    cleared = trial.expect_board(
        "clear_lines(game.well)", "Look at every row, from the first to the last."
    )
    trial.compare(cleared, 3, "Return how many rows were cleared.")
