"""A page's boards, and the diagrams that step through several of them."""

import tkinter as tk
from functools import partial

from coach.page.boards import Board
from coach.page.diagrams import Panel, Slot, frames_of
from coach.page.markdown import Span, spans
from coach.window.drawing import boards
from coach.window.frame.widgets import Choice
from coach.window.lesson.column import Column, unbroken
from ui import theme

MARKS = {
    "mark": (boards.RING, theme.YELLOW),
    "wait": (boards.DASHED, theme.TEAL),
    "hit": (boards.CROSS, theme.RED),
}
PLAY_PAUSE = 2000  # milliseconds for each step of a diagram
IN_A_ROW = {"stack": 1, "table": 4}  # of the items, in these kinds of panel


class PageBoard(boards.Board):
    """A blank of about the right size for `board`, until it is drawn."""

    def __init__(
        self, column: Column, board: Board, largest: int, numbered: bool = True
    ) -> None:
        rows, columns = boards.shape_of(board.picture)
        margin = 0
        for row, place in [*board.marks, *board.beyond]:
            if not (0 <= row < rows and 0 <= place < columns):
                margin = 1
        rows += 2 * margin
        columns += 2 * margin
        gutter = column.px(30) if numbered else 0
        side = max(2, min(column.px(largest), (column.width - gutter) // columns))
        numbers = column.colours.muted if numbered else ""
        super().__init__(column.paper, board.game, side, column.ground, numbers)
        self.board, self.margin = board, margin
        self.configure(width=columns * side, height=rows * side + gutter)

    def draw(self) -> None:
        marks = self.board.marks.items()
        self.show(
            self.board.picture, [boards.Mark([cell], *MARKS[m]) for cell, m in marks]
        )


class Diagram:
    """The diagram called `which`. Its place is kept in `steps`, under `name`."""

    def __init__(
        self, column: Column, which: str, name: str, steps: dict[str, int]
    ) -> None:
        self.outside, self.which = column, which
        self.name, self.steps = name, steps
        self.is_playing = False

    def go(self, step: int, play: bool = False) -> None:
        self.steps[self.name] = step
        self.is_playing = play
        self.outside.paper.rewrite(self.name)

    def write(self) -> None:
        outside, name = self.outside, self.name
        paper, colours = outside.paper, outside.colours
        if name not in self.steps:  # recording it can wait until it is in view
            outside.picture(outside.canvas(1, outside.px(380)), partial(self.go, 0))
            return
        title, frames = frames_of(self.which)
        last = len(frames) - 1
        step = max(0, min(self.steps[name], last))
        frame = frames[step]
        is_playing = self.is_playing and step < last

        column = outside.card(colours.blue)
        column.paragraph([Span(title)], "bold", colours.blue)
        column.gap(8)
        play = " Play ", partial(self.go, (step + 1) % len(frames), play=True)
        buttons: list[Choice] = [
            ("‹ Back", partial(self.go, step - 1)),
            ("Pause", partial(self.go, step)) if is_playing else play,
            ("Forward ›", partial(self.go, step + 1)),
        ]
        column.button_row(buttons, name)
        column.paragraph([Span(f"{step + 1} of {len(frames)}")], "small")
        board = PageBoard(column, frame.board, 32)
        board.draw()
        column.picture(board)
        column.gap(11)
        column.paragraph(spans(frame.caption))
        for panel in frame.panels:
            write_panel(column, panel)
        column.gap(10)
        if is_playing:
            timer = paper.after(PLAY_PAUSE, self.go, step + 1, True)
            board.bind("<Destroy>", lambda _: paper.after_cancel(timer))


def write_panel(column: Column, panel: Panel) -> None:
    paper, colours, line = column.paper, column.colours, column.line()
    column.gap(10)
    column.paragraph(spans(panel.label), "small", colours.muted)
    column.gap(3)
    count = len(panel.items)
    in_a_row = IN_A_ROW.get(panel.kind, count)
    is_bits = panel.kind == "bits"
    for index, item in enumerate(panel.items):
        fill, ink = colours.field, colours.text
        if index in panel.lit:
            fill, ink = theme.YELLOW, theme.FIELD
        elif index in panel.dashed:
            ink = colours.accent
        if isinstance(item, Slot):
            paper.embed(slot_picture(Column(paper, fill), item, ink), line)
        else:
            chip = paper.style(
                font=column.fonts["code"], background=fill, foreground=ink
            )
            paper.write(str(item) if is_bits else unbroken(f" {item} "), line, chip)
        written = index + 1
        if written % in_a_row == 0 and written < count:
            paper.write("\n", line)
        elif not is_bits or written % 4 == 0:
            paper.write(" ", line)
    column.paragraph([] if count else [Span("empty", ("em",))])


def slot_picture(column: Column, slot: Slot, ink: str) -> tk.Canvas:
    board = PageBoard(column, slot.board, 13, numbered=False)
    board.draw()
    width = board.winfo_reqwidth() + column.px(8)
    band = column.px(18)  # for the words above, and again below
    height = board.winfo_reqheight() + 2 * band
    board.move("all", column.px(4), band)
    board.configure(width=width, height=height)
    font = column.fonts["code_small"]
    for words, y in (slot.above, band / 2), (slot.below, height - band / 2):
        board.create_text(width / 2, y, text=words, font=font, fill=ink)
    return board
