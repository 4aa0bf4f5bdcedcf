"""How Tetris's boards look, on a page and in the course window."""

from coach.page.boards import Look, Pieces
from coach.page.shapes import NO_INK, WHITE, Letter, Polygon, disc
from ui import theme


def block(colour: str, ink: str = "#b4b4b4") -> Look:
    """Return a bevelled block."""
    return (
        Polygon(
            (2, 2, 98, 2, 98, 98, 2, 98), theme.mix(colour, "#000000", 0.35), NO_INK
        ),
        Polygon((2, 2, 98, 2, 2, 98), theme.mix(colour, "#ffffff", 0.45), NO_INK),
        Polygon((14, 14, 86, 14, 86, 86, 14, 86), colour, ink),
    )


SETTLED = block(theme.BLUE)
FALLING = block(theme.PINK, "#666")
PIECES = Pieces(
    {
        "X": SETTLED,
        "@": (*FALLING, disc(50, 50, 13, theme.FIELD, WHITE)),
        **dict(zip("abcdefgh", map(block, theme.PIECES))),
    },
    lettered={
        "X": (*SETTLED, Letter("X", 50, theme.LINE)),
        "@": (*FALLING, Letter("@", 50, theme.LINE, WHITE)),
    },
    walls=True,
)
