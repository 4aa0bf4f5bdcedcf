"""One row of the results, and how it is printed."""

from typing import NamedTuple

HEADINGS = ("Work", "Ours", "Against", "Theirs", "Ratio", "Target", "")


class Row(NamedTuple):
    work: str
    ours: float
    against: str = ""
    theirs: float = 0
    faster: float = 0  # a target: theirs is at least this many times ours
    within: float = 0  # a target: ours is at most this many times theirs
    unit: str = "ms"

    def holds(self):
        if self.within:
            return self.ours <= self.within * self.theirs
        return self.ours * self.faster <= self.theirs

    def amount(self, number):
        places = 0 if number >= 20 or isinstance(number, int) else 2
        return f"{number:,.{places}f} {self.unit}"

    def ratio(self):
        if not (self.ours and self.theirs):
            return ""
        if self.within or self.ours > self.theirs:
            return f"{self.ours / self.theirs:.2f}x as much"
        return f"{self.theirs / self.ours:.2f}x faster"

    def cells(self):
        target = verdict = ""
        if self.faster or self.within:
            target = f"at most {self.within}x" if self.within else f"{self.faster}x"
            verdict = "holds" if self.holds() else "MISSED"
        ours = self.amount(self.ours)
        theirs = self.amount(self.theirs) if self.against else ""
        return self.work, ours, self.against, theirs, self.ratio(), target, verdict


def line(cells):
    return "{:<48} {:>9}  {:<18} {:>9}  {:>14}  {:<12} {}".format(*cells).rstrip()
