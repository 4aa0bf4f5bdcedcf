"""How the tank's boards look, on a page and in the course window.

f, g and p are orange, gold and pink fish. j is a jellyfish, o a bubble, w a weed and
* a flake.
"""

from coach.page.boards import Look, Pieces
from coach.page.shapes import WHITE, Line, Polygon, Tile, disc
from ui import theme


def fish(colour: str) -> Look:
    return (
        Polygon((34, 50, 4, 26, 12, 50, 4, 74), colour),
        Polygon((36, 32, 44, 14, 66, 30), colour),
        Tile((24, 26, 96, 74), colour, radius=24),
        Line((52, 31, 47, 50, 52, 69), 8, theme.TEXT, WHITE),
        disc(76, 45, 9, theme.TEXT, WHITE),
        disc(78, 45, 5, theme.FIELD),
    )


JELLY: Look = (
    *[
        Line((x, 50, x - 5, 66, x + 3, 80, x, 92), 6, theme.PURPLE)
        for x in (32, 50, 68)
    ],
    Tile((16, 10, 84, 56), theme.PURPLE, radius=22),
    disc(38, 36, 5, theme.FIELD, WHITE),
    disc(62, 36, 5, theme.FIELD, WHITE),
)
BUBBLE = (
    disc(50, 50, 26, theme.TEAL),
    disc(50, 50, 20, theme.FIELD, WHITE),
    disc(43, 43, 5, theme.TEXT),
)
WEED = (
    Line((40, 94, 26, 72, 34, 54, 24, 36), 10, "#27855f"),
    Line((56, 94, 66, 66, 54, 40, 64, 10), 11, theme.GREEN),
)
FLAKE = (Polygon((30, 44, 56, 30, 70, 56, 44, 70), theme.YELLOW),)

PIECES = Pieces(
    {
        "f": fish(theme.ORANGE),
        "g": fish(theme.YELLOW),
        "p": fish(theme.PINK),
        "j": JELLY,
        "o": BUBBLE,
        "w": WEED,
        "*": FLAKE,
    }
)
