"""A course that is added to a copy of the kit works with no change to the coach."""

import ast
import csv
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from coach import KIT
from coach.course import COURSES
from learner import learn, run, save, stage, with_function

SHRINKS = "def move_snake(game, head):\n    game.snake = [head, game.snake[0]]"


def add_course(kit, model, name, course):
    """Copy the course `model` under another name: its lessons, checks and pages."""
    for folder in ("lessons", "tests/lessons", "docs", "docs/assets"):
        shutil.copytree(kit / folder / model, kit / folder / name)
    with (kit / "lessons" / name / "outline.py").open("a", encoding="utf-8") as outline:
        outline.write(f"COURSE = {course}\n")


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """Worm is Snake again, and Eel has its finished game too. Doodle only draws."""
    kit = tmp_path_factory.mktemp("kit")
    for folder in ("lessons", "games", "tests/lessons", "docs"):
        shutil.copytree(KIT / folder, kit / folder)
    add_course(kit, "snake", "worm", "COURSE._replace(order=2000)")
    add_course(kit, "snake", "eel", "COURSE._replace(order=1999)")
    shutil.copy(kit / "games" / "snake.py", kit / "games" / "eel.py")
    add_course(kit, "sketch", "doodle", "Course(order=-1)")
    return kit


def renamed(source, name):
    return source.replace("Gridcade: snake", f"Gridcade: {name}")


def stuck(name):
    """Save a file whose snake shrinks as it moves, in lesson 2."""
    return save(renamed(with_function(stage("snake", 2), SHRINKS), name), name)


def test_courses_come_in_the_order_that_they_state(kit):
    expected = ", ".join(["doodle", *COURSES, "eel", "worm"])
    assert expected in learn("--help", kit=kit).said


@pytest.mark.parametrize("name", ["worm", "doodle"])
def test_its_lessons_are_started_and_checked(screen, kit, name):
    assert learn("start", name, 2, kit=kit).returncode == 0
    checked = learn("check", name, kit=kit)
    assert checked.returncode == 1 and f"{name.title()}, lesson 2" in checked.said


def test_a_trace_has_its_boards(screen, kit):
    stuck("worm")
    said = learn("trace", "worm", kit=kit).said
    assert "call move_snake(game" in said
    assert "| " in said and ">@" in said


def test_only_a_course_with_a_finished_game_plays_it(screen, kit):
    save(renamed(stage("snake", 6), "eel"), "eel")
    played = learn("play", "eel", "--mine", "--moves", "tick", kit=kit)
    assert played.returncode == 0 and ">@" in played.said
    assert "The games to play are" in learn("play", "worm", kit=kit).said


def test_it_is_marked_and_its_feedback_has_boards(screen, kit, tmp_path):
    (tmp_path / "class" / "Ada Ng").mkdir(parents=True)
    shutil.copy(stuck("worm"), tmp_path / "class" / "Ada Ng")
    flags = "--csv", tmp_path / "marks.csv", "--feedback", tmp_path / "pages"
    assert learn("report", tmp_path / "class", *flags, kit=kit).returncode == 0
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as marks:
        ada = next(row for row in csv.DictReader(marks) if row["Student"] == "Ada Ng")
    assert (ada["Worm 2: next_cell"], ada["Worm 2: move_snake"]) == ("1", "0")
    page = (tmp_path / "pages" / "Ada Ng feedback.html").read_text(encoding="utf-8")
    assert page.count("Worm board, row by row") == 3


@pytest.mark.parametrize("name", ["worm", "eel"])
def test_the_window_shows_it(screen, kit, name):
    stuck(name)
    script = Path(__file__).with_name("new_course_in_window.py")
    folders = os.pathsep.join(map(str, [kit / "lessons", KIT / "tests"]))
    done = run([sys.executable, str(script), name], PYTHONPATH=folders)
    assert done.returncode == 0, done.said


def words_in_code(path):
    """Yield a module's names and strings, but for any string that is a sentence."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        for _, value in ast.iter_fields(node):
            if isinstance(value, str) and len(value.split()) < 5:
                yield value


def test_the_coach_names_no_course_but_in_prose():
    coach = KIT / "lessons" / "coach"
    a_course = re.compile("|".join(COURSES), re.IGNORECASE)
    named = [
        (path.name, word)
        for path in coach.rglob("*.py")
        for word in [path.relative_to(coach).as_posix(), *words_in_code(path)]
        if a_course.search(word)
    ]
    assert named == []
