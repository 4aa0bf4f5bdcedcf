"""What a window costs while nobody is using it."""

from time import process_time

from driver import Driver
from stopwatch import settle
from table import Row

SECONDS = 2


def processor_time(root):
    """Return the milliseconds of processor time that a window uses each second."""
    settle(root)
    root.after(1000 * SECONDS, root.quit)
    began = process_time()
    root.mainloop()
    return 1000 * (process_time() - began) / SECONDS


def rows(dice):
    for game, key in ("snake", "Up"), ("minesweeper", "space"), ("tetris", "Left"):
        driver = Driver(game, "--seed", dice.randrange(10**6))
        driver.press("Return", key, "p")
        assert driver.state == "paused"
        work = f"Paused {game.title()}"
        yield Row(f"{work}, processor time a second", processor_time(driver.root))
        timers = driver.timer_count()
        yield Row(f"{work}, waiting", timers, "none", 0, within=1, unit="timers")
        driver.close()
