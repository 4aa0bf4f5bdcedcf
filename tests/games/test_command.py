"""The command line that the games share, and the parsers behind it."""

import os
import subprocess
import sys

import pytest

import command
from driver import GAMES, run
from positions import play_all

BOARD = ".@@.\n.@@.\n....\nX...\n"
AFTER = "....\n..@@\n..@@\nX...\nstatus: playing\nscore: 1\nlines: 0\n"


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "\ufeffWhat happens next?\r\n\r\n" + BOARD.lower().replace("\n", " \r\n"),
        " ".join(BOARD) + "status: playing\nscore: 0\n",
    ],
)
def test_moves_print_the_picture_and_the_facts(tmp_path, text):
    (tmp_path / "board.txt").write_bytes(text.encode())
    flags = ["--board", "board.txt", "--moves", " Right;DOWN ;"]
    done = run("tetris", *flags, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr) == (0, AFTER, "")


def test_a_seed_repeats_a_game():
    flags = ["--moves", "drop; left; drop; drop", "--seed"]
    first, again, other = (run("tetris", *flags, seed).stdout for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    "data, flags, message",
    [
        (BOARD.encode(), ["--moves", "left; jump"], "move 2 ('jump'): the moves are"),
        (BOARD.encode(), ["--classic", "--moves", "hold"], "move 1 ('hold')"),
        (BOARD.encode(), ["--seed", "x"], "--seed"),
        (BOARD.encode(), ["--shapes", "missing.txt"], "missing.txt: No such file"),
        (b"....\n..?.", [], "board.txt: line 2 (row 1, column 2)"),
        (BOARD.encode("utf-16"), [], "board.txt: line 1: this is not UTF-8"),
        (b"....\ncaf\xe9", [], "board.txt: line 2: this is not UTF-8"),
        (b"." * 1_000_001, [], "board.txt: the limit is 1,000,000 bytes"),
        (b"." * 61, [], "board.txt: the limit in a window is 60x60"),
    ],
    ids=range(9),
)
def test_bad_input_gets_one_line_and_status_2(tmp_path, data, flags, message):
    (tmp_path / "board.txt").write_bytes(data)
    done = run("tetris", "--board", "board.txt", *flags, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_too_many_moves_are_refused_before_any_is_played():
    played = []
    with pytest.raises(ValueError, match="the limit is 20,000 moves"):
        play_all("cw;" * 20_001, played.append)
    assert not played


def test_a_size_is_read_or_refused():
    assert command.read_size(" 8 X 10", 2, 300) == (8, 10)
    for text, message in [("8", "ROWSxCOLS"), ("1x9", "2x2"), ("9x301", "300x300")]:
        with pytest.raises(ValueError, match=message):
            command.read_size(text, 2, 300)


@pytest.mark.parametrize(
    "tkinter, flags, status, message",
    [
        ("raise ImportError", ["--moves", "drop"], 0, "status: playing"),
        ("raise ImportError", ["--help"], 0, "--shapes FILE"),
        ("raise ImportError", [], 1, "apt install python3-tk"),
        ("TkVersion = 8.5", [], 1, "Tk 8.5; 8.6 is needed"),
    ],
)
def test_a_python_without_a_good_tk(tmp_path, tkinter, flags, status, message):
    (tmp_path / "tkinter.py").write_text(tkinter)
    done = run("tetris", *flags, env={**os.environ, "PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr.count("\n")) == (status, status)
    assert message in done.stdout + done.stderr


if sys.platform == "linux":

    def test_no_display_gets_one_line(monkeypatch):
        monkeypatch.delenv("DISPLAY", raising=False)
        done = run("tetris")
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert "no display" in done.stderr


@pytest.mark.parametrize("game", ["snake", "minesweeper", "tetris"])
def test_the_title_screen_opens_without_the_slow_imports(screen, game):
    program = (
        f"import sys; before = set(sys.modules); import {game} as script\n"
        "script.open_window(script.read_options([])).close()\n"
        "print(*set(sys.modules) - before)"
    )
    output = subprocess.check_output([sys.executable, "-c", program], cwd=GAMES)
    names = output.decode().split()
    assert "ui.window" in names and f"rules.{game}" not in names
