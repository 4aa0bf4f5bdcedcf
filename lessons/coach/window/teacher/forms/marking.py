"""The questions that come up in marking."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.classroom.classwork import Classwork
from coach.classroom.downloads import MOODLE
from coach.classroom.markbook import Choices, make_private
from coach.classroom.markbook.settled import Answer
from coach.course import Refusal
from coach.report.saving import everything_in, require_all_safe, save
from coach.window.frame.desktop import open_path
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import let_tab_leave
from coach.window.frame.worker import nothing
from coach.window.teacher.forms.fields import FOLDER, Fields, typed_path
from coach.window.teacher.state.seats import MARK


def ask_for_owner(
    shell: Shell, work: Classwork, settle: Callable[[str], object]
) -> None:
    def known(name: str) -> str:
        if not name:
            raise Refusal("Type a name.")
        if not work.owners.knows(name):
            raise Refusal(f"{name} fits nobody on the roster, or more than one.")
        return name

    words = "Type their whole name. For a pair, put “and” between the names."
    form = Fields(shell, "Whose is this?", words, "It is theirs")
    name = form.add_entry("Name", "")
    form.open(lambda: form.submit(partial(known, name.get().strip()), settle))


def ask_what_to_take_back(
    shell: Shell, work: Classwork, take_back: Callable[[Answer], object]
) -> None:
    owners, answers = work.owners, work.settled.answers
    options = {
        answer.key: f"{answer.name}: {owners.label_of(file)}"
        for file, answer in owners.told.items()
    }
    words = "Choose one of your answers to take back. No mark is lost."
    form = Fields(shell, "Undo whose a file is", words, "Take it back")
    latest = [key for key in answers if key in options][-1]
    chosen = form.focus_to = form.add_chooser("You said", options, latest)

    def accept() -> None:
        answer = answers[chosen.value]
        shell.uncover()
        take_back(answer)

    form.open(accept)


def edit_comments(
    shell: Shell, comments: list[str], then: Callable[[list[str]], object]
) -> None:
    words = "One to a line. They are kept for all your classes."
    form = Fields(shell, "Comments to use again", words, "Keep these")
    text = form.focus_to = tk.Text(form.body, wrap="word", width=1, height=9)
    form.look.style_text(text, form.look.colours.field, "control")
    text.configure(padx=form.look.control_px(8), spacing1=form.look.control_px(6))
    text.insert("1.0", "".join(f"{comment}\n" for comment in comments))
    let_tab_leave(text)
    text.grid(columnspan=2, sticky="ew")

    def accept() -> None:
        lines = [" ".join(line.split()) for line in text.get("1.0", "end").splitlines()]
        shell.uncover()
        then(list(filter(None, lines)))

    form.open(accept)


def save_report(work: Classwork, typed: str) -> tuple[Path, list[str]]:
    """Save a report in a new folder. Return that, and the names in it."""
    place = typed_path(typed, "a folder") if typed.strip() else work.folder
    folder = place / f"{work.path.stem} report {time.strftime('%Y-%m-%d %H.%M.%S')}"
    while folder.exists():  # as when two are saved in one second
        folder = folder.with_name(f"{folder.name} again")
    targets = everything_in(folder)
    if not any(each.system == MOODLE for each in work.owners.accounts.values()):
        targets = targets._replace(moodle_zip=None)
    require_all_safe(targets, work.path, work.roster.path if work.roster else None)
    make_private(folder)
    _, errors = save(work, targets)
    if errors:
        raise errors[0]
    return folder, sorted(path.name for path in folder.iterdir())


def ask_where_to_save(shell: Shell, work: Classwork) -> None:
    words = (
        "This saves the class page, the marks as a CSV and a feedback page for each "
        "student. From Moodle, it also saves what you upload there."
    )
    form = Fields(shell, "Save the report", words, "Save")
    place = form.add_entry("Save in", "", FOLDER)
    form.add_note("If left empty, in your own gridcade-marks folder.")

    def show(saved: tuple[Path, list[str]]) -> None:
        folder, names = saved
        shell.ask(
            "The report is saved",
            [f"In {folder}:", ", ".join(names)],
            ("Open report", partial(open_path, folder / "class.html")),
            ("Open its folder", partial(open_path, folder)),
            ("Close", nothing),
        )

    form.open(lambda: form.submit(partial(save_report, work, place.get()), show))


def ask_to_begin_again(shell: Shell, choices: Choices, work: Classwork) -> None:
    def put_away() -> None:
        folder, _ = save_report(work, "")
        if work.marks.path.exists():
            work.marks.path.rename(folder / work.marks.path.name)

    words = (
        "This saves a report in your own folder, and puts the levels and comments so "
        "far with it. Everybody is then unmarked. Students keep what you have returned."
    )
    form = Fields(shell, "Begin new marks", words, "Begin")
    form.open(lambda: form.submit(put_away, lambda _: shell.open_class(choices, MARK)))
