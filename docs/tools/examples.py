"""Run a page's own example in its lesson's stage, to find what it prints or paints."""

import contextlib
import io

from coach.course import Lesson
from coach.page.boards import Cell
from coach.page.stages import stage


class Squares:
    """Stands in for the Canvas, and notes the colour of each cell that is filled."""

    def __init__(self, cell_size: int) -> None:
        self.cell_size = cell_size
        self.colours: dict[Cell, str] = {}

    def create_rectangle(self, *corners: int, fill: str, **_: object) -> None:
        left, top, right, bottom = (round(n / self.cell_size) for n in corners)
        for row in range(top, bottom):
            for column in range(left, right):
                self.colours[row, column] = fill.replace(" ", "")  # as CSS spells it


def printed(code: str, lesson: Lesson) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, dict(vars(stage(lesson))))
    return output.getvalue().rstrip()


def painted(code: str, lesson: Lesson) -> dict[Cell, str]:
    names = vars(stage(lesson))
    canvas = Squares(names["CELL_SIZE"])
    exec(code, names | {"canvas": canvas})
    return canvas.colours
