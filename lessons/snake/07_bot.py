"""Snake 7: a bot.

New: a breadth-first search steers to the food, and a contest scores it.
Keys: Enter starts; B turns the bot off and on; the arrows steer; P pauses.
Try: make INTERVAL 30, and see how the bot's games end.
Try: beat your contest score by changing choose_heading.
"""

import tkinter as tk
from collections import deque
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
STRIPE_COLOUR = "#ffd866"
FOOD_COLOUR = "#ff7b7b"
LEAF_COLOUR = "#6fe0a0"
TEXT_COLOUR = "#f2f4ff"
BEST_COLOUR = "#ffd866"

UP = (-1, 0)
DOWN = (1, 0)
LEFT = (0, -1)
RIGHT = (0, 1)
MAX_TURNS = 3  # how many turns can wait in the queue
FOOD_POINTS = 10
SCORES = {0}  # every score since the window opened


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


# The bot

HEADINGS = [UP, DOWN, LEFT, RIGHT]
CONTEST_GAMES = 20
CONTEST_WAIT = 20  # milliseconds from one contest game to the next


def safe_headings(game: Game) -> list[Heading]:
    """Return the headings that the snake can take next step without a crash."""
    headings = []
    for heading in HEADINGS:
        cell = next_cell(game.snake[0], heading)
        crash = hits_wall(game, cell) or hits_body(game, cell)
        if heading != opposite(game.heading) and not crash:
            headings.append(heading)
    return headings


def explore(game: Game, goal: Cell | None) -> dict[Cell, Heading]:
    """Flood out from the head to `goal`. Return the first step toward each cell."""
    body = set(game.snake[:-1])
    first_step = {}
    for heading in safe_headings(game):
        first_step[next_cell(game.snake[0], heading)] = heading
    waiting = deque(first_step)  # a queue, so the nearest cells come out first
    while waiting and goal not in first_step:
        cell = waiting.popleft()
        for heading in HEADINGS:
            other = next_cell(cell, heading)
            if not (other in first_step or other in body or hits_wall(game, other)):
                first_step[other] = first_step[cell]
                waiting.append(other)
    return first_step


def choose_heading(game: Game) -> Heading:
    """Return the shortest way to the food, or else any safe way, or else go on."""
    first_step = explore(game, game.food)
    if game.food in first_step:
        return first_step[game.food]
    headings = safe_headings(game)
    if len(headings) > 0:
        return headings[0]
    return game.heading


def contest_game(seed: int) -> int:
    """Return the snake's length after 400 steps on a small field, or at its end."""
    game = new_game(8, 8, Random(seed))
    dice = Random(seed)  # the contest places the food, so it is the same for everyone
    game.food = dice.choice(sorted(free_cells(game)))
    for _ in range(400):
        length = len(game.snake)
        steer(game, choose_heading(game))
        step(game)
        if game.status != "playing":
            break
        if len(game.snake) > length:  # it has just eaten
            game.food = dice.choice(sorted(free_cells(game)))
    return len(game.snake)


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


def draw_head(canvas: tk.Canvas, game: Game, edge: str) -> None:
    """Draw a forked tongue, and then a round head with a rim in the colour `edge`."""
    x, y = middle(game.snake[0])
    down, across = game.heading
    tongue, prong = 0.65 * CELL_SIZE, 0.12 * CELL_SIZE  # how long they are
    fork_x, fork_y = x + across * tongue, y + down * tongue
    for side in [-1, 1]:
        tip_x = fork_x + (across + side * down) * prong
        tip_y = fork_y + (down + side * across) * prong
        points = [x, y, fork_x, fork_y, tip_x, tip_y]
        canvas.create_line(points, fill="tomato", width=2)
    radius = 0.48 * CELL_SIZE
    box = [x - radius, y - radius, x + radius, y + radius]
    canvas.create_oval(box, fill=SNAKE_COLOUR, outline=edge, width=2)


def draw_snake(canvas: tk.Canvas, game: Game) -> None:
    """Draw three lines through the segments, the widest first. Then the head."""
    line = []
    for cell in game.snake:
        line.append(middle(cell))
    edge = mix(canvas, SNAKE_COLOUR, "black", 0.4)
    canvas.create_line(line, width=0.8 * CELL_SIZE, fill=edge, capstyle="round")
    canvas.create_line(line, width=0.6 * CELL_SIZE, fill=SNAKE_COLOUR, capstyle="round")
    stripe = mix(canvas, SNAKE_COLOUR, STRIPE_COLOUR, 0.7)
    canvas.create_line(line, width=0.15 * CELL_SIZE, fill=stripe, capstyle="round")
    draw_head(canvas, game, edge)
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


def draw_banner(canvas: tk.Canvas, y: float, height: float) -> None:
    """Draw a band across the field, with its middle at the pixel `y`."""
    top, bottom = y - height / 2, y + height / 2
    right = COLUMNS * CELL_SIZE
    colour = mix(canvas, BACKGROUND, WALL_COLOUR, 0.4)
    canvas.create_rectangle(0, top, right, bottom, fill=colour, width=0)
    for edge in [top, bottom]:
        canvas.create_line(0, edge, right, edge, fill=SNAKE_COLOUR, width=3)


def draw_text(canvas: tk.Canvas, row: int, text: str, size: float) -> None:
    """Write `text` in the middle of `row`, in letters `size` cells tall."""
    x = COLUMNS * CELL_SIZE / 2
    y = (row + 0.5) * CELL_SIZE
    pixels = round(size * CELL_SIZE)
    font = ("Helvetica", -pixels, "bold")  # a size below 0 is in pixels
    if size > 1:  # a headline
        draw_banner(canvas, y, pixels * (len(text.splitlines()) + 0.6))
    canvas.create_text(x, y, text=text, fill=TEXT_COLOUR, font=font)


def draw_best(canvas: tk.Canvas, game: Game) -> None:
    """Remember the score, and write the best so far above the top right corner."""
    SCORES.add(game.score)
    x, y = (game.columns + 1) * CELL_SIZE, -1.5 * CELL_SIZE
    font = ("Helvetica", -round(0.6 * CELL_SIZE), "bold")
    text = f"Best {max(SCORES)}"
    canvas.create_text(x, y, text=text, fill=BEST_COLOUR, font=font, anchor="e")


def draw_screen(canvas: tk.Canvas, game: Game) -> None:
    """Write a headline for each status but "playing". The title shows the badge."""
    if game.status == "title":
        draw_badge(canvas)
        draw_text(canvas, ROWS - 5, "Snake: press Enter", 1.5)
    elif game.status == "paused":
        draw_text(canvas, ROWS - 5, "Paused", 1.5)
    elif game.status == "lost":
        draw_text(canvas, ROWS - 5, "Game over", 1.5)
    elif game.status == "won":
        draw_text(canvas, ROWS - 5, "You win!", 1.5)


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_field(canvas, game)
    draw_wall(canvas, game.rows, game.columns)
    if game.food is not None:
        draw_food(canvas, game.food)
        draw_apple(canvas, game.food)
    draw_snake(canvas, game)
    draw_text(canvas, -2, f"Score {game.score}", 0.6)
    draw_best(canvas, game)
    keys = "Enter: play      B: bot      Arrows: steer      P: pause      Escape: leave"
    draw_text(canvas, game.rows + 1, keys, 0.5)
    draw_screen(canvas, game)
    canvas.event_generate("<<Drawn>>")  # tell the bot that there is a new picture


def restart(game: Game) -> None:
    """Start again in the same Game, so that its one timer carries on."""
    fresh = new_game(game.rows, game.columns, game.dice)
    game.snake, game.heading, game.turns = fresh.snake, fresh.heading, fresh.turns
    game.food, game.score, game.status = fresh.food, fresh.score, fresh.status


def on_key(canvas: tk.Canvas, game: Game, key: str) -> None:
    """Steer or pause while playing. "return" starts a game, and "escape" leaves."""
    if key == "escape":
        canvas.winfo_toplevel().destroy()
    elif game.status == "playing":
        if key == "up":
            steer(game, UP)
        elif key == "down":
            steer(game, DOWN)
        elif key == "left":
            steer(game, LEFT)
        elif key == "right":
            steer(game, RIGHT)
        elif key == "p":
            game.status = "paused"
    elif game.status == "paused" and key == "p":
        game.status = "playing"
    elif game.status != "paused" and key == "return":
        restart(game)


def tick(canvas: tk.Canvas, game: Game) -> None:
    """Step, draw, and ask for the next tick in INTERVAL milliseconds."""
    step(game)
    draw(canvas, game)
    canvas.after(INTERVAL, tick, canvas, game)


def bot_move(game: Game, switch: tk.BooleanVar) -> None:
    """If the bot is switched on, let it steer for the next step."""
    if switch.get() and game.status == "playing":
        game.turns.clear()  # only its latest choice counts
        steer(game, choose_heading(game))


def flip(switch: tk.BooleanVar) -> None:
    """Turn `switch` off if it is on, and on if it is off."""
    switch.set(not switch.get())


def contest(canvas: tk.Canvas, seed: int, total: int) -> None:
    """Play one game, then give the window a turn. After the last, show the total."""
    if seed < CONTEST_GAMES:
        total += contest_game(seed)
        canvas.after(CONTEST_WAIT, contest, canvas, seed + 1, total)
    else:
        print("Contest score:", total)
        canvas.winfo_toplevel().title(f"Contest score: {total}")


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
    game.status = "title"
    canvas = open_window()
    canvas.bind_all("<Key>", lambda event: on_key(canvas, game, event.keysym.lower()))
    tick(canvas, game)
    switch = tk.BooleanVar(canvas, value=True)  # True while the bot plays
    for key in ["b", "B"]:
        canvas.bind_all(key, lambda event: flip(switch))
    canvas.bind("<<Drawn>>", lambda event: bot_move(game, switch))
    canvas.after(CONTEST_WAIT, contest, canvas, 0, 0)  # from seed 0, with no points
    canvas.mainloop()


if __name__ == "__main__":
    main()
