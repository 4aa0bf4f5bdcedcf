"""The snake's move."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from coach.page.boards import Board
from coach.page.diagrams import Diagram, Frame, Panel
from coach.trace.recorder import changes, record
from positions import snake as positions
from rules import snake as rules

GAME = Path(__file__).parent.name
START = """
.......
v......
>>@....
.......
"""
LIST = "`game.snake`, head first"


def move() -> Iterator[Frame]:
    game = positions.read(START, Random(0))
    yield Frame(
        f"The snake is a list of {len(game.snake)} cells. Watch both ends of the list.",
        Board(GAME, positions.show(game)),
        [Panel(LIST, game.snake)],
    )
    for way in ("right", "up", "right"):
        positions.play(game, way)
        moments = record(lambda: rules.step(game), rules.move_snake)
        grown, moved = changes(moments, lambda moment: moment.names["game"].snake)
        before, longer, after = (m.names["game"] for m in (moments[0], grown, moved))
        head, tail = longer.snake[0], longer.snake[-1]
        yield Frame(
            f"The head is at {before.snake[0]}, heading {way}. The next cell is "
            f"{head}.",
            Board(GAME, positions.show(before), {head: "wait"}),
            [Panel(LIST, before.snake, lit=[0])],
        )
        yield Frame(
            f"Put {head} at the front of the list. For a moment the snake is "
            f"{len(longer.snake)} cells long.",
            Board(GAME, positions.show(longer), {head: "mark"}),
            [Panel(LIST, longer.snake, lit=[0])],
        )
        yield Frame(
            f"Take the tail, {tail}, off the end. The whole snake seems to have moved, "
            "but the cells in the middle never changed.",
            Board(GAME, positions.show(after), {tail: "wait"}),
            [Panel(LIST, after.snake)],
        )


DIAGRAMS = {"snake_move": Diagram("How the snake moves", move)}
