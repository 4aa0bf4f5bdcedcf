"""Everyday slips get true words and, where there is one, the corrected line."""

import functools
import re
from random import Random

import pytest

from coach.course import GAMES, lessons
from coach.source.definitions import definitions
from coach.source.starters import DEFINE_HERE, WRITE_HERE
from learner import stage, with_function
from one_child import results

pytestmark = pytest.mark.usefixtures("screen")

POINTS, EATS = "game.score += FOOD_POINTS", "if head == game.food:"
AHEAD = "return (row + down, column + across)"
ROWS = "for row in range(game.rows):"
KEPT = "cells.append((row, column))"
OUTSIDE = "row < 0 or row >= game.rows"
MENDS = True  # the suggested line is the one that they meant

# The lesson, a piece of its stage, what was typed for it, and words of the advice.
SLIPS = [
    ("snake 5", EATS, "if head == game.food", "colon", MENDS),
    ("snake 5", EATS, "if head = game.food:", "two compare", MENDS),
    ("snake 5", EATS, "if head == game.food then", "`then`", MENDS),
    ("snake 5", EATS, "IF head == game.food:", "Capital", MENDS),
    ("snake 5", OUTSIDE, "row < 0 or >= game.rows", "whole comparison", MENDS),
    ("snake 5", OUTSIDE, "row < 0 OR row >= game.rows", "`or`", MENDS),
    ("snake 5", OUTSIDE, "row < 0 or row \u2265 game.rows", "`>=`", MENDS),
    ("snake 5", '!= "playing"', '<> "playing"', "`!=`", MENDS),
    ("snake 5", '!= "playing"', "!= \u201cplaying\u201d", "curly quotes", MENDS),
    ("snake 5", '= "lost"', '= "lost', "quote mark", MENDS),
    ("snake 5", "len(cells) > 0", "len(cells > 0", "closing bracket", MENDS),
    ("snake 5", KEPT, "cells.append((row, column)))", "extra bracket", MENDS),
    ("snake 5", KEPT, "cells.append((row column))", "comma", MENDS),
    ("snake 5", ROWS, "for each row in range(game.rows):", "`for`", MENDS),
    ("snake 5", "cells = []", "var cells = []", "`var`", MENDS),
    (
        "snake 5",
        "    down, across = heading",
        "     down, across = heading",
        "4 spaces",
        MENDS,
    ),
    ("snake 5", f"    {AHEAD}", f"\t{AHEAD}", "tabs with spaces", MENDS),
    ("snake 5", f"    {AHEAD}", AHEAD, "outside `next_cell`", MENDS),
    ("snake 5", "        game.snake.pop()", "    game.snake.pop()", "8 spaces", MENDS),
    ("snake 5", "def hits_wall", "Def hits_wall", "`def`", MENDS),
    ("snake 5", POINTS, "game.score += food_points", "Capital", MENDS),
    ("snake 5", POINTS, "game.scor += FOOD_POINTS", "`game.score`", MENDS),
    ("snake 5", POINTS, "self.score += FOOD_POINTS", "`game.score`", MENDS),
    ("snake 5", POINTS, "game.score += game.FOOD_POINTS", "`FOOD_POINTS`", MENDS),
    ("snake 5", POINTS, "game.score =+ FOOD_POINTS", "`+=`", MENDS),
    ("snake 5", POINTS, "game.score + FOOD_POINTS", "throws it away", MENDS),
    ("snake 5", "game.food = None", "game.food = null", "`None`", MENDS),
    ("snake 5", '= "lost"', '== "lost"', "single `=`", MENDS),
    ("snake 5", '= "lost"', '= "Lost"', '"lost"', MENDS),
    ("snake 5", 'game.status = "lost"', 'game.staus = "lost"', "Nothing else", MENDS),
    ("snake 5", 'game.status = "lost"', 'status = "lost"', "nothing uses", MENDS),
    ("snake 5", "game.snake.pop()", "game.snake.pop", "round brackets", MENDS),
    ("snake 5", "game.snake[0]", "game.snake(0)", "square", MENDS),
    ("snake 5", "game.snake[0]", "Game.snake[0]", "`game.snake`", MENDS),
    ("snake 5", "len(cells)", "cells.length", "`len(cells)`", MENDS),
    ("snake 5", "len(cells)", "len[cells]", "round brackets", MENDS),
    (
        "snake 5",
        "    take_turn(game)",
        "    game.take_turn()",
        "`take_turn(game)`",
        MENDS,
    ),
    ("snake 5", ROWS, "for row in game.rows:", "`range(game.rows)`", MENDS),
    ("snake 5", ROWS, "for row in range(game.rows()):", "Leave them out", MENDS),
    ("snake 5", KEPT, "cells.append(row, column)", "own brackets", MENDS),
    ("snake 5", KEPT, "cells.add((row, column))", "`append`", MENDS),
    (
        "snake 5",
        "row, column = cell\n    down",
        "cell = row, column\n    down",
        "left",
        MENDS,
    ),
    ("snake 5", "fill=colour", 'fill="colour"', "quotes", MENDS),
    ("snake 5", "fill=colour", "colour", "`fill=`", MENDS),
    (
        "snake 5",
        "canvas.create_rect",
        "create_rect",
        "`canvas.create_rectangle`",
        MENDS,
    ),
    ("snake 5", "steer(game, UP)", "steer(game, Up)", "`UP`", MENDS),
    ("snake 5", "move_snake(game, head)\n", "move_snake(head)\n", "gives it 1", False),
    (
        "snake 5",
        "hits_wall(game, head)",
        "hits_wall(head, game)",
        "order of the values",
        MENDS,
    ),
    ("snake 5", "hits_wall(game, head) or", "hits_wall or", "always counts", False),
    ("snake 5", AHEAD, "return (cell[0] + down, cell[2] + across)", "0 to 1", False),
    ("snake 5", AHEAD, "return (cell.y + down, column + across)", "Unpack", False),
    ("snake 5", AHEAD, f"return cell\n    {AHEAD}", "never runs", False),
    ("snake 5", "(-down, -across)", "-heading", "tuple", False),
    ("snake 5", "    return cells", "        return cells", "inside the loop", False),
    ("snake 5", EATS, "if head == game.food then:", "the word `then`", MENDS),
    ("snake 5", '"#ffd866"', "#ffd866", "in quotes", MENDS),
    ("snake 5", "column * CELL_SIZE", "column x CELL_SIZE", "`*`", MENDS),
    ("snake 5", "len(cells)", "lencells)", "opening bracket", MENDS),
    ("snake 5", "game.snake[0]", "gamesnake[0]", "add a dot", MENDS),
    ("snake 5", "last = game.heading", "lats = game.heading", "needs `last`", MENDS),
    ("snake 5", "create_oval(x, y,", "create_circle(x, y,", "create_oval", MENDS),
    ("snake 5", "cells = []", "cells = {}", "dictionary", MENDS),
    (
        "snake 5",
        "        place_food(game)\n    else",
        "        pass\n        place_food\n    else",
        "brackets",
        False,
    ),
    ("tetris 6", "    cleared = 0\n", "", "`cleared = 0`", False),
    (
        "tetris 6",
        "return False\n    return True",
        'return "False"\n    return True',
        "no quotes",
        MENDS,
    ),
    ("snake 5", "    x, y = column *", "x, y = column *", "outside `draw_cell`", False),
    ("snake 5", '= "lost"', "= \"lost'", "same kind", MENDS),
    (
        "snake 5",
        "    take_turn(game)",
        "    take_turn(game: Game)",
        "`def` line",
        MENDS,
    ),
    ("snake 5", "fill=colour", 'fill="ff0000"', "starts with `#`", False),
    ("snake 5", "head) or hits_body", "head) or\n        hits_body", "brackets", False),
    (
        "minesweeper 5",
        "places.append((row, column))",
        "places.append([row, column])",
        "round",
        MENDS,
    ),
    ("snake 5", EATS, "If head == game.food", "and add a colon", MENDS),
    ("snake 5", f"    {EATS}", "   if head == game.food", "4 spaces, and add", MENDS),
    ("snake 5", AHEAD, AHEAD.replace("return", "return ="), "extra `=`", MENDS),
    ("minesweeper 5", "waiting.popleft()", "waiting.popleft", "`()`", MENDS),
    ("snake 5", AHEAD, f"{WRITE_HERE} {AHEAD}", "in a comment", MENDS),
    ("minesweeper 5", "[first] +", "first +", "`[first]`", MENDS),
    ("snake 5", '"#ffd866")', '"#ffd866)', "add a quote mark", MENDS),
    ("tetris 6", "blocks = {}", "blocks = []", "dictionary", MENDS),
    ("tetris 7", "after(interval(game),", "after(interval,", "is a function", False),
    ("tetris 6", "cleared += 1", "cleared++", "`+= 1`", MENDS),
    ("tetris 6", "not in well.blocks", "not in well", "`blocks`", False),
    (
        "tetris 6",
        "cell in game.well.blocks",
        "cell in game.blocks",
        "game.well.blocks",
        MENDS,
    ),
    (
        "tetris 6",
        "        return False\n    return True",
        "        return False\n        else:\n            return True",
        "",
        False,
    ),
    (
        "tetris 6",
        "is_full(well, row):\n",
        "is_full(row, well):\n",
        "needs a Well",
        False,
    ),
    (
        "minesweeper 5",
        "game.opened.add(start)",
        "game.opened.add([start[0], start[1]])",
        "round brackets",
        False,
    ),
]
STAR, ALIEN = '2, 3, "gold"', "def draw_alien(canvas, row, column, colour):"
FLEET = "def draw_fleet"
SLIPS += [
    ("sketch 1", '"deep sky blue"', "deep sky blue", "in quotes", MENDS),
    ("sketch 1", f"canvas, {STAR}", 'canvas 2 3 "gold"', "commas", MENDS),
    ("sketch 1", STAR, '02, 3, "gold"', "the 0 in front", MENDS),
    ("sketch 1", STAR, '"2", 3, "gold"', "no quotes", MENDS),
    ("sketch 1", STAR, '2, 3, "shiny"', 'no colour called "shiny"', False),
    ("sketch 2", ALIEN, ALIEN[4:], "`def`", MENDS),
    ("sketch 2", ALIEN, ALIEN[4:-1], "`def`", MENDS),
    ("sketch 2", ALIEN, 'def draw_alien(canvas, 2, 3, "red"):', "hold names", False),
    ("sketch 2", ALIEN, f"draw_alien = {ALIEN}", "nothing before `def`", False),
    ("sketch 2", ALIEN, f"draw_alien = {DEFINE_HERE}", "a `def` line here", False),
    ("snake 5", "game.snake.pop()", "game.snake.remove((99, 9))", "Ask with", False),
    ("sketch 2", FLEET, f'draw_alien(canvas, 1, 1, "red")\n{FLEET}', "Move it", False),
]


def verdicts(lesson, *sources):
    game, number = lesson.split()
    found = results(sources, lessons(game)[int(number) - 1], earlier_too=True)
    return [result.failure for result in found]


def stage_of(lesson):
    return stage(lesson.split()[0], int(lesson.split()[1]))


@functools.cache
def slips_of(lesson):
    """Return the failure for each slip in one lesson, by its text."""
    slips = [each[1:3] for each in SLIPS if each[0] == lesson]
    sources = [stage_of(lesson).replace(*slip, 1) for slip in slips]
    return dict(zip(sources, verdicts(lesson, *sources)))


def mended(source, failure):
    lines = source.split("\n")
    new = failure.fix.split("\n")
    lines[failure.line - 1 : failure.line - 1 + len(new)] = new
    return "\n".join(lines)


@pytest.mark.parametrize(
    "lesson, right, typed, words, mends", SLIPS, ids=[s[2] for s in SLIPS]
)
def test_a_slip_is_explained(lesson, right, typed, words, mends):
    good = stage_of(lesson)
    assert right in good
    failure = slips_of(lesson)[source := good.replace(right, typed, 1)]
    assert words in failure.advice
    if mends:
        assert mended(source, failure) == good


@pytest.mark.parametrize(
    "right, wrong",
    [
        ("row >= game.rows", "row > game.rows"),
        ("[:-1]", "[:-2]"),
        ("row + down", "row - down"),
    ],
)
def test_a_wrong_idea_is_never_put_right_for_them(right, wrong):
    assert verdicts("snake 5", stage("snake", 5).replace(right, wrong, 1))[0].fix == ""


def test_a_slip_is_mended_in_a_task_that_is_still_wrong():
    source = stage("snake", 2).replace(AHEAD, "retrun (row - down, column)")
    assert verdicts("snake 2", source)[0].fix == "    return (row - down, column)"


def test_two_slips_on_a_line_are_mended_in_a_task_that_is_still_wrong():
    source = stage("snake", 5).replace(EATS, "If head != game.food")
    assert verdicts("snake 5", source)[0].fix == "    if head != game.food:"


@pytest.mark.parametrize(
    "typed, fix",
    [
        ('paint(canvas, 1, 2, "red")', ""),
        ("prnt(cell)", "    print(cell)"),
        ('pront("here")', '    print("here")'),
        ("ramge(3)", "    range(3)"),
    ],
)
def test_a_name_of_pythons_is_guessed_only_with_good_cause(typed, fix):
    unpack = "    row, column = cell\n"
    source = stage("snake", 1).replace(unpack, f"    {typed}\n{unpack}", 1)
    (failure,) = verdicts("snake 1", source)
    assert failure.fix == fix
    assert fix or "No function called `paint`" in failure.advice


def test_a_missing_file_is_not_taken_for_a_missing_item():
    source = stage("snake", 2).replace(AHEAD, 'import os; n = "no.txt"; os.remove(n)')
    assert "FileNotFoundError" in verdicts("snake 2", source)[0].advice


def test_a_colour_gets_its_quotes_in_a_picture_that_is_half_done():
    half = "def draw_ship(canvas):\n    paint(canvas, 2, 3, red)"
    (failure,) = verdicts("sketch 1", with_function(stage("sketch", 1), half))
    assert failure.fix.endswith('3, "red")')


@pytest.mark.parametrize(
    "right, typed",
    [(FLEET, f"def draw_moon(canvas):\n\n\n{FLEET}"), ('"hot pink"', '"hot pnik"')],
)
def test_the_line_to_mend_is_the_one_that_they_typed(right, typed):
    source = stage("sketch", 2).replace(right, typed)
    (failure,) = verdicts("sketch 2", source)
    assert typed.split("\n")[0] in source.split("\n")[failure.line - 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_mark_left_out_at_random_is_put_back(game):
    dice, lesson = Random(game), lessons(game)[4]
    good, places = stage(game, 5), []
    for task in lesson.tasks:
        body = definitions(good)[task.name].text.rpartition('"""')[2]
        marks = re.finditer(
            r'(?m)[)\]"]|:$', re.sub("#.*", lambda m: " " * len(m[0]), body)
        )
        places += [good.index(body) + mark.start() for mark in marks]
    sources = [good[:place] + good[place + 1 :] for place in dice.sample(places, 6)]
    fixed = map(mended, sources, verdicts(f"{game} 5", *sources))
    assert verdicts(f"{game} 5", *fixed) == [None] * 6


@pytest.mark.parametrize("seed", range(8))
def test_a_doubled_mark_or_a_lost_docstring_quote_is_mended(seed):
    dice, good = Random(seed), stage("snake", 2)
    text = definitions(good)["next_cell"].text
    place = good.index(text) + dice.choice([*re.finditer(r'[():"]', text)]).start()
    slip = "" if good[place] == '"' else good[place] * 2
    source = good[:place] + slip + good[place + 1 :]
    assert mended(source, verdicts("snake 2", source)[0]) == good
