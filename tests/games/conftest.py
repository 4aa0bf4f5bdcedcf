"""Fixtures that open a finished game in a real window. See tests/driver.py."""

import os
import shutil

import pytest

import display
import ui.clock
from driver import Driver, RealDriver


def opener(kind, folder):
    drivers = []

    def open_game(game, *flags, board=None):
        if board is not None:
            path = folder / "board.txt"
            path.write_text(board, encoding="utf-8")
            flags = (*flags, "--board", path)
        drivers.append(kind(game, *flags))
        return drivers[-1]

    yield open_game
    errors = [error for driver in drivers for error in driver.errors]
    while drivers:
        drivers.pop().close()
    assert not errors


@pytest.fixture
def clock(monkeypatch):
    """Stop the games' clock. It moves only when the test sets `clock[0]`."""
    now = [0.0]
    monkeypatch.setattr(ui.clock, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def drive(screen, tmp_path):
    yield from opener(Driver, tmp_path)


@pytest.fixture
def drive_real(screen, tmp_path):
    if not shutil.which("xdotool") or not os.environ.get(display.PRIVATE):
        pytest.skip("real keys need xdotool and Xvfb")
    yield from opener(RealDriver, tmp_path)
