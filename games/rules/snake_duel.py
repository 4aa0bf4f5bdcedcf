"""Two snakes on one field. They move at the same moment, and share one fruit."""

from rules import snake as rules
from rules import snake_modes as modes
from rules.snake import LEFT, Game
from rules.snake_modes import Match


def add_rival(match: Match) -> None:
    """Add a second snake, and put the two in opposite corners, facing inwards."""
    first = match.games[0]
    second = rules.new_game(first.rows, first.columns, first.dice)
    top, left = (first.rows - 1) // 3, first.columns // 8
    bottom, right = first.rows - 1 - top, first.columns - 1 - left
    first.snake, first.heading = [(bottom, right - 1), (bottom, right)], LEFT
    second.snake = [(top, left + 1), (top, left)]
    match.games.append(second)


def obstacle(match: Match, game: Game) -> str:
    """Return what this snake is about to hit, or "" if its way is clear."""
    first, second = match.games
    other = second if game is first else first
    head, other_head = modes.next_head(match, game), modes.next_head(match, other)
    face_to_face = head == other.snake[0] and other_head == game.snake[0]
    on_tail = head == other.snake[-1] and other_head == other.food  # so it stays put
    if head == other_head or face_to_face or on_tail or rules.hits_body(other, head):
        return modes.obstacle(match, game) or "the other snake"
    return modes.obstacle(match, game)


def step(match: Match) -> None:
    """Play one step. If either snake crashes, the match ends where they are."""
    if match.games[0].status != "playing":
        return
    for game in match.games:
        rules.take_turn(game)
    crashes = [obstacle(match, game) for game in match.games]
    if any(crashes):
        for game, crash in zip(match.games, crashes):
            game.status = "lost" if crash else "won"
        return
    eaten = False
    for game in match.games:
        head = modes.next_head(match, game)
        if head == game.food:
            eaten = True
        rules.move_snake(game, head)
    if eaten:
        modes.place_food(match)


def status(match: Match) -> str:
    """Return how the first snake stands: "playing", "won", "lost" or "drawn".

    If neither snake outlived the other, the one with more points wins.
    """
    first, second = match.games
    if first.status == "playing" or first.status != second.status:
        return first.status
    if first.score == second.score:
        return "drawn"
    return "won" if first.score > second.score else "lost"
