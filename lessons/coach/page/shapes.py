"""The shapes that a board's cells are made of. A cell is 100 units each way.

Each shape can draw itself with one of the games' pens, or be written as SVG.
Its `ink` takes the place of its colour when a page is printed.
"""

import html
from collections.abc import Sequence
from typing import Any, NamedTuple

BLACK = "#000"
WHITE = "#fff"
NO_INK = "#0000"


def element(name: str, colour: str, ink: str, attributes: str, inside: str = "") -> str:
    """Return an SVG element. A style sheet for printing sets its `color` to --ink."""
    return (
        f'<{name} {attributes} color="{colour}" style="--ink:{ink}">{inside}</{name}>'
    )


def spaced(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:g}" for number in numbers)


class Line(NamedTuple):
    """A line with round ends and corners."""

    points: Sequence[float]  # x, y, x, y...
    width: float
    colour: str
    ink: str = BLACK

    def draw(self, pen: Any) -> None:
        pen.line(self.points, self.width, self.colour)

    def svg(self) -> str:
        stroke = f'fill="none" stroke="currentColor" stroke-width="{self.width:g}"'
        path = f'd="M{spaced(self.points)}"'
        return element("path", self.colour, self.ink, f"{path} {stroke}")


class Polygon(NamedTuple):
    points: Sequence[float]
    colour: str
    ink: str = BLACK

    def draw(self, pen: Any) -> None:
        pen.polygon(self.points, self.colour)

    def svg(self) -> str:
        return element("path", self.colour, self.ink, f'd="M{spaced(self.points)}z"')


class Tile(NamedTuple):
    """A box with round corners."""

    box: tuple[float, float, float, float]  # left, top, right, bottom
    colour: str
    ink: str = BLACK
    radius: float = 16

    def draw(self, pen: Any) -> None:
        pen.box(self.box, self.colour, radius=self.radius)

    def svg(self) -> str:
        left, top, right, bottom = self.box
        size = f'width="{right - left}" height="{bottom - top}" rx="{self.radius}"'
        return element("rect", self.colour, self.ink, f'x="{left}" y="{top}" {size}')


class Letter(NamedTuple):
    """A character in the middle of a cell."""

    text: str
    size: float
    colour: str
    ink: str = BLACK

    def draw(self, pen: Any) -> None:
        pen.text(50, 53, self.text, self.size, self.colour, bold=True)

    def svg(self) -> str:
        font = f'x="50" y="50" dy=".35em" font-size="{self.size}" font-weight="bold"'
        return element("text", self.colour, self.ink, font, html.escape(self.text))


Shape = Line | Polygon | Tile | Letter


def disc(x: float, y: float, radius: float, colour: str, ink: str = BLACK) -> Line:
    return Line((x, y, x, y), 2 * radius, colour, ink)
