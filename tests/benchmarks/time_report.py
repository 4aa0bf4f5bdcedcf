"""The class report, on made-up classes of 30 and 300.

The files are spread over every lesson. Half hold a typical wrong answer, and in each
thirty, one has a syntax error and one an endless loop. Results are kept between
reports, so the first rows ask for every file to be checked afresh.
"""

from functools import partial
from pathlib import Path

from coach import KIT
from coach.course import GAMES, lessons
from coach.source.definitions import replace, texts
from coach.source.program import labelled
from coach.source.starters import starter_of
from releases import BASELINE, release
from stopwatch import medians, python
from table import Row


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
    return starter_of(lesson) if index % 4 else source


def make_class(size, dice):
    folder = Path.home() / f"class of {size}"
    folder.mkdir()
    every = [lesson for game in GAMES for lesson in lessons(game)]
    for index in range(size):
        lesson = every[index % len(every)]
        path = folder / f"Student_{10000 + index}_{lesson.game}.py"
        path.write_text(labelled(attempt(lesson, index, dice), lesson), "utf-8")
    return folder


def report_on_a_change(report, folder):
    with min(folder.iterdir()).open("a", encoding="utf-8") as file:
        file.write("# One more line.\n")
    return report(folder)


def rows(dice):
    report = partial(python, KIT / "lessons" / "learn.py", "report")
    released = partial(python, release(BASELINE) / "lessons" / "learn.py", "report")
    thirty = make_class(30, dice)
    small, theirs = medians(
        3, partial(report, thirty, "--afresh"), partial(released, thirty)
    )
    yield Row("Class report, 30 files", small, "Gridcade 0.2.0", theirs, faster=1)
    again = medians(3, partial(report_on_a_change, report, thirty))[0]
    yield Row("Class report again, one changed", again, "Gridcade 0.2.0", theirs, 10)
    large = report(make_class(300, dice), "--afresh")
    yield Row("Class report, 300 files", large, "30 files", small, within=10)
