"""The `report` command: draw a class's marks, and say who is stuck where.

classroom/ works out the marks, and contents.py and wording.py put them into words.
terminal.py, sheet.py, moodle.py, gradescope.py and the two pages each lay those out.
"""

import os
import sys
from argparse import Namespace
from pathlib import Path

from coach.classroom.classwork import Classwork
from coach.classroom.markbook import Choices
from coach.course import Refusal
from coach.report import terminal
from coach.report.options import know_projects, parser_for
from coach.report.saving import Targets, require_all_safe, save
from coach.work.saving import CannotSave


def parsed(words: list[str], command: str) -> Namespace:
    parser = parser_for(command, "FOLDER")
    for option, kind, purpose in [
        ("--roster", "FILE", "the class: a list of names, or a CSV"),
        ("--html", "FILE", "save the class page"),
        ("--csv", "FILE", "save the marks for Excel"),
        ("--feedback", "FOLDER", "save a page for each student"),
        ("--worksheet", "FILE", "where to save Moodle's worksheet, filled in"),
        ("--moodle-zip", "FILE", "save the feedback pages, to upload to Moodle"),
        ("--marks", "FOLDER", "where your own marks and owners.txt are kept"),
    ]:
        parser.add_argument(option, type=Path, metavar=kind, help=purpose)
    parser.add_argument("--names", metavar="COLUMN", help="the roster's, if it asks")
    parser.add_argument("--afresh", action="store_true", help="check every file again")
    return parser.parse_args(words)


def choices_in(options: Namespace) -> Choices:
    return Choices(
        work=os.fspath(options.path),
        roster=os.fspath(options.roster or ""),
        names=tuple(options.names.split(",", 1)) if options.names else (),
        game=options.game,
        up_to=options.up_to,
        marks=os.fspath(options.marks or ""),
    )


def run(words: list[str], command: str) -> int:
    """Print the report and save its copies. Return the exit status."""
    options = parsed(words, command)
    targets = Targets(*(getattr(options, name) for name in Targets._fields))
    try:
        know_projects(options)
        require_all_safe(targets, options.path, options.roster)  # before the long wait
        choices = choices_in(options)
        work = Classwork(choices, terminal.show_progress, afresh=options.afresh)
    except CannotSave as refusal:
        print(refusal, "Save the report in another folder.", file=sys.stderr)
        return 1
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 2
    said, errors = save(work, targets)  # first, as `head` may cut printing short
    for error in errors:
        print(error, file=sys.stderr)
    print(terminal.render(work))
    if said:
        print("", *said, sep="\n")
    return 0 if work.rows and not errors else 1
