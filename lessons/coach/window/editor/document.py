"""Keep the text in an editor and the file behind it in step. No Tk here.

`base` is what the two held when they last agreed, so it tells which one has changed.
Nothing is replaced until it is in the history, or failing that in a rescue copy.
Nothing is read from or written to another folder that has taken this one's path.
"""

import os
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from coach.source.given import is_wiped
from coach.source.kinds import kind_called
from coach.source.program import Program, Refusal, program_in, read_program
from coach.window.editor.erasures import Erasures
from coach.work import history, rescue, visits
from coach.work.facts import elsewhere
from coach.work.saving import CannotSave, FolderGone, not_saved, write
from files import MAX_BYTES

SETTLE = 0.05  # seconds; some editors empty or remove a file while they save it


class State(Enum):
    SAVED = "the file holds the text"
    CHANGING = "another program is saving the file just now"
    THEIRS = "only the file has changed, and the editor should follow it"
    BOTH = "both have changed, and the student must pick"
    FILE_GONE = "the file is not there"
    FOLDER_GONE = "its folder is not there, or another is in its place"
    UNSAVED = "the file cannot be read or written"


class Report(NamedTuple):
    state: State
    on_disk: str | None = None
    why: str = ""  # it is unsaved
    rescued: Path | None = None  # where the text is meanwhile


class Document:
    """A file that is being edited. An `optional` one exists only while it has text."""

    def __init__(self, path: Path, optional: bool = False, mark: str = "") -> None:
        self.path = path
        self.optional = optional
        # Only a course's own file, such as snake.py, can move between lessons.
        self.course = path.stem if kind_called(path.stem).has_lessons else ""
        self.base: str | None = None
        self.lesson = 0  # that the file's lesson comment named, when it was last read
        self.mark = mark  # by which its folder is known. Opening it leaves one.
        self.rescue_name = rescue.new_name(path)
        self.rescued: Path | None = None
        self.rescued_text = ""
        self.erasures = Erasures()
        # Jobs that add to the record. They wait here while the folder is away.
        self.unrecorded: deque[Callable[[], None]] = deque()
        self.rival: str | None = None  # the file's side of the last disagreement

    def program(self, text: str) -> Program:
        """Wiping a file takes its lesson comment, but it stays at that lesson."""
        program = program_in(text, self.path, self.course)
        if self.lesson and not program.labelled and is_wiped(program):
            return program._replace(number=self.lesson)
        return program

    def is_at_home_in(self, folder: Path) -> bool:
        """Return True if `folder` is known to be the one that the file came from."""
        return self.mark in visits.marks_in(folder)

    def has_folder(self) -> bool:
        """Return True if the file's own folder is where it was."""
        folder = self.path.parent
        if not os.path.isdir(folder):
            return False
        if not self.mark or self.is_at_home_in(folder):
            return True
        # Somebody who clears out the backups takes the marks too, but not the file.
        if self.optional or os.path.exists(folder / "backups"):
            return False
        if self.read() != self.base:
            return False
        visits.leave_mark(folder, self.mark)
        return True

    def require_folder(self) -> None:
        if not self.has_folder():
            raise FolderGone(self.path.parent)

    def read(self) -> str | None:
        """Return the file's text, or None if it has gone. Raises Refusal."""
        if os.path.exists(self.path):
            return read_program(self.path).source
        return "" if self.optional and os.path.isdir(self.path.parent) else None

    def open(self) -> str:
        """Return the text for the editor to hold. Raises Refusal."""
        self.require_folder()
        text = self.read()
        if text is None:
            raise Refusal(f"There is no {self.path}.")
        self.mark = self.mark or visits.leave_mark(self.path.parent)
        if not self.optional:
            elsewhere.note_arrival(self.program(text))
        self.agree(text)
        return text

    def catch_up_record(self) -> None:
        while self.unrecorded and self.has_folder():
            with suppress(OSError):  # the record must not stop a save
                self.unrecorded.popleft()()

    def keep_erased(self) -> None:
        for erased in self.erasures.take():
            self.keep(erased, history.REPLACED)

    def agree(self, base: str | None) -> None:
        """Count changes from `base`. Whichever side holds it gives way to the other."""
        self.base = base
        if base and self.course:
            program = program_in(base, self.path, self.course)
            if program.labelled and program.game == self.course:
                self.lesson = program.number

    def sync(self, text: str) -> Report:
        """Save `text` if that is safe, and say how things stand."""
        try:
            self.catch_up_record()
            self.keep_erased()
            report = self.compare(self.base, text)
        except Refusal as refusal:
            report = Report(State.UNSAVED, why=str(refusal))
        except OSError as error:
            report = Report(State.UNSAVED, why=f"It cannot be saved: {error}")
        if report.state is State.SAVED:
            self.base = text
            self.rival = None
        if report.state in (State.SAVED, State.THEIRS):
            self.forget_rescue()
        elif text != self.base:
            report = report._replace(rescued=self.save_rescue(text))
        return report

    def compare(self, base: str | None, text: str) -> Report:
        if not self.has_folder():
            return Report(State.FOLDER_GONE)
        on_disk = self.read()
        if on_disk == text:
            return Report(State.SAVED, text)
        if on_disk == base:
            self.write(text)
            if self.rival is not None:  # they may have typed on before they picked this
                self.keep(text, history.CHOSEN)
            return Report(State.SAVED, text)
        time.sleep(SETTLE)
        if self.read() != on_disk:
            return Report(State.CHANGING)
        if on_disk is None:
            return Report(State.FILE_GONE)
        if text == base or on_disk != self.rival:
            self.keep(text, history.REPLACED)
            if not self.optional:
                elsewhere.note_arrival(self.program(on_disk), base)
            self.keep(on_disk, history.OUTSIDE)
        self.rival = None if text == base else on_disk
        return Report(State.THEIRS if text == base else State.BOTH, on_disk)

    def write(self, text: str) -> None:
        if len(text.replace("\n", os.linesep).encode(errors="replace")) > MAX_BYTES:
            raise CannotSave(f"{self.path.name} is too long to save. Undo your paste.")
        if text or not self.optional:
            write(self.path, text)
            if not self.optional:
                elsewhere.mark_as_seen(self.path, text)
            return
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise not_saved(self.path, error) from None

    def keep(self, text: str, why: str) -> None:
        """Put a version in the history, or else in a rescue copy of its own."""
        try:
            self.require_folder()
            history.keep(self.program(text), why)
        except (Refusal, OSError) as error:
            if why == history.REPLACED:
                name = rescue.new_name(self.path)
                if not rescue.save(self.path, self.mark, text, name):
                    raise CannotSave(str(error)) from None

    def replace_with(self, text: str) -> None:
        """Make the file hold `text`, once what it holds now has been kept."""
        if old := self.read():
            self.keep(old, history.REPLACED)
        self.write(text)
        with suppress(Refusal, OSError):
            history.keep(self.program(text), history.CHOSEN)

    def save_rescue(self, text: str) -> Path | None:
        if not (self.rescued and text == self.rescued_text and self.rescued.exists()):
            self.rescued = rescue.save(self.path, self.mark, text, self.rescue_name)
            self.rescued_text = text
        return self.rescued

    def forget_rescue(self) -> None:
        if self.rescued:
            rescue.discard(self.rescued)
        self.rescued = None

    def rescue_copies(self) -> list[rescue.Copy]:
        """Return those that earlier windows left, and that differ from the file."""
        self.require_folder()
        copies = []
        for copy in rescue.copies(self.path):
            if copy.file == self.rescued:
                continue
            if copy.text != self.base:
                copies.append(copy)
            elif copy.is_sure:
                rescue.discard(copy.file)
        return copies

    def settle(self, copy: rescue.Copy, use: bool) -> None:
        """Move a rescue copy into the history, and into the file too if it is used."""
        history.keep(self.program(copy.text), history.REPLACED)
        if use:
            self.replace_with(copy.text)
        rescue.discard(copy.file)
