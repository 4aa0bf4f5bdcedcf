"""What the workspace does for a class: leave word for the teacher, and offer more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.verdict.challenges import Challenge
from coach.verdict.results import Picture
from coach.window.editor.open_file import OpenFile
from coach.window.frame.widgets import CANCEL, Action, Choice
from coach.window.frame.worker import nothing
from coach.window.workspace.file_commands import FileCommands
from coach.window.workspace.state import WorkState
from coach.work.facts import latest
from coach.work.facts.latest import Latest
from words import plural


class Witness:
    """Saves what the student sees, each time that it changes."""

    def __init__(self, file: OpenFile) -> None:
        self.file = file
        self.saved: dict[Path, Latest | Picture] = {}

    def saw_verdict(self, work: WorkState) -> None:
        seen = latest.latest_of(work.program, work.verdict, work.task)
        self.save(latest.latest_file(self.file.path), seen)

    def saw_picture(self, picture: Picture | None) -> None:
        if picture:
            self.save(latest.picture_file(self.file.path), picture)

    def save(self, path: Path, value: Latest | Picture) -> None:
        def job() -> None:
            if self.saved.get(path) != value and self.file.document.has_folder():
                latest.save(path, value)
                self.saved[path] = value

        self.file.shell.disk.do(job, failed=nothing)


def offer_more(
    work: WorkState,
    commands: FileCommands,
    practise: Action,
    pick: Callable[[Challenge], object],
) -> None:
    """Offer all that there is to do once today's lesson and its challenges are done."""
    choices: list[Choice] = [
        ("Practise", practise),
        ("Remix…", commands.remix),
        ("Projects", commands.open_projects),
    ]
    words = ["Practise with three more questions, make a remix, or begin a project."]
    if left := work.card.to_do:
        choices.insert(0, ("Challenges", partial(pick, left[0])))
        words.append(f"You also have {plural(len(left), 'challenge')} left.")
    if work.has_next:
        words.append("Next lesson still works, if your teacher says to go on.")
    commands.shell.ask("That is all for today", words, *choices, CANCEL)
