"""Checks for Tetris 6: line clearing. No piece is falling in these pictures."""

ROWS = """
    .XXX
    XXX.
    X.XX
    XXXX
"""


def test_is_full_with_no_gap(trial):
    trial.board(ROWS).well.blocks[3, 1] = 0  # a block of any kind counts
    trial.expect(
        "is_full(game.well, 3)",
        True,
        "Row 3 has no gap, so it is full, whatever kinds its blocks are. The width of "
        "this well is well.columns.",
    )
    trial.board("...... \n XXXXXX")
    trial.expect(
        "is_full(game.well, 1)", True, "Row 1 has a block in each of well.columns."
    )


def test_is_full_not_with_a_gap(trial):
    for picture in (ROWS, "XXXXX. \n ...... \n X.XXXX"):
        trial.board(picture)
        for row in range(3):
            trial.expect(
                f"is_full(game.well, {row})",
                False,
                f"Row {row} has a gap. It is full only if every column has a block.",
            )


def test_remove_row_moves_only_what_is_above(trial):
    for pictures, gone in [
        ("X...  .... \n XX.X  X... \n XXXX  XX.X \n .XX.  .XX.", 2),
        ("XXXX  .... \n X..X  X..X \n .XX.  .XX.", 0),
        (".X...X  ...... \n X.X...  .X...X \n XXXXXX  X.X...", 2),
    ]:
        before = dict(trial.board(pictures, ignore="@").well.blocks)
        trial.run(f"remove_row(game.well, {gone})")
        trial.compare_board(
            "Nothing changed. Row `gone` must go from well.blocks, and the blocks "
            "above it move down."
            if trial.game.well.blocks == before
            else "Blocks above the row move down by one, blocks below it stay, and "
            "blocks in it are left out."
        )


def test_remove_row_keeps_walls_and_colours(trial):
    blocks = trial.board(ROWS).well.blocks
    walls = {cell for cell in blocks if blocks[cell] == trial.student.WALL}
    blocks.update({(0, 1): 5, (1, 0): 0, (2, 0): 0, (3, 2): 3})
    trial.run("remove_row(game.well, 2)")
    blocks = trial.game.well.blocks
    trial.require(
        walls == {cell for cell in blocks if blocks[cell] == trial.student.WALL},
        "The walls and the floor must stay just as they were, all of kind WALL.",
    )
    for cell, kind in [((1, 1), 5), ((2, 0), 0), ((3, 2), 3)]:
        trial.compare(
            blocks.get(cell),
            kind,
            f"This is the kind of block that ends up at {cell}. Each keeps its kind.",
        )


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
    cleared = trial.run("clear_lines(game.well)")
    advice = "Both full rows must go, and the rows above them move down."
    if trial.picture().replace("@", ".").split() == ["....", "X...", "XXXX", "X.XX"]:
        advice = (
            "Only one full row went. The other slid down into its place, and was not "
            "cleared there."
        )
    trial.compare_board(advice)
    trial.compare(cleared, 2, "Return how many rows were cleared.")


def test_clear_lines_at_the_top_and_bottom(trial):
    for pictures, count in [
        ("XXXX  .... \n .X..  .X..", 1),
        ("....  .... \n" * 3 + "X...  .... \n XXXX  X...", 1),
        ("XXXX  .... \n .X..  .... \n XXXX  .... \n XXXX  .X..", 3),
        ("XXXX  .... \n" * 4, 4),
    ]:
        trial.board(pictures, ignore="@")
        cleared = trial.expect_board(
            "clear_lines(game.well)",
            "Every full row goes, from the top row to the last.",
        )
        trial.compare(cleared, count, "Return how many rows were cleared.")
