"""Telling moments to photograph. Each is played out by the real rules and bots."""

import itertools
from random import Random
from types import ModuleType
from typing import Any

from bots import snake as snake_bot
from bots import tetris as tetris_bot
from bots.minesweeper import play_sure_move
from coach import KIT
from coach.checks.trial import adopt
from rules import minesweeper, snake, tetris
from rules import tetris_modern as modern
from rules.minesweeper import Cell

SEED = 4
SMILE = [(4, 8), (5, 8), (4, 12), (5, 12), (8, 6), (9, 7), (9, 13), (8, 14)]
SMILE += [(10, column) for column in range(8, 13)]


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


def lucky_click(game: Any, least: int) -> Cell:
    """Load the dice so that a click in the middle opens `least` cells. Return it."""
    middle = (game.rows // 2, game.columns // 2)
    for seed in itertools.count():
        trial = minesweeper.new_game(
            game.rows, game.columns, game.mine_count, Random(seed)
        )
        minesweeper.open_cell(trial, middle)
        if len(trial.opened) >= least:
            game.dice = Random(seed)
            break
    return middle


def sweep(game: minesweeper.Game, flags: int) -> None:
    while len(game.flags) < flags and play_sure_move(game):
        pass


def stack_up(game: tetris.Game, pieces: int, clearing: bool = True) -> None:
    """Land some pieces, saving the last column for a while, as people do."""
    for count in range(pieces):
        places = tetris_bot.placements(game)
        if clearing and count > pieces - 10:
            last = game.well.columns - 1
            places = [
                place
                for place in places
                if all(column < last for _, column in tetris.piece_cells(game, place))
            ]
        game.piece = max(places, key=lambda place: tetris_bot.judge(game, place))
        if isinstance(game, modern.Modern):
            modern.land(game)
        elif clearing:
            tetris.fall(game)
        else:
            tetris.lock(game)
            tetris.spawn(game)
    for _ in range(4):
        tetris.move(game, 1, 0)


def snake_stage(program: ModuleType, game: Any, topic: str) -> None:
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


def minesweeper_stage(program: ModuleType, game: Any, topic: str) -> None:
    if topic == "board":
        for cell in SMILE:
            program.open_cell(game, cell)
        return
    program.open_cell(game, lucky_click(game, 170 if topic == "flood_fill" else 100))
    if topic in ("mines", "numbers"):
        for cell in [(row, column) for row in range(4, 11) for column in range(5, 15)]:
            if cell not in game.mines:
                program.open_cell(game, cell)
    elif topic not in ("recursion", "flood_fill"):
        sweep(game, flags=30 if topic == "bot" else 14)
    if topic == "flags":  # a wrong flag, then a wrong guess
        edge = {n for cell in game.opened for n in minesweeper.neighbours(game, cell)}
        closed = edge - game.opened - game.flags
        program.toggle_flag(game, min(closed - game.mines))
        program.open_cell(game, max(closed & game.mines))


def tetris_stage(program: ModuleType, game: Any, topic: str) -> None:
    shapes = tetris.make_table(tetris.built_in_groups())
    if topic == "shape_file":
        shapes = program.load_shapes(KIT / "games" / "shapes" / "oddments.txt")
    if topic == "collision":  # pieces cannot turn yet
        for index, shape in enumerate(shapes):
            shape.next_index = index
    model = tetris.new_game(game.well.rows, game.well.columns, shapes, Random(7))
    pieces = {"falling": 0, "collision": 12, "rotation": 19, "line_clearing": 25}
    while topic == "bot" and model.lines < 20 and model.status == "playing":
        model.piece = tetris_bot.best_placement(model)
        tetris.fall(model)
    pieces["bot"] = 0
    stack_up(model, pieces.get(topic, 38), hasattr(program, "clear_lines"))
    vars(game).update(vars(adopt(program, model)))


STAGES = {
    "snake": snake_stage,
    "minesweeper": minesweeper_stage,
    "tetris": tetris_stage,
}


def finished(game: Any) -> Any:
    """Return a finished game's new `game`, played on to the middle."""
    if isinstance(game, snake.Game):
        return long_snake(game.rows, game.columns, 30)
    if isinstance(game, minesweeper.Game):
        minesweeper.open_cell(game, lucky_click(game, 100))
        sweep(game, flags=18)
    else:
        modern.hold(game)
        stack_up(game, 68)
    return game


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


def over_a_pile(program: ModuleType) -> tuple[Any, Any]:
    shapes = program.make_table(program.built_in_groups())
    game = program.new_game(program.ROWS, program.COLUMNS, shapes, Random(SEED))
    for index, column in [(17, 0), (18, 4), (0, 7), (12, 5), (7, 0), (14, 1)]:
        game.piece = program.Piece(index, 0, column)
        program.hard_drop(game)
    game.piece, game.held = program.Piece(8, 3, 3), 16
    return program.open_window(program.COLUMNS + 1 + program.PANEL_COLUMNS), game


PROJECTS = {"rocks": among_rocks, "wrap-round": through_the_edge}
PROJECTS |= {"ghost": over_a_pile, "hold": over_a_pile}
