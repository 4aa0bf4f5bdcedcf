"""An editor on a real file: it saves by itself, and says so when it cannot."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coach.source.program import Program, Refusal
from coach.window.editor.document import Document, Report, State
from coach.window.editor.editor import Editor
from coach.window.editor.find_bar import FindBar
from coach.window.editor.go_to import GoTo
from coach.window.editor.pastes import Pastes
from coach.window.editor.suggestions import Suggestions
from coach.window.frame.progress import NOW
from coach.window.frame.shell import Shell
from coach.window.frame.shortcuts import ALT, CTRL
from coach.window.frame.widgets import Action, Choice, Notice, pop_up
from coach.window.frame.worker import Answer, later, nothing
from coach.work import history, rescue

EVERY = 300  # milliseconds between looks at the file
PATIENCE = 4000  # milliseconds that closing waits for a drive
CLOSED = "closed"  # why a version was kept
EDITS = [
    ("Undo", f"{CTRL}+Z", "<<Undo>>"),
    ("Redo", f"{CTRL}+Y", "<<Redo>>"),
    ("Cut", f"{CTRL}+X", "<<Cut>>"),
    ("Copy", f"{CTRL}+C", "<<Copy>>"),
    ("Paste", f"{CTRL}+V", "<<Paste>>"),
    ("Duplicate the line", f"{CTRL}+D", "<<Duplicate>>"),
    ("Move the line up", f"{ALT}+Up", "<<MoveUp>>"),
    ("Move the line down", f"{ALT}+Down", "<<MoveDown>>"),
]


class OpenFile(ttk.Frame):
    """It sends <<Typed>>, <<Replaced>> when the text has come from the file,
    <<Synced>> after each look at the file, and <<Saved>> when that has changed it.
    """

    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        document: Document,
        text: str,
        remedies: list[Choice],  # for a file that cannot be saved
    ) -> None:
        super().__init__(parent)
        self.shell = shell
        self.document = document
        self.remedies = remedies
        self.path = document.path
        self.state_on_disk = State.SAVED
        self.syncing = self.locked = False
        self.copies: list[rescue.Copy] = []  # rescued, and waiting to be offered
        self.notice = Notice(self, shell.look, row=0)
        self.editor = Editor(self, shell.look, self.typed, self.path.suffix == ".py")
        self.pastes = Pastes(self.editor, document)
        self.editor.show(text)
        self.editor.text.bind("<<ContextMenu>>", self.context_menu)
        self.editor.grid(row=1, sticky="nsew")
        self.find_bar = FindBar(self.editor)
        self.go_to = GoTo(self.editor)
        if self.editor.python:
            self.suggestions = Suggestions(self.editor)
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        later(self, EVERY, self.tick)
        self.look_for_rescue()

    @property
    def program(self) -> Program:
        """The program as it stands on screen."""
        return self.document.program(self.editor.source)

    @property
    def status(self) -> str:
        if self.state_on_disk is not State.SAVED:
            return "Not saved"
        return "Saved" if self.editor.source == self.document.base else ""

    def typed(self, before: str, after: str) -> None:
        self.document.erasures.edited(before, after)
        if self.editor.python:
            self.pastes.edited(before, after)
        self.event_generate("<<Typed>>")

    def show_from_file(self, text: str) -> None:
        self.editor.replace(text)
        self.explain(Report(State.SAVED))
        self.event_generate("<<Replaced>>")

    def context_menu(self, event: "tk.Event[tk.Text]") -> None:
        send = event.widget.event_generate
        items = [(label, keys, partial(send, edit)) for label, keys, edit in EDITS]
        pop_up(self, self.shell.look, items, (event.x_root, event.y_root))

    def tick(self) -> None:
        later(self, EVERY, self.tick)
        self.sync()

    def sync(self) -> None:
        def synced(report: Report) -> None:
            self.syncing = False
            if report.state is State.THEIRS:
                # If they have typed since, the next look finds that both have changed.
                if text == self.editor.source and not self.locked:
                    self.shell.disk.do(partial(self.document.agree, report.on_disk))
                    self.show_from_file(report.on_disk or "")
            elif report.state is not State.CHANGING:
                self.explain(report)
            if report.state is State.SAVED and is_new:
                self.event_generate("<<Saved>>")

        def failed(error: Exception) -> None:
            synced(Report(State.UNSAVED, why=f"It cannot be saved: {error}"))

        if not (self.syncing or self.locked):
            self.syncing = True
            text = self.editor.source
            is_new = text != self.document.base
            job = partial(self.document.sync, text)
            self.shell.disk.do(job, synced, failed, owner=self)

    def explain(self, report: Report) -> None:
        """Ask about any trouble with the file, or else about any rescued work."""
        self.state_on_disk = report.state
        name = self.path.name
        show = self.notice.show
        spare = (
            " A rescue copy of your typing is on this computer."
            if report.rescued
            else ""
        )
        if report.state is State.BOTH:
            show(
                f"{name} was saved by another program while you were typing here. "
                "Both versions are in History. Which do you want to work on?",
                ("This one", lambda: self.give_way(self.document.rival)),
                ("The other", lambda: self.give_way(self.editor.source)),
            )
        elif report.state is State.FILE_GONE:
            bring_back = "Bring it back", partial(self.give_way, None)
            show(f"Your file, {name}, has gone from its folder.{spare}", bring_back)
        elif report.state is State.FOLDER_GONE:
            words = (
                "Your work folder has gone. Plug the drive back in, or pick another."
            )
            show(words + spare, *self.remedies)
        elif report.state is State.UNSAVED:
            show(report.why + spare, *self.remedies)
        elif self.copies:
            self.offer_rescue(self.copies[0])
        else:
            show()
        self.event_generate("<<Synced>>")

    def give_way(self, loser: str | None) -> None:
        self.shell.disk.do(partial(self.document.agree, loser))
        self.sync()
        self.editor.text.focus_set()

    def look_for_rescue(self) -> None:
        """What is found is offered after the next look at the file."""
        self.copies = []
        self.notice.show()
        job = self.document.rescue_copies
        self.shell.disk.do(job, self.copies.extend, nothing, owner=self)

    def offer_rescue(self, copy: rescue.Copy) -> None:
        def settle(job: Callable[[], None]) -> None:
            self.change(job, lambda _: self.look_for_rescue())

        when = time.strftime("%d %b at %H:%M", time.localtime(copy.time))
        use = partial(self.document.settle, copy, use=True)
        if copy.is_sure:
            words = (
                f"Your work of {when} could not be saved then, but it was rescued. "
                "Whichever you pick, the other goes in History."
            )
            label = "Keep this"
            decline = partial(self.document.settle, copy, use=False)
        else:
            words = (
                f"Somebody's work of {when} could not be saved in {self.path}, but it "
                "was rescued. Use it only if that was you. History keeps this one."
            )
            label = "Not mine"
            decline = partial(rescue.disown, copy, self.path.parent)
        self.notice.show(
            words,
            ("Use rescued work", partial(settle, use)),
            (label, partial(settle, decline)),
            state=NOW,
        )

    def change(
        self,
        job: Callable[[], Answer],
        then: Callable[[Answer], object] = nothing,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Save, let `job` rewrite the file, and show the result. Typing waits."""
        text = self.editor.source

        def work() -> tuple[Answer, str]:
            report = self.document.sync(text)
            self.document.require_folder()
            if report.state is not State.SAVED:
                why = report.why or "See the message above your code."
                raise Refusal(f"{self.path.name} must be saved first. {why}")
            return job(), self.document.open()

        def finish(outcome: tuple[Answer, str]) -> None:
            answer, new_text = outcome
            self.lock(False)
            self.show_from_file(new_text)
            then(answer)

        def fail(error: Exception) -> None:
            self.lock(False)
            (failed or self.shell.failed)(error)

        if not self.locked:
            self.lock(True)
            self.shell.disk.do(work, finish, fail, owner=self)

    def bring_back(self, version: history.Version) -> None:
        self.change(partial(history.bring_back, self.path, version.number))

    def lock(self, locked: bool) -> None:
        self.locked = locked
        self.editor.text.configure(state="disabled" if locked else "normal")

    def leave(self, then: Action) -> None:
        """Save for the last time and call `then`, or ask first if that fails."""
        if self.locked:  # the file is being rewritten, which takes a moment
            later(self, 50, partial(self.leave, then))
            return
        text = self.editor.source
        document = self.document
        is_waiting = True  # for the drive's answer, or for patience to run out

        def save() -> Report:
            report = document.sync(text)
            if report.state is State.SAVED and text:
                document.keep(text, CLOSED)
            return report

        def no_answer(_: object = None) -> None:
            if not is_waiting:
                return
            copy = rescue.save(self.path, document.mark, text, document.rescue_name)
            finish(
                Report(State.UNSAVED, why="The drive does not answer.", rescued=copy)
            )

        def finish(report: Report) -> None:
            nonlocal is_waiting
            if not is_waiting:
                return
            is_waiting = False
            self.lock(False)
            if report.state in (State.SAVED, State.THEIRS) or text == document.base:
                then()
                return
            fate = "If you leave now, your latest changes are lost."
            if report.rescued:
                fate = (
                    f"A rescue copy is at {report.rescued}, and is offered next time, "
                    "unless this computer is wiped."
                )
            self.shell.ask(
                f"{self.path.name} is not saved",
                [f"{report.why} {fate}".strip()],
                *self.remedies,
                ("Leave anyway", then),
                ("Stay", nothing),
            )

        self.lock(True)
        later(self, PATIENCE, no_answer)
        self.shell.disk.do(save, finish, no_answer, owner=self)
