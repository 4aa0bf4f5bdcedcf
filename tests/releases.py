"""An earlier release of the kit, taken from its commit."""

import io
import subprocess
import zipfile
from pathlib import Path

KIT = Path(__file__).resolve().parents[1]
BASELINE = "578f137"  # 0.2.0


def release(commit):
    """Return a folder, in the home folder, that holds the kit as it was."""
    folder = Path.home() / f"gridcade-{commit}"
    if not folder.exists():
        command = ["git", "archive", "--format=zip", commit]
        packed = subprocess.check_output(command, cwd=KIT)
        zipfile.ZipFile(io.BytesIO(packed)).extractall(folder)
    return folder
