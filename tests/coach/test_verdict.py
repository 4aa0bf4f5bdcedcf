"""What a result means. Every front end draws these same values."""

import pytest

from coach.course import lessons
from coach.source.definitions import replace
from coach.source.program import read_program
from coach.source.starters import starter_of
from coach.verdict.meaning import Do, State, verdict_on
from coach.verdict.results import DONE, FAILED, Failure
from coach.verdict.standing import FILLED, NOT_STARTED, PART_DONE
from coach.verdict.story import story_of
from coach.work import moves
from coach.work.folder import program_of
from learner import check_game, learn, save, saved, stage, with_function
from one_child import check

pytestmark = pytest.mark.usefixtures("screen", "borrowed_child")

SNAKE = stage("snake", 6)
LIVES = SNAKE.replace("game.score += FOOD_POINTS", "game.score -= 1")


def verdict_for(source, game="snake", task=""):
    program = read_program(save(source, game), game)
    return verdict_on(program, check(program), task)


@pytest.mark.parametrize(
    "source, state, first_step, finished",
    [
        (SNAKE, State.LESSON_DONE, Do.NEXT_LESSON, True),
        (stage("snake", 7), State.LESSON_DONE, Do.PLAY_MINE, True),
        (stage("snake", 5), State.LESSON_DONE, Do.NEXT_LESSON, False),
        (SNAKE.replace("    canvas.mainloop()\n", ""), State.GAME_FAILS, None, False),
        (
            SNAKE.replace("def main() -> None:", "def main()"),
            State.FILE_BROKEN,
            Do.CORRECT,
            False,
        ),
        (LIVES, State.OLD_TASK_FAILS, Do.GO_TO_TASK, False),
        (
            with_function(SNAKE, "def restart(game):\n    print()"),
            State.TASK_FAILS,
            Do.HINT,
            False,
        ),
        (
            with_function(SNAKE, "def restart(game):\n    pass"),
            State.TASK_NOT_BEGUN,
            Do.HINT,
            False,
        ),
    ],
    ids=range(8),
)
def test_a_verdict_has_a_state_and_a_next_step(source, state, first_step, finished):
    verdict = verdict_for(source)
    assert (verdict.state, verdict.standing.finished) == (state, finished)
    assert next((step.do for step in verdict.next_steps), None) == first_step
    assert ("finished" in learn("status").said) == finished


def test_a_course_that_is_no_game_leads_to_the_next():
    (step,) = verdict_for(stage("sketch", 3), "sketch").next_steps
    assert (step.do, step.target) == (Do.START_COURSE, "snake")


def test_a_lesson_is_done_only_when_all_of_its_tasks_are():
    moves.start("minesweeper", 3)
    program = program_of("minesweeper")
    first = program.lesson.tasks[0].name
    source = replace(program.source, stage("minesweeper", 3), [first])
    standing = verdict_for(source, "minesweeper").standing
    states = [standing.state_of(lesson) for lesson in program.kind.lessons[:4]]
    assert states == [FILLED, FILLED, PART_DONE, NOT_STARTED]
    assert standing.tasks_of(program.lesson)[0].state == DONE
    assert FAILED not in [each.state for each in standing.tasks]


def test_a_story_shows_the_indent_only_when_that_is_the_correction():
    def shown(fix):
        failure = Failure("", line=3, text="return x", fix=fix, column=5)
        failure.margin = 4
        story = story_of(failure)
        return story.code, story.fix, story.pointer

    assert shown("    return y") == ("return x", "return y", 0)
    assert shown("        return x") == ("    return x", "        return x", 4)


# A rule of their own


def test_a_rule_that_passed_and_now_differs_may_be_their_own():
    save(SNAKE, "snake")
    check_game("snake")
    save(LIVES, "snake")
    assert check_game("snake").passed_last


def test_a_game_need_not_be_finished_to_have_a_rule_of_their_own():
    save(stage("snake", 4), "snake")
    check_game("snake")
    save(stage("snake", 4).replace("+= FOOD_POINTS", "-= 1"), "snake")
    checked = check_game("snake")
    assert checked.verdict.failure and checked.passed_last


def test_a_task_that_was_only_ever_filled_in_is_no_rule_of_theirs():
    moves.start("snake", 3)
    check_game("snake")
    moves.start("snake", 1)
    assert not check_game("snake").passed_last
    save(with_function(saved("snake"), "def draw_cell(a, b, c):\n    print()"), "snake")
    assert not check_game("snake").passed_last


@pytest.mark.parametrize(
    "game, number, right, wrong",
    [("sketch", 1, '"gold"', '"glod"'), ("snake", 1, "fill=colour", 'fill="gren"')],
)
def test_nor_is_a_misspelt_colour(game, number, right, wrong):
    save(stage(game, number), game)
    check_game(game)
    save(stage(game, number).replace(right, wrong), game)
    checked = check_game(game)
    assert checked.verdict.failure and not checked.passed_last


@pytest.mark.parametrize(
    "undone, in_hand, may_stop",
    [
        (["take_turn", "steer"], "opposite", True),
        (["take_turn", "steer"], "on_key", False),
        (["on_key", "take_turn", "steer"], "opposite", False),
        (["steer"], "opposite", False),
    ],
)
def test_a_place_to_stop_is_named_just_as_it_is_reached(undone, in_hand, may_stop):
    source = replace(stage("snake", 3), starter_of(lessons("snake")[2]), undone)
    verdict = verdict_for(source, task=in_hand)
    assert verdict.state is State.TASK_DONE
    assert ("place to stop" in verdict.words[0]) == may_stop
