"""The shoal's loop, and the pet on its way through the list of food."""

from collections.abc import Iterator
from pathlib import Path
from types import FunctionType

from coach.course import lessons
from coach.page.boards import Board
from coach.page.diagrams import Diagram, Frame, Panel
from coach.page.stages import stage
from positions import draw

GAME = Path(__file__).parent.name
COUNT = 3  # fish in the shoal


def shoal_columns() -> list[int]:
    """Run draw_shoal, and return the column of each fish that it adds."""
    columns = []

    def add_fish(canvas: None, row: int, column: int, colour: str) -> None:
        columns.append(column)

    code = stage(lessons(GAME)[1]).draw_shoal.__code__
    FunctionType(code, {"add_fish": add_fish})(None, COUNT)
    return columns


def shoal() -> Iterator[Frame]:
    numbers, label = list(range(COUNT)), f"`range({COUNT})`"
    cells: dict[tuple[int, int], str] = {}
    yield Frame(
        f"`count` holds {COUNT}. The loop goes round once for each of these numbers.",
        Board(GAME, draw(1, 10, cells)),
        [Panel(label, numbers)],
    )
    for number, column in enumerate(shoal_columns()):
        panels = [Panel(label, numbers, lit=[number])]
        yield Frame(
            f"`number` holds {number}. So `number * 3 + 2` makes `column` {column}.",
            Board(GAME, draw(1, 10, cells), {(0, column): "wait"}),
            panels,
        )
        cells[0, column] = "f"
        yield Frame(
            f"The next line is inside the loop too. It adds a fish in column {column}.",
            Board(GAME, draw(1, 10, cells)),
            panels,
        )
    yield Frame(
        "There are no more numbers, so the loop ends.",
        Board(GAME, draw(1, 10, cells)),
        [Panel(label, numbers)],
    )


def chase() -> Iterator[Frame]:
    program = stage(lessons(GAME)[3])
    pet = program.Spot(2, 2)
    food = [program.Spot(0, 4), program.Spot(3, 1)]

    def frame(caption: str) -> Frame:
        places = [(flake.row, flake.column) for flake in food]
        cells = dict.fromkeys(places, "*") | {(pet.row, pet.column): "f"}
        items = [f"row {row}, column {column}" for row, column in places]
        return Frame(
            caption,
            Board(GAME, draw(4, 6, cells), dict.fromkeys(places[:1], "wait")),
            [Panel("`food`", items, lit=[0])],
        )

    yield frame("`len(food)` is 2. The first flake is `food[0]`, near or far.")
    while food:
        program.chase(pet, food)
        if pet not in food:
            yield frame("The pet swims one step towards `food[0]`.")
            continue
        food.remove(pet)
        if food:
            yield frame("Gulp! That flake leaves the list. Now the other is `food[0]`.")
    yield frame("Gulp! `len(food)` is 0. There is no `food[0]` to swim to.")


DIAGRAMS = {
    "shoal_loop": Diagram("Round the loop", shoal),
    "food_list": Diagram("First come, first eaten", chase),
}
