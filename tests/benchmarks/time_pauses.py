"""What a pause in typing costs: the window and its children together, against 0.2.0.

Each kit's real window is given the same keys through the X server, and Linux is asked
how much processor time all of its processes have used.
"""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from time import sleep

from coach import KIT
from coach.course import GAMES, last_lesson
from learner import save, stage
from releases import BASELINE, release
from table import Row

PAUSES = 12


def children_of(pid):
    found = []
    for each in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += each.read_text().split()
    return found


def milliseconds_used(window):
    """Add up the window, the children that it has outlived, and those that it has."""
    ticks = 0
    for pid in [window.pid, *children_of(window.pid)]:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        ticks += sum(map(int, fields[11:15]))
    return 1000 * ticks / os.sysconf("SC_CLK_TCK")


def keys(*words):
    subprocess.run(["xdotool", *words], check=True)


def typing(kit, game):
    """Return the processor time for each pause, and how many processes were started."""
    path = save(stage(game, last_lesson(game).number), game)
    with subprocess.Popen([sys.executable, kit / "lessons" / "learn.py"]) as window:
        try:
            sleep(4)
            keys("search", "--name", path.name, "windowfocus", "--sync")
            keys("key", "End", "space", "numbersign")
            sleep(2)
            first = set(children_of(window.pid))
            seen, before = set(first), milliseconds_used(window)
            for _ in range(PAUSES):
                keys("key", "x")
                sleep(1.2)
                seen.update(children_of(window.pid))
            used = milliseconds_used(window) - before
        finally:
            window.terminate()
    assert "x" * PAUSES in path.read_text("utf-8")
    return used / PAUSES, len(seen - first)


def rows(dice):
    for game in GAMES:
        theirs, their_count = typing(release(BASELINE), game)
        ours, count = typing(KIT, game)
        name = game.title()
        yield Row(f"Processor time a pause, {name}", ours, "Gridcade 0.2.0", theirs, 2)
        yield Row(
            f"Started in {PAUSES} pauses, {name}",
            count,
            "none",
            0,
            within=1,
            unit="processes",
        )
        assert their_count >= PAUSES  # or this could not see a process start
