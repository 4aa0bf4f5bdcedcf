"""The Canvas of a run in progress, read only when it changes."""

from typing import Any

from coach.sandbox.hidden.snapshot import items_of
from coach.verdict.results import Item


class CanvasNow:
    """The Canvas so far. Each item is kept once, however many steps show it."""

    def __init__(self) -> None:
        self.calls = {"delete"}  # those made to tkinter since it was last read
        self.count = 0  # of the items that it had then, seen or hidden
        self.shown: list[Item] | None = None

    def drawing(self, canvas: Any) -> list[Item] | None:
        """Return what is on the Canvas now: the very same list, if it is the same."""
        if not self.calls:
            return self.shown
        if all(call.startswith("create_") for call in self.calls):
            now = (self.shown or []) + items_of(canvas, skip=self.count)
        else:
            now = items_of(canvas)
        if now != self.shown:
            self.shown = now
        self.calls = set()
        self.count = len(canvas.find_all())
        return self.shown
