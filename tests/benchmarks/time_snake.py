"""Snake, going round and round a circuit of the field."""

import turtle
from importlib import import_module
from random import Random
from unittest.mock import patch

from baselines import beside
from positions.snake import TURNS, heading_to, show
from rules.snake import RIGHT, Game
from stopwatch import drawn, medians
from subject import board_file, playing, resizing
from table import Row

KEYS = {heading: name.title() for name, heading in TURNS.items()}
GLIDES = 8  # frames between two ticks at the default speed


def circuit(rows, columns):
    """Return a loop through every row but the last, which is left for the food."""
    cells = []
    for row in range((rows - 1) // 2 * 2):
        across = range(1, columns)
        cells += [(row, column) for column in (across[::-1] if row % 2 else across)]
    return cells + [(row, 0) for row in range(cells[-1][0], -1, -1)]


def position(rows, columns, length):
    snake = circuit(rows, columns)[:length][::-1]
    game = Game(rows, columns, snake, RIGHT, [], Random(), food=(rows - 1, 0))
    return board_file(show(game))


class Ours:
    def __init__(self, driver):
        self.driver, self.game = driver, driver.view.game
        cells = circuit(self.game.rows, self.game.columns)
        self.ahead = dict(zip(cells, cells[1:] + cells))
        driver.press("x")  # a game waits for its first key

    def tick(self):
        head = self.game.snake[0]
        if (heading := heading_to(head, self.ahead[head])) != self.game.heading:
            self.driver.press(KEYS[heading])
        self.driver.view.last_step = -60  # so that a step is due
        self.driver.window.tick()
        assert self.game.status == "playing"

    def time_tick(self):
        return drawn(self.driver.root, self.tick)

    def time_step(self):
        """Time a tick, and the frames in which the picture glides after it."""
        total, driver = self.time_tick(), self.driver
        for frame in range(1, GLIDES + 1):
            view, share = driver.view, frame / (GLIDES + 1)
            view.last_step = driver.window.clock.now() - share / view.speed()
            total += drawn(driver.root, driver.window.tick)
        return total

    def most_calls(self):
        """Return the most Canvas calls that any tick of one lap makes."""
        return max(self.driver.count_calls(self.tick) for _ in self.ahead)


class Freegames:
    """freegames.snake as published, less its timer and its main loop."""

    def __init__(self, length):
        with patch.multiple(turtle, ontimer=lambda *_: None, done=lambda: None):
            self.game = game = import_module("freegames.snake")
        self.root = beside(turtle.getcanvas().winfo_toplevel())
        cells = [game.vector(10 * c - 180, 10 * r - 180) for r, c in circuit(21, 32)]
        game.snake[:], self.route = cells[:length], (cells * 2)[length:]
        game.food.x = 170

    def time_tick(self):
        target = self.route.pop(0)
        self.game.change(*(target - self.game.snake[-1]))
        time = drawn(self.root, self.game.move)
        assert self.game.snake[-1] == target
        return time


def watched_tick(*flags):
    """Return the median time of a tick in which the computer steers."""
    with playing("snake", "--watch", "--seed", 1, *flags) as driver:

        def tick():
            if driver.state == "over":
                driver.press("r")
            driver.view.last_step = -60
            return drawn(driver.root, driver.window.tick)

        return medians(300, tick)[0]


def rows(dice):
    plain = watched_tick()
    for flag in "--mode=wrap", "--mode=rocks", "--players=bot":
        yield Row(f"Snake tick, watched, {flag}", watched_tick(flag), "walls", plain)
    calls = {}
    for length, target in (3, 0), (300, 20):
        rival = Freegames(length)  # first, because it takes the focus
        with playing("snake", "--board", position(21, 32, length)) as driver:
            ours = Ours(driver)
            tick, theirs, step = medians(
                150, ours.time_tick, rival.time_tick, ours.time_step
            )
            yield Row(f"Snake tick, length {length}", tick, "freegames", theirs, target)
            work = f"Snake tick and {GLIDES} gliding frames, length {length}"
            yield Row(work, step, "freegames", theirs)
            calls[length] = ours.most_calls()
    work = "Snake tick, length 300, most Canvas calls"
    yield Row(work, calls[300], "length 3", calls[3], within=1, unit="calls")
    with playing("snake", "--board", position(100, 100, 9000)) as driver:
        (tick,) = medians(300, Ours(driver).time_tick)
        yield Row("Snake tick, 100x100, length 9,000", tick)
        yield Row("Snake resize, 100x100, length 9,000", resizing(driver, dice))
    with playing("snake", "--board", position(15, 20, 50)) as driver:
        yield Row("Snake resize, 15x20, length 50", resizing(driver, dice))
