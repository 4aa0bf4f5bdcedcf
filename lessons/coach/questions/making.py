"""Make a question about a loaded program, from an idea and a seed."""

from collections.abc import Collection
from contextlib import suppress
from random import Random

from coach.course import lessons
from coach.page.boards import cells_of
from coach.questions.bench import Bench
from coach.questions.bugs import break_question, bug_question
from coach.questions.framing import frame, key_of
from coach.questions.ideas import (
    BREAK_IT,
    FIND_THE_BUG,
    PREDICT,
    TRACE,
    Ask,
    Idea,
    ideas_of,
)
from coach.questions.question import CELLS, VALUE, Question
from coach.questions.tracing import trace_question

SETUPS_TRIED = {PREDICT: 6, TRACE: 6, FIND_THE_BUG: 4, BREAK_IT: 2}
COMPARED = 4  # other setups, which show what does not depend on the setup


def idea_called(game: str, lesson: int, name: str) -> Idea:
    return next(i for i in ideas_of(lessons(game)[lesson - 1]) if i.name == name)


def predict_question(bench: Bench, question: Question, ask: Ask) -> Question | None:
    outcome = bench.steady(question.setup, ask)
    if not outcome:
        return None
    if ask.cells:
        board = cells_of(question.setup.picture).keys()
        if not outcome.answer or not outcome.answer <= board:
            return None
    return question._replace(
        words=ask.words,
        answer_by=CELLS if ask.cells else VALUE,
        key=key_of(bench, ask, outcome),
    )


def make(
    bench: Bench, idea: Idea, kind: str, seed: str, asked: Collection[Question] = ()
) -> Question | None:
    """Return a question that is not among those `asked`, if the function has one."""
    dice = Random(f"{seed} {idea.name} {kind}")
    tries = SETUPS_TRIED[kind]
    for number in range(tries):
        framed = None
        setup = idea.draw(dice)
        with suppress(Exception):  # their program may not suit the setup
            framed = frame(bench, idea, kind, setup)
        if not framed:
            continue
        if kind == PREDICT:
            question = predict_question(bench, framed, idea.ask)
        elif kind == TRACE:
            unlike = [s for _ in range(COMPARED) if (s := idea.draw(dice)) != setup]
            # With nothing harder to ask, it may ask what goes where.
            has_harder = PREDICT in idea.kinds and bool(unlike)
            fussy = number < tries // 2 or has_harder
            question = trace_question(bench, framed, unlike, dice, fussy)
        elif kind == FIND_THE_BUG:
            question = bug_question(bench, framed, idea.ask, dice)
        else:
            question = break_question(bench, framed, idea.ask, dice)
        if question and not any(map(question.repeats, asked)):
            return question
    return None
