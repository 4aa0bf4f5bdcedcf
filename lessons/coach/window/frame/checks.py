"""One screen's checks, whose answers can all be called off together."""

from collections.abc import Callable

from coach.judge.checker import Checker
from coach.window.frame.worker import Answer, Arguments, Worker


class Checks:
    def __init__(self, worker: Worker, checker: Checker) -> None:
        self.worker = worker
        self.checker = checker.branch()  # so that cancelling spares everybody else's
        self.round = 0  # what was asked for in an earlier round is no longer wanted

    def while_wanted(
        self, action: Callable[Arguments, Answer]
    ) -> Callable[Arguments, Answer | None]:
        """Return `action`, made to do nothing once `forget` has been called."""
        asked_in = self.round

        def act(*arguments: Arguments.args, **named: Arguments.kwargs) -> Answer | None:
            return action(*arguments, **named) if asked_in == self.round else None

        return act

    def do(self, job: Callable[[], Answer], then: Callable[..., object]) -> None:
        """Run a job that uses `checker`, and give its answer to `then`."""
        self.worker.do(self.while_wanted(job), self.while_wanted(then))

    def later(self, milliseconds: int, action: Callable[[], object]) -> None:
        self.worker.root.after(milliseconds, self.while_wanted(action))

    def forget(self) -> None:
        """Drop every job and timer so far, but let the check under way run on."""
        self.round += 1

    def close(self) -> None:
        """End the child and the thread, which must be these checks' own."""
        self.checker.close()
        self.worker.close()

    def cancel(self) -> None:
        self.forget()
        self.checker.cancel()
