# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to the bonus lesson, unlike the kit's, and out to win the contest."""


def safe_headings(game):
    ways = {way: next_cell(game.snake[0], way) for way in (RIGHT, LEFT, DOWN, UP)}
    del ways[opposite(game.heading)]
    return [
        w for w, c in ways.items() if not (hits_body(game, c) or hits_wall(game, c))
    ]


def explore(game, goal):
    found, steps = {}, 1
    ring = {next_cell(game.snake[0], way): way for way in safe_headings(game)}
    while ring:
        found.update(ring)
        steps += 1
        body = game.snake[:-steps]  # by then, the tail has moved on
        ring = {
            cell: first
            for old, first in ring.items()
            for cell in [next_cell(old, way) for way in HEADINGS]
            if cell not in found and cell not in body and not hits_wall(game, cell)
        }
    return found


def choose_heading(game):
    def worth(way):
        snake = [next_cell(game.snake[0], way)] + game.snake
        if snake[0] != game.food:
            snake.pop()
        room = explore(Game(game.rows, game.columns, snake, way, [], None), None)
        return len(room), way == shortest

    shortest = explore(game, game.food).get(game.food)
    return max(safe_headings(game), key=worth, default=UP)
