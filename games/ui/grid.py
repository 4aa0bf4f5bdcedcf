"""A grid of Canvas items that are made once and touched only when they change."""

from collections.abc import Callable, Hashable, Mapping, Sequence

Cell = tuple[int, int]  # (row, column), counted from the top left


class Grid:
    """Square cells of `size` pixels, the first with its corner at (left, top).

    `create(x, y)` makes the items of one cell, looking empty, and returns their
    ids. `dress(items, look)` changes them. A look is any value that can be
    compared, such as a colour, and None is the empty look.
    """

    def __init__(
        self,
        shape: tuple[int, int],
        corner: tuple[int, int],
        size: int,
        create: Callable[[int, int], Sequence[int]],
        dress: Callable[[Sequence[int], Hashable], object],
    ) -> None:
        self.rows, self.columns = shape
        self.left, self.top = corner
        self.size, self.dress = size, dress
        self.looks: dict[Cell, Hashable] = {}
        self.items = {
            (row, column): create(*self.corner((row, column)))
            for row in range(self.rows)
            for column in range(self.columns)
        }

    def corner(self, cell: Cell) -> tuple[int, int]:
        """Return the pixel at the top left of `cell`."""
        return self.left + cell[1] * self.size, self.top + cell[0] * self.size

    def cell_at(self, x: int, y: int) -> Cell | None:
        """Return the cell under a pixel, or None if the pixel misses the grid."""
        cell = (y - self.top) // self.size, (x - self.left) // self.size
        return cell if cell in self.items else None

    def paint(self, cell: Cell, look: Hashable) -> None:
        """Give one cell a look. A cell outside the grid is ignored."""
        if self.looks.get(cell) != look and cell in self.items:
            self.dress(self.items[cell], look)
            if look is None:
                del self.looks[cell]
            else:
                self.looks[cell] = look

    def show(self, looks: Mapping[Cell, Hashable]) -> None:
        """Give these cells their looks, and empty all the others."""
        for cell in self.looks.keys() - looks.keys():
            self.paint(cell, None)
        for cell, look in looks.items() - self.looks.items():
            self.paint(cell, look)
