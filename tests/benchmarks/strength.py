"""Measure how well the computer players play.

python tests/benchmarks/strength.py [snake] [rocks] [minesweeper] [tetris]
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "games"))

from bots import minesweeper_player, snake_player, snake_rocks, tetris_player
from positions import minesweeper, snake, snake_modes, tetris

FIRST_SEED = 1_000_000  # the bots were tuned on seeds far below this
EXPERT = (16, 30, 99)


def snake_figures(first, games=1000):
    """Play on 8x8 from length 4."""
    won, steps = 0, []
    for seed in range(first, first + games):
        game = snake.read(
            "........\n" * 4 + ">>>@....\n" + "........\n" * 3, Random(seed)
        )
        snake.rules.place_food(game)
        whims, count = Random(0), 0
        while game.status == "playing" and count < 10_000:
            for move in snake_player.next_moves(game, whims):
                snake.play(game, move)
            count += 1
        won += game.status == "won"
        steps.append(count)
    return {"games": games, "filled": won, "mean moves": mean(steps)}


def rocks_figures(first, games=50):
    """Play among rocks on the medium field, and see how much of it the snake fills."""
    won, filled = 0, []
    for seed in range(first, first + games):
        match = snake_modes.new_match(15, 20, Random(seed), "rocks", 1)
        game, whims, hunger = match.games[0], Random(0), 0
        while game.status == "playing" and hunger < 10_000:
            heading = snake_rocks.choose_heading(game, match.rocks, hunger, whims)
            score = game.score
            snake.rules.steer(game, heading)
            snake_modes.tick(match)
            hunger = 0 if game.score > score else hunger + 1
        won += game.status == "won"
        filled.append(100 * len(game.snake) / (15 * 20 - len(match.rocks)))
    figures = {"median per cent": median(filled), "least": min(filled)}
    return {"games": games, "won": won, **figures}


def minesweeper_figures(first, games=2000):
    """Play ordinary expert games, in which the first click makes an opening."""
    won = 0
    for seed in range(first, first + games):
        game = minesweeper.rules.new_game(*EXPERT, Random(seed))
        while moves := minesweeper_player.next_moves(game):
            for move in moves:
                minesweeper.play(game, move)
        won += game.status == "won"
    return {"games": games, "won": won, "per cent": 100 * won / games}


def tetris_figures(first, games=5, lines=10_000):
    """Play classic games on 10x20, each until it has `lines` lines or is lost."""
    rules, cleared, lost = tetris.rules, [], 0
    shapes = rules.make_table(rules.built_in_groups())
    for seed in range(first, first + games):
        game = rules.new_game(20, 10, shapes, Random(seed))
        while game.status == "playing" and game.lines < lines:
            for move in tetris_player.next_moves(game):
                tetris.play(game, move)
        cleared.append(game.lines)
        lost += game.status == "lost"
    return {"games": games, "lost": lost, "fewest lines": min(cleared)}


BENCHMARKS = {
    "snake": snake_figures,
    "rocks": rocks_figures,
    "minesweeper": minesweeper_figures,
    "tetris": tetris_figures,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=", ".join(BENCHMARKS))
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first seed")
    options = parser.parse_args()
    if not set(options.names) <= set(BENCHMARKS):
        parser.error(f"choose from {', '.join(BENCHMARKS)}")
    for name in options.names or BENCHMARKS:
        figures = BENCHMARKS[name](options.seed).items()
        words = ", ".join(f"{key} {round(value, 2):,}" for key, value in figures)
        print(f"{name}: {words}", flush=True)


if __name__ == "__main__":
    main()
