"""Draw a puzzle: the function so far, and under it the pieces that are spare."""

import textwrap
import tkinter as tk
from itertools import groupby
from typing import NamedTuple

from coach.source.definitions import indent_of
from coach.source.puzzle import STEP
from coach.verdict.results import DONE, FAILED
from coach.window.frame import colouring
from coach.window.frame.look import Look
from coach.window.frame.widgets import badge
from coach.window.puzzle.arrangement import Arrangement
from ui import theme

ROOMY = 52  # letters across, at which an indent is as wide as in the editor
LEAST_LETTERS = 12  # on a line of a piece, however far in it is
HANG = "  "  # before the rest of a line that is too long
IN_HAND = "in_hand"  # the tag of the piece that follows the mouse


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


def without_type_hints(line: str) -> str:
    parts = colouring.coloured(line)
    return "".join(part for part, kind in parts if kind != "type_hint")


class Sheet(tk.Canvas):
    def __init__(self, parent: tk.Misc, look: Look, pieces: Arrangement) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0, takefocus=1)
        self.look = look
        self.font = look.fonts["code_aside"]
        self.pieces = pieces
        self.boxes: dict[int, Box] = {}  # of each piece, as last drawn
        self.tray_top = 0.0  # where the spare pieces begin
        self.is_dragging = False
        self.at_fault: int | None = None  # the piece that the verdict points to
        self.works = False
        for event in "<Configure>", "<FocusIn>", "<FocusOut>":
            self.bind(event, lambda _: self.draw())
        self.bind("<Configure>", lambda _: self.reveal(), add=True)
        look.follow(self, self.draw)

    # Measures, in pixels

    @property
    def letter(self) -> int:
        return self.font.measure("0")

    @property
    def margin(self) -> int:
        return self.look.control_px(10)

    @property
    def gap(self) -> int:
        """From one piece to the next."""
        return self.look.control_px(5) + self.look.leading

    @property
    def step(self) -> int:
        """The width of one indent."""
        return self.letter * (4 if self.winfo_width() >= ROOMY * self.letter else 2)

    def left_of(self, depth: int) -> float:
        return self.margin + depth * self.step

    def depth_at(self, left: float) -> int:
        return round((left - self.margin) / self.step)

    # Drawing

    def draw(self) -> None:
        colours, px = self.look.colours, self.look.control_px
        self.delete("all")
        self.configure(background=colours.panel, yscrollincrement=px(16))
        self.boxes = {}
        bottom = self.draw_function()
        width = self.winfo_width()
        self.tag_lower(self.plate(Box(0, 0, width - 1, bottom), colours.field))
        self.tray_top = bottom
        bottom = self.draw_tray(bottom + px(12))
        self.configure(scrollregion=(0, 0, width, max(bottom, self.winfo_height())))

    def draw_function(self) -> float:
        """Return where it ends."""
        pieces, colours, px = self.pieces, self.look.colours, self.look.control_px
        head = without_type_hints(pieces.puzzle.head.partition("\n")[0])
        top = y = self.write_code(head, self.margin, px(10)).bottom + px(8)
        for placed in pieces.order:
            y = self.draw_piece(placed.piece, self.left_of(placed.depth), y) + self.gap
        if len(pieces.order) < len(pieces.puzzle.answer) and not self.works:
            y = self.draw_space(y) + px(5)
        deepest = max((placed.depth for placed in pieces.order), default=0)
        for depth in range(1, deepest + 2):  # a guide for each indent, and one more
            x = self.left_of(depth)
            guide = self.create_line(x, top, x, y, fill=colours.line, dash=(2, 4))
            self.tag_lower(guide)
        return y + px(6)

    def draw_space(self, top: float) -> float:
        """Show where the next piece goes, and return where that ends."""
        colours, px = self.look.colours, self.look.control_px
        left, right = self.left_of(1), self.winfo_width() - self.margin
        words = self.create_text(
            left + px(10), top + px(7), anchor="nw", width=right - left - px(20),
            text="Drag a line up to here", fill=colours.faint,
            font=self.look.fonts["small"],
        )  # fmt: skip
        bottom = self.bbox(words)[3] + px(7)
        space = self.plate(Box(left, top, right, bottom), colours.field, colours.faint)
        self.itemconfigure(space, dash=(4, 4), width=1)
        self.tag_raise(words)
        return bottom

    def draw_tray(self, top: float) -> float:
        pieces, px = self.pieces, self.look.control_px
        words = "Lines to use"
        if pieces.puzzle.has_wrong_line:
            words += ". One is wrong, so leave it out."
        if self.works or not pieces.spare:
            words = "Left out" if pieces.spare else "Drag a line here to take it out."
        label = self.create_text(
            self.margin, top, anchor="nw", width=self.winfo_width() - 2 * self.margin,
            text=words, fill=self.look.colours.muted,
            font=self.look.fonts["small_bold"],
        )  # fmt: skip
        y: float = self.bbox(label)[3] + px(8)
        for piece in pieces.spare:
            y = self.draw_piece(piece, self.left_of(1), y) + self.gap
        return y + px(6)

    def draw_piece(self, piece: int, left: float, top: float) -> float:
        """Draw a piece in its place, and return where it ends."""
        colours, px = self.look.colours, self.look.control_px
        tag, is_chosen = f"piece_{piece}", piece == self.pieces.chosen
        box = self.boxes[piece] = self.draw_card(piece, left, top, tag)
        if is_chosen and self.is_dragging:  # so this is only where it would land
            self.delete(tag)
            space = self.plate(box, colours.tint(colours.accent), colours.accent)
            self.itemconfigure(space, dash=(4, 4))
            return box.bottom
        y = (box.top + box.bottom) / 2
        if is_chosen and self.focus_get() is self:  # with an arrow as well as colour
            self.itemconfigure(f"{tag}&&card", outline=colours.accent, width=px(2))
            arrow = left - px(12), y - px(6), left - px(4), y, left - px(12), y + px(6)
            self.create_polygon(arrow, fill=colours.accent)
        if piece == self.at_fault or (self.works and piece in self.pieces.used):
            sign = badge(self.look, DONE if self.works else FAILED)
            self.create_image(box.right + px(5), y, image=sign, anchor="w")
        return box.bottom

    def draw_card(self, piece: int, left: float, top: float, tag: str) -> Box:
        colours, px = self.look.colours, self.look.control_px
        code = self.pieces.puzzle.pieces[piece]
        words = self.write_code(code, left + px(10), top + px(6), tag)
        box = Box(left, top, words.right + px(10), words.bottom + px(6))
        edge = theme.mix(colours.line, colours.text, 0.2)
        card = self.plate(box, colours.raised, edge)
        self.itemconfigure(card, tags=(tag, "card"))
        self.tag_lower(card, tag)
        return box

    def draw_in_hand(self, left: float, top: float) -> None:
        """Draw the chosen piece as it is in its place, but with its corner here."""
        place = self.boxes[self.pieces.chosen]
        self.draw_card(self.pieces.chosen, place.left, place.top, IN_HAND)
        self.move(IN_HAND, left - place.left, top - place.top)
        self.itemconfigure(
            f"{IN_HAND}&&card", outline=self.look.colours.accent, width=2
        )

    def plate(self, box: Box, fill: str, edge: str = "") -> int:
        """Draw a box with round corners."""
        left, top, right, bottom = box
        bend = self.look.control_px(9)
        points = [
            (left, top), (left + bend, top), (right - bend, top),
            (right, top), (right, top + bend), (right, bottom - bend),
            (right, bottom), (right - bend, bottom), (left + bend, bottom),
            (left, bottom), (left, bottom - bend), (left, top + bend),
        ]  # fmt: skip
        return self.create_polygon(points, smooth=True, fill=fill, outline=edge)

    def write_code(self, code: str, left: float, top: float, tag: str = "") -> Box:
        """Write lines in the editor's colours, wrapped to leave room for a badge."""
        height, letter = self.font.metrics("linespace") + 2, self.letter
        edge = self.winfo_width() - self.look.control_px(38)
        right, y = left, top
        for line in code.split("\n"):
            start = left + len(indent_of(line)) / len(STEP) * self.step
            line = line.strip()
            room = max(LEAST_LETTERS, int((edge - start) / letter))
            rows = textwrap.wrap(line, room, subsequent_indent=HANG)
            inks = self.inks_of(line)
            at = 0
            for row in rows:
                words = row.strip()
                at = line.index(words, at)
                x = start + len(indent_of(row)) * letter
                self.write_row(words, inks[at : at + len(words)], x, y, tag)
                at += len(words)
                right = max(right, start + len(row) * letter)
                y += height + self.look.leading
        return Box(left, top, right, y - self.look.leading)

    def inks_of(self, line: str) -> list[str]:
        """Return a colour for each letter."""
        inks = []
        for part, kind in colouring.coloured(line):
            name = colouring.COLOURS.get(kind, "text")
            inks += [getattr(self.look.colours, name)] * len(part)
        return inks

    def write_row(
        self, row: str, inks: list[str], x: float, y: float, tag: str
    ) -> None:
        at, letter = 0, self.letter
        for ink, run in groupby(inks):
            words = row[at : at + len(list(run))]
            self.create_text(
                x + at * letter, y, anchor="nw", text=words, fill=ink, font=self.font,
                tags=tag,
            )  # fmt: skip
            at += len(words)

    def reveal(self) -> None:
        """Scroll just enough to show the chosen piece, and a little round it."""
        box, spare = self.boxes[self.pieces.chosen], self.look.control_px(24)
        whole = float(str(self["scrollregion"]).split()[3])
        top = max(self.canvasy(0), box.bottom + spare - self.winfo_height())
        self.yview_moveto(min(top, box.top - spare) / whole)
