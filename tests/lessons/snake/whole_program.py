"""How the hidden run plays Snake. See coach/playtest/player.py."""

ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def play(player, lesson):
    player.ignore("contest", "bot_move", "bot_tick")
    player.expect_visible("SNAKE_COLOUR", "FOOD_COLOUR")
    if lesson >= 7:
        player.least_wait = 0
    if lesson == 1:
        return in_view(player, player.student.ROWS, player.student.COLUMNS)
    player.find_game()
    in_view(player, player.game.rows, player.game.columns)
    if lesson >= 6:
        player.wait()
        player.take_picture()
        start(player, "at the start")
    player.expect_first_motion(lambda: player.game.snake[0], "The snake does not move.")
    row, column = centre(player.game)
    player.expect_drawn("The snake", snake=[(row, column), (row - 1, column)])
    if lesson >= 4:
        player.expect_drawn(
            "The food", food=(0, 0) if player.game.food != (0, 0) else (0, 1)
        )
    if lesson >= 3:
        for key in ARROWS:
            steer(player, key)
        if lesson >= 4:
            row, column = centre(player.game)
            player.game.food = row, column + 1
        moves(player, "Once it has been steered, the snake does not move.")
    if lesson != 6:
        player.take_picture()
    if lesson >= 6:
        pause(player)
    if lesson >= 5:
        crash(player)
    if lesson in (4, 5):
        win(player)
    if lesson >= 6:
        start(player, "after a crash")
        moves(player, "In the game after a crash, the snake does not move.")
        win(player)
        start(player, "after a win")
        moves(player, "In the game after a win, the snake does not move.")
        player.expect_to_leave("Escape", "Escape does not close the window.")


def in_view(player, rows, columns):
    player.expect_in_view(range(-1, rows + 1), range(-1, columns + 1))


def centre(game):
    """Put the snake where its next step is safe, and return its head."""
    row, column = game.rows // 2, game.columns // 2
    game.snake = type(game.snake)([(row, column), (row, column - 1)])
    game.heading = ARROWS["Right"]
    if hasattr(game, "turns"):
        game.turns.clear()
    return row, column


def moves(player, otherwise):
    centre(player.game)
    player.expect_motion(lambda: player.game.snake[0], otherwise)


def has_status(player, status):
    return lambda: player.game.status == status


def start(player, when):
    if player.game.status != "playing":
        player.press("p" if player.game.status == "paused" else "Return")
        if not player.wait_for(has_status(player, "playing"), player.patience):
            player.expect(has_status(player, "playing"), f"Enter does nothing {when}.")


def steer(player, key):
    game, (down, across) = player.game, ARROWS[key]
    game.heading = (abs(across), abs(down))  # from which this key is a proper turn
    game.turns.clear()
    player.press(key)
    player.expect(
        lambda: ARROWS[key] in [game.heading, *game.turns],
        f"The {key} arrow does not steer the snake.",
    )


def pause(player):
    player.press("p")
    player.expect(has_status(player, "paused"), "P does not pause the game.")
    player.wait()
    player.expect_drawn("The pause", status="playing")
    player.press("p")
    player.expect(has_status(player, "playing"), "P does not end the pause.")
    moves(player, "After a pause, the snake does not move.")


def win(player):
    player.game.food, player.game.status = None, "won"
    player.wait()


def crash(player):
    game = player.game
    game.snake, game.heading = type(game.snake)([(0, 1), (1, 1)]), ARROWS["Up"]
    player.wait()
    player.wait()
