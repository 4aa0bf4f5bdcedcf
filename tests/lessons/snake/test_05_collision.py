"""Checks for Snake 5: collision."""

FIELD = """
    .....
    >@...
    .....
"""
CURLED = """
    >>v.
    .@<.
"""


def capitals(trial):
    """Return more advice if hits_wall measures the window's field, not this one."""
    if {"ROWS", "COLUMNS"}.isdisjoint(trial.student.hits_wall.__code__.co_names):
        return ""
    return " Use game.rows and game.columns, not ROWS and COLUMNS."


def test_hits_wall_finds_all_four_walls(trial):
    trial.board(FIELD)
    for cell, advice in [
        ((-1, 2), "Row -1 is the top wall."),
        ((3, 2), "game.rows is 3, so the last row is 2. Row 3 is the bottom wall."),
        ((1, -1), "Column -1 is the left wall."),
        ((1, 5), "game.columns is 5, so the last is 4. Column 5 is the right wall."),
    ]:
        trial.expect(f"hits_wall(game, {cell})", True, advice + capitals(trial))


def test_hits_wall_allows_the_whole_field(trial):
    trial.board(FIELD)
    for row in range(3):
        for column in range(5):
            trial.expect(
                f"hits_wall(game, ({row}, {column}))",
                False,
                "This cell is inside: the rows are 0 to 2 and the columns are 0 to 4.",
            )


def test_hits_body_finds_the_body(trial):
    for cell in [(1, 2), (0, 2), (0, 1)]:
        trial.board(CURLED)
        trial.expect(
            f"hits_body(game, {cell})",
            True,
            "The snake is on this cell, and will still be there after the next step.",
        )


def test_hits_body_allows_a_free_cell(trial):
    trial.board(CURLED)
    trial.expect("hits_body(game, (1, 0))", False, "The snake is not on this cell.")
    trial.compare_board("Only look at the snake. A slice leaves the list as it was.")


def test_hits_body_allows_the_cell_that_the_tail_is_leaving(trial):
    trial.board("""
        .v<.
        .>@.
    """)
    trial.expect(
        "hits_body(game, (0, 2))",
        False,
        "This is the tail, which moves away as the head arrives. Leave it out.",
    )


def test_step_turns_and_then_moves(trial):
    game = trial.board("""
        ....  ->  .@..
        >@..      .^..
    """)
    game.turns = [(-1, 0)]
    trial.run("step(game)")
    trial.compare(
        game.status,
        "playing",
        "UP was waiting, and that way is clear. Take the turn, then ask about the "
        "next cell: hits_wall(game, head) or hits_body(game, head).",
    )
    trial.compare_board(
        "UP was waiting. Call take_turn first, then find the next cell and move there."
    )


def test_step_crashes_into_a_wall_or_the_body(trial):
    for picture in ("..>@", ">>>v \n .@.v \n .^<<"):
        game = trial.board(picture)
        trial.run("step(game)")
        trial.require(
            game.snake[0] != (0, 0),
            "The snake came back on the other side. Take out the line with %, and "
            "look for a crash before you move.",
        )
        trial.compare(
            game.status,
            "lost",
            "If the next cell hits either a wall or the body, set game.status = "
            '"lost", with one = and small letters.',
        )
        trial.compare_board("A snake that crashes stays where it was. Use `else`.")


def test_step_can_chase_the_tail(trial):
    trial.board("""
        v<<.  ->  v<@.
        >>@.      >>^.
    """).turns = [(-1, 0)]
    trial.expect_board(
        "step(game)", "UP was waiting, and the tail is leaving. Ask hits_body."
    )


def test_step_does_nothing_unless_playing(trial):
    for status in ("lost", "won", "paused"):
        game = trial.board(FIELD)
        game.status, game.turns = status, [(-1, 0)]
        advice = f'The status is "{status}". Turn and move only while it is "playing".'
        trial.expect_board("step(game)", advice)
        trial.compare((game.status, game.heading), (status, (0, 1)), advice)


def test_place_food_uses_the_last_free_cell(trial):
    game = trial.board(">>@.  ->  >>@*")
    advice = "One cell is still free, so the food goes there and the game goes on."
    trial.expect_board("place_food(game)", advice)
    trial.compare(game.status, "playing", advice)


def test_place_food_wins_on_a_full_field(trial):
    game = trial.board(">>>@")
    game.status, game.food = "playing", (0, 3)
    try:
        trial.run("place_food(game)")
    except (IndexError, ValueError):
        trial.require(
            False,
            "No cell is free, and the dice cannot choose from an empty list. Look at "
            "its length first.",
        )
    trial.compare(game.status, "won", "With no free cell left, the game is won.")
    trial.compare(game.food, None, "The last food is eaten. Set game.food to None.")
