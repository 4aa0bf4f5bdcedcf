"""The top ten, its initials, and the scores that earlier releases left."""

import subprocess
import sys
from pathlib import Path

import pytest

import scores
from driver import GAMES
from releases import release
from ui.record import Record

MODE = "tetris-modern"
LOSE = ["space"] * 30
COMMANDS = [
    ["snake"],
    ["snake", "--size", "9x9", "--speed", "3"],
    ["minesweeper"],
    ["minesweeper", "--level", "expert", "--no-guess"],
    ["tetris", "--classic"],
    ["tetris", "--shapes", str(GAMES / "shapes" / "oddments.txt")],
    ["tetris"],
]
# An old release's own windows say which folder each command's records are in.
FOR_EACH_OLD_MODE = f"""
import importlib, scores
for name, *flags in {COMMANDS}:
    script = importlib.import_module(name)
    window = script.open_window(script.read_options(flags))
    window.start()
    mode = window.record.mode
"""


def table(mode=MODE):
    return [(entry.result, entry.initials) for entry in scores.top_ten(mode)]


def finish(result):
    record = Record(MODE, timed=False, counts=True)
    record.save(result)
    return record


@pytest.mark.parametrize("commit", ["386c136", "578f137", "d12308b"])
def test_the_records_of_an_earlier_release_come_in_whole(drive, commit):
    def run_old(line):
        program = f"{FOR_EACH_OLD_MODE}    {line}"
        games = release(commit) / "games"
        return subprocess.check_output([sys.executable, "-c", program], cwd=games)

    run_old("[scores.save(mode, result) for result in range(101, 113)]")
    files = {path: path.read_bytes() for path in Path(scores.folder("")).rglob("*.txt")}
    assert table() == [(result, "") for result in range(112, 102, -1)]
    for name, *flags in COMMANDS:
        tenth = "0:01.10" if name == "minesweeper" else "103"
        assert tenth in drive(name, *flags).text().split("\n")
    finish(500).sign("AB")
    assert len(files) == 12 * len(COMMANDS)
    assert files == {path: path.read_bytes() for path in files}
    assert run_old("print(scores.best(mode))").split()[-1] == b"500"


def test_a_result_takes_its_place_once_and_a_tie_goes_behind():
    for result in range(10, 110, 10):
        assert finish(result).news == "A new best!"
    assert not finish(10).entry and not finish(0).entry
    record = finish(90)
    record.save(90)
    assert record.news == "Number 3 in the top ten!"
    assert [result for result, _ in table()] == [100, 90, *range(90, 10, -10)]


def test_two_open_games_keep_each_others_scores_and_initials(drive):
    one, other = drive("tetris"), drive("tetris")
    results = []
    for game in one, other:
        game.focus()
        game.press("Return", *LOSE)
        results.append(game.view.game.score)
    for game, keys in (other, "xy"), (one, "ab"):
        game.focus()
        game.press("Return", *keys, "Return")
    assert sorted(table()) == sorted(zip(results, ["AB", "XY"]))
    assert {"AB", "XY"} <= set(one.text().split("\n"))


def test_initials_by_arrows_alone_are_offered_again_and_are_all_that_is_kept(drive):
    game = drive("tetris")
    game.press("Return", *LOSE)
    score = game.view.game.score
    assert table() == [(score, "")]
    game.press("Return", "Up", "Up", "Right", "Right", "Down")
    assert "BZ" in game.text().split("\n") and table() == [(score, "")]
    game.press("space")
    assert (game.state, table()) == ("title", [(score, "BZ")])
    kept = [path for path in Path(scores.data_folder()).rglob("*") if path.is_file()]
    texts = ["".join(path.read_text().split()) for path in kept]
    assert sorted(texts) == [str(score), '{"Initials":"BZ"}']
    game = drive("tetris")
    game.press("Return", *LOSE, "Return", "Return")
    assert [initials for _, initials in table()] == ["BZ", "BZ"]


def test_the_windows_own_keys_are_only_letters_while_initials_are_typed(drive):
    game = drive("tetris")
    game.press(
        "Return", *LOSE, "Return", "r", "7", "p", "x", "BackSpace", "b", "Return"
    )
    assert table()[0][1] == "RPB"


def test_a_game_given_up_or_skipped_can_be_signed_from_the_title_by_mouse(drive):
    game = drive("tetris")
    game.press("Return", "space", "p", "m")
    game.click_text("Add initials")
    game.click_text("Skip")
    assert table()[0][1] == ""
    game.click_text("Add initials")
    up_arrow, _ = game.window.screens.menu.targets[0]
    game.click(*up_arrow[:2], widget=game.window.screens.front)
    game.click_text("Save")
    assert table()[0][1] == "A" and "Add initials" not in game.text()


def test_initials_that_cannot_be_kept_are_reported(drive):
    game = drive("tetris")
    game.press("Return", *LOSE)
    for path in Path(scores.folder(MODE)).iterdir():
        path.unlink()
    game.press("Return", "a", "Return")
    assert "initials were not saved" in game.text()
