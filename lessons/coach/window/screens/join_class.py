"""The cards that let a student into their class: their name, and their earlier work."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import STUDENTS, joining
from coach.classroom.room.desk import name_in
from coach.classroom.room.permissions import NotPrivate, login
from coach.classroom.room.plan import SHARED_LOGIN
from coach.course import Refusal
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action, Choice
from coach.window.screens.form import Form
from coach.work.folder import choose_folder, file_of, usual_folder
from coach.work.saving import make_folder


class Seat(NamedTuple):
    work: Path  # their folder in the class
    left_behind: list[str]  # the games that only their old folder has


def tell_of_work(shell: Shell, then: Action, notes: list[str]) -> None:
    if notes:
        shell.ask("About your work", notes, ("OK", then))
    else:
        then()


def keep_out(shell: Shell, again: Action, go_on: Action, error: Exception) -> None:
    """Say why they cannot work in a class. They can `go_on` in their own folder."""

    def move_out() -> list[str]:
        """Take what they have in the class to their usual folder, if it can be read."""
        old, shell.folder = shell.folder, usual_folder()
        with suppress(Refusal, OSError):
            make_folder(shell.folder)
            if old.name == login():
                return joining.bring_work(old, shell.folder)
        return []

    def work_alone() -> None:
        if shell.folder.parent.name == STUDENTS:
            shell.disk.do(move_out, partial(tell_of_work, shell, go_on))
        else:
            go_on()

    heading = "You cannot work in this class yet"
    if isinstance(error, NotPrivate):
        heading = "This class is not private"
    words = (
        "Meanwhile you can work on your own, and bring that work to the class later."
    )
    choices: list[Choice] = [("Try again", again), ("Work on my own", work_alone)]
    card = shell.ask(heading, [str(error), words], *choices)
    del card.actions["Escape"]


class Door:
    """Takes the window into a class, and calls `then`. It asks only what it must."""

    def __init__(self, shell: Shell, room: Path, then: Action) -> None:
        self.shell = shell
        self.room = room
        self.then = then
        self.privacy = ""

    def knock(self) -> None:
        def look() -> Seat | None:
            self.privacy = joining.privacy_of(self.room)
            if self.privacy == SHARED_LOGIN or not name_in(
                joining.folder_in(self.room)
            ):
                return None
            return self.join("")

        def answered(seat: Seat | None) -> None:
            if seat:
                self.offer_work(seat)
            else:
                self.ask_name()

        self.shell.disk.do(look, answered, self.refused)

    def refused(self, error: Exception) -> None:
        keep_out(self.shell, self.knock, self.then, error)

    def join(self, name: str) -> Seat:
        work = joining.join(self.room, name)
        return Seat(
            work, joining.left_behind(joining.old_folder(self.shell.folder, work), work)
        )

    def ask_name(self) -> None:
        def submit() -> None:
            form.submit_entry(
                lambda name: self.join(joining.tidy_name(name)), self.offer_work
            )

        label = "Your first name and surname"
        if self.privacy == SHARED_LOGIN:
            label += ", spelled the same each time"
        words = [joining.TEACHER_SEES, joining.WHO_SEES[self.privacy]]
        form = Form(
            self.shell, f"Welcome to {self.room.name}", words, label, ("Start", submit)
        )
        form.buttons[-1].configure(text="Close", command=self.shell.close)

    def offer_work(self, seat: Seat) -> None:
        if not seat.left_behind:
            self.enter(seat.work, bring=False)
            return
        old = joining.old_folder(self.shell.folder, seat.work)
        names = ", ".join(file_of(game, old).name for game in seat.left_behind)
        words = f"{old} has {names}. That folder stays as it is, whichever you choose."
        choices: list[Choice] = [
            ("Bring my work", partial(self.enter, seat.work, bring=True)),
            ("Leave it", partial(self.enter, seat.work, bring=False)),
        ]
        if self.privacy == SHARED_LOGIN:  # it may be anybody's, so Enter leaves it
            choices.reverse()
        card = self.shell.ask("Is this your work?", [words], *choices)
        del card.actions["Escape"]

    def enter(self, work: Path, bring: bool) -> None:
        shell = self.shell

        def job() -> list[str]:
            old = joining.old_folder(shell.folder, work)
            notes = joining.bring_work(old, work) if bring else []
            joining.settle(old, work)
            if self.privacy != SHARED_LOGIN:
                choose_folder(work)
            return notes

        def entered(notes: list[str]) -> None:
            shell.folder = work
            tell_of_work(shell, self.then, notes)

        shell.disk.do(job, entered, self.refused)
