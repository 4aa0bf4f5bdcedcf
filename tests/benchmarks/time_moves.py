"""`--moves` on the largest boards, from starting Python to its exit."""

from functools import partial

from driver import GAMES
from positions.snake import TURNS, heading_to
from stopwatch import medians, python
from subject import board_file
from table import Row
from time_snake import circuit, position

COUNT = 5000  # moves


def playing_out(game, moves, *flags):
    moves = ";".join(moves[:COUNT])
    command = (GAMES / f"{game}.py", "--seed", 1, "--moves", moves, *flags)
    return medians(3, partial(python, *command))[0]


def rows(dice):
    names = {heading: name for name, heading in TURNS.items()}
    cells, steps = (circuit(100, 100) * 2)[8999:], []
    for cell, ahead in zip(cells, cells[1:]):
        steps += [names[heading_to(cell, ahead)], "tick"]
    time = playing_out("snake", steps, "--board", position(100, 100, 9000))
    yield Row(f"{COUNT:,} --moves, Snake, length 9,000", time)

    flags = [f"flag {dice.randrange(300)} {dice.randrange(300)}" for _ in range(COUNT)]
    time = playing_out(
        "minesweeper", ["open 150 150", *flags], "--size=300x300", "--mines=900"
    )
    yield Row(f"{COUNT:,} --moves, Minesweeper, 300x300", time)

    moves = []
    while len(moves) < COUNT:
        moves += [dice.choice(["left", "right"])] * dice.randrange(30) + ["cw", "drop"]
    time = playing_out("tetris", moves, "--board", board_file(("." * 300 + "\n") * 300))
    yield Row(f"{COUNT:,} --moves, Tetris, 300x300", time)
