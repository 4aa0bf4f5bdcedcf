"""Snake positions.

`.` empty, `*` food, `@` head, and `>` `<` `^` `v` for the body, each pointing to
the next segment toward the head.
"""

from random import Random

from positions import draw, find, place, read_rows
from rules import snake as rules
from rules.snake import DOWN, LEFT, RIGHT, UP, Cell, Game, Heading

ARROWS = {">": RIGHT, "<": LEFT, "^": UP, "v": DOWN}
TURNS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
MAX_LENGTH = 10_000  # enough to fill the largest field; each step looks at them all


def heading_to(cell: Cell, ahead: Cell) -> Heading:
    """Return the step that leads from `cell` to `ahead`."""
    return (ahead[0] - cell[0], ahead[1] - cell[1])


def read_snakes(rows: list[str], heads: str, wraps: bool) -> list[list[Cell]]:
    """Return a snake for each character in `heads`, head first."""
    snakes = [find(rows, head) for head in heads]
    for head, snake in zip(heads, snakes):
        if not snake:
            whose = "a head" if head == "@" else "the second snake's head"
            raise ValueError(f"no row has {whose}; mark it with {head}")
        if len(snake) > 1:
            raise ValueError(f"{place(snake[1])}: a second head")
    behind: dict[Cell, Cell] = {}
    for cell in find(rows, "><^v"):
        row, column = rules.next_cell(cell, arrow_at(rows, cell))
        ahead = (row % len(rows), column % len(rows[0])) if wraps else (row, column)
        if ahead in behind:
            raise ValueError(f"{place(cell)}: two segments point to the same cell")
        behind[ahead] = cell
    for snake in snakes:
        while snake[-1] in behind:
            snake.append(behind.pop(snake[-1]))
    if behind:
        raise ValueError(f"{place(min(behind.values()))}: does not lead to the head")
    return snakes


def arrow_at(rows: list[str], cell: Cell) -> Heading:
    row, column = cell
    return ARROWS[rows[row][column]]


def read_games(rows: list[str], dice: Random, heads: str, wraps: bool) -> list[Game]:
    """Return a game for each snake. One with no body is heading right."""
    games = []
    for snake in read_snakes(rows, heads, wraps):
        if len(snake) > MAX_LENGTH:
            raise ValueError(f"{place(snake[0])}: the limit is {MAX_LENGTH:,} segments")
        heading = arrow_at(rows, snake[1]) if len(snake) > 1 else RIGHT
        games.append(Game(len(rows), len(rows[0]), snake, heading, [], dice))
    food = find(rows, "*")
    if len(food) > 1:
        raise ValueError(f"{place(food[1])}: a second piece of food")
    for game in games:
        game.food = food[0] if food else None
    return games


def read(text: str, dice: Random) -> Game:
    """Return the game in a picture."""
    (game,) = read_games(read_rows(text, ".*@><^v"), dice, "@", wraps=False)
    if len(game.snake) == game.rows * game.columns:
        game.status = "won"
    return game


def marks_of(game: Game, head: str = "@") -> dict[Cell, str]:
    """Return the food's and the snake's cells. A segment that has come loose is `?`."""
    arrows = {heading: arrow for arrow, heading in ARROWS.items()}
    height, width = game.rows - 1, game.columns - 1  # a snake may wrap round
    far = {(0, -width): ">", (0, width): "<", (-height, 0): "v", (height, 0): "^"}
    arrows = far | arrows
    marks = {game.food: "*"} if game.food else {}
    for ahead, cell in zip(game.snake, game.snake[1:]):
        marks[cell] = arrows.get(heading_to(cell, ahead), "?")
    marks.update(dict.fromkeys(game.snake[:1], head))
    return marks


def show(game: Game) -> str:
    """Return the picture of `game`."""
    return draw(game.rows, game.columns, marks_of(game))


def play(game: Game, move: str) -> None:
    """Make one move."""
    if move == "tick":
        rules.step(game)
    elif move in TURNS:
        rules.steer(game, TURNS[move])
    else:
        raise ValueError(f"the moves are {', '.join(TURNS)}, tick")
