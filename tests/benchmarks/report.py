"""Time the class report on made-up classes of 30 and 300.

    python tests/benchmarks/report.py

The files are spread over every lesson. Half hold a typical wrong answer, and in each
thirty, one has a syntax error and one an endless loop.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
sys.path.insert(0, str(LESSONS))

from coach.course import GAMES, lessons  # noqa: E402
from coach.definitions import replace, texts  # noqa: E402
from coach.program import labelled  # noqa: E402


def attempt(lesson, index, dice):
    source, task = lesson.source(), dice.choice(lesson.tasks)
    if index % 30 == 10:
        return source.replace("def main()", "def main(")
    if index % 30 == 20:
        return f"{source}\nwhile True:\n    pass\n"
    if index % 2:
        mistake = dice.choice(task.mistakes)
        wrong = texts(source)[task.name].replace(mistake.right, mistake.wrong)
        return replace(source, wrong, [task.name])
    return lesson.starter() if index % 4 else source


def make_class(folder, size):
    dice = Random(size)
    every = [lesson for game in GAMES for lesson in lessons(game)]
    for index in range(size):
        lesson = every[index % len(every)]
        path = folder / f"Student_{10000 + index}_{lesson.game}.py"
        path.write_text(labelled(attempt(lesson, index, dice), lesson), "utf-8")


def seconds(size, runs):
    """Return the median time on the clock, and on the processor, for one report."""
    clock, processor = [], []
    with tempfile.TemporaryDirectory() as folder:
        make_class(Path(folder), size)
        command = [sys.executable, LESSONS / "learn.py", "report", folder]
        for _ in range(runs):
            began, used = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(command, check=True, capture_output=True)
            clock.append(time.perf_counter() - began)
            processor.append(sum(os.times()[2:4]) - used)
    return median(clock), median(processor)


if __name__ == "__main__":
    for size in (30, 300):
        clock, processor = seconds(size, runs=3 if size < 100 else 1)
        print(f"{size} files: {clock:.1f} s ({processor:.1f} s of processor time)")
