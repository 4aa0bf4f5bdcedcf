"""How the hidden run plays Tetris. See coach/playtest/player.py."""

import copy
from dataclasses import replace


def play(player, lesson):
    player.ignore("contest", "bot_tick")
    if lesson >= 9:
        player.least_wait = 0
    if lesson <= 2:
        rows, columns = player.student.ROWS, player.student.COLUMNS
        return player.expect_in_view(range(rows), range(columns))
    player.find_game()
    well, panel = player.game.well, 4 if lesson >= 7 else 0
    player.expect_in_view(range(well.rows), range(well.columns + panel))
    if getattr(player.game, "status", "playing") != "playing":  # a title of their own
        player.press("Return")
    piece = player.game.piece
    player.expect_drawn("The piece", piece=replace(piece, row=piece.row + 2))
    start = copy.copy(player.game.piece), dict(player.game.well.blocks)
    player.expect_first_motion(
        lambda: player.game.piece.row, "The piece does not fall."
    )
    floor = dict(well.blocks)
    for cell in (well.rows - 1, 0), (well.rows - 2, 0):
        if floor.pop(cell, None) is None:  # their game may begin with blocks here
            floor[cell] = 0
    player.expect_drawn("The well", well=replace(well, blocks=floor))
    looked = player.looks()
    move(player, "Down", 1, 0)
    player.expect_shown(looked, "A key moves the piece, but that does not show.")
    move(player, "Left", 0, -1)
    move(player, "Right", 0, 1)
    if lesson >= 5:
        turn(player, "Up")
        turn(player, "z")
    if lesson >= 7:
        blocks = dict(player.game.well.blocks)
        player.press("space")
        player.expect(
            lambda: player.game.well.blocks != blocks, "Space does not drop the piece."
        )
    if lesson >= 4:
        go_back(player.game, *start)
        lands(player)
    if lesson >= 6:
        go_back(player.game, *start)
        clears(player)
    if getattr(player.game, "status", "playing") != "playing":  # in a tiny well
        go_back(player.game, *start)
    falls(player, "Once a key has been pressed, the piece does not fall.")
    player.take_picture()
    if lesson >= 7:
        press_for(player, "p", "paused", "P does not pause the game.")
        player.wait()
        press_for(player, "p", "playing", "P does not end the pause.")
        falls(player, "After a pause, the piece does not fall.")
    if lesson >= 4:
        for _ in range(player.game.well.rows):
            land(player)
        player.game.status = "lost"
        player.wait()
    if lesson >= 7 and player.game.status == "lost":
        press_for(player, "Return", "playing", "Enter does not start a new game.")
        falls(player, "In a second game, the piece does not fall.")


def falls(player, otherwise):
    player.expect_motion(lambda: player.game.piece.row, otherwise)


def go_back(game, piece, blocks):
    game.piece, game.well.blocks = copy.copy(piece), dict(blocks)
    game.status = "playing"


def land(player):
    """Let the piece fall until another takes its place."""
    game = player.game
    for _ in range(game.well.rows + 4):
        row = game.piece.row
        player.skip(player.student.fall, "when a piece falls")
        if game.piece.row <= row:
            break


def lands(player):
    before = dict(player.game.well.blocks)
    land(player)
    player.require(
        player.game.well.blocks != before,
        "A piece that lands does not stay in the well.",
        "fall",
    )


def clears(player):
    well = player.game.well
    bottom = [(well.rows - 1, column) for column in range(well.columns)]
    well.blocks.update(dict.fromkeys(bottom, 0))
    land(player)
    player.require(
        not all(cell in player.game.well.blocks for cell in bottom),
        "A full row is not cleared when a piece lands.",
        "fall",
    )


def press_for(player, key, status, otherwise):
    player.press(key)
    player.expect(lambda: player.game.status == status, otherwise)


def would_change(game, piece, action, *arguments):
    """Return True if the rules let `action` change `piece`, as not all shapes do."""
    spare = copy.copy(game)
    spare.piece = copy.copy(piece)
    action(spare, *arguments)
    return spare.piece != piece


def move(player, key, down, across):
    game, was = player.game, copy.copy(player.game.piece)
    if would_change(game, was, player.student.move, down, across):
        player.press(key)
        player.expect(
            lambda: (
                (game.piece.row - was.row) * down > 0
                or (game.piece.column - was.column) * across > 0
            ),
            f"The {key} arrow does not move the piece {key.lower()}.",
        )


def turn(player, key):
    game = player.game
    for index in [game.piece.index, *range(len(game.shapes))]:
        piece = replace(game.piece, index=index)
        if all(would_change(game, piece, player.student.turn, way) for way in (0, 1)):
            game.piece = piece
            player.press(key)
            player.expect(
                lambda start=index: game.piece.index != start,
                f"{key.title()} does not turn the piece.",
            )
            return
