"""The snake's head, the fruit, the rocks and the logo. A cell is 100 units each way."""

from typing import NamedTuple

from ui import theme
from ui.pen import Pen, arc, star
from ui.sprite import Sprite

ACCENT = theme.GREEN
SKIN = theme.GREEN  # until the player chooses another
RIND = "#27855f"
STONE = "#8a93b8"
WIDTH = 62  # of the body
TAIL = (56, 50, 44, 37, 30)  # the widths of the pieces that make its last cell
STALK = "#c99a6b"
FRUITS = ["apple", "cherries", "pear", "grapes", "melon"]

# A head is lines with round ends, facing right: points, width and colour.
Stroke = tuple[list[float], float, str]
Disc = tuple[float, float, float, str]  # x, y, radius and colour
WHITES: list[Disc] = [(2, y, 19, theme.TEXT) for y in (-21, 21)]
PUPILS: list[Disc] = [(8, y, 11, theme.FIELD) for y in (-21, 21)]
CROSSES: list[Stroke] = [
    ([-6, y - tilt, 10, y + tilt], 6, theme.FIELD)
    for y in (-22, 22)
    for tilt in (-8, 8)
]


class Coat(NamedTuple):
    edge: str
    skin: str
    stripe: str


def coats(colours: list[str]) -> list[Coat]:
    """Return two snakes' coats. The second's stripe is dark, so colour is not all."""
    first, second = (theme.COLOURS[name] for name in colours)
    return [
        Coat(
            theme.mix(first, theme.FIELD, 0.48), first, theme.mix(first, "#fffbd0", 0.6)
        ),
        Coat(
            theme.mix(second, theme.FIELD, 0.48),
            second,
            theme.mix(second, theme.FIELD, 0.72),
        ),
    ]


def head(coat: Coat) -> list[Stroke]:
    """Return the strokes of a head. Each lies just over one layer of the body."""
    tongue: Stroke = ([40, 0, 64, 0, 74, -9, 64, 0, 74, 9], 6, theme.RED)
    return [([-4, 0, 6, 0], 94, coat.edge), tongue, ([-4, 0, 6, 0], 80, coat.skin)]


def layers(width: float, coat: Coat) -> list[tuple[float, str]]:
    """Return the widths and colours of the lines that make a body, lowest first."""
    return [(width + 14, coat.edge), (width, coat.skin), (width / 4, coat.stripe)]


def draw_rock(pen: Pen | Sprite, look: str) -> None:
    """Draw a rock that is lit from the top left."""
    dark, light = (
        theme.mix(STONE, theme.FIELD, 0.42),
        theme.mix(STONE, theme.TEXT, 0.45),
    )
    pen.polygon([4, 72, 13, 33, 39, 9, 71, 14, 92, 42, 96, 76, 78, 92, 22, 92], dark)
    pen.polygon([4, 72, 13, 33, 39, 9, 71, 14, 80, 46, 58, 74, 24, 80], STONE)
    pen.polygon([13, 33, 39, 9, 71, 14, 55, 35, 30, 45], light)


def draw_fruit(pen: Pen | Sprite, fruit: str) -> None:
    shine = theme.TEXT
    if fruit == "apple":
        pen.line([50, 32, 47, 12], 6, STALK)
        pen.polygon(arc(72, 27, 22, 190, 280) + arc(54, 2, 22, 10, 100), theme.GREEN)
        for x, y, radius in (37, 54, 27), (63, 54, 27), (42, 68, 24), (58, 68, 24):
            pen.disc(x, y, radius, theme.RED)
        pen.line(arc(38, 55, 17, 190, 245), 6, shine)
    elif fruit == "cherries":
        pen.line([28, 58, 42, 28, 60, 12, 64, 36, 72, 60], 6, theme.GREEN)
        for x, y in (27, 68), (73, 72):
            pen.disc(x, y, 21, theme.PINK)
            pen.disc(x - 7, y - 7, 5, shine)
    elif fruit == "pear":
        pen.line([50, 22, 56, 7], 6, STALK)
        pen.polygon(arc(50, 34, 17, 195, 345) + arc(50, 66, 29, -35, 215), theme.YELLOW)
        pen.line(arc(50, 66, 19, 165, 205), 6, shine)
    elif fruit == "grapes":
        pen.line([50, 26, 56, 8], 6, theme.GREEN)
        for x, y in (26, 36), (74, 36), (50, 34), (37, 58), (63, 58), (50, 80):
            pen.disc(x, y, 16, theme.mix(theme.PURPLE, theme.FIELD, 0.4))
            pen.disc(x - 1, y - 1, 13, theme.PURPLE)
    else:
        for radius, colour in (47, RIND), (41, shine), (37, theme.RED):
            pen.polygon(arc(50, 30, radius, 0, 180), colour)
        for x, y in (32, 42), (50, 52), (68, 42):
            pen.line([x, y - 2, x, y + 2], 6, theme.FIELD)


def draw_crash(pen: Pen) -> None:
    pen.polygon(star(0, 0, 52, 25, points=9), theme.RED)
    pen.polygon(star(0, 0, 36, 16, points=9), theme.YELLOW)


def draw_snake(pen: Pen, path: list[float], coat: Coat) -> None:
    """Draw a snake along a path that begins and ends heading right."""
    tail_x, tail_y, *_, head_x, head_y = path
    face = pen.inside(head_x + 6, head_y, 60)
    for layer, part in enumerate(head(coat)):
        thickness, colour = layers(WIDTH, coat)[layer]
        pen.line(path, 0.54 * thickness, colour)
        for step, width in enumerate(TAIL):
            x = tail_x - 7 * step
            thickness, colour = layers(width, coat)[layer]
            pen.line([x, tail_y, x - 7, tail_y], 0.54 * thickness, colour)
        face.line(*part)
    for disc in WHITES + PUPILS:
        face.disc(*disc)


def draw_logo(pen: Pen, coat: Coat) -> None:
    """Draw the name, with a snake that winds under it towards an apple."""
    pen.text(0, 56, "Snake", 104, bold=True)
    path = [-350, 142, *arc(-318, 112, 30, 90, 0), *arc(-256, 50, 32, 180, 360)]
    path += arc(-184, 102, 40, 180, 90) + arc(178, 102, 40, 90, 0)
    path += [*arc(254, 86, 36, 180, 270), 268, 50]
    draw_snake(pen, path, coat)
    draw_fruit(pen.inside(328, 16, 64), "apple")


def draw_pair(pen: Pen, coats: list[Coat]) -> None:
    """Draw two snakes that race for one fruit."""
    first, second = coats
    upper = [
        -105,
        -82,
        *arc(-50, -58, 24, 270, 360),
        *arc(-2, -58, 24, 180, 90),
        36,
        -34,
    ]
    lower = [-105, 82, *arc(-50, 58, 24, 90, 0), *arc(-2, 58, 24, 180, 270), 36, 34]
    draw_snake(pen, upper, first)
    draw_snake(pen, lower, second)
    draw_fruit(pen.inside(92, -30, 60), "cherries")
