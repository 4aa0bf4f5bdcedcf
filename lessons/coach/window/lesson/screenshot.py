"""Show a PNG on a page, shrunk smoothly to fit."""

import functools
import operator
import struct
import tkinter as tk
from contextlib import suppress
from pathlib import Path

from coach.page.markdown import Span
from coach.window.lesson.column import Column

TALLEST = 260  # pixels


def size_of(path: Path) -> tuple[int, int]:
    """Return a PNG's width and height, which are 0 if that is not what it is."""
    with suppress(OSError, struct.error), path.open("rb") as file:
        kind, width, height = struct.unpack(">4s12x2I", file.read(24))
        if kind == b"\x89PNG":
            return width, height
    return 0, 0


def mean(first: bytes, second: bytes) -> bytes:
    """Return the mean of each pair of bytes, all worked out as one long number."""
    a, b = int.from_bytes(first, "big"), int.from_bytes(second, "big")
    halves = ((a ^ b) & int.from_bytes(b"\xfe" * len(first), "big")) >> 1
    return ((a & b) + halves).to_bytes(len(first), "big")


@functools.lru_cache(maxsize=8)
def shrunk(root: tk.Misc, path: Path, width: int, height: int) -> tk.PhotoImage:
    """Return a picture at a size. Tk would drop pixels; this blends four for each."""
    full = tk.PhotoImage(master=root, file=path)
    across, down = full.width(), full.height()
    row = 3 * across  # bytes
    pixels = root.tk.call(full, "data", "-format", "ppm")[-row * down :]

    def rows(offset: float) -> bytes:
        starts = (int((y + offset) * down / height) * row for y in range(height))
        return b"".join(pixels[start : start + row] for start in starts)

    def columns(offset: float) -> bytes:
        starts = (int((x + offset) * across / width) * 3 for x in range(width))
        pick = operator.itemgetter(*(start + n for start in starts for n in range(3)))
        lines = range(0, len(short), row)
        return b"".join(bytes(pick(short[at : at + row])) for at in lines)

    short = mean(rows(0.25), rows(0.75))
    data = f"P6 {width} {height} 255 ".encode() + mean(columns(0.25), columns(0.75))
    return tk.PhotoImage(master=root, data=data, format="ppm")


def write_screenshot(column: Column, path: Path, label: str) -> None:
    """Write a picture, or else its label."""
    width, height = size_of(path)
    if not width or not height:
        column.gap(11)
        column.paragraph([Span(label, ("em",))])
        return
    scale = min(1, (column.width - 2) / width, column.px(TALLEST) / height)
    size = max(1, int(width * scale)), max(1, int(height * scale))
    canvas = column.canvas(*size)

    def draw() -> None:
        with suppress(tk.TclError):  # the file is damaged
            image = shrunk(canvas.winfo_toplevel(), path, *size)
            canvas.create_image(0, 0, image=image, anchor="nw")
            canvas.bind("<Destroy>", lambda _: image)  # Tk drops what Python forgets

    column.picture(canvas, draw)
