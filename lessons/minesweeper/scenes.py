"""Telling moments of Minesweeper, for docs/tools/screenshots.py to photograph."""

import itertools
from random import Random
from types import ModuleType
from typing import Any

from bots.minesweeper import play_sure_move
from rules import minesweeper
from rules.minesweeper import Cell

SMILE = [(4, 8), (5, 8), (4, 12), (5, 12), (8, 6), (9, 7), (9, 13), (8, 14)]
SMILE += [(10, column) for column in range(8, 13)]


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


def pose_stage(program: ModuleType, game: Any, topic: str) -> None:
    """Play a stage's new `game` on, to show what the lesson `topic` has added."""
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


def pose_finished(game: Any) -> Any:
    """Return the finished game's new `game`, played on to the middle."""
    minesweeper.open_cell(game, lucky_click(game, 100))
    sweep(game, flags=18)
    return game


def pose_panel(program: ModuleType, names: dict[str, Any]) -> None:
    """Draw the rest of a stage's window. `names` are the variables of its `main`."""
    if "panel" in names:
        program.draw_scoreboard(
            names["panel"], names["game"], program.Clock(seconds=41)
        )


def pose_window(window: Any) -> None:
    window.view.play.began = -41  # seconds ago
