"""Tetris 5: rotation.

New: each shape holds the index of its next turn, so turning is one look-up.
Keys: Left, Right, Down; Up turns clockwise and Z turns back.
Try: print each index in the table with its next_index.
Try: when a turn does not fit, try it one column to the left.
"""

import tkinter as tk
from dataclasses import dataclass
from random import Random

Cell = tuple[int, int]  # (row, column), counted from the top left

ROWS = 20
COLUMNS = 10
CELL_SIZE = 28  # pixels
BACKGROUND = "#12162b"
WALL_COLOUR = "#39426b"
COLOURS = ["#ff8fc7", "#ffd866", "#5ad7e0", "#6fe0a0", "#ff9f5a", "#b99cff", "#6ea8ff"]
NO_REPEAT = ["up", "z", "space", "p", "return"]  # these keys act once, even if held
RELEASE_WAIT = 10  # milliseconds that a key must stay up, to count as let go

BOX = 4  # every piece fits in a box of 4 x 4 cells
WALL = -1  # the kind of block that the walls and the floor are made of
PICTURES = """
@... @@@. @@.. ..@. | .@.. @... @@.. @@@. | @@@. .@.. .@.. @...
@... @... .@.. @@@. | .@.. @@@. @... ..@. | .@.. @@.. @@@. @@..
@@.. .... .@.. .... | @@.. .... @... .... | .... .@.. .... @...
.... .... .... .... | .... .... .... .... | .... .... .... ....

@@.. .@.. | .@@. @... | @... @@@@ | @@..
.@@. @@.. | @@.. @@.. | @... .... | @@..
.... @... | .... .@.. | @... .... | ....
.... .... | .... .... | @... .... | ....
"""


@dataclass
class Well:
    rows: int
    columns: int
    blocks: dict[Cell, int]  # each occupied cell, and the kind of block in it


@dataclass
class Shape:
    mask: int
    kind: int  # which piece this is a turn of: 0, 1, 2...
    next_index: int = 0  # where the table keeps this shape turned clockwise


@dataclass
class Piece:
    index: int  # where the table keeps its shape
    row: int  # the top left cell of its box
    column: int


@dataclass
class Game:
    well: Well
    shapes: list[Shape]
    piece: Piece
    upcoming: int  # the index of the shape that falls next
    dice: Random
    status: str = "playing"


# The rules


def new_well(rows: int, columns: int) -> Well:
    """Return an empty well. Its walls and floor are BOX thick; its top is open."""
    blocks = {}
    for row in range(-BOX, rows + BOX):
        for column in range(-BOX, columns + BOX):
            if column < 0 or column >= columns or row >= rows:
                blocks[row, column] = WALL
    return Well(rows, columns, blocks)


def to_mask(picture: str) -> int:
    """Return 16 characters as a 16-bit number, with a 1 for each "@"."""
    mask = 0
    for character in picture:
        mask = mask << 1  # make room for one more bit
        if character == "@":
            mask = mask + 1
    return mask


def mask_cells(mask: int, top: int, left: int) -> list[Cell]:
    """Return the cells that `mask` fills when its box starts at (top, left)."""
    cells = []
    bit = 0b1000_0000_0000_0000
    for row in range(top, top + BOX):
        for column in range(left, left + BOX):
            if mask & bit:
                cells.append((row, column))
            bit = bit >> 1
    return cells


def cut_up(band: str) -> list[str]:
    """Return the pictures that stand side by side in four lines of text."""
    lines = band.splitlines()
    pictures = lines[0].split()  # so far, only the top row of each
    for line in lines[1:]:
        for index, row in enumerate(line.split()):
            pictures[index] = pictures[index] + row
    return pictures


def built_in_groups() -> list[list[int]]:
    """Return a group of masks for each piece in PICTURES: one mask per turn."""
    groups = []
    for band in PICTURES.strip().split("\n\n"):  # a blank line ends a band
        group: list[int] = []
        for picture in cut_up(band):
            if picture == "||||":  # the fence between two pieces
                groups.append(group)
                group = []
            else:
                group.append(to_mask(picture))
        groups.append(group)
    return groups


def make_table(groups: list[list[int]]) -> list[Shape]:
    """Return all the shapes in one list, with each group linked in a ring."""
    shapes: list[Shape] = []
    for kind, group in enumerate(groups):
        first = len(shapes)
        for mask in group:
            shapes.append(Shape(mask, kind, len(shapes) + 1))
        shapes[-1].next_index = first  # the last turn leads back to the first
    return shapes


def pick_shape(shapes: list[Shape], dice: Random) -> int:
    """Return the index of the first turn of a random kind of piece."""
    kind = dice.randint(0, shapes[-1].kind)
    index = 0
    while shapes[index].kind != kind:
        index = index + 1
    return index


def new_piece(well: Well, index: int) -> Piece:
    """Return a piece at the top of the well, in the middle."""
    return Piece(index, 0, max(0, (well.columns - BOX) // 2))


def new_game(rows: int, columns: int, shapes: list[Shape], dice: Random) -> Game:
    """Return a game with an empty well and its first piece."""
    well = new_well(rows, columns)
    piece = new_piece(well, pick_shape(shapes, dice))
    return Game(well, shapes, piece, pick_shape(shapes, dice), dice)


def piece_cells(game: Game, piece: Piece) -> list[Cell]:
    """Return the cells of the well that `piece` covers."""
    return mask_cells(game.shapes[piece.index].mask, piece.row, piece.column)


def fits(game: Game, piece: Piece) -> bool:
    """Return True if none of the cells of `piece` is occupied."""
    for cell in piece_cells(game, piece):
        if cell in game.well.blocks:
            return False
    return True


def move(game: Game, down: int, across: int) -> bool:
    """Move the piece if it fits in the new place. Return True if it moved."""
    piece = game.piece
    target = Piece(piece.index, piece.row + down, piece.column + across)
    if not fits(game, target):
        return False
    game.piece = target
    return True


def previous_index(shapes: list[Shape], index: int) -> int:
    """Return the index of the shape that comes just before `index` in its ring."""
    other = index
    while shapes[other].next_index != index:
        other = shapes[other].next_index
    return other


def turn(game: Game, clockwise: bool) -> None:
    """Turn the piece one way or the other, if it fits when turned."""
    piece = game.piece
    if clockwise:
        index = game.shapes[piece.index].next_index
    else:
        index = previous_index(game.shapes, piece.index)
    target = Piece(index, piece.row, piece.column)
    if fits(game, target):
        game.piece = target


def lock(game: Game) -> None:
    """Leave a block of the piece's kind in each cell that the piece covers."""
    for cell in piece_cells(game, game.piece):
        game.well.blocks[cell] = game.shapes[game.piece.index].kind


def spawn(game: Game) -> None:
    """Start the upcoming piece and pick another. With no room, the game is lost."""
    game.piece = new_piece(game.well, game.upcoming)
    game.upcoming = pick_shape(game.shapes, game.dice)
    if not fits(game, game.piece):
        game.status = "lost"


def interval(game: Game) -> int:
    """Return the milliseconds per row."""
    return 500


def fall(game: Game) -> None:
    """Move the piece down a row. If it cannot go down, it has landed."""
    if game.status == "playing" and not move(game, 1, 0):
        lock(game)
        spawn(game)


# The window


def colour_of(kind: int) -> str:
    """Return the colour of a kind of block."""
    if kind == WALL:
        return WALL_COLOUR
    return COLOURS[kind % len(COLOURS)]  # after the last colour, start again


def draw_cell(canvas: tk.Canvas, cell: Cell, colour: str) -> None:
    """Fill the square of `cell` with `colour`. Cell (0, 0) starts at pixel 0, 0."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def draw_well(canvas: tk.Canvas, well: Well) -> None:
    """Draw every block of the well, walls too, in the colour of its kind."""
    for cell, kind in well.blocks.items():
        draw_cell(canvas, cell, colour_of(kind))


def draw_shape(canvas: tk.Canvas, shape: Shape, top: int, left: int) -> None:
    """Draw `shape` in the colour of its kind, with its box starting at (top, left)."""
    for cell in mask_cells(shape.mask, top, left):
        draw_cell(canvas, cell, colour_of(shape.kind))


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_well(canvas, game.well)
    draw_shape(canvas, game.shapes[game.piece.index], game.piece.row, game.piece.column)


def on_key(canvas: tk.Canvas, game: Game, key: str) -> None:
    """Move on "left", "right" and "down", turn on "up" and back on "z", then draw."""
    if key == "left":
        move(game, 0, -1)
    elif key == "right":
        move(game, 0, 1)
    elif key == "down":
        fall(game)
    elif key == "up":
        turn(game, True)
    elif key == "z":
        turn(game, False)
    draw(canvas, game)


@dataclass
class Keyboard:
    held: set[str]  # the keys that are down
    timers: dict[str, str]  # for a key that came up, the timer that will let it go


def on_press(canvas: tk.Canvas, game: Game, keyboard: Keyboard, name: str) -> None:
    """Pass a key to on_key, unless it is being held down and must not repeat."""
    key = name.lower()
    if key in keyboard.timers:
        canvas.after_cancel(keyboard.timers.pop(key))
    if key not in keyboard.held or key not in NO_REPEAT:
        on_key(canvas, game, key)
    keyboard.held.add(key)


def on_release(canvas: tk.Canvas, keyboard: Keyboard, name: str) -> None:
    """Let go of a key in a moment. A held key can bounce up and straight back down."""
    key = name.lower()
    keyboard.timers[key] = canvas.after(RELEASE_WAIT, keyboard.held.discard, key)


def listen(canvas: tk.Canvas, game: Game) -> None:
    """Follow the keys as they go down and come up."""
    window = canvas.winfo_toplevel()
    keys = Keyboard(set(), {})
    window.bind("<Key>", lambda event: on_press(canvas, game, keys, event.keysym))
    window.bind("<KeyRelease>", lambda event: on_release(canvas, keys, event.keysym))
    window.bind("<FocusOut>", lambda event: keys.held.clear())  # you left the window


def tick(canvas: tk.Canvas, game: Game) -> None:
    """Fall, draw, and ask for the next tick in interval(game) milliseconds."""
    fall(game)
    draw(canvas, game)
    canvas.after(interval(game), tick, canvas, game)


def open_window(columns: int) -> tk.Canvas:
    """Return a Canvas that shows column -1, then `columns` more, and the floor."""
    window = tk.Tk()
    window.title("Tetris")
    left, right = -CELL_SIZE, columns * CELL_SIZE
    top, bottom = 0, (ROWS + 1) * CELL_SIZE
    canvas = tk.Canvas(window, bg=BACKGROUND, highlightthickness=0)
    canvas.configure(width=right - left, height=bottom - top)
    canvas.configure(scrollregion=(left, top, right, bottom))  # the pixels to show
    canvas.xview_moveto(0)  # start from the left of them
    canvas.pack(expand=True)
    return canvas


def main() -> None:
    shapes = make_table(built_in_groups())
    game = new_game(ROWS, COLUMNS, shapes, Random())
    canvas = open_window(COLUMNS + 1)
    well = game.well  # any blocks that you put in it are there from the start
    draw_well(canvas, well)
    listen(canvas, game)
    tick(canvas, game)
    canvas.mainloop()


if __name__ == "__main__":
    main()
