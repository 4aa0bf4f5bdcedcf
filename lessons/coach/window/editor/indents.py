"""Where lines of Python belong, across the page. No Tk here.

An indent is counted in columns, and a tab reaches the next multiple of STEP.
"""

import re
from collections.abc import Iterable

from coach.source.definitions import indent_of as margin_of
from coach.window.frame import colouring

STEP = 4  # columns
ENDS_A_BLOCK = re.compile(r"\s+(return|break|continue|raise)\b")
OPENS_A_BLOCK = re.compile(r"\s*((if|elif|for|while|def) [^:]*[\w)\]]|else)$")
# A line that goes on with a statement, at the moment when that becomes certain.
CLAUSE = re.compile(
    r"\s*(elif(?=[ (]$)|else(?= if$)|except(?=[ (:]$)|(?:else|finally)(?= *:$))"
)
FOLLOWS = {
    "elif": ("if", "elif"),
    "else": ("if", "elif", "except"),
    "except": ("try", "except"),
    "finally": ("try", "except", "else"),
}
LOOPS = ("for", "while")


def indent_of(line: str) -> int:
    return len(margin_of(line).expandtabs(STEP))


def margin_for(indent: int, with_tabs: bool) -> str:
    """Return the white space that makes an indent."""
    spaces = " " * indent
    return spaces.replace(" " * STEP, "\t") if with_tabs else spaces


def code_in(line: str) -> str:
    """Return a line with its strings and its comment blanked out."""
    spans, _ = colouring.spans(line)
    for kind, start, end in spans:
        if kind in ("string", "comment"):
            blank = "_" if kind == "string" else " "
            line = line[:start] + blank * (end - start) + line[end:]
    return line.rstrip()


def indent_after(line: str) -> int:
    """Return the indent that the line after this one most likely has."""
    indent = indent_of(line)
    code = code_in(line)
    is_closed = code.count("(") == code.count(")")
    lacks_its_colon = is_closed and OPENS_A_BLOCK.match(code)
    if code.endswith((":", "(", "[", "{")) or lacks_its_colon:
        return indent + STEP
    is_last = is_closed and ENDS_A_BLOCK.match(code)
    if is_last and indent > STEP:  # but stay inside the function
        return indent - STEP
    return indent


def indent_of_clause(clause: str, indent: int, above: Iterable[str]) -> int:
    """Return the indent of the nearest statement that a clause could belong to.

    It has been typed at `indent`, and `above` has the lines before it, nearest first.
    """
    deepest = indent
    for line in above:
        first_word = re.match(r"\s*(\w+)", line)
        depth = indent_of(line)
        if not first_word or depth > deepest:
            continue
        if first_word[1] in FOLLOWS[clause]:
            return depth
        if clause == "else" and first_word[1] in LOOPS and depth == indent:
            break  # a loop may have an `else` too
        deepest = depth - 1
    return indent


def restore_first_indent(lines: list[str]) -> list[str]:
    """Give a copied block's first line its indent, if the copy began after that."""
    first, *rest = lines
    second = next((line for line in rest if line.strip()), "")
    if margin_of(first) or not first:
        return lines
    lost = max(0, indent_of(second) - indent_after(first))
    return [" " * lost + first, *rest]


def lined_up(block: str, indent: int, with_tabs: bool) -> str:
    """Return a block moved across as a whole, so that it starts at `indent`."""
    lines = restore_first_indent(block.split("\n"))
    code = [line for line in lines if line.strip()]
    if code[0].startswith(("def ", "class ")):  # nobody means to nest one
        indent = 0
    least = min(map(indent_of, code))
    shift = max(indent - indent_of(code[0]), -least)
    moved = []
    for line in lines:
        if line.strip():
            moved.append(margin_for(indent_of(line) + shift, with_tabs) + line.lstrip())
        else:
            moved.append("")
    return "\n".join(moved)
