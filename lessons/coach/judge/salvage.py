"""Make an unreadable file fit to check, by standing in for its broken parts."""

import re

from coach.source.blocks import blocks
from coach.source.definitions import compiles
from coach.source.program import Program

# It is indented, or its first word is misspelt or missing.
SPOILT_DEF = re.compile(r"(?:\s*(?i:def\w*) *|\w+ +|)(\w+) *\(.*(?::|->)")


def heading(line: str, names: set[str]) -> str:
    """Return `line`, or a plain `def` if it is a spoilt one for one of `names`."""
    found = SPOILT_DEF.match(line)
    return f"def {found[1]}():" if found and found[1] in names else line


def salvaged(program: Program) -> tuple[str, dict[str, str]]:
    """Return the source with the kit's text for each unreadable definition.

    Also return, for each of those, the file with only that one left as it was.
    Every line keeps its number.
    """
    ours, lines = blocks(program.lesson.source()), program.source.split("\n")
    lacking = set(ours) - set(blocks(program.source))
    headed = [heading(line, lacking) for line in lines]
    broken = {
        name: (start, end, text)
        for name, (start, end, _) in blocks("\n".join(headed)).items()
        if not compiles(text := "\n".join(lines[start:end]))
    }
    mended = lines.copy()
    for name, (start, end, _) in broken.items():
        stand_in = f"exec({ours[name].text!r})" if name in ours else ""
        mended[start:end] = [stand_in, *[""] * (end - start - 1)]
    alone = {
        name: "\n".join([*mended[:start], text, *mended[end:]])
        for name, (start, end, text) in broken.items()
    }
    return "\n".join(mended), alone
