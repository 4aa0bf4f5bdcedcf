"""Checks for Basics 1: a fish with a name."""

from pathlib import Path

from coach.course import import_file

watch = import_file(Path(__file__).with_name("watching.py"))


def test_draw_visitors_adds_a_fish(trial):
    fish = watch.added(trial, "draw_visitors(canvas)", "add_fish")
    trial.require(
        fish,
        'No fish yet. Type this inside draw_visitors: `add_fish(canvas, 2, 5, "gold")`',
    )
    watch.require_in_sight(trial, fish, 1)


def test_draw_family_has_three_fish(trial):
    try:
        fish = watch.added(trial, "draw_family(canvas)", "add_fish")
    except NameError as error:
        if error.name and trial.screen.knows_colour(error.name):
            trial.fail(f'A colour is a string, so it needs quotes: `"{error.name}"`.')
        raise
    trial.require(
        len(fish) >= 3,
        f"A family has three fish or more. So far yours has {len(fish)}. Each add_fish "
        "line draws one.",
    )
    watch.require_in_sight(trial, fish, 3)
    trial.require(
        len({each.place for each in fish}) >= 3,
        "One fish is hiding behind another. Give each a different row or column.",
    )


def has_colour_from_a_variable(trial, fish):
    for value in watch.values_named_for(trial, fish):
        if isinstance(value, str | list | tuple) and fish.colour in value:
            return True
    return False


def test_draw_family_uses_a_variable(trial):
    fish = watch.added(trial, "draw_family(canvas)", "add_fish")
    typed = [each for each in fish if not has_colour_from_a_variable(trial, each)]
    if typed and len(fish) - len(typed) < 3:
        first = typed[0]
        trial.fail(
            f"The fish in row {first.row}, column {first.column} does not get its "
            f'colour from a variable. Put `colour = "{first.colour}"` above your fish, '
            "just once. Then write `colour` in the brackets of each one."
        )


def test_draw_pet_goes_where_the_variables_say(trial):
    for row, column in [(10, 12), (4, 7)]:
        fish = watch.added(trial, f"draw_pet(canvas, {row}, {column})", "add_fish")
        trial.require(fish, "No pet yet. Use add_fish, with `row` and `column`.")
        places = [each.place for each in fish]
        if (row, column) in places:
            continue
        for name, value in [("row", row), ("column", column)]:
            trial.require(
                fish[0].variables.get(name, value) == value,
                f"`{name}` is filled in for you, and `{name} = ...` changes it. "
                "Take that line away, or move it below your fish.",
            )
        trial.require(
            (column, row) not in places,
            "The row comes first, and then the column: `canvas, row, column`.",
        )
        trial.fail(
            f"Here `row` holds {row} and `column` holds {column}, but your pet is in "
            f"row {fish[0].row}, column {fish[0].column}. Give add_fish just the two "
            "variables as its place, with no numbers."
        )


def name_tags(trial, row, column):
    """Return how far down and across from the pet each of its words are."""
    tags = watch.added(trial, f"draw_pet(canvas, {row}, {column})", "add_words")
    tags = [tag for tag in tags if str(tag.words).strip()]
    trial.require(
        tags, "Your pet has no name yet. Write one with add_words, at `row - 1`."
    )
    watch.require_in_sight(trial, tags, 1)
    return {(round(tag.row - row, 3), round(tag.column - column, 3)) for tag in tags}


def test_draw_pet_takes_its_name_along(trial):
    following = name_tags(trial, 10, 12) & name_tags(trial, 4, 7)
    trial.require(
        following,
        "When your pet moves, its name gets left behind. Make the name's place from "
        "both variables: `row - 1`, and then `column`.",
    )
    trial.require(
        following != {(0, 0)},
        "The name and the fish are in the same place. One row higher is `row - 1`.",
    )
