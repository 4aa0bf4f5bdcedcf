"""Checks for Snake 1: the board."""


def drawn_cells(trial, rows, columns):
    around = range(-2, rows + 2), range(-2, columns + 2)
    return trial.easel.colours(trial.student.CELL_SIZE, *around)


def run_drawing(trial, call):
    """Run `call`, and explain two errors that a first drawing often meets."""
    try:
        trial.run(call)
    except Exception as error:
        trial.require(
            'name "colour"' not in str(error),
            "Write fill=colour with no quotes, to use what is in the variable.",
        )
        trial.require(
            "draw_cell() takes 3" not in str(error),
            "A cell is one tuple, in its own brackets: draw_cell(canvas, (2, 9), "
            '"gold").',
        )
        raise


def test_draw_cell_fills_one_square(trial):
    run_drawing(trial, 'draw_cell(canvas, (2, 5), "red")')
    drawn = drawn_cells(trial, 8, 8)
    trial.require(
        trial.easel.canvas.find_all(),
        "Nothing has been drawn yet. Call canvas.create_rectangle.",
    )
    trial.compare_cells(
        drawn,
        [(2, 5)],
        "create_rectangle takes two corners, in pixels: left, top, right, bottom. "
        "Then give it fill=colour.",
    )


def test_draw_cell_uses_the_cell_and_the_colour(trial):
    trial.run('draw_cell(canvas, (3, 0), "gold")')
    drawn = drawn_cells(trial, 8, 8)
    trial.compare_cells(drawn, [(3, 0)], "Work out the corners from `cell`.")
    trial.compare(drawn[3, 0], "gold", "Pass fill=colour, so that any colour works.")


def test_draw_badge_draws_a_picture(trial):
    run_drawing(trial, "draw_badge(canvas)")
    count = len(trial.easel.canvas.find_all())
    trial.require(
        count >= 3,
        f"Call draw_cell for three cells or more. So far your badge has {count}.",
    )


def test_draw_wall_leaves_the_field_empty(trial):
    run_drawing(trial, "draw_wall(canvas, 3, 5)")
    drawn = drawn_cells(trial, 3, 5)
    trial.require(
        (5, 3) not in drawn or (3, 5) in drawn,
        "Your rows and columns are swapped: a cell is (row, column).",
    )
    for row, column in drawn:
        trial.require(
            not (0 <= row < 3 and 0 <= column < 5),
            f"You drew ({row}, {column}), which is inside the field. Here the wall is "
            "in rows -1 and 3, and in columns -1 and 5.",
        )
        trial.require(
            -1 <= row <= 3 and -1 <= column <= 5,
            f"You drew ({row}, {column}), which is beyond the wall. Use `rows` and "
            "`columns`, in small letters: here they are 3 and 5.",
        )


def test_draw_wall_has_four_sides_and_four_corners(trial):
    trial.run("draw_wall(canvas, 3, 5)")
    drawn = drawn_cells(trial, 3, 5)
    stops = "Remember that a range stops just before its second number."
    for cells, advice in [
        ([(-1, column) for column in range(5)], "The top wall is row -1."),
        ([(row, -1) for row in range(3)], "The left wall is column -1."),
        ([(3, column) for column in range(5)], f"The bottom wall is row 3. {stops}"),
        ([(row, 5) for row in range(3)], f"The right wall is column 5. {stops}"),
        ([(-1, -1), (-1, 5), (3, -1), (3, 5)], "The corners are wall too."),
    ]:
        for cell in cells:
            trial.require(cell in drawn, f"There is a gap at {cell}. {advice}")
