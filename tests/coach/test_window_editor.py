"""The editor's keys, folding, colours and undo."""

import os
import shutil
import subprocess

import pytest

import display
import window_driver
from coach.window.frame import colouring
from coach.window.frame.shortcuts import ALT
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
    student.press("Up", "Left", *(f"Control-{key}" for key in "i k o Return".split()))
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
    student.press("Control-a", "Control-a", "BackSpace", "BackSpace", "Delete")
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


def test_a_french_keyboard_reaches_the_tasks_without_shift(opened):
    if display.PRIVATE not in os.environ or not shutil.which("setxkbmap"):
        pytest.skip("no Xvfb or no setxkbmap")
    save(stage("snake", 3), "snake")
    student = opened()
    student.sees("Lesson 3 is done!")
    work = student.workspace.work
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        student.xdotool("key", "ctrl+11")  # the number of the key for 2
        student.wait_for(lambda: work.task == work.tasks[1])
        student.xdotool("key", "ctrl+10")
        student.wait_for(lambda: work.task == work.tasks[0])
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def test_clauses_line_up_as_they_are_typed(student):
    student.type("if a:\nif b:\nx\nelif c:\ny\nelse:\nz\nelse:\nelsewhere = 1")
    assert student.code == (
        "if a:\n    if b:\n        x\n    elif c:\n        y\n    else:\n        z\n"
        "else:\n    elsewhere = 1"
    )
    student.press("Control-a")
    student.type("try:\nfor x in y:\nz\nexcept E:\nz\nfinally:")
    assert student.code.endswith("        z\nexcept E:\n    z\nfinally:")


@pytest.mark.parametrize(
    "block",
    [
        "for x in y:\n    f(x)\ng()",
        "        for x in y:\n            f(x)\n        g()",
        "for x in y:\n        f(x)\n    g()",  # copied from after the first indent
        "for x in y:\r\n\tf(x)\r\ng()",
    ],
)
def test_a_pasted_block_lines_up(student, block):
    student.type("def h():\npass")
    student.press("Shift-Home")
    student.paste(block)
    assert student.code == "def h():\n    for x in y:\n        f(x)\n    g()"


def test_a_file_with_tabs_keeps_to_them(student):
    student.editor.replace("def h():\n\tif a:\n\t\tx")
    student.press("Control-End")
    student.type("\ny\nelse:\n\t")
    student.press("Shift-Tab")
    student.paste("if b:\n    z")
    assert (
        student.code == "def h():\n\tif a:\n\t\tx\n\t\ty\n\telse:\n\t\tif b:\n\t\t\tz"
    )


def test_typing_is_undone_apart_from_a_paste_on_either_side(student):
    student.type("a")
    student.paste("b")
    student.type("cd")
    for left in ("ab", "a", ""):
        student.press("Control-z")
        assert student.code == left


def test_an_emoji_is_one_character(student):
    student.paste('s = "😀😁😂" + t  # 😀')
    student.press(*["Left"] * 11, "BackSpace")
    assert student.code == 's = "😀😂" + t  # 😀'
    student.press("Left", "x")
    assert student.code == 's = "x😀😂" + t  # 😀'
    assert tagged(student, "string") == ['"x😀😂"']
    assert tagged(student, "comment") == ["# 😀"]


def test_lines_move_and_are_duplicated(student):
    student.paste("a\nb\nc")
    student.press(f"{ALT}-Up", f"{ALT}-Up", f"{ALT}-Up")
    assert student.code == "c\na\nb"
    student.press("Control-d", "1", f"{ALT}-Down")
    assert student.code == "c\na\nc1\nb"
    student.press("Control-Home", "Shift-Down", "Shift-Down")
    student.press(*[f"{ALT}-Down"] * 3)
    assert student.code == "c1\nb\nc\na"
    student.press(f"{ALT}-Up")
    assert (student.code, tagged(student, "sel")) == ("c1\nc\na\nb", ["c\na"])
    student.press("Control-z")
    assert student.code == "c1\nb\nc\na"


def test_a_correction_of_several_lines_is_one_step_to_undo(student):
    student.paste("a\nb\nc\nd")
    student.editor.correct(2, "B\nC")
    assert student.code == "a\nB\nC\nd"
    student.press("Control-z")
    assert student.code == "a\nb\nc\nd"


def test_replace_takes_whole_names_one_at_a_time_or_all(student):
    student.paste(before := "row = rows + ROW  # 😀\nf(row, row)")
    student.press("Control-Home", "Control-h")
    student.type("row\ty\n")
    assert student.code == before.replace("row =", "y =")
    student.press("Return")
    assert student.code.endswith("f(y, row)")
    student.press("Tab", "Tab", "Return")
    student.sees("1 replaced")
    assert student.code == "y = rows + ROW  # 😀\nf(y, y)"
    student.click("Close")
    student.press(*["Control-z"] * 3)
    assert student.code == before


def test_go_to_takes_a_function_or_a_line(student):
    student.paste("def draw_all():\n    pass\ndef draw():\n    pass\ndef step(:")
    for words, line in ("ste", 5), ("draw", 3), ("2", 2), ("999", 5):
        student.press("Control-g")
        student.type(f"{words}\n")
        assert student.editor.line == line
    student.press("Control-g")
    student.sees("draw_all draw step")
    student.press("Down", "Return")
    assert student.editor.line == 3
    student.stops_seeing("draw_all")


def test_tab_takes_a_name_and_no_other_key_does(student):
    student.type("def paint(colour):\n")
    suggestions = student.workspace.file.suggestions
    student.type("pai")
    assert suggestions.names_panel.winfo_ismapped()
    student.type("\npai (pai.\n)\npain\t(co")
    assert suggestions.call.current == "colour"
    student.press("Escape")
    assert not suggestions.call_panel.winfo_ismapped()
    student.type("l\t)")
    assert student.code.endswith("pai\n    pai (pai.\n    )\n    paint(colour)")
    student.type("\ncolour")
    student.press("Up")
    assert student.editor.line == 5
