"""Find the step at which a run first leaves the right path."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from coach.trace.reading import definitions_in, yields_in
from coach.trace.recording import (
    LINE,
    RETURN,
    Call,
    Cell,
    Step,
    Trace,
    Wrong,
)
from words import plural

ROUNDS = 3  # a right recursion may make one call twice, as the second ends at once
DEEP = 50  # calls inside one another, when no two of them are the same
MAX_LETTERS = 90  # in two values that a sentence sets side by side


class Ended(NamedTuple):
    """A call that has returned."""

    call: Call
    first: Step
    last: Step
    number: int  # of its last step

    @property
    def start(self) -> tuple[str, str]:
        return self.call.text, self.first.board


def first_wrong(theirs: Trace, kit: Trace | None) -> Wrong | None:
    """Return where a run goes wrong. `kit` is a right run to compare it with."""
    if endless := endless_recursion(theirs) or stuck_loop(theirs):
        return endless
    if not kit or theirs.cut:
        return None
    found = [*wrong_cells(theirs, kit), *wrong_endings(theirs, kit)]
    return min(found, key=lambda wrong: wrong.step, default=None)


def endless_recursion(trace: Trace) -> Wrong | None:
    """Return the first repeated call, of those that are still waiting at the end."""
    too_deep = trace.failure and trace.failure.error.startswith(RecursionError.__name__)
    if not trace.cut and not too_deep:
        return None
    waiting = list(trace.stack(trace.steps[-1]))[::-1]
    times = Counter(call.text for call in waiting)
    seen = set()
    for call in waiting:
        if call.text in seen and times[call.text] >= ROUNDS:
            return Wrong(
                call.start,
                f"Line {trace.line_before(call.start)} calls `{call.text}` again, "
                "while that same call is waiting. From here it goes round in circles.",
                [call.cell] if call.cell else [],
                "again",
            )
        seen.add(call.text)
    depths = Counter(call.function for call in waiting)
    for caller, call in zip(waiting, waiting[1:]):
        if caller.function == call.function and depths[call.function] > DEEP:
            return Wrong(
                call.start,
                f"`{call.function}` has called itself. From here it goes "
                f"{depths[call.function]:,} calls deep, and nothing has stopped it.",
            )
    return None


def stuck_loop(trace: Trace) -> Wrong | None:
    """Return the step from which a run that was cut short only repeats itself."""
    if not trace.cut:
        return None
    *steps, _ = trace.steps
    call = trace.outermost(len(steps))
    states = [
        (step.line, step.board, *(value.text for value in step.values))
        for step in steps
    ]
    times = Counter(states[len(states) // 2 :])
    if not call or min(times.values(), default=0) < ROUNDS:
        return None
    seen = set()
    for number in range(call.start, len(steps)):
        here = steps[number].call, states[number]
        if here in seen and states[number] in times:
            return Wrong(
                number,
                f"Line {steps[number].line} comes round again, and nothing here has "
                "changed since the last time. From here it goes round in circles.",
            )
        seen.add(here)
    return None


def cell_at(board: str, at: int) -> Cell:
    """Return the cell of a picture's character."""
    first_row, _, _ = board.partition("\n")
    return divmod(at, len(first_row) + 1)


def wrong_cells(theirs: Trace, kit: Trace) -> Iterator[Wrong]:
    """Yield each step that puts in a cell what is wrong there, and stays so.

    It must be something that the kit's own run never has there, even for a moment.
    """
    steps = theirs.steps
    final = steps[-1].board
    seen = {step.board for step in kit.steps if len(step.board) == len(final)}
    call = theirs.outermost(len(steps))
    start = call.start if call else 0
    for at, (got, right) in enumerate(zip(final, theirs.expected)):
        if got != right and all(board[at] != got for board in seen):
            number = len(steps) - 1
            while number > start and steps[number - 1].board[at : at + 1] == got:
                number -= 1
            if number > start:
                cell = cell_at(final, at)
                words = (
                    f"Line {theirs.line_before(number)} has just changed {cell}. "
                    "This is where the board first goes wrong."
                )
                yield Wrong(number, words, [cell], "wrong")


def endings(trace: Trace) -> Iterator[Ended]:
    for number, step in enumerate(trace.steps):
        if step.event == RETURN:
            call = trace.calls[step.call]
            yield Ended(call, trace.steps[call.start], step, number)


def kits_endings(theirs: Trace, kit: Trace, call: Call) -> dict[tuple[str, str], Step]:
    """Return how the kit's code ends a call of the check's, and the calls inside it."""
    start = call.text, theirs.steps[call.start].board
    # A check may make one call twice, with a difference that no board shows.
    earlier = sum(
        ended.start == start and ended.call.caller < 0 and ended.call is not call
        for ended in endings(theirs)
    )
    found = {}
    for ended in endings(kit):
        found[ended.start] = ended.last
        if ended.call.caller < 0:
            if ended.start == start:
                if not earlier:
                    return found
                earlier -= 1
            found = {}
    return {}


def wrong_endings(theirs: Trace, kit: Trace) -> Iterator[Wrong]:
    """Yield each call that ends unlike the same call of the kit's, on the same board.

    Right code may take any path between the two ends, so only the ends are compared.
    """
    failing = theirs.outermost(len(theirs.steps))
    if not failing:
        return
    kits = {} if kit.rolled else kits_endings(theirs, kit, failing)
    for ended in endings(theirs):
        if ended.call.start < failing.start:
            continue
        is_whole = ended.call is failing
        right = kits.get(ended.start)
        expected = ""
        if is_whole:
            expected = theirs.expected
        elif right and theirs.expected:
            expected = right.board
        cells, how = cells_amiss(ended, expected)
        # An inner call may give a right answer in another order, so it is not judged.
        if right and is_whole and not how:
            how = values_amiss(ended.last, right)
        if how:
            words = (
                f"`{ended.call.text}` ends at line {ended.last.line}, but {how}. "
                "This is where it first leaves the right path."
            )
            yield Wrong(ended.number, words, cells, "not done")


def cells_amiss(ended: Ended, expected: str) -> tuple[list[Cell], str]:
    """Return the cells that a call leaves unlike `expected`, and words for them."""
    before = ended.first.board
    after = ended.last.board
    if not len(before) == len(after) == len(expected):
        return [], ""
    places = [at for at, right in enumerate(expected) if after[at] != right]
    amiss = [cell_at(after, at) for at in places]
    if not amiss:
        return [], ""
    named = str(amiss[0])
    if len(amiss) > 1:
        named += f" and {plural(len(amiss) - 1, 'other cell')}"
    if all(before[at] == after[at] for at in places):
        return amiss, f"{named} should have changed first"
    return amiss, f"it has not finished with {named}"


def values_amiss(theirs: Step, right: Step) -> str:
    """Return how the last step of a call differs from the kit's, but for its board."""
    if theirs.table and right.table:
        for slot, other in zip(theirs.table.slots, right.table.slots):
            if slot.place == other.place and slot.link != other.link:
                return (
                    f"slot {slot.place} leads to {slot.link}, and not to {other.link}"
                )
    if right.note and theirs.note != right.note:
        return contrast("what it returns", theirs.note or "None", right.note)
    kits_parts = parts_of(right)
    for name, text in parts_of(theirs).items():
        if kits_parts.get(name, text) != text:
            return contrast(f"`{name}`", text, kits_parts[name])
    drawn = theirs.drawing or []
    kits = right.drawing or []
    places = {tuple(item.coords) for item in kits}
    if len(drawn) < len(kits) and all(tuple(item.coords) in places for item in drawn):
        count = plural(len(drawn), "item")
        return f"it has drawn {count}, where the kit's code draws {len(kits)}"
    return ""


def contrast(what: str, theirs: str, kits: str) -> str:
    if len(theirs) + len(kits) > MAX_LETTERS:
        return f"{what} is not the same as with the kit's code"
    return f"{what} is `{theirs}`, and with the kit's code it is `{kits}`"


def parts_of(step: Step) -> dict[str, str]:
    """Return the game's own values, such as `game.score`, which outlast the call."""
    return {value.name: value.text for value in step.values if "." in value.name}


def with_idle_generator(trace: Trace, called: str) -> Trace:
    """Give a step to a function that was called, and never ran as it has a `yield`.

    `called` is the code that began the run.
    """
    *steps, end = trace.steps
    ran = {call.function for call in trace.calls}
    code = " ".join({called, *(trace.code(step) for step in steps if step.line)})
    for name, function in definitions_in(trace.source).items():
        lines = yields_in(function)
        if lines and name not in ran and f"{name}(" in code:
            words = (
                f"Line {min(lines)} has a `yield`, so a call of `{name}` runs none of "
                "its lines. Take it out, or use `return` to give an answer."
            )
            if not steps:
                end = end._replace(note="")
            idle = end._replace(event=LINE, line=min(lines), note=words)
            return trace._replace(
                steps=[*steps, idle, end], wrong=Wrong(len(steps), words)
            )
    return trace
