"""The snake on the Canvas. Only its two ends move, so its length costs nothing.

The body is a line from each cell to the next, called a link. On a step the last
link jumps to the front. A link has three layers: edge, skin and stripe. One that
goes over an edge of the field has a twin at the opposite edge.
"""

import math
from collections import deque
from dataclasses import dataclass, field

from ui.pen import Pen
from views.snake import art
from views.snake.glide import Glide, Point

LICK = 4  # the tongue comes out when food is this many steps away


@dataclass
class Link:
    width: float
    items: list[int]
    twin: list[int] = field(default_factory=list)


class Body:
    """To `pen`, a cell is 100 units across, and (0, 0) is the first one's middle."""

    def __init__(self, pen: Pen, glide: Glide, coat: art.Coat) -> None:
        self.pen, self.canvas = pen, pen.canvas
        self.glide, self.game, self.coat = glide, glide.game, coat
        edge, self.tongue, skin = self.make(art.head(coat))
        self.ceilings = [edge[0], self.tongue[0], skin[0]]
        self.face = [edge, skin]
        self.eyes = [(pen.disc(*disc), disc) for disc in art.WHITES + art.PUPILS]
        self.crashed = False
        self.tail = [self.make_link(width) for width in art.TAIL]
        self.links: deque[Link] = deque()  # the one at the head comes first
        self.lay_out()

    def make(self, strokes: list[art.Stroke]) -> list[tuple[int, list[float]]]:
        return [(self.pen.line(*stroke), stroke[0]) for stroke in strokes]

    def make_link(self, width: float = art.WIDTH) -> Link:
        return Link(width, self.make_layers(width))

    def make_layers(self, width: float) -> list[int]:
        items = []
        for layer, ceiling in zip(art.layers(width, self.coat), self.ceilings):
            items.append(self.pen.line([0, 0, 0, 0], *layer))
            self.canvas.tag_lower(items[-1], ceiling)
        return items

    def stretch(self, link: Link, start: float, end: float) -> None:
        """Put a link between two distances from the head."""
        near = self.glide.point(start)
        far = self.glide.beside(near, self.glide.point(end))
        self.place(link.items, near, far)
        if shift := self.glide.other_side(near, far):
            link.twin = link.twin or self.make_layers(link.width)
            self.place(link.twin, near, far, *shift)
        elif link.twin:
            self.canvas.delete(*link.twin)
            link.twin = []

    def place(
        self,
        items: list[int],
        near: Point,
        far: Point,
        down: float = 0,
        across: float = 0,
    ) -> None:
        pixels = []
        for row, column in near, far:
            pixels += self.pen.at(100 * (column + across), 100 * (row + down))
        for item in items:
            self.canvas.coords(item, *pixels)

    def lay_out(self) -> None:
        """Put every link in its place."""
        wanted = max(1, len(self.game.snake) - 1)
        while len(self.links) > wanted:
            link = self.links.pop()
            self.canvas.delete(*link.items, *link.twin)
        while len(self.links) < wanted:
            self.links.append(self.make_link())
        for index, link in enumerate(self.links):
            self.stretch(link, index, index + 1)
        self.steps = self.glide.steps

    def follow(self) -> None:
        """Bring a link to the front, for the step that the snake has just taken."""
        grown = len(self.game.snake) - 1 - len(self.links)
        if self.glide.steps != self.steps + 1 or grown not in (0, 1):
            return self.lay_out()
        self.steps += 1
        self.links.appendleft(self.make_link() if grown else self.links.pop())
        if len(self.links) > 1:
            self.stretch(self.links[1], 1, 2)

    def draw(self, behind: float) -> None:
        """Draw the snake `behind` cells short of where the rules have it."""
        if stepped := self.steps != self.glide.steps:
            self.follow()
        last = len(self.game.snake) - 1
        tip = last if self.glide.old_tail == self.game.snake[-1] else last + behind
        tip = max(behind, tip)
        root = max(behind, tip - 1)  # where the tail starts to narrow
        self.stretch(self.links[0], behind, min(1, root))
        self.draw_head(behind)
        # Tk repaints one box round all that changed, so do each end on its own.
        # Just after a step, that would show a gap where the last link was.
        if not stepped:
            self.canvas.update_idletasks()
        if len(self.links) > 1:
            self.stretch(self.links[-1], last - 1, root)
        piece = (tip - root) / len(self.tail)
        for index, link in enumerate(self.tail):
            self.stretch(link, root + index * piece, root + (index + 1) * piece)

    def draw_head(self, behind: float) -> None:
        game = self.game
        row, column = head = self.glide.head(behind)
        neck_row, neck_column = self.glide.beside(head, self.glide.point(behind + 0.5))
        angle = math.atan2(row - neck_row, column - neck_column)
        if game.status == "lost" or (row, column) == (neck_row, neck_column):
            angle = math.atan2(*game.heading)
        if game.status == "lost" and not self.crashed:
            self.canvas.delete(*[self.eyes.pop()[0] for _ in art.PUPILS])
            self.face, self.crashed = self.face + self.make(art.CROSSES), True
            down, across = game.heading
            x, y = 100 * column + 64 * across, 100 * row + 64 * down
            art.draw_crash(self.pen.inside(x, y, 100))
        cos, sin = math.cos(angle), math.sin(angle)
        pen = self.pen.inside(100 * column, 100 * row, 100)

        def turn(points: list[float], size: float = 1) -> list[int]:
            turned = []
            for x, y in zip(points[0::2], points[1::2]):
                turned += [size * (x * cos - y * sin), size * (x * sin + y * cos)]
            return pen.at(*turned)

        food = game.food or (math.inf, math.inf)
        licks = abs(food[0] - row) + abs(food[1] - column) < LICK
        self.canvas.coords(self.tongue[0], *turn(self.tongue[1], 1 if licks else 0.3))
        for item, points in self.face:
            self.canvas.coords(item, *turn(points))
        for item, (ahead, aside, radius, _) in self.eyes:
            (x, y), reach = turn([ahead, aside]), round(radius * pen.scale)
            self.canvas.coords(item, x - reach, y - reach, x + reach, y + reach)
