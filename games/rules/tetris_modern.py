"""Modern Tetris, on top of the classic rules.

It adds the bag, hold, wall kicks, levels and today's scoring. The well, the
table of shapes, moving, locking and clearing are the ones from the lessons.
"""

from dataclasses import dataclass, field
from random import Random

from rules import tetris as rules
from rules import tetris_srs as srs
from rules.tetris import Game, Piece, Shape, Well

PREVIEWS = 5
LINES_PER_LEVEL = 10
FASTEST_LEVEL = 20  # a piece already crosses the well in a hundredth of a second
# For 0, 1, 2, 3 and 4 rows at once, by the kind of spin. All are times the level.
POINTS = {
    "": [0, 100, 300, 500, 800],
    "mini T-spin": [100, 200, 400, 1600],
    "T-spin": [400, 800, 1200, 1600],
}
COMBO_POINTS = 50
HALF_KICKS = [(0, 0), (-1, 0), (0, 1), (0, -1)]  # in place, up, right, left


@dataclass
class Clear:
    """What one piece did when it landed."""

    lines: int = 0
    spin: str = ""
    combo: int = 0  # how many pieces in a row had cleared lines before this one
    back_to_back: bool = False
    points: int = 0


@dataclass
class Modern(Game):
    """A classic game with more to remember. `queue` takes over from `upcoming`."""

    queue: list[int] = field(default_factory=list)  # the shapes to come, in order
    held: int | None = None
    can_hold: bool = True
    kick: int | None = None  # which kick the last turn used; None after a move
    streak: int = 0  # how many pieces in a row have cleared lines
    hard_clear: bool = False  # was the last clear four lines or a T-spin?
    last: Clear = field(default_factory=Clear)
    first_level: int = 1


def new_game(rows: int, columns: int, dice: Random) -> Modern:
    """Return a game with an empty well and its first piece."""
    shapes = rules.make_table(srs.groups())
    game = Modern(rules.new_well(rows, columns), shapes, Piece(0, 0, 0), 0, dice)
    spawn(game, take_next(game))
    return game


def first_turn(shapes: list[Shape], kind: int) -> int:
    """Return the index of the shape that a kind of piece starts as."""
    return [shape.kind for shape in shapes].index(kind)


def take_next(game: Modern) -> int:
    """Take the next shape from the queue, topping it up with a bag of all seven."""
    if len(game.queue) <= PREVIEWS:
        bag = list(range(game.shapes[-1].kind + 1))
        game.dice.shuffle(bag)
        game.queue += [first_turn(game.shapes, kind) for kind in bag]
    return game.queue.pop(0)


def spawn(game: Modern, index: int) -> None:
    """Start a piece in the top row. With no room, the game is lost."""
    game.piece = rules.new_piece(game.well, index)
    game.piece.row -= min(rules.piece_cells(game, game.piece))[0]
    game.kick = None
    if not rules.fits(game, game.piece):
        game.status = "lost"


def move(game: Modern, down: int, across: int) -> bool:
    """Move the piece if it fits in the new place. Return True if it moved."""
    moved = rules.move(game, down, across)
    if moved:
        game.kick = None
    return moved


def turn(game: Modern, clockwise: bool) -> bool:
    """Turn the piece at the first kick where it fits. Return True if it turned."""
    piece = game.piece
    if clockwise:
        index = game.shapes[piece.index].next_index
    else:
        index = rules.previous_index(game.shapes, piece.index)
    return turn_into(game, index, srs.kicks(piece.index, index))


def half_turn(game: Modern) -> bool:
    """Turn the piece upside down in one move. Return True if it turned."""
    quarter = game.shapes[game.piece.index].next_index
    return turn_into(game, game.shapes[quarter].next_index, HALF_KICKS)


def turn_into(game: Modern, index: int, kicks: list[tuple[int, int]]) -> bool:
    """Give the piece the shape at `index`, if one of `kicks` makes it fit."""
    piece = game.piece
    for kick, (down, across) in enumerate(kicks):
        target = Piece(index, piece.row + down, piece.column + across)
        # The walls end BOX rows above the top, and a piece must stay between them.
        if target.row >= -rules.BOX and rules.fits(game, target):
            game.piece, game.kick = target, kick
            return True
    return False


def hold(game: Modern) -> None:
    """Swap the piece with the held one, or with the next. Once per piece."""
    if game.can_hold:
        index = take_next(game) if game.held is None else game.held
        game.held = first_turn(game.shapes, game.shapes[game.piece.index].kind)
        game.can_hold = False
        spawn(game, index)


def landing_place(game: Game) -> Piece:
    """Return where the piece would land if it were dropped now."""
    piece, blocks = game.piece, game.well.blocks
    cells = rules.piece_cells(game, piece)
    for down in range(game.well.rows + 2 * rules.BOX):
        if any((row + down + 1, column) in blocks for row, column in cells):
            break
    return Piece(piece.index, piece.row + down, piece.column)


def level(game: Modern) -> int:
    """Return the level, which goes up every ten lines."""
    return game.first_level + game.lines // LINES_PER_LEVEL


def seconds_per_row(game: Modern) -> float:
    """Return how long a piece takes to fall one row."""
    steps = min(level(game), FASTEST_LEVEL) - 1
    return (0.8 - 0.007 * steps) ** steps


def spin(game: Modern) -> str:
    """Return "T-spin" or "mini T-spin" if a T has just turned into a tight place."""
    piece = game.piece
    if game.shapes[piece.index].kind != srs.T or game.kick is None:
        return ""
    # Clockwise from the top left, so a T in state n points between n and n + 1.
    corners = [(0, 0), (0, 2), (2, 2), (2, 0)]
    filled = [
        (piece.row + down, piece.column + across) in game.well.blocks
        for down, across in corners
    ]
    if sum(filled) < 3:
        return ""
    state = piece.index % srs.STATES
    faces_both = filled[state] and filled[(state + 1) % srs.STATES]
    return "T-spin" if faces_both or game.kick == srs.LAST_KICK else "mini T-spin"


def add_score(game: Modern, lines: int, spin: str) -> None:
    """Count a piece that has landed, the rows it cleared, and their points."""
    clear = Clear(lines, spin)
    table = POINTS[spin]
    points = table[min(lines, len(table) - 1)]
    if lines > 0:
        hard = lines >= 4 or spin != ""
        clear.back_to_back = hard and game.hard_clear
        clear.combo = game.streak
        game.hard_clear = hard
    if clear.back_to_back:
        points = points * 3 // 2
    clear.points = (points + COMBO_POINTS * clear.combo) * level(game)
    game.streak = game.streak + 1 if lines > 0 else 0
    game.score += clear.points
    game.lines += lines
    game.pieces += 1
    game.last = clear


def clear_lines(well: Well) -> int:
    """Remove every full row, even one above the top. Return how many there were."""
    above = [row for row in range(-rules.BOX, 0) if rules.is_full(well, row)]
    for row in above:
        rules.remove_row(well, row)
    return len(above) + rules.clear_lines(well)


def land(game: Modern) -> None:
    """Lock the piece where it is, score it and start the next."""
    kind_of_spin = spin(game)
    lowest_row = max(rules.piece_cells(game, game.piece))[0]
    rules.lock(game)
    lines = clear_lines(game.well)
    add_score(game, lines, kind_of_spin)
    game.can_hold = True
    spawn(game, take_next(game))
    if lowest_row < 0 and lines == 0:  # the whole piece is out of sight
        game.status = "lost"


def soft_drop(game: Modern) -> bool:
    """Move the piece down a row for a point. Return True if it moved."""
    moved = move(game, 1, 0)
    if moved:
        game.score += 1
    return moved


def hard_drop(game: Modern) -> None:
    """Send the piece straight down, for two points a row, and land it."""
    while move(game, 1, 0):
        game.score += 2
    land(game)
