"""The Snake bot for a field with rocks, where there may be no circuit to follow.

A snake that has a way to its own tail can always follow it, because the tail moves on.
So this bot goes for the food only if it will still have such a way after eating.
"""

from collections import deque
from functools import lru_cache
from random import Random

from bots.snake import HEADINGS, safe_headings
from bots.snake_player import WHIMS
from rules.snake import Cell, Game, Heading, next_cell

Field = dict[Cell, list[Cell]]  # for each cell, the cells that are one step from it
Way = list[Cell]  # like a snake, it has its far end first and its first step last

WANDER = 0.1  # how often a waiting snake steps at random, or it would repeat one loop
PATIENCE = 10  # the steps that it will go without food, for each cell of the field


@lru_cache(maxsize=1)
def field_of(rows: int, columns: int, rocks: frozenset[Cell]) -> Field:
    """Return the cells that have no rock, each with its neighbours."""
    cells = {(row, column) for row in range(rows) for column in range(columns)} - rocks
    field = {}
    for cell in cells:
        near = [next_cell(cell, heading) for heading in HEADINGS]
        field[cell] = [other for other in near if other in cells]
    return field


def shortest_way(field: Field, snake: list[Cell], goal: Cell) -> Way:
    """Return the way from the head to `goal`, which is empty if there is none."""
    head = snake[0]
    body = set(snake) - {goal}
    came_from = {head: head}
    waiting = deque([head])
    while waiting and goal not in came_from:
        cell = waiting.popleft()
        for other in field[cell]:
            if other not in came_from and other not in body:
                came_from[other] = cell
                waiting.append(other)
    way = []
    while goal in came_from and goal != head:
        way.append(goal)
        goal = came_from[goal]
    return way


def steps_to_tail(field: Field, game: Game, way: Way) -> int:
    """Return how far the tail would be after going along `way`: 0 if it is cut off."""
    length = len(game.snake)
    if game.food in way:
        length += 1
    if length in (1, len(field)):  # a lone head needs no tail, and a full field wins
        return length
    snake = (way + game.snake)[:length]
    return len(shortest_way(field, snake, snake[-1]))


def choose_heading(
    game: Game, rocks: set[Cell], hunger: int, whims: Random = WHIMS
) -> Heading:
    """Return the next heading. `hunger` is the number of steps since it last ate."""
    field = field_of(game.rows, game.columns, frozenset(rocks))
    headings = {}  # by the cell that each leads to
    for heading in safe_headings(game):
        cell = next_cell(game.snake[0], heading)
        if cell in field:
            headings[cell] = heading
    if not headings or game.food is None:
        return game.heading
    to_tail = {cell: steps_to_tail(field, game, [cell]) for cell in headings}
    safe = [cell for cell in headings if to_tail[cell] > 0]

    way = shortest_way(field, game.snake, game.food)
    if way and way[-1] in safe and steps_to_tail(field, game, way) > 0:
        return headings[way[-1]]
    # The last few cells may have no safe way in, and a game should have an end.
    if way and way[-1] in headings and hunger > PATIENCE * len(field):
        return headings[way[-1]]

    # Wait for a safe way to open, by going the long way round to the tail.
    if not safe or whims.random() < WANDER:
        return headings[whims.choice(safe or list(headings))]
    return headings[max(safe, key=lambda cell: to_tail[cell])]
