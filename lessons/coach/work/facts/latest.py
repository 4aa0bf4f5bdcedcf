"""What a student last saw: their task, its message and their picture.

These are kept beside the history, and each replaces the last. So a teacher can follow
a class without running anybody's code. The readers trust nothing that they are given.
"""

import base64
import json
import math
import struct
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from coach.source.program import Program
from coach.verdict.meaning import State, Verdict
from coach.verdict.results import Drawing, Item, Picture
from coach.verdict.trouble import Trouble, trouble_of
from coach.work.folder import backups_of
from coach.work.saving import CannotSave, write

LONGEST = 400  # letters of a message
WIDEST = 10_000  # pixels, for any length in a picture
MOST_PIXELS = 500_000  # in all its images
MOST_DRAWINGS, MOST_ITEMS = 1000, 20_000
KINDS = {"rectangle", "oval", "arc", "polygon", "line", "text", "image"}
# No option that could name a file or a widget is here.
OPTIONS = set(
    "fill outline dash start extent style smooth capstyle joinstyle arrow "
    "text anchor justify angle image".split()
)


class Latest(NamedTuple):
    lesson: int = 0
    task: str = ""
    state: str = ""  # the name of a State
    message: str = ""
    trouble: Trouble | None = None
    line: int = 0  # that the message is about
    advice: str = ""  # the message, without its heading


def latest_file(path: Path) -> Path:
    return backups_of(path) / "latest.json"


def picture_file(path: Path) -> Path:
    return backups_of(path) / "picture.json"


def latest_of(program: Program, verdict: Verdict, task: str = "") -> Latest:
    """`task` is the one in hand, for a verdict that is about no task."""
    if verdict.task:
        task = verdict.task.task.name
    seen = Latest(
        program.number, task, verdict.state.name, verdict.heading, trouble_of(verdict)
    )
    failure = verdict.failure
    if not failure or verdict.state is State.TASK_NOT_BEGUN:
        return seen
    message = f"{verdict.heading}. {failure.advice}"[:LONGEST]
    return seen._replace(
        message=message, line=failure.line, advice=failure.advice[:LONGEST]
    )


def save(file: Path, value: Latest | Picture) -> None:
    """Raises CannotSave."""
    write(file, json.dumps(value_of(value)), under=file.parents[2])


def keep(program: Program, verdict: Verdict, picture: Picture | None) -> None:
    with suppress(CannotSave):  # the next check's will do
        save(latest_file(program.path), latest_of(program, verdict))
        if picture:
            save(picture_file(program.path), picture)


def value_of(value: Any) -> Any:
    """Return named tuples as dictionaries, however deep they lie."""
    if hasattr(value, "_asdict"):
        return {name: value_of(part) for name, part in value._asdict().items()}
    if isinstance(value, list):
        return [value_of(part) for part in value]
    return value


def one_line(text: object, longest: int = LONGEST) -> str:
    """Return a student's words, with nothing that could upset a terminal or a row."""
    plain = "".join(c if c.isprintable() else " " for c in str(text)[:longest])
    return " ".join(plain.split())


def read_latest(data: bytes) -> Latest:
    """Raises ValueError, TypeError or LookupError if it is damaged."""
    saved = json.loads(data)
    trouble = None
    if stuck := saved["trouble"]:
        words = {n: one_line(stuck[n]) for n in ("state", "task", "check", "error")}
        trouble = Trouble(lesson=int(stuck["lesson"]), **words)
    words = {name: one_line(saved[name]) for name in ("task", "state", "message")}
    words["advice"] = one_line(saved.get("advice", ""))
    lesson, line = int(saved["lesson"]), int(saved.get("line", 0))
    return Latest(lesson=lesson, trouble=trouble, line=line, **words)


def length(value: Any) -> float:
    number = float(value)
    return max(-WIDEST, min(number, WIDEST)) if math.isfinite(number) else 0


def read_item(saved: dict[str, Any]) -> Item:
    given = saved["options"]
    options: dict[str, Any] = {
        name: str(given[name]) for name in OPTIONS & given.keys()
    }
    if "width" in given:
        options["width"] = length(given["width"])
    if "font" in given:
        family, size, style = given["font"]
        options["font"] = [str(family), max(-500, int(size)), str(style)]
    return Item(saved["kind"], list(map(length, saved["coords"])), options)


def read_drawing(saved: dict[str, Any]) -> Drawing:
    items = [read_item(each) for each in saved["items"] if each["kind"] in KINDS]
    x, y, width, height = (int(length(saved[n])) for n in ("x", "y", "width", "height"))
    left, top = length(saved["left"]), length(saved["top"])
    return Drawing(x, y, width, height, str(saved["background"]), items, left, top)


def pixels_in(png: str) -> int:
    start = base64.b64decode(png[:32])
    if len(start) < 24 or not start.startswith(b"\x89PNG"):
        raise ValueError("an image in it is not a PNG")
    width, height = struct.unpack(">II", start[16:24])
    return int(width * height)


def read_picture(data: bytes) -> Picture:
    """Raises ValueError, TypeError, LookupError or AttributeError if it is damaged."""
    saved = json.loads(data)
    images = {name: str(png) for name, png in saved["images"].items()}
    items = sum(len(drawing["items"]) for drawing in saved["drawings"])
    is_crowded = len(saved["drawings"]) > MOST_DRAWINGS or items > MOST_ITEMS
    if is_crowded or sum(map(pixels_in, images.values())) > MOST_PIXELS:
        raise ValueError("there is too much in it")
    return Picture(
        title=one_line(saved["title"]),
        width=int(length(saved["width"])),
        height=int(length(saved["height"])),
        background=str(saved["background"]),
        drawings=[read_drawing(each) for each in saved["drawings"]],
        images=images,
    )
