"""A stand-in for a Canvas, so that drawing can be asked about with no display."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from coach.sandbox.timers import Timers


class Drawn(NamedTuple):
    method: str  # such as "create_oval"
    numbers: list[float]
    tags: object


def numbers_in(values: Any) -> Iterator[float]:
    for value in values:
        if isinstance(value, tuple | list):
            yield from numbers_in(value)
        else:
            yield value


class Easel:
    """Notes what is drawn and which timers are set, and ignores all else."""

    def __init__(self) -> None:
        self.drawn: list[Drawn] = []
        self.clock = Timers()  # in milliseconds
        self.fired = 0  # timers
        self.master = self  # a timer may be set on the window

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def note(*values: Any, **options: Any) -> Any:
            if not method.startswith("create_"):
                return self
            numbers = list(numbers_in(values))
            self.drawn.append(Drawn(method, numbers, options.get("tags")))
            return len(self.drawn)

        return note

    def winfo_rgb(self, colour: str) -> tuple[int, int, int]:
        return 0, 0, 0

    def after(self, wait: float, action: Callable[..., object], *values: Any) -> None:
        self.clock.set_timer(self, wait, action, lambda: action(*values))

    def wait_until(self, end: float) -> None:
        while timer := self.clock.next_timer(end):
            self.fired += 1
            timer.action()

    def cells(self, side: int, tags: object = None) -> list[tuple[int, int]]:
        """Return the cell at the middle of each shape, or of each with these `tags`."""
        cells = []
        for each in self.drawn:
            if tags in (None, each.tags):
                xs, ys = each.numbers[::2], each.numbers[1::2]
                x, y = sum(xs) / len(xs), sum(ys) / len(ys)
                cells.append((int(y // side), int(x // side)))
        return cells
