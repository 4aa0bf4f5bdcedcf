"""Modern Tetris, with the ghost and the previews on."""

from copy import deepcopy
from itertools import cycle

from baselines import RedrawnBlocks, RedrawnWell
from positions.tetris_modern import play
from stopwatch import drawn, medians
from subject import board_file, playing, resizing
from table import Row
from views.tetris.view import FRAME

KEYS = ("Left", "Left", "Up", "Right", "Right", "Right", "z", "Left")  # none is blocked
FOUR_ROWS = ".........@\n" * 4 + "..........\n" * 12 + "XXXXXXXXX.\n" * 4


def stack(rows, columns, height, dice):
    """Return a well with `height` rows of blocks, a fifth of each row empty."""
    lines = ["." * columns] * (rows - height)
    for _ in range(height):
        gaps = dice.sample(range(columns), columns // 5)
        lines.append("".join(".X"[column not in gaps] for column in range(columns)))
    return board_file("\n".join(lines))


def moving(driver, baseline):
    """Return the median times of a move: ours, and the baseline's."""
    rival, twin = baseline(driver.view.scene.grid), deepcopy(driver.view.game)
    our_keys, their_keys = cycle(KEYS), cycle(KEYS)

    def redraw():
        play(twin, driver.window.keymap.action(next(their_keys).lower()))
        rival.draw(twin)

    times = medians(
        120,
        lambda: drawn(driver.root, driver.press, next(our_keys)),
        lambda: drawn(rival.root, redraw),
    )
    assert twin.piece == driver.view.game.piece
    rival.root.destroy()
    return times


def clearing(driver):
    """Return the time of the slowest frame, from the drop to the end of the flash."""
    driver.press("r")
    frames, game = [drawn(driver.root, driver.press, "space")], driver.view.game
    while driver.view.play.flash:
        driver.window.clock.played += FRAME
        frames.append(drawn(driver.root, driver.window.tick))
    assert game.lines == 4
    return max(frames)


def rows(dice):
    for shape, height, name in (
        ((20, 10), 0, "empty well"),
        ((20, 10), 10, "half-full well"),
        ((60, 60), 45, "60x60, three-quarters full"),
    ):
        board, seed = stack(*shape, height, dice), dice.randrange(10**6)
        with playing("tetris", "--board", board, "--seed", seed) as driver:
            work = f"Tetris move, {name}"
            ours, theirs = moving(driver, RedrawnWell)
            yield Row(work, ours, "delete-and-redraw", theirs, faster=2)
            ours, theirs = moving(driver, RedrawnBlocks)
            yield Row(work, ours, "redraw blocks only", theirs)
            if height:
                yield Row(f"Tetris resize, {name}", resizing(driver, dice))
    with playing("tetris", "--mode", "sprint") as driver:
        driver.press("Left")

        def frame():
            driver.window.clock.played += 0.1  # so that the clock has to be drawn
            return drawn(driver.root, driver.window.tick)

        yield Row("Tetris sprint, a frame with a new time", medians(100, frame)[0])
    with playing("tetris", "--board", board_file(FOUR_ROWS)) as driver:
        (slowest,) = medians(15, lambda: clearing(driver))
        yield Row("Tetris four-row clear, slowest frame", slowest)
