"""Snake. Run this file to play, or add --help to see the flags.

The rules     rules/snake.py         your functions; snake_modes.py builds on them
The keys      views/snake/view.py    `press` calls your `steer`
The timer     views/snake/view.py    `tick` leads to your `step`
The drawing   views/snake/scene.py   with body.py and art.py beside it
The window    ui/window.py           hears the keys, runs the timer, shows the menus
"""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from random import Random

import bytecode  # noqa: F401
import command
from bots.snake_rival import choose_heading
from positions import play_all
from positions import snake_modes as positions
from rules import snake as rules
from rules import snake_duel as duel
from rules import snake_modes as modes
from rules.snake_modes import MODES, Match
from rules.snake_pace import DEFAULT_SPEED, MAX_SPEED

if command.HAS_TKINTER:  # without it there is no window, but --moves still works
    from ui.window import Window
    from views.snake.settings import SnakeSettings

FIELDS = {"small": (10, 14), "medium": (15, 20), "large": (21, 32)}
PLAYERS = ["1", "2", "bot"]
MIN_SIDE, MAX_SIDE = 2, 100  # cells; a larger field would be too small to see


def read_options(arguments: Sequence[str]) -> Namespace:
    """Return the options. `size` becomes the rows and the columns."""
    parser = command.Parser("Play Snake.", "up; tick; left; tick")
    add = parser.add_argument
    speeds = f"cells a second, from 1 to {MAX_SPEED} (default {DEFAULT_SPEED})"
    add("--speed", type=int, metavar="N", help=speeds)
    add("--size", metavar="ROWSxCOLS", help=f"the field, up to {MAX_SIDE}x{MAX_SIDE}")
    add("--mode", type=str.lower, choices=MODES, help="what there is to crash into")
    add("--players", type=str.lower, choices=PLAYERS, help="bot is you against the bot")
    options = parser.read(arguments)
    options.mode, options.players = options.mode or "walls", options.players or "1"
    if options.speed is None:
        options.speed = DEFAULT_SPEED
    if not 1 <= options.speed <= MAX_SPEED:
        raise ValueError(f"--speed goes from 1 to {MAX_SPEED} cells a second")
    if options.board and options.size is not None:
        parser.error("--board sets the size, so leave out --size")
    if options.size is None:
        options.size = FIELDS["medium"]
    else:
        options.size = command.read_size(options.size, MIN_SIDE, MAX_SIDE)
    if options.board and options.moves is None:
        game = new_match(options, options.size, options.mode, options.players).games[0]
        options.size = (game.rows, game.columns)
        command.check_fits(options.board, game.rows, game.columns, MAX_SIDE)
    return options


def new_match(
    options: Namespace, size: tuple[int, int], mode: str, players: str
) -> Match:
    dice, snakes = Random(options.seed), 1 if players == "1" else 2
    if not options.board:
        return positions.new_match(*size, dice, mode, snakes)
    read = partial(positions.read, dice=dice, mode=mode, snakes=snakes)
    match: Match = options.board.parse(read)
    if match.games[0].food is None and options.moves is None:
        modes.place_food(match)
    return match


def play_moves(options: Namespace) -> None:
    match = new_match(options, options.size, options.mode, options.players)
    first, last = match.games[0], match.games[-1]

    def play(move: str) -> None:
        if options.players == "bot" and move == "tick":
            last.turns.clear()  # nobody else steers the bot
            rules.steer(last, choose_heading(match, last))
        positions.play(match, move)

    play_all(options.moves, play)
    picture = positions.show(match)
    if options.players == "1":
        command.print_game(picture, status=first.status, score=first.score)
    else:
        status = duel.status(match)
        command.print_game(picture, status=status, score=first.score, rival=last.score)


def open_window(options: Namespace) -> "Window":
    return Window(SnakeSettings(options, FIELDS, partial(new_match, options)), options)


if __name__ == "__main__":
    command.run(read_options, play_moves, open_window)
