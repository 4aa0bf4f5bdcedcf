"""A thread for slow jobs, so that the window never waits for a disk or a check."""

import queue
import threading
import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")
POLL = 1  # milliseconds between looks for an answer, while one is due


def nothing(*_: object) -> None:
    """Stand in for an action, where none is wanted."""


def while_alive(
    owner: tk.Misc, action: Callable[Arguments, object]
) -> Callable[Arguments, None]:
    """Return `action`, made to do nothing once the widget `owner` has been destroyed.

    An answer, a timer or a menu can outlast the screen that it was for.
    """

    def act(*arguments: Arguments.args, **named: Arguments.kwargs) -> None:
        if owner.winfo_exists():
            action(*arguments, **named)

    return act


def later(owner: tk.Misc, milliseconds: int, action: Callable[[], object]) -> None:
    """Do `action` after a while, if the widget `owner` still exists."""
    owner.nametowidget(".").after(milliseconds, while_alive(owner, action))


def work(jobs: queue.SimpleQueue[Callable[[], None] | None]) -> None:
    """Do jobs until a None comes. It keeps none, as only Tk's thread may free Tk."""
    while job := jobs.get():
        job()
        del job


class Worker:
    """Does jobs one at a time, in order. Only the window's own thread touches Tk."""

    def __init__(
        self, root: tk.Misc, failed: Callable[[Exception], object], poll: int = POLL
    ) -> None:
        """`failed` hears of any error that a job has no plan for."""
        self.root = root
        self.poll = poll
        self.failed = failed
        self.jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self.waiting = 0  # jobs whose answers have not been handed over
        self.timer = ""
        self.closed = False
        self.thread = threading.Thread(target=work, args=[self.jobs], daemon=True)
        self.thread.start()

    def do(
        self,
        job: Callable[[], Answer],
        then: Callable[[Answer], object] = nothing,
        failed: Callable[[Exception], object] | None = None,
        owner: tk.Misc | None = None,
    ) -> None:
        """Run `job` in the thread. Then give its answer or its error to the window.

        If they are for a widget, name it as the `owner`: they are dropped if it goes.
        """
        failed = failed or self.failed
        if owner:
            then = while_alive(owner, then)
            failed = while_alive(owner, failed)

        def run() -> None:
            try:
                self.post(partial(then, job()))
            except Exception as error:
                self.post(partial(failed, error))
            self.post(self.count_off)

        self.waiting += 1
        self.jobs.put(run)
        self.timer = self.timer or self.root.after(self.poll, self.deliver)

    def post(self, action: Callable[[], object]) -> None:
        """Have the window call `action`. A job may use this for early news."""
        self.answers.put(action)

    def count_off(self) -> None:
        self.waiting -= 1

    def deliver(self) -> None:
        self.timer = self.root.after(self.poll, self.deliver) if self.waiting else ""
        while not (self.closed or self.answers.empty()):
            self.answers.get()()

    def close(self) -> None:
        """Drop the answers that are due, and end the thread after its last job."""
        self.closed = True
        self.answers = queue.SimpleQueue()
        self.jobs.put(None)
