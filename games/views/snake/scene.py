"""What Snake looks like: the figures, over a chequered field."""

import tkinter as tk

from rules.snake import FOOD_POINTS, Cell
from rules.snake_modes import Match
from ui import theme
from ui.panels import Surround
from ui.pen import Pen
from ui.sprite import picture
from views.snake.art import ACCENT, FRUITS, Coat, draw_fruit, draw_rock
from views.snake.body import Body
from views.snake.glide import Glide

GROUNDS = (theme.FIELD, theme.mix(theme.FIELD, theme.PANEL, 0.55))


class Scene:
    """Every item of one game at one size."""

    def __init__(self, pen: Pen, width: int, height: int, match: Match) -> None:
        self.canvas, self.match, self.game = pen.canvas, match, match.games[0]
        rows, columns = self.game.rows, self.game.columns
        self.surround = surround = Surround(pen, width, height)
        self.size = size = surround.cell_size(rows, columns)
        self.left, self.top = left, top = surround.place(columns * size, rows * size)
        self.draw_ground()
        self.draw_rocks()
        # Two plates: the food stays on one until the gliding head reaches it.
        self.plate, self.old_plate = (
            self.canvas.create_image(left, top, anchor="nw") for _ in range(2)
        )
        self.food: Cell | None = None
        self.eaten: Cell | None = None

    def add_snakes(
        self, glides: list[Glide], coats: list[Coat], names: list[str]
    ) -> None:
        """Add the snakes, and the figures about them. In a duel, `best` shows wins."""
        size, figure = self.size, self.surround.figure
        middle = Pen(
            self.canvas, size / 100, self.left + size // 2, self.top + size // 2
        )
        self.body, self.rival = Body(middle, glides[0], coats[0]), None
        if len(glides) == 2:
            self.rival = Body(middle, glides[1], coats[1])
        if self.match.wraps:
            self.draw_open_edges()
        self.speed = figure(80, "Speed")
        if self.rival:  # it starts on the left, where its keys are
            self.rival_score = figure(-240, names[1], coats[1].skin)
            self.best = figure(-80, "Wins", theme.YELLOW)
            self.score = figure(240, names[0], coats[0].skin)
        else:
            self.score, self.length = figure(-240, "Score"), figure(-80, "Length")
            self.best = figure(240, "Best", theme.YELLOW)
        self.words = self.surround.words
        self.canvas.tag_raise(self.words.item)

    def draw_rocks(self) -> None:
        size = self.size
        self.rocks = [
            picture(self.canvas, draw_rock, "", size, ground) for ground in GROUNDS
        ]
        for row, column in self.match.rocks:
            x, y = self.left + column * size, self.top + row * size
            self.canvas.create_image(
                x, y, image=self.rocks[(row + column) % 2], anchor="nw"
            )

    def draw_open_edges(self) -> None:
        """Cover whatever of a snake is off the field, and put dashes for the wall."""
        left, top = self.left, self.top
        far = 2 * self.size + 8 * self.surround.pen.scale
        right = left + self.game.columns * self.size
        bottom = top + self.game.rows * self.size
        for box in (
            (left - far, top - far, right + far, top),
            (left - far, bottom, right + far, bottom + far),
            (left - far, top, left, bottom),
            (right, top, right + far, bottom),
        ):
            self.canvas.create_rectangle(box, fill=theme.BACKGROUND, width=0)
        thick = max(2, round(2 * self.surround.pen.scale))
        edges = (left - thick, top - thick, right + thick, bottom + thick)
        colour = theme.mix(ACCENT, theme.BACKGROUND, 0.4)
        self.canvas.create_rectangle(edges, outline=colour, width=thick, dash="-")

    def draw_ground(self) -> None:
        """Draw the chequered field as one picture, however many cells it has."""
        size, canvas = self.size, self.canvas
        pattern = tk.PhotoImage(master=canvas)
        pattern.put((GROUNDS, GROUNDS[::-1]))
        self.ground = tk.PhotoImage(master=canvas)
        whole = (0, 0, self.game.columns * size, self.game.rows * size)
        canvas.tk.call(self.ground, "copy", pattern.zoom(size), "-to", *whole)
        canvas.create_image(self.left, self.top, image=self.ground, anchor="nw")

    def draw(self, behind: float, speed: int, best: str, words: str) -> None:
        self.draw_food(behind)
        self.body.draw(behind)
        if self.rival:
            self.rival.draw(behind)
            self.rival_score.set(f"{self.rival.game.score:,}")
        else:
            self.length.set(f"{len(self.game.snake):,}")
        self.score.set(f"{self.game.score:,}")
        self.speed.set(str(speed))
        self.best.set(best)
        self.words.set(words)

    def draw_food(self, behind: float) -> None:
        canvas, game = self.canvas, self.game
        if game.food != self.food:
            self.food, self.eaten = game.food, self.food
            self.plate, self.old_plate = self.old_plate, self.plate
            canvas.itemconfigure(self.plate, image="")
            if game.food:
                row, column = game.food
                x, y = self.left + column * self.size, self.top + row * self.size
                points = sum(each.score for each in self.match.games)
                fruit = FRUITS[points // FOOD_POINTS % len(FRUITS)]
                ground = GROUNDS[(row + column) % 2]
                image = picture(canvas, draw_fruit, fruit, self.size, ground)
                canvas.coords(self.plate, x, y)
                canvas.itemconfigure(self.plate, image=image)
        heads = [each.snake[0] for each in self.match.games]
        if self.eaten and (behind < 0.4 or self.eaten not in heads):
            self.eaten = None
            canvas.itemconfigure(self.old_plate, image="")
