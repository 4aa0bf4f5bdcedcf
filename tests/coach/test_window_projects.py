"""Projects and remixes, in the real window."""

import shutil

import pytest

from coach.course import add_project
from coach.verdict.results import DONE
from coach.verdict.standing import NOT_STARTED
from coach.window.drawing.picture import PictureView
from coach.window.frame.progress import NOW
from coach.window.frame.widgets import badge
from coach.work.folder import file_of
from coach.work.progress import OWN_RULE
from learner import save, saved, stage
from project_answers import (
    answer,
    example,
    forget_projects,  # noqa: F401
)
from window_driver import opened  # noqa: F401

pytestmark = pytest.mark.usefixtures("forget_projects")
SNAKE = stage("snake", 6)


def pictures(student):
    return [view for view in student.widgets(PictureView) if view.picture]


def test_a_rule_of_their_own_is_kept_as_a_remix_and_listed(opened):  # noqa: F811
    save(SNAKE, "snake")
    student = opened()
    student.sees("Lesson 6 is done")
    student.click("Whole file")
    student.editor.go_to(
        SNAKE.split("\n").index("        game.score += FOOD_POINTS") + 1
    )
    student.type(" * 2")
    student.sees(OWN_RULE)
    student.click("Remix")
    student.fill_in("?")
    student.sees("1 to 40 letters")
    student.fill_in("Double food")
    student.sees("Double food", "It runs")
    assert "Three lives" in student.page and "* 2" in saved("remix-Double-food")
    student.choose("Projects")
    student.sees("Your remixes", "Double food")
    student.wait_for(lambda: pictures(student))
    student.click("Double food")
    student.sees("It runs")


def test_a_project_is_begun_hinted_finished_and_resumed(opened):  # noqa: F811
    student = opened()
    student.click("Projects and remixes")
    student.click("Chording")
    student.click("Use the kit's game")
    student.sees("Minesweeper project: Chording", "Not yet: one click opens")
    student.press("F1", "F1", "F1")
    assert "tell them apart first" in student.page and "Hint 3" not in student.page
    save(answer("chording"), "chording")
    student.sees("The project is done!")
    student.close()
    student.wait_for(lambda: student.closed)
    opened().sees("Minesweeper project: Chording")


def test_a_project_is_ticked_only_while_check_passes(opened):  # noqa: F811
    def shows(state):
        student.click("Projects and remixes")
        student.sees("Your remixes")
        student.wait_for(lambda: not student.app.checks.waiting)
        (sign,) = student.app.screens[0].buttons["rocks"]["image"]
        student.press("Escape")
        return str(sign) == str(badge(student.app.look, state))

    student = opened()
    assert shows(NOT_STARTED)
    save(answer("rocks"), "rocks")
    assert shows(DONE)
    save(answer("rocks").replace("canvas.mainloop()", "pass"), "rocks")
    assert shows(NOW)


def test_tests_catch_bugs_as_they_are_typed(opened):  # noqa: F811
    student = opened()
    student.click("Projects and remixes")
    student.click("Test it")
    student.sees("You caught 0 of 6")
    student.press("Control-End")
    student.write("def test_wall():\n    assert hits_wall(small_game(), (4, 0))")
    student.sees("You caught 1 of 6")
    assert "Step through" not in student.text()


def test_a_teachers_project_opens_once_it_is_mended(opened, tmp_path):  # noqa: F811
    save(stage("minesweeper", 7), "minesweeper")
    path = example(tmp_path) / "project.py"
    right = path.read_text(encoding="utf-8")
    path.write_text(right.replace("minesweeper", "mines"), encoding="utf-8")
    student = opened()
    student.sees("Minesweeper 7")
    student.choose("Projects")
    student.click("Open a teacher's project")
    student.fill_in(path.parent)
    student.sees("project.py, line 3")
    path.write_text(right, encoding="utf-8")
    student.click("Use this folder")
    student.sees("A limit on flags", "Both flags are out already")
    assert "A third must not go on" in student.page and file_of("flag-limit").exists()


def test_a_year_of_exercises_leaves_each_in_reach_of_the_keys(opened, tmp_path):  # noqa: F811
    first = example(tmp_path)
    for week in range(20):
        add_project(shutil.copytree(first, tmp_path / f"week {week}"))
    student = opened(size="1008x520")
    student.click("Projects and remixes")
    student.sees("Your teacher's", "Your remixes")
    last = student.workspace.buttons["week-19"]
    bottom = student.root.winfo_rooty() + 520
    student.wait_for(lambda: student.press("Tab") or student.root.focus_get() is last)
    student.wait_for(lambda: last.winfo_rooty() + last.winfo_height() < bottom)
    student.press("space")
    student.sees("Finish your game first?")
