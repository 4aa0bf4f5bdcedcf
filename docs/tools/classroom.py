"""Build the two zips in dist/: python docs/tools/classroom.py

Each holds the kit, with this site in its site/ folder. The students' has a README of
its own, and no teachers' pages or code, or developers' tests. If this Python has no
MkDocs, that is fetched into a temporary folder, so nothing on the computer changes.
"""

import importlib.metadata
import importlib.util
import os
import subprocess
import sys
import tempfile
import venv
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "lessons"))

import students  # noqa: E402
from coach import KIT  # noqa: E402

FOLDERS = ("games", "lessons", "tests", "docs")
FILES = ("README.md", "CHANGELOG.md", "LICENSE", "mkdocs.yml", "pyproject.toml")
# What builds the site is left out of the students' zip once it has done so.
BUILDERS = ("docs/tools/", "mkdocs.yml", "lessons/sync.py")


def kit_files() -> list[str]:
    paths = [p.relative_to(KIT) for name in FOLDERS for p in (KIT / name).rglob("*")]
    return [*FILES] + [
        path.as_posix()
        for path in paths
        if (KIT / path).is_file()
        and not any(part.startswith((".", "__pycache__")) for part in path.parts)
    ]


def is_installed(requirement: str) -> bool:
    name, _, version = requirement.partition("==")
    try:
        return importlib.metadata.version(name) == version
    except importlib.metadata.PackageNotFoundError:
        return False


def python_with_mkdocs(folder: Path) -> str:
    """Return this Python if it has the right MkDocs, or else a new one in `folder`."""
    lines = (KIT / "tests" / "requirements.txt").read_text("utf-8").splitlines()
    wanted = [line.partition(";")[0] for line in lines if line.startswith("mkdocs")]
    if all(map(is_installed, wanted)):
        return sys.executable
    if sys.version_info < (3, 11):
        sys.exit("Building the site needs Python 3.11 or later.")
    if not importlib.util.find_spec("ensurepip"):
        sys.exit("This Python cannot make a venv: sudo apt install python3-venv")
    print("Fetching MkDocs, which builds the site...", flush=True)
    venv.create(folder, symlinks=os.name != "nt", with_pip=True)
    python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([python, *install, *wanted]):
        sys.exit("MkDocs could not be fetched. Building the zips needs the internet.")
    return python


def pack(
    files: dict[str, bytes], python: str, archive: Path, leave: tuple[str, ...]
) -> None:
    """Write out these files of the kit, build a site from them alone, and zip both."""
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        for name, content in files.items():
            (top / name).parent.mkdir(parents=True, exist_ok=True)
            (top / name).write_bytes(content)
        built = subprocess.run(
            [python, "-B", "-m", "mkdocs", "build", "--strict"],
            cwd=top,
            env=os.environ | {"NO_MKDOCS_2_WARNING": "1"},
            capture_output=True,
        )
        if built.returncode:
            why = built.stderr.decode(errors="replace").replace(scratch, str(KIT))
            sys.exit(f"{why}\nThe site did not build, so there is no {archive.name}.")
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as out:
            for path in sorted(top.rglob("*")):
                name = path.relative_to(top).as_posix()
                if path.is_file() and not name.startswith(leave):
                    out.write(path, f"gridcade/{name}")


def build(out: Path) -> tuple[Path, Path]:
    """Write the classroom zip and the students' zip in `out`, and return them."""
    whole, theirs = out / "gridcade-classroom.zip", out / "gridcade-students.zip"
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as tools:
        python = python_with_mkdocs(Path(tools))
        files = {name: (KIT / name).read_bytes() for name in kit_files()}
        pack(files, python, whole, leave=())
        pack(students.edition(files), python, theirs, leave=BUILDERS)
    return whole, theirs


if __name__ == "__main__":
    try:
        print(*build(KIT / "dist"), sep="\n")
    except OSError as error:
        sys.exit(f"The zips could not be saved in {KIT / 'dist'}: {error}")
