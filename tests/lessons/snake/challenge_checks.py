"""The checks of Snake's challenges. See coach/playtest/probe.py."""

import re
from itertools import pairwise
from random import Random

UP, DOWN, LEFT, RIGHT = (-1, 0), (1, 0), (0, -1), (0, 1)


def playing(probe, snake=((2, 2), (2, 1)), heading=RIGHT):
    """Return the game, under way with no bot, and with the snake on these cells."""
    probe.player.ignore("contest", "bot_move")
    probe.player.find_game()
    game = probe.player.game
    game.snake, game.heading = type(game.snake)(snake), heading
    game.status, game.food = "playing", (game.rows - 1, game.columns - 1)
    game.turns.clear()
    return game


def wait_after_tick(probe, score):
    """Return the milliseconds for which a tick waits, at this score."""
    playing(probe).score = score
    probe.player.clock.timers.clear()
    probe.run("tick(canvas, game)")
    waits = [t.wait for t in probe.player.clock.waiting().values() if "tick" in t.names]
    probe.require(waits, "`tick` sets no timer.")
    return round(waits[0] * 1000)


def challenge_1_1_a_bright_badge(probe):
    count = len(probe.colours(probe.drawn_by("draw_badge(canvas)")))
    probe.require(count >= 3, f"Your badge has {count} of the 3 colours that it needs.")


def challenge_1_2_a_striped_wall(probe):
    probe.drawn_by("draw_wall(canvas, 8, 8)")
    top = [probe.colour((-1, column)) for column in range(8)]
    left = [probe.colour((row, -1)) for row in range(8)]
    changes = [sum(a != b for a, b in pairwise(side)) for side in (top, left)]
    probe.require(max(changes) >= 2, "The wall has no stripes.")


def challenge_2_1_ten_steps_a_second(probe):
    wait = probe.code.INTERVAL
    probe.require(
        wait == 100, f"A step takes {wait} milliseconds. A second has 1000 of them."
    )


def challenge_2_2_a_longer_snake(probe):
    probe.player.find_game()
    snake = list(probe.player.game.snake)
    probe.require(len(snake) >= 5, f"The snake starts {len(snake)} cells long.")
    for (row, column), (next_row, next_column) in pairwise(snake):
        probe.require(
            abs(row - next_row) + abs(column - next_column) == 1,
            "Each cell of the snake should be next to the one before it.",
        )


def challenge_3_1_letters_steer(probe):
    for key, (down, across) in zip("wasd", [UP, LEFT, DOWN, RIGHT]):
        game = playing(probe, heading=(abs(across), abs(down)))
        probe.player.press(key)
        probe.require(
            [game.heading, *game.turns][-1] == (down, across),
            f"The {key.upper()} key does not steer the way that it should.",
        )


def challenge_3_2_a_u_turn(probe):
    for down, across in [RIGHT, DOWN]:
        game = playing(probe, [(2, 2), (2 - down, 2 - across)], (down, across))
        probe.player.press("u")
        probe.run("step(game)")
        probe.require(
            game.heading in [(across, -down), (-across, down)],
            "One step after U is pressed, the snake should have made a quarter turn.",
        )
        probe.run("step(game)")
        probe.require(
            game.heading == (-down, -across) and game.status == "playing",
            "Two steps after U is pressed, the snake should be heading back.",
        )


def challenge_4_1_a_fruit_of_your_own(probe):
    shapes = probe.drawn_by("draw_food(canvas, (2, 2))")
    count = len(shapes)
    probe.require(count >= 3, f"`draw_food` draws {count} of the 3 shapes it needs.")
    probe.require(len(probe.colours(shapes)) >= 2, "Your fruit is all one colour.")


def challenge_4_2_speeds_up(probe):
    first, later, last = (wait_after_tick(probe, score) for score in (0, 200, 10_000))
    probe.require(later < first, "At a score of 200, the snake is no quicker.")
    probe.require(last >= 20, f"At a huge score, the wait goes down to {last}.")


def colour_of_crash(probe, snake, cell):
    """Crash upwards into `cell`. Return its new colour, or "" if that is as before."""
    game = playing(probe, snake, UP)
    probe.run("draw(canvas, game)")
    before = probe.colour(cell)
    probe.run("tick(canvas, game)")
    is_marked = game.status == "lost" and probe.colour(cell) != before
    return probe.colour(cell) if is_marked else ""


def challenge_5_2_shows_the_crash(probe):
    wall = colour_of_crash(probe, [(0, 1), (1, 1)], (-1, 1))
    probe.require(wall, "After a crash into the wall, that cell looks no different.")
    body = colour_of_crash(probe, [(1, 1), (1, 2), (0, 2), (0, 1), (0, 0)], (0, 1))
    probe.require(body, "After a crash into the body, that cell looks no different.")
    probe.require(wall != body, "Give the two kinds of crash different colours.")


def challenge_6_1_space_pauses(probe):
    game = playing(probe)
    for status in ["paused", "playing"]:
        probe.player.press("space")
        probe.require(game.status == status, "Space should pause, and then play on.")
    for status in ["paused", "lost"]:
        game.status = status
        lines = probe.words(probe.drawn_by("draw_screen(canvas, game)"))
        advice = f'When the status is "{status}", no line is under the headline.'
        probe.require(len(lines) >= 2, advice)


def words_at_the_end(probe, score):
    """Crash with this score, and return the words on show, without their numbers."""
    playing(probe, [(0, 1), (1, 1)], UP).score = score
    probe.run("draw(canvas, game)")
    probe.run("tick(canvas, game)")
    return {re.sub(r"\d", "", line) for line in probe.words()}


def challenge_6_2_praises_a_record(probe):
    best, worse = words_at_the_end(probe, 90_000), words_at_the_end(probe, 20)
    probe.require(best - worse, "A best score ends with the same words as a poor one.")


def challenge_7_1_looks_before_it_leaps(probe):
    for heading, way_out, snake in [
        (LEFT, DOWN, [(1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (0, 4)]),
        (UP, RIGHT, [(0, 1), (1, 1), (1, 0), (2, 0), (3, 0), (4, 0)]),
    ]:
        game = probe.run("new_game(8, 8, dice)", dice=Random(1))
        game.snake, game.heading, game.food = type(game.snake)(snake), heading, (0, 0)
        probe.require(
            probe.run("choose_heading(game)", game=game) == way_out,
            "With the food in a corner that its body shuts off, the bot goes in.",
        )


def challenge_7_2_fills_the_field(probe):
    game = probe.run("new_game(8, 8, dice)", dice=Random(1))
    for _ in range(64 * 64):  # a whole lap for each meal
        if game.status != "playing":
            break
        probe.run("steer(game, choose_heading(game))", game=game)
        probe.run("step(game)", game=game)
    length = len(game.snake)
    probe.require(game.status == "won", f"On 8 by 8, the bot grows to {length} of 64.")
