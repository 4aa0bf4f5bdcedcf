"""Find a file's top-level definitions by its margin, so that it need not compile."""

import functools
import re
from typing import NamedTuple

from coach.source.definitions import DOCSTRING, MAIN_GUARD

OPENER = re.compile(
    r"(?:def|class) +(?P<function>\w+)"
    r"|(?P<guard>if +__name__)"
    r"|(?P<name>(?:import|from) .*|\w+(?= *(?:=|: *\w.*=)))"
)


class Block(NamedTuple):
    start: int  # lines[start:end] is its text
    end: int
    text: str

    def holds(self, line: int) -> bool:
        """Return True if a line, counted from 1, is one of its own."""
        return self.start < line <= self.end


@functools.lru_cache(maxsize=50)
def blocks(source: str) -> dict[str, Block]:
    """Return the definitions by name. As in Python, the last of a name counts.

    A line at the margin that defines nothing belongs to the block above it.
    """
    lines = source.split("\n")
    spans: dict[str, tuple[int, int]] = {}
    name, quoted, decorators = DOCSTRING, False, 0
    for index, line in enumerate(lines):
        found = OPENER.match(line)
        if found and (found["function"] or not quoted):  # a quote may be left open
            name = found["function"] or found["name"] or MAIN_GUARD
            spans[name], quoted = (index - decorators, index + 1), False
        elif line.strip() and (quoted or line[0] not in "#@"):
            spans[name] = (spans.get(name, (index, 0))[0], index + 1)
        decorators = decorators + 1 if line.startswith("@") and not quoted else 0
        quoted ^= line.count('"""') % 2 == 1
    return {
        name: Block(start, end, "\n".join(lines[start:end]))
        for name, (start, end) in spans.items()
    }


def text_of(source: str, name: str) -> str:
    """Return the text of one definition, or "" if the file has none of that name."""
    block = blocks(source).get(name)
    return block.text if block else ""
