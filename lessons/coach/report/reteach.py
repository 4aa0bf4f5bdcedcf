"""Who needs help with what: everybody who is held up, and every cause."""

from collections import defaultdict
from typing import NamedTuple

from coach.report.marking import Marked
from coach.report.rows import Row


class Cause(NamedTuple):
    advice: str  # what the students were told; "" if they have not tried
    belief: str  # what they may be thinking, or ""


class Topic(NamedTuple):
    title: str
    causes: list[tuple[Cause, list[str]]]  # with who has each, commonest first

    @property
    def size(self) -> int:
        return sum(len(names) for _, names in self.causes)


def title_of(file: Marked) -> str:
    if not file.stuck:
        return file.status.capitalize()
    lesson, task = file.stuck.lesson, file.stuck.task
    place = ("bonus " * lesson.bonus + lesson.place).capitalize()
    about = "not begun yet" if file.unbegun else task.goal
    return f"{place}, `{task.name}`: {about}"


def cause_of(file: Marked) -> Cause:
    advice = file.failure.advice if file.failure else ""
    # The mistakes in Test it are the kit's planted bugs, and not the student's own.
    theirs = file.stuck if file.hand_in.program.kind.is_a_game else None
    mistakes = theirs.task.mistakes if theirs else []
    beliefs = [mistake.belief for mistake in mistakes if mistake.says in advice]
    return Cause(advice, " Or: ".join(dict.fromkeys(beliefs)))


def topics(rows: list[Row]) -> list[Topic]:
    """Return what holds students up in one course, with each student once.

    Only their first failure counts, for it often causes the rest. Wrong answers come
    before tasks that nobody has tried, and bonus lessons come last.
    """
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if not row.file.result.passed:
            groups[title_of(row.file)].append(row)

    def urgency(title: str) -> tuple[bool, bool, int, int]:
        stuck, size = groups[title][0].file.stuck, len(groups[title])
        bonus, number = (
            (stuck.lesson.bonus, stuck.lesson.number) if stuck else (False, 0)
        )
        return bonus, groups[title][0].file.unbegun, -size, number

    found = []
    for title in sorted(groups, key=urgency):
        causes = defaultdict(list)
        for row in groups[title]:
            causes[cause_of(row.file)].append(row.student.name)
        found.append(Topic(title, sorted(causes.items(), key=lambda c: -len(c[1]))))
    return found
