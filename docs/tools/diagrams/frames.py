"""The parts of a step-through diagram, as HTML that assets/site.js can play."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from markup import div, words


class Frame(NamedTuple):
    caption: str
    picture: str
    panels: Sequence[str] = ()


def panel(
    label: str,
    items: Iterable[object],
    lit: Collection[int] = (),
    dashed: Collection[int] = (),
    kind: str = "",
) -> str:
    """Return a labelled list. `lit` and `dashed` are the places to pick out."""
    chips = [
        div(
            "lit" if index in lit else "wait" if index in dashed else "",
            words(str(item)),
        )
        for index, item in enumerate(items)
    ]
    listed = div("chips", *chips or [div("none", "empty")])
    return div(f"panel {kind}", div("label", words(label)), listed)


def player(title: str, frames: Iterable[Frame]) -> str:
    """Return the frames with their controls. On paper they are all on show."""
    stills = [
        div(
            "frame",
            div("scene", frame.picture, div("panels", *frame.panels)),
            div("caption", words(frame.caption)),
        )
        for frame in frames
    ]
    controls = div(
        "controls",
        *(f"<button>{name}</button>" for name in ("Back", "Play", "Forward")),
        f'<input type="range" aria-label="Step" max="{len(stills) - 1}">',
        "<output></output>",
    )
    return (
        '<div class="diagram" tabindex="0" role="group" data-search-exclude '
        f'aria-label="{title}. The left and right arrow keys step through it.">'
        f"{div('title', title)}{div('frames', *stills)}{controls}"
        '<div aria-live="polite"></div></div>'
    )
