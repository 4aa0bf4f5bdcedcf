# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to every Tetris task, written unlike the kit's.

The lesson's number follows each name. test_whole_course.py takes it off.
"""


def new_well_1(rows, columns):
    box = {(r, c) for r in range(-4, rows + 4) for c in range(-4, columns + 4)}
    inside = {(r, c) for r in range(-4, rows) for c in range(columns)}
    return Well(columns=columns, rows=rows, blocks=dict.fromkeys(box - inside, WALL))


def draw_cell_1(canvas, cell, colour):
    top, left = (part * CELL_SIZE for part in cell)
    right, bottom = left + CELL_SIZE - 1, top + CELL_SIZE - 1
    corners = [left, top, right, top, right, bottom, left, bottom]
    return canvas.create_polygon(corners, fill=colour, outline="white")


def draw_well_1(c, w):
    for place in sorted(w.blocks):
        draw_cell(c, place, colour_of(w.blocks[place]))


def to_mask_2(picture):
    return int(picture.replace("@", "1").replace(".", "0"), 2)


def mask_cells_2(mask, top, left):
    bits = format(mask, "016b")
    return [(top + n // 4, left + n % 4) for n in range(15, -1, -1) if bits[n] == "1"]


def draw_shape_2(canvas, shape, top, left):
    for row, column in mask_cells(shape.mask, 0, 0):
        draw_cell(canvas, (row + top, column + left), colour_of(shape.kind))


def move_3(game, down, across):
    game.piece.row += down
    game.piece.column += across
    return True


def tick_3(canvas, game):
    fall(game)
    canvas.master.after(interval(game), lambda: tick(canvas, game))
    draw(canvas, game)


def on_key_3(canvas, game, key):
    if key in ("left", "right"):
        move(game, 0, 1 if key == "right" else -1)
    if key == "down":
        fall(game)
    draw(canvas, game)


def fits_4(game, piece):
    return set(piece_cells(game, piece)).isdisjoint(game.well.blocks)


def move_4(game, down, across):
    game.piece.row += down
    game.piece.column += across
    if fits(game, game.piece):
        return True
    game.piece.row -= down
    game.piece.column -= across
    return False


def lock_4(game):
    kind = game.shapes[game.piece.index].kind
    new = {cell: kind for cell in piece_cells(game, game.piece)}
    game.well.blocks = game.well.blocks | new


def spawn_4(game):
    index, game.upcoming = game.upcoming, pick_shape(game.shapes, game.dice)
    game.piece = new_piece(game.well, index)
    game.status = game.status if fits(game, game.piece) else "lost"


def make_table_5(groups):
    table = []
    for kind in range(len(groups)):
        base, size = len(table), len(groups[kind])
        table += [
            Shape(groups[kind][n], kind, base + (n + 1) % size) for n in range(size)
        ]
    return table


def previous_index_5(shapes, index):
    return [shape.next_index for shape in shapes].index(index)


def turn_5(game, clockwise):
    was = game.piece.index
    ahead, behind = game.shapes[was].next_index, previous_index(game.shapes, was)
    game.piece.index = ahead if clockwise else behind
    if not fits(game, game.piece):
        game.piece.index = was


def on_key_5(canvas, game, key):
    match key:
        case "left" | "right":
            move(game, 0, 1 if key == "right" else -1)
        case "up" | "z":
            turn(game, key == "up")
        case "down":
            fall(game)
        case _:
            return
    draw(canvas, game)


def is_full_6(well, row):
    return all((row, column) in well.blocks for column in range(well.columns))


def remove_row_6(well, gone):
    for row in range(gone, -1, -1):
        for column in range(well.columns):
            well.blocks.pop((row, column), None)
            if (row - 1, column) in well.blocks:
                well.blocks[row, column] = well.blocks[row - 1, column]


def clear_lines_6(well):
    count, row = 0, well.rows - 1
    while row >= 0:
        if is_full(well, row):
            remove_row(well, row)
            count += 1
        else:
            row -= 1
    return count


def add_score_7(game, cleared):
    game.score = game.score + PIECE_POINTS
    if cleared:
        game.score = game.score + LINE_POINTS[cleared]
    game.lines, game.pieces = game.lines + cleared, game.pieces + 1


def interval_7(game):
    return 80 if game.pieces > 210 else 500 - game.pieces * 2


def hard_drop_7(game):
    landed = game.pieces
    while game.pieces == landed and game.status == "playing":
        fall(game)


def on_key_7(canvas, game, key):
    actions = {
        ("playing", "left"): lambda: move(game, 0, -1),
        ("playing", "right"): lambda: move(game, 0, 1),
        ("playing", "down"): lambda: fall(game),
        ("playing", "up"): lambda: turn(game, True),
        ("playing", "z"): lambda: turn(game, False),
        ("playing", "space"): lambda: hard_drop(game),
        ("playing", "p"): lambda: setattr(game, "status", "paused"),
        ("paused", "p"): lambda: setattr(game, "status", "playing"),
        ("lost", "return"): lambda: restart(game),
    }
    if (game.status, key) in actions:
        actions[game.status, key]()
        draw(canvas, game)


def read_row_8(line):
    row = ""
    for character in line:
        if character == ";":
            break
        if not character.isspace():
            row += {"1": "@", "0": ".", "#": "."}.get(character, character)
    return row


def load_shapes_8(path):
    try:
        with open(path, encoding="utf-8") as file:
            groups = read_groups(file.read().lstrip("\ufeff"))
    except FileNotFoundError:
        groups = built_in_groups()
    return make_table(groups)


def landing_9(game, piece):
    lower = Piece(piece.index, piece.row + 1, piece.column)
    return landing(game, lower) if fits(game, lower) else piece


def judge_9(game, place):
    cells = set(piece_cells(game, place))
    holes = {(r + 1, c) for r, c in cells} - cells - set(game.well.blocks)
    return sum(r for r, _ in cells) - HOLE_COST * len(holes)


def best_placement_9(game):
    return max(placements(game), key=lambda place: judge(game, place))
