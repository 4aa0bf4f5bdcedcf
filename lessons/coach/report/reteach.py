"""Count the commonest failures, and name the misconception behind each."""

from collections import Counter, defaultdict
from typing import NamedTuple

from coach.report.marking import Row
from coach.report.words import alphabetical

MAX_TOPICS = 5
MAX_CAUSES = 3


class Cause(NamedTuple):
    advice: str  # what the students were told
    belief: str  # what they may be thinking, or ""


class Topic(NamedTuple):
    title: str
    names: list[str]
    causes: list[tuple[Cause, int]]  # the commonest, with how many students have each


def title_of(row: Row) -> str:
    if not row.stuck:
        return "Files that do not run or need mending"
    lesson, task = row.stuck.lesson, row.stuck.task
    kind = "Bonus lesson" if lesson.bonus else "Lesson"
    about = "not begun yet" if row.untouched else task.goal
    return f"{kind} {lesson.number}, {task.name}: {about}"


def cause_of(row: Row) -> Cause:
    assert row.result.failure
    advice = row.result.failure.advice
    mistakes = row.stuck.task.mistakes if row.stuck else []
    beliefs = [mistake.belief for mistake in mistakes if mistake.says in advice]
    return Cause(advice, " Or: ".join(dict.fromkeys(beliefs)))


def topics(rows: list[Row]) -> list[Topic]:
    """Return what holds up the most students in one game.

    Only each student's first failure counts, for it often causes the rest. Wrong
    answers come before tasks that nobody has tried, and bonus lessons come last.
    """
    groups = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.lesson.number):
        if not row.result.passed:
            groups[title_of(row)].append(row)

    def weight(title: str) -> tuple[bool, bool, int]:
        group = groups[title]
        return group[0].needs_help, not group[0].untouched, len(group)

    found = []
    for title in sorted(groups, key=weight, reverse=True)[:MAX_TOPICS]:
        names = sorted((row.name for row in groups[title]), key=alphabetical)
        causes = Counter(cause_of(row) for row in groups[title] if not row.untouched)
        found.append(Topic(title, names, causes.most_common(MAX_CAUSES)))
    return found
