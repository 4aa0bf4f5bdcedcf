"""The modes on top of the lessons' rules, with no window."""

from copy import deepcopy
from functools import partial
from itertools import combinations
from random import Random

import pytest

from bots import snake_player, tetris_player
from bots.snake_rival import choose_heading
from driver import run
from positions import minesweeper as mine_positions
from positions import snake_modes as positions
from positions import tetris_modern
from positions.snake import TURNS
from positions.tetris import show
from rules import minesweeper, snake, snake_duel, snake_modes
from rules import minesweeper_undo as undo
from rules import tetris_modern as modern
from rules.tetris import fits, piece_cells
from rules.tetris_timing import Handling
from views.tetris.play import Play

AIR = "....@@....\n" * 2 + "..........\n" * 18


@pytest.fixture
def printed(tmp_path):
    """Return what a game prints, on one line. In a picture, spaces part the rows."""

    def printed(game, flags, picture, moves):
        flags = flags.split()
        if picture:
            (tmp_path / "board.txt").write_text(picture.replace(" ", "\n"))
            flags += ["--board", tmp_path / "board.txt"]
        done = run(game, "--seed", 1, *flags, "--moves", moves)
        return " ".join((done.stdout + done.stderr).split())

    return printed


@pytest.mark.parametrize(
    "flags, before, moves, after",
    [
        ("--mode wrap", "..>@", "tick", "@..> status: playing"),
        ("--mode wrap", "@<..", "tick", "<..@ status: playing"),
        ("--mode wrap", ">@ .. ..", "up; tick", ".^ .. .@ status: playing"),
        ("--mode wrap", "@..>", "tick", ">@.. status: playing"),
        ("--mode wrap", "*>@", "tick", "@>> status: won score: 10"),
        ("--mode wrap", ">>v. ^.>@ ^...", "tick", ">>v. ^.>@ ^... status: lost"),
        ("--mode rocks", ">@#.", "tick", ">@#. status: lost"),
        ("--mode rocks", ">@*#.#", "tick", ">>@#*# status: playing score: 10"),
        ("--mode rocks", ">@*#", "tick", ">>@# status: won"),
        ("--mode rocks", ">@#", "", ">@# status: won"),
        ("--players 2", ">@. >&.", "tick", ".>@ .>& status: playing"),
        ("--players 2", ">@. >&.", "up 2; tick", ">@. >&. status: won"),
        ("--players 2", ">@.&<", "tick", ">@.&< status: drawn"),
        ("--players 2", ">@&<.", "tick", ">@&<. status: drawn"),
        ("--players 2", ">@>&.", "tick", ".>@>& status: playing"),
        ("--players 2", ">@>&*.", "tick", ">@>&*. status: lost"),
        (
            "--players 2",
            ">@* >&.",
            "tick; tick",
            ">>@ *>& status: won score: 10 rival: 0",
        ),
        ("--players bot", ">@. ... .>&", "tick", ".>@ ..& ..^ status: playing"),
        ("--players 2", ">@..", "", "mark it with &"),
        ("--players 2", ">@. >&.", "up 3", "right, right 2, tick"),
        ("", ">@#", "", "'#' is not a cell"),
        ("--mode maze", "", "", "invalid choice"),
    ],
)
def test_snake_positions(printed, flags, before, moves, after):
    assert after in printed("snake", flags, before, moves)


@pytest.mark.parametrize("snakes", [1, 2])
@pytest.mark.parametrize("mode", snake_modes.MODES)
def test_random_matches_keep_everything_apart_and_can_be_read_back(mode, snakes):
    meals = 0
    for seed in range(25):
        dice = Random(seed)
        rows, columns = dice.randint(3, 9), dice.randint(3, 9)
        match = positions.new_match(rows, columns, Random(seed), mode, snakes)
        rocks, first = set(match.rocks), match.games[0]
        for _ in range(80):
            for game in match.games:
                whim = dice.choice(list(TURNS.values()))
                good = choose_heading(match, game)
                snake.steer(game, whim if dice.random() < 0.1 else good)
            positions.tick(match)
            cells = [cell for game in match.games for cell in game.snake] + [*rocks]
            cells += [first.food] if first.food else []
            assert len(cells) == len(set(cells)) and match.rocks == rocks
            assert not any(snake.hits_wall(first, cell) for cell in cells)
            again = positions.read(positions.show(match), Random(0), mode, snakes)
            for game, read in zip(match.games, again.games):
                assert len(game.snake) == 2 + game.score // snake.FOOD_POINTS
                assert (read.snake, read.food) == (game.snake, game.food)
            if first.status != "playing":
                break
        meals += sum(game.score for game in match.games) // snake.FOOD_POINTS
    assert meals > 50


def test_with_walls_and_no_rocks_the_modes_play_as_the_lessons_do():
    for seed in range(50):
        game, dice = snake.new_game(4, 5, Random(seed)), Random(seed)
        match = snake_modes.Match([deepcopy(game)])
        while game.status == "playing":
            heading = dice.choice(list(TURNS.values()))
            for each in game, match.games[0]:
                snake.steer(each, heading)
            snake.step(game)
            snake_modes.step(match)
            assert vars(match.games[0]) | {"dice": 0} == vars(game) | {"dice": 0}


@pytest.mark.parametrize("snakes", [1, 2])
def test_rocks_touch_nothing_and_leave_the_start_clear(snakes):
    layouts = set()
    for seed in range(40):
        match = positions.new_match(15, 20, Random(seed), "rocks", snakes)
        rows = {0, 14} | {game.snake[0][0] for game in match.games}
        assert len(match.rocks) == 12
        assert all(row not in rows and 0 < column < 19 for row, column in match.rocks)
        for (row, column), (other_row, other_column) in combinations(match.rocks, 2):
            assert max(abs(row - other_row), abs(column - other_column)) > 1
        layouts.add(frozenset(match.rocks))
    assert len(layouts) == 40


def test_a_duel_favours_neither_snake():
    opposite = {"won": "lost", "lost": "won", "drawn": "drawn"}
    endings = set()
    for seed in range(200):
        match, dice = positions.new_match(4, 5, Random(seed), "wrap", 2), Random(seed)
        while match.games[0].status == "playing":
            for game in match.games:
                snake.steer(game, dice.choice(list(TURNS.values())))
            swapped = deepcopy(match)
            swapped.games.reverse()
            snake_duel.step(match)
            snake_duel.step(swapped)
            assert swapped.games[1].snake == match.games[0].snake
        assert snake_duel.status(swapped) == opposite[snake_duel.status(match)]
        endings.add(snake_duel.status(match))
    assert endings == set(opposite)


def test_the_bots_fill_a_wrapping_field_and_the_rival_feeds_among_rocks():
    for seed in range(3):
        match = positions.new_match(6, 6, Random(seed), "wrap", 1)
        while moves := snake_player.next_moves(match.games[0], Random(seed)):
            for move in moves:
                positions.play(match, move)
        assert match.games[0].status == "won"
        match = positions.new_match(15, 20, Random(seed), "rocks", 1)
        for _ in range(400):
            snake.steer(match.games[0], choose_heading(match, match.games[0]))
            positions.tick(match)
        assert match.games[0].score >= 200


@pytest.mark.parametrize("seed", range(3))
def test_a_sprint_ends_at_its_fortieth_line_and_the_clock_stops(printed, seed):
    game, moves = modern.new_game(20, 10, Random(seed)), []
    while game.lines < 40:
        moves += ["wait 0.5", *tetris_player.next_moves(game)]
        for move in tetris_player.next_moves(game):
            tetris_modern.play(game, move)
    flags = f"--mode sprint --seed {seed}"
    assert "status: playing" in printed("tetris", flags, "", ";".join(moves[:-1]))
    end = f"won score: {game.score} lines: {game.lines} time: {game.pieces / 2:.2f}"
    after = printed("tetris", flags, "", ";".join([*moves, "wait 9", "drop"]))
    assert after.endswith(f"{end} pace: 2.00")


@pytest.mark.parametrize(
    "flags, moves, after",
    [
        ("--mode timed", "wait 119.99; drop", "playing score: 5 lines: 0 time: 119.99"),
        (
            "--mode timed",
            "wait 60; wait 61; drop",
            "won score: 0 lines: 0 time: 120.00",
        ),
        ("--mode timed", "drop;" * 30 + "wait 200", "status: lost"),
        ("--mode sprint", "wait 500", "status: playing"),
        ("--mode timed", "wait -1", "drop, wait SECONDS"),
        ("", "wait 1", "the moves are"),
        ("", "half", "the moves are"),
    ],
    ids=range(7),
)
def test_races_under_the_classic_rules(printed, flags, moves, after):
    assert after in printed("tetris", f"--classic {flags}", "", moves)


def test_a_half_turn_is_two_turns_in_the_open_and_never_overlaps(printed):
    assert ".@@@. ..@.. status" in printed("tetris", "", "..... ..@.. .@@@.", "half")
    for seed in range(20):
        game, dice = modern.new_game(12, 6, Random(seed)), Random(seed)
        modern.move(game, 4, 0)
        twice = deepcopy(game)
        for move in "cw", "cw":
            tetris_modern.play(twice, move)
        modern.half_turn(game)
        assert piece_cells(game, game.piece) == piece_cells(twice, twice.piece)
        while game.status == "playing":
            assert fits(game, game.piece) and len(game.queue) >= 5
            moves = ["half", "half", "left", "right", "down", "down", "cw", "drop"]
            tetris_modern.play(game, dice.choice(moves))


@pytest.mark.parametrize(
    "handling, move, milliseconds, cells",
    [
        (Handling(delay=0.3), "left", 290, 1),
        (Handling(delay=0.05, repeat=0.1), "left", 160, 3),
        (Handling(delay=0.05, repeat=0), "left", 60, 4),
        (Handling(soft_drop=0.1), "down", 350, 4),
        (Handling(soft_drop=0), "down", 10, 18),
    ],
)
def test_handling_sets_how_far_a_held_key_goes(handling, move, milliseconds, cells):
    play = Play(tetris_modern.read(AIR, Random(1)), handling=handling)
    play.press(move)
    for _ in range(milliseconds // 10):
        play.pass_time(0.01, [move])
    row, column = divmod(show(play.game).index("@"), 11)
    assert (row + 4 - column, play.game.pieces) == (cells, 0)


def test_undo_goes_back_through_every_board_that_there_was():
    endings = set()
    for seed in range(60):
        game, notes = minesweeper.new_game(4, 5, 3, Random(seed)), undo.Notes()
        dice, boards = Random(seed), []
        while game.status == "playing":
            board = (mine_positions.show(game), set(notes.doubts), game.status)
            cell = dice.randrange(4), dice.randrange(5)
            name = dice.choice(["open", "chord", "mark", "mark"])
            move = partial(mine_positions.play, game, f"{name} {cell[0]} {cell[1]}")
            if name == "mark":
                move = partial(undo.next_mark, game, notes, cell)
            if undo.make(game, notes, cell, move):
                boards.append(board)
            assert not notes.doubts & (game.opened | game.flags)
        endings.add(game.status)
        for board in reversed(boards):
            undo.undo(game, notes)
            assert (mine_positions.show(game), notes.doubts, game.status) == board
        assert not notes.past and not game.mines
    assert endings == {"won", "lost"}


def test_undo_and_the_same_board_work_with_moves(printed):
    after = printed("minesweeper", "", "*..", "flag 0 2; open 0 0; undo")
    assert after == "*.X status: playing"
    opening = printed("minesweeper", "", "", "open 3 3")
    assert printed("minesweeper", "", "", "open 3 3; open 0 0; again") == opening
    assert "undo, again" in printed("minesweeper", "", "", "redo")
