"""Minesweeper with no window: its rules, its positions and its command line."""

from itertools import product
from random import Random

import pytest

import minesweeper as script
from driver import run
from positions import play_all
from positions.minesweeper import play, read, show
from rules import minesweeper as rules


def after(picture, moves):
    """Return the picture and the status. Here, spaces part the rows."""
    game = read(picture.replace(" ", "\n"), Random(0))
    play_all(moves, lambda move: play(game, move))
    return show(game).replace("\n", " "), game.status


@pytest.mark.parametrize(
    "before, moves, picture, status",
    [
        # The flood stops at numbers, and goes round corners.
        ("..*.. .....", "open 1 4", "..*10 ...10", "playing"),
        ("..* ... *..", "open 0 0", "01* 12. *..", "playing"),
        # No count wraps round an edge, and a win needs no flags.
        ("*... ....", "open 1 3; open 1 0", "*100 1100", "won"),
        # The flood neither opens a flag nor passes through it.
        ("*.....", "flag 0 3; open 0 5", "*..X00", "playing"),
        ("*..X00", "flag 0 3; open 0 3", "*10000", "won"),
        # Flags protect a cell, win nothing, and do not go on open cells.
        (".*.", "flag 0 1; open 0 1", ".F.", "playing"),
        (".*.", "open 0 2; flag 0 2", ".*1", "playing"),
        # A chord needs an open number with just that many flags.
        ("F.. .2. ..*", "chord 1 1", "F.. .2. ..*", "playing"),
        ("FX. .1.", "chord 1 1", "FX. .1.", "playing"),
        ("F.. ...", "chord 1 1", "F.. ...", "playing"),
        ("F.. .1.", "chord 1 1", "F10 110", "won"),
        ("*1X", "chord 0 1", "!1X", "lost"),
        # The end is the end.
        (".*.*", "open 0 3; open 0 0; flag 0 1; open 0 1", ".*.!", "lost"),
        (".*", "open 0 0; open 0 1; flag 0 1", "1*", "won"),
    ],
)
def test_moves(before, moves, picture, status):
    assert after(before, moves) == (picture, status)


def test_one_mine_on_a_large_board_needs_no_recursion():
    game = rules.new_game(50, 50, 1, Random(1))
    rules.open_cell(game, (0, 0))
    assert (game.status, len(game.opened)) == ("won", 2499)


@pytest.mark.parametrize("mines", [1, 16, 17, 20, 21, 24])
def test_the_first_click_is_safe_and_opens_an_area_if_there_is_room(mines):
    for seed, cell in enumerate(product(range(5), repeat=2)):
        game = rules.new_game(5, 5, mines, Random(seed))
        flag = ((cell[0] + 1) % 5, cell[1])
        rules.toggle_flag(game, flag)
        rules.open_cell(game, cell)
        assert game.status != "lost" and cell in game.opened
        assert (len(game.mines), game.flags) == (mines, {flag})
        if mines < 25 - len(rules.neighbours(game, cell)):
            assert rules.mines_around(game, cell) == 0


def touching(cell, cells):
    return {c for c in cells if max(abs(c[0] - cell[0]), abs(c[1] - cell[1])) == 1}


def test_an_opening_is_the_area_that_a_slow_search_finds():
    dice = Random(2)
    for _ in range(150):
        rows, columns = dice.randint(2, 8), dice.randint(2, 8)
        cells = list(product(range(rows), range(columns)))
        game = rules.new_game(rows, columns, dice.randint(1, len(cells) // 4), dice)
        start, *flags = dice.sample(cells, 4)
        game.flags.update(flags)
        rules.open_cell(game, start)
        area, size = {start}, 0
        while len(area) > size:
            size = len(area)
            for cell in [cell for cell in area if not touching(cell, game.mines)]:
                area |= touching(cell, cells) - game.flags
        assert game.opened == area


def test_every_position_of_a_random_game_holds_together_and_reads_back():
    dice, endings = Random(3), set()
    for _ in range(150):
        rows, columns = dice.randint(2, 6), dice.randint(2, 6)
        game = rules.new_game(rows, columns, dice.randint(1, 3), dice)
        play(game, "open 0 0")
        mines = set(game.mines)
        for _ in range(20):
            move = dice.choice(["open", "open", "flag", "chord"])
            play(game, f"{move} {dice.randrange(rows)} {dice.randrange(columns)}")
            assert game.mines == mines and not game.flags & game.opened
            assert len(game.opened & mines) == (game.status == "lost")
            cleared = len(game.opened - mines) == rows * columns - len(mines)
            assert cleared == (game.status == "won")
            assert read(show(game), dice) == game
        endings.add(game.status)
    assert endings == {"playing", "won", "lost"}


@pytest.mark.parametrize(
    "flags, level",
    [
        ("", (15, 20, 50)),
        ("--level basic", (8, 10, 15)),
        ("--level hard", (20, 30, 100)),
        ("--level beginner", (9, 9, 10)),
        ("--level intermediate", (16, 16, 40)),
        ("--level Expert", (16, 30, 99)),
        ("--size 2x2 --mines 3", (2, 2, 3)),
        ("--size 300X300", (300, 300, 15000)),
        ("--mines 7", (15, 20, 7)),
    ],
)
def test_levels(flags, level):
    assert script.read_options(flags.split()).level == level


@pytest.mark.parametrize(
    "flags, board, message",
    [
        ("--size 301x5", None, "300x300"),
        ("--size 1x5", None, "2x2"),
        ("--size 5x5 --mines 25", None, "1 to 24"),
        ("--size 5x5 --mines 0", None, "1 to 24"),
        ("--level easy", None, "basic"),
        ("--level hard --mines 5", None, "not both"),
        ("--size 5x5", "..", "leave out"),
        ("--mines 1", ".*.", "no mines"),
        ("--mines 1", "0..", "no open cells"),
        ("--mines 3", "...", "1 to 2"),
        ("", "*2.", "row 0, column 1"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(flags, board, message, home):
    flags = flags.split()
    if board:
        (home / "board.txt").write_text(board)
        flags += ["--board", str(home / "board.txt")]
    with pytest.raises(ValueError, match=message):
        script.read_options(flags)


def test_a_position_with_no_mines_can_be_given_some(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text("X..\n...\n")
    done = run("minesweeper", "--board", board, "--mines", 5, "--moves", "open 1 1")
    assert done.stdout == "F**\n*5*\nstatus: won\n"


def test_a_move_off_the_board_names_the_limits():
    done = run("minesweeper", "--moves", "flag 0 0; open -1 0")
    assert (done.returncode, done.stdout) == (2, "")
    assert "move 2" in done.stderr and "0 to 14" in done.stderr
