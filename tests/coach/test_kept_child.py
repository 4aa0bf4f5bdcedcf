"""One child does job after job, and each gets what a fresh child would give it."""

import os
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import pytest

from coach.course import COURSES, GAMES, lessons
from coach.judge.checker import Cancelled, Checker, kept_child, once
from coach.trace.cases import check_case, first_check, trace_of
from project_answers import answer, as_program
from wrong_answers import answered

pytestmark = pytest.mark.usefixtures("screen")

# The child can undo each of these.
MEDDLING = [
    "import random; random.Random.choice = lambda *_: 1 / 0",
    "import random; random.seed(5); random.randint = None",
    "import builtins; builtins.max = min",
    "import builtins; builtins.seen = True; del builtins.sorted",
    "tk.Canvas.create_oval = tk.Canvas.create_rectangle",
    "tk.Canvas.create_circle = print; tk.Misc.bind_all = None",
    "tk.Tk = None",
    "tk.NoDefaultRoot()",
    "w = tk.Tk(); w.option_add('*background', 'red'); w.tk.call('tk', 'scaling', 9)",
    "w = tk.Tk(); w.bind_all('<Key>', print); w.tk.eval('rename canvas {}')",
    "tk.Tk().tk.eval('destroy .')",
    "import sys; sys.setrecursionlimit(70)",
    "import sys; sys.path.clear(); sys.modules['dataclasses'] = None",
    "import sys; sys.stdout = None",
    "import collections; collections.deque = list",
    "import math, time; math.pi = 3; time.time = None",
    "import os; os.environ['DISPLAY'] = ''; os.environ['MINE'] = '1'",
    "import decimal; decimal.getcontext().prec = 1",
    "import warnings; warnings.simplefilter('error')",
    "import json; json.dumps = None",
    "open('best.txt', 'w').write('9'); left_open = open('other.txt', 'w')",
]
# After one of these it must be replaced.
LASTING = [
    "import threading, time; threading.Thread(target=time.sleep, args=[99]).start()",
    "import os; os.open('mine', os.O_CREAT)",
    "import gc; gc.disable()",
    "import random; random.Random.randrange.__defaults__ = (3, 1)",
    "import os; os.abort()",
    "import builtins; builtins.len = lambda _: 0",
]
# This would see whatever one of those had left behind.
PROBE = """
import builtins, decimal, gc, json, math, os, random, sys, threading, time, warnings
raise Exception(json.dumps([
    random.randrange(999), hasattr(builtins, "seen"), len(vars(tk.Canvas)),
    tk.Canvas(tk.Tk())["bg"], tk.Tk().bind_all(), tk.Tk().winfo_pixels("9p"), math.pi,
    sys.getrecursionlimit(), os.environ.get("MINE"), decimal.getcontext().prec,
    os.listdir(), gc.isenabled(), threading.active_count(), len(warnings.filters),
]))
"""


def with_code(code):
    program = answered("snake", 4)
    guard = 'if __name__ == "__main__":'
    return program._replace(source=program.source.replace(guard, f"{code}\n{guard}"))


def ordinary_programs(dice):
    """Return a right answer and a typical wrong one for each lesson."""
    found = [as_program("rocks", answer("rocks", 0))]
    for lesson in [
        each for game in COURSES for each in lessons(game) if not each.bonus
    ]:
        task = dice.choice([task for task in lesson.tasks if task.mistakes])
        mistake = dice.choice(task.mistakes)
        place = lesson.game, lesson.number
        found.append(answered(*place))
        found.append(answered(*place, task.name, mistake.right, mistake.wrong))
    return found


def essence(result):
    """Return all of a result, but for how far code had got when it was stopped."""

    def parts(failure):
        if failure and "was still running" in failure.advice:
            return failure.line
        return failure and re.sub(
            r"0x\w+|loaded_\d+|gridcade-\w+", "", str(vars(failure))
        )

    checks = [
        (c.name, c.state, parts(c.failure)) for t in result.tasks for c in t.checks
    ]
    picture = result.run.picture if result.passed else None
    run = result.run.state, parts(result.run.failure), picture
    return checks, parts(result.problem), result.knock_on, run


def test_shuffled_in_one_child_they_give_what_fresh_children_give():
    dice, probe = Random(20), with_code(PROBE)
    programs = ordinary_programs(dice) + [with_code(c) for c in MEDDLING + LASTING]
    dice.shuffle(programs)
    with ThreadPoolExecutor(2) as pool, closing(Checker(kept_child())) as kept:
        fresh = pool.map(once().check, programs)
        untouched = essence(once().check(probe))
        assert "Exception: [" in untouched[1]
        for program, expected in zip(programs, fresh):
            assert essence(kept.check(program)) == essence(expected), program.source[
                -300:
            ]
            assert essence(kept.check(probe)) == untouched, program.source[-300:]


def is_kept_after(checker, program):
    child = checker.sandbox.child
    checker.check(program)
    checker.sandbox.wait_until_ready()
    return checker.sandbox.child is child


def test_a_child_that_goes_just_as_it_is_given_a_job_costs_no_verdict():
    with closing(Checker(kept_child())) as checker:
        checker.sandbox.wait_until_ready()
        child = checker.sandbox.child
        child.tell = lambda job: child.kill()
        assert checker.check(answered("snake", 3)).passed
        assert checker.sandbox.child is not child


def test_ordinary_work_keeps_the_child():
    wrong = answered("minesweeper", 5, "flood_fill", "popleft()", "pop(0)")
    half_typed = ["game.", "def f(", "while True: pass", "input()", "import sqlite3"]
    programs = [answered(game, 3) for game in COURSES] + [wrong]
    programs += map(with_code, half_typed + MEDDLING)
    with closing(Checker(kept_child())) as checker:
        first = checker.sandbox.child
        result = checker.check(wrong)
        case = check_case(wrong, result, result.stuck, first_check(result.stuck))
        assert trace_of(checker, wrong, case).calls
        for program in programs:
            assert is_kept_after(checker, program), program.source[-200:]
        assert checker.sandbox.child is first


def test_what_cannot_be_undone_ends_the_child():
    with closing(Checker(kept_child())) as checker:
        for code in LASTING:
            assert not is_kept_after(checker, with_code(code)), code
        assert checker.check(with_code("")).passed


def test_a_list_that_a_check_lends_is_put_back():
    """This answer empties a list that belongs to its check."""
    right = answered("snake", 4)
    greedy = "import sys\ndef free_cells(game):\n"
    greedy += "    frame = sys._getframe()\n"
    greedy += "    while 'FREE' not in frame.f_globals: frame = frame.f_back\n"
    greedy += "    frame.f_globals['FREE'].clear()\n    return []"
    with closing(Checker(kept_child())) as checker:
        assert not checker.check(with_code(greedy)).passed
        assert checker.check(right).passed


def test_a_check_that_is_cancelled_at_any_moment_keeps_the_child():
    dice, programs = Random(5), [answered(game, 6) for game in GAMES]
    with closing(Checker(kept_child())) as checker:
        child = checker.sandbox.child
        for _ in range(int(os.environ.get("GRIDCADE_SEEDS", 20))):
            checker.sandbox.wait_until_ready()
            timer = threading.Timer(dice.random() / 10, checker.cancel)
            timer.start()
            with suppress(Cancelled):
                assert checker.check(dice.choice(programs)).passed
            timer.join()
        assert all(checker.check(program).passed for program in programs)
        assert checker.sandbox.child is child
