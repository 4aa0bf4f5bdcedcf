"""A teacher at the course window: making a class, following it and marking it."""

import json
import os
import shutil
import tkinter as tk
import zipfile
from random import Random
from tkinter import ttk

import pytest

import display
import window_driver
from coach import KIT
from coach.classroom import markbook
from coach.classroom.classwork import Classwork
from coach.classroom.room import START, STUDENTS, desk, making
from coach.classroom.room.permissions import NotPrivate
from coach.classroom.room.plan import (
    NEVER,
    OPEN,
    PRIVATE,
    SHARED_LOGIN,
    Plan,
    read_plan,
)
from coach.classroom.rubric import Mark
from coach.course import PROJECTS
from coach.judge.checker import Checker
from coach.verdict.challenges import CLAIMED
from coach.window.drawing.picture import PictureView
from coach.window.teacher import screen as class_screen
from coach.window.teacher.forms import marking as marking_forms
from coach.work import facts, history
from coach.work.facts import latest
from coach.work.folder import program_of
from coach.work.hand_in import hand_in
from coach.work.remix import make_remix
from learner import save
from made_up_class import TODAY, made_up_class
from marker import Page, fill, lines_of, stage
from project_answers import answer, as_program, example, forget_projects  # noqa: F401

opened = window_driver.opened


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    if not display.works():
        pytest.skip("no display")
    room = tmp_path_factory.mktemp("template") / "9B"
    made_up_class(room, 4)
    return room


@pytest.fixture
def room(template, tmp_path):
    """Ada and Bo share a mistake, Bo's hand is up, Cy is done and Dev lacks a colon."""
    return shutil.copytree(template, tmp_path / "9B")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(class_screen, "EVERY", 50)


def work_of(room, initial):
    return next((room / STUDENTS).glob(f"{initial}*"))


def at(opened, folder, sign="to help"):
    teacher = opened()
    teacher.click("Teach a class")
    teacher.click("Open a folder")
    teacher.fill_in(folder)
    teacher.sees(sign)
    return teacher


def marking(opened, room):
    teacher = at(opened, room)
    teacher.press("F4")
    teacher.sees("of 4 done")
    return teacher


def pick(teacher, chooser, label):
    """Choose from a button's menu, and go back to where the typing was."""
    typing = teacher.root.focus_lastfor()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tk.Menu, "tk_popup", lambda *_: None)
        teacher.click(chooser)
    teacher.root.nametowidget("menu").invoke(f"{label}*")
    typing.focus_set()
    teacher.root.update()


def is_in_order(text, *phrases):
    places = [text.index(phrase) for phrase in phrases]
    return places == sorted(places)


def saved_marks(home):
    files = list(home.glob("gridcade-marks/*/marks.json"))
    return json.loads(files[0].read_bytes()) if files else []


def pictures(teacher):
    return [view for view in teacher.widgets(PictureView) if view.picture]


def test_a_new_class_is_private_and_its_day_is_set_from_the_window(opened, tmp_path):
    teacher = opened()
    teacher.click("Teach a class")
    teacher.click("New class")
    teacher.fill_in("9/B")
    teacher.sees("a name that a folder can have")
    teacher.press("Control-a")
    teacher.type("9B\t")
    teacher.fill_in(tmp_path)
    teacher.sees("Nobody is here yet", START)
    assert read_plan(tmp_path / "9B").privacy == PRIVATE
    teacher.click("Set today's lesson")
    pick(teacher, "None", "Snake")
    pick(teacher, "Lesson 1", "Lesson 3")
    pick(teacher, "Open after", "Stay shut")
    pick(teacher, "None", "Tetris project")
    teacher.click("Set it")
    teacher.sees("Today: Snake 3")
    plan = read_plan(tmp_path / "9B")
    assert (plan.lesson, plan.answers, plan.privacy) == (TODAY, NEVER, PRIVATE)
    assert plan.project and not plan.problems
    teacher.click("‹ Classes")
    teacher.click("New class")
    teacher.sees("Make it in")
    pick(teacher, "Private", "Open")
    teacher.sees("read and change")
    teacher.fill_in("9B")
    teacher.sees("is a class already")
    teacher.fill_in("9C")
    teacher.sees("Nobody is here yet")
    assert read_plan(tmp_path / "9C").privacy == OPEN
    teacher.click("‹ Classes")
    teacher.click("Forget")
    teacher.stops_seeing("9C")
    teacher.click("9B")
    teacher.sees("Today: Snake 3")


def test_a_drive_with_no_permissions_is_never_open_by_itself(
    opened, tmp_path, monkeypatch
):
    def refuse(*_):
        raise NotPrivate("This drive has no permissions.")

    monkeypatch.setattr(making, "make_drop_folder", refuse)
    teacher = opened()
    teacher.click("Teach a class")
    teacher.click("New class")
    teacher.sees("Make it in")
    teacher.type("9B\t")
    teacher.fill_in(tmp_path)
    teacher.sees("This drive has no permissions.", "set Privacy to Open")
    assert not (tmp_path / "9B").exists()


@pytest.mark.usefixtures("forget_projects")
def test_their_own_project_is_copied_without_what_is_beside_it(opened, room, home):
    own, copy = example(home), room / "projects" / "flag-limit"
    brief = (own / "brief.md").read_text("utf-8") + "\n![A flag](art/a%20flag.png)\n"
    png = (KIT / "docs" / "assets" / "class.png").read_bytes()
    files = {"brief.md": brief, "art/a flag.png": png, "art/answer.png": png}
    fill(own, files | {"answer.py": "", "notes.md": ""})
    teacher = at(opened, room)
    teacher.press("Control-l")
    pick(teacher, "None", "One of your own")
    teacher.widgets(ttk.Entry)[0].focus_set()
    teacher.fill_in("flag-limit")
    teacher.sees("There is no project.py")
    teacher.fill_in(own)
    teacher.sees("to help")
    plan = read_plan(room)
    assert (room / plan.project, plan.lesson, plan.privacy) == (copy, TODAY, OPEN)
    copied = {path.name for path in copy.rglob("*.*") if path.suffix != ".pyc"}
    assert copied == {"project.py", "brief.md", "a flag.png"}
    assert PROJECTS["flag-limit"] == own.resolve()
    screen = teacher.app.screens[0]
    last = screen.glance  # the next may have been begun before the plan was saved
    teacher.wait_for(lambda: screen.glance is not last and screen.glance.plan.project)
    fill(own, {"brief.md": f"{brief}\nA correction.\n"})
    teacher.press("Control-l")
    teacher.click("Set it")
    teacher.sees("to help")
    assert "A correction." in (copy / "brief.md").read_text("utf-8")
    with (own / "project.py").open("a") as file:
        file.write("open(__file__.replace('project.py', 'notes.md')).close()\n")
    teacher.press("Control-l")
    teacher.click("Set it")
    teacher.sees("It needs more", "notes.md")


def test_privacy_is_changed_from_the_menu(opened, room):
    teacher = at(opened, room)
    teacher.choose("Privacy")
    pick(teacher, "Open", "Shared login")
    teacher.click("Set it")
    teacher.sees("to help")
    assert read_plan(room) == Plan(TODAY, privacy=SHARED_LOGIN)


def test_the_class_is_followed_and_none_of_its_code_is_run(opened, room, monkeypatch):
    monkeypatch.setattr(Checker, "check", None)
    teacher = at(opened, room)
    first = f"2 students to help: {TODAY.tasks[0].name}"
    order = first, "Bo Ek", "Ada Ng", "Stuck on", "Dev Patel", "Everyone", "Cy Diaz"
    register = teacher.app.screens[0].lists["Now"].text
    assert is_in_order(register.get("1.0", "end"), *order)
    teacher.sees("hand up for", f"def {TODAY.tasks[0].name}")
    teacher.press("F9")
    teacher.wait_for(lambda: not desk.hand_raised(work_of(room, "b")))
    teacher.press("F3")
    teacher.wait_for(lambda: len(pictures(teacher)) == 3)
    assert "help" not in teacher.text()


def test_a_refresh_moves_neither_the_choice_nor_the_view(opened, room):
    for number in range(146):
        (room / STUDENTS / f"s{number}").mkdir()
    teacher = at(opened, room)
    screen = teacher.app.screens[0]
    register, code = screen.lists["Now"].text, screen.work.code
    teacher.press("Down")
    assert screen.seat.name == "Ada Ng"
    register.yview("80.0")
    code.yview("20.0")
    code.tag_add("sel", "21.0", "22.0")
    desk.raise_hand(work_of(room, "d"))
    desk.lower_hand(work_of(room, "b"))
    with (work_of(room, "a") / "snake.py").open("a") as file:
        file.write("# a new line\n")
    teacher.sees("a new line")
    assert is_in_order(register.get("1.0", "end"), "Dev Patel", "Ada Ng")
    assert "Ada Ng" in register.get("chosen.first", "chosen.last")
    assert (register.index("@0,0"), code.index("@0,0")) == ("80.0", "20.0")
    assert code.index("sel.first") == "21.0"
    room.rename(room.with_name("away"))
    teacher.sees("This is how it last was", "Ada Ng")
    room.with_name("away").rename(room)
    teacher.stops_seeing("This is how it last was")
    teacher.wait_for(lambda: screen.body.winfo_y() == 0)


def test_the_code_on_show_follows_a_student_to_their_task(opened, room):
    ada = work_of(room, "a").rename(room / "ada")
    for path in (room / STUDENTS).glob("[!.]*"):
        shutil.rmtree(path)
    (room / STUDENTS / "ada").mkdir()
    teacher = at(opened, room, "Not started")
    shutil.copytree(ada, room / STUDENTS / "ada", dirs_exist_ok=True)
    code = teacher.app.screens[0].work.code
    teacher.wait_for(lambda: code.tag_ranges("task") and code.bbox("task.first"))


def test_the_projector_steps_through_their_code_with_no_name(opened, room):
    work = work_of(room, "b")
    source = (work / "snake.py").read_text("utf-8")
    source = source.replace("lesson 3", "lesson 3, by Bobby Ek (code 4f7a21)", 1)
    source += f'# Ask Mr Hale\nBO_TITLE = "Bo\'s game, with Cy, in {work.name}"\n'
    (work / "snake.py").write_text(source, "utf-8")
    teacher = at(opened, room)
    teacher.press("F7")
    teacher.sees("Step 1 of", f"fails. Wanted: {TODAY.tasks[0].name}")
    code = teacher.app.screens[-1].code.text
    assert code.get("@0,0", "@0,0 lineend").startswith(f"def {TODAY.tasks[0].name}")
    teacher.press("Right")
    texts = [text.get("1.0", "end") for text in teacher.widgets(tk.Text)]
    shown = " ".join([teacher.root.title(), teacher.text(), *texts])
    assert "_TITLE" in shown and teacher.app.screens[-1].code.text.tag_ranges("step")
    for secret in "Bo'", "BO_", "Bobby", "Ek", "Cy", "Hale", "4f7a21", "bek", "9B":
        assert secret not in shown
    teacher.press("Escape", "Down", "Down", "F7")
    teacher.sees("Python cannot read this line")
    assert "Dev" not in teacher.text()


def test_six_keys_mark_a_student_and_return_their_comment(opened, room, home):
    facts.record(work_of(room, "a") / "snake.py", facts.Fact(CLAIMED, 3, number=1))
    before = set(room.rglob("*"))
    teacher = marking(opened, room)
    teacher.sees("Questions right at the first try", "Worked on 3 days", "def steer")
    teacher.sees("Challenges", "(their own word)")
    assert "def main" not in teacher.text()
    teacher.wait_for(lambda: pictures(teacher))
    teacher.press("3", "2", "1", "0", "Control-2", "Return")
    teacher.sees("1 of 4 done")
    ada, bo = work_of(room, "a"), work_of(room, "b")
    [comment] = desk.comments_in(ada)
    assert comment.text == "Your names make the code easy to read."
    teacher.press("Right", "3")
    teacher.type("Why =1?")
    teacher.press("Control-k", "Control-r")
    teacher.wait_for(lambda: not teacher.app.screens[0].marker.is_checking)
    teacher.type(" Ask.")
    teacher.press("Next", "Control-5", "Prior")
    teacher.sees("not returned yet")
    assert set(room.rglob("*")) - before == {ada / "comment-snake.txt"}
    teacher.press("Return")
    teacher.wait_for(lambda: desk.comments_in(bo))
    teacher.press("Prior")
    teacher.choose("Take back")
    teacher.wait_for(lambda: not desk.comments_in(bo))
    teacher.press("Control-s")
    teacher.fill_in("")
    teacher.sees("The report is saved")
    [sheet] = home.glob("gridcade-marks/9B-*/9B report */marks.csv")
    lines = [(x["Rubric"], x["Understands"], x["Comment"]) for x in lines_of(sheet)]
    assert lines[:3] == [
        ("17", "2", comment.text),
        ("12", "3", "Why =1? Ask."),
        ("", "", "Why =1?"),
    ]
    teacher.press("Escape")
    teacher.choose("Begin new marks")
    teacher.click("Begin")
    teacher.sees("0 of 4 done")
    assert len(list(home.glob("gridcade-marks/*/*/marks.json"))) == 1


def test_no_mark_is_lost_by_closing_or_by_a_full_disk(opened, room, home, monkeypatch):
    def full(*_):
        raise OSError("The disk is full.")

    teacher = marking(opened, room)
    with monkeypatch.context() as patch:
        patch.setattr(markbook, "write", full)
        teacher.press("2")
        teacher.sees("Not saved! The disk is full.")
        teacher.close()
        teacher.sees("Some marks are not saved")
    teacher.press("Escape")
    teacher.type("Last words")
    teacher.close()
    teacher.wait_for(lambda: teacher.closed)
    [saved] = saved_marks(home)
    assert (saved["levels"], saved["comment"]) == ({"Works": 2}, "Last words")


def test_a_paper_test_is_for_this_class_and_kept_from_it(opened, room, home):
    teacher = at(opened, room)
    teacher.choose("A paper test")
    teacher.sees(f"Lesson 3: {TODAY.title}")
    assert [entry.get() for entry in teacher.widgets(ttk.Entry)] == ["4"]
    teacher.fill_in("lots")
    teacher.sees("from 1 to 200")
    teacher.fill_in(" 2 ")
    teacher.sees("The first 4 pages")
    [paper] = home.glob("gridcade-marks/tests/Snake 3, *.html")
    assert "Snake" in Page(paper).text


def test_a_bad_folder_costs_one_row_and_no_link_is_followed(opened, room, tmp_path):
    ada, bo, cy = (work_of(room, initial) for initial in "abc")
    (ada / "snake.py").write_text(stage(3) + "x = 1\n" * 300_000)
    log = history.log_of(bo / "snake.py")
    log.rename(tmp_path / "secret")
    os.symlink(tmp_path / "secret", log)
    with history.log_of(cy / "snake.py").open("a") as file:
        bad = dict.fromkeys(history.STORED, "x") | {"base": 1, "text": 5}
        file.write(f"\n{json.dumps(bad)}\n[]\n\0")
    picture = latest.picture_file(cy / "snake.py")
    picture.write_text(
        json.dumps(json.loads(picture.read_bytes()) | {"background": "?"})
    )
    desk.save_name(cy, "[exit] {Cy} $x\n\x1b")
    teacher = at(opened, room)
    teacher.sees("[exit] {Cy} $x", "snake.py cannot be read", "Dev Patel")
    teacher.press("F6")
    teacher.sees("Bo Ek has no history that can be read")
    teacher.press("Escape", "End", "F6")
    teacher.sees("came in this version", "+ def steer")
    assert "Bring" not in teacher.text()
    teacher.press("Escape", "F3")
    teacher.wait_for(lambda: pictures(teacher))
    teacher.press("F4")
    teacher.sees("of 4 done")
    teacher.press("Down", "Down")
    dev = work_of(room, "d")
    dev.rename(tmp_path / "elsewhere")
    os.symlink(tmp_path / "elsewhere", dev)
    for key, words in ("F5", "is a link now"), ("F6", "no history that can be read"):
        teacher.press(key)
        teacher.sees(words)
        teacher.press("Escape")
    teacher.type("Hello\n")
    teacher.sees("Nothing has changed for Dev Patel")
    assert not desk.comments_in(tmp_path / "elsewhere")


def test_a_download_is_marked_with_a_roster_and_settled(
    opened, tmp_path, home, monkeypatch
):
    shown = []
    monkeypatch.setattr(marking_forms, "open_path", shown.append)
    download, roster = tmp_path / "9B.zip", tmp_path / "-names.csv"
    with zipfile.ZipFile(download, "w") as archive:
        archive.writestr("Zoë Ng/snake.py", stage(2))
        archive.writestr("ivo_game_final.py", stage(1))
    fill(tmp_path, {roster.name: "Nachname;Vorname\nNg;Zoë\nMarsh;Ivo\nLi;Bo\n"})
    teacher = opened()
    teacher.click("Class report")
    teacher.fill_in("")
    teacher.sees("Type the whole path")
    teacher.paste(f'"{download}"')
    teacher.press("Tab", "Tab", "Tab")
    teacher.fill_in(tmp_path / "missing.txt")
    teacher.sees("The roster cannot be read")
    pick(teacher, "Every lesson", "Up to 1")
    teacher.fill_in(roster)
    teacher.sees("Where are the roster's names?")
    pick(teacher, "Nachname", "Vorname")
    pick(teacher, "In the same", "Nachname")
    teacher.click("Use these")
    teacher.sees("Whose is this?", "up to lesson 1", "No file is known to be theirs")
    assert "Handed in nothing" not in teacher.text()
    teacher.click("Ivo Marsh")
    teacher.sees("0 of 2 done", "Handed in nothing Bo Li", "Next student")
    teacher.choose("This file is not theirs")
    teacher.click("Somebody else")
    teacher.fill_in("Ivor")
    teacher.sees("Ivor fits nobody")
    teacher.fill_in("marsh, ivo")
    teacher.sees("0 of 2 done")
    teacher.click("‹ Classes")
    teacher.click("9B.zip")
    teacher.sees("up to lesson 1: 0 of 2 done")
    teacher.click("Save report")
    teacher.fill_in("")
    teacher.click("Open report")
    (saved,) = home.glob("gridcade-marks/9B-*/9B report *")
    assert shown == [saved / "class.html"] and "Zoë Ng" in Page(shown[0]).text
    assert len(os.listdir(saved / "feedback")) == 3
    teacher.press("Control-o")
    teacher.sees("Up to 1")
    entries = [entry.get() for entry in teacher.widgets(ttk.Entry)]
    assert entries == [str(download), str(roster)]
    assert teacher.root.focus_lastfor().get() == str(roster)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_break_nothing_and_what_is_shown_is_saved(opened, room, home, seed):
    keys = "F2 F3 F4 F4 F6 F7 F8 F9 Escape Escape Up Down Left Right Next Prior "
    keys += "0 3 7 x BackSpace Control-1 Control-9 Control-k Control-r Control-t"
    teacher, dice = marking(opened, room), Random(seed)
    screen = teacher.app.screens[0]
    teacher.press(*dice.choices(keys.split(), k=150))
    teacher.wait_for(lambda: not screen.marker.is_checking)
    rows = screen.marker.sheet.checked.work.rows
    teacher.close()
    teacher.wait_for(lambda: teacher.closed)
    shown = {row.student.name: row.mark for row in rows if row.mark != Mark()}
    saved = {
        x["work"]["student"]: (x["levels"], x["comment"]) for x in saved_marks(home)
    }
    assert shown and shown == saved


def test_a_class_is_shown_by_name_and_played_under_guard(opened, tmp_path):
    tray, mine = tmp_path / "Year 9", tmp_path / "marks.txt"
    mine.write_text("the teacher's")
    prank = f"import os\nos.remove({str(mine)!r})\n"
    save(stage(6).replace("import tkinter", f"{prank}import tkinter"), "snake")
    hand_in(make_remix(program_of("snake"), "Prank"), "Bo", tray)
    for design in (0, 1):
        hand_in(as_program("rocks", answer("rocks", design)), "Ada Ng", tray)
    save(stage(6), "snake")
    teacher = opened()
    teacher.sees("Snake 6")
    teacher.choose("Projects")
    teacher.click("Show a class's games")
    teacher.fill_in(tray)
    teacher.sees("Ada Ng: Rocks", "Bo: Prank")
    assert teacher.text().count("Ada Ng") == 1
    teacher.wait_for(lambda: pictures(teacher))
    teacher.click("Bo: Prank")
    teacher.sees("Bo's game met an error", "do not let a program")
    assert mine.exists()


def test_digits_after_settling_a_file_mark_its_owner(opened, tmp_path, home):
    files = {f"{name}.py": stage(1) for name in ("Ada Ng", "ivo_final", "zoe_game")}
    fill(tmp_path / "in", files | {"../list.txt": "Ada Ng\nIvo Marsh\nZoe Hart"})
    teacher = opened()
    choices = markbook.Choices(str(tmp_path / "in"), str(tmp_path / "list.txt"))
    teacher.app.open_class(choices)
    teacher.sees("Whose is this?", "ivo_final.py")
    teacher.press("Tab", "space")
    teacher.stops_seeing("ivo_final.py")
    teacher.press("Tab", "space")
    teacher.sees("0 of 3 done")
    teacher.press("3")
    teacher.wait_for(lambda: saved_marks(home))
    marked = [row.student.name for row in Classwork(choices).rows if row.mark.levels]
    assert marked == ["Zoe Hart"]


def test_tab_goes_from_the_ways_in_straight_to_a_recent_class(opened, tmp_path):
    markbook.remember(markbook.Choices(str(tmp_path / "9B")))
    teacher = opened()
    teacher.click("Teach a class")
    teacher.sees("Recent")
    assert teacher.root.focus_lastfor().tk_focusPrev()["text"] == "A paper test"
