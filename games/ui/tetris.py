"""Tetris in the window: its settings, its keys and its passing time."""

from argparse import Namespace
from collections.abc import Callable
from zlib import crc32

from positions.modern import play
from rules import modern, timing
from rules import tetris as rules
from rules.modern import Modern
from rules.tetris import Game
from rules.timing import Slide, Timing
from ui import logo, theme
from ui.blocks import Blocks
from ui.choices import Choice, Number
from ui.pen import Pen
from ui.view import View
from ui.well import COLOURS, Scene, call_out, colour_of, settled

FRAME = 0.01  # seconds from one tick to the next
LONGEST_FRAME = 0.1  # after a stall, no more than this is made up
FLASH = 0.2  # seconds that full rows stay on show
CALL_OUT = 1.8  # seconds that the words for a clear stay on show
MOVES = {
    "left": "left",
    "right": "right",
    "down": "down",
    "up": "cw",
    "x": "cw",
    "z": "ccw",
    "space": "drop",
    "c": "hold",
    "return": "hold",
    "shift_l": "hold",
    "shift_r": "hold",
}
SIDES = {-1: "left", 1: "right"}
ABOUT = {
    "modern": "Hold, wall kicks, T-spins and combos. A level every ten lines.",
    "classic": "The game you build in the lessons. Each piece falls a little faster.",
    "your shapes": "Classic rules, with the pieces in your file.",
}


class TetrisView(View):
    name = "Tetris"
    tagline = "Turn the falling pieces. Fill a row to clear it."
    accent = theme.TEAL

    def __init__(self, options: Namespace, deal: Callable[[bool], Game]) -> None:
        """`deal(classic)` returns a new game."""
        self.deal, self.shapes = deal, options.shapes
        names = ["modern", "your shapes" if self.shapes else "classic"]
        self.rules = Choice("Rules", names, names[options.classic])
        self.level = Number("First level", 1, 15, 1)

    @property
    def classic(self) -> bool:
        return self.rules.value != "modern"

    def draw_logo(self, pen: Pen) -> None:
        cells, columns = logo.spell(self.name)
        size = round(30 * pen.scale)
        self.logo = Blocks(pen.canvas, size)  # Tk drops a picture that nothing keeps
        x, top = pen.at(0, 12)
        for (row, column), place in cells.items():
            corner = x + (2 * column - columns) * size // 2, top + row * size
            picture = self.logo.picture(COLOURS[place])
            pen.canvas.create_image(corner, image=picture, anchor="nw")

    def choices(self) -> list[Choice | Number]:
        return [self.rules] if self.classic else [self.rules, self.level]

    def about(self) -> str:
        return ABOUT[self.rules.value]

    def mode(self) -> str:
        if self.classic and self.shapes:  # each set of pieces has its own records
            masks = [(shape.mask, shape.kind) for shape in self.shapes]
            return f"tetris-shapes-{crc32(str(masks).encode()):08x}"
        if self.classic or self.level.value == 1:
            return f"tetris-{self.rules.value}"
        return f"tetris-modern-level-{self.level.value}"

    def keys(self) -> list[tuple[str, str]]:
        keys = [("← →", "Move"), ("↑  X", "Turn"), ("Z", "Turn back")]
        keys += [("↓", "Down"), ("Space", "Drop")]
        keys += [] if self.classic else [("C  Enter", "Hold")]
        return keys + [("P  Esc", "Pause"), ("R", "Restart")]

    def new_game(self) -> None:
        self.game = game = self.deal(self.classic)
        if isinstance(game, Modern):
            game.first_level = self.level.value
        self.timing, self.slide = Timing(game.piece.row), Slide()
        self.soft = False  # is the down key hurrying this piece?
        self.time = 0.0  # of the last tick
        self.blocks = settled(game)
        self.flash: dict[rules.Cell, str] = {}  # the well before its full rows went
        self.flash_ends = self.words_end = 0.0
        self.words = ("", "")
        self.waiting: list[str] = []  # moves made during a flash

    def layout(self, width: int, height: int) -> None:
        self.scene = Scene(self.window.canvas, width, height, self.game)

    def draw(self) -> None:
        if self.flash:
            left = (self.flash_ends - self.time) / FLASH
            self.scene.draw_flash(self.flash, left)
        else:
            self.scene.draw_well(self.blocks)
        words = self.words if self.time < self.words_end else ("", "")
        self.scene.draw_sides(self.window.record.text(), words)

    def press(self, key: str) -> None:
        move = MOVES.get(key)
        if move is None or (move == "hold" and self.classic):
            return
        if move in ("left", "right"):
            self.slide = Slide(-1 if move == "left" else 1)
        elif move == "down":
            self.soft = True
        self.make(move)

    def make(self, move: str) -> None:
        """Make a move, named as for --moves. During a flash it waits its turn."""
        game = self.game
        if self.flash:
            self.waiting.append(move)
            return
        piece, pieces = game.piece, game.pieces
        self.watch(lambda: play(game, move))
        if game.piece is piece or game.pieces != pieces:
            return
        if move == "hold":
            self.timing = Timing(game.piece.row)
        elif move == "down":
            self.timing.falling = 0
        elif not self.classic:
            timing.note_move(game, self.timing)

    def watch(self, change: Callable[[], None]) -> None:
        """Change the game and, if that lands the piece, show what it did."""
        game = self.game
        piece, pieces, lines = game.piece, game.pieces, game.lines
        place = modern.landing_place(game)
        change()
        if game.pieces == pieces:
            return
        now = self.window.ticker.now()
        if game.lines > lines:
            cells = rules.piece_cells(game, place)
            self.flash = self.blocks | dict.fromkeys(
                cells, colour_of(game, piece.index)
            )
            self.flash_ends = now + FLASH
        if any(words := call_out(game, game.lines - lines)):
            self.words, self.words_end = words, now + CALL_OUT
        self.blocks = settled(game)
        self.timing = Timing(game.piece.row)
        # In classic rules a held key would rush the next piece into the stack too.
        self.soft = self.soft and not self.classic

    def interval(self) -> float:
        return FRAME

    def tick(self) -> None:
        now = self.window.ticker.now()
        seconds, self.time = min(now - self.time, LONGEST_FRAME), now
        if self.flash and now >= self.flash_ends:
            moves, self.waiting, self.flash = self.waiting, [], {}
            for move in moves:
                self.make(move)
        self.repeat_slide(seconds)
        if not self.flash and self.game.status == "playing":
            self.watch(lambda: self.fall(seconds))

    def repeat_slide(self, seconds: float) -> None:
        held = [side for side, key in SIDES.items() if key in self.window.keyboard.held]
        if held and self.slide.across not in held:  # the later key has been let go
            self.slide = Slide(held[0])
        for _ in range(timing.repeats(self.slide, seconds) if held else 0):
            if not self.flash:
                self.make(SIDES[self.slide.across])

    def fall(self, seconds: float) -> None:
        soft = self.soft and "down" in self.window.keyboard.held
        if isinstance(self.game, Modern):
            timing.pass_modern(self.game, self.timing, seconds, soft)
        else:
            timing.pass_classic(self.game, self.timing, seconds, soft)

    def status(self) -> str:
        return "playing" if self.flash else self.game.status

    def result(self) -> int:
        return self.game.score

    def ending(self) -> tuple[str, str]:
        game = self.game
        lines = "1 line" if game.lines == 1 else f"{game.lines:,} lines"
        return "Game over", f"{game.score:,} points and {lines}"
