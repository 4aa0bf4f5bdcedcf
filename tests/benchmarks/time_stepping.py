"""The stepper: the wait for its first step, and for each one after."""

import tkinter as tk
from functools import partial
from statistics import quantiles

from coach import KIT
from coach.judge.checker import Checker, check, kept_child
from coach.window.frame.checks import Checks
from coach.window.frame.look import Look
from coach.window.frame.worker import Worker, nothing
from coach.window.stepper.pane import NOTHING, Stepper
from learner import save
from stopwatch import drawn, medians, python
from table import Row
from wrong_answers import answered, mistakes

FRAME = 1000 / 60
MOST_STEPS = 300  # that are timed, of each run


def cases():
    for name, game, number, task in [
        ("a queue", "minesweeper", 5, "flood_fill"),
        ("runaway recursion", "minesweeper", 4, "flood_fill"),
        ("line clearing", "tetris", 6, "remove_row"),
        ("a drawing", "snake", 1, "draw_wall"),
    ]:
        yield name, next(iter(mistakes(game, number, task).values()))
    endless = "waiting.popleft()", "waiting[0]"
    yield "an endless loop", answered("minesweeper", 5, "flood_fill", *endless)


def opening(root, look, checker, program, result):
    """Time a stepper, as the window opens it, until its first step is drawn."""

    def open_and_wait():
        checks = Checks(Worker(root, print), checker)
        stepper = Stepper(root, look, nothing, nothing, checks)
        stepper.pack(fill="both", expand=True)
        stepper.open_check(program, result, result.stuck)
        while stepper.trace is NOTHING:
            root.tk.dooneevent()

    for old in root.winfo_children():
        old.destroy()
    checker.sandbox.wait_until_ready()
    return drawn(root, open_and_wait)


def rows(dice):
    root = tk.Tk()
    root.geometry("650x620")
    look, checker = Look(root), Checker(kept_child())
    for name, program in cases():
        save(program.source, program.game)
        command = KIT / "lessons" / "learn.py", "check", program.game
        ours, theirs = medians(
            5,
            partial(opening, root, look, checker, program, check(program)),
            partial(python, *command, status=1),
        )
        yield Row(f"First step, {name}", ours, "check", theirs, within=1)
        (stepper,) = root.winfo_children()
        numbers = range(min(MOST_STEPS, len(stepper.trace.steps)))
        times = [drawn(root, stepper.go, number) for number in numbers]
        slow = quantiles(times, n=20, method="inclusive")[-1]
        yield Row(f"A step, 95th percentile, {name}", slow, "a frame", FRAME, within=1)
    root.destroy()
    checker.close()
