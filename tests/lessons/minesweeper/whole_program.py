"""How the hidden run plays Minesweeper. See coach/playtest/player.py."""


def play(player, lesson):
    player.ignore("contest")
    player.find_game()
    game = player.game
    player.expect_in_view(range(game.rows), range(game.columns))
    open_cell(player, (game.rows // 4, game.columns * 2 // 3))
    if cell := closed_cell(game, mine=False):
        open_cell(player, cell)
    if lesson in (4, 5):
        player.expect_binding("b", "B does not try the big board.")
    if lesson >= 6 and is_on(game) and (cell := closed_cell(game, mine=True)):
        looked = player.looks()
        click(player, cell, right=True)
        player.expect(
            lambda: cell in game.flags, "A right-click does not flag its cell."
        )
        player.expect_shown(looked, "A right-click sets a flag, but it does not show.")
    if lesson >= 7:
        clock_runs(player, "The clock does not count.")
    player.take_picture()
    if lesson >= 6 and (cell := closed_cell(game, mine=True)):
        click(player, cell)
        player.wait()
    if lesson == 6:
        win(player)
    if lesson >= 7:
        restart(player)
    if lesson >= 8:
        player.press("Return")
        player.press("space")
        player.expect(lambda: player.game.opened, "Space does not make the bot move.")


def is_on(game):
    return getattr(game, "status", "playing") == "playing"


def closed_cell(game, mine):
    """Return a cell that would be another if its row and column were swapped."""
    taken = {*game.opened, *getattr(game, "flags", ())}
    for row in range(game.rows):
        for column in range(row + 1, game.columns):
            cell = row, column
            if cell not in taken and (cell in getattr(game, "mines", ())) == mine:
                return cell
    return None


def click(player, cell, right=False):
    size = player.student.CELL_SIZE
    player.click((cell[1] + 0.5) * size, (cell[0] + 0.5) * size, right)


def open_cell(player, cell):
    if is_on(player.game):
        looked = player.looks()
        click(player, cell)
        player.expect(
            lambda: cell in player.game.opened,
            "A click does not open the cell under it.",
        )
        player.expect_shown(looked, "A click opens a cell, but that does not show.")


def clock_runs(player, otherwise):
    if is_on(player.game):
        player.wait()
        player.clock.skip(3)
        player.expect_motion(player.looks, otherwise)


def win(player):
    """Open every safe cell, the last of them with a click."""
    game = player.game
    cells = {(r, c) for r in range(game.rows) for c in range(game.columns)}
    game.opened, game.flags, game.status = cells - set(game.mines), set(), "playing"
    click(player, game.opened.pop())
    player.wait()


def restart(player):
    if player.game.opened:
        player.press("Return")
        player.expect(
            lambda: not player.game.opened, "Enter does not start a new game."
        )
    for key, (rows, columns, _) in list(player.student.LEVELS.items())[:1]:
        player.press(key)
        player.expect(
            lambda size=(rows, columns): (
                (player.game.rows, player.game.columns) == size
            ),
            f"The {key} key does not pick its level.",
        )
    player.wait()
    open_cell(player, (player.game.rows // 4, player.game.columns // 2))
    clock_runs(player, "In a second game, the clock does not count.")
    win(player)
    for panel in player.canvases[1:]:
        if box := panel.bbox("face"):
            player.click((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, canvas=panel)
            player.expect(
                lambda: not player.game.opened, "A click on the face does not restart."
            )
