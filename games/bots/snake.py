"""The heart of the Snake bot. You write these functions in the bonus lesson."""

from collections import deque

from rules.snake import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Game,
    Heading,
    hits_body,
    hits_wall,
    next_cell,
    opposite,
)

HEADINGS = [UP, DOWN, LEFT, RIGHT]


def safe_headings(game: Game) -> list[Heading]:
    """Return the headings that the snake can take next step without a crash."""
    headings = []
    for heading in HEADINGS:
        cell = next_cell(game.snake[0], heading)
        crash = hits_wall(game, cell) or hits_body(game, cell)
        if heading != opposite(game.heading) and not crash:
            headings.append(heading)
    return headings


def explore(game: Game, goal: Cell | None) -> dict[Cell, Heading]:
    """Flood out from the head to `goal`. Return the first step toward each cell."""
    body = set(game.snake[:-1])
    first_step = {}
    for heading in safe_headings(game):
        first_step[next_cell(game.snake[0], heading)] = heading
    waiting = deque(first_step)  # a queue, so the nearest cells come out first
    while waiting and goal not in first_step:
        cell = waiting.popleft()
        for heading in HEADINGS:
            other = next_cell(cell, heading)
            if not (other in first_step or other in body or hits_wall(game, other)):
                first_step[other] = first_step[cell]
                waiting.append(other)
    return first_step


def choose_heading(game: Game) -> Heading:
    """Return the shortest way to the food, or else any safe way, or else go on."""
    first_step = explore(game, game.food)
    if game.food in first_step:
        return first_step[game.food]
    headings = safe_headings(game)
    if len(headings) > 0:
        return headings[0]
    return game.heading
