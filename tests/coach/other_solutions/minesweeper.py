# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to every Minesweeper task, written unlike the kit's.

The lesson's number follows each name. test_whole_course.py takes it off.
"""


def draw_cell_1(canvas, cell, colour):
    left, top = cell[1] * CELL_SIZE + 1, cell[0] * CELL_SIZE + 1
    size = CELL_SIZE - 2  # leaves a gap between the cells
    canvas.create_rectangle((left, top, left + size, top + size), fill=colour, width=0)


def draw_board_1(canvas, game):
    for index in range(game.rows * game.columns):
        draw_cell(canvas, divmod(index, game.columns), CLOSED_COLOUR)
    for cell in game.opened:
        draw_cell(canvas, cell, OPEN_COLOUR)


def cell_at_1(game, x, y):
    if min(x, y) >= 0 and x < game.columns * CELL_SIZE and y < game.rows * CELL_SIZE:
        return int(y / CELL_SIZE), int(x / CELL_SIZE)


def on_click_1(canvas, game, x, y):
    if cell := cell_at(game, x, y):
        open_cell(game, cell)
        draw(canvas, game)


def lay_mines_2(game, safe):
    while len(game.mines) < game.mine_count:
        cell = game.dice.randrange(game.rows), game.dice.randrange(game.columns)
        if cell not in safe:
            game.mines.add(cell)


def open_cell_2(game, cell):
    game.opened |= {cell}
    if len(game.mines) == 0:
        lay_mines(game, safe_area(game, cell))


def draw_mine_2(canvas, cell):
    left, top = cell[1] * CELL_SIZE, cell[0] * CELL_SIZE
    corners = left + 4, top + 4, left + CELL_SIZE - 4, top + CELL_SIZE - 4
    canvas.create_oval(corners, fill="orange")


def neighbours_3(game, cell):
    return [
        (r, c)
        for c in range(max(cell[1] - 1, 0), min(cell[1] + 2, game.columns))
        for r in range(max(cell[0] - 1, 0), min(cell[0] + 2, game.rows))
        if (r, c) != cell
    ]


def mines_around_3(game, cell):
    return sum(other in game.mines for other in neighbours(game, cell))


def draw_number_3(canvas, cell, count):
    if count == 0:
        return
    x, y = middle(cell)
    canvas.create_text(x, y, text=str(count), font=FONT, fill=(COLOURS * 2)[count - 1])


def safe_area_3(game, first):
    around = neighbours(game, first)
    roomy = game.mine_count + len(around) < game.rows * game.columns
    return [*around, first] if roomy else [first]


def flood_fill_4(game, start):
    game.opened.add(start)
    if not mines_around(game, start):
        for other in set(neighbours(game, start)):
            if other in game.opened:
                continue
            flood_fill(game, other)


def open_cell_4(game, cell):
    if len(game.mines) == 0:
        lay_mines(game, safe_area(game, cell))
    if cell not in game.mines:
        flood_fill(game, cell)
    game.opened.add(cell)


def flood_fill_5(game, start):
    edge = {start}
    while edge:
        game.opened |= edge
        empty = [cell for cell in edge if mines_around(game, cell) == 0]
        edge = {n for cell in empty for n in neighbours(game, cell)} - game.opened


def draw_progress_5(canvas, game):
    safe = game.rows * game.columns - game.mine_count
    done = sum(cell not in game.mines for cell in game.opened)
    width, top = game.columns * CELL_SIZE * done // safe, game.rows * CELL_SIZE + 2
    if done:
        canvas.create_rectangle(0, top, width, top + 10, fill="gold")


def toggle_flag_6(game, cell):
    if game.status == "playing" and cell not in game.opened:
        game.flags ^= {cell}


def flood_fill_6(game, start):
    stack = [start]
    while stack:
        cell = stack.pop()
        if cell == start or cell not in game.opened:
            game.opened.add(cell)
            if mines_around(game, cell) == 0:
                stack += set(neighbours(game, cell)) - game.opened - game.flags


def open_cell_6(game, cell):
    if game.status == "playing" and cell not in game.opened | game.flags:
        if len(game.mines) == 0:
            lay_mines(game, safe_area(game, cell))
        if cell not in game.mines:
            flood_fill(game, cell)
            game.status = "won" if has_won(game) else "playing"
        else:
            game.status = "lost"
            game.opened.add(cell)


def draw_ending_6(canvas, game):
    for cell in game.mines | game.flags:
        if cell not in game.mines:
            draw_cell(canvas, cell, CLOSED_COLOUR)
            canvas.create_text(*middle(cell), text="X", fill="red", font=FONT)
        elif cell not in game.flags:
            if cell in game.opened:
                draw_cell(canvas, cell, DANGER_COLOUR)
            draw_mine(canvas, cell)


def update_clock_7(clock, game, now):
    if len(game.opened) == 0:
        clock.started, clock.seconds = now, 0
    elif game.status not in ("won", "lost"):
        clock.seconds = int((now - clock.started) // 1)


def tick_7(panel, game, clock):
    panel.after(50, lambda: tick(panel, game, clock))
    update_clock(clock, game, now=monotonic())
    draw_scoreboard(panel, game, clock)


def mines_left_7(game):
    left = game.mine_count
    for _ in game.flags:
        left -= 1
    return left


def restart_7(canvas, game, level):
    for cells in (game.mines, game.opened, game.flags):
        cells.clear()
    game.rows = level[0]
    game.columns = level[1]
    game.mine_count = level[2]
    game.status = "playing"
    draw(canvas, game)


def read_clue_8(game, number, found):
    around = set(neighbours(game, number))
    needed = mines_around(game, number) - len(around & found)
    return Clue(number, around - found - game.opened, needed)


def safe_cells_8(clue):
    return set() if clue.needed else clue.unknown


def sure_mines_8(clue):
    return {cell for cell in clue.unknown if len(clue.unknown) == clue.needed}


def guess_8(game):
    board = {(r, c) for r in range(game.rows) for c in range(game.columns)}
    return game.dice.choice(sorted(board - game.opened - game.flags) or [(0, 0)])
