"""Minesweeper 6: flags.

New: flags, winning and losing. The mines stay hidden until the end.
Keys: click opens a cell; right-click (or Control-click) flags it.
Try: allow no more flags than there are mines.
Try: draw a flag of your own design.
"""

import tkinter as tk
from collections import deque
from dataclasses import dataclass
from random import Random

Cell = tuple[int, int]  # (row, column), counted from the top left

ROWS = 15
COLUMNS = 20
MINE_COUNT = 50
CELL_SIZE = 28  # pixels
MARGIN = 12  # pixels round the edge of the window
STRIP_HEIGHT = 54  # pixels under the board, for messages
FONT = ("Helvetica", -CELL_SIZE * 2 // 3, "bold")  # a size below 0 is in pixels
BACKGROUND = "#12162b"
CLOSED_COLOUR = "#4f63ad"
OPEN_COLOUR = "#1d2340"
TEXT_COLOUR = "#f2f4ff"
DANGER_COLOUR = "#ff7b7b"
WIN_COLOUR = "#6fe0a0"
FLAG_COLOUR = "#ff9f5a"
BEVEL = 3  # pixels: how far a closed cell seems to stand up
COLOURS = ["#6ea8ff", "#6fe0a0", "#ff7b7b", "#b99cff", "#ff9f5a", "#5ad7e0", "#ff8fc7"]


@dataclass
class Game:
    rows: int
    columns: int
    mine_count: int
    dice: Random
    mines: set[Cell]  # empty until the first click
    opened: set[Cell]
    flags: set[Cell]
    status: str = "playing"


# The rules


def new_game(rows: int, columns: int, mine_count: int, dice: Random) -> Game:
    """Return a game with every cell closed and no mines laid yet."""
    return Game(rows, columns, mine_count, dice, set(), set(), set())


def neighbours(game: Game, cell: Cell) -> list[Cell]:
    """Return the cells on the board that touch `cell`: eight at most."""
    row, column = cell
    cells = []
    for other_row in (row - 1, row, row + 1):
        if 0 <= other_row < game.rows:
            for other_column in (column - 1, column, column + 1):
                if 0 <= other_column < game.columns:
                    cells.append((other_row, other_column))
    cells.remove(cell)
    return cells


def mines_around(game: Game, cell: Cell) -> int:
    """Return how many mines touch `cell`."""
    return len(game.mines.intersection(neighbours(game, cell)))


def safe_area(game: Game, first: Cell) -> list[Cell]:
    """Return `first` with its neighbours, or alone if the mines need the room."""
    area = [first] + neighbours(game, first)
    if game.rows * game.columns - len(area) < game.mine_count:
        return [first]
    return area


def lay_mines(game: Game, safe: list[Cell]) -> None:
    """Hide the mines in different random cells, none of them in `safe`."""
    places = []
    for row in range(game.rows):
        for column in range(game.columns):
            if (row, column) not in safe:
                places.append((row, column))
    game.mines = set(game.dice.sample(places, game.mine_count))


def flood_fill(game: Game, start: Cell) -> None:
    """Open `start`, and keep opening around every cell that touches no mine."""
    game.opened.add(start)
    waiting = deque([start])
    while waiting:
        cell = waiting.popleft()
        around = neighbours(game, cell)  # found once, used twice
        if len(game.mines.intersection(around)) > 0:
            continue
        for other in around:
            if other not in game.opened and other not in game.flags:
                game.opened.add(other)  # mark it now, or it joins the queue twice
                waiting.append(other)


def has_won(game: Game) -> bool:
    """Return True if every cell without a mine is open."""
    return len(game.opened) == game.rows * game.columns - game.mine_count


def open_cell(game: Game, cell: Cell) -> None:
    """Open a closed cell that has no flag, which may win or lose the game."""
    if game.status != "playing" or cell in game.opened or cell in game.flags:
        return
    if not game.mines:
        lay_mines(game, safe_area(game, cell))
    if cell in game.mines:
        game.opened.add(cell)
        game.status = "lost"
    else:
        flood_fill(game, cell)
        if has_won(game):
            game.status = "won"


def toggle_flag(game: Game, cell: Cell) -> None:
    """Put a flag on a closed cell, or take its flag off."""
    if game.status != "playing" or cell in game.opened:
        return
    if cell in game.flags:
        game.flags.remove(cell)
    else:
        game.flags.add(cell)


# The window


def draw_cell(canvas: tk.Canvas, cell: Cell, colour: str) -> None:
    """Fill the square of `cell` with `colour`. Cell (0, 0) starts at pixel 0, 0."""
    row, column = cell
    x, y = column * CELL_SIZE, row * CELL_SIZE
    canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)


def draw_board(canvas: tk.Canvas, game: Game) -> None:
    """Draw every cell, in OPEN_COLOUR if it is open and CLOSED_COLOUR if not."""
    for row in range(game.rows):
        for column in range(game.columns):
            colour = OPEN_COLOUR if (row, column) in game.opened else CLOSED_COLOUR
            draw_cell(canvas, (row, column), colour)


def mix(canvas: tk.Canvas, colour: str, other: str, amount: float) -> str:
    """Return `colour` with some of `other` stirred in: 0 is none, and 1 is all."""
    code = "#"
    for start, end in zip(canvas.winfo_rgb(colour), canvas.winfo_rgb(other)):
        level = round(start + (end - start) * amount)  # of red, then green, then blue
        code += f"{level:04x}"  # as four hexadecimal digits
    return code


def closed_strips(game: Game, row: int) -> list[list[int]]:
    """Return the left and right pixel of each unbroken strip of closed cells."""
    strips: list[list[int]] = []
    for column in range(game.columns):
        if (row, column) not in game.opened:
            if column == 0 or (row, column - 1) in game.opened:
                strips.append([column * CELL_SIZE, column * CELL_SIZE])  # a new one
            strips[-1][1] += CELL_SIZE  # the newest strip grows to the right
    return strips


def draw_bevels(canvas: tk.Canvas, game: Game) -> None:
    """Raise the closed cells, with light along the top and shadow along the bottom."""
    light = mix(canvas, CLOSED_COLOUR, "white", 0.3)
    dark = mix(canvas, CLOSED_COLOUR, "black", 0.4)
    for row in range(game.rows):
        top = row * CELL_SIZE + 1 + BEVEL / 2
        bottom = (row + 1) * CELL_SIZE - BEVEL / 2
        for left, right in closed_strips(game, row):  # quicker than cell by cell
            canvas.create_line(left, top, right, top, fill=light, width=BEVEL)
            canvas.create_line(left, bottom, right, bottom, fill=dark, width=BEVEL)
    for column in range(1, game.columns):  # cut the strips into cells again
        x = column * CELL_SIZE - 1
        canvas.create_line(x, 0, x, game.rows * CELL_SIZE, fill=BACKGROUND)


def middle(cell: Cell) -> tuple[float, float]:
    """Return the x and y of the pixel in the middle of `cell`."""
    row, column = cell
    return (column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE


def draw_mine(canvas: tk.Canvas, cell: Cell) -> None:
    """Draw a mine in the middle of `cell`: a filled circle, with spikes if you like."""
    x, y = middle(cell)
    ball, spike = CELL_SIZE / 4, CELL_SIZE / 2.8
    canvas.create_oval(x - ball, y - ball, x + ball, y + ball, fill=TEXT_COLOUR)
    canvas.create_line(x - spike, y, x + spike, y, fill=TEXT_COLOUR, width=3)
    canvas.create_line(x, y - spike, x, y + spike, fill=TEXT_COLOUR, width=3)


def draw_number(canvas: tk.Canvas, cell: Cell, count: int) -> None:
    """Write `count` in the middle of `cell`, in colour. Write nothing for 0."""
    if count > 0:
        colour = COLOURS[(count - 1) % len(COLOURS)]
        canvas.create_text(middle(cell), text=count, fill=colour, font=FONT)


def draw_flag(canvas: tk.Canvas, cell: Cell) -> None:
    """Draw a flag on a pole in `cell`."""
    x, y = middle(cell)
    size = CELL_SIZE / 3
    pole = x - CELL_SIZE / 5  # a little left of the middle
    top, foot = (pole, y - size), (pole, y + size)
    tip, hem = (x + size, y - size / 3), (pole, y + size / 3)
    canvas.create_polygon([top, tip, hem], fill=FLAG_COLOUR)  # three corners
    canvas.create_line([top, foot], fill=TEXT_COLOUR, width=2)


def draw_ending(canvas: tk.Canvas, game: Game) -> None:
    """Show the mine that was hit, each mine with no flag, and X on each wrong flag."""
    for cell in game.mines & game.opened:
        draw_cell(canvas, cell, DANGER_COLOUR)
    for cell in game.mines - game.flags:
        draw_mine(canvas, cell)
    for cell in game.flags - game.mines:
        draw_cell(canvas, cell, OPEN_COLOUR)  # to cover the flag
        canvas.create_text(middle(cell), text="X", fill=DANGER_COLOUR, font=FONT)


def draw_progress(canvas: tk.Canvas, game: Game) -> None:
    """Draw a bar just under the board: full width when every safe cell is open."""
    done = len(game.opened - game.mines) / (game.rows * game.columns - game.mine_count)
    right, top = done * game.columns * CELL_SIZE, game.rows * CELL_SIZE + 6
    canvas.create_rectangle(0, top, right, top + 6, fill=COLOURS[1], width=0)


def message(game: Game) -> str:
    """Return a few words for the player."""
    if game.status == "won":
        return "You won!"
    if game.status == "lost":
        return "Boom!"
    return "Right-click: flag"


def draw_banner(canvas: tk.Canvas, game: Game, text: str) -> None:
    """Write `text` on a bright band under the board, with its first line big."""
    width, top = game.columns * CELL_SIZE, game.rows * CELL_SIZE + 15
    colour = WIN_COLOUR if game.status == "won" else DANGER_COLOUR
    canvas.create_rectangle(0, top, width, top + 39, fill=colour, width=0)
    headline, _, advice = text.partition("\n")
    x, y = width / 2, top + 20
    if advice:
        small = ("Helvetica", -12)
        canvas.create_text(x, y + 11, text=advice, fill=BACKGROUND, font=small)
        y -= 7  # to make room for it
    big = ("Helvetica", -20, "bold")
    canvas.create_text(x, y, text=headline, fill=BACKGROUND, font=big)


def draw_message(canvas: tk.Canvas, game: Game, text: str) -> None:
    """Fit the Canvas to the board, with `text` in a strip underneath."""
    width, height = game.columns * CELL_SIZE, game.rows * CELL_SIZE
    canvas.configure(width=width, height=height + STRIP_HEIGHT)
    if game.status != "playing":
        draw_banner(canvas, game, text)
        return
    x, y = width / 2, height + STRIP_HEIGHT * 2 / 3
    font = ("Helvetica", -14)  # a size below 0 is in pixels
    canvas.create_text(x, y, text=text, fill=TEXT_COLOUR, font=font, justify="center")


def draw(canvas: tk.Canvas, game: Game) -> None:
    """Wipe the Canvas and draw the whole game."""
    canvas.delete("all")
    draw_board(canvas, game)
    draw_bevels(canvas, game)
    draw_progress(canvas, game)
    for cell in game.opened - game.mines:
        draw_number(canvas, cell, mines_around(game, cell))
    for cell in game.flags:
        draw_flag(canvas, cell)
    if game.status != "playing":
        draw_ending(canvas, game)
    draw_message(canvas, game, message(game))


def cell_at(game: Game, x: int, y: int) -> Cell | None:
    """Return the cell under pixel x, y, or None if that is off the board."""
    row, column = y // CELL_SIZE, x // CELL_SIZE
    if 0 <= row < game.rows and 0 <= column < game.columns:
        return (row, column)
    return None


def on_click(canvas: tk.Canvas, game: Game, x: int, y: int) -> None:
    """Open the cell under pixel x, y, if there is one. Then draw."""
    cell = cell_at(game, x, y)
    if cell is not None:
        open_cell(game, cell)
    draw(canvas, game)


def on_right_click(canvas: tk.Canvas, game: Game, x: int, y: int) -> None:
    """Flag or unflag the cell under pixel x, y, if there is one. Then draw."""
    cell = cell_at(game, x, y)
    if cell is not None:
        toggle_flag(game, cell)
    draw(canvas, game)


def open_window() -> tk.Canvas:
    """Open the window, and return the Canvas in it."""
    window = tk.Tk()
    window.title("Minesweeper")
    window.configure(bg=BACKGROUND, padx=MARGIN, pady=MARGIN)
    canvas = tk.Canvas(window, bg=BACKGROUND, highlightthickness=0)
    canvas.pack(expand=True)
    return canvas


def main() -> None:
    game = new_game(ROWS, COLUMNS, MINE_COUNT, Random())
    canvas = open_window()
    canvas.bind("<Button-1>", lambda event: on_click(canvas, game, event.x, event.y))
    for click in ("<<ContextMenu>>", "<Control-Button-1>"):  # the second is for Macs
        canvas.bind(click, lambda event: on_right_click(canvas, game, event.x, event.y))
    draw(canvas, game)
    canvas.mainloop()


if __name__ == "__main__":
    main()
