"""The snake's head, the fruit and the logo. A cell is 100 units each way."""

from ui import theme
from ui.pen import Pen, arc

TYPE_CHECKING = False  # mypy reads this as True; importing typing slows the start
if TYPE_CHECKING:
    from ui.sprite import Sprite

SKIN = theme.GREEN
EDGE = "#27855f"
WIDTH, BORDER = 62, 14  # of the body, and what its darker edge adds
STALK = "#c99a6b"
FRUITS = ["apple", "cherries", "pear", "grapes", "melon"]

# A head is lines with round ends, facing right: points, width and colour.
Stroke = tuple[list[float], float, str]
SKULL: list[Stroke] = [([-4, 0, 6, 0], 80 + BORDER, EDGE), ([-4, 0, 6, 0], 80, SKIN)]
TONGUE: list[Stroke] = [([40, 0, 64, 0, 74, -9, 64, 0, 74, 9], 6, theme.RED)]
WHITES: list[Stroke] = [([0, y, 4, y], 34, theme.TEXT) for y in (-22, 22)]
PUPILS: list[Stroke] = [([7, y, 10, y], 18, theme.FIELD) for y in (-21, 21)]
CROSSES: list[Stroke] = [
    ([-6, y - tilt, 10, y + tilt], 6, theme.FIELD)
    for y in (-22, 22)
    for tilt in (-8, 8)
]


def draw_fruit(pen: "Pen | Sprite", fruit: str) -> None:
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
        for radius, colour in (47, EDGE), (41, shine), (37, theme.RED):
            pen.polygon(arc(50, 30, radius, 0, 180), colour)
        for x, y in (32, 42), (50, 52), (68, 42):
            pen.line([x, y - 2, x, y + 2], 6, theme.FIELD)


def draw_logo(pen: Pen) -> None:
    """Draw the name, with a snake that winds under it towards an apple."""
    pen.text(0, 56, "Snake", 104, bold=True)
    path = [-350, 142, *arc(-318, 112, 30, 90, 0), *arc(-256, 50, 32, 180, 360)]
    path += arc(-184, 102, 40, 180, 90) + arc(178, 102, 40, 90, 0)
    path += [*arc(254, 86, 36, 180, 270), 268, 50]
    head = pen.inside(274, 50, 56)
    for points, width, colour in TONGUE:
        head.line(points, width, colour)
    for border, (points, width, colour) in zip((BORDER, 0), SKULL):
        for step in range(6):  # the tail, getting thinner
            x = -350 - 6 * step
            pen.line([x, 142, x - 6, 142], (WIDTH - 7 * step + border) * 0.52, colour)
        pen.line(path, (WIDTH + border) * 0.52, colour)
        head.line(points, width, colour)
    for points, width, colour in WHITES + PUPILS:
        head.line(points, width, colour)
    draw_fruit(pen.inside(328, 16, 64), "apple")
