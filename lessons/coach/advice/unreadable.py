"""Mend a line that Python cannot read, by trying small edits to it."""

import itertools
import re
import warnings

from coach.advice.edits import Edit, Edits
from coach.advice.keys import BLOCKS, Habits, reindented
from coach.advice.margin import at_the_margin
from coach.advice.suggestions import (
    Suggestion,
    Suggestions,
    line_of,
    making_room,
    with_lines,
)
from coach.advice.word_edits import pasted, reshaped, reworded, unquoted
from coach.source.blocks import Block
from coach.source.definitions import compiles, indent_of
from coach.source.merge import is_code
from coach.verdict.results import Failure

OPENER = re.compile(r"(?m)^(@.*\n)*(def |class |if __name__)")
MAX_LENGTH = 200  # a longer line has too many edits to try
MAX_EDITS = 25
MAX_FIRST_EDITS = 6  # of a line that needs two
LINE_UP = "Each `elif` and `else` must line up with its `if`, so indent these less."


def first_error(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "", "exec")
    except SyntaxError as error:
        return error
    return None


def broken_part(error: SyntaxError, source: str) -> Block:
    """Return the first definition that Python cannot read, or else the whole file.

    A quote or a bracket that is left open may be reported far below.
    """
    lines = source.split("\n")
    starts = [source.count("\n", 0, found.start()) for found in OPENER.finditer(source)]
    for start, end in itertools.pairwise([0, *starts, len(lines)]):
        text = "\n".join(lines[start:end])
        if start < (error.lineno or 1) and first_error(text):
            return Block(start, end, text)
    return Block(0, len(lines), source)


def edits_of(line: str, lines: list[str], habits: Habits) -> Edits:
    """Yield the changes to a line's words and marks, likeliest first."""
    yield from pasted(line)
    if len(line) <= MAX_LENGTH:
        yield from reshaped(line)
        edits = [*reworded(line), *unquoted(line, lines)]
        edits += habits.respelt(line)
        edits += habits.repunctuated(line)
        yield from sorted(edits, key=lambda edit: habits.oddness(edit.fix, line))


def odd_steps(source: str) -> int:
    """Return how many times the indent grows by anything but four spaces."""
    widths = [len(indent_of(line)) for line in source.split("\n") if is_code(line)]
    return sum(b > a and b != a + 4 for a, b in itertools.pairwise(widths))


def for_one_slip(part: Block, error: SyntaxError, habits: Habits) -> Suggestions:
    """Yield the edits that let Python read past the error in one definition."""

    def untidiness(suspect: int, edit: Edit) -> int:
        return odd_steps(with_lines(part.text, suspect, edit.fix))

    lines = part.text.split("\n")
    number = min(error.lineno or 1, len(lines))
    above = [n for n in range(number - 1, 0, -1) if is_code(lines[n - 1])]
    quoted = [n for n in above if '""' in lines[n - 1]]
    suspects = list(dict.fromkeys([number, *above[:3], *quoted[:2]]))
    by_indent = [
        (suspect, edit)
        for suspect in [number, *above[:6]]
        for edit in reindented(lines[suspect - 1], lines)
    ]
    by_indent.sort(key=lambda pair: untidiness(*pair))
    by_key = (
        (suspect, edit)
        for suspect in suspects
        for edit in edits_of(lines[suspect - 1], lines, habits)
    )
    edits = itertools.chain(by_key, by_indent)
    if isinstance(error, IndentationError) or "outside" in error.msg:
        edits = itertools.chain(by_indent, by_key)
    partly = []  # these leave another slip, lower down
    for suspect, edit in edits:
        advice = f"Python cannot read this line. It can if you {edit.what}. {edit.why}"
        found = Suggestion(part.start + suspect, advice.strip(), edit.fix.rstrip())
        left = first_error(with_lines(part.text, suspect, edit.fix))
        if not left:
            yield found
        elif suspect == number and (left.lineno or 0) > number + 1:
            partly.append(found)
    yield from partly


def for_two_slips(part: Block, error: SyntaxError, habits: Habits) -> Suggestions:
    """Yield the pairs of edits to one line that let Python read a definition."""
    lines = part.text.split("\n")
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1]
    firsts = [*pasted(line), *reworded(line)]
    firsts.sort(key=lambda edit: habits.oddness(edit.fix, line))
    if isinstance(error, IndentationError):
        firsts = list(reindented(line, lines))
    for first in firsts[:MAX_FIRST_EDITS]:
        for second in itertools.islice(edits_of(first.fix, lines, habits), MAX_EDITS):
            if not first_error(with_lines(part.text, number, second.fix)):
                advice = (
                    f"Python cannot read this line. It can if you {first.what}, and "
                    f"{second.what}."
                )
                lacks_its_colon = second.fix == f"{first.fix}:"
                yield Suggestion(
                    part.start + number, advice, second.fix, sure=lacks_its_colon
                )


def lined_up(part: Block) -> Suggestions:
    """Yield a definition with each `elif` and `else` moved back under its `if`."""
    lines, moved = part.text.split("\n"), []
    while error := first_error("\n".join(lines)):
        start = min(error.lineno or 1, len(lines)) - 1
        indent = indent_of(lines[start])
        if not re.match(r" {8,}(elif|else)\b", lines[start]):
            return
        for index in range(start, len(lines)):
            if not lines[index].startswith(indent):
                break
            lines[index] = lines[index].removeprefix("    ")
            moved.append(index)
    if moved:
        fix = "\n".join(lines[min(moved) : max(moved) + 1])
        yield Suggestion(part.start + min(moved) + 1, LINE_UP, fix, sure=False)
        yield Suggestion(part.start + min(moved) + 1, LINE_UP)


def run_together(source: str, number: int) -> Suggestions:
    """Yield a line that holds two statements as two lines."""
    line = line_of(source, number)
    for joint in re.finditer(r"(?<=\)) *(?=[a-z])", line):
        first, second = line[: joint.start()], line[joint.end() :]
        if compiles(first.strip()) and compiles(second):
            fix = making_room(source, number, [first, indent_of(line) + second])
            advice = f"This line does two things. Start a new line before `{second}`."
            yield Suggestion(number, advice, fix)


def for_syntax(error: SyntaxError, source: str) -> Suggestions:
    part = broken_part(error, source)
    error = first_error(part.text) or error
    number = part.start + (error.lineno or 1)
    yield from run_together(source, number)
    if staircase := list(lined_up(part)):
        yield from staircase
        return
    if "outside" in error.msg:
        yield from at_the_margin(source, number)
    habits = Habits(source)
    needs_two = True
    for found in itertools.islice(for_one_slip(part, error, habits), MAX_EDITS):
        needs_two = False
        yield found
    if needs_two:
        yield from itertools.islice(for_two_slips(part, error, habits), MAX_EDITS)
    yield from at_the_margin(source, number)


def unreadable(error: SyntaxError, source: str) -> Failure:
    """Return the failure for a syntax error, before any correction has been tried."""
    part = broken_part(error, source)
    error = first_error(part.text) or error
    failure = Failure(
        in_general(error, part.text),
        line=part.start + (error.lineno or 1),
        column=error.offset or 0,
    )
    if empty := re.match(r"expected an indented block.* on line (\d+)", error.msg):
        failure.line, failure.column = part.start + int(empty[1]), 0
    return failure


def in_general(error: SyntaxError, source: str) -> str:
    """Return what can be said when no one edit mends the line."""
    said = error.msg.partition(" (detected")[0].rstrip(".")
    if "expected an indented block" in said:
        return f"This line opens a block, which has nothing in it yet. {BLOCKS}"
    if isinstance(error, IndentationError):
        return f"This line's indent does not fit the lines above it. {BLOCKS}"
    if "outside" in said or "not properly in loop" in said:
        return f"Python says: {said}. Is it indented far enough, and is it in a loop?"
    if "positional argument follows" in said:
        return "In a call, plain values come before those with a name and `=`."
    if "cannot assign" in said:
        return "What stands on the left of `=` must be a name, a part or an item."
    line = line_of(source, error.lineno or 1)
    if re.match(r"""def \w+\(([^=]*, *)?[\d"']""", line):
        return (
            "The brackets of a `def` line hold names, such as `row`. Numbers and text "
            "go in a call to the function."
        )
    if re.search(r"(\b(and|or|not|in)|[-+*/<>=])\s*$", line):
        return (
            "This line stops part of the way through. Finish it, or, to carry on "
            "below, put the whole test or sum in round brackets."
        )
    if re.match(r"\s*(elif|else)\b", line):
        return (
            "Python cannot read this line. An `elif` or `else` lines up with its `if`, "
            "with only that `if`'s indented lines between them, and `else` comes last."
        )
    return (
        "Python cannot read this line, or else the one above it. Look near the mark "
        "for a missing bracket, comma or sign."
    )
