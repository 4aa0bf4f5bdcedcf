"""A student in a class, at the course window."""

import sys
import zipfile
from pathlib import Path

import pytest

import window_driver
from coach.classroom.room import PACKED_KIT, STUDENTS, desk, joining
from coach.classroom.room.live import LiveClass
from coach.classroom.room.making import make_class, set_privacy
from coach.classroom.room.permissions import login
from coach.classroom.room.plan import OPEN, SHARED_LOGIN, Plan, write_plan
from coach.course import lessons
from coach.verdict.challenges import PASSED
from coach.work import facts, moves
from coach.work.folder import folder, usual_folder
from learner import run, save, stage

opened = window_driver.opened
STEERING = lessons("snake")[2]


@pytest.fixture
def room(tmp_path):
    make_class(tmp_path / "9B", OPEN)
    return tmp_path / "9B"


def joined(opened, room):
    student = opened(room=room)
    student.sees("Welcome to 9B", "Your teacher sees")
    student.fill_in("Ada Lovelace")
    student.click("Bring my work")
    student.sees("Ada Lovelace, in 9B")
    return student


def row_in(room):
    [row] = LiveClass(room).rows()
    return row


def test_their_name_is_asked_once_and_the_teacher_sees_what_they_see(opened, room):
    mistake = STEERING.tasks[1].mistakes[0]
    save(stage("snake", 3).replace(mistake.right, mistake.wrong), "snake")
    student = joined(opened, room)
    student.wait_for(lambda: row_in(room).picture and row_in(room).trouble.check)
    row = row_in(room)
    assert (row.name, row.task) == ("Ada Lovelace", "opposite")
    assert row.advice and row.message == f"Not yet: opposite. {row.advice}"
    for is_up, label in (True, "Lower my hand"), (False, "Raise my hand"):
        student.press("F9")
        student.sees(label)
        assert bool(row_in(room).hand) == is_up
    student.choose("Hand in")
    student.sees("You need not hand in")
    student.press("Escape", "F9")
    student.sees("Lower my hand")
    student.close()
    student.wait_for(lambda: student.closed)
    assert not row_in(room).hand
    desk.return_comment(row.work, "snake", "Look at the signs.")
    student = opened(room=room)
    student.click("New comment")
    student.sees("On snake.py", "Look at the signs.")
    student.press("Return")
    student.sees("Comments")


def test_the_plan_guides_and_locks_nothing(opened, room):
    save(stage("snake", 3), "snake")
    student = joined(opened, room)
    student.click("Three questions")
    student.press("Escape")
    student.sees("Next lesson: ")
    write_plan(room, Plan(STEERING, privacy=OPEN, project="test-snake"))
    student.click("Challenge: Letters steer")
    student.sees("The W key does not steer")
    for number in (1, 2):
        student.workspace.work.card.ticks[3, number] = PASSED
    student.press("Control-1")
    student.click("More to do")
    student.sees("That is all for today")
    student.click("Practise")
    student.sees("What is recorded", "Check")
    student.press("Escape")
    student.click("More to do")
    student.sees("You also have 4 challenges left.")
    student.press("Return")
    student.sees("Challenge: Ten steps a second")
    student.press("Control-n")
    student.sees("Snake 4", "Your task")
    assert student.workspace.work.is_ahead
    student.click_on_page("▸ Answer")
    student.wait_for(lambda: "In your class, this opens once" in student.page)
    assert facts.OPENED not in [fact.fact for fact in row_in(room).facts]
    student.click("Today's lesson")
    student.click("Jump to lesson 3")
    student.sees("Lesson 3 is done")
    student.click("Class project")
    student.wait_for(lambda: row_in(room).course == "test-snake")


def test_no_work_goes_to_a_class_that_is_not_private(opened, tmp_path):
    make_class(room := tmp_path / "9B")  # by this very login
    moves.start("snake")
    student = opened(room=room)
    student.sees("This class is not private")
    student.click("Work on my own")
    student.sees("Your task")
    student.choose("Change folder")
    student.fill_in(room / STUDENTS / login())
    student.sees("which is not its own")
    assert not (room / STUDENTS / login()).exists()


def test_on_a_shared_login_each_student_says_who_they_are(opened, room):
    make_class(room, SHARED_LOGIN)
    for name in "Ada Lovelace", "Bo Ek":
        student = opened(room=room)
        student.sees("classmates can open it too")
        student.fill_in(name)
        student.sees(f"{name}, in 9B")
        student.app.destroy()
    assert [row.name for row in LiveClass(room).rows()] == ["Ada Lovelace", "Bo Ek"]
    assert folder() == usual_folder()


def test_their_work_is_there_once_the_class_shares_a_login(opened, room):
    moves.start("snake", 3, work=joining.join(room, "Ada Lovelace"))
    set_privacy(room, SHARED_LOGIN)
    student = opened(room=room)
    student.fill_in("ada lovelace")
    student.sees("Ada Lovelace, in 9B", "Snake 3")
    assert row_in(room).login == login()


def test_typing_and_hints_outlast_a_drive_that_drops_out(opened, room):
    moves.start("snake", 3)
    student = joined(opened, room)
    student.sees("Your task")
    student.wait_for(lambda: row_in(room).picture and not student.app.disk.waiting)
    away = room.rename(room.with_name("away"))
    student.type("turns = 1")
    student.press("F1")
    student.sees("Your work folder has gone", "rescue copy")
    assert not room.exists()
    away.rename(room)
    student.wait_for(lambda: "turns = 1" in row_in(room).source)
    assert row_in(room).hints == 1


def test_the_bright_button_follows_a_lesson_that_is_set_late(opened, room):
    write_plan(room, Plan(privacy=OPEN))
    student = opened(room=room)
    student.fill_in("Ada Lovelace")
    student.sees("Build a real game")
    write_plan(room, Plan(lessons("tetris")[0], privacy=OPEN))
    student.sees("Today: Tetris 1")
    student.press("Return")
    student.sees("Whole file", "Tetris 1")


def test_enter_takes_a_new_student_to_todays_course(opened, room):
    write_plan(room, Plan(lessons("tetris")[0], privacy=OPEN))
    student = opened(room=room)
    student.fill_in("Ada Lovelace")
    student.sees("Build a real game")
    student.press("Return")
    student.sees("Whole file", "Tetris 1")
    assert row_in(room).course == "tetris"


LOOK_ROUND = """
import gc
import sys
from pathlib import Path

kit, tests, room = sys.argv[1:]
sys.path[:0] = [f"{kit}/lessons", tests]
from window_driver import Student

gc.disable()  # with no mainloop, a worker that freed Tk's things would wait
student = Student(room=Path(room))
student.fill_in("Bo Ek")
student.sees("Build a real game", "Change folder")
print(ascii(student.text()))
student.click("Projects and remixes")
student.sees("Open a teacher's project")
print(ascii(student.text()))
student.app.destroy()
"""


def test_the_window_of_a_classs_own_kit_has_no_way_to_teach(screen, room, tmp_path):
    zipfile.ZipFile(room / PACKED_KIT).extractall(kit := tmp_path / "kit")
    tests = Path(window_driver.__file__).parent
    done = run([sys.executable, "-c", LOOK_ROUND, kit, tests, room])
    assert done.returncode == 0, done.said
    for words in "Teach a class", "Class report", "Show a class":
        assert words not in done.said
