"""Which files the class report finds, and whose it takes them to be."""

import io
import os
import unicodedata
import zipfile

import pytest

from coach.classroom import gather
from coach.classroom.gather import Gathering
from coach.classroom.markbook.settled import Settled
from coach.classroom.matching import Matcher
from coach.classroom.owners import Owners
from coach.classroom.roster import Roster, WhichColumn
from coach.course import COURSES, lessons
from coach.source.given import editions
from coach.source.program import Refusal, labelled
from coach.source.starters import starter_of

FIRST = lessons("tetris")[0]
CODE = labelled(FIRST.source(), FIRST)


def signed(name, code=""):
    return labelled(CODE, FIRST, name, code)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def gathered(tmp_path):
    def gathered(files):
        folder, scratch = tmp_path / "class", tmp_path / "scratch"
        scratch.mkdir()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            data = content.encode() if isinstance(content, str) else content
            (folder / name).write_bytes(data)
        return Gathering(folder, scratch)

    return gathered


def programs(found):
    return {str(each.place): each for each in found.hand_ins}


def reasons(found):
    return {str(each.place): each.reason for each in found.asides}


@pytest.fixture
def roster(tmp_path):
    def roster(text, *columns):
        data = text.encode() if isinstance(text, str) else text
        (tmp_path / "roster.csv").write_bytes(data)
        return Roster(tmp_path / "roster.csv", columns)

    return roster


@pytest.fixture
def owners(gathered, roster, tmp_path):
    def owners(*files, listed="", said=""):
        """After a | in a file come a name and a code. `said` is owners.txt."""
        parts = [f"{file}||".split("|") for file in files]
        found = gathered({place: signed(name, code) for place, name, code, *_ in parts})
        (tmp_path / "owners.txt").write_bytes(said.encode())
        matcher = Matcher(roster(listed)) if listed else None
        return Owners(found, matcher, Settled(tmp_path / "owners.txt"))

    return owners


@pytest.fixture
def students(owners):
    def students(*files, **options):
        """Return each name's number of files. An unsettled one ends in a ?."""
        return {
            each.name + ("" if each.is_settled else "?"): len(each.hand_ins)
            for each in owners(*files, **options).students
            if each.hand_ins
        }

    return students


@pytest.mark.parametrize(
    "name, files",
    [
        (
            "Ada Ng",
            [
                "Ada_Ng_tetris.py|Ada Ng|c1",
                "Late/AdaNg.py|ada  NG|c1",
                "y.py|Ada Ng|c1",
            ],
        ),
        ("ngada", ["ngada_3_9_tetris.py", "ngada_LATE_3_94170000000_tetris-1.py"]),
        ("Ada Ng", [f"Submitted files/Ada Ng/Task/Version {n}/t.py" for n in "12"]),
        ("anon", ["anon_Xy7Qz_81_tetris.py", "LATE_anon_Xy7Qz_95_tetris.py"]),
        (
            "Ada Ng",
            [f"Ada Ng_7_assignsubmission_file{x}.py" for x in ("/a", "_b", "_/c")],
        ),
        (
            "Ada Ng",
            [f"Ada Ng_{n}_assignsubmission_file/t.py|Ada Ng|c1" for n in (7, 91)],
        ),
    ],
)
def test_a_code_or_an_id_brings_files_together(students, name, files):
    assert students(*files, "Zed/tetris.py") == {name: len(files), "Zed": 1}


@pytest.mark.parametrize(
    "files",
    [
        [f"tetris_CS1010{end}.py" for end in ("", " (1)", " (2)")],
        ["Ng_40117_tetris.py", "Ng_40117_tetris (1).py"],
        ["Jo Week/tetris.py", "Jo Week/tetris_v2.py", "Tom Late/tetris.py"],
        ["Sam_tetris.py|Sam", "Sam_tetris_2.py|Sam"],
        ["Sam_tetris.py|Sam|c1", "Sam_tetris_2.py|Sam|c2"],
        ["Ada_Ng_tetris.py|Ada Ng|c1", "Bo_Ng_tetris.py|Bo Ng|c1"],  # one computer
        ["Ada_tetris.py|Ada|c1", "Ada_Ng_tetris.py|Ada Ng|c1"],  # part of a name
        ["cs_101_2027_ng_tetris.py", "cs_101_2027_li_tetris.py"],
        ["9B/Ada/Version 2/tetris.py", "9B/Bo/Version 3/tetris.py"],  # not from Teams
        ["tetris_9_1_ada.py", "tetris_9_2_bo.py"],
        ["ngada_3_9_tetris.py|Ada Ng|c1", "libo_4_10_tetris.py|Ada Ng|c1"],  # copied
        [f"Sam Hill_{n}_assignsubmission_file/tetris.py" for n in (7, 8)],
    ],
)
def test_nothing_else_does(students, files):
    assert list(students(*files).values()) == [1] * len(files)


@pytest.mark.parametrize("in_a_zip", [False, True])
@pytest.mark.parametrize(
    "kits",
    [
        {"backups/tetris/history.jsonl": "{}"},
        {
            "backups/checks.zip": zipped({"lessons/tetris/01_well.py": CODE}),
            "backups/tetris/lesson01-1.py": CODE,
            "lesson-pages/tetris/01.html": "",
            "conftest.py": "",
        },
    ],
)
def test_a_work_folder_stands_for_its_game_files(gathered, tmp_path, kits, in_a_zip):
    snake = labelled(lessons("snake")[1].source(), lessons("snake")[1])
    own = kits | {"tetris.py": CODE, "snake.py": snake, "tetris - Copy.py": CODE}
    files = {f"{who}/gridcade-work/{n}": own[n] for who in ("Ada", "Bo") for n in own}
    files["Ada/gridcade-work/backups/hand-in-code.txt"] = "c1\r\n"
    files["Ada/gridcade-work/hand-in/Ada_Ng_tetris.py"] = signed("Ada Ng", "c1")
    found = gathered({"all.zip": zipped(files)} if in_a_zip else files)
    everyone = Owners(found, None, Settled(tmp_path / "none")).students
    assert {s.name: len(s.hand_ins) for s in everyone} == {"Ada": 3, "Bo": 2}


CLASS = """\
Surname,Forename,Admission number,Class ID
Ng,Ada,40117,900
Li,Bo,40118,900
Ng,Bo,40119,900
Hill,Sam,40120,900
Hill,Sam,40121,900
O'Neil,Zoë Ann,40122,900
Week,Jo,40123,900
Reed,Kay,40124,900
Oduya,Pat,40125,900
Sketchley,Łukasz,40126,900
Quill,Thomas,40127,900
"""


@pytest.mark.parametrize(
    "file, names",
    [
        ("Ada Ng/Task/Version 2/tetris.py", ["Ada Ng"]),
        ("NG_ADA_tetris (1).py", ["Ada Ng"]),
        ("AdaNgTetris.py", ["Ada Ng"]),
        ("ngada_3_9_tetris.py", ["Ada Ng"]),
        ("tetris.py|Ng, Ada", ["Ada Ng"]),
        ("Ada Ng/tetris.py|Ada", ["Ada Ng"]),
        ("tetris.py|zoe oneil", ["Zoë Ann O'Neil"]),
        ("Łukasz_Sketchley_tetris.py", ["Łukasz Sketchley"]),
        ("40121.py|Sam Hill", ["Sam Hill (40121)"]),
        ("tetris.py|Ada Ng, Bo Li", ["Ada Ng", "Bo Li"]),
        ("tetris.py|Ng, Ada and Li, Bo", ["Ada Ng", "Bo Li"]),
        ("Ada_Ng_and_Bo_Ng_tetris.py", ["Ada Ng", "Bo Ng"]),
        ("libo_4_9_tetris.py|Ada Ng", ["Bo Li"]),  # the account is surer
        ("libo_4_9_tetris.py|Ada Ng and Bo Li", ["Ada Ng", "Bo Li"]),
    ],
)
def test_the_roster_says_whose_a_file_is(students, file, names):
    assert list(students(file, listed=CLASS)) == names


@pytest.mark.parametrize(
    "file, first",
    [
        ("tetris.py|Ada", ["Ada Ng"]),
        ("tetris.py|Ada Mary Ng", ["Ada Ng"]),
        ("tetris.py|Ada Smith", ["Ada Ng"]),
        ("tetris.py|Bo L", ["Bo Li", "Bo Ng"]),
        ("tetris.py|Tom", ["Thomas Quill"]),
        ("tetris.py|Lukasz Sketchley", ["Łukasz Sketchley"]),
        ("tetris.py|Reed, Pat", ["Kay Reed", "Pat Oduya"]),
        ("tetris.py|Sam Hill", ["Sam Hill (40120)", "Sam Hill (40121)"]),
        ("Ada Ng/tetris.py|Ada & Zoë", ["Ada Ng and Zoë Ann O'Neil"]),
        ("tetris.py|Ada Ng and Bo", ["Ada Ng and Bo Li"]),
        ("kay_game_final.py", ["Kay Reed"]),
        ("Bo/tetris.py", ["Bo Li", "Bo Ng"]),
        ("Week 2/tetris.py", ["Jo Week"]),
        ("900_tetris.py", []),
        # These still have a classmate's first line.
        ("Bo Li/tetris.py|Ada Ng|c1", ["Ada Ng", "Bo Li"]),
        ("kay_tetris.py|Ada Ng|c1", ["Ada Ng", "Kay Reed"]),
        ("Kay Reed/tetris.py|Ada", ["Kay Reed", "Ada Ng"]),
        ("Kay R_7_assignsubmission_file/t.py|Ada Ng", ["Ada Ng", "Kay Reed"]),
    ],
)
def test_any_other_file_is_nobodys_but_has_suggestions(owners, file, first):
    (student,) = [s for s in owners(file, listed=CLASS).students if s.hand_ins]
    assert not student.person
    assert student.suggestions[: len(first) or None] == first


def test_with_no_roster_a_first_line_that_its_path_may_contradict_is_nobodys(students):
    files = "Cara_Lin_tetris.py|Cara Lin|c1", "Dev/tetris.py|Cara Lin|c1"
    assert students(*files) == {"Cara Lin": 1, "Dev/tetris.py?": 1}


def test_a_file_counts_only_for_those_named_in_it(students):
    files = "a.py|Ada Ng and Bo Li|c1", "b.py|Ada Ng|c1"
    assert students(*files, listed=CLASS) == {"Ada Ng": 2, "Bo Li": 1}


def test_the_teachers_lines_settle_files_folders_and_later_hand_ins(students):
    files = ["ivo.py", "Pair/x.py", "old.py", "Ada Ng.py", "who.py", "b.py|Sam Hill"]
    files += ["Tom_tetris.py|Tom|c1", "Tom_tetris_2.py|Tom|c1"]
    said = (
        "\ufeffMy class\r\n IVO.py=reed,  kay \r\n\r\npair\\ = Bo Li and Bo Ng\r\n"
        'old.py = Nobody\r\n"Ada Ng.py" = Jo Week\r\nwho.py = Zed\r\n'
        "Tom (code c1) = Thomas Quill\r\nb.py = Sam Hill (40121)"
    )
    once = ["Kay Reed", "Bo Li", "Bo Ng", "Jo Week", "Sam Hill (40121)", "who.py?"]
    found = students(*files, listed=CLASS, said=said)
    assert found == dict.fromkeys(once, 1) | {"Thomas Quill": 2}


def test_with_no_roster_the_teacher_may_give_any_name(students):
    files = "Ada_tetris.py|Ada|c1", "x.py", "y.py", "z.py"
    said = "x.py = ada\ny.py = Dev\nz.py = Dev"
    assert students(*files, said=said) == {"Ada": 2, "Dev": 2}


def test_a_class_is_one_more_folder_of_folders(gathered, roster, tmp_path):
    files = {"class.ini": "", "Start Gridcade.py": CODE, "students/.test/x.py": CODE}
    typed = {"40117": "Queen", "bli": "Bo Li", "jw": "Ada Ng", "kr": "Kay Reed"}
    for login, name in typed.items():
        files[f"students/{login}/.name.txt"] = name
        files[f"students/{login}/notes.zip"] = zipped({"tetris.py": CODE})
        if login != "kr":
            files[f"students/{login}/tetris.py"] = signed("Pat Oduya", "c1")
    found, settled = gathered(files), Settled(tmp_path / "none")
    assert not [each for each in found.asides if not each.routine]
    alone = Owners(found, None, settled).students
    assert {s.name: len(s.own) for s in alone} == {
        "Queen": 1, "Bo Li": 1, "Ada Ng": 1, "Kay Reed": 0,
    }  # fmt: skip
    listed = Owners(found, Matcher(roster(CLASS)), settled).students
    assert {s.name: str(s.own[0].place.parent) for s in listed if s.own} == {
        "Ada Ng": "students/40117",
        "Bo Li": "students/bli",
        "students/jw": "students/jw",  # who typed a classmate's name
    }


def test_the_roster_brings_files_together(students):
    files = "Jo Week/tetris.py", "Jo Week/v2.py", "40123.py"
    assert students(*files, listed=CLASS) == {"Jo Week": 3}


def test_a_username_that_is_a_classmates_name_picks_nobody(students):
    listed = "Name,Email\nSam Hill,sam@example.org\nSam Oh,sam.oh@example.org\n"
    assert students("tetris.py|Sam", listed=listed) == {"tetris.py?": 1}


def test_a_systems_own_roster_is_matched_by_id(students):
    listed = "Student,ID,SIS Login ID\n    Points Possible,,\n"
    listed += '"Hill, Sam",3,sh1\n"Hill, Sam",4,sh2\n"Student, Test",5,\n'
    files = "hillsam_4_9_tetris.py", "hillsam_6_10_tetris.py"
    assert students(*files, listed=listed) == {
        "Hill, Sam (sh2)": 1,
        "hillsam (Canvas 6)?": 1,
    }


def test_moodles_groups_and_hidden_names(students):
    listed = "Identifier,Group,Grade\nParticipant 1,Reds,\nParticipant 2,Reds,\n"
    listed += "Participant 3,,\n"
    files = [f"{who}_3_assignsubmission_file/t.py" for who in ("Reds", "Participant")]
    assert students(*files, listed=listed) == {f"Participant {n}": 1 for n in "123"}


def test_moodles_default_group_is_offered_to_those_in_it(owners):
    listed = "Identifier,Full name,Group,Grade\nParticipant 1,Ada Ng,Default group,\n"
    listed += "Participant 2,Bo Li,Reds,\n"
    found = owners("Default group_assignsubmission_file/t.py", listed=listed).students
    assert [each.suggestions for each in found if each.own] == [["Ada Ng"]]


@pytest.mark.parametrize(
    "text, columns",
    [
        ("Prénom;Nom\nAda;Ng\nÉmile;Roux\n", ["prenom", " Nom"]),
        ("Liste,\nKlasse,Kind\nA,Ada Ng\nB,Émile Roux\n", ["Kind"]),
        ("Ng,Ada\nRoux,Émile\n", ["2", "1"]),
        ("ID,Voller Name\nNr7,Ada Ng\nNr8,Émile Roux\n", ["Voller Name"]),
    ],
)
def test_unknown_headings_are_asked_about(roster, text, columns):
    for wrong in ([], ["Nowhere"]):
        with pytest.raises(WhichColumn, match="--names"):
            roster(text, *wrong)
    names = [each.name for each in roster(text, *columns).people]
    assert names == ["Ada Ng", "Émile Roux"]


def test_a_list_may_have_surnames_first(roster):
    people = roster("Ng, Ada\nRoux, Émile\n").people
    assert [each.name for each in people] == ["Ng, Ada", "Roux, Émile"]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Ng\nÉmile Roux",
        "\ufeff9B Computing\r\n\r\n  Ada  Ng \r\nE\u0301mile Roux\r\n",
        "1. Ada Ng\n2. Émile Roux\n",
        "Class list\nName\nAda Ng\nÉmile Roux\n",
        "Ada Ng,ada@example.org\nÉmile Roux,er@example.org\n",
        "sep=;\nFIRST NAME;Last_Name;Tutor\nAda;Ng;Mr X\n;;\nÉmile;Roux;Mr X\n",
        "Register,,\nNo\tPupil name\n1\tAda Ng\n2\tÉmile Roux\n\tTotal: 2\n",
        "Name,Surname,ID\nAda,Ng,401\nÉmile,Roux,402\nAda,Ng,401\n",
        "Ms Okafor\n\nAda Ng (Year 8)\nÉmile Roux (Year 8)\n",
        "No,Pupil,,No,Pupil\n1,Ada Ng,,2,Émile Roux\n",
        "Last Name,First Name,Quiz\nDate,,1 May\nPoints,,9\nNg,Ada,\nRoux,Émile,\n",
        "identifier,github_id,name\nAda Ng,71,ace\nÉmile Roux,,\n",
    ],
)
def test_rosters_as_people_save_them(roster, text):
    assert [each.name for each in roster(text).people] == ["Ada Ng", "Émile Roux"]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("Émile Roux".encode("cp1252"), "CSV UTF-8"),
        ("Ada Ng".encode("utf-16-le"), "CSV UTF-8"),
        ('Name,Form\nAda Ng,"9B\nBo Li,9B\n', "quotation mark"),
        ("Ada Ng, Bo Li, Cy Oh", "one student on each line"),
        ("Name\n", "no names"),
    ],
)
def test_a_roster_that_cannot_be_read_says_why(roster, text, cause):
    with pytest.raises(Refusal, match=cause):
        roster(text)


def test_every_file_is_a_program_or_has_a_reason(gathered):
    work = {
        "A.PY": CODE,
        "b.py.txt": FIRST.source(),
        "c.txt": CODE,
        "d": CODE,
        "e.py": "\ufeff" + CODE.replace("\n", "\r\n"),
        "empty_tetris.py": "",
        "wide_tetris.py": CODE.encode("utf-16"),
        "huge_tetris.py": CODE + "#" * 1_000_000,
    }
    others = {
        "._A.PY": b"\0\5\x16\7",
        "e.py.bak": CODE,
        FIRST.stage_file.name: FIRST.source(),
        "essay.docx": b"PK",
        "shapes.txt": "@@..",
        "sums.py": "def main():\n    print(1 + 1)\n",
        "torn.zip": zipped({"tetris.py": CODE})[:-30],
        "empty.zip": zipped({}),
    }
    found = gathered(work | others)
    assert (set(programs(found)), set(reasons(found))) == (set(work), set(others))
    assert programs(found)["e.py"].program.source == CODE
    assert "UTF-8" in programs(found)["wide_tetris.py"].unreadable
    assert "limit" in programs(found)["huge_tetris.py"].unreadable
    assert "damaged" in reasons(found)["torn.zip"]


def test_accents_are_spelt_one_way(gathered):
    name = unicodedata.normalize("NFD", "Zoë_tetris.py")
    found = gathered({name: CODE, "all.zip": zipped({name: CODE})})
    assert set(programs(found)) == {"Zoë_tetris.py", "all.zip/Zoë_tetris.py"}


def test_a_zip_cannot_lead_out_of_the_scratch_folder(gathered, tmp_path):
    inner = zipped({"../../out.py": CODE, "/out.py": CODE, "__MACOSX/._out.py": "x"})
    deep = zipped({"b.zip": zipped({"c.zip": inner})})
    found = gathered({"all.ZIP": zipped({"Ada.zip": inner, "a.zip": deep})})
    assert set(programs(found)) == {f"all.ZIP/Ada.zip/out{n}.py" for n in ("", " (2)")}
    assert "too many zips" in reasons(found)["all.ZIP/a.zip/b.zip/c.zip"]
    assert [path.parents[1].name for path in tmp_path.rglob("out.py")] == ["scratch"]


def test_a_copy_of_the_kit_is_not_taken_for_work(gathered):
    kit = {"kit/lessons/learn.py": "", "kit/lessons/tetris/01_board.py": CODE}
    found = gathered({"Ada/tetris.py": CODE, "Ada/kit.zip": zipped(kit)})
    assert list(programs(found)) == ["Ada/tetris.py"]
    assert list(reasons(found)) == ["Ada/kit.zip/kit/lessons"]


if hasattr(os, "mkfifo"):

    def test_links_pipes_and_empty_folders_are_listed(gathered, tmp_path):
        folder = tmp_path / "class"
        (folder / "Ada").mkdir(parents=True)
        (folder / "loop").symlink_to(folder)
        (folder / "gone.py").symlink_to(tmp_path / "nothing")
        os.mkfifo(folder / "pipe.py")
        (tmp_path / "tetris.py").write_text(CODE, "utf-8")
        (folder / "link.py").symlink_to(tmp_path / "tetris.py")
        listed = {"Ada", "loop", "gone.py", "pipe.py", "link.py"}
        assert set(reasons(gathered({}))) == listed


def test_a_folder_with_too_many_files_is_refused(gathered, monkeypatch):
    monkeypatch.setattr(gather, "MAX_FILES", 3)
    with pytest.raises(Refusal, match="more than 3 files"):
        gathered({"all.zip": zipped(dict.fromkeys("abcd", ""))})


@pytest.mark.parametrize("game", COURSES)
def test_the_code_decides_the_game_and_lesson(gathered, game):
    course, files, right = lessons(game), {}, {}
    for lesson in course:
        for source in (*editions(game, lesson.number), starter_of(lesson)):
            for claim in (None, course[0], course[-1]):
                name = f"{len(files)}.py"
                files[name] = labelled(source, claim) if claim else source
                right[name] = lesson
    found = programs(gathered(files))
    assert {name: each.program.lesson for name, each in found.items()} == right


def test_a_helper_with_a_later_lessons_name_moves_nobody_on(gathered):
    source = lessons("snake")[4].source() + "\ndef restart():\n    pass\n"
    assert gathered({"a.py": source}).hand_ins[0].program.number == 5


@pytest.mark.parametrize(
    "file, is_hers",
    [
        ("copy of Ada Ng for Kay.py", False),
        ("Ada Ng/from Thomas/tetris.py", False),
        ("Week 2/Ada Ng/tetris.py", True),
        ("Ada Ng/Ada's best tetris.py", True),
    ],
)
def test_a_classmates_name_after_hers_is_a_doubt(students, file, is_hers):
    assert list(students(file, listed=CLASS)) == ["Ada Ng" if is_hers else f"{file}?"]


def test_a_pair_that_the_teacher_names_only_share_a_file(owners):
    said = "x.py = Ada Ng and Bo Li\nKay Reed.py = Kay Reed and Bo Li"
    found = owners("x.py", "Kay Reed.py", "Bo Li.py", listed=CLASS, said=said).students
    assert {s.name: (len(s.own), len(s.shared)) for s in found if s.hand_ins} == {
        "Ada Ng": (0, 1),
        "Bo Li": (1, 2),
        "Kay Reed": (1, 0),
    }


def test_a_namesake_who_is_not_on_the_roster_gives_nobody_marks(students):
    files = [f"Ada Ng_{n}_assignsubmission_file/t.py" for n in "12"]
    files += [f"set {n}/Bo Li_{n}_assignsubmission_file/t.py" for n in "34"]
    assert students(*files, listed=CLASS) == {
        "Ada Ng (Moodle 1)?": 1,
        "Ada Ng (Moodle 2)?": 1,
        "Bo Li": 2,
    }


def test_a_login_that_spells_a_classmates_name_is_not_theirs(gathered, roster):
    files = {"class.ini": ""}
    for login, name in {"annlee": "Ann Leeson", "annlee2": "Ann Lee"}.items():
        files[f"students/{login}/.name.txt"] = name
        files[f"students/{login}/tetris.py"] = CODE
    found, matcher = gathered(files), Matcher(roster("Ann Lee\nAnn Leeson"))
    listed = Owners(found, matcher, Settled(found.scratch / "none")).students
    assert {s.name: s.own[0].place.parent.name for s in listed} == {
        "Ann Lee": "annlee2",
        "Ann Leeson": "annlee",
    }


def test_teams_drafts_are_not_handed_in(gathered):
    sent = "Submitted files/Ada Ng/Task/Version 1/t.py"
    found = gathered({sent: CODE, "Working files/Ada Ng/Task/t.py": CODE})
    assert list(programs(found)) == [sent] and "Working files" in reasons(found)
