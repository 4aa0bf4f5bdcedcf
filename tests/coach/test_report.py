"""The class report, from a folder of files to marks, pages and sheets."""

import json
import os
import re
import shutil
import sys

import pytest

from coach import cli
from coach.course import lessons
from coach.report import sheet
from coach.source.definitions import replace
from coach.source.program import labelled, program_in
from coach.source.starters import fresh_file, starter_of
from coach.work.hand_in import hand_in
from learner import learn
from marker import (
    ALL,
    SNAKE,
    Page,
    failing,
    fill,
    lines_of,
    marked,
    mistaken,
    run,
    stage,
    tasks,
    timed,
    without_colon,
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "9B").mkdir()
    return tmp_path / "9B"


def test_points_are_out_of_the_whole_course_and_the_kits_earn_none(folder, screen):
    jumped = fresh_file(SNAKE[2])
    files = {
        "Boast/snake.py": labelled(stage(2), SNAKE[5]),
        "Fresh/snake.py": labelled(starter_of(SNAKE[2]), SNAKE[2]),
        "Jumped/snake.py": replace(jumped, stage(3), [t.name for t in SNAKE[2].tasks]),
        "Done/snake.py": stage(len(SNAKE)),
    }
    lines = marked(folder, files)
    assert {name: (int(x["Points"]), x["Status"]) for name, x in lines.items()} == {
        "Boast": (tasks(2), "ready for lesson 3"),
        "Fresh": (tasks(2), f"yet to begin {SNAKE[2].tasks[0].name}"),
        "Jumped": (tasks(3) - tasks(2), "ready for lesson 4"),
        "Done": (ALL, "finished"),
    }
    assert {line["Out of"] for line in lines.values()} == {str(ALL)}
    assert lines["Boast"]["Notes"] == "Its comment claims Snake, lesson 6."
    assert (lines["Done"]["Extra points"], lines["Done"]["Notes"]) == ("3", "")
    assert lines["Jumped"]["Snake 2: next_cell"] == "filled in by the kit"
    assert "next_cell" in lines["Jumped"]["Filled in by the kit"]


def test_the_teacher_says_what_was_set(folder, screen):
    files = {"Ada/snake.py": stage(3), "Bo/tetris.py": lessons("tetris")[0].source()}
    (line,) = marked(folder, files, "--up-to", 2, "--game", "Snake").values()
    assert line["Points"] == line["Out of"] == str(tasks(2))


def test_a_lesson_with_a_task_done_and_none_failed_is_part_done(folder, capsys, screen):
    starter = labelled(starter_of(SNAKE[1]), SNAKE[1])
    source = replace(starter, stage(2), [SNAKE[1].tasks[0].name])
    line = marked(folder, {"Ada/snake.py": source})["Ada"]
    states = [line[f"Lesson {number}"] for number in (1, 2, 3)]
    assert states == ["passed", "part done", "not started"]
    assert re.search(r"~ part done(?s:.*)Ada +\+ ~ \.", capsys.readouterr().out)


def test_one_slip_costs_only_its_own_task(folder, screen):
    files = {
        "Colon/snake.py": without_colon(stage(6), "next_cell"),
        "Indent/snake.py": stage(5).replace("def hits_wall", "  def hits_wall"),
    }
    lines = marked(folder, files)
    assert failing(lines["Colon"]) == ["next_cell"]
    assert failing(lines["Indent"]) == ["hits_wall"]
    assert lines["Colon"]["Status"] == "the file needs mending"


def test_a_bad_file_affects_only_its_own_row(folder, screen):
    bad = {
        "Loop": "while True: pass",
        "Exit": "raise SystemExit(0)",
        "Crash": "import os; os.abort()",
        "Vandal": f"import shutil; shutil.rmtree({str(folder)!r})",
    }
    files = {f"{name}.py": f"{stage(1, name)}\n{code}\n" for name, code in bad.items()}
    lines = marked(folder, files | {"a.py": stage(4, "Good"), "random.py": "1 / 0"})
    assert lines.pop("Good")["Status"] == "ready for lesson 5"
    crash = lines.pop("Crash")  # nothing says where Python died
    assert (crash["Status"], crash["Points"]) == ("the file does not run", "0")
    assert {(x["Status"], x["Points"]) for x in lines.values()} == {
        ("the file needs mending", str(tasks(1)))
    }
    assert len(list(folder.iterdir())) == 6


def test_a_program_can_use_its_own_other_files(folder, screen):
    fill(folder.parent / "Ada", {"snake.py": f"{stage(1)}\nimport mine", "mine.py": ""})
    shutil.make_archive(folder / "Ada", "zip", folder.parent / "Ada")
    assert marked(folder, {})["Ada"]["Status"] == "ready for lesson 2"


def test_the_newest_is_shown_with_the_best_beside_it(folder, home, screen):
    for source in (stage(3), without_colon(stage(2), "tick")):  # they went back
        hand_in(program_in(source, home / "snake.py"), "Zoë O'Neil Jr.", folder)
    files = {
        # As release 0.1.0 handed in, with no time.
        "Ada_snake_9.py": stage(3, "Ada", "c1"),
        "Ada_snake_10.py": stage(2, "Ada", "c1"),
        "libo_4_99_snake.py": stage(3),
        "libo_4_100_snake.py": stage(2),
        "b/snake.py": timed(stage(3, "Di", "c2"), "2027-01-04 09:00:00"),
        "a/snake.py": timed(stage(1, "Di", "c2"), "2027-01-11 09:00:00"),
        "Cy_5_assignsubmission_file/one.py": stage(2),
        "Cy_5_assignsubmission_file/two.py": stage(1),
    }
    lines = marked(folder, files)
    assert {name: (int(x["Points"]), int(x["Best"])) for name, x in lines.items()} == {
        "Zoë O'Neil Jr.": (tasks(2) - 1, tasks(3)),
        "Ada": (tasks(2), tasks(3)),
        "libo": (tasks(2), tasks(3)),
        "Di": (tasks(1), tasks(3)),
        "Cy": (tasks(2), tasks(2)),
    }
    assert [name for name in lines if "Nothing says" in lines[name]["Notes"]] == ["Cy"]
    assert "two.py (lesson 1" in lines["Cy"]["Notes"]


def test_the_page_opens_with_every_student_and_cause(folder, screen):
    cases = [(x, t, m) for x in SNAKE[1:3] for t in x.tasks for m in t.mistakes[:1]]
    files = {
        f"Pupil{index}x/snake.py": mistaken(stage(lesson.number), task, mistake)
        for index, (lesson, task, mistake) in enumerate(cases)
    }
    fill(folder, files | {"Fresh/snake.py": starter_of(SNAKE[0])})
    assert run(folder, "--html", folder.parent / "class.html") == 0
    text = Page(folder.parent / "class.html").text
    opening = text[text.index("Who needs help") : text.index("Marks for")]
    assert len(cases) > 5 and "Fresh" in opening
    for index, (_, _, mistake) in enumerate(cases):
        assert opening.count(f"Pupil{index}x") == 1
        assert mistake.belief.replace("`", "") in opening


def test_the_roster_shows_who_is_missing_and_credits_a_pair(folder, home, screen):
    fill(
        folder.parent, {"9b.txt": "Ada Ng\nBo Li\nSam Hill\nSam Oh\nUna Bell\nKit Moss"}
    )
    files = {"a.py": stage(1, "Ada Ng and Bo Li"), "b.py": stage(1, "Sam")}
    files |= {"c.py": stage(1, "Zed"), "Kit Moss.docx": ""}
    lines = marked(folder, files, "--roster", folder.parent / "9b.txt")
    assert {name: x["Roster"] or x["Status"] for name, x in lines.items()} == {
        "Ada Ng": "matched",
        "Bo Li": "matched",
        "b.py": "unsettled",
        "c.py": "unsettled",
    } | dict.fromkeys(
        ["Sam Hill", "Sam Oh", "Una Bell", "Kit Moss"],
        "no file is known to be theirs yet",
    )
    (owners,) = home.glob("gridcade-marks/9B-*/owners.txt")
    with owners.open("a") as file:
        file.write("b.py = Sam Oh\nc.py = nobody\n")
    lines = marked(folder, {}, "--roster", folder.parent / "9b.txt")
    assert lines["Sam Oh"]["File"] == "b.py"
    assert lines["Una Bell"]["Status"] == "handed in nothing"
    assert lines["Kit Moss"]["Status"] == "no program found"
    assert lines["Ada Ng"]["Points"] == lines["Bo Li"]["Points"] == str(tasks(1))


def test_an_earlier_report_in_the_folder_is_nobodys_work(folder, screen):
    fill(folder.parent, {"9b.txt": "Ada Ng\nBo Li"})
    flags = "--roster", folder.parent / "9b.txt", "--feedback", folder / "pages"
    for _ in range(2):
        lines = marked(folder, {"Ada Ng.py": stage(1)}, *flags)
        assert lines["Bo Li"]["Status"] == "handed in nothing"


def test_feedback_sends_a_finished_sketch_on_to_snake(folder, screen):
    last, pages = lessons("sketch")[-1], folder.parent / "pages"
    files = {"a.py": labelled(last.source(), last, "Ada")}
    marked(folder, files, "--feedback", pages)
    assert "ready for Snake" in Page(pages / "Ada feedback.html").text


def test_moodles_worksheet_comes_back_filled_in(folder, capsys, screen):
    heads = 'Identifier,"Full name",Grade,"Maximum Grade","Last modified (grade)"'
    people = ["Sam Hill,", "Sam Hill,", "Una Bell,4.00", "=Wide,", "Two Files,"]
    text = f'\ufeff{heads},"Feedback comments"\n' + "".join(
        f"Participant {number},{each},50.00,-,{'- Good' * (number == 2)}\n"
        for number, each in enumerate(people, start=1)
    )
    fill(folder.parent, {"grades.csv": text})
    files = {
        "Sam Hill_1_assignsubmission_file/snake.py": stage(1),
        "Sam Hill_2_assignsubmission_file/snake.py": stage(2),
        "=Wide_4_assignsubmission_file/snake.py": stage(2).encode("utf-16"),
        "Two Files_5_assignsubmission_file/a.py": stage(1),
        "Two Files_5_assignsubmission_file/b.py": stage(2),
    }
    marked(folder, files, "--roster", folder.parent / "grades.csv", "--up-to", 2)
    lines = lines_of(folder.parent / "grades-filled.csv")
    assert list(lines[0]) == list(lines_of(folder.parent / "grades.csv")[0])
    assert [x["Identifier"] for x in lines] == [f"Participant {n}" for n in "12345"]
    assert [x["Grade"] for x in lines] == ["25.00", "50.00", "4.00", "", ""]
    assert {x["Last modified (grade)"] for x in lines} == {"-"}
    assert "3 of 6 points" in lines[0]["Feedback comments"]
    assert (lines[1]["Feedback comments"], lines[3]["Full name"]) == (
        "- Good",
        "'=Wide",
    )
    said = " ".join(capsys.readouterr().out.split())
    assert "no grade was filled in for: Two Files (nothing says" in said


def test_a_feedback_page_is_one_students_alone(folder, screen):
    fill(folder.parent, {"9b.txt": "Ada Ng\nBo Li\nCy Green\nUna Bell"})
    body = "def next_cell(cell, heading):\n    return GREEN.x('Green')\n"
    pair = replace(stage(2, "Ada Ng and Bo Li"), body, ["next_cell"])
    task = lessons("minesweeper")[3].tasks[0]
    wrong = f"def {task.name}(game, start):\n    game.opened.add(start)"
    still = replace(lessons("minesweeper")[3].source(), wrong, [task.name])
    files = {"Ada Ng and Bo Li/Ada_Ng_snake.py": pair, "Cy Green/mines.py": still}
    pages = folder.parent / "pages"
    marked(folder, files, "--roster", folder.parent / "9b.txt", "--feedback", pages)
    names = ["Ada Ng", "Bo Li", "Cy Green", "Una Bell"]
    assert sorted(os.listdir(pages)) == [f"{name} feedback.html" for name in names]
    found = {name: Page(pages / f"{name} feedback.html") for name in names}
    for name, page in found.items():
        words = set(re.findall("[A-Za-z]+", page.text))
        others = set(" ".join(names).split()) - {*name.split(), "Green"}
        assert words >= set(name.split()) and not words & others
        assert ("GREEN.x" in page.text) == (name in ("Ada Ng", "Bo Li"))
        assert "9B" not in page.source
    assert "return GREEN.x('Green')" in found["Bo Li"].text
    assert SNAKE[1].tasks[0].nudge.replace("`", "") in found["Bo Li"].text
    assert found["Cy Green"].classes.count("board") == 3
    assert "Marked: (" in found["Cy Green"].source


def test_a_feedback_page_shows_a_wrong_indent_as_check_does(folder, screen):
    body = "def next_cell(cell, heading):\n    row, column = cell\n    return cell\n"
    source = replace(stage(2, "Ada"), body, ["next_cell"])
    source = source.replace("    return cell\n", "      return cell\n")
    marked(folder, {"a.py": source}, "--feedback", folder.parent)
    page = Page(folder.parent / "Ada feedback.html")
    shown = re.findall("<pre>(.*)</pre>", page.source)
    assert shown == ["      return cell", "    return cell"]
    said = learn("check", folder / "a.py").stdout
    assert all(f"\n    {line}\n" in said for line in shown)


def test_gradescope_gets_the_reports_points(folder, screen):
    source = replace(fresh_file(SNAKE[1]), stage(2), ["next_cell"])
    source = without_colon(source, "draw_wall")
    line = marked(folder, {"Ada_snake.py": source})["Ada_snake.py"]
    out = folder.parent / "results" / "results.json"
    for path in (folder / "Ada_snake.py", folder):
        assert learn("check", path, "--json", out).returncode == 1
        results = json.loads(out.read_text("utf-8"))
        assert results["score"] == int(line["Points"]) == 1
        assert sum(test["score"] for test in results["tests"]) == 1
        assert sum(test["max_score"] for test in results["tests"]) == ALL


@pytest.mark.parametrize(
    "content, words", [(stage(2).encode("utf-16"), "UTF-8"), (b"\0", "no program")]
)
def test_gradescope_is_told_of_a_file_that_cannot_be_read(folder, content, words):
    fill(folder, {"mine.py": content})
    out = folder.parent / "results.json"
    assert cli.run(["check", str(folder / "mine.py"), "--json", str(out)]) == 1
    results = json.loads(out.read_text("utf-8"))
    assert results["score"] == 0 and words in results["output"]


def test_what_was_not_checked_is_neither_a_pass_nor_a_zero(folder, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    if sys.platform == "linux":  # others need no DISPLAY
        line = marked(folder, {"Ada/snake.py": stage(1)})["Ada"]
        assert line["Points"] == f"0 to {tasks(1)}"
        assert line["Snake 1: draw_cell"] == "not checked"
        out = folder.parent / "results.json"
        assert cli.run(["check", str(folder), "--json", str(out)]) == 1
        assert "(not checked)" in json.loads(out.read_text("utf-8"))["tests"][0]["name"]
    line = marked(folder, {"Ada/snake.py": stage(2).encode("utf-16")})["Ada"]
    assert line["Points"] == f"0 to {tasks(2)}"


@pytest.fixture(params=["Python does not start", "the child dies at once"])
def broken_checks(request, tmp_path, monkeypatch):
    if request.param == "Python does not start":
        monkeypatch.setattr("sys.executable", str(tmp_path / "no python"))
    else:
        monkeypatch.setattr("coach.judge.checker.GET_READY", "coach.no_such.function")


@pytest.mark.parametrize(
    "source", [stage(2), fresh_file(SNAKE[1])], ids=["done", "new"]
)
def test_no_mark_is_given_if_the_checks_cannot_run(
    folder, capsys, broken_checks, source
):
    saved = folder.parent
    heads = "Identifier,Full name,Grade,Maximum Grade,Feedback comments"
    fill(saved, {"grades.csv": f"{heads}\nParticipant 1,Ada Ng,,50.00,\n"})
    files = {"Ada Ng_1_assignsubmission_file/snake.py": source}
    flags = "--roster", saved / "grades.csv", "--html", saved / "class.html"
    line = marked(folder, files, *flags, "--feedback", saved)["Ada Ng"]
    assert (line["Points"], line["Best"], line["Extra points"]) == ("?", "?", "")
    assert not [head for head in line if ": " in head and line[head].isdecimal()]
    (graded,) = lines_of(saved / "grades-filled.csv")
    assert graded["Grade"] == graded["Feedback comments"] == ""
    printed = capsys.readouterr().out
    out = saved / "results.json"
    for _ in range(2):  # its own results may be replaced
        assert cli.run(["check", str(folder), "--json", str(out)]) == 1
    results = json.loads(out.read_text("utf-8"))
    assert not results.keys() & {"score", "tests"}
    page = Page(saved / "Ada Ng feedback.html").text
    assert "no mark yet" in page and "to mend" not in page
    for said in (printed, page, Page(saved / "class.html").text, results["output"]):
        assert "The checks could not run" in said and "no display" not in said


def test_names_and_messages_stay_text(folder, capsys, screen):
    name, message = "=1+1 <img src=x> Zoë", "<script>\\x1b[2J\\udc80"
    source = f"{stage(1, name)}\nraise ValueError('{message}')"
    files = {"snake.py": source, "@notes.txt": ""}
    fill(folder, files | {"a.py": stage(1, "עדה כהן"), "b.py": stage(1, "ليلى")})
    table, page = folder / "out.csv", folder / "out.html"
    flags = "--csv", table, "--html", page, "--feedback", folder / "pages"
    assert run(folder, *flags) == 0
    printed = capsys.readouterr()
    assert name in printed.out and "\x1b" not in printed.out
    assert table.read_bytes().startswith(b"\xef\xbb\xbf")
    first, *_, last = lines_of(table)
    assert (first["Student"], last["File"]) == (f"'{name}", "'@notes.txt")
    for parsed in map(Page, [page, *folder.glob("pages/=*")]):
        assert name in parsed.text and "<script>" in parsed.text
        assert not parsed.tags & {"img", "script", "link"}
        assert not parsed.attributes & {"src", "href"}
    assert "<bdi>עדה כהן</bdi>" in Page(page).source
    assert run(folder, *flags) == 0  # the report's own files may be replaced


@pytest.mark.parametrize("text", ["+1", "-x", " =A1", "007", "3-4", "1e5"])
def test_excel_is_told_what_is_text(text):
    assert sheet.cell(text) == f"'{text}"


@pytest.mark.parametrize(
    "target", ["9B/Ada.py", "9B/Ada.csv", "Bo.py", "Cy.txt", "9B", "roster.csv"]
)
def test_a_report_is_never_saved_over_work(folder, target):
    files = {"9B/Ada.py": stage(1), "9B/Ada.csv": "1", "Bo.py": "", "Cy.txt": stage(1)}
    fill(folder.parent, files := files | {"roster.csv": "Ada"})
    roster = folder.parent / "roster.csv"
    assert run(folder, "--roster", roster, "--csv", folder.parent / target) == 2
    assert {name: (folder.parent / name).read_text("utf-8") for name in files} == files


def test_a_save_that_fails_leaves_the_old_report(folder, capsys, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    fill(folder.parent, {"9B/Ada.py": stage(1), "out.csv": "old"})
    monkeypatch.setattr(os, "fsync", full_disk)
    assert run(folder, "--csv", folder.parent / "out.csv") == 1
    printed = capsys.readouterr()
    assert "Ada" in printed.out and "No space" in printed.err
    assert [p.read_text() for p in folder.parent.iterdir() if p.is_file()] == ["old"]


def test_what_cannot_work_is_refused_before_any_check(folder, capsys):
    same = folder / "out"
    assert run(folder / "missing") == run(folder, "--csv", same, "--html", same) == 2
    assert run(folder) == 1
    fill(folder.parent, {"9B/Ada.py": stage(1), "file": ""})
    assert run(folder, "--feedback", folder.parent / "file") == 1
    said = capsys.readouterr()
    assert "There is no program" in said.out
    assert "cannot save in" in said.err and "Checked" not in said.err
