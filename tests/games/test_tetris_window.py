"""Tetris in a real window, some of it with real keys."""

import subprocess
import sys
from copy import copy
from random import Random

import pytest

from driver import GAMES
from positions.tetris import show
from views.tetris.blocks import GHOST, WHITE

T = "....@.....\n...@@@....\n" + "..........\n" * 18


def rows(picture):
    return picture.replace(" ", "\n")


def on_canvas(game):
    """Return the well as its Canvas items show it, with a ghost as `g`."""
    scene = game.view.scene
    blocks = scene.grid.picture.__self__
    looks = {str(picture): look for look, picture in blocks.pictures.items()}
    lines = [""] * scene.grid.rows
    for (row, _), item in scene.grid.items.items():
        look = looks.get(scene.canvas.itemcget(item, "image"))
        lines[row] += "." if not look else "g" if look.startswith(GHOST) else "X"
    return "\n".join(lines)


def freeze(game):
    """Stop gravity, so that a slow machine gives the same picture."""
    game.view.play.fall = lambda seconds: None


@pytest.mark.parametrize(
    "flags, before, keys, after",
    [
        ([], ".@@. .@@. ....", "Left Left Left", "@@.. @@.. ...."),
        ([], "...@ ..@@ ...@", "z", ".... .@@@ ..@."),
        ([], "X@XX X@XX X@XX X@XX X.XX", "z", "X@XX X@XX X@XX X@XX X.XX"),
        (["--classic"], "@@@. .@.. ....", "Up Right", "..@. .@@. ..@."),
        (["--classic"], "...@ ..@@ ...@", "x z c", "...@ ..@@ ...@"),
    ],
)
def test_real_keys_move_the_piece(drive_real, flags, before, keys, after):
    game = drive_real("tetris", *flags, board=rows(before))
    freeze(game)
    game.press(*keys.split())
    assert show(game.view.game) == rows(after)
    assert on_canvas(game).replace("g", ".") == rows(after).replace("@", "X")


def test_a_real_drop_clears_three_rows(drive_real):
    board = rows("....@ " * 4 + "..... X.... XXXX. XXXX. XXXX.")
    game = drive_real("tetris", "--classic", board=board)
    freeze(game)
    game.press("space")
    game.wait_for(lambda: not game.view.play.flash)
    assert on_canvas(game).endswith(rows("..... ..... ..... X...X"))
    assert {"45", "3"} <= set(game.text().split("\n"))


def test_full_rows_flash_white(drive):
    game = drive("tetris", board=rows("...... " * 4 + "....@@ XXXX@@"))
    game.press("space")
    looks = game.view.scene.grid.looks
    assert [cell for cell in sorted(looks) if looks[cell] == WHITE] == [
        (5, column) for column in range(6)
    ]


def test_the_words_for_a_clear_go_when_the_game_stops(drive):
    game = drive("tetris", board=rows("...... " * 4 + "....@@ XXXX@@"))
    game.press("space")
    assert "Single" in game.text()
    game.press("p")
    assert "Single" not in game.text() and "+100" not in game.text()
    game.press("p", *["space"] * 9)
    game.wait_for(lambda: game.state == "over")
    assert "Single" not in game.text() and "+100" not in game.text()


@pytest.mark.parametrize("key, turns, pieces", [("Up", 1, 0), ("space", 0, 1)])
def test_a_held_turn_or_drop_acts_once(drive_real, key, turns, pieces):
    game = drive_real("tetris", board=T)
    freeze(game)
    presses, moves, make = [], [], game.view.play.make
    game.root.bind("<KeyPress>", presses.append, add=True)
    game.view.play.make = lambda move: (moves.append(move), make(move))
    game.key_down(key)
    game.wait_for(lambda: len(presses) > 4)  # the X server is repeating it
    assert (moves.count("cw"), game.view.game.pieces) == (turns, pieces)


def test_a_held_arrow_slides_on_past_a_turn_and_stops_when_let_go(drive_real):
    game = drive_real("tetris", board=T)
    freeze(game)
    game.key_down("Left")
    game.press("x")  # the system now stops repeating Left
    game.wait_for(lambda: "\n@" in show(game.view.game))
    game.key_up("Left")
    game.press("Right")
    game.run_for(0.25)
    assert "\n@" not in show(game.view.game)


def test_caps_lock_leaves_the_letters_working(drive_real):
    game = drive_real("tetris", board=T)
    first, names = game.view.game.piece.index, []
    game.root.bind("<KeyPress>", lambda event: names.append(event.keysym), add=True)
    game.press("Caps_Lock", "x", "x", "z", "p", "Caps_Lock")
    assert "X" in names
    assert (game.view.game.piece.index, game.state) == (first + 1, "paused")


def test_nothing_moves_while_paused(drive_real):
    game = drive_real("tetris", board=T)
    game.press("Left", "p")
    before = copy(game.view.game.piece), game.window.clock.now()
    game.press("Left", "Right", "x", "c")
    game.run_for(0.1)
    assert (game.view.game.piece, game.window.clock.now()) == before
    assert (game.state, game.timer_count()) == ("paused", 0)
    game.press("p")
    game.wait_for(lambda: game.view.game.piece.row > before[0].row)


def test_a_restart_leaves_nothing_of_the_last_game(drive):
    game = drive("tetris", "--seed", 4)
    game.press("Return")
    fresh = on_canvas(game), game.text(), game.item_count()
    assert fresh[0].count("g") == fresh[0].count("X") == 4
    for keys in (["c", "space", "Left"], ["space", "p"], ["space"] * 30):
        game.press(*keys, "r")
        assert (on_canvas(game), game.text(), game.item_count()) == fresh
        assert (game.state, game.timer_count()) == ("playing", 1)


def test_a_move_touches_only_the_cells_that_change(drive):
    game = drive("tetris", board=T)
    game.press("Left")
    assert game.count_calls(lambda: game.press("Right")) == 8
    assert game.count_calls(game.view.draw) == 0


def test_the_well_grows_with_the_window_and_stays_in_it(drive):
    game, sizes = drive("tetris", board=T), []
    for width, height in [(450, 330), (1366, 700), (1900, 1050), (500, 1000)]:
        game.resize(width, height)
        left, top, right, bottom = game.window.canvas.bbox("all")
        assert left >= 0 and top >= 0
        assert right <= width and bottom <= game.window.screens.height
        assert on_canvas(game).startswith(T[:22].replace("@", "X"))
        sizes.append(game.view.scene.grid.size)
    assert sizes[0] < sizes[1] < sizes[2]


@pytest.mark.parametrize("flags", [[], ["--classic"]])
def test_random_input_piles_nothing_up(drive, flags):
    game, dice = drive("tetris", "--seed", 1, *flags), Random(1)
    keys = "Left Right Up Down space z c Return".split() * 6 + ["p", "r", "m"]
    counts = {}
    for _ in range(750):
        game.press(dice.choice(keys))
        if dice.random() < 0.01:
            game.lose_focus()
        if dice.random() < 0.005:
            game.resize(dice.randint(450, 900), dice.randint(330, 700))
        game.update()
        assert game.timer_count() == (game.state == "playing")
        if game.state == "playing":
            caps = str(game.window.screens.footer.drawn[0])  # the menus change them
            chosen = game.settings.rules.value, game.settings.mode.value, caps
            assert counts.setdefault(chosen, game.item_count()) == game.item_count()
            if not game.view.play.flash:
                picture = show(game.view.game).replace("@", "X")
                assert on_canvas(game).replace("g", ".") == picture
    assert counts
    assert len(game.root.image_names()) < 50


def test_the_game_plays_by_whichever_file_stands_in_for_the_rules():
    program = """
import runpy, sys
sys.path.insert(0, sys.argv[1])
import rules.tetris
rules.tetris.add_score = lambda game, cleared: setattr(game, "score", 77)
sys.argv[1:] = ["--classic", "--moves", "drop"]
runpy.run_path(sys.path[0] + "/tetris.py", run_name="__main__")
"""
    printed = subprocess.check_output([sys.executable, "-c", program, GAMES], text=True)
    assert "score: 77" in printed
