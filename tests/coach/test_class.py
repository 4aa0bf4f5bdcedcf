"""Making a class, its plan, joining it, and following it."""

import json
import os
import re
import shutil
import sys
import time
import zipfile
from pathlib import Path

import pytest

from coach.classroom.room import (
    PACKED_KIT,
    PLAN,
    START,
    STUDENTS,
    desk,
    guarded,
    joining,
    permissions,
)
from coach.classroom.room.live import LiveClass
from coach.classroom.room.making import make_class, set_privacy
from coach.classroom.room.permissions import NotPrivate
from coach.classroom.room.plan import (
    AFTER_PASSING,
    NEVER,
    OPEN,
    SHARED_LOGIN,
    Plan,
    read_plan,
    why_shut,
    write_plan,
)
from coach.classroom.room.rows import grouped
from coach.course import Refusal, lessons
from coach.source.program import read_program
from coach.verdict.results import Drawing, Item, Picture
from coach.verdict.trouble import Trouble
from coach.work import facts, history, moves
from coach.work.facts import Fact, latest
from coach.work.facts.latest import Latest
from coach.work.folder import file_of, folder
from learner import check_game, learn, run, save, stage

STEERING = lessons("snake")[2]
SQUARE = Item("rectangle", [0, 0, 9, 9], {"fill": "red", "width": 1.0})
PICTURE = Picture(
    "Snake", 90, 60, "black", [Drawing(0, 0, 90, 60, "black", [SQUARE])], {}
)


@pytest.fixture
def room(tmp_path):
    make_class(tmp_path / "9B", OPEN)
    return tmp_path / "9B"


def seat(room, login, minutes_ago=0, check=""):
    """Add a student who began Snake 3 a while ago, and may be failing a check."""
    path = moves.start("snake", 3, work=room / STUDENTS / login).path
    log = history.log_of(path)
    then = int(time.time() - 60 * minutes_ago)
    log.write_text(json.dumps(json.loads(log.read_text()) | {"time": then}))
    os.utime(path, (then, then))
    if check:
        trouble = Trouble("TASK_FAILS", 3, "on_key", check)
        seen = Latest(3, "on_key", "TASK_FAILS", f"Not yet: {check}", trouble)
        latest.save(latest.latest_file(path), seen)
    return path


def rows_in(room):
    return {row.login: row for row in LiveClass(room).rows()}


# Setting up


def test_a_new_class_carries_a_kit_without_the_teachers_part(room):
    assert {path.name for path in room.iterdir()} == {START, PLAN, STUDENTS, PACKED_KIT}
    names = zipfile.ZipFile(room / PACKED_KIT).namelist()
    assert "lessons/learn.py" in names
    assert not [name for name in names if name.startswith("docs/teachers")]
    assert not [name for name in names if re.search("teach|markbook|/report/", name)]
    start = [sys.executable, room / START]
    assert str(folder()) in run([*start, "status"]).said
    assert "teacher's copy" in run([*start, "class", room]).said
    said = run([*start, "--help"]).said
    assert "class join" in said and not re.search("class new|paper|report|json", said)


def test_making_it_again_keeps_its_work_and_its_plan(room):
    path = seat(room, "ada")
    write_plan(room, plan := Plan(STEERING, NEVER, "hold", OPEN))
    (room / PACKED_KIT).unlink()
    assert "work is as it was" in learn("class", "new", room).said
    assert read_plan(room) == plan and path.exists() and (room / PACKED_KIT).exists()


def test_a_folder_with_other_things_in_it_is_left_alone(tmp_path):
    (tmp_path / "marks.csv").touch()
    with pytest.raises(Refusal, match="other things"):
        make_class(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["marks.csv"]


def test_a_drive_with_no_permissions_takes_only_an_open_class(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "chmod", lambda *_: None)  # as FAT does
    monkeypatch.setattr(permissions, "icacls_commands", lambda *_: [["icacls", "?"]])
    with pytest.raises(NotPrivate):
        make_class(tmp_path / "9B")
    assert not (tmp_path / "9B").exists()
    assert make_class(tmp_path / "9B", OPEN).privacy == OPEN


def test_on_windows_a_login_may_only_add_a_folder_to_the_drop_folder():
    _, drop = permissions.icacls_commands(Path("9B"), ["SCHOOL\\hale"])
    assert "/inheritance:r" in drop and "SCHOOL\\hale:(OI)(CI)F" in drop
    [for_logins] = [each for each in drop if each.startswith(permissions.LOGINS)]
    assert "(OI)" not in for_logins and "(CI)" not in for_logins


def test_the_teachers_own_login_cannot_join_a_private_class(tmp_path):
    make_class(room := tmp_path / "9B")
    with pytest.raises(NotPrivate, match="not its own"):
        joining.join(room, "Ada")
    shutil.rmtree(room / STUDENTS / ".test")
    with pytest.raises(NotPrivate, match="could not test"):
        joining.join(room, "Ada")
    assert list((room / STUDENTS).iterdir()) == []


@pytest.mark.parametrize(
    "typed",
    [
        "lesson = snake 3\nanswers = after passing",
        "\ufeff[Class]\r\n\r\n Lesson: Snake, lesson 3 \r\nANSWERS=After-Passing\r\n",
        'lesson = "snake3"  # on Monday\nanswers = after passing\nproject =',
    ],
)
def test_a_plan_is_read_as_people_type_it(room, typed):
    (room / PLAN).write_bytes(typed.encode())
    assert read_plan(room) == Plan(STEERING, AFTER_PASSING)


@pytest.mark.parametrize(
    "line", ["lesson = snake 99", "leson = snake 1", "privacy = opne", "project = nil"]
)
def test_a_slip_in_the_plan_is_named_and_costs_only_its_line(room, line):
    (room / PLAN).write_text(f"answers = never\n{line}\n")
    plan = read_plan(room)
    assert plan._replace(problems=()) == Plan(answers=NEVER)
    assert "line 2" in plan.problems[0]


def test_answers_open_when_the_plan_says(room, monkeypatch):
    path = seat(room, "ada")
    assert "last hint" in why_shut(path, STEERING, "on_key")
    facts.record(path, Fact(facts.HINT, 3, "on_key", level=3))
    assert not why_shut(path, STEERING, "on_key") and why_shut(path, STEERING, "")
    write_plan(room, Plan(answers=AFTER_PASSING))
    assert why_shut(path, STEERING, "on_key")
    monkeypatch.setenv("GRIDCADE_WORK", str(path.parent))
    save(stage("snake", 3), "snake")
    check_game("snake")
    assert not why_shut(path, STEERING, "")
    write_plan(room, Plan(STEERING, NEVER))
    assert why_shut(path, STEERING, "on_key")
    said = learn("check").said
    assert "today's last task" in said and "next snake" not in said
    assert rows_in(room)["ada"].message == "Lesson 3 is done!"
    assert learn("next").returncode == 0


# Joining


def test_joining_brings_their_work_and_never_replaces_any(room):
    old = moves.start("snake", 2).path
    (old.parent / "levels").mkdir()
    (old.parent / "levels" / "one.txt").write_text("#")
    assert "come with you" in learn("class", "join", room, "--name", "Ada").said
    path = file_of("snake")
    assert path == room / STUDENTS / permissions.login() / "snake.py"
    assert history.versions(path) == history.versions(old)
    assert (path.parent / "levels" / "one.txt").exists()
    save(stage("snake", 2), "snake")
    assert "come with you" not in learn("class", "join", room, "--name", "ada").said
    old.write_text(stage("snake", 4))  # while the class's drive was away
    assert "The other is version" in learn("class", "join", room, "--name", "Ada").said
    assert read_program(path).source == stage("snake", 2)
    assert history.versions(path)[-1].source == stage("snake", 4)


def test_a_second_name_on_one_login_needs_a_class_that_shares_it(room):
    joining.join(room, "Ada")
    with pytest.raises(Refusal, match="already, as Ada"):
        joining.join(room, "Bo")
    make_class(room, SHARED_LOGIN)
    names = "Bo Ek", " bo  EK", "../Cy"
    assert [joining.join(room, name).name for name in names] == ["bo-ek", "bo-ek", "cy"]


def test_on_a_shared_login_each_command_asks_whose_it_is(room):
    make_class(room, SHARED_LOGIN)
    start = [sys.executable, str(room / START)]
    ada = joining.join(room, "Ada Ng")
    assert run([*start, "class", "join", str(room), "--name", "Bo Li"]).returncode == 0
    assert folder().parent != ada.parent
    assert run([*start, "start", "snake"], typing="ada ng\n").returncode == 0
    assert list(ada.parent.glob("*/snake.py")) == [ada / "snake.py"]
    refused = run([*start, "status"], typing="Aad Ng\n")
    assert refused.returncode == 1 and "Nobody called Aad Ng" in refused.said


def test_a_student_keeps_their_folder_whatever_the_privacy_becomes(room, monkeypatch):
    monkeypatch.setattr(joining, "login", lambda: "ada")
    hers = joining.join(room, "Ada Ng")
    set_privacy(room, SHARED_LOGIN)
    assert joining.join(room, "ada ng") == hers
    assert joining.join(room, "Ada").name == "ada-2"
    (joining.join(room, "Bo Ek") / "snake.py").write_text("his")
    set_privacy(room, OPEN)
    monkeypatch.setattr(joining, "login", lambda: "ang2")
    assert joining.join(room, "Ada Ng").name == "ang2" and hers.is_dir()  # a namesake
    monkeypatch.setattr(joining, "login", lambda: "bek")
    assert (joining.join(room, "Bo Ek") / "snake.py").read_text() == "his"
    assert list(rows_in(room)) == ["ada", "ada-2", "ang2", "bek"]


def test_a_plan_cannot_name_a_project_that_is_outside_the_class(room, tmp_path):
    (tmp_path / "project.py").touch()
    (room / PLAN).write_text(f"project = {tmp_path}")
    plan = read_plan(room)
    assert not plan.project and "outside the class" in plan.problems[0]


# Following


def test_a_row_says_where_a_student_is(room):
    path = seat(room, "ada", minutes_ago=12, check="test_on_key_up")
    desk.save_name(path.parent, "Ada\x1b[2J Lovelace")
    for level in 1, 2:
        facts.record(path, Fact(facts.HINT, 3, "on_key", level=level))
    latest.save(latest.picture_file(path), PICTURE)
    row = rows_in(room)["ada"]
    assert (row.name, row.course, row.lesson) == ("Ada [2J Lovelace", "snake", 3)
    assert (row.task, row.hints, row.waited(time.time()) // 60) == ("on_key", 2, 12)
    assert (row.source, row.picture) == (read_program(path).source, PICTURE)
    assert row.trouble == Trouble("TASK_FAILS", 3, "on_key", "test_on_key_up")


def test_hands_come_first_and_then_the_stuck_by_their_trouble(room):
    for login, minutes, check in [
        ("ada", 1, "a"),
        ("bo", 7, "a"),
        ("cy", 9, "b"),
        ("di", 20, "a"),
        ("ed", 0, "c"),
        ("gone", 60 * 24 * 7, ""),
        ("just-back", 60 * 24 * 7, "a"),
    ]:
        seat(room, login, minutes, check)
    desk.raise_hand(room / STUDENTS / "ed")
    groups = grouped(LiveClass(room).rows(), time.time())
    logins = [[row.login for row in group.rows] for group in groups]
    assert logins == [["ed"], ["di", "bo"], ["cy"], ["ada", "gone", "just-back"]]
    said = learn("class", room).said
    assert "2 students to help: on_key di snake 3 on_key 20 min Not yet: a" in said


def test_only_what_has_changed_is_read_again(room, monkeypatch):
    seat(room, "ada")
    path = seat(room, "bo")
    live, read, asked = LiveClass(room), guarded.read, []
    first = live.rows()
    monkeypatch.setattr(guarded, "read", lambda *a: asked.append(a[1]) or read(*a))
    assert live.rows() == first and asked == []
    path.write_text(stage("snake", 4))
    assert [row.lesson for row in live.rows()] == [3, 4] and asked == [path]


@pytest.mark.parametrize(
    "name, data",
    [
        ("snake.py", b"#" * 1_000_001),
        ("snake.py", b"\xff\xfe"),
        ("backups/snake/history.jsonl", b"\n" * 60_000),
        ("backups/snake/latest.json", b"[" * 90_000),
        ("backups/snake/latest.json", b'{"lesson": null}'),
        ("backups/snake/picture.json", b'{"images": {"a": "AAAA"}, "drawings": []}'),
    ],
    ids=range(6),
)
def test_a_huge_or_damaged_file_costs_only_its_row(room, name, data):
    seat(room, "ada")
    (seat(room, "bo").parent / name).write_bytes(data)
    ada, bo = LiveClass(room).rows()
    assert (ada.problem, ada.lesson, bo.lesson) == ("", 3, 3)
    assert f"{Path(name).name} cannot be read" in bo.problem


def test_a_picture_cannot_name_a_file_or_a_widget():
    odd = [SQUARE._replace(options={"stipple": "@a"}), Item("window", [0, 0], {})]
    drawing = PICTURE.drawings[0]._replace(items=odd)
    saved = json.dumps(latest.value_of(PICTURE._replace(drawings=[drawing])))
    [drawing] = latest.read_picture(saved.encode()).drawings
    assert drawing.items == [SQUARE._replace(options={})]


@pytest.mark.parametrize("linked", [".", "snake.py", "backups", "backups/snake"])
def test_no_link_is_followed_in_reading(room, tmp_path, linked):
    work = seat(room, "ada", check="secret").parent
    (work / "snake.py").write_text(stage("snake", 3) + "# private")
    (work / linked).rename(tmp_path / "outside")
    (work / linked).symlink_to(tmp_path / "outside")
    row = rows_in(room)["ada"]
    assert "link" in row.problem
    assert ("secret" if "backups" in linked else "# private") not in str(row)


def test_no_link_is_followed_in_returning_a_comment(room, tmp_path):
    work = seat(room, "ada").parent
    (marks := tmp_path / "marks.csv").write_text("marks")
    (work / "comment-snake.txt").symlink_to(marks)
    desk.return_comment(work, "snake", "Well done.")
    assert [comment.text for comment in desk.comments_in(work)] == ["Well done."]
    work.with_name("bo").symlink_to(tmp_path)
    with pytest.raises(Refusal, match="link"):
        desk.return_comment(work.with_name("bo"), "snake", "Well done.")
    assert marks.read_text() == "marks" and not desk.comments_in(tmp_path)


def test_home_drives_are_a_class_too(tmp_path):
    moves.start("tetris", 2, work=tmp_path / "ada" / "gridcade-work")
    moves.start("snake", work=tmp_path / "bo")
    (tmp_path / "cy").mkdir()
    places = [(row.login, row.course, row.lesson) for row in LiveClass(tmp_path).rows()]
    assert places == [("ada", "tetris", 2), ("bo", "snake", 1), ("cy", "", 0)]
