"""The games' names, spelt in cells for their title screens."""

from ui.grid import Cell

LETTERS = "AEIKMNPRSTW"
PICTURES = """
.@. @@@ @@@ @.@ @...@ @..@ @@. @@. .@@ @@@ @...@
@.@ @.. .@. @.@ @@.@@ @@.@ @.@ @.@ @.. .@. @...@
@@@ @@. .@. @@. @.@.@ @.@@ @@. @@. .@. .@. @.@.@
@.@ @.. .@. @.@ @...@ @..@ @.. @.@ ..@ .@. @@.@@
@.@ @@@ @@@ @.@ @...@ @..@ @.. @.@ @@. .@. @...@
"""


def spell(word: str) -> tuple[dict[Cell, int], int]:
    """Return the cells of `word`, each with its letter's place, and the width."""
    lines = [line.split() for line in PICTURES.strip().splitlines()]
    cells, left = {}, 0
    for place, letter in enumerate(word.upper()):
        picture = [line[LETTERS.index(letter)] for line in lines]
        for row, line in enumerate(picture):
            for column, character in enumerate(line):
                if character == "@":
                    cells[row, left + column] = place
        left += len(picture[0]) + 1
    return cells, left - 1
