"""The child's job after a verdict: find the line at fault in code that runs."""

import ast
from contextlib import suppress

from coach.advice.clues import LOOK_AT, rethought
from coach.advice.suggestions import all_of, tree_of
from coach.checks.finding import checks_of
from coach.checks.session import Session
from coach.sandbox.hidden.canvas import NotChecked
from coach.sandbox.inside.context import Context
from coach.verdict.clues import Clue

MOST_TRIES = 600
MOST_SECONDS = 1.5  # of work, for each task
EACH_CHECK = 0.12  # seconds, as many a change makes a loop endless
MOST_LINES = 60  # a longer function has too many variants to make


def locate(context: Context, tasks: list[str]) -> list[Clue]:
    session = Session(context)
    found = [clue_for(session, task) for task in tasks]
    return [clue for clue in found if clue]


def clue_for(session: Session, task: str) -> Clue | None:
    """Return where one small change to a task's function makes it pass."""
    program = session.program
    defined = all_of(ast.FunctionDef, tree_of(program.source).body)
    function = {each.name: each for each in defined}.get(task)
    if not function or (function.end_lineno or 0) > function.lineno + MOST_LINES:
        return None
    checks = [c for each in program.so_far for c in checks_of(each) if c.task == task]
    may_go_on = session.allowance(MOST_TRIES, MOST_SECONDS)
    with session.trying_text(program.source), suppress(NotChecked):
        student = session.load(program.source)
        for variant in rethought(function):
            if not may_go_on():
                break
            # Only the function is made anew, which is far quicker than the whole file.
            text = ast.unparse(ast.fix_missing_locations(variant.new))
            session.limits.begin(EACH_CHECK)
            try:
                session.execute(text, student)
            except Exception:
                continue
            failed = session.first_to_fail(checks, student, EACH_CHECK)
            if not failed:
                return Clue(task, variant.line, LOOK_AT[variant.change])
            checks.sort(key=lambda check: check is not failed)  # it may well fail again
    return None
