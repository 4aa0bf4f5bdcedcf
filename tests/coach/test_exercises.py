"""A teacher's project that starts from a lesson, or from a starter of its own."""

import pytest

import window_driver
from coach.course import Refusal
from coach.page.briefs import check_brief
from coach.work import projects
from learner import check_game, learn, save, saved, stage
from project_answers import PAGES, forget_projects, listings  # noqa: F401

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child", "forget_projects")
opened = window_driver.opened
ANSWER = "\n\ndef in_seconds(minutes, seconds):\n    return minutes * 60 + seconds\n"


@pytest.fixture
def exercise(tmp_path):
    """The folder that the teachers' page describes."""
    page, folder = PAGES / "exercise.md", tmp_path / "seconds"
    folder.mkdir()
    starter, project = listings(page)
    (brief,) = listings(page, "markdown")
    files = {"starter.py": starter, "project.py": project, "brief.md": brief}
    for name, text in files.items():  # as Notepad may save them
        (folder / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    return folder


def with_lines(folder, lines):
    path = folder / "project.py"
    path.write_text(path.read_text("utf-8") + lines, "utf-8")


def from_lesson(folder, game, number):
    (folder / "starter.py").unlink()
    with_lines(folder, f"GAME = {game!r}\nLESSON = {number!r}\n")
    return projects.open_folder(folder, check_brief)


def test_the_exercise_works_as_its_page_says(exercise):
    assert "Exercise: Minutes and seconds" in learn("project", exercise).said
    checked = learn("check", "seconds")
    assert checked.returncode == 1 and "has no `in_seconds`" in checked.said
    projects.recall(None)
    begun = saved("seconds")
    save(begun + ANSWER.replace("60", "100"), "seconds")
    assert "Each minute is 60" in learn("check", "seconds").said
    assert "minutes * 100" in learn("trace", "seconds").said
    save(begun + ANSWER, "seconds")
    assert learn("check", "seconds").returncode == 0
    save(f"{begun}{ANSWER}\nif __name__ == '__main__':\n    describ(1)\n", "seconds")
    assert learn("check", "seconds").returncode == 1


@pytest.mark.parametrize("game, number", [("snake", 2), ("sketch", 1), ("snake", 7)])
def test_a_project_starts_from_any_lesson(exercise, game, number):
    name = from_lesson(exercise, game, number)
    with pytest.raises(projects.Unfinished, match=f"end of lesson {number}"):
        projects.begin(name)
    save(stage(game, number) + "# mine\n", game)
    projects.begin(name)
    assert "# mine" in saved(name)
    assert check_game(name).result.stuck.task.name == "in_seconds"
    save(saved(name) + ANSWER, name)
    assert check_game(name).verdict.standing.finished


def test_a_student_who_has_gone_on_starts_from_their_game_as_it_was(exercise):
    name = from_lesson(exercise, "snake", 2)
    save(stage("snake", 2) + "# mine\n", "snake")
    assert learn("next", "snake").returncode == 0
    projects.begin(name)
    assert "# mine" in saved(name) and "def steer" not in saved(name)
    assert "def steer" in saved("snake")


@pytest.mark.parametrize("number", [0, 8, "2"])
def test_a_lesson_that_the_course_lacks_is_named(exercise, number):
    with pytest.raises(Refusal, match="line 1.: LESSON must be a number from 1 to 7"):
        from_lesson(exercise, "snake", number)


def test_a_starter_and_a_lesson_cannot_both_be_the_start(exercise):
    with_lines(exercise, "LESSON = 2\n")
    with pytest.raises(Refusal, match="LESSON must be left out"):
        projects.open_folder(exercise, check_brief)


def test_a_starter_may_ask_for_a_number_and_call_what_is_yet_to_be_written(exercise):
    asking = 'minutes = int(input("Minutes? "))\nprint(in_seconds(minutes, 0))\n'
    (exercise / "starter.py").write_text(f"# Here.\n{asking}", "utf-8")
    name = projects.open_folder(exercise, check_brief)
    projects.begin(name)
    begun = saved(name)
    assert "in_seconds" in check_game(name).verdict.failure.error
    save(begun.replace("# Here.", ANSWER.replace("60", "sixty")), name)
    assert "sixty" in check_game(name).verdict.failure.error
    save(begun.replace("# Here.", ANSWER), name)
    assert check_game(name).verdict.standing.finished


def test_an_exercise_with_no_window_shows_what_it_prints(exercise, opened):
    name = projects.open_folder(exercise, check_brief)
    projects.begin(name)
    student = opened()
    student.sees("This program opens no window.")
    student.paste(f"{ANSWER.lstrip()}print(describe(in_seconds(2, 5)))")
    assert "# Write in_seconds here.\ndef in_seconds" in student.code
    student.press("F5")
    student.sees("That took 125 seconds.")
    assert "Your game" not in student.text()


def test_a_project_can_be_checked_by_the_words_that_began_it(exercise):
    folder = exercise.rename(exercise.with_name("Week 3 Seconds"))
    assert learn("project", folder).returncode == 0
    for word in folder, folder.name:
        assert "has no `in_seconds`" in learn("check", word).said
