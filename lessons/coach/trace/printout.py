"""A trace as plain text, for `learn.py trace`."""

from collections.abc import Iterator
from itertools import islice, zip_longest

from coach.judge.checker import Checker
from coach.source.program import Program
from coach.trace.cases import check_case, first_check, title_of, trace_of
from coach.trace.recording import LINE, RETURNED, Table, Trace, Value
from coach.verdict.as_text import indented, side_by_side, wrap
from coach.verdict.results import Failure, Item, Result
from coach.verdict.story import boards_of

MAX_PICTURE = 1000  # characters, for a board to be printed at each change
MAX_DEPTH = 8  # of indents, for calls within calls


def value_lines(value: Value) -> Iterator[str]:
    yield f"{value.name} = {value.text}"
    columns = []
    for box in value.boxes:
        rows = box.rows
        if box.bit:  # the bit that is being tested goes in brackets
            bits = zip("".join(rows), f"{box.bit:016b}")
            cells = [f"[{cell}]" if bit == "1" else f" {cell} " for cell, bit in bits]
            rows = ["".join(cells[start : start + 4]) for start in range(0, 16, 4)]
        columns.append(rows)
    for parts in zip_longest(*columns):
        if line := "".join(part.ljust(8) for part in parts).rstrip():
            yield f"  {line}"


def table_lines(table: Table) -> Iterator[str]:
    """Yield each slot with the one that it leads to, and the variables that point."""
    for slot in table.slots:
        names = [each.name for each in table.pointers if each.place == slot.place]
        line = f"| {table.name}[{slot.place}] -> {slot.link}"
        yield f"{line}   <- {', '.join(names)}" if names else line


def drawn_since(before: list[Item], now: list[Item]) -> Iterator[str]:
    if now[: len(before)] != before:
        yield f"The Canvas changes. It has {len(now)} items on it."
        return
    for kind, coords, options in now[len(before) :]:
        words = [f"{number:g}" for number in coords[:8]]
        words += [f"{n}={options[n]!r}" for n in ("fill", "text") if options.get(n)]
        yield f"drawn: {kind} {', '.join(words)}"


def news(trace: Trace, number: int) -> Iterator[str]:
    """Yield what is new at a step: what the line before it did."""
    step = trace.steps[number]
    before = trace.steps[max(0, number - 1)]
    begins = step.call >= 0 and trace.calls[step.call].start == number
    if begins:
        yield f"call {trace.calls[step.call].text}"
    for value in step.values:
        if value.name != RETURNED and (value.changed or begins):
            yield from value_lines(value)
    afresh = begins and trace.calls[step.call].caller < 0
    if trace.game and (afresh or step.board != before.board):
        if len(step.board) <= MAX_PICTURE:
            yield from (f"| {row}" for row in step.board.split())
    if step.table and (afresh or step.table != before.table):
        yield from table_lines(step.table)
    if step.drawing is not None and step.drawing is not before.drawing and not afresh:
        yield from drawn_since(before.drawing or [], step.drawing)
    if wrong := trace.wrong_at(number):
        yield f"!! {wrong.words}"


def as_text(trace: Trace) -> str:
    lines = []
    for number, step in enumerate(trace.steps[:-1]):
        depth = len(list(islice(trace.stack(step), MAX_DEPTH)))
        indent = "  " * max(0, depth - 1)
        lines += [f"{'':16}{indent}{line}" for line in news(trace, number)]
        said = trace._replace(wrong=None).says(number)
        if step.event == LINE and step.line:
            said = trace.code(step)
        lines.append(f"{number + 1:4}  line {step.line:<4} {indent}{said}")
    last = trace.steps[-1]
    parts = ["\n".join(lines)]
    failure = trace.failure
    if trace.expected:
        failure = Failure("", expected=trace.expected, got=last.board, pictures=True)
    if failure and failure.pictures:
        parts.append(indented(side_by_side(boards_of(failure))))
    elif failure and (failure.expected or failure.got):
        parts.append(indented(f"expected: {failure.expected}\nyours:    {failure.got}"))
    if trace.wrong:  # which may be far above
        parts.append(wrap(f"Step {trace.wrong.step + 1}: {trace.wrong.words}"))
    parts.append(wrap(trace.ending()))
    return "\n\n".join(filter(None, parts))


def printout(checker: Checker, program: Program, result: Result) -> str:
    """Return the run of the failing check, or else of the lesson's first check."""
    task = result.stuck or result.tasks_of(program.lesson)[0]
    check = first_check(task)
    if not check:
        return wrap(
            "The file does not load, so there are no steps. Check it to see why."
        )
    case = check_case(program, result, task, check)
    trace = trace_of(checker, program, case, check.failure)
    text = f"{title_of(task, check)}\n\n{as_text(trace)}"
    return text.encode("ascii", "backslashreplace").decode()
