"""The window and its child. The GitHub workflow runs these on macOS and Windows too."""

import subprocess
import sys
import time
from pathlib import Path

import window_driver
from coach import KIT
from coach.window.frame import shell
from learner import save, stage

opened = window_driver.opened

THREAD = (
    "import threading, time; threading.Thread(target=time.sleep, args=[99]).start()"
)


def before_a_return(opened):
    save(stage("snake", 2), "snake")
    student = opened(own_child=True)
    student.sees("Lesson 2 is done!")
    student.press("Control-1", "End", "Home")
    return student, student.app.checker.sandbox


def wait_for_its_check(student):
    work = student.workspace.work
    student.wait_for(lambda: work.whole.program.source == student.editor.source)


def test_typing_starts_no_process(opened):
    student, sandbox = before_a_return(opened)
    child = sandbox.child
    for typed in ("print(", "row", "); ", "[0 for _ in iter(int, 1) if 0]; "):
        student.type(typed)
        student.press("Control-s")  # so that a check is under way when the next comes
    student.press("Shift-Home")
    student.type("pass; ")
    wait_for_its_check(student)
    assert sandbox.child is child and child.popen.poll() is None


def test_the_editor_keeps_the_focus_when_the_child_is_replaced(opened):
    student, sandbox = before_a_return(opened)
    child = sandbox.child
    student.paste(f"{THREAD}; ")
    student.wait_for(lambda: sandbox.child is not child and not sandbox.is_new)
    assert student.root.focus_get() is student.editor.text


def test_the_focus_is_taken_back_only_from_a_new_child(opened, monkeypatch):
    """Another program takes the keyboard here, as a new child does on macOS."""
    monkeypatch.setattr(shell, "NEW_CHILD_TAKES_FOCUS", True)
    student, sandbox = before_a_return(opened)
    losses = []
    student.editor.text.bind("<FocusOut>", losses.append, add=True)
    code = "import tkinter as t; w = t.Tk(); w.wait_visibility(); w.focus_force()"

    def has_focus():
        return student.root.focus_get() is student.editor.text

    def focus_after_theft():
        losses.clear()
        with subprocess.Popen([sys.executable, "-c", f"{code}; w.mainloop()"]) as other:
            try:
                student.wait_for(lambda: losses)
                if sandbox.is_new:
                    return student.wait_for(has_focus)
                student.root.update()
                return has_focus()
            finally:
                other.kill()

    sandbox.ready_at = None
    assert focus_after_theft()
    sandbox.ready_at = time.monotonic() - 9
    assert not focus_after_theft()


def test_a_process_of_theirs_is_refused_and_verdicts_go_on(opened):
    student, _ = before_a_return(opened)
    student.paste("import multiprocessing as m; m.Process(target=input).start(); ")
    student.press("Control-s")
    student.sees("do not let a program")
    student.press("Control-z", "Control-s")
    student.sees("Lesson 2 is done!")


if sys.platform == "linux":  # it looks in /proc

    def test_a_running_game_ends_with_a_window_that_is_killed(screen, tmp_path):
        mark = tmp_path / "pid"
        game = f"import os; open({str(mark)!r}, 'w').write(f'{{os.getpid()}} ')\n"
        game += "import tkinter; tkinter.Tk().mainloop()"
        window = "from coach.play.running import Game, Launch\n"
        window += f"Game(Launch({str(tmp_path / 'game.py')!r}, {game!r})); input()"
        deadline = time.monotonic() + 60

        def wait_until(condition):
            while not condition():
                assert time.monotonic() < deadline
                time.sleep(0.01)

        def has_ended():
            try:
                return (
                    ") Z " in Path(f"/proc/{mark.read_text().strip()}/stat").read_text()
                )
            except OSError:
                return True

        command = [sys.executable, "-c", window]
        with subprocess.Popen(
            command, cwd=KIT / "lessons", stdin=subprocess.PIPE
        ) as parent:
            wait_until(lambda: mark.exists() and mark.read_text().endswith(" "))
            assert not has_ended()
            parent.kill()
        wait_until(has_ended)
