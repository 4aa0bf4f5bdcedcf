"""Checks for Snake 4: food."""

THREE_FREE = """
    >v..
    .>>@
"""
FREE = [(0, 2), (0, 3), (1, 0)]


def test_free_cells_visits_the_whole_field(trial):
    for rows, columns in [(3, 4), (4, 2)]:
        trial.board(
            "\n".join(["@" + "." * (columns - 1)] + ["." * columns] * (rows - 1))
        )
        cells = trial.result("free_cells(game)")
        trial.require(isinstance(cells, list), "Return the cells in a list.")
        field = [(row, column) for row in range(rows) for column in range(columns)]
        advice = (
            f"This field is {rows} by {columns}. Every cell is free but the snake's."
        )
        if cells in (field[1:2], field[1:columns], field[columns::columns]):
            advice = "Your list stops early. Is its `return` inside the loop?"
        elif trial.uses("free_cells") & {"ROWS", "COLUMNS"}:
            advice += (
                " Its size is in game.rows and game.columns, not ROWS and COLUMNS."
            )
        trial.compare_cells(cells, field[1:], advice)


def test_free_cells_leaves_out_the_snake(trial):
    for picture, free in [(THREE_FREE, FREE), (".*@ \n >>^", [(0, 0), (0, 1)])]:
        trial.board(picture)
        trial.compare_cells(
            trial.result("free_cells(game)"),
            free,
            "Leave out the whole snake, from its head to its tail, and nothing else.",
        )
        trial.compare_board("Only look at the snake. Do not change it.")


def test_place_food_picks_any_free_cell(trial):
    game = trial.board(THREE_FREE)
    picked = set()
    for count in range(100):
        game.food = None
        trial.run("place_food(game)")
        trial.require(game.food is not None, "The cell belongs in game.food.")
        trial.require(
            game.food not in game.snake,
            f"The food landed at {game.food}, under the snake. Choose from "
            "free_cells(game).",
        )
        trial.require(
            game.food in FREE,
            f"game.food is {game.food}. It must be one cell from free_cells(game).",
        )
        picked.add(game.food)
        if count > 20 and len(picked) == len(FREE):
            break
    trial.compare_cells(
        picked,
        FREE,
        "In 100 goes, some free cells were never picked. Each must have a chance.",
    )


def test_place_food_replaces_the_old_food(trial):
    trial.board(">>@.  ->  >>@*").food = (0, 2)
    trial.expect_board(
        "place_food(game)",
        "The head is on the old food. The new food goes on the only free cell.",
    )


def food_in_its_cell(trial):
    size = trial.student.CELL_SIZE
    for row, column in [(2, 5), (6, 1)]:
        trial.screen.canvas.delete("all")
        trial.run(f"draw_food(canvas, ({row}, {column}))")
        box = trial.screen.extent(size)
        trial.require(box, "Nothing was drawn. Use canvas.create_oval.")
        drawn = trial.screen.colours(size, range(8), range(8))
        advice = (
            "create_oval takes two corners: left, top, right, bottom. This cell's are "
            f"{column * size}, {row * size}, {(column + 1) * size}, {(row + 1) * size}."
        )
        if drawn:
            trial.compare_cells(drawn, [(row, column)], advice)
        left, top, right, bottom = box  # a leaf may stick out a little
        trial.require(
            -0.5 < left - column < 0.4
            and -0.5 < top - row < 0.4
            and 0.6 < right - column < 1.5
            and 0.6 < bottom - row < 1.5,
            f"The food is not in the middle of its cell. {advice}",
        )
        trial.require(
            drawn
            or any(text for text, _, _ in trial.screen.texts())
            or trial.screen.canvas.type("all") == "image",
            "The middle of the food has no colour. Give it fill=FOOD_COLOUR.",
        )


def test_draw_food_is_in_its_cell(trial):
    trial.repeat(food_in_its_cell, CELL_SIZE=trial.student.CELL_SIZE * 2)


def test_draw_food_is_not_a_square(trial):
    trial.run("draw_food(canvas, (2, 5))")
    canvas = trial.screen.canvas
    trial.require(
        any(canvas.type(item) != "rectangle" for item in canvas.find_all()),
        "Not everyone can tell red from green, so give the food its own shape. Use "
        "canvas.create_oval.",
    )


def test_move_snake_grows_when_it_eats(trial):
    game = trial.board("""
        >@*.
        ....
    """)
    trial.run("move_snake(game, (0, 2))")
    trial.compare(
        list(game.snake),
        [(0, 2), (0, 1), (0, 0)],
        "When the new head is on game.food, the snake keeps its tail.",
    )


def eat_and_score(trial):
    # A bonus of their own may come on top of FOOD_POINTS, but not a second helping.
    points, gains = trial.student.FOOD_POINTS, []
    for seed, score in enumerate([0, 3] * 3):
        game = trial.board(">@*.", seed=seed)
        game.score = score
        trial.run("move_snake(game, (0, 2))")
        gains.append(game.score - score)
        twice = gains in ([2 * points] * 6, [points, points + 3] * 3)
        if gains[-1] < points or twice:
            advice = f"The score was {score}. Add FOOD_POINTS to it."
            trial.compare(game.score, score + points, advice)


def test_move_snake_scores_when_it_eats(trial):
    trial.repeat(eat_and_score, FOOD_POINTS=trial.student.FOOD_POINTS + 100)


def test_move_snake_places_new_food(trial):
    for seed in range(12):
        trial.board(">>@*.  ->  >>>@*", seed=seed)
        trial.run("move_snake(game, (0, 3))")
        trial.compare_board(
            "Eaten food moves to a free cell. place_food(game) does that, once the new "
            "head is in the list."
        )


def test_move_snake_leaves_other_food_alone(trial):
    game = trial.board("""
        >@...  ->  .>@..
        ..*..      ..*..
    """)
    trial.expect_board(
        "move_snake(game, (0, 2))",
        "With nothing to eat, the tail follows and the food stays where it is.",
    )
    trial.require(
        game.score < trial.student.FOOD_POINTS or not game.score,
        "Only eating scores FOOD_POINTS.",
    )
    for head in [(0, 2), (1, 1)]:  # in the food's column, and in its row
        game = trial.board(">@.. \n ..*.")
        trial.run(f"move_snake(game, {head})")
        trial.compare(len(game.snake), 2, "The head is next to the food, not on it.")
