"""Making a remix, the offer of one, and the recipes on its page."""

import re
import sys
import tkinter as tk
from types import SimpleNamespace

import pytest

from coach.course import lessons
from coach.page.place import REMIX_PAGE
from coach.source.program import Refusal, read_program
from coach.source.starters import fresh_file
from coach.work.folder import folder, program_of
from coach.work.hand_in import companions, hand_in
from coach.work.progress import OWN_RULE
from coach.work.remix import make_remix
from learner import check_game, learn, save, saved, stage
from one_child import check

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child")
SNAKE = stage("snake", 6)
RICHER = SNAKE.replace("+= FOOD_POINTS", "+= len(game.snake)")  # as the rubric suggests


def test_a_rule_of_their_own_becomes_a_remix():
    save(SNAKE, "snake")
    check_game("snake")
    save(RICHER, "snake")
    assert OWN_RULE in learn("check").said
    assert "remix-Rich-food.py" in learn("remix", "snake", "Rich food").said
    assert saved("snake") == RICHER
    assert saved("remix-Rich-food").partition("\n")[2] == RICHER.partition("\n")[2]
    assert learn("check", "rich food").returncode == 0
    slip = saved("remix-Rich-food").replace("    draw(canvas", "    drew(canvas")
    save(slip, "remix-Rich-food")
    assert "Try: draw(canvas, game)" in learn("check").said
    assert learn("history", "rich-food", 1).returncode == 0
    assert "drew" not in saved("remix-Rich-food")
    assert "Remixes Rich-food" in learn("status").said


@pytest.mark.parametrize("slip", ["+= FOOD_POINT", "+= ("])
def test_a_slip_or_a_task_that_never_passed_is_no_rule(slip):
    save(RICHER, "snake")
    assert not check_game("snake").passed_last
    save(SNAKE, "snake")
    check_game("snake")
    save(SNAKE.replace("+= FOOD_POINTS", slip), "snake")
    assert not check_game("snake").passed_last


@pytest.mark.parametrize(
    "name",
    [
        "../../up",
        "/tmp/x",
        "C:\\x",
        "random",
        "snake.py",
        "CON",
        "a\nb",
        "साँप",
        "by Bo",
    ],
)
def test_any_name_makes_one_new_file_that_nothing_can_import(name):
    save(fresh_file(lessons("snake")[2]), "snake")
    remix = make_remix(program_of("snake"), name)
    assert remix.path.parent == folder() and not remix.path.stem.isidentifier()
    assert read_program(remix.path) == remix and remix.remix == remix.path.stem[6:]
    with pytest.raises(Refusal, match="already"):
        make_remix(program_of("snake"), name.upper())
    copy = read_program(hand_in(remix, "Ada Ng", folder() / "tray"))
    assert (copy.remix, copy.name) == (remix.remix, "Ada Ng")


def test_a_remix_keeps_its_title_as_it_was_typed():
    save(SNAKE, "snake")
    remix = make_remix(program_of("snake"), "Ana's snake!")
    copy = read_program(hand_in(remix, "Ana", folder() / "tray"))
    assert remix.kind.title == copy.kind.title == "Ana's snake!"
    assert make_remix(remix, "Plain one").kind.title == "Plain one"


@pytest.mark.parametrize("name", ["", "..", " / ", "x" * 41])
def test_a_name_with_no_letters_or_too_many_is_refused(name):
    save(SNAKE, "snake")
    with pytest.raises(Refusal, match="1 to 40"):
        make_remix(program_of("snake"), name)


# The recipes


def follow(source, *headings):
    """Return `source` after a student has done as these sections of the page say."""
    sections = re.split(r"(?m)^## ", REMIX_PAGE.read_text(encoding="utf-8"))
    words = "".join(each for each in sections if each.startswith(headings))
    steps = re.findall(r"(?s)(.*?)```(diff|python)\n(.*?)```", words)
    for prose, language, code in steps:
        if language == "python":
            old = "\ndef {}(".format(re.findall(r"above `(\w+)`", prose)[-1])
            new = f"\n{code}\n{old}"
        else:
            lines = code.splitlines()
            old, new = (
                "".join(f"\n{line[1:]}" for line in lines if line[0] != other) + "\n"
                for other in "+-"
            )
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


@pytest.fixture
def play(monkeypatch):
    """Return a way to open a remix that has all four recipes, up to its `mainloop`."""
    save(follow(SNAKE, "Three lives", "A best", "A picture", "A sound"), "snake")
    remix, windows = make_remix(program_of("snake"), "Mine"), []
    root = tk.Tk()
    tk.PhotoImage(master=root, width=30, height=30).write(folder() / "apple.png", "png")
    root.update_idletasks()
    root.destroy()
    (folder() / "bite.wav").write_bytes(b"")

    def wait(canvas):
        windows.append(SimpleNamespace(**sys._getframe(1).f_locals))

    def open_it():
        names = {"__name__": "__main__", "__file__": str(remix.path)}
        monkeypatch.setattr(tk, "_default_root", None)
        exec(compile(remix.source, remix.path, "exec"), names)
        window = windows[-1]
        window.names, window.remix = names, remix
        window.tick = lambda: names["tick"](window.canvas, window.game)
        names["on_key"](window.canvas, window.game, "return")
        return window

    monkeypatch.setattr(tk.Misc, "mainloop", wait)
    yield open_it
    for each in windows:
        each.canvas.tk.eval("foreach timer [after info] {after cancel $timer}")
        each.canvas.update_idletasks()
        each.canvas.winfo_toplevel().destroy()


def shown(canvas, kind, option):
    items = [item for item in canvas.find_all() if canvas.type(item) == kind]
    return [canvas.itemcget(item, option) for item in items]


def crash(window):
    window.game.snake = [(0, 20), (0, 19)]
    window.tick()


def test_three_lives_and_a_best_score_that_outlasts_the_window(play):
    window = play()
    window.game.score = 70
    for lives in (2, 1):
        crash(window)
        assert (window.game.status, window.game.score) == ("playing", 70)
        assert f"Lives {lives}" in shown(window.canvas, "text", "text")
    crash(window)
    assert window.game.status == "lost"
    window.names["on_key"](window.canvas, window.game, "return")
    assert window.game.lives == 3
    again = play()
    for _ in range(3):
        crash(again)
    assert "Best 70" in shown(again.canvas, "text", "text")


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_a_picture_and_a_sound(play, monkeypatch, system):
    window, heard = play(), []
    assert shown(window.canvas, "image", "image")[0] in window.canvas.image_names()
    winsound = SimpleNamespace(SND_FILENAME=1, SND_ASYNC=2)
    winsound.PlaySound = lambda path, flags: heard.append(path)
    monkeypatch.setitem(sys.modules, "winsound", winsound)
    window.names["sys"] = SimpleNamespace(platform=system)
    window.names["shutil"] = SimpleNamespace(which=lambda name: name)
    window.names["subprocess"] = SimpleNamespace(Popen=lambda w: heard.append(w[1]))
    window.game.snake, window.game.food = [(0, 1), (0, 0)], (0, 3)
    for bites in (0, 1):
        window.tick()
        assert heard == [str(folder() / "bite.wav")] * bites


def test_the_kit_can_run_them_and_knows_what_they_need(play):
    remix = play().remix
    assert check(remix).passed
    assert companions(remix) == ["apple.png", "bite.wav"]
