"""Marking a class: errors, partners, limits, the record and the markbook."""

import os
import zipfile

import pytest

from coach.classroom import markbook
from coach.classroom.classwork import Classwork
from coach.classroom.markbook import Choices
from coach.classroom.rubric import RUBRIC, Mark
from coach.course import Refusal
from coach.judge.checker import Checker
from coach.report import reteach
from coach.report.saving import everything_in, save
from coach.source.definitions import replace
from coach.source.given import editions
from coach.verdict.results import Result
from coach.work import facts
from coach.work.facts import Fact
from marker import (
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

pytestmark = pytest.mark.usefixtures("screen")
HEADS = (
    "Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Feedback comments"
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "9B").mkdir()
    return tmp_path / "9B"


def roster(folder, text):
    fill(folder.parent, {"roster.csv": text})
    return "--roster", folder.parent / "roster.csv"


@pytest.fixture
def checked(monkeypatch):
    """The programs that have been sent to be checked."""
    programs, check = [], Checker.check

    def noted(checker, program, **options):
        programs.append(program)
        return check(checker, program, **options)

    monkeypatch.setattr(Checker, "check", noted)
    return programs


def test_an_error_costs_only_the_task_that_it_is_in(folder):
    last = stage(len(SNAKE))
    stray = stage(3).replace("\nROWS", "\nprint(scor)\nROWS", 1)
    files = {
        "Reworking/snake.py": without_colon(stage(6), "on_key"),
        "Later/snake.py": without_colon(last, "on_key"),
        "Stray/snake.py": stray,
        "Quote/snake.py": stage(3).replace('"#12162b"', '"#12162b'),
        "Constant/snake.py": stage(3).replace("ROWS = 15", "ROWS = fifteen"),
        "Call/snake.py": f"{stage(3)}\nnext_cell(None, None)\n",
        "Unguarded/snake.py": f"{stage(3)}\nmain()\n",
        "Both/snake.py": without_colon(stray, "next_cell"),
        "Header/snake.py": stage(3).replace(
            "next_cell(cell: Cell", "next_cell(cell: X"
        ),
    }
    lines = marked(folder, files)
    assert {line["Status"] for line in lines.values()} == {"the file needs mending"}
    lost = {name: failing(line) for name, line in lines.items() if failing(line)}
    assert lost == {
        "Reworking": ["on_key"],
        "Later": ["on_key", "on_key"],
        "Both": ["next_cell"],
        "Header": ["next_cell"],
    }
    assert "scor" in lines["Stray"]["Message"]


def test_a_partners_file_never_replaces_a_students_own(folder):
    pair = timed(stage(1, "Leo Dunn and Mia Fox", "c2"), "2027-02-01 09:00:00")
    files = {
        "Mia Fox_1_assignsubmission_file/snake.py": timed(
            stage(2, "Mia Fox", "c1"), "2027-01-01 09:00:00"
        ),
        "Leo Dunn_2_assignsubmission_file/snake.py": pair,
    }
    lines = marked(folder, files, *roster(folder, "Mia Fox\nLeo Dunn"))
    assert [int(lines[n]["Points"]) for n in ("Mia Fox", "Leo Dunn")] == [6, 3]
    assert "A partner's file names them too" in lines["Mia Fox"]["Notes"]


def test_numbering_outranks_the_clock(folder):
    def at(number, name, time):
        return timed(stage(number, name, "c1"), f"2027-01-04 {time}:00")

    files = {
        "Ada_snake.py": at(2, "Ada", "09:30"),
        "Ada_snake_2.py": at(1, "Ada", "09:00"),
        "Submitted files/Bo/Snake/Version 9/snake.py": at(2, "Bo", "09:30"),
        "Submitted files/Bo/Snake/Version 10/snake.py": at(1, "Bo", "09:00"),
    }
    lines = marked(folder, files)
    assert {name: line["Lesson"] for name, line in lines.items()} == {
        "Ada": "1",
        "Bo": "1",
    }


def test_all_of_the_report_follows_the_limit(folder):
    task = SNAKE[3].tasks[0]
    files = {
        "Ahead/snake.py": mistaken(stage(4), task, task.mistakes[0]),
        "Behind/snake.py": stage(1),
        "Stuck/snake.py": mistaken(
            stage(3), SNAKE[2].tasks[0], SNAKE[2].tasks[0].mistakes[0]
        ),
    }
    page, pages = folder.parent / "class.html", folder.parent / "pages"
    lines = marked(folder, files, "--up-to", 3, "--html", page, "--feedback", pages)
    assert lines["Ahead"]["Status"] == "has done all that was set"
    text = Page(page).text
    needs_help = text[: text.index("Marks for Snake, up to lesson 3")]
    assert "Ahead" not in needs_help
    assert needs_help.index("Behind") < needs_help.index("Stuck")
    theirs = Page(pages / "Ahead feedback.html").text
    assert "up to lesson 3" in theirs and "to mend" not in theirs


def test_students_are_grouped_by_check_and_a_belief_needs_the_very_code(folder):
    task = SNAKE[1].tasks[0]
    files = {"Ada/snake.py": mistaken(stage(2), task, task.mistakes[0])}
    for name, value in [("Bo", "(70, 70)"), ("Cy", "(80, 80)")]:
        wrong = f"def {task.name}(cell, heading):\n    return {value}"
        files[f"{name}/snake.py"] = replace(stage(2), wrong, [task.name])
    fill(folder, files)
    pair, ada = reteach.causes(Classwork(Choices(str(folder))).rows)
    assert (reteach.names_in(pair.rows), pair.belief) == ("Bo; Cy", "")
    assert task.mistakes[0].belief in ada.belief


def test_the_record_is_beside_the_points_and_costs_none(folder, capsys):
    record = [
        Fact(facts.ANSWERED, 2, "next_cell", "the <edge>", right=True),
        Fact(facts.ANSWERED, 2, "next_cell", "the <edge>"),
        Fact(facts.ANSWERED, 1, "draw_cell", "pixels", right=True),
        Fact(facts.HINT, 2, "next_cell", level=1),
        Fact(facts.OPENED, 2, "next_cell"),
        Fact(facts.PASTED, 2, "next_cell", lines=4),
    ]
    files = {
        "Ada_snake.py": facts.with_record(stage(2, "Ada", "c1"), record),
        "Bo/snake.py": stage(2),
        "Bo/backups/snake/history.jsonl": "\n".join(map(facts.as_line, record)),
        "Cy/snake.py": stage(2),
    }
    page, pages = folder.parent / "class.html", folder.parent / "pages"
    lines = marked(folder, files, "--html", page, "--feedback", pages)
    how = "read 1 hint, opened the answer, pasted 4 lines"
    for line in (lines["Ada"], lines["Bo"]):
        assert (line["Questions right"], line["Questions asked"]) == ("2", "3")
        assert line["By idea"] == "pixels: 1 of 1; the <edge>: 1 of 2"
        assert line["How it was done"] == f"next_cell: {how}"
    assert {line["Points"] for line in lines.values()} == {str(tasks(2))}
    assert lines["Cy"]["Questions asked"] == lines["Cy"]["How it was done"] == ""
    assert len(lines_of(folder.parent / "marks.csv")) == 3  # none for `backups`
    for text in (Page(page).text, capsys.readouterr().out):
        assert text.index("the <edge>") < text.index("pixels")
        assert "2 of 4" in text and how in text
    assert "1 of 2 right" in Page(pages / "Ada feedback.html").text
    assert how not in Page(pages / "Cy feedback.html").text


def give(work, name, mark):
    (row,) = [row for row in work.rows if row.student.name == name]
    row.give(mark)
    work.marks.put(row.given)


def test_marks_are_saved_as_they_are_made_and_reach_every_form(folder, home):
    fill(folder, {"ivo_final.py": stage(1), "Ada Ng/snake.py": stage(2)})
    before = sorted(folder.parent.rglob("*"))
    work = Classwork(Choices(str(folder)))
    mark = Mark({"Works": 3, "Changes": 1}, "=Good <b>names</b>.\nNow try `rocks`.")
    give(work, work.rows[1].student.name, mark)
    assert sorted(folder.parent.rglob("*")) == before
    assert work.folder.parent == home / "gridcade-marks"
    if os.name == "posix":
        assert work.folder.parent.stat().st_mode & 0o077 == 0

    choices = Choices(str(folder), str(roster(folder, "Ada Ng\nIvo Marsh")[1]))
    work = Classwork(choices)
    (unsettled,) = work.unsettled
    out = folder.parent / "out"
    assert not save(work, everything_in(out))[1]
    assert "Good" not in Page(out / "feedback" / "Ivo Marsh feedback.html").text
    assert len(os.listdir(out / "feedback")) == 2
    work.settle(unsettled.own[0], unsettled.suggestions[0])
    assert not work.unsettled and not Classwork(choices).unsettled

    save(work, everything_in(out))
    ada, ivo = lines_of(out / "marks.csv")
    assert [ivo[h] for h in ("Student", "Works", "Understands")] == [
        "Ivo Marsh",
        "3",
        "",
    ]
    assert (ivo["Rubric"], ivo["Rubric out of"], ada["Rubric"]) == ("9", "15", "")
    assert ivo["Comment"] == "'=Good <b>names</b>. Now try `rocks`."
    text = Page(out / "feedback" / "Ivo Marsh feedback.html").text
    assert "=Good <b>names</b>." in text and RUBRIC[0].strong in text
    assert "Good" not in Page(out / "feedback" / "Ada Ng feedback.html").text


def test_damaged_marks_are_never_saved_over(folder):
    fill(folder, {"Ada/snake.py": stage(1)})
    work = Classwork(Choices(str(folder)))
    (work.folder / "marks.json").write_text('{"Ada": ')
    with pytest.raises(Refusal, match="marks.json cannot be read"):
        give(work, "Ada", Mark(comment="Neat."))
    assert (work.folder / "marks.json").read_text() == '{"Ada": '
    assert run(folder, "--marks", folder / "Ada") == 2


def test_comments_are_kept_to_use_again():
    markbook.save_comments(["Clear\nnames.", "", "Try rocks.", "Try rocks."])
    assert markbook.saved_comments() == ["Clear names.", "Try rocks."]


def test_a_row_has_the_students_own_code_and_folder(folder):
    source = f"{stage(1)}\n\ndef mine():\n    pass\n"
    fill(folder, {"class.ini": "", "students/ada/snake.py": source})
    (row,) = Classwork(Choices(str(folder))).rows
    assert set(row.own_code()) == {"mine", *(task.name for task in SNAKE[0].tasks)}
    assert row.work_folder == folder / "students" / "ada"


def test_only_a_picture_that_cannot_wait_is_taken_in_marking(folder):
    uses = f"import mine\n{stage(1)}"
    fill(folder, {"Ada/snake.py": stage(1), "Bo/snake.py": uses, "Bo/mine.py": ""})
    ada, bo = (row.file.result.run for row in Classwork(Choices(str(folder))).rows)
    assert not ada.picture and bo.picture.drawings


def test_only_what_has_changed_is_checked_again(folder, home, checked):
    uses = f"{stage(1)}\nimport mine\n"
    files = {"Ada/snake.py": stage(1), "Bo/snake.py": uses, "Bo/mine.py": ""}
    first = marked(folder, files | {"Cy/snake.py": without_colon(stage(2), "tick")})
    assert marked(folder, {}) == first and len(checked) == 3
    assert marked(folder, {"Ada/snake.py": stage(2)})["Ada"]["Points"] == str(tasks(2))
    assert marked(folder, {"Bo/mine.py": "1 / 0"})["Bo"]["Message"]
    assert [each.path.parent.name for each in checked[3:]] == ["Ada", "Bo"]
    marked(folder, {}, "--afresh")
    assert len(checked) == 8
    next(home.rglob("results.pickle")).write_bytes(b"damaged")
    assert marked(folder, {})["Cy"] == first["Cy"]


def test_a_change_to_a_teachers_checks_is_marked_afresh(folder, checked, monkeypatch):
    own = folder.parent / "own"
    fill(own, {"project.py": ""})
    monkeypatch.setattr("coach.classroom.markbook.results.PROJECTS", {"own": own})
    marked(folder, {"Ada/snake.py": stage(1)})
    fill(own, {"project.py": "# stricter"})
    marked(folder, {})
    assert len(checked) == 2


def test_no_stale_page_is_left_to_hand_back(folder):
    pages = folder.parent / "pages"
    fill(pages, {"My feedback.html": "The teacher's own"})
    marked(folder, {"Ada/snake.py": stage(1)}, "--feedback", pages)
    (folder / "Ada").rename(folder / "Bo")
    marked(folder, {}, "--feedback", pages)
    assert sorted(os.listdir(pages)) == ["Bo feedback.html", "My feedback.html"]


def test_moodle_gets_a_zip_a_fresh_comment_and_no_locked_grade(folder, capsys):
    old = "Snake: 1 of 21 points. Lesson 1: stuck on draw_cell. See me."
    listed = f"{HEADS}\nParticipant 7,Ada Ng,1.00,21.00,Yes,{old}\n"
    listed += "Participant 8,Bo Li,5.00,21.00,No,\nParticipant 9,Cy Oh,,21.00,Yes,\n"
    files = {
        f"{who}_assignsubmission_file/snake.py": stage(1)
        for who in ("Ada Ng_7", "Bo Li_8")
    }
    out = folder.parent / "feedback.zip"
    marked(folder, files, *roster(folder, listed), "--moodle-zip", out)
    ada, bo, _ = lines_of(folder.parent / "roster-filled.csv")
    new = "Snake: 3 of 21 points. Lesson 1: ready for lesson 2. See me."
    assert (ada["Feedback comments"], bo["Grade"]) == (new, "5.00")
    assert "Bo Li (the grade is locked)" in " ".join(capsys.readouterr().out.split())
    with zipfile.ZipFile(out) as archive:
        names = archive.namelist()
        assert names == [name.replace("snake.py", "feedback.html") for name in files]
        assert b"Ada Ng" in archive.read(names[0])


def test_a_worksheet_in_another_language_is_named_as_the_cause(folder, capsys):
    listed = "ID,Vollständiger Name,Bewertung\nTeilnehmer/in7,Ada Ng,\n"
    fill(folder, {"Ada Ng_7_assignsubmission_file/snake.py": stage(1)})
    assert run(folder, *roster(folder, listed)) == 2
    assert "in English" in capsys.readouterr().err
    flags = *roster(folder, listed), "--names", "Vollständiger Name"
    assert marked(folder, {}, *flags)["Ada Ng"]["Roster"] == "matched"
    assert "in English" in " ".join(capsys.readouterr().out.split())


def test_a_comment_goes_to_no_folder_but_the_students_own(folder):
    files = {"class.ini": "", "students/mf/.name.txt": "Mia Fox"}
    fill(folder, files | {"students/mf/snake.py": stage(1, "Mia Fox and Leo Dunn")})
    _, listed = roster(folder, "Mia Fox\nLeo Dunn")
    leo, mia = Classwork(Choices(str(folder), str(listed))).rows
    assert (leo.work_folder, mia.work_folder) == (None, folder / "students" / "mf")


def test_on_a_home_drive_a_stray_copy_does_not_replace_their_work(folder):
    files = {
        "Leo Dunn/gridcade-work/snake.py": stage(1),
        "Leo Dunn/gridcade-work/backups/snake/history.jsonl": "",
        "Leo Dunn/Downloads/snake.py": stage(2),
    }
    line = marked(folder, files, *roster(folder, "Leo Dunn\nMia Fox"))["Leo Dunn"]
    assert line["Points"] == str(tasks(1)) and "Downloads" in line["Notes"]


def test_what_an_earlier_release_gave_is_not_their_own_code(folder):
    stages = editions("snake", 3)
    fill(folder, {f"{n}/snake.py": source for n, source in enumerate(stages)})
    written = {task.name for lesson in SNAKE[:3] for task in lesson.tasks}
    for row in Classwork(Choices(str(folder))).rows:
        assert set(row.own_code()) == written


@pytest.mark.parametrize("listed", ["", "Lou Park\nBo Li"])
def test_a_file_that_is_set_aside_in_their_folder_is_not_nothing(folder, listed):
    fill(folder, {"class.ini": "", "students/s1/.name.txt": "Lou Park"})
    (folder / "students/s1/snake.py").symlink_to(folder / "class.ini")
    path = str(roster(folder, listed)[1]) if listed else ""
    lou = Classwork(Choices(str(folder), path)).absent[-1]
    assert lou.student.name == "Lou Park" and lou.why == "No program found"
    assert "a link" in lou.leads


def test_marks_are_not_saved_where_the_class_can_read_them(folder, capsys):
    fill(folder, {"class.ini": "", "students/ada/snake.py": stage(1)})
    assert run(folder, "--csv", folder / "marks.csv") == 2
    assert "Students can read" in capsys.readouterr().err
    assert not (folder / "marks.csv").exists()


def settle(work, place, name):
    (file,) = [each for each in work.found.hand_ins if str(each.place) == place]
    work.settle(file, name)


def comments(work):
    return {row.student.name: row.mark.comment for row in work.rows}


@pytest.fixture
def unchecked(monkeypatch):
    """Whose a mark is does not depend on what the checks say."""
    monkeypatch.setattr(Checker, "check", lambda *_, **__: Result([]))


@pytest.fixture
def listed(folder, unchecked):
    return Choices(str(folder), str(roster(folder, "Ada Ng\nBo Li\nIvo Marsh")[1]))


def test_a_mark_follows_a_file_that_was_settled_on_the_wrong_student(folder, listed):
    fill(folder, {"final.py": stage(2)})
    work = Classwork(listed)
    settle(work, "final.py", "Ada Ng")
    give(work, "Ada Ng", Mark(comment="Good names."))
    settle(work, "final.py", "Ivo Marsh")
    fill(folder, {"Ada Ng/snake.py": stage(2)})
    assert comments(Classwork(listed)) == {"Ada Ng": "", "Ivo Marsh": "Good names."}


def test_a_student_with_two_marked_files_has_both_marks(folder, listed):
    fill(folder, {"Ada Ng.py": stage(2), "final.py": stage(1)})
    work = Classwork(Choices(str(folder)))
    give(work, "Ada Ng.py", Mark({"Works": 1}, "For Ada"))
    give(work, "final.py", Mark({"Works": 2}, "For final"))
    work = Classwork(listed)
    settle(work, "final.py", "Ada Ng")
    save(work, everything_in(out := folder.parent / "out"))
    ada = lines_of(out / "marks.csv")[0]
    assert (ada["File"], ada["Works"], ada["Comment"]) == ("Ada Ng.py", "1", "For Ada")
    assert "4 of 6, “For final”" in ada["Notes"]
    assert "For final" not in Page(out / "feedback" / "Ada Ng feedback.html").text
    give(work, "Ada Ng", Mark(comment="Again"))
    settle(work, "final.py", "Bo Li")
    assert comments(work) == {"Ada Ng": "Again", "Bo Li": "For final"}


def test_a_mark_outlasts_a_change_only_for_the_same_student(folder, listed):
    fill(folder, {"a.py": stage(1), "b.py": stage(1, "Bo Li"), "c.py": stage(1)})
    work = Classwork(listed)
    settle(work, "a.py", "Ada Ng")
    work.settled.settle("c.py", "Ivo Marsh")  # as a line that is typed
    work.arrange()
    for name in comments(work):
        give(work, name, Mark(comment=f"For {name}"))
    fill(folder, {"a.py": stage(2), "b.py": stage(2, "Ada Ng"), "c.py": stage(2)})
    work = Classwork(listed)
    assert comments(work) == {"a.py": "", "Ada Ng": "", "Ivo Marsh": "For Ivo Marsh"}
    assert work.unsettled[0].suggestions == ["Ada Ng"]
    settle(work, "a.py", "Bo Li")
    assert comments(work)["Bo Li"] == ""
    save(work, everything_in(out := folder.parent / "out"))
    text = Page(out / "class.html").text
    assert "“For Ada Ng”" in text and "“For Bo Li”" in text
    assert "changed since you marked it" in lines_of(out / "marks.csv")[2]["Notes"]
    assert "earlier version" in Page(out / "feedback" / "Ivo Marsh feedback.html").text


def test_a_mark_from_before_the_roster_outlasts_a_change(folder, listed):
    fill(folder, {"Li_Bo.py": stage(1)})
    give(Classwork(Choices(str(folder))), "Li_Bo.py", Mark(comment="Neat."))
    fill(folder, {"Li_Bo.py": stage(2)})
    work = Classwork(listed)
    assert comments(work) == {"Bo Li": "Neat."} and work.rows[0].has_changed


def test_a_work_folder_keeps_its_owner_and_its_mark_as_it_changes(folder, listed):
    fill(folder, {"class.ini": "", "students/x1/snake.py": stage(1)})
    give(Classwork(Choices(str(folder))), "x1", Mark(comment="Neat."))
    settle(Classwork(listed), "students/x1/snake.py", "Bo Li")
    fill(folder, {"students/x1/snake.py": stage(2)})
    work = Classwork(listed)
    assert comments(work) == {"Bo Li": "Neat."} and work.rows[0].has_changed


def test_partners_never_get_each_others_marks(folder, listed):
    fill(folder, {"Bo Li.py": stage(1, "Ada Ng and Bo Li")})
    give(Classwork(listed), "Ada Ng", Mark(comment="For Ada"))
    assert comments(Classwork(listed)) == {"Ada Ng": "For Ada", "Bo Li": ""}
    fill(folder, {"Bo Li.py": stage(1, "Bo Li")})
    assert comments(Classwork(listed)) == {"Bo Li": ""}
