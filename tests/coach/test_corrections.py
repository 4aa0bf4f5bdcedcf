"""A correction is offered only if it makes sense, and has been seen to do good."""

import textwrap
from pathlib import Path

import pytest

import one_child
import window_driver
from coach.course import lessons
from coach.source.blocks import blocks
from coach.source.definitions import split_function, with_lines
from coach.source.program import program_in
from coach.source.starters import fresh_file
from coach.verdict.news import NO_PAST, Past
from learner import learn, save, stage

opened = window_driver.opened
pytestmark = pytest.mark.usefixtures("screen")

ON_KEY, SHIP = ("snake", 3, "on_key"), ("sketch", 1, "draw_ship")
STEERS, STAR = "\n    steer(game, UP)", 'paint(canvas, 2, 3, "gold")'
WALL, FITS = ("snake", 5, "hits_wall"), ("tetris", 4, "fits")
SHOAL, LAMP = ("basics", 2, "draw_shoal"), ("basics", 3, "draw_lamp")
SWIM, UNPACK = ("basics", 3, "swim_across"), "row, column = cell\n"
LOOP, FISH = "for number in range(count)", 'add_fish(canvas, 7, column, "red")'
SKETCH = fresh_file(lessons("sketch")[0])


def begun(task, body):
    """Return a lesson's starter, with `body` typed in one task."""
    game, number, name = task
    source = fresh_file(lessons(game)[number - 1])
    text = blocks(source)[name].text
    head, _ = split_function(text)
    return source.replace(text, f"{head}\n{textwrap.indent(body, '    ')}")


def result_of(source, past=NO_PAST):
    program = program_in(source, Path.home() / "mine.py")
    return one_child.checker().check(program, picture=False, past=past)


def failure_in(task, body):
    result = result_of(begun(task, body))
    return result.problem or result.failing(task[2]).failure


@pytest.mark.parametrize(
    "task, body, cause",
    [
        (ON_KEY, 'if key == "up":', "empty so far"),
        (ON_KEY, 'if key == "up":\n\ndraw(canvas, game)', "empty so far"),
        (ON_KEY, 'if key = "up"', "needs `==`"),
        (ON_KEY, f'if kye = "up":{STEERS}', "`==` in place of `=`"),
        (ON_KEY, 'if key == "up"', "needs a colon"),
        (ON_KEY, "steer UP", "brackets"),
        (ON_KEY, "steer(game", "never closed"),
        (ON_KEY, "my key = key", "space"),
        (ON_KEY, "from = key", "keyword"),
        (ON_KEY, "turns = 5 +", "part of the way"),
        (ON_KEY, "half = ROWS // 2 +", "part of the way"),
        (SHIP, "name = bob", 'in quotes: "bob"'),
        (ON_KEY, "if", "needs a test"),
        (ON_KEY, "game.", "After a dot"),
        (ON_KEY, "for cell", "the word `in`"),
        (("sketch", 3, "draw_boss"), "paint_both(canvas, (4, 6)", "never closed"),
        (WALL, f"{UNPACK}return row < 0 or", "part of the way"),
        (FITS, "for cell in piece_cells(game, piece):\nreturn True", "empty so far"),
        (SHOAL, f"{LOOP}:\n    {FISH}", "`column` has no value"),
        (SHOAL, "colours = [red, blue]", 'in quotes: "red"'),
        (SWIM, "if pet.column < column:\n    pass", "`pet.column` or `goal.column`"),
        (SWIM, "if pet < goal:\n    pass", "after a dot: `row`, `column`"),
        (ON_KEY, "canvas.create_oval(50, 50, 20)", "four numbers"),
        (ON_KEY, "canvas.create_circle(50, 50, 20)", "Use `create_oval`"),
        (WALL, ">>> return True", "copied"),
        (WALL, "head = nxt_cell(cell, UP)\nopposite()", "`next_cell`"),
    ],
)
def test_unfinished_code_gets_its_cause_and_no_correction(task, body, cause):
    failure = failure_in(task, body)
    assert failure.fix == ""
    assert cause in failure.advice


@pytest.mark.parametrize(
    "task, body, fix, cause",
    [
        (ON_KEY, f'if key == "up"{STEERS}', 'if key == "up":', "ends with a colon"),
        (ON_KEY, f'if key = "up":{STEERS}', 'if key == "up":', "two compare"),
        (ON_KEY, f'if key = "up"{STEERS}', 'if key == "up":', "two compare"),
        (
            ON_KEY,
            "draw(canvas, game)step(game)",
            "draw(canvas, game)\n    step(game)",
            "new line",
        ),
        (SHIP, "name = Bob", 'name = "Bob"', "in quotes"),
        (SHIP, STAR[:-1], STAR, "closing bracket"),
        (SHIP, f"{STAR})", STAR, "extra bracket"),
        (SHIP, STAR.replace('"g', "g"), STAR, "quote mark"),
        (WALL, f"{UNPACK}return row >= game.row", "return row >= game.rows", "rows"),
        (LAMP, "lit = column == pet.column", "lit = column == pet_column", "pet_"),
        (LAMP, "lit = column == pet column", "lit = column == pet_column", "space"),
        (SHIP, "name = 'I'm Bob'", 'name = "I\'m Bob"', "apostrophe"),
    ],
)
def test_a_slip_in_a_task_that_is_half_done_is_corrected(task, body, fix, cause):
    failure = failure_in(task, body)
    assert failure.fix.strip() == fix
    assert cause in failure.advice


@pytest.mark.parametrize(
    "task, typed, meant",
    [
        (
            SHOAL,
            "{0}\ncolumn = number * 3\n{1}",
            "{0}:\n    column = number * 3\n    {1}",
        ),
        (
            SHOAL,
            "For n in range(6):\n    a = n x 3",
            "for n in range(6):\n    a = n * 3",
        ),
        (SHOAL, "for n in range 6\n    pass", "for n in range(6):\n    pass"),
        (SWIM, "far = pet_column - goal_column", "far = pet.column - goal.column"),
        (
            WALL,
            UNPACK + "return row >= rows or column >= columns",
            UNPACK + "return row >= game.rows or column >= game.columns",
        ),
    ],
)
def test_two_slips_are_corrected_in_turn(task, typed, meant):
    source = begun(task, typed.format(LOOP, FISH))
    for _ in range(2):
        result = result_of(source)
        failure = result.problem or getattr(result.failing(task[2]), "failure", None)
        if failure and failure.fix:
            source = with_lines(source, failure.line, failure.fix)
    assert source == begun(task, meant.format(LOOP, FISH))


def test_a_loop_with_no_colon_takes_in_just_the_lines_that_use_its_variable():
    body = f"{LOOP}\ncolumn = number * 3\nadd_fish(canvas, 7, column)\nprint()"
    assert failure_in(SHOAL, body).fix.split("\n") == [
        f"    {LOOP}:",
        "        column = number * 3",
        "        add_fish(canvas, 7, column)",
    ]


PET, GIGGLE = ("basics", 1, "draw_pet"), ("basics", 3, "draw_giggle")
FAMILY = ("basics", 1, "draw_family")
TAGGED = 'add_fish(canvas, row, column, "red")\nadd_words(canvas, {}, "Bob")'
THREE = "\n".join(
    f'{x} = "red"\nadd_fish(canvas, 4, {ord(x) - 90}, {x})' for x in "aei"
)


@pytest.mark.parametrize(
    "task, body, cause",
    [
        (PET, TAGGED.format("row + 1, column"), "must be above"),
        (PET, TAGGED.format("row - 1, column + 5"), "to one side"),
        (FAMILY, THREE, "shares one variable"),
        (GIGGLE, 'if row > 9:\n    add_words(canvas, 5, 5, "Hee")', "`row - 2`"),
        (GIGGLE, 'if row > 9:\n    add_words(canvas, row - 2, 9, "Hee")', "`column`"),
    ],
)
def test_basics_holds_them_to_what_the_page_asks(task, body, cause):
    assert cause in failure_in(task, body).advice


def test_a_line_that_was_copied_and_not_changed_is_the_one_marked():
    fish = "add_fish(canvas, 4, 3, colour)"
    body = f'colour = "red"\n{fish}\n{fish}  # again\nadd_fish(canvas, 9, 9, colour)'
    assert failure_in(FAMILY, body).text.endswith("# again")


def test_a_list_that_was_never_made_is_not_taken_for_the_snake():
    body = "for row in range(game.rows):\n    cells.append((row, 0))"
    failure = failure_in(("snake", 4, "free_cells"), body)
    assert not failure.fix and "`cells` has no value yet" in failure.advice


def test_constants_in_quotes_on_several_lines_are_told_about():
    body = 'if heading == "UP":\n    return DOWN\nif heading == "DOWN":\n    return UP'
    failure = failure_in(("snake", 3, "opposite"), f"{body}\nreturn LEFT")
    assert "has no quotes" in failure.advice


def test_a_variable_that_the_task_speaks_of_is_not_taken_for_text():
    body = "if len(food) > 0:\n    swim_across(pet, first)"
    advice = failure_in(("basics", 4, "chase"), body).advice
    assert "`first` has no value" in advice and "quotes" not in advice


def test_a_lost_def_line_does_not_hide_an_error_above_it():
    source = begun(("basics", 2, "draw_garden"), "for column in")
    source = source.replace(blocks(source)["draw_bubbles"].text, "row = 3")
    assert result_of(source).failure.text == "for column in"


@pytest.mark.parametrize("indent", ["", "    "])
def test_a_def_line_that_was_typed_over_comes_back(indent):
    source = SKETCH.replace(blocks(SKETCH)["draw_ship"].text, indent + STAR)
    failure = result_of(source).failure
    mended = blocks(with_lines(source, failure.line, failure.fix))
    assert mended["draw_ship"].text == f"def draw_ship(canvas):\n    {STAR}"
    assert mended["draw_stars"] == blocks(SKETCH)["draw_stars"]


@pytest.mark.parametrize(
    "editing, is_taken_in", [("", False), ("draw_ship", False), ("draw_stars", True)]
)
def test_a_stray_line_joins_only_the_function_in_hand(editing, is_taken_in):
    source = SKETCH.replace("\ndef draw_ship", f"{STAR}\n\n\ndef draw_ship")
    failure = result_of(source, Past(editing=editing)).failure
    assert failure.fix == (f"    {STAR}" if is_taken_in else "")
    assert failure.text == STAR


def test_a_colour_that_is_put_back_is_named_as_the_cause():
    failure = result_of(stage("sketch", 3).replace('"violet"', '"vilet"')).failure
    assert 'no colour called "vilet"' in failure.advice
    assert '"violet"' in failure.fix


def test_a_name_with_a_space_is_not_made_into_a_type():
    failure = result_of(stage("snake", 4).replace("taken =", "taken cells =")).failure
    assert ":" not in failure.fix
    assert "space" in failure.advice


@pytest.mark.parametrize(
    "game, number, right, slip",
    [
        ("snake", 1, "x, y = column *", "x, y = coLumn *"),
        ("tetris", 2, "if character ==", "if chaacter =="),
        ("tetris", 3, "piece = target", "piece = targEt"),
        ("snake", 5, 'game.status = "lost"', 'gamestatus = "lost"'),
        ("snake", 2, "canvas.after(", "canvasafter("),
        ("sketch", 3, "paint_both(canvas, (5, 9)", "paint_both(canvas (5, 9)"),
        ("snake", 4, "for row in range(game.rows)", "or row in range(game.rows)"),
        ("basics", 4, "len(food) > 0", "len(food > 0)"),
        ("minesweeper", 5, "right, top =", "right, top =="),
    ],
)
def test_the_slip_itself_is_undone(game, number, right, slip):
    good = stage(game, number)
    assert right in good
    source = good.replace(right, slip, 1)
    failure = result_of(source).failure
    assert with_lines(source, failure.line, failure.fix) == good


# Many marks would end this error, and many pass. Only the past says which it was.
WORKED, SPOILT = "paint(canvas, 12 - 3, 3, 'gold')", "paint(canvas, 12  3, 3, 'gold')"
STARS = ("sketch", 1, "draw_stars")


def test_check_goes_by_the_last_text_that_worked():
    save(begun(STARS, SPOILT), "sketch")
    assert WORKED not in learn("check", "sketch").stdout
    save(begun(STARS, WORKED), "sketch")
    learn("check", "sketch")
    save(begun(STARS, SPOILT), "sketch")
    assert f"Try:\n    {WORKED}" in learn("check", "sketch").stdout


def test_the_window_goes_by_the_last_text_that_worked(opened):
    save(begun(STARS, WORKED), "sketch")
    student = opened()
    student.sees("Your task")
    student.press("Control-1")
    text = student.editor.text
    text.mark_set("insert", text.search("- 3", "1.0"))
    student.press("Delete", "Control-s")
    student.sees("has lost a -", "Correct it")
    student.press("Control-Return")
    assert WORKED in student.code


def test_the_window_knows_which_function_is_being_edited(opened):
    save(SKETCH, "sketch")
    student = opened()
    student.sees("Your task")
    assert student.editor.function == "draw_stars"
    student.press("Control-End")
    student.paste("\n\n")
    student.editor.text.delete("insert linestart", "insert")
    student.type(STAR)
    student.press("Control-s")
    student.click("Correct it")
    student.sees("draw_stars")
    assert f"\n    {STAR}" in student.code


def test_a_game_that_cannot_be_read_is_corrected_after_f5(opened):
    save(
        stage("snake", 1).replace("def main() -> None:", "def main() -> None"), "snake"
    )
    student = opened()
    student.sees("Look at line")
    student.press("F5")
    student.sees("Your game stopped", "Correct it")


def test_a_loop_that_outlives_its_window_is_blamed(opened):
    loop = (
        "    canvas.after(300, canvas.master.destroy)\n"
        "    while True:\n"
        "        canvas.update()\n"
        "        draw(canvas, game)"
    )
    save(stage("snake", 2).replace("    canvas.mainloop()", loop), "snake")
    student = opened()
    student.stops_seeing("Checking")
    student.press("F5")
    student.sees("Your game stopped", "closed while this loop ran on", "while True:")


def test_a_star_that_cannot_be_seen_gets_a_tip():
    result = result_of(begun(STARS, f"{STAR}\n{STAR.replace('3', '21')}"))
    assert not result.failing("draw_stars")
    (tip,) = result.tips
    assert "row 2, column 21" in tip


def test_a_heading_is_shown_as_it_is_typed():
    failure = failure_in(("snake", 3, "steer"), "game.heading = heading")
    assert (failure.expected, failure.got) == ("RIGHT", "UP")
    assert "game.heading" in failure.advice


def test_a_dialog_is_told_just_the_values_that_it_needs():
    ask = "import tkinter.simpledialog as box; box.askstring('name?')"
    failure = failure_in(ON_KEY, ask)
    assert "takes 2 values" in failure.advice


@pytest.mark.parametrize("words", ["else if", "elseif"])
@pytest.mark.parametrize("indent", ["", "    "])
def test_else_if_becomes_an_elif_that_is_under_its_if(words, indent):
    body = (
        "if pet.column < goal.column:\n    pet.column += 1\n"
        f"{indent}{words} pet.column > goal.column:\n{indent}    pet.column -= 1"
    )
    failure = failure_in(SWIM, body)
    assert failure.fix.startswith("    elif pet.column > goal.column:")
    mended = with_lines(begun(SWIM, body), failure.line, failure.fix)
    assert not result_of(mended).failing("swim_across")
