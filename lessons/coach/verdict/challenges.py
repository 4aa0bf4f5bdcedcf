"""A lesson's challenges, how each stands, and the verdict for somebody at work on one.

The lesson's page sets them, as a numbered list under "Challenges". Each item begins
with its title in bold. One that has a check is named in its course's file of checks.
"""

import functools
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from coach.course import Lesson
from coach.source.blocks import blocks
from coach.source.program import Program, text_in
from coach.verdict.meaning import Do, NextStep, State, Verdict
from words import plural

HEADING = "Challenges"
SECTION = re.compile(rf"^## {HEADING}\n(.*?)(?=^## |\Z)", re.MULTILINE | re.DOTALL)
ITEM = re.compile(r"^(\d+)\. +(?:\*\*(.+?)\.?\*\*)?(.*(?:\n .*)*)", re.MULTILINE)

# How a challenge came to be ticked. These words are stored.
PASSED, CLAIMED = "challenge passed", "challenge claimed"
Key = tuple[int, int]  # a lesson's number, and then a challenge's number in it
Ticks = Mapping[Key, str]

TICKED = {PASSED: "Done. Its check passed.", CLAIMED: "Done, by your own word."}
NO_CHECK = "No check can see this one. Tick it yourself when you have done it."
WAITING = "It is checked once the lesson's tasks all work."


class Challenge(NamedTuple):
    lesson: Lesson
    number: int  # in its page's list, from 1
    title: str
    words: str  # the rest of it, in Markdown
    check: str  # the name of its function in `checks_file`, or "" if it has none

    @property
    def key(self) -> Key:
        return self.lesson.number, self.number

    @property
    def name(self) -> str:
        """What a command knows it by, such as 3.2."""
        return f"{self.lesson.number}.{self.number}"


def checks_file(lesson: Lesson) -> Path:
    return lesson.checks_file.with_name("challenge_checks.py")


@functools.cache
def listed_in(page: Path) -> list[tuple[str, str, str]]:
    """Return the number, the title and the words of each challenge on a page."""
    section = SECTION.search(text_in(page))
    return ITEM.findall(section[1]) if section else []


@functools.cache
def checks_in(path: Path) -> list[str]:
    return re.findall(r"(?m)^def (challenge_\w+)\(", text_in(path))


def challenges_of(lesson: Lesson) -> list[Challenge]:
    """Return a lesson's challenges. A project has none."""
    if not lesson.has_answer:
        return []
    found = []
    for number, title, words in listed_in(lesson.page_file):
        start = f"challenge_{lesson.number}_{number}_"
        checks = [x for x in checks_in(checks_file(lesson)) if x.startswith(start)]
        title = title or f"Number {number}"
        check = checks[0] if checks else ""
        found.append(Challenge(lesson, int(number), title, words, check))
    return found


def open_to(program: Program) -> list[Challenge]:
    """Return the challenges of a course's file: its own lesson's, and then back."""
    if not program.kind.has_lessons:
        return []
    return [each for x in reversed(program.so_far) for each in challenges_of(x)]


def line_for(challenge: Challenge, source: str) -> int:
    """Return the line of the first definition that a challenge names, or else 0."""
    defined = blocks(source)
    named = [x for x in re.findall(r"`(\w+)`", challenge.words) if x in defined]
    return defined[named[0]].start + 1 if named else 0


def summary(ticks: Ticks) -> str:
    """Return how many are ticked, as a teacher is told it, or "" if none is."""
    hows = list(ticks.values())
    counts = {"checked": hows.count(PASSED), "by their own word": hows.count(CLAIMED)}
    return ", ".join(f"{count} {how}" for how, count in counts.items() if count)


class Scorecard:
    """How one file's challenges stand. A tick stays, whatever becomes of the code."""

    def __init__(self, program: Program, ticks: Ticks) -> None:
        self.all = open_to(program)
        self.own = [each for each in self.all if each.lesson.number == program.number]
        self.ticks = dict(ticks)
        self.advice: dict[Key, str] = {}  # why each did not pass, when last checked
        self.missed: set[Key] = set()  # those that have failed a check at any time

    @property
    def to_do(self) -> list[Challenge]:
        return [each for each in self.all if each.key not in self.ticks]

    @property
    def score(self) -> str:
        """A sentence on how many of its own lesson's are done."""
        done = [each for each in self.own if each.key in self.ticks]
        if self.is_lesson_done:
            return "You have done all of this lesson's challenges."
        if not done:
            return f"This lesson has {plural(len(self.own), 'challenge')} to try."
        return f"You have done {len(done)} of this lesson's {len(self.own)} challenges."

    @property
    def is_lesson_done(self) -> bool:
        return all(each.key in self.ticks for each in self.own)

    def hear(self, outcomes: Mapping[Key, str]) -> list[Challenge]:
        """Take in what some checks said, which is "" for a pass. Return new passes."""
        self.advice |= outcomes
        self.missed |= {key for key, why in outcomes.items() if why}
        passed = [each for each in self.to_do if outcomes.get(each.key) == ""]
        for each in passed:
            self.ticks[each.key] = PASSED
        return passed

    def words_on(self, challenge: Challenge) -> str:
        if challenge.key in self.ticks:
            return TICKED[self.ticks[challenge.key]]
        if not challenge.check:
            return NO_CHECK
        return self.advice.get(challenge.key, WAITING)

    def offer(self) -> list[NextStep]:
        """Return a step to the next challenge, if any is left."""
        if not self.to_do:
            return []
        first = self.to_do[0]
        where = "" if first in self.own else f" from lesson {first.lesson.number}"
        return [NextStep(Do.CHALLENGE, f"Challenge{where}: {first.title}", first.name)]


def with_challenges(
    verdict: Verdict, card: Scorecard, in_hand: Challenge | None, is_ahead: bool
) -> Verdict:
    """Return the verdict on a finished lesson, with its challenges taken into account.

    The state never changes, for a challenge that is not done is no failure.
    """
    if verdict.state is not State.LESSON_DONE or not card.own:
        return verdict
    steps: Sequence[NextStep] = verdict.next_steps
    if not in_hand:
        if is_ahead and not card.is_lesson_done:
            steps = [*card.offer(), *steps]
        return verdict._replace(words=[*verdict.words, card.score], next_steps=steps)
    words = [card.words_on(in_hand)]
    if in_hand.key in card.ticks:
        heading = f"Challenge done: {in_hand.title}"
        words.append(card.score)
        if is_ahead or not card.is_lesson_done:
            steps = [*card.offer(), *steps]
    else:
        heading = f"Challenge: {in_hand.title}"
        steps = []
        if not in_hand.check:
            steps = [NextStep(Do.TICK, "I have done it", in_hand.name)]
    return verdict._replace(heading=heading, words=words, next_steps=steps)
