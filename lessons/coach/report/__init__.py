"""The `report` command: draw a class's marks, and say who is stuck where.

classroom/ works out the marks, and contents.py and wording.py put them into words.
terminal.py, sheet.py, moodle.py, gradescope.py and the two pages each lay those out.
"""

import os
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from coach.classroom.downloads import MOODLE
from coach.classroom.file_types import PAGE_START, SHEET_START
from coach.classroom.gather import Gathering
from coach.classroom.roster import Roster
from coach.course import Refusal
from coach.report import class_page, feedback_page, moodle, sheet, terminal
from coach.report.contents import Report
from coach.report.options import know_projects, parser_for, require_safe
from coach.work.saving import CannotSave, make_folder, write
from words import plural


def parsed(words: list[str], command: str) -> Namespace:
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


def prepare(options: Namespace) -> Roster | None:
    """Read the roster, and refuse what cannot work before any file is checked."""
    if not options.path.exists():
        raise Refusal(f"There is no folder called {options.path}.")
    know_projects(options)
    roster = Roster(options.roster) if options.roster else None
    if not roster or roster.system != MOODLE:
        options.worksheet = None
    elif not options.worksheet:
        options.worksheet = roster.path.with_name(f"{roster.path.stem}-filled.csv")
    given = [options.roster, options.csv, options.html, options.worksheet]
    real = [os.path.realpath(path) for path in given if path]
    if len(set(real)) < len(real):
        raise Refusal("Give the roster and each saved file a different name.")
    for path, start in [
        (options.csv, SHEET_START),
        (options.html, PAGE_START),
        (options.worksheet, moodle.START),
    ]:
        if path:
            require_safe(path, options.path, start)
    if options.feedback:
        require_safe(options.feedback / "feedback.html", options.path, PAGE_START)
    return roster


def save(report: Report, options: Namespace) -> tuple[list[str], list[Refusal]]:
    """Save all that can be saved. Return what to say about it, and about the rest."""
    files = {}
    if report.roster and options.worksheet:  # first, as it adds to the notices
        files[options.worksheet] = moodle.filled(report, report.roster)
    if options.csv:
        files[options.csv] = sheet.render(report)
    if options.html:
        files[options.html] = class_page.render(report)
    pages = feedback_page.render(report, options.feedback) if options.feedback else {}
    saved = []
    errors = []
    for path, content in (files | pages).items():
        try:
            if path in pages and path.exists():
                require_safe(path, options.feedback, PAGE_START)
            make_folder(path.parent)
            write(path, content.encode("utf-8"))
            saved.append(path)
        except Refusal as refusal:
            errors.append(refusal)
    said = [f"Saved {path}" for path in saved if path in files]
    if count := len(saved) - len(said):
        said.append(f"Saved {plural(count, 'feedback page')} in {options.feedback}")
    return said, errors


def run(words: list[str], command: str) -> int:
    """Print the report and save its copies. Return the exit status."""
    options = parsed(words, command)
    try:
        roster = prepare(options)
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            found = Gathering(options.path, Path(scratch), options.game)
            report = Report(found, roster, options.up_to, terminal.show_progress)
    except CannotSave as refusal:
        print(refusal, "Save the report in another folder.", file=sys.stderr)
        return 1
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    said, errors = save(report, options)  # first, as `head` may cut printing short
    for error in errors:
        print(error, file=sys.stderr)
    print(terminal.render(report))
    if said:
        print("", *said, sep="\n")
    return 0 if report.rows and not errors else 1
