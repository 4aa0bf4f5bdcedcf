"""What Tetris looks like: the well in the middle, and a panel on each side."""

import math
import tkinter as tk

from rules import tetris as rules
from rules import tetris_modern as modern
from rules import tetris_modes as modes
from rules.tetris import Cell, Game
from rules.tetris_modern import Modern
from ui import theme
from ui.panels import figure, panel, rim
from ui.pen import Pen, Text
from ui.record import time_text
from views.tetris.blocks import GHOST, WHITE, Blocks
from views.tetris.play import FLASH, Play

GREY = "#7780a8"  # blocks from a position or of a lost game, or a piece on hold
GRID = theme.mix(theme.FIELD, theme.LINE, 0.3)
HEIGHT = 560  # of the well and its panels, in units
PANEL, GAP = 160, 20
LAMPS = modern.LINES_PER_LEVEL
GOALS = {"endless": "Level", "sprint": "Lines to go", "timed": "Time left"}


def kind_colour(kind: int, colours: list[str] = theme.PIECES) -> str:
    return GREY if kind < 0 else colours[kind % len(colours)]


def colour_of(game: Game, index: int, colours: list[str] = theme.PIECES) -> str:
    """Return the colour of the shape at `index` in the table."""
    return kind_colour(game.shapes[index].kind, colours)


class Preview:
    """One piece, centred on a point."""

    def __init__(self, blocks: Blocks, x: int, y: int) -> None:
        self.blocks, self.canvas, self.x, self.y = blocks, blocks.canvas, x, y
        cells = range(rules.BOX**2)
        self.items = [self.canvas.create_image(x, y, anchor="nw") for _ in cells]
        self.shown = (0, "")

    def show(self, mask: int, colour: str) -> None:
        if (mask, colour) == self.shown:
            return
        for item in self.items[: self.shown[0].bit_count()]:
            self.canvas.itemconfigure(item, image="")
        self.shown = (mask, colour)
        cells, size = rules.mask_cells(mask, 0, 0), self.blocks.size
        rows, columns = [cell[0] for cell in cells], [cell[1] for cell in cells]
        for item, (row, column) in zip(self.items, cells):
            x = self.x + (2 * column - min(columns) - max(columns) - 1) * size // 2
            y = self.y + (2 * row - min(rows) - max(rows) - 1) * size // 2
            self.canvas.coords(item, x, y)
            self.canvas.itemconfigure(item, image=self.blocks.picture(colour))


class Scene:
    """Every item of one game at one size."""

    def __init__(
        self, canvas: tk.Canvas, width: int, height: int, play: Play, colours: list[str]
    ) -> None:
        self.colours, self.race = colours, play.race
        self.canvas, self.play, self.game = canvas, play, play.game
        rows, columns = self.game.well.rows, self.game.well.columns
        scale = min(width / 700, height / (HEIGHT + 36))
        room = width - 2 * (PANEL + 2 * GAP) * scale
        size = max(1, int(min(HEIGHT * scale / rows, room / columns, 64 * scale)))
        left, top = (width - columns * size) // 2, (height - rows * size) // 2
        right, bottom = left + columns * size, top + rows * size
        self.draw_walls(left, top, right, bottom, size, scale)
        self.grid = Blocks(canvas, size).grid((rows, columns), left, top)
        self.small = Blocks(
            canvas, round((22 if isinstance(self.game, Modern) else 26) * scale)
        )
        self.drawn: object = None  # what the well showed when it was last drawn
        self.paced: object = None  # and when the pieces a second were worked out
        top = min(top, round((height - (HEIGHT - 20) * scale) / 2)) - round(4 * scale)
        self.make_left(Pen(canvas, scale, left - (GAP + PANEL / 2) * scale, top))
        self.make_right(Pen(canvas, scale, right + (GAP + PANEL / 2) * scale, top))

    def draw_walls(
        self, left: int, top: int, right: int, bottom: int, size: int, scale: float
    ) -> None:
        canvas = self.canvas
        rim(Pen(canvas, scale), (left, top, right + 1, bottom + 1))
        canvas.create_rectangle(
            left, top, right, bottom, fill=theme.FIELD, outline=GRID
        )
        for x in range(left + size, right, size):
            canvas.create_line(x, top, x, bottom, fill=GRID)
        for y in range(top + size, bottom, size):
            canvas.create_line(left, y, right, y, fill=GRID)

    def panel(self, pen: Pen, top: float, height: float, heading: str) -> None:
        panel(pen, (-PANEL / 2, top, PANEL / 2, top + height), heading)

    def figure(self, pen: Pen, top: float, heading: str, colour: str) -> Text:
        return figure(pen, (-PANEL / 2, top, PANEL / 2, top + 78), heading, colour)

    def make_left(self, pen: Pen) -> None:
        top = 0
        if isinstance(self.game, Modern):
            self.panel(pen, 0, 120, "Hold")
            self.held = Preview(self.small, *pen.at(0, 72))
            top = 132
        self.score = self.figure(
            pen, top, "Time" if self.race.mode == "sprint" else "Score", theme.TEXT
        )
        self.best = self.figure(pen, top + 90, "Best", theme.YELLOW)
        self.shout = pen.text(0, top + 280, "", 26, theme.TEAL, True, "s", PANEL)
        self.notes = pen.text(0, top + 288, "", bold=True, anchor="n")

    def make_right(self, pen: Pen) -> None:
        is_modern = isinstance(self.game, Modern)
        middles, height = ([70, 128, 186, 244, 302], 340) if is_modern else ([104], 184)
        self.panel(pen, 0, height, "Next")
        self.previews = [Preview(self.small, *pen.at(0, y)) for y in middles]
        is_race = self.race.mode != "endless"
        heading = "Pieces a second" if is_race else "Lines"
        self.lines = self.figure(pen, height + 12, heading, theme.TEXT)
        self.meter = None
        if is_modern or is_race:
            self.panel(pen, height + 102, 104, GOALS[self.race.mode])
            self.progress = pen.text(0, height + 153, "", 26, bold=True)
            lamps = Blocks(self.canvas, round(12 * pen.scale))
            x, y = pen.at(0, height + 178)
            self.meter = lamps.grid((1, LAMPS), x - LAMPS * lamps.size // 2, y)
        else:
            self.progress = self.figure(pen, height + 102, "Pieces", theme.TEXT)

    def draw(self, best: str, words: tuple[str, str]) -> None:
        if self.play.flash:
            self.draw_flash(self.play.flash / FLASH)
        else:
            self.draw_well()
        self.draw_sides(best, words)

    def settled_looks(self) -> dict[Cell, str]:
        return {
            cell: kind_colour(kind, self.colours)
            for cell, kind in self.play.blocks.items()
        }

    def draw_well(self) -> None:
        """Draw the settled blocks, the piece and, in a modern game, its ghost."""
        game, piece = self.game, self.game.piece
        state = (piece.index, piece.row, piece.column, game.pieces, game.status)
        if state == self.drawn:
            return
        self.drawn = state
        looks, colour = self.settled_looks(), colour_of(game, piece.index, self.colours)
        if game.status == "playing":
            if isinstance(game, Modern):
                ghost = rules.piece_cells(game, modern.landing_place(game))
                looks.update(dict.fromkeys(ghost, GHOST + colour))
            looks.update(dict.fromkeys(rules.piece_cells(game, piece), colour))
        elif game.status == "lost":
            looks = dict.fromkeys(looks, GREY)
        self.grid.show(looks)

    def draw_flash(self, left: float) -> None:
        """Whiten the full rows, and wipe them from the middle as `left` falls to 0."""
        blocks, columns = self.play.blocks, self.game.well.columns
        looks = self.settled_looks()
        for row in {row for row, _ in blocks}:
            if all((row, column) in blocks for column in range(columns)):
                for column in range(columns):
                    looks[row, column] = WHITE
                    if abs(2 * column + 1 - columns) / columns < 1 - 1.5 * left:
                        del looks[row, column]
        self.grid.show(looks)
        self.drawn = None

    def draw_sides(self, best: str, words: tuple[str, str]) -> None:
        game, colours, queue = self.game, self.colours, [self.game.upcoming]
        if isinstance(game, Modern):
            queue = game.queue
            if game.held is not None:
                colour = colour_of(game, game.held, colours) if game.can_hold else GREY
                self.held.show(game.shapes[game.held].mask, colour)
        for preview, index in zip(self.previews, queue):
            preview.show(game.shapes[index].mask, colour_of(game, index, colours))
        self.draw_figures()
        self.best.set(best)
        self.shout.set(words[0])
        self.notes.set(words[1])

    def draw_figures(self) -> None:
        game, race = self.game, self.race
        tenths = int(race.seconds * 10)  # finer than this could not be read
        if race.mode == "sprint":
            time = time_text(int(race.seconds * 100))
            self.score.set(time[:-1] if game.status == "playing" else time)
        else:
            self.score.set(f"{game.score:,}")
        if race.mode == "endless":
            self.lines.set(f"{game.lines:,}")
        elif self.paced != (tenths, game.pieces, game.status):
            self.paced = (tenths, game.pieces, game.status)
            self.lines.set(f"{modes.pieces_per_second(game, race):.2f}")
        words, lit = self.goal()
        self.progress.set(words)
        if self.meter:
            for lamp in range(LAMPS):
                self.meter.paint((0, lamp), theme.TEAL if lamp < lit else theme.LINE)

    def goal(self) -> tuple[str, int]:
        """Return the last panel's figure, and how many of its lamps are lit."""
        game, race = self.game, self.race
        if race.mode == "sprint":
            to_go = max(0, modes.SPRINT_LINES - game.lines)
            return str(to_go), LAMPS * game.lines // modes.SPRINT_LINES
        if race.mode == "timed":
            left = math.ceil(modes.TIMED_SECONDS - race.seconds)
            lit = math.ceil(LAMPS * left / modes.TIMED_SECONDS)
            return f"{left // 60}:{left % 60:02}", lit
        if isinstance(game, Modern):
            return f"{modern.level(game):,}", game.lines % LAMPS
        return f"{game.pieces:,}", 0
