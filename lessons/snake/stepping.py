"""What the stepper knows about Snake: its moves, its headings and what a click does."""

from collections import deque
from itertools import islice
from random import Random
from typing import Any

from coach.trace.board_now import BoardNow
from coach.trace.reading import Meanings
from coach.trace.recording import CELL, Cell, Value
from coach.trace.stepping import Stepping
from coach.trace.values import MAX_ITEMS, Scope, is_cell, short
from positions import snake as positions
from rules.snake import DOWN, LEFT, RIGHT, UP, next_cell

HEADING = "heading"  # a kind of value that looks like a cell, and is not one
NAMES = {UP: "UP", DOWN: "DOWN", LEFT: "LEFT", RIGHT: "RIGHT"}
WORDS = {
    HEADING: "heading turns opposite safe_headings choose_heading UP DOWN LEFT RIGHT",
    CELL: "start head next_cell",
}


def by_name(value: Any) -> str:
    """Return a heading, or a few of them, as the program spells them."""
    many = type(value) in (list, deque)
    ways = list(islice(value, MAX_ITEMS + 1)) if many else [value]
    if len(ways) > MAX_ITEMS or not all(is_cell(way) and way in NAMES for way in ways):
        return short(value)
    names = ", ".join(NAMES[way] for way in ways)
    return f"[{names}]" if many else names


class WithHeadings(Scope):
    def spelt(self, name: str, value: Any, kind: str) -> str:
        return by_name(value) if kind == HEADING else super().spelt(name, value, kind)

    def afresh(self, name: str, value: Any, kind: str) -> Value:
        if kind == HEADING and type(value) is not dict:
            return Value(name, by_name(value))
        return super().afresh(name, value, kind)


class Field(BoardNow):
    later_parts = {"food": None}


def click(picture: str, cell: Cell) -> str:
    try:
        game = positions.read(picture, Random(0))
    except ValueError:  # a check can make a snake that no picture spells
        return picture
    behind = [next_cell(game.snake[-1], way) for way in NAMES]
    if cell in game.snake:
        del game.snake[max(1, game.snake.index(cell)) :]
    elif cell == game.food:
        game.food = None
    elif cell in behind:
        game.snake.append(cell)
    else:
        game.food = cell
    return positions.show(game)


STEPPING = Stepping(
    moves={
        "tick": "step(game)",
        "up": "steer(game, UP)",
        "down": "steer(game, DOWN)",
        "left": "steer(game, LEFT)",
        "right": "steer(game, RIGHT)",
    },
    first_move=lambda picture: "step(game)",
    click=click,
    click_is_to="move the food, or to grow or shorten the tail",
    meanings=Meanings(WORDS),
    scope=WithHeadings,
    board=Field,
)
