"""Choose what to record, have a child record it, and make sense of the answer."""

import re
from itertools import chain

from coach.judge.checker import TRACER, Checker
from coach.source.blocks import blocks
from coach.source.program import Program
from coach.trace.going_wrong import first_wrong, with_idle_generator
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
    """Return how a check went, and then its name, which says what should hold."""
    name = task.task.name
    wanted = check.name.removeprefix(f"test_{name}_").replace("_", " ")
    place = f"{task.checks.index(check) + 1} of {len(task.checks)}"
    outcome = "fails" if check.failure else "passes"
    return f"Check {place} {outcome}. Wanted: {name} {wanted}"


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
        compare=bool(failure) and program.lesson.has_answer,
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
    if case.check:
        theirs = with_verdict(theirs, verdict, answered, program.lesson.bonus)
    else:
        theirs = beside_the_kit(theirs, answered)
        if answered and answered.rolled:  # so theirs may differ, and be right
            answered = None
    if verdict or not case.check:
        # A bonus task has many right answers, so only a board can show a wrong one.
        may_differ = program.lesson.bonus and not theirs.expected
        wrong = first_wrong(theirs, None if may_differ else answered)
        called = verdict.call if verdict else case.lines
        theirs = with_idle_generator(theirs._replace(wrong=wrong), called)
    return on_a_grid(theirs)


def with_verdict(
    theirs: Trace, verdict: Failure | None, kit: Trace | None, many_ways: bool
) -> Trace:
    if theirs.failure and not verdict:  # it was the recording that ran out of time
        theirs = theirs._replace(cut=True)
    theirs = theirs._replace(failure=verdict)
    end = theirs.steps[-1]
    if not verdict:
        add_last_note(theirs, "This check passes.")
    elif not theirs.cut and end.board:
        return with_expected(theirs, verdict, kit, many_ways)
    elif len(theirs.steps) == 1:  # nothing ran, so only the check knows the board
        theirs.steps[-1] = end._replace(board=verdict.before)
    return theirs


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
    return theirs._replace(expected=right.board)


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
    return theirs._replace(expected=expected)


def board_after(kit: Trace, theirs: Trace) -> str:
    """Return the kit's board after the call at which the student's run ended."""
    made = [call for call in theirs.calls if call.caller < 0]
    kits = [call for call in kit.calls if call.caller < 0]
    if not made or [c.text for c in made] != [c.text for c in kits[: len(made)]]:
        return ""
    ends = [call.start for call in kits[1:]] + [len(kit.steps)]
    return kit.steps[ends[len(made) - 1] - 1].board


def on_a_grid(trace: Trace) -> Trace:
    """Return a trace that has cells but no game with an empty grid to show them on."""
    if any(
        step.board or step.table or step.drawing is not None for step in trace.steps
    ):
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
