"""Checks for Minesweeper 3: numbers."""

EMPTY = """
    .....
    .....
    .....
"""
ROUND_1_2 = [(0, 1), (0, 2), (0, 3), (1, 1), (1, 3), (2, 1), (2, 2), (2, 3)]


def test_neighbours_finds_all_eight(trial):
    trial.board(EMPTY)
    cells = trial.result("neighbours(game, (1, 2))")
    kind = type(cells).__name__
    trial.require(isinstance(cells, list), f"Return the cells in a list, not a {kind}.")
    trial.require((1, 2) not in cells, "A cell is not its own neighbour: leave it out.")
    advice = "Neighbours are a row up or down, a column left or right, or both."
    if cells in ([(0, 1)], ROUND_1_2[:3]):
        advice = "Your list stops early. Return it after both loops have ended."
    elif set(map(str, cells)) == {"(0, 1)", "(0, 3)", "(2, 1)", "(2, 3)"}:
        advice = (
            "You have only the four corners. A neighbour may share the cell's row, or "
            "its column. Leave out just the one cell that shares both."
        )
    elif (2, 3) not in cells and "range" in trial.uses("neighbours"):
        advice += " Remember that a range stops before its second number."
    trial.compare_cells(cells, ROUND_1_2, advice)


def test_neighbours_stops_at_the_top_and_left(trial):
    trial.board(EMPTY)
    trial.compare_cells(
        trial.result("neighbours(game, (0, 0))"),
        [(0, 1), (1, 0), (1, 1)],
        "Row 0 and column 0 are on the board. Row -1 and column -1 are not.",
    )


def test_neighbours_stops_at_the_bottom_and_right(trial):
    trial.board(EMPTY)
    advice = "A row must be less than game.rows, and a column less than game.columns."
    trial.compare_cells(
        trial.result("neighbours(game, (2, 4))"), [(1, 3), (1, 4), (2, 3)], advice
    )


def test_neighbours_works_all_over_a_tall_board(trial):
    trial.board("...\n" * 5)
    cells = [(row, column) for row in range(5) for column in range(3)]
    for row, column in cells:
        trial.compare_cells(
            trial.result(f"neighbours(game, ({row}, {column}))"),
            [(r, c) for r, c in cells if max(abs(r - row), abs(c - column)) == 1],
            "This board has 5 rows and 3 columns. Return each cell that touches.",
        )


def test_mines_around_counts_the_touching_mines(trial):
    trial.board("""
        *.*..
        .....
        .*..*
    """)
    advice = "Count all the neighbours that are in game.mines."
    trial.expect("mines_around(game, (1, 1))", 3, advice)
    trial.expect("mines_around(game, (0, 4))", 0, "No mine touches this corner.")
    trial.expect("mines_around(game, (0, 0))", 0, "A mine does not count itself.")
    trial.compare_board("Only count. Leave the board as it was.")
    trial.board("*** \n *.* \n ***")
    trial.expect("mines_around(game, (1, 1))", 8, advice)
    trial.board("!2*")
    trial.expect("mines_around(game, (0, 1))", 2, f"{advice} An open mine counts too.")


def test_draw_number_writes_in_the_middle(trial):
    trial.repeat(number_in_its_cell, CELL_SIZE=trial.student.CELL_SIZE * 2)


def number_in_its_cell(trial):
    trial.run("draw_number(canvas, (1, 4), 3)")
    texts = trial.screen.texts()
    trial.require(texts, "Nothing was written. Use canvas.create_text.")
    trial.compare(
        {text.strip() for text, _, _ in texts},
        {"3"},
        "The text is the value of `count`.",
    )
    size, (_, x, y) = trial.student.CELL_SIZE, texts[-1]
    trial.require(
        abs(x / size - 4.5) < 0.3 and abs(y / size - 1.5) < 0.3,
        f"The number is at pixel {x:g}, {y:g}. Put it at middle(cell).",
    )


def test_draw_number_shows_every_count_up_to_eight(trial):
    screen = trial.screen
    plain = screen.option(screen.canvas.create_text(0, 0), "fill")
    for count in range(1, 9):
        screen.canvas.delete("all")
        try:
            trial.run(f"draw_number(canvas, (1, 4), {count})")
        except IndexError:
            colours = len(trial.student.COLOURS)
            trial.require(
                count < colours or "COLOURS" not in trial.uses("draw_number"),
                f"IndexError: COLOURS has only {colours} colours, numbered from 0. Use "
                "% len(COLOURS) to go round to the start again.",
            )
            raise
        written = {text.strip() for text, _, _ in screen.texts()}
        trial.compare(written, {str(count)}, "Write every count from 1 to 8.")
        fills = {screen.option(item, "fill") for item in screen.canvas.find_all()}
        light = max(screen.canvas.winfo_rgb(trial.student.OPEN_COLOUR)) > 2**15
        trial.require(
            fills - {plain} or light,
            "In black, the number is too dark to see. Give it a fill from COLOURS.",
        )


def test_draw_number_skips_zero(trial):
    trial.run("draw_number(canvas, (1, 4), 0)")
    trial.require(
        not any(text.strip() for text, _, _ in trial.screen.texts()),
        "A cell that touches no mine stays blank.",
    )


def area_with(trial, mine_count, first):
    trial.board(EMPTY).mine_count = mine_count
    area = trial.result(f"safe_area(game, {first})")
    trial.require(area != first, "Return a list, even of one cell: [first].")
    return area


def test_safe_area_takes_in_the_neighbours(trial):
    trial.compare_cells(
        area_with(trial, 2, (1, 2)),
        [(1, 2), *ROUND_1_2],
        "There is room for the 2 mines, so return the cell itself and its neighbours.",
    )


def test_safe_area_leaves_room_for_the_mines(trial):
    trial.compare_cells(
        area_with(trial, 7, (1, 2)),
        [(1, 2)],
        "7 mines do not fit in the 6 cells outside the area, so return [first].",
    )
    trial.compare_cells(
        area_with(trial, 6, (1, 2)),
        [(1, 2), *ROUND_1_2],
        "6 mines just fit in the 6 cells outside the area, so keep all of it.",
    )
    trial.compare_cells(
        area_with(trial, 11, (0, 0)),
        [(0, 0), (0, 1), (1, 0), (1, 1)],
        "In a corner the area is 4 cells, not 9, so 11 mines fit.",
    )
    trial.compare_cells(
        area_with(trial, 14, (0, 0)),
        [(0, 0)],
        "14 mines need every other cell, so return [first].",
    )
