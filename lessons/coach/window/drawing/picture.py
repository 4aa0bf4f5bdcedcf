"""A program's window, redrawn from plain data at whatever size there is room for."""

import tkinter as tk
from contextlib import suppress
from fractions import Fraction
from typing import Any

from coach.verdict.results import Drawing, Picture
from coach.window.frame.look import Look


class PictureView(tk.Canvas):
    """Shows a Picture, or `words` until it has one."""

    def __init__(self, parent: tk.Misc, look: Look, words: str = "") -> None:
        super().__init__(parent, width=1, height=1, highlightthickness=0)
        self.look = look
        self.words = words
        self.picture: Picture | None = None
        self.parts: list[tk.Canvas] = []  # one for each of theirs, to clip it
        self.images: dict[str, tk.PhotoImage] = {}
        self.bind("<Configure>", lambda _: self.draw())
        look.follow(self, self.draw)

    def show(self, picture: Picture) -> None:
        if picture != self.picture:
            self.picture = picture
            self.draw()

    def draw(self) -> None:
        picture, look = self.picture, self.look
        width, height = self.winfo_width(), self.winfo_height()
        self.configure(background=look.colours.panel)
        self.delete("all")
        if not picture:
            note = self.create_text(width / 2, height / 2, text=self.words, width=width)
            self.itemconfigure(note, fill=look.colours.muted, font=look.fonts["small"])
            self.itemconfigure(note, justify="center")
            return
        across, down = max(1, picture.width), max(1, picture.height)
        scale = max(0.01, min((width - 2) / across, (height - 2) / down, look.scale))
        left = round(width - across * scale) // 2
        top = round(height - down * scale) // 2
        box = left - 1, top - 1, left + round(across * scale), top + round(down * scale)
        self.create_rectangle(box, fill=picture.background, outline=look.colours.line)
        self.images = {n: self.scaled(png, scale) for n, png in picture.images.items()}
        while len(self.parts) < len(picture.drawings):
            part = tk.Canvas(self, highlightthickness=0)
            self.parts.append(part)
            part.bind("<Button-1>", lambda _: self.event_generate("<Button-1>"))
        for part, drawing in zip(self.parts, picture.drawings):
            place = drawing.x, drawing.y, drawing.width, drawing.height
            x, y, wide, high = (round(length * scale) for length in place)
            self.create_window(
                left + x, top + y, window=part, anchor="nw", width=wide, height=high
            )
            self.fill(part, drawing, scale)

    def scaled(self, png: str, scale: float) -> tk.PhotoImage:
        """Tk can only multiply and divide an image's size by whole numbers."""
        ratio = Fraction(scale).limit_denominator(6) or Fraction(1, round(1 / scale))
        image = tk.PhotoImage(master=self, data=png)
        return image.zoom(ratio.numerator).subsample(ratio.denominator)

    def fill(self, canvas: tk.Canvas, drawing: Drawing, scale: float) -> None:
        canvas.delete("all")
        canvas.configure(background=drawing.background)
        for kind, coords, theirs in drawing.items:
            options: dict[str, Any] = dict(theirs)
            if "width" in options:
                options["width"] *= scale
            if "font" in options:
                family, size, style = options["font"]
                options["font"] = family, min(-1, round(size * scale)), style
            if "image" in options:
                options["image"] = self.images.get(options["image"], "")
            with suppress(tk.TclError):  # one odd item must not cost the rest
                getattr(canvas, f"create_{kind}")(
                    [c * scale for c in coords], **options
                )
