"""Whatever a page challenges a student to make still works when the course ends."""

import re
import sys
import tkinter as tk
from types import ModuleType

import pytest

import one_child
from challenges import (
    SOLUTIONS,
    at_end,
    basics,
    function,
    minesweeper,
    sketch,
    snake,
    swap,
    tetris,
)
from coach.checks.finding import functions_in
from coach.course import COURSES, lessons
from coach.judge.checker import Checker, kept_child
from coach.page.place import page_file
from coach.source.carry import carry
from coach.source.definitions import replace, split_function, texts
from coach.source.given import editions
from coach.source.program import Program
from coach.verdict.challenges import challenges_of, checks_file, line_for, open_to
from coach.work import moves
from coach.work.facts.challenges import outcomes
from learner import save, saved

SOLVED = basics, sketch, snake, minesweeper, tetris
GAMES = [each.__name__.rpartition(".")[2] for each in SOLVED]
every_game = pytest.mark.parametrize("game", GAMES)


class Play:
    """A program that `main` has opened, stopped where it would wait for the player."""

    def __init__(self, source, path, windows, capsys):
        self.again = lambda: Play(source, path, windows, capsys)
        self.printed = lambda: capsys.readouterr().out.splitlines()
        self.printed()
        self.code = ModuleType("mine")
        self.code.__file__ = str(path)
        exec(compile(source, path, "exec"), vars(self.code))
        self.code.main()
        self.names = windows[-1]
        self.canvas, self.game = self.names["canvas"], self.names.get("game")

    def press(self, *keys):
        for key in keys:
            self.code.on_key(self.canvas, self.game, key)

    def middle(self, cell):
        return [int((place + 0.5) * self.code.CELL_SIZE) for place in reversed(cell)]

    def click(self, cell):
        self.code.on_click(self.canvas, self.game, *self.middle(cell))

    def colour(self, cell):
        items = self.canvas.find_overlapping(*self.middle(cell) * 2)
        return self.canvas.itemcget(items[-1], "fill") if items else ""

    def options(self, kind, name, canvas=None):
        canvas = canvas or self.canvas
        items = [item for item in canvas.find_all() if canvas.type(item) == kind]
        return [canvas.itemcget(item, name) for item in items]

    def fills(self, kind):
        return self.options(kind, "fill")

    def words(self, canvas=None):
        return self.options("text", "text", canvas)

    def wait_after_tick(self):
        waits = []
        self.canvas.after = lambda wait, *_: waits.append(wait)
        self.code.tick(self.canvas, self.game)
        return waits[0]


@pytest.fixture
def opened(screen, tmp_path, monkeypatch, capsys):
    """Return a way to open a program, with a shapes.txt beside it or without."""
    windows = []  # the variables of each `main`

    def wait_for_the_player(canvas):
        windows.append(sys._getframe(1).f_locals)

    def open_program(source, shape_file=""):
        if shape_file:
            (tmp_path / "shapes.txt").write_text(shape_file, encoding="utf-8")
        return Play(source, tmp_path / "mine.py", windows, capsys)

    monkeypatch.setattr(tk.Misc, "mainloop", wait_for_the_player)
    yield open_program
    for names in windows:
        root = names["canvas"].winfo_toplevel()
        root.tk.eval("foreach timer [after info] {after cancel $timer}")
        root.destroy()


def worked(source, lesson, solutions):
    """Return `source` after a student has done the lesson, and then its challenges."""
    tasks = [task.name for task in lesson.tasks]
    source = replace(source, lesson.source(), tasks)
    for each in solutions:
        edits = each.edits if each.lesson == lesson.number else ()
        if each.lesson < lesson.number:  # they keep their lines as they rework a task
            edits = [e for e in each.reworked or each.edits if e.name in tasks]
        for edit in edits:
            source = edit.made_in(source)
    return source


def assert_tasks_kept(before, after, lesson):
    """A task that is to be reworked starts as the student left it."""
    old, new = texts(before), texts(after)
    for task in lesson.tasks:
        if task.name in old:
            assert (
                split_function(new[task.name])[1] == split_function(old[task.name])[1]
            )


@every_game
def test_every_challenge_has_a_worked_solution(game):
    on_pages = set()
    for lesson in lessons(game):
        page = page_file(lesson, "lesson").read_text(encoding="utf-8")
        numbers = re.findall(r"(?m)^(\d+)\. ", page.partition("\n## Challenges\n")[2])
        assert numbers, lesson.page
        on_pages.update((lesson.number, int(number)) for number in numbers)
    solved = [s for s in SOLUTIONS if s.game == game and s.number and not s.released]
    assert {(s.lesson, s.number) for s in solved} == on_pages


@pytest.mark.parametrize(
    "solution",
    SOLUTIONS,
    ids=lambda s: f"{s.game}-{s.lesson}-{s.works.__name__}" + "-released" * s.released,
)
def test_each_challenge_lasts_on_its_own(solution, opened):
    lesson, *later = lessons(solution.game)[solution.lesson - 1 :]
    stage = editions(lesson.game, lesson.number)[solution.released]
    source = worked(stage, lesson, [solution])
    for lesson in later:
        carried = carry(source, lesson)
        assert not carried.clashes
        assert_tasks_kept(source, carried.source, lesson)
        source = worked(carried.source, lesson, [solution])
    with pytest.raises((AssertionError, AttributeError)):  # so that it proves something
        solution.works(opened(lesson.source()))
    solution.works(opened(source, solution.shape_file))


@every_game
def test_a_course_of_challenges_lasts_through_next(game, opened):
    solutions = [s for s in SOLUTIONS if s.game == game and not (s.alone or s.released)]
    checker = Checker(kept_child())
    try:
        moves.start(game, check=checker.check)
        for lesson in lessons(game):
            save(worked(saved(game), lesson, solutions), game)
            moves.go_on(game, check=checker.check)
    except moves.NotYet as refusal:
        pytest.fail(f"{lesson.page}: {refusal.checked.result.failure}")
    finally:
        checker.close()
    shape_file = "".join(each.shape_file for each in solutions)
    for each in solutions:
        each.works(opened(saved(game), shape_file))


# The checks that tick them

SET = [each for each in SOLUTIONS if each.number and not each.released]
# What these ask for is in the playing, and leaves nothing in the file to look at.
OWN_WORD = {"A perfect game", "Hunt for an 8", "Race a friend"}


def program_of(source, lesson, folder):
    return Program(folder / "mine.py", source, lesson.game, lesson.number)


@pytest.mark.parametrize("game", COURSES)
def test_each_has_a_title_and_a_check_unless_nothing_can_be_seen(game):
    every = [each for lesson in lessons(game) for each in challenges_of(lesson)]
    assert not [each for each in every if each.title.startswith("Number")]
    assert {each.title for each in every if not each.check} <= OWN_WORD
    written = functions_in(checks_file(lessons(game)[0]))
    names = [name for name in written if name.startswith("challenge_")]
    assert names == [each.check for each in every if each.check]


@pytest.mark.parametrize("game", COURSES)
def test_each_names_the_place_for_the_cursor(game):
    nowhere = {
        each.title
        for lesson in lessons(game)
        for each in challenges_of(lesson)
        if each.check and not line_for(each, lesson.source())
    }
    new_functions = {"A knight's jumps", "The shortest way"}
    in_the_shape_file = {"New pieces", "A piece that grows"}
    assert nowhere <= new_functions | in_the_shape_file


@pytest.mark.parametrize("game", COURSES)
def test_no_stage_passes_one_of_its_own_or_an_earlier_one(game, screen, tmp_path):
    for lesson in lessons(game):
        program = program_of(lesson.source(), lesson, tmp_path)
        for key, words in outcomes(
            one_child.checker(), program, open_to(program)
        ).items():
            assert words.startswith("Not yet."), (lesson.number, key, words)


@pytest.mark.parametrize(
    "solution",
    [s for s in SET if s.works.__name__ != "heading_slantwise"],  # which is undone
    ids=lambda s: f"{s.game}-{s.lesson}-{s.works.__name__}",
)
def test_the_solution_passes_now_and_at_the_end(solution, screen, tmp_path):
    lesson, *later = lessons(solution.game)[solution.lesson - 1 :]
    challenge = challenges_of(lesson)[solution.number - 1]
    if solution.shape_file:
        (tmp_path / "shapes.txt").write_text(solution.shape_file, encoding="utf-8")
    source = worked(lesson.source(), lesson, [solution])
    program = program_of(source, lesson, tmp_path)
    assert one_child.check(program).failure is None  # or it would never be tried
    expected = {challenge.key: ""} if challenge.check else {}
    assert outcomes(one_child.checker(), program, [challenge]) == expected
    for lesson in later:
        source = worked(carry(source, lesson).source, lesson, [solution])
    program = program_of(source, lesson, tmp_path)
    assert outcomes(one_child.checker(), program, [challenge]) == expected


WASD = """
    ways = {"w": UP, "a": LEFT, "s": DOWN, "d": RIGHT}
    if key in ways:
        steer(game, ways[key])
"""
RED_FRIEND = """
add_fish(canvas, row, column - 2, "red")
if column > 15:
    add_fish(canvas, row, column, "red")
"""
FLAG_OVER_MINE = """
for cell in game.mines:
    if game.status == "won":
        draw_cell(canvas, cell, CLOSED_COLOUR)
        draw_flag(canvas, cell)
"""
RUBBISH = """for row in range(ROWS - 4, ROWS):
        for column in range(COLUMNS - 1):
            well.blocks[row, column] = 0
    draw_well("""
# Each is a course, a challenge, a change to its stage, and words of what is said.
OTHER_TRIES = [
    (
        "snake",
        (4, 1),
        at_end(
            "draw_food",
            "for ring in 4, 8:\n"
            "    canvas.create_oval(x + ring, y + ring, x + 20, y + 20, outline='red')",
        ),
        "",
    ),
    ("basics", (3, 2), at_end("draw_pet", RED_FRIEND), ""),
    ("minesweeper", (6, 2), at_end("draw_ending", FLAG_OVER_MINE), ""),
    (
        "minesweeper",
        (6, 2),
        at_end("draw_ending", FLAG_OVER_MINE.replace("draw_cell", "print")),
        "still shows",
    ),
    ("tetris", (6, 2), swap("main", "draw_well(", RUBBISH), ""),
    (
        "snake",
        (3, 2),
        at_end("on_key", "if key == 'u':\n    game.heading = opposite(game.heading)"),
        "a quarter turn",
    ),
    (
        "sketch",
        (2, 2),
        function(
            "def draw_box(canvas, row, column, height, width, colour):\n"
            "    for down in range(height):\n"
            "        draw_bar(canvas, row + down, column, width, colour)"
        ),
        "Now call it",
    ),
    (
        "sketch",
        (1, 2),
        at_end(
            "draw_stars", "for n in range(20, -1, -1):\n    paint(canvas, n, n, 'red')"
        ),
        "",
    ),
    (
        "sketch",
        (1, 2),
        at_end("draw_stars", "for n in range(9):\n    paint(canvas, n, n, 'red')"),
        "paints 10 of",
    ),
    ("sketch", (3, 1), swap("RAINBOW", '"gold"', '"glod"'), "glod"),
    ("snake", (3, 1), at_end("on_key", WASD), ""),
    (
        "snake",
        (3, 1),
        at_end("on_key", "if key == 'w':\n    steer(game, UP)"),
        "The A key",
    ),
    (
        "snake",
        (4, 2),
        swap("tick", "(INTERVAL,", "(60 + 9000 // (100 + game.score),"),
        "",
    ),
    (
        "snake",
        (4, 2),
        swap("tick", "(INTERVAL,", "(INTERVAL - game.score // 5,"),
        "goes down to 0",
    ),
    (
        "minesweeper",
        (3, 2),
        function("def knight_neighbours(game, cell):\n    return 8"),
        "should give",
    ),
    (
        "minesweeper",
        (3, 2),
        function("def knight_neighbours(cell):\n    return []"),
        "knight_neighbours",
    ),
    (
        "minesweeper",
        (5, 2),
        function("def steps_between(a, b, c):\n    return oops"),
        "Line ",
    ),
]


@pytest.mark.parametrize(("game", "key", "edit", "words"), OTHER_TRIES)
def test_another_way_passes_and_a_near_miss_does_not(
    game, key, edit, words, screen, tmp_path
):
    lesson = lessons(game)[key[0] - 1]
    program = program_of(edit.made_in(lesson.source()), lesson, tmp_path)
    challenge = challenges_of(lesson)[key[1] - 1]
    said = outcomes(one_child.checker(), program, [challenge])[key]
    assert words in said and bool(said) == bool(words), said
    if not words:  # or it would never be tried
        assert one_child.check(program).failure is None
