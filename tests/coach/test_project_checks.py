# ruff: noqa: E501 (a case is easier to read on one line)
"""The projects' checks pass answers of any design, and fail wrong ones.

The answers here are model-written.
"""

import pytest

from coach import KIT
from coach.checks.finding import checks_of, require_sound
from coach.checks.loading import load
from coach.checks.session import error_in
from coach.checks.trial import Trial
from coach.course import KIT_PROJECTS, PROJECTS, add_project, last_lesson, lessons
from coach.judge.checker import once
from coach.page.briefs import check_brief
from coach.source.definitions import texts
from coach.source.given import editions
from coach.source.program import labelled
from coach.verdict.results import DONE, FAILED, Failure
from one_child import check
from project_answers import (  # fmt: skip
    PAGES,
    RULES,
    TEST_ITS,
    answer,
    as_program,
    forget_projects,  # noqa: F401
    listings,
    starter,
    with_answer,
)

pytestmark = pytest.mark.usefixtures("screen")

DRAW_GHOST = "    draw_ghost(canvas, game)\n"
DRAW_HELD = "        draw_shape(canvas, game.shapes[game.held], 17, COLUMNS + 2)"
# fmt: off
# The project, some text of its first answer, what replaces it, and what is said.
WRONG = [
    ("rocks", " or head in game.rocks", "", "0 of them ended"),
    ("rocks", "hits_wall(game, head) or ", "", "wall must still"),
    ("rocks", "hits_body(game, head) or ", "", "own body"),
    ("rocks", " if cell[0] != game.snake[0][0]", "", "within three cells"),
    ("rocks", "set(game.dice.sample(places, ROCK_COUNT))", "set(places[:12])", "Use the dice"),
    ("rocks", "    scatter_rocks(game)\n    place_food(game)", "    place_food(game)\n    scatter_rocks(game)", "food is on a rock"),
    ("rocks", "set(game.snake) | game.rocks", "set(game.snake)", "food is on a rock"),
    ("rocks", "    game.rocks = fresh.rocks", "", "still there"),
    ("rocks", "game.rocks = fresh.rocks", "game.rocks |= fresh.rocks", "still there"),
    ("rocks", "    take_turn(game)\n", "    take_turn(game)\n    scatter_rocks(game)\n", "rock"),
    ("rocks", 'draw_cell(canvas, cell, "#9aa3c7")', "pass", "No rock is drawn"),
    ("rocks", 'cell, "#9aa3c7"', 'cell[::-1], "#9aa3c7"', "No rock is drawn"),
    ("rocks", 'draw_cell(canvas, cell, "#9aa3c7")', "draw_food(canvas, cell)", "like the food"),
    ("wrap-round", "row % game.rows", "row", "outside the field"),
    ("wrap-round", "row % game.rows", "row % game.columns", "outside the field"),
    ("wrap-round", "% game.columns", "% (game.columns - 1)", "column 0"),
    ("wrap-round", "if hits_body(game, head):", "if False:", "body is in the way"),
    ("wrap-round", "if hits_body(game, head):", "if head in game.snake:", "tail moves"),
    ("wrap-round", "if hits_body(game, head):", "if hits_body(game, next_cell(game.snake[0], game.heading)):", "body is in the way"),
    ("wrap-round", "last if side_by_side(last, cell) else cell", "last", "on no other"),
    ("wrap-round", "abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1", "abs(one[1] - other[1]) < 2", "on no other"),
    ("wrap-round", "        last = cell\n", "        last = cell\n        break\n", "each of its cells"),
    ("chording", "== mines_around", ">= mines_around", "two flags, so nothing"),
    ("chording", "== mines_around", "<= mines_around", "only one flag"),
    ("chording", "game.flags.intersection(around)", "game.flags", "does not touch"),
    ("chording", "game.flags.intersection(around)", "(game.flags & game.mines).intersection(around)", "two flags, so nothing"),
    ("chording", "            open_cell(game, other)", "            game.opened |= {other} - game.flags", "floods"),
    ("chording", "            open_cell(game, other)", "            other in game.mines or open_cell(game, other)", "opens the mine"),
    ("chording", "        open_cell(game, cell)\n    draw", "        open_cell(game, cell)\n        chord(game, cell)\n    draw", "only opens it"),
    ("chording", "        chord(game, cell)", "        return chord(game, cell)", "drawn again"),
    ("undo", "set(game.opened), set(game.flags), game.status", "game.opened, game.flags, game.status", "U closes them"),
    ("undo", "game.past.pop()", "game.past.pop(0)", "U closes them"),
    ("undo", "game.past.pop()", "game.past[-1]", "opened the left side"),
    ("undo", "game.flags, game.status = game.past", "game.flags, _ = game.past", "game goes on"),
    ("undo", "game.mines, game.opened, game.flags, game.status = game.past", "_, game.opened, game.flags, game.status = game.past", "takes them away"),
    ("undo", "if snapshot(game) != before:", "if True:", "changed nothing"),
    ("undo", "    if game.past:", "    if True:", "empty list"),
    ("undo", "    game.past = []\n", "", "nothing to undo"),
    ("undo", "        undo(game)\n        draw(canvas, game)", "        undo(game)", "drawn again"),
    ("ghost", "row + 1, column", "row, column", "just where a drop"),
    ("ghost", "    return Piece(index, row, column)", "    game.piece.row = row\n    return game.piece", "must not change"),
    ("ghost", "    while fits(game, Piece(index, row + 1, column)):\n        row += 1", "    row = game.well.rows\n    while not fits(game, Piece(index, row, column)):\n        row -= 1", "just where a drop"),
    ("ghost", "game.piece.index, game.piece.row, game.piece.column\n    while", "game.piece.index, -2, game.piece.column\n    while", "just where a drop"),
    ("ghost", 'canvas.create_rectangle(x, y, x + side, y + side, outline="white", width=2)', "draw_cell(canvas, (row, column), colour_of(game.shapes[game.piece.index].kind))", "just like the piece"),
    ("ghost", "    draw_panel(canvas, game)\n", f"    draw_panel(canvas, game)\n{DRAW_GHOST}", "must be on top"),
    ("hold", "if back is None:", "if not back:", "The L was held"),
    ("hold", "first_turn(game.shapes, game.piece.index)", "game.piece.index", "as it first fell"),
    ("hold", "game.held = first_turn", "game.held = back if back is not None else first_turn", "the T comes back"),
    ("hold", "    game.may_hold = False\n", "", "Nothing has landed"),
    ("hold", "        game.may_hold = True\n", "", "The L was held"),
    ("hold", "is None:\n        spawn(game)", "is None:\n        game.piece = new_piece(game.well, game.upcoming)", "still next"),
    ("hold", "back)\n        if not fits(game, game.piece):", "back)\n        if False:", "no room"),
    ("hold", 'elif game.status == "paused" and key == "p":', 'elif key == "c":\n        hold(game)\n    elif game.status == "paused" and key == "p":', "paused"),
    ("hold", "    game.held, game.may_hold = None, True\n", "", "nothing held"),
    ("hold", DRAW_HELD, "        pass", "looks the same"),
    ("hold", DRAW_HELD, f"{DRAW_HELD}\n    draw_panel(canvas, game)", "looks the same"),
]
# Changes to a first answer that leave it right.
VARIATIONS = [
    ("undo", {"game.mines, game.opened, game.flags, game.status = game.past.pop()": "_, game.opened, game.flags, game.status = game.past.pop()\n        game.mines = game.mines if game.opened else set()"}),
    ("hold", {"first_turn(game.shapes, game.piece.index)": "game.entered", "    game.piece = new_piece(game.well, game.upcoming)": "    game.piece, game.entered = new_piece(game.well, game.upcoming), game.upcoming", "game.piece = new_piece(game.well, back)": "game.piece, game.entered = new_piece(game.well, back), back", "    may_hold: bool = True": "    may_hold: bool = True\n    entered: int = 0"}),
    ("rocks", {"    draw_wall(canvas, game.rows, game.columns)\n": "    draw_wall(canvas, game.rows, game.columns)\n    for row in range(ROWS):\n        for column in range(row % 2, COLUMNS, 2):\n            draw_cell(canvas, (row, column), 'navy')\n"}),
    ("ghost", {"    draw_well(canvas, game.well)\n    draw_ghost": "    for row in range(ROWS):\n        canvas.create_line(0, row * CELL_SIZE, 280, row * CELL_SIZE)\n    draw_well(canvas, game.well)\n    draw_ghost"}),
]
# fmt: on


def failures(name, source):
    """Yield what the project's own checks say, without a child process."""
    student, lesson = load(source, "mine.py"), last_lesson(name)
    for each in checks_of(lesson):
        if error := error_in(each, Trial(student, lesson.game)):
            yield each.task, error.advice if isinstance(error, Failure) else str(error)


@pytest.mark.parametrize("name", KIT_PROJECTS)
def test_a_project_is_sound_and_its_brief_sets_every_task(name):
    require_sound(name)
    check_brief(lesson := last_lesson(name))
    brief = (PROJECTS[name] / "brief.md").read_text(encoding="utf-8")
    assert all(f"{{{{ task {task.name} }}}}" in brief for task in lesson.tasks)
    assert f"{name}/brief.md" in (PROJECTS[name].parent / "index.md").read_text("utf-8")


@pytest.mark.parametrize("name", RULES)
def test_the_finished_game_earns_no_point(name):
    failed = {task for task, _ in failures(name, starter(name))}
    assert failed == {task.name for task in last_lesson(name).tasks}


@pytest.mark.parametrize("design", [0, 1])
@pytest.mark.parametrize("name", RULES)
def test_two_designs_pass(name, design):
    result = check(as_program(name, answer(name, design)))
    assert result.passed, result.failure.advice
    assert result.run.state == DONE and not result.unchecked


@pytest.mark.parametrize("name", ["wrap-round", "undo", "ghost"])
def test_a_game_from_the_bonus_lesson_or_the_first_release_is_a_fit_start(name):
    lesson, listing = last_lesson(name), listings(PAGES / f"{name}.md")[1]
    released = editions(lesson.game, lesson.number - 1)[1]
    for game in (lessons(lesson.game)[-1].source(), released):
        if "draw_eyes" not in texts(game):
            listing = listing.replace("    draw_eyes(canvas, game)\n", "")
        source = with_answer(labelled(game, lesson), listing)
        result = check(as_program(name, source))
        assert result.passed, result.failure.advice


@pytest.mark.parametrize(("name", "changes"), VARIATIONS)
def test_other_right_ways_pass(name, changes):
    source = answer(name)
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    assert list(failures(name, source)) == []


def test_no_check_of_the_course_trips_over_a_rock():
    """Here, rocks cover every tiny board that the course's checks set up."""
    rocks = "{(row, column) for row in range(7) for column in range(21)}"
    source = answer("rocks").replace("set(game.dice.sample(places, ROCK_COUNT))", rocks)
    assert check(as_program("rocks", source)).stuck.lesson.project


@pytest.mark.parametrize(("name", "right", "wrong", "says"), WRONG)
def test_a_wrong_answer_is_told_why(name, right, wrong, says):
    assert right in answer(name)
    _, advice = next(failures(name, answer(name).replace(right, wrong)))
    assert says in advice


@pytest.mark.parametrize("name", ["chording", "undo", "hold"])
def test_keys_and_clicks_are_checked_with_no_display(name, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    checker = once()  # the kept child has a display of its own
    assert checker.check(as_program(name, starter(name))).stuck.lesson.project
    result = checker.check(as_program(name, answer(name)))
    assert result.passed and result.tasks[-2].state == DONE


def test_the_rest_of_the_course_still_holds():
    source = answer("wrap-round").replace("< MAX_TURNS", "<= MAX_TURNS")
    assert check(as_program("wrap-round", source)).stuck.task.name == "steer"


def test_no_line_of_an_answer_is_in_what_students_get():
    files = [*KIT.glob("docs/**/*.*"), *KIT.glob("lessons/**/*.py")]
    theirs = " ".join(
        path.read_text(encoding="utf-8")
        for path in files
        if path.suffix in (".md", ".py") and "teachers" not in path.parts
    )
    for name in RULES:
        for listing in listings(PAGES / f"{name}.md"):
            for function, text in texts(listing).items():
                is_new = function not in texts(starter(name)) and "\n" in text
                assert not (is_new and text.split("\n")[0] in theirs), function


# Test it


def marked(name, tests):
    return check(as_program(name, starter(name) + tests))


@pytest.mark.parametrize("name", TEST_ITS)
def test_the_starter_catches_no_bug_and_the_answer_all(name):
    assert marked(name, "").failure.advice.startswith("You caught 0 of 6.")
    assert check(as_program(name, answer(name))).passed


def test_a_bug_that_gets_away_has_its_nudge():
    result = marked("test-snake", "def test_a():\n    assert hits_wall(small_game(), (4, 0))")  # fmt: skip
    assert "You caught 1 of 6" in result.failure.advice
    assert "safe cells along every edge" in result.failure.advice


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("assert len(small_game().snake) == 3", "left side is 2, and the right 3"),
        ("assert False, 'my words'", "my words"),
        ("assert hit_wall(small_game(), (0, 0))", "hits_wall"),
        ("while True: pass", "still running"),
    ],
)
def test_a_test_that_fails_on_right_code_catches_nothing(body, says):
    result = marked("test-snake", f"def test_mine():\n    {body}\n")
    assert "`test_mine` fails on code that is right" in result.problem.advice
    assert says in result.problem.advice + result.problem.fix
    assert result.problem.text == body
    assert {each.state for each in result.tasks} == {FAILED}


def test_each_bug_meets_a_fresh_copy_of_the_tests():
    tests = "SEEN = []\ndef test_once():\n    SEEN.append(1)\n    assert len(SEEN) == 1"
    assert "You caught 0" in marked("test-snake", tests).failure.advice


def test_everyday_pytest_works_without_it():
    tests = """
import pytest

@pytest.fixture
def game():
    return small_game()

@pytest.mark.parametrize("cell, outside", [((4, 0), True), ((0, 0), False)])
def test_walls(game, cell, outside):
    assert hits_wall(game, cell) == outside

class TestBody:
    def test_tail(self, game):
        assert not hits_body(game, game.snake[-1])
        with pytest.raises(TypeError):
            hits_body(game)
"""
    assert "You caught 3 of 6" in marked("test-snake", tests).failure.advice


@pytest.mark.parametrize(
    ("tests", "says", "line"),
    [
        ("def test_a(game): pass", "nothing gives it a value", "def test_a"),
        ("def test_a(small_game): pass", "above `def small_game`", "def test_a"),
        ("class TestA:\n    def test_a(): pass", "must be `self`", "def test_a"),
        ("def test_a():\n    with pytest.raises(Exception): pass", "did not", "with"),
        ("@pytest.fixture\ndef game(): pass\ngame()", "do not call it", "game()"),
    ],
)
def test_a_slip_with_pytest_is_told_in_plain_words(tests, says, line):
    problem = marked("test-snake", f"import pytest\n{tests}").problem
    assert says in problem.advice and problem.text.startswith(line)
    assert not problem.error


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("pytest.warns", "does not know `pytest.warns`"),
        ("hits_wall(small_game(), (4, 0)) or pytest.warns", "does not know"),
        # This breaks the kit's runner, as a bug in it would.
        ("pytest.fixture._function = pytest.raises._function.__func__; pytest.fixture(1, 2)", "Tell your teacher"),
    ],
)  # fmt: skip
def test_what_the_runner_cannot_do_is_no_verdict(body, says):
    result = marked("test-snake", f"import pytest\ndef test_a():\n    {body}\n")
    assert not result.was_checked
    assert says in result.problem.advice and result.problem.text == body
    assert not result.runs


@pytest.mark.parametrize(
    ("wrong", "says"),
    [
        ("def steer(", "changes nothing"),
        ("def steer((", "stops the game from loading"),
        ("def turn(", "no `steer`"),
    ],
)
@pytest.mark.usefixtures("forget_projects")
def test_a_teachers_faulty_bug_is_no_verdict(wrong, says, tmp_path):
    (folder := tmp_path / "test-mine").mkdir()
    (folder / "brief.md").write_text("# Mine\n\n{{ task steer }}\n", encoding="utf-8")
    project = f"""
from coach.course import Mistake, Task
GAME, TITLE, STARTER = "snake", "Mine", "def test_a(): pass"
TASKS = [Task("steer", "a", "b", "c", [Mistake("def steer(", {wrong!r}, "d", "")])]
"""
    (folder / "project.py").write_text(project, encoding="utf-8")
    add_project(folder)
    advice = marked("test-mine", "").problem.advice
    assert advice.startswith("The checks could not run.") and says in advice


def test_a_file_with_no_test_is_told_so():
    source = starter("test-snake").replace("def test_", "def check_")
    assert (
        "starts with `test_`" in check(as_program("test-snake", source)).problem.advice
    )
