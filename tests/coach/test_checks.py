# ruff: noqa: E501 (a case is easier to read on one line)
"""The lesson checks pass right answers, fail wrong ones, and say what is true.

The answers here are model-written. `pytest tests/mutants` tries thousands more.
"""

from pathlib import Path
from random import Random

import pytest

from answers import advice_on, checks_up_to, first_failure, stage_of
from coach.checks.loading import load
from coach.checks.trial import Trial
from coach.course import GAMES, lessons
from coach.source.definitions import texts
from coach.verdict.results import Failure

pytestmark = pytest.mark.usefixtures("screen")

AFTER = "canvas.after(INTERVAL, tick, canvas, game)"
SCORE = "game.score += FOOD_POINTS"
CORNER = "column * CELL_SIZE, row * CELL_SIZE"
SQUARE = "canvas.create_rectangle(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=colour)"
SHINE = '; canvas.create_oval(x + 8, y + 8, x + 20, y + 20, fill="white")'
STATUS = '    status: str = "playing"\n'
FLOOD = "if other not in game.opened:"
SLIDE = "while move(game, 1, 0):"

# fmt: off
# The lesson and task, some text of its answer, what replaces it, and what is said.
WRONG = [
    ("basics 1 draw_visitors", "    add_fish(canvas, 2", '    return add_fish(canvas, 50, 5, "red")\n    add_fish(canvas, 2', "outside the tank"),
    ("basics 1 draw_family", '"hot pink"', "red", "needs quotes"),
    ("basics 1 draw_family", "5, 6,", "4, 3,", "hiding behind"),
    ("basics 1 draw_pet", "    add_fish", "    row = 5\n    add_fish", "filled in for you"),
    ("basics 1 draw_pet", "row - 1", "row", "same place"),
    ("basics 2 draw_garden", "for column in range(21):", 'for column in [0]:\n        add_weed(canvas, 1, "red")', "No line was repeated"),
    ("basics 3 draw_lamp", "==", "!=", "dimmer"),
    ("basics 3 draw_lamp", "==", ">=", "looks the same"),
    ("basics 3 swim_across", "pet.column + 1", "goal.column", "by just 1"),
    ("basics 4 draw_jellies", "column, colour)", "column, palette)", "whole list"),
    ("basics 4 feed", "append(flake)", "insert(0, flake)", "after them"),
    ("basics 4 chase", "across(pet, first)", "across(first, pet)", "A flake has moved"),
    ("sketch 1 draw_ship", "    paint(canvas, 13", "    return\n    paint(canvas, 13", "yours has 0"),
    ("sketch 1 draw_ship", "    paint(canvas, 13", '    return [paint(canvas, 9, n, "red") for n in range(8)]\n    paint(canvas, 13', "one colour"),
    ("sketch 1 draw_stars", "    paint(canvas, 2, 3", '    return paint(canvas, 56, 84, "red")\n    paint(canvas, 2, 3', "outside the window"),
    ("sketch 2 draw_fleet", "8, 8", "9, 1", "on top of one another"),
    ("sketch 3 draw_boss", "    for cell", '    return paint(canvas, 1, 1, "red")\n    for cell', "paint_both"),
    ("snake 1 draw_cell", CORNER, "column * 30, row * 30", "CELL_SIZE by name"),
    ("snake 1 draw_cell", "x + CELL_SIZE,", "x + 29,", "CELL_SIZE by name"),
    ("snake 1 draw_cell", ", fill=colour", "", "not filled in"),
    ("snake 1 draw_wall", "== rows", "== 3", "tall and thin"),
    ("snake 2 next_cell", "row + down", "(row + down) % ROWS", "cell of the wall"),
    ("snake 2 move_snake", ".pop()", ".remove(game.snake[-1])", "last item"),
    ("snake 2 move_snake", "game.snake.ins", "game.snake = game.snake.ins", "raised"),
    ("snake 2 move_snake", "game.snake.pop", "game.snake = game.snake.pop", "a list"),
    ("snake 2 tick", "after(INTERVAL", "after(150", "Write INTERVAL"),
    ("snake 2 tick", "after(INTERVAL", "after(INTERVAL // 1000", "wait is 0"),
    ("snake 2 tick", "tick, canvas, game", "tick", "its arguments"),
    ("snake 2 tick", "tick, canvas, game", "tick, game, canvas", "its arguments"),
    ("snake 2 tick", "tick, canvas, game", "step, game", "leaves none"),
    ("snake 2 tick", "draw(", "draw_snake(", "Call draw"),
    ("snake 6 tick", AFTER, f'if game.status != "won": {AFTER}', "whatever the status"),
    ("snake 3 take_turn", "pop(0)", "pop(0); game.turns.sort()", "The rest wait"),
    ("snake 3 steer", "MAX_TURNS", "3", "MAX_TURNS by name"),
    ("snake 3 steer", "heading != last", "heading != game.heading", "safe after UP"),
    ("snake 3 steer", "!= last", "not in game.turns + [last]", "by turns"),
    ("snake 3 steer", "turns[-1]", "turns[0]", "game.turns[-1] is LEFT"),
    ("snake 4 free_cells", "range(game.rows)", "range(ROWS)", "not ROWS"),
    ("snake 4 free_cells", "set(game.snake)", "game.snake + [game.food]", "nothing else"),
    ("snake 4 place_food", "free_cells(game)", "free_cells(game)[1:]", "never picked"),
    ("snake 4 draw_food", CORNER, "column * 30, row * 30", "CELL_SIZE by name"),
    ("snake 4 move_snake", "FOOD_POINTS", "10", "FOOD_POINTS by name"),
    ("snake 4 move_snake", "head == game.food", "game.food and head[0] == game.food[0]", "next to"),
    ("snake 5 hits_wall", "game.rows", "ROWS", "not ROWS"),
    ("snake 5 hits_body", "game.snake[:-1]", "game.snake[2:-1]", "still be there"),
    ("snake 5 step", '!= "playing"', 'in ("lost", "won", "paused")', '"title"'),
    ("snake 6 draw_screen", '"You win!"', '"Game over"', "same words"),
    ("snake 6 restart", "game.rows, game.columns", "ROWS, COLUMNS", "of this size"),
    ("snake 6 restart", "= fresh.food,", "= game.food or fresh.food,", "free cell"),
    ("snake 6 on_key", 'elif key == "p":', "else:", "does nothing"),
    ("snake 6 on_key", '!= "paused" and', '== "lost" and', '"title"'),
    ("snake 6 on_key", 'game.status != "paused" and ', "", "must not restart"),
    ("minesweeper 1 draw_cell", CORNER, "column * 28, row * 28", "CELL_SIZE by name"),
    ("minesweeper 1 cell_at", "x // CELL_SIZE", "x // 28", "CELL_SIZE by name"),
    ("minesweeper 1 cell_at", "y // CELL_SIZE", "int(y / CELL_SIZE)", "above"),
    ("minesweeper 1 on_click", "open_cell(game, ", "game.opened.add(", "open_cell"),
    ("minesweeper 2 lay_mines", "not in safe", "!= safe[0]", "in the list `safe`"),
    ("minesweeper 2 open_cell", "safe_area(game, cell)", "[cell]", "safe_area gives"),
    ("minesweeper 3 neighbours", "< game.columns", "< game.rows + 2", "5 rows"),
    ("minesweeper 3 safe_area", "return [first]", "return first", "[first]"),
    ("minesweeper 5 flood_fill", "waiting.append(", "flood_fill(game, ", "call itself"),
    ("minesweeper 5 draw_progress", "game.columns * CELL_SIZE", "224", "CELL_SIZE"),
    ("minesweeper 6 toggle_flag", '!= "playing"', '== "lost"', "won"),
    ("minesweeper 6 toggle_flag", "else:", "elif not game.flags:", "however many"),
    ("minesweeper 6 open_cell", '!= "playing"', '== "lost"', "over"),
    ("minesweeper 7 update_clock", "int(", "round(", "rounded down"),
    ("minesweeper 7 update_clock", "clock.started)", "clock.started) % 60", "time 100"),
    ("minesweeper 7 update_clock", '== "playing"', '!= "lost"', "won"),
    ("minesweeper 7 tick", "panel.after", 'if game.status != "won": panel.after', "won"),
    ("minesweeper 7 restart", "set(), set(), set()", "set(), set(), {}", "dictionary"),
    ("tetris 1 draw_cell", CORNER, "column * 28, row * 28", "CELL_SIZE by name"),
    ("tetris 1 draw_well", "draw_cell", "if kind: draw_cell", "not drawn"),
    ("tetris 3 move", "piece.column + across", "piece.column + across % 2", "across"),
    ("tetris 4 fits", "cell in game.well.blocks", "game.well.blocks.get(cell)", "kind 0"),
    ("tetris 4 lock", "game.piece.index]", "game.upcoming]", "kind"),
    ("tetris 5 make_table", "(mask, kind,", "(mask, first,", "its kind"),
    ("tetris 5 previous_index", "!= index", "is not index", "== or !="),
    ("tetris 5 turn", "piece.row,", "0,", "row"),
    ("tetris 6 is_full", "range(well.columns)", "range(4)", "has a gap"),
    ("tetris 6 is_full", "(row, column) not in well.blocks", "not well.blocks.get((row, column))", "whatever kinds"),
    ("tetris 6 remove_row", "kind == WALL", "kind <= 0", "move down"),
    ("tetris 6 clear_lines", "range(well.rows)", "range(1, well.rows)", "top row"),
    ("tetris 6 clear_lines", "range(well.rows)", "range(well.columns)", "row"),
    ("tetris 7 add_score", "PIECE_POINTS", "5", "by name"),
    ("tetris 7 interval", "2 * game", "2.0 * game", "whole number"),
    ("tetris 7 hard_drop", "move(game, 1, 0)", "move(game, 2, 0)", "all the way"),
    ("tetris 7 hard_drop", SLIDE, "while game.piece.row < 9 and move(game, 1, 0):", "all the way"),
    ("tetris 7 hard_drop", "fall(game)", "lock(game); spawn(game)", "counted"),
    ("tetris 7 on_key", 'game.status == "lost" and ', "", "leave the game paused"),
    ("tetris 7 on_key", 'elif key == "p":', "else:", "other key"),
    ("tetris 8 read_row", 'split(";")', 'rsplit(";", 1)', "first"),
    ("tetris 9 best_placement", "> judge", ">= judge", "tie"),
]

# A name, the lesson, and pairs of old and new text for its whole stage.
RIGHT = [
    ("a gap between cells", "snake 1", "(x, y, x + CELL_SIZE, y + CELL_SIZE, fill=c", "(x + 2, y + 2, x + CELL_SIZE - 2, y + CELL_SIZE - 2, fill=c"),
    ("a constant from a constant", "snake 1", "def draw_cell", "SIDE = CELL_SIZE\ndef draw_cell", CORNER, "column * SIDE, row * SIDE"),
    ("a striped wall", "snake 1", "(row, column), WALL_COLOUR", '(row, column), ["red", "blue"][(row + column) % 2]'),
    ("a floor", "snake 1", "(row, column), WALL_COLOUR)", '(row, column), WALL_COLOUR)\n            else: draw_cell(canvas, (row, column), "navy")'),
    ("tiny cells", "snake 4", "CELL_SIZE = 30", "CELL_SIZE = 6"),
    ("a small field", "snake 7", "ROWS = 15", "ROWS = 4", "COLUMNS = 21", "COLUMNS = 6", "INTERVAL = 150", "INTERVAL = 400"),
    ("other sizes", "snake 7", "CELL_SIZE = 30", "CELL_SIZE = 12", "INTERVAL = 150", "INTERVAL = 30", "MAX_TURNS = 3", "MAX_TURNS = 2", "POINTS = 10", "POINTS = 1"),
    ("faster as it eats", "snake 6", "after(INTERVAL,", "after(max(50, INTERVAL - game.score // 5),"),
    ("faster as it grows", "snake 6", "after(INTERVAL,", "after(INTERVAL - 2 * len(game.snake),"),
    ("faster through a global", "snake 6", AFTER, f"global INTERVAL; INTERVAL -= 1; {AFTER}"),
    ("a speed of its own", "snake 6", "def tick", "speed = INTERVAL\ndef tick", "after(INTERVAL,", "after(speed,"),
    ("a speed in the game", "snake 6", STATUS, f"{STATUS}    speed: int = INTERVAL\n", "after(INTERVAL,", "after(game.speed,"),
    ("a part with no default", "snake 6", "    dice: Random\n", "    dice: Random\n    speed: int\n", "[], dice)", "[], dice, INTERVAL)", "after(INTERVAL,", "after(game.speed,"),
    ("a part that is no field", "snake 6", "    return game\n", "    game.eaten = 0\n    return game\n", SCORE, f"{SCORE}; game.eaten += 1"),
    ("a deque of turns", "snake 6", "from random", "from collections import deque\nfrom random", "turns: list[", "turns: deque[", "[], dice)", "deque(), dice)", ".pop(0)", ".popleft()"),
    ("a second timer that blinks", "snake 6", AFTER, f'{AFTER}; canvas.after(40, canvas.delete, "eyes")'),
    ("a bonus for length", "snake 6", SCORE, f"{SCORE} + len(game.snake)"),
    ("letters steer", "snake 6", 'key == "up"', 'key in ("up", "w")', 'key == "down"', 'key in ("down", "s")'),
    ("space pauses", "snake 6", 'elif key == "p"', 'elif key in ("p", "space")', 'and key == "p"', 'and key in ("p", "space")'),
    ("any key leaves the title", "snake 6", 'and key == "return"', 'and key == "return" or game.status == "title"'),
    ("the length on show", "snake 6", '"You win!", 1.5)\n', '"You win!", 1.5)\n    draw_text(canvas, -1, f"Length {len(game.snake)}", 0.5)\n'),
    ("a hint during play", "snake 6", '"You win!", 1.5)\n', '"You win!", 1.5)\n    else:\n        draw_text(canvas, 0, "P pauses", 0.5)\n'),
    ("a best score", "snake 6", STATUS, f"{STATUS}    best: int = 0\n", SCORE, f"{SCORE}; game.best = max(game.best, game.score)", '"Game over"', '"Best " + str(game.best)'),
    ("an apple", "snake 4", "fill=FOOD_COLOUR)", 'fill=FOOD_COLOUR); canvas.create_oval(x + 15, y - 6, x + 26, y + 4, fill="green")'),
    ("a shine", "minesweeper 7", SQUARE, SQUARE + SHINE),
    ("other sizes", "minesweeper 8", "CELL_SIZE = 28", "CELL_SIZE = 16", "ROWS = 15", "ROWS = 9", "MINE_COUNT = 50", "MINE_COUNT = 9"),
    ("a stack", "minesweeper 5", ".popleft()", ".pop()"),
    ("a list of seen cells", "minesweeper 5", "deque([start])", "deque([start]); seen = [start]", FLOOD, "if other not in seen:\n                seen.append(other)"),
    ("a flood that prints", "minesweeper 5", "cell = waiting.popleft()", "print(waiting, game.opened); cell = waiting.popleft()"),
    ("a track behind the bar", "minesweeper 5", "canvas.create_rectangle(0, top, right", 'canvas.create_rectangle(0, top, game.columns * CELL_SIZE, top + 6, fill="grey"); canvas.create_rectangle(0, top, right'),
    ("a banner", "minesweeper 6", "    for cell in game.mines - game.flags:", '    canvas.create_text(120, 14, text="That is the end", font=FONT)\n    for cell in game.mines - game.flags:'),
    ("ticks for right flags", "minesweeper 6", "    for cell in game.mines - game.flags:", '    for cell in game.mines & game.flags: canvas.create_text(middle(cell), text="/")\n    for cell in game.mines - game.flags:'),
    ("a win flags the mines", "minesweeper 8", 'game.status = "won"', 'game.status = "won"; game.flags = set(game.mines)'),
    ("a best time", "minesweeper 7", "    seconds: int = 0", "    best: int = 999\n    seconds: int = 0"),
    ("a shine", "tetris 7", SQUARE, SQUARE + SHINE),
    ("a thick outline", "tetris 7", "fill=colour)", "fill=colour, outline=BACKGROUND, width=3)"),
    ("other sizes", "tetris 9", "CELL_SIZE = 28", "CELL_SIZE = 18", "COLUMNS = 10", "COLUMNS = 14", "PIECE_POINTS = 5", "PIECE_POINTS = 0", "HOLE_COST = 4", "HOLE_COST = 1"),
    ("costly holes", "tetris 9", "HOLE_COST = 4", "HOLE_COST = 40"),
    ("a snug fit", "tetris 9", "score += row", "score += row + sum((row, column + n) in game.well.blocks for n in (-1, 1))"),
    ("a wall kick", "tetris 7", "    if fits(game, target):\n", "    if not fits(game, target):\n        target.column -= 1\n    if fits(game, target):\n"),
    ("a kick of three", "tetris 7", "    if fits(game, target):\n", "    for _ in range(3):\n        target.column -= not fits(game, target)\n    if fits(game, target):\n"),
    ("a bonus for four rows", "tetris 7", "game.lines += cleared", "game.lines += cleared; game.score += 100 * (cleared == 4)"),
    ("points for a drop", "tetris 7", SLIDE, f"{SLIDE}\n        game.score += 1"),
    ("points for a soft drop", "tetris 7", 'key == "down":', 'key == "down":\n            game.score += 1'),
]
# fmt: on


def lesson_named(words):
    game, number = words.split()[:2]
    return lessons(game)[int(number) - 1]


@pytest.mark.parametrize("where, old, new, says", WRONG)
def test_a_wrong_answer_fails(where, old, new, says):
    lesson, task = lesson_named(where), where.split()[2]
    answer = texts(lesson.source())[task]
    start = answer.rindex('"""')
    assert old in answer[start:]
    wrong = answer[:start] + answer[start:].replace(old, new, 1)
    assert says in advice_on(lesson, task, wrong)


@pytest.mark.parametrize("case", RIGHT, ids=lambda case: f"{case[1]} {case[0]}")
def test_a_personal_touch_passes(case):
    _, where, *edits = case
    lesson = lesson_named(where)
    source = lesson.source()
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in source
        source = source.replace(old, new, 1)
    checks = checks_up_to(lesson.game, lesson.number)
    assert first_failure(checks, load(source, "mine.py")) == (None, "")


@pytest.mark.parametrize("game", GAMES)
def test_answers_unlike_the_kits_pass(game):
    path = Path(__file__).parent / "other_solutions" / f"{game}.py"
    answers = texts(path.read_text(encoding="utf-8"))
    theirs = {}
    for lesson in lessons(game):
        for task in lesson.tasks:
            name = f"{task.name}_{lesson.number}"
            theirs[task.name] = answers[name].replace(name, task.name)
        student = load("\n".join([lesson.source(), *theirs.values()]), "mine.py")
        assert first_failure(checks_up_to(game, lesson.number), student) == (None, "")


@pytest.mark.parametrize("game", GAMES)
def test_no_verdict_depends_on_how_the_dice_fall(game, monkeypatch):
    last = len(lessons(game))
    for luck in range(10):
        monkeypatch.setattr(
            "coach.checks.trial.Random", lambda seed, n=luck: Random(f"{n} {seed}")
        )
        assert first_failure(checks_up_to(game, last), stage_of(game, last)) == (
            None,
            "",
        )


def test_a_course_with_no_positions_can_be_checked():
    trial = Trial(load("def double(n): return n + 2", "mine.py"), "doodle")
    trial.expect("double(2)", 4, "Double it.")
    with pytest.raises(Failure, match="Double it"):
        trial.expect("double(3)", 6, "Double it.")


def test_one_check_leaves_nothing_behind_for_the_next():
    student = load("count = 0\ndef add():\n global count\n count += 1", "mine.py")
    trial = Trial(student, "snake")
    trial.run("add()")
    trial.close()
    assert student.count == 0
