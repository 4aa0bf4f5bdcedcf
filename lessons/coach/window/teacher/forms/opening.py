"""Ask what to open, with which roster, and what counts."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from coach.classroom import markbook
from coach.classroom.markbook import Choices
from coach.classroom.roster import Roster, WhichColumn
from coach.course import PROJECTS, Refusal
from coach.window.frame.shell import Shell
from coach.window.teacher.forms.fields import FOLDER, Fields, course_names, typed_path
from coach.window.teacher.state.seats import MARK, PICTURES
from coach.work.facts.latest import one_line
from coach.work.projects import recall

WORK = (
    "A class, home drives, a folder of handed-in files, or a zip as you downloaded it."
)
ROSTER = "If you like: a list of names, a CSV, or Moodle's grading worksheet."
MOST_COLUMNS = 15


def choices_for(typed: str) -> Choices:
    """Return a folder or zip, with the roster and the rest that it last had."""
    path = typed_path(typed, "a folder or zip")
    if not path.exists():
        raise Refusal(f"There is no {path}.")
    known = (each for each in markbook.recent() if each.work == str(path))
    return next(known, Choices(str(path)))


def ask_what_to_open(shell: Shell, heading: str = "Open", view: str = "") -> None:
    form = Fields(shell, heading, WORK, "Open")
    work = form.add_entry("Work", "", FOLDER, "Zip…")
    show = partial(shell.open_class, view=view)
    form.open(lambda: form.submit(partial(choices_for, work.get()), show))


def ask_for_games(shell: Shell) -> None:
    ask_what_to_open(shell, "A class's games", PICTURES)


def ask_what_to_mark(shell: Shell, choices: Choices | None = None) -> None:
    """Begin from `choices`, or else from the last that were used."""

    def look() -> Choices:
        recall(None)
        return choices or next(iter(markbook.recent()), Choices())

    shell.disk.do(look, partial(show_what_to_mark, shell, choices is not None))


def show_what_to_mark(shell: Shell, is_open: bool, last: Choices) -> None:
    form = Fields(shell, "Class report", WORK, "Mark")
    work = form.add_entry("Work", last.work, FOLDER, "Zip…")
    roster = form.add_entry("Roster", last.roster, "File…")
    form.add_note(ROSTER)
    if is_open:
        form.focus_to = roster
        roster.select_range(0, "end")
        work.select_clear()
    games = {"": "Any course"} | course_names()
    games |= {name: f"Project: {name}" for name in PROJECTS}
    game, up_to = form.add_lesson("What counts", games, last.game, last.up_to, "Up to")
    form.add_note("A bonus lesson earns extra points, unless you count up to it.")

    def read(typed_work: str, typed_roster: str, choices: Choices) -> Choices:
        choices = choices._replace(work=choices_for(typed_work).work)
        if typed_roster.strip():
            path = typed_path(typed_roster, "the roster")
            names = last.names if str(path) == last.roster else ()
            choices = choices._replace(roster=str(path), names=names)
            with suppress(WhichColumn):  # which is asked once the screen is open
                Roster(path, names)
        return choices

    def accept() -> None:
        choices = Choices(game=game.value, up_to=int(up_to.value))
        job = partial(read, work.get(), roster.get(), choices)
        form.submit(job, partial(shell.open_class, view=MARK))

    form.open(accept)


def ask_which_column(shell: Shell, choices: Choices, lines: list[list[str]]) -> None:
    first = max(lines, key=lambda line: len(list(filter(None, line))))  # not a title
    below = lines[lines.index(first) + 1 :]
    columns = {}
    for index, cell in enumerate(first[:MOST_COLUMNS]):
        cells = [cell, *(line[index] for line in below[:2] if index < len(line))]
        columns[str(index + 1)] = one_line(", ".join(cells), 60)
    words = "Its headings are not ones that Gridcade knows."
    form = Fields(shell, "Where are the roster's names?", words, "Use these")
    given = form.add_chooser("Name, or forename", columns, "1")
    family = form.add_chooser("Surname", {"": "In the same column"} | columns, "")
    top = form.add_chooser(
        "The first line", {"headings": "Has headings", "": "Is a student"}, "headings"
    )

    def read(numbers: list[str], has_headings: bool) -> Choices:
        names = numbers
        if has_headings:
            names = [first[int(number) - 1] for number in numbers]
        try:
            Roster(Path(choices.roster), names)
        except WhichColumn:
            raise Refusal(
                "No names can be read from there. Try other columns."
            ) from None
        return choices._replace(names=tuple(names))

    def accept() -> None:
        numbers = list(dict.fromkeys(filter(None, [given.value, family.value])))
        job = partial(read, numbers, bool(top.value))
        form.submit(job, partial(shell.open_class, view=MARK))

    form.focus_to = given
    form.open(accept)
