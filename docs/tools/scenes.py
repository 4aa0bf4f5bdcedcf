"""Telling moments to photograph. Each is played out by the real rules and bots."""

from random import Random
from types import ModuleType
from typing import Any

from bots import snake as snake_bot
from bots import tetris as tetris_bot
from bots.minesweeper import play_sure_move
from coach import KIT
from coach.trial import adopt
from rules import minesweeper, snake, tetris

SEED = 4


def bends(game: snake.Game) -> int:
    """Return how many corners the snake has."""
    pairs = zip(game.snake, game.snake[2:])
    return sum(one[0] != other[0] and one[1] != other[1] for one, other in pairs)


def poses_well(game: snake.Game, length: int) -> bool:
    """Return True if the snake is long, winding, clear of the walls and hungry."""
    inside = all(
        0 < row < game.rows - 1 and 0 < column < game.columns - 1
        for row, column in game.snake
    )
    (row, column), food = game.snake[0], game.food or game.snake[0]
    near = 3 <= abs(food[0] - row) + abs(food[1] - column) <= 6
    return len(game.snake) >= length and inside and near and bends(game) > length // 6


def snake_scene(program: ModuleType, game: Any, topic: str) -> None:
    if topic in ("moving", "steering"):
        for step in range(7):
            if step == 4 and topic == "steering":
                program.steer(game, program.UP)
            program.step(game)
        return
    model = snake.new_game(game.rows, game.columns, Random(2))
    while not poses_well(model, {"food": 6, "collision": 12}.get(topic, 18)):
        if model.status != "playing":
            raise ValueError("the bot crashed before it posed: try another seed")
        snake.steer(model, snake_bot.choose_heading(model))
        snake.step(model)
    while topic == "collision" and model.status == "playing":
        snake.step(model)
    vars(game).update(vars(adopt(program, model)))
    if topic == "screens":
        program.restart(game)
        game.status = "title"


def minesweeper_scene(program: ModuleType, game: Any, topic: str) -> None:
    program.open_cell(game, (6, 8))
    if topic == "board":
        face = [(4, 8), (5, 8), (4, 12), (5, 12), (6, 12), (8, 6), (9, 7), (9, 13)]
        for cell in [*face, (8, 14), *((10, column) for column in range(8, 13))]:
            program.open_cell(game, cell)
    elif topic in ("mines", "numbers"):
        for cell in [(row, column) for row in range(4, 10) for column in range(5, 14)]:
            if cell not in game.mines:
                program.open_cell(game, cell)
    elif topic not in ("recursion", "flood_fill"):
        while len(game.flags) < 14 and play_sure_move(game):
            pass
    if topic == "flags":  # a wrong flag, then a wrong guess
        edge = {n for cell in game.opened for n in minesweeper.neighbours(game, cell)}
        closed = edge - game.opened - game.flags
        program.toggle_flag(game, min(closed - game.mines))
        program.open_cell(game, max(closed & game.mines))


def tetris_scene(program: ModuleType, game: Any, topic: str) -> None:
    shapes = tetris.make_table(tetris.built_in_groups())
    if topic == "shape_file":
        shapes = program.load_shapes(KIT / "games" / "shapes" / "oddments.txt")
    if topic == "collision":  # pieces cannot turn yet
        for index, shape in enumerate(shapes):
            shape.next_index = index
    model = tetris.new_game(game.well.rows, game.well.columns, shapes, Random(7))
    pieces = {"falling": 0, "collision": 12, "rotation": 19, "shape_file": 14}
    for _ in range(pieces.get(topic, 31)):
        model.piece = tetris_bot.best_placement(model)
        if hasattr(program, "clear_lines"):
            tetris.fall(model)
        else:
            tetris.lock(model)
            tetris.spawn(model)
    for _ in range(5):
        tetris.move(model, 1, 0)
    vars(game).update(vars(adopt(program, model)))


SCENES = {
    "snake": snake_scene,
    "minesweeper": minesweeper_scene,
    "tetris": tetris_scene,
}
