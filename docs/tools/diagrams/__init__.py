"""Step-through diagrams. Every frame comes from watching the real functions run."""

from diagrams import frames, minesweeper, snake, tetris

DIAGRAMS = {
    "snake_move": ("How the snake moves", snake.move),
    "flood_recursive": ("Flood fill by recursion", minesweeper.recursive),
    "flood_queue": ("Flood fill with a queue", minesweeper.queued),
    "mask": ("Reading a mask, bit by bit", tetris.mask),
    "collision": ("Test first, then move", tetris.collision),
    "next_index": ("Turning by following next_index", tetris.next_index),
    "line_clearing": ("Clearing rows from the top down", tetris.line_clearing),
}


def player(name: str) -> str:
    """Return the HTML of the diagram called `name`."""
    if name not in DIAGRAMS:
        raise ValueError(f"the diagrams are {', '.join(DIAGRAMS)}")
    title, make_frames = DIAGRAMS[name]
    return frames.player(title, make_frames())
