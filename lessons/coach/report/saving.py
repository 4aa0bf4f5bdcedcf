"""Save the report's pages and sheets, but never over somebody's work."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coach.classroom.classwork import Classwork
from coach.classroom.downloads import MOODLE
from coach.classroom.file_types import PAGE_START, SHEET_START, start_of
from coach.classroom.room import is_class
from coach.course import Refusal
from coach.report import class_page, feedback_page, moodle, sheet
from coach.report.options import require_safe
from coach.work.saving import make_folder, write
from words import plural


class Targets(NamedTuple):
    """Where to save each form of the report that is wanted."""

    html: Path | None = None
    csv: Path | None = None
    feedback: Path | None = None  # a folder
    worksheet: Path | None = None  # if None, it goes beside Moodle's own
    moodle_zip: Path | None = None


def everything_in(folder: Path) -> Targets:
    return Targets(
        html=folder / "class.html",
        csv=folder / "marks.csv",
        feedback=folder / "feedback",
        worksheet=folder / "moodle-grades.csv",
        moodle_zip=folder / "moodle-feedback.zip",
    )


def require_all_safe(targets: Targets, work: Path, roster: Path | None) -> None:
    """Raise a Refusal if saving must fail, or could lose something."""
    real = [os.path.realpath(path) for path in (roster, *targets) if path]
    if len(set(real)) < len(real):
        raise Refusal("Give the roster and each saved file a different name.")
    for target in filter(None, targets):
        if any(map(is_class, Path(os.path.realpath(target)).parents)):
            raise Refusal(
                "Students can read what is in a class's folder, so save the marks "
                "somewhere else."
            )
    for path, start in [
        (targets.csv, SHEET_START),
        (targets.html, PAGE_START),
        (targets.worksheet, moodle.START),
    ]:
        if path:
            require_safe(path, work, start)
    if targets.moodle_zip:
        require_safe(targets.moodle_zip, work)
    if targets.feedback:
        require_safe(targets.feedback / "feedback.html", work, PAGE_START)


def files_for(work: Classwork, targets: Targets) -> dict[Path, bytes]:
    files = {}
    if targets.html:
        files[targets.html] = class_page.render(work).encode()
    if targets.csv:
        files[targets.csv] = sheet.render(work).encode()
    if work.roster and work.roster.system == MOODLE:
        theirs = work.roster.path
        path = targets.worksheet or theirs.with_name(f"{theirs.stem}-filled.csv")
        files[path] = moodle.Worksheet(work, work.roster).text().encode()
    if targets.moodle_zip and (pages := feedback_page.for_moodle(work)):
        files[targets.moodle_zip] = moodle.zipped(pages)
    return files


def remove_stale(folder: Path, fresh: list[Path]) -> None:
    """Delete the pages of an earlier report, which might be handed back by mistake."""
    for path in folder.glob("* feedback*.html"):
        with suppress(OSError):
            is_fresh = any(path.samefile(each) for each in fresh)
            if not is_fresh and start_of(path).startswith(PAGE_START):
                path.unlink()


def save(work: Classwork, targets: Targets) -> tuple[list[str], list[Refusal]]:
    """Save all that can be saved. Return what to say about it, and about the rest."""
    files = files_for(work, targets)
    pages = {}
    if targets.feedback:
        for name, page in feedback_page.render(work).items():
            pages[targets.feedback / name] = page.encode()
    saved = []
    errors = []
    for path, content in (files | pages).items():
        try:
            if path in pages and path.exists():
                require_safe(path, path.parent, PAGE_START)
            make_folder(path.parent)
            write(path, content)
            saved.append(path)
        except Refusal as refusal:
            errors.append(refusal)
    said = [f"Saved {path}" for path in saved if path in files]
    if targets.moodle_zip and targets.moodle_zip not in files:
        said.append("There is no zip for Moodle, as nobody has a Moodle id.")
    if targets.feedback and (count := len(pages.keys() & saved)):
        remove_stale(targets.feedback, saved)
        said.append(f"Saved {plural(count, 'feedback page')} in {targets.feedback}")
    return said, errors
