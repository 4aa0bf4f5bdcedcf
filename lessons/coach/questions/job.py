"""Make a question, or try a board, on a student's code. This runs in the child."""

from types import ModuleType

from coach.checks.session import Session
from coach.course import COURSES, lessons
from coach.questions.bench import Bench
from coach.questions.bugs import try_board
from coach.questions.ideas import ideas_of
from coach.questions.making import idea_called, make
from coach.questions.question import Marked, Order, Question
from coach.sandbox.inside.context import Context
from coach.sandbox.inside.limits import Stopped
from coach.source.blocks import blocks

SECONDS = 10.0  # for all the runs that one question takes

# Loaded before any student's code runs, whose modules may hide the games' own.
for course in COURSES:
    ideas_of(lessons(course)[0])


def bench_for(context: Context, module: ModuleType, task: str) -> Bench:
    program = context.program
    context.limits.begin(SECONDS)
    return Bench(program.lesson, module, program.source, str(program.path), task)


def ask(context: Context, order: Order) -> Question | None:
    program = context.program
    module = Session(context).load(program.source)
    defined = blocks(program.source)
    for wish in order.wishes:
        idea = idea_called(program.game, wish.lesson, wish.idea)
        # A lambda, or a function from another file, has no lines to show.
        if idea.task in defined and defined[idea.task].text.startswith(("def", "@")):
            try:
                bench = bench_for(context, module, idea.task)
                if question := make(bench, idea, wish.kind, order.seed, order.asked):
                    return question
            except Stopped:
                raise context.limits.broken or Stopped from None
    return None


def judge_board(context: Context, answered: tuple[Question, str]) -> Marked:
    question, picture = answered
    module = Session(context).load(context.program.source)
    idea = idea_called(question.game, question.lesson, question.idea)
    bench = bench_for(context, module, question.task)
    try:
        return try_board(bench, question, idea.ask, picture)
    except Stopped:
        raise context.limits.broken or Stopped from None
