"""Choose what to record, have a child record it, and make sense of the answer."""

import re
from itertools import chain

from coach.judge.checker import TRACER, Checker
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.trace.recording import (
    END,
    Case,
    Cell,
    Step,
    Trace,
)
from coach.verdict.results import (
    CheckResult,
    Failure,
    Result,
    TaskResult,
)
from positions import draw

MAX_GRID = 24  # rows or columns, for cells that belong to no board
SAME = "The kit's code gives the same."
DIFFERENT = "The kit's code gives something else."
DICE = " The dice were rolled, so both may be right."


def first_check(task: TaskResult) -> CheckResult | None:
    """Return the check to step through: the first that fails, if any does."""
    failing = [each for each in task.checks if each.failure]
    return next(iter(failing or task.checks), None)


def title_of(task: TaskResult, check: CheckResult) -> str:
    return check.name.removeprefix(f"test_{task.task.name}_").replace("_", " ")


def finished(program: Program) -> set[str]:
    """Return the kit's functions, but for any that may hold the work in hand."""
    kit, theirs = blocks(program.lesson.source()), blocks(program.source)
    if program.lesson.has_answer:
        return set(kit)
    return {name for name in kit.keys() & theirs if kit[name].text == theirs[name].text}


def check_case(
    program: Program, result: Result, task: TaskResult, check: CheckResult
) -> Case:
    """Return the case of a check. It steps over given and finished functions."""
    unfinished = {each.task.name for each in [*result.tasks, task] if each.failure}
    over = finished(program) - unfinished - {task.task.name}
    failure = check.failure
    if failure and not task.lesson.has_answer:  # its tasks name no function to begin in
        over -= {failure.call.partition("(")[0]}
    return Case(
        task.lesson.number,
        check.name,
        over=tuple(over),
        failing=(failure.call, failure.before) if failure else None,
        compare=bool(failure and failure.before) and program.lesson.has_answer,
    )


def typed_case(program: Program, picture: str, lines: str, own: bool) -> Case:
    """Return the case of lines run on a board, by their `own` code or by the kit's."""
    asked = {task.name for task in program.lesson.tasks}
    over = finished(program).difference(asked, re.findall(r"\w+", lines))
    compare = own and program.lesson.has_answer
    return Case(picture=picture, lines=lines, over=tuple(over), compare=compare)


def trace_of(
    checker: Checker, program: Program, case: Case, verdict: Failure | None = None
) -> Trace:
    """Record a case. A check's `verdict` is its ordinary one, with no recording."""
    try:
        theirs, *kit = checker.ask(TRACER, program, case)
    except Failure as failure:  # such as a file that does not load
        step = Step(END, failure.line, -1, (), case.picture)
        return Trace(
            [step], [], program.lesson.game, program.source, failure=verdict or failure
        )
    answered = next((each for each in kit if not each.cut and not each.failure), None)
    if not case.check:
        return on_a_grid(beside_the_kit(theirs, answered))
    if theirs.failure and not verdict:  # it was the recording that ran out of time
        theirs = theirs._replace(cut=True)
    theirs = theirs._replace(failure=verdict)
    if not verdict:
        add_last_note(theirs, "This check passes.")
    elif not theirs.cut and theirs.steps[-1].board:
        theirs = with_expected(theirs, verdict, answered, program.lesson.bonus)
    return on_a_grid(theirs)


def add_last_note(trace: Trace, note: str) -> None:
    end = trace.steps[-1]
    trace.steps[-1] = end._replace(note=f"{end.note} {note}".strip())


def beside_the_kit(theirs: Trace, kit: Trace | None) -> Trace:
    """Return a trace that ends by saying whether the kit's code does the same."""
    if not kit or theirs.cut or theirs.failure:
        return theirs
    end, right = theirs.steps[-1], kit.steps[-1]
    note = SAME
    if (end.board, end.note) != (right.board, right.note):
        note = DIFFERENT + DICE if kit.rolled else DIFFERENT
        if end.note != right.note:
            note += f" With the kit's, {right.note or 'nothing comes back.'}"
    add_last_note(theirs, note)
    if end.board == right.board:
        return theirs
    wrong = None if kit.rolled else first_wrong(theirs, right.board, kit)
    return theirs._replace(expected=right.board, wrong=wrong)


def with_expected(
    theirs: Trace, verdict: Failure, kit: Trace | None, many_ways: bool
) -> Trace:
    """Return a failed check's trace with the board that it should have ended on."""
    final = theirs.steps[-1].board
    expected = ""
    if verdict.pictures and "#" not in verdict.expected + verdict.got:
        if len(final) == len(verdict.got) == len(verdict.expected):
            # Where the check saw nothing amiss, such as in new food, nor do we.
            parts = zip(final, verdict.expected, verdict.got)
            expected = "".join(
                right if right != got else own for own, right, got in parts
            )
    elif kit and not kit.rolled and not many_ways:
        expected = board_after(kit, theirs)
    if expected in ("", final):
        return theirs
    return theirs._replace(
        expected=expected, wrong=kit and first_wrong(theirs, expected, kit)
    )


def board_after(kit: Trace, theirs: Trace) -> str:
    """Return the kit's board after the call at which the student's run ended."""
    made = [call for call in theirs.calls if call.caller < 0]
    kits = [call for call in kit.calls if call.caller < 0]
    if not made or [c.text for c in made] != [c.text for c in kits[: len(made)]]:
        return ""
    ends = [call.start for call in kits[1:]] + [len(kit.steps)]
    return kit.steps[ends[len(made) - 1] - 1].board


def first_wrong(theirs: Trace, expected: str, kit: Trace) -> tuple[int, Cell] | None:
    """Return the first step that puts in a cell what is wrong there, and stays so.

    It must be something that the kit's own run never has there, even for a moment.
    A board that is wrong only for what was left undone has no such step.
    """
    steps = theirs.steps
    final = steps[-1].board
    seen = {step.board for step in kit.steps if len(step.board) == len(final)}
    call = theirs.outermost(len(steps))
    start = call.start if call else 0
    found = []
    for at, (got, right) in enumerate(zip(final, expected)):
        if got != right and all(board[at] != got for board in seen):
            number = len(steps) - 1
            while number > start and steps[number - 1].board[at : at + 1] == got:
                number -= 1
            if number > start:
                found.append((number, divmod(at, len(final.split()[0]) + 1)))
    return min(found, default=None)


def on_a_grid(trace: Trace) -> Trace:
    """Return a trace that has cells but no game with an empty grid to show them on."""
    if any(step.board or step.drawing is not None for step in trace.steps):
        return trace
    cells: set[Cell] = set()
    for step in trace.steps:
        for value in chain(*step.scopes):
            cells.update(value.cells)
    cells = {cell for cell in cells if -1 <= min(cell) and max(cell) < MAX_GRID}
    if not cells:
        return trace
    rows, columns = (max(4, max(numbers) + 1) for numbers in zip(*cells))
    grid = draw(rows, columns, {})
    return trace._replace(
        steps=[step._replace(board=grid) for step in trace.steps], game=""
    )
