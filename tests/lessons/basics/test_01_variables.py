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
    advice = "One fish is hiding behind another. Give each a different row or column."
    watch.require_apart(trial, fish, 3, advice)


def colour_variable(trial, fish):
    """Return the name of the variable that gave a fish its colour, or ""."""
    for name, value in watch.variables_named_for(trial, fish).items():
        if isinstance(value, str | list | tuple) and fish.colour in value:
            return name
    return ""


def test_draw_family_uses_a_variable(trial):
    fish = watch.added(trial, "draw_family(canvas)", "add_fish")
    names = [colour_variable(trial, each) for each in fish]
    if not fish or any(name and names.count(name) >= 3 for name in names):
        return
    if "" in names:
        first = fish[names.index("")]
        watch.blame(
            trial,
            first,
            f"The fish in row {first.row}, column {first.column} does not get its "
            f'colour from a variable. Put `colour = "{first.colour}"` above your fish, '
            "just once. Then write `colour` in the brackets of each one.",
        )
    trial.fail(
        f"A family shares one variable. Write `{names[0]}` in the brackets of three "
        "fish."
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


def test_draw_pet_has_its_name_above(trial):
    places = name_tags(trial, 10, 12) & name_tags(trial, 4, 7)
    trial.require(
        any(down < 0 for down, _ in places),
        "The name must be above your pet. Rows count down, so one row higher is "
        "`row - 1`.",
    )
    trial.require(
        any(down < 0 and abs(across) <= 1 for down, across in places),
        "The name is off to one side. Give add_words the same `column` as your pet.",
    )
