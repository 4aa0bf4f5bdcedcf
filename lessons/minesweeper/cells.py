"""How Minesweeper's boards look, on a page and in the course window."""

from coach.page.boards import Look, Pieces
from coach.page.shapes import BLACK, NO_INK, WHITE, Letter, Line, Polygon, Tile, disc
from ui import theme

WHOLE = (3, 3, 97, 97)
FACE = "#4f63ad"
LIP = theme.mix(FACE, theme.FIELD, 0.45)
SHINE = theme.mix(FACE, theme.TEXT, 0.25)
GREY = "#d4d4d4"  # a closed cell, on paper
DIGITS = {
    "1": theme.BLUE,
    "2": theme.GREEN,
    "3": theme.RED,
    "4": theme.PURPLE,
    "5": theme.ORANGE,
    "6": theme.TEAL,
    "7": theme.PINK,
    "8": theme.TEXT,
}
SPIKES = (50, 17, 50, 83), (17, 50, 83, 50), (27, 27, 73, 73), (27, 73, 73, 27)
OPEN = Tile(WHOLE, theme.PANEL, NO_INK)
CLOSED = (
    Tile(WHOLE, LIP, GREY),
    Tile((3, 3, 97, 60), SHINE, NO_INK),
    Tile((3, 7, 97, 89), FACE, NO_INK),
)
CROSS = Line((24, 24, 76, 76), 11, theme.RED), Line((24, 76, 76, 24), 11, theme.RED)


def mine(ink: str) -> Look:
    spikes = [Line(spike, 9, theme.FIELD, ink) for spike in SPIKES]
    shine = disc(42, 42, 7, theme.TEXT, WHITE)
    return *spikes, disc(50, 50, 25, theme.FIELD, ink), shine


def flag(cloth: str, pole: str, ink: str) -> Look:
    return (
        Polygon((37, 15, 81, 35, 37, 55), cloth, ink),
        Line((36, 18, 36, 72), 7, pole, ink),
        Line((26, 73, 50, 73), 8, pole, ink),
    )


PIECES = Pieces(
    {
        ".": CLOSED,
        "*": (*CLOSED, *mine(BLACK)),
        "F": (*CLOSED, *flag(theme.ORANGE, theme.TEXT, BLACK)),
        "X": (Tile(WHOLE, LIP, GREY), *flag(SHINE, SHINE, "#888"), *CROSS),
        "!": (Tile(WHOLE, theme.RED), disc(50, 50, 41, theme.YELLOW), *mine(WHITE)),
        "0": (OPEN,),
        **{digit: (OPEN, Letter(digit, 68, DIGITS[digit])) for digit in DIGITS},
    },
    lettered={"0": (OPEN, Letter("0", 42, theme.MUTED, "#666"))},
)
