"""Mend a line that Python cannot read, by trying small edits to it."""

import itertools
import re
import warnings

from coach.advice.edits import REASONS, Edit, Edits
from coach.advice.keys import BLOCKS, DOCSTRING, WORD, Habits, reindented
from coach.advice.margin import at_the_margin
from coach.advice.sense import makes_sense
from coach.advice.suggestions import (
    Suggestion,
    Suggestions,
    line_of,
    making_room,
)
from coach.advice.word_edits import (
    pasted,
    reshaped,
    reworded,
    unquoted,
)
from coach.source.blocks import Block
from coach.source.definitions import compiles, indent_of, with_lines
from coach.source.merge import is_code
from coach.verdict.results import Failure

OPENER = re.compile(r"(?m)^(@.*\n)*(def |class |if __name__)")
UNFINISHED = re.compile(r"(\b(and|or|not|in|is|if)|[-+*/%<>=([{,.])\s*$")
ELSE_IF = re.compile(r"^( +)(else ?if|elsif)\b")
MAX_LENGTH = 200  # a longer line has too many edits to try
MAX_READABLE = 60
MAX_EDITS = 25
MAX_BLOCK = 6  # lines that may have been meant for one block
MAX_FIRST_EDITS = 6  # of a line that needs two
HALF_DONE = "This line stops part of the way through."
# What a line that cannot be read may look like, and why it cannot.
PLAIN_TO_SEE = {
    r"^\s*(if|elif|while)\b[^=:(]*[^=!<>+-]=[^=]": "This has `=` where a test needs "
    f"`==`. {REASONS['==']}",
    r"""^def \w+\(([^=]*, *)?[\d"']""": "The brackets of a `def` line hold names, such "
    "as `row`. Numbers and text go in a call to the function.",
    r"^[^#]*(\b(and|or|not|in)|[-+*/<>=])\s*$": f"{HALF_DONE} Finish it, or, to carry "
    "on below, put the whole test or sum in round brackets.",
    r"^\s*(if|elif|while) *:?\s*$": f"{HALF_DONE} It needs a test, and then a colon.",
    r"^[^#]*\w\.\s*$": f"{HALF_DONE} After a dot comes the name of a part.",
    r"^\s*(>>>|```)": "This line starts with marks that were copied with the code, and "
    "are no part of it. Delete them.",
    r"^\s*for\b(?!.*\bin\b)": "A `for` line needs a name, the word `in`, the things "
    "to go through, and a colon.",
}
# Some of Python's words, and their cause.
CAUSES = {
    "expected an indented": f"This line opens a block, which is empty so far. {BLOCKS}",
    "inconsistent use of tabs": "This line mixes tabs with spaces. Use only spaces.",
    "indent": f"This line's indent does not fit the lines above it. {BLOCKS}",
    "expected ':'": f"Python needs a colon here. {REASONS[':']}",
    "never closed": "A bracket is opened on this line, and never closed.",
    "unmatched": "This line closes a bracket that was never opened.",
    "does not match opening": "A bracket is closed here by one of another kind.",
    "triple-quoted": f"This text never ends. {DOCSTRING}",
    "unterminated": "A quote mark on this line has no partner. Text needs two.",
    "outside function": "This belongs inside a function. Is it indented far enough?",
    " loop": "This belongs inside a loop. Is it in one, and indented far enough? To "
    "leave a function, use `return`.",
    "argument follows": "In a call, plain values go before those with a name and `=`.",
    "cannot assign": "On the left of `=` there must be a name, a part or an item.",
}
LINE_UP = "Each `elif` and `else` must line up with its `if`, so indent these less."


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


def is_half_typed(source: str, number: int) -> bool:
    """Return True for a line that breaks off. It is common, so little is tried."""
    line, below = line_of(source, number), line_of(source, number + 1)
    return bool(UNFINISHED.search(line)) and indent_of(below) <= indent_of(line)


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
        yield from habits.rejoined(line)
        yield from reshaped(line)
        edits = [*reworded(line), *unquoted(line, lines)]
        edits += habits.respelt(line)
        edits += habits.repunctuated(line)
        edits.sort(key=lambda edit: (not edit.sure, habits.oddness(edit.fix, line)))
        yield from edits


def odd_steps(source: str) -> int:
    """Return how many times the indent grows by anything but four spaces."""
    widths = [len(indent_of(line)) for line in source.split("\n") if is_code(line)]
    return sum(b > a and b != a + 4 for a, b in itertools.pairwise(widths))


def is_another_slip(left: SyntaxError, found: Suggestion) -> bool:
    """Return True if an error lower down is not just what an edit has left behind."""
    below = (left.lineno or 0) - found.lines[-1]
    if below == 1:  # a blind try often moves the error on to the next line
        return found.sure and not isinstance(left, IndentationError)
    return below > 1 and "expected an indented block" not in left.msg


def for_one_slip(part: Block, error: SyntaxError, habits: Habits) -> Suggestions:
    """Yield the edits that let Python read past the error in one definition."""

    def untidiness(suspect: int, edit: Edit) -> int:
        return odd_steps(with_lines(part.text, suspect, edit.fix))

    lines = part.text.split("\n")
    number = min(error.lineno or 1, len(lines))
    above = [n for n in range(number - 1, 0, -1) if is_code(lines[n - 1])]
    if is_half_typed(part.text, number):
        above = []
    quoted = [n for n in above if '""' in lines[n - 1]]
    suspects = list(dict.fromkeys([number, *above[:2], *quoted[:2]]))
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
    if is_about_an_indent(error):
        edits = itertools.chain(by_indent, by_key)
    partly = []  # these leave another slip, lower down
    for suspect, edit in edits:
        advice = f"Python cannot read this line. It can if you {edit.what}. {edit.why}"
        found = Suggestion(suspect, advice.strip(), edit.fix.rstrip(), edit.sure)
        left = first_error(with_lines(part.text, suspect, edit.fix))
        if not left:
            yield found
        elif suspect == number and is_another_slip(left, found):
            partly.append(found)
    yield from partly


def for_two_slips(part: Block, error: SyntaxError, habits: Habits) -> Suggestions:
    """Yield the pairs of edits to one line that let Python read a definition."""
    lines = part.text.split("\n")
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1]
    firsts = [*pasted(line), *habits.rejoined(line), *reshaped(line), *reworded(line)]
    firsts.sort(key=lambda edit: habits.oddness(edit.fix, line))
    if isinstance(error, IndentationError):
        firsts = list(reindented(line, lines))
    for first in firsts[:MAX_FIRST_EDITS]:
        written = set(WORD.findall(first.fix)) - set(WORD.findall(line))
        for second in itertools.islice(edits_of(first.fix, lines, habits), MAX_EDITS):
            if not written <= set(WORD.findall(second.fix)):
                continue  # it takes back the first
            if not first_error(with_lines(part.text, number, second.fix)):
                advice = (
                    f"Python cannot read this line. It can if you {first.what}, and "
                    f"{second.what}."
                )
                lacks_its_colon = first.sure and second.fix == f"{first.fix}:"
                if lacks_its_colon:
                    advice += f" {first.why}"
                yield Suggestion(number, advice.strip(), second.fix, lacks_its_colon)


def lined_up(part: Block) -> Suggestions:
    """Yield a definition with each `elif` and `else` moved back under its `if`."""
    lines, advice = part.text.split("\n"), LINE_UP
    moved, respelt = [], []
    while error := first_error("\n".join(lines)):
        start = min(error.lineno or 1, len(lines)) - 1
        indent = indent_of(lines[start])
        if not re.match(r" {8,}(elif|else|elseif|elsif)\b", lines[start]):
            return
        if ELSE_IF.match(lines[start]):
            lines[start] = ELSE_IF.sub(r"\1elif", lines[start])
            advice = f'Python writes "else if" as `elif`. {LINE_UP}'
            respelt.append(start)
            continue
        for index in range(start, len(lines)):
            if not lines[index].startswith(indent):
                break
            lines[index] = lines[index].removeprefix("    ")
            moved.append(index)
    if moved:
        first, last = min(moved + respelt), max(moved + respelt)
        fix = "\n".join(lines[first : last + 1])
        yield Suggestion(part.start + first + 1, advice, fix)


def with_a_block(source: str, number: int) -> Suggestions:
    """Yield a line that opens a block with its colon, and the lines below indented.

    With no colon most editors do not indent, so these two slips come together. A line
    that uses a loop's variable, or one made from that, is surely inside the loop.
    """
    line = line_of(source, number)
    if not re.fullmatch(r" +(if|elif|else|for|while)\b[^#]*", line):
        return
    need = f"needs {len(indent_of(line)) + 4} spaces. {BLOCKS}"
    advice = f"Each line of the block below this one {need}"
    if not line.rstrip().endswith(":"):
        advice = f"This line needs a colon, and each line of its block {need}"
    loop = re.match(r" +for (.+?) in ", line)
    variables = set(WORD.findall(loop[1])) if loop else set()
    fix, sure_fix = line.rstrip(": ") + ":", ""
    for below in source.split("\n")[number : number + MAX_BLOCK]:
        if not below.strip() or indent_of(below) != indent_of(line):
            break
        fix += f"\n    {below}"
        yield Suggestion(number, advice, fix, sure=False)
        if variables & set(WORD.findall(below)):
            sure_fix = fix
            if setting := re.match(r" +([\w, ]+) = ", below):
                variables.update(WORD.findall(setting[1]))
    if sure_fix:
        yield Suggestion(number, advice, sure_fix, only_moves=True)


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
    if is_about_an_indent(error):
        yield from at_the_margin(source, number)
    yield from with_a_block(source, unreadable(error, part.text).line + part.start)
    habits = Habits(source)
    for search in for_one_slip, for_two_slips:
        is_mended = False
        for edit in itertools.islice(search(part, error, habits), MAX_READABLE):
            is_mended = is_mended or makes_sense(edit, part.text, source)
            yield edit._replace(line=part.start + edit.line)
        if is_mended or is_half_typed(source, number):
            break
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
    line = line_of(source, error.lineno or 1)
    for pattern, cause in PLAIN_TO_SEE.items():
        if re.search(pattern, line):
            return cause
    for words, cause in CAUSES.items():
        if words in error.msg:
            return cause
    if line.rstrip().endswith(":") and line.count("(") > line.count(")"):
        return CAUSES["never closed"]
    if re.match(r"\s*(elif|else)\b", line):
        return (
            "Python cannot read this line. An `elif` or `else` lines up with its `if`, "
            "with only that `if`'s indented lines between them, and `else` comes last."
        )
    return (
        "Python cannot read this line, or else the one above it. Look near the mark "
        "for a missing bracket, comma or sign."
    )
