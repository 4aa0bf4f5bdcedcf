"""Real Unix accounts, for the tests of a class's privacy. They need root, or sudo.

An account is a user and group number that a child process takes on. The kernel asks
for no more than that, so nothing is added to the computer's list of users.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from coach import KIT
from coach.classroom.room.making import kit_files
from learner import run

FIRST_NUMBER = 61001


def as_root(*command):
    return [*([] if os.getuid() == 0 else ["sudo", "-n"]), *map(str, command)]


class School:
    """A drive that everyone can reach, with the kit on it."""

    def __init__(self, folder):
        self.folder = folder
        self.learn = folder / "kit" / "lessons" / "learn.py"
        self.count = 0
        self.python = self.find_python()
        for name in kit_files():
            (folder / "kit" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(KIT / name, folder / "kit" / name)
        subprocess.run(["chmod", "-R", "a+rX", folder / "kit"], check=True)

    def command(self, number, group, *words):
        ids = f"--reuid={number}", f"--regid={group}", "--clear-groups"
        return as_root("setpriv", *ids, *words)

    def find_python(self):
        """The one that runs the tests may be in a home folder that is shut."""
        test = "import sys, zipfile; assert sys.version_info >= (3, 10)"
        for python in os.path.realpath(sys.executable), "/usr/bin/python3":
            words = "env", "-i", python, "-c", test
            command = self.command(FIRST_NUMBER, FIRST_NUMBER, *words)
            if not subprocess.run(command, capture_output=True).returncode:
                return python
        pytest.skip("no other account can be used: that needs root, or sudo")

    def account(self, group=0, umask="022"):
        self.count += 1
        number = FIRST_NUMBER + self.count
        return Account(self, number, group or number, umask)


class Account:
    def __init__(self, school, number, group, umask):
        self.school, self.number, self.group, self.umask = school, number, group, umask
        self.login = f"user{number}"
        self.home = school.folder / f"home-{number}"
        self.does("mkdir", "-m", "700", self.home)

    def does(self, *words):
        shell = "sh", "-c", f'umask {self.umask}; exec "$@" </dev/null', "sh"
        words = "env", "-i", f"HOME={self.home}", "PATH=/usr/bin:/bin", *shell, *words
        command = self.school.command(self.number, self.group, *words)
        return run(command, folder=self.school.folder)

    def runs(self, script, *words):
        return self.does(self.school.python, script, *words)

    def learns(self, *words):
        return self.runs(self.school.learn, *words)

    def evaluates(self, code):
        """Run some Python that can import the coach."""
        lessons = str(self.school.learn.parent)
        return self.runs("-c", f"import sys; sys.path.insert(0, {lessons!r})\n{code}")


@pytest.fixture(scope="module")
def school():
    if not shutil.which("setpriv"):
        pytest.skip("other accounts are used through Linux's setpriv")
    folder = Path(tempfile.mkdtemp(prefix="gridcade-school-", dir="/tmp"))
    folder.chmod(0o1777)
    try:
        yield School(folder)
    finally:
        subprocess.run(as_root("rm", "-rf", folder), capture_output=True)
        shutil.rmtree(folder, ignore_errors=True)
