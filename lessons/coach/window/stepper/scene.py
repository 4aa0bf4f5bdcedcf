"""The stepper's pictures: the board with its marks, and the Canvas so far."""

import tkinter as tk
from itertools import cycle, islice
from tkinter import ttk

from coach.trace import recording
from coach.trace.recording import Step, Trace, Value
from coach.verdict.results import Drawing, Failure, Item, Picture
from coach.window.drawing import boards
from coach.window.drawing.boards import Board, Boards, Cell, Mark, shape_of
from coach.window.drawing.picture import PictureView
from coach.window.frame.look import Look
from ui import theme

COLOURS = theme.YELLOW, theme.TEAL, theme.ORANGE, theme.PURPLE, theme.GREEN, theme.PINK
STYLES = {
    recording.CELL: boards.RING,
    recording.CELLS_IN_ORDER: boards.IN_ORDER,
    recording.CELLS: boards.SHADE,
    recording.PIECE: boards.DASHED,
    recording.ROW: boards.SHADE,
}
BORDER = 12  # pixels of Canvas round what is drawn
FAR = 2000  # pixels from the corner, beyond which nothing is shown
MAX_WAITING = 100  # calls whose cells are marked


def comparison(trace: Trace, number: int) -> Failure | None:
    """Return the expected board and theirs, if it is the end and they differ."""
    step, failure = trace.steps[number], trace.failure
    if step.event != recording.END:
        return None
    if trace.expected:
        return Failure("", expected=trace.expected, got=step.board, pictures=True)
    return failure if failure and failure.pictures else None


def marked_values(step: Step) -> list[Value]:
    """Return the newest call's variables that a board can show."""
    return [value for value in step.scopes[0] if value.kind] if step.scopes else []


def span_of(places: list[float], least: int) -> tuple[float, int]:
    """Return the start and the length of a stretch that holds all these places."""
    near = [0, least, *(place for place in places if abs(place) < FAR)]
    return min(near) - BORDER, round(max(near) - min(near)) + 2 * BORDER


class Scene(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.board = Board(self, "")
        self.canvas = PictureView(self, look, zoom=2, numbered=True)
        self.ending = Boards(self, look)
        look.follow(
            self, lambda: self.board.recolour(look.colours.panel, look.colours.muted)
        )

    def prepare(self, trace: Trace) -> None:
        """Settle what must not jump about from step to step."""
        # Steps share most of their values and items, so each is looked at only once.
        marked = {id(v): v for step in trace.steps for v in marked_values(step)}
        drawn = {id(item): item for step in trace.steps for item in step.drawing or []}
        names = dict.fromkeys(value.name for value in marked.values())
        for step in trace.steps:
            if step.table:
                names |= dict.fromkeys(each.name for each in step.table.pointers)
        self.colours = dict(zip(names, cycle(COLOURS)))  # of the marked variables

        rows, columns = shape_of(trace.steps[-1].board)
        self.board.game = trace.game
        is_beyond = any(
            row in (-1, rows) or column in (-1, columns)
            for value in marked.values()
            for row, column in value.cells
        )
        self.board.margin = 1 if is_beyond else 0
        places = [place for item in drawn.values() for place in item.coords]
        left, width = span_of(places[::2], 120)
        top, height = span_of(places[1::2], 120)
        self.corner = left, top  # of all that is ever drawn
        self.extent = width, height

    def show(self, trace: Trace, number: int, cursor: Cell | None) -> None:
        step = trace.steps[number]
        wanted: list[tk.Widget] = []
        if failure := comparison(trace, number):
            self.ending.show(trace.game, failure)
            wanted.append(self.ending)
        else:
            if step.board:
                self.board.show(step.board, self.marks(trace, number, cursor))
                wanted.append(self.board)
            if step.drawing is not None:
                self.canvas.show(self.picture_of(step.drawing), step.cell_side)
                wanted.append(self.canvas)
        for widget in self.board, self.canvas, self.ending:
            if widget in wanted:
                share = 1 / len(wanted)
                top = wanted.index(widget) * share
                widget.place(rely=top, relwidth=1, relheight=share)
            else:
                widget.place_forget()

    def picture_of(self, items: list[Item]) -> Picture:
        moved = [
            Item(kind, [n - at for n, at in zip(coords, cycle(self.corner))], options)
            for kind, coords, options in items
        ]
        drawing = Drawing(0, 0, *self.extent, theme.BACKGROUND, moved, *self.corner)
        return Picture("", *self.extent, theme.BACKGROUND, [drawing], {})

    def marks(self, trace: Trace, number: int, cursor: Cell | None) -> list[Mark]:
        if cursor:
            return [Mark([cursor], colour=theme.TEXT)]
        step = trace.steps[number]
        calls = list(islice(trace.stack(step), MAX_WAITING))
        waiting = [
            call.cell
            for call in calls[1:]
            if call.cell and call.function == calls[0].function
        ]
        marks = [Mark(waiting, boards.DASHED, theme.MUTED)]
        for value in marked_values(step):
            cells, label = value.cells, value.name
            if value.kind == recording.ROW:
                row, _ = cells[0]
                _, columns = shape_of(step.board)
                cells = [(row, column) for column in range(columns)]
            elif value.kind in (recording.CELLS, recording.CELLS_IN_ORDER):
                label = ""  # the list of variables is the key to their colours
            marks.append(
                Mark(cells, STYLES[value.kind], self.colours[value.name], label)
            )
        if wrong := trace.wrong_at(number):
            marks.append(Mark(wrong.cells, boards.RING, theme.RED, wrong.label))
        return marks
