"""Positions: boards and moves typed as text.

There is a module for each game, and each has the same three functions:
`read(text, dice)` returns a game, `show(game)` returns its picture, and
`play(game, move)` makes one move. Bad text raises ValueError, naming the place.
"""

import re
from collections.abc import Callable

MAX_SIDE = 300
TOO_LARGE = f"the limit is {MAX_SIDE}x{MAX_SIDE} cells"
MAX_MOVES = 20_000
PRINTED_LINE = re.compile(r"\s*(status|score|lines|rival|time|pace)\s*:", re.IGNORECASE)
SIZE_LINE = re.compile(r"(\d+)[\s,x×]+(\d+)([\s,]+\d+)?", re.IGNORECASE)
# What word processors and web pages put in, and what was typed before they did.
AS_TYPED = str.maketrans(
    {"\N{HORIZONTAL ELLIPSIS}": "..."}
    | dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-")
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")  # invisible
)


def squeeze(line: str) -> str:
    """Return `line` without its spaces."""
    return "".join(line.split())


def is_title(line: str, alphabet: str, width: int) -> bool:
    """Return True if `line` cannot be a row of `width` cells with a slip in it."""
    row, alphabet = squeeze(line).lower(), alphabet.lower()
    cells = [character for character in row if character in alphabet]
    cells_at_end = len(row) - len(row.rstrip(alphabet))
    if len(cells) * 2 > len(row) or cells_at_end >= max(4, width):
        return False
    if len(row) != width:
        return True
    # It is just as long as a row, so it must read as words.
    letters = {c for c in row if c.isalpha() and c not in alphabet}
    spaced = re.search(r"\w\w\s+\w|\w\s+\w\w", line)
    return (
        bool(letters and spaced) or len(letters) >= 3 and all(map(str.isalnum, cells))
    )


def count_title_lines(lines: list[str], alphabet: str) -> int:
    """Return how many lines come before the picture."""
    either_case = alphabet.lower() + alphabet.upper()
    rows = (row for row in map(squeeze, lines) if row and not row.strip(either_case))
    width = len(next(rows, ""))
    for number, line in enumerate(lines):
        if line.strip() and not is_title(line, alphabet, width):
            return number
    return 0  # there is no row at all, so the first line is the one to complain of


def is_size_line(line: str, below: list[str]) -> bool:
    """Return True if `line` says how big the picture `below` is, as "3 4" does."""
    size = SIZE_LINE.fullmatch(line.strip()[:MAX_SIDE])
    if not size or not below:
        return False
    width = len(squeeze(below[0]))
    is_row = len(squeeze(line)) == width and len(line.split()) == len(below[0].split())
    return {int(size[1]), int(size[2])} == {len(below), width} and not is_row


def picture_lines(text: str, alphabet: str) -> dict[int, str]:
    """Return the lines that are meant as rows, without spaces, by their numbers."""
    lines = text.translate(AS_TYPED).splitlines()
    start = count_title_lines(lines, alphabet)
    rows: dict[int, str] = {}
    ended = False
    for number, line in enumerate(lines[start:], start=start + 1):
        row = squeeze(line)
        if not row:
            continue
        if PRINTED_LINE.match(line):
            ended = bool(rows)
            continue
        if ended:
            raise ValueError(
                f"line {number}: a file holds one picture, and it has ended"
            )
        if len(row) > MAX_SIDE or len(rows) > MAX_SIDE:
            raise ValueError(f"line {number}: {TOO_LARGE}")
        rows[number] = row
    typed = [lines[number - 1] for number in rows]
    if typed and is_size_line(typed[0], typed[1:]):
        del rows[min(rows)]
    if len(rows) > MAX_SIDE:
        raise ValueError(f"line {max(rows)}: {TOO_LARGE}")
    return rows


def read_rows(text: str, alphabet: str) -> list[str]:
    """Return the rows of a picture, spelt as in `alphabet` and all one length."""
    spelling = {c.lower(): c for c in alphabet} | {c.upper(): c for c in alphabet}
    lines = picture_lines(text, alphabet)
    if not lines:
        raise ValueError("line 1: there is no picture")
    widths = [len(line) for line in lines.values()]
    width = max(widths, key=widths.count)  # so the odd row out gets the blame
    for row, (number, line) in enumerate(lines.items()):
        for column, character in enumerate(line):
            if character not in spelling:
                raise ValueError(
                    f"line {number} (row {row}, column {column}): "
                    f"{character!a} is not a cell; use {' '.join(alphabet)}"
                )
        if len(line) != width:
            raise ValueError(
                f"line {number} (row {row}): {len(line)} cells, "
                f"but row {widths.index(width)} has {width}"
            )
    return ["".join(spelling[cell] for cell in line) for line in lines.values()]


def find(rows: list[str], characters: str) -> list[tuple[int, int]]:
    """Return the cells that hold one of `characters`, in reading order."""
    return [
        (row, column)
        for row, line in enumerate(rows)
        for column, character in enumerate(line)
        if character in characters
    ]


def place(cell: tuple[int, int]) -> str:
    """Return `cell` in words, for a message."""
    return f"row {cell[0]}, column {cell[1]}"


def draw(rows: int, columns: int, marks: dict[tuple[int, int], str]) -> str:
    """Return a picture with `marks` in their cells and a dot in all the others."""
    return "\n".join(
        "".join(marks.get((row, column), ".") for column in range(columns))
        for row in range(rows)
    )


def play_all(moves: str, play: Callable[[str], None]) -> None:
    """Call `play` with each move in `moves`, which are parted by semicolons."""
    parts = re.split("[;\r\n]", moves.translate(AS_TYPED))
    typed = [" ".join(move.lower().split()) for move in parts]
    typed = [move for move in typed if move]
    if len(typed) > MAX_MOVES:
        raise ValueError(f"move {MAX_MOVES + 1}: the limit is {MAX_MOVES:,} moves")
    for number, move in enumerate(typed, start=1):
        try:
            play(move)
        except ValueError as error:
            raise ValueError(f"move {number} ({move[:30]!a}): {error}") from None
