from random import Random

from challenges import above, at_end, below, body, solves, swap


def playing(play, *cells):
    """Return a game under way with no bot, and the snake on `cells` if any."""
    play.names["switch"].set(False)
    play.press("return")
    play.game.food = (0, 0)
    play.game.snake = list(cells) or play.game.snake
    return play.game


@solves(
    1,
    1,
    body(
        "draw_badge",
        """
        for row in range(1, 5):
            draw_cell(canvas, (row, 9), "gold")
        draw_cell(canvas, (4, 10), "violet")
        draw_cell(canvas, (4, 11), "sky blue")
        """,
    ),
)
def badge_in_three_colours(play):
    colours = [play.colour(cell) for cell in [(1, 9), (4, 10), (4, 11)]]
    assert colours == ["gold", "violet", "sky blue"]


@solves(
    1,
    2,
    above("draw_wall", "draw_cell", 'stripes = [WALL_COLOUR, "grey"]'),
    swap("draw_wall", "column), WALL_COLOUR", "column), stripes[(row + column) % 2]"),
)
def striped_wall(play):
    assert play.colour((-1, 0)) == play.colour((-1, 2)) != play.colour((-1, 1))


@solves(2, 1, swap("INTERVAL", "150", "100"))
def ten_steps_a_second(play):
    assert play.wait_after_tick() == 100


@solves(
    2,
    2,
    swap(
        "new_game",
        "[(row, column + 1), (row, column)]",
        "[]\n    for n in range(5):\n        snake.insert(0, (row, column + n))",
    ),
)
def five_cells_long(play):
    assert len(playing(play).snake) == 5


@solves(2, 2, swap("new_game", "RIGHT", "(1, 1)"), alone=True)
def heading_slantwise(play):
    game = playing(play, (5, 5), (5, 4))
    play.code.step(game)
    assert game.snake[0] == (6, 6)


@solves(
    3,
    1,
    *(
        swap("on_key", f'key == "{arrow}"', f'key == "{arrow}" or key == "{letter}"')
        for arrow, letter in zip(["up", "left", "down", "right"], "wasd")
    ),
)
def letters_steer(play):
    game = playing(play)
    play.press("w", "a", "s")
    assert game.turns == [play.code.UP, play.code.LEFT, play.code.DOWN]


@solves(
    3,
    2,
    above(
        "on_key",
        'elif key == "right"',
        """
        elif key == "u":
            down, across = game.heading
            steer(game, (across, -down))
            steer(game, opposite(game.heading))
        """,
    ),
)
def u_turn(play):
    game = playing(play, (5, 5), (5, 4))
    play.press("u")
    play.code.step(game)
    play.code.step(game)
    assert game.snake == [(6, 4), (6, 5)]


@solves(
    4,
    1,
    at_end(
        "draw_food",
        """
        for inset, colour in [(0.15, "yellow green"), (0.4, "ivory")]:
            near, far = inset * CELL_SIZE, (1 - inset) * CELL_SIZE
            canvas.create_oval(x + near, y + near, x + far, y + far, fill=colour)
        """,
    ),
    alone=True,
)
def slice_of_kiwi(play):
    assert {"yellow green", "ivory"} <= set(play.fills("oval"))


@solves(
    4,
    0,  # a page set this one before the kit gave an apple
    at_end(
        "draw_food",
        """
        canvas.create_oval(x + 15, y, x + 25, y + 6, fill="green")
        canvas.create_oval(x + 7, y + 8, x + 12, y + 13, fill="white")
        """,
    ),
)
def apple(play):
    assert {"green", "white"} <= set(play.fills("oval"))


@solves(4, 2, swap("tick", "(INTERVAL,", "(max(50, INTERVAL - game.score // 5),"))
def speeds_up(play):
    play.game.score = 100
    assert play.wait_after_tick() == play.code.INTERVAL - 20


@solves(
    5,
    1,
    swap("ROWS", "15", "4"),
    swap("COLUMNS", "21", "6"),
    swap("INTERVAL", "150", "400"),
    alone=True,
)
def tiny_field(play):
    assert len(play.code.free_cells(playing(play))) == 22
    assert play.wait_after_tick() == 400


@solves(
    5,
    2,
    below(
        "tick",
        "draw(canvas, game)",
        """
        if game.status == "lost":
            cell = next_cell(game.snake[0], game.heading)
            draw_cell(canvas, cell, "tomato" if hits_wall(game, cell) else "gold")
        """,
    ),
)
def shows_the_crash(play):
    play.code.tick(play.canvas, playing(play, (7, 20), (7, 19)))
    assert play.colour((7, 21)) == "tomato"


@solves(
    6,
    1,
    swap("on_key", 'key == "p"', 'key in ("p", "space")'),
    below("draw_screen", '"Paused"', 'draw_text(canvas, ROWS - 3, "Press Space", 0.6)'),
    below("draw_screen", '"Game over"', 'draw_text(canvas, ROWS - 2, "Enter", 0.6)'),
)
def space_pauses(play):
    game = playing(play)
    play.press("space")
    play.code.tick(play.canvas, game)
    assert {"Paused", "Press Space"} <= set(play.words())


@solves(
    6,
    2,
    below(
        "draw_screen",
        '"Game over"',
        """
        if game.score > 0 and game.score == max(SCORES):
            draw_text(canvas, ROWS - 3, "Your best yet!", 0.8)
        """,
    ),
)
def praises_a_best_score(play):
    for score, is_best in [(900, True), (20, False)]:
        game = playing(play, (7, 20), (7, 19))
        game.score = score
        play.code.tick(play.canvas, game)
        assert ("Your best yet!" in play.words()) == is_best


@solves(
    6,
    0,  # a page set this one before the kit gave a best score
    at_end("Game", "best: int = 0"),
    below("move_snake", "game.score +=", "game.best = max(game.best, game.score)"),
    below(
        "draw_screen",
        '"Game over"',
        'draw_text(canvas, ROWS - 3, "Best " + str(game.best), 0.6)',
    ),
)
def best_score(play):
    game = playing(play, (7, 19), (7, 18))
    game.food = (7, 20)
    play.code.step(game)
    game.status = "lost"
    play.code.tick(play.canvas, playing(play, (7, 20), (7, 19)))
    assert {"Score 0", "Best 10"} <= set(play.words())


@solves(
    2,
    0,  # no page sets this one, but a later lesson changes Game three times
    at_end("Game", "eaten: int = 0"),
    below("move_snake", "insert", "game.eaten += head == getattr(game, 'food', None)"),
    below("draw", "draw_snake", "canvas.create_text(9, 9, text=f'Ate {game.eaten}')"),
)
def counts_its_meals(play):
    game = playing(play, (7, 5), (7, 4))
    game.food = (7, 6)
    play.code.tick(play.canvas, game)
    assert "Ate 1" in play.words()


@solves(
    7,
    1,
    body(
        "choose_heading",
        """
        roomy = []
        for heading in safe_headings(game):
            cell = next_cell(game.snake[0], heading)
            snake = [cell] + game.snake[:-1]
            spare = Game(game.rows, game.columns, snake, heading, [], game.dice)
            if len(explore(spare, None)) >= len(snake):
                roomy.append(heading)
        way = explore(game, game.food).get(game.food)
        if way in roomy:
            return way
        return (roomy + safe_headings(game) + [game.heading])[0]
        """,
    ),
)
def looks_before_it_leaps(play):
    game = playing(play, (1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4))
    game.heading = play.code.LEFT  # the food is above it, in a dead end
    assert play.code.choose_heading(game) == play.code.DOWN


@solves(
    7,
    2,
    above(
        "choose_heading",
        "first_step = ",
        """
        row, column = game.snake[0]
        if column == 0:  # the way home
            way = RIGHT if row == 0 else UP
        elif row % 2 == 0:
            way = DOWN if column == game.columns - 1 else RIGHT
        else:
            way = DOWN if column == 1 and row < game.rows - 1 else LEFT
        if game.rows % 2 == 0 and way in safe_headings(game):
            return way
        """,
    ),
    alone=True,
)
def follows_one_loop(play):
    game = play.code.new_game(6, 6, Random(1))
    while game.status == "playing":
        play.code.steer(game, play.code.choose_heading(game))
        play.code.step(game)
    assert game.status == "won"
