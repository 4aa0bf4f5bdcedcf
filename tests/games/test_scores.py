"""Records must survive crashes, full disks, other windows and damage."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import scores
from driver import GAMES

FULL_DISKS = [
    "import os\ndef full(file): raise OSError(28, 'No space')\nos.fsync = full"
]
if os.name == "posix":  # the system itself refuses the third byte
    FULL_DISKS.append("import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (2, 2))")


def start(program):
    return subprocess.Popen(
        [sys.executable, "-B", "-u", "-c", "import scores\n" + program],
        cwd=GAMES,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def files():
    return list(Path(scores.folder("mode")).iterdir())


def test_the_best_is_the_highest_or_the_lowest_of_its_own_mode(home):
    assert scores.best("mode") is None
    for result in (20, 100, 9):
        scores.save("mode", result)
    scores.save("other", 500)
    assert (scores.best("mode"), scores.best("mode", lowest_wins=True)) == (100, 9)
    assert all(home in path.parents for path in files())


def test_what_beats_a_record():
    assert scores.beats(1, None) and not scores.beats(0, None)
    assert scores.beats(6, 5) and not scores.beats(5, 5)
    assert scores.beats(0, None, True) and scores.beats(4, 5, True)
    assert not scores.beats(5, 5, True) and not scores.beats(1, 0, True)


@pytest.mark.parametrize("data", [b"", b"\0\0", b"12x", b"\xff1", b"-4", b"9" * 5000])
def test_a_damaged_file_is_set_aside_and_the_rest_still_count(data):
    scores.save("mode", 70)
    files()[0].write_bytes(data)
    scores.save("mode", 30)
    assert scores.best("mode") == 30
    assert [f.read_bytes() for f in files() if f.suffix == ".damaged"] == [data]


def test_a_record_saved_again_by_notepad_still_counts():
    scores.save("mode", 70)
    files()[0].write_bytes(b"\xef\xbb\xbf70 \r\n\r\n")
    assert scores.best("mode") == 70


def test_windows_that_finish_together_lose_nothing():
    program = "for n in range({}, 60, 3): scores.save('mode', n)"
    for process in [start(program.format(first)) for first in range(3)]:
        process.communicate()
    assert sorted(int(file.read_text()) for file in files()) == list(range(60))


@pytest.mark.parametrize("step, left", [("fsync", 5), ("rename", 5), ("remove", 777)])
def test_a_kill_at_each_step_of_a_save_leaves_the_old_or_the_new(step, left):
    scores.save("mode", 5)
    process = start(
        f"import os, time; os.{step} = lambda *_: (print('here'), time.sleep(60))\n"
        "scores.save('mode', 777)"
    )
    assert process.stdout.readline() == "here\n"
    process.kill()
    process.communicate()
    assert scores.best("mode") == left


@pytest.mark.parametrize("fill", FULL_DISKS)
def test_a_full_disk_is_reported_and_leaves_the_old_record(fill):
    scores.save("mode", 500)
    _, complaint = start(f"{fill}\nscores.save('mode', 123)").communicate()
    assert "OSError" in complaint
    assert scores.best("mode", lowest_wins=True) == 500
    assert len(files()) == 1
