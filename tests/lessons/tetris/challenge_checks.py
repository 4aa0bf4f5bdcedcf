"""The checks of Tetris's challenges. See coach/playtest/probe.py."""

import ast
from collections import Counter

GIVEN_COLOURS = set("#ff8fc7 #ffd866 #5ad7e0 #6fe0a0 #ff9f5a #b99cff #6ea8ff".split())
SQUARE = 0b1100_1100_0000_0000
UPRIGHT_BAR, FLAT_BAR = 0b1000_1000_1000_1000, 0b1111_0000_0000_0000


def first_blocks(probe):
    """Return the blocks that `main` has put in the well, without the walls."""
    blocks = probe.variable("well").blocks
    return {cell: kind for cell, kind in blocks.items() if kind != probe.code.WALL}


def holding(probe, mask, row, column):
    """Return the game, with an empty well of 20 by 10 and a piece of this shape."""
    probe.player.ignore("contest", "bot_tick")
    probe.player.find_game()
    game = probe.player.game
    game.well, game.status = probe.run("new_well(20, 10)"), "playing"
    groups = [[SQUARE], [UPRIGHT_BAR, FLAT_BAR]]
    game.shapes, game.upcoming = probe.run("make_table(groups)", groups=groups), 0
    index = [shape.mask for shape in game.shapes].index(mask)
    game.piece = probe.code.Piece(index, row, column)
    return game


def challenge_1_1_your_initial(probe):
    blocks = first_blocks(probe)
    probe.require(len(blocks) >= 4, "The well has too few blocks to spell a letter.")
    probe.require(len(set(blocks.values())) >= 3, "Use three kinds of block or more.")


def challenge_1_2_your_own_look(probe):
    shapes = probe.drawn_by('draw_cell(canvas, (1, 1), "gold")')
    widths = [shape.options.get("width", 0) for shape in shapes]
    probe.require(max(widths) > 1, "`draw_cell` gives its square no wide outline.")
    is_new = set(probe.code.COLOURS) - GIVEN_COLOURS
    probe.require(is_new, "`COLOURS` has no new colour in it.")
    for kind in range(len(probe.code.COLOURS)):  # one that Tk does not know is an error
        probe.run(f"draw_cell(canvas, (1, 1), COLOURS[{kind}])")


def challenge_2_1_prints_each_mask(probe):
    printed = " ".join(probe.printed)
    probe.require(
        bin(SQUARE) in printed and printed.count("0b") >= 7,
        "Your program does not print each mask in binary.",
    )


def challenge_2_2_an_alien(probe):
    names = [x.id for x in probe.parts_of("main") if isinstance(x, ast.Name)]
    probe.require("mask_cells" in names, "`main` does not call `mask_cells`.")
    top = probe.code.ROWS - 4
    corner = [(r, c) for r, c in first_blocks(probe) if r >= top and c < 4]
    probe.require(len(corner) >= 4, "No alien is in the bottom left of the well.")


def challenge_3_1_back_to_the_top(probe):
    game = holding(probe, SQUARE, 9, 5)
    probe.player.press("t")
    probe.require(game.piece.row <= 0, "The T key does not send the piece to the top.")


def challenge_3_2_letters_move(probe):
    for key, place in [("a", (5, 4)), ("s", (6, 5)), ("d", (5, 6))]:
        game = holding(probe, SQUARE, 5, 5)
        probe.player.press(key)
        probe.require(
            (game.piece.row, game.piece.column) == place,
            f"The {key.upper()} key does not move the piece the way that it should.",
        )


def challenge_4_1_blocks_in_mid_air(probe):
    blocks = probe.variable("well").blocks
    floating = [
        (row, column)
        for row, column in first_blocks(probe)
        if (row + 1, column) not in blocks and (row + 2, column) not in blocks
    ]
    probe.require(floating, "When the game begins, no block is in mid-air.")


def challenge_5_1_prints_the_rings(probe):
    probe.player.find_game()
    lines = [probe.numbers([line]) for line in probe.printed]
    for index, shape in enumerate(probe.player.game.shapes):
        pair = Counter([index, shape.next_index])
        probe.require(
            any(pair <= Counter(numbers) for numbers in lines),
            f"No printed line has the index {index} and its `next_index`.",
        )


def challenge_5_2_a_wall_kick(probe):
    game = holding(probe, UPRIGHT_BAR, 5, 7)
    probe.run("turn(game, True)")
    probe.require(
        game.shapes[game.piece.index].mask == FLAT_BAR and game.piece.column == 6,
        "A bar that needs one more column does not turn by moving to the left.",
    )


def challenge_6_1_clears_from_the_bottom(probe):
    game = holding(probe, SQUARE, 0, 0)
    game.well.blocks |= {(row, n): 1 for row in (16, 18, 19) for n in range(10)}
    calls = probe.calls_to("remove_row", "clear_lines(game.well)")
    removed = [list(each.values())[1] for each in calls]
    probe.require(removed[:1] == [19], "`clear_lines` does not begin at the bottom.")


def challenge_6_2_rows_of_rubbish(probe):
    well = probe.variable("well")
    filled = Counter(row for row, _ in first_blocks(probe))
    count = sum(filled[well.rows - n] >= well.columns - 1 for n in (1, 2, 3, 4))
    probe.require(count == 4, f"The game begins with {count} of the 4 rows of rubbish.")


def points_for_a_drop(probe, row):
    game = holding(probe, SQUARE, row, 0)
    game.score = 0
    probe.player.press("space")
    return game.score


def challenge_7_1_points_for_a_drop(probe):
    extra = points_for_a_drop(probe, 2) - points_for_a_drop(probe, 12)
    probe.require(extra == 10, f"A drop of 10 more rows earns {extra} more points.")


def challenge_7_2_counts_the_pieces(probe):
    holding(probe, SQUARE, 0, 0).pieces = 137
    probe.run("draw(canvas, game)")
    is_shown = 137 in probe.numbers(probe.words())
    probe.require(is_shown, "The window does not show `game.pieces`.")


def sizes_by_kind(probe):
    """Return, for each piece that is in play, how many cells each of its turns has."""
    probe.player.find_game()
    sizes = {}
    for shape in probe.player.game.shapes:
        sizes.setdefault(shape.kind, []).append(shape.mask.bit_count())
    return list(sizes.values())


def challenge_8_1_new_pieces(probe):
    fives = [sizes for sizes in sizes_by_kind(probe) if set(sizes) == {5}]
    probe.require([5] * 4 in fives, "No piece in shapes.txt has 5 cells and 4 turns.")
    probe.require(len(fives) >= 2, "Only one piece in shapes.txt has five cells.")


def challenge_8_2_a_piece_that_grows(probe):
    grows = any(len(set(sizes)) > 1 for sizes in sizes_by_kind(probe))
    probe.require(grows, "No piece in shapes.txt grows as it turns.")


def score_at(probe, column):
    return probe.run(f"judge(game, Piece(0, 18, {column}))")


def challenge_9_1_a_snug_fit(probe):
    game = holding(probe, SQUARE, 0, 4)
    game.well.blocks |= {(row, n): 1 for row in (18, 19) for n in (2, 5)}
    probe.require(
        score_at(probe, 3) > score_at(probe, 7),
        "`judge` likes a square in a snug slot no more than one that touches nothing.",
    )


def challenge_9_2_judges_the_whole_well(probe):
    game = holding(probe, SQUARE, 0, 4)
    game.well.blocks |= {(19, column): 1 for column in range(2, 9)}
    before = score_at(probe, 0)
    game.well.blocks[19, 9] = 1
    probe.require(
        score_at(probe, 0) > before,
        "`judge` likes a landing that clears a row no more than one that does not.",
    )
