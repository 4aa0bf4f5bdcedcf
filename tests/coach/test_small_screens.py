"""Every screen and card can be used on a small display, with large text."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from coach import KIT
from learner import run

TOUR = Path(__file__).with_name("small_screen_tour.py")


@pytest.mark.parametrize(
    ("size", "text_size"),
    [("1024x600", 100), ("1024x600", 150), ("1024x600", 200), ("1366x768", 200)],
)
def test_nothing_is_cut_off_or_out_of_sight(size, text_size):
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        pytest.skip("no Xvfb")
    path = os.pathsep.join(str(KIT / name) for name in ("games", "lessons", "tests"))
    done = run([sys.executable, str(TOUR), size, str(text_size)], PYTHONPATH=path)
    assert (done.returncode, done.stdout) == (0, "")
