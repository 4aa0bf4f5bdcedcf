"""Checks for Tetris 2: shapes."""

L_MASK = 0b1000_1000_1100_0000


def expect_mask(trial, picture, expected, advice):
    mask = trial.result(f'to_mask("{picture}")')
    trial.require(isinstance(mask, int), f"A mask is a whole number, not {mask!r}.")
    if expected and mask == expected << 1:
        advice = "Every bit is one place too far left. Shift first, then add."
    trial.compare(f"{mask:019_b}", f"{expected:019_b}", advice)


def test_to_mask_puts_the_first_cell_highest(trial):
    expect_mask(
        trial,
        "@...............",
        0b1000_0000_0000_0000,
        "The first cell ends up as the highest of 16 bits. Shift the mask left for "
        "every character, and add 1 for each @.",
    )


def test_to_mask_puts_the_last_cell_lowest(trial):
    expect_mask(trial, "...............@", 1, "The last cell is the lowest bit.")


def test_to_mask_reads_a_whole_piece(trial):
    advice = 'Each "@" is a 1 and each "." is a 0.'
    expect_mask(trial, "@...@...@@......", L_MASK, advice)
    expect_mask(trial, "@" * 16, 0xFFFF, advice)


def test_mask_cells_finds_the_first_cell(trial):
    cells = trial.result("mask_cells(0b1000_0000_0000_0000, 0, 0)")
    trial.compare_cells(
        cells,
        [(0, 0)],
        "The highest bit is the top left cell. `mask & bit` gives 0 if that bit of "
        "the mask is off, and `bit` itself if it is on.",
    )


def test_mask_cells_finds_a_whole_piece(trial):
    cells = trial.result("mask_cells(0b1000_1000_1100_0000, 0, 0)")
    advice = (
        "There is a bit for every cell, filled or not, row by row from the top left."
    )
    if cells == [(0, 0)]:
        advice += " Do you move on to the next bit only inside the `if`?"
    trial.compare_cells(cells, [(0, 0), (1, 0), (2, 0), (2, 1)], advice)
    trial.require(isinstance(cells, list), "Return the cells in a list.")


def test_mask_cells_starts_at_the_corner_of_the_box(trial):
    for top, left in [(2, 5), (6, 0), (-1, -2)]:
        cells = trial.result(f"mask_cells(0b0100_0000_0000_0001, {top}, {left})")
        trial.compare_cells(
            cells,
            [(top, left + 1), (top + 3, left + 3)],
            "Rows count on from `top`, and columns from `left`, four of each.",
        )


def test_draw_shape_draws_its_cells(trial):
    student = trial.student
    for kind in (3, 0):
        colour = student.colour_of(kind)
        trial.screen.canvas.delete("all")
        trial.run("draw_shape(canvas, shape, 1, 4)", shape=student.Shape(L_MASK, kind))
        drawn = trial.screen.colours(student.CELL_SIZE, range(9), range(9), [colour])
        trial.require(
            sorted(drawn) != [(4, 1), (5, 1), (6, 1), (6, 2)],
            "`top` and `left` are swapped.",
        )
        trial.compare_cells(
            drawn, [(1, 4), (2, 4), (3, 4), (3, 5)], "Draw each cell from mask_cells."
        )
        for each in drawn.values():
            trial.compare(each, colour, "The colour is colour_of(shape.kind).")
