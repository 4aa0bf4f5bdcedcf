"""Small pictures with smooth edges, which a Canvas cannot draw on most systems."""

import math
import tkinter as tk
from collections.abc import Callable
from functools import lru_cache

from ui.pen import Box, arc

FINE = 4  # each pixel is the average of FINE x FINE dots


@lru_cache(maxsize=4096)
def average(colours: tuple[str, ...]) -> str:
    levels = bytes.fromhex("".join(colours).replace("#", ""))
    return "#" + bytes(sum(levels[i::3]) // len(colours) for i in range(3)).hex()


class Sprite:
    """A square of `side` pixels and 100 units. It draws shapes as a Pen does."""

    def __init__(self, side: int, ground: str) -> None:
        self.width = side * FINE
        self.scale = self.width / 100
        self.dots = [[ground] * self.width for _ in range(self.width)]

    def span(self, row: int, left: float, right: float, fill: str) -> None:
        start, end = max(0, round(left)), min(self.width, round(right))
        if 0 <= row < self.width and start < end:
            self.dots[row][start:end] = [fill] * (end - start)

    def polygon(self, points: list[float], fill: str) -> None:
        """Fill each row of dots between the places where the edges cross it."""
        xs = [x * self.scale for x in points[0::2]]
        ys = [y * self.scale for y in points[1::2]]
        crossings: dict[int, list[float]] = {}
        for x, y, to_x, to_y in zip(xs, ys, xs[1:] + xs, ys[1:] + ys):
            top, bottom = sorted((y, to_y))
            for row in range(math.ceil(top - 0.5), math.ceil(bottom - 0.5)):
                along = (row + 0.5 - y) / (to_y - y)
                crossings.setdefault(row, []).append(x + along * (to_x - x))
        for row, places in crossings.items():
            places.sort()
            for left, right in zip(places[0::2], places[1::2]):
                self.span(row, left, right, fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        x, y, radius = x * self.scale, y * self.scale, radius * self.scale
        for row in range(round(y - radius), round(y + radius)):
            half = math.sqrt(max(0, radius**2 - (row + 0.5 - y) ** 2))
            self.span(row, x - half, x + half, fill)

    def line(self, points: list[float], width: float, fill: str) -> None:
        ends = list(zip(points[0::2], points[1::2]))
        for x, y in ends:
            self.disc(x, y, width / 2, fill)
        for (x, y), (to_x, to_y) in zip(ends, ends[1:]):
            angle = math.atan2(to_y - y, to_x - x)
            dx, dy = -math.sin(angle) * width / 2, math.cos(angle) * width / 2
            one_side = [x + dx, y + dy, to_x + dx, to_y + dy]
            self.polygon(one_side + [to_x - dx, to_y - dy, x - dx, y - dy], fill)

    def box(self, box: Box, fill: str, radius: float) -> None:
        left, top = box[0] + radius, box[1] + radius
        right, bottom = box[2] - radius, box[3] - radius
        points = arc(right, bottom, radius, 0, 90) + arc(left, bottom, radius, 90, 180)
        points += arc(left, top, radius, 180, 270) + arc(right, top, radius, 270, 360)
        self.polygon(points, fill)

    def pixels(self) -> str:
        """Return the colours, row by row, in the form that a PhotoImage takes."""
        lines = []
        for top in range(0, self.width, FINE):
            rows = self.dots[top : top + FINE]
            dots = [row[start::FINE] for row in rows for start in range(FINE)]
            lines.append("{" + " ".join(map(average, zip(*dots))) + "}")
        return " ".join(lines)


# A picture vanishes once Python forgets it, so keep more than a scene can show.
@lru_cache(maxsize=64)
def picture(
    canvas: tk.Canvas,
    draw: Callable[[Sprite, str], None],
    look: str,
    side: int,
    ground: str,
) -> tk.PhotoImage:
    """Return what `draw(sprite, look)` draws, on a square of the colour `ground`."""
    sprite, image = Sprite(side, ground), tk.PhotoImage(master=canvas)
    draw(sprite, look)
    image.put(sprite.pixels())
    return image
