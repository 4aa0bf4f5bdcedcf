"""Whoever is reading a lesson's page, and where their record goes."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path

from coach.classroom.room import STUDENTS
from coach.classroom.room.plan import why_shut
from coach.course import Lesson
from coach.window.editor.document import Document
from coach.window.frame.shell import Shell
from coach.window.frame.worker import nothing
from coach.work import facts
from coach.work.facts import Fact
from coach.work.folder import file_of


def tell_what_is_recorded(shell: Shell) -> None:
    shell.tell("What is recorded", *facts.IN_FULL)


class Learner:
    """`document` is the file that they have open, if any."""

    def __init__(self, shell: Shell, document: Document | None = None) -> None:
        self.shell = shell
        self.document = document

    def file_for(self, lesson: Lesson) -> Path:
        return file_of(lesson.project or lesson.game, self.shell.folder)

    def ask_to_see(
        self, lesson: Lesson, fact: Fact, then: Callable[[str], object], owner: tk.Misc
    ) -> None:
        """Tell `then` why some help is shut, or "". Help that opens is recorded."""

        def heard(why: str) -> None:
            if not why:
                self.record(lesson, fact)
            then(why)

        if fact.fact == facts.HINT or self.shell.folder.parent.name != STUDENTS:
            heard("")
        else:
            job = partial(why_shut, self.file_for(lesson), lesson, fact.task)
            self.shell.disk.do(job, heard, owner=owner)

    def record(self, lesson: Lesson, fact: Fact) -> None:
        path = self.file_for(lesson)
        job: Callable[[], None] = partial(facts.record, path, fact)
        if self.document and self.document.path == path:
            self.document.unrecorded.append(job)
            job = self.document.catch_up_record
        self.shell.disk.do(job, failed=nothing)
