"""What Minesweeper looks like: the figures and the face, over the board."""

import tkinter as tk

from rules.minesweeper import Cell
from ui import theme
from ui.grid import Grid
from ui.panels import Surround
from ui.pen import Pen
from ui.sprite import picture
from views.minesweeper.art import draw_face, draw_tile
from views.minesweeper.play import Play
from views.minesweeper.viewport import BAR, Viewport

SMALLEST_CELL = 22  # units; a board that would need less scrolls
SCROLLING_CELL = 28  # units, on a board that scrolls anyway
FEWEST_PIXELS = 16  # across a cell, however small the window


class Scene:
    """Every item of one game at one size."""

    def __init__(self, pen: Pen, width: int, height: int, play: Play) -> None:
        self.canvas, self.play, self.game = pen.canvas, play, play.game
        surround = Surround(pen, width, height)
        self.make_board(surround)
        self.make_figures(surround)
        self.drawn: object = None  # what the tiles showed when all were last drawn
        self.flags: set[Cell] = set()  # these five are as last drawn, too
        self.doubts: set[Cell] = set()
        self.pressed: set[Cell] = set()
        self.ringed: object = None
        self.mood = ""
        thick = max(2, self.size // 14)
        self.square = self.canvas.create_rectangle(
            0, 0, 0, 0, width=thick, outline=theme.TEXT
        )
        self.ring = self.canvas.create_rectangle(
            0, 0, 0, 0, width=thick + 1, outline=theme.YELLOW
        )

    def make_board(self, surround: Surround) -> None:
        scale, shape = surround.pen.scale, (self.game.rows, self.game.columns)
        size, bar = surround.cell_size(*shape), 0.0
        if size < max(int(SMALLEST_CELL * scale), FEWEST_PIXELS):
            size, bar = max(int(SCROLLING_CELL * scale), FEWEST_PIXELS), BAR * scale
        self.size = size
        rows = min(shape[0], int((surround.down - bar) / size))
        columns = min(shape[1], int((surround.across - bar) / size))
        corner = surround.place(columns * size, rows * size, bar)
        self.grid = Grid(self.canvas, (rows, columns), corner, size, self.tile)
        self.viewport = Viewport(surround.pen, self.grid, shape)
        self.viewport.centre(self.play.cursor)

    def make_figures(self, surround: Surround) -> None:
        self.to_open = surround.figure(-281, "To open")
        self.mines = surround.figure(-121, "Mines")
        self.time = surround.figure(121, "Time")
        self.best = surround.figure(281, "Best", theme.YELLOW)
        self.words = surround.words
        self.face_box = surround.pen.at(-32, 9, 32, 73)
        self.face_item = self.canvas.create_image(self.face_box[:2], anchor="nw")

    def tile(self, look: str) -> tk.PhotoImage:
        return picture(self.canvas, draw_tile, look or "closed", self.size, theme.FIELD)

    def face(self, mood: str) -> tk.PhotoImage:
        side = self.face_box[2] - self.face_box[0]
        return picture(self.canvas, draw_face, mood, side, theme.BACKGROUND)

    def on_face(self, x: int, y: int) -> bool:
        left, top, right, bottom = self.face_box
        return left <= x < right and top <= y < bottom

    def draw(self, best: str, words: str, colour: str, hidden: bool) -> None:
        """`words` go under the board, in `colour`."""
        if hidden:
            self.grid.show(dict.fromkeys(self.grid.items, "pressed"))
            self.drawn = None
        else:
            self.draw_tiles()
        self.draw_cursor("hidden" if hidden else self.game.status)
        # Tk repaints one box round all that changed, so do the board on its own.
        self.canvas.update_idletasks()
        game, play = self.game, self.play
        safe = game.rows * game.columns - game.mine_count
        to_open = safe - len(game.opened) + (game.status == "lost")
        self.to_open.set(f"{to_open:,}")
        self.mines.set(f"{play.mines_left():,}")
        minutes, seconds = divmod(int(play.seconds()), 60)
        self.time.set(f"{minutes}:{seconds:02}")
        self.best.set(best)
        if words != self.words.words:
            self.canvas.itemconfigure(self.words.item, fill=colour)
        self.words.set(words)
        if self.mood != play.mood():
            self.mood = play.mood()
            self.canvas.itemconfigure(self.face_item, image=self.face(self.mood))

    def draw_tiles(self) -> None:
        game, pressed = self.game, self.play.pressed()
        doubts = self.play.notes.doubts
        cells = list(
            (game.flags ^ self.flags)
            | (doubts ^ self.doubts)
            | (pressed ^ self.pressed)
        )
        state = (self.viewport.first, len(game.opened), game.status, self.play.marks)
        if state != self.drawn:
            cells = self.viewport.cells()
        self.drawn, self.flags, self.pressed = state, set(game.flags), pressed
        self.doubts = set(doubts)
        for cell in cells:
            look = "pressed" if cell in pressed else self.play.look(cell)
            self.grid.paint(self.viewport.on_grid(cell), look)

    def draw_cursor(self, status: str) -> None:
        """Frame the cell in play, or the mine that was hit. Cover no other cell."""
        place = self.viewport.on_grid(self.play.cursor)
        status = status if place in self.grid.items else "hidden"
        if self.ringed == (place, status):
            return
        self.ringed, (x, y) = (place, status), self.grid.corner(place)
        for item, when in (self.square, "playing"), (self.ring, "lost"):
            self.canvas.coords(item, x, y, x + self.size, y + self.size)
            state = "normal" if status == when else "hidden"
            self.canvas.itemconfigure(item, state=state)
