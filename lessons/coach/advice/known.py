"""What the kit knows that a file held: what it gave, and what last worked."""

import difflib
import functools
import re
from collections.abc import Iterable

from coach.advice.keys import is_one_slip
from coach.advice.suggestions import Suggestion, Suggestions, making_room
from coach.source.blocks import blocks
from coach.source.definitions import indent_of, split_function
from coach.source.program import Program

HEAD_LIKENESS = 0.8  # of a spoilt `def` line or docstring to the one that was given
NUMBER = re.compile(r"\b\d+\b")
DOCSTRING = 'A docstring starts and ends with three quote marks, `"""`.'


def slips_from(known: str, source: str, is_a_head: bool) -> Suggestions:
    """Yield each line of `known` that `source` has, but for a slip."""
    old, new = known.split("\n"), source.split("\n")
    steps = difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for step, old_start, old_end, start, end in steps:
        if step != "replace":
            continue
        for meant in filter(str.strip, old[old_start:old_end]):
            close = difflib.get_close_matches(meant, new[start:end], 1, HEAD_LIKENESS)
            for number, typed in enumerate(new[start:end], start + 1):
                if not is_a_head and NUMBER.sub("0", typed) == NUMBER.sub("0", meant):
                    continue  # a new number is their choice, and no slip
                is_spoilt = is_a_head and typed in close
                is_shifted = typed.strip() == meant.strip()
                if is_spoilt or is_shifted or is_one_slip(typed, meant):
                    yield Suggestion(number, how_it_differs(typed, meant), meant)


def how_it_differs(typed: str, meant: str) -> str:
    advice = "This line has changed. Put it back as it was."
    if indent_of(typed) != indent_of(meant):
        return f"{advice} Its indent was {len(indent_of(meant))} spaces."
    if meant.startswith("def "):
        return "This `def` line has changed. Put it back as it was."
    if typed.count('"""') != meant.count('"""'):
        return f"{advice} {DOCSTRING}"
    return advice


class Known:
    def __init__(self, program: Program, worked: Iterable[str]) -> None:
        """`worked` holds each task as it was when it last passed."""
        self.program, self.worked = program, list(worked)

    @functools.cached_property
    def stage(self) -> dict[str, str]:
        """The lesson's definitions, answers and all. No answer is ever suggested."""
        if not self.program.so_far or not self.program.kind.is_a_game:
            return {}
        found = blocks(self.program.lesson.source())
        return {name: block.text for name, block in found.items()}

    @functools.cached_property
    def heads(self) -> dict[str, str]:
        """The `def` line and docstring of each task that came with them."""
        tasks = [task for lesson in self.program.so_far for task in lesson.tasks]
        names = {task.name for task in tasks if task.stub}
        return {
            name: split_function(text)[0]
            for name, text in self.stage.items()
            if name in names
        }

    def unchanged_lines(self, source: str) -> set[int]:
        """Return the lines of the functions that are just as they are known to work."""
        lines: set[int] = set()
        for text in [*self.stage.values(), *self.worked]:
            above, found, _ = f"\n{source}\n\n".partition(f"\n{text}\n\n")
            if found and text.startswith("def "):
                first = above.count("\n") + 1
                lines.update(range(first, first + text.count("\n") + 1))
        return lines

    def suggestions(self, source: str, line: int) -> Suggestions:
        """Yield what could be put back, for an error that was met on `line`."""
        so_far = self.program.so_far
        tasks = {task.name for lesson in so_far for task in lesson.tasks}
        given = [text for name, text in self.stage.items() if name not in tasks]
        yield from slips_from("\n".join(self.heads.values()), source, is_a_head=True)
        yield from self.lost_def_line(source, line)
        for text in ["\n".join(given), *self.worked]:
            yield from slips_from(text, source, is_a_head=False)

    def lost_def_line(self, source: str, line: int) -> Suggestions:
        """Yield a missing `def` line, above the lines that were typed over it."""
        lines = source.split("\n")
        start = end = min(line, len(lines))
        while start > 1 and lines[start - 2].strip():
            start -= 1
        while end < len(lines) and lines[end].strip():
            end += 1
        body = lines[start - 1 : end]
        if not body or any(each.lstrip().startswith("def ") for each in body):
            return
        if not indent_of(body[0]):
            body = [f"    {each}" for each in body]
        for name, head in self.heads.items():
            if f"def {name}(" not in source:
                new = [head.partition("\n")[0], *body]
                advice = (
                    f"The `def` line of `{name}` has gone, so this is outside it. Put "
                    "that line back, with your code indented under it."
                )
                yield Suggestion(start, advice, making_room(source, end, new))
