"""Draw a page's screenshots, and the little of SVG that its figures use."""

import functools
import math
import operator
import re
import struct
import tkinter as tk
from collections.abc import Iterator
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

from coach.window.frame.look import Look
from ui import theme

Size = tuple[int, int]
Point = tuple[float, float]
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
ANCHORS: dict[str, Literal["sw", "s", "se"]] = {
    "start": "sw",
    "middle": "s",
    "end": "se",
}


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, text)]


def strokes(path: str) -> list[list[Point]]:
    """Return the runs of points in a path made of M, L, H, V and Z."""
    runs: list[list[Point]] = []
    x = y = 0.0
    for letter, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        command, values = letter.upper(), numbers(rest)
        if command not in "MLHVZ":
            raise ValueError(f"a figure's path may use M, L, H, V and Z, not {letter}")
        if command == "M":
            runs.append([])
        if command == "Z":
            x, y = runs[-1][0]
            runs[-1].append((x, y))
        while values:
            if command != "V":
                x = values.pop(0) + x * letter.islower()
            if command != "H":
                y = values.pop(0) + y * letter.islower()
            runs[-1].append((x, y))
    return runs


def rounded(
    x: float, y: float, w: float, h: float, rx: float, ry: float
) -> list[Point]:
    """Return the outline of a box with round corners, which may be all corner."""
    right, bottom, steps = x + w - rx, y + h - ry, 12 if rx else 1
    centres = (right, bottom), (x + rx, bottom), (x + rx, y + ry), (right, y + ry)
    points = [
        (cx + rx * math.cos(angle), cy + ry * math.sin(angle))
        for corner, (cx, cy) in enumerate(centres)
        for angle in [(corner + n / steps) * math.pi / 2 for n in range(steps + 1)]
    ]
    return points + points[:1]


def outlines(tag: str, style: dict[str, str]) -> list[list[Point]]:
    def get(names: str) -> Iterator[float]:
        return (float(style.get(name, 0)) for name in names.split())

    if tag == "rect":
        return [rounded(*get("x y width height rx rx"))]
    if tag in ("circle", "ellipse"):
        x, y, rx, ry = get("cx cy r r" if tag == "circle" else "cx cy rx ry")
        return [rounded(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)]
    if tag == "line":
        return strokes("M{} {} {} {}".format(*get("x1 y1 x2 y2")))
    if tag in ("polyline", "polygon"):
        return strokes(f"M{style['points']}" + "Z" * (tag == "polygon"))
    return strokes(style["d"]) if tag == "path" else []


class Figure:
    """An inline <svg>, no wider than `room`. Its colour is currentColor or #rrggbb."""

    def __init__(self, svg: str, room: int, look: Look) -> None:
        self.look, root = look, ElementTree.fromstring(svg)
        self.left, self.top, width, height = numbers(root.attrib["viewBox"])
        self.scale = min(look.scale * 1.1, room / width)
        self.size = round(width * self.scale), round(height * self.scale)
        inherited = {k: v for k, v in root.items() if k not in ("width", "height")}
        self.shapes = [shape for each in root for shape in self.read(each, inherited)]

    def read(
        self, element: ElementTree.Element, outer: dict[str, str]
    ) -> Iterator[tuple[dict[str, str], str, list[Point]]]:
        """Yield each shape's attributes, its words if it has any, and its points."""
        style, tag = outer | element.attrib, element.tag.rpartition("}")[2]
        if tag == "text":
            where = float(style.get("x", 0)), float(style.get("y", 0))
            yield style, "".join(element.itertext()), [where]
        yield from ((style, "", points) for points in outlines(tag, style))
        for child in element if tag == "g" else ():
            yield from self.read(child, style)

    def paint(self, style: dict[str, str], part: str, ground: str) -> str:
        """Return a fill or a stroke. A Canvas is opaque, so a faint one is mixed."""
        colour = style.get(part, "none" if part == "stroke" else "currentColor")
        amount = float(style.get("opacity", 1)) * float(style.get(f"{part}-opacity", 1))
        if colour == "none" or not amount:
            return ""
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            colour = self.look.colours.text
        return theme.mix(ground, colour, amount)

    def draw(self, canvas: tk.Canvas, ground: str) -> None:
        scale = self.scale
        for style, words, points in self.shapes:
            at = [((x - self.left) * scale, (y - self.top) * scale) for x, y in points]
            at = [(round(x), round(y)) for x, y in at]
            fill, stroke = (self.paint(style, p, ground) for p in ("fill", "stroke"))
            if words:
                size = float(style.get("font-size", 13)) * scale
                weight = "bold" if style.get("font-weight") == "bold" else "normal"
                canvas.create_text(
                    (at[0][0], at[0][1] + size / 4),  # SVG's y is the baseline
                    text=words,
                    fill=fill,
                    font=(self.look.sans, -max(1, round(size)), weight),
                    anchor=ANCHORS[style.get("text-anchor", "start")],
                )
                continue
            if fill and len(at) > 2:
                canvas.create_polygon(at, fill=fill, outline="", tags="fill")
            if stroke and len(at) > 1:
                width = max(1, round(float(style.get("stroke-width", 1)) * scale))
                line = canvas.create_line(at, fill=stroke, width=width)
                if "stroke-dasharray" in style:
                    canvas.itemconfigure(line, dash=(4, 3))
                if style.get("stroke-linecap") == "round":
                    canvas.itemconfigure(line, capstyle="round")
        canvas.tag_lower("fill")  # so that a faint fill hides no line


def size_within(path: Path, width: int, height: int) -> Size | None:
    """Return the size at which to show a PNG, or None if that is not what it is."""
    try:
        with path.open("rb") as file:
            kind, full_width, full_height = struct.unpack(">4s12x2I", file.read(24))
    except (OSError, struct.error):
        return None
    if kind != b"\x89PNG" or not full_width * full_height:
        return None
    scale = min(1, width / full_width, height / full_height)
    return max(1, int(full_width * scale)), max(1, int(full_height * scale))


def mean(first: bytes, second: bytes) -> bytes:
    """Return the mean of each pair of bytes, all worked out as one long number."""
    a, b = int.from_bytes(first, "big"), int.from_bytes(second, "big")
    halves = ((a ^ b) & int.from_bytes(b"\xfe" * len(first), "big")) >> 1
    return ((a & b) + halves).to_bytes(len(first), "big")


@functools.lru_cache(maxsize=8)
def shrunk(root: tk.Misc, path: Path, size: Size) -> tk.PhotoImage:
    """Return a picture at `size`. Tk would drop pixels; this blends four for each."""
    full = tk.PhotoImage(master=root, file=path)
    (width, height), across, down = size, full.width(), full.height()
    pixels = root.tk.call(full, "data", "-format", "ppm")[-3 * across * down :]

    def rows(offset: float) -> bytes:
        starts = (int((y + offset) * down / height) * 3 * across for y in range(height))
        return b"".join(pixels[start : start + 3 * across] for start in starts)

    def columns(offset: float) -> bytes:
        starts = (int((x + offset) * across / width) * 3 for x in range(width))
        pick = operator.itemgetter(*(s + n for s in starts for n in range(3)))
        lines = range(0, len(short), 3 * across)
        return b"".join(bytes(pick(short[at : at + 3 * across])) for at in lines)

    short = mean(rows(0.25), rows(0.75))
    data = f"P6 {width} {height} 255 ".encode() + mean(columns(0.25), columns(0.75))
    return tk.PhotoImage(master=root, data=data, format="ppm")


def draw_image(canvas: tk.Canvas, path: Path, size: Size) -> None:
    try:
        image = shrunk(canvas.winfo_toplevel(), path, size)
    except tk.TclError:  # the file is damaged
        return
    canvas.create_image(0, 0, image=image, anchor="nw")
    canvas.bind("<Destroy>", lambda _: image)  # Tk drops an image that Python forgets
