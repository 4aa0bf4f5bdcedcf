"""The window that the games share, tried with Tetris in it."""

import time

import pytest

import scores
from ui import theme
from ui.grid import Grid
from ui.screens import STRIPS

LOSE = ["space"] * 30


def test_the_title_screen_shows_the_keys_and_does_not_tick(drive):
    game = drive("tetris")
    assert (game.state, game.timer_count()) == ("title", 0)
    assert {"Play", "Modern", "Space", "Drop"} <= set(game.text().split("\n"))


def test_a_real_mouse_works_the_menus(drive_real):
    game = drive_real("tetris")
    game.click_text("Modern")
    game.click_text("Play")
    assert (game.state, game.window.title.mode) == ("playing", "tetris-classic")
    game.press("Escape")
    game.click_text("Menu")
    assert game.state == "title"


def test_a_number_is_stepped_or_typed_and_refused_past_its_limit(drive):
    game = drive("tetris")
    game.press("Down", "Left", "Right", "Right")
    assert game.settings.level.value == 3
    game.press("9", "9", "Return")
    assert game.state == "title" and "from 1 to 15" in game.text()
    game.press("BackSpace", "Return")
    assert (game.state, game.view.game.first_level) == ("playing", 9)


def test_a_board_waits_for_its_first_input(drive):
    game = drive("tetris", board="@@..\n@@..\n....\n....")
    game.press("Shift_L")
    assert (game.state, game.timer_count()) == ("ready", 0)
    game.press("Right")
    assert (game.state, game.timer_count()) == ("playing", 1)


def test_losing_focus_pauses_and_lets_go_of_the_keys(drive, drive_real):
    game = drive_real("tetris")
    game.press("Return")
    game.key_down("Left")
    drive("tetris")  # another window comes to the front
    game.wait_for(lambda: game.state == "paused")
    assert not game.window.keyboard.held


def test_resuming_and_restarting_never_stack_timers(drive):
    game = drive("tetris")
    game.press("Return", *["p", "Return", "r"] * 5)
    game.window.resume()
    assert game.timer_count() == 1


def test_hammering_space_does_not_skip_the_ending(drive):
    game = drive("tetris")
    game.press("Return", *LOSE)
    assert (game.state, game.timer_count()) == ("over", 0)
    assert "Game over" in game.text()


def test_enter_skips_no_ending_for_a_player_who_drops_with_it(drive, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("ui.window.monotonic", lambda: now[0])
    game = drive("tetris", "--seed", 1)
    game.window.keymap.choose("drop", 0, "return")
    game.press(*["Return"] * 40)
    assert game.state == "over"
    now[0] = 1.0
    game.press("Return")
    assert game.state == "playing"


@pytest.mark.parametrize("name", ["snake", "minesweeper", "tetris"])
def test_a_pause_and_an_ending_leave_the_whole_board_clear(drive, name):
    board = {"snake": "*>@", "minesweeper": ".*", "tetris": "....\n" * 4}[name]
    game = drive(name, board=board)
    for keys, state in (["p"], "paused"), (["r", "Right", *LOSE], "over"):
        game.press(*keys)  # Snake's Space pauses, so an even number of them is none
        game.wait_for(lambda state=state: game.state == state)
        game.update()
        assert game.window.screens.front.winfo_y() == game.window.canvas.winfo_height()


def test_a_win_and_a_loss_differ_in_colour_and_in_sign(drive):
    game, looks = drive("minesweeper", board="*."), []
    front = game.window.screens.front
    for key in "Right", "Left":
        game.press("r", key, "space")
        (sign,) = (item for item in front.find_all() if front.type(item) == "image")
        looks += [front["background"], front.itemcget(sign, "image")]
    assert len(set(looks)) == 4


@pytest.mark.parametrize("keys", [[], ["Return"], ["Return", "p"], ["Return", *LOSE]])
def test_closing_at_any_moment_prints_nothing(drive, capfd, keys):
    game = drive("tetris")
    game.press(*keys)
    game.root.tk.call(game.root.protocol("WM_DELETE_WINDOW"))
    time.sleep(0.02)  # long enough for a forgotten timer to be due
    game.root.tk.call("update")
    assert (game.state, game.timer_count()) == ("closed", 0)
    assert capfd.readouterr() == ("", "")


def test_an_error_shows_in_the_window_and_play_can_go_on(drive):
    game = drive("tetris")
    game.press("Return")
    game.view.play.fall = lambda seconds: 1 / 0
    game.wait_for(lambda: game.state == "error")
    assert isinstance(game.errors.pop(), ZeroDivisionError)
    assert "division by zero" in game.text() and "test_frame.py, line" in game.text()
    assert game.timer_count() == 0
    game.press("Return")
    assert game.state == "playing"


@pytest.mark.parametrize("keys", [LOSE, ["r"], ["p", "m"], []])
def test_a_best_score_is_live_and_kept_however_the_game_ends(drive, keys):
    game = drive("tetris")
    game.press("Return", "space")
    played = game.view.game
    assert game.view.scene.best.words == str(played.score)
    game.press(*keys)
    game.close()
    assert scores.best("tetris-modern") == played.score > 0
    assert f"Best  {played.score}" in drive("tetris").text()
    assert scores.best("tetris-classic") is None


def test_a_worse_game_in_a_second_window_is_no_record(drive):
    game = drive("tetris")
    game.press("Return")
    scores.save("tetris-modern", 9000)
    game.press(*LOSE)
    assert "A new best" not in game.text()
    assert scores.best("tetris-modern") == 9000


@pytest.mark.parametrize(
    "flags, board",
    [(["--seed", 0], None), (["--practice"], None), ([], "......\n" * 9)],
)
def test_a_set_up_game_sets_no_record(drive, home, flags, board):
    game = drive("tetris", *flags, board=board)
    game.press("Return", "space")
    assert game.view.game.score > 0
    game.close()
    assert not list(home.iterdir())


def test_with_nowhere_to_save_the_game_plays_and_says_so(drive, home):
    for name in (".local", "gridcade"):
        (home / name).write_text("a file, where the folder should be")
    game = drive("tetris")
    game.press("Return", *LOSE)
    assert "not saved" in game.text()
    game.press("r", "space", "r")
    assert game.state == "playing" and "not saved" in game.text()


def test_a_grid_touches_only_what_changes(drive):
    game, asked = drive("tetris"), []
    grid = Grid(game.window.canvas, (2, 3), (5, 5), 10, lambda x: asked.append(x) or "")
    grid.show({(0, 0): "red", (1, 2): "red", (-1, 0): "red"})
    asked.clear()
    assert game.count_calls(lambda: grid.show({(0, 0): "red", (0, 1): "blue"})) == 2
    assert asked == ["", "blue"]
    assert [grid.cell_at(x, 5) for x in (4, 5, 34, 35)] == [None, (0, 0), (0, 2), None]


def test_text_stands_out_from_what_is_behind_it():
    def light(colour):
        parts = [((n / 255 + 0.055) / 1.055) ** 2.4 for n in bytes.fromhex(colour[1:])]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for ink in (theme.TEXT, theme.MUTED, *theme.PIECES):
        assert light(ink) / light(theme.PANEL) >= 4.5
    for pair in (theme.TEXT, theme.LINE), *STRIPS.values():
        assert max(map(light, pair)) / min(map(light, pair)) >= 4.5
