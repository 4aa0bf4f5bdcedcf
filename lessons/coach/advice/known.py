"""What the kit knows that a file held: what it gave, and what last worked."""

import difflib
import functools
import itertools
import re
import textwrap
from os.path import commonprefix

from coach.advice.edits import TOKEN
from coach.advice.keys import DOCSTRING, WORD, is_one_slip
from coach.advice.suggestions import (
    Suggestion,
    Suggestions,
    line_of,
    making_room,
)
from coach.source.blocks import blocks
from coach.source.definitions import indent_of, split_function, with_lines
from coach.source.given import their_stage
from coach.source.program import Program
from coach.source.starters import starter_of
from coach.verdict.news import Past

HEAD_LIKENESS = 0.8  # of a spoilt `def` line or docstring to the one that was given
NUMBER = re.compile(r"\b\d+\b")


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
    if typed.strip() == meant.strip():
        return f"This line used to start with {len(indent_of(meant))} spaces."
    if typed.count('"""') != meant.count('"""'):
        return DOCSTRING
    now, then = TOKEN.findall(typed), TOKEN.findall(meant)
    start = len(commonprefix([now, then]))
    end = len(commonprefix([now[start:][::-1], then[start:][::-1]]))
    new, old = ("".join(each[start : len(each) - end]).strip() for each in (now, then))
    if old == new:
        return "The spaces in this line have changed."
    if not old:
        return f"This line did not use to have the extra `{new}`."
    if not new:
        return f"This line has lost a `{old}`."
    return f"This line used to have `{old}` in place of `{new}`."


def functions_in(source: str) -> dict[str, str]:
    """Return each function's text, without any stray lines below it."""
    found = blocks(source).items()
    texts = {name: re.split(r"\n\s*\n(?=\S)", block.text)[0] for name, block in found}
    return {name: text for name, text in texts.items() if text.startswith("def ")}


class Known:
    def __init__(self, program: Program, past: Past) -> None:
        self.program, self.past = program, past

    @functools.cached_property
    def stage(self) -> dict[str, str]:
        """The lesson's definitions, answers and all. No answer is ever suggested."""
        if not self.program.so_far or not self.program.kind.is_a_game:
            return {}
        found = blocks(their_stage(self.program))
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

    @functools.cached_property
    def given(self) -> str:
        """All that may be put back, of what the lessons gave."""
        tasks = self.program.task_names
        texts = [text for name, text in self.stage.items() if name not in tasks]
        return "\n".join(texts)

    @functools.cached_property
    def not_theirs_to_mend(self) -> set[str]:
        """The functions that were given, or are known to work."""
        has_starter = self.stage and self.program.lesson.has_answer
        starter = starter_of(self.program.lesson) if has_starter else ""
        given = functions_in(starter).values()
        return {*self.stage.values(), *given, *self.past.worked}

    def spares_the_rest(self, found: Suggestion, source: str) -> bool:
        """Return False if a fix touches a function that the student did not change."""
        mended = functions_in(with_lines(source, found.line, found.fix))
        for name, text in functions_in(source).items():
            new = mended.get(name, "")
            if self.past.editing and new.startswith(f"{text}\n"):  # it takes in a line
                if name != self.past.editing:
                    return False
            elif new != text and text in self.not_theirs_to_mend:
                return False
        return True

    def spreads_a_slip(self, found: Suggestion, source: str) -> bool:
        """Return True if a fix misspells a word of the lesson's, to match a slip."""
        typed = set(WORD.findall(line_of(source, found.line)))
        meant = set(WORD.findall(found.fix))
        ours = set(WORD.findall("\n".join(self.stage.values())))
        pairs = itertools.product((typed - meant) & ours, meant - typed - ours)
        return any(is_one_slip(old, new) for old, new in pairs)

    def suggestions(self, source: str) -> Suggestions:
        """Yield what could be put back."""
        yield from slips_from("\n".join(self.heads.values()), source, is_a_head=True)
        for text in [self.given, *self.past.worked]:
            yield from slips_from(text, source, is_a_head=False)

    def lost_def_line(self, source: str) -> Suggestions:
        """Yield a missing `def` line, above the lines that were typed in its place."""
        theirs, lines = blocks(source), source.split("\n")
        for above, name in itertools.pairwise(self.stage):
            if name in theirs or name not in self.heads or above not in theirs:
                continue
            first = theirs[above].start
            own, _, rest = "\n".join(lines[first:]).partition("\n\n\n")
            typed = rest.partition("\n\n\n")[0]
            if not typed.strip() or re.search(
                rf"\b(def|class|{name}|__name__)\b", typed
            ):
                continue
            start = first + own.count("\n") + 4
            end = start + typed.count("\n")
            if not indent_of(typed):
                typed = textwrap.indent(typed, "    ")
            def_line = self.heads[name].partition("\n")[0]
            advice = (
                f"The `def` line of `{name}` has gone. Put it back above this line, "
                f"with your code indented under it: `{def_line}`. If more has gone, "
                "History has your earlier versions."
            )
            fix = making_room(source, end, [def_line, typed])
            yield Suggestion(start, advice, fix, only_moves=True)
