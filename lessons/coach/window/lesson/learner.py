"""Whoever is reading a lesson's page, and where their record goes."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from coach.classroom.room import STUDENTS
from coach.classroom.room.plan import why_shut
from coach.course import Lesson
from coach.verdict.challenges import Challenge, Scorecard
from coach.window.editor.document import Document
from coach.window.frame.shell import Shell
from coach.window.frame.widgets import Action
from coach.window.frame.worker import nothing
from coach.work import facts
from coach.work.facts import Fact
from coach.work.folder import file_of


def tell_what_is_recorded(shell: Shell) -> None:
    shell.tell("What is recorded", *facts.IN_FULL)


class Bench(NamedTuple):
    """The challenges of the file that is open, and what a page can do with one."""

    card: Scorecard
    in_hand: Challenge | None
    pick: Callable[[Challenge], object]
    flip: Callable[[Challenge], object]  # the tick that is their own word


class Learner:
    """`document` is the file that they have open, if any."""

    def __init__(self, shell: Shell, document: Document | None = None) -> None:
        self.shell = shell
        self.document = document
        self.bench: Bench | None = None
        # Given a page's lesson and a task, it returns a way to open that task's puzzle,
        # if the task is one in the open file.
        self.way_to_puzzle: Callable[[Lesson, str], Action | None] = lambda *_: None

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
