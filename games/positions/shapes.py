"""Shape files: Tetris pieces typed as text."""

from positions import is_title
from rules import tetris as rules
from rules.tetris import Shape

MAX_SHAPES = 1000


def read(text: str) -> list[Shape]:
    """Return the table of the shapes in a file, which may start with a title."""
    # Word processors turn three dots into one character, and hyphens into dashes.
    text = text.replace("\N{HORIZONTAL ELLIPSIS}", "...")
    lines = text.replace("\N{EN DASH}", "-").replace("\N{EM DASH}", "-").splitlines()
    for number, line in enumerate(lines):
        row = line.split(";")[0]
        if is_title(row, ""):
            lines[number] = ""  # not removed, so that the others keep their numbers
        elif row.strip().strip("*-"):
            break
    groups = rules.read_groups("\n".join(lines))
    if sum(map(len, groups)) > MAX_SHAPES:
        raise ValueError(f"the limit is {MAX_SHAPES:,} shapes")
    return rules.make_table(groups)
