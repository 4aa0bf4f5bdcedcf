"""Hint 3: every task's lines can be put in order, in the window, by mouse or keys."""

import functools
from pathlib import Path
from random import Random

import pytest

import window_driver
from coach.course import COURSES, lessons
from coach.source.blocks import blocks
from coach.source.definitions import compiles, texts
from coach.source.program import Program, labelled, program_in
from coach.source.puzzle import MOST_PIECES, ONE_STEP, Placed, puzzle_for, statements
from coach.source.starters import starter_of
from coach.verdict.meaning import Do, State, Verdict, verdict_on_crash
from coach.verdict.pieces import LOOK_AGAIN, about_the_pieces
from coach.verdict.results import Failure
from coach.window.workspace.state import NOTHING_KNOWN
from coach.work import facts
from coach.work.folder import file_of
from learner import kept, learn, save, saved, with_function
from one_child import results

opened = window_driver.opened
LESSONS = [lesson for game in COURSES for lesson in lessons(game)]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda each: each.page)


def with_wrong_line(puzzle):
    """Return the answer, with the wrong line in the place of its right one."""
    used = [placed.piece for placed in puzzle.answer]
    [wrong] = set(range(len(puzzle.pieces))) - set(used)
    twins = {wrong - 1, wrong + 1} & set(used)
    return [
        [x._replace(piece=wrong) if x.piece == twin else x for x in puzzle.answer]
        for twin in twins
    ]


@every_lesson
def test_each_starts_unsolved_and_can_be_solved(lesson, screen):
    result_of = functools.cache(lambda source: results([source], lesson)[0])
    for task in lesson.tasks:
        puzzle = puzzle_for(lesson, task)
        assert len(puzzle.pieces) <= MOST_PIECES
        orders = [puzzle.answer, []]
        if puzzle.has_wrong_line:
            orders += with_wrong_line(puzzle)
        functions = filter(compiles, map(puzzle.function, orders))
        sources = [with_function(lesson.source(), each) for each in functions]
        solved, *others = map(result_of, sources)
        assert solved.passed, (task.name, solved.failure)
        assert not any(each.passed for each in others), task.name


@every_lesson
def test_any_order_is_read_back_and_a_bad_indent_is_found(lesson):
    dice = Random(1)
    for task in lesson.tasks:
        puzzle = puzzle_for(lesson, task)
        assert puzzle.misfit(puzzle.answer) is None
        for _ in range(20):
            count = len(puzzle.pieces)
            pieces = dice.sample(range(count), dice.randint(0, count))
            order = [Placed(piece, dice.choice([1, 1, 2, 3])) for piece in pieces]
            function = puzzle.function(order)
            assert puzzle.function(puzzle.order_in(function)) == function
            if order and order[0].depth == 1:  # Python would take any first indent
                assert not (puzzle.misfit(order) and compiles(function)), function


def test_a_line_that_goes_in_two_steps_is_blamed_and_not_the_next():
    lesson = lessons("basics")[1]
    puzzle = puzzle_for(lesson, next(t for t in lesson.tasks if t.name == "draw_shoal"))
    loop, first, *rest = puzzle.answer
    assert puzzle.misfit([loop, first._replace(depth=3), *rest]) == (1, ONE_STEP)


def test_a_line_that_runs_on_stays_in_one_piece():
    body = "    cells = [\n        1,  # one\n    ]\n\n    # two\n    return cells"
    assert statements(body) == ["    cells = [\n        1,\n    ]", "    return cells"]


def test_a_terminal_prints_the_pieces():
    learn("start", "tetris", 4)
    said = learn("hint", 3).said
    assert "One is wrong, so leave it out." in said
    assert "piece_cells(game, game.piece):" in said and "return False" in said


def at_the_puzzle(opened, game, number, attempt=""):
    lesson = lessons(game)[number - 1]
    save(labelled(starter_of(lesson), lesson), game)
    student = opened()
    student.sees("Your task")
    student.type(attempt)
    student.press("F1", "F1", "F1")
    student.sees("Hint 3: put the lines in order")
    return student, student.workspace.guide.puzzle.sheet


def drag(student, sheet, piece, x, y):
    """Drag a piece with the X server's own mouse, until its corner is at x, y."""
    box, left, top = sheet.boxes[piece], sheet.winfo_rootx(), sheet.winfo_rooty()
    start, end = (
        [str(round(left + across + 8)), str(round(top + down + 8))]
        for across, down in [(box.left, box.top), (x, y)]
    )
    student.xdotool("mousemove", *start, "mousedown", "1", "mousemove", *end)
    student.wait_for(lambda: sheet.is_dragging)
    student.xdotool("mouseup", "1")
    student.wait_for(lambda: not sheet.is_dragging)


def test_dragging_solves_it_and_their_attempt_is_kept(opened):
    student, sheet = at_the_puzzle(opened, "tetris", 4, attempt="return 7")
    assert student.code.endswith("return 7")
    for piece, depth in sheet.pieces.puzzle.answer:
        drag(student, sheet, piece, sheet.left_of(depth), sheet.tray_top - 20)
    student.sees("fits works!", "It works!")
    student.wait_for(lambda: texts(saved())["fits"].endswith("return True"))
    assert any(texts(text)["fits"].endswith("return 7") for text in kept())
    record = [(fact.fact, fact.level) for fact in facts.kept(file_of("tetris"))]
    assert [x for x in record if x[0] != facts.ARRIVED] == [
        (facts.HINT, level) for level in (1, 2, 3)
    ]
    drag(student, sheet, piece, sheet.left_of(1), sheet.tray_top + 60)
    student.sees("Keep going", "Put in 1 more piece.")
    student.click("Undo all my moves")
    student.stops_seeing("Hint 3")
    assert student.code.endswith("return 7")


def put_in(student, sheet, piece):
    while sheet.pieces.chosen != piece:
        student.press("Down")
    student.press("Return")


def test_keys_solve_it_in_an_order_of_their_own(opened):
    student, sheet = at_the_puzzle(opened, "snake", 2)
    first, second, last = (each.piece for each in sheet.pieces.puzzle.answer)
    for piece in (last, first, second):
        put_in(student, sheet, piece)
    student.sees("Not yet: next_cell")
    student.press("Shift-Up", "Shift-Up", "Down", "Alt-Down", "Right")
    student.sees("Move the marked line", "Move it to the left.")
    assert sheet.at_fault == last and "Correct it" not in student.text()
    student.press("Control-z")
    student.sees("next_cell works!")
    assert sheet.pieces.used == [second, first, last]
    student.press("Escape")
    student.click_on_page("Show me the lines")  # which are as they left them
    assert student.workspace.guide.puzzle.sheet.pieces.used == [second, first, last]
    student.press("Control-Return")
    student.sees("Your task")
    assert not student.workspace.guide.puzzle


def test_typing_takes_over_from_the_puzzle(opened):
    student, _ = at_the_puzzle(opened, "snake", 2)
    student.press("Return")
    student.editor.text.focus_set()
    student.press("Control-End")
    student.type(" # mine")
    student.stops_seeing("Hint 3")
    assert student.code.endswith(" # mine")


def test_opened_again_it_marks_the_fault_at_once(opened):
    student, sheet = at_the_puzzle(opened, "minesweeper", 3)
    first, *_, last = (each.piece for each in sheet.pieces.puzzle.answer)
    put_in(student, sheet, first)
    put_in(student, sheet, last)
    student.press("Right")
    student.sees("Move the marked line")
    student.press("Escape")
    student.stops_seeing("Move the marked line")
    student.press("F1")
    student.sees("Move the marked line")
    assert student.workspace.guide.puzzle.sheet.at_fault == last


def test_wider_line_spacing_reaches_the_pieces(opened):
    student, sheet = at_the_puzzle(opened, "snake", 1)
    look, before = sheet.look, max(box.top for box in sheet.boxes.values())
    look.change(look.taste._replace(is_spaced=True))
    assert max(box.top for box in sheet.boxes.values()) >= before + 3 * look.leading


def test_no_correction_is_offered_that_would_change_a_piece():
    lesson = lessons("snake")[3]
    puzzle = puzzle_for(lesson, lesson.tasks[0])
    function = puzzle.function(puzzle.answer)
    source = labelled(with_function(lesson.source(), function), lesson)
    program = program_in(source, Path("snake.py"))
    line = source.split("\n").index("    return cells") + 1
    failure = Failure("Return a list.", line=line, fix="    return []")
    verdict = verdict_on_crash(failure, NOTHING_KNOWN)
    assert verdict.failure.fix
    shown = about_the_pieces(verdict, puzzle, program)
    assert (shown.failure.fix, shown.failure.advice) == ("", LOOK_AGAIN)
    assert Do.CORRECT not in [step.do for step in shown.next_steps]


def test_an_error_is_put_down_to_a_misplaced_piece_once_all_are_in(opened):
    student, sheet = at_the_puzzle(opened, "snake", 2)
    first, second, last = (each.piece for each in sheet.pieces.puzzle.answer)
    put_in(student, sheet, last)
    student.sees("Keep going", "Put in 2 more pieces.")
    assert sheet.at_fault is None
    put_in(student, sheet, first)
    put_in(student, sheet, second)
    student.sees(LOOK_AGAIN, "Error")
    assert sheet.at_fault == last and "Correct it" not in student.text()


@every_lesson
def test_no_part_of_an_answer_is_marked_whatever_goes_wrong(lesson):
    for task in lesson.tasks:
        puzzle = puzzle_for(lesson, task)
        old = texts(lesson.source())[task.name]
        for count in range(1, len(puzzle.answer)):
            for order in puzzle.answer[:count], puzzle.answer[count:]:
                source = lesson.source().replace(old, puzzle.function(order))
                program = Program(Path("mine.py"), source, lesson.game, lesson.number)
                line = puzzle.first_line(blocks(source)[task.name])
                failure = Failure("It cannot run.", line=line)
                verdict = Verdict(State.FILE_BROKEN, "", NOTHING_KNOWN, failure=failure)
                shown = about_the_pieces(verdict, puzzle, program)
                assert (shown.heading, shown.failure.line) == ("Keep going", 0)


def test_a_task_with_no_def_yet_is_solved_over_a_broken_attempt(opened):
    lesson = lessons("sketch")[1]
    attempt = "def draw_alien(canvas:\npaint(canvas, 1"
    source = lesson.source().replace(texts(lesson.source())["draw_alien"], attempt)
    save(labelled(source, lesson), "sketch")
    student = opened()
    student.sees("Look at line")
    student.press("Control-2", "F1", "F1", "F1")
    sheet = student.workspace.guide.puzzle.sheet
    for piece, depth in sheet.pieces.puzzle.answer:
        put_in(student, sheet, piece)
        student.press(*["Left"] * 2, *["Right"] * (depth - 1))
    student.sees("Lesson 2 is done!", "It works!")
    assert any(attempt in text for text in kept("sketch"))
