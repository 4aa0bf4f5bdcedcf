"""The Snake bots: the lesson's search and the finished player."""

from copy import deepcopy
from random import Random

import pytest

from bots import snake as heart
from bots import snake_rocks
from bots.snake_player import circuit, next_moves, room_after
from positions import snake as position
from positions import snake_modes
from rules import snake as rules


def finish(game):
    whims = Random(0)
    for _ in range(20_000):
        for move in next_moves(game, whims):
            position.play(game, move)
        if game.status != "playing":
            break
    return game.status


def test_the_search_takes_the_shorter_way_round_the_body():
    game = position.read(".....\n*>@..\n.^...\n.^...", Random(0))
    steps = 0
    while game.score == 0 and steps < 20:
        rules.steer(game, heart.choose_heading(game))
        rules.step(game)
        steps += 1
    assert steps == 4


def test_the_search_knows_that_a_short_snake_cannot_reverse():
    game = position.read("*>@.\n....", Random(0))
    assert heart.choose_heading(game) == rules.DOWN


def test_with_the_food_cut_off_the_search_stays_alive():
    game = position.read("*v<<\nv<.^\n>>@^", Random(0))
    assert heart.choose_heading(game) == rules.UP


@pytest.mark.parametrize("rows", range(2, 10))
def test_a_circuit_visits_every_cell_by_single_steps(rows):
    for columns in range(2, 10):
        places = circuit(rows, columns)
        length = rows * columns // 2 * 2
        assert len(places) == rows * columns
        assert set(places.values()) == set(range(length))
        for cell, place in places.items():
            for other in places:
                if places[other] == (place + 1) % length:
                    assert abs(cell[0] - other[0]) + abs(cell[1] - other[1]) == 1


@pytest.mark.parametrize(
    "size", [(2, 2), (2, 5), (3, 3), (3, 9), (5, 4), (4, 7), (7, 5), (8, 8), (9, 9)]
)
def test_the_player_fills_the_field(size):
    for seed in range(10):
        assert finish(rules.new_game(*size, Random(seed))) == "won"


def test_the_player_takes_over_a_tangled_snake_that_can_reach_its_tail():
    taken = 0
    for seed in range(20):
        game = rules.new_game(7, 8, Random(seed))
        while game.status == "playing" and len(game.snake) < 16:
            rules.steer(game, heart.choose_heading(game))
            rules.step(game)
        rooms = [room_after(game, way) for way in heart.safe_headings(game)]
        if game.status == "playing" and 7 * 8 in rooms:
            assert finish(game) == "won"
            taken += 1
    assert taken > 10


@pytest.mark.parametrize(
    "picture, status", [(">>@*", "won"), ("@*\n..", "won"), ("*>@", "lost")]
)
def test_the_player_copes_with_odd_positions(picture, status):
    game = position.read(picture, Random(0))
    assert finish(game) == status
    assert next_moves(game) == []


def test_the_player_lets_waiting_turns_go_first():
    game = rules.new_game(6, 6, Random(0))
    rules.steer(game, rules.UP)
    assert next_moves(game) == ["tick"]


def test_the_player_needs_no_dice_and_changes_nothing():
    game = rules.new_game(5, 6, Random(1))
    while game.status == "playing":
        seen = deepcopy(game)
        seen.dice = None
        before = deepcopy(seen)
        for move in next_moves(seen, Random(0)):
            position.play(game, move)
        assert seen == before
    assert game.status == "won"


def play_among_rocks(match):
    """Play to the end, and return the longest that the snake went without food."""
    game, whims = match.games[0], Random(0)
    hunger = longest = 0
    while game.status == "playing" and hunger < 2000:
        score = game.score
        rules.steer(game, snake_rocks.choose_heading(game, match.rocks, hunger, whims))
        snake_modes.tick(match)
        hunger = 0 if game.score > score else hunger + 1
        longest = max(longest, hunger)
    assert game.status != "playing"
    return longest


def test_among_rocks_the_bot_nearly_fills_the_field_and_crashes_only_when_starved():
    shares = []
    for seed in range(8):
        match = snake_modes.new_match(7, 8, Random(seed), "rocks", 1)
        cells, game = 7 * 8 - len(match.rocks), match.games[0]
        hunger = play_among_rocks(match)
        assert match.rocks
        assert game.status == "won" or hunger > snake_rocks.PATIENCE * cells
        shares.append(len(game.snake) / cells)
    assert sum(shares) / len(shares) > 0.9


@pytest.mark.parametrize(
    "picture, status", [("@..\n.#.\n*..", "won"), (">@#\n##*", "lost")]
)
def test_among_rocks_the_bot_copes_with_odd_positions(picture, status):
    match = snake_modes.read(picture, Random(0), "rocks", 1)
    play_among_rocks(match)
    assert match.games[0].status == status
