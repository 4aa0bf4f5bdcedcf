"""Telling moments of Tetris, for docs/tools/screenshots.py to photograph."""

from random import Random
from types import ModuleType
from typing import Any

from bots import tetris as tetris_bot
from coach import KIT
from coach.checks.adopting import adopt
from rules import tetris
from rules import tetris_modern as modern

SEED = 4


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


def pose_stage(program: ModuleType, game: Any, topic: str) -> None:
    """Play a stage's new `game` on, to show what the lesson `topic` has added."""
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


def pose_finished(game: Any) -> Any:
    """Return the finished game's new `game`, played on to the middle."""
    modern.hold(game)
    stack_up(game, 68)
    return game


def over_a_pile(program: ModuleType) -> tuple[Any, Any]:
    """Open a project's window, and return its Canvas and a game to draw."""
    shapes = program.make_table(program.built_in_groups())
    game = program.new_game(program.ROWS, program.COLUMNS, shapes, Random(SEED))
    for index, column in [(17, 0), (18, 4), (0, 7), (12, 5), (7, 0), (14, 1)]:
        game.piece = program.Piece(index, 0, column)
        program.hard_drop(game)
    game.piece, game.held = program.Piece(8, 3, 3), 16
    return program.open_window(program.COLUMNS + 1 + program.PANEL_COLUMNS), game


PROJECTS = {"ghost": over_a_pile, "hold": over_a_pile}
