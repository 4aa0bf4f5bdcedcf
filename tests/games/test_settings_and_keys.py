"""What a player chooses: settings that are remembered, and keys of their own."""

import json
from pathlib import Path
from random import Random

import pytest

import scores
from rules import snake as rules
from ui import theme
from ui.menus import memory
from ui.menus.keymap import Keymap
from views.snake.art import coats
from views.tetris.settings import ACTIONS

GAMES = ["snake", "minesweeper", "tetris"]


def write_settings(game, data):
    path = Path(memory.path_of(game))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())


def go_to(game, label):
    """Work a button with the arrows and Enter alone."""
    menu = game.window.screens.menu
    labels = [row.label for row in menu.rows]
    game.press(
        *["Down"] * ((labels.index(label) - menu.chosen) % len(labels)), "Return"
    )


def test_choices_are_remembered_but_flags_outrank_them_and_are_not(drive):
    game = drive("snake", "--size", "9x9")
    game.press("Right", "Down", "Down", "Down", "Right")
    game.close()
    for flags, records in [
        ([], "snake-15x20-steady-8-wrap"),
        (["--speed", 7], "snake-15x20-steady-7-wrap"),
        (["--mode", "walls"], "snake-15x20-steady-8"),
        (["--seed", 0], "snake-15x20-steady-7"),
        (["--practice"], "snake-15x20-steady-7"),  # as a student's own rules are played
    ]:
        assert drive("snake", *flags).window.title.mode == records
    assert memory.recall("snake") == {"Speed": 8, "Mode": "wrap"}


def test_a_custom_minefield_is_remembered_with_more_mines_than_the_first_holds(drive):
    write_settings("minesweeper", {"Level": "custom", "Rows": 90, "Mines": 900})
    assert drive("minesweeper").window.title.mode == "minesweeper-90x20-900"


def test_two_windows_keep_each_others_settings(drive):
    one, other = drive("tetris"), drive("tetris")
    other.press("Right")
    one.focus()
    one.press("Down", "Right")
    assert memory.recall("tetris") == {"Rules": "classic", "First level": 2}


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\0", b'{"Rules": "cla', b"[1]", b"[" * 90_000, b"9" * 9000]
    + [{"Rules": ["classic"], "First level": 99, "Repeat rate": True, "Initials": "/"}]
    + [{"Keys": keys} for keys in (3, {"left": []}, {"left": [[]]}, {"left": ["z"]})]
    + [{"Keys": {"drop": ["escape"]}, "L piece": "#000000"}],
    ids=range(12),
)
def test_a_damaged_settings_file_costs_only_the_settings(drive, data):
    scores.save("tetris-modern", 700)
    usual = drive("tetris").window.memory.values()
    write_settings("tetris", data)
    game = drive("tetris")
    assert game.window.memory.values() == usual and "Best  700" in game.text()
    assert "tetris.json" in game.text()
    game.press("Right")
    assert memory.recall("tetris")["Rules"] == "classic"
    assert "tetris.json" not in game.text() + drive("tetris").text()


def test_one_bad_value_is_named_and_costs_no_other(drive):
    write_settings("tetris", {"Mode": "timed", "Soft drop": "fast", "Rules": "classic"})
    game = drive("tetris", "--mode", "sprint")
    assert game.window.title.mode == "tetris-classic-sprint"
    assert "The saved Soft drop in tetris.json could not be used." in game.text()
    game.press("Down")
    kept = {"Mode": "timed", "Soft drop": 33, "Rules": "classic"}
    assert memory.recall("tetris") == kept


def test_with_nowhere_to_save_a_setting_still_holds_and_the_window_says_so(drive, home):
    for name in (".local", "gridcade"):
        (home / name).write_text("a file, where the folder should be")
    game = drive("tetris")
    game.press("Right")
    assert "settings were not saved" in game.text()
    assert game.window.title.mode == "tetris-classic"


def test_handling_and_colours_are_set_by_arrows_and_reach_the_next_game(drive):
    game = drive("tetris")
    go_to(game, "Settings")
    game.press("Left", "Down", "0", "Down", "9", "9", "9", "Down", "Right", "Escape")
    game.close()
    game = drive("tetris", board="..@.\n@@@.\n....\n....\n....\n....")
    assert vars(game.view.play.handling) == {
        "delay": 0.145,
        "repeat": 0,
        "soft_drop": 0.2,
    }
    assert game.view.scene.grid.looks[0, 2] == theme.COLOURS["white"]
    game.press("Escape")
    go_to(game, "Menu")
    go_to(game, "Settings")
    game.click_text("Reset")
    assert "150 ms" in game.text() and memory.recall("tetris")["L piece"] == "pink"


def test_the_snake_and_its_sample_take_the_chosen_colour(drive):
    game = drive("snake")
    game.click_text("Settings")
    game.click_text("Green")
    front = game.window.screens.front
    assert theme.TEAL in [front.itemcget(item, "fill") for item in front.find_all()]
    game.press("Down", *["Right"] * 4)
    assert game.settings.second_colour.value == "teal"
    assert game.settings.colours() == ["teal", "orange"]
    game.press("Return", "Return")
    assert game.view.scene.body.coat.skin == theme.TEAL


def test_every_colour_that_can_be_chosen_is_readable():
    def light(colour):
        parts = [((n / 255 + 0.055) / 1.055) ** 2.4 for n in bytes.fromhex(colour[1:])]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    for name, colour in theme.COLOURS.items():
        plain, striped = coats([name, name])
        assert light(colour) / light(theme.PANEL) >= 4.5
        assert light(plain.stripe) / light(striped.stripe) >= 4.5


def test_a_real_key_is_chosen_with_a_real_mouse_and_is_remembered(drive_real, clock):
    game = drive_real("tetris")
    game.click_text("Keys")
    game.click_text("Z")
    game.press("Shift_L")
    game.click_text("Space")
    game.press("j")
    game.close()
    game = drive_real("tetris", board="@@@.\n.@..\n....\n....\n....\n....")
    first = game.view.game.piece.index
    game.press("Shift_L", "z", "space")
    assert (game.view.game.piece.index, game.view.game.pieces) == (first - 1, 0)
    game.press("j")
    assert game.view.game.pieces == 1 and "Left Shift" in game.text()


def test_a_key_held_while_shift_goes_down_is_still_let_go(drive_real):
    game = drive_real("tetris")
    game.key_down("comma")
    game.key_down("Shift_L")
    game.key_up("comma")
    game.key_up("Shift_L")
    assert not game.window.keyboard.held


def test_a_key_in_use_is_swapped_or_refused_and_escape_only_cancels(drive):
    game = drive("tetris")
    keys = game.window.keymap.keys
    go_to(game, "Keys")
    game.press("Return", "z")
    assert (keys["left"], keys["ccw"]) == (["z"], ["left"])
    assert "Turn back is now on ←" in game.text()
    game.press("Right", "Return", "p")
    assert "P is the only key for Pause" in game.text()
    game.press("Return", "Escape", "Left", "BackSpace")
    assert keys["left"] == ["z"] and "must keep one key" in game.text()
    go_to(game, "Reset")
    assert game.window.keymap.keys == Keymap(ACTIONS).keys


def test_no_run_of_choices_leaves_an_action_without_a_key_or_a_key_with_two():
    keymap, dice = Keymap(ACTIONS), Random(1)
    keys = "left up space return escape caps_lock ?? m p r b z x c a 1".split()
    for _ in range(3000):
        name, slot = dice.choice(ACTIONS).name, dice.randrange(2)
        try:
            if dice.random() < 0.2:
                keymap.clear(name, slot)
            else:
                keymap.choose(name, slot, key := dice.choice(keys))
                assert keymap.action(key) == name
        except ValueError:
            pass
        used = [key for chosen in keymap.keys.values() for key in chosen]
        assert all(1 <= len(chosen) <= 2 for chosen in keymap.keys.values())
        assert len(used) == len(set(used)) and not {"escape", "??"} & set(used)


@pytest.mark.parametrize("name", GAMES)
def test_the_menus_work_when_their_keys_have_all_been_given_away(drive, clock, name):
    game = drive(name)
    keymap = game.window.keymap
    keymap.keys |= {
        "restart": ["return", "up"],
        "bot": ["down", "space"],
        "pause": ["m"],
    }
    go_to(game, "Play")
    game.press("Escape")
    go_to(game, "Menu")
    go_to(game, "Keys")
    go_to(game, "Reset")
    assert keymap.keys["restart"] == ["r"] and not game.window.watch.on


def test_a_snake_steers_by_the_players_own_keys(drive, clock):
    write_settings("snake", {"Keys": {"up": ["i"], "left 2": ["j"]}})
    game = drive("snake")
    game.press("Return", "Up", "i", "a", "j")
    assert game.view.game.turns == [rules.UP, rules.LEFT]


@pytest.mark.parametrize("name", GAMES)
def test_every_screen_stays_inside_the_smallest_window_with_long_keys(drive, name):
    game = drive(name)
    for number, keys in enumerate(game.window.keymap.keys.values()):
        keys[:] = [f"backspace_{number}", f"semicolon_{number}"]
    game.resize(450, 330)
    game.focus()
    for page in "Settings", "Keys":
        go_to(game, page)
        for _ in range(2):  # the page, and then the title screen
            game.update()
            for canvas in game.canvases()[1:]:
                left, top, right, bottom = canvas.bbox("all")
                assert left >= 0 and right <= 450 and top >= 0
                assert bottom <= canvas.winfo_height()
            if game.state != "title":
                game.press("Escape")
