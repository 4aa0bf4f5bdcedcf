"""Checks for Snake 3: steering."""

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)
NAMES = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
GOING_RIGHT = """
    ....
    >@..
    ....
"""
GOING_UP = """
    ....
    .@..
    .^..
"""


def press(trial, key):
    """Return the headings that on_key gives to steer, which may be unfinished."""
    calls = trial.stand_in("steer")
    trial.expect_no_timer(
        f'on_key(canvas, game, "{key}")', "A key must not start another timer."
    )
    for game, heading, *_ in calls:
        trial.require(game is trial.game, "steer takes `game` first, then a heading.")
        trial.require(
            not isinstance(heading, str),
            f'steer was given the text "{heading}". A heading is a variable such as '
            "UP, with no quotes.",
        )
    return [name_of(call[1]) for call in calls]


class Name(str):
    """A heading's name, which is shown as it is typed: with no quotes."""

    __repr__ = str.__str__


def name_of(heading):
    return Name(NAMES[heading]) if heading in list(NAMES) else heading


def require_queue(trial, expected, advice):
    turns = [name_of(turn) for turn in trial.game.turns]
    trial.compare(turns, [name_of(turn) for turn in expected], advice)


def test_on_key_steers_all_four_ways(trial):
    for heading, name in NAMES.items():
        trial.board(GOING_RIGHT if heading in (UP, DOWN) else GOING_UP)
        key = name.lower()
        steered = press(trial, key)
        advice = f'When the key is "{key}", call steer(game, {name}).'
        if not steered and key.title() in trial.uses("on_key"):
            advice += " The key's name comes in small letters."
        trial.compare(steered, [Name(name)], advice)


def test_on_key_ignores_other_keys(trial):
    for key in ("caps_lock", "f12", "shift_l", "zenkaku"):
        trial.board(GOING_UP)
        trial.compare(press(trial, key), [], "Any other key does not steer.")


def test_on_key_leaves_the_moving_to_the_timer(trial):
    for key in ("up", "down", "left", "right"):
        trial.board(GOING_RIGHT)
        press(trial, key)
        trial.compare_board("A key only steers. The timer moves the snake.")


def test_opposite_turns_each_heading_round(trial):
    for heading, back in [(UP, DOWN), (DOWN, UP), (LEFT, RIGHT), (RIGHT, LEFT)]:
        trial.expect(
            f"opposite({NAMES[heading]})",
            back,
            f"{NAMES[heading]} is {heading}. Its opposite is a tuple with the sign of "
            "each number changed.",
        )


def test_take_turn_takes_the_oldest(trial):
    for waiting in ([UP, LEFT], [UP, LEFT, DOWN], [UP, LEFT, UP]):
        game = trial.board(GOING_RIGHT)
        game.turns.extend(waiting)
        were = f"The queue was {', '.join(map(name_of, waiting))}."
        trial.run("take_turn(game)")
        trial.require(
            game.turns, f"{were} Now it is empty. Take just one turn for each step."
        )
        trial.compare(
            name_of(game.heading),
            name_of(UP),
            f"{were} The oldest is item 0, and it belongs in game.heading.",
        )
        require_queue(
            trial, waiting[1:], f"{were} Item 0 comes out of the queue. The rest wait."
        )


def test_take_turn_takes_the_only_turn(trial):
    game = trial.board(GOING_RIGHT)
    game.turns.append(DOWN)
    trial.run("take_turn(game)")
    advice = "Only DOWN was waiting. One turn is enough to take, into game.heading."
    trial.compare(name_of(game.heading), name_of(DOWN), advice)
    require_queue(trial, [], "DOWN has been used, so it comes out of the queue.")


def test_take_turn_copes_with_an_empty_queue(trial):
    game = trial.board(GOING_UP)
    advice = "No turn is waiting, so game.heading stays as it is."
    try:
        trial.run("take_turn(game)")
    except IndexError:
        trial.fail(
            f"IndexError: game.turns is empty. {advice} Look at its length first."
        )
    trial.compare(name_of(game.heading), name_of(UP), advice)
    require_queue(trial, [], "No turn was waiting, so the queue stays empty.")


def test_steer_queues_a_turn(trial):
    for picture, heading in [
        (GOING_RIGHT, UP),
        (GOING_RIGHT, DOWN),
        (GOING_UP, LEFT),
        (GOING_UP, RIGHT),
    ]:
        game = trial.board(picture)
        going = game.heading
        try:
            trial.run(f"steer(game, {NAMES[heading]})")
        except IndexError:
            trial.fail(
                "IndexError: an empty queue has no last item. When game.turns is "
                "empty, compare with game.heading."
            )
        trial.compare(
            name_of(game.heading),
            name_of(going),
            "This is game.heading, which steer leaves alone. The turn waits in "
            "game.turns, until take_turn takes it.",
        )
        require_queue(trial, [heading], "This turn is safe, so it joins game.turns.")


def test_steer_keeps_two_quick_turns(trial):
    for second in (LEFT, RIGHT):
        trial.board(GOING_RIGHT)
        trial.run(f"steer(game, UP), steer(game, {NAMES[second]})")
        require_queue(
            trial,
            [UP, second][: trial.student.MAX_TURNS],
            f"{NAMES[second]} is safe after UP. A turn is compared with the last turn "
            "in the queue, and joins at the end.",
        )


def test_steer_ignores_a_repeat_or_a_reversal(trial):
    for waiting, heading, advice in [
        ([], "LEFT", "The snake is going RIGHT, so ignore its opposite."),
        ([], "RIGHT", "The snake is going RIGHT already, so ignore a repeat."),
        ([UP], "DOWN", "UP is the last turn in the queue, so ignore its opposite."),
        ([UP], "UP", "UP is the last turn in the queue, so ignore a repeat."),
        ([UP, LEFT], "RIGHT", "game.turns[-1] is LEFT, so ignore its opposite."),
        ([UP, LEFT], "LEFT", "game.turns[-1] is LEFT, so ignore a repeat."),
    ]:
        trial.board(GOING_RIGHT).turns.extend(waiting)
        trial.run(f"steer(game, {heading})")
        require_queue(trial, waiting, advice)


def fill_the_queue(trial):
    game, most = trial.board(GOING_RIGHT), trial.student.MAX_TURNS
    turns = [(UP, RIGHT)[count % 2] for count in range(min(most, 50) + 1)]
    for turn in turns:
        trial.run(f"steer(game, {NAMES[turn]})")
    trial.compare(
        list(map(name_of, game.turns)),
        list(map(name_of, turns[:most])),
        f"The check steered UP and RIGHT by turns, {len(turns)} times in all. Each is "
        f"safe, and joins the queue until it is full, at MAX_TURNS ({most}).",
    )


def test_steer_stops_when_the_queue_is_full(trial):
    trial.repeat(fill_the_queue, MAX_TURNS=trial.student.MAX_TURNS + 2)
