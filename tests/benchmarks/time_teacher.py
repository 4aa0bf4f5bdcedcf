"""The teacher's window, on a made-up class of 30, until each result is on the screen.

0.2.0's report is given the same files. The window takes each picture when it is shown.
"""

import os
import shutil
from functools import partial
from pathlib import Path
from time import time

from coach.classroom.markbook import Choices
from coach.classroom.room import STUDENTS, desk
from made_up_class import made_up_class
from releases import BASELINE, release
from stopwatch import drawn, medians, python
from table import Row
from window_driver import Student

AGAINST = "0.2.0's report"


def copies_of(room, folders):
    """Return the class's files as they would be handed in, and a class ten times it."""
    handed_in, large = Path.home() / "9B's files", Path.home() / "All of Year 9"
    handed_in.mkdir()
    shutil.copytree(room, large)
    for work in folders:
        shutil.copy(work / "snake.py", handed_in / f"{work.name}.py")
        for copy in range(9):
            shutil.copytree(work, large / STUDENTS / f"{work.name}-{copy}")
    return handed_in, large


def rows(dice):
    room = Path.home() / "9B"
    folders = made_up_class(room)
    handed_in, large = copies_of(room, folders)
    teacher = Student()
    app, time_it = teacher.app, partial(drawn, teacher.root)

    def open_class(folder):
        old = app.screens[0]
        app.open_class(Choices(str(folder)))
        teacher.wait_for(lambda: app.screens[0] is not old)

    def refresh():
        work, screen = dice.choice(folders), app.screens[0]
        (desk.lower_hand if desk.hand_raised(work) else desk.raise_hand)(work)
        os.utime(work / "backups" / "snake" / "history.jsonl")
        screen.glance = screen.follower.glance(time())
        screen.draw()

    def mark(afresh):
        with (folders[0] / "snake.py").open("a", encoding="utf-8") as file:
            file.write("# One more line.\n")
        app.screens[0].check_again(afresh)
        teacher.wait_for(lambda: not app.screens[0].marker.is_checking)

    many, opened, refreshed, marked, again, theirs = medians(
        3,
        partial(time_it, open_class, large),
        partial(time_it, open_class, room),
        partial(time_it, refresh),
        partial(time_it, mark, True),
        partial(time_it, mark, False),
        partial(python, release(BASELINE) / "lessons/learn.py", "report", handed_in),
    )
    yield Row("Class view, 30 students, opened", opened, AGAINST, theirs, faster=20)
    yield Row("The same, refreshed", refreshed, AGAINST, theirs, faster=20)
    yield Row("Class view, 300 students", many, "30 students", opened, within=10)
    yield Row("Marking 30 files in the window", marked, AGAINST, theirs, faster=1)
    yield Row("The same again, with one changed", again, AGAINST, theirs, faster=10)
    keys = "3", "2", "2", "1", "Control-1", "Return"
    everybody = time_it(teacher.press, *keys * len(folders))
    everybody += time_it(teacher.wait_for, lambda: not app.disk.waiting)
    assert all(map(desk.comments_in, folders))
    app.destroy()
    yield Row("180 keys that mark and return 30", everybody, "ten minutes", 600_000, 1)
