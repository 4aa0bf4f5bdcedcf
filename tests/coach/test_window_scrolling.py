"""A wheel, and on Tk 9 a trackpad, scrolls the lesson and the editor."""

import tkinter as tk

import pytest

import window_driver
from learner import save, stage

opened = window_driver.opened
WAYS = ["wheel"] + ["trackpad"] * (tk.TkVersion >= 9)


def scroll_down(widget, way):
    if way == "trackpad":
        for _ in range(10):
            widget.event_generate("<TouchpadScroll>", delta=-8 & 0xFFFF)
    elif tk.TkVersion < 9 and widget.tk.call("tk", "windowingsystem") == "x11":
        widget.event_generate("<Button-5>")
    else:
        widget.event_generate("<MouseWheel>", delta=-120)


def test_the_lesson_scrolls_from_an_answer_box(opened):
    save(stage("basics", 1), "basics")
    student = opened()
    student.sees("Lesson 1 is done!")
    page = student.workspace.guide.page.text
    holder = next(each for each in page.winfo_children() if each.winfo_children())
    page.yview(holder)
    student.root.update()
    assert page.index("@0,0") == page.index(holder)
    scroll_down(holder.winfo_children()[0], "wheel")
    student.wait_for(lambda: page.index("@0,0") != page.index(holder))


@pytest.mark.parametrize("way", WAYS)
def test_the_lesson_and_the_editor_scroll_from_every_part(opened, way):
    save(stage("tetris", 5))
    student = opened()
    student.sees("Lesson 5 is done!")
    student.press("Control-e")
    page, code = student.workspace.guide.page.text, student.editor.text
    figure = page.winfo_children()[0]
    for text, part, place in [
        (page, page, "1.0"),
        (page, figure, figure),
        (code, code, "1.0"),
        (code, student.editor.gutter, "1.0"),
    ]:
        text.yview(place)
        student.root.update()
        before = text.index("@0,0"), text.dlineinfo("@0,0")
        scroll_down(part, way)
        student.root.update()
        assert (text.index("@0,0"), text.dlineinfo("@0,0")) != before
        assert text.compare("@0,0", ">=", before[0])
