"""The checks of Basics's challenges. See coach/playtest/probe.py."""

from collections import Counter


def said_by(probe, call):
    return " ".join(probe.words(probe.drawn_by(call))).lower()


def challenge_1_1_a_captain(probe):
    tag = said_by(probe, "draw_pet(canvas, 8, 8)")
    probe.require("captain" in tag, "The tag does not say Captain.")
    probe.require(tag.strip() != "captain", "The tag has lost your pet's name.")


def challenge_1_2_a_friend(probe):
    gaps = []
    for row, column in [(8, 8), (5, 11)]:
        fish = probe.calls_to("add_fish", f"draw_pet(canvas, {row}, {column})")
        gaps.append({(each["row"] - row, each["column"] - column) for each in fish})
    probe.require(len(gaps[0]) >= 2, "`draw_pet` draws no fish beside your pet.")
    probe.require(len(gaps[0] & gaps[1]) >= 2, "The friend does not follow your pet.")


def challenge_2_1_a_slope(probe):
    fish = probe.calls_to("add_fish", "draw_shoal(canvas, 4)")
    rows = {each["row"] for each in fish}
    probe.require(len(rows) >= 4, "Each fish of the shoal needs a row of its own.")


def challenge_2_2_more_bubbles(probe):
    bubbles = probe.calls_to("add_bubble", "draw_bubbles(canvas)")
    counts = Counter(each["column"] for each in bubbles)
    lines = [column for column, count in counts.items() if count >= 3]
    probe.require(len(lines) >= 2, "`draw_bubbles` blows only one line of bubbles.")


def challenge_3_1_too_bright(probe):
    said = [said_by(probe, f"draw_giggle(canvas, {row}, 5)") for row in (2, 3)]
    probe.require(said[0], "In row 2, your pet says nothing.")
    probe.require(said[0] != said[1], "Your pet should not say that in row 3.")


def challenge_3_2_a_blush(probe):
    colours = []  # of each shape, for a friend may be red all the time
    for column in (15, 16):
        shapes = probe.drawn_by(f"draw_pet(canvas, 8, {column})")
        colours.append([shape.options.get("fill") for shape in shapes])
    probe.require(colours[0] != colours[1], "Your pet is alike in columns 15 and 16.")


def challenge_4_1_many_giggles(probe):
    said = {said_by(probe, f"draw_giggle(canvas, 12, {n})") for n in range(21)}
    probe.require(len(said) >= 2, "Your pet says the same thing in every column.")


def challenge_4_2_the_first_flake(probe):
    probe.drawn_by("draw_flakes(canvas, [Spot(5, 5), Spot(5, 8), Spot(5, 11)])")
    first, second, third = (probe.colour((5, column)) for column in (5, 8, 11))
    probe.require(first != second == third, "Only the first flake should stand out.")
    probe.run("draw_flakes(canvas, [])")
