"""Children, their limits and their pipes, as Windows has them."""

import ctypes
import os
import subprocess
import sys
import time

import pytest

from coach import KIT
from learner import learn, save, saved, stage, with_function

LEARN = [sys.executable, str(KIT / "lessons" / "learn.py")]
SYNCHRONIZE, PATIENCE = 0x100000, 60


@pytest.mark.parametrize("words", [["check"], []], ids=["command", "window"])
def test_a_child_dies_with_its_parent_even_in_the_middle_of_a_sum(tmp_path, words):
    note = "import os; open(f'{os.getpid()}.pid', 'w').close()\n"
    save(stage("snake", 1) + note + "sum(range(10**14))\n", "snake")
    kernel, deadline = ctypes.WinDLL("kernel32"), time.monotonic() + PATIENCE
    with subprocess.Popen(
        LEARN + words,
        stdout=subprocess.DEVNULL,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as parent:
        try:
            while not (notes := list(tmp_path.glob("*/*/*.pid"))):
                assert time.monotonic() < deadline
                time.sleep(0.01)
            child = kernel.OpenProcess(SYNCHRONIZE, False, int(notes[0].stem))
            assert child and kernel.WaitForSingleObject(child, 0) != 0
        finally:
            parent.kill()
    assert kernel.WaitForSingleObject(child, PATIENCE * 1000) == 0


def test_an_endless_loop_is_stopped_and_named():
    loop = "def is_full(well, row):\n    while row:\n        pass"
    save(with_function(stage("tetris", 6), loop))
    said = learn("check").said
    assert "`is_full` was still running" in said and "while row:" in said


def test_a_list_that_grows_for_ever_is_stopped():
    grows = "while len(gaps) < 1500:\n        gaps.append(b'x' * 10**6)"  # to 1.5 GB
    text = f"def is_full(well, row):\n    gaps = []\n    {grows}"
    save(with_function(stage("tetris", 6), text))
    assert "more and more memory" in learn("check").said


@pytest.mark.parametrize(
    "command",
    [
        [*LEARN, "status"],
        [*LEARN, "report", "--help"],
        [sys.executable, KIT / "games" / "snake.py", "--moves", "up"],
    ],
    ids=["status", "report", "game"],
)
def test_a_closed_pipe_is_no_error(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=100)
    os.close(writer)
    assert done.stderr == b""


def test_a_broken_tcl_is_named_and_next_does_not_go_on(tmp_path):
    (tmp_path / "init.tcl").write_text("")
    save(stage("snake", 1), "snake")
    for words in (["next"], []):
        done = learn(*words, TCL_LIBRARY=str(tmp_path))
        assert done.returncode == 1 and "Tk is broken" in done.said
        assert "display" not in done.said
    assert saved("snake") == stage("snake", 1)
