"""Read a window back as plain data, from which another process can draw it again."""

import base64
import tkinter as tk
from collections.abc import Iterator
from typing import Any

from coach.verdict.results import Drawing, Item, Picture

MAX_ITEMS = 5000
MAX_PIXELS = 500_000  # in all the images of one picture
SHAPE = ["fill", "outline", "width", "dash", "stipple"]
OPTIONS = {
    "rectangle": SHAPE,
    "oval": SHAPE,
    "arc": [*SHAPE, "start", "extent", "style"],
    "polygon": [*SHAPE, "smooth"],
    "line": ["fill", "width", "dash", "smooth", "capstyle", "joinstyle", "arrow"],
    "text": ["fill", "text", "font", "anchor", "justify", "width", "angle"],
    "image": ["image", "anchor"],
}
# One call into Tcl reads every item, where tkinter would make ten for each.
READ_ITEMS = """{canvas search options skip most} {
    lmap item [lrange [$canvas find {*}$search] $skip $most] {
        set kind [$canvas type $item]
        if {![dict exists $options $kind]} continue
        if {[$canvas itemcget $item -state] eq "hidden"} continue
        list $kind [$canvas coords $item] [lmap name [dict get $options $kind] {
            format %s [$canvas itemcget $item -$name]
        }]
    }
}"""
GLANCE = """{canvas} {
    join [lmap item [$canvas find all] {
        list [$canvas coords $item] [switch [$canvas type $item] {
            text {$canvas itemcget $item -text}
            image {$canvas itemcget $item -image}
            window - bitmap {}
            default {$canvas itemcget $item -fill}
        }]
    }]
}"""


def font_of(widget: tk.Misc, font: object) -> list[Any]:
    """Return a font as its family, minus its height in pixels, and its style."""
    family, size, weight, slant = (
        widget.tk.call("font", "actual", font, f"-{option}")
        for option in ("family", "size", "weight", "slant")
    )
    given = widget.tk.splitlist(str(font))[1:2]
    if given and given[0][1:].isdigit() and given[0][0] == "-":
        size = int(given[0])  # which Tk may have rounded to whole points
    pixels = -size if size < 0 else widget.winfo_fpixels(f"{size}p")
    return [str(family), -round(pixels), f"{weight} {slant}"]


def glance_at(canvas: tk.Canvas) -> object:
    """Return each item's place, colour and words, which are quick to compare."""
    return canvas.tk.call("apply", GLANCE, canvas)


def corner_of(canvas: tk.Canvas) -> list[float]:
    """Return the Canvas's own x and y, at the top left of the part that shows."""
    return [float(canvas.tk.call(canvas, f"canvas{axis}", 0)) for axis in "xy"]


def items_of(canvas: tk.Canvas, skip: int = 0, in_view: bool = False) -> list[Item]:
    """Return what is on a Canvas, measured from the corner of the part that shows.

    The lowest `skip` items are left out.
    """
    split = canvas.tk.splitlist
    corner = corner_of(canvas)
    names = [part for pair in OPTIONS.items() for part in pair]
    far = [start + length for start, length in zip(corner, size_of(canvas))]
    search = ["overlapping", *corner, *far] if in_view else ["all"]
    every = canvas.tk.call("apply", READ_ITEMS, canvas, search, names, skip, MAX_ITEMS)
    items = []
    for found in split(every):
        kind, numbers, values = split(found)
        coords = [float(n) - corner[i % 2] for i, n in enumerate(split(numbers))]
        options: dict[str, Any] = dict(zip(OPTIONS[str(kind)], map(str, split(values))))
        if "width" in options:
            options["width"] = float(options["width"])
        if "font" in options:
            options["font"] = font_of(canvas, options["font"])
        items.append(Item(str(kind), coords, options))
    return items


def size_of(widget: tk.Misc) -> tuple[int, int]:
    """Return a widget's size, or the size that it asks for if it has none yet."""
    if widget.winfo_width() > 1:
        return widget.winfo_width(), widget.winfo_height()
    return widget.winfo_reqwidth(), widget.winfo_reqheight()


def drawing_of(
    widget: tk.Canvas | tk.Label | tk.Button, x: int = 0, y: int = 0
) -> Drawing:
    """Return a Canvas as data. A Label or a Button is drawn as its words."""
    width, height = size_of(widget)
    ground = str(widget["bg"])
    if isinstance(widget, tk.Canvas):
        items = items_of(widget, in_view=True)
        return Drawing(x, y, width, height, ground, items, *corner_of(widget))
    words = {"text": str(widget["text"]), "fill": str(widget["fg"])}
    font = font_of(widget, widget["font"])
    items = [Item("text", [width / 2, height / 2], {**words, "font": font})]
    return Drawing(x, y, width, height, ground, items)


def drawings_in(parent: tk.Misc, left: int = 0, top: int = 0) -> Iterator[Drawing]:
    for widget in parent.winfo_children():
        if widget.winfo_manager() not in ("", "wm"):
            x, y = left + widget.winfo_x(), top + widget.winfo_y()
            if isinstance(widget, tk.Canvas | tk.Label | tk.Button):
                yield drawing_of(widget, x, y)
            yield from drawings_in(widget, x, y)


def picture_of(window: tk.Tk | tk.Toplevel) -> Picture:
    """Return all that a window shows."""
    window.update_idletasks()
    drawings, call = list(drawings_in(window)), window.tk.call
    images, pixels = {}, 0
    names = {item.options.get("image", "") for each in drawings for item in each.items}
    for name in sorted(names & set(map(str, window.image_names()))):
        pixels += call("image", "width", name) * call("image", "height", name)
        if pixels <= MAX_PIXELS and str(call("image", "type", name)) == "photo":
            data = call(name, "data", "-format", "png")
            images[name] = (
                data if isinstance(data, str) else base64.b64encode(data).decode()
            )
    for each in drawings:  # an image that Python has thrown away shows nothing
        each.items[:] = [
            item
            for item in each.items
            if item.kind != "image" or item.options["image"] in images
        ]
    return Picture(
        window.title(), *size_of(window), str(window["bg"]), drawings, images
    )
