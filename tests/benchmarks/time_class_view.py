"""The rows of a class's view, on made-up classes of 30 and 300.

Each student has the file that the class report is timed on, a history of 200 versions
and 40 hints, and the message and picture that a check leaves.
"""

import os
import shutil
from functools import partial
from pathlib import Path

from coach import KIT
from coach.classroom.room.live import LiveClass
from coach.source.program import read_program
from coach.work import facts, history
from coach.work.facts import Fact, latest
from coach.work.folder import file_of
from coach.work.progress import check_program
from releases import BASELINE, release
from stopwatch import medians, python, timed
from table import Row
from time_report import make_class


def fill_folder(work, handed_in):
    work.mkdir(parents=True)
    path = file_of(read_program(handed_in).game, work)
    program = read_program(Path(shutil.copy(handed_in, path)))
    checked = check_program(program)
    latest.keep(program, checked.verdict, checked.result.run.picture)
    history.keep(program._replace(source=f"{program.source}# typed\n"), history.CHECKED)
    log = history.log_of(path)
    version = log.read_text("utf-8").split("\n")[-1]
    hint = facts.as_line(Fact(facts.HINT, program.number, "a_task", level=1, time=1))
    with log.open("a", encoding="utf-8") as file:
        file.write(f"\n{version}" * 198 + f"\n{hint}" * 40)


def rows(dice):
    small, large = Path.home() / "30 folders", Path.home() / "300 folders"
    handed_in = make_class(31, dice)  # a size that names a folder of its own
    min(handed_in.iterdir()).unlink()
    for path in handed_in.iterdir():
        fill_folder(small / path.stem, path)
        for copy in range(10):
            shutil.copytree(small / path.stem, large / f"{path.stem}-{copy}")
    live = LiveClass(small)

    def refresh():
        os.utime(next(small.glob("*/backups/*/history.jsonl")))
        return timed(live.rows)

    opened, refreshed, report = medians(
        3,
        lambda: timed(LiveClass(small).rows),
        refresh,
        partial(
            python, release(BASELINE) / "lessons" / "learn.py", "report", handed_in
        ),
    )
    against = "0.2.0's report"
    yield Row("Class view's rows, 30 students", opened, against, report, faster=20)
    yield Row("The same again, with one changed", refreshed, against, report, faster=20)
    show = partial(python, KIT / "lessons" / "learn.py", "class")
    few, many = medians(3, partial(show, small), partial(show, large))
    yield Row("`class FOLDER`, 300 students", many, "30 students", few, within=10)
