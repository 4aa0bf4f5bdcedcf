"""Board questions and step-through diagrams as HTML."""

import html
import json
import re

from coach.page.boards import Board, Cell, cells_of, shape_of
from coach.page.diagrams import Panel, Slot, frames_of
from coach.page.questions import Answer, Question, answer
from coach.page.svg import svg
from markup import div, words


def prompts(question: Question, beside: list[str], reply: str) -> str:
    """Return the prompts, with one of `beside` next to each `ask`, and then `reply`."""
    unused = iter(beside)
    lines = [
        div("line", div("", words(text)), next(unused, "") if key == "ask" else "")
        for key, text in question.prompts
    ]
    return div("prompt", *lines) + div("reply", reply)


def to_compare(question: Question, right: Answer) -> str:
    """Return what assets/lesson.js needs, to take an answer and compare it."""
    asks = [{"call": call, "value": value} for call, value in right.values]
    facts: dict[str, object] = {"asks": asks}
    if right.board and cells_of(question.picture).keys() >= right.board.marks.keys():
        facts["grid"] = shape_of(question.picture)
        facts["marks"] = [str(cell) for cell in sorted(right.board.marks)]
    return html.escape(json.dumps(facts))


def position(question: Question, kind: str) -> str:
    """Return a board. Its answer is folded, on show or left out, by the page's kind."""
    if not question.prompts:
        is_room_to_draw = not question.picture.strip(".\n")
        if kind == "answers" and is_room_to_draw:
            return ""
        return div("position", svg(question.board))
    right = answer(question)
    after, values, news = right
    drawn = svg(after) if after else ""
    if news:
        drawn += div("value", news)
    if kind == "worksheet":
        blank = (
            svg(question.board, blank=True) if question.typed("moves", "run") else ""
        )
        rest = prompts(question, [div("blank") for _ in values], blank)
        if not values:
            rest += div("blank")  # for words about what they draw
    elif kind in ("notes", "answers"):
        rest = prompts(
            question, [div("value", words(f"`{v}`")) for _, v in values], drawn
        )
    else:
        rest = prompts(question, [], "")
    if kind not in ("worksheet", "answers"):
        said = "".join(div("value", words(f"`{a}` is `{v}`")) for a, v in values)
        rest += (
            f'<details class="answer" data-question="{to_compare(question, right)}">'
            f"<summary>Answer</summary>{drawn}{said}</details>"
        )
    return div("position", svg(question.board), rest)


def position_on_slide(question: Question) -> str:
    """Return a board, and then a line for each `ask`.

    Marks appear on the board itself. A board that changes is shown before and after.
    """
    if not question.prompts:
        return div("picture", svg(question.board))
    after, values, _ = answer(question)
    kind = "picture"
    boards = [svg(question.board)]
    if after and question.typed("moves", "run"):
        kind = "picture pair"
        boards.append(div("answer", svg(after)))
    elif after:
        above_or_left = [cell for cell in after.marks if min(cell) < 0]
        in_line = question.board._replace(beyond=above_or_left)
        boards = [svg(in_line), div("answer", svg(after))]
    asks = []
    for call, value in values:
        cells_whole = re.sub(r", (?=-?\d+\))", ",\N{NO-BREAK SPACE}", value)
        reply = div("reply", div("answer", words(f"`{cells_whole}`")))
        asks.append(div("ask", words(f"`{call}`"), reply))
    return div(kind, *boards) + "".join(asks)


def painting(colours: dict[Cell, str], rows: int, columns: int, kind: str) -> str:
    """Return a grid to fill in, the cells that an example paints, or both in turn."""
    for row, column in colours:
        if not (0 <= row < rows and 0 <= column < columns):
            raise ValueError(f"it paints {(row, column)}, which is off the grid")
    grid = Board("", "\n".join(["." * columns] * rows))
    blank = svg(grid, blank=True)
    painted = svg(grid._replace(colours=colours))
    if kind == "slides":
        return div("picture", blank, div("answer", painted))
    return div("position", blank if kind == "worksheet" else painted)


def output(text: str, kind: str) -> str:
    """Return what an example prints, or room to write it."""
    if kind == "worksheet":
        return div("room", div("blank") * 2)
    return f'<pre class="output answer">{html.escape(text)}</pre>'


def chip(item: object) -> str:
    if isinstance(item, Slot):
        picture = svg(item.board, numbered=False)
        return div("", item.above) + picture + div("", item.below)
    return words(str(item))


def panel(shown: Panel) -> str:
    label, items, lit, dashed, kind = shown
    chips = [
        div("lit" if index in lit else "wait" if index in dashed else "", chip(item))
        for index, item in enumerate(items)
    ]
    listed = div(
        "table" if kind == "table" else "chips", *chips or [div("none", "empty")]
    )
    return div(f"panel with-{kind}", div("label", words(label)), listed)


def diagram(name: str) -> str:
    """Return the frames, for assets/diagrams.js to play. On paper they all show."""
    title, frames = frames_of(name)
    stills = [
        div(
            "frame",
            div("scene", svg(frame.board), div("panels", *map(panel, frame.panels))),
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
