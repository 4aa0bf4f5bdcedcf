"""The checks of Minesweeper's challenges. See coach/playtest/probe.py."""

from collections import Counter
from collections.abc import Iterable
from random import Random


def board(probe, rows, columns, *mines):
    """Return the game on show, with this board and every cell closed."""
    probe.player.ignore("contest")
    probe.player.find_game()
    game = probe.player.game
    game.rows, game.columns, game.mine_count = rows, columns, len(mines)
    game.mines, game.opened, game.flags = set(mines), set(), set()
    game.status = "playing"
    return game


def cells_of(game):
    return {(row, column) for row in range(game.rows) for column in range(game.columns)}


def challenge_1_1_your_initial(probe):
    probe.player.find_game()
    cells = cells_of(probe.player.game)
    at_first = {cell: probe.colour(cell) for cell in cells}
    probe.run("draw(canvas, game)")
    painted = [cell for cell in cells if probe.colour(cell) != at_first[cell]]
    probe.require(len(painted) >= 3, "When the window opens, no initial is on show.")


def challenge_1_2_patterned_cells(probe):
    game = board(probe, 3, 3)
    closed = probe.drawn_by("draw_board(canvas, game)")
    game.opened = cells_of(game)
    opened = probe.drawn_by("draw_board(canvas, game)")
    probe.require(
        len(closed) >= len(opened) + 9,
        "`draw_board` draws no more on a closed cell than on an open one.",
    )


def challenge_2_1_all_mines_but_one(probe):
    probe.player.find_game()
    game = probe.player.game
    safe = game.rows * game.columns - game.mine_count
    probe.require(safe == 1, f"{safe} cells have no mine.")


def is_slanting(item):
    xs, ys = set(item.coords[::2]), set(item.coords[1::2])
    return item.kind in ("line", "polygon") and len(xs) > 1 and len(ys) > 1


def challenge_2_2_a_better_mine(probe):
    shapes = probe.drawn_by("draw_mine(canvas, (0, 0))")
    probe.require(any(map(is_slanting, shapes)), "Your mine has no diagonal spike.")
    probe.require(len(probe.colours(shapes)) >= 2, "A glint needs a colour of its own.")
    places = [place for shape in shapes for place in shape.coords]
    is_inside = min(places) >= -1 and max(places) <= probe.code.CELL_SIZE + 1
    probe.require(is_inside, "Part of your mine is outside its cell.")


def challenge_3_2_knight_jumps(probe):
    game = board(probe, 5, 7)
    for row, column in [(0, 0), (2, 3), (4, 5)]:
        call = f"knight_neighbours(game, ({row}, {column}))"
        jumps = [c for c in cells_of(game) if abs((c[0] - row) * (c[1] - column)) == 2]
        got = probe.run(call)
        probe.require(
            isinstance(got, Iterable)
            and Counter(map(str, got)) == Counter(map(str, jumps)),
            f"On 5 rows and 7 columns, `{call}` should give {sorted(jumps)}.",
        )


def printed_by_flood(probe, rows, columns):
    board(probe, rows, columns, (0, columns - 1))
    probe.printed.clear()
    probe.run(f"flood_fill(game, ({rows // 2}, 1))")
    return probe.printed.copy()


def challenge_4_1_in_and_out(probe):
    printed = " ".join(printed_by_flood(probe, 1, 5)).lower()
    for word in ["in", "out"]:
        probe.require(word in printed, f'`flood_fill` does not print "{word}".')


def challenge_4_2_floods_backwards(probe):
    order = []

    class Watched(set):
        def add(self, cell):
            order.append(cell)
            super().add(cell)

    board(probe, 5, 9, (0, 8)).opened = Watched()
    last = list(probe.run("neighbours(game, (2, 2))"))[-1]
    probe.run("flood_fill(game, (2, 2))")
    probe.require(
        list(dict.fromkeys(order))[1:2] == [last],
        "The flood does not go to the last of the neighbours first.",
    )


def challenge_5_1_the_longest_queue(probe):
    small = probe.numbers(printed_by_flood(probe, 3, 5))
    big = probe.numbers(printed_by_flood(probe, 9, 11))
    probe.require(small and big, "`flood_fill` prints no number.")
    probe.require(
        1 < small[-1] < big[-1] < 9 * 11 - 1,
        "The last number that it prints is not the longest that the queue has been.",
    )


def challenge_5_2_steps_between(probe):
    board(probe, 4, 5, (0, 1), (1, 1), (2, 1))
    for goal, steps in [((1, 0), 1), ((0, 2), 6), ((3, 4), 6)]:
        call = f"steps_between(game, (0, 0), {goal})"
        got = probe.run(call)
        probe.require(
            got == steps,
            f"With mines at (0, 1), (1, 1) and (2, 1), `{call}` should give {steps}. "
            f"Yours gives {got}.",
        )


def challenge_6_1_your_own_flag(probe):
    count = len(probe.drawn_by("draw_flag(canvas, (0, 0))"))
    probe.require(count >= 3, f"`draw_flag` draws {count} of the 3 shapes it needs.")


def shapes_in_the_corner(probe):
    """Draw the game. Return how many shapes in cell (0, 0) no square has covered."""
    size, count = probe.code.CELL_SIZE, 0
    for shape in probe.drawn_by("draw(canvas, game)"):
        if min(shape.coords) >= -1 and max(shape.coords) <= size + 1:
            left, top, *_ = shape.coords
            covers = shape.kind == "rectangle" and max(left, top) < size / 8
            count = 0 if covers else count + 1
    return count


def challenge_6_2_flags_for_a_winner(probe):
    game = board(probe, 3, 3, (0, 0), (2, 2))
    game.opened, game.status = cells_of(game) - game.mines, "won"
    flags = probe.calls_to("draw_flag", "draw(canvas, game)")
    probe.require(len(flags) >= 2, "After a win, a mine has no flag.")
    left_bare = shapes_in_the_corner(probe)
    game.flags = set(game.mines)
    probe.require(
        left_bare <= shapes_in_the_corner(probe),
        "After a win, a mine still shows under its flag.",
    )


def challenge_7_1_a_fourth_level(probe):
    board(probe, 3, 3, (0, 0))
    probe.player.press("4")
    game = probe.player.game
    probe.require(
        (game.rows, game.columns, game.mine_count) == (16, 30, 99),
        "The 4 key does not give 16 rows, 30 columns and 99 mines.",
    )


def numbers_after_a_win(probe, seconds):
    player = probe.player
    player.press("Return")
    board(probe, 1, 3, (0, 1))
    player.wait()
    probe.click((0, 0))
    player.wait()
    player.clock.skip(seconds)
    player.wait()
    probe.click((0, 2))
    player.wait()
    return set(probe.numbers(probe.words()))


def challenge_7_2_the_best_time(probe):
    numbers_after_a_win(probe, 45)
    numbers_after_a_win(probe, 27)
    probe.require(
        numbers_after_a_win(probe, 52) & {27, 28},
        "After wins in 45, 27 and 52 seconds, the scoreboard does not show 27.",
    )


def guesses(probe, rows, columns, mines, opened):
    """Return the bot's guesses on a board, as it is and then mirrored each way."""
    found = []
    for seed in range(8):  # so that no guess is right by luck

        def mirror(cell, seed=seed):
            row, column = cell
            if seed % 2:
                column = columns - 1 - column
            return (rows - 1 - row if seed % 4 > 1 else row), column

        game = board(probe, rows, columns, *map(mirror, mines))
        game.opened, game.dice = set(map(mirror, opened)), Random(seed)
        found.append(mirror(probe.run("guess(game)")))
    return found


def challenge_8_1_takes_the_least_risk(probe):
    mines = [(1, 0), (0, 3), (0, 4), (2, 3), (2, 4)]
    found = guesses(probe, 3, 5, mines, opened=[(1, 1), (1, 4)])
    probe.require(
        all(column < 3 for _, column in found),
        "Given a risk of 1 in 8 and a risk of 4 in 5, `guess` can take the 4 in 5.",
    )


def challenge_8_2_compares_two_clues(probe):
    found = guesses(probe, 2, 12, [(0, 0), (0, 7)], opened=[(1, 0), (1, 1)])
    probe.require(
        set(found) <= {(0, 2), (1, 2)},
        "With two 1s side by side in a corner, `guess` misses the cells that are safe.",
    )
