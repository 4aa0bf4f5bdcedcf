"""Set up the test tools and run the tests: python tests/run.py [PYTEST OPTIONS]

The tools go in a virtual environment, so nothing else on the computer changes.
"""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

KIT = Path(__file__).resolve().parents[1]
REQUIREMENTS = KIT / "tests" / "requirements.txt"


def prepare(folder: Path) -> Path:
    """Return the Python of a virtual environment that has the tools in it."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = REQUIREMENTS.read_text(encoding="utf-8")
    receipt = folder / "installed.txt"
    if python.exists() and receipt.exists() and receipt.read_text("utf-8") == wanted:
        return python
    print(f"Installing the test tools in {folder}", flush=True)
    if not python.exists():
        if not importlib.util.find_spec("ensurepip"):
            sys.exit("This Python cannot make a venv: sudo apt install python3-venv")
        venv.create(folder, symlinks=os.name != "nt", with_pip=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([str(python), *install, "-r", str(REQUIREMENTS)]):
        sys.exit(
            "The test tools could not be installed; that needs the internet once.\n"
            "To check a lesson with nothing installed: python lessons/learn.py check"
        )
    receipt.write_text(wanted, encoding="utf-8")
    return python


def main(options: list[str]) -> int:
    writable = os.access(KIT, os.W_OK)
    python = prepare(KIT / ".venv" if writable else Path.home() / ".gridcade-venv")
    if not writable:
        options = ["-p", "no:cacheprovider", *options]
    # Paths in the options are the user's own, so pytest runs where they are.
    folder = None if any(Path(o.split("::")[0]).exists() for o in options) else KIT
    return subprocess.call([str(python), "-m", "pytest", *options], cwd=folder)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
