# ruff: noqa: F821 (the other names are in the student's file)
"""Right answers to the bonus lesson, unlike the kit's, and out to win the contest."""


def read_clue(game, number, found):
    closed = set(neighbours(game, number)) - game.opened
    needed = mines_around(game, number) - len(closed & found)
    return Clue(needed=needed, unknown=closed - found, number=number)


def safe_cells(clue):
    return set() if clue.needed else clue.unknown


def sure_mines(clue):
    return {cell for cell in clue.unknown if len(clue.unknown) <= clue.needed}


def guess(game):
    cells = [divmod(n, game.columns) for n in range(game.rows * game.columns)]
    closed = sorted(set(cells) - game.opened - game.flags)
    game.dice.shuffle(closed)
    clues = [read_clue(game, number, game.flags) for number in sorted(game.opened)]
    for one in clues:
        for other in clues:
            if one.unknown < other.unknown and one.needed == other.needed:
                return min(other.unknown - one.unknown)

    def risk(cell):
        near = [c.needed / len(c.unknown) for c in clues if cell in c.unknown]
        return max(near, default=mines_left(game) / len(closed))

    return min(closed, key=risk)
