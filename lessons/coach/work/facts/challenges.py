"""Check a file's challenges, and keep their ticks among its facts."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from coach.judge.checker import Checker
from coach.source.program import Program
from coach.verdict.challenges import CLAIMED, PASSED, Challenge, Key
from coach.verdict.results import Failure
from coach.work import facts
from coach.work.facts import WITHDRAWN, Fact

JOB = "coach.judge.challenging.try_challenges"  # only a child may load it


def ticks(record: Iterable[Fact]) -> dict[Key, str]:
    """Return PASSED or CLAIMED for each challenge that is ticked. A pass is final."""
    found: dict[Key, str] = {}
    for fact in record:
        key = fact.lesson, fact.number
        if found.get(key) == PASSED:
            continue
        if fact.fact in (PASSED, CLAIMED):
            found[key] = fact.fact
        elif fact.fact == WITHDRAWN:
            found.pop(key, None)
    return found


def record_tick(path: Path, challenge: Challenge, how: str) -> None:
    """`how` is PASSED, CLAIMED or WITHDRAWN."""
    if ticks(facts.kept(path)).get(challenge.key, WITHDRAWN) != how:
        facts.record(path, Fact(how, challenge.lesson.number, number=challenge.number))


def outcomes(
    checker: Checker, program: Program, challenges: Sequence[Challenge]
) -> dict[Key, str]:
    """Run the checks of those that have one. Return "" for a pass, or else why not."""
    checked = [each for each in challenges if each.check]
    if not checked:
        return {}
    try:
        said = checker.ask(JOB, program, [each.check for each in checked])
    except Failure as failure:
        said = [failure.advice] * len(checked)
    return {each.key: str(words) for each, words in zip(checked, said)}
