"""Make plain `pytest` work in the student's folder."""

from contextlib import suppress
from pathlib import Path

from coach import KIT
from coach.work.saving import CannotSave, write

HEADER = '"""Written by Gridcade, so that `pytest` checks the games in this folder."""'
CONFTEST = """{header}

import sys
from pathlib import Path

import pytest

here, kit = Path(__file__).parent, Path({kit!a})
if not (kit / "lessons" / "learn.py").exists():
    raise pytest.UsageError(
        f"The kit is no longer in {{kit}}. Run its `learn.py check` once, from where "
        "it is now, and pytest will find it again."
    )
sys.path[:] = [str(kit / "lessons"), *(p for p in sys.path if Path(p) != here)]

from coach.pytest_plugin import WorkFolder  # noqa: E402


def pytest_configure(config):
    config.pluginmanager.register(WorkFolder(here))
"""


def set_up_pytest(work: Path) -> None:
    """Write conftest.py, unless it is up to date or is somebody else's."""
    path, text = work / "conftest.py", CONFTEST.format(header=HEADER, kit=str(KIT))
    with suppress(OSError, ValueError, CannotSave):  # the course works without it
        old = path.read_text(encoding="utf-8") if path.exists() else HEADER
        if old.startswith(HEADER) and old != text:
            write(path, text)
            # Release 0.1.0 left a copy of the kit here, with every answer in it.
            (work / "backups" / "checks.zip").unlink(missing_ok=True)
