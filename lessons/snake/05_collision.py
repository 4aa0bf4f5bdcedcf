"""Snake 5: collision.

New: the snake looks before it moves, and a game can be lost or won.
Keys: the arrows steer.
Try: set ROWS to 4 and COLUMNS to 6, and win.
Try: in tick, colour the cell that the snake crashed into.
"""

import tkinter as tk
from dataclasses import dataclass
from random import Random

Cell = tuple[int, int]  # (row, column), counted from the top left
Heading = tuple[int, int]  # what one step adds to the row and to the column

ROWS = 15
COLUMNS = 21
CELL_SIZE = 30  # pixels
INTERVAL = 150  # milliseconds from one step to the next
BACKGROUND = "#12162b"
WALL_COLOUR = "#39426b"
SNAKE_COLOUR = "#6fe0a0"
FOOD_COLOUR = "#ff7b7b"
LEAF_COLOUR = "#6fe0a0"
TEXT_COLOUR = "#f2f4ff"

UP = (-1, 0)
DOWN = (1, 0)
LEFT = (0, -1)
RIGHT = (0, 1)
MAX_TURNS = 3  # how many turns can wait in the queue
FOOD_POINTS = 10


@dataclass
class Game:
    rows: int
    columns: int
    snake: list[Cell]  # the head comes first
    heading: Heading
    turns: list[Heading]  # the queue: the oldest turn comes first
    dice: Random
    food: Cell | None = None
    score: int = 0
    status: str = "playing"


# The rules


def new_game(rows: int, columns: int, dice: Random) -> Game:
    """Return a game with a snake two cells long, heading right, and some food."""
    row, column = rows // 2, columns // 4
    snake = [(row, column + 1), (row, column)]
    heading = RIGHT
    game = Game(rows, columns, snake, heading, [], dice)
    place_food(game)
    return game


def next_cell(cell: Cell, heading: Heading) -> Cell:
    """Return the cell that is one step from `cell`."""
    row, column = cell
    down, across = heading
    return (row + down, column + across)


def opposite(heading: Heading) -> Heading:
    """Return the heading that points the other way."""
    down, across = heading
    return (-down, -across)


def take_turn(game: Game) -> None:
    """If a turn is waiting, make the oldest one the snake's heading."""
    if len(game.turns) > 0:
        game.heading = game.turns.pop(0)


def steer(game: Game, heading: Heading) -> None:
    """Queue a turn, unless it repeats or reverses the one before it."""
    last = game.heading
    if len(game.turns) > 0:
        last = game.turns[-1]
    if heading != last and heading != opposite(last) and len(game.turns) < MAX_TURNS:
        game.turns.append(heading)


def free_cells(game: Game) -> list[Cell]:
    """Return every cell of the field that the snake is not on."""
    taken = set(game.snake)  # a set is much quicker to search than a list
    cells = []
    for row in range(game.rows):
        for column in range(game.columns):
            if (row, column) not in taken:
                cells.append((row, column))
    return cells


def place_food(game: Game) -> None:
    """Put the food on a random free cell. With none left, the game is won."""
    cells = free_cells(game)
    if len(cells) > 0:
        game.food = game.dice.choice(cells)
    else:
        game.food = None
        game.status = "won"


def hits_wall(game: Game, cell: Cell) -> bool:
    """Return True if `cell` is outside the field."""
    row, column = cell
    return row < 0 or row >= game.rows or column < 0 or column >= game.columns


def hits_body(game: Game, cell: Cell) -> bool:
    """Return True if the snake is on `cell`, and will still be there next step."""
    return cell in game.snake[:-1]  # the tail moves out of the way


def move_snake(game: Game, head: Cell) -> None:
    """Move the head to `head`. The tail follows, unless there is food to eat."""
    game.snake.insert(0, head)
    if head == game.food:
        game.score += FOOD_POINTS
        place_food(game)
    else:
        game.snake.pop()


def step(game: Game) -> None:
    """Play one step: take a turn, then crash or move."""
    if game.status != "playing":
        return
    take_turn(game)
    head = next_cell(game.snake[0], game.heading)
    if hits_wall(game, head) or hits_body(game, head):
        game.status = "lost"
    else:
        move_snake(game, head)


# The window


def draw_cell(canvas: tk.Canvas, cell: Cell, colour: str) -> None:
    """Fill the square of `cell` with `colour`. Cell (0, 0) starts at pixel 0, 0."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def draw_badge(canvas: tk.Canvas) -> None:
    """Draw a picture of your own, from three cells or more, in rows 1 to 5."""
    for cell in [(2, 9), (2, 11), (4, 8), (5, 9), (5, 10), (5, 11), (4, 12)]:
        draw_cell(canvas, cell, "#ffd866")


def draw_wall(canvas: tk.Canvas, rows: int, columns: int) -> None:
    """Draw a ring of cells just outside a field of this size, corners included."""
    for row in range(-1, rows + 1):
        for column in range(-1, columns + 1):
            if row == -1 or row == rows or column == -1 or column == columns:
                draw_cell(canvas, (row, column), WALL_COLOUR)


def mix(canvas: tk.Canvas, colour: str, other: str, amount: float) -> str:
    """Return `colour` with some of `other` stirred in: 0 is none, and 1 is all."""
    code = "#"
    for start, end in zip(canvas.winfo_rgb(colour), canvas.winfo_rgb(other)):
        level = round(start + (end - start) * amount)  # of red, then green, then blue
        code += f"{level:04x}"  # as four hexadecimal digits
    return code


def draw_field(canvas: tk.Canvas, game: Game) -> None:
    """Draw a chequered field: dark all over, then pale stripes across and down."""
    dark = mix(canvas, BACKGROUND, "black", 0.35)
    pale = mix(canvas, BACKGROUND, WALL_COLOUR, 0.1)
    width, height = game.columns * CELL_SIZE, game.rows * CELL_SIZE
    canvas.create_rectangle(0, 0, width, height, fill=dark, width=0)
    # All the stripes are one shape, whose outline goes back to (0, 0) after each.
    # Where a shape lies on top of itself, Tk leaves a hole. Those make the pattern.
    stripes = []
    for row in range(0, game.rows, 2):
        top, bottom = row * CELL_SIZE, (row + 1) * CELL_SIZE
        stripes += [(0, top), (width, top), (width, bottom), (0, bottom), (0, 0)]
    for column in range(0, game.columns, 2):
        left, right = column * CELL_SIZE, (column + 1) * CELL_SIZE
        stripes += [(left, 0), (left, height), (right, height), (right, 0), (0, 0)]
    canvas.create_polygon(stripes, fill=pale, outline="")


def middle(cell: Cell) -> tuple[float, float]:
    """Return the x and y of the pixel in the middle of `cell`."""
    row, column = cell
    return (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE


def draw_eye(canvas: tk.Canvas, x: float, y: float) -> None:
    """Draw a white circle round the pixel x, y, with a small dark one inside it."""
    rim = CELL_SIZE / 5
    canvas.create_oval(x - rim, y - rim, x + rim, y + rim, fill="white", width=0)
    radius = CELL_SIZE / 12
    canvas.create_oval(x - radius, y - radius, x + radius, y + radius, fill=BACKGROUND)


def draw_eyes(canvas: tk.Canvas, game: Game) -> None:
    """Draw an eye on each side of the head."""
    x, y = middle(game.snake[0])
    gap = CELL_SIZE / 5  # from the middle of the head to an eye
    if game.heading == UP or game.heading == DOWN:
        draw_eye(canvas, x - gap, y)
        draw_eye(canvas, x + gap, y)
    else:
        draw_eye(canvas, x, y - gap)
        draw_eye(canvas, x, y + gap)


def draw_snake(canvas: tk.Canvas, game: Game) -> None:
    """Draw a square for each segment, then the eyes."""
    for cell in game.snake:
        draw_cell(canvas, cell, SNAKE_COLOUR)
    draw_eyes(canvas, game)


def draw_food(canvas: tk.Canvas, cell: Cell) -> None:
    """Draw something round in `cell`, so that it cannot be taken for the snake."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_oval(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=FOOD_COLOUR)


def draw_apple(canvas: tk.Canvas, cell: Cell) -> None:
    """If the food in `cell` is one plain circle, add a stalk, a leaf and a shine."""
    x, y = middle(cell)
    reach = 0.8 * CELL_SIZE
    food = canvas.find_enclosed(x - reach, y - reach, x + reach, y + reach)
    if len(food) == 1 and str(canvas.type(food[0])) == "oval":
        left, top, right, bottom = canvas.coords(food[0])
        size = (right - left) / 10  # so the apple is ten of these across
        stalk = [(x, top + 2 * size), (x - size, top - 2 * size)]
        canvas.create_line(stalk, fill="tan", width=size, capstyle="round")
        leaf = [(x, top - 2.5 * size), (x + 4.5 * size, top + size / 2)]
        canvas.create_oval(leaf, fill=LEAF_COLOUR)
        shine = [(x - 3 * size, top + 4.5 * size), (x - 2 * size, top + 2.5 * size)]
        canvas.create_line(shine, fill="white", width=size, capstyle="round")


def draw_text(canvas: tk.Canvas, row: int, text: str, size: float) -> None:
    """Write `text` in the middle of `row`, in letters `size` cells tall."""
    x = COLUMNS * CELL_SIZE / 2
    y = (row + 0.5) * CELL_SIZE
    pixels = round(size * CELL_SIZE)
    font = ("Helvetica", -pixels, "bold")  # a size below 0 is in pixels
    canvas.create_text(x, y, text=text, fill=TEXT_COLOUR, font=font)


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_field(canvas, game)
    draw_wall(canvas, game.rows, game.columns)
    if game.food is not None:
        draw_food(canvas, game.food)
        draw_apple(canvas, game.food)
    draw_snake(canvas, game)
    draw_text(canvas, -2, f"Score {game.score}      Status: {game.status}", 0.6)
    draw_text(canvas, game.rows + 1, "Arrows: steer", 0.5)


def on_key(canvas: tk.Canvas, game: Game, key: str) -> None:
    """Steer if `key` is "up", "down", "left" or "right"."""
    if key == "up":
        steer(game, UP)
    elif key == "down":
        steer(game, DOWN)
    elif key == "left":
        steer(game, LEFT)
    elif key == "right":
        steer(game, RIGHT)


def tick(canvas: tk.Canvas, game: Game) -> None:
    """Step, draw, and ask for the next tick in INTERVAL milliseconds."""
    step(game)
    draw(canvas, game)
    canvas.after(INTERVAL, tick, canvas, game)


def open_window() -> tk.Canvas:
    """Return a Canvas that shows the field, and two more cells on every side."""
    window = tk.Tk()
    window.title("Snake")
    left, right = -2 * CELL_SIZE, (COLUMNS + 2) * CELL_SIZE
    top, bottom = -2 * CELL_SIZE, (ROWS + 2) * CELL_SIZE
    canvas = tk.Canvas(window, bg=BACKGROUND, highlightthickness=0)
    canvas.configure(width=right - left, height=bottom - top)
    canvas.configure(scrollregion=(left, top, right, bottom))  # the pixels to show
    canvas.xview_moveto(0)  # start from the left of them
    canvas.yview_moveto(0)  # and from the top
    canvas.pack(expand=True)
    return canvas


def main() -> None:
    game = new_game(ROWS, COLUMNS, Random())
    canvas = open_window()
    canvas.bind_all("<Key>", lambda event: on_key(canvas, game, event.keysym.lower()))
    tick(canvas, game)
    canvas.mainloop()


if __name__ == "__main__":
    main()
