"""Step-through diagrams. Every frame comes from watching the real functions run.

A course's diagrams.py lists its own in DIAGRAMS. In their words, backticks mark code.
"""

import copy
import functools
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from coach.course import extra
from coach.page.boards import Board


class Slot(NamedTuple):
    """An item that is a small picture, with words above it and below."""

    above: str
    board: Board
    below: str


class Panel(NamedTuple):
    """A labelled list. `lit` and `dashed` are the places to pick out."""

    label: str
    items: Sequence[object]
    lit: Collection[int] = ()
    dashed: Collection[int] = ()
    kind: str = ""  # or "stack", "bits", or "table" if the items are Slots


class Frame(NamedTuple):
    caption: str
    board: Board
    panels: Sequence[Panel] = ()


class Diagram(NamedTuple):
    title: str
    frames: Callable[[], Iterable[Frame]]


def diagrams_of(game: str) -> dict[str, Diagram]:
    return extra(game, "diagrams", "DIAGRAMS", {})


@functools.cache
def frames_of(which: str) -> tuple[str, list[Frame]]:
    """Return the title and the frames of a diagram, given as "GAME NAME"."""
    game, name = which.split()
    diagram = diagrams_of(game)[name]
    # Copy each as it comes: it may hold a list that the game goes on to change.
    return diagram.title, [copy.deepcopy(frame) for frame in diagram.frames()]
