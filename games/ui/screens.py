"""How the title screen, the messages and the strip under a stopped game look."""

import tkinter as tk
from collections.abc import Sequence

from ui import theme
from ui.menus.footer import Footer
from ui.menus.menu import Button, Menu, Row
from ui.menus.top_ten import draw_top_ten
from ui.pen import Pen, font, new_canvas, star
from ui.record import Record
from ui.root import HEIGHT, WIDTH
from ui.sprite import Sprite, picture
from ui.view import Title
from ui.watch import Watch

FOOTER = 64  # the units at the bottom, where the keys are
LEFT, MIDDLE = -410, 30  # the edges of a page's menu
PANEL_LEFT, RIGHT = 54, 410  # and of the panel beside it
MOST_ROWS = 7  # in the title screen's menu
BUTTON = 116  # units along a strip for each button
STRIPS = {  # the colours of the ground and of the words
    "paused": (theme.PANEL, theme.TEXT),
    "won": (theme.GREEN, theme.FIELD),
    "drawn": (theme.YELLOW, theme.FIELD),
    "lost": (theme.mix(theme.RED, theme.FIELD, 0.68), theme.TEXT),
}


def draw_badge(sprite: Sprite, look: str) -> None:
    """Draw the sign on a strip, so that its colour is not the only one."""
    discs = {"paused": theme.MUTED, "lost": theme.RED}
    sprite.disc(50, 50, 48, discs.get(look, theme.FIELD))
    if look == "won":
        sprite.polygon(star(50, 52, 36, 16, points=5), theme.YELLOW)
    elif look == "lost":
        sprite.line([33, 33, 67, 67, 50, 50, 33, 67, 67, 33], 12, theme.FIELD)
    elif look == "drawn":
        for y in (38, 62):
            sprite.line([31, y, 69, y], 12, theme.YELLOW)
    else:
        for x in (38, 62):
            sprite.line([x, 33, x, 67], 12, theme.FIELD)


class Screens:
    """Two Canvases: one for the keys, and one that goes in front of everything."""

    def __init__(self, root: tk.Misc, accent: str, width: int) -> None:
        self.menu, self.footer = Menu(accent), Footer(root)
        self.front = new_canvas(root)
        self.front.bind("<Motion>", self.point)
        small = font(theme.SMALL * width / WIDTH)  # or Tk would load a font of its own
        self.note = tk.Label(
            root, background=theme.YELLOW, foreground=theme.FIELD, font=small
        )

    def resize(self, width: int, height: int) -> None:
        """Fit a window of this size. `self.height` leaves out the footer."""
        width, height = max(width, WIDTH // 2), max(height, HEIGHT // 2)
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.footer_height = round(FOOTER * self.scale)
        self.width, self.height = width, height - self.footer_height
        self.footer.canvas.place(y=self.height, width=width, height=self.footer_height)
        self.note.configure(font=font(theme.SMALL * self.scale), padx=12, pady=3)

    def draw_keys(self, title: Title, watch: Watch) -> None:
        pen = Pen(self.footer.canvas, self.scale, self.width / 2)
        self.footer.draw(pen, title.keys, title.keymap, watch)

    def point(self, event: "tk.Event[tk.Canvas]") -> None:
        """Show a hand over whatever can be clicked."""
        cursor = "hand2" if self.menu.action_at(event) else ""
        if self.front["cursor"] != cursor:
            self.front.configure(cursor=cursor)

    def say(self, words: str) -> None:
        """Show a line at the top of the window, or with no words take it away."""
        self.note.configure(text=words)
        if words:
            self.note.place(relx=0.5, anchor="n")
        else:
            self.note.place_forget()

    def hide(self) -> None:
        self.menu.fill([])
        self.front.delete("all")
        self.front.place_forget()

    def cover(self, top: int, height: int, colour: str, rows: Sequence[Row]) -> None:
        """Put an empty Canvas in front, and give its menu these rows."""
        self.menu.fill(rows)
        self.front.delete("all")
        self.front.configure(background=colour)
        self.front.place(y=top, width=self.width, height=height)

    def page(self, title: Title, units: float, rows: Sequence[Row]) -> Pen:
        """Cover the game with a page `units` tall that begins with the logo."""
        self.cover(0, self.height, theme.BACKGROUND, rows)
        top = (self.height - units * self.scale) / 2
        pen = Pen(self.front, self.scale, self.width / 2, top)
        title.draw_logo(pen.inside(0, 22, 88))
        return pen

    def sheet(
        self, heading: str, title: Title, units: float, rows: Sequence[Row]
    ) -> Pen:
        """Cover the game with a page `units` tall that begins with a heading."""
        self.cover(0, self.height, theme.BACKGROUND, rows)
        top = (self.height - units * self.scale) / 2
        pen = Pen(self.front, self.scale, self.width / 2, top)
        pen.text(0, 24, heading, theme.LARGE, title.accent, bold=True)
        return pen

    def title(
        self, title: Title, buttons: list[Button], mine: str, problem: str
    ) -> None:
        """Show the choices, with the top ten of that mode and `mine` lit up in it."""
        pen = self.page(title, 566, [*title.choices, *buttons])
        pen.text(0, 198, title.tagline, colour=theme.MUTED)
        self.draw_title_menu(pen, len(title.choices) + 1)
        box = (PANEL_LEFT, 226, RIGHT, 526)
        if title.mode:
            draw_top_ten(pen, box, Record(title.mode, title.timed), mine, title.accent)
        else:
            pen.box(box, theme.FIELD, theme.LINE, radius=14)
            title.draw_sample(pen.inside((PANEL_LEFT + RIGHT) / 2, 376, 100))
        about, colour = problem or title.about, theme.RED if problem else theme.MUTED
        pen.text(0, 550, about, 16, colour, width=WIDTH - 40)

    def draw_title_menu(self, pen: Pen, main_rows: int) -> None:
        """Give each button a row, or else put those after `main_rows` side by side."""
        count = len(self.menu.rows)
        rows = count if count <= MOST_ROWS else main_rows + 1
        step = min(62, 306 / rows)
        top = 226 + (306 - rows * step) / 2
        for index in range(rows):
            box = (LEFT, top + index * step, MIDDLE, top + (index + 1) * step - 6)
            across = count - index if index == rows - 1 else 1
            self.menu.draw_across(pen, index, across, box)

    def message(
        self, title: Title, heading: str, detail: str, news: str, rows: list[Button]
    ) -> None:
        """Show a message and a menu in place of the game."""
        pen = self.page(title, 338 + 46 * len(rows), rows)
        self.front.place(height=self.height + self.footer_height)  # over the keys too
        pen.text(0, 220, heading, theme.LARGE, title.accent, bold=True)
        text = pen.text(0, 254, detail, anchor="n", width=WIDTH - 80)
        y = (self.front.bbox(text.item)[3] - pen.top) / self.scale
        pen.text(0, y + 20, news, colour=theme.YELLOW)
        self.menu.draw_column(pen, y + 48, 140)

    def strip(
        self, look: str, heading: str, detail: str, news: str, rows: list[Button]
    ) -> None:
        """Show a message and a menu in place of the keys, leaving the game clear."""
        ground, ink = STRIPS[look]
        self.cover(self.height, self.footer_height, ground, rows)
        pen = Pen(self.front, self.scale, (self.width - WIDTH * self.scale) / 2)
        badge = picture(self.front, draw_badge, look, round(44 * pen.scale), ground)
        self.front.create_image(pen.at(36, 32), image=badge)
        text = pen.text(68, 21, heading, 22, ink, bold=True, anchor="w")
        x = (self.front.bbox(text.item)[2] - pen.left) / self.scale
        pen.text(x + 12, 23, news, theme.SMALL, ink, anchor="w")
        pen.text(68, 46, detail, theme.SMALL, ink, anchor="w")
        left = WIDTH - 2 - BUTTON * len(rows)
        pen.box((left - 4, 5, WIDTH - 6, 59), theme.PANEL, radius=13)
        self.menu.draw_across(pen, 0, len(rows), (left, 9, WIDTH - 10, 55))
