"""The kit works from a wheel, from git and from the students' zip.

These build and install things, so they run only when named: pytest tests/release
"""

import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

import classroom
from coach import KIT
from coach.course import lessons
from coach.source.definitions import replace

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def call(*command, status=0, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def install(requirement, folder):
    """Install into a new environment that has nothing else, and return the command."""
    venv.create(folder, symlinks=True)
    call(*PIP, "--python", folder / "bin" / "python", "install", requirement)
    (packages,) = folder.glob("lib/*/site-packages")
    assert {path.name.split("-")[0] for path in packages.iterdir()} == {"gridcade"}
    return [folder / "bin" / "gridcade"]


def from_wheel(folder):
    call(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, KIT)
    return install(next(folder.glob("*.whl")), folder / "env")


def from_git(folder):
    return install(f"git+{KIT.as_uri()}", folder / "env")


def from_zip(folder):
    """Build the zips with the documented command, in a Python that has no tools."""
    kit, drive = folder / "kit", folder / "Shared Drive"
    for name in classroom.kit_files():
        (kit / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(KIT / name, kit / name)
    venv.create(folder / "bare", symlinks=True)
    call(folder / "bare" / "bin" / "python", "docs/tools/classroom.py", cwd=kit)
    assert (kit / "dist" / "gridcade-classroom.zip").is_file()
    with zipfile.ZipFile(kit / "dist" / "gridcade-students.zip") as archive:
        archive.extractall(drive)
    assert (drive / "gridcade" / "site" / "snake" / "01-board.html").is_file()
    call("chmod", "-R", "a-w", drive)
    # Root may write anywhere, unless it gives up that right.
    drop = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
    humbly = drop if os.geteuid() == 0 else []
    call(*humbly, "touch", drive / "gridcade" / "new", status=1)
    return [*humbly, sys.executable, "-S", drive / "gridcade" / "lessons" / "learn.py"]


@pytest.fixture(scope="module", params=[from_wheel, from_git, from_zip])
def command(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    yield request.param(folder)
    call("chmod", "-R", "u+w", folder)


@pytest.mark.parametrize("game", ["snake", "minesweeper", "tetris"])
def test_it_plays_in_a_window(command, game, screen, home):
    """With no words, the same command opens the course window."""
    for words, title in (
        (["play", game], f"{game.title()} - Gridcade"),
        ([], "Gridcade"),
    ):
        with subprocess.Popen(
            [*command, *words], cwd=home, stderr=subprocess.PIPE
        ) as p:
            try:
                call("xdotool", "search", "--sync", "--onlyvisible", "--name", title)
            finally:
                p.terminate()
            assert p.stderr.read() == b""


SHOW_EVERY_LESSON = """
import sys, tkinter as tk
sys.path.insert(0, sys.argv[1])
from coach.course import COURSES, lessons
from coach.page.place import screenshot_file
from coach.window.lesson.pane import LessonPane
from coach.window.frame.look import Look
root = tk.Tk()
pane = LessonPane(root, Look(root))
for lesson in [lesson for game in COURSES for lesson in lessons(game)]:
    assert screenshot_file(lesson).is_file()
    pane.show(lesson)
    print(" ".join(pane.text.get("1.0", "end").split()).encode())
"""


def test_it_has_what_the_window_needs_to_show_a_lesson(command, screen, home):
    installed = command[-1].parents[1].glob("lib/*/site-packages/gridcade/lessons")
    folder = next(installed, command[-1].parent)
    shown = call(sys.executable, "-I", "-S", "-B", "-c", SHOW_EVERY_LESSON, folder)
    assert "could not be shown" not in shown and "Teacher's notes" not in shown.replace(
        "\\", ""
    )
    assert "Common errors" in shown and "Task 1: " in shown


def test_it_runs_a_course_and_reports_on_it(command, screen, home):
    def learn(*words, status=0):
        return call(*command, *words, status=status, cwd=home)

    mine = home / "gridcade-work" / "snake.py"
    learn("start", "snake")
    for lesson in lessons("snake"):
        learn("check", status=1)
        tasks = [task.name for task in lesson.tasks]
        mine.write_text(
            replace(mine.read_text("utf-8"), lesson.source(), tasks), "utf-8"
        )
        assert "not checked" not in learn("check")
        learn("next")
    assert "finished" in learn("status")
    assert "status: playing" in learn("play", "snake", "--mine", "--moves", "tick")

    (home / "class").mkdir()
    shutil.copy(mine, home / "class" / "Okafor_snake.py")
    if "Shared Drive" in command[-1].parts:  # which has the students' zip
        learn("report", "class", status=2)
        dist = command[-1].parents[3] / "kit" / "dist"
        shutil.unpack_archive(dist / "gridcade-classroom.zip", home)
        command = [sys.executable, home / "gridcade" / "lessons" / "learn.py"]
    assert "Okafor" in learn("report", "class", "--html", "class.html")
    assert "Okafor" in (home / "class.html").read_text("utf-8")
