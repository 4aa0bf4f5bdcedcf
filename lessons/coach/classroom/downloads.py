"""Whose a file is, by where a school's system or a class has put it."""

import re
from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from coach.classroom.gather import SUBMITTED, Gathering, HandIn, Place
from coach.source.program import game_named

MOODLE, CANVAS, TEAMS, FOLDER = "Moodle", "Canvas", "Teams", "folder"
# Ada Ng_77_assignsubmission_file. A group's name and id may stand for a student's.
MOODLE_NAME = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
# ngada_LATE_311_9001_snake.py, or anon_Xy7Qz_9001_snake.py if names are hidden.
CANVAS_NAME = re.compile(
    r"(?:LATE_)?(?P<name>(?P<hidden>anon)|[^\W\d_A-Z][^\s_A-Z]*)(?:_LATE|_late)?"
    r"_(?P<id>(?(hidden)[^\W_]+|[1-9]\d*))_(?P<upload>[1-9]\d*)_(?P<file>.+)"
)
# Submitted files/Ada Ng/Snake/Version 2/snake.py
TEAMS_PATH = re.compile(r"(?P<name>[^/]+)/(?P<assignment>[^/]+)/Version (?P<n>\d+)/")
USUAL_FOLDER = re.compile(r"(?i)(\.zip)?((^|/)gridcade-work(\.zip)?)*$")


class Account(NamedTuple):
    system: str
    name: str
    id: str = ""  # for a FOLDER, its path

    @property
    def label(self) -> str:
        """What a teacher knows it by."""
        if self.system == FOLDER:
            return self.id
        return f"{self.name} ({self.system} {self.id}".strip() + ")"


class Download(NamedTuple):
    account: Account
    upload: int = 0  # Canvas and Teams number them as they arrive
    file: str = ""  # or, in Teams, the assignment


def download_of(place: Place) -> Download | None:
    for part in place.parts:
        if found := MOODLE_NAME.match(part):
            name = found["name"].replace("_", " ")
            return Download(Account(MOODLE, name, found["id"]))
        found = CANVAS_NAME.match(part)
        # A name such as snake_9_2_ada.py only looks like one of Canvas's.
        if found and found["name"] != game_named(found["name"]):
            return Download(
                Account(CANVAS, found["name"], found["id"]),
                int(found["upload"]),
                found["file"].removesuffix(".zip"),
            )
    if found := TEAMS_PATH.search(str(place)):
        account = Account(TEAMS, found["name"])
        return Download(account, int(found["n"]), found["assignment"])
    return None


def folder_account(place: Place, typed_name: str) -> Account:
    """Return the account that a work folder stands for."""
    path = USUAL_FOLDER.sub("", "/".join(place.parts), count=1) or "Work folder"
    return Account(FOLDER, typed_name or Place(path).name, path)


def are_from_teams(found: Gathering, downloads: list[Download]) -> bool:
    """A student's own "9B/Ada/Version 2" only looks like a download from Teams."""
    paths = [found.folder.name, *(str(each.place) for each in found.hand_ins)]
    handed_in = {(d.file, d.account) for d in downloads if d.account.system == TEAMS}
    assignments = {assignment for assignment, _ in handed_in}
    is_shared = len(handed_in) > len(assignments)
    return is_shared or any(SUBMITTED in path for path in paths)


def namesakes(accounts: dict[HandIn, Account]) -> set[Account]:
    """Return the accounts that share their name with another in the same download.

    Moodle gives a student a new id for each assignment, so two downloads tell nothing.
    """
    called = defaultdict(set)
    for each, account in accounts.items():
        if account.system in (MOODLE, CANVAS):
            parts = each.place.parts
            folder = takewhile(lambda part: not download_of(Place(part)), parts)
            called[tuple(folder), account.name].add(account)
    return {account for group in called.values() if len(group) > 1 for account in group}


def accounts_of(found: Gathering) -> dict[HandIn, Account]:
    """Return the account of each file that has one."""
    accounts = {
        each: folder_account(each.home, found.work_folders[each.home])
        for each in found.hand_ins
        if each.home is not None
    }
    downloads = {h: d for h in found.hand_ins if (d := download_of(h.place))}
    is_teams = are_from_teams(found, list(downloads.values()))
    files = defaultdict(set)
    for each, download in downloads.items():
        files[download.account, download.upload, each.program.game].add(download.file)
    for each, download in downloads.items():
        system = download.account.system
        # Canvas never gives two files one number, so such names only look like its.
        is_canvas = (
            len(files[download.account, download.upload, each.program.game]) == 1
        )
        if (system == CANVAS and not is_canvas) or (system == TEAMS and not is_teams):
            continue
        accounts[each] = download.account
    return accounts
