"""Remember the texts that a file has had, for the sake of its corrections."""

from coach.source.blocks import blocks
from coach.verdict.news import Past


class Memory:
    def __init__(self) -> None:
        self.worked: dict[str, str] = {}  # each task's text, from when it last passed
        self.source = ""  # the latest
        self.editing = ""

    def note(self, source: str, passed: list[str]) -> None:
        """Take in the next text, and the tasks that are known to pass in it."""
        now = blocks(source)
        self.worked |= {name: now[name].text for name in passed if name in now}
        if source != self.source:
            for name, block in blocks(self.source).items():
                if block.text.startswith("def ") and f"{block.text}\n\n" not in source:
                    self.editing = name
                    break
        self.source = source

    def past(self, source: str, editing: str = "") -> Past:
        """Return what lies behind a new text. An editor may say what it is editing."""
        self.note(source, passed=[])
        return Past(tuple(self.worked.values()), editing or self.editing)
