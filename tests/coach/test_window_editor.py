"""The editor's keys, folding, colours and undo."""

import os
import shutil
import subprocess

import pytest

import display
import window_driver
from coach.window.frame import colouring
from learner import save, stage

opened = window_driver.opened


@pytest.fixture
def student(opened, tmp_path):
    """A student with an empty file."""
    (path := tmp_path / "mine.py").touch()
    student = opened()
    student.sees("Gridcade")
    student.app.open_file(path)
    student.sees("mine.py")
    return student


def tagged(student, tag):
    text = student.editor.text
    ends = text.tag_ranges(tag)
    return [text.get(start, end) for start, end in zip(ends[::2], ends[1::2])]


def test_enter_tab_and_backspace_go_by_four(student):
    student.type("def f():  # why\nif 'a:':\nreturn 1\nx = 'b:'\n\t\ty")
    student.press("Home", "BackSpace")
    assert student.code == (
        "def f():  # why\n    if 'a:':\n        return 1\n    x = 'b:'\n        y"
    )
    student.press("Control-a", "Tab", "Tab", "Shift-Tab")
    assert student.code.startswith("    def f():  # why\n        if")
    student.press("Control-slash")
    assert student.code.startswith("    # def f():  # why\n    #     if")
    student.press("Control-slash")
    assert student.code.startswith("    def f():  # why\n        if")


def test_a_click_far_to_the_right_of_a_line_goes_to_its_end(student):
    student.paste("first = 1\nsecond = 2")
    text = student.editor.text
    left, top, width, _ = text.bbox("1.2")
    for x, place in (text.winfo_width() - 20, "1.9"), (left + width - 1, "1.3"):
        for event in ("<Button-1>", "<ButtonRelease-1>"):
            text.event_generate(event, x=x, y=top + 3)
        assert text.index("insert") == place


def test_a_line_selected_back_to_its_start_keeps_its_indent(student):
    student.type("if x:\nold")
    student.press("Shift-Home")
    student.type("new")
    assert student.code == "if x:\n    new"


def test_a_gap_is_never_underlined_as_it_would_look_like_an_underscore(student):
    student.paste("x = colum * 2")
    student.editor.mark("error", 1, len("x = colum"))
    assert tagged(student, "spot") == ["colum"]


def test_undo_goes_a_line_at_a_time_and_redo_follows(student):
    student.paste("a = 1\nb = 2")
    student.press("Up")
    student.type("00")
    student.press("Control-z")
    assert student.code == "a = 1\nb = 2"
    student.press("Control-z", "Control-z")
    assert student.code == ""
    student.press("Control-y", "Control-Shift-Z")
    assert student.code == "a = 100\nb = 2"


def test_no_other_control_key_changes_the_text(student):
    student.type("one\ntwo")
    student.press(
        "Up", "Left", *(f"Control-{key}" for key in "d h i k o Return".split())
    )
    assert student.code == "one\ntwo"


def test_a_paste_loses_what_a_file_could_not_give_back(student):
    student.paste("\ufeffif x:\r\n\ty = 1\r\n")
    assert student.code == "if x:\n    y = 1\n"


def test_brackets_match_past_those_in_strings(student):
    student.type('f(")", [1])')
    text = student.editor.text
    assert list(map(str, text.tag_ranges("bracket")))[::2] == ["1.1", "1.10"]


def test_colours_follow_typing_and_scrolling_in_a_long_file(student):
    student.paste("def f(a: int) -> list[int]:\n    return a\n" * 2500)
    student.type('"""open\nif')
    assert tagged(student, "string")[-1] == "if"
    student.press("Control-Home")
    student.wait_for(
        lambda: tagged(student, "type_hint")[:2] == [": int", " -> list[int]"]
    )


def test_colouring_gives_back_every_character():
    source = stage("tetris", 9) + "x = 'open\ny: 'é'\n'''"
    assert "".join(piece for piece, _ in colouring.coloured(source)) == source


def test_no_key_reaches_what_is_folded_and_undo_outlives_folding(opened):
    save(source := stage("snake", 3), "snake")
    student = opened()
    student.sees("Lesson 3 is done!")
    function = student.code
    student.press("Control-a", "BackSpace", "BackSpace", "Delete")
    assert student.editor.source == source.replace(function, "")
    student.press("Control-e", "Control-z")
    assert student.editor.source == source


def test_find_unfolds_and_goes_round(opened):
    save(source := stage("snake", 3), "snake")
    student = opened()
    student.sees("Lesson 3 is done!")
    student.press("Control-f")
    student.type("max_turns")
    count, lines = source.count("MAX_TURNS"), []
    student.sees(f"{count} found")
    for _ in range(count + 1):
        lines.append(student.editor.line)
        student.press("Return")
    assert len(set(lines)) == count and lines[0] == lines[-1]
    assert tagged(student, "found") == ["MAX_TURNS"]


def test_f6_goes_round_the_panes(student):
    stops = []
    for _ in range(4):
        student.press("F6")
        stops.append(student.root.focus_get())
    assert len(set(stops)) == 4 and stops[-1] is student.editor.text


@pytest.mark.parametrize("layout", ["ru", "gr"])
def test_shortcuts_work_on_other_alphabets(student, layout):
    if display.PRIVATE not in os.environ or not shutil.which("setxkbmap"):
        pytest.skip("no Xvfb or no setxkbmap")
    a, c, v, z = "38", "54", "55", "52"  # the numbers of those keys
    student.type("x = 1")
    subprocess.run(["setxkbmap", layout], check=True)
    try:
        student.xdotool("key", f"ctrl+{a}", f"ctrl+{c}", "End", f"ctrl+{v}")
        student.wait_for(lambda: student.code == "x = 1x = 1")
        student.xdotool("key", f"ctrl+{z}")
        student.wait_for(lambda: len(student.code) < 10)
        student.xdotool("key", a)
        student.wait_for(lambda: not student.code.isascii())
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)
