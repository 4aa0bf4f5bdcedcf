"""How the title screen and the cards look."""

import tkinter as tk

from ui import theme
from ui.footer import Footer
from ui.menu import ROW, Menu
from ui.pen import Pen, new_canvas
from ui.view import View
from ui.watch import Watch

WIDTH, HEIGHT = 900, 660  # the units that a window always has room for
FOOTER = 64  # the units at the bottom, where the keys are


class Screens:
    """Two Canvases: one for the keys, and one that goes in front of the game."""

    def __init__(self, root: tk.Misc, view: View) -> None:
        self.view, self.menu = view, Menu(view.accent)
        self.keys = Footer(root)
        self.footer = self.keys.canvas
        self.front = new_canvas(root)
        self.width, self.height, self.scale = WIDTH, HEIGHT - FOOTER, 1.0
        self.footer_height = FOOTER

    def resize(self, width: int, height: int) -> None:
        """Fit a window of this size. `self.height` leaves out the footer."""
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.footer_height = round(FOOTER * self.scale)
        self.width, self.height = width, height - self.footer_height
        self.footer.place(y=self.height, width=width, height=self.footer_height)

    def draw_keys(self, watch: Watch, shown: bool) -> None:
        pen = Pen(self.footer, self.scale, self.width / 2)
        self.keys.draw(pen, WIDTH, self.view, watch)
        self.footer.itemconfigure("all", state="normal" if shown else "hidden")

    def point(self, event: "tk.Event[tk.Canvas]") -> None:
        """Show a hand over whatever can be clicked."""
        cursor = "hand2" if self.menu.action_at(event) else ""
        if self.front["cursor"] != cursor:
            self.front.configure(cursor=cursor)

    def hide(self) -> None:
        self.front.delete("all")
        self.front.place_forget()

    def cover(self, top: int, width: int, height: int, colour: str) -> None:
        """Put an empty Canvas in front, centred from side to side."""
        self.front.delete("all")
        self.front.configure(background=colour)
        self.front.place(x=(self.width - width) // 2, y=top, width=width, height=height)

    def title(self, best: str, problem: str) -> None:
        self.cover(0, self.width, self.height, theme.BACKGROUND)
        bottom = 236 + ROW * len(self.menu.rows)
        top = (self.height - (bottom + 56) * self.scale) / 2
        pen = Pen(self.front, self.scale, self.width / 2, top)
        self.view.draw_logo(pen)
        pen.text(0, 198, self.view.tagline, colour=theme.MUTED)
        self.menu.draw_column(pen, 236, 220)
        colour = theme.RED if problem else theme.MUTED
        about = problem or self.view.about()
        pen.text(0, bottom + 14, about, theme.SMALL, colour, width=WIDTH - 40)
        pen.text(0, bottom + 44, best, colour=theme.YELLOW, bold=True)

    def card(self, heading: str, detail: str, news: str, hides: bool = False) -> None:
        """Show a message and the menu in the middle of the game, or in place of it."""
        half = max(158, 11 * len(heading)) if len(detail) < 80 else 380
        self.front.delete("all")
        pen = Pen(self.front, self.scale)
        pen.text(0, 46, heading, theme.LARGE, self.view.accent, bold=True)
        y = 80.0
        for words, colour in ((detail, theme.TEXT), (news, theme.YELLOW)):
            if words:  # written once here, to learn how many lines they wrap to
                text = pen.text(
                    0, y, words, colour=colour, anchor="n", width=2 * half - 40
                )
                y = self.front.bbox(text.item)[3] / self.scale + 8
        box = (-half, 0, half, y + 10 + ROW * len(self.menu.rows) + 18)
        width, height = pen.at(2 * half, box[3])
        top = (self.height - height) // 2
        if hides:
            width, height, pen.top, top = self.width, self.height, top, 0
        pen.left = width / 2
        self.front.move("all", pen.left, pen.top)
        inside = (1 - half, 1, half - 1, box[3] - 1)
        self.front.tag_lower(pen.box(inside, theme.PANEL, theme.LINE))
        self.menu.draw_column(pen, y + 10, half - 26)
        self.front.configure(background=theme.BACKGROUND)
        self.front.place(x=(self.width - width) // 2, y=top, width=width, height=height)

    def banner(self, heading: str, detail: str, news: str) -> None:
        """Show a message and the menu in place of the keys, leaving the game clear."""
        self.cover(self.height, self.width, self.footer_height, theme.PANEL)
        pen = Pen(self.front, self.scale, (self.width - WIDTH * self.scale) / 2)
        pen.text(24, 21, heading, 22, self.view.accent, bold=True, anchor="w")
        pen.text(24, 47, f"{detail}  {news}", theme.SMALL, anchor="w")
        for index in range(len(self.menu.rows)):
            left = WIDTH - 16 - 204 * (len(self.menu.rows) - index)
            self.menu.draw_row(pen, index, (left, 13, left + 196, 51))
