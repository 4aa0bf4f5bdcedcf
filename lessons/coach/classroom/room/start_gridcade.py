#!/usr/bin/env python3
"""Open this file to work in your class. In IDLE or Thonny, press F5.

It runs Gridcade from a copy on this computer, so your window carries on if the class's
drive drops out. In a terminal, any command of learn.py may follow its name.
"""

import hashlib
import importlib
import io
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

CLASS = Path(__file__).absolute().parent


def unpacked(packed: bytes, home: Path) -> Path:
    """Return the folder in `home` that has this kit, which is made on first use."""
    kit = home / f"kit-{hashlib.sha256(packed).hexdigest()[:12]}"
    if not kit.is_dir():
        draft = home / f"unpacking-{os.urandom(4).hex()}"
        try:
            zipfile.ZipFile(io.BytesIO(packed)).extractall(draft)
            draft.rename(kit)
        except OSError:
            shutil.rmtree(draft, ignore_errors=True)
            if not kit.is_dir():  # or else another window has just unpacked it
                raise
    return kit


def main() -> None:
    try:
        packed = (CLASS / ".kit").read_bytes()
    except OSError:
        sys.exit("Open this file where it is, in your class's folder, and not a copy.")
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME"
    caches = os.environ.get(variable) or os.path.expanduser("~/.cache")
    try:
        kit = unpacked(packed, Path(caches, "gridcade"))
    except OSError:  # the home folder is read-only
        kit = unpacked(packed, Path(tempfile.mkdtemp(prefix="gridcade-")))
    sys.path.insert(0, str(kit / "lessons"))
    if not sys.argv[1:]:
        os.chdir(kit)  # a working folder on a drive that has gone would stop checks
        importlib.import_module("coach.window").main(CLASS)
    elif status := importlib.import_module("learn").main(CLASS):
        sys.exit(status)


if __name__ == "__main__":
    main()
