"""The course window, from a key until its result is drawn.

time_checks.py has the checks alone, and `learn.py check`, against the same check50.
"""

import gc
from functools import partial
from statistics import median
from time import perf_counter

from coach.course import GAMES, lessons
from coach.window.app import App
from coach.window.workspace.live_check import PAUSE
from learner import save, stage, with_function
from stopwatch import drawn, medians, settle
from table import Row
from time_checks import peers
from time_idle import processor_time

FRAME = 1000 / 60
NEVER_ENDS = "def move(game, down, across):\n    while True:\n        pass"


def wait(root, milliseconds):
    root.after(milliseconds, root.quit)
    root.mainloop()


def until(root, condition):
    """Run the window as it really runs until `condition` holds, and has been drawn."""

    def look():
        root.quit() if condition() else root.after(1, look)

    root.after_idle(look)
    root.mainloop()
    settle(root)
    return perf_counter()


def open_at(app, game, source):
    """Open a file, and give the window the rest that a student's reading would."""
    old = app.screens[0]
    app.open_file(save(source, game))
    until(app.root, lambda: app.screens[0] is not old)
    app.root.focus_lastfor().focus_force()
    wait(app.root, 1200)
    return app.screens[0]


def checking(app, game, number, whole):
    """Time the key that asks for a check, once the last task has been done."""
    lesson = lessons(game)[number - 1]
    task = lesson.tasks[-1]
    wrong = stage(game, number).replace(task.mistakes[0].right, task.mistakes[0].wrong)
    workspace = open_at(app, game, wrong)
    workspace.choose(task.name)
    workspace.editor.replace(stage(game, number))
    settle(app.root)
    work = workspace.work
    before = work.shown
    began = perf_counter()
    app.root.event_generate("<Control-s>")

    def has_result():
        return work.shown is not before and (work.shown is work.whole or not whole)

    return 1000 * (until(app.root, has_result) - began)


def going_on(app, game, number):
    workspace = open_at(app, game, stage(game, number))
    began = perf_counter()
    app.root.event_generate("<Control-n>")
    return 1000 * (
        until(app.root, lambda: workspace.work.program.number > number) - began
    )


def typing(app, dice):
    """Time keys in bursts, with pauses in which a check starts and never ends."""
    source = with_function(stage("tetris", 4), NEVER_ENDS)
    spare = "def spare_{}(cell: Cell) -> int:\n    return cell[0]  # its row\n\n\n"
    source += "".join(spare.format(number) for number in range(1200))
    workspace, times = open_at(app, "tetris", source), []
    workspace.editor.unfold()
    workspace.editor.go_to(2500)
    for key in ["numbersign", *dice.choices("abcdefg", k=150)]:
        times.append(drawn(app.root, app.root.event_generate, f"<Key-{key}>"))
        wait(app.root, PAUSE + dice.randrange(300) if dice.random() < 0.2 else 30)
    assert workspace.editor.source.count("\n") > 5000
    return median(times), max(times)


def rows(dice):
    check50, _ = peers()
    app = App()
    app.root.geometry("1350x690")
    gc.freeze()  # as `app.run` does
    wait(app.root, 500)
    for game in GAMES:
        number = lessons(game)[-2].number
        first, whole, going, _, theirs = medians(
            5,
            partial(checking, app, game, number, whole=False),
            partial(checking, app, game, number, whole=True),
            partial(going_on, app, game, number - 1),
            lambda: wait(app.root, 600) or 0,  # until the window is idle
            check50,
        )
        name = f"{game.title()} {number}"
        yield Row(f"Verdict drawn, {name}", first, "check50", theirs, faster=8)
        yield Row(f"Whole result drawn, {name}", whole, "check50", theirs, faster=2)
        yield Row(f"Next lesson, to {name}", going, "the whole result", whole, 1)
    yield Row("Idle course window, processor time a second", processor_time(app.root))
    for which, time in zip(("median", "slowest"), typing(app, dice)):
        yield Row(f"A key in 5,000 lines, {which}", time, "a frame", FRAME, within=1)
    app.destroy()
