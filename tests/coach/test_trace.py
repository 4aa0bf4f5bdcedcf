"""A recorded run tells the true story of right answers and of wrong ones."""

import re
from itertools import groupby

import pytest

from coach.judge.checker import Checker, kept_child
from coach.trace import starts
from coach.trace.cases import check_case, first_check, trace_of, typed_case
from coach.trace.printout import printout
from coach.trace.recording import (
    CELL,
    CELLS,
    CELLS_IN_ORDER,
    ERROR,
    PIECE,
    ROW,
)
from wrong_answers import answered, mistakes, rewritten


@pytest.fixture(scope="module")
def checker():
    checker = Checker(kept_child())
    yield checker
    checker.close()


def checked(checker, program, name):
    """Return the trace of a task's failing check, or else of its first."""
    result = checker.check(program, [program.lesson])
    (task,) = [each for each in result.tasks if each.task.name == name]
    check = first_check(task)
    case = check_case(program, result, task, check)
    return trace_of(checker, program, case, check.failure)


def typed(checker, program, picture, lines, **changes):
    case = typed_case(program, picture.replace(" ", "\n"), lines, own=True)
    return trace_of(checker, program, case._replace(**changes))


def story(items):
    return [item for item, _ in groupby(items)]


def values(trace, name):
    """Return what a variable held, each time that it changed."""
    found = (v for s in trace.steps if s.scopes for v in s.scopes[0] if v.name == name)
    return story(value._replace(changed=False) for value in found)


def texts(trace, name):
    return story(value.text for value in values(trace, name))


def boards(trace):
    return story(" ".join(step.board.split()) for step in trace.steps)


def blamed(trace):
    """Return the line that has just run when the board first goes wrong."""
    return trace.wrong and trace.code(trace.steps[trace.wrong.step - 1])


def stopped_at(trace):
    """Return the line that is marked where the run goes wrong."""
    return trace.code(trace.steps[trace.wrong.step])


def depth(trace):
    return max(len(list(trace.stack(step))) for step in trace.steps)


def each_mistake(checker, game, number, task):
    wrong = mistakes(game, number, task).items()
    traces = {says: checked(checker, program, task) for says, program in wrong}
    for says, trace in traces.items():
        assert says in trace.says(len(trace.steps) - 1)
    return traces.values()


def test_recursion_stacks_up_its_calls(checker):
    program = answered("minesweeper", 4)
    trace = typed(checker, program, "...*", "flood_fill(game, (0, 0))")
    assert boards(trace) == ["...*", "0..*", "00.*", "001*"]
    deepest = trace.steps[trace.calls[-1].start]
    assert [call.cell for call in trace.stack(deepest)] == [(0, 2), (0, 1), (0, 0)]
    assert {call.function for call in trace.calls} == {"flood_fill"}
    assert trace.ending() == "The kit's code gives the same."


def test_wrong_recursions(checker):
    circles, no_stop, early = each_mistake(checker, "minesweeper", 4, "flood_fill")
    assert depth(circles) > 100
    waiting = list(circles.stack(circles.steps[-1]))[1:50]
    assert len({call.cell for call in waiting}) == 2  # each calls the other
    assert "opened.add" in blamed(no_stop)
    assert no_stop.expected != no_stop.steps[-1].board
    assert stopped_at(early) == "return flood_fill(game, other)"
    assert "should have changed first" in early.wrong.words
    *_, repeated = [call for call in circles.calls if call.start <= circles.wrong.step]
    texts = [call.text for call in circles.stack(circles.steps[repeated.start])]
    assert texts.count(repeated.text) == 2 == len(texts) - len(set(texts)) + 1
    assert f"`{repeated.text}` again" in circles.wrong.words
    assert early.expected.count(".") < early.steps[-1].board.count(".")


def test_the_queue_is_shaded_in_order_whatever_its_name(checker):
    program = answered("minesweeper", 5, "flood_fill", "waiting", "zebra")
    trace = typed(checker, program, "*.....", "flood_fill(game, (0, 3))")
    queues = [[column for _, column in v.cells] for v in values(trace, "zebra")]
    assert queues == [[3], [], [2], [2, 4], [4], [4, 1], [1], [1, 5], [5], []]
    assert values(trace, "zebra")[0].kind == CELLS_IN_ORDER
    assert {value.kind for value in values(trace, "cell")} == {CELL}
    changed = [
        [v.name for v in step.scopes[0] if v.changed] for step in trace.steps[1:6]
    ]
    assert changed == [[], ["game.opened"], ["zebra"], [], ["zebra", "cell"]]


def test_wrong_queues(checker):
    traces = each_mistake(checker, "minesweeper", 5, "flood_fill")
    early, twice, stuck, unopened, split = traces
    assert early.code(early.steps[-2]) == "return"
    assert values(early, "waiting")[-1].cells
    assert stopped_at(early) == "return"
    assert any(len(set(v.cells)) < len(v.cells) for v in values(twice, "waiting"))
    assert len(texts(stuck, "around")) == 1 < len(texts(stuck, "cell"))
    assert texts(unopened, "game.opened") == ["set()"]
    assert values(split, "cell")[0].kind == ""  # a number, so it is on no board


def test_line_clearing_moves_the_rows_down(checker):
    program = answered("tetris", 6)
    trace = typed(checker, program, "X... XXXX XXXX X.XX", "clear_lines(game.well)")
    assert boards(trace) == [
        "X... XXXX XXXX X.XX",
        ".... X... XXXX X.XX",
        ".... .... X... X.XX",
    ]
    assert (values(trace, "row")[0].kind, texts(trace, "cleared")) == (ROW, list("012"))
    new_blocks = values(trace, "blocks")[-1]
    assert new_blocks.kind == CELLS
    assert set(new_blocks.cells) == {(2, 0), (3, 0), (3, 2), (3, 3)}  # and no walls
    assert "`clear_lines(game.well)` is `2`" in trace.ending()


def test_wrong_line_clearing(checker):
    upwards, floor = each_mistake(checker, "tetris", 6, "clear_lines")
    assert texts(upwards, "row") == list("3210")
    assert "XXXX" in upwards.steps[-1].board
    assert stopped_at(upwards) == "return cleared"  # the row that did go had to
    assert texts(floor, "row")[-1] == texts(floor, "well.rows")[0]
    assert texts(floor, "cleared") == ["0", "1"]
    walls, no_drop = each_mistake(checker, "tetris", 6, "remove_row")
    assert (
        len(story(re.findall(r"(\d+) of WALL", str(texts(walls, "well.blocks"))))) == 2
    )
    assert no_drop.expected.split()[0] == "...." != no_drop.steps[-1].board.split()[0]


def tables(trace):
    """Return each table that is shown, as its links and then its pointers."""
    return story(
        " ".join(
            [f"{slot.place}>{slot.link}" for slot in step.table.slots]
            + [f"{name}={place}" for name, place in step.table.pointers]
        )
        for step in trace.steps
        if step.table
    )


def test_an_index_is_its_place_in_the_ring_whatever_its_name(checker):
    program = rewritten(
        "tetris",
        5,
        "def turn(g, way):\n"
        "    count = 3\n"
        "    slot = g.shapes[g.piece.index].next_index\n"
        "    moved = Piece(slot, g.piece.row, g.piece.column)\n"
        "    g.piece = moved",
    )
    trace = typed(checker, program, "...@. .@@@. .....", "turn(game, True)")
    assert tables(trace) == [
        "0>1 1>2 2>3 3>0 game.piece=3",
        "0>1 1>2 2>3 3>0 game.piece=3 slot=0",
        "0>1 1>2 2>3 3>0 game.piece=0 slot=0",
    ]
    (moved,) = values(trace, "moved")
    assert (moved.kind, moved.cells) == (PIECE, ((0, 1), (1, 1), (2, 1), (2, 2)))
    assert boards(trace) == ["...@. .@@@. .....", ".@... .@... .@@.."]


def test_wrong_rotations(checker):
    next_slot, no_room = each_mistake(checker, "tetris", 5, "turn")
    assert "0>1 1>2 2>3 3>0 4>5 5>6 6>7 7>4 game.piece=3 index=4" in tables(next_slot)
    assert blamed(next_slot) == "game.piece = target"
    columns = len(no_room.steps[0].board.split()[0])
    assert any(column >= columns for _, column in values(no_room, "target")[0].cells)
    assert blamed(no_room) == "game.piece = target"
    (one_less,) = each_mistake(checker, "tetris", 5, "previous_index")
    assert tables(one_less)[-1].endswith("4>1 5>6 6>5 index=1 other=4 returns=0")
    assert "is `0`, and with the kit's code it is `4`" in one_less.wrong.words


def test_a_table_grows_and_a_counter_does_not_point_into_it(checker):
    program = rewritten(
        "tetris",
        5,
        "def make_table(groups):\n"
        "    shapes = []\n"
        "    for kind, group in enumerate(groups):\n"
        "        for i in range(len(group)):\n"
        "            shapes.append(Shape(group[i], kind, (i + 1) % len(group)))\n"
        "    return shapes",
    )
    trace = checked(checker, program, "make_table")
    assert tables(trace)[:4] == ["", "0>1", "0>1 1>0", "0>1 1>0 2>1"]
    assert not any(value.boxes for value in values(trace, "i"))
    assert "slot 2 leads to 1, and not to 3" in trace.wrong.words


def test_a_return_inside_a_loop_is_found_with_no_board_to_show_it(checker):
    program = rewritten(
        "minesweeper",
        3,
        "def mines_around(game, cell):\n"
        "    for other in neighbours(game, cell):\n"
        "        return int(other in game.mines)",
    )
    trace = checked(checker, program, "mines_around")
    assert stopped_at(trace).startswith("return int")


def test_the_inner_call_that_does_too_little_is_the_one_that_is_blamed(checker):
    program = rewritten(
        "minesweeper",
        4,
        "def flood_fill(game, start):\n"
        "    if start in game.opened or mines_around(game, start):\n"
        "        return\n"
        "    game.opened.add(start)\n"
        "    for other in neighbours(game, start):\n"
        "        flood_fill(game, other)",
    )
    trace = typed(checker, program, "...*", "flood_fill(game, (0, 0))")
    assert trace.wrong.words.startswith("`flood_fill(game, (0, 2))` ends")
    assert (stopped_at(trace), trace.wrong.cells) == ("return", [(0, 2)])


def test_a_recursion_that_never_repeats_is_found_where_it_begins(checker):
    text = "def mirror_column(column):\n    return mirror_column(column + 1)"
    trace = checked(checker, rewritten("sketch", 3, text), "mirror_column")
    assert trace.wrong.step == trace.calls[1].start


def test_a_loop_goes_wrong_where_its_variable_sticks(checker):
    text = "def move_snake(game, head):\n    n = 0\n    while n < 9:\n        n = %s"
    program = rewritten("snake", 2, text % "min(n + 1, 3)")
    trace = checked(checker, program, "move_snake")
    assert stopped_at(trace) == "while n < 9:"
    assert trace.wrong.step == 9
    assert "comes round again" in trace.wrong.words
    moving = checked(checker, rewritten("snake", 2, text % "n - 1"), "move_snake")
    assert moving.cut and not moving.wrong


def test_a_function_with_a_yield_says_why_it_never_ran(checker):
    program = answered("snake", 2, "move_snake", "game.snake.pop()", "yield head")
    result = checker.check(program, [program.lesson])
    trace = checked(checker, program, "move_snake")
    assert stopped_at(trace) == "yield head"
    assert trace.steps[0].board
    assert "runs none of its lines" in printout(checker, program, result)
    used = typed(checker, program, ">@.", "list(move_snake(game, (0, 2)))")
    assert "`move_snake` yields `(0, 2)`, and waits." in map(used.says, range(9))


def test_a_mask_shows_its_moving_bit(checker):
    program = answered("tetris", 2, "mask_cells", "bit", "probe")
    trace = typed(checker, program, "", "mask_cells(0b1000_1100_0000_0000, 0, 0)")
    boxes = [value.boxes[0] for value in values(trace, "mask")]
    assert boxes[0].rows == ["@...", "@@..", "....", "...."]
    assert [box.bit for box in boxes] == [0, *(1 << n for n in range(15, -1, -1)), 0]
    assert trace.steps[0].board  # a grid, on which to mark `cells`


def test_the_snake_grows_a_head_and_then_loses_its_tail(checker):
    trace = typed(checker, answered("snake", 2), ">@..", "step(game)")
    assert boards(trace) == [">@..", ">>@.", ".>@."]
    lists = story(value.cells for value in values(trace, "game.snake"))
    assert lists == [((0, 1), (0, 0)), ((0, 2), (0, 1), (0, 0)), ((0, 2), (0, 1))]
    (heading,) = values(trace, "heading")
    assert (heading.text, heading.cells) == ("RIGHT", ())  # and not the cell (0, 1)


def test_wrong_snakes(checker):
    at_the_back, no_pop = each_mistake(checker, "snake", 2, "move_snake")
    (head,) = values(at_the_back, "head")
    before, longer, after = values(at_the_back, "game.snake")
    assert (longer.cells[-1:], after) == (head.cells, before)
    assert [len(value.cells) for value in values(no_pop, "game.snake")] == [2, 3]
    assert no_pop.expected.count(">") == 1
    no_growth, score = each_mistake(checker, "snake", 4, "move_snake")
    first, *_, last = values(no_growth, "game.snake")
    assert len(first.cells) == len(last.cells)
    assert texts(score, "game.score")[-1] == "10" != score.failure.expected


def test_an_exception_ends_on_its_line(checker):
    program = answered("snake", 2, "move_snake", "snake.pop()", "snake.pup()")
    trace = checked(checker, program, "move_snake")
    error, end = trace.steps[-2:]
    assert (error.event, trace.code(end)) == (ERROR, "game.snake.pup()")
    assert "AttributeError" in error.note
    assert trace.ending() == trace.failure.advice


@pytest.mark.parametrize(
    "body",
    [
        "while True:\n        head = next_cell(head, RIGHT)",
        "while True:\n        try:\n            head = head\n        except:\n"
        "            pass",
    ],
)
def test_an_endless_loop_gives_its_first_steps(checker, body):
    program = rewritten("snake", 2, f"def move_snake(game, head):\n    {body}")
    trace = typed(checker, program, ">@..", "move_snake(game, (0, 2))")
    assert len(trace.steps) == 2001
    assert trace.ending().startswith("These are the first 2,000 steps.")


def test_huge_and_odd_values_are_cut_short_and_none_of_their_code_is_run(checker):
    program = rewritten(
        "snake",
        2,
        "def move_snake(game, head):\n"
        "    many = [(n, n) for n in range(100_000)]\n"
        "    number, words, loop = 7**20_000, 'ab' * 10**6, []\n"
        "    loop.append(loop)\n"
        "    odd = type('Odd', (), {'__repr__': lambda _: game.snake.clear()})()\n"
        "    game.snake[:] = [head, *game.snake[:-1]]",
    )
    trace = checked(checker, program, "move_snake")
    assert trace.ending() == "This check passes."
    assert boards(trace)[-1].startswith(".>@")
    assert all(len(value.text) < 200 for value in trace.steps[-1].scopes[0])
    assert "100,000 in all" in texts(trace, "many")[0]


def test_finished_functions_are_stepped_over_unless_asked_for(checker):
    case = answered("minesweeper", 4), "..*", "flood_fill(game, (0, 1))"
    over, into = typed(checker, *case), typed(checker, *case, over=())
    assert [call.function for call in over.calls] == ["flood_fill"]
    assert [call.function for call in into.calls][1:] == ["mines_around", "neighbours"]


def test_the_canvas_fills_as_they_draw(checker, screen):
    trace = typed(checker, answered("snake", 1), "", "draw_wall(canvas, 1, 2)")
    assert story(len(step.drawing) for step in trace.steps[:-1]) == list(range(11))
    assert len(trace.steps[-1].drawing) == 10


def test_a_file_that_does_not_load_says_why(checker):
    program = answered("snake", 2, "move_snake", "pop()", "pop(")
    trace = typed(checker, program, ">@.", "step(game)")
    assert trace.code(trace.steps[-1]) == "game.snake.pop("


@pytest.mark.parametrize("lines", ["step(game", "step(gaem)", "game = 3; step(game)"])
def test_a_slip_in_the_typed_call_is_explained(checker, lines):
    assert typed(checker, answered("snake", 2), ">@.", lines).failure.advice


def test_the_terminal_gets_the_same_steps_in_ascii(checker):
    program = answered(
        "tetris",
        5,
        "turn",
        "game.shapes[piece.index].next_index",
        "piece.index + 1  # caf\xe9",
    )
    text = printout(checker, program, checker.check(program, [program.lesson]))
    assert text.isascii()
    for words in (
        "index = 4",
        "shapes[4] -> 5   <- index",
        "| .@@@.",
        "first goes wrong",
        "expected",
    ):
        assert words in text
    steps = checked(checker, program, "turn").steps[:-1]
    assert re.findall(r"\d+  line (\d+)", text) == [str(step.line) for step in steps]


@pytest.mark.parametrize(
    ("game", "before", "cell", "after"),
    [
        ("minesweeper", "01*.", (0, 0), ".1*."),
        ("minesweeper", ".1*.", (0, 0), "*2*."),
        ("tetris", "@@.. @@..", (1, 2), "@@.. @@X."),
        ("snake", ".>@.*", (0, 0), ">>@.*"),
        ("snake", ".>@.*", (0, 1), "..@.*"),
        ("snake", ".>@.*", (0, 3), ".>@*."),
    ],
)
def test_a_click_changes_the_board(game, before, cell, after):
    assert (
        starts.clicked(game, before.replace(" ", "\n"), cell).split() == after.split()
    )
