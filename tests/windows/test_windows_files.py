"""Locked folders, held files, line endings and names, as Windows has them."""

import ctypes
import os
import shutil
import sys
import threading
from queue import SimpleQueue

import pytest

import window_driver
from coach import KIT
from coach.source.starters import WRITE_HERE
from coach.window.frame.desktop import open_path
from coach.work.folder import file_of, folder
from coach.work.saving import write
from learner import kept, learn, run, save, saved, stage

opened = window_driver.opened
MINE = "# Zoë's own line\n"


def permit(path, rules):
    """Set who may do what in a folder, in Windows's own notation, SDDL."""
    security, rights = ctypes.WinDLL("advapi32"), ctypes.c_void_p()
    assert security.ConvertStringSecurityDescriptorToSecurityDescriptorW(
        rules, 1, ctypes.byref(rights), None
    )
    assert security.SetFileSecurityW(str(path), 4, rights)


@pytest.fixture
def lock():
    """Make a folder like a school's share, which all may read and none may write."""
    folders = []

    def lock(path):
        path.mkdir(exist_ok=True)
        folders.append(path)
        permit(path, "D:P(A;;FRFX;;;WD)")
        assert os.access(path, os.W_OK)  # which is the trouble
        with pytest.raises(PermissionError):
            (path / "probe").touch()
        return path

    yield lock
    for path in folders:
        permit(path, "D:P(A;;FA;;;WD)")


@pytest.fixture
def handed_in(tmp_path):
    (work := tmp_path / "9B Élèves #1 100%").mkdir()
    (work / "Zoë Ng.py").write_text(stage("snake", 1), encoding="utf-8")
    return work


def is_crlf(path):
    data = path.read_bytes()
    return data.count(b"\r\n") == data.count(b"\n") == data.count(b"\r") > 0


# A folder that cannot be written


def test_a_report_is_refused_a_locked_folder_but_can_read_one(lock, handed_in, home):
    lock(handed_in)
    done = learn("report", handed_in, "--csv", handed_in / "marks.csv")
    assert done.returncode == 1 and "You cannot save in" in done.said
    assert learn("report", handed_in, "--csv", home / "marks.csv").returncode == 0
    assert "Zoë Ng" in (home / "marks.csv").read_text(encoding="utf-8")


def test_a_locked_work_folder_names_the_way_out(lock):
    done = learn("start", "snake", GRIDCADE_WORK=str(lock(folder())))
    assert done.returncode == 1
    assert "Could not save" in done.said and "GRIDCADE_WORK" in done.said


def test_change_folder_refuses_a_locked_one(opened, lock, tmp_path):
    save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 is done!")
    student.choose("Change folder")
    student.fill_in(lock(tmp_path / "share"))
    student.sees("You cannot save in")


def test_a_kit_on_a_locked_share_keeps_its_test_tools_at_home(lock, tmp_path, home):
    (tests := tmp_path / "kit" / "tests").mkdir(parents=True)
    for name in ("run.py", "requirements.txt"):
        shutil.copy(KIT / "tests" / name, tests)
    lock(tests.parent)
    code = "import run; run.prepare = lambda folder, _: exit(str(folder)); run.main([])"
    done = run([sys.executable, "-c", code], tests)
    assert done.said == str(home / ".gridcade-venv")


# A file that another program holds. To have it open is enough.


def test_a_file_that_is_held_for_a_moment_is_saved():
    with open(path := save("old")) as scanner:
        threading.Timer(0.05, scanner.close).start()
        write(path, "new")
    assert saved() == "new"


def test_next_says_to_close_a_file_that_stays_held():
    with open(save(stage("snake", 1), "snake")):
        done = learn("next")
    assert done.returncode == 1 and "another program has it open" in done.said
    assert "GRIDCADE_WORK" not in done.said and saved("snake") == stage("snake", 1)
    assert not list(folder().glob("*.tmp"))


def test_marks_that_are_open_in_excel_do_not_cost_the_page(handed_in, home):
    flags = "--csv", home / "marks.csv", "--html", home / "class.html"
    with open(home / "marks.csv", "w"):
        done = learn("report", handed_in, *flags)
    assert done.returncode == 1 and "another program has it open" in done.said
    assert (home / "class.html").exists()


def test_the_editor_saves_a_held_file_once_it_is_let_go(opened):
    path = save(stage("snake", 1), "snake")
    student = opened()
    student.sees("Lesson 1 is done!")
    with open(path):
        student.press("Control-End")
        student.type("  # mine")
        student.sees("another program has it open", "rescue copy")
    student.stops_seeing("another program has it open")
    student.close()
    student.wait_for(lambda: student.closed)
    assert "  # mine" in saved("snake") and is_crlf(path)


# Line endings and names


def test_notepads_file_goes_through_next_and_history(monkeypatch, tmp_path):
    monkeypatch.setenv("GRIDCADE_WORK", str(tmp_path / "Zoë's работа"))
    path, first = save("", "snake"), stage("snake", 1) + MINE
    path.write_text(first, encoding="utf-8-sig", newline="\r\n")
    assert learn("next").returncode == 0
    assert is_crlf(path) and MINE in saved("snake") and WRITE_HERE in saved("snake")
    assert kept("snake")[0] == first
    assert learn("history", "snake", 1).returncode == 0
    assert is_crlf(path) and saved("snake") == first


def test_printed_commands_say_py():
    said = learn("start", "snake").said
    assert "doing: py " in said and is_crlf(file_of("snake"))


def test_the_browser_is_given_a_path_and_not_a_url(handed_in, monkeypatch):
    given = SimpleQueue()
    monkeypatch.setattr(os, "startfile", given.put)
    open_path(handed_in / "class.html")
    assert given.get(timeout=60) == str(handed_in / "class.html")
