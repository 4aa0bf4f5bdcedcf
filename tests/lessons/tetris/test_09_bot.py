"""Checks for Tetris 9: a bot.

They leave room for a better bot: no check asks for an exact score, and each choice
is one that any good player would make.
"""

from dataclasses import replace
from numbers import Real

UNCHANGED = "The bot is only thinking. Leave game.piece and the well as they were."


def moved(trial, down=0, across=0):
    piece = trial.game.piece
    return replace(piece, row=piece.row + down, column=piece.column + across)


def cells_of(trial, piece):
    trial.require(
        isinstance(piece, trial.student.Piece), f"Return a Piece, not {piece!r}."
    )
    return trial.student.piece_cells(trial.game, piece)


def expect_landing(trial, across, down, advice):
    piece, before = moved(trial, 0, across), moved(trial, 0, across)
    expected = cells_of(trial, moved(trial, down, across))
    got = trial.result("landing(game, piece)", piece=piece)
    if got == moved(trial, down + 1, across):
        advice = "That is one row too far. Stop at the last place that fits."
    trial.compare_cells(cells_of(trial, got), expected, advice)
    trial.compare(piece, before, "Return a new Piece, and leave `piece` as it was.")
    trial.compare_board(UNCHANGED)


def test_landing_reaches_the_floor(trial):
    trial.board(".@@. \n .@@. \n .... \n .... \n ....")
    expect_landing(trial, 0, 3, "Keep going down until the next row does not fit.")
    trial.board(".... \n .@@. \n .@@.")
    expect_landing(trial, 0, 0, "A piece that cannot fall lands where it is.")


def test_landing_stops_on_the_first_block(trial):
    trial.board("@@@. \n .@.. \n .... \n X... \n .... \n .... \n ....")
    expect_landing(trial, 0, 2, "Any of its cells can stop a piece. Test them all.")


def test_landing_drops_the_piece_that_it_is_given(trial):
    trial.board("@@.. \n @@.. \n .... \n X... \n X... \n X...")
    advice = "Here `piece` is two columns to the right. Drop `piece`, not game.piece."
    expect_landing(trial, 2, 4, advice)


def place_in(trial, picture):
    """Return the `@` cells of a picture as a placement, with the piece up above."""
    game = trial.board(picture)
    place, game.piece = game.piece, replace(game.piece, row=0)
    return place


def score(trial, picture):
    place = place_in(trial, picture)
    game = trial.game
    before = dict(game.well.blocks), moved(trial), game.score
    points = trial.result("judge(game, place)", place=place)
    trial.require(isinstance(points, Real), f"Return a number, not {points!r}.")
    trial.require(before == (game.well.blocks, game.piece, game.score), UNCHANGED)
    return points


def require_better(trial, pictures, advice):
    """Fail unless the placement on the left scores more than the one on the right."""
    rows = [line.split() for line in pictures.strip().splitlines()]
    sky = ["." * len(rows[0][0])] * 4
    good, bad = ("\n".join(sky + list(side)) for side in zip(*rows))
    high, low = score(trial, good), score(trial, bad)
    trial.require(
        high > low, f"You score this placement {low}, and a better one {high}. {advice}"
    )


def test_judge_likes_low_places(trial):
    pictures = """
        ......  @@....
        ......  @@....
        XX@@..  XX....
        XX@@..  XX....
    """
    require_better(
        trial,
        pictures,
        "The floor beats the top of a tower. Row numbers grow downwards, so add the "
        "row of each cell of `place`.",
    )


def test_judge_dislikes_holes(trial):
    pictures = """
        @@....  ..@@..
        @@....  ..@@..
        XXX.XX  XXX.XX
    """
    require_better(
        trial,
        pictures,
        "Both are as low, but this one covers a gap. Take off HOLE_COST for an empty "
        "cell just below the piece.",
    )


def test_judge_knows_a_piece_from_a_hole(trial):
    pictures = """
        ......  @@@@..
        XXXXX@  XXXXX.
        XXXXX@  XXXXX.
        XXXXX@  XXXXX.
        XXXXX@  XXXXX.
    """
    require_better(
        trial,
        pictures,
        "Standing in the gap would clear four rows. The piece's own cells are not in "
        "game.well.blocks yet, but they are not holes.",
    )


def choose(trial, picture):
    """Return the cells that the bot chooses, with a square to come next."""
    game = trial.board(picture)
    game.upcoming = len(game.shapes) - 1
    best = trial.run("best_placement(game)")
    trial.require(
        best is not None,
        "This call gave back None. Start with the first placement as your best, "
        "since a score can be below 0, and return the best after the loop.",
    )
    cells = cells_of(trial, best)
    trial.compare_board(UNCHANGED)
    return cells


def expect_the_gap(trial, advice):
    for gap in (0, 3, 6):
        floor = "X" * gap + ".." + "X" * (6 - gap)
        rows = ["..@@...."] * 2 + ["........"] * 5 + [floor] * 2
        expected = [(row, column) for row in (7, 8) for column in (gap, gap + 1)]
        trial.compare_cells(choose(trial, "\n".join(rows)), expected, advice)


def test_best_placement_fills_the_gap(trial):
    expect_the_gap(
        trial,
        "Compare each of the placements with the best so far. Return after the whole "
        "list.",
    )


def test_best_placement_looks_at_every_turn(trial):
    picture = """
        .@@@@...
        ........
        ........
        ........
        ........
        X.......
        XXXXXX..
        XXXXXXX.
        XXXXXXX.
        XXXXXXX.
        XXXXXXX.
    """
    trial.compare_cells(
        choose(trial, picture),
        [(row, 7) for row in range(7, 11)],
        "A placement that is better may still not be the best. Keep it, and look "
        "through the whole list.",
    )


def test_best_placement_copes_with_scores_below_zero(trial):
    judge = trial.student.judge
    trial.student.judge = lambda *given, **named: judge(*given, **named) - 1000
    try:
        expect_the_gap(
            trial,
            "For this check, judge takes 1000 off every score. Start from the first "
            "placement, not from a best score of 0.",
        )
    finally:
        trial.student.judge = judge
