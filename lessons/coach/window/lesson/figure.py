"""Draw the little of SVG that a page's figures use."""

import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from coach.window.lesson.column import Column
from ui import theme

Point = tuple[float, float]
Style = dict[str, str]  # an element's attributes, with those that it inherits

NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
ANCHORS: dict[str, Any] = {"start": "sw", "middle": "s", "end": "se"}
CORNER_STEPS = 12  # straight lines that make a round corner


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
            from_x, from_y = (x, y) if letter.islower() else (0, 0)
            if command != "V":
                x = from_x + values.pop(0)
            if command != "H":
                y = from_y + values.pop(0)
            runs[-1].append((x, y))
    return runs


def rounded(
    x: float, y: float, width: float, height: float, rx: float, ry: float
) -> list[Point]:
    """Return the outline of a box with round corners, which may be all corner."""
    left, right = x + rx, x + width - rx
    top, bottom = y + ry, y + height - ry
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    points = []
    for corner, (cx, cy) in enumerate(centres):
        for step in range(CORNER_STEPS + 1):
            angle = (corner + step / CORNER_STEPS) * math.pi / 2
            points.append((cx + rx * math.cos(angle), cy + ry * math.sin(angle)))
    return [*points, points[0]]


def outlines(tag: str, style: Style) -> list[list[Point]]:
    """Return a shape's runs of points. Words have one point."""

    def get(names: str) -> list[float]:
        return [float(style.get(name, 0)) for name in names.split()]

    match tag:
        case "text":
            x, y = get("x y")
            return [[(x, y)]]
        case "rect":
            return [rounded(*get("x y width height rx rx"))]
        case "circle" | "ellipse":
            x, y, rx, ry = get("cx cy r r" if tag == "circle" else "cx cy rx ry")
            return [rounded(x - rx, y - ry, 2 * rx, 2 * ry, rx, ry)]
        case "line":
            x, y, end_x, end_y = get("x1 y1 x2 y2")
            return [[(x, y), (end_x, end_y)]]
        case "polyline":
            return strokes(f"M{style['points']}")
        case "polygon":
            return strokes(f"M{style['points']}Z")
        case "path":
            return strokes(style["d"])
    return []


def shapes(group: Element, outer: Style) -> Iterator[tuple[Style, str, list[Point]]]:
    """Yield each shape's attributes, its words if it has any, and its points."""
    for element in group:
        style = outer | element.attrib
        _, _, tag = element.tag.rpartition("}")
        if tag == "g":
            yield from shapes(element, style)
        words = "".join(element.itertext()) if tag == "text" else ""
        for points in outlines(tag, style):
            yield style, words, points


def paint(style: Style, part: str, column: Column) -> str:
    """Return a fill or a stroke. A Canvas is opaque, so a faint one is mixed."""
    colour = style.get(part, "none" if part == "stroke" else "currentColor")
    amount = float(style.get("opacity", 1)) * float(style.get(f"{part}-opacity", 1))
    if colour == "none" or not amount:
        return ""
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        colour = column.colours.text
    return theme.mix(column.ground, colour, amount)


def write_figure(column: Column, svg: str) -> None:
    """Write an inline <svg>, whose colours are currentColor or #rrggbb."""
    root, look = fromstring(svg), column.paper.look
    left, top, width, height = numbers(root.attrib["viewBox"])
    scale = min(look.scale * 1.1, (column.width - 2) / width)
    canvas = column.canvas(round(width * scale), round(height * scale))
    for style, words, points in shapes(root, root.attrib):
        at = [(round((x - left) * scale), round((y - top) * scale)) for x, y in points]
        fill, stroke = paint(style, "fill", column), paint(style, "stroke", column)
        if words:
            x, baseline = at[0]
            size = float(style.get("font-size", 13)) * scale
            weight = "bold" if style.get("font-weight") == "bold" else "normal"
            canvas.create_text(
                x,
                baseline + size / 4,
                text=words,
                fill=fill,
                font=(look.sans, -max(1, round(size)), weight),
                anchor=ANCHORS[style.get("text-anchor", "start")],
            )
        if fill and len(at) > 2:
            canvas.create_polygon(at, fill=fill, outline="", tags="fill")
        if stroke and len(at) > 1:
            canvas.create_line(
                at,
                fill=stroke,
                width=max(1, round(float(style.get("stroke-width", 1)) * scale)),
                dash=(4, 3) if "stroke-dasharray" in style else (),
                capstyle="round" if style.get("stroke-linecap") == "round" else "butt",
            )
    canvas.tag_lower("fill")  # so that a faint fill hides no line
    column.picture(canvas)
