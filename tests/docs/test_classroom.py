"""The classroom zip, and the build that goes into it."""

import shutil
import subprocess
import sys

from place import courses


def test_the_zip_is_one_folder_with_the_kit_and_every_lesson(classroom, site):
    assert [path.name for path in classroom.iterdir()] == ["gridcade"]
    assert not list(classroom.rglob("__pycache__"))
    assert not (site / "tools").exists()
    for course in courses().values():
        for lesson in course:
            assert (site / f"{lesson.page}.html").exists()
    script = site.parent / "games" / "tetris.py"
    played = subprocess.run(
        [sys.executable, "-B", script, "--moves", "drop"], capture_output=True
    )
    assert b"status: playing" in played.stdout


def test_a_bad_page_stops_the_build(site, tmp_path):
    kit = shutil.copytree(site.parent, tmp_path / "kit")
    (kit / "docs" / "errors.md").write_text("{{ nonsense }}")
    built = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=kit, capture_output=True
    )
    assert built.returncode != 0
    assert b"docs/errors.md: ValueError: the macros are" in built.stderr
