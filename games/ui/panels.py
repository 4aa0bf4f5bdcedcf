"""What stands round a board: its rim, and the panels that hold the figures."""

from ui import theme
from ui.pen import Box, Pen, Text

ABOVE, BELOW, BESIDE = 84, 48, 16  # units that a Surround keeps clear
LARGEST_CELL = 64  # units
WORDS = 16  # the size of the words under the board


def rim(pen: Pen, box: Box) -> None:
    """Draw a rim just outside a box that is given in pixels."""
    left, top, right, bottom = box
    edge = round(4 * pen.scale)
    outside = (left - edge, top - edge, right + edge, bottom + edge)
    Pen(pen.canvas, 1).box(outside, theme.LINE, radius=2 * edge)


def panel(pen: Pen, box: Box, heading: str) -> None:
    left, top, right, bottom = box
    pen.box(box, theme.PANEL, radius=14)
    x, y = (left + right) / 2, top + min(21, 0.27 * (bottom - top))
    pen.text(x, y, heading.upper(), theme.SMALL, theme.MUTED, bold=True)


def figure(pen: Pen, box: Box, heading: str, colour: str = theme.TEXT) -> Text:
    """Draw a panel, and return the text that shows its value."""
    left, top, right, bottom = box
    panel(pen, box, heading)
    x, y = (left + right) / 2, top + 0.66 * (bottom - top)
    return pen.text(x, y, "", 26, colour, bold=True)


class Surround:
    """Room for a board, with a row of figures above it and a sentence below."""

    def __init__(self, pen: Pen, width: int, height: int) -> None:
        self.pen = Pen(pen.canvas, pen.scale, width / 2)
        self.across = width - 2 * BESIDE * pen.scale
        self.down = height - (ABOVE + BELOW) * pen.scale

    def cell_size(self, rows: int, columns: int) -> int:
        """Return the most pixels that a cell can have, if all are to be on show."""
        largest = LARGEST_CELL * self.pen.scale
        return max(1, int(min(self.down / rows, self.across / columns, largest)))

    def place(self, width: int, height: int, spare: float = 0) -> tuple[int, int]:
        """Return the corner of a board that needs `spare` pixels right and below."""
        pen = self.pen
        pen.top = (self.down - height - spare) / 2
        left, top = pen.at(-(width + spare) / 2 / pen.scale, ABOVE)
        rim(pen, (left, top, left + width, top + height))
        y = ABOVE + (height + spare) / pen.scale + 2 + BELOW / 2
        room = self.across / pen.scale  # a long sentence takes two lines
        self.words = pen.text(0, y, "", WORDS, theme.MUTED, width=room)
        return left, top

    def figure(self, x: float, heading: str, colour: str = theme.TEXT) -> Text:
        """Add a figure `x` units right of the middle, once the board is placed."""
        return figure(self.pen, (x - 75, 12, x + 75, 70), heading, colour)
