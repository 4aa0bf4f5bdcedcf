"""The finished games, on their own rules and on the student's."""

import sys

import pytest

from coach import KIT
from coach.work.progress import last_lesson
from learner import learn, run, save, stage

# Runs learn.py with somebody at the game's window, who taps keys for half a minute.
AT_THE_KEYS = """
import itertools, runpy, sys, tkinter
keys = itertools.cycle(sys.argv[1].split())
def tap(root):
    root.after(50, tap, root)
    root.focus_force()
    key = next(keys)
    root.event_generate("<KeyPress>", keysym=key)
    root.event_generate("<KeyRelease>", keysym=key)
def mainloop(root, n=0, real=tkinter.Misc.mainloop):
    root.after(0, tap, root)
    root.after(30_000, root.quit)
    real(root)
tkinter.Misc.mainloop = mainloop
sys.argv = sys.argv[2:]
sys.path.insert(0, sys.argv[0].removesuffix("learn.py"))
runpy.run_path(sys.argv[0], run_name="__main__")
"""
# Stands in for a rule that only a game in play calls. The checks see no difference.
SPY = """
def {0}(*arguments, real={0}):
    import os, sys
    if "ui.window" in sys.modules:
        print("my {0} was called", flush=True)
        os._exit(0)
    return real(*arguments)
"""


def test_play_passes_its_flags_on():
    assert "lines: 0" in learn("play", "tetris", "--moves", "left").stdout
    assert learn("play", "snake", "--no-such-flag").returncode == 2


def test_play_mine_waits_for_the_end_and_then_uses_their_rules():
    save(stage("tetris", 7))
    done = learn("play", "tetris", "--mine", "--moves", "drop")
    assert (done.returncode, done.stdout) == (1, "")
    assert "you are on lesson 7" in done.said
    save(stage("tetris", 8).replace("PIECE_POINTS = 5", "PIECE_POINTS = 777"))
    assert "score: 777" in learn("play", "tetris", "--mine", "--moves", "drop").said


@pytest.mark.parametrize("flags", ["--mode=wrap", "--mode=rocks", "--players=bot"])
def test_the_modes_of_snake_stand_on_their_rules_too(flags):
    source = stage("snake", last_lesson("snake").number)
    save(
        source + SPY.format("move_snake").replace("ui.window", "positions.snake_modes"),
        "snake",
    )
    done = learn("play", "snake", "--mine", flags, "--moves", "tick")
    assert done.said == "my move_snake was called"


@pytest.mark.parametrize("watch", [False, True], ids=["by-hand", "watch"])
@pytest.mark.parametrize(
    "game, rule, keys",
    [
        ("snake", "move_snake", "Return Up"),
        ("minesweeper", "flood_fill", "Return Right space"),
        ("tetris", "lock", "Return Left space"),
    ],
)
def test_the_window_calls_their_functions(screen, game, rule, keys, watch):
    save(stage(game, last_lesson(game).number) + SPY.format(rule), game)
    keys, flags = ("Shift_L", ["--watch"]) if watch else (keys, [])
    command = [sys.executable, "-c", AT_THE_KEYS, keys, KIT / "lessons" / "learn.py"]
    done = run([*command, "play", game, "--mine", *flags])
    assert done.said == f"my {rule} was called"
