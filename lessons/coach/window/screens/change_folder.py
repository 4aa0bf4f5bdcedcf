"""Pick another work folder, and take the work there if the student wants it."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import START, is_class
from coach.classroom.room.joining import require_private
from coach.course import Refusal
from coach.window.editor.document import Document, State
from coach.window.frame.shell import Card, Shell
from coach.window.frame.widgets import CANCEL, Action, Choice
from coach.window.frame.worker import nothing
from coach.window.screens.form import ask_for_folder
from coach.work.copying import copy_work
from coach.work.folder import choose_folder, file_of, started
from coach.work.projects import recall
from coach.work.pytest_setup import set_up_pytest
from coach.work.saving import require_folder, require_writable


class Survey(NamedTuple):
    """How things stand between the old folder and the new."""

    new: Path
    lacking: list[str]  # the old folder's games that the new one does not have
    unsaved: dict[Document, str]  # text in the window that the old folder lacks
    is_strange: bool  # the new one holds work, which may be somebody else's


def survey(shell: Shell, texts: dict[Document, str], new: Path) -> Survey:
    old = shell.folder
    if new == old and shell.had_folder:
        require_folder(new)  # the card suggests it, so Enter alone would make it again
    if is_class(new):
        raise Refusal(f"That is a class. To work in it, open its file {START}.")
    require_private(new)
    require_writable(new)
    unsaved = {}
    for document, text in texts.items():
        if document.sync(text).state not in (State.SAVED, State.THEIRS):
            unsaved[document] = text
    lacking = []
    if all(document.has_folder() for document in texts):
        for game in started(everything=True, work=old):
            if not file_of(game, new).exists():
                lacking.append(file_of(game, new).name)
    is_own = any(document.is_at_home_in(new) for document in texts)
    holds_work = bool(started(everything=True, work=new))
    return Survey(new, lacking, unsaved, holds_work and not is_own)


def take_typing(document: Document, text: str, new: Path) -> None:
    """Put an open file's text in its namesake in another folder."""
    is_own = document.is_at_home_in(new)
    there = Document(new / document.path.name)
    if is_own and text == document.base and there.path.exists():
        return  # nothing was typed, and the file may have moved on since
    there.replace_with(text)
    if is_own:  # or else her own folder, when it comes back, has yet to get it
        document.forget_rescue()


def change_folder(
    shell: Shell, then: Action, texts: dict[Document, str] | None = None
) -> None:
    """Ask for a folder and move the window there. `texts` are what it has open."""

    def offer(found: Survey) -> None:
        take_it: Action = partial(move, found, take=True)
        leave: Choice = "Leave it", partial(move, found, take=False)
        if found.lacking:
            names = ", ".join(found.lacking)
            words = f"{found.new} does not have your {names}. "
            words += "The old folder stays as it is."
            choices = [("Copy my work", take_it), leave]
        elif found.unsaved and found.is_strange:
            names = ", ".join(document.path.name for document in found.unsaved)
            words = f"{found.new} has work in it already. If it is yours, you can put "
            words += f"the {names} from this window there."
            choices = [leave, ("Take it along", take_it)]  # so Enter does no harm
        else:
            take_it()
            return
        paragraphs = [words]
        for document, text in found.unsaved.items():
            if text != document.base and not document.rescued:
                name = document.path.name
                paragraphs.append(f"If you leave it, your changes to {name} are lost.")
        shell.ask("Take your work with you?", paragraphs, *choices, CANCEL)

    def move(found: Survey, take: bool) -> None:
        old = shell.folder
        new = found.new

        def job() -> bool:
            if take and found.lacking:
                copy_work(old, new)
            if take:
                for document, text in found.unsaved.items():
                    take_typing(document, text, new)
            if started(work=new):
                set_up_pytest(new)
            with suppress(OSError):
                recall(new)
            return choose_folder(new)

        def moved(remembered: bool) -> None:
            shell.folder = new
            shell.had_folder = True
            shell.name = ""  # it may be somebody else's turn
            if remembered:
                then()
            else:
                words = (
                    f"This computer cannot remember {new}, so pick it again next time."
                )
                shell.ask("You are working in the new folder", [words], ("OK", then))

        shell.cover(Card(shell, "Changing folder…", [], [("Wait", nothing)]))
        shell.disk.do(job, moved)

    words = (
        "Your games are saved here. If your school wipes this computer, pick a folder "
        "on your own drive or a memory stick."
    )
    look = partial(survey, shell, texts or {})
    form = ask_for_folder(shell, "Your work folder", words, look, offer)
    form.suggest(str(shell.folder))
