"""The names and parameters that the editor offers. These need no window."""

import pytest

from coach.window.editor.names import Call, Surroundings
from learner import stage

SNAKE = stage("snake", 3)
HINTED = "def mine(canvas: tk.Canvas, game: Game, colour) -> None:\n    "


def after(typed, start=HINTED):
    return Surroundings(f"{SNAKE}\n{start}{typed}", "\n")


@pytest.mark.parametrize(
    "typed, names",
    [
        ("game.", ["rows", "columns", "snake", "heading", "turns"]),
        ("game.turns.ap", ["append"]),
        ("canvas.create_r", ["create_rectangle"]),
        ("other = new_game(1, 2)\n    other.he", ["heading"]),
        ("cells = []\n    cells.po", ["pop"]),
        ("random.randi", ["randint"]),
        ("draw_e", ["draw_eye", "draw_eyes"]),
        ("cell_s", ["CELL_SIZE"]),
        ("colo", ["colour"]),
        ("draw_eye", []),
        ("if", []),
        ("x = 1.", []),
        ("# draw_e", []),
        ("x = 'game.", []),
        ('"""Use\n    game.', []),
        ("a = b\n    b = a\n    a.", []),
        ("nobody.", []),
    ],
)
def test_the_names_that_fit(typed, names):
    assert after(typed).completions() == names


def test_a_parameter_with_no_hint_is_taken_for_others_of_its_name():
    assert after("game.h", "def mine(game):\n    ").completions() == ["heading"]


def test_what_the_file_uses_already_comes_first():
    assert after("canvas.create_").completions()[0] == "create_oval"


@pytest.mark.parametrize(
    "typed, call",
    [
        ("steer(", Call("steer", ["game", "heading"], "game")),
        ("steer(f(1, ','), (0, ", Call("steer", ["game", "heading"], "heading")),
        ("steer(game,\n  opposite(", Call("opposite", ["heading"], "heading")),
        ("steer(heading=", Call("steer", ["game", "heading"], "heading")),
        ("steer(1, 2, ", Call("steer", ["game", "heading"], "")),
        ("random.randint(1, ", Call("randint", ["a", "b"], "b")),
        ("main(", Call("main", [], "")),
        ("steer(game, UP)", None),
        ("\ndef steer(", None),
        ("x = (", None),
    ],
)
def test_a_call_shows_its_parameters(typed, call):
    assert after(typed).call() == call


def test_the_canvas_says_more_than_args():
    assert after("canvas.create_oval(1, 2, ").call().current == "x2"
    assert after("canvas.create_oval(1, 2, 3, 4, fill=").call().current == "fill="


def test_no_place_in_a_file_is_an_error():
    for place in range(0, len(SNAKE), 3):
        surroundings = Surroundings(SNAKE[:place], SNAKE[place:])
        surroundings.completions(is_asked=True)
        surroundings.call()
