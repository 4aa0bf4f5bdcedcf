"""The modes in a real window."""

from random import Random

import pytest

import scores
from bots.tetris_player import next_moves
from positions.minesweeper import show
from rules import snake as rules
from views.snake import art

BEGINNER = "minesweeper-9x9-10"


def step(game, times=1):
    for _ in range(times):
        game.view.step()
        game.window.refresh()


def has_skin(game, row, column):
    canvas = game.window.canvas
    x, y = game.view.scene.body.pen.at(100 * column, 100 * row)
    lines = [i for i in canvas.find_overlapping(x, y, x, y) if canvas.type(i) == "line"]
    return art.SKIN in [canvas.itemcget(line, "fill") for line in lines]


def click_footer(game, words):
    game.update()
    footer = game.window.screens.footer.canvas
    left, top, right, _ = footer.bbox(game.text_items(footer)[words])
    game.click((left + right) // 2, top, widget=footer)


def test_a_wrapping_snake_is_drawn_to_each_edge_and_on_no_other_cell(drive, clock):
    game = drive("snake", "--mode", "wrap", "--size", "4x5", "--seed", 1)
    dice, crossings = Random(1), 0
    game.press("Return")
    for _ in range(120):
        board = game.view.game
        game.press(dice.choice(["Up", "Down", "Left", "Right"]))
        step(game)
        game.view.scene.body.draw(behind=0)
        assert not any(has_skin(game, *cell) for cell in rules.free_cells(board))
        for one, other in zip(board.snake, board.snake[1:]):
            down, across = other[0] - one[0], other[1] - one[1]
            if abs(down + across) > 1:
                crossings += 1
                down, across = (0.4 * n / abs(down + across) for n in (down, across))
                assert has_skin(game, one[0] - down, one[1] - across)
                assert has_skin(game, other[0] + down, other[1] + across)
        if game.state == "over":
            game.press("r")
    assert crossings > 20


def test_a_rock_is_drawn_and_named_and_the_mode_has_its_own_top_ten(drive, clock):
    game = drive("snake", "--mode", "rocks")
    game.press("Return", "Right")
    canvas, rocks = game.window.canvas, list(map(str, game.view.scene.rocks))
    images = [item for item in canvas.find_all() if canvas.type(item) == "image"]
    assert sum(canvas.itemcget(item, "image") in rocks for item in images) == 12
    game.view.game.score = 30
    game.view.match.rocks.add(rules.next_cell(game.view.game.snake[0], rules.RIGHT))
    step(game)
    assert "hit a rock" in game.text()
    assert scores.best("snake-15x20-steady-7-rocks") == 30


def test_two_players_steer_apart_and_wins_add_up_with_no_record(
    drive_real, clock, home
):
    game = drive_real("snake", "--players", 2)
    for _ in range(2):
        game.press("Return", "w", "Up")
        assert [each.turns for each in game.view.match.games] == [[rules.UP]] * 2
        game.view.game.score = 50
        step(game, 5)
        assert "Green wins!" in game.text() and "Orange hit the wall" in game.text()
    assert game.view.scene.best.words == "0 \N{EN DASH} 2"
    game.press("Escape")
    assert "Player 1 won 2 rounds, and player 2 won 0." in game.text()
    game.close()
    assert not list(home.iterdir())


def test_against_the_bot_both_sets_of_keys_are_the_players(drive, clock):
    game = drive("snake", "--players", "bot", "--seed", 1)
    game.press("Return", "s")
    assert [each.turns for each in game.view.match.games] == [[rules.DOWN], []]
    step(game, 5)
    assert "The bot wins" in game.text()


@pytest.mark.parametrize(
    "flags", [["--mode", "rocks"], ["--mode", "wrap"], ["--players", 2]]
)
def test_the_computer_plays_each_mode_of_snake(drive, clock, home, flags):
    game = drive("snake", "--watch", "--size", "8x8", *flags)
    while game.state == "playing" and not any(g.score for g in game.view.match.games):
        step(game)
    assert any(each.score for each in game.view.match.games)
    game.close()
    assert not list(home.iterdir())


def test_a_sprint_waits_leaves_out_a_pause_and_keeps_only_a_finish(drive, clock):
    game = drive("tetris", "--mode", "sprint")
    game.press("Return", "space", "r")
    assert scores.top_ten("tetris-modern-sprint") == []
    clock[0] = 100.0
    game.press("a", "p")
    clock[0] = 200.0
    game.press("p")
    played, play = game.view.game, game.view.play
    played.lines = 39
    clock[0] = 250.25
    game.window.tick()
    assert {"0:50.2", "LINES TO GO"} <= set(game.text().split("\n"))
    while played.status == "playing":
        for move in next_moves(played):
            play.make(move)
    clock[0] = 251.0
    play.fade(1)
    game.window.tick()
    assert f"in 0:50.25, at {played.pieces / 50.25:.2f} pieces a second" in game.text()
    assert scores.best("tetris-modern-sprint", lowest_wins=True) == 5025


def test_a_timed_game_takes_no_move_after_two_minutes(drive, clock):
    game = drive("tetris", "--mode", "timed")
    game.press("Return", "space")
    score = game.view.game.score
    clock[0] = 61.0
    game.window.tick()
    assert game.view.scene.progress.words == "0:59"
    clock[0] = 120.0
    game.press("space")
    assert "Time's up!" in game.text()
    assert scores.best("tetris-modern-timed") == score == game.view.game.score


def test_five_previews_show_the_queue(drive):
    game = drive("tetris")
    game.press("Return", "space")
    played = game.view.game
    shown = [preview.shown[0] for preview in game.view.scene.previews]
    assert shown == [played.shapes[index].mask for index in played.queue[:5]]


def open_all(game, cells):
    for cell in sorted(cells):
        if game.state == "playing" and cell not in game.view.game.opened:
            game.view.play.cursor = cell
            game.press("space")


def win(game):
    open_all(game, set(game.view.scene.viewport.cells()) - game.view.game.mines)
    assert "You win!" in game.text()


@pytest.fixture
def begun(drive, clock):
    """A beginner's board that counts, after its first click."""
    game = drive("minesweeper", "--level", "beginner")
    game.press("Return")
    game.view.game.dice.seed(1)
    game.press("space")
    assert game.state == "playing"
    return game


def test_undo_takes_back_a_loss_and_the_win_after_it_is_no_record(begun, clock):
    before = show(begun.view.game)
    clock[0] = 5.0
    open_all(begun, begun.view.game.mines)
    begun.press("u")
    clock[0] = 7.0
    assert (show(begun.view.game), begun.view.play.seconds()) == (before, 7)
    assert (begun.state, begun.timer_count()) == ("playing", 1)
    assert "No record: you used undo." in begun.text()
    win(begun)
    assert "you used undo" in begun.text() and scores.top_ten(BEGINNER) == []
    assert scores.count_games(BEGINNER) == (0, 1)


def test_the_same_board_opens_as_before_and_is_no_record(begun):
    before = show(begun.view.game)
    for _ in range(2):
        open_all(begun, begun.view.game.mines)
        begun.click_text("Same board")
        assert show(begun.view.game) == before
    win(begun)
    assert "a repeated board" in begun.text() and scores.top_ten(BEGINNER) == []
    assert scores.count_games(BEGINNER) == (0, 1)


def test_the_key_for_the_same_board_ends_no_game_that_is_going_on(begun):
    view = begun.view
    begun.press("s")
    assert begun.view is view
    begun.press("p", "s")
    assert begun.view is not view and begun.view.game.mines == view.game.mines


def test_games_won_and_played_count_one_given_up_but_not_one_never_begun(begun):
    win(begun)
    begun.press("r", "f", "r")
    begun.view.game.dice.seed(1)
    begun.press("space", "p", "m")
    assert "Won 1 of 2 played (50%)" in begun.text()


def test_undo_and_a_hint_are_reached_by_menu_keys_and_by_mouse(begun):
    begun.press("Tab", "Return", "Escape", "Right", "Right", "Right", "Return")
    assert (begun.state, begun.view.game.flags) == ("playing", set())
    click_footer(begun, "Hint")
    assert begun.view.play.hint
    click_footer(begun, "Undo")
    assert not begun.view.game.opened
    click_footer(begun, "Pause")
    assert begun.state == "paused"


def test_the_computer_is_started_sped_up_and_stopped_by_mouse(drive, clock):
    game = drive("tetris")
    game.click_text("Watch bot")
    click_footer(game, "Speed ×2")
    click_footer(game, "Pause")
    game.click_text("Take over")
    assert (game.window.watch.speed, game.window.watch.on) == (4, False)


def test_question_marks_are_off_at_first_and_do_not_stop_a_cell_opening(drive):
    game, looks = drive("minesweeper", board="*.\n.."), []
    for _ in range(2):
        for _ in range(2):
            game.press("f")
            looks.append(game.view.scene.grid.looks.get((1, 1)))
        game.press("space")
        assert game.view.scene.grid.looks[1, 1] == "1"
        game.press("p", "m")
        game.click_text("Settings")
        game.press("Right", "Return", "Return")
    assert looks == ["flag", None, "flag", "doubt"]


def test_a_loss_covers_no_number_and_leaves_the_clock(drive, clock):
    game = drive("minesweeper", board="1*1\n111\n...")
    game.press("Down", "f", "f")
    game.view.play.began, clock[0] = 0, 9.0
    game.press("Up", "Up", "space")
    scene = game.view.scene
    left, top, right, bottom = scene.canvas.bbox(scene.ring)
    assert max(right - left, bottom - top) < 1.2 * scene.size
    assert top > scene.canvas.bbox(scene.time.item)[3] and scene.time.words == "0:09"
    assert list(scene.grid.looks.values()).count("1") == 5
