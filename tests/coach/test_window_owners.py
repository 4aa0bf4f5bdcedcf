"""A teacher at the window, saying whose some files are and marking them."""

import pytest

import window_driver
from coach.classroom.markbook import Choices
from coach.judge.checker import Checker
from coach.verdict.results import Result
from marker import fill, stage

opened = window_driver.opened


@pytest.fixture
def marking(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(Checker, "check", lambda *_, **__: Result([]))  # for speed

    def marking(files):
        fill(tmp_path / "in", files | {"../list.txt": "Cy Patel\nDee Oh\nEli Stone"})
        teacher = opened()
        teacher.app.open_class(Choices(f"{tmp_path}/in", f"{tmp_path}/list.txt"))
        teacher.sees("Whose is this?")
        return teacher

    return marking


def rows(teacher):
    """Return each row's file and comment, once the screen has caught up."""
    marker = teacher.app.screens[0].marker
    teacher.wait_for(lambda: not marker.is_checking)
    teacher.root.update()
    found = marker.sheet.checked.work.rows
    return {row.student.name: (row.work.place, row.mark.comment) for row in found}


def click_at(teacher, button, time):
    """Click whichever button is now where this one's middle is."""
    x = button.winfo_rootx() + button.winfo_width() // 2
    y = button.winfo_rooty() + button.winfo_height() // 2
    for each in teacher.widgets(type(button)):
        across, down = x - each.winfo_rootx(), y - each.winfo_rooty()
        if 0 <= across < each.winfo_width() and 0 <= down < each.winfo_height():
            for event in "<Enter>", "<Button-1>", "<ButtonRelease-1>":
                each.event_generate(event, x=across, y=down, time=time)
            return


def test_a_double_click_settles_one_file(marking):
    teacher = marking({"a.py": stage(1), "b.py": stage(2)})
    first = teacher.app.screens[0].marker.owner.buttons[0]
    for time in 1000, 1200:
        click_at(teacher, first, time)
        assert list(rows(teacher)) == ["b.py", "Cy Patel"]
    for time in 2000, 2200:  # the second of these falls on the rubric
        click_at(teacher, first, time)
        assert list(rows(teacher)) == ["Cy Patel", "Dee Oh"]
    assert not teacher.app.screens[0].marker.sheet.made


def test_a_mark_typed_at_an_unsettled_file_changes_nothing(marking):
    teacher = marking({"a.py": stage(1), "Cy Patel.py": stage(2)})
    teacher.type("3321Good work")
    assert rows(teacher) == {"a.py": ("a.py", ""), "Cy Patel": ("Cy Patel.py", "")}
    assert not teacher.app.screens[0].marker.sheet.made


def test_settling_says_when_it_sets_a_mark_aside(marking):
    teacher = marking({"Cy Patel.py": stage(1), "final.py": stage(2), "z.py": stage(1)})
    teacher.press("Next", "Next")
    teacher.type("1For Cy")
    teacher.press("Prior", "Prior")
    teacher.click("Somebody else")
    teacher.fill_in("Cy Patel")
    teacher.sees("The one that counts is final.py", "“For Cy”")
    teacher.click("Undo")
    teacher.wait_for(lambda: "final.py" in rows(teacher))
    assert rows(teacher)["Cy Patel"] == ("Cy Patel.py", "For Cy")


def test_any_answer_can_be_undone_and_each_mark_stays_with_its_file(marking, tmp_path):
    teacher = marking({"Cy Patel.py": stage(2), "final.py": stage(1)})
    teacher.click("Dee Oh")
    teacher.sees("0 of 2 done")
    teacher.type("2For final")
    teacher.press("Prior")
    teacher.type("1For Cy")
    teacher.press("Next")
    teacher.choose("This file is not theirs")
    teacher.sees("Whose is this?")
    teacher.click("Somebody else")
    teacher.fill_in("Cy Patel")
    teacher.sees("The one that counts is Cy Patel.py")
    teacher.click("OK")
    teacher.sees("0 of 1 done", "4 of 6, “For final”")
    assert rows(teacher) == {"Cy Patel": ("Cy Patel.py", "For Cy")}
    for said, answer in ("Cy Patel", "Nobody's"), ("nobody", "Eli Stone"):
        teacher.choose("Undo whose")
        teacher.sees(f"{said}: final.py")
        teacher.click("Take it back")
        teacher.sees("Whose is this?")
        teacher.click(answer)
        teacher.stops_seeing("Whose is this?")
    assert rows(teacher)["Eli Stone"] == ("final.py", "For final")
    fill(tmp_path / "in", {"final.py": stage(3)})
    teacher.press("Control-r")
    teacher.click("Dee Oh")
    assert rows(teacher)["Dee Oh"] == ("final.py", "")


def test_a_settled_file_that_is_replaced_is_asked_about_again(marking, tmp_path):
    teacher = marking({"snake (1).py": stage(1)})
    teacher.click("Eli Stone")
    teacher.sees("0 of 1 done")
    teacher.press("1", "1", "1", "1")
    teacher.sees("1 of 1 done")
    fill(tmp_path / "in", {"snake (1).py": stage(2)})
    teacher.press("Escape", "Control-r")
    teacher.sees("since you said that it was Eli Stone's")
    teacher.press("Tab", "space")
    teacher.sees("0 of 1 done", "10/30", "changed since you marked it")
    teacher.press("1")
    teacher.sees("1 of 1 done")
    assert "changed" not in teacher.text()


def test_no_button_keeps_the_keys_from_the_list(marking):
    teacher = marking({"a.py": stage(1)})
    register = teacher.app.screens[0].lists["Mark"].text
    teacher.click("Whole file")
    assert teacher.root.focus_lastfor() is register
    teacher.click("Save report")
    teacher.click("Cancel")
    assert teacher.root.focus_lastfor() is register
