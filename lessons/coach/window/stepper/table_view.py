"""A table whose slots each lead to another, drawn as cards with arrows."""

import tkinter as tk
from collections.abc import Mapping

from coach.trace.recording import Box, Slot, Table
from coach.window.frame.look import Look
from ui import theme
from ui.pen import font

WIDEST = 104  # pixels from one card to the next
CARD = 0.72  # of that, the width of a card


class TableView(tk.Canvas):
    """From the top: the variables that point, the cards, and the links that go back."""

    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0)
        self.configure(
            background=theme.BACKGROUND
        )  # dark in every theme, as a board is
        self.look = look
        self.table = Table("")
        self.colours: Mapping[str, str] = {}
        self.bind("<Configure>", lambda _: self.draw())

    def show(self, table: Table, colours: Mapping[str, str]) -> None:
        """`colours` has one for each variable that points."""
        self.table = table
        self.colours = colours
        self.draw()

    def measure(self) -> None:
        """Give a place to each slot, and to any that is named and is not on show."""
        table = self.table
        places = {slot.place for slot in table.slots}
        places |= {slot.link for slot in table.slots}
        places |= {pointer.place for pointer in table.pointers}
        width = self.winfo_width()
        height = self.winfo_height()
        self.letters = max(11, min(self.look.control_px(13), height // 10))
        self.line = self.letters + 5  # the height of a line of words
        words = 5 * self.line  # two pointers, a card's two numbers, and the links
        fits = min((width - 8) / max(1, len(places)), (height - words - 12) / CARD)
        self.pitch = max(24, min(self.look.px(WIDEST), fits))
        self.half = CARD * self.pitch / 2
        self.top = (height - words - 2 * self.half) / 2 + 2 * self.line + 2
        self.bottom = self.top + 2 * self.line + 2 * self.half - 6
        left = (width - (len(places) - 1) * self.pitch) / 2
        self.middles = {
            place: left + count * self.pitch
            for count, place in enumerate(sorted(places))
        }

    def draw(self) -> None:
        self.delete("all")
        self.measure()
        slots = {slot.place: slot for slot in self.table.slots}
        if not self.middles:
            middle = self.winfo_width() / 2, self.winfo_height() / 2
            self.write(*middle, "The table is empty so far.", theme.MUTED)
        for place, x in self.middles.items():
            box = x - self.half, self.top, x + self.half, self.bottom
            if place in slots:
                self.create_rectangle(box, fill=theme.PANEL, outline=theme.LINE)
                self.draw_slot(slots[place], x)
            else:
                self.create_rectangle(box, outline=theme.MUTED, dash=(3, 3))
            self.write(x, self.top + self.line / 2 + 1, str(place), theme.TEXT)
            self.draw_pointers(place, x)

    def write(self, x: float, y: float, words: str, colour: str) -> int:
        bold = font(self.letters, bold=True)
        return self.create_text(x, y, text=words, fill=colour, font=bold)

    def draw_slot(self, slot: Slot, x: float) -> None:
        dot = int((2 * self.half - 6) / 4)
        left = round(x) - 2 * dot
        top = round(self.top + self.bottom) // 2 - 2 * dot
        for row, cells in enumerate(Box(slot.mask).rows):
            for column, cell in enumerate(cells):
                across = left + column * dot
                down = top + row * dot
                box = across, down, across + dot - 1, down + dot - 1
                colour = theme.FIELD if cell == "." else theme.PINK
                self.create_rectangle(box, fill=colour, width=0)
        self.write(x, self.bottom - self.line / 2, f"→ {slot.link}", theme.MUTED)
        self.draw_link(x, self.middles[slot.link])

    def draw_link(self, start: float, end: float) -> None:
        """Point straight at the next card, and go round underneath to any other."""
        if 0 < end - start < 1.5 * self.pitch:
            y = (self.top + self.bottom) / 2
            points = [start + self.half, y, end - self.half, y]
        else:
            cards = min(3, abs(end - start) / self.pitch)  # a longer link goes lower
            low = self.bottom + self.line * (0.65 + cards / 6)
            start += self.half / 2
            end -= self.half / 2
            points = [start, self.bottom, start, low, end, low, end, self.bottom + 1]
        self.create_line(points, fill=theme.TEXT, width=2, arrow="last")

    def draw_pointers(self, place: int, x: float) -> None:
        names = [each.name for each in self.table.pointers if each.place == place]
        for count, name in enumerate(names):
            colour = self.colours[name]
            y = self.top - self.line / 2 - 3
            label = self.write(x, y, name, theme.FIELD)
            left, _, right, _ = self.bbox(label)
            self.move(
                label, max(0, 4 - left) + min(0, self.winfo_width() - 4 - right), 0
            )
            while self.is_covered(label):
                self.move(label, 0, -self.line)
            left, top, right, bottom = self.bbox(label)
            box = left - 3, top, right + 3, bottom
            self.create_rectangle(box, fill=colour, width=0, tags="label")
            self.tag_raise(label)
            inset = 3 * count
            ring = (
                x - self.half - inset,
                self.top,
                x + self.half + inset,
                self.bottom + inset,
            )
            self.create_rectangle(ring, outline=colour, width=2)

    def is_covered(self, item: int) -> bool:
        left, top, right, bottom = self.bbox(item)
        near = self.find_overlapping(left - 3, top + 3, right + 3, bottom - 3)
        return not set(near).isdisjoint(self.find_withtag("label"))
