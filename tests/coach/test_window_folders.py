"""Work stays with its owner, whoever else uses the computer or the drive letter."""

import shutil
import tempfile

import pytest

import window_driver
from coach.course import lessons
from coach.source.program import Refusal, read_program
from coach.source.starters import fresh_file
from coach.window.editor.document import Document, State
from coach.work import copying, history, moves, rescue
from coach.work.copying import copy_work
from coach.work.folder import choice_file, choose_folder, folder, known_code
from coach.work.saving import FolderGone, make_folder
from learner import learn, save, stage

opened = window_driver.opened
HERS, HIS = stage("snake", 4), stage("snake", 1)
TYPED = "  # only Ada typed this"


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temp")))


def used_folder(path, source):
    """Return a work folder in which a window has had snake.py open."""
    make_folder(path)
    (path / "snake.py").write_text(source, encoding="utf-8")
    file = Document(path / "snake.py")
    file.keep(file.open(), history.CHECKED)
    return path


def all_in(path):
    files = [each for each in path.rglob("*") if each.is_file()]
    return {each.relative_to(path).as_posix(): each.read_bytes() for each in files}


def settle(student):
    """Wait for the disk, and for whatever its answers ask of it."""
    student.wait_for(lambda: not student.app.disk.waiting)


@pytest.fixture
def ada(opened, tmp_path):
    """Ada, who has typed on after her stick was pulled out of drive E."""
    choose_folder(used_folder(tmp_path / "E", HERS))
    student = opened()
    student.sees("Lesson 4 is done!")
    student.wait_for(lambda: history.versions(folder() / "snake.py")[-1].passed)
    settle(student)
    (tmp_path / "E").rename(tmp_path / "pocket")
    student.type(TYPED)
    student.sees("Your work folder has gone", "rescue copy")
    return student


def leave(student):
    student.close()
    student.click("Leave anyway")
    student.wait_for(lambda: student.closed)


@pytest.mark.parametrize("his_drive", ["E", "H"])
def test_a_rescue_copy_waits_for_its_owner(ada, opened, tmp_path, his_drive):
    leave(ada)
    choose_folder(used_folder(tmp_path / his_drive, HIS))
    ben = opened()
    ben.sees("Lesson 1 is done!")
    settle(ben)
    assert "rescued" not in ben.text()
    ben.choose("Hand in")
    ben.sees("Hand in Snake, lesson 1")
    ben.close()
    ben.wait_for(lambda: ben.closed)
    assert TYPED not in str(all_in(tmp_path / his_drive))

    choose_folder((tmp_path / "pocket").rename(tmp_path / "F"))
    ada = opened()
    ada.click("Use rescued work")
    ada.wait_for(lambda: TYPED in ada.editor.source)
    assert not list(choice_file().with_name("rescued").iterdir())


def test_an_open_window_leaves_alone_another_stick_in_the_same_drive(ada, tmp_path):
    his = used_folder(tmp_path / "his", HIS)
    before = all_in(his)
    his.rename(tmp_path / "E")
    ada.type("!")
    for command in ("History", "Hand in", "Play my rules", "Remix"):
        ada.choose(command)
        if command == "Remix":
            ada.fill_in("Lasers")
        ada.sees("Is its drive plugged in?")
        ada.press("Escape")
    ada.press("Control-n")
    ada.sees("Is its drive plugged in?")
    ada.press("Escape")
    assert all_in(tmp_path / "E") == before
    (tmp_path / "E").rename(his)
    (tmp_path / "pocket").rename(tmp_path / "E")
    ada.stops_seeing("Your work folder has gone")
    assert f"{TYPED}!" in read_program(tmp_path / "E" / "snake.py").source


def test_typing_goes_unasked_only_to_its_own_folder(ada, tmp_path):
    his = used_folder(tmp_path / "H", HIS)
    ada.choose("Change folder")
    ada.fill_in(his)
    ada.click("Leave it")
    ada.sees("Lesson 1 is done!")
    assert TYPED not in str(all_in(his))
    assert TYPED in rescue.copies(tmp_path / "pocket" / "snake.py")[0].text


def test_typing_follows_its_stick_to_another_drive(ada, tmp_path):
    ada.choose("Change folder")
    ada.fill_in(tmp_path / "pocket")
    ada.wait_for(lambda: "pocket" in ada.root.title())
    assert TYPED in ada.editor.source
    assert not rescue.copies(tmp_path / "pocket" / "snake.py")


def test_folders_that_began_as_copies_of_one_are_told_apart(tmp_path):
    hers = used_folder(tmp_path / "Ada", HIS)
    his = shutil.copytree(hers, tmp_path / "Ben")
    file = Document(hers / "snake.py")
    file.open()
    hers.rename(tmp_path / "pocket")
    his.rename(hers)
    assert file.sync(HIS + TYPED).state is State.FOLDER_GONE
    assert not rescue.copies(file.path)
    assert rescue.copies(tmp_path / "pocket" / "snake.py")


def test_clearing_out_the_backups_does_not_stop_the_saving():
    file = Document(save(HIS, "snake"))
    file.open()
    shutil.rmtree(folder() / "backups")
    for text in (HIS + "# one", HIS + "# two"):
        assert file.sync(text).state is State.SAVED


@pytest.mark.parametrize("choice", ["Use rescued work", "Not mine"])
def test_a_rescue_copy_from_release_0_2_0_is_asked_about(opened, tmp_path, choice):
    path = save(HIS, "snake")
    copy = choice_file().with_name("rescued") / "0a1b2c3d-snake.py"
    make_folder(copy.parent)
    copy.write_text(f"# Rescued from {path}\n{HIS}{TYPED}", encoding="utf-8")
    student = opened()
    student.click(choice)
    settle(student)
    is_used = choice == "Use rescued work"
    assert (TYPED in str(all_in(folder()))) == is_used
    assert copy.exists() != is_used
    assert not rescue.copies(path)
    shutil.rmtree(folder())
    assert not rescue.copies(used_folder(tmp_path / "H", HIS) / "snake.py")


def test_a_window_keeps_to_its_folder_when_another_is_picked(opened, tmp_path):
    hers, his = used_folder(tmp_path / "Ada", HIS), used_folder(tmp_path / "Ben", HIS)
    choose_folder(hers)
    ada = opened()
    ada.sees("Lesson 1 is done!")
    choose_folder(his)
    before = all_in(his)
    ada.click("Next lesson")
    ada.sees("Snake 2", "Your task")
    ada.press("Control-l", "Down")
    ada.click("Jump here")
    ada.sees("Snake 3", "Your task")
    ada.wait_for(lambda: history.versions(hers / "snake.py")[-1].passed)
    ada.choose("Hand in")
    ada.fill_in("Ada")
    ada.click("OK")
    ada.choose("Remix")
    ada.fill_in("Lasers")
    ada.wait_for(lambda: "Lasers" in ada.root.title())
    ada.choose("Projects and remixes")
    ada.click(lessons("rocks")[-1].title)
    ada.click("Use the kit's game")
    ada.wait_for(lambda: "project_rocks" in ada.root.title())
    ada.click("‹ Courses")
    ada.sees("You are on lesson 3", str(hers))
    ada.click("Start")
    ada.sees("Your task")
    assert all_in(his) == before
    made = {"conftest.py", "remix-Lasers.py", "project_rocks.py", "basics.py"}
    assert made <= all_in(hers).keys()
    assert read_program(hers / "hand-in" / "Ada_snake.py").code == known_code(hers)


def test_play_my_rules_uses_the_open_file(opened, tmp_path):
    choose_folder(used_folder(tmp_path / "Ada", stage("snake", 5)))
    ada = opened()
    ada.sees("Lesson 5 is done!")
    choose_folder(used_folder(tmp_path / "Ben", HIS))
    ada.choose("Play my rules")
    ada.sees("you are on lesson 5")


# A folder that has gone


def test_nothing_in_the_window_makes_a_folder_that_has_gone(ada, tmp_path):
    ada.choose("Hand in")
    ada.sees("has gone. Is its drive plugged in?")
    ada.press("Escape")
    ada.choose("Change folder")
    ada.press("Return")
    ada.sees("has gone. Is its drive plugged in?")
    ada.press("Escape")
    ada.choose("Projects and remixes")
    ada.click("Leave anyway")
    ada.click(lessons("test-snake")[-1].title)
    ada.sees("has gone. Is its drive plugged in?")
    assert not (tmp_path / "E").exists()
    ada.press("Escape")
    ada.click("‹ Courses")
    ada.click("Start")
    ada.click("Start again")
    ada.sees("Your task")


@pytest.mark.parametrize("gone", ["work", "tray"])
def test_a_folder_may_go_while_the_hand_in_card_is_up(opened, tmp_path, gone):
    choose_folder(used_folder(tmp_path / "work", HIS))
    student = opened()
    student.sees("Lesson 1 is done!")
    make_folder(tmp_path / "tray")
    student.app.tray = tmp_path / "tray"
    student.choose("Hand in")
    student.sees("Your name")
    (tmp_path / gone).rename(tmp_path / "pocket")
    student.fill_in("Ada")
    student.sees(f"{tmp_path / gone} has gone")
    assert not (tmp_path / gone).exists()


@pytest.mark.parametrize(
    "command", ["start snake", "project test-snake", "check", "next snake", "status"]
)
def test_no_command_makes_a_chosen_folder_that_has_gone(tmp_path, command):
    choose_folder(tmp_path / "E")
    done = learn(*command.split())
    assert done.returncode == 1 and "has gone" in done.said
    assert not (tmp_path / "E").exists()


def test_a_history_does_not_make_a_folder_that_has_gone():
    program = read_program(moves.start("snake").path)
    shutil.rmtree(folder())
    with pytest.raises(FolderGone):
        history.keep(program, history.CHECKED)
    assert not folder().exists()


# Copy my work


@pytest.fixture
def work():
    make_folder(used_folder(folder(), HIS) / "levels" / "hard")
    for name in ("levels/one.txt", "levels/hard/README"):
        (folder() / name).write_text(name)
    return folder()


@pytest.mark.parametrize("place", ["stick", "gridcade-work/levels/new", "."])
def test_subfolders_are_copied_once_wherever_they_go(work, home, place):
    before = all_in(work)
    make_folder(work / "saves")
    make_folder(home / place)
    copy_work(work, home / place)
    assert before.items() <= all_in(home / place).items()
    assert (home / place / "saves").is_dir()
    assert len(list(home.rglob("one.txt"))) == 2


def test_the_window_copies_subfolders(work, opened, tmp_path):
    student = opened()
    student.sees("Lesson 1 is done!")
    student.choose("Change folder")
    student.fill_in(tmp_path / "stick")
    student.click("Copy my work")
    student.wait_for(lambda: "stick" in student.root.title())
    assert (tmp_path / "stick" / "levels" / "one.txt").exists()


@pytest.mark.parametrize("limit, value", [("MOST_ITEMS", 5), ("MOST_MEGABYTES", 1)])
def test_too_much_is_refused_before_any_is_copied(
    work, tmp_path, monkeypatch, limit, value
):
    monkeypatch.setattr(copying, limit, value)
    (work / "tune.wav").write_bytes(bytes(1_000_000))
    with pytest.raises(Refusal, match="too much to copy"):
        copy_work(work, tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_there_already_does_not_get_anothers_history(work, tmp_path):
    (tmp_path / "snake.py").write_text(fresh_file(lessons("snake")[0]), "utf-8")
    copy_work(work, tmp_path)
    assert not history.versions(tmp_path / "snake.py")
