"""Snake positions in any mode. `#` is a rock, and `&` is a second snake's head."""

from random import Random

from positions import draw, find, read_rows
from positions import snake as plain
from rules import snake as rules
from rules import snake_duel as duel
from rules import snake_modes as modes
from rules.snake_modes import Match

HEADS = "@&"


def new_match(rows: int, columns: int, dice: Random, mode: str, snakes: int) -> Match:
    """Return a new match for one snake or two."""
    match = Match([rules.new_game(rows, columns, dice)], wraps=mode == "wrap")
    if snakes == 2:
        duel.add_rival(match)
    if mode == "rocks":
        modes.scatter_rocks(match)
    if snakes == 2 or match.rocks:
        modes.place_food(match)
    return match


def read(text: str, dice: Random, mode: str = "walls", snakes: int = 1) -> Match:
    """Return the match in a picture. It has only the rocks that the picture has."""
    heads, rock = HEADS[:snakes], "#" if mode == "rocks" else ""
    rows = read_rows(text, f".*{heads}><^v{rock}")
    games = plain.read_games(rows, dice, heads, wraps=mode == "wrap")
    match = Match(games, mode == "wrap", set(find(rows, "#")))
    if not find(rows, ".*"):
        modes.place_food(match)  # there is no room for any, which is a win
    return match


def show(match: Match) -> str:
    """Return the picture of `match`."""
    marks = dict.fromkeys(match.rocks, "#")
    for game, head in zip(match.games, HEADS):
        marks |= plain.marks_of(game, head)
    return draw(match.games[0].rows, match.games[0].columns, marks)


def tick(match: Match) -> None:
    """Play one step, by the simplest rules that the match allows."""
    if len(match.games) == 2:
        duel.step(match)
    elif match.wraps or match.rocks:
        modes.step(match)
    else:
        rules.step(match.games[0])


def play(match: Match, move: str) -> None:
    """Make one move. A turn with a 2 after it, like "up 2", is the second snake's."""
    turn = move.removesuffix("2").strip()
    if move == "tick":
        tick(match)
    elif len(match.games) == 1 or move in plain.TURNS:
        plain.play(match.games[0], move)
    elif turn in plain.TURNS:
        plain.play(match.games[1], turn)
    else:
        turns = [f"{name}, {name} 2" for name in plain.TURNS]
        raise ValueError(f"the moves are {', '.join(turns)}, tick")
