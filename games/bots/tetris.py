"""The heart of the Tetris bot. You write these functions in the bonus lesson."""

from rules.tetris import Game, Piece, fits, piece_cells

HOLE_COST = 4  # a new hole is as bad as one block this many rows higher


def landing(game: Game, piece: Piece) -> Piece:
    """Return where `piece` would stop if it fell straight down."""
    cells = piece_cells(game, piece)
    down = 0
    while True:
        for row, column in cells:
            if (row + down + 1, column) in game.well.blocks:
                return Piece(piece.index, piece.row + down, piece.column)
        down += 1


def placements(game: Game) -> list[Piece]:
    """Return every place that the piece can reach by turning, sliding and dropping."""
    places = []
    piece = game.piece
    while fits(game, piece):
        places.append(landing(game, piece))
        for across in (-1, 1):
            slid = Piece(piece.index, piece.row, piece.column + across)
            while fits(game, slid):
                places.append(landing(game, slid))
                slid = Piece(slid.index, slid.row, slid.column + across)
        piece = Piece(game.shapes[piece.index].next_index, piece.row, piece.column)
        if piece == game.piece:  # it has turned all the way round
            break
    return places


def judge(game: Game, place: Piece) -> int:
    """Return a score for landing at `place`: low down is good, and a hole is bad."""
    cells = piece_cells(game, place)
    score = 0
    for row, column in cells:
        score += row
        below = (row + 1, column)
        if below not in cells and below not in game.well.blocks:
            score -= HOLE_COST
    return score


def best_placement(game: Game) -> Piece:
    """Return the placement with the highest score: the first, if there is a tie."""
    places = placements(game)
    best = places[0]
    for place in places:
        if judge(game, place) > judge(game, best):
            best = place
    return best
