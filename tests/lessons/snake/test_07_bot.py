"""Checks for Snake 7: a bot.

They leave room for a better bot: choose_heading may take any way to the food.
"""

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
NAMES = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
OPEN = """
    .....
    .....
    >>@..
    .....
    ....*
"""


def expect_safe(trial, picture, expected, advice):
    trial.board(picture)
    got = list(trial.result("safe_headings(game)"))
    trial.require(
        all(heading in list(NAMES) for heading in got),
        "Return a list of headings, such as [UP, LEFT], not the cells they lead to.",
    )
    trial.compare(
        sorted(NAMES[heading] for heading in got),
        sorted(NAMES[heading] for heading in expected),
        advice,
    )


def test_safe_headings_tries_every_heading(trial):
    advice = "Try all four HEADINGS, and keep each one that does not crash."
    expect_safe(trial, ".... \n >>@. \n ....", [UP, DOWN, RIGHT], advice)
    expect_safe(trial, ".... \n .@<< \n ....", [UP, DOWN, LEFT], advice)


def test_safe_headings_avoids_the_wall_and_the_body(trial):
    expect_safe(trial, ">>@ \n ...", [DOWN], "Leave out a heading that hits the wall.")
    expect_safe(
        trial, ">>v \n .@< \n ...", [DOWN, LEFT], "Leave out one that hits the body."
    )
    expect_safe(trial, ">>@", [], "With no safe heading, return an empty list.")


def test_safe_headings_may_follow_the_tail(trial):
    advice = "The tail moves out of the way, so its cell is safe. Use hits_body."
    expect_safe(trial, ">v \n @<", [UP], advice)


def test_safe_headings_never_turns_back(trial):
    expect_safe(
        trial,
        "... \n >@. \n ...",
        [UP, DOWN, RIGHT],
        "Even a snake this short cannot turn back. Leave out opposite(game.heading).",
    )


def distances(game, heading):
    """Return the fewest steps to each cell, after a first step along `heading`."""
    free = {(r, c) for r in range(game.rows) for c in range(game.columns)}
    free -= set(game.snake[:-1])
    row, column = game.snake[0]
    ring, steps, found = {(row + heading[0], column + heading[1])}, 1, {}
    while ring := ring & free - set(found):
        found.update(dict.fromkeys(ring, steps))
        ring = {(r + down, c + across) for r, c in ring for down, across in NAMES}
        steps += 1
    return found


def explored(trial, goal):
    first_step = trial.result(f"explore(game, {goal})")
    trial.require(isinstance(first_step, dict), "Return the dictionary, first_step.")
    for cell in first_step:
        trial.require(isinstance(cell, tuple), "Each key of first_step is a cell.")
        trial.require(
            not trial.student.hits_wall(trial.game, cell),
            f"Your search reached {cell}, which is outside the field. Skip any cell "
            "that hits_wall.",
        )
    return first_step


def require_shortest(trial, goal, advice):
    first_step = explored(trial, goal)
    trial.require(
        goal in first_step,
        f"The snake can reach {goal}, but it is not in your dictionary. Each new cell "
        "must join the queue, and the loop goes on until it finds the goal.",
    )
    steps = {way: distances(trial.game, way).get(goal, 999) for way in NAMES}
    best = [way for way in NAMES if steps[way] == min(steps.values())]
    theirs = first_step[goal]
    said = NAMES[theirs] if theirs in list(NAMES) else repr(theirs)
    trial.require(
        theirs in best,
        f"A shortest way to {goal} starts {' or '.join(NAMES[way] for way in best)}, "
        f"but your dictionary says {said}. {advice}",
    )


def test_explore_starts_next_to_the_head(trial):
    trial.board(OPEN)
    for goal in ((1, 2), (3, 2), (2, 3)):
        require_shortest(trial, goal, "Begin with an entry for each safe heading.")


def test_explore_remembers_the_first_step(trial):
    trial.board("@<<<<< \n .....*")
    require_shortest(
        trial,
        (1, 1),
        "Store the first step from the head, not the last: copy first_step[cell].",
    )


def test_explore_stops_at_the_body(trial):
    # So long a snake that waiting for its tail would not open a way out.
    trial.board("""
        .@<<<<<<<<
        .>>>>>>>>^
        >^........
        ^<<<<<<<.*
    """)
    trial.compare_cells(
        set(explored(trial, (3, 9))) - {(0, 1)},
        [(0, 0), (1, 0)],
        "Only these cells can be reached. The search must not enter the body or the "
        "wall. When nothing is waiting, stop and return what you have.",
    )


def test_explore_finds_a_shortest_way_to_every_cell(trial):
    game = trial.board(OPEN)
    for row in range(game.rows):
        for column in range(game.columns):
            if (row, column) not in game.snake:
                require_shortest(
                    trial,
                    (row, column),
                    "Take the oldest cell, from the front of the queue, and never "
                    "change an entry once it is made.",
                )


def choice(trial):
    try:
        heading = trial.result("choose_heading(game)")
    except KeyError as error:
        trial.require(
            error.args != (trial.game.food,),
            "The search did not reach the food, so it is not in the dictionary. Test "
            "for that with `in` before you look it up.",
        )
        raise
    trial.require(heading in list(NAMES), "Return one heading, such as UP.")
    return heading


def test_choose_heading_gets_to_the_food(trial):
    for food in ((0, 7), (7, 0), (4, 0)):
        game = trial.board("........\n" * 4 + "..>@....\n" + "........\n" * 3)
        game.food = food
        for _ in range(150):
            if game.status == "playing" and len(game.snake) == 2:
                trial.student.steer(game, choice(trial))
                trial.student.step(game)
        trial.require(
            len(game.snake) > 2,
            f"With food at {food}, your bot "
            f"{'crashed' if game.status == 'lost' else 'wandered'} and never ate. "
            "Look up game.food in the dictionary from explore.",
        )


def test_choose_heading_stays_alive_when_the_food_is_cut_off(trial):
    trial.board("""
        @<<<
        ..>^
        >>^*
        ^<<<
    """)
    trial.compare(
        NAMES[choice(trial)],
        "DOWN",
        "No way leads to the food yet, but one may open. Take a safe heading.",
    )
    trial.compare_board("Only choose. Leave it to step to move the snake.")


def test_choose_heading_answers_even_when_trapped(trial):
    trial.board("@<. \n >^. \n ^<*")
    try:
        choice(trial)
    except (IndexError, KeyError, ValueError):
        trial.require(
            False,
            "This snake is trapped, so the list of safe headings is empty. Test for "
            "that, and return game.heading.",
        )
