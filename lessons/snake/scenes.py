"""Telling moments of Snake, for docs/tools/screenshots.py to photograph."""

from random import Random
from types import ModuleType
from typing import Any

from bots import snake as snake_bot
from coach.checks.adopting import adopt
from rules import snake

SEED = 4


def poses_well(game: snake.Game, length: int) -> bool:
    """Return True if the snake is long, winding, clear of the walls and near food."""
    inside = all(
        0 < row < game.rows - 1 and 0 < column < game.columns - 1
        for row, column in game.snake
    )
    pairs = zip(game.snake, game.snake[2:])
    bends = sum(one[0] != other[0] and one[1] != other[1] for one, other in pairs)
    (row, column), food = game.snake[0], game.food or game.snake[0]
    near = 3 <= abs(food[0] - row) + abs(food[1] - column) <= 6
    return len(game.snake) >= length and inside and near and bends > length // 6


def long_snake(rows: int, columns: int, length: int) -> snake.Game:
    for seed in range(200):
        game = snake.new_game(rows, columns, Random(seed))
        while game.status == "playing" and len(game.snake) < length + 4:
            if poses_well(game, length):
                return game
            snake.steer(game, snake_bot.choose_heading(game))
            snake.step(game)
    raise ValueError("the snake never posed well: ask for a shorter one")


def pose_stage(program: ModuleType, game: Any, topic: str) -> None:
    """Play a stage's new `game` on, to show what the lesson `topic` has added."""
    if topic in ("moving", "steering"):
        for step in range(7):
            if step == 4 and topic == "steering":
                program.steer(game, program.UP)
            program.step(game)
    elif topic != "screens":  # which opens on its title
        length = {"food": 6, "collision": 14}.get(topic, 26)
        model = long_snake(game.rows, game.columns, length)
        while topic == "collision" and model.status == "playing":
            snake.step(model)
        vars(game).update(vars(adopt(program, model)))


def pose_finished(match: Any) -> Any:
    """Return the finished game's new `match`, played on to the middle."""
    (game,) = match.games
    match.games = [long_snake(game.rows, game.columns, 30)]
    return match


# Each of these opens a project's window, and returns its Canvas and a game to draw.


def among_rocks(program: ModuleType) -> tuple[Any, Any]:
    game = program.new_game(program.ROWS, program.COLUMNS, Random(SEED))
    row = game.snake[0][0]
    game.snake = [(row, column) for column in range(11, 4, -1)]
    game.score = 50
    return program.open_window(), game


def through_the_edge(program: ModuleType) -> tuple[Any, Any]:
    game = program.new_game(program.ROWS, program.COLUMNS, Random(SEED))
    game.snake = [(6, column % game.columns) for column in range(2, -5, -1)]
    game.snake += [(7, game.columns - 4), (8, game.columns - 4)]
    game.food, game.score = (6, 6), 70
    return program.open_window(), game


PROJECTS = {"rocks": among_rocks, "wrap-round": through_the_edge}
