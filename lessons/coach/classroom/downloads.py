"""What Moodle and Canvas say about a file, in the name that they give it."""

import re
from typing import NamedTuple

from coach.classroom.gather import Place
from coach.source.program import game_named

MOODLE, CANVAS = "Moodle", "Canvas"
# Ada Ng_77_assignsubmission_file. A group's name and id may stand for a student's.
MOODLE_NAME = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_")
# ngada_LATE_311_9001_snake.py, or anon_Xy7Qz_9001_snake.py if names are hidden.
CANVAS_NAME = re.compile(
    r"(?:LATE_)?(?P<name>(?P<hidden>anon)|[^\W\d_A-Z][^\s_A-Z]*)(?:_LATE|_late)?"
    r"_(?P<id>(?(hidden)[^\W_]+|[1-9]\d*))_(?P<upload>[1-9]\d*)_(?P<file>.+)"
)


class Account(NamedTuple):
    system: str
    name: str
    id: str


class Download(NamedTuple):
    account: Account
    upload: int = 0  # Canvas numbers its files as they arrive
    file: str = ""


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
    return None
