"""What earlier releases stored opens whole. earlier/make.py says how it was made."""

import json
import sys
import zipfile
from pathlib import Path

import pytest

import marker
import window_driver
from coach import KIT
from coach.course import PROJECTS, lessons
from coach.source.definitions import replace, texts
from coach.source.renaming import used_names
from coach.work import history, moves
from coach.work.folder import file_of, folder
from learner import kept, learn, run, save, saved
from one_child import check

opened = window_driver.opened

FIRST, SECOND, THIRD = "386c136", "578f137", "d12308b"
every_release = pytest.mark.parametrize("commit", [FIRST, SECOND, THIRD])
both_formats = pytest.mark.parametrize("commit", [FIRST, SECOND])
OWN_LINE = 'canvas.create_text(9, 9, text="Ada")'


@pytest.fixture(autouse=True)
def seen(commit, home, monkeypatch, screen):
    """Unpack a release's home folder. Return what that release saw in it."""
    places = {"{HOME}": home, "{KIT}": home / "a-kit-that-has-gone"}
    with zipfile.ZipFile(Path(__file__).with_name("earlier") / f"{commit}.zip") as old:
        for name in old.namelist():
            text = old.read(name).decode()
            for mark, place in places.items():
                text = text.replace(mark, place.as_posix())
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_bytes(text.encode())
    monkeypatch.setenv("APPDATA", str(home / ".config"))
    monkeypatch.chdir(home)
    monkeypatch.setattr(PROJECTS, "known", PROJECTS.known)  # to forget the teacher's
    return json.loads((home / "seen.json").read_text(encoding="utf-8"))


def work_files(work):
    files = work.glob("*.py")
    return {path.name: path.read_bytes() for path in files if path.stem != "conftest"}


def assert_histories_whole(work, seen):
    for name, then in seen["histories"].items():
        now = [version.source for version in history.versions(work / name)]
        assert then and set(then) <= set(now) and len(now) >= len(then)


@every_release
def test_the_commands_take_up_where_the_student_was(commit, seen):
    before, status = work_files(folder()), learn("status").said
    assert "Collision: 1 done, 3 to do" in status
    assert "The scoreboard: 4 done" in status and "Score and speed: 4 done" in status
    if commit != FIRST:
        assert "15 tasks filled in" in status and "17 tasks filled in" in status
        assert "Rocks: 4 done" in status and "A limit on flags: 1 done" in status
        assert "Test it: 3 to do" in status and "Lasers" in status
        assert learn("check", "remix-Lasers").returncode == 0
    checked = learn("check", "snake").said
    assert "[x] hits_wall" in checked and "[ ] hits_body" in checked
    assert "Hint 2 of 3 for hits_body" in learn("hint", "snake").said
    assert work_files(folder()) == before
    assert_histories_whole(folder(), seen)

    assert learn("history", "snake", 1).returncode == 0
    assert saved("snake") == kept("snake")[0] and "lesson 1" in saved("snake")
    assert before["snake.py"].decode() in kept("snake")


@every_release
@pytest.mark.parametrize("game", ["snake", "minesweeper", "tetris"])
def test_each_game_goes_on_to_the_end_with_todays_drawing_and_their_own(game, seen):
    was = saved(game)
    for lesson in lessons(game)[4 if game == "snake" else 6 :]:
        tasks = [task.name for task in lesson.tasks]
        save(replace(saved(game), lesson.source(), tasks), game)
        moves.go_on(game, check=check)  # which refuses to cost them a line
    now, todays = texts(saved(game)), texts(lesson.source())
    assert now.keys() >= todays.keys()
    assert used_names(now["draw"]) >= used_names(todays["draw"])
    assert OWN_LINE in now["draw"]
    if game == "snake":
        assert "hot pink" in now["SNAKE_COLOUR"] and "- game.score" in now["tick"]
    assert was in kept(game)
    assert_histories_whole(folder(), seen)


@both_formats
def test_going_back_gives_the_file_as_they_left_that_lesson():
    left = [text for text in kept("snake") if "lesson 3" in text.split("\n")[0]][-1]
    moves.start("snake", 3, check=check)
    assert texts(saved("snake")) == texts(left)


@every_release
def test_the_window_opens_their_file_and_offers_any_rescue(commit, opened):
    was = saved("snake")
    file_of("snake").touch()  # the window opens what was saved last
    student = opened()
    student.sees("hits_body")
    assert student.editor.source == was
    if commit != FIRST:
        student.click("Use rescued work")
        student.wait_for(lambda: "when the drive was full" in saved("snake"))
        assert saved("snake").startswith(was) and was in kept("snake")


@every_release
def test_hand_ins_earn_the_points_that_they_did(commit, home):
    def points(name):
        lines = marker.lines_of(home / name)
        columns = ["Student", "Game", "Lesson", "Points", "Filled in by the kit"]
        return [[line[each] for each in columns] for line in lines if line["Student"]]

    assert learn("report", "handed-in", "--csv", "now.csv").returncode == 0
    if commit == FIRST:  # which gave no points, and did not mark what it filled in
        assert points("now.csv") == [
            ["Ada Lovelace", "Minesweeper", "7", "23", ""],
            ["Ada Lovelace", "Snake", "5", "15", ""],
            ["Ada Lovelace", "Tetris", "7", "24", ""],
        ]
    else:
        assert points("now.csv") == points("marks.csv") and len(points("now.csv")) == 6


@every_release
def test_all_their_work_comes_along_to_a_class(home, seen):
    old, before = folder(), work_files(folder())
    assert learn("class", "new", "9B", "--open").returncode == 0
    assert learn("class", "join", "9B", "--name", "Ada").returncode == 0
    assert folder().is_relative_to(home / "9B")
    assert work_files(folder()) == work_files(old) == before
    assert_histories_whole(folder(), seen)
    assert learn("check", "tetris").returncode == 0
    assert "Ada tetris 7" in learn("class", "9B").said


@pytest.mark.parametrize("commit", [SECOND])
def test_a_teachers_project_can_be_begun_from_todays_game():
    stem = "project_flag_limit"
    answer = saved(stem)
    for game in (stem, "minesweeper"):
        file_of(game).unlink()
    assert learn("project", "./flag-limit", "--anyway").returncode == 0
    assert "[ ] limit" in learn("check", "flag-limit").said
    save(replace(saved(stem), answer, ["toggle_flag"]), stem)
    assert learn("check", "flag-limit").returncode == 0


@both_formats
def test_pytest_finds_todays_kit_after_one_check():
    learn("check", "tetris")
    done = run([sys.executable, "-m", "pytest", "-q", "tetris.py"], folder())
    assert done.returncode == 0 and " passed" in done.said, done.said


@both_formats
def test_positions_and_shapes_play_as_they_did(seen):
    for game, words, printed in seen["games"]:
        script = KIT / "games" / f"{game}.py"
        assert run([sys.executable, script, "--seed", "1", *words]).stdout == printed
