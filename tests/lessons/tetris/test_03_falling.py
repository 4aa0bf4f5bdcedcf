"""Checks for Tetris 3: falling."""

ONE_DOWN = """
    .@@.  ->  ....
    .@@.      .@@.
    ....      .@@.
    ....      ....
"""
ONE_LEFT = """
    .....  ->  .....
    ..@@.      .@@..
    ..@@.      .@@..
"""
ONE_RIGHT = """
    .@@..  ->  ..@@.
    .@@..      ..@@.
    .....      .....
"""


def require_fall(trial, run):
    """Fail unless `run` uses fall. Today move looks the same, but it lands nothing."""
    trial.board(".... \n .@@. \n .@@.")
    trial.watch_drawing()
    falls = trial.stand_in("fall")
    run()
    trial.require(
        falls,
        "Go down with fall(game), not with move or by hand. From lesson 4, it is fall "
        "that makes a piece land.",
    )


def test_move_goes_across(trial):
    trial.board(ONE_LEFT)
    trial.expect_board(
        "move(game, 0, -1)", "game.piece should now be `across` columns further on."
    )


def test_move_goes_down(trial):
    trial.board(ONE_DOWN)
    trial.expect_board("move(game, 1, 0)", "Rows count downwards: add `down`.")


def test_move_goes_any_distance(trial):
    trial.board("""
        ....  ->  ....
        @...      ....
        @@@.      ....
        ....      .@..
        ....      .@@@
    """)
    trial.expect_board(
        "move(game, 2, 1)", "The piece keeps its shape, and goes both down and across."
    )


def test_move_says_that_it_moved(trial):
    trial.board(ONE_RIGHT)
    trial.expect("move(game, 0, 1)", True, "Return True when the piece has moved.")


def test_tick_falls_one_row_and_draws(trial):
    trial.board(ONE_DOWN)
    require_drawn = trial.watch_drawing()
    trial.expect_timer("tick(canvas, game)")
    trial.compare_board("Each tick calls fall once.")
    require_drawn("Call draw after the piece has fallen, to show it.")


def test_tick_uses_fall(trial):
    require_fall(trial, lambda: trial.expect_timer("tick(canvas, game)"))


def test_tick_asks_interval_how_long_to_wait(trial):
    trial.board(ONE_DOWN)
    trial.watch_drawing()
    # A typed-in 500 looks right now, but that game could never speed up.
    trial.stand_in("interval", lambda *_: 321)
    trial.compare(
        trial.expect_timer("tick(canvas, game)"),
        321,
        "Wait for interval(game) milliseconds. For this check, it returns 321.",
    )


def test_tick_never_stops(trial):
    trial.watch_drawing()
    # Only a game that can start again, as from lesson 7, needs its timer after the end.
    for status in ("paused", "lost") * hasattr(trial.student, "restart"):
        trial.board(ONE_DOWN).status = status
        trial.expect_timer(
            "tick(canvas, game)",
            f'The status is "{status}". The timer must go on whatever the status, or '
            "nothing falls when play begins again.",
        )


def test_on_key_moves_and_then_draws(trial):
    require_drawn = trial.watch_drawing()
    for key, pictures, advice in [
        ("left", ONE_LEFT, '"left" moves the piece -1 across.'),
        ("right", ONE_RIGHT, '"right" moves the piece 1 across.'),
        ("down", ONE_DOWN, '"down" calls fall, once.'),
    ]:
        trial.board(pictures)
        trial.expect_no_timer(
            f'on_key(canvas, game, "{key}")', "A key must not start another timer."
        )
        if trial.picture() == trial.before and key.title() in trial.uses("on_key"):
            advice += " The key's name comes as text with no capitals."
        trial.compare_board(advice)
        require_drawn("Call draw after every move, to show it.")


def test_on_key_uses_fall(trial):
    require_fall(trial, lambda: trial.run('on_key(canvas, game, "down")'))


def test_on_key_ignores_other_keys(trial):
    trial.watch_drawing()
    for key in ("caps_lock", "f12", "shift_l", "zenkaku"):
        game = trial.board(".@... \n .@@@. \n ..... \n .....")
        advice = "Any other key does nothing."
        trial.expect_board(f'on_key(canvas, game, "{key}")', advice)
        trial.compare(getattr(game, "status", "playing"), "playing", advice)
