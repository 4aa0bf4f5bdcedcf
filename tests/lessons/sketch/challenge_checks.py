"""The checks of Sketch's challenges. See coach/playtest/probe.py."""

import ast

GRID = range(21)
GIVEN_SKY = "#12162b"
GIVEN_RAINBOW = {"tomato", "orange", "gold", "lime green", "deep sky blue", "violet"}


def painted(probe, call):
    calls = probe.calls_to("paint", call)
    return {(each["row"], each["column"]): each["colour"] for each in calls}


def challenge_1_1_another_sky(probe):
    probe.require(probe.canvas["bg"] != GIVEN_SKY, "The sky is as it was.")


def challenge_1_2_corner_to_corner(probe):
    cells = painted(probe, "draw_stars(canvas)")
    falling = sum((n, n) in cells for n in GRID)
    rising = sum((20 - n, n) in cells for n in GRID)
    most = max(falling, rising)
    probe.require(most >= 20, f"`draw_stars` paints {most} of the line's 21 cells.")


def challenge_2_1_a_row_of_aliens(probe):
    loops = [
        x for x in probe.parts_of("draw_fleet") if isinstance(x, ast.For | ast.While)
    ]
    probe.require(loops, "`draw_fleet` has no loop.")
    calls = probe.calls_to("draw_alien", "draw_fleet(canvas)")
    rows = [list(each.values())[1] for each in calls]  # they named the parameters
    in_line = max(map(rows.count, rows), default=0)
    probe.require(in_line >= 3, "No three aliens are in the same row.")


def challenge_2_2_a_box(probe):
    for height, width in [(2, 5), (4, 3)]:
        call = f'draw_box(canvas, 3, 7, {height}, {width}, "peru")'
        box = {(3 + r, 7 + c): "peru" for r in range(height) for c in range(width)}
        probe.require(
            painted(probe, call) == box,
            f"`{call}` should paint {height} rows of {width}, from row 3 and column 7.",
        )
    planets = probe.calls_to("draw_box", "draw_stars(canvas)")
    probe.require(planets, "`draw_box` works. Now call it in `draw_stars`.")


def challenge_3_1_another_paintbox(probe):
    colours = probe.code.RAINBOW
    probe.require(set(colours) - GIVEN_RAINBOW, "`RAINBOW` has no new colour in it.")
    for row in range(len(colours)):  # a colour that Tk does not know is an error
        probe.click((row, 1))


def challenge_3_2_a_kaleidoscope(probe):
    flipped = probe.run("flip_cell((3, 1))")
    probe.require(flipped == (17, 1), "`flip_cell((3, 1))` should return `(17, 1)`.")
    probe.canvas.delete("all")
    probe.click((3, 1))
    cells = [(row, column) for row in (3, 17) for column in (1, 19)]
    probe.require(all(map(probe.colour, cells)), "A click should paint four cells.")
