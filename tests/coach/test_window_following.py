"""The tab, the verdict and the page keep to the code that is on show."""

import pytest

import window_driver
from coach.course import lessons
from coach.source.definitions import texts
from coach.source.starters import fresh_file
from coach.window.editor.restart import with_beginning
from learner import kept, save, stage, with_function

opened = window_driver.opened


def starter(game, number):
    return fresh_file(lessons(game)[number - 1])


def top_of_page(student):
    student.root.update()
    return student.workspace.guide.page.text.get("@0,0", "@0,0+4 lines")


def start_again(student):
    student.choose("Start this task again")
    student.click("Start again")


def test_undo_past_the_start_of_a_task_turns_back_to_the_last(opened):
    save(starter("snake", 3), "snake")
    student = opened()
    student.sees("Your task")
    work = student.workspace.work
    student.type("x = 1")
    student.press("Control-2", "Control-z")
    assert student.code.startswith(f"def {work.tasks[0]}(")
    assert work.task == work.verdict.task.task.name == work.tasks[0]


def test_a_file_opens_at_an_error_in_another_function(opened):
    save(stage("snake", 3).replace("< MAX_TURNS:", "< MAX_TURNS"), "snake")
    student = opened()
    student.sees("Look at line")
    assert student.workspace.work.task == "steer"
    lines = student.editor.source.split("\n")
    assert lines[student.editor.line - 1].endswith("< MAX_TURNS")


def test_an_error_that_is_scrolled_away_is_one_key_away(opened, tmp_path):
    (path := tmp_path / "remix-long.py").write_text("x = 1\n" * 200 + "x // 0\n")
    student = opened()
    student.sees("Gridcade")
    student.app.open_file(path)
    student.sees("Go to line 201")
    student.press("Control-Return")
    assert student.editor.line == 201
    student.stops_seeing("Go to line")
    student.press("Control-Home")
    student.sees("Go to line 201")


@pytest.mark.parametrize("key", ["Control-Return", "Control-n"])
def test_praise_does_not_outlast_a_refused_move(opened, key):
    save(stage("snake", 6), "snake")
    student = opened()
    student.sees("You have finished Snake!")
    student.type('if key == "up":\nx = 1\ny = 2')
    student.press(key)
    student.wait_for(lambda: len(student.app.screens) > 1)
    student.press("Escape")
    student.sees("Look at line")
    assert "You have finished" not in student.text()


@pytest.mark.parametrize("all_of_it", [False, True])
def test_a_task_starts_again_and_the_attempt_is_kept(opened, all_of_it):
    save(source := starter("snake", 3), "snake")
    student = opened()
    student.sees("Your task")
    if all_of_it:
        student.press("Control-a", "Control-a")
    student.type("oops(")
    attempt = student.editor.source
    start_again(student)
    student.wait_for(lambda: student.editor.source == source)
    assert attempt in kept("snake")
    student.press("Control-z")
    assert student.editor.source == attempt


def test_starting_again_takes_the_lines_that_lost_their_indent():
    rest = "\n\nSPEED = 3\n\n\ndef other():\n    pass\n"
    attempt = "def task():\n    top = 1\nleft = size\n    print(left)\nend = 2"
    beginning = "def task():\n    pass"
    assert with_beginning(attempt + rest, "task", beginning) == beginning + rest


def test_a_reworked_task_opens_at_the_top_and_starts_again_as_their_own(opened):
    source = stage("minesweeper", 4)
    own = texts(source)["flood_fill"] + "\n    return None"
    save(with_function(source, own), "minesweeper")
    student = opened()
    student.sees("Lesson 4 is done!")
    student.press("Control-n")
    student.wait_for(lambda: "5. Flood fill with a queue" in top_of_page(student))
    student.wait_for(lambda: student.code.startswith("def flood_fill"))
    began = student.code
    student.type(" + 1")
    start_again(student)
    student.wait_for(lambda: student.code == began)
    assert began.endswith("return None")


def test_a_tab_opens_the_page_where_its_teaching_begins(opened):
    save(starter("sketch", 1), "sketch")
    student = opened()
    student.sees("Your task")
    student.press("Control-2")
    assert "Build your ship" not in top_of_page(student)
    page = student.workspace.guide.page.text
    teaching = page.search("What you just did", "1.0")
    assert page.compare("@0,0", "<=", teaching)
    assert page.compare("@0,0", ">", "1.0")
