"""A position, drawn at any size on a Canvas."""

import struct
import tkinter as tk
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from tkinter import ttk
from typing import NamedTuple

from coach.page.boards import Cell as Cell
from coach.page.boards import cells_of, compared, pieces_of
from coach.page.boards import shape_of as shape_of
from coach.page.shapes import Letter, Line, Shape, Tile
from coach.verdict.results import Failure
from coach.window.frame.look import Look
from ui import theme
from ui.pen import Pen, font
from ui.sprite import Sprite

SHADE, IN_ORDER = SHADES = "shade", "in order"
RING, DASHED, CROSS = "ring", "dashed", "cross"
Note = tuple[str, str]  # words to write on a cell, and the colour behind them
CHEQUER = theme.mix(theme.FIELD, theme.PANEL, 0.7)
EDGE = 3  # pixels of frame round the cells
LEAST_CELL = 12  # pixels, for a board to be read
DIGIT = 0.6  # the width of a digit, as a share of its height
LARGEST = "1i"  # an inch to a cell, when a board fills its space


class Mark(NamedTuple):
    """Cells to pick out. IN_ORDER shades them and numbers them from 0."""

    cells: Sequence[Cell]
    style: str = RING
    colour: str = theme.YELLOW  # a bright one: boards are dark in every theme
    label: str = ""  # written at the first cell


class Layout(NamedTuple):
    rows: int
    columns: int
    width: int  # of the Canvas. This and the rest are in pixels.
    height: int
    side: int  # of a cell
    letters: int  # the height of the row and column numbers
    gutter: int  # the room for those numbers


@lru_cache(maxsize=256)
def smooth(
    window: tk.Misc, shapes: tuple[Shape, ...], side: int, ground: str
) -> tk.PhotoImage:
    """Return a picture of one cell with smooth edges. A window's boards share it."""
    sprite = Sprite(side, ground)
    for shape in shapes:
        shape.draw(sprite)
    image = tk.PhotoImage(master=window)
    image.put(sprite.pixels())
    return image


@lru_cache(maxsize=64)
def tint(window: tk.Misc, colour: str, side: int) -> tk.PhotoImage:
    """Return a see-through square. Tk 8.6 takes such a colour only from a PNG."""
    header = b"IHDR" + struct.pack(">2I5B", side, side, 8, 6, 0, 0, 0)
    row = b"\0" + bytes.fromhex(colour[1:] + "48") * side
    png = b"\x89PNG\r\n\x1a\n"
    for part in header, b"IDAT" + zlib.compress(row * side), b"IEND":
        png += (len(part) - 4).to_bytes(4, "big") + part
        png += zlib.crc32(part).to_bytes(4, "big")
    return tk.PhotoImage(master=window, data=png)


class Board(tk.Canvas):
    """A Canvas that shows one position.

    With a `side`, in pixels to a cell, it asks for the room that it needs. Without
    one, it fills the room that it is given. `ground` is the colour round the board,
    and `numbers` that of its row and column numbers, or "" for none.
    """

    def __init__(
        self,
        parent: tk.Misc,
        game: str,
        side: int = 0,
        ground: str = theme.BACKGROUND,
        numbers: str = theme.MUTED,
    ) -> None:
        super().__init__(parent, background=ground, highlightthickness=0)
        self.game = game
        self.fixed_side = side
        self.numbers = numbers
        self.margin = 0  # cells of room all round, for marks that are off the board
        self.picture = ""
        self.marks: Sequence[Mark] = ()
        self.pen = Pen(self, 1)  # to which a cell is 100 units each way
        self.setting: object = None  # all that the empty board depends on
        self.top = 0  # the first row of pixels that is drawn on
        self.drawn: dict[Cell, str] = {}
        self.items: dict[Cell | None, range] = {}  # None has those that join cells
        self.images: set[tk.PhotoImage] = set()  # Tk drops one that Python forgets
        if not side:
            self.configure(width=1, height=1)
            self.bind("<Configure>", lambda _: self.show(self.picture, self.marks))

    @property
    def side(self) -> int:
        return round(self.pen.scale * 100)

    def recolour(self, ground: str, numbers: str) -> None:
        self.numbers = numbers
        self.configure(background=ground)
        self.show(self.picture, self.marks)

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell under a pixel, if there is one."""
        row = int((y - self.pen.top) // self.side)
        column = int((x - self.pen.left) // self.side)
        return (row, column) if (row, column) in self.drawn else None

    def show(self, picture: str, marks: Sequence[Mark] = ()) -> None:
        """Draw `picture`, touching only the cells that differ from the last one."""
        is_same = picture == self.picture and marks == self.marks
        self.picture = picture
        self.marks = marks
        layout = self.measure()
        setting = layout, self.numbers, self.game, bool(picture)
        if setting != self.setting:
            self.setting = setting
            self.start_afresh(layout)
        elif is_same:
            return
        cells = cells_of(picture)
        if cells != self.drawn:
            for cell in {cell for cell, _ in cells.items() ^ self.drawn.items()}:
                self.draw_cell(cell, cells.get(cell, "."))
            self.drawn = cells
            self.draw_across()
        self.delete("mark")
        self.draw_marks()

    def measure(self) -> Layout:
        """Return where the board goes, in the room that there is for it now."""
        rows, columns = shape_of(self.picture)
        down, across = rows + 2 * self.margin, columns + 2 * self.margin
        width, height = self.winfo_width(), self.winfo_height()
        side = self.fixed_side or min(width // across, height // down)
        letters = min(max(self.winfo_pixels("9p"), side // 4), self.winfo_pixels("16p"))
        gutter = round(letters * 1.5) if self.numbers else 0
        spare = gutter + 2 * EDGE
        if self.fixed_side:
            width, height = across * side + spare, down * side + spare
        else:
            fits = min((width - spare) // across, (height - spare) // down)
            side = max(2, min(fits, self.winfo_pixels(LARGEST)))
        return Layout(rows, columns, width, height, side, letters, gutter)

    def start_afresh(self, layout: Layout) -> None:
        """Draw all that goes round the cells."""
        rows, columns, width, height, side, letters, gutter = layout
        left = (width + gutter - columns * side) // 2
        top = (height + gutter - rows * side) // 2
        self.pen = Pen(self, side / 100, left, top)
        self.top = top - self.margin * side - gutter - EDGE
        self.delete("all")
        self.drawn = {}
        self.items.clear()
        self.images.clear()
        if self.fixed_side:
            self.configure(width=width, height=height)
        if not self.picture:
            return

        def surround(out: float, colour: str, radius: float) -> None:
            box = -out, -out, columns * 100 + out, rows * 100 + out
            self.pen.box(box, colour, radius=radius)

        if self.margin:  # dark, so that bright marks show on it
            surround(100 * self.margin, theme.BACKGROUND, 10)
        edge = EDGE / self.pen.scale
        surround(edge, theme.LINE, 2 * edge)
        if self.numbers:
            self.draw_numbers(rows, columns, letters)

    def draw_numbers(self, rows: int, columns: int, letters: int) -> None:
        size = letters / self.pen.scale
        out = -0.7 * size - EDGE / self.pen.scale - 100 * self.margin
        widest = letters * max(1, DIGIT * len(str(columns - 1)) + 0.4)  # with a gap
        every = 1 if self.side > letters else 5
        more = self.margin if every == 1 else 0
        for row in range(-more, rows + more, every):
            self.pen.text(out, row * 100 + 50, str(row), size, self.numbers)
        every = 1 if self.side > widest else 5
        more = self.margin if every == 1 else 0
        for column in range(-more, columns + more, every):
            self.pen.text(column * 100 + 50, out, str(column), size, self.numbers)

    def corner(self, cell: Cell) -> list[int]:
        """Return the x and y of a cell's top left pixel."""
        row, column = cell
        return self.pen.at(column * 100, row * 100)

    def place_image(self, cell: Cell, image: tk.PhotoImage, tag: str = "") -> None:
        self.images.add(image)
        self.create_image(self.corner(cell), image=image, anchor="nw", tags=tag)

    def next_item(self) -> int:
        """Tk numbers items in the order that they are made. Return the next number."""
        item = self.create_line(0, 0, 0, 0)
        self.delete(item)
        return item + 1

    def draw_cell(self, cell: Cell, character: str) -> None:
        pen = Pen(self, self.pen.scale, *self.corner(cell))
        ground = CHEQUER if sum(cell) % 2 else theme.FIELD
        self.delete(*self.items.get(cell, ()))
        first = self.create_rectangle(pen.at(0, 0, 100, 100), fill=ground, width=0)
        look = pieces_of(self.game).look(character)
        if any(isinstance(shape, Line | Tile) for shape in look):  # which are round
            shapes = tuple(shape for shape in look if not isinstance(shape, Letter))
            image = smooth(self.winfo_toplevel(), shapes, self.side, ground)
            self.place_image(cell, image)
            look = tuple(shape for shape in look if isinstance(shape, Letter))
        for shape in look:
            shape.draw(pen)
        self.items[cell] = range(first, self.next_item())

    def draw_across(self) -> None:
        """Draw whatever runs from cell to cell, over the cells."""
        self.delete(*self.items.get(None, ()))
        first = self.next_item()
        for shape in pieces_of(self.game).across(self.drawn, bool(self.numbers)):
            shape.draw(self.pen)
        self.items[None] = range(first, self.next_item())

    def in_reach(self, cell: Cell) -> bool:
        rows, columns = shape_of(self.picture)
        row, column = cell
        margin = self.margin
        return -margin <= row < rows + margin and -margin <= column < columns + margin

    def draw_marks(self) -> None:
        """Draw the shades, then the rings, and the words on top of both."""
        rings = Counter[Cell]()  # how many a cell has so far
        tinted: set[Cell] = set()  # just once, or it could not be seen through
        numbers: dict[Cell, list[Note]] = defaultdict(list)
        labels: dict[Cell, list[Note]] = defaultdict(list)
        for mark in sorted(self.marks, key=lambda mark: mark.style not in SHADES):
            places: dict[Cell, list[str]] = defaultdict(list)
            for place, cell in enumerate(mark.cells):
                places[cell].append(str(place))
            for cell in filter(self.in_reach, places):
                if mark.style in SHADES and cell not in tinted:
                    tinted.add(cell)
                    image = tint(self.winfo_toplevel(), mark.colour, self.side)
                    self.place_image(cell, image, "mark")
                if mark.style != IN_ORDER:
                    self.draw_ring(cell, mark, rings[cell])
                    rings[cell] += 1
                elif self.side >= 18:  # or there is no room for numbers
                    order = ",".join(places[cell][:2])
                    if len(places[cell]) > 2:
                        order += "+"
                    numbers[cell].append((order, mark.colour))
                if mark.label and cell == mark.cells[0]:
                    labels[cell].append((mark.label, mark.colour))
        for cell, notes in numbers.items():
            self.draw_notes(cell, notes, label=False)
        for cell, notes in labels.items():
            self.draw_notes(cell, notes, label=True)

    def draw_ring(self, cell: Cell, mark: Mark, within: int) -> None:
        full = max(2, self.side // 16)
        width = max(1, full // 3) if mark.style == SHADE else full
        inset = min(within * full + full // 2, self.side // 3)
        x, y = self.corner(cell)
        left, top = x + inset, y + inset
        right, bottom = x + self.side - inset, y + self.side - inset
        box = left, top, right, bottom
        for ink, more in (theme.FIELD, 2), (mark.colour, 0):  # dark first, to stand out
            thick = width + more
            ring = self.create_rectangle(box, outline=ink, width=thick, tags="mark")
            if mark.style == DASHED and not more:
                self.itemconfigure(ring, dash=(2 * width, 2 * width))
            if mark.style == CROSS:
                for line in box, (left, bottom, right, top):
                    self.create_line(line, fill=ink, width=thick, tags="mark")

    def draw_notes(self, cell: Cell, notes: list[Note], label: bool) -> None:
        """Stack labels down from a cell's top, or line numbers up along its foot."""
        left, top = self.corner(cell)
        size = max(11, self.side // 5)
        if label:  # a small cell has no room, so its label starts over its edge
            x, y = left + self.side // 2, top + min(0, self.side - 4 * size) // 2
        else:
            x, y = left + 4, top + self.side - 1
        room = max(self.winfo_width(), self.winfo_reqwidth())
        for words, colour in notes:
            item = self.create_text(x, y, text=words, font=font(size, bold=True))
            anchor = "n" if label else "sw"
            self.itemconfigure(item, fill=theme.FIELD, anchor=anchor, tags="mark")
            left, top, right, _ = self.bbox(item)
            self.move(
                item, max(0, 3 - left) + min(0, room - 3 - right), max(0, 2 - top)
            )
            left, top, right, bottom = self.bbox(item)
            box = left - 2, top - 2, right + 2, bottom - 1
            self.create_rectangle(box, fill=colour, outline=theme.FIELD, tags="mark")
            self.tag_raise(item)
            x, y = (x, bottom + 1) if label else (right + 5, y)


class Boards(ttk.Frame):
    """A failure's boards side by side, as large as fits, with what differs ringed."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent)
        self.look = look
        self.boards = [Board(self, "") for _ in range(3)]
        self.titles = [ttk.Label(self, style="Note_bold.TLabel") for _ in self.boards]
        for board in self.boards:
            board.bind("<Configure>", lambda _: self.place_titles(), add=True)
        self.shown: list[tuple[str, str, str, list[Mark]]] = []
        self.before = ""
        self.gap = look.control_px(4)
        self.numbers_room = self.winfo_pixels("14p") + 2 * EDGE
        self.bind("<Configure>", lambda _: self.arrange())
        self.rowconfigure(1, weight=1)
        look.follow(self, self.restyle)

    def place_titles(self) -> None:
        """Keep each title just above its board."""
        for label, board in zip(self.titles, self.boards):
            label.place(in_=board, relx=0.5, y=board.top, anchor="s")

    @property
    def title_height(self) -> int:
        return self.look.fonts["note_bold"].metrics("linespace") + 4

    def least_height(self) -> int:
        """Return the height that the boards need, if they are to be read."""
        rows, _ = shape_of(self.boards[0].picture)
        return self.title_height + self.numbers_room + min(rows, 8) * LEAST_CELL

    def restyle(self) -> None:
        self.rowconfigure(0, minsize=self.title_height)
        for board in self.boards:
            board.recolour(self.look.colours.panel, self.look.colours.muted)

    def show(self, game: str, failure: Failure) -> None:
        """Show those that it has of the board before, the one expected and theirs."""
        shown: list[tuple[str, str, str, list[Mark]]] = []
        if failure.before:
            title = "Before" if failure.pictures else "The board"
            shown.append((title, game, failure.before, []))
        if failure.pictures:
            theirs = compared(game, failure.got, failure.expected)
            game, unlike = theirs.game, list(theirs.marks)
            count = (
                f"{len(unlike)} cells differ" if len(unlike) > 1 else "1 cell differs"
            )
            shown.append(("Expected", game, failure.expected, [Mark(unlike)]))
            shown.append((f"Yours: {count}", game, failure.got, [Mark(unlike)]))
        self.shown = shown
        self.before = failure.before
        self.arrange()

    def arrange(self) -> None:
        """Leave out the board before, if three would be too narrow to read."""
        shown = self.shown
        if len(shown) == len(self.boards):
            _, columns = shape_of(self.before)
            least = columns * LEAST_CELL + self.numbers_room + 2 * self.gap
            font = self.look.fonts["note_bold"]
            least = max(least, *(font.measure(title) for title, *_ in shown))
            if 1 < self.winfo_width() < len(shown) * least:
                _, *shown = shown
        for place, (label, board) in enumerate(zip(self.titles, self.boards)):
            if place < len(shown):
                title, board.game, picture, marks = shown[place]
                label.configure(text=title)
                board.grid(row=1, column=place, sticky="nsew", padx=self.gap)
                board.show(picture, marks)
                self.columnconfigure(place, weight=1, uniform="boards")
            else:
                label.configure(text="")
                board.grid_remove()
                self.columnconfigure(place, weight=0, uniform="")
        self.place_titles()
