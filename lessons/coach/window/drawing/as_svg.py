"""Write a program's picture as SVG, which any browser can open or print."""

import html
import math
import tkinter as tk
from itertools import pairwise
from tkinter import font as tkfont
from typing import Any

from coach.verdict.results import Drawing, Item, Picture

Point = tuple[float, float]
Options = dict[str, Any]
ARROW_LENGTH = 10  # Tk's usual arrow head, in pixels
ARROW_SPREAD = 3
SIDES = {"left": 0, "center": 0.5, "right": 1}
TEXT_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
CAPS = {"round": "round", "projecting": "square"}
STIPPLES = {"gray12": 0.12, "gray25": 0.25, "gray50": 0.5, "gray75": 0.75}


def element(name: str, inside: str = "", **attributes: object) -> str:
    """An attribute's name has _ for -. One whose value is None is left out."""
    written = []
    for key, value in attributes.items():
        if value is not None:
            text = f"{value:g}" if isinstance(value, float) else str(value)
            written.append(f'{key.replace("_", "-")}="{html.escape(text)}"')
    return f"<{name} {' '.join(written)}>{inside}</{name}>"


def plain(words: str) -> str:
    """Return words without the characters that XML cannot hold."""
    return "".join(each if each.isprintable() else " " for each in words)


def spelt(*points: Point) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def halfway(one: Point, other: Point) -> Point:
    (x, y), (other_x, other_y) = one, other
    return (x + other_x) / 2, (y + other_y) / 2


def path_through(points: list[Point], is_closed: bool, is_smooth: bool) -> str:
    """Tk's smooth line bends round each point, from one side's middle to the next."""
    if not is_smooth or len(points) < 3:
        return f"M{spelt(*points)}{'z' if is_closed else ''}"
    if is_closed:
        points = [points[-1], *points, points[0]]
    ends = [halfway(*side) for side in pairwise(points)]
    if not is_closed:
        ends = [points[0], *ends[1:-1], points[-1]]
    start, *ends = ends
    curves = [f"Q{spelt(bend, end)}" for bend, end in zip(points[1:], ends)]
    return f"M{spelt(start)}{''.join(curves)}"


def arc_path(box: list[float], start: float, extent: float, style: str) -> str:
    """Angles are in degrees, anticlockwise from three o'clock."""
    left, top, right, bottom = box
    x, y = middle = halfway((left, top), (right, bottom))

    def on_rim(degrees: float) -> Point:
        angle = math.radians(degrees)
        return x + (right - x) * math.cos(angle), y - (bottom - y) * math.sin(angle)

    curve = f"A{spelt((right - x, bottom - y))} 0 0 {int(extent < 0)} "
    path = f"M{spelt(on_rim(start))}"
    for angle in start + extent / 2, start + extent:  # so that neither half is large
        path += curve + spelt(on_rim(angle))
    return path + {"pieslice": f"L{spelt(middle)}z", "chord": "z"}.get(style, "")


def arrow_path(tail: Point, tip: Point, width: float) -> str:
    (tail_x, tail_y), (x, y) = tail, tip
    angle = math.atan2(y - tail_y, x - tail_x)
    back_x = x - ARROW_LENGTH * math.cos(angle)
    back_y = y - ARROW_LENGTH * math.sin(angle)
    across = (ARROW_SPREAD + width / 2) * math.sin(angle)
    down = (ARROW_SPREAD + width / 2) * math.cos(angle)
    barbs = (back_x + across, back_y - down), (back_x - across, back_y + down)
    return f"M{spelt(tip, *barbs)}z"


def corner_of(item: Item, width: float, height: float) -> Point:
    """Return the top left of some words or an image, which hang from an anchor."""
    x, y = item.coords
    anchor = item.options.get("anchor", "").removeprefix("center")
    if "w" not in anchor:
        x -= width if "e" in anchor else width / 2
    if "n" not in anchor:
        y -= height if "s" in anchor else height / 2
    return x, y


def wrapped(text: str, font: tkfont.Font, width: float) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, *words = plain(paragraph).split(" ")
        for word in words:
            if width and font.measure(f"{line} {word}") > width:
                lines.append(line)
                line = word
            else:
                line += f" {word}"
        lines.append(line)
    return lines


class SvgWriter:
    """`widget` is any widget, through which Tk names colours and measures words."""

    def __init__(self, widget: tk.Misc, picture: Picture) -> None:
        self.widget = widget
        self.picture = picture

    def whole(self) -> str:
        picture = self.picture
        parts = [element("title", html.escape(plain(picture.title)))]
        parts.append(self.ground(picture))
        parts += map(self.drawing, picture.drawings)
        return element(
            "svg",
            "\n".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            width=picture.width,
            height=picture.height,
            viewBox=f"0 0 {picture.width} {picture.height}",
            **{"xmlns:xlink": "http://www.w3.org/1999/xlink"},
        )

    def colour(self, name: str) -> str:
        try:
            parts = self.widget.winfo_rgb(name)
        except tk.TclError:  # such as "", which is Tk's word for no colour
            return "none"
        return "#" + bytes(part >> 8 for part in parts).hex()

    def ground(self, area: Picture | Drawing) -> str:
        fill = self.colour(area.background)
        return element("rect", width=area.width, height=area.height, fill=fill)

    def drawing(self, drawing: Drawing) -> str:
        writers = {"text": self.text, "image": self.image, "line": self.line}
        parts = [self.ground(drawing)]
        for item in drawing.items:
            parts.append(writers.get(item.kind, self.shape)(item))
        return element(
            "svg",  # which clips what is inside it, as a Canvas does
            "\n".join(parts),
            x=drawing.x,
            y=drawing.y,
            width=drawing.width,
            height=drawing.height,
        )

    def stroke(self, options: Options, colour: str) -> Options:
        dash = options["dash"]
        if dash and not dash[0].isdigit():  # Tk also takes patterns such as "-."
            dash = "6 4"
        return {
            "stroke": self.colour(colour),
            "stroke_width": options["width"],
            "stroke_dasharray": dash or None,
        }

    def shape(self, item: Item) -> str:
        options = item.options
        paint = self.stroke(options, options["outline"])
        paint["fill"] = self.colour(options["fill"])
        paint["fill_opacity"] = STIPPLES.get(options["stipple"])
        if item.kind == "polygon":
            path = self.path_of(item, is_closed=True)
            paint["stroke_linejoin"] = "round"
        elif item.kind == "oval":
            path = arc_path(item.coords, 0, 360, "chord")
        elif item.kind == "arc":
            angles = float(options["start"]), float(options["extent"])
            path = arc_path(item.coords, *angles, options["style"])
            if options["style"] == "arc":
                paint["fill"] = "none"
        else:
            left, top, right, bottom = item.coords
            path = f"M{left:g},{top:g}H{right:g}V{bottom:g}H{left:g}z"
            paint["shape_rendering"] = "crispEdges"  # or seams show between cells
        return element("path", d=path, **paint)

    def path_of(self, item: Item, is_closed: bool) -> str:
        is_smooth = item.options["smooth"] not in ("0", "false", "")
        return path_through(points_of(item), is_closed, is_smooth)

    def line(self, item: Item) -> str:
        options = item.options
        paint = self.stroke(options, options["fill"])
        written = element(
            "path",
            d=self.path_of(item, is_closed=False),
            fill="none",
            stroke_linecap=CAPS.get(options["capstyle"]),
            stroke_linejoin=options["joinstyle"],
            **paint,
        )
        points = points_of(item)
        for end, ordered in ("first", points[::-1]), ("last", points):
            if options["arrow"] in (end, "both"):
                *_, tail, tip = ordered
                head = arrow_path(tail, tip, options["width"])
                written += element("path", d=head, fill=paint["stroke"])
        return written

    def text(self, item: Item) -> str:
        options = item.options
        family, size, style = options["font"]
        font = tkfont.Font(self.widget, font=(family, size, style))
        lines = wrapped(options["text"], font, options.get("width", 0))
        width = max(map(font.measure, lines))
        spacing = font.metrics("linespace")
        left, top = corner_of(item, width, spacing * len(lines))
        # Words in the middle stay there, though another computer's font is wider.
        justify = options.get("justify", "center")
        if len(lines) == 1 and options.get("anchor", "center") in ("center", "n", "s"):
            justify = "center"
        x = left + width * SIDES[justify]
        base = top + font.metrics("ascent")
        spans = [
            element("tspan", html.escape(line), x=x, y=base + row * spacing)
            for row, line in enumerate(lines)
        ]
        kind = "monospace" if font.metrics("fixed") else "sans-serif"
        turn = -float(options.get("angle", 0))
        return element(
            "text",
            "".join(spans),
            fill=self.colour(options["fill"]),
            font_family=f"'{plain(family)}', {kind}",
            font_size=-size,
            font_weight="bold" if "bold" in style else None,
            font_style="italic" if "italic" in style else None,
            text_anchor=TEXT_ANCHORS[justify],
            transform=f"rotate({turn:g} {spelt(*points_of(item))})" if turn else None,
            **{"xml:space": "preserve"},
        )

    def image(self, item: Item) -> str:
        png = self.picture.images[item.options["image"]]
        image = tk.PhotoImage(master=self.widget, data=png)
        x, y = corner_of(item, image.width(), image.height())
        link = {"xlink:href": f"data:image/png;base64,{png}"}
        return element(
            "image", "", x=x, y=y, width=image.width(), height=image.height(), **link
        )


def points_of(item: Item) -> list[Point]:
    return list(zip(item.coords[::2], item.coords[1::2]))
