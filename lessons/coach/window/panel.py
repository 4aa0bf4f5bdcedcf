"""The big panel on a course's page: a Canvas that scrolls when it must."""

import tkinter as tk

from coach.window import feedback
from coach.window.desk import Desk
from coach.window.sheet import Sheet
from ui import theme
from ui.pen import Box, Pen, new_canvas

BAR = 18  # units across the scroll bar


class Panel:
    def __init__(self, root: tk.Tk) -> None:
        self.canvas = new_canvas(root, theme.PANEL)
        self.bar = new_canvas(root, theme.PANEL)
        self.canvas.configure(yscrollincrement=1, yscrollcommand=self.draw_bar)
        for event in ("<Button-1>", "<B1-Motion>"):
            self.bar.bind(event, self.drag)
        self.size = (0, 0)  # of the bar, in pixels
        self.about: object = None

    def hide(self) -> None:
        self.canvas.place_forget()
        self.bar.place_forget()

    def draw(self, page: Pen, box: Box, desk: Desk) -> None:
        left, top, right, bottom = page.at(
            box[0] + 6, box[1] + 6, box[2] - 4, box[3] - 6
        )
        bar, height = self.size = round(BAR * page.scale), bottom - top
        self.canvas.place(x=left, y=top, width=right - left - bar, height=height)
        self.bar.place(x=right - bar, y=top, width=bar, height=height)
        self.canvas.delete("all")
        width = (right - left - bar) / page.scale
        sheet = Sheet(Pen(self.canvas, page.scale), 12, width - 2, 8)
        feedback.write(sheet, desk, height / page.scale)
        end = max(height, round(sheet.y * page.scale))
        self.canvas.configure(scrollregion=(0, 0, right - left - bar, end))
        run = desk.runs.get(desk.game)
        about = desk.standings.get(desk.game), desk.hint, run and run.crash
        if about != self.about:  # news is at the top
            self.about = about
            self.canvas.yview_moveto(0)

    def draw_bar(self, first: float | str, last: float | str) -> None:
        self.bar.delete("all")
        (width, height), start, end = self.size, float(first), float(last)
        if end - start < 0.999:
            pen, x, length = Pen(self.bar, 1), width / 2, height - width
            pen.line([x, x, x, x + length], 0.4 * width, theme.FIELD)
            thumb = [x, x + start * length, x, x + end * length]
            pen.line(thumb, 0.4 * width, theme.MUTED)

    def drag(self, event: "tk.Event[tk.Canvas]") -> None:
        first, last = self.canvas.yview()
        self.canvas.yview_moveto(event.y / self.size[1] - (last - first) / 2)

    def scroll(self, pages: float) -> None:
        self.canvas.yview_scroll(round(pages * self.size[1]), "units")
