"""The class report: mark a folder of handed-in files, and say who is stuck where.

gather.py finds the programs, and owners.py says whose they are, from downloads.py,
roster.py and matching.py. marking.py gives the points, versions.py finds the newest
file, rows.py puts it all together and reteach.py groups the failures. The rest show it.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from coach.report import class_page, feedback_page, moodle, sheet, terminal
from coach.report.downloads import MOODLE
from coach.report.gather import Gathering
from coach.report.options import know_projects, parser_for, require_safe
from coach.report.roster import Roster, read_roster
from coach.report.rows import Report, make_report
from coach.report.wording import PAGE_START, SHEET_START
from coach.source.program import Refusal
from coach.work.saving import CannotSave, make_folder, write
from words import plural


def parsed(words: list[str], command: str) -> argparse.Namespace:
    parser = parser_for(command, "FOLDER")
    for option, kind, purpose in [
        ("--roster", "FILE", "the class: a list of names, or a CSV"),
        ("--html", "FILE", "save the class page"),
        ("--csv", "FILE", "save the marks for Excel"),
        ("--feedback", "FOLDER", "save a page for each student"),
        ("--worksheet", "FILE", "where to save Moodle's worksheet, filled in"),
    ]:
        parser.add_argument(option, type=Path, metavar=kind, help=purpose)
    return parser.parse_args(words)


def prepare(options: argparse.Namespace) -> Roster | None:
    """Read the roster, and refuse what cannot work before any file is checked."""
    if not options.path.exists():
        raise Refusal(f"There is no folder called {options.path}.")
    know_projects(options)
    roster = read_roster(options.roster) if options.roster else None
    if roster and roster.system == MOODLE:
        beside = roster.path.with_name(f"{roster.path.stem}-filled.csv")
        options.worksheet = options.worksheet or beside
    else:
        options.worksheet = None
    targets = [
        (options.csv, SHEET_START),
        (options.html, PAGE_START),
        (options.worksheet, moodle.START),
        (options.feedback and options.feedback / "feedback.html", PAGE_START),
    ]
    given = [options.roster, *(path for path, _ in targets)]
    real = [os.path.realpath(path) for path in given if path]
    if len(set(real)) < len(real):
        raise Refusal("Give the roster and each saved file a different name.")
    for path, start in targets:
        if path:
            require_safe(path, options.path, start)
    return roster


def save(
    report: Report, roster: Roster | None, options: argparse.Namespace
) -> tuple[list[str], list[str]]:
    """Save all that can be saved. Return what to say about it, and about the rest."""
    files: dict[Path, str] = {}
    if roster and options.worksheet:
        files[options.worksheet], notices = moodle.filled(report, roster)
        report.notices.extend(notices)
    for path, render in [
        (options.csv, sheet.render),
        (options.html, class_page.render),
    ]:
        if path:
            files[path] = render(report)
    pages = feedback_page.render(report) if options.feedback else {}
    pages = {options.feedback / name: page for name, page in pages.items()}
    saved, errors = [], []
    for path, content in (files | pages).items():
        try:
            if path in pages and path.exists():
                require_safe(path, options.feedback, PAGE_START)
            make_folder(path.parent)
            write(path, content.encode("utf-8"))
            saved.append(path)
        except Refusal as refusal:
            errors.append(str(refusal))
    said = [f"Saved {path}" for path in saved if path in files]
    if count := len(saved) - len(said):
        said.append(f"Saved {plural(count, 'feedback page')} in {options.feedback}")
    return said, errors


def run(words: list[str], command: str) -> int:
    """Print the report and save its copies. Return the exit status."""
    options = parsed(words, command)
    try:
        roster = prepare(options)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            found = Gathering(options.path, Path(scratch), options.game)
            report = make_report(found, roster, options.up_to, terminal.show_progress)
    except CannotSave as refusal:
        print(refusal, "Save the report in another folder.", file=sys.stderr)
        return 1
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    said, errors = save(report, roster, options)  # first: `head` may cut printing short
    for error in errors:
        print(error, file=sys.stderr)
    print(terminal.render(report), *[""] * bool(said), *said, sep="\n")
    return 0 if report.courses and not errors else 1
