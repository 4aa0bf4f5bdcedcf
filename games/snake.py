"""Snake. Run this file to play, or add --help to see the flags.

The rules     rules/snake.py         the functions that you wrote in the lessons
The keys      views/snake/view.py    `press` calls your `steer`
The timer     views/snake/view.py    `tick` calls your `step`
The drawing   views/snake/scene.py   with body.py and art.py beside it
The window    ui/window.py           hears the keys, runs the timer, shows the menus
"""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from random import Random

import bytecode  # noqa: F401
import command
from positions import play_all
from positions.snake import play, read, show
from rules import snake as rules
from rules.snake import Game
from rules.snake_pace import DEFAULT_SPEED, MAX_SPEED

if command.HAS_TKINTER:  # without it there is no window, but --moves still works
    from ui.window import Window
    from views.snake.settings import SnakeSettings

FIELDS = {"small": (10, 14), "medium": (15, 20), "large": (21, 32)}
MIN_SIDE, MAX_SIDE = 2, 100  # cells; a larger field would be too small to see


def read_options(arguments: Sequence[str]) -> Namespace:
    """Return the options. `size` becomes the rows and the columns."""
    parser = command.Parser("Play Snake.", "up; tick; left; tick")
    add = parser.add_argument
    speeds = f"cells a second, from 1 to {MAX_SPEED} (default {DEFAULT_SPEED})"
    add("--speed", type=int, default=DEFAULT_SPEED, metavar="N", help=speeds)
    add("--size", metavar="ROWSxCOLS", help=f"the field, up to {MAX_SIDE}x{MAX_SIDE}")
    options = parser.read(arguments)
    if not 1 <= options.speed <= MAX_SPEED:
        raise ValueError(f"--speed goes from 1 to {MAX_SPEED} cells a second")
    if options.board and options.size is not None:
        parser.error("--board sets the size, so leave out --size")
    if options.size is None:
        options.size = FIELDS["medium"]
    else:
        options.size = command.read_size(options.size, MIN_SIDE, MAX_SIDE)
    if options.board and options.moves is None:
        game = new_game(options, options.size)
        options.size = (game.rows, game.columns)
        command.check_fits(options.board, game.rows, game.columns, MAX_SIDE)
    return options


def new_game(options: Namespace, size: tuple[int, int]) -> Game:
    dice = Random(options.seed)
    if not options.board:
        return rules.new_game(size[0], size[1], dice)
    game: Game = options.board.parse(lambda text: read(text, dice))
    if game.food is None and options.moves is None:
        rules.place_food(game)
    return game


def play_moves(options: Namespace) -> None:
    game = new_game(options, options.size)
    play_all(options.moves, partial(play, game))
    command.print_game(show(game), status=game.status, score=game.score)


def open_window(options: Namespace) -> "Window":
    return Window(SnakeSettings(options, FIELDS, partial(new_game, options)), options)


if __name__ == "__main__":
    command.run(read_options, play_moves, open_window)
