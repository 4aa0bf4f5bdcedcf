"""The wait for a question, and for a test on paper."""

import tempfile
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from coach import KIT
from coach.judge.checker import Checker, kept_child
from coach.questions.quiz import Quiz
from coach.work.folder import program_of
from learner import save, stage
from stopwatch import medians, python
from table import Row

LEARN = KIT / "lessons" / "learn.py"
ROUNDS = 8


def waits(checker, program, dice):
    """Yield the milliseconds that each question takes, in the window's child."""
    result = checker.check(program)
    for _ in range(ROUNDS):
        quiz = Quiz(checker, program, result, dice.getrandbits(32))
        for _ in range(quiz.length):
            checker.sandbox.wait_until_ready()
            start = perf_counter()
            assert quiz.next()
            yield 1000 * (perf_counter() - start)


def rows(dice):
    checker = Checker(kept_child())
    for game, number in [("snake", 5), ("minesweeper", 6), ("tetris", 6)]:
        save(stage(game, number), game)
        times = list(waits(checker, program_of(game), dice))
        (check,) = medians(5, partial(python, LEARN, "check", game))
        slow = quantiles(times, n=20, method="inclusive")[-1]
        name = f"{game} {number}"
        yield Row(f"A question, {name}", median(times), "check", check, within=1)
        yield Row(f"The 95th percentile, {name}", slow, "check", check, within=1)
    checker.close()
    with tempfile.TemporaryDirectory() as folder:
        command = LEARN, "paper", "tetris", "--html", Path(folder) / "test.html"
        yield Row("A test on paper, 30 copies", *medians(3, partial(python, *command)))
