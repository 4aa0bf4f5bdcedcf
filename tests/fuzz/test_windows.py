"""Short seeded runs of random input. tests/fuzz/long_run.py is the long one.

Each run is played twice. The first fills the caches, so
 whatever the second adds is a leak.
"""

import tkinter as tk

import pytest

from bots import minesweeper_no_guess
from coach.course import GAMES, lessons
from fuzz.session import opened
from fuzz.subjects import FLAGS, FinishedGame, Stage
from views.snake.view import SnakeView

pytestmark = pytest.mark.usefixtures("screen")

INPUTS = 1000
NOISE = 150  # objects: two games at different moments do not hold just the same
EVERY_GAME = {"title", "playing", "paused", "over", "watching", "game lost"}
EVERY_GAME |= {"settings", "keys", "own keys"}
SIGHTS = {
    "snake": {"ready", "closing", "pace: rising", "field: small"},
    "minesweeper": {"game flags", "scrolled", "hint", "board: no guessing"},
    "tetris": {"game lines", "rules: classic", "rules: modern"},
}
SIGHTS["snake"] |= {"mode: wrap", "mode: rocks", "players: 2", "players: bot"}
SIGHTS["minesweeper"] |= {"question mark", "No record: you used undo."}
SIGHTS["minesweeper"] |= {"No record: a repeated board."}
SIGHTS["tetris"] |= {"mode: sprint", "mode: timed", "initials"}


def fuzz(session, inputs):
    session.play(inputs, seed=1)
    growth = session.growth(inputs, seed=1)
    assert growth["images"] <= 0, "images piled up"
    assert growth["commands"] <= 0, "commands piled up"
    assert growth["objects"] < NOISE, "objects piled up"


@pytest.mark.parametrize("game", GAMES)
def test_a_game_takes_any_input_and_nothing_piles_up(game):
    with opened(FinishedGame, game) as session:
        fuzz(session, INPUTS)
        # Seeds follow on until every screen has been seen, whatever the menus hold.
        wanted = EVERY_GAME | SIGHTS[game]
        for seed in range(2, 12):
            if wanted <= session.seen.keys():
                break
            session.play(INPUTS // 2, seed)
        assert wanted - session.seen.keys() == set()


@pytest.mark.parametrize("game", ["snake", "minesweeper"])
def test_the_good_player_wins_a_small_game(game, monkeypatch):
    monkeypatch.setitem(FLAGS, game, ["--size", "2x4"])
    monkeypatch.setattr(minesweeper_no_guess, "EFFORT", 1000)  # to refuse sooner
    with opened(FinishedGame, game) as session:
        hands = session.hands
        hands.tap = hands.wait = hands.work_menu = hands.play_well
        # These three would soon choose another field, or hand the game to the bot.
        hands.change_mode = hands.choose = hands.hold = hands.play_well
        session.play(INPUTS // 2, seed=1)
        assert session.seen["game won"]


@pytest.mark.parametrize(
    "lesson",
    [lesson for game in GAMES for lesson in lessons(game)],
    ids=lambda lesson: f"{lesson.game}-{lesson.stem}",
)
def test_a_stage_takes_any_input_and_nothing_piles_up(lesson):
    with opened(Stage, lesson) as session:
        fuzz(session, 200)


LEAKS = {
    "ZeroDivisionError": lambda canvas, kept: 1 / 0,
    "spare items": lambda canvas, kept: canvas.create_line(0, 0, 1, 1),
    "timers": lambda canvas, kept: canvas.after(60_000, print),
    "images": lambda canvas, kept: kept.append(tk.PhotoImage(master=canvas)),
    "commands": lambda canvas, kept: canvas.register(print),
    "objects": lambda canvas, kept: kept.append([[canvas], [canvas]]),
}


@pytest.mark.parametrize("fault", LEAKS)
def test_a_fault_planted_in_a_game_is_caught(fault, monkeypatch):
    with opened(FinishedGame, "snake") as session:
        canvas, kept, press = session.subject.canvas, [], SnakeView.press

        def leaky_press(view, key, repeat):
            press(view, key, repeat)
            LEAKS[fault](canvas, kept)

        monkeypatch.setattr(SnakeView, "press", leaky_press)
        with pytest.raises(AssertionError, match=fault):
            fuzz(session, 400 if fault == "objects" else 100)


@pytest.mark.parametrize("fault", ["ZeroDivisionError", "spare items", "timers"])
def test_a_fault_planted_in_a_stage_is_caught(fault):
    with opened(Stage, lessons("snake")[2]) as session:
        stage, canvas = session.subject.module, session.subject.canvas
        stage.draw = lambda *_: LEAKS[fault](canvas, [])
        with pytest.raises(AssertionError, match=fault):
            fuzz(session, 200)
