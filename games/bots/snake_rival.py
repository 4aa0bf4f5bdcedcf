"""The Snake bot for a field with a second snake, where no circuit is safe.

It takes the shortest way to the food that leaves it room for its own length.
It thinks only one step ahead about the other snake, so it can be cut off.
"""

from collections import deque

from bots.snake import HEADINGS
from rules.snake import Cell, Game, Heading, hits_wall, opposite
from rules.snake_modes import Match, cell_ahead


def ways_on(match: Match, cell: Cell, blocked: set[Cell]) -> list[Cell]:
    """Return the free cells that are one step from `cell`."""
    cells = [cell_ahead(match, cell, heading) for heading in HEADINGS]
    game = match.games[0]
    return [c for c in cells if c not in blocked and not hits_wall(game, c)]


def room_from(match: Match, start: Cell, blocked: set[Cell], enough: int) -> int:
    """Return how many cells can be reached from `start`, up to `enough`."""
    reached, waiting = {start}, deque([start])
    while waiting and len(reached) < enough:
        for other in ways_on(match, waiting.popleft(), blocked):
            if other not in reached:
                reached.add(other)
                waiting.append(other)
    return min(len(reached), enough)


def steps_to_food(
    match: Match, goals: list[Cell], blocked: set[Cell]
) -> dict[Cell, int]:
    """Flood out from the food until it reaches `goals`. Return each cell's distance."""
    food = match.games[0].food
    if food is None:
        return {}
    steps, waiting = {food: 0}, deque([food])
    while waiting and not all(goal in steps for goal in goals):
        cell = waiting.popleft()
        for other in ways_on(match, cell, blocked):
            if other not in steps:
                steps[other] = steps[cell] + 1
                waiting.append(other)
    return steps


def choose_heading(match: Match, game: Game) -> Heading:
    """Return the next heading for one snake of a match."""
    blocked = match.rocks | set(game.snake[:-1])
    contested: list[Cell] = []  # where the other head could be after this step
    for other in match.games:
        if other is not game:
            blocked.update(other.snake)
            contested += ways_on(match, other.snake[0], blocked)
    free = ways_on(match, game.snake[0], blocked)
    steps = steps_to_food(match, free, blocked)
    best, best_rank = game.heading, None
    for heading in HEADINGS:
        cell = cell_ahead(match, game.snake[0], heading)
        if cell in free and heading != opposite(game.heading):
            room = room_from(match, cell, blocked, 2 * len(game.snake))
            distance = steps.get(cell, game.rows * game.columns)
            rank = (room, cell not in contested, -distance)  # room matters most
            if best_rank is None or rank > best_rank:
                best, best_rank = heading, rank
    return best
