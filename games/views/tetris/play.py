"""One game of Tetris as it is played: moves, held keys and the flash of a clear.

There is no tkinter and no clock here, so a test or a bot can play too.
"""

from collections.abc import Collection
from dataclasses import replace

from positions.tetris_modes import play
from rules import tetris as rules
from rules import tetris_modern as modern
from rules import tetris_modes as modes
from rules import tetris_timing as timing
from rules.tetris import Cell, Game, Piece
from rules.tetris_modern import Modern
from rules.tetris_modes import Race
from rules.tetris_timing import Handling, Repeat, Timing

FLASH = 0.2  # seconds that full rows stay on show
CALL_OUT = 1.8  # seconds that the words for a clear stay on show
CLEARS = ["", "Single", "Double", "Triple", "Four lines!"]


def settled(game: Game) -> dict[Cell, int]:
    """Return the kind of each block that has landed."""
    return {cell: kind for cell, kind in game.well.blocks.items() if kind != rules.WALL}


def call_out(game: Game, lines: int) -> tuple[str, str]:
    """Return the big and the small words for the piece that has just landed."""
    name = CLEARS[min(lines, 4)]
    if not isinstance(game, Modern):
        return name, ""
    clear, notes = game.last, []
    if clear.spin:
        name = f"{clear.spin[0].upper()}{clear.spin[1:]} {name.lower()}".strip()
    if clear.back_to_back:
        notes.append("Back-to-back")
    if clear.combo:
        notes.append(f"Combo \N{MULTIPLICATION SIGN}{clear.combo}")
    if clear.points:
        notes.append(f"+{clear.points:,}")
    if game.lines % modern.LINES_PER_LEVEL < lines:
        notes.append(f"Level {modern.level(game)}")
    return name, "\n".join(notes)


class Play:
    def __init__(
        self, game: Game, mode: str = "endless", handling: Handling | None = None
    ) -> None:
        self.game, self.race = game, Race(mode)
        self.handling = handling or Handling()
        self.timing = Timing(game.piece.row)
        self.slide, self.sink = Repeat(), Repeat()  # left or right, and down
        self.blocks = settled(game)  # during a flash, as they were before the clear
        self.flash = 0.0  # seconds of it left
        self.waiting: list[str] = []  # moves made during the flash
        self.words, self.words_left = ("", ""), 0.0

    def held_down(self, move: str) -> Repeat:
        handling = self.handling
        interval = handling.soft_drop if move == "down" else handling.repeat
        return Repeat(move, handling.delay, interval)

    def press(self, move: str) -> None:
        """Make the move of a key that has just gone down, and may be held."""
        if move in ("left", "right"):
            self.slide = self.held_down(move)
        elif move == "down":
            self.sink = self.held_down(move)
        self.make(move)

    def make(self, move: str) -> None:
        """Make a move, named as for --moves. During a flash it waits its turn."""
        if self.flash:
            self.waiting.append(move)
            return
        game = self.game
        piece, pieces, lines = replace(game.piece), game.pieces, game.lines
        place = modern.landing_place(game) if move == "drop" else piece
        play(game, self.race, move)
        if game.pieces > pieces:
            self.landed(place, game.lines - lines)
        elif game.piece == piece:
            return  # a blocked move changes no timer
        elif move == "hold":
            self.timing = Timing(game.piece.row)
        elif move == "down":
            self.timing.falling = 0
        else:
            timing.note_move(game, self.timing)

    def landed(self, piece: Piece, lines: int) -> None:
        game = self.game
        modes.check_finish(game, self.race)
        if lines:
            kind = game.shapes[piece.index].kind
            self.blocks |= dict.fromkeys(rules.piece_cells(game, piece), kind)
            self.flash = FLASH
        else:
            self.blocks = settled(game)
        big, small = call_out(game, lines)
        words = (big, "" if self.race.mode == "sprint" else small)  # it has no points
        if any(words):
            self.words, self.words_left = words, CALL_OUT
        self.timing = Timing(game.piece.row)
        if not isinstance(game, Modern):
            self.sink = Repeat()  # with no lock delay, it would bury the next piece

    def pass_time(self, seconds: float, held: Collection[str]) -> None:
        """Let time pass, with the keys for the moves in `held` down."""
        self.age_words(seconds)
        if self.slide.move not in held:  # the other way takes over, if it is held
            other = next((move for move in ("left", "right") if move in held), "")
            self.slide = self.held_down(other)
        if self.sink.move not in held:
            self.sink = Repeat()
        slides = timing.repeats(self.slide, seconds)
        if self.flash:
            self.fade(seconds)
        elif self.game.status == "playing":
            self.repeat(self.slide.move, slides)
            self.fall(seconds)

    def repeat(self, move: str, times: int) -> None:
        """Make a move again and again, until the piece is blocked or has landed."""
        game = self.game
        for _ in range(times):
            piece, pieces = replace(game.piece), game.pieces
            self.make(move)
            if game.piece == piece or game.pieces > pieces:
                return

    def age_words(self, seconds: float) -> None:
        self.words_left -= seconds
        if self.words_left <= 0:
            self.words = ("", "")

    def fade(self, seconds: float) -> None:
        self.flash = max(0, self.flash - seconds)
        if not self.flash:
            self.blocks = settled(self.game)
            moves, self.waiting = self.waiting, []
            for move in moves:
                self.make(move)

    def fall(self, seconds: float) -> None:
        game = self.game
        piece, pieces, lines = replace(game.piece), game.pieces, game.lines
        if isinstance(game, Modern):
            timing.pass_modern(game, self.timing, seconds, self.sink)
        elif rows := timing.repeats(self.sink, seconds):
            return self.repeat("down", rows)
        else:
            timing.pass_classic(game, self.timing, seconds)
        if game.pieces > pieces:
            self.landed(piece, game.lines - lines)
