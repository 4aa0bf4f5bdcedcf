"""Where the snake is between two steps.

The rules move the snake a whole cell at once. The picture glides after it, and
catches up just as the next step is due. There is no tkinter and no clock here.
"""

from rules.snake import Cell, Game

Point = tuple[float, float]  # a row and a column; whole numbers are middles of cells
NEAR = 1.5  # cells; two parts of a snake are further apart only if an edge is between


def unwrap(near: float, far: float, size: int) -> float:
    """Return `far`, or the same place a whole field away if that is next to `near`."""
    if far - near > NEAR:
        return far - size
    if near - far > NEAR:
        return far + size
    return far


class Glide:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.steps = 0
        self.old_tail = game.snake[-1]  # where the tail was before the last step

    def follow(self, head: Cell, tail: Cell) -> None:
        """Note a step, given where the snake's ends were before it. A crash is none."""
        if head != self.game.snake[0]:
            self.steps, self.old_tail = self.steps + 1, tail

    def behind(self, progress: float) -> float:
        """Return how far the picture trails the rules, from 0 to 1 cell."""
        gliding = self.steps and self.game.status == "playing"
        return max(0, 1 - progress) if gliding else 0

    def point(self, distance: float) -> Point:
        """Return the place that is `distance` cells back from the head."""
        snake, index = self.game.snake, int(distance)
        near, far = (*snake[index : index + 2], self.old_tail, self.old_tail)[:2]
        (row, column), (to_row, to_column) = near, self.beside(near, far)
        part = distance - index
        return row + (to_row - row) * part, column + (to_column - column) * part

    def beside(self, near: Point, far: Point) -> Point:
        """Return `far`, put just off the field if the way to it is over an edge."""
        (row, column), (far_row, far_column) = near, far
        return (
            unwrap(row, far_row, self.game.rows),
            unwrap(column, far_column, self.game.columns),
        )

    def head(self, behind: float) -> Point:
        """Return where the head is: on the side of an edge that has more of it."""
        row, column = self.point(behind)
        rows, columns = self.game.rows, self.game.columns
        row -= rows * ((row + 0.5) // rows)
        column -= columns * ((column + 0.5) // columns)
        return row, column

    def other_side(self, start: Point, end: Point) -> Point | None:
        """If a line goes over an edge, return what moves it to the opposite one."""
        rows, columns = self.game.rows, self.game.columns
        for row, column in start, end:
            if not 0 <= row <= rows - 1:
                return (rows if row < 0 else -rows), 0
            if not 0 <= column <= columns - 1:
                return 0, (columns if column < 0 else -columns)
        return None
