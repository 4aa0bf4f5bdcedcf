"""Whoever is reading a lesson's page, and where their record goes."""

from collections.abc import Callable
from functools import partial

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

    def record(self, lesson: Lesson, fact: Fact) -> None:
        path = file_of(lesson.project or lesson.game, self.shell.folder)
        job: Callable[[], None] = partial(facts.record, path, fact)
        if self.document and self.document.path == path:
            self.document.unrecorded.append(job)
            job = self.document.catch_up_record
        self.shell.disk.do(job, failed=nothing)
