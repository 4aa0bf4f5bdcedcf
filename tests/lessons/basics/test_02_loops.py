"""Checks for Basics 2: weeds and bubbles."""

from pathlib import Path

from coach.course import import_file

watch = import_file(Path(__file__).with_name("watching.py"))

INSIDE = "must be inside the loop: under the `for` line, and four spaces further in."
STOPS = "A range stops just before its last number"


def from_a_loop(trial, call, instruction):
    """Return what a call adds. Fail unless a loop adds it, in more than one place."""
    things = watch.added(trial, call, instruction)
    trial.require(things, f"Nothing was added. Use {instruction} inside a `for` loop.")
    trial.require(
        watch.came_from_a_loop(things),
        f"No line was repeated. To be repeated, {instruction} {INSIDE}",
    )
    trial.require(
        len({thing.place for thing in things}) > 1,
        "They are all in the same place. Use the loop's variable, which comes after "
        "`for`, to say which `row` or `column` each one is in.",
    )
    return things


def test_draw_garden_fills_every_column(trial):
    weeds = from_a_loop(trial, "draw_garden(canvas)", "add_weed")
    columns = {round(weed.column) for weed in weeds}
    bare = [column for column in watch.COLUMNS if column not in columns]
    if bare:
        why = "range(21) gives every column, from 0 to 20."
        if bare[0] > max(columns):
            why = f"{STOPS}, so it takes range(21) to reach 20."
        trial.fail(f"Column {bare[0]} has no weed. {why}")


def test_draw_bubbles_fills_rows_3_to_11(trial):
    bubbles = from_a_loop(trial, "draw_bubbles(canvas)", "add_bubble")
    rows = sorted({bubble.row for bubble in bubbles})
    if len(rows) == 1:
        advice = (
            "Your bubbles are all in one row. The row comes just after `canvas`, so "
            "put the loop's variable there."
        )
    elif rows[0] != 3:
        advice = (
            f"Your bubbles start in row {rows[0]}. To start in row 3, give range two "
            "numbers, with 3 as the first."
        )
    elif rows[-1] != 11:
        advice = f"Your bubbles end in row {rows[-1]}, and must end in row 11. {STOPS}."
    else:
        advice = "Put a bubble in every row from 3 to 11, with no gaps."
    trial.compare(rows, list(range(3, 12)), advice)
    watch.require_in_sight(trial, bubbles, 9)


def test_draw_shoal_has_count_fish(trial):
    for count in [6, 3, 1]:
        fish = watch.added(trial, f"draw_shoal(canvas, {count})", "add_fish")
        advice = "Go round your loop `count` times, and add one fish each time."
        if len(fish) == 1:
            advice = f"Use range(count). The add_fish line {INSIDE}"
        trial.require(
            len(fish) == count,
            f"Here `count` holds {count}, and you drew {len(fish)} fish. {advice}",
        )


def test_draw_shoal_leaves_room(trial):
    fish = from_a_loop(trial, "draw_shoal(canvas, 6)", "add_fish")
    watch.require_in_sight(trial, fish, 6)
    for index, one in enumerate(fish):
        for other in fish[:index]:
            trial.require(
                abs(one.row - other.row) >= 1 or abs(one.column - other.column) >= 2,
                f"Two fish are squashed together, in columns {other.column} and "
                f"{one.column}. Multiply the loop's variable by 3 to spread them out.",
            )
