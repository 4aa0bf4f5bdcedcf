"""Build dist/gridcade-classroom.zip: the kit, with this site in its site/ folder."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

KIT = Path(__file__).resolve().parents[2]
FOLDERS = ("games", "lessons", "tests", "docs")
FILES = ("README.md", "CHANGELOG.md", "LICENSE", "mkdocs.yml", "pyproject.toml")


def build(out: Path) -> Path:
    """Write the zip file into the folder `out`, and return its path."""
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch) / "gridcade"
        litter = shutil.ignore_patterns("__pycache__", ".*")
        for name in FOLDERS:
            shutil.copytree(KIT / name, top / name, ignore=litter)
        for name in FILES:
            shutil.copy(KIT / name, top)
        mkdocs = [sys.executable, "-m", "mkdocs", "build", "--strict"]
        subprocess.run([*mkdocs, "--site-dir", str(top / "site")], cwd=KIT, check=True)
        return Path(
            shutil.make_archive(str(out / "gridcade-classroom"), "zip", scratch)
        )


if __name__ == "__main__":
    try:
        print(build(KIT / "dist"))
    except subprocess.CalledProcessError:
        sys.exit(
            "The site did not build, so there is no zip. It needs Python 3.11 or later "
            "and the packages in tests/requirements.txt."
        )
