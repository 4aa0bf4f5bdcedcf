"""Keys that could cost a beginner their work: select all, and replace."""

import pytest

import window_driver
from coach.course import COURSES, lessons
from coach.source.blocks import blocks
from coach.source.definitions import split_function
from coach.source.given import is_wiped
from coach.source.program import Program
from coach.source.starters import fresh_file
from coach.verdict.results import DONE
from learner import save, saved, stage, with_function

opened = window_driver.opened
GARDEN = 'for column in range(21):\nadd_weed(canvas, column, "green")'


def at_the_garden(opened):
    save(fresh_file(lessons("basics")[1]), "basics")
    student = opened()
    student.sees("Your task")
    return student


def test_a_finished_file_that_is_typed_over_comes_back(opened):
    save(source := stage("basics", 1), "basics")
    student = opened()
    student.sees("Lesson 1 is done!")
    student.wait_for(lambda: student.workspace.game.picture.picture)
    student.press("Control-e", "Control-a")
    student.type("hello")
    student.press("Control-s")
    student.sees("Most of the code has gone", "Bring it back")
    assert DONE not in student.workspace.code.tabs.states.values()
    assert not student.workspace.game.picture.picture
    student.click("Bring it back")
    student.sees("Lesson 1 is done!")
    assert saved("basics") == source


def test_an_emptied_file_keeps_its_lesson_and_their_latest_attempt(opened):
    student = at_the_garden(opened)
    student.type("for column in")
    attempt = student.editor.source
    student.press("Control-e", "Control-a", "BackSpace", "Control-s")
    student.sees("Most of the code has gone", "has been deleted", "Basics 2")
    student.click("Bring it back")
    student.wait_for(lambda: student.editor.source == attempt)


def test_no_starter_counts_as_wiped(tmp_path):
    for game in COURSES:
        for lesson in lessons(game):
            program = Program(tmp_path, fresh_file(lesson), game, lesson.number)
            assert not is_wiped(program)
            assert is_wiped(program._replace(source="hello"))


@pytest.mark.parametrize("keys", [[], ["BackSpace"]])
def test_typing_over_a_selected_task_keeps_its_head(opened, keys):
    student = at_the_garden(opened)
    head, _ = split_function(student.code)
    student.press("Control-a", *keys)
    student.type(GARDEN)
    student.press("Control-s")
    student.sees("draw_garden works!")
    assert student.code.startswith(f"{head}\n    for column")


def test_a_def_line_that_is_typed_over_after_all_is_offered_back(opened):
    student = at_the_garden(opened)
    student.press("Control-a", "Control-a")
    student.type(GARDEN.replace(', "green"', ""))  # which is not yet right
    student.press("Control-s")
    student.sees("def draw_garden(canvas):")
    student.click("Correct it")
    student.sees("Not yet: draw_garden")


def test_a_lost_colon_is_corrected_though_the_block_is_not_yet_right(opened):
    student = at_the_garden(opened)
    student.type("for column in range(21)\nadd_weed(canvas, column)")
    student.press("Control-s")
    student.click("Correct it")
    student.sees("Not yet: draw_garden")
    assert student.code.endswith("range(21):\n        add_weed(canvas, column)")


def test_replace_spares_what_is_folded_and_the_bright_buttons_key(opened):
    mine = (
        "def opposite(heading):\n    row, column = heading\n    return (-row, column)"
    )
    source = with_function(stage("snake", 3), mine)
    save(source, "snake")
    student = opened()
    student.sees("Not yet: opposite")
    student.press("Control-h")
    student.type("row\tdown")
    student.sees("2 found in opposite")
    student.press("Control-Return")
    assert student.editor.source == source
    student.click("Replace all")
    changed = blocks(source)["opposite"].text.replace("row", "down")
    assert student.editor.source == source.replace(mine, changed)
    student.press("Control-z", "Escape")
    assert student.editor.source == source and "Replace all" not in student.text()


def test_else_if_lines_up_as_it_is_typed(opened):
    student = at_the_garden(opened)
    student.type("if a:\nx\nelse if b:")
    assert student.code.endswith("    if a:\n        x\n    else if b:")


def test_f7_says_why_a_file_that_cannot_run_has_no_steps(opened):
    student = at_the_garden(opened)
    student.type("for (")
    student.press("Control-s")
    student.sees("Look at line")
    student.press("F7")
    student.sees("Nothing to step through", "must run first")


def test_escape_closes_the_stepper_from_the_editor_as_its_button_says(opened):
    student = at_the_garden(opened)
    student.press("F7")
    student.sees("Close (Esc)", "fails. Wanted: draw_garden fills every column")
    student.editor.text.focus_set()
    student.press("Escape")
    assert not student.workspace.guide.stepper
