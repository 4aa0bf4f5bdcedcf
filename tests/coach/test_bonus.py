"""The bonus lessons: their contests are fair, and a better bot passes the checks."""

import functools
import itertools
from pathlib import Path

import pytest

from coach.checks.loading import load
from coach.course import GAMES, lessons
from coach.source.definitions import replace, texts
from coach.source.program import Program
from coach.source.starters import starter_of
from one_child import check

OTHERS = Path(__file__).parent / "other_solutions"
every_bonus = pytest.mark.parametrize(
    "lesson",
    [lesson for game in GAMES for lesson in lessons(game) if lesson.bonus],
    ids=lambda lesson: lesson.game,
)


@functools.cache
def scores(source):
    program = load(source, "mine.py")
    return [program.contest_game(seed) for seed in range(20)]


def with_a_better_bot(lesson):
    answers = (OTHERS / f"{lesson.game}_bot.py").read_text(encoding="utf-8")
    return replace(lesson.source(), answers, [task.name for task in lesson.tasks])


@every_bonus
def test_a_better_bot_passes_the_checks(lesson):
    source = with_a_better_bot(lesson)
    program = Program(lesson.stage_file, source, lesson.game, lesson.number)
    assert check(program, [lesson]).passed


@every_bonus
def test_a_better_bot_scores_more(lesson):
    sources = starter_of(lesson), lesson.source(), with_a_better_bot(lesson)
    starter, plain, better = (sum(scores(source)) for source in sources)
    assert starter < plain < better


@every_bonus
def test_the_score_does_not_depend_on_how_earlier_tasks_were_written(lesson):
    source = lesson.source()
    answers = texts((OTHERS / f"{lesson.game}.py").read_text(encoding="utf-8"))
    for earlier in lessons(lesson.game)[: lesson.number - 1]:
        for task in earlier.tasks:
            name = f"{task.name}_{earlier.number}"
            answer = answers[name].replace(name, task.name)
            source = replace(source, answer, [task.name])
    assert scores(source) == scores(lesson.source())


def test_the_contest_ends_for_a_snake_that_goes_round_for_ever():
    program = load(lessons("snake")[-1].source(), "mine.py")
    ways = itertools.cycle([program.UP, program.LEFT, program.DOWN, program.RIGHT])
    program.choose_heading = lambda game: next(ways)
    assert program.contest_game(0) <= 4
