"""The top ten of the mode being played, and what one game adds to it."""

import scores


def time_text(hundredths: int) -> str:
    minutes, rest = divmod(hundredths, 6000)
    return f"{minutes}:{rest / 100:05.2f}"


class Record:
    """Made anew for each game. If `counts` is False, nothing is saved."""

    def __init__(self, mode: str, timed: bool, counts: bool = False) -> None:
        self.mode, self.timed, self.counts = mode, timed, counts
        self.table = scores.top_ten(mode, timed) if mode else []
        self.news = ""  # what `save` has to tell the player
        self.excuse = ""  # why a game that had help sets no record
        self.entry = ""  # the name of this game's entry, once it is in the top ten
        self.needs_initials = False
        self.played = False  # True while it is still to be added to the games played

    def forfeit(self, why: str) -> None:
        self.counts, self.excuse = False, why

    def begin(self) -> None:
        """Count this as a game played, however it ends, unless it has had help."""
        if self.counts:
            self.played = True

    def show(self, result: int) -> str:
        return time_text(result) if self.timed else f"{result:,}"

    def text(self, score: int = 0) -> str:
        """Return the best result, counting the `score` of a game in progress."""
        best = self.table[0].result if self.table else None
        if self.counts and not self.timed and scores.beats(score, best):
            best = score
        return "\N{EN DASH}" if best is None else self.show(best)

    def earns_a_place(self, result: int) -> bool:
        last = self.table[-1].result if len(self.table) == scores.PLACES else None
        return scores.beats(result, last, self.timed)

    def save(self, result: int | None) -> None:
        """Keep `result` if it is in the top ten. Raise OSError if it cannot be kept."""
        self.news = self.news or self.excuse
        if self.counts and not self.entry and result is not None:
            self.table = scores.top_ten(self.mode, self.timed)  # with other windows'
            if self.earns_a_place(result):
                self.enter(result)
        if self.played:
            scores.add_game(self.mode, won=self.counts and result is not None)
            self.played = False

    def enter(self, result: int) -> None:
        ahead = [
            e for e in self.table if not scores.beats(result, e.result, self.timed)
        ]
        self.entry, self.needs_initials = scores.save(self.mode, result), True
        self.table = scores.top_ten(self.mode, self.timed)
        self.news = (
            f"Number {len(ahead) + 1} in the top ten!" if ahead else "A new best!"
        )

    def sign(self, initials: str) -> None:
        """Put initials to this game's entry. Raise OSError if they cannot be kept."""
        scores.sign(self.mode, self.entry, initials)
        self.needs_initials = False
