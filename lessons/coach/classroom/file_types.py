"""What a file or folder is, by its name and how it starts."""

import os
import re
from pathlib import Path

from coach.work.pytest_setup import HEADER

PYTHON = re.compile(r"(\.pyw?)+( ?\(\d+\))?(\.txt|\.bak|\.old|\.orig|~)?$", re.I)
BACKUP = re.compile(r"(\.bak|\.old|\.orig|~)$", re.I)
CLUTTER = re.compile(
    r"\..*|__MACOSX|__pycache__|venv|site-packages|Thumbs\.db|desktop\.ini"
    r"|gridcade-marks",
    re.I,
)
# What only the kit, of this release or the last, puts in a work folder's backups.
KIT_MADE = ("hand-in-code.txt", "checks.zip", "*/history.jsonl", "*/latest.py")
# How a report's pages and its sheet begin, by which an earlier one is known.
PAGE_START = "<!doctype html>\n<!-- Gridcade class report -->"
SHEET_START = '"Student","Game","Lesson"'


def start_of(path: Path) -> str:
    if not os.path.isfile(path):
        return ""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(1000)


def is_work_folder(folder: Path) -> bool:
    made = (any(folder.glob(f"backups/{name}")) for name in KIT_MADE)
    return any(made) or start_of(folder / "conftest.py").startswith(HEADER)


def is_clutter(name: str) -> bool:
    """Return True for what systems leave behind. A hidden program is still work."""
    is_work = PYTHON.search(name) and not name.startswith("._")
    return bool(CLUTTER.fullmatch(name)) and not is_work
