"""Whatever can be clicked on a page. Each can be reached by keyboard too."""

from ui import theme
from ui.menu import Button
from ui.pen import Box, Pen

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIZE = 16  # of a button's label


class Controls:
    """The buttons as last drawn. The chosen one is lit, and Enter works it."""

    def __init__(self) -> None:
        self.places: dict[str, tuple[Button, list[int]]] = {}
        self.areas: dict[str, list[int]] = {}  # more room to click for some of them
        self.chosen = ""
        self.suggested: object = None

    def clear(self) -> None:
        self.places, self.areas = {}, {}

    def suggest(self, name: str, situation: object) -> None:
        """Choose the likeliest button, whenever that or the situation changes."""
        if self.suggested != (name, situation):
            self.chosen, self.suggested = name, (name, situation)

    def add(self, pen: Pen, box: Box, button: Button, name: str = "") -> bool:
        """Make `box` work `button`. Return True if it is the chosen one."""
        self.places[name or button.label] = button, pen.at(*box)
        return self.chosen == (name or button.label)

    def button(
        self,
        pen: Pen,
        box: Box,
        button: Button,
        accent: str,
        name: str = "",
        ready: bool = True,
    ) -> None:
        """Draw a button. One that is not `ready` is hollow, and says why if used."""
        left, top, right, bottom = box
        lit, y = self.add(pen, box, button, name), (top + bottom) / 2
        if ready:
            ink = theme.BACKGROUND if lit else theme.TEXT
            pen.box(box, accent if lit else theme.LINE)
        else:
            ink = theme.MUTED
            pen.box(box, "", accent if lit else theme.LINE)
        pen.text(left + 14, y, button.label, SIZE, ink, bold=True, anchor="w")
        key = "Enter" if lit and not button.key else button.key
        pen.text(right - 12, y, key, theme.SMALL, ink, anchor="e")

    def at(self, x: int, y: int) -> str:
        """Return the name of the button under a pixel, or ""."""
        boxes = [(name, box) for name, (_, box) in self.places.items()]
        for name, (left, top, right, bottom) in [*boxes, *self.areas.items()]:
            if left <= x < right and top <= y < bottom:
                return name
        return ""

    def work(self, name: str) -> None:
        if name in self.places:
            self.places[name][0].action()

    def with_key(self, key: str) -> str:
        """Return the name of the button whose own key this is, or ""."""
        key = "esc" if key == "escape" else key
        names = (n for n, (each, _) in self.places.items() if each.key.lower() == key)
        return next(names, "")

    def step(self, by: int) -> None:
        names = list(self.places)
        place = names.index(self.chosen) if self.chosen in names else -1
        self.chosen = names[(place + by) % len(names)]

    def move(self, arrow: str) -> None:
        """Choose the nearest button in the direction of an arrow key."""
        if self.chosen not in self.places:
            return self.step(1)
        middles = {
            name: ((left + right) / 2, (top + bottom) / 2)
            for name, (_, (left, top, right, bottom)) in self.places.items()
        }
        (x, y), (across, down) = middles[self.chosen], ARROWS[arrow]
        distances = {}
        for name, (to_x, to_y) in middles.items():
            ahead = (to_x - x) * across + (to_y - y) * down
            aside = abs((to_x - x) * down + (to_y - y) * across)
            if ahead > 5:
                distances[name] = ahead + 3 * aside
        self.chosen = min(distances, key=distances.__getitem__, default=self.chosen)
