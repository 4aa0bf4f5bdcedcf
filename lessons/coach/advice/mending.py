"""Run each suggested correction, and offer one only if it is seen to do good.

Every correction must make sense, and spare the functions that were not changed. Then
the best is one that makes the task pass. In a task that is not finished none can, so
one that only ends the error is offered if it is sure, or if it alone does so.
"""

import itertools
import re
from collections.abc import Callable
from os.path import commonprefix

from coach.advice.edits import TOKEN
from coach.advice.errors import Explained
from coach.advice.keys import Habits, reindented
from coach.advice.known import Known
from coach.advice.sense import makes_sense, meaning
from coach.advice.suggestions import Suggestion, Suggestions, line_of
from coach.advice.unreadable import UNFINISHED, first_error, for_syntax
from coach.advice.visible_slips import slips_in
from coach.source.blocks import blocks
from coach.source.definitions import compiles, with_lines
from coach.verdict.results import Failure

# Runs what failed on another text, which differs from the given line on. It raises
# TimeoutError once there have been enough tries.
Attempt = Callable[[str, int], Failure | None]

UNREADABLE = ("SyntaxError", "IndentationError", "TabError")
NO_SUCH_NAME = re.compile(r"(?:NameError|UnboundLocalError).*?'(\w+)'")
MOST_TO_A_LINE = 12  # repairs of its punctuation, when Python can read it


def texts_in(line: str) -> list[str]:
    return [token for token in TOKEN.findall(line) if token[0] in "\"'"]


def slips_of_the_fingers(source: str, failure: Failure, task: str) -> Suggestions:
    """Yield guesses for a file that Python can read. Only passing proves one right."""
    lines, habits = source.split("\n"), Habits(source)
    suspects = []
    if isinstance(failure, Explained) and failure.suggestions:
        suspects = failure.lines
    for name, block in blocks(source).items():
        if name != task and not any(block.holds(n) for n in suspects):
            continue
        for number in range(block.start + 1, block.end + 1):
            line = lines[number - 1]
            if '"""' in line:
                continue
            edits = list(habits.respelt(line))
            if number in suspects:
                marks = list(habits.repunctuated(line))
                # Some changes to a text would end the error, and mean nothing.
                marks = [e for e in marks if texts_in(e.fix) == texts_in(line)]
                marks.sort(key=lambda edit: habits.oddness(edit.fix, line))
                oddness = habits.oddness(line, line)
                edits += [e for e in marks if habits.oddness(e.fix, line) < oddness]
                unclosed = line.replace(")", "")  # a moved bracket need not look usual
                edits += [e for e in marks if e.fix.replace(")", "") == unclosed]
                edits[:0] = reindented(line, lines[number - 2 : number])
            place = number - block.start
            readable = (
                edit
                for edit in edits
                if compiles(with_lines(block.text, place, edit.fix))
            )
            for edit in itertools.islice(readable, MOST_TO_A_LINE):
                advice = (
                    f"This line has a slip. It works if you {edit.what}. {edit.why}"
                )
                yield Suggestion(number, advice.strip(), edit.fix, sure=False)


def by_rule(failure: Failure, source: str, task: str) -> Suggestions:
    """Yield all that might mend a failure, the likeliest first."""
    if error := first_error(source):
        yield from for_syntax(error, source)
        return
    if isinstance(failure, Explained):
        yield from failure.suggestions
    elif failure.fix:
        yield Suggestion(failure.line, failure.advice, failure.fix)
    for slip in slips_in(source, task, failure.line):
        yield slip._replace(sure=False) if failure.error else slip
    yield from slips_of_the_fingers(source, failure, task)


def put_back(failure: Failure, source: str, task: str, known: Known) -> Suggestions:
    """Yield what the file used to hold, with words that name the error's cause."""
    for found in known.lost_def_line(source):
        if failure.line in found.lines:
            yield found
            yield found._replace(fix="")
        elif not failure.error.startswith(UNREADABLE):  # or that must be mended first
            yield found
    if task and not failure.error:
        return  # a change that runs may be a new idea
    for found in known.suggestions(source):
        cause = ""
        for rule in by_rule(failure, source, task):
            if (rule.line, rule.fix) == (found.line, found.fix):
                yield rule._replace(sure=True)
                break
            if rule.sure and not rule.fix and rule.line == found.line:
                cause = cause or rule.advice
        else:
            yield found._replace(advice=f"{cause} {found.advice}".strip())


def is_cured(failure: Failure, after: Failure, found: Suggestion, source: str) -> bool:
    """Return True if an error has gone, and any that is left was there all along."""
    lines, unknown = found.lines, NO_SUCH_NAME.match(after.error)
    is_another = after.error != failure.error and after.line >= failure.line
    if unknown and is_another and not failure.error.startswith(UNREADABLE):
        typed = line_of(source, found.line)
        return typed.count(unknown[1]) == found.fix.count(unknown[1])
    if found.only_moves and not after.is_a_stop:
        return not after.error or after.error != failure.error
    if after.line in lines:
        return False
    if not after.error:
        return not after.is_a_stop
    if after.line == failure.line:
        return False
    if failure.error.startswith(UNREADABLE):
        is_sure = found.sure and not after.error.startswith("IndentationError")
        is_apart = after.line > lines.stop or (is_sure and after.line == lines.stop)
        return is_apart or not after.error.startswith(UNREADABLE)
    is_the_same_kind = after.error.partition(":")[0] == failure.error.partition(":")[0]
    return is_the_same_kind and after.line > failure.line


def beyond_doubt(cures: list[Suggestion], failure: Failure, source: str) -> Suggestions:
    """Yield the sure ones of some cures, and then any that has no rival."""
    yield from (each for each in cures if each.sure)
    is_unfinished = UNFINISHED.search(line_of(source, failure.line))
    if len(cures) == 1 and failure.error.startswith(UNREADABLE) and not is_unfinished:
        # The lines below may not be the block that they have yet to write.
        if cures[0].lines[-1] <= failure.line:
            yield cures[0]


def best_of(
    failure: Failure, source: str, task: str, known: Known, attempt: Attempt
) -> Suggestion | None:
    cures: list[Suggestion] = []
    part_cures: list[Suggestion] = []  # another error is waiting behind these
    words: list[Suggestion] = []
    tried, is_unreadable = set(), failure.error.startswith(UNREADABLE)
    restored = put_back(failure, source, task, known)
    for each in itertools.chain(restored, by_rule(failure, source, task)):
        if not each.fix:
            words.append(each)
            continue
        if not known.spares_the_rest(each, source):
            continue
        if known.spreads_a_slip(each, source):
            continue
        program = meaning(each, source)
        if program in tried and not each.sure:
            continue
        tried.add(program)
        if not each.only_moves and not makes_sense(each, source, source + known.given):
            if is_unreadable:
                words.append(each._replace(fix=""))
            continue
        try:
            after = attempt(with_lines(source, each.line, each.fix), each.line)
        except TimeoutError:
            cures = [cure for cure in cures if cure.sure]  # rivals may be untried
            break
        if after is None:
            return each
        if (failure.error or not task) and is_cured(failure, after, each, source):
            (part_cures if after.error else cures).append(each)
        elif is_unreadable or not failure.error or after.line > failure.line:
            words.append(each._replace(fix=""))
    choices = itertools.chain(
        beyond_doubt(cures or part_cures, failure, source),
        (each for each in part_cures + words if each.sure),
    )
    return next(choices, None)


def mend(
    failure: Failure, source: str, task: str, known: Known, attempt: Attempt
) -> None:
    """Give a failure the best correction that there is, or else words alone."""
    best = best_of(failure, source, task, known, attempt)
    failure.fix = ""
    if best:
        failure.advice, failure.line, failure.fix = best.advice, best.line, best.fix
        same = commonprefix([line_of(source, best.line), best.fix])
        failure.column = len(same) + 1 if best.fix else 0
    elif isinstance(failure, Explained) and failure.suggestions:
        failure.advice, failure.line = failure.plain.advice, failure.plain.line
