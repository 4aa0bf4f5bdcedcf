"""Positions: boards and moves typed as text.

There is a module for each game, and each has the same three functions:
`read(text, dice)` returns a game, `show(game)` returns its picture, and
`play(game, move)` makes one move. Bad text raises ValueError, naming the place.
"""

import re
from collections.abc import Callable

MAX_SIDE = 300
MAX_MOVES = 20_000
PRINTED_LINE = re.compile(r"\s*(status|score|lines)\s*:", re.IGNORECASE)


def is_title(line: str, alphabet: str) -> bool:
    """Return True if `line` is words, and not a row with a slip in it."""
    characters = "".join(line.lower().split())
    letters = [c for c in characters if c.isalpha() and c not in alphabet.lower()]
    return len(set(letters)) >= 3 and len(letters) * 3 > len(characters)


def read_rows(text: str, alphabet: str) -> list[str]:
    """Return the rows of a picture, spelt as in `alphabet` and all one length."""
    spelling = {c.lower(): c for c in alphabet} | {c.upper(): c for c in alphabet}
    rows: list[str] = []
    for number, line in enumerate(text.splitlines(), start=1):
        # Word processors turn three dots into one character.
        row = "".join(line.split()).replace("\N{HORIZONTAL ELLIPSIS}", "...")
        if not row or PRINTED_LINE.match(line) or not rows and is_title(row, alphabet):
            continue
        if len(row) > MAX_SIDE or len(rows) == MAX_SIDE:
            raise ValueError(f"line {number}: the limit is {MAX_SIDE}x{MAX_SIDE} cells")
        for column, character in enumerate(row):
            if character not in spelling:
                raise ValueError(
                    f"line {number} (row {len(rows)}, column {column}): "
                    f"{character!a} is not a cell; use {' '.join(alphabet)}"
                )
        if rows and len(row) != len(rows[0]):
            raise ValueError(
                f"line {number} (row {len(rows)}): {len(row)} cells, "
                f"but row 0 has {len(rows[0])}"
            )
        rows.append("".join(spelling[character] for character in row))
    if not rows:
        raise ValueError("line 1: there is no picture")
    return rows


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
    typed = [" ".join(move.lower().split()) for move in re.split("[;\n]", moves)]
    typed = [move for move in typed if move]
    if len(typed) > MAX_MOVES:
        raise ValueError(f"move {MAX_MOVES + 1}: the limit is {MAX_MOVES:,} moves")
    for number, move in enumerate(typed, start=1):
        try:
            play(move)
        except ValueError as error:
            raise ValueError(f"move {number} ({move[:30]!a}): {error}") from None
