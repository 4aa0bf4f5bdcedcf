"""The students' own games, played in a real window with real keys."""

import os
import shutil
import subprocess
import sys
import time
import tkinter as tk
from random import Random
from types import SimpleNamespace

import pytest

import display
from coach.course import import_file, lessons

REPEATS = 6  # presses that the X server must send while a key is held


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=20)


def wait_for(root, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        root.update()
        time.sleep(0.001)


@pytest.fixture
def opened(screen, monkeypatch):
    """Return a way to open a stage. It gives the variables of its `main`."""
    if not shutil.which("xdotool") or not os.environ.get(display.PRIVATE):
        pytest.skip("real keys need xdotool and Xvfb")
    names, errors = {}, []

    def open_stage(game, number, **changes):
        stage = import_file(lessons(game)[number - 1].stage_file)
        vars(stage).update(changes)
        stage.main()
        root = names["canvas"].winfo_toplevel()
        root.bindtags(("Finger", *root.bindtags()))  # which hears a key before the game
        root.update()
        root.focus_force()
        wait_for(root, root.focus_get)
        return SimpleNamespace(**names, stage=stage, root=root)

    def wait_for_the_player(_):
        names.update(sys._getframe(1).f_locals)

    monkeypatch.setattr(tk.Misc, "mainloop", wait_for_the_player)
    monkeypatch.setattr(tk.Tk, "report_callback_exception", lambda *e: errors.append(e))
    yield open_stage
    names["canvas"].tk.eval("foreach timer [after info] {after cancel $timer}")
    names["canvas"].winfo_toplevel().destroy()
    names.clear()
    assert not errors


@pytest.fixture
def tetris(opened):
    """Return the finished Tetris, with an L in a wide well and no gravity."""
    play = opened("tetris", 8, interval=lambda game: 10**6, COLUMNS=40)
    play.game.piece = play.stage.Piece(0, 0, 20)
    return play


def hold(play, key, presses=REPEATS):
    """Hold a key down until the game has had so many presses, and let it go."""
    heard = []

    def hear(event):
        """On a busy machine many more come before the key is up. They stop here."""
        heard.append(event)
        return "break" if len(heard) > presses else None

    play.root.bind_class("Finger", "<Key>", hear)
    xdotool("keydown", key)
    try:
        wait_for(play.root, lambda: len(heard) >= presses)
    finally:
        xdotool("keyup", key)
    settle(play)
    play.root.unbind_class("Finger", "<Key>")


def tap(play, key):
    xdotool("key", key)
    settle(play)


def settle(play):
    play.root.winfo_pointerxy()  # a round trip, so the release has arrived
    play.root.update()
    waited = []
    play.root.after(30, waited.append, "as no finger is quicker")
    wait_for(play.root, lambda: waited)


def test_holding_space_drops_one_piece_and_pressing_again_drops_another(tetris):
    hold(tetris, "space")
    assert tetris.game.pieces == 1
    tap(tetris, "space")
    assert tetris.game.pieces == 2


def test_holding_up_turns_once(tetris):
    turned, turn = [], tetris.stage.turn
    tetris.stage.turn = lambda *given: turned.append(turn(*given))
    hold(tetris, "Up")
    assert (len(turned), tetris.game.piece.index) == (1, 1)


@pytest.mark.parametrize("key", ["Left", "Right", "Down"])
def test_a_held_arrow_keeps_moving(tetris, key):
    hold(tetris, key, 3)
    assert tetris.game.piece.row + abs(tetris.game.piece.column - 20) == 3


def test_a_key_that_repeats_with_no_releases_acts_once(tetris):
    """That is how Windows sends a held key. Leaving the window loses its release."""
    for event in ["<space>"] * 5 + ["<FocusOut>", "<FocusIn>"] + ["<space>"] * 5:
        tetris.root.event_generate(event)
    assert tetris.game.pieces == 2


def test_the_snake_bot_steers_at_every_step_until_b_stops_it(opened):
    play = opened("snake", 7, INTERVAL=1, CONTEST_GAMES=0, Random=lambda: Random(1))
    tap(play, "Return")
    wait_for(play.root, lambda: play.game.score >= 50)
    tap(play, "b")
    wait_for(play.root, lambda: play.game.status == "lost")
    games = []
    play.stage.choose_heading = games.append
    tap(play, "Return")
    wait_for(play.root, lambda: play.game.status == "lost")
    assert (games, play.game.snake[0][1]) == ([], play.game.columns - 1)


@pytest.mark.parametrize("cell", [(2, 2), (2, 3), (0, 0)])
def test_the_food_is_an_apple_on_either_colour_and_in_a_corner(opened, cell):
    play = opened("snake", 6, LEAF_COLOUR="olive")
    play.game.food = cell
    play.stage.draw(play.canvas, play.game)
    fills = [play.canvas.itemcget(item, "fill") for item in play.canvas.find_all()]
    assert fills.count("olive") == 1
