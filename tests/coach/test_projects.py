"""Projects at the terminal and in the report: the kit's, and a teacher's own."""

import csv
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from coach import course
from coach.course import Refusal
from coach.page.briefs import check_brief
from coach.page.markdown import Image, parse
from coach.page.place import DOCS
from coach.work import projects
from coach.work.folder import file_of, folder, program_of
from coach.work.hand_in import hand_in
from learner import check_game, learn, run, save, saved, stage
from project_answers import (
    OWN_ANSWER,
    answer,
    as_program,
    example,
    forget_projects,  # noqa: F401
    starter,
    with_answer,
)

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child", "forget_projects")


def test_a_project_from_start_to_finish():
    assert "wrap-round Snake" in learn("project").said
    save(stage("snake", 5), "snake")
    refused = learn("project", "wrap-round")
    assert refused.returncode == 1 and "lesson 5 of 6" in refused.said
    mine = stage("snake", 6).replace("#6fe0a0", "gold")
    save(mine, "snake")
    assert "project_wrap_round.py" in learn("project", "Wrap-Round").said
    assert "gold" in saved("wrap-round") and saved("snake") == mine
    assert "[ ] edges" in learn("check").said
    assert "Hint 2 of 2" in learn("hint", "wrap-round", 3).said
    assert "call step" in learn("trace").said
    save(answer("wrap-round"), "wrap-round")
    assert "begun already" in learn("project", "wrap-round").said
    assert "You have finished Wrap round!" in learn("check", "wrap-round").said
    assert "finished; Snake project" in learn("status").said
    assert learn("history", "wrap-round", 1).returncode == 0
    assert "gold" in saved("wrap-round")
    assert "Snake, bonus lesson 7" in learn("next").said


def test_plain_pytest_runs_a_projects_checks_and_a_students_tests():
    projects.begin("chording", anyway=True)
    projects.begin("test-snake")
    save(answer("test-snake"), "test-snake")
    pytest_here = [sys.executable, "-m", "pytest", "-q"]
    done = run(pytest_here, folder())
    assert "test_opening_reaches_every" in done.said and done.returncode == 1
    assert "FAILED test_snake" not in done.said and "ERROR" not in done.said
    save(stage("snake", 6).replace("column < 0", "column <= 0"), "snake")
    assert "1 failed, 4 passed" in run([*pytest_here, "test_snake.py"], folder()).said


def test_a_file_that_has_lost_its_first_line_is_still_its_project():
    save(starter("undo").partition("\n")[2], "undo")
    checked = check_game("undo")
    assert checked.result.stuck.task.name == "going_back"
    assert "# Gridcade: minesweeper, project undo" in checked.notes[0]


# A teacher's own


def points(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["Student"]]
    return {(r["Student"], r["Game"]): f"{r['Points']}/{r['Out of']}" for r in rows}


def test_the_example_works_as_its_page_says(tmp_path):
    own, tray, sheet = example(tmp_path), tmp_path / "in", tmp_path / "marks.csv"
    assert "A limit on flags" in learn("project", own, "--anyway").said
    assert "Both flags are out" in learn("check", "flag-limit").said
    projects.recall(folder())
    hand_in(program_of("flag-limit"), "Bo", tray)
    save(with_answer(saved("flag-limit"), OWN_ANSWER), "flag-limit")
    assert learn("check", "flag-limit").returncode == 0
    hand_in(program_of("flag-limit"), "Ada", tray)
    half = answer("undo").replace("    game.past = []\n", "")
    hand_in(as_program("undo", half), "Ada", tray)
    hand_in(as_program("test-tetris", answer("test-tetris")), "Bo", tray)
    learn(
        "report", tray, "--csv", sheet, "--html", tmp_path / "class.html", "--up-to", 2
    )
    assert points(sheet) == {
        ("Ada", "Minesweeper project: flag-limit"): "1/1",
        ("Bo", "Minesweeper project: flag-limit"): "0/1",
        ("Ada", "Minesweeper project: undo"): "2/3",
        ("Bo", "Tetris project: test-tetris"): "3/3",
    }
    elsewhere = {name: str(tmp_path / "teacher") for name in ("HOME", "APPDATA")}
    copy, results = tray / "Ada_project_flag_limit.py", tmp_path / "results.json"
    learn("check", copy, "--json", results, "--project", own, **elsewhere)
    assert json.loads(results.read_bytes())["score"] == 1


def test_a_project_that_breaks_the_game_is_not_called_finished(tmp_path):
    broken = answer("chording").replace("- len(game.flags)", "+ len(game.flags)")
    hand_in(as_program("chording", broken), "Ada", tmp_path / "in")
    said = learn("report", tmp_path / "in").said
    assert "3/3 project: stuck on mines_left (lesson 7)" in said


def test_a_planted_bug_is_not_taken_for_the_testers_belief(tmp_path):
    for name in ("test-snake", "test-minesweeper", "test-tetris"):
        hand_in(as_program(name, starter(name)), "Ada", tmp_path / "in")
    said = learn("report", tmp_path / "in").said
    assert said.count("You caught") == 3 and "They may think" not in said


def test_a_briefs_picture_is_shown_or_refused(tmp_path):
    own, name = example(tmp_path), "Screenshot (2).png"
    brief, png = own / "brief.md", (DOCS / "assets" / "snake.png").read_bytes()
    for text, data, says in [
        (f"![Flags]({name})", b"\xff\xd8 a photograph", "saved as a PNG"),
        (f"See ![Flags]({name}) here.", png, "a line of its own"),
        ("![Flags](https://example.org/flags.png)", png, "no picture"),
    ]:
        (own / name).write_bytes(data)
        brief.write_text(f"Look:\n{text}\n")
        with pytest.raises(Refusal, match=f"line 2: .*{says}"):
            projects.open_folder(own, check_brief)
    brief.write_text(f"Look:\n![Flags]({name})\n")
    assert projects.open_folder(own, check_brief) == "flag-limit"
    assert Image(name, "Flags") in parse(brief.read_text())


def test_nothing_that_is_handed_in_can_choose_the_checks(tmp_path):
    work, mark = tmp_path / "class" / "Ada", tmp_path / "ran"
    own = example(work)
    with (own / "project.py").open("a") as file:
        file.write(f"open({str(mark)!r}, 'w').close()\n")
    (work / "backups" / "projects").mkdir(parents=True)
    (work / "backups" / "projects" / "flag-limit.txt").write_text(str(own))
    for number, claim in enumerate(["flag-limit", own, "../Ada/flag-limit"]):
        source = starter("undo").replace("project undo", f"project {claim}")
        (work / f"mine{number}.py").write_text(source, encoding="utf-8")
    said = learn("report", work, GRIDCADE_WORK=str(work)).said
    assert "a project called flag-limit: to mark it, name its folder" in said
    words = "check", work / "mine0.py", "--json", tmp_path / "out.json"
    learn(*words, GRIDCADE_WORK=str(work))
    assert not mark.exists()


@pytest.mark.parametrize(
    ("file", "right", "wrong", "says"),
    [
        ("project.py", '"minesweeper"', '"mines"', "GAME must be"),
        ("project.py", '"minesweeper"', "minesweeper", "NameError"),
        ("project.py", 'TITLE = "A', "TITLE = A", "SyntaxError"),
        ("project.py", '"limit",', '"the limit",', "no spaces"),
        ("project.py", '["toggle_flag"]', '"toggle_flag"', "list of names"),
        ("project.py", '["toggle_flag"]', '["flag"]', "no task or check flag"),
        ("project.py", "def test_limit_lets", "def test_limt_lets", "after no task"),
        ("project.py", "stops_a_flag_too_many(trial)", "stops()", "one parameter"),
        ("brief.md", "task limit", "task limt", "tasks are limit"),
        ("brief.md", "```board\nF..*", "```board\nF.*", "row"),
        ("brief.md", "A flag can", "![x](flag.png) A flag can", "no picture"),
    ],
)
def test_a_mistake_is_named_by_its_file_and_line(tmp_path, file, right, wrong, says):
    path = example(tmp_path) / file
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
    with pytest.raises(Refusal) as refusal:
        projects.open_folder(path.parent, check_brief)
    line = text[: text.index(right)].count("\n") + 1
    assert str(refusal.value).startswith(f"{path}, line {line}: ")
    assert says in str(refusal.value)
    assert "flag-limit" not in course.PROJECTS


def test_a_check_that_goes_wrong_is_not_blamed_on_the_student(tmp_path):
    path = example(tmp_path) / "project.py"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("expect_board", "expect_bored"), encoding="utf-8")
    projects.begin(projects.open_folder(path.parent, check_brief), anyway=True)
    line = text[: text.index("expect_board")].count("\n") + 1
    assert f"project.py, line {line}" in check_game("flag-limit").result.failure.advice


def test_files_as_notepad_saves_them_and_a_folder_that_goes(tmp_path):
    own = example(tmp_path).rename(tmp_path / "Flag Limit")
    for path in own.iterdir():
        path.write_text(path.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert learn("project", own, "--anyway").returncode == 0
    own.rename(tmp_path / "gone")
    for name in ("flag-limit", folder() / "project_flag_limit.py"):
        assert f"There is no {own}" in learn("check", name).said


@pytest.mark.parametrize("name", ["rocks", "Snake"])
def test_a_teachers_project_cannot_take_a_name_of_the_kits(tmp_path, name):
    own = example(tmp_path).rename(tmp_path / name)
    with pytest.raises(Refusal, match="Rename"):
        projects.open_folder(own, check_brief)
    assert not file_of("rocks").exists()


def test_another_thread_sees_a_project_only_once_it_is_sound(tmp_path):
    def vet(lesson):
        assert lesson.checks_file == own / "project.py"
        with ThreadPoolExecutor() as other:
            seen.append(other.submit(course.PROJECTS.get, "flag-limit").result())

    own, seen = example(tmp_path), []
    reading = iter(course.PROJECTS)
    course.add_project(own, vet)
    assert seen == [None] and tuple(reading) == course.KIT_PROJECTS
    (own / "project.py").write_text("half saved", encoding="utf-8")
    with pytest.raises(Refusal):
        course.add_project(own)
    assert course.last_lesson("flag-limit").tasks  # a window may have it open
