"""The finished Snake bot. It follows a circuit of the whole field, with short cuts.

While the body lies in the circuit's order, every cell from the head round to the
tail is free. So a snake that never overtakes its tail cannot crash.
"""

from dataclasses import replace
from functools import lru_cache
from random import Random

from bots.snake import choose_heading, explore, safe_headings
from rules.snake import DOWN, LEFT, RIGHT, UP, Cell, Game, Heading, next_cell

NAMES = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
CROWDED = 0.5  # past this share of the field, a short cut costs more than it saves
WHIMS = Random()  # not the game's dice, which know where the food will be


@lru_cache(maxsize=4)
def circuit(rows: int, columns: int) -> dict[Cell, int]:
    """Return each cell's place on a circuit: zig-zag down, then up column 0."""
    if rows % 2 == 1 and columns % 2 == 0:
        return {cell[::-1]: place for cell, place in circuit(columns, rows).items()}
    cells = []
    for row in range(rows - rows % 2):
        for column in range(1, columns)[:: -1 if row % 2 else 1]:
            cells.append((row, column))
            if rows % 2 == 1 and row == rows - 2 and column % 2 == 0:
                cells += [(row + 1, column), (row + 1, column - 1)]  # the spare row
    cells += [(row, 0) for row in reversed(range(rows - rows % 2))]
    places = {cell: place for place, cell in enumerate(cells)}
    if rows % 2 == 1:
        # No circuit covers an odd number of cells, so two cells share a place.
        places[rows - 1, 0] = places[rows - 2, 1]
    return places


def follow_circuit(game: Game) -> Heading | None:
    """Return the best step along the circuit, if the body lies in its order."""
    places = circuit(game.rows, game.columns)
    length = len(places) // 2 * 2
    head, tail = game.snake[0], game.snake[-1]

    def ahead(cell: Cell) -> int:
        return (places[cell] - places[head] - 1) % length + 1

    for cell, behind in zip(game.snake, game.snake[1:]):
        if ahead(behind) >= ahead(cell):
            return None
    food = game.food or tail
    hurry = len(game.snake) < CROWDED * length
    if length < len(places) and places[food] == places[game.rows - 1, 0]:
        hurry = hurry and ahead(food) < ahead(tail)  # let the tail clear that place
    choices = []
    for heading in safe_headings(game):
        cell = next_cell(head, heading)
        eats = cell == game.food
        if eats and places[cell] == places[tail] and len(game.snake) < length:
            continue  # the tail would stay put, in the place that the two share
        short_cut = ahead(cell) <= ahead(tail) and (eats or ahead(cell) < ahead(food))
        if ahead(cell) == 1 or hurry and short_cut:
            choices.append((ahead(cell), eats, heading))
    return max(choices)[2] if choices else None


def room_after(game: Game, heading: Heading) -> int:
    """Return how many cells a step leaves in reach: all of them, if the tail is."""
    head = next_cell(game.snake[0], heading)
    snake = [head] + (game.snake if head == game.food else game.snake[:-1])
    reached = explore(replace(game, snake=snake, heading=heading), snake[-1])
    if snake[-1] in reached or len(snake) == game.rows * game.columns:
        return game.rows * game.columns
    return len(reached)


def untangle(game: Game, whims: Random) -> Heading:
    """Return a step that keeps the most room, and joins the circuit if it can."""
    room = {heading: room_after(game, heading) for heading in safe_headings(game)}
    best = [heading for heading in room if room[heading] == max(room.values())]
    if not best:
        return game.heading
    if whims.random() < 1 / len(game.snake):  # or it may go round one loop for ever
        return whims.choice(best)
    places, head = circuit(game.rows, game.columns), game.snake[0]
    return min(
        best, key=lambda h: (places[next_cell(head, h)] - places[head]) % len(places)
    )


def next_moves(game: Game, whims: Random = WHIMS) -> list[str]:
    """Return the moves for one step: a turn if one is needed, then "tick"."""
    if game.status != "playing":
        return []
    if game.turns:  # a player's turns are still waiting, and will be taken first
        return ["tick"]
    if min(game.rows, game.columns) == 1:  # a corridor has no circuit
        heading = choose_heading(game)
    else:
        heading = follow_circuit(game) or untangle(game, whims)
    return ["tick"] if heading == game.heading else [NAMES[heading], "tick"]
