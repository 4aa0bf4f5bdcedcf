"""Mend a line that Python cannot read, by trying small edits to it."""

import builtins
import itertools
import keyword
import re
import warnings

from coach.advice.edits import TOKEN, Edit, Edits
from coach.advice.margin import at_the_margin
from coach.advice.mark_edits import BLOCKS, Marks, reindented, separated
from coach.advice.suggestions import Suggestion, line_of, with_line
from coach.advice.word_edits import pasted, reshaped, reworded, unquoted
from coach.source.blocks import blocks
from coach.source.definitions import indent_of
from coach.source.merge import is_code

Mends = list[tuple[int, Edit]]  # each with the number of its line

MAX_TOKENS = 120  # a longer line has too many edits to try


def first_error(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            compile(source, "", "exec")
    except SyntaxError as error:
        return error
    return None


def is_about_an_indent(error: SyntaxError) -> bool:
    return isinstance(error, IndentationError) or "outside" in error.msg


def odd_steps(source: str) -> int:
    """Return how many times the indent grows by anything but four spaces."""
    widths = [len(indent_of(line)) for line in source.split("\n") if is_code(line)]
    return sum(b > a and b != a + 4 for a, b in itertools.pairwise(widths))


def edits_of(line: str, lines: list[str], known: set[str], only_indent: bool) -> Edits:
    yield from pasted(line)
    if len(TOKEN.findall(line)) > MAX_TOKENS:
        return
    if not only_indent:
        yield from reworded(line)
        yield from reshaped(line)
        yield from unquoted(line, lines)
        yield from separated(line)
        yield from Marks(line).edits(known)
    yield from reindented(line, lines)


def for_one_slip(error: SyntaxError, source: str) -> Mends:
    """Return the edits that let Python read past the error, likeliest first."""
    lines = source.split("\n")
    number = min(error.lineno or 1, len(lines))
    above = [n for n in range(number - 1, 0, -1) if is_code(lines[n - 1])]
    # Only the definitions round the error are compiled, for there are many edits.
    starts = [each.start for each in blocks(source).values()]
    start = max((n for n in starts if above and n < above[0]), default=0)
    end = min((n for n in starts if n >= number), default=len(lines))
    part = lines[start:end]
    suspects = [number, *(n for n in above[:4] if n > start)]
    indented = is_about_an_indent(error)
    known = set(re.findall(r"\w+", with_line(source, number, "")))
    known.update(keyword.kwlist, dir(builtins))
    # The best edit leaves no error and no odd indent, is on the error's own line, and
    # has the fewest names that the file does not use.
    ranked: list[tuple[tuple[int, ...], int, Edit]] = []
    for distance, suspect in enumerate(suspects):
        line = lines[suspect - 1]
        for edit in edits_of(line, part, known, only_indent=indented or distance > 1):
            mended = with_line("\n".join(part), suspect - start, edit.fix)
            if left := first_error(mended):  # which must be another slip, lower down
                reach = number
                if indented or "unexpected indent" in left.msg:
                    reach += 1  # a line that opens a block must still open one
                if distance or start + (left.lineno or 0) <= reach:
                    continue
            code = re.sub(r"\".*?\"|#.*", "", edit.fix)
            strangers = set(re.findall(r"(?<![\w.])[^\W\d]\w*", code)) - known
            oddness = 0 if edit in pasted(line) else odd_steps(mended)
            rank = bool(left), oddness, distance > 0, len(strangers), len(ranked)
            ranked.append((rank, suspect, edit))
    return [(suspect, edit) for _, suspect, edit in sorted(ranked)]


def for_two_slips(number: int, source: str) -> Mends:
    """Return the edits that mend a line once its indent or a word has been mended."""
    line = line_of(source, number)
    if len(TOKEN.findall(line)) > MAX_TOKENS:
        return []
    firsts = list(pasted(line))
    if len(indent_of(line)) % 4:
        above = source.split("\n")[: number - 1]
        firsts += list(reindented(line, above[-3:]))[:2]
    firsts += [edit for edit in reworded(line) if edit.fix.lower() == line.lower()]
    found = []
    for first in firsts:
        mended = with_line(source, number, first.fix)
        if error := first_error(mended):
            for other, second in for_one_slip(error, mended):
                if other == number and second.sure:
                    both = f"{first.what}, and {second.what}"
                    found.append((number, second._replace(what=both)))
    return found


def for_syntax(error: SyntaxError, source: str) -> list[Suggestion]:
    mends = for_one_slip(error, source)
    if not any(edit.sure for _, edit in mends):
        mends += for_two_slips(error.lineno or 1, source)
    by_fix: dict[str, Suggestion] = {}
    for number, edit in mends:
        fix = edit.fix.rstrip()
        advice = f"Python cannot read this line. It can if you {edit.what}. {edit.why}"
        by_fix.setdefault(fix, Suggestion(number, advice.strip(), fix, edit.sure))
    found = list(by_fix.values())
    margin = list(at_the_margin(source, error.lineno or 1))
    if is_about_an_indent(error):
        return margin or found
    return found + margin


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
