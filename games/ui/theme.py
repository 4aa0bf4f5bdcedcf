"""The one palette that the games, the course window and the site share."""

BACKGROUND = "#12162b"
PANEL = "#1d2340"
LINE = "#39426b"
TEXT = "#f2f4ff"
MUTED = "#aab2d8"

ORANGE = "#ff9f5a"
BLUE = "#6ea8ff"
PINK = "#ff8fc7"
GREEN = "#6fe0a0"
RED = "#ff7b7b"
YELLOW = "#ffd866"
TEAL = "#5ad7e0"
PURPLE = "#b99cff"

PIECES = [PINK, YELLOW, TEAL, GREEN, ORANGE, PURPLE, BLUE, RED]  # for Tetris
FIELD = "#0b0e1f"  # behind a game's pieces
# What a player can choose from. Each stands out from FIELD and from PANEL.
COLOURS = {
    "red": RED,
    "orange": ORANGE,
    "yellow": YELLOW,
    "lime": "#c0ee5a",
    "green": GREEN,
    "teal": TEAL,
    "blue": BLUE,
    "purple": PURPLE,
    "pink": PINK,
    "white": "#dde2f5",
}

# Tk maps this name to a plain sans-serif face on every system.
FAMILY = "Helvetica"
# The type scale, in pixels before a window is scaled.
SMALL = 14
BODY = 18
LARGE = 32


def name_of(colour: str) -> str:
    """Return the name of one of the COLOURS."""
    return next(name for name in COLOURS if COLOURS[name] == colour)


def mix(colour: str, other: str, amount: float) -> str:
    """Return `colour` moved towards `other` by an amount from 0 to 1."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * amount) for a, b in pairs).hex()
