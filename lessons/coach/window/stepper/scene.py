"""The stepper's pictures: the board with its marks, and the Canvas so far."""

import tkinter as tk
from itertools import cycle, islice
from tkinter import ttk

from coach.trace import recording
from coach.trace.recording import Trace, Value
from coach.verdict.results import Drawing, Failure, Item, Picture
from coach.window.drawing import boards
from coach.window.drawing.boards import Board, Boards, Cell, Mark
from coach.window.drawing.picture import PictureView
from coach.window.frame.look import Look
from ui import theme

COLOURS = [
    theme.YELLOW,
    theme.TEAL,
    theme.ORANGE,
    theme.PURPLE,
    theme.GREEN,
    theme.PINK,
]
STYLES = {
    recording.CELL: boards.RING,
    recording.CELLS_IN_ORDER: boards.IN_ORDER,
    recording.CELLS: boards.SHADE,
    recording.PIECE: boards.DASHED,
    recording.ROW: boards.SHADE,
}
BORDER, FAR = 24, 2000  # pixels of Canvas round what is drawn, and out of sight
MAX_WAITING = 100  # calls whose cells are marked


def comparison(trace: Trace, number: int) -> Failure | None:
    """Return the expected board and theirs, if it is the end and they differ."""
    step, failure = trace.steps[number], trace.failure
    if step.event != recording.END:
        return None
    if trace.expected:
        return Failure("", expected=trace.expected, got=step.board, pictures=True)
    return failure if failure and failure.pictures else None


class Scene(ttk.Frame):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.board = Board(self, "")
        self.canvas = PictureView(self, look)
        self.ending = Boards(self, look)
        self.colours: dict[str, str] = {}  # of each variable that is marked
        self.corner, self.extent = (0.0, 0.0), (1, 1)  # of all that is ever drawn
        self.grid_propagate(False)
        self.columnconfigure(0, weight=1)
        look.follow(
            self, lambda: self.board.recolour(look.colours.panel, look.colours.muted)
        )

    def prepare(self, trace: Trace) -> None:
        """Settle what must not jump about from step to step."""
        marked = {
            id(v): v for s in trace.steps if s.scopes for v in s.scopes[0] if v.kind
        }
        names = dict.fromkeys(value.name for value in marked.values())
        self.colours = dict(zip(names, cycle(COLOURS)))
        rows, columns = boards.shape_of(trace.steps[-1].board)
        cells = {cell for value in marked.values() for cell in value.cells}
        outside = any(
            row in (-1, rows) or column in (-1, columns) for row, column in cells
        )
        self.board.game, self.board.margin = trace.game, int(outside)
        drawings = {id(s.drawing): s.drawing for s in trace.steps if s.drawing}
        items = {id(item): item for each in drawings.values() for item in each}
        xs = [x for item in items.values() for x in item.coords[::2] if abs(x) < FAR]
        ys = [y for item in items.values() for y in item.coords[1::2] if abs(y) < FAR]
        self.corner = min([0, *xs]) - BORDER, min([0, *ys]) - BORDER
        width, height = (
            max([120, *xs]) - self.corner[0],
            max([60, *ys]) - self.corner[1],
        )
        self.extent = round(width) + BORDER, round(height) + BORDER

    def show(self, trace: Trace, number: int, cursor: Cell | None) -> None:
        step, wanted = trace.steps[number], list[tk.Widget]()
        if boards_at_end := comparison(trace, number):
            self.ending.show(trace.game, boards_at_end)
            wanted.append(self.ending)
        else:
            if step.board:
                marks = (
                    [Mark([cursor], colour=theme.TEXT)]
                    if cursor
                    else self.marks(trace, number)
                )
                self.board.show(step.board, marks)
                wanted.append(self.board)
            if step.drawing is not None:
                self.canvas.show(self.picture_of(step.drawing))
                wanted.append(self.canvas)
        for row, widget in enumerate([self.board, self.canvas, self.ending]):
            if (widget in wanted) != bool(widget.winfo_manager()):
                self.rowconfigure(
                    row,
                    weight=int(widget in wanted),
                    uniform="all" * (widget in wanted),
                )
                if widget in wanted:
                    widget.grid(row=row, sticky="nsew")
                else:
                    widget.grid_forget()

    def picture_of(self, items: list[Item]) -> Picture:
        moved = [
            Item(kind, [n - at for n, at in zip(coords, cycle(self.corner))], options)
            for kind, coords, options in items
        ]
        drawing = Drawing(0, 0, *self.extent, theme.BACKGROUND, moved)
        return Picture("", *self.extent, theme.BACKGROUND, [drawing], {})

    def marks(self, trace: Trace, number: int) -> list[Mark]:
        step = trace.steps[number]
        calls = list(islice(trace.stack(step), MAX_WAITING))
        again = [
            c.cell for c in calls[1:] if c.cell and c.function == calls[0].function
        ]
        marks = [Mark(again, boards.DASHED, theme.MUTED)]
        values = step.scopes[0] if step.scopes else ()
        marks += [self.mark(value, step.board) for value in values if value.kind]
        if trace.wrong and number == trace.wrong[0]:
            marks.append(Mark([trace.wrong[1]], boards.RING, theme.RED, "wrong"))
        return marks

    def mark(self, value: Value, picture: str) -> Mark:
        cells, label = value.cells, value.name
        if value.kind == recording.ROW:
            cells = [(cells[0][0], c) for c in range(boards.shape_of(picture)[1])]
        elif value.kind in (recording.CELLS, recording.CELLS_IN_ORDER):
            label = ""  # the list of variables is the key to their colours
        return Mark(cells, STYLES[value.kind], self.colours[value.name], label)
