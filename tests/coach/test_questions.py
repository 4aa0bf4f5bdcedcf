"""Questions about a student's own code: their keys, their answers and their record."""

import ast
import csv
import itertools
import re
from collections import Counter
from random import Random
from statistics import mean

import pytest

from asking import bench_of, other_source, survey
from coach.course import COURSES, lessons
from coach.judge.checker import Checker, kept_child
from coach.questions import ideas
from coach.questions.answers import mark
from coach.questions.ideas import BREAK_IT, FIND_THE_BUG, PREDICT, TRACE, ideas_of
from coach.questions.making import make
from coach.questions.paper.page import key_html
from coach.questions.paper.setting import set_paper
from coach.questions.question import CELLS, VALUE, Key
from coach.questions.quiz import Quiz, by_need
from coach.questions.tracing import Point, places_of, shows_its_points, words_for
from coach.work import facts
from coach.work.folder import file_of, program_of
from learner import learn, save, saved, stage, with_function


def made(game, number, task, kind, seed=0, source=""):
    lesson = lessons(game)[number - 1]
    idea = next(each for each in ideas_of(lesson) if each.task == task)
    return make(bench_of(lesson, source or lesson.source(), task), idea, kind, seed)


@pytest.mark.parametrize("game", COURSES)
def test_keys_agree_with_a_separate_run_and_guessing_fails(game):
    """tests/fuzz/many_questions.py has enough seeds to hold each task to this."""
    scores = []
    for lesson in lessons(game):
        own = survey(lesson, lesson.source(), [0])
        assert all(own[task.name] for task in lesson.tasks), lesson.title
        other = survey(lesson, other_source(lesson), [1, 2])
        scores += [score for task in [*own.values(), *other.values()] for score in task]
    _, guesses, nothings = zip(*scores)
    assert mean(guesses) < 1 / 3 and mean(nothings) < 1 / 3


@pytest.mark.parametrize("game", COURSES)
def test_every_idea_is_about_a_task_and_has_its_own_name_in_its_lesson(game):
    found = [idea for lesson in lessons(game) for idea in ideas_of(lesson)]
    assert all(idea in found for idea in ideas.extra(game, "questions", "IDEAS", []))
    assert len({(idea.lesson, idea.name) for idea in found}) == len(found)


def test_a_task_with_no_idea_written_is_traced_on_its_checks_calls():
    lesson = lessons("snake")[1]
    idea = ideas.idea_from_checks(lesson, lesson.tasks[0])
    question = make(bench_of(lesson, lesson.source(), idea.task), idea, TRACE, "0")
    assert question.setup.calls[0].startswith("next_cell(")


def test_nothing_is_asked_that_depends_on_luck():
    lucky = "def mirror_column(column):\n    import random\n    return random.random()"
    source = with_function(stage("sketch", 3), lucky)
    assert made("sketch", 3, "mirror_column", PREDICT)
    assert not made("sketch", 3, "mirror_column", PREDICT, source=source)


def test_a_trace_does_not_ask_for_what_only_needs_copying():
    for seed in range(12):
        assert made("basics", 2, "draw_bubbles", TRACE, seed).key.value != (19,)
        assert type(made("sketch", 1, "draw_stars", TRACE, seed).key.value[0]) is int
        colour, _ = made("basics", 1, "draw_family", TRACE, seed).key.value
        assert colour == "hot pink"


def test_a_line_that_has_been_explained_is_not_asked_about_again():
    source = with_function(
        stage("sketch", 1), 'def draw_stars(canvas):\n    paint(canvas, 2, 3, "gold")'
    )
    asked = [made("sketch", 1, "draw_stars", TRACE, n, source) for n in range(8)]
    assert {each.key.text for each in asked} == {"2", "3"}
    assert all(each.repeats(asked[0]) for each in asked)


def test_a_fish_is_in_the_cell_that_it_was_given():
    visitors = (
        "def draw_visitors(canvas):\n"
        '    add_fish(canvas, 1, 2, "red")\n'
        '    add_fish(canvas, 9, 4, "red")\n'
        '    add_weed(canvas, 7, "green")'
    )
    source = with_function(stage("basics", 2), visitors)
    lesson, idea = lessons("basics")[1], ideas_of(lessons("basics")[0])[0]
    question = make(bench_of(lesson, source, idea.task), idea, PREDICT, "0")
    assert question.key.value == {(9, 4)}


def test_a_question_shows_the_helpers_and_variables_that_a_student_has_added():
    own = (
        "def mirror_column(column):\n    return flip(column)\n\n\n"
        'def flip(n):\n    """Flip it."""\n    return edge() - n\n\n\n'
        "def edge():\n    return last\n\n\nlast = 20\n\n\ndef mirror_cell("
    )
    source = stage("sketch", 3).replace("def mirror_column(", "def unused(")
    source = source.replace("def mirror_cell(", own)
    question = made("sketch", 3, "mirror_column", PREDICT, source=source)
    assert {"`    return edge() - n`", "`    return last`"} <= set(question.helpers)
    assert question.facts == ["`last` is `20`"]


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        ((True, False), ["True, False", "t f", "YES and no"], ["f t", "t", "t f t"]),
        (((-1, 0),), ["UP", "up", "(−1, 0)", "[- 1 0]"], ["DOWN", "1, 0", "0 -1"]),
        (((),), ["[]", "nothing"], ["", "0"]),
        (("lost", (1, 2)), ["“Lost” (1,2)", "lost 1 2"], ["lost 2 1", "lost"]),
        ((5,), ["five", "x=5", "It is 5!", "5 cells", "row: 5"], ["5 or 6", "-5"]),
        (
            (4, 7),
            ["4 & 7", "4/7", "4-7", "47", "game.turns is 4 and 7."],
            ["7 4", "74"],
        ),
        ((True, False, True), ["1 0 1", "101", "T-F-T"], ["1 1 0", "1 0 2"]),
        ((1000,), ["1,000"], ["1 000 000", "100"]),
        (((1, -2),), ["column -2, row 1", "row 1 col minus 2"], ["column 1, row -2"]),
        ((False, True), ["FT", "n y", "flase/ture"], ["TF", "no idea", "1 0"]),
        ((False,), ["no", "False."], ["no idea", "not False"]),
        (("hot pink",), ['"hot  pink".', "c = 'Hot Pink'"], ["pink", "colour"]),
        ((". @.",), ["'. @.'"], [".@.", ". @"]),
        ((None, (), 3), ["nothing, [], 3"], ["3"]),
        ((44.8,), ["44.8", "44.80", "44.800000000000004"], ["45", "9" * 5000]),
    ],
)
def test_an_answer_is_judged_by_what_it_means(value, right, wrong):
    question = made("snake", 3, "steer", PREDICT)
    question = question._replace(key=Key(value, ""), answer_by=VALUE)
    assert [each for each in right + wrong if mark(question, each).right] == right


@pytest.mark.parametrize(
    ("value", "unread", "wrong", "says"),
    [
        ((5,), ["", "?", "banana", "5 or 6", "4-7"], ["6", "no idea"], "one number"),
        ((4, 7), ["4", "4 7 1", "hello"], ["7, 4", "0 0"], "2 numbers"),
        ((True, False), ["True", "maybe", "t f t"], ["f f", "skip"], "each of the 2"),
        (((1, 2),), ["1", "1 2 3"], ["(2, 1)", "None"], "(row, column)"),
    ],
)
def test_text_that_is_no_answer_is_not_a_wrong_one(value, unread, wrong, says):
    question = made("snake", 3, "steer", PREDICT)
    question = question._replace(key=Key(value, ""), answer_by=VALUE)
    marks = {typed: mark(question, typed) for typed in unread + wrong}
    assert not any(marked.right for marked in marks.values())
    assert [typed for typed in marks if not marks[typed].is_an_answer] == unread
    assert all(says in marks[typed].says for typed in unread)


def test_cells_may_come_in_any_order_but_must_all_be_there():
    question = made("snake", 2, "move_snake", PREDICT)
    question = question._replace(key=Key(frozenset({(0, 1), (2, 3)}), ""))
    assert question.answer_by == CELLS
    assert mark(question, "(2, 3) (0, 1)").right
    for wrong in ["(0, 1)", "(1, 0) (3, 2)", "0 1 2 3 4 5", "0 1 2"]:
        assert not mark(question, wrong).right


@pytest.fixture(scope="module")
def checker():
    checker = Checker(kept_child())
    yield checker
    checker.close()


def quiz_on(checker, source, game, seed=0, practise=False):
    save(source, game)
    program = program_of(game)
    return Quiz(checker, program, checker.check(program), seed, practise)


def right_answer(question):
    return question.key.text.partition(" or ")[0]


def test_a_round_has_three_kinds_and_records_each_answer(screen, checker):
    quiz = quiz_on(checker, stage("tetris", 6), "tetris")
    while question := quiz.next():
        assert quiz.answer(right_answer(question)).right
    first, second, third = [each.kind for each in quiz.asked]
    assert (first, second) == (PREDICT, TRACE) and third in (FIND_THE_BUG, BREAK_IT)
    record = [(f.lesson, f.idea, f.right) for f in facts.kept(file_of("tetris"))]
    assert record == [(6, each.idea, True) for each in quiz.asked]
    assert saved() == stage("tetris", 6)


def test_a_wrong_answer_is_followed_by_its_like_and_only_it_counts(screen, checker):
    quiz = quiz_on(checker, stage("snake", 5), "snake")
    missed = quiz.next()
    assert not quiz.answer("?").is_an_answer
    assert missed.why in quiz.answer("no idea").says
    assert quiz.answer(right_answer(missed)).right
    assert [fact.right for fact in facts.kept(file_of("snake"))] == [False]
    another = quiz.next()
    assert another.kind == missed.kind and not another.repeats(missed)
    quiz.answer("no idea")
    while quiz.next():
        quiz.answer("no idea")
    assert len(quiz.asked) == 6


def test_prints_that_were_left_in_do_not_stop_a_question(screen, checker):
    noisy = '    print("step", game, game)\n    take_turn(game)\n'
    source = stage("snake", 5).replace("    take_turn(game)\n", noisy)
    quiz = quiz_on(checker, source, "snake")
    quiz.ideas = [idea for idea in quiz.ideas if idea.task == "step"]
    quiz.kinds = [BREAK_IT, FIND_THE_BUG]
    assert [quiz.next().kind, quiz.next().kind] == [BREAK_IT, FIND_THE_BUG]


def test_only_tasks_that_pass_are_asked_about(screen, checker):
    source = with_function(stage("tetris", 6), "def clear_lines(well):\n    return 0")
    tasks = {idea.task for idea in quiz_on(checker, source, "tetris").ideas}
    assert "is_full" in tasks and "clear_lines" not in tasks


def test_practise_favours_the_idea_that_was_last_missed():
    found = [idea for lesson in lessons("snake") for idea in ideas_of(lesson)]
    missed, mended, dice = found[3], found[8], Random(0)
    record = [
        facts.Fact(facts.ANSWERED, idea.lesson, idea.task, idea.name, right=right)
        for idea, right in [(missed, False), (mended, False), (mended, True)]
    ]
    firsts = Counter(by_need(found, record, dice)[0].name for _ in range(500))
    assert firsts[missed.name] > 125 and firsts[mended.name] < 25
    assert len(firsts) > 15


def test_the_command_takes_a_line_for_each_answer_and_they_reach_the_report(
    screen, checker, tmp_path
):
    quiz, typing = quiz_on(checker, stage("minesweeper", 4), "minesweeper", 7), ""
    while question := quiz.next():
        typing += right_answer(question) + "\n"
    done = learn("quiz", "minesweeper", "--seed", 7, typing=typing)
    assert done.returncode == 0 and "You got 3 of 3" in done.said
    stopped = learn("quiz", "minesweeper", "--seed", 8, typing="no idea\n")
    assert stopped.returncode == 1 and "Not quite" in stopped.said
    blank = learn("quiz", "minesweeper", "--seed", 9, typing="\n\n\n")
    assert blank.returncode == 1 and blank.said.count("left unanswered") == 3
    assert "3 questions had no answer" in blank.said and "You got" not in blank.said

    handed_in = tmp_path / "class" / "ada.py"
    handed_in.parent.mkdir()
    record = facts.kept(file_of("minesweeper"))
    text = facts.with_record(saved("minesweeper"), record)
    handed_in.write_text(text, encoding="utf-8")
    learn("report", handed_in.parent, "--csv", tmp_path / "marks.csv")
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    tallies = re.findall(r"(\d) of (\d)", row["By idea"])
    assert [sum(map(int, column)) for column in zip(*tallies)] == [3, 4]
    assert all(question.idea in row["By idea"] for question in quiz.asked)


@pytest.mark.parametrize("game", COURSES)
def test_copies_of_a_paper_share_their_ideas_and_not_their_answers(game):
    copies = set_paper(game, 3, 5, seed=1)
    assert len({tuple(q.key.text for q in copy) for copy in copies}) == 5
    (shared,) = {tuple((q.lesson, q.idea, q.kind) for q in copy) for copy in copies}
    assert len(shared) == 6 and max(shared)[0] <= 3
    neighbours = [pair for two in itertools.pairwise(copies) for pair in zip(*two)]
    assert sum(mine.key.text == theirs.key.text for mine, theirs in neighbours) <= 2


def test_a_paper_asks_about_a_function_twice_only_if_it_must():
    (copy,) = set_paper("basics", 2, 1, seed=1)
    assert len({question.task for question in copy}) == 6


def test_a_key_says_each_way_to_write_a_mask_and_how_to_mend_a_bug():
    mask = made("tetris", 2, "to_mask", PREDICT)
    mask = mask._replace(key=Key((20,), "0b0000_0000_0001_0100"))
    assert re.findall(r"\d+", key_html(mask)) == ["20", "10100"]
    assert "should be" in key_html(made("snake", 3, "steer", FIND_THE_BUG))


def test_paper_needs_no_display_and_spares_other_files(tmp_path):
    path = tmp_path / "test.html"
    words = "paper", "snake", "--up-to", 2, "--html", path, "--copies"
    path.write_text("my notes", encoding="utf-8")
    assert learn(*words, 2).returncode == 1
    assert path.read_text(encoding="utf-8") == "my notes"
    path.unlink()
    assert learn(*words, 201).returncode == 2
    assert learn(*words, 2, DISPLAY="").returncode == 0
    sheets, keys = path.read_text(encoding="utf-8").split('class="keys"')
    codes = set(re.findall(r"Copy (\w+-\d)", sheets))
    assert len(codes) == 2 and all(code in keys for code in codes)


@pytest.mark.parametrize(
    "line, is_asked",
    [
        ("canvas.create_text(x, y + 2, text=str(count))", True),
        ("canvas.create_text(middle(cell), text=count)", False),
    ],
)
def test_a_coordinate_is_asked_for_by_name_and_only_if_the_line_shows_it(
    line, is_asked
):
    assert shows_its_points(ast.parse(line).body[0], "create_text") == is_asked
    point = Point(9, 1, places_of(2)[1], "canvas.create_text")
    assert "what is the y that it gives" in words_for(point, 1)
