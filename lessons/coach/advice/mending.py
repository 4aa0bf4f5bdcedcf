"""Run each suggested correction, and offer one only if it is seen to work."""

import itertools
from collections.abc import Callable, Iterable
from os.path import commonprefix

from coach.advice.errors import Explained
from coach.advice.keys import Habits, reindented
from coach.advice.known import Known
from coach.advice.suggestions import Suggestion, Suggestions, line_of, with_lines
from coach.advice.unreadable import first_error, for_syntax
from coach.advice.visible_slips import slips_in
from coach.source.blocks import blocks
from coach.source.definitions import compiles
from coach.verdict.results import Failure

# Runs what failed on another text, which differs from the given line on.
Attempt = Callable[[str, int], Failure | None]

UNREADABLE = ("SyntaxError", "IndentationError", "TabError")
MOST_TO_A_LINE = 12  # repairs of its punctuation, when Python can read it


def slips_of_the_fingers(source: str, failure: Failure, task: str) -> Suggestions:
    """Yield guesses for a file that Python can read. Only passing proves one right."""
    lines, habits = source.split("\n"), Habits(source)
    suspects = []
    if isinstance(failure, Explained) and failure.suggestions:
        suspects = failure.lines
    for name, block in blocks(source).items():
        if name != task and not any(block.start < n <= block.end for n in suspects):
            continue
        for number in range(block.start + 1, block.end + 1):
            line = lines[number - 1]
            if '"""' in line:
                continue
            edits = list(habits.respelt(line))
            if number in suspects:
                marks = list(habits.repunctuated(line))
                marks.sort(key=lambda edit: habits.oddness(edit.fix, line))
                oddness = habits.oddness(line, line)
                edits += [e for e in marks if habits.oddness(e.fix, line) < oddness]
                edits[:0] = reindented(line, lines[number - 2 : number])
            place = number - block.start
            readable = (
                edit
                for edit in edits
                if compiles(with_lines(block.text, place, edit.fix))
            )
            for edit in itertools.islice(readable, MOST_TO_A_LINE):
                advice = f"This line has a slip. It works if you {edit.what}."
                yield Suggestion(number, advice, edit.fix, sure=False)


def candidates(failure: Failure, source: str, task: str, known: Known) -> Suggestions:
    """Yield all that might mend a failure, the likeliest first."""
    if failure.fix:
        yield Suggestion(failure.line, failure.advice, failure.fix)
    if error := first_error(source):
        yield from known.suggestions(source, failure.line)
        yield from for_syntax(error, source)
        return
    if failure.error or not task:
        yield from known.suggestions(source, failure.line)
    if isinstance(failure, Explained):
        yield from failure.suggestions
        for slip in slips_in(
            source, task, failure.line
        ):  # it may be far from the error
            yield slip._replace(sure=False)
    else:
        yield from slips_in(source, task, failure.line)
    yield from slips_of_the_fingers(source, failure, task)


def is_cured(failure: Failure, after: Failure, lines: range) -> bool:
    """Return True if an error has gone, and any that is left was there all along."""
    if after.line in lines or after.line == failure.line:
        return False
    if failure.error.startswith(UNREADABLE):
        return after.line > lines.stop or not after.error.startswith(UNREADABLE)
    is_the_same_kind = after.error.partition(":")[0] == failure.error.partition(":")[0]
    return is_the_same_kind and after.line > failure.line


def best_of(
    found: Iterable[Suggestion],
    failure: Failure,
    source: str,
    attempt: Attempt,
    may_go_on: Callable[[], bool],
) -> Suggestion | None:
    """Return the first that passes, or else the first sure one that does some good."""
    helpful: list[Suggestion] = []
    partial: list[Suggestion] = []  # another error is waiting behind these
    tried = set()
    for each in found:
        if not each.fix:
            if each.sure:
                helpful.append(each)
        elif (each.line, each.fix) not in tried:
            if not may_go_on():
                break
            tried.add((each.line, each.fix))
            after = attempt(with_lines(source, each.line, each.fix), each.line)
            if after is None:
                return each
            if not each.sure:
                continue
            if not failure.error:
                helpful.append(each._replace(fix=""))
            elif not after.error and not after.is_a_stop:
                helpful.append(each)
            elif after.error and is_cured(failure, after, each.lines):
                partial.append(each)
    fixes = [each for each in helpful if each.fix]
    return next(iter(fixes + partial + helpful), None)


def mend(
    failure: Failure,
    source: str,
    task: str,
    known: Known,
    attempt: Attempt,
    may_go_on: Callable[[], bool],
) -> None:
    """Give a failure the best correction that there is, or else words alone."""
    unchanged = known.unchanged_lines(source)
    found = (
        each
        for each in candidates(failure, source, task, known)
        if not each.fix or unchanged.isdisjoint(each.lines)
    )
    best = best_of(found, failure, source, attempt, may_go_on)
    failure.fix = ""
    if best:
        failure.advice, failure.line, failure.fix = best.advice, best.line, best.fix
        same = commonprefix([line_of(source, best.line), best.fix])
        failure.column = len(same) + 1 if best.fix else 0
    elif isinstance(failure, Explained) and failure.suggestions:
        failure.advice, failure.line = failure.plain.advice, failure.plain.line
