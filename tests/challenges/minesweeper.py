from random import Random

from challenges import above, at_end, below, body, function, solves, swap

INITIAL = [(2, 2), (3, 2), (4, 2), (4, 3)]


def board(play, rows, columns, *mines):
    """Return the game, started again with these mines."""
    play.code.restart(play.canvas, play.game, (rows, columns, len(mines)))
    play.game.mines = set(mines)
    return play.game


@solves(
    1,
    1,
    below(
        "main",
        "draw(canvas, game)",
        f"""
        for cell in {INITIAL}:
            draw_cell(canvas, cell, "gold")
        """,
    ),
)
def initial_until_the_first_click(play):
    assert {play.colour(cell) for cell in INITIAL} == {"gold"}
    play.click((9, 9))
    assert "gold" not in play.fills("rectangle")


@solves(
    1,
    1,
    below("main", "new_game", f"for cell in {INITIAL}:\n    open_cell(game, cell)"),
    released=True,
)
def initial_of_open_cells(play):
    assert play.game.opened >= set(INITIAL) or play.game.status == "lost"


@solves(
    1,
    2,
    below(
        "draw_board",
        "draw_cell",
        """
        if colour == CLOSED_COLOUR:
            x, y = column * CELL_SIZE, row * CELL_SIZE
            canvas.create_line(x + 4, y + 12, x + 12, y + 4, fill="grey")
        """,
    ),
)
def patterned_cells(play):
    board(play, 2, 3, (0, 0))
    play.click((0, 1))
    assert play.fills("line").count("grey") == 5


@solves(2, 1, swap("MINE_COUNT", "50", "ROWS * COLUMNS - 1"), alone=True)
def all_mines_but_one(play):
    play.click((3, 3))
    assert (len(play.game.mines), play.game.status) == (299, "won")


@solves(
    2,
    2,
    at_end(
        "draw_mine",
        """
        canvas.create_line(x - ball, y - ball, x + ball, y + ball, fill="white")
        canvas.create_line(x - ball, y + ball, x + ball, y - ball, fill="white")
        canvas.create_oval(x - 4, y - 4, x, y, fill="sky blue")
        """,
    ),
)
def glinting_mine(play):
    board(play, 2, 3, (0, 0))
    play.click((0, 0))
    assert "sky blue" in play.fills("oval")


@solves(3, 1, swap("MINE_COUNT", "50", "200"), alone=True)
def two_hundred_mines(play):
    play.click((3, 3))
    assert len(play.game.mines) == 200


@solves(
    3,
    2,
    function(
        """
        def knight_neighbours(game, cell):
            cells = []
            for row in range(game.rows):
                for column in range(game.columns):
                    if abs((row - cell[0]) * (column - cell[1])) == 2:
                        cells.append((row, column))
            return cells
        """
    ),
    above("main", "mainloop", "print(knight_neighbours(game, (0, 0)))"),
)
def knight_jumps(play):
    assert "[(1, 2), (2, 1)]" in play.printed()


@solves(
    4,
    1,
    above("flood_fill", "game.opened.add(start)", 'print("in", start)'),
    at_end("flood_fill", 'print("out", start)'),
    alone=True,
)
def in_and_out(play):
    board(play, 1, 4, (0, 3))
    play.click((0, 0))
    assert play.printed() == ["in (0, 0)", "out (0, 0)"]


@solves(
    4,
    2,
    swap("flood_fill", "neighbours(game, start)", "reversed(neighbours(game, start))"),
    reworked=(swap("flood_fill", "in around:", "in reversed(around):"),),
)
def floods_backwards(play):
    order = []

    class Opened(set):
        def add(self, cell):
            order.append(cell)
            super().add(cell)

    board(play, 1, 5, (0, 4)).opened = Opened()
    play.click((0, 1))
    assert order[:3] == [(0, 1), (0, 2), (0, 0)]


@solves(
    5,
    1,
    below("flood_fill", "deque([start])", "longest = 0"),
    above("flood_fill", "popleft", "longest = max(longest, len(waiting))"),
    at_end("flood_fill", "print(longest)"),
    alone=True,
)
def longest_queue(play):
    board(play, 3, 5, (0, 4))
    play.click((1, 1))
    assert play.printed() == ["8"]


@solves(
    5,
    2,
    function(
        """
        def steps_between(game, start, goal):
            seen = {start}
            waiting = deque([(start, 0)])
            while waiting:
                cell, steps = waiting.popleft()
                if cell == goal:
                    return steps
                for other in neighbours(game, cell):
                    if other not in seen and other not in game.mines:
                        seen.add(other)
                        waiting.append((other, steps + 1))
        """
    ),
)
def steps_round_the_mines(play):
    game = board(play, 3, 3, (0, 1), (1, 1))
    assert play.code.steps_between(game, (0, 0), (0, 2)) == 4


TRICOLOUR = body(
    "draw_flag",
    """
    x, y = middle(cell)
    for left, colour in [(x - 9, "green"), (x - 3, "white"), (x + 3, "orange")]:
        canvas.create_rectangle(left, y - 6, left + 6, y + 6, fill=colour)
    """,
)


@solves(6, 1, TRICOLOUR)
@solves(6, 1, TRICOLOUR, released=True)
def flag_of_ireland(play):
    play.code.on_right_click(play.canvas, board(play, 2, 3, (0, 0)), 5, 5)
    assert {"green", "white", "orange"} <= set(play.fills("rectangle"))


WINNERS_FLAG = '(draw_flag if game.status == "won" else draw_mine)(canvas, cell)'


@solves(6, 2, swap("draw_ending", "draw_mine(canvas, cell)", WINNERS_FLAG))
def flags_for_a_winner(play):
    game = board(play, 3, 3, (0, 0))
    play.click((2, 2))
    assert game.status == "won" and not play.fills("oval")


@solves(7, 1, swap("LEVELS", "100)}", '100), "4": (16, 30, 99)}'))
def fourth_level(play):
    play.press("4")
    play.click((15, 29))
    assert len(play.game.mines) == 99


@solves(
    7,
    2,
    at_end("Clock", "best: int = 9999"),
    at_end(
        "update_clock",
        """
        if game.status == "won":
            clock.best = min(clock.best, clock.seconds)
        """,
    ),
    at_end(
        "draw_scoreboard",
        """
        if game.status == "won":
            draw_label(panel, PANEL_WIDTH * 4 / 5, 2 * y, f"Best {clock.best}")
        """,
    ),
)
def best_time(play):
    game, panel = board(play, 1, 3, (0, 2)), play.names["panel"]
    play.click((0, 0))
    play.code.tick(panel, game, play.code.Clock(seconds=7))
    assert "Best 7" in play.words(panel)


@solves(
    8,
    1,
    body(
        "guess",
        """
        risks = {}
        for number in game.opened:
            clue = read_clue(game, number, game.flags)
            for cell in clue.unknown:
                risks[cell] = max(risks.get(cell, 0), clue.needed / len(clue.unknown))
        cells = {(r, c) for r in range(game.rows) for c in range(game.columns)}
        closed = sorted(cells - game.opened - game.flags) or [(0, 0)]
        elsewhere = mines_left(game) / len(closed)
        return min(closed, key=lambda cell: risks.get(cell, elsewhere))
        """,
    ),
)
def takes_the_least_risk(play):
    game = play.code.new_game(1, 9, 1, Random())
    game.mines, game.opened = {(0, 0)}, {(0, 1)}
    assert play.code.guess(game) not in [(0, 0), (0, 2)]


@solves(
    8,
    2,
    below(
        "guess",
        '"""',
        """
        clues = [read_clue(game, number, game.flags) for number in sorted(game.opened)]
        clues = [clue for clue in clues if clue.unknown]
        for small in clues:
            for big in clues:
                if small.unknown < big.unknown and small.needed == big.needed:
                    return min(big.unknown - small.unknown)
        """,
    ),
)
def compares_two_clues(play):
    game = board(play, 2, 4, (0, 0), (0, 3))
    game.opened = {(1, 0), (1, 1)}
    assert play.code.guess(game) == (0, 2)
