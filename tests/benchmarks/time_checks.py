"""A check in the kept child and from the command line, against check50 and pytest."""

import shutil
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter

from coach import KIT
from coach.course import GAMES, lessons
from coach.judge.checker import Checker, kept_child
from coach.source.program import read_program
from learner import save, stage
from stopwatch import medians, python
from table import Row

ASSERTS = {
    "moves": "snake.next_cell((2, 3), snake.UP) == (1, 3)",
    "turns_round": "snake.opposite(snake.UP) == snake.DOWN",
    "starts_short": "len(snake.new_game(9, 9).snake) > 1",
}


def peers():
    """Return timers for check50 and pytest, each with three one-line checks."""
    place = Path(tempfile.mkdtemp(dir=Path.home()))
    checks, work = place / "checks", place / "work"
    checks.mkdir(parents=True)
    work.mkdir()
    shutil.copy(lessons("snake")[2].stage_file, work / "snake.py")
    (checks / ".cs50.yml").write_text("check50: true\n")
    (checks / "__init__.py").write_text(
        "import check50, check50.py\n"
        + "".join(
            f"@check50.check()\ndef {name}():\n    '{name}'\n"
            f"    snake = check50.py.import_('snake.py')\n    assert {test}\n"
            for name, test in ASSERTS.items()
        )
    )
    (work / "test_snake.py").write_text(
        "import snake\n"
        + "".join(f"def test_{name}(): assert {t}\n" for name, t in ASSERTS.items())
    )
    check50 = "from check50.__main__ import main; main()"
    pytest = "-m pytest -q --disable-plugin-autoload".split()
    return (
        partial(python, "-c", check50, "--dev", checks, "-o", "ansi", cwd=work),
        partial(python, *pytest, cwd=work),
    )


def waiting(checker, program, early):
    """Time a check, or only its first verdict, after a pause in which to get ready."""
    checker.sandbox.wait_until_ready()
    times = [perf_counter()]
    assert checker.check(program, early=lambda _: times.append(perf_counter())).passed
    return 1000 * ((times[1] if early else perf_counter()) - times[0])


def rows(dice):
    check50, pytest = peers()
    for game in GAMES:
        for lesson in lessons(game)[2], lessons(game)[-2]:
            program = read_program(save(stage(game, lesson.number), game))
            with closing(Checker(kept_child())) as checker:
                first, whole, _, command, theirs, bare = medians(
                    7,
                    partial(waiting, checker, program, early=True),
                    partial(waiting, checker, program, early=False),
                    lambda: checker.sandbox.wait_until_ready() or 0,
                    partial(python, KIT / "lessons" / "learn.py", "check", game),
                    check50,
                    pytest,
                )
            name = f"{game.title()} {lesson.number}"
            yield Row(
                f"Verdict on the task, {name}", first, "check50", theirs, faster=8
            )
            yield Row(f"Whole result, {name}", whole, "check50", theirs, faster=2)
            yield Row(f"learn.py check, {name}", command, "check50", theirs, faster=1)
            yield Row(f"learn.py check, {name}", command, "bare pytest", bare)
