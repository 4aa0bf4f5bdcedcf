"""Checks for Basics 4: feeding time."""

from pathlib import Path

from coach.course import import_file

watch = import_file(Path(__file__).with_name("watching.py"))

PLACES = [(2, 9), (8, 1), (12, 6)]


def flakes(trial, count):
    return [trial.student.Spot(row, column) for row, column in PLACES[:count]]


def test_draw_jellies_has_three_colours(trial):
    jellies = watch.added(trial, "draw_jellies(canvas)", "add_jelly")
    trial.require(jellies, "No jellyfish yet. Use add_jelly inside a `for` loop.")
    trial.require(
        watch.came_from_a_loop(jellies),
        "No line was repeated. Make a list of three colours or more, with commas "
        "between them. Put add_jelly inside a `for` loop over that list.",
    )
    count = len({jelly.colour for jelly in jellies})
    trial.require(
        count >= 3,
        f"Your jellyfish need three colours or more, and so far they have {count}. Put "
        "them in your list, and give add_jelly the loop's variable as its colour.",
    )


def test_draw_jellies_spreads_them_out(trial):
    jellies = watch.added(trial, "draw_jellies(canvas)", "add_jelly")
    trial.require(
        len({jelly.place for jelly in jellies}) >= 3,
        "Some jellyfish are in the same place. Start `column` above the loop. Give it "
        "to add_jelly, and make it 2 more inside the `for` loop.",
    )
    watch.require_in_sight(trial, jellies, 3)


def test_draw_flakes_draws_every_flake(trial):
    for count in [3, 1, 0]:
        food = flakes(trial, count)
        drawn = watch.added(trial, "draw_flakes(canvas, food)", "add_flake", food=food)
        trial.require(
            food == flakes(trial, count), "Only draw the food. Leave the list as it is."
        )
        got = sorted({flake.place for flake in drawn})
        if len(drawn) < count:
            advice = "Put add_flake inside a loop that begins `for flake in food:`."
        else:
            advice = "Draw each one at `flake.row` and `flake.column`."
        trial.compare_cells(
            [(round(row), round(column)) for row, column in got],
            PLACES[:count],
            f"Here len(food) is {count}. {advice}",
        )


def test_feed_puts_the_flake_on_the_end(trial):
    for count in [2, 0]:
        *food, flake = flakes(trial, count + 1)
        trial.run("feed(food, flake)", food=food, flake=flake)
        if "flake" in food:
            advice = watch.no_quotes("flake")
        elif [flake] in food:
            advice = "You added a list. Give append the flake, with no square brackets."
        elif flake not in food:
            advice = (
                "The flake is not in the tank's list. Use `food.append(flake)`, with "
                "its brackets. `food = ...` would make a new list, which the tank "
                "never sees."
            )
        else:
            advice = "Keep the old flakes, and put the new one after them, just once."
        trial.require(food == flakes(trial, count + 1), advice)


def after_chase(trial, count):
    """Return where a pet in row 5, column 5 gets to, with so many flakes."""
    pet, food = trial.student.Spot(5, 5), flakes(trial, count)
    try:
        trial.run("chase(pet, food)", pet=pet, food=food)
    except IndexError:
        if not count:
            trial.fail(
                "Here the list is empty, so there is no food[0]. Look at it only "
                "inside `if len(food) > 0:`."
            )
        trial.fail(
            f"Here len(food) is {count}, and you asked for an item that is not there. "
            "A list counts from 0, so the first flake is food[0]."
        )
    trial.require(
        len(food) == count,
        "Leave the list as it is. The tank takes a flake out when the pet eats it.",
    )
    trial.require(
        food == flakes(trial, count),
        "A flake has moved! The swimmer comes first: `swim_across(pet, food[0])`.",
    )
    return pet.row, pet.column


def test_chase_heads_for_the_first_flake(trial):
    for count in [3, 2, 1]:
        row, column = after_chase(trial, count)
        if (row, column) == (5, 5):
            advice = (
                f"Here len(food) is {count}, but the pet did not move. Whenever it is "
                "more than 0, use `swim_across(pet, food[0])`, and swim_up_or_down too."
            )
        elif (row, column) == (5, 6):
            advice = "The pet swims across, but not up. Use swim_up_or_down too."
        elif (row, column) == (4, 5):
            advice = "The pet swims up, but not across. Use swim_across too."
        else:
            advice = (
                "The pet must take just one step each way, towards the first flake. A "
                "list counts from 0, so that is food[0]. No loop is needed."
            )
        trial.require((row, column) == (4, 6), advice)


def test_chase_waits_when_there_is_no_food(trial):
    trial.require(
        after_chase(trial, 0) == (5, 5),
        "Here the list is empty, so chase must leave the pet where it is.",
    )
