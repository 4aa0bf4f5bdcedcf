"""Two modes of Snake, on top of the rules of the lessons: wrap-round and rocks."""

from dataclasses import dataclass, field

from rules import snake as rules
from rules.snake import Cell, Game, Heading

MODES = ["walls", "wrap", "rocks"]
CELLS_PER_ROCK = 25


@dataclass
class Match:
    """The snakes, and the field that they are on."""

    games: list[Game]  # one for each snake
    wraps: bool = False  # True if leaving by one edge leads to the opposite one
    rocks: set[Cell] = field(default_factory=set)


def cell_ahead(match: Match, cell: Cell, heading: Heading) -> Cell:
    """Return the cell that one step from `cell` leads to."""
    row, column = rules.next_cell(cell, heading)
    if match.wraps:
        game = match.games[0]
        return (row % game.rows, column % game.columns)
    return (row, column)


def next_head(match: Match, game: Game) -> Cell:
    """Return the cell that this snake is heading into."""
    return cell_ahead(match, game.snake[0], game.heading)


def obstacle(match: Match, game: Game) -> str:
    """Return what this snake is about to hit, or "" if its way is clear."""
    head = next_head(match, game)
    if rules.hits_wall(game, head):
        return "the wall"
    if head in match.rocks:
        return "a rock"
    if rules.hits_body(game, head):
        return "its own body"
    return ""


def touches_rock(match: Match, cell: Cell) -> bool:
    """Return True if there is a rock on `cell`, or on any of the eight round it."""
    row, column = cell
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            if (row + down, column + across) in match.rocks:
                return True
    return False


def scatter_rocks(match: Match) -> None:
    """Put rocks on random cells, but not in a row where a snake starts.

    No rock touches another or the wall, so there is never a dead end.
    """
    game = match.games[0]
    starting_rows = [each.snake[0][0] for each in match.games]
    places = []
    for row in range(1, game.rows - 1):
        for column in range(1, game.columns - 1):
            if row not in starting_rows:
                places.append((row, column))
    game.dice.shuffle(places)
    wanted = max(1, game.rows * game.columns // CELLS_PER_ROCK)
    for cell in places:
        if len(match.rocks) < wanted and not touches_rock(match, cell):
            match.rocks.add(cell)


def place_food(match: Match) -> None:
    """Put the food where there is no rock or snake. With no such cell, it is a win."""
    taken = set(match.rocks)
    for game in match.games:
        taken.update(game.snake)
    first = match.games[0]
    cells = [cell for cell in rules.free_cells(first) if cell not in taken]
    food = first.dice.choice(cells) if cells else None
    for game in match.games:
        game.food = food
        if food is None:
            game.status = "won"


def step(match: Match) -> None:
    """Play one step of a match with one snake: take a turn, then crash or move."""
    game = match.games[0]
    if game.status != "playing":
        return
    rules.take_turn(game)
    if obstacle(match, game):
        game.status = "lost"
        return
    rules.move_snake(game, next_head(match, game))
    if game.food in match.rocks:  # the lessons' rules know nothing of rocks
        place_food(match)
