"""The course window's dealings with folders and other programs, and its closing."""

import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from tkinter import filedialog

import pytest

import window_driver
from coach import KIT
from coach.window.screens import hand_in
from coach.work import moves
from coach.work.folder import folder
from coach.work.history import log_of
from learner import kept, learn, save, saved, stage, with_function

opened = window_driver.opened


def run_with_main(opened, code):
    """Press F5 on a finished lesson whose `main` does this only outside the checks."""
    start = "def main() -> None:\n"
    more = f"    if __import__('os').path.exists('real'):\n        {code}\n"
    source = stage("snake", 1).replace(start, start + more)
    path, student = save(source, "snake"), opened()
    student.sees("Lesson 1 is done!")
    path.with_name("real").touch()
    student.press("F5")
    return student


@pytest.mark.parametrize(
    "code, says",
    [
        ("print('so far'); CELL_SIZ", ["NameError", "Correct it", "so far"]),
        ("tk.Tk().after(0, lambda: 1 / 0)", ["ZeroDivisionError", "lambda: 1 / 0"]),
        ("__import__('os')._exit(3)", ["exit status 3"]),
    ],
)
def test_a_crash_in_the_running_game_is_explained(opened, code, says):
    run_with_main(opened, code).sees("Your game stopped", *says)


def test_a_game_can_ask_for_input(opened):
    student = run_with_main(opened, "print('Hi', input('Name? ').upper()); return")
    student.sees("Name?")
    student.fill_in("Zoë")
    student.sees("Name? Zoë Hi ZOË")
    assert student.root.focus_get() is student.editor.text


def test_f5_runs_the_text_on_screen_in_place_of_the_last_run(opened, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text("import time, words\n")  # the games have a words.py too
    path.with_name("words.py").write_text("MINE = 'hello'")
    student = opened()
    student.app.open_file(path)
    student.sees("mine.py")
    student.press("Control-End")
    student.paste("if __name__ == '__main__':\n    print(words.MINE); time.sleep(99)")
    student.press("F5")
    first = student.workspace.game.player.game.process
    student.wait_for(lambda: "hello" in student.workspace.game.output.get("1.0", "end"))
    student.press("F5")
    second = student.workspace.game.player.game.process
    student.wait_for(lambda: first.poll() is not None)
    assert second.poll() is None
    student.close()
    student.wait_for(lambda: second.poll() is not None)


def test_the_full_game_runs_on_their_rules_only_once_they_finish(opened):
    save(stage("snake", 5), "snake")
    student = opened()
    student.sees("Lesson 5 is done!")
    student.choose("Play my rules")
    student.sees("cannot run the full game yet", "the rules from all 6 lessons")
    student.press("Return")
    note = folder() / "played"
    playing = "if 'coach.play.finished' in __import__('sys').modules:\n"
    save(f"{stage('snake', 6)}{playing}    open({str(note)!r}, 'w').close()\n", "snake")
    student.sees("You have finished Snake!")
    student.choose("Play my rules")
    student.wait_for(note.exists)


def test_hand_in_takes_awkward_names_but_not_a_blank_one(opened, tmp_path, monkeypatch):
    save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 is done!")
    student.type("  # just typed")
    student.choose("Hand in")
    student.sees("Hand in Snake, lesson 1")
    student.fill_in("  ")
    student.sees("Type your name")
    student.fill_in("../Zoë O'Brien: [$x]")
    student.sees("Your copy is saved")
    (copy,) = (folder() / "hand-in").iterdir()
    assert copy.name == "Zoë_O'Brien_[$x]_snake.py"
    assert "# just typed" in copy.read_text(encoding="utf-8")
    student.press("Return")
    student.choose("Hand in")
    monkeypatch.setattr(filedialog, "askdirectory", lambda **_: str(tmp_path))
    student.click("Other folder")
    student.click("Save copy")
    student.sees("Your copy is saved")
    assert (tmp_path / copy.name).exists()


def test_hand_in_names_all_that_the_game_needs_and_how_to_send_it(opened, monkeypatch):
    shown = []
    monkeypatch.setattr(hand_in, "open_path", shown.append)
    save(stage("snake", 1) + "import levels\nAPPLE = 'art/apple.png'\n", "snake")
    (folder() / "art").mkdir()
    for name in ("art/apple.png", "bite.wav", "homework.docx"):
        (folder() / name).touch()
    (folder() / "levels.py").write_text("BITE = 'bite.wav'\n")
    student = opened()
    student.sees("Snake 1")
    student.choose("Hand in")
    student.fill_in("Ada")
    student.sees("may also need levels.py, art, bite.wav, from", "or a zip of it")
    student.click("Open its folder")
    assert shown == [folder() / "hand-in"]


def test_hand_in_offers_the_furthest_lesson(opened):
    moves.start("snake", 3)
    moves.start("snake", 1)
    student = opened()
    student.sees("Snake 1")
    student.choose("Hand in")
    student.click("Hand in lesson 3")
    student.fill_in("Ada")
    student.sees("Your copy is saved")
    copy = folder() / "hand-in" / "Ada_snake.py"
    assert "snake, lesson 3, by Ada" in copy.read_text(encoding="utf-8")


def test_another_folder_can_take_the_work_and_overwrites_none(opened, tmp_path):
    save(stage("tetris", 1))
    old = save(stage("snake", 1), "snake")
    stick = tmp_path / "clé USB"
    stick.mkdir()
    (stick / "tetris.py").write_text(stage("tetris", 2), encoding="utf-8")
    student = opened()
    student.sees("Lesson 1 is done!")
    student.choose("Change folder")
    student.fill_in("somewhere")
    student.sees("Type the whole path")
    student.fill_in(old / "inside a file")
    student.sees("You cannot save in")
    student.fill_in(f' "{stick}" ')
    student.click("Copy my work")
    student.wait_for(lambda: "clé USB" in student.root.title())
    student.click("‹ Courses")
    student.sees("You are on lesson 1", "You are on lesson 2", "clé USB")
    assert saved("snake") == old.read_text(encoding="utf-8")
    assert folder() == stick


def test_a_folder_that_cannot_be_written_is_named(opened, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GRIDCADE_WORK", str(tmp_path / "file" / "work"))
    student = opened()
    student.click("Start")
    student.sees("That did not work", "Change folder")
    for variable in ("XDG_CONFIG_HOME", "APPDATA"):  # nor can the choice be saved
        monkeypatch.setenv(variable, str(tmp_path / "file"))
    student.press("Return")
    student.fill_in(tmp_path / "stick")
    student.sees("You are working in the new folder", "again next time")
    student.press("Escape")
    student.sees("stick")
    student.click("Start")
    student.sees("Your task")


def test_a_file_that_went_while_the_window_was_shut_comes_back(opened):
    moves.start("snake", 2).path.unlink()
    student = opened()
    student.sees("Gridcade")
    student.app.open_course("snake")
    student.click("Bring it back")
    student.sees("Snake 2")


def test_a_file_that_is_not_text_is_named_and_history_mends_it(opened):
    path = moves.start("snake").path
    path.write_text(saved("snake"), encoding="utf-16")
    student = opened()
    student.sees("snake.py cannot be opened", "save it as UTF-8")
    student.click("History")
    student.click("Bring this version back")
    student.sees("Your task")
    assert saved("snake") == kept("snake")[0]


def test_closing_ends_a_check_that_never_would(opened):
    save(with_function(stage("tetris", 4), "def move(*_):\n    return 9**9**9**9"))
    student = opened(own_child=True)
    student.sees("Checking")
    student.wait_for(lambda: student.workspace.checks.checker.under_way)
    child = student.app.checker.sandbox.child
    student.close()
    student.wait_for(lambda: child.popen.poll() is not None)


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_learn_py_can_be_stopped_in_silence(screen, name):
    def children():
        lists = Path(f"/proc/{window.pid}/task").glob("*/children")
        pids = [pid for each in lists for pid in each.read_text().split()]
        with suppress(OSError):  # Tk 9 has brief children of its own
            if log_of(path).exists():  # so the window is open
                return [
                    p
                    for p in pids
                    if "sandbox" in Path(f"/proc/{p}/cmdline").read_text()
                ]

    path = save(stage("snake", 1) + "9 ** 9 ** 9 ** 9\n", "snake")
    command = [sys.executable, KIT / "lessons" / "learn.py"]
    # A shell starts its background jobs, perhaps this pytest, deaf to Ctrl+C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        preexec_fn=heed,
    ) as window:
        try:
            deadline = time.monotonic() + 30
            while not (checks := children()):
                assert time.monotonic() < deadline
                time.sleep(0.01)
            window.send_signal(getattr(signal, name))
            assert window.communicate(timeout=30)[0] == b""
        finally:
            window.kill()
    assert window.returncode == 0
    stat = Path(f"/proc/{checks[0]}/stat")
    with suppress(OSError):  # it has gone altogether
        while ") Z " not in stat.read_text():
            assert time.monotonic() < deadline + 30
            time.sleep(0.01)


@pytest.mark.skipif(sys.platform != "linux", reason="others always have a display")
def test_no_display_gets_one_line():
    done = learn(DISPLAY="")
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "no display" in done.said and "--help" in done.said


def test_no_tkinter_gets_one_line(tmp_path):
    (tmp_path / "tkinter.py").write_text("raise ImportError")
    done = learn(PYTHONPATH=str(tmp_path))
    assert done.returncode == 1 and done.stderr.count("\n") == 1
    assert "no tkinter" in done.said
