"""The best result of the mode being played, as the window shows and saves it."""

import scores
from ui.view import View


class Record:
    """Made anew for each game. If `counts` is False, nothing is saved."""

    def __init__(self, view: View, counts: bool) -> None:
        self.view, self.counts, self.mode = view, counts, view.mode()
        self.best = scores.best(self.mode, view.lowest_wins)
        self.news = ""  # what `save` has to tell the player
        self.excuse = ""  # why a game that had help sets no record

    def forfeit(self, why: str) -> None:
        self.counts, self.excuse = False, why

    def new_best(self) -> int | None:
        """Return the game's result if it beats the record."""
        result = self.view.result() if self.counts else None
        if result is None or not scores.beats(result, self.best, self.view.lowest_wins):
            return None
        return result

    def text(self) -> str:
        """Return the best result, counting the game in progress."""
        result = self.new_best()
        best = self.best if result is None else result
        return "\N{EN DASH}" if best is None else self.view.result_text(best)

    def save(self) -> bool:
        """Keep the result if it is a record. Return False if that failed."""
        if self.excuse and self.view.result() is not None:
            self.news = self.excuse
        if self.new_best() is None:
            return True
        # Another window may have done better since this game began.
        self.best = scores.best(self.mode, self.view.lowest_wins)
        if (result := self.new_best()) is not None:
            self.best = result
            try:
                scores.save(self.mode, result)
            except OSError as error:
                self.news = f"Your score was not saved: {error.strerror}."
                return False
            self.news = "A new best!"
        return True
