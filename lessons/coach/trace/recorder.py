"""Watch real functions run. The stepper and the lessons' diagrams both do so here."""

import copy
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple

# It is given the event, the watched calls in progress, oldest first, and the value.
Note = Callable[[str, list[FrameType], Any], None]


def watch(
    action: Callable[[], object], wanted: Callable[[FrameType], bool], note: Note
) -> None:
    """Call `action`, and call `note` at each event in the calls that are `wanted`."""
    calls: list[FrameType] = []

    def in_call(frame: FrameType, event: str, value: Any) -> Any:
        note(event, calls, value)
        if event == "return":
            calls.pop()
        return in_call

    def on_call(frame: FrameType, event: str, value: Any) -> Any:
        if not wanted(frame):
            return None
        calls.append(frame)
        return in_call(frame, event, value)

    debugger = sys.gettrace()
    sys.settrace(on_call)
    try:
        action()
    finally:
        sys.settrace(debugger)


class Moment(NamedTuple):
    event: str  # "call", "line" (just before it runs) or "return"
    function: str
    stack: list[dict[str, Any]]  # the variables of each watched call, oldest first
    value: Any  # what is being returned

    @property
    def names(self) -> dict[str, Any]:
        return self.stack[-1]

    def is_(self, event: str, function: str) -> bool:
        return (self.event, self.function) == (event, function)


def record(action: Callable[[], object], *watched: Callable[..., Any]) -> list[Moment]:
    """Call `action`, and return every moment that it spends in a watched function.

    Each moment has whole copies of the values, so this is for the kit's own code.
    """
    codes = {function.__code__ for function in watched}
    moments: list[Moment] = []

    def note(event: str, calls: list[FrameType], value: Any) -> None:
        stack = copy.deepcopy([dict(call.f_locals) for call in calls])
        moments.append(Moment(event, calls[-1].f_code.co_name, stack, value))

    watch(action, lambda frame: frame.f_code in codes, note)
    return moments


def changes(moments: list[Moment], view: Callable[[Moment], object]) -> list[Moment]:
    """Return the moments at which `view` gives something other than it just did."""
    pairs = zip(moments, moments[1:])
    return [now for before, now in pairs if view(now) != view(before)]
