"""Where a puzzle's pieces are, and the moves that can be made. No Tk here."""

from coach.source.puzzle import DEEPEST, Placed, Puzzle


class Arrangement:
    """Every move is made with the `chosen` piece."""

    def __init__(self, puzzle: Puzzle, order: list[Placed]) -> None:
        self.puzzle = puzzle
        self.order = order  # the pieces that are in the function
        self.chosen = [*self.spare, *self.used][0]

    @property
    def used(self) -> list[int]:
        return [placed.piece for placed in self.order]

    @property
    def spare(self) -> list[int]:
        return [n for n in range(len(self.puzzle.pieces)) if n not in self.used]

    def choose_next(self, step: int) -> None:
        pieces = self.used + self.spare
        self.chosen = pieces[(pieces.index(self.chosen) + step) % len(pieces)]

    def take_out(self) -> None:
        self.order = [each for each in self.order if each.piece != self.chosen]

    def put(self, place: int, depth: int) -> None:
        self.take_out()
        placed = Placed(self.chosen, max(1, min(depth, DEEPEST)))
        self.order.insert(max(0, place), placed)

    def add(self) -> None:
        """Put a spare piece at the end, in line with the piece above it."""
        if self.chosen in self.spare:
            self.put(len(self.order), self.order[-1].depth if self.order else 1)

    def add_or_take_out(self) -> None:
        if self.chosen in self.spare:
            self.add()
        else:
            self.take_out()

    def nudge(self, down: int, across: int) -> None:
        if self.chosen in self.spare:
            self.add()
        else:
            place = self.used.index(self.chosen)
            self.put(place + down, self.order[place].depth + across)
