"""A student's lessons, done in the course window by keys and clicks."""

import threading
import tkinter as tk
from tkinter import ttk

import pytest

import window_driver
from coach.course import COURSES, lessons
from coach.source.blocks import blocks
from coach.source.definitions import split_function, texts
from coach.source.starters import FILLED_IN, WRITE_HERE, filled_in, fresh_file
from coach.verdict.standing import FILLED, NOT_STARTED
from coach.window.drawing.boards import Board
from coach.window.frame import shell
from coach.window.frame.look import THEMES, Taste
from coach.window.frame.progress import NOW
from coach.window.frame.widgets import badge
from coach.window.stepper.pane import Stepper
from coach.window.workspace import live_check
from coach.work.folder import choice_file, write_setting
from learner import check_game, kept, save, saved, stage, with_function

opened = window_driver.opened


def starter(game, number):
    return fresh_file(lessons(game)[number - 1])


def mistaken(game, number, place=-1):
    """Return a finished lesson with the first typical mistake in one task."""
    mistake = lessons(game)[number - 1].tasks[place].mistakes[0]
    return stage(game, number).replace(mistake.right, mistake.wrong)


def colours_in(student):
    parts = student.workspace.game.picture.winfo_children()
    return {part.itemcget(item, "fill") for part in parts for item in part.find_all()}


def do_task(student, lesson, task, typing):
    """Put the kit's answer in the place of the body of the function on show."""
    student.wait_for(lambda: student.code.removeprefix("def ").startswith(task.name))
    answer = texts(lesson.source())[task.name]
    if not typing:
        student.press("Control-a")
        student.paste(answer)
    else:
        head, body = split_function(answer)
        student.press("Control-Home", *["End", "Right"] * head.count("\n"), "End")
        student.press("Control-Shift-End", "Return")
        student.write(body)
    student.press("Control-s")


@pytest.mark.parametrize("game", COURSES)
def test_a_whole_course_in_the_window_alone(opened, game):
    """Snake is typed a key at a time. The others' answers are pasted, to save time."""
    save(starter(game, 1), game)
    student = opened()
    for lesson in lessons(game):
        student.sees(f"{lesson.number}: {lesson.title}")
        assert lesson.title in student.page
        for task in lesson.tasks:
            do_task(student, lesson, task, typing=game == "snake")
            last = task is lesson.tasks[-1]
            student.sees(
                f"Lesson {lesson.number} is done!" if last else f"{task.name} works!"
            )
            if not last or lesson is not lessons(game)[-1]:
                if last:  # the questions are offered once, and can be turned down
                    student.click("Three questions")
                    student.press("Escape")
                    student.stops_seeing("Three questions")
                student.sees("Ctrl+Enter")
                student.press("Control-Return")
    student.wait_for(lambda: saved(game) == student.editor.source)
    assert WRITE_HERE not in saved(game) and FILLED_IN not in saved(game)
    student.click("‹ Courses")
    student.sees("Finished!")


def test_the_first_task_by_a_real_keyboard(opened):
    student = opened()
    student.sees("Gridcade")
    student.xdotool("key", "Return")
    student.sees("Your task")
    first = lessons(COURSES[0])[0]
    body = split_function(texts(first.source())[first.tasks[0].name])[1]
    student.xdotool("type", "--delay", "2", "\r".join(map(str.strip, body.split("\n"))))
    student.sees(f"{first.tasks[0].name} works!", "Saved")
    assert WRITE_HERE not in student.code


def test_it_opens_at_the_task_in_hand_with_the_rest_folded(opened):
    save(mistaken("snake", 3, 2), "snake")
    student = opened()
    student.sees("Not yet: take_turn", "more lines above", "more lines below")
    assert student.code == blocks(saved("snake"))["take_turn"].text
    student.press("Control-e")
    assert student.code == saved("snake")
    student.press("Control-e", "Control-2")
    assert student.code.startswith("def opposite(")
    student.sees("opposite works!", "Next task: take_turn")


def test_a_failure_shows_its_boards_and_can_be_stepped_through(opened):
    save(mistaken("tetris", 6))
    student = opened()
    student.sees("Not yet: clear_lines", "Before", "Expected", "cells differ")
    student.press("F7")
    student.wait_for(lambda: student.editor.text.tag_ranges("step"))
    first = student.editor.text.index("step.first")
    student.press("Right", "Right")
    assert student.editor.text.index("step.first") != first
    student.press("Escape")
    assert not student.widgets(Stepper) and not student.editor.text.tag_ranges("step")
    assert student.root.focus_get() is student.editor.text


def test_half_a_line_is_no_error_until_they_stop_or_leave_it(opened, monkeypatch):
    monkeypatch.setattr(live_check, "UNFINISHED", 1000)
    save(starter("snake", 3), "snake")
    student = opened()
    student.click("opposite")
    student.sees("Your task")
    results, found = [], student.workspace.live.found
    student.workspace.live.found = lambda *news: results.append(found(*news))
    student.type("down, across =")
    student.wait_for(lambda: results and not student.app.checks.waiting)
    assert "Your task" in student.text()
    student.press("Up")
    student.sees("Look at line")
    student.press("Down", "End")
    student.type(" heading")
    student.sees("Not yet: opposite")
    student.type(" +")
    monkeypatch.setattr(live_check, "UNFINISHED", 0.5)
    student.sees("Look at line")


def test_the_failing_line_is_marked_and_one_key_corrects_it(opened):
    save(starter("snake", 3), "snake")
    student = opened()
    student.click("opposite")
    student.type("retrun (-heading[0], -heading[1])")
    student.press("Control-s")
    student.sees("Correct it")
    assert "retrun" in student.editor.text.get("error.first", "error.last")
    student.press("Control-Return")
    student.sees("opposite works!")
    assert not student.editor.text.tag_ranges("error")


def test_an_error_in_the_folded_part_is_one_key_away(opened):
    save(starter("snake", 3).replace("ROWS = 15", "ROWS = 15 // 0"), "snake")
    student = opened()
    student.sees("Go to line")
    student.press("Control-Return")
    assert student.editor.text.get("insert linestart", "insert") == "ROWS = 15 // 0"


def test_a_task_that_needs_a_skipped_one_says_so(opened):
    tick = texts(stage("snake", 2))["tick"]
    save(with_function(starter("snake", 2), tick), "snake")
    student = opened()
    student.sees("Your task")
    student.click("move_snake")
    student.sees("move_snake(game")
    assert "needs" not in student.text()
    student.click("tick")
    student.sees("tick needs next_cell, which does not work yet")
    student.press("Control-Return")
    assert student.code.startswith("def next_cell(")


def test_printing_that_is_cut_short_says_so(opened):
    loud = "def opposite(heading):\n    print(*range(9), sep='\\n')"
    save(with_function(stage("snake", 3), loud), "snake")
    opened().sees("Printed 0 1 2 3 4 ... and more")


def test_large_text_hides_no_advice_and_no_way_on(opened, monkeypatch):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: 1366)
    save(starter("minesweeper", 5), "minesweeper")
    student = opened()
    student.press(*["Control-plus"] * 3)
    student.sees("must not call itself")
    words = student.workspace.verdict.text
    student.wait_for(lambda: words.bbox("prose.last - 2 chars"))
    student.choose("All courses")
    assert student.root.nametowidget("menu").winfo_reqheight() < 768
    student.sees("Carry on", "Projects and remixes")


def test_the_picture_follows_the_code(opened):
    save(stage("snake", 1), "snake")
    student = opened()
    student.wait_for(lambda: "#ffd866" in colours_in(student))
    student.press("Control-2", "Return")
    student.type('draw_cell(canvas, (1, 1), "#123456")')
    student.wait_for(lambda: "#123456" in colours_in(student))


def test_typing_goes_on_while_their_code_never_ends(opened):
    never = "def opposite(heading):\n    return 9 ** 9 ** 9 ** 9"
    save(with_function(stage("snake", 3), never), "snake")
    student = opened()
    student.sees("Checking")
    student.wait_for(lambda: student.workspace.checks.checker.under_way)
    student.press("Control-2", "Home", "Shift-End")
    student.type("return (-heading[0], -heading[1])")
    student.sees("Lesson 3 is done!")


def test_hints_open_in_the_lesson_one_at_a_time(opened):
    save(starter("snake", 3), "snake")
    student, task = opened(), lessons("snake")[2].tasks[0]
    student.sees("Your task")

    def shown():
        return [
            hint.replace("`", "")[:20] in student.page
            for hint in (task.nudge, task.plan)
        ]

    assert shown() == [False, False]
    student.press("F1")
    assert shown() == [True, False]
    student.press("F1")
    assert shown() == [True, True]
    student.choose("Glossary")
    assert "Glossary" in student.page and "Back to" in student.text()


def test_typing_goes_on_after_a_click_on_hint(opened):
    save(starter("snake", 3), "snake")
    student = opened()
    student.sees("Your task")
    student.click("Hint")
    student.type("my guess")
    assert student.code.endswith("my guess")


def test_next_waits_for_the_checks(opened):
    path = save(mistaken("snake", 3), "snake")
    student = opened()
    student.sees("Not yet")
    student.press("Control-n")
    student.sees("You can go on once")
    assert path.read_text(encoding="utf-8") == mistaken("snake", 3)


def test_a_clash_is_asked_about_before_the_file_changes(opened):
    source = stage("snake", 2).replace("snake, heading)\n", "snake, heading, 5)\n", 1)
    more = "    heading: Heading\n    age: int = 0\n"
    save(source.replace("    heading: Heading\n", more), "snake")
    before, student = saved("snake"), opened()
    student.sees("Lesson 2 is done!")
    student.press("Control-n")
    student.sees("This would undo some of your work")
    student.press("Escape")
    assert saved("snake") == before
    student.press("Control-n")
    student.click("Go on anyway")
    student.sees("Snake 3")
    assert before in kept("snake")


def test_jumping_says_what_the_kit_filled_in_until_it_is_rewritten(opened):
    save(starter("snake", 1), "snake")
    student = opened()
    student.sees("Your task")
    student.press("Control-l", "Down")
    student.sees("the kit fills in the tasks that you skip")
    student.click("Jump here")
    student.sees("Snake 2", "Filled in by the kit: draw_cell, draw_badge, draw_wall")
    student.press("Control-f")
    student.type("row, column = cell")
    student.press("Escape", "End", "Return")
    student.type("assert cell")
    student.press("Control-l")
    student.sees("1. The board (filled in by the kit)")
    student.press("Escape")
    student.click("‹ Courses")
    student.sees("You are on lesson 2", "The kit filled in 2 tasks")


@pytest.mark.parametrize("undo", ["BackSpace", "Control-z"])
def test_a_stray_key_does_not_make_the_kits_answer_theirs(opened, undo):
    save(starter("snake", 2), "snake")
    student = opened()
    student.sees("Your task")
    student.editor.open_function("draw_cell")
    student.press("x")
    assert "draw_cell" not in filled_in(student.workspace.file.program)
    student.press(undo)
    assert "draw_cell" in filled_in(student.workspace.file.program)
    assert FILLED_IN in student.code


def test_the_first_screen_says_finished_only_if_check_does(opened):
    source = stage("snake", 6)
    assert "canvas.mainloop()" in source
    save(source, "snake")
    student = opened()
    student.sees("You have finished Snake!")
    student.click("‹ Courses")
    student.sees("Finished!")
    save(source.replace("canvas.mainloop()", "pass"), "snake")
    assert not check_game("snake").result.passed
    student.app.go_home()
    student.sees("You are on lesson 6")
    student.wait_for(lambda: not student.app.checks.waiting)
    assert "Finished!" not in student.text()


def test_the_first_screen_does_not_wait_for_a_check(opened):
    student = opened()
    student.sees("Gridcade")
    save(stage("snake", 6), "snake")
    held = threading.Event()
    student.app.checks.do(held.wait)
    student.app.go_home()
    student.sees("You are on lesson 6")
    held.set()
    student.sees("Finished!")


def test_a_lesson_that_is_part_done_is_not_ticked(opened):
    lesson = lessons("minesweeper")[3]
    first = texts(lesson.source())[lesson.tasks[0].name]
    save(with_function(starter("minesweeper", 4), first), "minesweeper")
    student = opened()
    student.wait_for(lambda: student.workspace.work.whole.result.tasks)
    student.press("Control-l")
    (rows,) = student.wait_for(lambda: student.widgets(ttk.Treeview))
    signs = [str(rows.item(number, "image")[0]) for number in (3, 4, 5)]
    states = FILLED, NOW, NOT_STARTED
    assert signs == [str(badge(student.app.look, state)) for state in states]


def test_a_wrong_indent_and_its_correction_look_different(opened):
    source = stage("snake", 3).replace("    return (-down,", "      return (-down,")
    save(source, "snake")
    opened().sees("······return (-down,", "Try ····return (-down,")


def test_a_lesson_can_be_read_with_no_file(opened):
    student = opened()
    student.click("Lessons")
    student.press("Down", "Return")
    student.sees("Back")
    (page,) = student.widgets(tk.Text)
    assert lessons(COURSES[0])[1].title in page.get("1.0", "end")
    student.press("Escape")
    student.sees("Gridcade")


def test_an_answer_that_is_lost_is_offered_back(opened):
    save(stage("snake", 3), "snake")
    student = opened()
    student.sees("Lesson 3 is done!")
    student.wait_for(lambda: kept("snake"))
    save(stage("snake", 2), "snake")
    student.sees("Snake 2", "you had reached lesson 3")
    student.click("Bring it back")
    student.sees("Lesson 3 is done!")
    student.stops_seeing("you had reached")
    assert saved("snake") == stage("snake", 3)


def test_history_shows_what_differs_and_brings_a_version_back(opened):
    save(stage("snake", 3), "snake")
    student = opened()
    student.sees("Lesson 3 is done!")
    student.wait_for(lambda: kept("snake"))
    student.click("opposite")
    student.type("  # mine")
    student.press("F4")
    student.sees("- return (-down, -across) # mine", "+ return (-down, -across)")
    student.press("Return")
    student.wait_for(lambda: student.editor.source == stage("snake", 3))
    assert saved("snake") == stage("snake", 3)
    assert any("# mine" in version for version in kept("snake"))


def test_shapes_txt_is_written_beside_the_game(opened):
    path = save(stage("tetris", 8)).with_name("shapes.txt")
    student = opened()
    student.sees("Lesson 8 is done!")
    student.click("shapes.txt")
    student.wait_for(lambda: student.code == "" and not path.exists())
    student.type("XXXXX")
    student.press("F5")
    student.sees("shapes.txt: line 1")
    assert path.read_text(encoding="utf-8") == "XXXXX"
    student.press("Control-a", "BackSpace")
    student.wait_for(lambda: not path.exists())


def test_any_program_opens_with_its_picture_and_no_checks(opened, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(
        "import tkinter as tk\ncanvas = tk.Canvas()\ncanvas.pack()\n"
        "canvas.create_oval(1, 1, 50, 50, fill='#abcdef')\ncanvas.mainloop()\n"
    )
    student = opened()
    student.app.open_file(path)
    student.sees("mine.py", "It runs")
    student.wait_for(lambda: "#abcdef" in colours_in(student))
    assert "Next lesson" not in student.text()


def luminance(colour):
    levels = [level / 255 for level in bytes.fromhex(colour[1:])]
    linear = [
        v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels
    ]
    return sum(weight * v for weight, v in zip((0.2126, 0.7152, 0.0722), linear))


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_can_be_read_on_every_ground(theme):
    grounds = [*theme[:4], theme.tint(theme.red), theme.tint(theme.yellow)]
    pairs = [(ink, ground) for ink in theme[5:] for ground in grounds]
    for pair in [*pairs, (theme.text, theme.line), (theme.faint, theme.field)]:
        dim, bright = sorted(map(luminance, pair))
        assert (bright + 0.05) / (dim + 0.05) >= 4.5, pair


@pytest.mark.parametrize("size, larger", [("1350x690", 0), ("1008x690", 3)])
def test_no_button_is_cut_short_and_the_look_is_remembered(
    opened, monkeypatch, size, larger
):
    monkeypatch.setattr(tk.Misc, "winfo_screenwidth", lambda _: int(size[:4]) + 16)

    def whole():
        parts = student.widgets(ttk.Button)
        return all(each.winfo_width() >= each.winfo_reqwidth() for each in parts)

    save(mistaken("tetris", 6))
    student = opened(size=size)
    student.sees("Not yet")
    student.press("Control-t", *["Control-plus"] * larger)
    student.sees("Hint", "Run", "Next", "Menu", "Step through", "Tetris 6")
    student.wait_for(whole)
    boards = student.workspace.verdict.boards.boards
    assert all(isinstance(each, Board) and each.side >= 12 for each in boards)
    chosen = student.app.look.taste.size
    assert (chosen > 100) == bool(larger)
    student.close()
    student.wait_for(lambda: student.closed)
    look = opened().app.look
    assert look.taste == Taste("light", chosen)


def test_wider_spacing_and_the_tinted_theme_are_in_the_menu_and_remembered(opened):
    def heights():
        texts = student.workspace.guide.page.text, student.editor.text
        return [text.count("1.0", "end", "update", "ypixels") for text in texts]

    save(mistaken("snake", 3), "snake")
    student = opened()
    student.sees("Not yet")
    usual = heights()
    student.choose("Wider line spacing")
    assert all(wide > 1.1 * narrow for wide, narrow in zip(heights(), usual))
    student.choose("Usual line spacing")
    assert heights() == usual
    student.choose("Wider line spacing")
    student.choose("Tinted theme")
    assert student.editor.text["background"] == THEMES["tinted"].field
    student.close()
    student.wait_for(lambda: student.closed)
    assert opened().app.look.taste == Taste("tinted", 100, is_spaced=True)


@pytest.mark.parametrize(
    "text, taste",
    [
        ('{"light": true, "size": 150}', Taste("light", 150)),
        ('{"light": false, "size": 80}', Taste("dark", 80)),
        ('{"theme": "tartan", "size": 150}', Taste()),
        ('{"theme": [], "size": 150}', Taste()),
        ("[]", Taste()),
    ],
)
def test_a_look_saved_by_an_earlier_release_holds_and_nonsense_does_not(text, taste):
    write_setting(choice_file().with_name(shell.SETTINGS), text)
    assert shell.remembered_taste() == taste


def test_a_lessons_board_opens_large_and_escape_comes_back(opened):
    save(starter("minesweeper", 4), "minesweeper")
    student = opened()
    student.sees("Your task")
    page = student.workspace.guide.page.text

    def boards():
        page.yview_scroll(3, "units")
        return [each for each in student.widgets(Board) if each["cursor"] == "hand2"]

    student.wait_for(boards)[0].focus_force()  # first they must predict
    student.press("Right", "space", "Return")
    student.wait_for(boards)[0].event_generate("<ButtonRelease-1>")
    (stepper,) = student.wait_for(lambda: student.widgets(Stepper))
    student.wait_for(lambda: stepper.winfo_width() == student.root.winfo_width())
    student.sees("Step 1 of")
    student.press("Escape")
    student.sees("Your task")
