"""learn.py as it is typed, on files as they are really saved."""

import sys

import pytest

from coach.course import COURSES, lessons
from coach.source.program import read_program
from coach.source.starters import fresh_file, is_untouched, starter_of
from coach.work.hints import hint
from learner import check_game, learn, save, saved, stage, with_function


@pytest.mark.parametrize(
    "words",
    ["frobnicate", "start", "start chess", "start tetris 0", "start tetris x", "check"]
    + ["check nowhere.py", "hint tetris 4", "next", "next snake", "play", "status now"],
)
def test_a_wrong_call(words):
    done = learn(*words.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr


def test_check_lists_the_tasks_and_draws_the_first_failure(screen):
    path = save(with_function(stage("tetris", 5), "def turn(game, clockwise): pass"))
    done = learn("check")
    assert done.returncode == 1
    assert f"Checked {path}" in done.stdout
    assert "[x] make_table" in done.stdout and "[ ] turn" in done.stdout
    assert done.said.count("before expected yours") == 1
    assert ".@... .@@@. .@... <- differs" in done.said
    assert learn("check", path).stdout == done.stdout


def test_a_new_task_that_breaks_an_old_one_gets_the_blame_and_the_hint():
    save(source := with_function(stage("tetris", 4), "def fits(g, p): return False"))
    assert "The check ran: fits(" in learn("check").said
    assert "for fits" in learn("hint").said
    save(with_function(source, "def to_mask(picture): return 0"))
    assert "The check ran: to_mask(" in learn("check").said


def test_start_refills_an_emptied_file():
    save("# Gridcade: tetris, lesson 2\n")
    assert "empty" in learn("check").said
    learn("start", "tetris")
    assert saved() == fresh_file(lessons("tetris")[1])


def test_hints_grow_and_start_again_for_the_next_task():
    learn("start", "Tetris", 2)
    first, second, _ = lessons("tetris")[1].tasks
    assert first.nudge in learn("hint").said
    assert first.plan in learn("hint").said
    shuffled = learn("hint").stdout
    assert "return mask" in shuffled and "mask = 0" in shuffled
    assert first.nudge in learn("hint", "tetris", 1).said
    save(with_function(stage("tetris", 2), "def mask_cells(a, b, c): return []"))
    assert second.nudge in learn("hint").said


def test_a_hint_for_a_reworked_task_fits_the_present_lesson():
    save(with_function(stage("tetris", 5), "def move(game, down, across): pass"))
    assert "fits(" in hint(check_game("tetris"), 3).code


@pytest.mark.parametrize(
    "encoding, newline", [("utf-8-sig", "\r\n"), ("utf-8", "\r"), ("utf-8", "  \n")]
)
def test_a_file_saved_another_way_gives_the_same_result(encoding, newline):
    source = stage("tetris", 1) + "# déjà vu\n"
    save("").write_bytes(source.replace("\n", newline).encode(encoding))
    done = learn("next")
    assert done.returncode == 0
    assert "# déjà vu" in saved()
    assert saved().startswith("# Gridcade: tetris, lesson 2\n")


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16", "utf-16-le"])
def test_a_file_that_python_could_not_run_names_its_encoding(encoding):
    source = stage("tetris", 1) + ("" if encoding.endswith("le") else "# déjà vu\n")
    save("").write_bytes(source.encode(encoding))
    done = learn("check")
    assert done.returncode == 1
    assert "save it as UTF-8" in done.said


@pytest.mark.parametrize(
    "opening, words", [("{\\rtf1\\ansi", "rich text"), ("<!DOCTYPE html>", "web page")]
)
def test_a_file_that_is_not_plain_text(opening, words):
    save(f"{opening}\n{stage('tetris', 1)}")
    assert words in learn("check").said


def test_a_huge_file_is_refused():
    save(stage("tetris", 1) + "#" * 1_000_000)
    assert "the limit is 1,000,000 bytes" in learn("check").said


def test_a_pipe_that_is_not_utf_8():
    save(stage("tetris", 1) + "NAME = \u201c\u4e2d\u201d\n")
    assert "curly quotes" in learn("check", PYTHONIOENCODING="ascii").said


@pytest.mark.parametrize(
    "line, name",
    [
        ("# Gridcade: tetris, lesson 3", ""),
        ("# Gridcade: tetris, lesson 3, by Zoé O'Neil-Li", "Zoé O'Neil-Li"),
        ("# Gridcade: tetris, lesson 3, by Ada (Ng) (code 4f7a21)", "Ada (Ng)"),
        ("  #GRIDCADE\u00a0Tetris - Lesson 03 by: Ada  ", "Ada"),
        ("#!/usr/bin/python3\n\n## gridcade tetris lesson3 (hard!)", ""),
    ],
)
def test_the_lesson_comment_as_stored_and_as_retyped(line, name):
    program = read_program(save(f"{line}\nA = 1\n"))
    assert program[2:6] == ("tetris", 3, name, True)


@pytest.mark.parametrize("game", COURSES)
def test_a_file_without_its_comment_is_known_by_its_code(game, tmp_path):
    path = tmp_path / "homework.py"
    for lesson in lessons(game):
        path.write_text(starter_of(lesson), encoding="utf-8")
        assert read_program(path).lesson == lesson
    path.write_text("def main():\n    print('hello')\n")
    assert read_program(path).game == ""


def test_a_deleted_comment_is_reported_and_next_puts_it_back():
    save(lessons("tetris")[1].source())
    assert "# Gridcade: tetris, lesson 2" in learn("check").said
    assert learn("next").returncode == 0
    assert saved().startswith("# Gridcade: tetris, lesson 3\n")


def test_status_shows_every_course():
    learn("start", "tetris", 6)
    said = learn("status").said
    assert "Snake not started" in said
    assert "Tetris lesson 6 of 8, Line clearing: 3 to do" in said


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a window always opens")
def test_without_a_display_a_stub_is_to_do_and_nothing_is_praised(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    learn("start", "snake")
    done = learn("check")
    assert done.returncode == 1 and "[ ] draw_cell" in done.said
    assert "Hint 1 of 3 for draw_cell" in learn("hint").said
    assert "3 to do" in learn("status").said
    for number in (1, 6):
        save(stage("snake", number), "snake")
        for command in ("check", "hint", "status", "next"):
            done = learn(command)
            assert done.returncode == 0
            assert "Well done" not in done.said and "finished" not in done.said


@pytest.mark.parametrize("game", COURSES)
def test_a_task_is_untouched_in_its_starter_and_not_in_its_stage(game):
    for lesson in lessons(game):
        starter = starter_of(lesson).replace("# Write your code here.", "#no idea")
        for task in lesson.tasks:
            assert is_untouched(starter, lesson, task)
            assert not is_untouched(lesson.source(), lesson, task)


def test_a_folder_that_cannot_be_written_names_the_way_out(tmp_path):
    (tmp_path / "file").touch()
    done = learn("start", "snake", GRIDCADE_WORK=str(tmp_path / "file" / "work"))
    assert done.returncode == 1
    assert "Could not save" in done.said and "GRIDCADE_WORK" in done.said
