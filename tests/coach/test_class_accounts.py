"""A class's privacy, tried by a teacher and students with accounts of their own."""

import accounts
from coach.classroom.room import PLAN, START, STUDENTS
from project_answers import example

school = accounts.school


def new_class(school, name, teacher, *flags):
    room = school.folder / name
    assert teacher.learns("class", "new", room, *flags).returncode == 0
    return room


def test_only_a_student_and_their_teacher_can_open_their_work(school):
    teacher = school.account(umask="077")
    ada, bo = school.account(umask="077"), school.account(umask="000")
    room = new_class(school, "9B", teacher)
    ada.learns("start", "snake", "2")
    for student, name in (ada, "Ada Lovelace"), (bo, "Bo Ek"):
        done = student.runs(room / START, "class", "join", room, "--name", name)
        assert "Your classmates cannot open your folder" in done.said
    ada.runs(room / START, "hint")
    bo.learns("start", "tetris")
    said = teacher.learns("class", room).said
    assert f"{ada.login} Ada Lovelace snake 2 next_cell 0 min 1" in said
    assert f"{bo.login} Bo Ek tetris 1" in said and "cannot be" not in said

    hers, his = room / STUDENTS / ada.login, room / STUDENTS / bo.login
    for student, file in (bo, hers / "snake.py"), (ada, his / "tetris.py"):
        for words in (
            ["cat", file],
            ["ls", file.parent],
            ["touch", file.with_name("note.txt")],
            ["mv", file.parent, file.parent.with_name("gone")],
            ["touch", room / PLAN],
            ["touch", room / START],
            ["rm", "-f", room / ".kit"],
        ):
            assert student.does(*words).returncode != 0, words
    said = bo.learns("class", room).said
    assert "Ada" not in said and "cannot be opened" in said

    desk = f"from coach.classroom.room.desk import *; work = Path({str(hers)!r}); "
    ada.evaluates(desk + "raise_hand(work)")
    teacher.evaluates(desk + "return_comment(work, 'snake', 'Neat!'); lower_hand(work)")
    heard = ada.evaluates(desk + "print(comments_in(work)[0].text, hand_raised(work))")
    assert heard.said == "Neat! 0"


def test_the_first_student_finds_out_that_they_are_in_the_teachers_group(school):
    teacher = school.account()
    ada = school.account(group=teacher.group)
    room = new_class(school, "one group", teacher)
    ada.learns("start", "snake")
    done = ada.learns("class", "join", room, "--name", "Ada")
    assert done.returncode == 1 and "which is not its own" in done.said
    assert not (room / STUDENTS / ada.login).exists()
    assert str(ada.home) in ada.learns("status").said

    new_class(school, "one group", teacher, "--open")
    done = ada.learns("class", "join", room, "--name", "Ada")
    assert done.returncode == 0 and "open class" in done.said


def test_an_open_folder_stops_newcomers_only_and_its_owner_shuts_it_again(school):
    teacher, ada, bo, cy = (school.account() for _ in range(4))
    room = new_class(school, "one open", teacher)
    for student in ada, bo:
        student.learns("class", "join", room)
    bo.does("chmod", "755", room / STUDENTS / bo.login)
    assert ada.learns("class", "join", room).returncode == 0
    assert (
        f"can open {room / STUDENTS / bo.login}"
        in cy.learns("class", "join", room).said
    )
    bo.learns("class", "join", room)
    assert cy.learns("class", "join", room).returncode == 0


def test_no_work_goes_in_a_folder_that_a_classmate_made_under_their_login(school):
    teacher, ada, bo = (school.account() for _ in range(3))
    room = new_class(school, "taken", teacher)
    bo.does("mkdir", "-m", "777", room / STUDENTS / ada.login)
    done = ada.learns("class", "join", room, "--name", "Ada")
    assert done.returncode == 1 and "belongs to another login" in done.said
    assert list((room / STUDENTS / ada.login).iterdir()) == []


def test_work_from_a_shared_login_class_is_still_theirs_once_it_is_private(school):
    teacher, ada = school.account(), school.account()
    room = new_class(school, "turned", teacher, "--shared-login")
    ada.learns("class", "join", room, "--name", "Ada Ng")
    ada.does("touch", room / STUDENTS / "ada-ng" / "hers.txt")
    new_class(school, "turned", teacher, "--private")
    assert ada.learns("class", "join", room, "--name", "Ada Ng").returncode == 0
    assert ada.does("cat", room / STUDENTS / ada.login / "hers.txt").returncode == 0


def test_students_can_read_the_copy_of_a_project_in_a_teachers_home(school):
    teacher, ada = school.account(umask="077"), school.account()
    room = new_class(school, "own project", teacher)
    teacher.does("cp", "-r", example(school.folder), teacher.home)
    teacher.evaluates(
        "from coach.classroom.room.sharing import *; import coach.course as course; "
        "name = course.add_project(Path.home() / 'flag-limit'); "
        f"share_project(Path({str(room)!r}), name, [])"
    )
    brief = room / "projects" / "flag-limit" / "brief.md"
    assert "A limit on flags" in ada.does("cat", brief).said
