"""However `next` is cut short, the file is the old one or the new one, whole."""

import errno
import itertools
import os
import shutil
import sys

import pytest

from coach.verdict.results import Result
from coach.work import moves
from coach.work.folder import folder
from coach.work.saving import CannotSave, FileInUse, require_writable, write
from learner import kept, save, saved, stage


class Killed(BaseException):
    """Stands for the power going: from then on, nothing reaches the disk."""


class Disk:
    """Fails at the Nth change to the work folder, by whatever call that is made."""

    left, disaster = None, None

    @classmethod
    def hear(cls, event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if cls.left is None or not (writes or event in ("os.rename", "os.remove")):
            return
        if str(folder()) not in str(arguments[0]):
            return
        cls.left -= 1
        if cls.left == -1 and writes:  # the file opens, but only a little is written
            cls.left, left = None, cls.left
            with open(os.open(arguments[0], arguments[2]), "wb") as file:
                file.write(b"\n# Grid")
            cls.left = left
        if cls.left < 0 and (cls.disaster is Killed or event != "os.remove"):
            raise cls.disaster(errno.ENOSPC, "No space left on device")


@pytest.fixture(scope="module")
def failing_disk():
    """A hook cannot be removed, and slows every later test, so it is added late."""
    sys.addaudithook(Disk.hear)


def go_on():
    moves.go_on("tetris", check=lambda program: Result([], None))


@pytest.mark.parametrize("disaster", [Killed, OSError])
def test_next_is_all_or_nothing(disaster, failing_disk):
    save(old := stage("tetris", 1) + "# mine\n")
    go_on()
    new, seen = saved(), set()
    for count in itertools.count():
        shutil.rmtree(folder())
        save(old)
        Disk.left, Disk.disaster, refused = count, disaster, False
        try:
            go_on()
        except (Killed, CannotSave) as error:
            refused = isinstance(error, CannotSave)
        finally:
            struck, Disk.left = Disk.left < 0, None
        seen.add(saved())
        assert saved() == old or saved() == new and old in kept() and not refused
        if disaster is OSError:
            assert not list(folder().rglob("*.tmp"))
        if not struck:
            break
    assert seen == {old, new}


@pytest.mark.parametrize("held_for", [3, 1000])
def test_a_file_that_is_held_is_tried_again_and_then_named(held_for, monkeypatch):
    path, tries, replace = save("old"), itertools.count(), os.replace

    def held(draft, target):
        if next(tries) < held_for:
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, target)

    monkeypatch.setattr(os, "replace", held)
    try:
        write(path, "new")
    except FileInUse as error:
        assert "another program has it open" in str(error)
    assert saved() == ("new" if held_for == 3 else "old")
    assert list(folder().iterdir()) == [path]


def test_a_folder_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotSave, match="cannot save in"):
        require_writable(tmp_path / "file" / "folder")
