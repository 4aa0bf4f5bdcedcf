"""The classic rules and Tetris positions. A picture's rows are parted by spaces."""

from random import Random

import pytest

from positions import play_all
from positions import tetris as positions
from rules import tetris as rules

SHAPES = rules.make_table(rules.built_in_groups())


def played(picture, moves=""):
    game = positions.read(picture.replace(" ", "\n"), Random(1))
    play_all(moves, lambda move: positions.play(game, move))
    return game


def shown(game):
    return positions.show(game).replace("\n", " ")


@pytest.mark.parametrize(
    "before, moves, after",
    [
        (".@@. .@@.", "left; left; left", "@@.. @@.."),
        (".@@. .@@.", "right; right", "..@@ ..@@"),
        ("X@@. .@@.", "left", "X@@. .@@."),
        ("@@@. .@.. ....", "cw", ".@.. @@.. .@.."),
        ("@@@. .@.. ....", "ccw", "@... @@.. @..."),
        ("...@ ..@@ ...@", "cw; ccw; ccw", "...@ ..@@ ...@"),
        ("@@@@ .... ....", "cw", "@@@@ .... ...."),
        ("@@.. @@.. ....", "down", ".... @@.. @@.."),
    ],
)
def test_moves(before, moves, after):
    assert shown(played(before, moves)) == after


@pytest.mark.parametrize("full, score", [(0, 5), (1, 15), (2, 25), (3, 45), (4, 85)])
def test_adjacent_rows_all_go_and_score(full, score):
    rows = ["XXXX.@"] * (4 - full) + ["XXXXX@"] * full
    game = played("...... " * 4 + " ".join(rows), "drop")
    assert (game.lines, game.score) == (full, score)
    assert shown(game).split()[4:] == ["......"] * full + ["XXXX.X"] * (4 - full)


def test_rows_apart_both_go():
    game = played("..... " * 4 + "XXXX@ X...@ XXXX@ .X..@", "drop")
    assert shown(game).endswith("..... ..... X...X .X..X")


def test_a_blocked_move_does_not_lock_the_piece():
    game = played("@@.. @@.. .... ....", "left; down; left")
    assert (game.pieces, shown(game)) == (0, ".... @@.. @@.. ....")


def test_moves_after_the_end_do_nothing():
    game = played("@@.. @@.. XXX.", "drop; right; drop; cw")
    assert (game.status, game.pieces, shown(game)) == ("lost", 1, "XX.. XX.. XXX.")


def test_the_interval_shrinks_to_80():
    game, intervals = played("@@ @@"), []
    for game.pieces in (0, 1, 209, 210, 5000):
        intervals.append(rules.interval(game))
    assert intervals == [500, 498, 82, 80, 80]


def test_each_of_19_shapes_is_the_last_turned_clockwise_and_packed():
    assert len(SHAPES) == 19
    for shape in SHAPES:
        turned = [(column, -row) for row, column in rules.mask_cells(shape.mask, 0, 0)]
        top, left = map(min, zip(*turned))
        packed = sorted((row - top, column - left) for row, column in turned)
        assert rules.mask_cells(SHAPES[shape.next_index].mask, 0, 0) == packed


@pytest.mark.parametrize("seed", range(10))
def test_random_play_keeps_every_block_and_reads_back(seed):
    dice = Random(seed)
    game = rules.new_game(14, 4 + seed % 3, SHAPES, dice)
    while game.status == "playing":
        picture = positions.show(game)
        assert picture.count("@") == 4
        assert picture.count("X") == 4 * game.pieces - game.well.columns * game.lines
        assert positions.read(picture, dice).piece == game.piece
        positions.play(game, dice.choice(list(positions.MOVES)))


@pytest.mark.parametrize(
    "picture, message",
    [
        ("", "line 1: there is no picture"),
        (".... ...", r"line 2 \(row 1\): 3 cells"),
        (".... ..?.", r"line 2 \(row 1, column 2\)"),
        (".... .@@@", "row 1, column 1: the @ cells do not make a piece"),
        ("." * 301, "the limit is 300x300"),
        (". " * 301, "line 301: the limit"),
    ],
)
def test_a_bad_picture_names_the_place(picture, message):
    with pytest.raises(ValueError, match=message):
        played(picture)
