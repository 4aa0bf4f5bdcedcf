"""Checks for Basics 3: teach it to swim."""

from pathlib import Path

from coach.course import import_file

watch = import_file(Path(__file__).with_name("watching.py"))


def said_in(trial, row, column=10):
    things = watch.added(trial, f"draw_giggle(canvas, {row}, {column})", "add_words")
    return [thing for thing in things if str(thing.words).strip()]


def test_draw_giggle_speaks_in_deep_rows(trial):
    for row in [12, 10, 11, 13, 14]:
        words = said_in(trial, row)
        trial.require(
            words,
            f"Here `row` holds {row}, which is more than 9, but your pet says nothing. "
            "`row > 9` asks if row is more than 9. Put add_words under that `if`.",
        )
        watch.require_in_sight(trial, words, 1)


def test_draw_giggle_does_not_giggle_higher_up(trial):
    giggle = {str(thing.words) for thing in said_in(trial, 10)}
    for row in [3, 9, 8, 0]:
        trial.require(
            giggle - {str(thing.words) for thing in said_in(trial, row)},
            f"Your pet giggles in row {row} too, but {row} is not more than 9. Ask "
            "`if row > 9:`, and put add_words under it, four spaces further in.",
        )


def test_draw_giggle_speaks_above_the_name(trial):
    for row, column in [(10, 4), (14, 15)]:
        words = said_in(trial, row, column)
        trial.require(
            any(row - 4 <= each.row <= row - 2 for each in words),
            "The words go just above your pet's name, wherever it swims. Write them at "
            "`row - 2`.",
        )
        trial.require(
            any(abs(each.column - column) <= 2 for each in words),
            "The words must go along with your pet. Give add_words its `column`.",
        )


def lamps_in(trial, column, pet_column):
    """Return the colours of the lamps that one call draws. The last is on top."""
    call = f"draw_lamp(canvas, {column}, {pet_column})"
    lamps = watch.added(trial, call, "add_lamp")
    which = "the bright one, under `if`"
    if column != pet_column:
        which = "a dim one, under `else`"
    trial.require(
        lamps,
        f"Here `column` holds {column} and `pet_column` holds {pet_column}, and no "
        f"lamp was drawn. Use add_lamp for {which}.",
    )
    trial.require(
        all(lamp.column == column for lamp in lamps),
        f"This lamp belongs in column {column}. Give add_lamp the variable `column`.",
    )
    return [trial.screen.canvas.winfo_rgb(lamp.colour) for lamp in lamps]


def test_draw_lamp_lights_only_the_one_above_the_pet(trial):
    for pet_column in [10, 4]:
        above = lamps_in(trial, pet_column, pet_column)
        advice = "Ask `if column == pet_column:`, and use another colour under `else`."
        if len(set(above)) > 1:
            advice = (
                "Above the pet, one lamp is drawn over another. Put the dim one under "
                "`else`, so that only one of them is drawn."
            )
        for column in [0, pet_column - 1, pet_column + 1, 20]:
            trial.require(
                lamps_in(trial, column, pet_column)[-1] != above[-1],
                f"The lamp in column {column} looks the same as the one above the pet, "
                f"in column {pet_column}. {advice}",
            )


def test_draw_lamp_is_bright_above_the_pet(trial):
    above, beside = lamps_in(trial, 10, 10)[-1], lamps_in(trial, 9, 10)[-1]
    trial.require(
        max(above) >= max(beside) or sum(above) >= sum(beside),
        "The lamp above the pet is dimmer than the others. When `column == "
        'pet_column`, use a bright colour, such as "yellow".',
    )


def expect_stroke(trial, task, part, start, target):
    """Fail unless one part of the pet, its row or its column, gets 1 nearer."""
    expect_stroke_from(trial, task, part, start, target, aside=0)
    expect_stroke_from(trial, task, part, start, target, aside=14)


def expect_stroke_from(trial, task, part, start, target, aside):
    """`aside` is the pet's other number, which must make no difference."""
    other = "row" if part == "column" else "column"
    pet = trial.student.Spot(**{part: start, other: aside})
    goal = trial.student.Spot(**{part: target, other: 14 - aside})
    trial.run(f"{task}(pet, goal)", pet=pet, goal=goal)
    here = f"Here pet.{part} is {start} and goal.{part} is {target}."
    trial.require(
        (getattr(goal, part), getattr(goal, other)) == (target, 14 - aside),
        f"You moved the goal. The name on the left of = is the one that changes, so "
        f"that must be pet.{part}.",
    )
    trial.require(
        getattr(pet, other) == aside,
        f"You changed pet.{other}. Change only pet.{part}.",
    )
    got = getattr(pet, part)
    if start == target:
        advice = (
            f"The pet has arrived, so it must stay still. Move it only if pet.{part} "
            f"is less than goal.{part}, or more."
        )
        trial.compare(got, start, f"{here} {advice}")
        return
    step, sign, question = (1, "+", "<") if start < target else (-1, "-", ">")
    line = f"`pet.{part} = pet.{part} {sign} 1`"
    if got == start:
        advice = (
            f"The pet did not move. Ask if `pet.{part} {question} goal.{part}`. Under "
            f"that, do the sum and keep the answer: {line}."
        )
    elif got == start - step:
        advice = (
            f"The pet swam the wrong way. When `pet.{part} {question} goal.{part}`, it "
            f"needs {line}."
        )
    else:
        advice = f"The pet must move by just 1: {line}."
    trial.compare(got, start + step, f"{here} {advice}")


def test_swim_across_goes_right(trial):
    expect_stroke(trial, "swim_across", "column", 4, 9)
    expect_stroke(trial, "swim_across", "column", 12, 13)


def test_swim_across_goes_left(trial):
    expect_stroke(trial, "swim_across", "column", 9, 4)
    expect_stroke(trial, "swim_across", "column", 1, 0)


def test_swim_across_stops_at_the_goal(trial):
    expect_stroke(trial, "swim_across", "column", 5, 5)


def test_swim_up_or_down_goes_down(trial):
    expect_stroke(trial, "swim_up_or_down", "row", 4, 9)
    expect_stroke(trial, "swim_up_or_down", "row", 12, 13)


def test_swim_up_or_down_goes_up(trial):
    expect_stroke(trial, "swim_up_or_down", "row", 9, 4)
    expect_stroke(trial, "swim_up_or_down", "row", 1, 0)


def test_swim_up_or_down_stops_at_the_goal(trial):
    expect_stroke(trial, "swim_up_or_down", "row", 5, 5)
