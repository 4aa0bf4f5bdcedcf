"""The verdict for somebody at a puzzle, who moves lines and does not type them."""

import copy

from coach.source.blocks import blocks
from coach.source.definitions import with_lines
from coach.source.program import Program
from coach.source.puzzle import Puzzle
from coach.verdict.meaning import Do, State, Verdict
from coach.verdict.results import Failure
from words import plural

LOOK_AGAIN = "Is a line wrong, or in the wrong place?"


def keep_going(verdict: Verdict, missing: int) -> Verdict:
    """Return the verdict on an order that is unfinished, and so is bound to fail."""
    advice = f"Put in {plural(missing, 'more piece')}. Then the checks can judge it."
    return verdict._replace(
        state=State.TASK_FAILS,
        heading="Keep going",
        failure=Failure(advice),
        next_steps=[step for step in verdict.next_steps if step.do is not Do.CORRECT],
    )


def about_the_pieces(verdict: Verdict, puzzle: Puzzle, program: Program) -> Verdict:
    """Return `verdict`, without any advice that the pieces could not follow."""
    block, failure = blocks(program.source).get(puzzle.task.name), verdict.failure
    order = puzzle.order_in(block.text) if block else None
    if not (block and failure and order):
        return verdict
    misfit = None if puzzle.could_grow(order) else puzzle.misfit(order)
    if verdict.state is State.FILE_BROKEN and misfit:
        number, advice = misfit
        failure = Failure(advice, line=puzzle.first_line(block) + number)
        heading = "Move the marked line"
        return verdict._replace(heading=heading, failure=failure, next_steps=[])
    missing = len(puzzle.answer) - len(order)
    is_this_task = verdict.task and verdict.task.task.name == puzzle.task.name
    if missing > 0 and (is_this_task or block.holds(failure.line)):
        return keep_going(verdict, missing)
    if not (failure.fix or failure.error) or not block.holds(failure.line):
        return verdict
    if failure.fix:
        corrected = with_lines(block.text, failure.line - block.start, failure.fix)
        if puzzle.order_in(corrected):  # so the correction only moves a piece
            return verdict
    failure = copy.copy(failure)
    failure.advice, failure.fix = LOOK_AGAIN, ""
    steps = [step for step in verdict.next_steps if step.do is not Do.CORRECT]
    return verdict._replace(failure=failure, next_steps=steps)
