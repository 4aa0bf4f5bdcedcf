"""A large tick, from which confetti bursts when a task first passes."""

import math
import tkinter as tk
from random import Random

from coach.verdict.results import DONE
from coach.window.frame.look import Look
from coach.window.frame.widgets import badge
from coach.window.frame.worker import later
from ui import theme

FRAMES = 40


class Cheer(tk.Canvas):
    def __init__(self, parent: tk.Misc, look: Look) -> None:
        super().__init__(parent, highlightthickness=0)
        self.look = look
        self.frame = FRAMES
        self.bind("<Configure>", lambda _: self.draw())
        look.follow(self, self.draw)

    def burst(self, frame: int = 0) -> None:
        self.frame = frame
        self.draw()
        if frame < FRAMES:
            later(self, 16, lambda: self.burst(self.frame + 1))

    def draw(self) -> None:
        self.configure(background=self.look.colours.panel)
        self.delete("all")
        x, y = self.winfo_width() / 2, self.winfo_height() / 2
        if y < self.look.px(26):
            return
        dice = Random(1)
        spread = 1 - (1 - self.frame / FRAMES) ** 3
        for place in range(36):
            angle = place * 2.4
            far = dice.uniform(0.45, 0.92) * spread
            left = x + math.cos(angle) * far * min(x, 4 * y)
            top = y + math.sin(angle) * far * y
            side = self.look.px(dice.randint(4, 8))
            colour = theme.PIECES[place % len(theme.PIECES)]
            self.create_rectangle(
                left, top, left + side, top + side, fill=colour, width=0
            )
        self.create_image(x, y, image=badge(self.look, DONE, 48))
