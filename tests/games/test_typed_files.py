"""Positions and shape files as people save them, and as nobody would."""

import importlib
import sys
from random import Random

import pytest

import command
from positions import read_rows

# The game, the flag that takes the file, the file, and some moves.
SAMPLES = {
    "snake": ("snake", "--board", "......\n>>v...\n.@<.*.\n......\n", "down; tick"),
    "mines": ("minesweeper", "--board", "*1...\n11.F.\n..X..\n", "open 2 0; flag 0 0"),
    "well": ("tetris", "--board", ".@@...\n.@@...\n......\nX...XX\n", "right; drop"),
    "classic": ("tetris", "--board", ".@@.\n.@@.\n....\nX..X\n", "cw; down; drop"),
    "shapes": (
        "tetris",
        "--shapes",
        "@@@.\n....\n....\n....\n---\n1#00\n@@..\n....\n....\n",
        "cw; drop; drop; drop",
    ),
}
TITLES = [
    "Q1",
    "Level 1",
    "Puzzle",
    "Set 1",
    "Your move.",
    "問題",
    "# Week two\n==========",
]
SAME = {
    "notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "textedit": lambda text: text.replace("...", "…").replace("---", "—-"),
    "web spaces": lambda text: "\xa0".join(text).replace("\n", "\u2028\t"),
    "web marks": lambda text: "\u200e" + "\u200b".join(text).replace("-", "−"),
    "joined files": lambda text: text.replace("\n", "\n\ufeff"),
} | {ascii(title): f"{title}\n{{}}".format for title in TITLES}
REFUSED = {
    "line 1: this is not UTF-8": lambda text: text.encode("utf-16"),
    "line 3: this is not UTF-8": lambda text: f"\r\rZoë\r{text}".encode("mac-roman"),
    "rich text": lambda text: rb"{\rtf1\ansi \f0 " + text.encode() + b"}",
    "a web page": lambda text: f"<!DOCTYPE html>\n<pre>\n{text}</pre>".encode(),
}
every_sample = pytest.mark.parametrize("sample", SAMPLES)


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Run a game's command line in this process. Give its status and its output."""

    def run(sample, data, moves=None):
        game, flag, _, usual = SAMPLES[sample]
        script, path = importlib.import_module(game), tmp_path / "typed.txt"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        flags = ["--seed=1", f"{flag}={path}", f"--moves={moves or usual}"]
        flags += ["--classic"] if sample == "classic" else []
        monkeypatch.setattr(sys, "argv", [game, *flags])
        try:
            command.run(script.read_options, script.play_moves, script.open_window)
        except SystemExit as stop:
            printed, complaint = capsys.readouterr()
            assert (stop.code, printed, len(complaint.splitlines())) == (2, "", 1)
            return 2, complaint
        return 0, capsys.readouterr().out

    return run


@every_sample
def test_every_way_of_saving_gives_the_same_game(play, sample):
    text = SAMPLES[sample][2]
    clean = play(sample, text)
    assert clean[0] == 0
    for name, save in SAME.items():
        assert play(sample, save(text)) == clean, name


@every_sample
def test_a_file_that_is_not_plain_text_is_called_what_it_is(play, sample):
    for message, save in REFUSED.items():
        status, complaint = play(sample, save(SAMPLES[sample][2]))
        assert status == 2 and message in complaint


@pytest.mark.parametrize(
    "first", ["JJLLOO..", "J J L L O O . .", "oooooooo", "..o....", "Start: ........"]
)
def test_a_first_row_with_a_slip_is_not_dropped_as_a_title(first):
    with pytest.raises(ValueError, match=r"line 2 \(row 0, column"):
        read_rows(f"A title\n{first}\n........\nXX.XXXXX", ".X@")


def test_two_printed_pictures_are_not_joined_into_one(play):
    status, complaint = play("well", "....\nX...\nstatus: playing\n....\nXX..\n")
    assert status == 2 and "line 4: a file holds one picture" in complaint


def test_moves_may_be_pasted_one_to_a_line(play):
    text = SAMPLES["snake"][2]
    assert play("snake", text, "\ufeffdown\rtick\r\n") == play("snake", text)


def test_a_snake_may_fill_the_largest_field_and_no_more(play):
    rows = [">" * 99 + "v", "v" + "<" * 99] * 50
    status, printed = play("snake", "\n".join([*rows[:-1], "@" + "<" * 99]))
    assert status == 0 and "status: won" in printed
    status, complaint = play("snake", "\n".join([*rows, "@" + "." * 99]))
    assert status == 2 and "the limit is 10,000 segments" in complaint


def garble(text, dice):
    characters = list(text)
    for _ in range(dice.randint(0, 3)):
        at = dice.randrange(len(characters))
        noise = dice.choices(text + "\0\r\t;:-é²İ\u2028…9", k=dice.randint(0, 2))
        characters[at : at + dice.randint(0, 2)] = noise
    return "".join(characters)


@every_sample
def test_garbled_input_gives_a_game_or_one_line_that_names_the_place(play, sample):
    dice, statuses = Random(1), set()
    _, _, text, moves = SAMPLES[sample]
    for _ in range(400):
        data = garble(text, dice).encode()
        if dice.random() < 0.1:
            data = data[: dice.randrange(len(data))] + dice.randbytes(2)
        status, said = play(sample, data, garble(moves, dice))
        places = ("line ", "row ", "move ") if status else ("status: ",)
        assert any(place in said for place in places), data
        statuses.add(status)
    assert statuses == {0, 2}


@pytest.mark.parametrize("sample", ["snake", "mines", "well"])
def test_no_single_slip_loses_a_row(play, sample):
    text = SAMPLES[sample][2]
    for at in range(len(text)):
        for slip in "oL?-":
            for rest in (text[at:], text[at + 1 :]):
                assert play(sample, text[:at] + slip + rest)[0] == 2, (at, slip)
