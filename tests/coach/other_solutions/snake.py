# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to every Snake task, written unlike the kit's.

The lesson's number follows each name. test_whole_course.py takes it off.
"""


def draw_cell_1(canvas, cell, colour):
    left, top = cell[1] * CELL_SIZE, cell[0] * CELL_SIZE
    corners = (left + CELL_SIZE, top + CELL_SIZE), (left, top)
    canvas.create_rectangle(*corners, outline="", fill=colour)


def draw_badge_1(canvas):
    for n, colour in enumerate(["red", "orange", "yellow", "green", "blue"]):
        draw_cell(canvas, (1 + n, 3 + n), colour)


def draw_wall_1(canvas, rows, columns):
    for column in range(-1, columns + 1):
        draw_cell(canvas, (-1, column), WALL_COLOUR)
        draw_cell(canvas, (rows, column), WALL_COLOUR)
    for row in range(-1, rows + 1):  # the corners get a second coat
        draw_cell(canvas, (row, -1), WALL_COLOUR)
        draw_cell(canvas, (row, columns), WALL_COLOUR)


def next_cell_2(cell, heading):
    return tuple(a + b for a, b in zip(cell, heading))


def move_snake_2(game, head):
    game.snake = [head] + game.snake[:-1]


def tick_2(canvas, game):
    canvas.after(INTERVAL, lambda: tick(canvas, game))
    step(game)
    draw(canvas, game)


def on_key_3(canvas, game, key):
    arrows = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
    if key in arrows:
        steer(game, arrows[key])


def opposite_3(heading):
    return {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}[heading]


def take_turn_3(game):
    if game.turns:
        game.heading, *game.turns = game.turns


def steer_3(game, heading):
    before = ([game.heading] + game.turns)[-1]
    if len(game.turns) >= MAX_TURNS or before in (heading, opposite(heading)):
        return
    game.turns = game.turns + [heading]


def free_cells_4(game):
    field = {(r, c) for c in range(game.columns) for r in range(game.rows)}
    return list(field - set(game.snake))


def place_food_4(game):
    cells = free_cells(game)
    game.dice.shuffle(cells)
    game.food = cells[0]


def draw_food_4(canvas, cell):
    x, y = (cell[1] + 0.5) * CELL_SIZE, (cell[0] + 0.5) * CELL_SIZE
    r = CELL_SIZE * 0.35
    canvas.create_oval(x - r, y - r, x + r, y + r, fill=FOOD_COLOUR, width=0)
    canvas.create_line(x, y - r, x + 3, y - r - 3, fill="green")


def move_snake_4(game, head):
    if head != game.food:
        game.snake = [head] + game.snake[:-1]
        return
    game.snake = [head] + game.snake
    place_food(game)
    game.score = game.score + FOOD_POINTS


def hits_wall_5(game, cell):
    return not (cell[0] in range(game.rows) and cell[1] in range(game.columns))


def hits_body_5(game, cell):
    for index in range(len(game.snake) - 1):
        if game.snake[index] == cell:
            return True
    return False


def step_5(game):
    if game.status == "playing":
        take_turn(game)
        ahead = next_cell(game.snake[0], game.heading)
        if not hits_body(game, ahead) and not hits_wall(game, ahead):
            return move_snake(game, ahead)
        game.status = "lost"


def place_food_5(game):
    cells = free_cells(game)
    game.food = cells[game.dice.randrange(len(cells))] if cells else None
    if not cells:
        game.status = "won"


def draw_screen_6(canvas, game):
    words = {"title": "SNEK", "paused": "Zzz", "lost": "Ouch", "won": "Full up!"}
    if game.status in words:
        canvas.create_text(200, 300, text=words[game.status], fill="white")
    if game.status == "title":
        draw_badge(canvas)


def restart_6(game):
    vars(game).update(vars(new_game(game.rows, game.columns, game.dice)))


def on_key_6(canvas, game, key):
    arrows = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
    swap = {"playing": "paused", "paused": "playing"}
    if key in arrows and game.status == "playing":
        steer(game, arrows[key])
    if key == "p":
        game.status = swap.get(game.status, game.status)
    if key == "return" and game.status not in swap:
        restart(game)
    if key == "escape":
        canvas.master.destroy()


def safe_headings_7(game):
    ahead = {way: next_cell(game.snake[0], way) for way in reversed(HEADINGS)}
    del ahead[opposite(game.heading)]
    return [
        way
        for way, cell in ahead.items()
        if not hits_wall(game, cell) and not hits_body(game, cell)
    ]


def explore_7(game, goal):
    found = {}
    queue = [(next_cell(game.snake[0], way), way) for way in safe_headings(game)]
    for cell, first in queue:
        if (
            cell not in found
            and not hits_wall(game, cell)
            and not hits_body(game, cell)
        ):
            found[cell] = first
            if cell == goal:
                break
            queue += [(next_cell(cell, way), first) for way in HEADINGS]
    return found


def choose_heading_7(game):
    fallback = (safe_headings(game) or [game.heading])[-1]
    return explore(game, game.food).get(game.food, fallback)
