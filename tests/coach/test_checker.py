"""The Checker and its children: their lives, their limits and their scratch copies."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from coach import KIT
from coach.checks.finding import checks_of
from coach.course import Refusal, Task, lessons
from coach.judge.checker import Cancelled, Checker, check, kept_child, once
from coach.judge.record import DIED
from coach.sandbox import process
from coach.source.program import read_program
from coach.verdict.results import DONE, FAILED
from coach.work import history
from learner import learn, run, save, stage, with_function

STAGE = stage("tetris", 6)
FULL = "return all((row, c) in well.blocks for c in range(well.columns))"


def program(source=STAGE):
    return read_program(save(source), "tetris")


def is_full(*lines):
    body = "".join(f"\n    {line}" for line in lines)
    return program(with_function(STAGE, f"def is_full(well, row):{body}"))


def failed(result):
    return [each.task.name for each in result.tasks if each.state == FAILED]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_begun(sandbox):
    return not sandbox.is_new and sandbox.turn.locked()


def test_the_lesson_in_hand_comes_first_and_each_run_is_fresh():
    once_only = (
        "import builtins\nassert not hasattr(builtins, 'seen')\nbuiltins.seen = 1"
    )
    early = []
    with closing(Checker(kept_child())) as checker:
        for _ in range(2):
            lesson = lessons("tetris")[0]
            assert checker.check(program(f"{STAGE}\n{once_only}\n"), [lesson]).passed
        result = checker.check(is_full("return False"), early=early.append)
    assert {each.lesson.number for each in early[0].tasks} == {6}
    assert early[0].failure.check == result.failure.check
    assert (
        result.failure.check.startswith("test_is_full") and result.failure.lesson == 6
    )
    assert {each.lesson.number for each in result.tasks} == {1, 2, 3, 4, 5, 6}


def test_cancelling_ends_one_check_and_closing_ends_them_all():
    checker = Checker(kept_child())
    waits = program(f"{STAGE}\nimport threading; threading.Event().wait()\n")
    with ThreadPoolExecutor() as pool:
        job = pool.submit(checker.check, waits)
        wait_until(lambda: checker.under_way and has_begun(checker.sandbox))
        checker.cancel()
        assert isinstance(job.exception(), Cancelled)
    assert checker.check(program()).passed
    checker.close()
    assert checker.sandbox.child.popen.poll() is not None
    with pytest.raises(Cancelled):
        checker.check(program())


def test_cancelling_a_live_check_spares_a_move_in_the_same_child():
    endless, right = is_full("while True: pass"), program()
    with closing(Checker(kept_child())) as mover, ThreadPoolExecutor() as pool:
        live, child = mover.branch(), mover.sandbox.child
        typed = pool.submit(live.check, endless)
        wait_until(lambda: live.under_way and has_begun(live.sandbox))
        move = pool.submit(mover.check, right)
        wait_until(lambda: mover.under_way)
        live.cancel()
        assert isinstance(typed.exception(), Cancelled)
        assert move.result().passed
        assert mover.sandbox.child is child


def test_a_wait_that_the_child_cannot_end(monkeypatch):
    waits = program(f"{STAGE}\nimport threading; threading.Event().wait()\n")
    for seconds in (1, 4, 16):  # on a busy machine, it may not get so far in time
        monkeypatch.setattr(process, "SILENCE", seconds)
        if check(waits).failure.advice == DIED:
            return
    pytest.fail("it was never stopped in their code")


@pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")
def test_a_child_dies_with_its_parent_even_in_the_middle_of_a_sum(tmp_path):
    path = save(f"{STAGE}\nopen('busy', 'w').close(); sum(range(10**14))\n")
    command = [sys.executable, str(KIT / "lessons" / "learn.py"), "check", str(path)]
    with subprocess.Popen(
        command, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as parent:
        wait_until(lambda: any(tmp_path.glob("*/*/busy")))
        children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text()
        parent.kill()

    def has_ended():
        try:
            return ") Z " in Path(f"/proc/{children.split()[0]}/stat").read_text()
        except OSError:
            return True

    wait_until(has_ended)


def test_a_broken_tcl_is_named_and_is_no_pass(tmp_path, monkeypatch):
    (tmp_path / "init.tcl").write_text("")
    monkeypatch.setenv("TCL_LIBRARY", str(tmp_path))
    result = check(program())
    assert not result.passed
    assert "Tcl/Tk is broken" in result.failure.advice


def test_a_task_with_no_check_is_an_error_in_the_course():
    lesson = lessons("snake")[0]
    extra = Task("draw_moon", "", "", "", [])
    with pytest.raises(Refusal, match="draw_moon"):
        checks_of(lesson._replace(tasks=[*lesson.tasks, extra]))


# Limits


def test_surplus_printing_is_dropped():
    assert check(is_full("for n in range(5000): print('x' * 1000)", FULL)).passed


def test_a_slow_flood_passes_with_a_tip():
    flood = """def flood_fill(game, start):
    seen = [start]
    for cell in seen:
        game.opened.add(cell)
        if mines_around(game, cell) == 0:
            seen += [other for other in neighbours(game, cell) if other not in seen]"""
    quick = stage("minesweeper", 5)
    assert check(read_program(save(quick))).tips == ()
    result = check(read_program(save(with_function(quick, flood))))
    assert result.passed
    assert [tip.split()[0] for tip in result.tips] == ["`flood_fill`"]


@pytest.mark.parametrize(
    "lines, seen",
    [
        (["n = 0", "while n < 4: pass"], "`n` was 0 at every look"),
        (
            ["left = [1]", "while left: left.append(sum(range(99)))"],
            "`left` had grown to",
        ),
    ],
)
def test_what_was_seen_is_said(lines, seen):
    assert seen in check(is_full(*lines), lessons("tetris")[5:6]).failure.advice


def test_a_slower_computer_gives_the_same_verdict():
    """Threads take most of the processor, so a little work uses three seconds."""
    slowly = """
import sys, threading, time
WORKED = []
def spin(until):
    while time.process_time() < until:
        pass
def work():
    sys.setswitchinterval(0.0005)
    until = 3
    for _ in range(7):
        threading.Thread(target=spin, args=[until]).start()
    spin(until)
"""
    source = is_full("if not WORKED: WORKED.append(work())", FULL).source + slowly
    assert check(program(source), lessons("tetris")[5:6]).tasks[0].state == DONE


# The scratch copy


def test_a_huge_folder_is_not_copied_whole():
    folder = save("").parent
    for number in range(1000):
        (folder / f"a{number}.png").touch()
    (folder / "zebra.png").touch()
    code = "import os\nopen('zebra.png')\nassert len(os.listdir()) < 300\n"
    assert check(program(STAGE + code)).passed


# A file that Python cannot read, for the class report


@pytest.mark.parametrize(
    "old, new",
    [
        ("def is_full(", "def is_full(("),
        ("def is_full(", "  def is_full("),
        ("def is_full(", "Def is_full("),
        ("def is_full(", "is_full("),
    ],
)
def test_salvage_blames_only_the_unreadable_function(old, new):
    broken = program(STAGE.replace(old, new))
    assert not check(broken).runs
    result = once(marking=True).check(broken)
    assert failed(result) == ["is_full"]
    assert result.problem and result.stuck.failure.text.startswith(new.strip())
    assert result.state_of(lessons("tetris")[3]) == DONE


# A slip in the checks is no verdict on the student


@pytest.fixture
def kit_copy(tmp_path):
    for name in ("lessons", "games", "tests/lessons", "docs/projects"):
        shutil.copytree(KIT / name, tmp_path / name)
    return tmp_path


@pytest.mark.parametrize(
    "file, right, wrong",
    [
        ("whole_program.py", "player.find_game()", "player.find_gaem()"),
        ("whole_program.py", "def play(player, lesson):", "def play(player, lesson)"),
        ("test_03_steering.py", "trial.board(", "trial.bored("),
    ],
)
def test_a_slip_in_the_checks_is_neither_pass_nor_fail(
    screen, kit_copy, file, right, wrong
):
    path = kit_copy / "tests" / "lessons" / "snake" / file
    path.write_text(path.read_text("utf-8").replace(right, wrong), "utf-8")
    mine = save(stage("snake", 3).replace("canvas.bind_all(", "("), "snake")
    done = learn("check", kit=kit_copy)
    assert done.returncode == 1
    assert "The checks could not run" in done.said and file in done.said
    assert "[ ]" not in done.said and "[x]" not in done.said
    assert [version.passed for version in history.versions(mine)] == [None]


# Bytecode


@pytest.mark.parametrize(
    "words", [["lessons/learn.py", "check"], ["games/snake.py", "--moves", "up"]]
)
def test_a_kit_that_cannot_keep_bytecode_has_it_kept_on_the_computer(
    kit_copy, home, words
):
    shutil.rmtree(kit_copy / "games" / "__pycache__", ignore_errors=True)
    (kit_copy / "games" / "__pycache__").touch()  # which stops even root
    save(stage("snake", 1), "snake")
    done = run(
        [sys.executable, *words],
        kit_copy,
        XDG_CACHE_HOME=str(home),
        LOCALAPPDATA=str(home),
    )
    assert done.returncode == 0
    cached = {path.name.partition(".")[0] for path in home.rglob("*.pyc")}
    assert ("judging" if "check" in words else "snake_pace") in cached
