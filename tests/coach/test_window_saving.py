"""Whatever happens to the file or its drive, the student's typing is not lost."""

import errno
import os
import shutil
import tempfile
import threading
from random import Random

import pytest

import window_driver
from coach.window.editor import document, open_file
from coach.window.editor.document import Document, State
from coach.work import rescue, saving
from coach.work.folder import file_of, folder
from files import MAX_BYTES
from learner import kept, save, saved, stage

opened = window_driver.opened
START = stage("tetris", 1)
MINE, THEIRS = f"{START}# mine\n", f"{START}# theirs\n"


@pytest.fixture(autouse=True)
def own_temporary_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temp")))


@pytest.fixture
def file(monkeypatch):
    monkeypatch.setattr(document, "SETTLE", 0)
    file = Document(save(START))
    file.open()
    return file


def fill(monkeypatch, *folders):
    """Make these folders full: a file can be begun there, but not finished."""
    put = saving.put

    def put_unless_full(path, data, mode):
        if any(path.is_relative_to(each) for each in folders):
            put(path, data[:3] if mode == "xb" else b"", mode)
            raise OSError(errno.ENOSPC, "No space left on device")
        put(path, data, mode)

    monkeypatch.setattr(saving, "put", put_unless_full)
    return lambda: monkeypatch.setattr(saving, "put", put)


def rescued():
    """Return the text of every rescue copy on this computer, whoever's it is."""
    files = [file for each in rescue.folders() for file in each.glob("[!.]*")]
    return [file.read_text(encoding="utf-8").partition("\n")[2] for file in files]


def test_a_file_saved_with_a_bom_and_crlf_is_left_alone_until_it_is_changed(file):
    data = b"\xef\xbb\xbf" + START.replace("\n", "\r\n").encode()
    file.path.write_bytes(data)
    assert file.sync(START).state is State.SAVED and file.path.read_bytes() == data
    assert file.sync(MINE).state is State.SAVED and saved() == MINE


def test_an_outside_save_of_the_same_size_and_time_is_followed_and_both_kept(file):
    file.sync(MINE)
    before = file.path.stat()
    save(other := MINE.replace("# mine", "# also"))
    os.utime(file.path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert file.sync(MINE)[:2] == (State.THEIRS, other)
    assert kept() == [MINE, other]


@pytest.mark.parametrize("loser, winner", [(THEIRS, MINE), (MINE, THEIRS)], ids="ab")
def test_when_both_have_changed_nothing_moves_until_one_is_picked(file, loser, winner):
    save(THEIRS)
    for _ in range(3):
        assert file.sync(MINE).state is State.BOTH
    assert saved() == THEIRS and kept() == [MINE, THEIRS] and rescued() == [MINE]
    file.agree(loser)
    assert file.sync(MINE).on_disk == winner == saved()
    assert not rescued()


@pytest.mark.parametrize("picks_theirs", [False, True])
def test_typing_done_while_the_question_waits_is_kept_too(file, picks_theirs):
    save(THEIRS)
    more = f"{MINE}# more\n"
    assert file.sync(MINE).state is file.sync(more).state is State.BOTH
    file.agree(more if picks_theirs else THEIRS)
    file.sync(more)
    assert saved() == (THEIRS if picks_theirs else more)
    assert {THEIRS, more} <= set(kept())


def test_half_of_another_editors_save_is_not_followed(file, monkeypatch):
    monkeypatch.setattr(document.time, "sleep", lambda _: save(THEIRS))
    file.path.write_text("")
    assert file.sync(START).state is State.CHANGING
    assert file.sync(START)[:2] == (State.THEIRS, THEIRS)


def test_a_full_drive_keeps_the_old_file_and_rescues_the_new(file, monkeypatch):
    empty = fill(monkeypatch, folder())
    report = file.sync(MINE)
    assert report.state is State.UNSAVED and "No space left" in report.why
    assert saved() == START and rescued() == [MINE]
    empty()
    assert file.sync(MINE).state is State.SAVED
    assert saved() == MINE and not rescued()


def test_with_a_full_home_too_the_rescue_is_in_a_temporary_folder(
    file, home, monkeypatch
):
    fill(monkeypatch, home)
    assert not file.sync(MINE).rescued.is_relative_to(home)
    assert rescued() == [MINE]


def test_a_version_that_can_be_kept_nowhere_is_not_replaced(file, home, monkeypatch):
    save(THEIRS)
    fill(monkeypatch, home, tempfile.gettempdir())
    assert file.sync(START).state is State.UNSAVED


def test_a_vanished_drive_is_not_made_again_and_is_used_when_it_returns(file, tmp_path):
    shutil.move(folder(), tmp_path / "unplugged")
    assert file.sync(MINE).state is State.FOLDER_GONE
    assert not folder().exists() and rescued() == [MINE]
    shutil.move(tmp_path / "unplugged", folder())
    assert file.sync(MINE).state is State.SAVED and saved() == MINE


def test_a_rescue_follows_its_drive_to_a_new_name_but_goes_to_nobody_else(
    file, tmp_path
):
    rescue.save(file.path, file.mark, MINE, file.rescue_name)
    assert not rescue.copies(tmp_path / "F" / "tetris.py")
    shutil.move(folder(), tmp_path / "F")
    assert rescue.copies(tmp_path / "F" / "tetris.py")[0].text == MINE
    assert not rescue.copies(tmp_path / "F" / "snake.py")


@pytest.mark.parametrize("data", [b"\xff\xfe#\x00", b"# caf\xe9"])
def test_a_file_that_is_no_longer_utf8_is_not_written_over(file, data):
    file.path.write_bytes(data)
    assert "UTF-8" in file.sync(MINE).why
    assert file.path.read_bytes() == data and rescued() == [MINE]


def test_text_too_long_to_open_again_is_not_saved(file):
    assert "too long" in file.sync(START + "#" * MAX_BYTES).why
    assert saved() == START


@pytest.mark.parametrize("seed", range(5))
def test_two_windows_and_an_editor_never_lose_what_one_of_them_typed(file, seed):
    """A line that is typed stays in that window's text, or else is in the history."""
    dice, windows = Random(seed), [file, Document(file.path)]
    texts, typed = [START, windows[1].open()], []
    for turn in range(60):
        which = dice.randrange(2)
        if dice.random() < 0.1:
            save(f"{saved()}# outside {turn}.\n")
        if dice.random() < 0.5:
            typed.append(f"# typed {turn}.\n")
            texts[which] += typed[-1]
        report = windows[which].sync(texts[which])
        if report.state is State.THEIRS:
            texts[which] = report.on_disk
            windows[which].agree(report.on_disk)
        elif report.state is State.BOTH and dice.random() < 0.5:
            windows[which].agree(dice.choice([report.on_disk, texts[which]]))
    everything = "".join([*texts, *kept()])
    assert [line for line in typed if line not in everything] == []


# In the window


@pytest.fixture
def student(opened):
    save(START)
    student = opened()
    student.sees("Lesson 1 is done!")
    return student


def test_it_saves_while_typing_goes_on_without_a_pause(student):
    student.type("  #")
    student.wait_for(lambda: student.type("x") or "#x" in saved())


def test_closing_saves_the_last_key(student):
    student.type("  # last")
    student.close()
    student.wait_for(lambda: student.closed)
    assert "# last" in saved() and saved() == kept()[-1]


@pytest.mark.parametrize(
    "keys",
    [
        ["Control-a", "BackSpace"],
        ["Control-e", "Control-a", "BackSpace"],
        ["Control-a", "Control-x"],
        ["Control-a", "q"],
        ["BackSpace"] * 60,
        ["Control-z", "Control-z"],
    ],
    ids=["function", "file", "cut", "typed over", "held key", "undo"],
)
def test_typing_that_is_wiped_out_just_before_closing_is_in_history(student, keys):
    typed = "# one, two, three, four, five"
    student.wait_for(kept)
    student.paste(f"  {typed}"[:-1])
    student.type(typed[-1])
    student.press(*keys)
    student.close()
    student.wait_for(lambda: student.closed)
    assert typed not in saved()
    assert sum(typed in version for version in kept()) == 1


def test_mending_slips_adds_nothing_to_the_history(file):
    text = START
    for line in ["# a", "# a slpi", "# a sl", "# a slip", "# a", "# a line"]:
        file.erasures.edited(text, START + line)
        file.sync(text := START + line)
    assert kept() == []


def test_an_outside_save_shows_with_the_cursor_in_place_and_can_be_undone(student):
    code, column = student.code, student.column()
    save(START.replace(code, code.replace('"""', '"""Outside. ', 1)))
    student.wait_for(lambda: "Outside." in student.code)
    assert student.editor.folded and student.column() == column
    student.press("Control-z")
    student.wait_for(lambda: saved() == START)


@pytest.mark.parametrize(
    "choice, wins", [("This one", "#mine"), ("The other", "theirs")]
)
def test_the_student_picks_when_both_have_changed(student, monkeypatch, choice, wins):
    held = threading.Event()
    student.app.disk.do(held.wait)
    student.type("#mine")
    save(THEIRS)
    held.set()
    student.click(choice)
    student.stops_seeing("Both versions")
    assert wins in saved() and saved() == student.editor.source
    assert THEIRS in kept() and any("#mine" in version for version in kept())


def test_work_that_could_not_be_saved_is_offered_at_the_next_start(
    student, opened, monkeypatch
):
    empty = fill(monkeypatch, folder())
    student.type("  # mine")
    student.sees("Not saved", "No space left", "rescue copy")
    student.close()
    student.click("Leave anyway")
    student.wait_for(lambda: student.closed)
    empty()
    student = opened()
    student.click("Use rescued work")
    student.wait_for(lambda: "# mine" in student.editor.source)
    assert "# mine" in saved() and START in kept() and not rescued()


def test_unsaved_work_goes_along_to_another_folder(student, tmp_path):
    shutil.rmtree(old := folder())
    student.type("  # mine")
    student.sees("Your work folder has gone")
    student.click("Change folder")
    student.fill_in(tmp_path / "stick")
    student.wait_for(lambda: "stick" in student.root.title())
    assert "# mine" in saved() and saved() == student.editor.source
    assert not old.exists() and not rescue.copies(file_of("tetris"))


def test_a_deleted_file_is_brought_back_only_when_asked(student):
    file_of("tetris").unlink()
    student.sees("has gone from its folder")
    assert not file_of("tetris").exists()
    student.click("Bring it back")
    student.stops_seeing("has gone")
    assert saved() == START


def test_a_drive_that_hangs_holds_up_neither_typing_nor_closing(student, monkeypatch):
    monkeypatch.setattr(open_file, "PATIENCE", 100)
    held = threading.Event()
    student.app.disk.do(held.wait)
    student.type("  # mine")
    student.close()
    student.sees("The drive does not answer")
    assert "# mine" in rescued()[0]
    held.set()
