"""An editor on a real file: it saves by itself, and says so when it cannot."""

import time
import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TypeVar

from coach.source.program import Refusal
from coach.window.editor.document import Document, Report, State
from coach.window.editor.editor import Editor
from coach.window.editor.find_bar import FindBar
from coach.window.frame.shell import Shell
from coach.window.frame.shortcuts import CTRL
from coach.window.frame.widgets import NOW, Action, Choice, Notice, pop_up
from coach.window.frame.worker import while_alive
from coach.work import history, rescue

Answer = TypeVar("Answer")
EVERY = 300  # milliseconds between looks at the file
PATIENCE = 4000  # milliseconds that closing waits for a drive
CLOSED = "closed"  # why a version was kept


class OpenFile(ttk.Frame):
    """It sends <<Typed>>, <<Replaced>> when the text has come from the file, and
    <<Synced>> when `report` has changed.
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
        self.shell, self.document, self.remedies = shell, document, remedies
        self.path = document.path
        self.report = Report(State.SAVED, text)
        self.syncing = self.locked = False
        self.before_edit = text
        look = shell.look
        self.trouble, self.offer = Notice(self, look), Notice(self, look)
        self.editor = Editor(self, look, self.typed, python=self.path.suffix == ".py")
        self.editor.show(text)
        self.editor.text.bind("<<ContextMenu>>", self.context_menu)
        self.find_bar = FindBar(self.editor)
        for row, part in enumerate((self.trouble, self.offer, self.editor)):
            part.grid(row=row, sticky="nsew")
        self.trouble.grid_remove()
        self.offer.grid_remove()
        self.rowconfigure(2, weight=1)
        self.columnconfigure(0, weight=1)
        self.timer = self.after(EVERY, self.tick)
        self.look_for_rescue()

    def typed(self) -> None:
        text = self.editor.source
        self.document.erasures.edited(self.before_edit, text)
        self.before_edit = text
        self.event_generate("<<Typed>>")

    def show_from_file(self, text: str) -> None:
        self.editor.replace(text)
        self.before_edit = text
        self.event_generate("<<Replaced>>")

    def context_menu(self, event: "tk.Event[tk.Text]") -> None:
        send = event.widget.event_generate
        edits = {"Undo": "Z", "Redo": "Y", "Cut": "X", "Copy": "C", "Paste": "V"}
        items = [
            (name, f"{CTRL}+{key}", partial(send, f"<<{name}>>"))
            for name, key in edits.items()
        ]
        pop_up(self, self.shell.look, event.x_root, event.y_root, items)

    def tick(self) -> None:
        self.timer = self.after(EVERY, self.tick)
        self.sync()

    def sync(self) -> None:
        if not (self.syncing or self.locked):
            self.syncing, text = True, self.editor.source
            job = partial(self.document.sync, text)
            synced = partial(self.synced, text)
            self.shell.disk.do(job, synced, self.sync_failed, owner=self)

    def sync_failed(self, error: Exception) -> None:
        self.synced("", Report(State.UNSAVED, why=f"It cannot be saved: {error}"))

    def synced(self, text: str, report: Report) -> None:
        self.syncing = False
        if report.state is State.CHANGING:
            return
        if report.state is State.THEIRS:
            if text != self.editor.source or self.locked:
                return  # typed in since, so the next look finds that both have changed
            self.shell.disk.do(partial(self.document.agree, report.on_disk))
            self.show_from_file(report.on_disk or "")
            report = Report(State.SAVED, report.on_disk)
        if report != self.report:
            self.report = report
            self.explain(report)
            self.event_generate("<<Synced>>")

    def explain(self, report: Report) -> None:
        name, show = self.path.name, self.trouble.show
        spare = " A rescue copy of your typing is on this computer." * bool(
            report.rescued
        )
        if report.state is State.BOTH:
            show(
                f"{name} was saved by another program while you were typing here. "
                "Both versions are in History. Which do you want to work on?",
                ("This one", lambda: self.give_way(self.report.on_disk)),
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
        else:
            show()

    def give_way(self, loser: str | None) -> None:
        self.shell.disk.do(partial(self.document.agree, loser))
        self.sync()
        self.editor.text.focus_set()

    def look_for_rescue(self) -> None:
        def look() -> list[rescue.Copy]:
            self.document.require_folder()
            return rescue.copies(self.path)

        self.shell.disk.do(look, self.offer_rescue, lambda _: None, owner=self)

    def offer_rescue(self, copies: list[rescue.Copy]) -> None:
        def settle(job: Callable[[], None]) -> None:
            self.offer.show()
            self.change(job, lambda _: self.look_for_rescue())

        copies = [copy for copy in copies if copy.file != self.document.rescued]
        if not copies:
            return
        copy = copies[0]
        if copy.text == self.document.base:  # the file has it already
            if copy.is_sure:
                self.shell.disk.do(partial(rescue.discard, copy.file))
            return self.offer_rescue(copies[1:])
        when = time.strftime("%d %b at %H:%M", time.localtime(copy.time))
        use = partial(self.document.settle, copy, use=True)
        if copy.is_sure:
            words = (
                f"Your work of {when} could not be saved then, but it was rescued. "
                "Whichever you pick, the other goes in History."
            )
            label, decline = "Keep this", partial(self.document.settle, copy, use=False)
        else:
            words = (
                f"Somebody's work of {when} could not be saved in {self.path}, but it "
                "was rescued. Use it only if that was you. History keeps this one."
            )
            label, decline = "Not mine", partial(rescue.disown, copy, self.path.parent)
        self.offer.show(
            words,
            ("Use rescued work", partial(settle, use)),
            (label, partial(settle, decline)),
            state=NOW,
        )

    def change(
        self,
        job: Callable[[], Answer],
        then: Callable[[Answer], object] = lambda _: None,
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
            self.lock(False)
            self.report = Report(State.SAVED, outcome[1])
            self.show_from_file(outcome[1])
            then(outcome[0])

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
            self.shell.root.after(50, while_alive(self, self.leave), then)
            return
        text, document, answered = self.editor.source, self.document, list[Report]()

        def save() -> Report:
            report = document.sync(text)
            if report.state is State.SAVED and text:
                document.keep(text, CLOSED)
            return report

        def no_answer() -> None:
            copy = rescue.save(self.path, document.mark, text, document.rescue_name)
            finish(
                Report(State.UNSAVED, why="The drive does not answer.", rescued=copy)
            )

        def finish(report: Report) -> None:
            answered.append(report)
            if len(answered) > 1:
                return
            self.shell.root.after_cancel(timer)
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
                ("Stay", lambda: None),
            )

        self.lock(True)
        timer = self.shell.root.after(PATIENCE, while_alive(self, no_answer))
        self.shell.disk.do(save, finish, lambda _: no_answer(), owner=self)

    def destroy(self) -> None:
        self.after_cancel(self.timer)
        super().destroy()
